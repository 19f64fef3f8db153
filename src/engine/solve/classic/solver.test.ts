import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyEnds, anyShare } from "../../../../test/support/arbitraries.js";
import { allStates, plainReplay, plainSearch } from "../../../../test/support/plain-search.js";
import { parsePuzzle } from "../../notation/puzzle.js";
import { SortedPlan } from "../plans/sorted-plan.js";
import { solve } from "../solve.js";
import { decideCrossing, readings } from "./romik.js";

const placesOf = (state) => Uint8Array.from(state, (letter) => letter.charCodeAt(0) - 65);
const pairsOf = (discs) => allStates(discs).flatMap((from) => allStates(discs).map((to) => ({ from, to })));

describe("against plain search", () => {
  test.each([0, 1, 2, 3, 4, 5])("every pair of %i discs has the right length, ties and moves", (discs) => {
    const wrong = [];
    for (const from of allStates(discs)) {
      for (const [to, { cost, ways }] of plainSearch({}, from)) {
        const paths = new Set();
        for (let path = 1; path <= ways; path++) {
          const solution = solve({ discs, from, to, path });
          const states = plainReplay({}, from, solution);
          paths.add(states.join());
          if (states.at(-1) !== to || states.length !== cost + 1) wrong.push({ from, to, path });
          if (solution.length !== BigInt(cost) || solution.solutions !== ways) wrong.push({ from, to, path });
        }
        if (paths.size !== Number(ways)) wrong.push({ from, to });
      }
    }
    expect(wrong).toEqual([]);
  });

  test("seek and locate agree with the moves for every pair of 3 discs", () => {
    for (const ends of pairsOf(3)) {
      const solution = solve(ends);
      const states = plainReplay({}, ends.from, solution);
      expect(states.map((_, moves) => String(solution.stateAfter(moves)))).toEqual(states);
      expect(allStates(3).map((state) => Number(solution.locate(state) ?? -1))).toEqual(
        allStates(3).map((state) => states.indexOf(state)),
      );
    }
  });
});

describe("known values", () => {
  test("the sum of all distances follows Hinz's and Chan's formula", () => {
    const sum = (discs) => pairsOf(discs).reduce((total, ends) => total + solve(ends).length, 0n);
    expect([1, 2, 3, 4].map(sum)).toEqual([6n, 144n, 2838n, 53160n]);
  });

  test("the sum of distances to a tower is OEIS A060589", () => {
    const sum = (discs) => allStates(discs).reduce((total, from) => total + solve({ from, to: "A" }).length, 0n);
    expect([1, 2, 3, 4, 5, 6, 7].map(sum)).toEqual([2n, 18n, 126n, 810n, 5022n, 30618n, 185166n]);
  });

  test("ties and double moves of the largest disc are as many as brute force finds", () => {
    const crossings = [1, 2, 3, 4, 5].map((discs) => {
      const states = allStates(discs).map(placesOf);
      return states.flatMap((from) => states.filter((to) => to !== from).map((to) => decideCrossing(from, to)));
    });
    const counts = (crossing) => crossings.map((all) => all.filter((each) => each === crossing).length);
    expect(counts("tie")).toEqual([0, 6, 48, 282, 1476]);
    expect(counts("twice")).toEqual([0, 0, 18, 294, 3372]);
  });

  test("Romik's automaton reads 63/38 discs on average", () => {
    const states = allStates(6);
    const [starts, goals] = ["A", "B"].map((largest) => states.map((state) => placesOf(state + largest)));
    let read = 0;
    for (const start of starts) for (const goal of goals) read += [...readings(start, goal)].length;
    expect(read / states.length ** 2).toBeCloseTo(63 / 38, 1);
  });

  test("of two tied paths, the first moves the largest disc once", () => {
    const movesOfLargest = (path) => [...solve({ from: "AB", to: "BA", path })].filter(({ disc }) => disc === 2).length;
    expect([movesOfLargest(1), movesOfLargest(2)]).toEqual([1, 2]);
    expect(() => solve({ discs: 3, path: 2 })).toThrow(/only one shortest path/);
  });
});

describe("at large sizes", () => {
  test("moves from any point are legal, and seek, move and locate agree with them", () => {
    fc.assert(
      fc.property(anyEnds(6, 300), anyShare, (ends, share) => {
        const solution = solve(ends);
        const skip = share(solution.length);
        const moves = [...solution.moves({ skip, limit: 40 })];
        const states = plainReplay({}, String(solution.stateAfter(skip)), moves);
        const end = skip + BigInt(moves.length);
        expect(String(solution.stateAfter(end))).toBe(states.at(-1));
        expect(solution.locate(states.at(-1))).toBe(end);
        if (moves.length > 0) expect(solution.move(end)).toEqual(moves.at(-1));
        expect(solve({ from: states[0], to: ends.to }).length).toBe(solution.length - skip);
      }),
    );
  });

  test("reading the bits and walking the plan give the same states", () => {
    fc.assert(
      fc.property(anyEnds(1, 70), anyShare, (ends, share) => {
        const classic = solve(ends).plan;
        const plan = new SortedPlan(parsePuzzle(ends).start, [...classic.stepsAfter(0n)]);
        const moves = share(classic.length);
        expect(plan.length).toBe(classic.length);
        expect(String(plan.stateAfter(moves))).toBe(String(classic.stateAfter(moves)));
        expect(plan.locate(classic.stateAfter(moves))).toBe(moves);
      }),
    );
  });

  test("a million discs need no deep recursion", () => {
    const solution = solve({ discs: 1_000_000 });
    const middle = 2n ** 999_999n;
    expect(solution.length === 2n * middle - 1n).toBe(true);
    expect([...solution.moves({ skip: middle - 1n, limit: 2 })]).toEqual([
      { disc: 1_000_000, from: 0, to: 2 },
      { disc: 1, from: 1, to: 2 },
    ]);
    expect(solution.locate(solution.stateAfter(middle / 3n)) === middle / 3n).toBe(true);
  });
});
