import { expect, onTestFinished, test } from "vitest";
import { memoryStorage } from "../../../../test/support/memory-storage.js";
import { beginTentative, finish, hint } from "../game/help.js";
import { Viewing } from "../game/viewing.js";
import { pagePuzzle } from "../puzzles.js";
import { Store } from "../storage/store.js";
import { Page } from "./page.js";

function open(hash: string, { lasting = memoryStorage(), ofTab = memoryStorage(), isOwnAddress = false } = {}) {
  const store = new Store(
    () => lasting,
    () => ofTab,
  );
  const page = new Page(store, hash, isOwnAddress);
  onTestFinished(() => page.session.dispose());
  return page;
}

function play(page: Page, moves: string) {
  for (const [from, to] of moves.split(" ")) page.session.game.move("ABC".indexOf(from), "ABC".indexOf(to));
}

/** Moves on the board while it shows a viewing. */
function playOn(page: Page, move: string) {
  beginTentative(page);
  page.tentative.session.game.move("ABC".indexOf(move[0]), "ABC".indexOf(move[1]));
}

function seen({ state, session, viewing }: Page) {
  return [String(state), session.game.movesMade, session.target?.length, viewing !== undefined];
}

const recentLengths = (page: Page) => page.store.recentGames.map(({ record }) => record.moves.length);

test.each([
  ["#discs=3&at=4", ["BBC", 0, 7n, true]],
  ["#discs=3&at=1&state=BBC", ["BBC", 0, 7n, true]],
  ["#discs=3&at=1&state=BAA", ["BAA", 0, 7n, false]],
  ["#discs=3&state=BBC", ["BBC", 0, 3n, false]],
  ["#discs=3&state=ABB", ["ABB", 0, 7n, false]],
])("%s opens at its place", (hash, expected) => {
  expect(seen(open(hash))).toEqual(expected);
});

test("a link to the legend keeps its point of the solution for the other views", () => {
  const page = open("#discs=3&at=4&state=BBC&view=legend");
  page.show("puzzle");
  expect(seen(page)).toEqual(["BBC", 0, 7n, true]);
});

test("the browser's Back button returns to a game with its moves", () => {
  const page = open("#discs=5");
  play(page, "AC AB CB");
  const { hash } = page.navigation;
  page.navigation.follow("#discs=4");
  play(page, "AB");
  page.navigation.follow(hash);
  expect([seen(page), recentLengths(page)]).toEqual([["BBAAA", 3, 31n, false], [1]]);
});

test("a link past the end says so", () => {
  expect(open("#discs=3&at=8").navigation.problem).toContain("the solution has 7 moves");
});

test("a link without a state begins afresh, and an empty address goes on with the last game", () => {
  const lasting = memoryStorage();
  play(open("#discs=4", { lasting }), "AB AC");
  expect(seen(open("", { lasting }))).toEqual(["BCAA", 2, 15n, false]);
  expect(seen(open("#discs=4&state=BCAA", { lasting }))).toEqual(["BCAA", 2, 15n, false]);
  const fresh = open("#discs=4", { lasting });
  expect(seen(fresh)).toEqual(["AAAA", 0, 15n, false]);
  fresh.open(fresh.store.recentGames[0].record);
  expect(seen(fresh)).toEqual(["BCAA", 2, 15n, false]);
});

test("a reload keeps the game under an address that lags, and behind a watched solution", () => {
  const ofTab = memoryStorage();
  const page = open("#discs=3", { ofTab });
  const stale = page.navigation.hash;
  play(page, "AB");
  expect(seen(open(stale, { ofTab, isOwnAddress: true }))).toEqual(["BAA", 1, 7n, false]);
  page.watch().seek(4n);
  expect(seen(open(page.navigation.hash, { ofTab, isOwnAddress: true }))).toEqual(["BBC", 1, 7n, true]);
});

