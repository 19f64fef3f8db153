// Two participants and a researcher share one browser, with its back/forward cache on, and press whatever they find.
// HANOI_WALKS=20 takes more walks.

import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../scripts/chromium.js";
import { Random } from "../src/engine/core/random.js";
import { serve } from "./support/browser.js";
import {
  allLogs,
  build,
  downloaded,
  ONE_MOVE,
  press,
  signIn,
  skipFeedback,
  takeTrial,
  unlock,
} from "./support/study-page.js";

/** Each solves every problem in a way of their own, so that a trial shows who played it. */
const MOVES = { ann: "ab", bob: "accb" };
const TURNS = 4;
const STEPS = 9;
const SEEDS = Array.from({ length: Number(process.env.HANOI_WALKS ?? 1) }, (_, index) => index + 1);

const textOf = (tab) => tab.evaluate("document.body.innerText");
const canDownload = (text) => text.includes("Download the data");
const isUnlocked = (text) => text.includes("Download all");
const otherThan = (person) => (person === "ann" ? "bob" : "ann");

/** The tab's text, once it has stopped changing. */
async function settled(tab) {
  for (let last = ""; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    const text = await textOf(tab).catch(() => "");
    if (text && text === last) return text;
    last = text;
  }
}

/** Waits until the screen has made way for the next. */
async function answer(tab, action, words) {
  const screen = await tab.locator("section").elementHandle();
  await action(tab, words);
  await screen.waitForElementState("hidden");
}

const choose = (tab, label) => answer(tab, press, label);
const typeId = (tab, participant) => answer(tab, signIn, participant);

test.for(SEEDS)("walk %i shows nobody another's log, and puts each trial into its player's", async (seed) => {
  const random = new Random(seed);
  const pick = (items) => items[random.below(items.length)];
  const { folder, key } = build({ problems: [ONE_MOVE, ONE_MOVE] });
  const url = await serve(folder, { headers: { "Cache-Control": "no-cache" } });
  const browser = await launchChromium({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  onTestFinished(() => browser.close());
  const context = await browser.newContext();
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("dialog", (dialog) => dialog.accept());
  await context.addInitScript(() => {
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) localStorage.restores = Number(localStorage.restores ?? 0) + 1;
    });
  });
  await skipFeedback(context);

  const tabs = [await context.newPage()];
  let tab = tabs[0];
  const played = { ann: 0, bob: 0 };
  const story = [];

  async function open(query) {
    if (tabs.length < 3 && random.below(3) === 0 && tab.url() !== "about:blank") {
      tab = await context.newPage();
      tabs.push(tab);
    }
    await tab.goto(url + query);
  }

  async function travel(direction) {
    if (!(await tab.evaluate(`navigation.canGo${direction}`))) return;
    const session = await context.newCDPSession(tab);
    const { currentIndex, entries } = await session.send("Page.getNavigationHistory");
    const entryId = entries[currentIndex + (direction === "Back" ? -1 : 1)].id;
    await Promise.all([tab.waitForEvent("load"), session.send("Page.navigateToHistoryEntry", { entryId })]);
    await session.detach();
  }

  /** Does what the screen asks for, without reading whose it is. */
  async function goOn(person) {
    const text = await settled(tab);
    if (text.includes("Researcher's key")) return open(`?participant=${person}`);
    if (await tab.locator("input").count()) return typeId(tab, person);
    if (text.includes("Continue here instead")) return choose(tab, "Continue here instead");
    if (text.includes("again as") && random.below(2) === 0) return choose(tab, `Take the study again as ${person}`);
    if (canDownload(text)) {
      const log = JSON.parse(readFileSync(await downloaded(tab), "utf8"));
      expect(log, story.join(", ")).toMatchObject({ participant: person, status: "completed" });
    }
    if (text.includes("Thank you")) return random.below(2) === 0 ? choose(tab, "Next participant") : undefined;
    if (!text.includes("Problem ")) return choose(tab, "Continue");
    await takeTrial(tab, MOVES[person]);
    await tab.locator("hanoi-board").waitFor({ state: "detached" });
    played[person]++;
  }

  /** Types the other's ID, and looks at their last page if they have finished. */
  async function pry(person) {
    await open("");
    await typeId(tab, otherThan(person));
    expect(canDownload(await settled(tab)), story.join(", ")).toBe(false);
    if ((await settled(tab)).includes("has finished")) await choose(tab, "Continue");
    const text = await settled(tab);
    expect(canDownload(text), story.join(", ")).toBe(false);
    if (text.includes("Thank you")) await choose(tab, "Next participant");
    else await choose(tab, text.includes("already begun") ? "Start a new session" : "Change");
    await typeId(tab, person);
  }

  const ACTIONS = {
    goOn,
    pry,
    back: () => travel("Back"),
    forward: () => travel("Forward"),
    reload: () => tab.reload(),
    ownLink: (person) => open(`?participant=${person}`),
    async otherTab() {
      tab = pick(tabs);
    },
  };
  const CHOICES = [...Object.keys(ACTIONS), "goOn", "goOn", "goOn", "goOn", "back", "back", "otherTab"];

  async function check(person) {
    const isWrong = (text) =>
      text.includes(otherThan(person)) || isUnlocked(text) || (canDownload(text) && !text.includes("Thank you"));
    // Another tab takes a moment to hear that the seat is taken.
    const wrongScreens = async () => (await Promise.all(tabs.map(settled))).filter(isWrong);
    await expect.poll(wrongScreens, { message: story.join(", "), timeout: 5000 }).toEqual([]);
  }

  for (let turn = 0; turn < TURNS; turn++) {
    const person = turn % 2 === 0 ? "ann" : "bob";
    if (random.below(2) === 0) {
      story.push("researcher");
      await open("?data");
      await unlock(tab, key);
      await tab.getByText("Download all").waitFor();
    }
    story.push(person);
    await open(random.below(2) === 0 ? "" : `?participant=${person}`);
    const before = played[person];
    while (played[person] === before) await goOn(person);
    await check(person);
    for (let step = 0; step < STEPS; step++) {
      const action = pick(CHOICES);
      story.push(action);
      await ACTIONS[action](person);
      await check(person);
    }
  }

  const lines = readFileSync(await allLogs(tab, { url, key }), "utf8")
    .trim()
    .split("\n");
  const trials = lines
    .map((line) => JSON.parse(line))
    .flatMap(({ participant, trials }) =>
      trials.map(
        ({ events }) =>
          `${participant} ${events
            .flatMap(({ type, from, to }) => (type === "drop" ? from + to : []))
            .join("")
            .toLowerCase()}`,
      ),
    );
  expect(trials.sort()).toEqual(
    Object.keys(MOVES).flatMap((person) => Array(played[person]).fill(`${person} ${MOVES[person]}`)),
  );
  expect(await tab.evaluate("Number(localStorage.restores)"), "pages restored from the cache").toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
