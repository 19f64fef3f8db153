// Solving in a worker. It stands apart from async.ts so that a page which only solves loads no reader or generator.

import type { Puzzle } from "../engine/core/puzzle.js";
import { formatPuzzle } from "../engine/notation/puzzle.js";
import { sendable } from "../engine/solve/plans/plan.js";
import type { Solution } from "../engine/solve/solution.js";
import { type SolveChoices, toSolution, tryFormulas } from "../engine/solve/solve.js";
import { runTask } from "./run-task.js";
import type { SearchOptions } from "./search-options.js";

/** @internal */
export async function solvePuzzleAsync(
  puzzle: Puzzle,
  choices: SolveChoices,
  options: SearchOptions,
): Promise<Solution> {
  const { solution, known } = tryFormulas(puzzle, choices);
  if (solution) return solution;
  const exact = choices.exact === true;
  const input = { puzzle: formatPuzzle(puzzle), exact, known: known && sendable(known) };
  return toSolution(puzzle, await runTask("search", input, options, exact));
}
