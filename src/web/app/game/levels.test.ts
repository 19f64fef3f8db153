import { expect, test } from "vitest";
import { solve } from "../../../engine/solve/solve.js";
import { pagePuzzle } from "../puzzles.js";
import levels from "../storage/fixtures/levels-1.json";
import { formatLink } from "../storage/link.js";
import { LEVELS, starsFor } from "./levels.js";

test("a level keeps the puzzle under which its results were stored", () => {
  const links = LEVELS.map(({ id, options }) => [id, formatLink({ puzzle: pagePuzzle(options) })]);
  expect(Object.fromEntries(links)).toEqual(levels);
  expect(new Set(links.flat()).size).toBe(2 * LEVELS.length);
});

test.each(LEVELS)("$id can be solved by hand", ({ options }) => {
  const { length } = solve(options);
  expect(length).toBeGreaterThan(2n);
  expect(length).toBeLessThan(256n);
});

test("stars follow the excess, and help leaves one", () => {
  expect([7, 8, 10, 11].map((moves) => starsFor(moves, 7n, false))).toEqual([3, 2, 2, 1]);
  expect(starsFor(7, 7n, true)).toBe(1);
});
