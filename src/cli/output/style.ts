import type { Rules } from "../../engine/core/rules.js";
import type { State } from "../../engine/core/state.js";
import { boardText, type TextOptions } from "../../engine/render/board/text.js";
import { channelsOf, faceFills } from "../../engine/render/color/palette.js";
import { isTerminal, STDOUT } from "./output.js";

const TONES = { strong: [1, 22], faint: [2, 22], good: [32, 39], bad: [31, 39], key: [36, 39] } as const;

export type Tone = keyof typeof TONES;

/** Colour is for terminals, and follows https://no-color.org. */
function wantsColor(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb" && isTerminal(STDOUT);
}

/** Discs as solid bars. Their outline is still written, in the bar's colour, so that a copy shows it. */
export function solidPainter(): TextOptions["paint"] {
  if (!wantsColor()) return undefined;
  return (text, { fill, ink, face, color }) => {
    const bar = cubeColor(face === undefined ? fill : faceFills({})[face]);
    // A coloured disc shows its pattern too.
    const inked = text.replace(color ? /[^()]+/ : /\w+/, `\x1b[38;5;${cubeColor(ink)}m$&\x1b[38;5;${bar}m`);
    return `\x1b[48;5;${bar};38;5;${bar}m${inked}\x1b[39;49m`;
  };
}

/** The nearest colour in the 6 × 6 × 6 cube of a 256-colour terminal, whose levels are 0, 95, 135, … 255. */
function cubeColor(hex: string): number {
  const levels = channelsOf(Number(`0x${hex.slice(1)}`)).map((value) => Math.max(0, Math.round((value - 55) / 40)));
  return 16 + 36 * levels[0] + 6 * levels[1] + levels[2];
}

export function styled(text: string, tone: Tone | undefined): string {
  return tone && wantsColor() ? `\x1b[${TONES[tone][0]}m${text}\x1b[${TONES[tone][1]}m` : text;
}

/** A drawing that suits standard output. */
export function drawForOutput(state: State, rules: Rules, rows = 64): string {
  const columns = isTerminal(STDOUT) ? process.stdout.columns || 80 : 80;
  return boardText(state, rules, { columns, rows, paint: solidPainter() });
}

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
