import { expect, test } from "vitest";
import { memoryStorage } from "../../../../test/support/memory-storage.js";
import { pagePuzzle } from "../puzzles.js";
import added from "./fixtures/recent-games-and-views-1.json";
import dated from "./fixtures/recent-games-dated-1.json";
import saved from "./fixtures/storage-1.json";
import { Store } from "./store.js";

const record = { puzzle: pagePuzzle({ discs: 2 }) };

function storeOn(storage) {
  const ofTab = memoryStorage();
  return new Store(
    () => storage,
    () => ofTab,
  );
}

function saveAll(store: Store) {
  store.saveGame(record);
  store.addResults({ "tower-4": { moves: 15, stars: 3 } });
  store.changeSettings({ speed: 5 });
}

test("opens version 1, and writes it the same", () => {
  const storage = memoryStorage(saved);
  const store = storeOn(storage);
  const game = store.slots.lastGame.load();
  expect(store.settings).toEqual({ theme: "dark", is3d: false, speed: 2.5, showsMoves: true });
  expect(store.results["cyclic-3"]).toEqual({ moves: 24, stars: 2 });
  expect(game).toMatchObject({ movesMade: 3, wasHelped: true, moves: { length: 4, 1: { from: 0, to: 2 } } });
  storage.texts.clear();
  store.saveGame(game);
  store.overwrite();
  expect(Object.fromEntries([...storage.texts].map(([key, text]) => [key, JSON.parse(text)]))).toMatchObject(saved);
});

test("opens version 1 of the recent games and of the views, and writes them the same", () => {
  const storage = memoryStorage(added);
  const store = new Store(
    () => storage,
    () => storage,
  );
  expect(store.recentGames.map(({ record }) => record.movesMade)).toEqual([1, 3]);
  expect(store.views).toMatchObject({ draftEnd: "to", pace: "day", pasted: "A C\nA B", layers: { longest: true } });
  storage.texts.clear();
  store.saveGame(record);
  store.overwrite();
  for (const [key, value] of Object.entries(added)) expect(JSON.parse(storage.getItem(key))).toEqual(value);
});

test("opens recent games with their ids and times, and writes them the same", () => {
  const storage = memoryStorage(dated);
  const store = storeOn(storage);
  expect(store.recentGames).toMatchObject([{ savedAt: 1798761600000, isSolved: true }, { isSolved: false }]);
  storage.texts.clear();
  store.saveGame(record);
  expect(JSON.parse(storage.getItem("hanoi-kit:recent-games"))).toEqual(dated["hanoi-kit:recent-games"]);
});

test("a game that was saved before there was a list of recent ones is in that list", () => {
  const storage = memoryStorage(saved);
  storeOn(storage).saveGame(record);
  expect(storeOn(storage).recentGames).toMatchObject([{ record: { movesMade: 3 } }]);
});

const damage = (key: string, change: object) => [key, JSON.stringify({ ...saved[key], ...change }), "damaged"];

test.each([
  ...[...Object.keys(saved), "hanoi-kit:recent-games"].flatMap((key) => [
    ...['{"version":1,"lev', "", "null", "[]", '{"version":1}'].map((text) => [key, text, "damaged"]),
    [key, '{"version":2}', "newer"],
  ]),
  damage("hanoi-kit:game", { moves: "AB AB" }),
  damage("hanoi-kit:game", { moves: "AZ" }),
  damage("hanoi-kit:game", { position: 5 }),
  damage("hanoi-kit:game", { origin: "AA" }),
  damage("hanoi-kit:game", { puzzle: { discs: 1e6 } }),
  damage("hanoi-kit:results", { levels: { "tower-3": { moves: 7, stars: 9 } } }),
  damage("hanoi-kit:results", { levels: null }),
  damage("hanoi-kit:settings", { speed: 0 }),
])("leaves %s = %s alone until told to overwrite it", (key, text, trouble) => {
  const storage = memoryStorage({ [key]: text });
  const store = storeOn(storage);
  saveAll(store);
  expect([store.trouble, storage.getItem(key), storage.texts.size]).toEqual([trouble, text, 4]);
  store.overwrite();
  const later = storeOn(storage);
  expect([later.slots.lastGame.load().puzzle, later.results, later.settings.speed]).toEqual([
    record.puzzle,
    store.results,
    5,
  ]);
  expect([store.trouble, later.trouble]).toEqual([undefined, undefined]);
});

const refuse = () => {
  throw new Error("Denied");
};

test.each([
  ["blocked", refuse],
  ["full", () => ({ ...memoryStorage(), setItem: refuse })],
])("remembers for the visit where storage is %s", (trouble, storage) => {
  const store = new Store(storage, storage);
  saveAll(store);
  store.addResults({ "tower-3": { moves: 9, stars: 2 } });
  expect([store.trouble, Object.keys(store.results), store.settings.speed]).toEqual([
    trouble,
    ["tower-4", "tower-3"],
    5,
  ]);
});

test("a full storage loses no game of either tab, and saving goes on once the player makes room", () => {
  const storage = memoryStorage();
  const { setItem } = storage;
  const [one, other] = [storeOn(storage), storeOn(storage)];
  const gameOf = (discs) => ({ puzzle: pagePuzzle({ discs }), moves: [{ from: 0, to: 1 }] });
  const play = (store, discs) => {
    if (store.inPlay) store.putAway(store.inPlay);
    store.saveGame(gameOf(discs));
  };
  const discsIn = (store) => store.recentGames.map(({ record }) => record.puzzle.start.discs);
  for (const discs of [2, 3]) play(one, discs);
  storage.setItem = refuse;
  for (const discs of [4, 5]) play(one, discs);
  one.read();
  expect([one.trouble, discsIn(one), discsIn(storeOn(storage))]).toEqual(["full", [4, 3, 2], [3, 2]]);

  storage.setItem = setItem;
  play(other, 6);
  one.forget(one.recentGames.at(-1));
  expect(discsIn(storeOn(storage))).toEqual([6, 5, 4, 3]);
});

test("two tabs keep each other's best results and settings", () => {
  const storage = memoryStorage();
  const [one, other] = [storeOn(storage), storeOn(storage)];
  one.addResults({ "tower-3": { moves: 7, stars: 3 } });
  one.changeSettings({ theme: "dark" });
  other.addResults({ "tower-3": { moves: 7, stars: 1 } });
  other.addResults({ "tower-4": { moves: 40, stars: 1 } });
  other.changeSettings({ speed: 2 });
  one.addResults({ "tower-4": { moves: 30, stars: 1 } });
  expect(storeOn(storage)).toMatchObject({
    results: { "tower-3": { moves: 7, stars: 3 }, "tower-4": { moves: 30, stars: 1 } },
    settings: { theme: "dark", speed: 2 },
  });
});
