// The columns that come from the data itself: the problems' labels, and the fields that came with the trials.

import type { Cell } from "../../engine/notation/csv.js";
import { foldName } from "../../engine/notation/option-spec.js";
import { numberOrText } from "../../engine/notation/text.js";
import type { ScoredSession, ScoredTrial } from "./sessions.js";
import type { Column, SessionRow, TrialRow } from "./tables.js";

/** jsPsych and PEBL count these up from row to row, so they say nothing of a participant. */
const COUNTERS = ["trialindex", "timeelapsed", "score"];
const LABEL = "A label of the problem, from the protocol.";
const FIELD = "Carried over from the study's address, or from a column of the file.";

/** With a column for each label and field. */
export function withTrialColumns(
  columns: readonly Column<TrialRow>[],
  sessions: readonly ScoredSession[],
): Column<TrialRow>[] {
  const trials = sessions.flatMap((session) => session.trials);
  const labels = namesIn(trials.map(({ setup }) => setup.labels));
  const fields = namesIn(trials.map(({ fields }) => fields));
  const labelled = extended(columns, labels, "label_", LABEL, ({ setup }, name) => cellAt(setup.labels, name));
  return extended(labelled, fields, "data_", FIELD, ({ fields }, name) => cellAt(fields, name));
}

/** With a column for each field that changes within no session. */
export function withSessionColumns(
  columns: readonly Column<SessionRow>[],
  sessions: readonly ScoredSession[],
): Column<SessionRow>[] {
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
