import { join, parse } from "node:path";
import { type ErrorCode, HanoiError } from "../../engine/core/error.js";
import { groupBy } from "../../engine/core/group-by.js";
import { counted, quote } from "../../engine/core/words.js";
import type { Values } from "../../engine/notation/options.js";
import { describeLostLetter, ID_FIELDS } from "../../study/protocol/raw-data.js";
import { LOG_COLUMNS, readLogs } from "../../study/scoring/read-logs.js";
import { SCORE_FILES, scoreFiles } from "../../study/scoring/score-files.js";
import { type Damage, type ScoredSession, SessionPool } from "../../study/scoring/sessions.js";
import { defineCommand, FORCE_GROUP } from "../command.js";
import { quotePath } from "../input/files.js";
import { readRecords } from "../input/records.js";
import { note, print } from "../output/output.js";
import { writeFiles } from "../writing/write-files.js";
import { findLogs, MOST_BYTES } from "./log-files.js";

const MOST_DAMAGE_SHOWN = 50;

const OPTIONS = {
  logs: {
    value: "logs...",
    isRequired: true,
    help: "a study's logs, jsPsych's JSON or CSV, PEBL's tol-*.csv or toh-*.csv, or folders or zips of them",
  },
  out: { value: "folder", isRequired: true, help: "where to write the tables" },
  by: {
    value: "columns",
    isList: true,
    help: "split each participant's totals, as in minimum,goalShape or by a label",
  },
  participantColumn: { value: "name", help: `for jsPsych's data (default: ${ID_FIELDS.join(", ")})` },
  capacities: {
    value: "balls",
    help: "for PEBL's data: what the pegs held, as in 3,2,1 (default: what its states show)",
  },
  ...FORCE_GROUP,
} as const;

export const define = defineCommand({
  options: OPTIONS,
  argument: "logs",
  examples: [
    "hanoi study score logs --out scores",
    "hanoi study score p1.json p2.csv --out scores",
    "hanoi study score logs --by goalShape,searchDepth --out scores",
  ],
  run: score,
});

async function score(flags: Values<typeof OPTIONS>): Promise<void> {
  const { logs, out, force, by = [] } = flags;
  const pool = new SessionPool();
  const outputs = SCORE_FILES.map((file) => join(out, file));
  const passedOver: Damage[] = [];
  let code: ErrorCode = "BAD_INPUT";
  for (const found of findLogs(logs, outputs)) {
    const { path } = found;
    if ("text" in found) {
      const records = readRecords([found.text].values(), { columns: LOG_COLUMNS, longest: MOST_BYTES });
      pool.add(path, parse(path).name, await readLogs(records, flags));
    } else {
      const list = found.isPassedOver ? passedOver : pool.damage;
      list.push({ file: path, place: "", fault: found.fault });
      if (found.code === "TOO_LARGE") code = found.code;
    }
  }
  const sessions = pool.sessions();
  const skipped = [...pool.damage, ...passedOver];
  const faults = skipped
    .slice(0, MOST_DAMAGE_SHOWN)
    .map(({ file, place, fault }) => `${quotePath(file)}${place && `, ${place}`}: ${fault}`);
  if (sessions.length === 0) {
    const causes = faults.length > 0 ? faults : ["Give the logs of a study, or a folder that holds them."];
    throw new HanoiError(code, ["There is no trial to score.", ...causes].join(causes.length > 1 ? "\n  " : " "));
  }
  writeFiles(scoreFiles(sessions, skipped, by, outputs), { force, makeFolders: true });

  for (const fault of faults.slice(0, pool.damage.length)) note(`Skipped ${fault}`);
  noteVersions(sessions);
  noteLostLetters(sessions);
  if (flags.capacities === undefined) noteInferredBoards(sessions);
  const unnamed = sessions.filter(({ isNamedByFile }) => isNamedByFile).length;
  const trials = sessions.reduce((sum, session) => sum + session.trials.length, 0);
  if (unnamed > 0)
    note(
      `File names stand for the participant in ${counted(unnamed, "session")}; --participant-column names the ID's column.`,
    );
  for (const [one, other] of [...pool.byId.values()].filter(({ length }) => length > 1).slice(0, MOST_DAMAGE_SHOWN)) {
    const both = `${quote(one.participant)} and ${quote(other.participant)}`;
    note(`${both} have the same session, and both are scored; if one is a changed copy, leave it out.`);
  }
  if (pool.repeats > 0) note(`Passed over ${counted(pool.repeats, "duplicate trial")}.`);
  if (passedOver.length > 0) note(`Passed over ${counted(passedOver.length, "file")} of other kinds.`);
  if (skipped.length > 0) note(`${join(out, "skipped.csv")} lists all that was skipped.`);
  print(`Scored ${counted(trials, "trial")} of ${counted(sessions.length, "session")} into ${out}.`);
}

function noteVersions(sessions: readonly ScoredSession[]): void {
  const logged = sessions.flatMap(({ log }) => (log?.study && log.fingerprint ? log : []));
  for (const [study, logs] of groupBy(logged, ({ study }) => study)) {
    const { size } = new Set(logs.map(({ fingerprint }) => fingerprint));
    if (size > 1)
      note(`The study ${quote(study)} was taken in ${size} versions; the column "fingerprint" tells them apart.`);
  }
}

function noteLostLetters(sessions: readonly ScoredSession[]): void {
  const losses = new Map<string, string>();
  for (const { log, trials } of sessions) {
    for (const { file, fields, setup } of trials) {
      const lost = !losses.has(file) && describeLostLetter([log?.study, fields, setup.labels]);
      if (lost) losses.set(file, lost);
    }
  }
  for (const [file, lost] of [...losses].slice(0, MOST_DAMAGE_SHOWN)) note(`${quotePath(file)}: ${lost}`);
}

function noteInferredBoards(sessions: readonly ScoredSession[]): void {
  const fromPebl = sessions.flatMap(({ trials }) => trials.filter(({ peblSteps }) => peblSteps !== undefined));
  const boards = new Set(fromPebl.flatMap(({ setup }) => setup.puzzle.capacities ?? []));
  if (boards.size === 0) return;
  note(
    `PEBL does not record what the pegs hold. Its states show ${[...boards].join(" and ")}; --capacities sets that.`,
  );
}
