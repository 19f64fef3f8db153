// The quick part of test/exhaustive/size-rule.test.ts.

import { expect, test } from "vitest";
import { arcSets, forEachPuzzle, priced, solvesAndCounts } from "../../../test/support/claims.js";
import { allStates } from "../../../test/support/plain-search.js";
import { solve } from "../../index.js";
import { parsePuzzle } from "../notation/puzzle.js";
import { classicPlan, transfer } from "./classic/tower.js";
import { verified } from "./plans/verify.js";

test.each([
  [3, 3],
  [4, 2],
  [5, 2],
])("on %i classic pegs, every puzzle of %i discs", (pegs, discs) => {
  const states = allStates(discs, pegs);
  expect(forEachPuzzle({ pegs }, states, [...states, "tower"], solvesAndCounts)).toBeGreaterThan(states.length ** 2);
});

test.each([
  [3, [1]],
  [3, [2, 1, 3]],
  [4, [1]],
])("on %i pegs with any arcs at costs of %j, two discs go to the nearest tower", (pegs, costs) => {
  for (const arcs of arcSets(pegs)) {
    const rules = { pegs, arcs: priced(arcs, costs) };
    expect(forEachPuzzle(rules, allStates(2, pegs), ["tower"], solvesAndCounts)).toBe(pegs ** 2);
  }
});

test("a tower is not sought on a peg that some disc cannot reach", () => {
  expect(solve({ pegs: 5, arcs: "ED,DC,CB,BA,AB,BC", from: "DE", to: "tower" }).length).toBe(5n);
  const arcs = "AC,AD=2,AE,CA,CD=2,DA,DB=2,DC,EB=2,EC=2,ED";
  expect(() => solve({ pegs: 5, arcs, from: "BDAEA", to: "tower" })).toThrow(
    /cannot be reached: disc 1 .* No other peg/,
  );
});

test("of towers that cost the same, the one with fewer moves is taken", () => {
  const arcs = "AB=4,AC=8,BA=5,BC=3,CA,CB=9";
  expect(solve({ rules: "colored", arcs, from: "[[1a],[1a],[]]", to: "tower" }).length).toBe(1n);
});

test.each([
  [{ to: "B" }, /does not end at the goal/],
  [{ to: "C", rules: "linear" }, /not allowed/],
])("a solver's steps are refused if they do not fit %j", (options, fault) => {
  const solution = { steps: transfer(classicPlan(40), 0, 2), optimality: "proved", method: "mistake" };
  expect(() => verified(parsePuzzle({ discs: 40, ...options }), solution)).toThrow(fault);
});
