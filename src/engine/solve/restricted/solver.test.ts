import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyEnds, anyShare } from "../../../../test/support/arbitraries.js";
import { plainSearch } from "../../../../test/support/plain-search.js";
import {
  allArcs,
  anyArcs,
  expectSoundAt,
  replayed,
  unlessUnreachable,
} from "../../../../test/support/solver-checks.js";
import { parsePuzzle } from "../../notation/puzzle.js";
import { Budget } from "../../search/budget.js";
import { solve, solvePuzzle, tryFormulas } from "../solve.js";

const RING = "AB,BA,BC,CB,CD,DC,DA,AD";

function expectExact(rules, { from, to }) {
  const solution = unlessUnreachable(() => solve({ ...rules, from, to, discs: from.length }));
  expect(solution && Number(solution.cost)).toBe(plainSearch(rules, from).get(to)?.cost);
  if (solution) expect([replayed(rules, solution).at(-1), solution.optimality]).toEqual([to, "proved"]);
}

describe("against plain search", () => {
  test.each(["cyclic", "linear", "star"])("%s on 4 and 5 pegs", (rules) => {
    for (const pegs of [4, 5]) {
      fc.assert(
        fc.property(anyEnds(0, 9 - pegs, pegs), (ends) => expectExact({ rules, pegs }, ends)),
        { numRuns: 15 },
      );
    }
  });

  test.each([
    [4, 1],
    [4, 4],
    [4, 1000],
    [5, 1],
    [5, 9],
  ])("any arcs on %i pegs, with costs up to %i", (pegs, highestCost) => {
    fc.assert(
      fc.property(anyArcs(pegs, highestCost), anyEnds(1, 8 - pegs, pegs), (arcs, ends) =>
        expectExact({ pegs, arcs }, ends),
      ),
      { numRuns: 100 },
    );
  });

  test("towers on arcs that mostly lead one way", () => {
    const forwards = allArcs(5).filter(([from, to]) => from < to);
    const anyRules = fc.tuple(fc.subarray(forwards, { minLength: 5 }), fc.subarray(["BA", "CB", "DC", "ED"]));
    fc.assert(
      fc.property(anyRules, fc.integer({ min: 2, max: 5 }), (arcs, discs) =>
        expectExact({ pegs: 5, arcs: arcs.flat().join() }, { from: "A".repeat(discs), to: "E".repeat(discs) }),
      ),
      { numRuns: 60 },
    );
  });

  test("a very dear move in the middle is found", () => {
    expectExact({ pegs: 4, arcs: "AB,BA,BC=1000000000,CB=999999999,CD,DC" }, { from: "AAAA", to: "DDDD" });
  });
});

describe("known values", () => {
  test.each([
    ["OEIS A160002", { rules: "linear" }, [3, 10, 19, 34, 57, 88, 123, 176, 253, 342]],
    ["OEIS A338024", { rules: "cyclic", to: "B" }, [1, 6, 15, 28, 57, 98, 179, 304, 521]],
    ["OEIS A292764", { rules: "cyclic", to: "C" }, [2, 8, 18, 36, 66, 120, 210, 360, 618]],
    ["computed, linear to B", { rules: "linear", to: "B" }, [1, 4, 9, 18, 29, 44, 69, 96, 133]],
    ["computed, linear to C", { rules: "linear", to: "C" }, [2, 6, 12, 22, 36, 54, 78, 112, 158]],
    ["computed, ring to B", { arcs: RING, to: "B" }, [1, 4, 7, 12, 21, 30, 41, 56, 75]],
    ["computed, ring to C", { arcs: RING, to: "C" }, [2, 4, 10, 16, 22, 32, 50, 68, 86]],
    [
      "OEIS A291876",
      { rules: "star" },
      [
        2, 6, 12, 20, 32, 48, 66, 90, 122, 158, 206, 260, 324, 396, 492, 600, 728, 872, 1034, 1226, 1442, 1698, 1986,
        2310, 2694, 3126, 3612, 4124, 4700, 5348,
      ],
    ],
  ])("%s", (_, options, terms) => {
    const solutions = terms.map((_term, index) => solve({ ...options, pegs: 4, discs: index + 1 }));
    expect(solutions.map(({ length, optimality }) => [Number(length), optimality])).toEqual(
      terms.map((term) => [term, "proved"]),
    );
  });
});

