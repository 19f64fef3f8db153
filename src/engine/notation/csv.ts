// The one way in which CSV is written.

import { stringify } from "csv-stringify/browser/esm/sync";
import { remembering } from "./text.js";

export type Cell = string | number | bigint | boolean | null | undefined;

/** A row that was read, by the names of its columns. */
export interface CsvRecord {
  readonly line: number;
  readonly cells: Readonly<Record<string, string>>;
  /** Why the cells may be under the wrong names. */
  readonly fault?: string;
}

const PLAIN = /^[\w.]*$/;

/** A spreadsheet that splits at semicolons or tabs must not find a cell's beginning inside another. */
const escaped = remembering((text) =>
  stringify([[text]], { escape_formulas: true, quoted_match: /[;\t]/, eof: false }),
);

/** A whole table for a spreadsheet. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  const text = rows.map(csvRow).join("");
  return csvMark(text) + text;
}

/** One row, with its line end. Text that a spreadsheet would run as a formula stays text. */
export function csvRow(cells: readonly Cell[]): string {
  return `${cells.map((cell) => (typeof cell === "string" ? escapeText(cell) : (cell ?? ""))).join(",")}\n`;
}

/**
 * What to put before the first row of a table that holds this text. Excel needs the byte-order mark to read
 * anything but ASCII, and some other readers trip over it.
 */
export function csvMark(text: string): string {
  return /[^\0-\x7f]/.test(text) ? "\ufeff" : "";
}

/** A cell that was read back, without the `'` that kept it from being a formula. */
export function unguarded(cell: string): string {
  return cell.replace(/^'(?=[=+\-@\t\r＝＋－＠])/, "");
}

function escapeText(text: string): string {
  return PLAIN.test(text) ? text : escaped(text);
}
