import type { Puzzle } from "../../engine/core/puzzle.js";
import { counted, readable } from "../../engine/core/words.js";
import type { SOLVING_GROUP, Values } from "../../engine/notation/options.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { classicSolution } from "../../engine/solve/classic/solution.js";
import type { Solution, SolutionFigures } from "../../engine/solve/solution.js";
import { note } from "../output/output.js";

export type SolvingFlags = Values<typeof SOLVING_GROUP>;

const LIMIT_NOTES = {
  work: "",
  time: " A proof is out of reach within --time-limit.",
  memory: " A proof is out of reach within --max-memory.",
} as const;

/** Solves the puzzle that the flags name, and says so on standard error if the answer is unproved. */
export async function solveWithFlags(flags: SolvingFlags, puzzle = parsePuzzle(flags)): Promise<Solution> {
  const solution = classicSolution(puzzle, flags.path) ?? (await solveAnyPuzzle(puzzle, flags));
  if (solution.optimality !== "proved") note(describeDoubt(solution));
  return solution;
}

async function solveAnyPuzzle(puzzle: Puzzle, flags: SolvingFlags): Promise<Solution> {
  const [{ solvePuzzle }, { searchHere }] = await Promise.all([
    import("../../engine/solve/solve.js"),
    import("./search-here.js"),
  ]);
  return searchHere(flags, (budget) => solvePuzzle(puzzle, flags, budget));
}

export function describeDoubt({ optimality, length, cost, lowerBound, stoppedBy }: SolutionFigures): string {
  const found = cost === length ? counted(length, "move") : `A cost of ${readable(cost)}`;
  const floor = `the optimum is at least ${readable(lowerBound)}`;
  return optimality === "conjectured"
    ? `${found} is conjectured to be optimal (Frame–Stewart), not proved; ${floor}. --exact searches for a proof.`
    : `${found} is an upper bound, not proved optimal; ${floor}.${LIMIT_NOTES[stoppedBy ?? "work"]}`;
}
