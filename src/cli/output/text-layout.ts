import { isTerminal, STDOUT } from "./output.js";
import { styled } from "./style.js";

const USUAL_COLUMNS = 80;
const MOST_COLUMNS = 100;

/** The width to which text on standard output is fitted. */
export function outputColumns(): number {
  return Math.min(MOST_COLUMNS, (isTerminal(STDOUT) && process.stdout.columns) || USUAL_COLUMNS);
}

export function heading(text: string): string {
  return styled(text, "strong");
}

/** Breaks at spaces. A word that is too long stays whole. */
export function wrap(text: string, columns = outputColumns()): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= columns) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

export function columnWidths(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  return widths;
}

/** Pads each cell to the width of its column. Columns from `firstFigure` on are aligned to the right. */
export function alignColumns(rows: readonly (readonly string[])[], firstFigure = Infinity): string[] {
  const widths = columnWidths(rows);
  return rows.map((row) =>
    row
      .map((cell, column) => (column < firstFigure ? cell.padEnd(widths[column]) : cell.padStart(widths[column])))
      .join("  ")
      .trimEnd(),
  );
}
