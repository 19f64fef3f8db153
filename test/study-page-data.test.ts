import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serve } from "./support/browser.js";
import { scratchFolder } from "./support/command.js";
import { score } from "./support/study.js";
import {
  allLogs,
  build,
  downloaded,
  ONE_MOVE,
  openStudy,
  press,
  sees,
  signIn,
  takeTrial,
  unlock,
} from "./support/study-page.js";

const participantsIn = (file) =>
  score(file)
    .table("participants")
    .map(({ participant }) => participant);

test("the open page of logs downloads what is stored now, warns before it deletes more, and locks for the next person", async () => {
  const { url, key } = build({ problems: [ONE_MOVE, ONE_MOVE, ONE_MOVE, ONE_MOVE] });
  const page = await openStudy(`${url}?participant=p1`);
  await press(page, "Continue");
  await takeTrial(page, "ab");
  const data = await page.context().newPage();
  await allLogs(data, { url, key });
  const questionOfDelete = async () => {
    const asked = data.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await press(data, "Delete");
    return asked;
  };
  await takeTrial(page, "ab");
  await sees(page, "Problem 3 of 4");
  expect(await questionOfDelete()).toMatch(/2 trials.*NOT been downloaded/);
  await takeTrial(page, "ab");
  await sees(page, "Problem 4 of 4");
  expect(score(await downloaded(data, "Download all")).table("trials")).toHaveLength(3);
  expect(await questionOfDelete()).toContain("You have downloaded all of it");

  await press(page, "Next participant");
  await data.getByLabel("Researcher's key").waitFor();
  await signIn(page, "p1");
  await press(page, "Start a new session");
  await signIn(page, "p1");
  await sees(page, "has already begun");
  await press(page, "Continue");
  await sees(page, "Problem 4 of 4");
});

test("a key opens its own study's logs, also after a move or a fresh build, and those of an earlier release", async () => {
  const site = scratchFolder();
  const address = await serve(site);
  const publish = (folder, protocol) => ({ ...build(protocol, join(site, folder)), url: `${address}${folder}/` });
  const studies = ["one", "two"].map((folder) => publish(folder, { name: "twin", problems: [ONE_MOVE, ONE_MOVE] }));
  const page = await openStudy();
  for (const [index, { url }] of studies.entries()) {
    await page.goto(`${url}index.html?participant=p${index}`);
    await press(page, "Continue");
    await takeTrial(page, "ab");
  }
  const text = readFileSync("src/study/fixtures/log-v1.json", "utf8");
  const old = JSON.parse(text);
  await page.evaluate(
    (copy) =>
      new Promise((resolve) => {
        indexedDB.open("hanoi-study", 1).onsuccess = ({ target }) => {
          target.result.transaction("logs", "readwrite").objectStore("logs").put(copy).onsuccess = () => resolve();
        };
      }),
    { key: `hanoi-study:${old.session}`, text: JSON.stringify(old) },
  );
  expect(participantsIn(await allLogs(page, studies[0]))).toEqual(["p0"]);
  await sees(page, `their own keys: ${old.study}`);

  cpSync(studies[0].folder, join(site, "moved"), { recursive: true });
  expect(participantsIn(await allLogs(page, { ...studies[0], url: `${address}moved/` }))).toEqual(["p0"]);
  rmSync(studies[1].folder, { recursive: true });
  expect(participantsIn(await allLogs(page, publish("two", { name: "afresh", problems: [ONE_MOVE] })))).toEqual(["p1"]);

  const { url, key } = publish("old", { name: old.study, problems: [ONE_MOVE] });
  await page.goto(`${url}?data`);
  await unlock(page, key);
  expect(JSON.parse(readFileSync(await downloaded(page, "Download"), "utf8"))).toEqual(old);
});
