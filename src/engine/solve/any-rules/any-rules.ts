// The search that takes every rule set for which nothing better is known.

import { type Puzzle, reaches, towerGoal } from "../../core/puzzle.js";
import { hasUnitCosts } from "../../core/rules.js";
import { piecesState } from "../../core/state.js";
import { mostStates } from "../../core/states.js";
import { bidirectionalPath, countCheapestPaths } from "../../search/bidirectional.js";
import { Budget } from "../../search/budget.js";
import type { PathResult } from "../../search/path-result.js";
import { boundedSearch, max, priced } from "../bounded-search.js";
import { fewestMoves } from "../fewest-moves.js";
import type { SolutionData } from "../solution.js";
import { unreachable } from "../unreachable.js";

const METHOD = "search from both ends";
/** Less than it takes to start a worker, and ample for the boards that people play. */
const AT_ONCE_WORK = 2e5;
/** About a second. */
const COUNTING_WORK = 3e7;
/** No search within that work has gone further. */
const LONGEST_COUNTED = 2n ** 20n;

/** Answers if the goal is unreachable or near. */
export function searchBriefly(puzzle: Puzzle): SolutionData | undefined {
  const result = exactSearch(puzzle, new Budget({ work: AT_ONCE_WORK }), 0n);
  if (result.kind === "none") throw unreachable();
  if (result.kind === "stopped") return undefined;
  return { ...priced(puzzle.rules, result.moves, METHOD), optimality: "proved", solutions: result.count };
}

/** Answers with the `known` solution if the search falls short. */
export function searchAnyRules(puzzle: Puzzle, budget: Budget, known?: SolutionData): SolutionData {
  const least = max(fewestMoves(puzzle), known?.lowerBound ?? 0n);
  return boundedSearch(puzzle.rules, budget, {
    method: METHOD,
    upperBound: () => known,
    exactSearch: () => exactSearch(puzzle, budget, least),
    lowerBound: () => least,
  });
}

/** How many solutions have the least cost, which is given. Undefined if a short search cannot tell. */
export function countSolutions(puzzle: Puzzle, moves: bigint, cost = moves): bigint | undefined {
  if (moves > LONGEST_COUNTED) return undefined;
  const budget = new Budget({ work: COUNTING_WORK });
  if (hasUnitCosts(puzzle.rules)) {
    const result = exactSearch(puzzle, budget, moves);
    return result.kind === "found" ? result.count : undefined;
  }
  const plain = withoutIdleColors(puzzle);
  if (mostStates(plain.rules, plain.start) > COUNTING_WORK) return undefined;
  return countCheapestPaths(plain, Number(cost), budget);
}

function exactSearch(puzzle: Puzzle, budget: Budget, fewest: bigint): PathResult {
  const { rules, start, goal } = puzzle;
  if (reaches(start, goal)) return { kind: "found", moves: [], count: 1n };
  for (const { obstacle } of rules.constraints) {
    const reason = !goal.towerOn && obstacle?.(start, goal.target);
    if (reason) throw unreachable(reason);
  }
  return bidirectionalPath(withoutIdleColors(puzzle), budget, { fewestMoves: Number(fewest), countsPaths: true });
}

/** No rule sees a colour letter, so a goal that does not either is searched without them. */
function withoutIdleColors(puzzle: Puzzle): Puzzle {
  const { rules, start, goal } = puzzle;
  if (!goal.towerOn || !start.inventory) return puzzle;
  const plain = piecesState(start.stacks().map((stack) => stack.map((size) => ({ size }))));
  return { rules, start: plain, goal: towerGoal(rules, plain, goal.towerOn) };
}
