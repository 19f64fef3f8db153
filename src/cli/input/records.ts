// The one reader of records: JSON Lines, JSON or CSV, each record as soon as it is whole.

import type { CsvRecord } from "../../engine/notation/csv.js";
import type { RowText } from "../../grading/grade/row.js";
import { JsonSplitter } from "./json-lines.js";

export interface RecordOptions {
  /** The names that show a table's header. `Peg base` and `peg_base` are read as `pegBase`. */
  readonly columns: readonly string[];
  /** Of a record, in characters. */
  readonly longest: number;
}

/** An array of objects, or an object that goes on in the next line. */
const OBJECTS = /^\s*(?:\[\s*[{\]]|\{(?:.*[,[{])?[ \t]*[\r\n]\s*")/;
/** The format does not show yet. */
const UNDECIDED = /^\s*(?:[[{]\s*)?$/;

export async function* readRecords(
  source: AsyncGenerator<string, void> | IterableIterator<string>,
  options: RecordOptions,
): AsyncGenerator<RowText | CsvRecord, void> {
  let head = "";
  while (head.length < options.longest && (UNDECIDED.test(head) || !/[{\r\n]/.test(head))) {
    const { done, value } = await source.next();
    if (done) break;
    head += value;
  }
  async function* chunks(): AsyncGenerator<string, void> {
    yield head;
    yield* source;
  }
  if (!/^\s*[[{]/.test(head)) {
    const { csvRecords, findHeader } = await import("./csv-records.js");
    const header = findHeader(head, options.columns);
    if (header) return yield* csvRecords(chunks(), header, options);
  }
  const splitter = new JsonSplitter(OBJECTS.test(head) ? "objects" : "lines", options.longest);
  for await (const chunk of chunks()) for (const record of splitter.write(chunk)) yield record;
  yield* splitter.end();
}
