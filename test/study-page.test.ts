import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { solve } from "../src/engine/solve/solve.js";
import { choosePegs } from "./support/board.js";
import { axeViolations, openPage } from "./support/browser.js";
import { hanoi } from "./support/command.js";
import { asCells, score } from "./support/study.js";
import {
  allLogs,
  board,
  build,
  button,
  downloaded,
  ONE_MOVE,
  openStudy,
  press,
  sees,
  signIn,
  startTrial,
  takeTrial,
  unlock,
} from "./support/study-page.js";

test("a study is built, played from a file with known timings and a reload, and scored", async () => {
  const { url } = build({
    practice: [ONE_MOVE],
    problems: [
      { id: "tower", from: "AA", to: "CC", minimum: 3 },
      { id: "short", from: "AAB", to: "CBB" },
      { id: "timed", discs: 3, timeLimit: 5 },
    ],
  });
  const page = await openPage();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${url}?participant=%3D1%2B1`);
  // The clock stands still, and the onset is in the next frame that it lets pass.
  const begin = async () => {
    await press(page, "Start");
    while ((await board(page).count()) === 0) await page.clock.runFor(1);
  };
  const play = async (steps, device = "keyboard") => {
    for (const [pause, peg] of steps) {
      await page.clock.fastForward(pause);
      await (device === "mouse" ? choosePegs(board(page), peg) : page.keyboard.press(peg));
    }
  };
  const pairs = (pegs) => [...pegs.replaceAll(" ", "")].map((peg) => [100, peg]);
  const passFeedback = () => page.clock.fastForward(1000);

  await press(page, "Continue");
  await begin();
  await play(pairs("AB"));
  await passFeedback();

  // An empty peg, a put-back and a violation. The states, with their distances from CC:
  // AA 3, CA 3, CB 3, AB 2, CB 3 (again), CA 3 (again), BA 2, BC 1, CC 0.
  await begin();
  await play(
    [
      [1000, "B"],
      [500, "A"],
      [250, "A"],
      [250, "A"],
      [400, "C"],
    ],
    "mouse",
  );
  await play(pairs("AC"));
  await sees(page, "A disc cannot go on a smaller one.");
  await page.evaluate(() => ["blur", "focus"].map((type) => dispatchEvent(new Event(type))));
  await play(pairs("AB CA AC BA CB AC BC"));
  await sees(page, "Solved.");
  await play(pairs("CA"));
  await passFeedback();

  await begin();
  await play([
    [700, "A"],
    [300, "B"],
  ]);
  await page.reload();
  await sees(page, "Participant =1+1 has already begun");
  await press(page, "Continue");
  await sees(page, "Problem 2 of 3");
  await begin();
  await play([[2000, "A"], ...pairs("C AB")]);
  await passFeedback();

  await begin();
  await play([
    [4000, "A"],
    [500, "C"],
    [499, "A"],
    [2, "B"],
  ]);
  await sees(page, "The time is up.");
  expect(await board(page).getAttribute("state")).toBe("CAA");
  await passFeedback();
  await sees(page, "Thank you");

  const { table, status } = score(await downloaded(page));
  expect(status).toBe(0);
  const none = {
    violations: 0,
    empty_picks: 0,
    put_backs: 0,
    revisited_states: 0,
    focus_losses: 0,
    devices: "keyboard",
  };
  expect(table("trials")).toMatchObject(
    [
      { problem: "practice-1", practice: 1, solved_optimally: 1 },
      {
        problem: "tower",
        outcome: "solved",
        solved: 1,
        solved_optimally: 0,
        minimum: 3,
        moves: 8,
        excess_moves: 5,
        first_pickup_ms: 1500,
        first_move_ms: 2400,
        execution_ms: 2500,
        time_per_move_ms: 312.5,
        duration_ms: 4000,
        violations: 1,
        empty_picks: 1,
        put_backs: 1,
        moves_toward: 4,
        moves_away: 1,
        moves_neutral: 3,
        revisited_states: 2,
        final_distance: 0,
        focus_losses: 1,
        devices: "keyboard+mouse",
      },
      // The reload hid the page.
      { ...none, problem: "short", outcome: "interrupted", solved: 0, moves: 1, duration_ms: 1000, focus_losses: 1 },
      {
        ...none,
        problem: "short",
        attempt: 1,
        solved: 1,
        solved_optimally: 1,
        moves: 2,
        excess_moves: 0,
        first_pickup_ms: 2000,
        first_move_ms: 2100,
        execution_ms: 300,
        time_per_move_ms: 150,
        moves_toward: 2,
      },
      {
        ...none,
        problem: "timed",
        outcome: "timeout",
        solved: 0,
        solved_optimally: 0,
        moves: 1,
        excess_moves: "",
        first_pickup_ms: 4000,
        first_move_ms: 4500,
        execution_ms: 500,
        duration_ms: 5000,
        final_distance: 6,
      },
    ].map(asCells),
  );
  expect(table("participants")).toMatchObject([
    asCells({
      participant: "'=1+1",
      study: "pilot",
      status: "completed",
      trials: 3,
      practice_trials: 1,
      interrupted_trials: 1,
      missing_trials: 0,
      problems: 3,
      solved: 2,
      solved_optimally: 1,
      moves: 11,
      excess_moves: 5,
      violations: 1,
      mean_first_pickup_ms: 2500,
      mean_first_move_ms: 3000,
      mean_execution_ms: 1100,
    }),
  ]);
  expect(table("events").filter(({ type }) => type === "illegal")).toMatchObject([
    { time_ms: "1000", from: "B", reason: "empty-peg", device: "mouse" },
    { time_ms: "2600", disc: "2", from: "A", to: "C", reason: "larger-on-smaller", state: "CA" },
  ]);
});

test("people who follow each other on one computer are kept apart, and only the key shows their logs", async () => {
  const { url, key } = build({ problems: [ONE_MOVE] });
  const page = await openStudy(`${url}?participant=p2&condition=A#participant=p01`, {
    viewport: { width: 320, height: 568 },
  });
  await sees(page, "Participant ID: p2");
  await press(page, "Continue", "Change");
  await signIn(page, "Zoë");
  await press(page, "Continue");
  await takeTrial(page, "ab");
  await sees(page, "Thank you");
  await downloaded(page);
  await page.reload();
  await sees(page, "Participant Zoë has finished");
  expect(await button(page, "Download the data").count()).toBe(0);
  await press(page, "Continue");
  expect(JSON.parse(readFileSync(await downloaded(page), "utf8")).participant).toBe("Zoë");
  await press(page, "Next participant");
  await signIn(page, "Zoë");
  await sees(page, "Participant Zoë has finished");
  await press(page, "Continue");
  await sees(page, "Thank you");
  expect(await button(page, "Download the data").count()).toBe(0);
  await page.reload();
  await press(page, "Take the study again as Zoë", "Continue");
  await takeTrial(page, "accb");
  await sees(page, "Thank you");
  await downloaded(page);
  await press(page, "Next participant");
  await page.reload();
  await page.getByLabel("Participant ID").waitFor();
  expect(page.url()).not.toContain("participant");
  await signIn(page, "<b>x</b>");
  await press(page, "Continue");
  await takeTrial(page, "ac");

  await page.evaluate(() => localStorage.setItem("hanoi-study:damaged", '{"format":'));
  await page.goto(`${page.url()}?data`);
  await unlock(page, "2345-2345-2345-2345");
  await sees(page, "not the key");
  expect(await page.locator("body").innerText()).not.toContain("Zoë");
  await unlock(page, key.toUpperCase());
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  const { table, stderr, text } = score(await downloaded(page, "Download all"));
  expect(table("trials").map(({ participant, condition, moves }) => `${participant} ${condition} ${moves}`)).toEqual([
    "<b>x</b>  1",
    "Zoë A 1",
    "Zoë A 2",
  ]);
  expect(stderr).toContain("line 4: It is not valid JSON");
  expect(text("trials")[0]).toBe("\ufeff");
});

