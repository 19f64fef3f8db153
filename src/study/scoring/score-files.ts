// Fills the tables from scored sessions.

import { HanoiError } from "../../engine/core/error.js";
import { groupBy } from "../../engine/core/group-by.js";
import { quote } from "../../engine/core/words.js";
import { type Cell, csvMark, csvRow } from "../../engine/notation/csv.js";
import { foldName } from "../../engine/notation/options.js";
import { numberOrText } from "../../engine/notation/text.js";
import { describeLostLetter } from "../protocol/raw-data.js";
import { replayTrial } from "./replay.js";
import type { Damage, ScoredSession, ScoredTrial } from "./sessions.js";
import {
  CODEBOOK,
  type Column,
  EVENTS,
  PARTICIPANTS,
  type SessionRow,
  SKIPPED,
  TRIALS,
  type TrialRow,
} from "./tables.js";

export const SCORE_FILES = ["events.csv", "trials.csv", "participants.csv", "skipped.csv", "codebook.csv"];

/** jsPsych and PEBL count these up from row to row, so they say nothing of a participant. */
const COUNTERS = ["trialindex", "timeelapsed", "score"];
const LABEL = "A label of the problem, from the protocol.";
const FIELD = "Carried over from the study's address, or from a column of the file.";

/** Each file's path with a piece of its text, a session at a time. `by` names columns of the trials that split the totals. */
export function* scoreFiles(
  sessions: readonly ScoredSession[],
  damage: readonly Damage[],
  by: readonly string[],
  paths = SCORE_FILES,
): Generator<readonly [path: string, text: string]> {
  const trialColumns = trialColumnsOf(sessions);
  const splits = by.map((name) => findColumn(trialColumns, name));
  const sessionColumns = sessionColumnsOf(sessions, splits);
  // In the order of their files.
  const tables: (readonly Column<never>[])[] = [EVENTS, trialColumns, sessionColumns, SKIPPED, CODEBOOK];
  const piece = <Row>(columns: readonly Column<Row>[], rows: readonly Row[]): [string, string] => [
    paths[tables.indexOf(columns)],
    rows.map((row) => csvRow(columns.map(([, , value]) => cellOf(value(row))))).join(""),
  ];

  const mark = csvMark(JSON.stringify([sessions.map(textsOf), damage]));
  for (const [index, columns] of tables.entries()) yield [paths[index], mark + csvRow(columns.map(([name]) => name))];
  const codebook = tables.flatMap((columns, index) =>
    columns.map(([name, definition]) => [SCORE_FILES[index], name, definition]),
  );
  yield* [piece(CODEBOOK, codebook), piece(SKIPPED, damage)];
  for (const session of sessions) {
    // Replays are made again, since keeping them all would triple the memory.
    const trials = session.trials.map((trial): TrialRow => {
      const replay = replayTrial(trial);
      return { session, ...trial, ...replay, ...replay.space.structure() };
    });
    const totals = groupsOf(trials, splits).map((group) => ({ session, trials: group }));
    const events = trials.flatMap(({ setup, steps }) => steps.map((step) => ({ session, setup, ...step })));
    yield* [piece(sessionColumns, totals), piece(trialColumns, trials), piece(EVENTS, events)];
  }
}

/** 1 and 0 for yes and no, and empty where a value does not apply. */
function cellOf(value: Cell): Cell {
  if (typeof value === "boolean") return Number(value);
  return typeof value === "number" && !Number.isFinite(value) ? undefined : value;
}

/** All of the users' own text that reaches a table. */
function textsOf({ participant, id, log, trials }: ScoredSession): unknown {
  return [
    participant,
    id,
    log?.study,
    trials.map(({ file, fields, setup }) => [file, fields, setup.problem, setup.labels]),
  ];
}

