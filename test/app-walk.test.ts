// A seeded walk through every control of the page, in two tabs. HANOI_WALKS=20 takes more walks than the usual one.

import { expect, test } from "vitest";
import { Random } from "../src/engine/core/random.js";
import { openAppAlone } from "./support/app.js";

const STEPS = 300;
const WALKS = Array.from({ length: Number(process.env.HANOI_WALKS ?? 1) }, (_, seed) => seed);

/** The controls whose purpose is to change the game. They may lose no move; the others must leave the game alone. */
const CHOICES =
  /^(move|Undo|Redo|Restart|Hint|Finish it|Next level|Retry from|Back to your last|Done|Put on board|Make (start|goal)|Use \d|level|recent game|move of this game|set-up)/;
/** Only these can win a level. */
const IN_THE_GAME = /^(move|Undo|Redo|Hint|Finish it|Retry from|recent game)/;
const TYPED = ["", "2", "4", "0.5", "1e11", "ABC", "tower", "AB,BC,CA", "2000-01-01", "A C\nA B\nC B", "A C\nA C"];

/** Runs in the page: uses one control, drawn by the numbers given, and says which. */
async function act({ draws: [kind, one, other], typed }) {
  const pick = (list, draw) => list[Math.floor(draw * list.length)];
  const { page } = document.querySelector("hanoi-app");
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  if (kind < 0.3) {
    const pegs = [..."abcdefghijklmnop".slice(0, page.puzzle.rules.pegs)];
    const from = pegs[pick(page.state.places, one)];
    const to = other < 0.2 ? from : pick(pegs, other);
    const isMove = from !== to && !page.draft && page.view !== "legend";
    for (const key of [from, to, "Escape"]) press(key);
    return isMove ? "move" : `tap ${from} ${to}`;
  }
  const areas = [".tabs", ".transport, header", ".buttons, .move-list", ".stage", "#tab-panel", "#tab-panel"];
  const area = pick(areas, (kind - 0.3) / 0.7);
  const control = pick(
    [...document.querySelectorAll(`:is(${area}) :is(button, select, input, textarea, [role=option], .plot)`)].filter(
      (each) => each.checkVisibility() && !each.disabled && !/^(3D|Copy|Save)/.test(each.ariaLabel ?? each.textContent),
    ),
    one,
  );
  if (!control) return "nothing";
  let name = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent.trim();
  if (control.closest(".levels")) name = "level";
  if (control.closest(".recent")) name = control.matches(".resume") ? "recent game" : "forget";
  if (
    control.role === "option" &&
    document.querySelector(".move-list [aria-pressed=true]")?.textContent === "This game"
  ) {
    name = "move of this game";
  }
  if (control.matches("select")) control.selectedIndex = Math.floor(other * control.length);
  if (control.closest("hanoi-setup .field") && control.value !== "arrange") {
    if (!page.draft || control.id === page.draft.end) name = `set-up: ${name}`;
  }
  if (control.matches("input:not([type=checkbox]), textarea")) {
    control.value = control.type === "range" ? Math.round(other * control.max) : pick(typed, other);
  }
  const events = control.matches("select, textarea, input:not([type=checkbox])") ? ["input", "change"] : ["click"];
  const Kind = events.length > 1 ? Event : MouseEvent;
  for (const type of events) control.dispatchEvent(new Kind(type, { bubbles: true }));
  return name;
}

/** Runs in the page: the game in play and what is stored, once the tab's view is there. */
async function look() {
  const isLoading = () => (document.querySelector("#tab-panel")?.textContent ?? "Loading…").includes("Loading…");
  do await new Promise((resolve) => setTimeout(resolve));
  while (isLoading());
  const { session } = document.querySelector("hanoi-app").page;
  const inPlay = session.game;
  // Help that is under way would land on a later step.
  session.cancel();
  const stored = (storage, name) => JSON.parse(storage.getItem(`hanoi-kit:${name}`));
  // A game as text that begins with the text of every game that it continues.
  const lineOf = ({ puzzle, origin, moves }) => `${JSON.stringify(puzzle)} ${origin} ${moves}`;
  const game = stored(sessionStorage, "game");
  return {
    played: `${inPlay.state} ${inPlay.movesMade} ${inPlay.history.length}`,
    line: lineOf(game),
    hasMoves: inPlay.history.length > 0,
    redoable: inPlay.history.length - inPlay.movesMade,
    results: stored(localStorage, "results")?.levels ?? {},
    recent: stored(localStorage, "recent-games").games.map(lineOf),
  };
}

const gameOf = ({ played, line }) => [played, line];
const lostFrom = (lines: string[], recent: string[]) =>
  lines.filter((line) => !recent.some((kept) => kept.startsWith(line)));

test.each(WALKS)("no move is lost, and only a move or a choice changes the game: walk %i", async (seed) => {
  const random = new Random(`walk ${seed}`);
  const first = await openAppAlone("#discs=3", { reducedMotion: "reduce", viewport: { width: 960, height: 560 } });
  await first.type("AC AB CB AC BA BC AC");
  await first.press("Next level");
  await first.type("AB AC BC");
  await first.field("Show moves").check();
  const context = first.page.context();
  const openTab = async (url: string) => {
    const page = await context.newPage();
    await page.goto(url);
    return { page, undone: 0 };
  };
  let [tab, other] = [{ page: first.page, undone: 0 }, await openTab(first.page.url())];
  const path = [];

  async function takeStep() {
    const chance = random.below(80);
    if (chance < 2) {
      await tab.page.reload();
      return "reload";
    }
    if (chance < 3) {
      await tab.page.goto("about:blank");
      await tab.page.close();
      tab = await openTab(other.page.url());
      return "new tab";
    }
    const draws = [0, 1, 2].map(() => random.below(1e6) / 1e6);
    return tab.page.evaluate(act, { draws, typed: TYPED });
  }

  let before = await tab.page.evaluate(look);
  while (path.length < STEPS) {
    if (random.below(8) === 0) {
      [tab, other] = [other, tab];
      before = await tab.page.evaluate(look);
    }
    const step = await takeStep();
    path.push(step);
    const after = await tab.page.evaluate(look);
    const where = `step ${path.length}: ${path.slice(-6).join(" → ")}`;

    const isMoveAfterUndo = step === "move" && before.redoable > 0 && tab.undone === before.redoable;
    if (before.hasMoves && !isMoveAfterUndo && after.line !== before.line) {
      expect(lostFrom([before.line], after.recent), where).toEqual([]);
    }
    // A game leaves the list only when it is forgotten.
    const others = before.recent.filter((_, index) => !isMoveAfterUndo || index !== before.recent.indexOf(before.line));
    expect(new Set(lostFrom(others, after.recent)).size, where).toBeLessThanOrEqual(step === "forget" ? 1 : 0);
    if (!CHOICES.test(step) && step !== "new tab") expect(gameOf(after), where).toEqual(gameOf(before));
    if (!IN_THE_GAME.test(step)) expect(after.results, where).toEqual(before.results);

    if (step === "Undo" || step === "Redo") tab.undone = Math.max(0, tab.undone + after.redoable - before.redoable);
    else if (after.played !== before.played) tab.undone = 0;
    before = after;
  }
  expect(path).toEqual(
    expect.arrayContaining([
      "reload",
      "new tab",
      "move",
      "Undo",
      "Puzzle",
      "Levels",
      "Review",
      "Learn",
      "Graph",
      "Legend",
    ]),
  );
  expect(new Set(path).size).toBeGreaterThan(40);
});
