import { about, HanoiError, kebabCase } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { counted, quote } from "../../engine/core/words.js";
import { generatePuzzles, parseRequest } from "../../engine/generate/generate.js";
import { SAMPLE_GROUP } from "../../engine/generate/sample-spec.js";
import { checkLimit } from "../../engine/notation/count.js";
import { choiceOption, foldName, optionGroup, SEARCH_GROUP, type Values } from "../../engine/notation/options.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import { parseStyle, STYLE_GROUP } from "../../engine/render/draw-options.js";
import {
  checkPrintable,
  checkWritableByHand,
  type Exercise,
  keyHtml,
  MOST_SHEETS,
  worksheetHtml,
} from "../../engine/render/worksheet/worksheet.js";
import { solvePuzzle } from "../../engine/solve/solve.js";
import { isDefinition } from "../../engine/variants/index.js";
import { fieldText } from "../../grading/grade/graded-row.js";
import { rowPuzzle } from "../../grading/grade/row.js";
import { defineCommand, FORCE_GROUP } from "../command.js";
import { inputRows } from "../grading/input-rows.js";
import { markInput, quotePath, refuseLostLetters } from "../input/files.js";
import { isStandardInput, textChunks } from "../input/text.js";
import { isTerminal, note, print, STDIN } from "../output/output.js";
import { searchHere } from "../solving/search-here.js";
import { withSeed } from "../solving/seed.js";
import { checkWritable, type FilePiece, writeFiles } from "../writing/write-files.js";

export const define = defineCommand({
  options: {
    puzzles: { value: "file", help: "a file of rows from hanoi generate, - for standard input, or a number of discs" },
    out: { value: "file", help: "write the sheets to this HTML file, and not to standard output" },
    key: { value: "file", help: "write the solutions to this HTML file" },
    rows: { value: "file", help: "write the puzzles to this JSON Lines file, for hanoi grade" },
    title: { value: "text", help: "the heading of each sheet" },
    ...FORCE_GROUP,
    ...optionGroup("Picture", {
      theme: choiceOption("theme for paper", ["color", "print"]),
      colors: STYLE_GROUP.colors,
      labels: { ...STYLE_GROUP.labels, help: "the same as --no-numbers: answers need the pegs' letters" },
      numbers: STYLE_GROUP.numbers,
    }),
    ...SAMPLE_GROUP,
    ...SEARCH_GROUP,
  },
  argument: "puzzles",
  examples: [
    "hanoi worksheet 4 --count 30 --distance 8..12 --out sheets.html --key key.html --rows rows.jsonl",
    'hanoi worksheet puzzles.jsonl --title "Week 3" --theme print --out sheets.html',
    "hanoi grade rows.jsonl --responses answers/",
  ],
  async run(flags) {
    const { puzzles: source, out, key, rows, title } = flags;
    // Moves are written with the pegs' letters, so a sheet always has them.
    const style = { ...parseStyle(flags), hasLabels: true };
    const misnamed = [out, key].find((path) => /\.(pdf|docx?|png|svg)$/i.test(path ?? ""));
    if (misnamed) {
      throw new HanoiError(
        "BAD_INPUT",
        `${quotePath(misnamed)} would hold HTML; end its name in .html, and print it from a browser.`,
      );
    }
    const paths = [out, key, rows].filter((path) => path !== undefined);
    // Whether a file may be replaced depends on the puzzles, so that is checked later.
    checkWritable(paths, { force: true });
    const exercises = (await sheetRows(source, flags)).map(({ id, name, puzzle }) =>
      about(`Puzzle ${quote(id)}`, (): Exercise => {
        const solution = solvePuzzle(puzzle, flags, (work) => searchHere(flags, work));
        checkWritableByHand(solution);
        return { id, name, solution };
      }),
    );

    const sheets = worksheetHtml(exercises, style, title);
    const puzzleRows = exercises.map(jsonLine).join("");
    const files: FilePiece[] = [];
    if (out !== undefined) files.push([out, sheets]);
    if (key !== undefined) files.push([key, keyHtml(exercises, title)]);
    if (rows !== undefined) files.push([rows, puzzleRows]);
    writeFiles(files, {
      force: flags.force,
      puzzles: { text: puzzleRows, isUnrepeatable: isUnrepeatable(source, flags) },
    });
    if (out === undefined) print(sheets.trimEnd());
    else note(`Wrote ${counted(exercises.length, "sheet")} to ${quotePath(out)}; print them from a browser.`);
  },
});

function jsonLine({ id, name, solution }: Exercise): string {
  return `${JSON.stringify({ id, name: name || undefined, ...formatPuzzle(solution.puzzle) })}\n`;
}

// The puzzles of a worksheet: the rows of a file, or new ones.

type SourceFlags = Values<typeof SAMPLE_GROUP & typeof SEARCH_GROUP>;

interface SheetRow {
  readonly id: string;
  readonly name: string;
  readonly puzzle: Puzzle;
}

const SIZES = /^-?\d+(\.\.\d+)?$/;

/** `source` is a file, or a number of discs. */
async function sheetRows(source: string | undefined, flags: SourceFlags): Promise<SheetRow[]> {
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
function isUnrepeatable(source: string | undefined, { seed }: SourceFlags): boolean {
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