/** With a column for each label and field. */
function trialColumnsOf(sessions: readonly ScoredSession[]): Column<TrialRow>[] {
  const trials = sessions.flatMap((session) => session.trials);
  const labels = namesIn(trials.map(({ setup }) => setup.labels));
  const fields = namesIn(trials.map(({ fields }) => fields));
  const labelled = extended(TRIALS, labels, "label_", LABEL, ({ setup }, name) => cellAt(setup.labels, name));
  return extended(labelled, fields, "data_", FIELD, ({ fields }, name) => cellAt(fields, name));
}

/** With a column for each field that changes within no session. */
function sessionColumnsOf(
  sessions: readonly ScoredSession[],
  splits: readonly Column<TrialRow>[],
): Column<SessionRow>[] {
  const columns = PARTICIPANTS.toSpliced(2, 0, ...splits.map(splitColumn));
  const valuesIn = (trials: readonly ScoredTrial[], name: string): Cell[] => [
    ...new Set(trials.flatMap(({ fields }) => cellAt(fields, name) ?? [])),
  ];
  const names = namesIn(sessions.flatMap(({ trials }) => trials.map(({ fields }) => fields))).filter(
    (name) => !COUNTERS.includes(foldName(name)) && sessions.every(({ trials }) => valuesIn(trials, name).length <= 1),
  );
  return extended(columns, names, "data_", FIELD, ({ session }, name) => valuesIn(session.trials, name)[0]);
}

function namesIn(objects: readonly (object | undefined)[]): string[] {
  return [...new Set(objects.flatMap((object) => Object.keys(object ?? {})))];
}

/** Some statistics programs ignore the case of a name, so a name that is taken in any case gets the prefix. */
function extended<Row>(
  columns: readonly Column<Row>[],
  names: readonly string[],
  prefix: string,
  definition: string,
  cellOf: (row: Row, name: string) => Cell,
): Column<Row>[] {
  const taken = new Set(columns.map(([name]) => name.toLowerCase()));
  const added = names.map((name): Column<Row> => {
    let title = name;
    while (taken.has(title.toLowerCase())) title = prefix + title;
    taken.add(title.toLowerCase());
    return [title, definition, (row) => cellOf(row, name)];
  });
  return [...columns, ...added];
}

function cellAt(values: Readonly<Record<string, Cell>> | undefined, name: string): Cell {
  const value = values && Object.hasOwn(values, name) ? values[name] : undefined;
  return typeof value === "string" ? numberOrText(value) : value;
}

function findColumn(columns: readonly Column<TrialRow>[], typed: string): Column<TrialRow> {
  const column =
    columns.find(([name]) => name === typed) ?? columns.find(([name]) => foldName(name) === foldName(typed));
  if (column) return column;
  const own = columns.slice(TRIALS.length).map(([name]) => name);
  const choices = ["minimum", "start_shape", "goal_shape", "search_depth", ...own].join(", ");
  throw new HanoiError(
    "BAD_INPUT",
    `The trials have no column ${quote(typed)} to split the totals by; try ${choices}.`,
  );
}

function splitColumn([name, , value]: Column<TrialRow>): Column<SessionRow> {
  const title = PARTICIPANTS.some(([taken]) => taken === name) ? `by_${name}` : name;
  return [title, `The ${name} of the trials that this row sums up.`, ({ trials }) => value(trials[0])];
}

/** In the order of their values. A group of practice alone would be a row without totals. */
function groupsOf(trials: readonly TrialRow[], splits: readonly Column<TrialRow>[]): TrialRow[][] {
  const groups = groupBy(trials, (trial) => {
    const values = splits.map(([, , value]) => value(trial));
    const lost = describeLostLetter(values);
    if (lost) throw new HanoiError("BAD_INPUT", `${quote(trial.file, 300)} cannot be split by that column. ${lost}`);
    return JSON.stringify(values);
  });
  const sorted = [...groups]
    .sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }))
    .map(([, group]) => group);
  const scored = sorted.filter((group) => group.some(({ setup }) => !setup.practice));
  return scored.length > 0 ? scored : sorted;
}
