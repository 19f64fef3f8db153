import type { Puzzle } from "../../engine/core/puzzle.js";
import { oneOf } from "../../engine/core/words.js";
import { type Count, parseOneOf } from "../../engine/notation/count.js";
import { FORMAT_NAMES } from "../../engine/notation/move-formats.js";
import { parsePegNames, parseTemplate } from "../../engine/notation/move-template.js";
import { choiceOption, optionGroup, readOptions } from "../../engine/notation/options.js";
import { TemplateReader } from "../../engine/notation/template-reader.js";
import { LineReader } from "./classify/line-reader.js";
import type { Notation } from "./reading.js";
import { PEG_NAMES, PLACE_LETTERS, ROLE_LETTERS } from "./words.js";

/** How a text is read. */
export interface ReadingOptions {
  /** The number of the first peg, 0 or 1. By default the list shows it, or else its notation's custom decides. */
  readonly pegBase?: number | string | undefined;
  /** Read only this notation: the name of a format of `hanoi solve`. */
  readonly notation?: string | undefined;
  /** The list's own names for the pegs A, B, C, …: an array, or text with commas between them. */
  readonly pegNames?: string | readonly string[] | undefined;
  /** Read the pegs alone, whichever disc a move names. */
  readonly ignoreDiscs?: boolean | undefined;
  /** Exactly how one move is written, as in `"{step}. ring {disc}: {from} > {to}"`. No other form is then read. */
  readonly template?: string | undefined;
}

/** @internal The options, checked, with their puzzle. */
export interface ReadingSetup {
  readonly puzzle: Puzzle;
  readonly lineReader: LineReader;
  readonly template: TemplateReader | undefined;
  /** In lower case. */
  readonly pegNames: readonly string[] | undefined;
  readonly pegBase: 0 | 1 | undefined;
  readonly notation: Notation | undefined;
  /** The text must be the number of moves, then the moves, and nothing else. */
  readonly isJudge: boolean;
  readonly ignoreDiscs: boolean;
  readonly keepsEveryMove: boolean;
}

/** @internal */
export const READING_GROUP = optionGroup("Reading", {
  pegBase: {
    value: "0|1",
    help: "the number of peg A (default: as the list shows)",
    parse: (given: Count) => parseOneOf(given, "the peg base", [0, 1]),
  },
  notation: choiceOption("notation", ["auto", ...FORMAT_NAMES], `read only ${oneOf(FORMAT_NAMES)}`),
  pegNames: { value: "names", help: "the list's own names for A, B, C, as in oak,elm,ash" },
  ignoreDiscs: { help: "read the pegs alone, whichever disc a move names" },
  template: { value: "text", help: 'read only moves like "{step}. ring {disc}: {from} > {to}"' },
});

const USUAL_NAMES = [...PEG_NAMES, ...new Set([...PLACE_LETTERS, ...ROLE_LETTERS].join(""))];

/** Row after row has the same names and the same lines, which a reader remembers. */
let latest: { readonly key: string; readonly lineReader: LineReader } | undefined;

/** @internal */
export function parseReading(puzzle: Puzzle, options: ReadingOptions, keepsEveryMove = false): ReadingSetup {
  const { pegs } = puzzle.rules;
  const { notation: format = "auto", pegBase, ignoreDiscs = false } = readOptions(READING_GROUP, options);
  const pegNames = parsePegNames(options.pegNames, pegs)?.map((name) => name.toLowerCase());
  const names = { pegs: pegNames ?? puzzle.pddlNames?.pegs ?? [], discs: puzzle.pddlNames?.discs ?? [] };
  const key = JSON.stringify(names);
  if (latest?.key !== key) latest = { key, lineReader: new LineReader(names) };
  const templatePegs = { pegs, names: pegNames ?? USUAL_NAMES, areNumbered: pegBase !== undefined };
  const template = options.template == null ? undefined : parseTemplate(options.template, puzzle.start);
  return {
    puzzle,
    lineReader: latest.lineReader,
    template: template && new TemplateReader(template, templatePegs),
    pegNames,
    pegBase,
    notation: format === "auto" ? undefined : format === "textbook" ? "text" : format === "judge" ? "pairs" : format,
    isJudge: format === "judge",
    ignoreDiscs,
    keepsEveryMove,
  };
}
