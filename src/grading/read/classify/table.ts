// A table is read by its header. Only the columns of the move are moves; states are claims, and the rest are comments.

import { remembering } from "../../../engine/notation/text.js";
import { type Entry, isMove, moveEntry } from "../entries.js";
import { whole } from "../words.js";
import { discInCell, moveOfFields, roleOf } from "./fields.js";
import type { LineReader } from "./line-reader.js";
import { plainText } from "./markup.js";

/** Gives the entries of a row, or undefined if the line is no row of its table. */
export type RowReader = (line: string) => readonly Entry[] | undefined;
type Separator = string | RegExp;

const SEPARATORS = ["|", "│", "\t", ";", ",", "&", / {2,}/];
/** A header names a source. It has no number, arrow or call, and "source, target" is a move. */
const NAMES_SOURCE = /from|source|src|start|orig/i;
const NO_HEADER = /\b\d|\w[.:]\s|\w\(|[=>[]|^\s*s\w+\W+\w+\s*$/i;
const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const STACK_HEADER = whole("(?:peg|rod|tower|pole)[ _]?\\w+|[a-hlmr]|left|middle|right");
/** The row of the start or of a total. */
const OUTER_ROW = /^\W*(?:0|start|initial|end|final|total)\b(?!.*(?:→|->|\bto\b))/i;

/** A line is a header if it names a source and a target, or has Markdown's rule under it. */
export function tableUnder(header: string, next: string, reader: LineReader): RowReader | undefined {
  const isRuled = header.includes("|") && MARKDOWN_RULE.test(next) && /[a-z]{2}/i.test(header);
  if (!isRuled && (header.length > 400 || !NAMES_SOURCE.test(header) || NO_HEADER.test(header))) return undefined;
  const separator = SEPARATORS.find((each) => cellsOf(header, each).length > 1) ?? / /;
  const names = cellsOf(header.replace(/^# (?=\w+[,;])/, ""), separator).map(plainText);
  const roles = names.map(roleOf);
  const [from, to, disc, color] = (["from", "to", "disc", "color"] as const).map((role) => roles.indexOf(role));
  // Words with single spaces between them are more often a sentence.
  const isSentence = SEPARATORS.includes(separator)
    ? names.some((name) => name.split(" ").length > 4)
    : roles.filter((role) => !role).length > 1;
  if (!isRuled && (from < 0 || to < 0 || isSentence)) return undefined;
  const stacks = [...names.keys()].filter((column) => !roles[column] && STACK_HEADER.test(names[column]));
  /** Unless the header names the move's pegs, one column holds the whole move. The first row with a move shows which. */
  let moveColumn = -1;

  const moveIn = remembering((key: string): Entry | undefined => {
    const [from, to, disc, color] = key.split("\n").map((cell) => (cell === "\0" ? undefined : plainText(cell)));
    const move = moveOfFields({ from, to, disc, color }, "csv", reader.tokensOf);
    const text = [disc, from, to].join(" ").trim();
    return typeof move === "object"
      ? moveEntry({ ...move, isTriple: !!move.disc }, text)
      : move && { kind: move, text };
  });

  const readFields = (cells: readonly string[], line: string): Entry[] | undefined => {
    const entry = moveIn([from, to, disc, color].map((column) => (column < 0 ? "\0" : cells[column])).join("\n"));
    if (isMove(entry)) return [entry];
    if (separator !== "|") return entry && !/\[|^\W*total|[a-z]{2} [a-z]{2}/i.test(line) ? [entry] : undefined;
    // A row that fills neither peg's column is a heading.
    return /\w/.test(cells[to] ?? "") || entry ? [{ kind: "garbled", text: line }] : [];
  };

  const readMoveCell = (cells: readonly string[], line: string): readonly Entry[] => {
    // A row that heads a stage leaves the next cell empty.
    const holdsMove = (cell: string, column: number): boolean =>
      /[a-z→]/i.test(cell) && (column > 1 || cells[column + 1] !== "") && reader.entriesOf(cell).some(isMove);
    if (moveColumn < 0) moveColumn = cells.findIndex(holdsMove);
    // A table that is not understood is read as if it had no header.
    if (moveColumn < 0) return stacks.length > 2 ? [] : reader.entriesOf(cells.join(" | ")).filter(isMove);
    const inColumn = discInCell(reader.tokensOf(cells[disc] ?? ""));
    return reader.entriesOf(cells[moveColumn] ?? "").flatMap((entry): Entry[] => {
      if (!isMove(entry)) return entry.kind === "prose" ? [] : [entry];
      const named = entry.move.disc ?? inColumn;
      const isAtOdds = /\w/.test(cells[disc] ?? "") && (!inColumn || named !== inColumn);
      return [isAtOdds ? { kind: "garbled", text: line } : moveEntry({ ...entry.move, disc: named }, entry.text)];
    });
  };

  return (line) => {
    const cells = cellsOf(line, separator);
    if (cells.length < 2) return undefined;
    const hasFields = to >= 0 && (from >= 0 || disc >= 0);
    let entries = hasFields ? readFields(cells, line) : readMoveCell(cells.map(plainText), line);
    if (!entries?.some(isMove)) {
      if (MARKDOWN_RULE.test(line)) return [];
      if (cells.some((cell) => plainText(cell) === "...")) return [{ kind: "ellipsis", text: line }];
      if (entries && OUTER_ROW.test(line)) entries = [];
    }
    const state: Entry = { kind: "state", text: line, state: stacks.map((column) => cells[column] ?? "") };
    if (entries && stacks.length > 2 && stacks.some((column) => cells[column]?.trim())) return [...entries, state];
    if (!entries || !isMove(entries[0])) return entries;
    const comments = cells.filter((cell) => /[[:]/.test(cell)).flatMap((cell) => reader.entriesOf(plainText(cell)));
    return [...entries, ...comments.filter(({ kind }) => kind === "stack")];
  };
}

/** A separator within quotes is none. */
function cellsOf(line: string, separator: Separator): string[] {
  const unquoted = line.includes('"') ? line.replace(/"[^"]*"/g, (cell) => cell.split(separator).join(" ")) : line;
  return (typeof separator === "string" ? unquoted.replace(/[\r\n]+$/, "") : unquoted.trim()).split(separator);
}
