import type { Puzzle } from "../../engine/core/puzzle.js";
import { type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { numberOrText } from "../../engine/notation/text.js";
import { DistanceCache } from "../../engine/play/distance-cache.js";
import type { Distances } from "../../engine/play/distances.js";
import type { Budget } from "../../engine/search/budget.js";
import { badRow, gradeAnswer } from "./grade.js";
import { type GradedRow, gradedRow, savedRow } from "./graded-row.js";
import { isFields, pathSteps, valueAt } from "./path.js";
import { type GradeRow, leavesOpen, rowAnswer, rowPuzzleOptions } from "./row.js";

/** A line of JSON Lines. */
export interface JsonRow {
  readonly value: unknown;
  /** Each field as it was written, but on one line, so that an id such as 12345678901234567890 is not rounded. */
  readonly fields: ReadonlyMap<string, string>;
}

/** A row of a file, or why it could not be read. */
export interface InputRow extends JsonRow {
  readonly line: number;
  readonly failure?: unknown;
}

export interface GraderOptions {
  /** Runs one row's searches within that row's limits. */
  readonly searching: <Result>(work: (budget: Budget) => Result, isExact: boolean) => Result;
  /** For the fields that a row leaves out. */
  readonly puzzle?: object | undefined;
  /** Go with the `from` of `puzzle`. */
  readonly pddlNames?: PuzzleOptions["pddlNames"];
  readonly options?: object | undefined;
  readonly responsePath?: string | undefined;
}

const MOST_PUZZLES = 64;

/** Grades the rows of one run. */
export class Grader {
  private readonly settings: GraderOptions;
  private readonly responsePath: string;
  /** The fields that hold only the answer. Any other passes through, unless a later run would take it for the answer. */
  private readonly answerFields: readonly string[];
  private readonly distances = new DistanceCache();
  private readonly puzzles = new Map<string, { puzzle: Puzzle; distances: Distances }>();

  constructor(settings: GraderOptions) {
    this.settings = settings;
    this.responsePath = settings.responsePath ?? "response";
    this.answerFields = [
      this.responsePath,
      ...pathSteps(this.responsePath)
        .slice(0, 1)
        .filter((step) => step === "response"),
    ];
  }

  grade({ value, fields, line, failure }: InputRow): GradedRow {
    const { responsePath } = this;
    const own = new Map(fields);
    for (const name of this.answerFields) own.delete(name);
    // A bad row keeps its puzzle, so that a summary can say where it left the row out.
    let known: Puzzle | undefined;
    try {
      if (failure) throw failure;
      const saved = valueAt(value, responsePath) === undefined ? savedRow(fields, value) : undefined;
      if (saved) return saved;
      const defaults = unsetIn(value, this.settings.puzzle);
      // With them, the verdict says by itself what it is about.
      for (const [name, given] of Object.entries(defaults)) own.set(name, JSON.stringify(numberOrText(String(given))));
      // The row is this run's own, fresh from its file.
      const row = (
        isFields(value) ? Object.assign(value, defaults, unsetIn(value, this.settings.options)) : value
      ) as GradeRow;
      const { puzzle, distances } = this.puzzleOf(rowPuzzleOptions(row), "from" in defaults);
      known = puzzle;
      const answer = rowAnswer(row, responsePath);
      const result = this.settings.searching(
        (budget) => gradeAnswer(puzzle, answer, budget, distances),
        answer.options.exact === true,
      );
      return gradedRow(own, Object.assign(result, { responseLength: answer.text.length }), puzzle);
    } catch (error) {
      const result = badRow(error);
      return gradedRow(own, { ...result, error: { line, ...result.error } }, known);
    }
  }

  /** Many rows answer the same few puzzles, so each is parsed once. */
  private puzzleOf(options: PuzzleOptions, hasDefaultStart: boolean): { puzzle: Puzzle; distances: Distances } {
    const key = JSON.stringify([options, hasDefaultStart]);
    const cached = this.puzzles.get(key);
    if (cached) return cached;
    const puzzle = parsePuzzle({ ...options, pddlNames: hasDefaultStart ? this.settings.pddlNames : undefined });
    const entry = { puzzle, distances: this.distances.of(puzzle) };
    if (this.puzzles.size >= MOST_PUZZLES) this.puzzles.clear();
    this.puzzles.set(key, entry);
    return entry;
  }
}

/** The defaults that a row does not override. */
function unsetIn(row: unknown, defaults: object = {}): object {
  const unset: Record<string, unknown> = {};
  for (const name in defaults) {
    const value = Reflect.get(defaults, name);
    if (value !== undefined && isFields(row) && leavesOpen(row, name)) unset[name] = value;
  }
  return unset;
}
