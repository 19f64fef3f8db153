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
import { PUZZLE_GROUP } from "../../engine/notation/options.js";
import { givesDiscCount, type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import type { CheckOptions } from "../check/check.js";
import { READING_GROUP } from "../read/options.js";
import { isOptionValue, refuseOtherPuzzle } from "./other-names.js";
import { fieldNames, isFields, type JsonObject, valueAt } from "./path.js";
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
const REFUSED_STEPS = {
  refusedSteps: integerOption('"refusedSteps"', 0, Number.MAX_SAFE_INTEGER, "steps that made no move"),
};
/** Names so common that they may hold other data, such as a step's number. */
const SWITCHES = ["review", "exact", "step"];

/** @internal Every field of a row that has a meaning. */
export const ROW_FIELDS: readonly string[] = [
  "response",
  ...Object.keys({ ...ROW_PUZZLE, ...READING_GROUP }),
  ...SWITCHES,
];

/** @internal Throws if the row names no puzzle. */
export function rowPuzzle(row: unknown): Puzzle {
  return parsePuzzle(rowPuzzleOptions(row));
}

/** @internal */
export function rowPuzzleOptions(row: unknown): PuzzleOptions {
  if (!isFields(row)) {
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
export function rowAnswer(row: GradeRow, responsePath = "response"): RowAnswer {
  const isStep = readSwitch(row.step) === true;
  const given = valueAt(row, responsePath);
  const isNumbers = Array.isArray(given) && [2, 3].includes(given.length) && given.every(Number.isInteger);
  const isAction = isStep && (typeof given === "number" || (isNumbers && String(row.pegBase) !== "1"));
  const found = isAction
    ? { text: JSON.stringify(given), isCutOff: false }
    : findResponse(row as JsonObject, responsePath);
  if (found.text.length > LONGEST_ROW) throw rowTooLong();
  const isOtherTemplate = row.template !== undefined && !isTemplate(row.template);
  const reading = readFields(READING_GROUP, isOtherTemplate ? { ...row, template: undefined } : row);
  const options = Object.assign(reading, {
    review: readSwitch(row.review) === true,
    exact: readSwitch(row.exact) === true,
  });
  const step = isAction ? (given as RowAnswer["step"]) : isStep ? found.text : undefined;
  const { refusedSteps = 0 } = readFields(REFUSED_STEPS, row);
  return Object.assign(found, { step, options, refusedSteps });
}

/** A row's `template` may be that of its prompt, or the name of one. */
function isTemplate(value: unknown): boolean {
  return typeof value === "string" && /\{(from|to|disc)\}/.test(value);
}

/** @internal Whether a row leaves a field to the defaults. */
export function leavesOpen(row: JsonObject, name: string): boolean {
  const value = row[name];
  if (SWITCHES.includes(name)) return readSwitch(value) === undefined;
  if (name === "template") return !isTemplate(value);
  return isUnset(value) && (name !== "discs" || isUnset(row.disks));
}

/** @internal */
export function rowTooLong(): HanoiError {
  return new HanoiError(
    "TOO_LARGE",
    `The row is longer than the limit of ${readable(LONGEST_ROW)} characters; check so long a list with hanoi check.`,
  );
}

function readFields<Group extends OptionGroup>(group: Group, row: object): Values<Group> {
  for (const name in group) {
    if (!(name in row) || isOptionValue(Reflect.get(row, name))) continue;
    throw new HanoiError("BAD_INPUT", `The field "${name}" holds an object; give a number, text or a list.`);
  }
  return readOptions(group, row, isUnset);
}
