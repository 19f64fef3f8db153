import type { Puzzle } from "../../engine/core/puzzle.js";
import { PUZZLE_GROUP } from "../../engine/notation/options.js";
import { type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { numberOrText } from "../../engine/notation/text.js";
import { DistanceCache } from "../../engine/play/distance-cache.js";
import type { Distances } from "../../engine/play/distances.js";
import { Budget } from "../../engine/search/budget.js";
import { check } from "../../grading/check/check.js";
import { badRow, gradeAnswer } from "../../grading/grade/grade.js";
import { type GradedRow, gradedRow, savedRow } from "../../grading/grade/graded-row.js";
import { isFields, pathSteps, valueAt } from "../../grading/grade/path.js";
import { type GradeRow, leavesOpen, ROW_FIELDS, rowAnswer, rowPuzzleOptions } from "../../grading/grade/row.js";
import { type SearchLimits, type SearchOptions, searchLimits } from "../../runtime/search-options.js";
import { withBudget } from "../../runtime/with-budget.js";
import type { InputRow } from "./input-rows.js";

/** A few tenths of a second. With no clock in it, every run gives the same rows. */
const WORK_A_ROW = 2e7;
const MOST_PUZZLES = 64;

/** Grades the rows of one run. The flags fill in the fields that a row leaves out. */
export class Grader {
  private readonly flags: GradeRow & SearchOptions;
  private readonly defaults: [name: string, value: unknown][];
  private readonly limits: SearchLimits;
  private readonly responsePath: string;
  /** The fields that hold only the answer. Any other passes through, unless a later run would take it for the answer. */
  private readonly answerFields: readonly string[];
  private readonly distances = new DistanceCache();
  private readonly puzzles = new Map<string, { puzzle: Puzzle; distances: Distances }>();

  constructor(flags: GradeRow & SearchOptions = {}, responsePath = "response") {
    // A fault in it would otherwise be reported for every row.
    if (flags.template !== undefined) check({ discs: 0 }, "", { template: flags.template });
    this.flags = flags;
    this.defaults = ROW_FIELDS.filter((name) => name in flags).map((name) => [name, Reflect.get(flags, name)]);
    this.limits = searchLimits(flags, flags.exact);
    this.responsePath = responsePath;
    this.answerFields = pathSteps(responsePath)[0] === "response" ? [responsePath, "response"] : [responsePath];
  }

  /** It uses up the row. */
  grade({ value, fields, line, failure }: InputRow): GradedRow {
    const { responsePath, limits } = this;
    const row = value as Record<string, unknown>;
    const saved = !failure && valueAt(row, responsePath) === undefined && savedRow(fields, row);
    if (saved) return saved;
    for (const name of this.answerFields) fields.delete(name);
    // A bad row keeps its puzzle, so that a summary can say where it left the row out.
    let known: Puzzle | undefined;
    try {
      if (failure) throw failure;
      for (const [name, given] of this.defaults) {
        if (!isFields(row) || !leavesOpen(row, name)) continue;
        row[name] = given;
        // With it, the verdict says by itself what it is about.
        if (name in PUZZLE_GROUP) fields.set(name, JSON.stringify(numberOrText(String(given))));
      }
      const { puzzle, distances } = this.puzzleOf(rowPuzzleOptions(row));
      known = puzzle;
      const answer = rowAnswer(row, responsePath);
      const gradeWithin = (budget: Budget): object => gradeAnswer(puzzle, answer, budget, distances);
      const result =
        answer.options.exact || this.flags.timeLimit !== undefined
          ? withBudget(gradeWithin, limits)
          : gradeWithin(new Budget({ work: WORK_A_ROW, bytes: limits.bytes }));
      return gradedRow(fields, Object.assign(result, { responseLength: answer.text.length }), puzzle);
    } catch (error) {
      const result = badRow(error);
      return gradedRow(fields, { ...result, error: { line, ...result.error } }, known);
    }
  }

  /** Many rows answer the same few puzzles, so each is parsed once. */
  private puzzleOf(options: PuzzleOptions): { puzzle: Puzzle; distances: Distances } {
    const key = JSON.stringify(options);
    const cached = this.puzzles.get(key);
    if (cached) return cached;
    const { from, pddlNames } = this.flags;
    // The names in a PDDL problem go with its start.
    const hasDefaultStart = JSON.stringify(options.from) === JSON.stringify(from);
    const puzzle = parsePuzzle(hasDefaultStart ? { ...options, pddlNames } : options);
    const entry = { puzzle, distances: this.distances.of(puzzle) };
    if (this.puzzles.size >= MOST_PUZZLES) this.puzzles.clear();
    this.puzzles.set(key, entry);
    return entry;
  }
}