test("a designed study is taken on a phone, with a reload and in two tabs, and scored to one row", async () => {
  const protocol = JSON.parse(hanoi("study design --rules london --distance 1..3 --seed 1 --form 2").stdout);
  const [first, second, third] = protocol.problems.map(({ from, to }) =>
    [...solve({ rules: "london", from, to })].map((move) => "abc"[move.from] + "abc"[move.to]).join(""),
  );
  const { url } = build({ ...protocol, timeLimit: 60 });
  const page = await openStudy(undefined, { device: "phone" });
  await page.clock.install();
  await page.goto(`${url}?participant=p1`);
  await press(page, "Continue");
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await sees(tab, "You will see");
  await takeTrial(page, first);
  await startTrial(page);
  // That tab was opened before the session began.
  await press(tab, "Continue");
  await sees(tab, "has already begun");
  await press(tab, "Continue");
  await sees(page, "running in another tab");
  await page.clock.fastForward(120_000);
  await takeTrial(tab, second);
  await tab.reload();
  await press(tab, "Continue");
  await takeTrial(tab, third);
  await sees(tab, "Thank you");
  await press(page, "Continue here instead");
  await sees(page, "has finished");
  await press(page, "Continue");
  expect(score(await downloaded(page)).table("participants")).toMatchObject([
    { status: "completed", trials: "3", solved_optimally: "3", moves: "6", interrupted_trials: "1" },
  ]);
});

