import { type GenerateOptions, generatePuzzles, parseRequest } from "../engine/generate/generate.js";
import { statsBySearch } from "../engine/graph/stats.js";
import {
  type PlainOpenPuzzle,
  type PlainPuzzle,
  type PuzzleOptions,
  parseOpenPuzzle,
  parsePuzzle,
} from "../engine/notation/puzzle.js";
import { position } from "../engine/play/position.js";
import type { Budget } from "../engine/search/budget.js";
import { countLayers } from "../engine/search/layers.js";
import { proveClaim } from "../engine/solve/pegs/prove.js";
import { sendable } from "../engine/solve/plans/plan.js";
import type { SolutionData } from "../engine/solve/solution.js";
import { search } from "../engine/solve/solve.js";
import { type MovesInput, replayMoves } from "../grading/check/check.js";
import type { Diagnosed } from "../grading/check/diagnose.js";
import { review } from "../grading/check/review.js";
import { gradeAnswer } from "../grading/grade/grade.js";
import type { RowAnswer } from "../grading/grade/row.js";
import type { ReadingOptions } from "../grading/read/options.js";

/** All that `runTask` can have a worker do: each task takes plain data and a budget, and returns plain data. */
export const TASKS = {
  search: (input: { puzzle: PlainPuzzle; exact: boolean; known: SolutionData | undefined }, budget: Budget) =>
    sendable(search(parsePuzzle(input.puzzle), input, budget, input.known)),
  review: (input: { puzzle: PlainPuzzle; replayed: Diagnosed; exact: boolean }, budget: Budget) =>
    review(parsePuzzle(input.puzzle), input.replayed, budget, { exact: input.exact }),
  /** Reads the list too, and reviews every move. */
  check: (input: { puzzle: PlainPuzzle; moves: MovesInput; reading?: ReadingOptions | undefined }, budget: Budget) => {
    const puzzle = parsePuzzle(input.puzzle);
    // A player's game is no program's output.
    const diagnoses = typeof input.moves === "string";
    return review(puzzle, replayMoves(puzzle, input.moves, { ...input.reading, review: true }, diagnoses), budget);
  },
  grade: (input: { puzzle: PlainPuzzle; answer: RowAnswer }, budget: Budget) =>
    gradeAnswer(parsePuzzle(input.puzzle), input.answer, budget),
  distance: (puzzle: PuzzleOptions, budget: Budget) => position(puzzle).measure(budget),
  bestMoves: (puzzle: PuzzleOptions, budget: Budget) => {
    const moves = position(puzzle).bestMovesWithin(budget);
    // A search that was cut short may have missed some.
    if (budget.isLate()) throw budget.exhausted("Finding the best moves");
    return moves;
  },
  generate: (options: GenerateOptions, budget: Budget) => generatePuzzles(parseRequest(options), budget),
  prove: proveClaim,
  graphStats: (puzzle: PlainOpenPuzzle, budget: Budget) => statsBySearch(parseOpenPuzzle(puzzle), budget),
  layers: (puzzle: PlainOpenPuzzle, budget: Budget) => countLayers(parseOpenPuzzle(puzzle), budget),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;
