import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { drag } from "./support/board.js";
import { serve } from "./support/browser.js";
import { scratchFile } from "./support/command.js";
import { score } from "./support/study.js";
import {
  board,
  build,
  button,
  downloaded,
  ONE_MOVE,
  openStudy,
  press,
  sees,
  startTrial,
  takeTrial,
} from "./support/study-page.js";

test("a failed save is shown and can be tried again, and the way out waits for it", async () => {
  const { folder } = build({ problems: [ONE_MOVE], saveUrl: "save", completionUrl: "https://example.org/done" });
  writeFileSync(join(folder, "hooks.js"), "window.hanoiStudy = { save(log) { window.hooked = log.status; } };");
  const address = await serve(folder, {
    base: "/lab/",
    headers: { "Content-Security-Policy": "default-src 'self'; img-src data:" },
  });
  const page = await openStudy(`${address}?PROLIFIC_PID=p7`, { expectedErrors: /404/ });
  await press(page, "Continue");
  await startTrial(page);
  await drag(board(page), "A", "B");
  await sees(page, "Thank you");
  await sees(page, "The data could not be sent.");
  expect(await page.getByRole("link").count()).toBe(0);

  const posted = [];
  await page.route(
    `${address}save`,
    (route) => posted.push(route.request().postDataJSON()) && route.fulfill({ status: 204 }),
  );
  await press(page, "Try again");
  expect(await page.getByRole("link").getAttribute("href")).toBe("https://example.org/done");
  expect(await page.getByRole("alert").textContent()).toBe("");
  expect(posted).toMatchObject([{ participant: "p7", status: "completed", trials: [{ outcome: "solved" }] }]);
  expect(await page.evaluate("hooked")).toBe("completed");
});

test("a hooks.js that does not run shows as a failed save", async () => {
  const { folder, url } = build({ problems: [ONE_MOVE] });
  writeFileSync(join(folder, "hooks.js"), "window.hanoiStudy = { save(log) { };");
  const page = await openStudy(`${url}?participant=p1`, { expectedErrors: /SyntaxError|^$/ });
  await press(page, "Continue");
  await startTrial(page);
  await page.keyboard.type("ab");
  await sees(page, "Thank you");
  expect(await page.getByRole("alert").textContent()).toContain("could not be sent");
});

/** Answers as functions/src/api-data.ts of jspsych/datapipe does for a new experiment with Psych-DS metadata. */
function dataPipeAnswer({ experimentID, filename, data }, files, sessionLimit = Infinity) {
  if (!experimentID || !filename || !data) return { status: 400, json: { error: "MISSING_PARAMETER" } };
  if (experimentID !== "aB3dE6gH9jK1") return { status: 400, json: { error: "EXPERIMENT_NOT_FOUND" } };
  if (files.size >= sessionLimit) return { status: 400, json: { error: "SESSION_LIMIT_REACHED" } };
  const rows = JSON.parse(data);
  if (![rows].flat().some((row) => "trial_type" in row)) return { status: 400, json: { error: "INVALID_DATA" } };
  if (!Array.isArray(rows)) return { status: 400, json: { error: "METADATA_ERROR" } };
  if (files.has(filename)) return { status: 400, json: { error: "FILE_EXISTS" } };
  files.set(filename, data);
  return { status: 201, json: { message: "Success" } };
}

