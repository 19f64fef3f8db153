import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { manualClock } from "../../../test/support/manual-clock.js";
import { readRecords } from "../../cli/input/records.js";
import { solvePuzzle } from "../../engine/solve/solve.js";
import { Trial } from "../plugin/trial.js";
import { goalText, refusalText, rulesText } from "../plugin/wording.js";
import { planStudy } from "../protocol/check-protocol.js";
import { readProtocol } from "../protocol/read-protocol.js";
import { TRIAL_TEXTS } from "../protocol/texts.js";
import { LOG_COLUMNS, readLogs } from "./read-logs.js";
import { scoreFiles } from "./score-files.js";
import { SessionPool } from "./sessions.js";

async function tablesOf(texts, { by = [], ...options } = {}) {
  const pool = new SessionPool();
  for (const text of texts)
    pool.add(
      "file",
      "file",
      await readLogs(readRecords([text].values(), { columns: LOG_COLUMNS, longest: 1e6 }), options),
    );
  const files = {};
  for (const [file, text] of scoreFiles(pool.sessions(), pool.damage, by)) files[file] = (files[file] ?? "") + text;
  const rows = (text) => parse(text, { columns: true, bom: true });
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [file.slice(0, -4), rows(text)]));
}

const cells = (rows, ...names) => rows.map((row) => names.map((name) => row[name]).join(" "));
const tasksOf = (protocol) => planStudy(readProtocol(JSON.stringify(protocol)), "test").problems;

/** Solved by a shortest way, or else left to run out of time. */
function taken(task, number, { session = "s1", solves = true } = {}) {
  const clock = manualClock();
  const startedAt = new Date(number * 1000).toISOString();
  const trial = new Trial({ ...task, version: 1, session, trial: number, attempt: 1, startedAt }, clock);
  trial.begin();
  if (solves) for (const { from, to } of solvePuzzle(trial.game.puzzle)) trial.game.move(from, to);
  else {
    clock.advance(task.timeLimitMs);
    trial.timeOut();
  }
  return trial.record;
}

const logOf = (trials, rest = {}) =>
  JSON.stringify({
    format: "hanoi-study-log",
    version: 1,
    study: "test",
    fingerprint: "f",
    participant: "p1",
    session: "s1",
    status: "completed",
    trials,
    ...rest,
  });

test("structure and labels reach the trials, and split the totals", async () => {
  const tasks = tasksOf({
    rules: "london",
    from: "[[1,2],[3],[]]",
    labels: { block: "a" },
    problems: [
      { to: "[[1],[2],[3]]", labels: { Moves: -1 } },
      { to: "[[2,1,3],[],[]]", labels: { block: "=b" } },
      { to: "[[3],[2],[1]]" },
    ],
  });
  const log = logOf(tasks.map((task, index) => taken(task, index + 1)));
  const { trials, participants } = await tablesOf([log], { by: ["goalShape", "block"] });
  expect(cells(trials, "start_shape", "goal_shape", "solutions", "search_depth", "block", "label_Moves")).toEqual([
    "partial flat 1 0 a -1",
    "partial tower 2 2 '=b ",
    "partial flat 2 1 a ",
  ]);
  expect(cells(participants, "goal_shape", "block", "trials", "moves")).toEqual(["flat a 2 7", "tower '=b 1 5"]);
  await expect(tablesOf([log], { by: ["blok"] })).rejects.toThrow(/no column "blok".*block/);
});

test("the totals can be split by any column of the trials", async () => {
  const log = logOf(tasksOf([{ discs: 2, pegs: 4 }, { discs: 1 }]).map((task, index) => taken(task, index + 1)));
  expect(cells((await tablesOf([log], { by: ["solutions"] })).participants, "solutions", "moves")).toEqual([
    "1 1",
    "2 3",
  ]);
  const everyColumn = Object.keys((await tablesOf([log])).trials[0]);
  expect((await tablesOf([log], { by: everyColumn })).participants).toHaveLength(2);
});

