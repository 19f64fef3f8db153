// CSV as people and spreadsheets save it: under a title, with any separator, and with several exports joined.

import { type CsvError, parse } from "csv-parse";
import { HanoiError } from "../../engine/core/error.js";
import { counted, quote } from "../../engine/core/words.js";
import { type CsvRecord, unguarded } from "../../engine/notation/csv.js";
import { foldName } from "../../engine/notation/options.js";
import { rowTooLong } from "../../grading/grade/row.js";
import { note } from "../output/output.js";
import type { RecordOptions } from "./records.js";

interface Header {
  /** From 1. Titles may stand above it. */
  readonly line: number;
  readonly delimiter: string;
}

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_LINES = 100;
const LONGEST_NAME = 100;
const LINE_END = /\r\n?|\n/g;
/** Sum and Mean are people's names too, and "average" is a level of difficulty. */
const TOTAL = /^(?:(?:grand |sub-?)?totals?:?|(?:sum|average|mean):)$/i;

/** The first line that names one of the columns; or else the first with several cells, unless JSON follows. */
export function findHeader(head: string, columns: readonly string[]): Header | undefined {
  const lines = head.split(LINE_END, MOST_TITLE_LINES);
  const json = lines.findIndex((text) => /^\s*\{/.test(text));
  const first = (score: (cells: string[]) => number): Header | undefined => {
    for (const [index, text] of lines.slice(0, json < 0 ? undefined : json).entries()) {
      const scores = DELIMITERS.map((delimiter) => score(text.replaceAll('"', "").split(delimiter)));
      const best = Math.max(...scores);
      if (best > 0) return { line: index + 1, delimiter: DELIMITERS[scores.indexOf(best)] };
    }
    return undefined;
  };
  const known = columns.map(foldName);
  return first((cells) => countAmong(cells, known)) ?? (json < 0 ? first((cells) => cells.length - 1) : undefined);
}

export async function* csvRecords(
  chunks: AsyncIterable<string>,
  { line: headerLine, delimiter }: Header,
  { columns, longest }: RecordOptions,
): AsyncGenerator<CsvRecord, void> {
  const rows: string[][] = [];
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    // With `rtrim`, one stray quote would end the file.
    ltrim: delimiter !== "\t",
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: longest,
    // Taken here, since the stream would drop the rows that come before a fault.
    on_record: (row: string[]) => void rows.push(row),
  }).on("error", () => {});
  let names: string[] | undefined;
  let foldedNames: string[] = [];
  let line = 1;
  async function* feed(chunk: string | undefined): AsyncGenerator<CsvRecord, void> {
    const fault = await new Promise((done) => (chunk === undefined ? parser.end(done) : parser.write(chunk, done)));
    for (const row of rows.splice(0)) {
      const cells = row.map(cellText);
      const [first, ...rest] = cells.filter(Boolean);
      if (names ? repeatsHeader(cells, foldedNames) : line >= headerLine) {
        names = columnNames(cells, columns, line);
        foldedNames = names.filter(Boolean).map(foldName);
      } else if (names && first !== undefined) {
        const isTotal = TOTAL.test(first) && rest.every((cell) => /^[\d.,]+%?$/.test(cell));
        if (isTotal) note(`Line ${line}, ${quote(first)}, sums up the table and was left out.`);
        else yield recordOf(names, cells, line);
      }
      line += 1 + (row.join().match(LINE_END)?.length ?? 0);
    }
    if (!fault) return;
    if ((fault as CsvError).code === "CSV_MAX_RECORD_SIZE") throw rowTooLong();
    const cause = `A quote in the row at line ${line} is never closed`;
    throw new HanoiError("BAD_INPUT", `${cause}; the file may have been cut off, so save it again.`, { line });
  }
  for await (const chunk of chunks) yield* feed(chunk);
  yield* feed(undefined);
}

/** The header of a second export may have other columns, in another order. */
function repeatsHeader(cells: readonly string[], foldedNames: readonly string[]): boolean {
  return countAmong(cells, foldedNames) > Math.max(1, foldedNames.length / 2);
}

function countAmong(cells: readonly string[], foldedNames: readonly string[]): number {
  return cells.filter((cell) => cell.length <= LONGEST_NAME && foldedNames.includes(foldName(cell))).length;
}

/** Spaces around a value are layout. The parser leaves the quotes on a cell that has spaces after them. */
function cellText(cell: string): string {
  const text = cell.replace(/^"(.*)"[ \t]+$/s, "$1");
  return unguarded(text.includes("\n") ? text : text.trim());
}

/** Other columns of one name are told apart by their place. */
function columnNames(titles: readonly string[], columns: readonly string[], line: number): string[] {
  const names = titles.map((title) => columns.find((name) => foldName(name) === foldName(title)) ?? title);
  const lastPlace = new Map(names.map((name, index) => [name, index]));
  const repeated = new Set(names.filter((name, index) => name !== "" && index !== lastPlace.get(name)));
  const twice = columns.find((name) => repeated.has(name));
  if (twice) throw new HanoiError("BAD_INPUT", `Two columns are called ${quote(twice)}; rename one.`, { line });
  return names.map((name, index) => (repeated.has(name) ? `${name}_${index + 1}` : name));
}

function recordOf(names: readonly string[], cells: readonly string[], line: number): CsvRecord {
  const entries = names.flatMap((name, index) =>
    name === "" && !cells[index] ? [] : [[name || `column ${index + 1}`, cells[index] ?? ""]],
  );
  const record = { line, cells: Object.fromEntries(entries) };
  if (!cells.slice(names.length).some(Boolean)) return record;
  const cause = `The row has ${counted(cells.length, "cell")} but the header has ${names.length}`;
  return { ...record, fault: `${cause}; put quotes around a cell that holds the separator.` };
}
