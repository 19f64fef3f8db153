import type { Puzzle } from "../../engine/core/puzzle.js";
import { PUZZLE_GROUP } from "../../engine/notation/options.js";
import { type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { isObject, numberOrText } from "../../engine/notation/text.js";
import { DistanceCache } from "../../engine/play/distance-cache.js";
import type { Distances } from "../../engine/play/distances.js";
import { Budget } from "../../engine/search/budget.js";
import { check } from "../../grading/check/check.js";
import { badRow } from "../../grading/check/verdict.js";
import { gradeAnswer } from "../../grading/grade/grade.js";
import { type GradedRow, gradedRow, savedRow } from "../../grading/grade/graded-row.js";
import { valueAt } from "../../grading/grade/path.js";
import { type GradeRow, leavesOpen, ROW_FIELDS, rowAnswer, rowPuzzleOptions } from "../../grading/grade/row.js";
import { type SearchOptions, searchLimits } from "../../runtime/search-options.js";
import { withBudget } from "../../runtime/with-budget.js";
import type { InputRow } from "./input-rows.js";

/** A few tenths of a second. With no clock in it, every run gives the same rows. */
const WORK_A_ROW = 2e7;
const MOST_PUZZLES = 64;

/** Gives a function that grades the rows of one run, and uses them up. The flags fill in what a row leaves out. */
export function grader(flags: GradeRow & SearchOptions = {}, responsePath = "response"): (row: InputRow) => GradedRow {
  // A fault in it would otherwise be reported for every row.
  if (flags.template !== undefined) check({ discs: 0 }, "", { template: flags.template });
  const defaults = ROW_FIELDS.filter((name) => name in flags);
  const limits = searchLimits(flags, flags.exact);
  const cache = new DistanceCache();
  const puzzles = new Map<string, { puzzle: Puzzle; distances: Distances }>();

  /** Many rows answer the same few puzzles, so each is parsed once. */
  function puzzleOf(options: PuzzleOptions): { puzzle: Puzzle; distances: Distances } {
    const key = JSON.stringify(options);
    const cached = puzzles.get(key);
    if (cached) return cached;
    // The names in a PDDL problem go with its start.
    const hasDefaultStart = JSON.stringify(options.from) === JSON.stringify(flags.from);
    const puzzle = parsePuzzle({ ...options, pddlNames: hasDefaultStart ? flags.pddlNames : undefined });
    const entry = { puzzle, distances: cache.of(puzzle) };
    if (puzzles.size >= MOST_PUZZLES) puzzles.clear();
    puzzles.set(key, entry);
    return entry;
  }

  return ({ value, fields, line, failure }) => {
    const row = value as Record<string, unknown>;
    const saved = !failure && valueAt(row, responsePath) === undefined && savedRow(fields, row);
    if (saved) return saved;
    fields.delete(responsePath);
    // Any other field that leads to the answer passes through, but a later run would take this one for the answer.
    if (/^response[.[]/.test(responsePath)) fields.delete("response");
    // A bad row keeps its puzzle, so that a summary can say where it left the row out.
    let known: Puzzle | undefined;
    try {
      if (failure) throw failure;
      for (const name of defaults) {
        if (!isObject(row) || !leavesOpen(row, name)) continue;
        row[name] = Reflect.get(flags, name);
        // With it, the verdict says by itself what it is about.
        if (name in PUZZLE_GROUP) fields.set(name, JSON.stringify(numberOrText(String(row[name]))));
      }
      const { puzzle, distances } = puzzleOf(rowPuzzleOptions(row));
      known = puzzle;
      const answer = rowAnswer(row, responsePath);
      const gradeWithin = (budget: Budget): object => gradeAnswer(puzzle, answer, budget, distances);
      const result =
        answer.options.exact || flags.timeLimit !== undefined
          ? withBudget(gradeWithin, limits)
          : gradeWithin(new Budget({ work: WORK_A_ROW, bytes: limits.bytes }));
      return gradedRow(fields, Object.assign(result, { responseLength: answer.text.length }), puzzle);
    } catch (error) {
      return gradedRow(fields, badRow(error, { line }), known);
    }
  };
}
