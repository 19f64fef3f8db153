import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { plainSearch } from "../../../../test/support/plain-search.js";
import { replayed, unlessUnreachable } from "../../../../test/support/solver-checks.js";
import { Random } from "../../core/random.js";
import { randomState } from "../../core/random-state.js";
import { parsePuzzle } from "../../notation/puzzle.js";
import { Budget } from "../../search/budget.js";
import { fewestMoves } from "../fewest-moves.js";
import { solve, solvePuzzle, tryFormulas } from "../solve.js";

const rules = "london";
const STANDARD_STATES = [...plainSearch({ rules }, "[[1,2],[3],[]]").keys()];

describe("the standard board", () => {
  test("has 36 states, 54 edges and diameter 8", () => {
    const pairs = [];
    for (const from of STANDARD_STATES) {
      for (const to of STANDARD_STATES) {
        const distance = Number(solve({ rules, from, to }).length);
        pairs[distance] = (pairs[distance] ?? 0) + 1;
      }
    }
    expect(pairs).toEqual([36, 2 * 54, 168, 216, 174, 168, 186, 174, 66]);
  });

  test.each([
    ["[[],[3,1],[2]]", 2n, 1n],
    ["[[1],[2],[3]]", 2n, 1n],
    ["[[1,3],[2],[]]", 3n, 2n],
    ["[[1],[2,3],[]]", 3n, 1n],
    ["[[2,1],[3],[]]", 4n, 2n],
    ["[[3],[2,1],[]]", 4n, 1n],
    ["[[2,3],[],[1]]", 4n, 1n],
    ["[[],[2,3],[1]]", 4n, 1n],
    ["[[2,1,3],[],[]]", 5n, 2n],
    ["[[2,3,1],[],[]]", 5n, 1n],
    ["[[3,1],[2],[]]", 5n, 1n],
    ["[[3],[2],[1]]", 5n, 2n],
  ])("the problem %s of Shallice (1982)", (to, length, solutions) => {
    const solution = tryFormulas(parsePuzzle({ rules, from: "[[1,2],[3],[]]", to })).solution;
    expect(solution).toMatchObject({ length, solutions, optimality: "proved" });
  });
});

test("on any board, length, count and reach agree with plain search, and each refusal names a ball", () => {
  const anyCapacities = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 4 });
  fc.assert(
    fc.property(anyCapacities, fc.integer({ min: 0, max: 5 }), fc.nat(), (capacities, most, seed) => {
      const balls = Math.min(
        most,
        capacities.reduce((sum, capacity) => sum + capacity),
      );
      const board = { rules, capacities };
      const random = new Random(seed);
      const draw = () => String(randomState(parsePuzzle({ ...board, discs: 0 }).rules, balls, random));
      const from = draw();
      const reached = plainSearch(board, from);
      for (const to of [draw(), draw(), [...reached.keys()].at(-1)]) {
        const solution = unlessUnreachable(() => solve({ ...board, from, to }));
        expect(solution && { cost: Number(solution.length), ways: solution.solutions }).toEqual(reached.get(to));
        expect(fewestMoves(parsePuzzle({ ...board, from, to }))).toBeLessThanOrEqual(solution?.length ?? Infinity);
        if (solution) expect(replayed(board, solution).at(-1)).toBe(to);
        else expect(() => solve({ ...board, from, to })).toThrow(/ball \d can never leave/);
      }
    }),
    { numRuns: 80 },
  );
});

test.each([
  [4, 22n],
  [7, 2468n],
])("a tower of %i discs on 4 pegs has %s shortest solutions", (discs, solutions) => {
  expect(solve({ discs, pegs: 4 }).solutions).toBe(solutions);
});

describe("on large boards", () => {
  const balls = (first, count) => Array.from({ length: count }, (_, index) => first + index);

  test("a buried ball is noticed without a search", () => {
    const from = [balls(1, 30), balls(31, 20), []];
    const to = [balls(1, 30).reverse(), balls(31, 20), []];
    expect(() => tryFormulas(parsePuzzle({ rules, capacities: [40, 30, 10], from, to }))).toThrow(
      expect.objectContaining({
        code: "UNREACHABLE",
        message: expect.stringContaining("ball 1 can never leave peg A"),
      }),
    );
  });

  test("a search that is cut short says how far it came", () => {
    const puzzle = parsePuzzle({ rules, capacities: [12, 12, 12], discs: 12 });
    expect(tryFormulas(puzzle).solution).toBeUndefined();
    expect(() => solvePuzzle(puzzle, {}, new Budget({ work: 1e4 }))).toThrow(
      expect.objectContaining({ code: "SEARCH_LIMIT", message: expect.stringMatching(/at least \d+ moves/) }),
    );
  });

  test("a budget is asked for only when no formula settles the puzzle", () => {
    const withBudget = vi.fn((work) => work(new Budget({ work: 1e4 })));
    expect(solvePuzzle(parsePuzzle({ discs: 8, pegs: 4 }), {}, withBudget).length).toBe(33n);
    expect(withBudget).not.toHaveBeenCalled();
    expect(() => solvePuzzle(parsePuzzle({ rules, capacities: [12, 12, 12], discs: 12 }), {}, withBudget)).toThrow();
    expect(withBudget).toHaveBeenCalledOnce();
  });

  test("a search that clearly cannot finish stops early", () => {
    const budget = new Budget({ work: 2e8 });
    const puzzle = parsePuzzle({ rules, capacities: [30, 30, 30, 30], discs: 30 });
    expect(() => solvePuzzle(puzzle, {}, budget)).toThrow("at least 59 moves");
    expect(budget.spent).toBeLessThan(1e8);
  });

  test("a stack of 10 goes over in order in 19 moves", () => {
    expect(solve({ rules, capacities: [10, 10, 10], discs: 10 })).toMatchObject({ length: 19n, solutions: 1n });
  });
});