test("every kind of rules and goal is taken and scored", async () => {
  const tasks = tasksOf({
    rules: "bottleneck",
    slack: 3,
    problems: [
      { discs: 5 },
      { discs: 2, arcs: "AB,BC,CA" },
      { rules: "double", discs: 3 },
      { rules: "bicolor", discs: 2 },
      { rules: "antwerp", discs: 2 },
      { rules: "rainbow", discs: 4 },
      { rules: "colored", from: "[[2r,2b,1],[],[]]", to: "C" },
      { rules: "classic", from: "ABC", to: "tower" },
    ],
  });
  const { trials, events } = await tablesOf([logOf(tasks.map((task, index) => taken(task, index + 1)))]);
  expect(cells(trials, "minimum", "solved_optimally")).toEqual(
    [11, 4, 14, 10, 22, 19, 4, 2].map((moves) => `${moves} 1`),
  );
  expect(cells(trials.slice(-2), "goal")).toEqual(["C", "tower"]);
  expect(cells(events, "problem", "type", "disc", "color")).toContain("7 drop 2 b");
});

test("a rule set without texts of its own is told in its own words, and a loose goal says what else counts", async () => {
  const [london, bottleneck, colored] = tasksOf([
    { rules: "london", to: "[[1],[2],[3]]" },
    { rules: "bottleneck", discs: 3 },
    { rules: "colored", from: "[[2r,2b],[1],[]]", to: "tower" },
  ]).map((task) => new Trial(task, manualClock()).game.puzzle);
  expect(rulesText(london.rules, TRIAL_TEXTS)).toBe(TRIAL_TEXTS.londonRule);
  expect(rulesText(bottleneck.rules, TRIAL_TEXTS)).toContain("at most 1 size larger");
  expect(
    [bottleneck, colored].map(({ rules }) => refusalText(rules, "larger-on-smaller", "Why.", TRIAL_TEXTS)),
  ).toEqual(["Why.", TRIAL_TEXTS.largerOnSmaller]);
  expect([london, colored].map(({ goal }) => goalText(goal, TRIAL_TEXTS))).toEqual([
    "",
    `${TRIAL_TEXTS.anyPeg} ${TRIAL_TEXTS.anyOrder}`,
  ]);
});

test("a session that two tabs split scores as one, from either or both of its logs", async () => {
  const tasks = tasksOf({ timeLimit: 9, problems: Array(12).fill({ discs: 1 }) });
  const shared = tasks.slice(0, 4).map((task, index) => taken(task, index + 1));
  const timedOut = taken(tasks[4], 5, { solves: false });
  const rest = tasks.slice(4).map((task, index) => taken(task, index + 6, { session: "s2" }));
  const whole = logOf([...shared, { ...timedOut, events: timedOut.events.slice(0, 1) }, ...rest], { session: "s2" });
  const side = logOf([...shared, timedOut], { status: "unfinished" });
  for (const logs of [[whole], [side, whole], [whole, side]]) {
    const { participants, skipped } = await tablesOf(logs);
    expect(cells(participants, "status", "trials", "solved", "missing_trials")).toEqual(["completed 12 12 0"]);
    expect(cells(skipped, "place")).toEqual(logs.length > 1 ? ["trial 5 of session s1"] : []);
  }
});

// A solved problem with a put-back; a reset, and a second try that runs out of moves; a run that is broken off.
const PEBL = `sub,trial,size,current,end,step,reset,tries,score,abstime,trialtime,clicktime,done
007,1,3,|21|3||,|2|1|3|,0,0,1,0,1000,0,0,0
007,1,3,|21|3||,|2|1|3|,1,0,1,0,1500,500,500,0
007,1,3,|21||3|,|2|1|3|,2,0,1,0,2200,1200,700,0
007,1,3,|2|1|3|,|2|1|3|,3,0,1,3,3000,2000,800,1
007,2,3,|21|3||,||32|1|,0,0,1,3,4000,0,0,0
007,2,3,|21|3||,||32|1|,1,1,1,3,4300,300,300,0
007,2,3,|21|3||,||32|1|,0,0,2,3,5000,0,0,0
007,2,3,|2|31||,||32|1|,1,0,2,3,5400,400,400,0
007,2,3,||31|2|,||32|1|,2,0,2,3,5900,900,500,0
007,3,3,|21|3||,|12|3||,0,0,1,3,7000,0,0,0
007,3,3,|2|3|1|,|12|3||,1,0,1,3,7100,100,100,0
`;