test("DataPipe gets one file for a session, through a refusal and an answer that is lost", async () => {
  const { folder } = build({
    problems: [ONE_MOVE, ONE_MOVE],
    dataPipe: { experimentID: "aB3dE6gH9jK1", url: "api/data/" },
    completionUrl: "https://example.org/done",
  });
  const address = await serve(folder);
  const page = await openStudy(undefined, { expectedErrors: /api\/data/ });
  const files = new Map();
  let requests = 0;
  await page.route(`${address}api/data/`, (route) => {
    if (++requests === 1) return route.fulfill({ status: 400, json: { error: "DATA_COLLECTION_NOT_ACTIVE" } });
    const answer = dataPipeAnswer(route.request().postDataJSON(), files);
    return requests === 2 ? route.fulfill({ status: 504, body: "Gateway Timeout" }) : route.fulfill(answer);
  });
  await page.clock.install();
  await page.goto(`${address}?PROLIFIC_PID=p7&STUDY_ID=s1&offset=-1`);
  await press(page, "Continue");
  for (let trial = 0; trial < 2; trial++) await takeTrial(page, "ab");
  await sees(page, "Thank you");
  await sees(page, "could not be sent");
  await Promise.all([page.waitForResponse(/api/), press(page, "Try again")]);
  await sees(page, "could not be sent");
  expect([requests, await page.getByRole("link").count()]).toEqual([2, 0]);
  // Nobody presses anything.
  await page.clock.fastForward(20_000);
  await page.getByRole("link").waitFor();

  expect([requests, ...files.keys()]).toEqual([3, expect.stringMatching(/^pilot-p7-s\w+\.json$/)]);
  expect(score(scratchFile([...files.values()][0])).table("participants")).toMatchObject([
    { participant: "p7", status: "completed", solved: "2", STUDY_ID: "s1", offset: "-1" },
  ]);
});

test("at DataPipe's session limit, a saved log keeps its link on a reload, and a refused one gets it by a download", async () => {
  const { folder } = build({
    problems: [ONE_MOVE],
    dataPipe: { experimentID: "aB3dE6gH9jK1", url: "api/data/" },
    completionUrl: "https://example.org/done",
  });
  const address = await serve(folder);
  const page = await openStudy(undefined, { expectedErrors: /api\/data/ });
  const files = new Map();
  await page.route(`${address}api/data/`, (route) =>
    route.fulfill(dataPipeAnswer(route.request().postDataJSON(), files, 1)),
  );
  const takePart = async (participant) => {
    await page.goto(`${address}?PROLIFIC_PID=${participant}`);
    await press(page, "Continue");
    await takeTrial(page, "ab");
  };
  const linkSurvivesReload = async () => {
    await page.getByRole("link").waitFor();
    await page.reload();
    await press(page, "Continue");
    await page.getByRole("link").waitFor();
  };
  await takePart("p1");
  await linkSurvivesReload();
  expect(await page.getByRole("alert").textContent()).toBe("");

  await takePart("p2");
  await sees(page, "give the file to the researcher");
  expect([files.size, await page.getByRole("link").count()]).toEqual([1, 0]);
  await downloaded(page);
  await linkSurvivesReload();
});

test("a save that fails during a trial leaves the board in place, and three failures let a download open the way", async () => {
  const { folder } = build({
    problems: [ONE_MOVE, ONE_MOVE],
    saveUrl: "save",
    completionUrl: "https://example.org/done",
  });
  const address = await serve(folder);
  const page = await openStudy(`${address}?participant=p1`, { device: "phone", expectedErrors: /503/ });
  const held = [];
  await page.route(`${address}save`, (route) => held.push(route));
  const failNext = async () => {
    await expect.poll(() => held.length, { timeout: 30_000 }).toBe(1);
    await held.pop().fulfill({ status: 503 });
    await page.getByText("could not be sent").waitFor({ state: "attached" });
  };
  await press(page, "Continue");
  await takeTrial(page, "ab");
  await sees(page, "Problem 2 of 2");
  await startTrial(page);
  const place = await board(page).boundingBox();
  await failNext();
  expect(await board(page).boundingBox()).toEqual(place);
  await page.keyboard.type("ab");
  await failNext();
  await downloaded(page);
  expect(await page.getByRole("link").count()).toBe(0);
  await press(page, "Try again");
  await failNext();
  await page.getByRole("link").waitFor();
});

