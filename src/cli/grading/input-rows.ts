import { HanoiError } from "../../engine/core/error.js";
import type { CsvRecord } from "../../engine/notation/csv.js";
import { SYNONYMS } from "../../engine/notation/options.js";
import { LONGEST_ROW, ROW_FIELDS, type RowText } from "../../grading/grade/row.js";
import { type JsonRow, parseJsonRow } from "../input/json-lines.js";
import { readRecords } from "../input/records.js";

/** A row of a file, or why it could not be read. */
export interface InputRow extends JsonRow {
  readonly line: number;
  failure?: unknown;
}

/** The rows of puzzles and answers in a text. `responsePath` is the name of a column, too. */
export async function* inputRows(
  source: AsyncGenerator<string, void>,
  responsePath = "response",
): AsyncGenerator<InputRow, void> {
  const columns = [responsePath, "id", "verdict", ...ROW_FIELDS, ...Object.keys(SYNONYMS)];
  for await (const record of readRecords(source, { columns, longest: LONGEST_ROW })) {
    yield "cells" in record ? fromCsv(record) : fromJson(record);
  }
}

function fromCsv({ cells, line, fault }: CsvRecord): InputRow {
  const fields = new Map(Object.entries(cells).map(([name, cell]) => [name, JSON.stringify(cell)]));
  return { value: cells, fields, line, failure: fault && new HanoiError("BAD_INPUT", fault) };
}

function fromJson({ text, line }: RowText): InputRow {
  try {
    const { value, fields } = parseJsonRow(text);
    return { value, fields, line };
  } catch (failure) {
    return { value: undefined, fields: new Map(), line, failure };
  }
}
