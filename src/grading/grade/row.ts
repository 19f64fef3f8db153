// What a row asks for: its puzzle, its answer and how to read that.

import { HanoiError } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { quote, readable } from "../../engine/core/words.js";
import {
  integerOption,
  isUnset,
  type OptionGroup,
  readOptions,
  readSwitch,
  type Values,
} from "../../engine/notation/option-spec.js";
import { PUZZLE_GROUP, SEARCH_GROUP } from "../../engine/notation/options.js";
import { givesDiscCount, type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { isObject } from "../../engine/notation/text.js";
import type { CheckOptions } from "../check/check.js";
import { READING_GROUP } from "../read/options.js";
import { isOptionValue, refuseOtherPuzzle } from "./other-names.js";
import { fieldNames, type JsonObject, valueAt } from "./path.js";
import { findResponse, type ResponseText } from "./response.js";

/** A puzzle, a raw answer to it, and maybe options of `check`. Other fields are ignored; null and "" are not set. */
export interface GradeRow extends PuzzleOptions, Omit<CheckOptions, "pegBase"> {
  /** Another spelling of `discs`. */
  readonly disks?: PuzzleOptions["discs"];
  readonly pegBase?: number | string | null | undefined;
  /** Text, chat messages, a chat completion, or moves as an array or under `moves`. */
  readonly response?: unknown;
  /** The response is one move from `from`. */
  readonly step?: boolean | undefined;
  /** The steps of an episode that made no move. Each counts against the score as a wasted move. */
  readonly refusedSteps?: number | undefined;
}

/** @internal The text of a row, or undefined if it is past the limit; and the line on which it starts. */
export interface RowText {
  readonly text: string | undefined;
  readonly line: number;
}

/** @internal Plain data. */
export interface RowAnswer extends ResponseText {
  /** For a row that is one step: its text, or else numbers as the environment takes them. */
  readonly step: string | number | readonly number[] | undefined;
  readonly options: CheckOptions;
  readonly refusedSteps: number;
}

/** @internal */
export const LONGEST_ROW = 2 ** 24;

const ROW_PUZZLE = { ...PUZZLE_GROUP, disks: PUZZLE_GROUP.discs };
/** @internal Their names are so common that they may hold other data, such as a step's number. */
export const SWITCHES = {
  review: { help: "give the distance to the goal after every move" },
  exact: SEARCH_GROUP.exact,
  step: { help: "each response is one move" },
};
const ROW_ANSWER = {
  ...READING_GROUP,
  ...SWITCHES,
  refusedSteps: integerOption('"refusedSteps"', 0, Number.MAX_SAFE_INTEGER, "steps that made no move"),
};

/** @internal Every field of a row that has a meaning. */
export const ROW_FIELDS = ["response", ...Object.keys({ ...ROW_PUZZLE, ...READING_GROUP, ...SWITCHES })];

/** @internal Throws if the row names no puzzle. */
export function rowPuzzle(row: unknown): Puzzle {
  return parsePuzzle(rowPuzzleOptions(row));
}

/** @internal */
export function rowPuzzleOptions(row: unknown): PuzzleOptions {
  if (!isObject(row)) {
    throw new HanoiError("BAD_INPUT", 'The row is not an object; write one a line, as in {"discs":3,"response":"…"}.');
  }
  const { disks, ...options } = readFields(ROW_PUZZLE, row);
  options.discs ??= disks;
  const { discs, from, to, rules } = options;
  if (disks !== undefined && String(discs) !== String(disks)) {
    throw new HanoiError(
      "BAD_INPUT",
      `The row has ${quote(discs)} discs but ${quote(disks)} disks; keep one of the two.`,
    );
  }
  refuseOtherPuzzle(row, options);
  if ((discs ?? from ?? to ?? rules) === undefined) {
    throw new HanoiError(
      "BAD_INPUT",
      `The row names no puzzle, only ${fieldNames(row)}; give "discs", or a state in "from" or "to".`,
    );
  }
  // A lone letter is a tower, and is taken for one disc only where the row has no field for their number.
  if (("discs" in row || "disks" in row) && (from ?? to) !== undefined && !givesDiscCount(options)) {
    throw new HanoiError(
      "BAD_INPUT",
      'The field "discs" is empty, and a peg alone does not show their number; fill it in.',
    );
  }
  return options;
}

/** @internal */
export function rowAnswer(gradeRow: GradeRow, responsePath = "response"): RowAnswer {
  const row = gradeRow as JsonObject;
  const { step: isStep, refusedSteps = 0, ...options } = readFields(ROW_ANSWER, row);
  const given = valueAt(row, responsePath);
  const isNumbers = Array.isArray(given) && [2, 3].includes(given.length) && given.every(Number.isInteger);
  const action = isStep && (typeof given === "number" || (isNumbers && options.pegBase !== 1)) ? given : undefined;
  const found =
    action === undefined ? findResponse(row, responsePath) : { text: JSON.stringify(action), isCutOff: false };
  if (found.text.length > LONGEST_ROW) throw rowTooLong();
  return Object.assign(found, { step: isStep ? (action ?? found.text) : undefined, options, refusedSteps });
}

/** @internal Whether a row leaves a field to the defaults. Its `template` may be that of its prompt, or a name. */
export function leavesOpen(row: JsonObject, name: string): boolean {
  const value = row[name];
  if (isUnset(value)) return name !== "discs" || isUnset(row.disks);
  if (name === "template") return typeof value !== "string" || !/\{(from|to|disc)\}/.test(value);
  return name in SWITCHES && readSwitch(value) === undefined;
}

/** @internal */
export function rowTooLong(): HanoiError {
  return new HanoiError(
    "TOO_LARGE",
    `The row is longer than the limit of ${readable(LONGEST_ROW)} characters; check so long a list with hanoi check.`,
  );
}

function readFields<Group extends OptionGroup>(group: Group, row: JsonObject): Values<Group> {
  const given: Record<string, unknown> = {};
  for (const name in group) {
    if (leavesOpen(row, name)) continue;
    given[name] = row[name];
    if (isOptionValue(given[name])) continue;
    throw new HanoiError("BAD_INPUT", `The field "${name}" holds an object; give a number, text or a list.`);
  }
  return readOptions(group, given, isUnset);
}
