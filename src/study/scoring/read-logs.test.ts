import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readRecords } from "../../cli/input/records.js";
import { LOG_COLUMNS, readLogs } from "./read-logs.js";
import { replayTrial } from "./replay.js";
import { SessionPool } from "./sessions.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const [LOG, CSV] = [fixture("log-v1.json"), fixture("jspsych-v1.csv")];

/** Each session as `participant: outcome/moves …`, and each fault with its place. */
async function pooled(...texts) {
  const pool = new SessionPool();
  for (const [index, text] of texts.entries())
    pool.add(
      `file${index}`,
      `file${index}`,
      await readLogs(readRecords([text].values(), { columns: LOG_COLUMNS, longest: 1e6 })),
    );
  const describe = (session) => session.trials.map((trial) => `${trial.outcome}/${replayTrial(trial).moves.length}`);
  return {
    sessions: pool.sessions().map((session) => `${session.participant}: ${describe(session).join(" ")}`),
    faults: pool.damage.map(({ place, fault }) => `${place}: ${fault}`),
  };
}

function changedLog(change) {
  const log = JSON.parse(LOG);
  change(log, log.trials[1].events);
  return JSON.stringify(log);
}

const resaved = (change, options = {}) => stringify(change(parse(CSV)), options);
const FROM_LOG = "Zoë: solved/1 solved/2 interrupted/1";
const FROM_CSV = "007: solved/3 solved/2";

test("version 1 of the log and of the plugin's data can be read", async () => {
  expect(await pooled(LOG, CSV)).toEqual({ sessions: [FROM_CSV, FROM_LOG], faults: [] });
});

test.each([
  [
    "semicolons, a title and empty rows",
    `sep=;\nMy study;;\n\n${resaved((rows) => [...rows, ["", ""]], { delimiter: ";" })}`,
  ],
  [
    "tabs, old line ends and columns reversed",
    resaved((rows) => rows.map((row) => row.toReversed()), { delimiter: "\t", record_delimiter: "\r" }),
  ],
  [
    "a spreadsheet's spellings",
    CSV.replaceAll('"true"', "WAHR").replace('"subject_id"', "Subject ID").replaceAll('"hanoi"', "Hanoi"),
  ],
  ["a row whose values are names of columns", resaved((rows) => rows.toSpliced(1, 0, ["setup", "events"]))],
  ["rows sorted", resaved(([header, ...rows]) => [header, ...rows.reverse()])],
  [
    "a second export with other columns",
    resaved((rows) => [...rows.slice(0, 3), rows[0].toReversed(), rows[3].toReversed()]),
  ],
  ["its rows as JSON text", JSON.stringify({ trials: parse(CSV, { columns: true }) })],
])("jsPsych's data with %s reads the same", async (_, text) => {
  expect(await pooled(text)).toEqual({ sessions: [FROM_CSV], faults: [] });
});

test("copies count once, in any order: an earlier download, a lost zero, a lost ID", async () => {
  const earlier = changedLog((log, events) => {
    log.trials.pop();
    events.length = 3;
  });
  const copies = [earlier, LOG, CSV.replaceAll('"007"', "7"), CSV, CSV.replace("subject_id", "other")];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(copies, { minLength: copies.length }), async (texts) => {
      expect(await pooled(...texts)).toEqual({ sessions: [FROM_CSV, FROM_LOG], faults: [] });
    }),
    { numRuns: 30 },
  );
  expect((await pooled(LOG, LOG.replace("Zoë", "Abe"))).sessions).toHaveLength(2);
  expect(
    (
      await pooled(
        LOG,
        changedLog((_, events) => events[1].time--),
      )
    ).faults,
  ).toEqual([expect.stringContaining("contradicts")]);
});

test.each([
  ["is not a legal move", (events) => Object.assign(events[2], { to: "Z" })],
  ["is earlier than", (events) => Object.assign(events[2], { time: 0 })],
  ["claims the goal", (events) => events.splice(3, 2)],
  ["is not the onset", (events) => events.shift()],
  ["follows the end", (events) => events.push(events.at(-1))],
  [
    "does not break the rule",
    (events) => events.splice(1, 0, { time: 0, type: "illegal", from: "A", to: "C", reason: "peg-full" }),
  ],
  ["events[1].time is missing or damaged", (events) => Object.assign(events[1], { time: "soon" })],
])("a trial that %s is named, and the others are kept", async (fault, change) => {
  expect(await pooled(changedLog((_, events) => change(events)))).toEqual({
    sessions: ["Zoë: solved/1 interrupted/1"],
    faults: [expect.toSatisfy((text) => text.startsWith("trial 2: ") && text.includes(fault))],
  });
});

test("a file that is cut off, or too new, says so", async () => {
  expect((await pooled(LOG.slice(0, 900))).faults).toEqual([expect.stringContaining("cut off")]);
  expect(await pooled(CSV.slice(0, -200))).toEqual({
    sessions: ["007: solved/3"],
    faults: [expect.stringContaining("cut off")],
  });
  expect((await pooled(LOG.replace('"version":1', '"version":2'))).faults).toEqual([
    expect.stringContaining("update hanoi-kit"),
  ]);
});

test("an array that is cut off costs only its own line", async () => {
  const line = JSON.stringify(parse(CSV, { columns: true }));
  expect(await pooled(`${line.slice(0, 60)}\n${line}\n`)).toEqual({
    sessions: [FROM_CSV],
    faults: [expect.stringMatching(/^line 1: .*cut off/)],
  });
});

test("a trial that the experiment ended from outside is named as such", async () => {
  expect((await pooled('[{"trial_type": "hanoi"}]')).faults).toEqual([
    expect.stringContaining("the experiment ended the trial"),
  ]);
});

test("any damage to a file gives trials or a fault, never a crash", async () => {
  const patch = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom("null", "{}", "[]", "-1", '"', "\n"));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(LOG, CSV),
      fc.nat(CSV.length),
      fc.nat(8),
      patch,
      async (text, at, length, inserted) => {
        const { sessions, faults } = await pooled(text.slice(0, at) + inserted + text.slice(at + length));
        expect(sessions.length + faults.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 150 },
  );
});