describe("without search", () => {
  const atOnce = (options) => tryFormulas(parsePuzzle({ pegs: 4, ...options })).solution;

  test("the star formula holds for any centre and any equal costs, and its moves are legal", () => {
    const rules = { pegs: 4, arcs: "CA=3,AC=3,CB=3,BC=3,CD=3,DC=3" };
    const solution = atOnce({ ...rules, from: `${"D".repeat(20)}CB`, to: `${"A".repeat(20)}CB` });
    expect(solution).toMatchObject({ length: 1226n, cost: 3n * 1226n, optimality: "proved" });
    expect(replayed(rules, solution).at(-1)).toBe(`${"A".repeat(20)}CB`);
  });

  test("a star of 100,000 discs takes twice the sum of the first numbers 2^i·3^j", () => {
    const numbers = [];
    for (let power = 1n; power < 2n ** 600n; power *= 3n) {
      for (let number = power; number < 2n ** 600n; number *= 2n) numbers.push(number);
    }
    numbers.sort((one, other) => (one < other ? -1 : 1));
    const solution = atOnce({ rules: "star", discs: 100_000 });
    expect(solution.length).toBe(numbers.slice(0, 100_000).reduce((sum, number) => sum + 2n * number, 0n));
    expectSoundAt({ rules: "star", pegs: 4 }, solution, solution.length / 7n);
  });

  test("a peg that no disc can use leaves three, which are exact at any size", () => {
    const rules = { pegs: 4, arcs: "AC,CA,CD,DC,AB" };
    const solution = atOnce({ ...rules, discs: 100 });
    expect(solution).toMatchObject({ length: 3n ** 100n - 1n, optimality: "proved" });
    fc.assert(
      fc.property(anyShare, (share) => expectSoundAt(rules, solution, share(solution.length))),
      { numRuns: 10 },
    );
  });

  test("all arcs at one cost are the classic puzzle", () => {
    const arcs = allArcs(4).map((arc) => `${arc}=5`);
    expect(atOnce({ arcs: arcs.join(), discs: 48 })).toMatchObject({ length: 5633n, cost: 5n * 5633n });
  });
});

describe("an unreachable goal of thousands of discs gets its reason without the search's budget", () => {
  const forwards = (pegs) =>
    allArcs(pegs)
      .filter(([from, to]) => from < to)
      .join();

  test.each([
    [{ pegs: 4, arcs: "AB,BC,CA,DA", discs: 10_000 }, /disc 1 must go from A to D, and no allowed moves lead there/],
    [{ pegs: 4, arcs: "AB,BA,BC,CD,DC", discs: 10_000 }, /10,000 discs must go from A to D, and no more than 4 can/],
    [{ pegs: 16, arcs: forwards(16), discs: 10_000 }, /no more than \d+ can/],
    [{ pegs: 4, arcs: "AD,DA,AB,CA", discs: 10_000 }, /no allowed moves lead to a spare peg and on again/],
    [
      { pegs: 4, arcs: "AB,BC,CA,CD", from: `D${"B".repeat(4998)}A`, to: `D${"C".repeat(4998)}D` },
      /no allowed moves lead back from D to C, so discs 1 and 5000 cannot make way/,
    ],
  ])("case %#", (options, message) => {
    expect(() => solvePuzzle(parsePuzzle(options), {}, new Budget({ work: 0 }))).toThrow(
      expect.objectContaining({ code: "UNREACHABLE", message: expect.stringMatching(message) }),
    );
  });
});

describe("past the search's reach", () => {
  test.each([{ rules: "linear" }, { arcs: "AB=2,BA,BC=3,CB,CD,DC=7" }])("%j gives up early, with bounds", (rules) => {
    const budget = new Budget({ work: 5e8 });
    const solution = solvePuzzle(parsePuzzle({ ...rules, pegs: 4, discs: 20 }), {}, budget);
    expect(budget.spent).toBeLessThan(1e8);
    expect(solution.optimality).toBe("upper-bound");
    expect(solution.lowerBound).toBeLessThan(solution.cost);
    expect(replayed({ ...rules, pegs: 4 }, solution).at(-1)).toBe("D".repeat(20));
  });

  test("there is a legal answer even when time is up", () => {
    const rules = { rules: "linear", pegs: 5 };
    const solution = solvePuzzle(parsePuzzle({ ...rules, discs: 20 }), {}, new Budget({ seconds: 0 }));
    expect(solution).toMatchObject({ optimality: "upper-bound" });
    expect(solution.stoppedBy).toBe("time");
    expect(replayed(rules, solution).at(-1)).toBe("E".repeat(20));
  });

  test("a proof is refused with the bounds", () => {
    const puzzle = parsePuzzle({ rules: "cyclic", pegs: 4, discs: 12 });
    expect(() => solvePuzzle(puzzle, { exact: true }, new Budget({ work: 1e3 }))).toThrow(
      expect.objectContaining({ code: "SEARCH_LIMIT", message: expect.stringMatching(/the optimum is from/) }),
    );
  });

  test("a near goal is found however many discs lie still", () => {
    const still = "D".repeat(500);
    expect(solve({ rules: "linear", pegs: 4, from: `A${still}A`, to: `A${still}B` })).toMatchObject({
      length: 5n,
      optimality: "proved",
    });
  });
});