test("a rebuilt protocol says so to the researcher and the participant, and the scores tell the versions apart", async () => {
  const { url, folder, key } = build({ problems: [ONE_MOVE, ONE_MOVE] });
  const page = await openStudy(`${url}?participant=p1`);
  await press(page, "Continue");
  await takeTrial(page, "ab");
  expect(build({ name: "renamed", problems: [{ discs: 1 }] }, folder).stderr).toMatch(
    /it replaces.*\n.*same as before/,
  );
  await page.reload();
  await sees(page, "another version");
  await press(page, "Continue", "Continue");
  await takeTrial(page, "a");
  await page.goto(`${url}?data`);
  await unlock(page, key);
  const rows = score(await downloaded(page, "Download all")).table("participants");
  expect(new Set(rows.map(({ fingerprint }) => fingerprint)).size).toBe(2);
});

test("on the smallest phone, the board is locked for planning, and the minimum and the outcome are in sight", async () => {
  const { url } = build({
    rules: "london",
    problems: [{ from: "[[1,2],[3],[]]", to: "[[1],[3],[2]]" }],
    planning: 5,
    showMinimum: true,
    timeLimit: 60,
  });
  const page = await openPage(undefined, { device: "phone", viewport: { width: 320, height: 568 } });
  const isInSight = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y >= 0 && y + height <= 568;
  };
  await page.clock.install();
  await page.goto(`${url}?participant=p1`);
  await press(page, "Continue");
  await takeTrial(page, "ac");
  const reminder = page.getByRole("status").getByText("Plan all moves");
  await reminder.waitFor();
  await page.clock.fastForward(1500);
  await reminder.waitFor({ state: "hidden" });
  await board(page).tap();
  await reminder.waitFor();
  expect(await button(page, "Ready").isDisabled()).toBe(true);
  expect([await isInSight(page.getByText("Fewest moves: 1")), await isInSight(button(page, "Ready"))]).toEqual([
    true,
    true,
  ]);
  await page.clock.pauseAt((await page.evaluate("Date.now()")) + 5000);
  const place = await board(page).boundingBox();
  await button(page, "Ready").press("Enter");
  await button(page, "Ready").waitFor({ state: "hidden" });
  expect(await board(page).boundingBox()).toEqual(place);
  await choosePegs(board(page), "AC", "touch");
  expect(await isInSight(page.getByText("Solved."))).toBe(true);
  await page.clock.fastForward(1000);
  const [row] = score(await downloaded(page)).table("trials");
  expect([row.moves, row.devices, row.planning_ms >= 5000, row.first_pickup_ms >= 5000]).toEqual([
    "1",
    "keyboard+touch",
    true,
    true,
  ]);
});

