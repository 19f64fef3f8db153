// A row as `grade` writes it, and reads it again.

import { unlessRefused } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { capitalized } from "../../engine/core/words.js";
import { isObject } from "../../engine/notation/text.js";
import type { JsonObject } from "./path.js";
import { rowPuzzle } from "./row.js";

export interface GradedRow {
  /** The row's own fields, as the JSON text in which they came. */
  readonly own: ReadonlyMap<string, string>;
  /** The verdict's fields. Those of a saved verdict may be text, and flat as a sheet has them. */
  readonly result: JsonObject;
  readonly puzzle: Puzzle | undefined;
}

export const LIST_VERDICTS = ["optimal", "solved", "wrong-peg", "incomplete", "illegal", "unreadable", "no-answer"];
/** Beside the last three of those. */
export const STEP_VERDICTS = ["best", "legal", "wrong-state"];

/** What is left of a letter that was not saved as UTF-8. Two names that have one may differ in just that letter. */
export const LOST_LETTER = "\ufffd";

/** The fields of a verdict that every sheet has. */
export const VERDICT_COLUMNS = [
  ...["verdict", "moves", "validMoves", "optimum", "optimality", "excess", "remaining", "firstWasted"],
  ...["reachedGoalAt", "state", "errorMove", "errorLine", "errorCode", "errorReason", "pegBase", "notation"],
  ...["spanStart", "spanEnd", "spanFirstLine", "spanLastLine", "otherCandidates", "ellipsis", "cutOff", "notes"],
  ...["score", "responseLength"],
];

const VERDICTS = new Set<unknown>([...LIST_VERDICTS, ...STEP_VERDICTS, "bad-row"]);
const TOKEN_FIELDS = ["outputTokens", "reasoningTokens"];
const SAVED_FIELDS = new Set([
  ...VERDICT_COLUMNS,
  ...TOKEN_FIELDS,
  ...["error", "span", "alternative", "move", "code", "reason", "wrongState", "wrongStates", "unrated"],
]);
/** A row may have these already, and the verdict has them anew. */
const RECOMPUTED = new Set(["optimum", "optimality", "pegBase", ...TOKEN_FIELDS]);

/** Where names clash, the row's `notes` becomes `inputNotes`. */
export function gradedRow(given: ReadonlyMap<string, string>, result: object, puzzle: Puzzle | undefined): GradedRow {
  const own = new Map<string, string>();
  for (const [name, text] of given) {
    const clashes = name === "error" || name === "response" || Object.hasOwn(result, name);
    if (clashes && RECOMPUTED.has(name)) continue;
    own.set(clashes ? `input${capitalized(name)}` : name, text);
  }
  return { own, result: result as JsonObject, puzzle };
}

/** The row as it is, if it holds a verdict of an earlier run. */
export function savedRow(fields: ReadonlyMap<string, string>, row: JsonObject): GradedRow | undefined {
  if (!fields.has("verdict") || !VERDICTS.has(row.verdict)) return undefined;
  const own = new Map<string, string>();
  const result: Record<string, unknown> = {};
  for (const [name, text] of fields) {
    if (SAVED_FIELDS.has(name)) result[name] = row[name];
    else own.set(name, text);
  }
  return { own, result, puzzle: unlessRefused(() => rowPuzzle(row)) };
}

/** The verdict's fields with `error.move` as `errorMove`, and the notes as one text. */
export function flatResult({ result }: GradedRow): Map<string, unknown> {
  const flat = new Map<string, unknown>();
  for (const [name, value] of Object.entries(result)) {
    if (name === "notes" && Array.isArray(value)) flat.set(name, value.join(" "));
    else if (name !== "error" && name !== "span") flat.set(name, value);
    else if (isObject(value)) for (const part in value) flat.set(name + capitalized(part), value[part]);
  }
  return flat;
}

export function jsonLine({ own, result }: GradedRow): string {
  let fields = "";
  for (const [name, text] of own) fields += `${JSON.stringify(name)}:${text},`;
  return `{${fields}${JSON.stringify(result).slice(1)}\n`;
}

/** A field's JSON text as a person would read it: text without its quotes, and null as nothing. */
export function fieldText(json: string | undefined): string {
  return json === undefined || json === "null" ? "" : json.startsWith('"') ? JSON.parse(json) : json;
}

export function valueText(value: unknown): string {
  return typeof value === "string" ? value : fieldText(JSON.stringify(value));
}
