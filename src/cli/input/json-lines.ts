import { HanoiError } from "../../engine/core/error.js";
import { LONGEST_ROW, type RowText, rowTooLong } from "../../grading/grade/row.js";

const LINE_END = /\r\n?|\n/g;
const STRUCTURE = /\r\n?|[\n"\\{}[\],]/g;

/** Cuts a stream of JSON into rows, each as soon as it is whole. */
export class JsonSplitter {
  private readonly marks: RegExp;
  private readonly longest: number;
  private parts: string[] = [];
  private length = 0;
  private line = 1;
  private firstLine = 1;
  private depth = 0;
  private isInString = false;
  /** Where in the chunk a character is escaped. */
  private escaped = -1;
  private followsReturn = false;

  /** Rows are lines, so that a broken one spoils no other; or else objects laid out in any way, maybe in an array. */
  constructor(rows: "lines" | "objects", longest = LONGEST_ROW) {
    this.longest = longest;
    this.marks = rows === "lines" ? LINE_END : STRUCTURE;
  }

  *write(text: string): Generator<RowText, void> {
    if (text === "") return;
    const chunk = this.followsReturn ? text.replace(/^\n/, "") : text;
    this.followsReturn = text.endsWith("\r");
    let start = 0;
    for (const { 0: mark, index } of chunk.matchAll(this.marks)) {
      const isLineEnd = mark[0] === "\r" || mark === "\n";
      if (isLineEnd) this.line++;
      const wasInRow = this.depth > 0 || this.isInString;
      if (isLineEnd) this.isInString = false;
      else if (index !== this.escaped) this.follow(mark, index);
      // JATOS writes an array on each line. One that was cut off must not swallow the rest.
      if (isLineEnd && chunk.startsWith("[{", index + mark.length)) this.depth = 0;
      if (this.depth > 0 || this.isInString) continue;
      // Between rows, brackets and commas only separate.
      this.keep(chunk.slice(start, wasInRow ? index + mark.length : index));
      start = index + mark.length;
      yield* this.end();
    }
    this.keep(chunk.slice(start));
    this.escaped -= chunk.length;
  }

  /** The row so far, unless it is blank. */
  *end(): Generator<RowText, void> {
    let text = this.length > this.longest ? undefined : this.parts.join("").trim();
    // Rows may have been copied from an array, with their commas.
    if (text?.endsWith("},")) text = text.slice(0, -1);
    const line = this.firstLine;
    this.parts = [];
    this.length = 0;
    this.firstLine = this.line;
    if (text !== "") yield { text, line };
  }

  private follow(mark: string, index: number): void {
    if (mark === '"') this.isInString = !this.isInString;
    else if (mark === "\\") this.escaped = index + 1;
    else if (this.isInString) return;
    else if (mark === "{" || (mark === "[" && this.depth > 0)) this.depth++;
    else if (mark !== "," && mark !== "[" && this.depth > 0) this.depth--;
  }

  private keep(part: string): void {
    this.length += part.length;
    // A row past the limit is not even held.
    if (this.length <= this.longest) this.parts.push(part);
  }
}

/** A line of JSON Lines. */
export interface JsonRow {
  readonly value: unknown;
  /** Each field as it was written, but on one line, so that an id such as 12345678901234567890 is not rounded. */
  readonly fields: Map<string, string>;
}

const DEEPEST = 256;
const MARK = /["{}[\],:]|-?Infinity|NaN/g;

/** Python writes NaN and Infinity, which are not JSON; they are read as null. */
export function parseJsonRow(line: RowText["text"]): JsonRow {
  if (line === undefined) throw rowTooLong();
  const marks = marksOf(line);
  const oddNumbers = marks.filter(({ text }) => text.length > 1);
  if (oddNumbers.length > 0) {
    const ends = [0, ...oddNumbers.map(({ index, text }) => index + text.length)];
    return parseJsonRow(ends.map((end, part) => line.slice(end, oddNumbers[part]?.index)).join("null"));
  }
  const value = parse(line);
  const fields = new Map<string, string>();
  for (let colon = 1; marks[0]?.text === "{" && colon + 1 < marks.length; colon += 2) {
    const { index } = marks[colon];
    const name = JSON.parse(line.slice(marks[colon - 1].index + 1, index));
    const text = line.slice(index + 1, marks[colon + 1].index).trim();
    fields.set(name, text.startsWith('"') ? text : text.replace(/[\r\n]\s*/g, " "));
  }
  return { value, fields };
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    const { message } = error as Error;
    const position = /end of JSON/.test(message) ? line.length : Number(/position (\d+)/.exec(message)?.[1]);
    const place = Number.isNaN(position) ? "it has a stray character" : `at column ${position + 1}`;
    const cause = position >= line.length ? "it ends too soon" : place;
    throw new HanoiError("BAD_INPUT", `The line is not valid JSON (${cause}); write each row as one object.`);
  }
}

/** The punctuation of the outermost value, and every NaN or Infinity. */
function marksOf(line: string): { text: string; index: number }[] {
  const marks = [];
  let depth = 0;
  MARK.lastIndex = 0;
  for (let match = MARK.exec(line); match; match = MARK.exec(line)) {
    const { 0: text, index } = match;
    if (text === '"') MARK.lastIndex = stringEnd(line, index);
    else if (text === "{" || text === "[") depth++;
    if (depth > DEEPEST) {
      throw new HanoiError("TOO_LARGE", `The row is nested more than ${DEEPEST} levels deep; flatten it.`);
    }
    if (text !== '"' && (depth === 1 || text.length > 1)) marks.push({ text, index });
    if (text === "}" || text === "]") depth--;
  }
  return marks;
}

function stringEnd(line: string, opening: number): number {
  for (let quote = line.indexOf('"', opening + 1); quote >= 0; quote = line.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (line[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return line.length;
}
