// What a row asks for: its puzzle, its answer and how to read that.

import { HanoiError, unlessRefused } from "../../engine/core/error.js";
import { pegLetter } from "../../engine/core/move.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { State } from "../../engine/core/state.js";
import { quote, readable } from "../../engine/core/words.js";
import {
  foldName,
  integerOption,
  isUnset,
  type OptionGroup,
  PUZZLE_GROUP,
  readOptions,
  readSwitch,
  SEARCH_GROUP,
  SYNONYMS,
  type Values,
} from "../../engine/notation/options.js";
import { formatPuzzle, givesDiscCount, type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { isObject, remembering } from "../../engine/notation/text.js";
import { isDefinition } from "../../engine/variants/index.js";
import type { CheckOptions } from "../check/check.js";
import { READING_GROUP } from "../read/options.js";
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

// A row may state its puzzle under names that are not ours. To ignore one would grade another puzzle.

const PLACE = "(peg|rod|pole|tower|state|stacks|position|config|configuration)";
const countOf = (things: string): RegExp =>
  new RegExp(`^(n|num|number|numberof|total)?(${things})s$|^(${things})s?count$`);

/** Folded names that can mean nothing else. */
const PLAIN_NAMES: Readonly<Record<string, RegExp>> = {
  from: new RegExp(`^(from|start|starting|source|src|initial|init)${PLACE}$`),
  // A `final_state` is as likely to be where the answer ended.
  to: new RegExp(`^(to|goal|target|dest|dst|destination)${PLACE}$|^(end|final)(peg|rod|pole|tower)$`),
  discs: countOf("disc|disk|ring"),
  pegs: countOf("peg|rod|pole|tower"),
};

/** Folded names that may hold other data, such as a time of day, a reference answer or the variant of a prompt. */
const LOOSE_NAMES = new Map(
  [
    ...Object.entries({ ...SYNONYMS, source: "from", initial: "from", target: "to", destination: "to", dest: "to" }),
    ...Object.entries({ n: "discs", end: "to", variant: "rules", ruleset: "rules" }),
    ...Object.keys(PUZZLE_GROUP).map((name) => [name, name]),
  ].map(([name, meant]) => [foldName(name), meant]),
);

/** Row after row has the same names. */
const meaningOf = remembering((name) => {
  const folded = foldName(name);
  const plain = Object.keys(PLAIN_NAMES).find((option) => PLAIN_NAMES[option].test(folded));
  return { meant: plain ?? LOOSE_NAMES.get(folded), isPlain: plain !== undefined, isSynonym: folded in SYNONYMS };
});

/** Throws if a field of the row, or of its `metadata`, may state another puzzle than `options`, which came from it. */
function refuseOtherPuzzle(row: JsonObject, options: PuzzleOptions): void {
  for (const name in row) if (!(name in options) && name !== "disks") refuseField(name, row[name], row, options);
  for (const nested of [row.metadata, row.puzzle].filter(isObject))
    for (const name in nested) refuseField(name, nested[name], row, options);
}

function refuseField(name: string, value: unknown, row: JsonObject, options: PuzzleOptions): void {
  const { meant, isPlain, isSynonym } = meaningOf(name);
  // Beside a number of discs, `n` may count samples.
  if (meant === undefined || isUnset(value) || (foldName(name) === "n" && givesDiscCount(options))) return;
  // Pegs may count from 0 or from 1.
  const isPegNumber = (meant === "from" || meant === "to") && isDigit(value);
  const bare = typeof value === "string" ? value.replace(/\W*\b(?:peg|rod|tower|hanoi)\b\W*/gi, "") : value;
  const stated = isPegNumber || !isOptionValue(value) ? undefined : puzzleKey({ ...options, [meant]: bare });
  const isSure =
    isPlain ||
    (isSynonym && (isPegNumber || JSON.stringify(value).includes("["))) ||
    (name === "target" && numbersOtherPegs(row, options));
  const isOpen = options[meant as keyof PuzzleOptions] === undefined;
  if (stated === undefined ? isSure && isOpen : stated !== puzzleKey(options)) {
    const fix = isOpen
      ? `call it "${meant}"${isPegNumber ? ", with a letter for the peg" : ""}`
      : `make it agree with "${meant}", or rename it`;
    throw new HanoiError("BAD_INPUT", `The field ${quote(name)} seems to state the puzzle; ${fix}.`);
  }
}

function isDigit(value: unknown): boolean {
  return /^"?\d"?$/.test(JSON.stringify(value));
}

/** Whether `target`, with its `source`, numbers pegs that fit neither way of counting. A clearer field overrules it. */
function numbersOtherPegs(row: JsonObject, options: PuzzleOptions): boolean {
  const { source, target } = row;
  if (!isDigit(target) || Object.keys(row).some((name) => PLAIN_NAMES.to.test(foldName(name)))) return false;
  const keys = [0, 1].map((base) => {
    const letter = (peg: unknown): string => pegLetter(Number(peg) - base) || "?";
    return puzzleKey({
      ...options,
      from: options.from ?? (isDigit(source) ? letter(source) : undefined),
      to: letter(target),
    });
  });
  return keys.some(Boolean) && !keys.includes(puzzleKey(options));
}

/** JSON can hold what no option expects: an object, or lists nested deeper than a state's. */
function isOptionValue(value: unknown): boolean {
  if (typeof value !== "object" || isDefinition(value)) return true;
  return value instanceof State || [value].flat(2).every((item) => typeof item !== "object" || item === null);
}

/** Undefined if the options give no puzzle. */
function puzzleKey(options: PuzzleOptions): string | undefined {
  return unlessRefused(() => JSON.stringify(formatPuzzle(parsePuzzle(options))));
}
