import fc from "fast-check";
import { expect, test } from "vitest";
import { anyState } from "../../../test/support/arbitraries.js";
import { allStates, plainReplay, plainSearch } from "../../../test/support/plain-search.js";
import { parsePuzzle } from "../notation/puzzle.js";
import { aStarPath } from "./a-star/search.js";
import { Budget } from "./budget.js";
import { ShardHost } from "./pages/shard.js";
import { shortestPath } from "./shortest-path.js";

function expectPlainDistances(rules, from, goals, upperBound = Infinity) {
  const plain = plainSearch(rules, from);
  const known = upperBound < Infinity ? { cost: upperBound, length: upperBound } : undefined;
  for (const to of goals) {
    const result = shortestPath(parsePuzzle({ ...rules, from, to }), Budget.fixed(), known);
    const states = result.kind === "found" ? plainReplay(rules, from, result.moves) : [];
    const cost = plain.get(to)?.cost ?? Infinity;
    expect([states.at(-1), states.length - 1]).toEqual(cost < upperBound ? [to, cost] : [undefined, -1]);
  }
}

test.each([
  ["hashed", 4, 4],
  ["hashed", 5, 3],
  ["paged", 5, 4],
  ["paged", 5, 5],
  ["paged", 5, 6],
  ["paged", 4, 6],
  ["paged", 4, 7],
])("the %s search on %i pegs and %i discs agrees with plain search under any arcs", (_, pegs, discs) => {
  const arcs = allStates(2, pegs).filter(([from, to]) => from !== to);
  const goals = fc.array(anyState(discs, pegs), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(fc.subarray(arcs, { minLength: pegs }), anyState(discs, pegs), goals, (chosen, from, targets) =>
      expectPlainDistances({ pegs, arcs: chosen.join() }, from, targets),
    ),
    { numRuns: 12 },
  );
});

test.each([
  [4, "BADCCAB", 14],
  [5, "BAECAB", 100],
  [5, "AAAAAA", 10],
  [6, "BAFCA", 100],
  [7, "GAGBA", 7],
])("on %i classic pegs from %s it finds just the ways shorter than %i", (pegs, from, upperBound) => {
  expectPlainDistances({ pegs }, from, fc.sample(anyState(from.length, pegs), 150), upperBound);
});

test.each([
  [5, 1],
  [5, 2],
  [6, 5],
  [16, 3],
])("on %i classic pegs, %i discs that leave pegs empty at both ends take the plain distance", (pegs, discs) => {
  const onThreePegs = anyState(discs, 3);
  for (const from of fc.sample(onThreePegs, 4)) expectPlainDistances({ pegs }, from, fc.sample(onThreePegs, 20), 100);
});

test.each([
  [{ rules: "linear" }, "DCBA"],
  [{ rules: "cyclic" }, "BADC"],
  [{ rules: "cyclic" }, "CBAD"],
  [{ rules: "star" }, "ACBD"],
  [{ rules: "linear" }, "EDCBA"],
  [{ rules: "star" }, "ACBED"],
])("under %j, half the search finds the way to a state's image under %s", (rules, names) => {
  const pegs = names.length;
  const discs = pegs === 4 ? 7 : 6;
  const some = fc.sample(anyState(discs, pegs), { numRuns: 4, unbiased: true });
  for (const from of ["A".repeat(discs), "B".repeat(discs), ...some]) {
    expectPlainDistances({ ...rules, pegs }, from, [from.replace(/./g, (peg) => names["ABCDE".indexOf(peg)])]);
  }
});

test.each([
  ["OEIS A160002", { rules: "linear", discs: 12 }, 572],
  ["OEIS A160002", { rules: "linear", discs: 11 }, 449],
  ["OEIS A338024", { rules: "cyclic", discs: 11, to: "B" }, 1519],
  ["OEIS A292764", { rules: "cyclic", discs: 11, to: "C" }, 1790],
])("the moves of %s are listed through checkpoints, for %j", (_, options, length) => {
  const puzzle = parsePuzzle({ ...options, pegs: 4 });
  const { moves } = shortestPath(puzzle, new Budget());
  expect(plainReplay({ ...options, pegs: 4 }, String(puzzle.start), moves).at(-1)).toBe(String(puzzle.goal.target));
  expect(moves.length).toBe(length);
});

