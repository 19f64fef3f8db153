// Finds the trials in our own logs, in jsPsych's JSON and CSV, and in PEBL's files.

import { z } from "zod";
import { HanoiError } from "../../engine/core/error.js";
import type { CsvRecord } from "../../engine/notation/csv.js";
import { foldName } from "../../engine/notation/options.js";
import { isObject } from "../../engine/notation/text.js";
import type { RowText } from "../../grading/grade/row.js";
import {
  EVENT_TYPES,
  LOG_FORMAT,
  LOG_VERSION,
  outcomeOf,
  PLUGIN_NAME,
  SESSION_STATUSES,
  type TrialRecord,
} from "../protocol/log.js";
import { fieldsOf, findField, ID_FIELDS, tryJson } from "../protocol/raw-data.js";
import { PEBL_COLUMNS, readPebl } from "./pebl.js";
import type { FoundTrial, LogEntry } from "./sessions.js";

interface LogOptions {
  /** For jsPsych's data. */
  readonly participantColumn?: string | undefined;
  /** For PEBL's. */
  readonly capacities?: string | undefined;
}

const optionalText = z.string().optional();

const recordSchema = z.object({
  setup: z.object({
    version: z.literal(LOG_VERSION),
    session: z.string(),
    trial: z.int().min(1),
    problem: z.string(),
    practice: z.boolean(),
    attempt: z.int().min(1),
    puzzle: z.custom<TrialRecord["setup"]["puzzle"]>(
      (puzzle) => isObject(puzzle) && Object.values(puzzle).every((value) => typeof value !== "object"),
    ),
    timeLimitMs: z.number().nullable(),
    moveLimit: z.int().nullable(),
    violationsCountAsMoves: z.boolean(),
    startedAt: z.string(),
    planningMs: z.number().optional(),
    labels: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  }),
  events: z
    .array(
      z.object({
        time: z.number(),
        type: z.enum(EVENT_TYPES),
        disc: z.int().optional(),
        color: optionalText,
        from: optionalText,
        to: optionalText,
        reason: optionalText,
        device: optionalText,
      }),
    )
    .min(1),
});

const logSchema = z.object({
  version: z.literal(LOG_VERSION),
  study: z.string(),
  fingerprint: optionalText,
  participant: z.string(),
  parameters: z.record(z.string(), z.string()).optional(),
  session: optionalText,
  status: z.enum(SESSION_STATUSES),
  trials: z.array(z.unknown()),
});

/** The plugin's own columns. What they say is worked out again by the replay. */
const PLUGIN_COLUMNS = /^(trialtype|pluginversion|outcome|solved|moves|minimum|violations|rt|setup|events)$/i;
const CELL_LIMIT_NOTE = " A spreadsheet cuts a cell at 32,767 characters; if one saved this file, use the original.";

const NO_TRIAL = `It holds no trial; give a study's log, jsPsych's JSON or CSV with the columns "setup" and "events", or PEBL's tol-*.csv or toh-*.csv with all of its columns.`;

/** The names that show the header of a table of trials. */
export const LOG_COLUMNS = ["setup", "events", ...PEBL_COLUMNS];

/** Never throws for what the file holds. */
export async function readLogs(
  records: AsyncIterable<RowText | CsvRecord>,
  { participantColumn, capacities }: LogOptions = {},
): Promise<LogEntry[]> {
  const idFields = participantColumn === undefined ? ID_FIELDS : [participantColumn];
  const texts: RowText[] = [];
  const rows: CsvRecord[] = [];
  const cutOff: LogEntry[] = [];
  try {
    for await (const record of records) {
      if ("cells" in record) rows.push(record);
      else texts.push(record);
    }
  } catch (error) {
    if (!(error instanceof HanoiError)) throw error;
    cutOff.push({ place: `line ${error.line}`, fault: error.message });
  }
  const entries = [
    ...fromJson(texts, idFields),
    ...rows.flatMap(({ cells, line }) => fromRow(cells, `line ${line}`, idFields)),
    ...readPebl(rows, capacities),
    ...cutOff,
  ];
  return entries.length > 0 ? entries : [{ place: "", fault: NO_TRIAL }];
}