test("an address that the page did not write opens what it says", () => {
  const ofTab = memoryStorage();
  play(open("#discs=3", { ofTab }), "AB");
  expect(seen(open("#discs=3&state=CCB", { ofTab }))).toEqual(["CCB", 0, 7n, false]);
});

test("only a whole game earns a result, and help counts after a reload", async () => {
  const ofTab = memoryStorage();
  const page = open("#discs=3&state=ACC", { ofTab });
  play(page, "AC");
  expect(page.store.results).toEqual({});
  page.open({ puzzle: page.session.puzzle });
  await page.session.requestHint();
  const reloaded = open(page.navigation.hash, { ofTab, isOwnAddress: true });
  play(reloaded, "AC AB CB AC BA BC AC");
  expect(reloaded.store.results).toEqual({ "tower-3": { moves: 7, stars: 1 } });
});

test("a long finish is watched from the game's state, and the game stays", async () => {
  const page = open("#discs=40");
  play(page, "AC");
  await finish(page);
  const playback = page.viewing;
  expect([playback.isPlaying, playback.solution.start]).toEqual([true, page.session.game.state]);
  page.backToGame();
  expect([playback.isPlaying, page.timeline.solution.length]).toEqual([false, 2n ** 40n - 1n]);
  expect(page.session.game.movesMade).toBe(1);
});

test.each([
  ["AC AB CB", 4n, { moves: 7, stars: 1 }, []],
  ["AB BC AB CB", 4n, { moves: 8, stars: 1 }, []],
  ["AB", 4n, { moves: 7, stars: 1 }, [1]],
  ["AC AB CB AC BA", 4n, { moves: 7, stars: 3 }, []],
])("after %s, a game that goes on from move %s of the solution counts every move", (moves, at, result, recent) => {
  const page = open("#discs=3");
  play(page, moves);
  page.watch().seek(at);
  playOn(page, "BA");
  play(page, "BC AC");
  expect([page.store.results["tower-3"], recentLengths(page)]).toEqual([result, recent]);
});

const FIFTEEN = "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BA";

test.each([
  ["a step of the solution", (page) => page.watch().step(1)],
  ["a step back", (page) => page.watch().step(-1)],
  ["a jump in the move list", (page) => page.session.game.goTo(1)],
  ["a jump and an undo", (page) => [page.session.game.goTo(2), page.session.game.undo()]],
])("the moves that follow %s are kept when the player goes on from there", async (_, goBack) => {
  const page = open("#discs=6");
  play(page, FIFTEEN);
  goBack(page);
  hint(page);
  const { from, to } = await page.session.requestHint();
  page.session.game.move(from, to);
  expect(page.store.recentGames).toMatchObject([{ record: { movesMade: 15 } }]);
});

test("Undo and a new move keep nothing, but Undo and Finish do, and so does leaving a solved game", async () => {
  const page = open("#discs=3");
  play(page, "AC AB");
  page.session.game.undo();
  play(page, "CB");
  expect(recentLengths(page)).toEqual([]);
  page.session.game.undo();
  await finish(page);
  expect(recentLengths(page)).toEqual([2]);
  play(page, "CB AC BA BC AC");
  page.open({ puzzle: page.session.puzzle });
  expect(recentLengths(page)).toEqual([7, 2]);
});

test.each([
  ["replaced", (page) => page.open({ puzzle: page.session.puzzle })],
  ["closed", (page) => page.store.leave()],
])("a game that a second tab takes elsewhere is kept when the first is %s", (_, leave) => {
  const lasting = memoryStorage();
  const first = open("#discs=4", { lasting });
  play(first, "AB AC BC");
  const second = open(first.navigation.hash, { lasting });
  leave(first);
  second.navigation.follow(second.navigation.hash);
  second.session.game.undo();
  play(second, "BA AB");
  expect(recentLengths(second)).toEqual([3]);
});

