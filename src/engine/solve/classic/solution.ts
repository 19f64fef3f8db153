import { HanoiError, option } from "../../core/error.js";
import type { Puzzle } from "../../core/puzzle.js";
import { isClassic } from "../../core/rules.js";
import type { State } from "../../core/state.js";
import { type Count, parseOneOf } from "../../notation/count.js";
import { statesMeant } from "../../notation/legal-state.js";
import { nearestGoals } from "../nearest-goals.js";
import { Solution, type SolutionSource } from "../solution.js";
import { decideCrossing } from "./romik.js";
import { ThreePegPlan } from "./three-peg-plan.js";

/** Any two states on three classic pegs, and undefined for other rules: the command loads their solvers only then. */
export function classicSolution(puzzle: Puzzle, path?: Count): Solution | undefined {
  const { rules, start } = puzzle;
  if (rules.pegs === 3 && isClassic(rules)) {
    const [{ target }] = nearestGoals(puzzle);
    return new Solution(puzzle, { ...shortestPath(start, target, path), statesMeant });
  }
  if (!isSecond(path)) return undefined;
  throw new HanoiError("BAD_INPUT", `Only three classic pegs offer a second path; leave out ${option("path", 2)}.`);
}

/** The rules must be those of three classic pegs. */
export function classicDistance(puzzle: Puzzle): bigint {
  return shortestPath(puzzle.start, nearestGoals(puzzle)[0].target).plan.length;
}

/** Of two tied paths, the first moves the largest disc once. */
export function shortestPath(start: State, goal: State, path?: Count): Omit<SolutionSource, "statesMeant"> {
  const crossing = decideCrossing(start.places, goal.places);
  if (isSecond(path) && crossing !== "tie") {
    throw new HanoiError("OUT_OF_RANGE", `This puzzle has only one shortest path; leave out ${option("path", 2)}.`);
  }
  return {
    plan: start.equals(goal)
      ? {
          length: 0n,
          stateAfter: () => start,
          stepsAfter: () => [],
          locate: (at) => (at.equals(start) ? 0n : undefined),
        }
      : new ThreePegPlan(start, goal, crossing === "twice" || isSecond(path)),
    optimality: "proved",
    method: "three-peg formula",
    solutions: crossing === "tie" ? 2n : 1n,
  };
}

function isSecond(path: Count = 1): boolean {
  return parseOneOf(path, "the path", [1, 2]) === 2;
}
