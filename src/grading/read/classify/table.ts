// A table is read by its header. Only the columns of the move are moves; states are claims, and the rest are comments.

import { remembering } from "../../../engine/notation/text.js";
import { type Content, type Entry, isMove, moveEntry, only } from "../entries.js";
import { whole } from "../words.js";
import { discInCell, moveOfFields, type Role, roleOf } from "./fields.js";
import type { LineReader } from "./line-reader.js";
import { plainText } from "./markup.js";
import { mayBeHeader, namesSource } from "./neighbours.js";

type Separator = string | RegExp;

const SEPARATORS = ["|", "│", "\t", ";", ",", "&", / {2,}/];
const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const STACK_HEADER = whole("(?:peg|rod|tower|pole)[ _]?\\w+|[a-hlmr]|left|middle|right");
/** The row of the start or of a total. */
const OUTER_ROW = /^\W*(?:0|start|initial|end|final|total)\b(?!.*(?:→|->|\bto\b))/i;

/** A line is a header if it names a source and a target, or has Markdown's rule under it. */
export function tableUnder(header: string, next: string, reader: LineReader): Table | undefined {
  if (!mayBeHeader(header)) return undefined;
  const separator = SEPARATORS.find((each) => cellsOf(header, each).length > 1) ?? / /;
  const isRuled = separator === "|" && MARKDOWN_RULE.test(next);
  if (!isRuled && !namesSource(header)) return undefined;
  const names = cellsOf(header.replace(/^# (?=\w+[,;])/, ""), separator).map(plainText);
  const roles = names.map(roleOf);
  // Words with single spaces between them are more often a sentence.
  const isSentence = SEPARATORS.includes(separator)
    ? names.some((name) => name.split(" ").length > 4)
    : roles.filter((role) => !role).length > 1;
  const isHeader = isRuled || (roles.includes("from") && roles.includes("to") && !isSentence);
  return isHeader ? new Table(names, separator, reader) : undefined;
}

export class Table {
  private readonly separator: Separator;
  private readonly reader: LineReader;
  /** The column of each part of a move, or −1. */
  private readonly columns: Record<Exclude<Role, "several">, number>;
  /** The columns that show the pegs. */
  private readonly stacks: readonly number[];
  /** Unless the header names the move's pegs, one column holds the whole move. The first row with a move shows which. */
  private moveColumn = -1;
  private readonly remembered = remembering((line) => this.contentOf(line));

  constructor(names: readonly string[], separator: Separator, reader: LineReader) {
    const roles = names.map(roleOf);
    const [from, to, disc, color] = (["from", "to", "disc", "color"] as const).map((role) => roles.indexOf(role));
    this.separator = separator;
    this.reader = reader;
    this.columns = { from, to, disc, color };
    this.stacks = [...names.keys()].filter((column) => !roles[column] && STACK_HEADER.test(names[column]));
  }

  /** Undefined if the line is no row of this table. Rows repeat, unless they show states. */
  read(line: string): Content | undefined {
    return this.stacks.length > 2 ? this.contentOf(line) : this.remembered(line);
  }

  private contentOf(line: string): Content | undefined {
    const entries = this.entriesOf(line);
    return entries && only(...entries);
  }

  private entriesOf(line: string): readonly Entry[] | undefined {
    const { columns, stacks } = this;
    const cells = cellsOf(line, this.separator);
    if (cells.length < 2) return undefined;
    const hasFields = columns.to >= 0 && (columns.from >= 0 || columns.disc >= 0);
    let entries = hasFields ? this.readFields(cells, line) : this.readMoveCell(cells.map(plainText), line);
    if (!entries?.some(isMove)) {
      if (MARKDOWN_RULE.test(line)) return [];
      if (cells.some((cell) => plainText(cell) === "...")) return [{ kind: "ellipsis", text: line }];
      if (!entries) return undefined;
      if (OUTER_ROW.test(line)) entries = [];
    }
    if (stacks.length > 2 && stacks.some((column) => cells[column]?.trim()))
      return entries.concat({ kind: "state", text: line, state: stacks.map((column) => cells[column] ?? "") });
    if (!isMove(entries[0]) || !/[[:]/.test(line)) return entries;
    const comments = cells.flatMap((cell) => this.reader.entriesOf(plainText(cell)));
    return entries.concat(comments.filter(({ kind }) => kind === "stack"));
  }

  /** Row after row has the same few moves. */
  private readonly moveIn = remembering((key): readonly Entry[] => {
    const [from, to, disc, color] = key.split("\n").map((cell) => (cell === "\0" ? undefined : plainText(cell)));
    const move = moveOfFields({ from, to, disc, color }, "csv", this.reader.tokensOf);
    const text = [disc, from, to].join(" ").trim();
    if (move === undefined) return [];
    return [move === "garbled" ? { kind: move, text } : moveEntry({ ...move, isTriple: !!move.disc }, text)];
  });

  private readFields(cells: readonly string[], line: string): readonly Entry[] | undefined {
    const { from, to, disc, color } = this.columns;
    const cellAt = (column: number): string => (column < 0 ? "\0" : (cells[column] ?? ""));
    const entries = this.moveIn(`${cellAt(from)}\n${cellAt(to)}\n${cellAt(disc)}\n${cellAt(color)}`);
    if (isMove(entries[0])) return entries;
    const isGarbled = entries.length > 0;
    // A sentence with a comma is no row.
    if (this.separator !== "|") return isGarbled && !/\[|^\W*total|[a-z]{2} [a-z]{2}/i.test(line) ? entries : undefined;
    // A row that fills neither peg's column is a heading.
    return isGarbled || /\w/.test(cellAt(to)) ? [{ kind: "garbled", text: line }] : [];
  }

  private readMoveCell(cells: readonly string[], line: string): readonly Entry[] {
    const { entriesOf, tokensOf } = this.reader;
    // A row that heads a stage leaves the next cell empty.
    const holdsMove = (cell: string, column: number): boolean =>
      /[a-z→]/i.test(cell) && (column > 1 || cells[column + 1] !== "") && entriesOf(cell).some(isMove);
    if (this.moveColumn < 0) this.moveColumn = cells.findIndex(holdsMove);
    // A table that is not understood is read as if it had no header.
    if (this.moveColumn < 0) return this.stacks.length > 2 ? [] : entriesOf(cells.join(" | ")).filter(isMove);
    const discCell = cells[this.columns.disc] ?? "";
    const inColumn = discInCell(tokensOf(discCell));
    return entriesOf(cells[this.moveColumn] ?? "").flatMap((entry): Entry[] => {
      if (!isMove(entry)) return entry.kind === "prose" ? [] : [entry];
      const disc = entry.move.disc ?? inColumn;
      const isAtOdds = /\w/.test(discCell) && (!inColumn || disc !== inColumn);
      return [isAtOdds ? { kind: "garbled", text: line } : moveEntry({ ...entry.move, disc }, entry.text)];
    });
  }
}

/** A separator within quotes is none. */
function cellsOf(line: string, separator: Separator): string[] {
  const unquoted = line.includes('"') ? line.replace(/"[^"]*"/g, (cell) => cell.split(separator).join(" ")) : line;
  // A tab at the start of a row ends an empty cell.
  return (typeof separator === "string" ? unquoted.trimEnd() : unquoted.trim()).split(separator);
}