function fromJson(texts: readonly RowText[], idFields: readonly string[]): LogEntry[] {
  if (!texts.some(({ text }) => text?.startsWith("{"))) return [];
  const isOneLine = texts[0].line === texts.at(-1)?.line;
  return texts.flatMap(({ text = "", line }, index) => {
    const position = isOneLine ? `entry ${index + 1}` : `line ${line}`;
    const place = texts.length > 1 ? position : "";
    const value = tryJson(text);
    if (value === undefined) return { place, fault: "It is not valid JSON; it may have been cut off." };
    return fromValue(value, place, idFields);
  });
}

function fromValue(value: unknown, place: string, idFields: readonly string[]): LogEntry[] {
  if (isObject(value) && value.format === LOG_FORMAT) return fromSessionLog(value, place);
  // jsPsych's own collection of data keeps its rows under `trials`.
  const rows = isObject(value) ? value.trials : value;
  if (!Array.isArray(rows)) return isObject(value) ? fromRow(value, place, idFields) : [];
  return rows.flatMap((row, index) =>
    isObject(row) ? fromRow(row, within(place, `entry ${index + 1}`), idFields) : [],
  );
}

function fromSessionLog(value: Record<string, unknown>, place: string): LogEntry[] {
  const { data, error } = logSchema.safeParse(value);
  if (!data) return [{ place, fault: describeDamage(error, value.version) }];
  const { trials, participant, parameters = {}, ...log } = data;
  const origin = { participant, fields: parameters, log };
  return trials.map((trial, index) => fromRecord(trial, origin, within(place, `trial ${index + 1}`)));
}

/** A row of jsPsych's data, which may be another plugin's. */
function fromRow(row: Record<string, unknown>, place: string, idFields: readonly string[]): LogEntry[] {
  const [setup, events] = [row.setup, row.events].map((cell) => (typeof cell === "string" ? tryJson(cell) : cell));
  const isNamedOurs = row.trial_type ? row.trial_type === PLUGIN_NAME : row.setup && row.events;
  if (!isNamedOurs && !(isObject(setup) && "violationsCountAsMoves" in setup)) return [];
  if (!row.setup && !row.events) {
    return [{ place, fault: 'It has no "setup" and no "events"; the experiment ended the trial, or left them out.' }];
  }
  if (setup === undefined || events === undefined) {
    const column = setup === undefined ? "setup" : "events";
    const isLong = typeof row[column] === "string" && row[column].length > 32_000;
    return [{ place, fault: `Its "${column}" is missing, changed or cut off.${isLong ? CELL_LIMIT_NOTE : ""}` }];
  }
  const others = Object.entries(row).filter(([name]) => !PLUGIN_COLUMNS.test(foldName(name)));
  const id = findField(others, idFields);
  return [fromRecord({ setup, events }, { participant: id?.value, fields: fieldsOf(others, id?.name) }, place)];
}

function fromRecord(value: unknown, origin: Omit<FoundTrial, keyof TrialRecord>, place: string): LogEntry {
  const { data, error } = recordSchema.safeParse(value);
  if (data) return { place, ...origin, ...data, outcome: outcomeOf(data.events) };
  const version = isObject(value) && isObject(value.setup) ? value.setup.version : undefined;
  return { place, fault: describeDamage(error, version) };
}

function within(outer: string, inner: string): string {
  return outer ? `${outer}, ${inner}` : inner;
}

function describeDamage({ issues: [{ path }] }: z.ZodError, version: unknown): string {
  if (typeof version === "number" && version > LOG_VERSION) {
    return `Its format has version ${version}, and this release reads version ${LOG_VERSION}; update hanoi-kit.`;
  }
  return `The value of ${path.length > 0 ? z.core.toDotPath(path) : "the trial"} is missing or damaged.`;
}
