// The puzzles of a worksheet: the rows of a file, or new ones.

import { about, HanoiError, kebabCase } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { quote } from "../../engine/core/words.js";
import { generatePuzzles } from "../../engine/generate/generate.js";
import { parseRequest } from "../../engine/generate/request.js";
import { SAMPLE_GROUP } from "../../engine/generate/sample-spec.js";
import { checkLimit } from "../../engine/notation/count.js";
import { foldName, type Values } from "../../engine/notation/option-spec.js";
import type { SEARCH_GROUP } from "../../engine/notation/options.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import { checkPrintable, MOST_SHEETS } from "../../engine/render/worksheet/worksheet.js";
import { isDefinition } from "../../engine/variants/index.js";
import { fieldText } from "../../grading/grade/graded-row.js";
import { rowPuzzle } from "../../grading/grade/row.js";
import { inputRows } from "../grading/input-rows.js";
import { markInput, refuseLostLetters } from "../input/files.js";
import { isStandardInput, textChunks } from "../input/text.js";
import { isTerminal, STDIN } from "../output/output.js";
import { searchHere } from "../solving/search-here.js";
import { withSeed } from "../solving/seed.js";

type SourceFlags = Values<typeof SAMPLE_GROUP & typeof SEARCH_GROUP>;

export interface SheetRow {
  readonly id: string;
  readonly name: string;
  readonly puzzle: Puzzle;
}

const SIZES = /^-?\d+(\.\.\d+)?$/;

/** `source` is a file, or a number of discs. */
export async function sheetRows(source: string | undefined, flags: SourceFlags): Promise<SheetRow[]> {
  // Rows can only name defined rules, so those may be loaded beside them.
  const flag = Object.keys(SAMPLE_GROUP).find((name) => name in flags && !isDefinition(Reflect.get(flags, name)));
  if (source === undefined ? flag : SIZES.test(source))
    return withSeed(flags.seed, (seed) => newRows({ ...flags, discs: source ?? flags.discs, seed }));
  if (flag)
    throw new HanoiError("BAD_INPUT", `The rows say what the puzzles are; drop --${kebabCase(flag)}, or the file.`);
  if (!isStandardInput(source)) markInput(source);
  const rows = source === undefined && isTerminal(STDIN) ? [] : await readRows(source);
  if (rows.length > 0) return rows;
  throw new HanoiError(
    "BAD_INPUT",
    "There are no puzzles; give a number of discs, or a file of rows from hanoi generate.",
  );
}

/** Whether a rerun may give other puzzles: the seed was chosen here, or perhaps by the other end of a pipe. */
export function isUnrepeatable(source: string | undefined, { seed }: SourceFlags): boolean {
  return seed === undefined && (isStandardInput(source) || SIZES.test(source));
}

function newRows(flags: SourceFlags & { seed: string }): SheetRow[] {
  const request = parseRequest(flags);
  const { specs } = request;
  if (specs[0].count === 0) throw new HanoiError("BAD_COUNT", "A worksheet needs a puzzle; give a --count from 1.");
  checkLimit(specs.length * specs[0].count, MOST_SHEETS, "sheet", "a file");
  checkPrintable(specs[specs.length - 1].discs);
  const rows = searchHere(flags, (budget) => generatePuzzles(request, budget));
  return rows.map((row) => ({ id: row.id, name: "", puzzle: rowPuzzle(row) }));
}

async function readRows(file: string | undefined): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  const puzzles = new Map<string, string>();
  for await (const { value, fields, line, failure } of inputRows(textChunks(file))) {
    checkLimit(rows.length + 1, MOST_SHEETS, "sheet", "a file");
    about(`Line ${line}`, () => {
      if (failure) throw failure;
      const puzzle = rowPuzzle(value);
      // A class list has a column "Name".
      const cells = new Map([...fields].map(([field, text]) => [foldName(field), text]));
      const [id, name] = ["id", "name"].map((field) => fieldText(fields.get(field) ?? cells.get(field)).trim());
      for (const text of [id, name]) refuseLostLetters(text, quote(text));
      const key = JSON.stringify(formatPuzzle(puzzle));
      if (id !== "" && (puzzles.get(id) ?? key) !== key) {
        throw new HanoiError("BAD_INPUT", `Another puzzle has the id ${quote(id)} too; give each its own.`);
      }
      puzzles.set(id, key);
      checkPrintable(puzzle.start.discs);
      rows.push({ id, name, puzzle });
    });
  }
  let number = 0;
  const freeId = (): string => (puzzles.has(String(++number)) ? freeId() : String(number));
  return rows.map((row) => ({ ...row, id: row.id || freeId() }));
}