test("trials outlive a crash that takes the latest local storage, and a closed database, and a deleted log stays deleted", async () => {
  const { url, key } = build({ problems: [ONE_MOVE, ONE_MOVE, ONE_MOVE] });
  const page = await openStudy();
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.database = this;
      return transaction.apply(this, given);
    };
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await page.goto(`${url}?participant=p1`);
  await press(page, "Continue");
  await startTrial(page);
  const onDisk = await page.evaluate(() => ({ ...localStorage }));
  await page.keyboard.type("ab");
  await sees(page, "Problem 2 of 3");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), onDisk);
  await page.reload();
  await press(page, "Continue");
  await sees(page, "Problem 2 of 3");
  // As iOS does in the background.
  expect(await page.evaluate("database.close(), askedToPersist")).toBe(true);
  await takeTrial(page, "ab");
  await sees(page, "Problem 3 of 3");

  await page.evaluate(() => localStorage.clear());
  await page.goto(`${url}?data`);
  await unlock(page, key);
  const { table } = score(await downloaded(page, "Download all"));
  expect(table("participants")).toMatchObject([{ participant: "p1", solved: "2", interrupted_trials: "0" }]);
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Delete");
  await sees(page, "0 logs");
  await page.reload();
  await unlock(page, key);
  await sees(page, "0 logs");
});

test("a double click on Start picks nothing up, and a held Enter passes one screen", async () => {
  const study = build({ problems: [{ from: "BB", to: "CC" }] });
  const page = await openStudy(`${study.url}?participant=p1`);
  await sees(page, "You will see");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  const { x, y, width } = await button(page, "Start").boundingBox();
  const session = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const click = async (clickCount, seconds) => {
    const mouse = { x: x + width / 2, y: y + 5, button: "left", clickCount, timestamp: began + seconds };
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { type, ...mouse });
  };
  await click(1, 0);
  await board(page).waitFor();
  await click(2, 0.2);
  await click(1, 1);
  const { trials } = JSON.parse(readFileSync(await allLogs(page, study), "utf8"));
  expect(trials[0].events.filter(({ device }) => device)).toMatchObject([
    { type: "pick-up", from: "B", device: "mouse" },
  ]);
});

test("on a phone held sideways, long instructions open at the top and a trial is all in sight", async () => {
  const { url } = build({
    problems: [{ discs: 4 }],
    timeLimit: 600,
    texts: { instructions: "Read this.\n".repeat(30) },
  });
  const page = await openStudy(`${url}?participant=p1`, { device: "phone", viewport: { width: 667, height: 330 } });
  await sees(page, "Read this.");
  expect(await page.evaluate("scrollY")).toBe(0);
  await press(page, "Continue");
  await startTrial(page);
  for (const part of await page.locator("hanoi-diagram, hanoi-board").all()) {
    const { x, y, width, height } = await part.boundingBox();
    expect(Math.min(x, y, 667 - x - width, 330 - y - height)).toBeGreaterThanOrEqual(0);
  }
});

test("on a phone, in another language and without storage, a study runs to its stopping rule", async () => {
  const { url } = build({
    language: "ar",
    rules: "london",
    from: [[1, 2], [3], []],
    problems: [{ to: "[[1],[2],[3]]" }, { to: "[[3],[2],[1]]" }],
    attempts: 2,
    extraMoves: 0,
    violationsCountAsMoves: true,
    allowGivingUp: true,
    stopAfterFailures: 1,
    texts: { start: "ابدأ", pegFull: "العمود ممتلئ", prompt: "</script><i>$&</i>" },
  });
  const page = await openStudy(undefined, { device: "phone" });
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "BroadcastChannel"])
      Object.defineProperty(window, name, { get: () => JSON.parse("blocked") });
  });
  await page.goto(url);
  expect(await axeViolations(page)).toEqual([]);
  await signIn(page, "p1");
  await press(page, "Continue");
  await startTrial(page, "ابدأ");
  await sees(page, "</script><i>$&</i>");
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => [document.dir, document.documentElement.scrollWidth])).toEqual(["rtl", 375]);
  await choosePegs(board(page), "AC AC", "touch");
  await sees(page, "Attempt 2 of 2");
  await sees(page, "could not store the data");
  expect(JSON.parse(readFileSync(await downloaded(page), "utf8")).trials).toHaveLength(1);
  await startTrial(page, "ابدأ");
  await press(page, "Give up");
  await sees(page, "Thank you");
  expect(JSON.parse(readFileSync(await downloaded(page), "utf8"))).toMatchObject({
    status: "stopped",
    trials: [
      {
        outcome: "move-limit",
        events: expect.arrayContaining([expect.objectContaining({ reason: "peg-full", device: "touch" })]),
      },
      { outcome: "give-up", setup: { attempt: 2 }, events: [{ type: "onset" }, { type: "give-up", device: "mouse" }] },
    ],
  });
});
