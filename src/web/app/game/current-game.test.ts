// A seeded walk over the page without its DOM, so it takes many more steps than the one in a browser.

import { expect, test } from "vitest";
import { memoryStorage } from "../../../../test/support/memory-storage.js";
import { Board } from "../../../engine/core/board.js";
import { Random } from "../../../engine/core/random.js";
import { Page } from "../page/page.js";
import { pagePuzzle } from "../puzzles.js";
import { GAME } from "../storage/formats.js";
import { Store } from "../storage/store.js";
import { recordOf } from "./current-game.js";
import { beginTentative, finish, hint } from "./help.js";

/** A game as text that begins with the text of every game that it continues. */
const lineOf = ({ puzzle, origin, moves }) => `${JSON.stringify(puzzle)} ${origin} ${moves}`;

function openTab(lasting, hash: string, ofTab = memoryStorage(), isReload = false) {
  const store = new Store(
    () => lasting,
    () => ofTab,
  );
  return { page: new Page(store, hash, isReload), ofTab, undone: 0 };
}

test.each([0, 1, 2, 3, 4, 5, 6, 7])("two tabs lose no move, except by Undo and a new move: walk %i", async (seed) => {
  const random = new Random(`two tabs ${seed}`);
  const pick = (list) => list[random.below(list.length)];
  const lasting = memoryStorage();
  const stored = () => JSON.parse(lasting.getItem("hanoi-kit:recent-games")).games.map(lineOf);
  let [tab, other] = [openTab(lasting, "#discs=3"), openTab(lasting, "#discs=3")];
  const steps = {
    move(page) {
      const { from, to } = pick(new Board(page.puzzle.rules, page.state).legalMoves());
      beginTentative(page);
      (page.tentative?.session ?? page.session).game.move(from, to);
    },
    undo: (page) => page.session.game.undo(),
    redo: (page) => page.session.game.redo(),
    jump: ({ session: { game } }) => game.goTo(random.below(game.history.length + 1)),
    step: (page) => page.watch().step(pick([1, -1])),
    hint,
    finish,
    replace: (page) => page.open({ puzzle: pagePuzzle({ discs: pick([2, 3]) }) }),
    resume: (page) => page.store.recentGames.length > 0 && page.open(pick(page.store.recentGames).record),
    "follow the other tab": (page) => page.navigation.follow(other.page.navigation.hash),
    reload(page) {
      page.store.leave();
      tab = openTab(lasting, page.navigation.hash, tab.ofTab, true);
    },
    close(page) {
      page.store.leave();
      tab = openTab(lasting, other.page.navigation.hash);
    },
  };
  const names = [...Object.keys(steps), "move", "move", "move", "move", "undo"];
  const redoable = () => tab.page.session.game.history.length - tab.page.session.game.movesMade;
  const path = [];
  // It ends before the list is full, since a full list drops games.
  while (stored().length < 28 && path.length < 500) {
    if (random.below(5) === 0) [tab, other] = [other, tab];
    const step = pick(names);
    path.push(step);
    const [game, owed, tail] = [GAME.write(recordOf(tab.page.session)), stored(), redoable()];
    const line = lineOf(game);
    if (step === "move" && tail > 0 && tab.undone === tail)
      owed.splice(owed.indexOf(line), owed.includes(line) ? 1 : 0);
    else if (game.moves !== "") owed.push(line);

    await steps[step](tab.page);
    tab.page.session.cancel();

    const kept = stored();
    if (game.moves !== "" && (step === "replace" || step === "close")) expect(kept, step).toContain(line);
    // A game in play may be missing from the list while the other tab has taken it up.
    if (step !== "close") kept.push(lineOf(GAME.write(recordOf(tab.page.session))));
    const lost = owed.filter((earlier) => !kept.some((later) => later.startsWith(earlier)));
    expect(lost, path.slice(-8).join(" → ")).toEqual([]);
    if (step === "undo" || step === "redo") tab.undone = Math.max(0, tab.undone + redoable() - tail);
    else if (redoable() !== tail) tab.undone = 0;
  }
  expect(path.length).toBeGreaterThan(60);
});
