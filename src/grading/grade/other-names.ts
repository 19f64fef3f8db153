// A row may state its puzzle under names that are not ours. To ignore one would grade another puzzle.

import { HanoiError, unlessRefused } from "../../engine/core/error.js";
import { pegLetter } from "../../engine/core/move.js";
import { State } from "../../engine/core/state.js";
import { quote } from "../../engine/core/words.js";
import { foldName, isUnset } from "../../engine/notation/option-spec.js";
import { PUZZLE_GROUP, SYNONYMS } from "../../engine/notation/options.js";
import { formatPuzzle, givesDiscCount, type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { isObject, remembering } from "../../engine/notation/text.js";
import { isDefinition } from "../../engine/variants/index.js";
import type { JsonObject } from "./path.js";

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
export function refuseOtherPuzzle(row: JsonObject, options: PuzzleOptions): void {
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
export function isOptionValue(value: unknown): boolean {
  if (typeof value !== "object" || isDefinition(value)) return true;
  return value instanceof State || [value].flat(2).every((item) => typeof item !== "object" || item === null);
}

/** Undefined if the options give no puzzle. */
function puzzleKey(options: PuzzleOptions): string | undefined {
  return unlessRefused(() => JSON.stringify(formatPuzzle(parsePuzzle(options))));
}
