// Data as it comes from a file, an address or the browser's storage, before anything is known about it.

import { attempt } from "../../engine/core/error.js";
import { quote } from "../../engine/core/words.js";
import { foldName } from "../../engine/notation/options.js";

/** Named values that come with the data: an address's parameters, or the other columns of an export. */
export type Fields = Readonly<Record<string, string>>;
type Entries = readonly (readonly [string, unknown])[];

/** Where a participant's ID is looked for, in any case. */
export const ID_FIELDS = ["participant", "participant_id", "subject", "subject_id", "prolific_pid", "workerid"];

/** Such as the row numbers that R and pandas write. */
const UNNAMED = /^(column \d+)?$/;
/** jsPsych's CSV writes a missing value as `null`. */
const MISSING = ["", "null", "undefined"];

export function tryJson(text: string): unknown {
  return attempt(() => JSON.parse(text));
}

/** The first of these fields that has a plain value, whatever the case and spacing of its name. */
export function findField(entries: Entries, names: readonly string[]): { name: string; value: string } | undefined {
  const plain = Object.entries(fieldsOf(entries.filter(([, value]) => typeof value !== "object")));
  const byName = new Map(plain.map(([name, value]) => [foldName(name), { name, value }]));
  return names.map((name) => byName.get(foldName(name))).find(Boolean);
}

/** The fields that have a value, as the text that jsPsych's CSV holds. */
export function fieldsOf(entries: Entries, leftOut?: string): Fields {
  const texts = entries
    .filter(([name]) => name !== leftOut && !UNNAMED.test(name))
    .map(([name, value]) => [name, typeof value === "object" ? JSON.stringify(value) : String(value).trim()]);
  return Object.fromEntries(texts.filter(([, text]) => !MISSING.includes(text)));
}

/** A sentence if some text in a value has lost a letter, as all but ASCII does in a file that is not Unicode. */
export function describeLostLetter(value: unknown): string | undefined {
  const lost = firstLoss(value);
  return lost && `A letter of ${quote(lost)} could not be read; save the file as UTF-8.`;
}

function firstLoss(value: unknown): string | undefined {
  if (typeof value === "string") return value.includes("\ufffd") ? value : undefined;
  return typeof value === "object" && value ? Object.entries(value).flat().map(firstLoss).find(Boolean) : undefined;
}