test("an arranged puzzle is kept without a move, also before Done, and a usual one is not", () => {
  const page = open("#from=BAB&to=CCA");
  page.open({ puzzle: pagePuzzle({ discs: 9 }) });
  page.arrange("from");
  for (const peg of [0, 1]) page.draft.tap(peg);
  page.open({ puzzle: pagePuzzle({ discs: 3 }) });
  expect(page.store.recentGames.map(({ record }) => String(record.puzzle.start))).toEqual(["BAAAAAAAA", "BAB"]);
});

test.each([
  ["stepping ahead", 1, (page) => page.watch().step(1)],
  ["stepping back", 3, (page) => page.watch().step(-1)],
  ["the listed solution", 1, (page) => page.store.changeSettings({ showsMoves: true })],
  ["the graph's shortest path", 1, (page) => page.show("graph")],
  ["the ladder", 3, (page) => page.show("levels")],
])("the shortest game with a look at %s earns %i stars", (_, stars, look) => {
  const page = open("#discs=3");
  play(page, "AC");
  look(page);
  page.backToGame();
  play(page, "AB CB AC BA BC AC");
  expect(page.store.results["tower-3"]).toEqual({ moves: 7, stars });
});

test("Learn does not begin at a speed that skips its moves", () => {
  const page = open("#discs=20");
  page.setSpeed(1000);
  page.show("learn");
  expect([page.store.settings.speed, page.timeline.speed]).toEqual([1, 1]);
});

test("a disc that is lifted in a viewing and put back changes nothing", () => {
  const page = open("#discs=3");
  play(page, "AB");
  const { session } = page;
  page.watch().seek(4n);
  playOn(page, "BB");
  page.watch().seek(5n);
  expect([page.tentative, page.session, ...seen(page)]).toEqual([undefined, session, "ABC", 1, 7n, true]);
});

test("the legend, an example and a draft have the board only in their own views, and through a reload", () => {
  const ofTab = memoryStorage();
  let page = open("#discs=3", { ofTab });
  play(page, "AC");
  page.arrange("from");
  for (const peg of [0, 1]) page.draft.tap(peg);
  page.show("learn");
  page.showExample(pagePuzzle({ discs: 2 }));
  page.watch().seek(2n);
  page = open(page.navigation.hash, { ofTab, isOwnAddress: true });
  page.lend("legend", new Viewing("legend", pagePuzzle({ discs: 64 })));
  const shown = ["learn", "puzzle", "legend", "levels"].map((view) => {
    page.show(view);
    if (view !== "levels") hint(page);
    return String(page.state);
  });
  expect(shown).toEqual(["BC", "BAA", "A".repeat(64), "CAA"]);
  expect([page.session.game.movesMade, page.session.wasHelped]).toEqual([1, false]);
});

test("no number of games pushes one out of the recent games, and two tabs each keep theirs", () => {
  const lasting = memoryStorage();
  const page = open("#discs=4", { lasting });
  play(page, "AB AC BC");
  play(open("", { lasting }), "AB CA");
  play(page, "AB");
  for (let discs = 5; discs < 40; discs++) {
    page.open({ puzzle: pagePuzzle({ discs }) });
    play(page, "AB");
  }
  expect(recentLengths(open("", { lasting }))).toEqual([...Array(34).fill(1), 4, 5]);
});

test("custom puzzles without a move are all kept too", () => {
  const page = open("#discs=1");
  play(page, "AC");
  for (let discs = 2; discs <= 30; discs++) {
    page.open({ puzzle: pagePuzzle({ discs }) });
    play(page, "AB");
  }
  for (let discs = 2; discs <= 40; discs++) page.open({ puzzle: pagePuzzle({ discs, from: "B", to: "A" }) });
  page.open({ puzzle: pagePuzzle({ discs: 3 }) });
  expect(recentLengths(page)).toEqual([...Array(39).fill(0), ...Array(30).fill(1)]);
});
