import { availableParallelism } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import * as library from "../dist/index.js";

const kit = { ...library };

/** No formula covers it, so every call below searches. */
const SMALL = { pegs: 4, from: "ABCDA", to: "DCBAC" };
/** Minutes of work. */
const LONG = { pegs: 4, from: "CBDCACBBABABCAABDBCA", to: "DBCACDABABCDADDABACB" };
const NEVER_SEARCH = ["defineRules", "formatMoves", "fromPddl", "longestPath", "partwayState", "position", "toPddl"];
const CLASSES = ["Environment", "HanoiError"];

const CALLS = {
  solve: [SMALL],
  check: [SMALL, "AB BC"],
  grade: [{ ...SMALL, response: "AB BC" }],
  generate: [{ discs: 4, pegs: 4, count: 2, seed: 1 }],
  prove: [{ discs: 6, pegs: 5 }],
  graphStats: [{ discs: 3, pegs: 4 }],
  graphLayers: [{ discs: 3, pegs: 4 }],
  drawState: [{ ...SMALL, after: 2 }],
  drawSolution: [SMALL],
  drawAnimation: [SMALL],
  drawTree: [SMALL],
};

test("every exported function that may search is tried below", () => {
  const synchronous = Object.keys(kit).filter((name) => !name.endsWith("Async"));
  expect(synchronous.sort()).toEqual([...Object.keys(CALLS), ...NEVER_SEARCH, ...CLASSES].sort());
});

test.each(Object.entries(CALLS))("%sAsync gives the same result, and heeds its limits", async (name, input) => {
  const comparable = (result) => (name === "solve" ? [...result] : result);
  const call = (limits) => kit[`${name}Async`](...input, limits);
  expect(comparable(await call({ timeLimit: 60 }))).toEqual(comparable(kit[name](...input)));
  await expect(call({ signal: AbortSignal.abort() })).rejects.toMatchObject({ code: "ABORTED" });
  await expect(call({ timelimit: 1 })).rejects.toThrow('call it "timeLimit"');
});

const MOST_WORKERS = Math.max(4, availableParallelism());

test("200 calls at once share a few workers", async () => {
  const started = [];
  const note = (worker) => started.push(worker);
  process.on("worker", note);
  onTestFinished(() => void process.off("worker", note));
  const distances = await Promise.all(Array.from({ length: 200 }, () => kit.distanceAsync(kit.position(SMALL))));
  expect(new Set(distances)).toEqual(new Set([kit.position(SMALL).distance()]));
  // On a busy machine a slow worker is replaced.
  expect(started.length).toBeLessThanOrEqual(3 * MOST_WORKERS);
});

test("a call that waits for a worker can be aborted, and runs once those before it are", async () => {
  const [long, waiting] = [new AbortController(), new AbortController()];
  const limits = { signal: long.signal, threads: 1, exact: true };
  const running = Promise.allSettled(Array.from({ length: MOST_WORKERS }, () => kit.solveAsync(LONG, limits)));
  const dropped = kit.distanceAsync(kit.position(SMALL), { signal: waiting.signal });
  const last = kit.distanceAsync(kit.position(SMALL));
  waiting.abort();
  await expect(dropped).rejects.toMatchObject({ code: "ABORTED" });
  long.abort();
  for (const outcome of await running) expect(outcome).toMatchObject({ reason: { code: "ABORTED" } });
  expect(await last).toBe(kit.position(SMALL).distance());
});

test("a position's distance and best moves", async () => {
  const next = kit.position(SMALL).play("A B");
  expect(await kit.distanceAsync(next)).toBe(next.distance());
  expect(await kit.bestMovesAsync(next)).toEqual(next.bestMoves());
  expect(next.bestMoves()).not.toEqual([]);
  expect(await kit.distanceAsync(kit.position({ discs: 2, arcs: "AC" }))).toBeUndefined();
  await expect(kit.distanceAsync(SMALL)).rejects.toMatchObject({ code: "BAD_INPUT" });
});

test("a search that runs out of time gives no distance, no part of the best moves and no unproved picture", async () => {
  const limits = { timeLimit: 0.05 };
  const atTheLimit = { code: "SEARCH_LIMIT", option: "timeLimit" };
  expect(await kit.distanceAsync(kit.position(LONG), limits)).toBeUndefined();
  await expect(kit.bestMovesAsync(kit.position(LONG), limits)).rejects.toMatchObject(atTheLimit);
  await expect(kit.drawStateAsync({ ...LONG, after: 1, exact: true }, limits)).rejects.toMatchObject(atTheLimit);
});

test("a formula's unproved plan reaches the worker, however deep it is", async () => {
  const call = kit.solveAsync({ rules: "double", discs: 2400, pegs: 5, exact: true }, { timeLimit: 0.05 });
  await expect(call).rejects.toMatchObject({ code: "SEARCH_LIMIT", message: expect.stringContaining("5,939,134,462") });
});

test("a review, a bad row, a range and a goal that is a State all reach the worker", async () => {
  const puzzle = { discs: 5, pegs: 4, to: kit.solve({ discs: 5, pegs: 4 }).stateAfter(9) };
  const reviewed = [puzzle, "AB BC", { review: true }];
  expect(await kit.checkAsync(...reviewed)).toStrictEqual(kit.check(...reviewed));
  for (const row of [{ ...puzzle, response: "AB BC" }, { discs: -1 }]) {
    expect(await kit.gradeAsync(row)).toStrictEqual(kit.grade(row));
  }
  const options = { ...puzzle, seed: 1, count: 3, distance: [4, 6] };
  expect(await kit.generateAsync(options)).toStrictEqual(kit.generate(options));
});