test("PEBL's file gives the same tables, with nothing that it does not record", async () => {
  const { trials, participants, skipped } = await tablesOf([
    PEBL,
    PEBL.replaceAll(",", ";").replaceAll("007", "7").replace("1200", "1.200").replace(";500;", ";500,0;"),
  ]);
  expect(
    cells(trials, "problem", "attempt", "outcome", "minimum", "moves", "put_backs", "first_move_ms", "duration_ms"),
  ).toEqual([
    "1 1 solved 2 2 1 1200 2000",
    "2 1 give-up 2 0 0  300",
    "2 2 unsolved 2 2 0 400 900",
    "3 1 interrupted 4 1 0 100 100",
  ]);
  const unrecorded = [
    "first_pickup_ms",
    "execution_ms",
    "violations",
    "empty_picks",
    "focus_losses",
    "devices",
    "started_at",
  ];
  expect(
    cells(trials, ...unrecorded)
      .join("")
      .trim(),
  ).toBe("");
  expect([cells(participants, "participant", "trials", "solved", "violations"), skipped]).toEqual([["007 3 1 "], []]);
  expect((await tablesOf([PEBL], { capacities: "3,1,1" })).skipped[0].reason).toContain("holds only 1");
});

test.each([
  ["|21||3|,|2|1|3|,2", "|12||3|,|2|1|3|,2", "No single move leads to the state in line 4"],
  ["|21||3|,|2|1|3|,2", "|21||3|,|2|1|3|,5", "Step 2 of this trial is missing"],
  [",3000,2000,", ",3000,n/a,", 'Its "trialtime" is "n/a"'],
  ["2200", "2.2E+03", 'Its "abstime" is "2.2E+03"'],
])("in PEBL's file, %s as %s loses only that trial", async (written, changed, reason) => {
  const { trials, skipped } = await tablesOf([PEBL.replace(written, changed)]);
  expect([cells(trials, "problem"), skipped[0].reason]).toEqual([["2", "2", "3"], expect.stringContaining(reason)]);
});

test("PEBL's own count of steps stands beside the moves", async () => {
  const { trials, participants } = await tablesOf([PEBL]);
  expect(cells(trials, "moves", "put_backs", "pebl_steps")).toEqual(["2 1 3", "0 0 1", "2 0 2", "1 0 1"]);
  expect(cells(participants, "moves", "put_backs", "pebl_steps")).toEqual(["4 1 6"]);
});

test("PEBL's Tower of Hanoi writes the largest disc first", async () => {
  const { trials, events, skipped } = await tablesOf([
    `sub,trial,size,current,end,step,abstime,trialtime,clicktime,done
5,1,3,112,133,0,900,0,0,0
5,1,3,132,133,1,1400,500,500,0
5,1,3,132,133,2,1600,700,200,0
5,1,3,133,133,3,1900,1000,300,1
5,2,4,1111,3333,0,3000,0,0,0
5,2,4,2111,3333,1,3500,500,500,0
`,
  ]);
  expect(cells(trials, "rules", "start", "outcome", "minimum", "moves", "pebl_steps")).toEqual([
    "classic BAA solved 2 2 3",
  ]);
  expect(cells(events, "disc", "from", "to")[1]).toBe("2 A C");
  expect(cells(skipped, "reason")).toEqual(["No single move leads to the state in line 7."]);
});

test("text that has lost a letter identifies nothing", async () => {
  const withColumns = (names, values) => PEBL.replaceAll("\n", `,${values}\n`).replace(values, names);
  const { trials, skipped } = await tablesOf([PEBL.replaceAll("007", "Jos\ufffd")]);
  expect([trials, skipped[0].reason]).toEqual([[], expect.stringContaining("save the file as UTF-8")]);
  await expect(tablesOf([withColumns("site", "K\ufffdln")], { by: ["site"] })).rejects.toThrow("UTF-8");
  expect(cells((await tablesOf([withColumns("r\ufffd,r\ufffd", "x,y")])).trials, "r\ufffd_14", "r\ufffd_15")[0]).toBe(
    "x y",
  );
});