/** What the study uses of JATOS's jatos.js: nothing is set before it has loaded, and it answers with thenables. */
const JATOS = `
  var jatos = {
    onLoad: (callback) => setTimeout(() => {
      Object.assign(jatos, { workerId: "12", studyResultId: window.run ?? "34", urlQueryParameters: { group: "b" } });
      callback();
    }, 50),
    submitResultData(data) {
      const sent = fetch("resultData", { method: "PUT", body: data });
      return { then: (done, failed) => void sent.then(({ ok }) => (ok ? done() : failed("PUT failed"))) };
    },
    async endStudyAjax() {
      if (jatos.isEnding) throw "Can end/abort study only once.";
      jatos.isEnding = true;
      if (!(await fetch("end")).ok) throw "GET failed";
    },
    startNextComponent: () => (location.href = "end.html"),
  };`;

test("JATOS gets the log after each trial, and its run ends only once it has the whole", async () => {
  const { folder } = build({ problems: [ONE_MOVE, ONE_MOVE], jatos: true });
  writeFileSync(join(folder, "jatos.js"), JATOS);
  writeFileSync(join(folder, "end.html"), "The run has ended.");
  const address = await serve(folder, { base: "/publix/run/component/" });
  const page = await openStudy(undefined, { expectedErrors: /resultData/ });
  const results = [];
  let isDown = false;
  await page.route(`${address}resultData`, (route) => {
    if (!isDown) results.push(route.request().postData());
    return route.fulfill({ status: isDown ? 500 : 200 });
  });
  await page.goto(address);
  await press(page, "Continue");
  await takeTrial(page, "ab");
  await sees(page, "Problem 2 of 2");
  await page.reload();
  await Promise.all([page.waitForResponse(/resultData/), press(page, "Continue")]);
  isDown = true;
  await takeTrial(page, "ab");
  await sees(page, "Thank you");
  await sees(page, "could not be sent");
  expect(await button(page, "Complete the study").count()).toBe(0);
  isDown = false;
  await press(page, "Try again", "Complete the study");
  await sees(page, "The run has ended.");
  expect(score(scratchFile(results.join("\n"))).table("participants")).toMatchObject([
    { participant: "12", status: "completed", solved: "2", group: "b", jatos_result_id: "34" },
  ]);
});

test("a failed end of a JATOS run can be tried again, and the worker's next run has a log of its own", async () => {
  const { folder } = build({ problems: [ONE_MOVE], jatos: true, completionUrl: "https://example.org/done" });
  writeFileSync(join(folder, "jatos.js"), JATOS);
  const address = await serve(folder);
  const page = await openStudy(address, { expectedErrors: /404/ });
  const results = [];
  await page.route(`${address}resultData`, (route) => results.push(route.request().postDataJSON()) && route.fulfill());
  await page.route("https://example.org/done", (route) => route.fulfill({ body: "Paid." }));
  await press(page, "Continue");
  await takeTrial(page, "ab");
  await press(page, "Complete the study");
  await sees(page, "could not be completed");
  await page.route(`${address}end`, (route) => route.fulfill());
  await press(page, "Try again", "Continue", "Complete the study");
  await sees(page, "Paid.");

  await page.addInitScript('window.run = "35"');
  await page.goto(address);
  await press(page, "Continue");
  await takeTrial(page, "accb");
  await button(page, "Complete the study").waitFor();
  expect(results.map(({ parameters, trials }) => [parameters.jatos_result_id, trials[0].events.length])).toEqual([
    ["34", 4],
    ["35", 6],
  ]);
});

test("with no way to save, the study holds back its way out until the log is downloaded", async () => {
  const page = await openStudy(
    `${build({ problems: [ONE_MOVE], completionUrl: "https://example.org/done" }).url}?participant=p1`,
  );
  const warnsOnLeaving = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await press(page, "Continue");
  await takeTrial(page, "ab");
  await sees(page, "only in this browser");
  expect([await page.getByRole("link").count(), await warnsOnLeaving()]).toEqual([0, true]);
  expect(JSON.parse(readFileSync(await downloaded(page), "utf8")).status).toBe("completed");
  expect([await page.getByRole("link").count(), await warnsOnLeaving()]).toEqual([1, false]);
});
