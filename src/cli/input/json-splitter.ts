import { LONGEST_ROW, type RowText } from "../../grading/grade/row.js";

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
