import { describe, expect, test } from "vitest";
import { allStates, plainLayers, plainMoves, plainSearch } from "../../../test/support/plain-search.js";
import { mostStates } from "../core/states.js";
import { parseOpenPuzzle } from "../notation/puzzle.js";
import { Budget } from "../search/budget.js";
import { decimal, graphStats, statsBySearch } from "./stats.js";

/** Searches from every state that can be reached. */
function enumerate(rules, start: string) {
  const states = [...plainSearch(rules, start).keys()];
  const edges = states.flatMap((state) => plainMoves(rules, state).map((move) => String([state, move.state].sort())));
  const pairs = states.flatMap((state) => [...plainSearch(rules, state).values()]);
  return {
    figures: {
      states: BigInt(states.length),
      edges: BigInt(new Set(edges).size),
      diameter: BigInt(pairs.reduce((most, { cost }) => Math.max(most, cost), 0)),
      distanceSum: BigInt(pairs.reduce((sum, { cost }) => sum + cost, 0)),
      unreachablePairs: BigInt(states.length ** 2 - pairs.length),
    },
    pairs,
  };
}

function countPaths(state: string, goal: string, passed: string[] = []) {
  if (state === goal) return 1n;
  const onward = plainMoves({}, state).filter((move) => !passed.includes(move.state));
  return onward.reduce((sum, move) => sum + countPaths(move.state, goal, [...passed, state]), 0n);
}

const classic = (counts: number[], field) => counts.map((discs) => String(graphStats({ discs })[field]));

describe("three classic pegs", () => {
  test.each([0, 1, 2, 3, 4, 5])("the formulas agree with enumeration for %i discs", (discs) => {
    const tower = "A".repeat(discs);
    const { figures, pairs } = enumerate({}, tower);
    const stats = graphStats({ discs });
    expect(stats).toMatchObject({ ...figures, tiedPairs: BigInt(pairs.filter(({ ways }) => ways === 2n).length) });
    expect(Number(stats.meanDistance)).toBeCloseTo(Number(figures.distanceSum) / 9 ** discs, 11);
    const toTower = [...plainSearch({}, tower).values()].reduce((sum, { cost }) => sum + cost, 0);
    expect(Number(stats.meanDistanceToTower)).toBeCloseTo(toTower / allStates(discs).length, 11);
  });

  test("the paths between towers agree with enumeration and with OEIS A125295", () => {
    expect(classic([1, 2, 3], "towerPaths")).toEqual(
      [1, 2, 3].map((discs) => String(countPaths("A".repeat(discs), "C".repeat(discs)))),
    );
    expect(classic([0, 4, 5, 13], "towerPaths")).toEqual([
      "1",
      "6563711232",
      "282779810171805015122254036992",
      "undefined",
    ]);
  });

  test("larger graphs have their known values", () => {
    // The published formula of Hinz and of Chan, and for the ties a breadth-first search.
    expect(classic([7, 12, 20], "distanceSum")).toEqual(["320782470", "609039691156104", "6712626542749146950656488"]);
    expect(classic([6, 7], "tiedPairs")).toEqual(["7302", "35016"]);
    // OEIS A060589 sums the distances to a tower.
    expect(BigInt(graphStats({ discs: 18 }).meanDistanceToTower) * 3n ** 18n).toBe(67706379498618n);
  });

  test("the search agrees with the formulas", () => {
    const { states, edges, diameter, distanceSum, meanDistance } = graphStats({ discs: 7 });
    const found = statsBySearch(parseOpenPuzzle({ discs: 7 }), new Budget());
    expect(found).toMatchObject({ states, edges, diameter, distanceSum, meanDistance });
  });

  test("10,000 discs are exact, and are the limit", () => {
    const stats = graphStats({ discs: 10_000 });
    expect(stats.states).toBe(3n ** 10_000n);
    expect(stats.meanOverDiameter).toBeCloseTo(466 / 885, 11);
    expect(() => graphStats({ discs: 10_001 })).toThrow(expect.objectContaining({ code: "TOO_LARGE" }));
  });
});

describe("other rules", () => {
  test.each([
    [{ pegs: 4 }, "ABC"],
    [{ pegs: 6 }, "AA"],
    [{ rules: "cyclic" }, "AAAA"],
    [{ rules: "cyclic", pegs: 4 }, "AAA"],
    [{ rules: "linear", pegs: 4 }, "BAA"],
    [{ rules: "star", pegs: 4 }, "BBB"],
    [{ arcs: "AB,BA,BC,CA" }, "AAAA"],
    [{ arcs: "AB,AC,BC,CB" }, "AAAA"],
    [{ arcs: "AB,BA,CD,DC", pegs: 4 }, "AAC"],
    [{ rules: "magnetic" }, "AAA:RRR"],
    [{ rules: "magnetic", pegColors: "RNB" }, "AAA:RRR"],
    [{ rules: "london" }, "[[3,2,1],[],[]]"],
    [{ rules: "london", capacities: [2, 2, 1] }, "[[1,2],[3,4],[]]"],
    [{ rules: "london", capacities: [2, 2, 2] }, "[[1,2],[3,4],[5]]"],
    [{ rules: "london", capacities: [1, 1, 1] }, "[[1],[2],[3]]"],
  ])("the search agrees with enumeration under %j from %s", (rules, from) => {
    const stats = graphStats({ ...rules, from });
    expect(stats).toMatchObject({ ...enumerate(rules, from).figures, layers: plainLayers(rules, from) });
    expect(statesOf({ ...rules, from })).toBeGreaterThanOrEqual(stats.states);
  });

  test("London has the figures of Fimbel's problem space", () => {
    expect(graphStats({ rules: "london" })).toMatchObject({ states: 36n, edges: 54n, diameter: 8n });
    expect(statesOf({ rules: "london" })).toBe(36n);
  });

  test("costs do not change the figures", () => {
    expect(graphStats({ discs: 3, arcs: "AB=7,BC,CA=2" })).toEqual(graphStats({ discs: 3, rules: "cyclic" }));
  });

  test("a budget that covers only the layers gives those, and claims no diameter", () => {
    const stats = statsBySearch(parseOpenPuzzle({ discs: 7, pegs: 4 }), new Budget({ work: 2e6 }));
    expect(stats).toMatchObject({ states: 16_384n, edges: 48_768n, stoppedBy: "work" });
    expect(Object.keys(stats).sort()).toEqual(["edges", "layers", "method", "states", "stoppedBy"]);
  });
});

test("a quotient is rounded, and loses its last zeros", () => {
  const quotients = [decimal(2n, 3n, 3), decimal(1999n, 200n, 2), decimal(1n, 40n), decimal(100n, 1n), decimal(0n, 7n)];
  expect(quotients).toEqual(["0.667", "10", "0.025", "100", "0"]);
});

function statesOf(options) {
  const { rules, start } = parseOpenPuzzle(options);
  return mostStates(rules, start);
}