test("A* finds the same distance as the paged search, through a change of tables", () => {
  for (const [from, to] of fc.sample(fc.tuple(anyState(10, 5), anyState(10, 5)), { numRuns: 3, unbiased: true })) {
    const puzzle = parsePuzzle({ pegs: 5, from: `${from}A`, to: `${to}B` });
    const informed = aStarPath(puzzle.start, puzzle.goal.target, new Budget(), 100).moves;
    const paged = shortestPath(puzzle, new Budget()).moves;
    expect(plainReplay({ pegs: 5 }, `${from}A`, informed).at(-1)).toBe(`${to}B`);
    expect(informed.length).toBe(paged.length);
  }
});

// The potential begins at 13 discs on four pegs and 11 on five. The distances are from bench/baselines/search.c.
test.each([
  // Here the two sides would pass each other on a move uphill.
  [4, "BCBCACCABCCCC", "AAACBBACCCBAB", 64],
  [4, "DDBBBACADBAAC", "BACAACCAABCBA", 65],
  [4, "BCADADBBAABDA", "BDBDADDCCADDB", 43],
  [4, "BBDADADCBAAAD", "BDBCBDCCBCBCB", 66],
  [4, "DAAADBCDBDDDAC", "CABBACDDDCBACA", 79],
  [4, "DDDBBBBABABBBB", "ACDADBBDBCBABD", 81],
  [5, "BBEBDBDADD", "BDBEECDEAA", 18],
  [5, "DBEEBEBEDAE", "EDAEADEBADD", 21],
  [5, "CDACCBCEBDB", "ADCEBBEEEAA", 22],
  [5, "CADCDEADEEB", "CEAECDCEAEA", 19],
  [5, "DEBADADDCAD", "CABCCABEBAE", 17],
  [5, "BECEDCBDEABA", "DDDADCEACEAB", 28],
  [5, "DECBCDCBACAE", "CECDDDAADCAD", 17],
])("on %i pegs, %s is as far from %s as plain search says", (pegs, from, to, length) => {
  const within = (cost) => shortestPath(parsePuzzle({ pegs, from, to }), new Budget(), { cost, length: cost });
  const states = plainReplay({ pegs }, from, within(length + 1).moves);
  expect([states.at(-1), states.length - 1, within(length).kind]).toEqual([to, length, "none"]);
});

test.each([23, 24])("%i discs on five pegs, the most for pages and one more, move the largest at once", (discs) => {
  const [from, to] = [`${"A".repeat(discs - 1)}E`, `CB${"A".repeat(discs - 3)}D`];
  const { moves } = shortestPath(parsePuzzle({ pegs: 5, from, to }), Budget.fixed(), { cost: 9, length: 9 });
  expect([plainReplay({ pegs: 5 }, from, moves).at(-1), moves.length]).toEqual([to, 3]);
});

test.each([
  [4, "DABCDBDDCCCBADDCCA", "CCACBDBCDBBDCDAABD"],
  [5, "ACEBDDACBEEADBCA", "DBACEEBDACCBEADB"],
])("on %i pegs the way is the same however many shards share the search", (pegs, from, to) => {
  const puzzle = parsePuzzle({ pegs, from, to });
  let orders = 0;
  const worker = () => {
    const host = new ShardHost();
    const replies = [];
    const send = (given) => {
      orders += given.length;
      replies.push(given.map((order) => host.carryOut(structuredClone(order))));
    };
    return { isReady: () => true, send, receive: () => replies.shift() };
  };
  const workers = [worker(), worker()];
  const shared = shortestPath(puzzle, new Budget({ bytes: 2 ** 30, threadPool: { size: 2, workers: () => workers } }));
  expect(orders).toBeGreaterThan(0);
  expect(shared).toEqual(shortestPath(puzzle, Budget.fixed()));
  expect(shared.kind).toBe("found");
});

test.each([
  ["memory", { bytes: 2 ** 21 }],
  ["work", { work: 1e5 }],
])("at the %s limit it gives a true lower bound", (limit, options) => {
  const budget = new Budget(options);
  const result = shortestPath(parsePuzzle({ pegs: 4, from: "CCBBACCBBDDCCCCB", to: "BBBDCACBBBAACCDA" }), budget);
  expect([result.kind, budget.reached]).toEqual(["stopped", limit]);
  expect(result.lowerBound).toBeGreaterThan(10);
  expect(result.lowerBound).toBeLessThanOrEqual(92);
});
