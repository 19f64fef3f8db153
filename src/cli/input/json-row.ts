import { HanoiError } from "../../engine/core/error.js";
import { type RowText, rowTooLong } from "../../grading/grade/row.js";

/** A line of JSON Lines. */
export interface JsonRow {
  readonly value: unknown;
  /** Each field as it was written, but on one line, so that an id such as 12345678901234567890 is not rounded. */
  readonly fields: Map<string, string>;
}

const DEEPEST = 256;
const STRUCTURE = /["{}[\],:]|-?Infinity|NaN/g;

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
  STRUCTURE.lastIndex = 0;
  for (let match = STRUCTURE.exec(line); match; match = STRUCTURE.exec(line)) {
    const { 0: text, index } = match;
    if (text === '"') STRUCTURE.lastIndex = stringEnd(line, index);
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
