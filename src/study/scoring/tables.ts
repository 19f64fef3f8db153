// The tables of scores. A column is its name, its definition and its value, so the codebook cannot fall behind.

import { formatGoal } from "../../engine/core/puzzle.js";
import type { Cell } from "../../engine/notation/csv.js";
import type { Structure } from "../design/problem-space.js";
import { MEASURES, timeOf, UNPROVED } from "./measures.js";
import type { Replay, Step } from "./replay.js";
import { type Damage, type ScoredSession, type ScoredTrial, startOf } from "./sessions.js";

export type Column<Row> = readonly [name: string, definition: string, value: (row: Row) => Cell];

interface InSession {
  readonly session: ScoredSession;
}

export interface SessionRow extends InSession {
  /** All of its trials, or those of one group where the totals are split. */
  readonly trials: readonly TrialRow[];
}

export type TrialRow = InSession & ScoredTrial & Replay & Structure;
type EventRow = Pick<TrialRow, "session" | "setup"> & Step;

const STATE =
  "the peg of each disc, smallest first, or, where size does not fix the order of a stack, each peg from bottom to top";
const UNFOLLOWED = "Empty if the solutions are too long or too many to follow.";
const SCORED = "scored trials (not practice, not interrupted)";

const WHO: readonly Column<InSession>[] = [
  [
    "participant",
    "The participant's ID, or the file's name if the data has none. An ID that begins with =, +, - or @ gets an apostrophe in front, so that it stays text.",
    ({ session }) => session.participant,
  ],
  [
    "session",
    "A random name for one session. It stays the same across a reload of a built study.",
    ({ session }) => session.id,
  ],
];

const FINGERPRINT: Column<InSession> = [
  "fingerprint",
  "The version of the protocol: it differs wherever the trials do. Empty unless the data is a study's log.",
  ({ session }) => session.log?.fingerprint,
];

const WHICH: readonly Column<Pick<TrialRow, "setup">>[] = [
  ["trial", "The trial's place in its session, from 1.", ({ setup }) => setup.trial],
  ["problem", "The problem's ID.", ({ setup }) => setup.problem],
  [
    "attempt",
    "Which attempt at the problem, from 1. An interrupted trial does not use one up.",
    ({ setup }) => setup.attempt,
  ],
  ["practice", "1 for a practice trial, else 0.", ({ setup }) => setup.practice],
];

export const EVENTS: readonly Column<EventRow>[] = [
  ...WHO,
  ...WHICH,
  ["event", "The event's place in its trial, from 1.", ({ number }) => number],
  ["time_ms", "Milliseconds since the onset, on a monotonic clock.", ({ event }) => rounded(event.time)],
  [
    "type",
    "onset, ready (the end of planning), pick-up, drop (a completed move), put-back, illegal, blur (focus lost), focus, or the end: solved, timeout, move-limit, give-up, unsolved.",
    ({ event }) => event.type,
  ],
  ["disc", "The disc or ball; disc 1 is the smallest.", ({ event }) => event.disc],
  ["from", "The peg that the disc came from, or the empty peg that was chosen.", ({ event }) => event.from],
  ["to", "The peg that the disc went to, or was meant for.", ({ event }) => event.to],
  [
    "reason",
    "Why an attempt was illegal: empty-peg, larger-on-smaller, not-allowed, faces-repel, peg-color, peg-full or same-color.",
    ({ event }) => event.reason,
  ],
  ["device", "keyboard, mouse, pen, touch, or auto in a simulation.", ({ event }) => event.device],
  ["state", `The state after the event: ${STATE}.`, ({ state }) => state],
  [
    "distance",
    `The fewest moves from that state to the goal; empty at a dead end. ${UNPROVED}`,
    ({ distance }) => distance,
  ],
  ["move", "For a drop, its number among the completed moves.", ({ move }) => move?.number],
  ["direction", "For a drop: toward the goal, away from it, or neutral.", ({ move }) => move?.direction],
  ["revisit", "For a drop, 1 if its state was seen earlier in the trial, else 0.", ({ move }) => move?.isRevisit],
  ["color", "The disc's colour letter, where discs are written with one.", ({ event }) => event.color],
];

const PLANNING: Column<TrialRow> = [
  "planning_ms",
  "Milliseconds from the onset until the participant said that they were ready. Empty unless planning was asked for.",
  (trial) => timeOf(trial, "ready"),
];

const PEBL_STEPS: Column<TrialRow> = [
  "pebl_steps",
  "The steps in PEBL's summary: moves, plus put_backs, plus 1 if a reset, a skip or a timeout ended the trial. Empty for other data.",
  ({ peblSteps }) => peblSteps,
];

export const TRIALS: readonly Column<TrialRow>[] = [
  ...WHO,
  ...WHICH,
  ["rules", "The rule set; arcs for a list of allowed moves.", ({ space }) => space.puzzle.rules.name],
  ["pegs", "The number of pegs.", ({ space }) => space.puzzle.rules.pegs],
  ["discs", "The number of discs or balls.", ({ space }) => space.puzzle.start.discs],
  ["start", `The start: ${STATE}.`, ({ steps }) => steps[0].state],
  [
    "goal",
    "The goal, written in the same way. A peg's letter alone is a tower there, and tower is one on any peg.",
    ({ space }) => formatGoal(space.puzzle.goal),
  ],
  ["tower_ending", "1 if the goal has everything on one peg, else 0.", ({ goalShape }) => goalShape === "tower"],
  ["time_limit_ms", "The time limit in milliseconds. Empty if there was none.", ({ setup }) => setup.timeLimitMs],
  ["move_limit", "The move limit. Empty if there was none.", ({ setup }) => setup.moveLimit],
  [
    "violations_count_as_moves",
    "1 if they do, else 0.",
    ({ setup, peblSteps }) => (peblSteps === undefined ? setup.violationsCountAsMoves : undefined),
  ],
  ...MEASURES.map(([name, definition, value]): Column<TrialRow> => [name, definition, (row) => rounded(value(row))]),
  ["started_at", "When the trial began, in UTC, by the participant's clock.", ({ setup }) => setup.startedAt],
  ["file", "The file that the trial was read from.", ({ file }) => file],
  FINGERPRINT,
  PLANNING,
  [
    "start_shape",
    "tower if the start has everything on one peg, flat if nothing lies on anything else, and otherwise partial.",
    ({ startShape }) => startShape,
  ],
  ["goal_shape", "The same of the goal.", ({ goalShape }) => goalShape],
  ["solutions", `The number of shortest solutions. ${UNFOLLOWED}`, ({ solutions }) => solutions?.toString()],
  [
    "search_depth",
    `The moves before the first that puts a piece where it then stays: the least over the shortest solutions. ${UNFOLLOWED}`,
    ({ searchDepth }) => searchDepth,
  ],
  PEBL_STEPS,
];

export const PARTICIPANTS: readonly Column<SessionRow>[] = [
  ...WHO,
  ["study", "The study's name. Empty unless the data is a study's log.", ({ session }) => session.log?.study],
  [
    "status",
    "completed, stopped by the stopping rule, or unfinished. Empty unless the data is a study's log.",
    ({ session }) => session.log?.status,
  ],
  ["started_at", "When the first trial began, in UTC, by the participant's clock.", ({ session }) => startOf(session)],
  ["trials", `The number of ${SCORED}.`, (row) => scored(row).length],
  [
    "practice_trials",
    "The number of practice trials that were not interrupted.",
    ({ trials }) => trials.filter(({ setup, outcome }) => setup.practice && outcome !== "interrupted").length,
  ],
  [
    "interrupted_trials",
    "The number of trials cut short by a reload or a crash.",
    ({ trials }) => trials.filter(({ outcome }) => outcome === "interrupted").length,
  ],
  [
    "missing_trials",
    "Gaps in the trial numbers: trials that were damaged or not given.",
    ({ session: { trials } }) => trials[trials.length - 1].setup.trial - trials.length,
  ],
  [
    "problems",
    `The number of different problems in the ${SCORED}.`,
    (row) => new Set(scored(row).map(({ setup }) => setup.problem)).size,
  ],
  [
    "solved_first_attempt",
    `The number of ${SCORED} that were solved as attempt 1.`,
    (row) => scored(row).filter(({ setup, outcome }) => outcome === "solved" && setup.attempt === 1).length,
  ],
  ...overTrials("sum", ["solved", "solved_optimally", "moves", "excess_moves", "violations"]),
  ...overTrials("sum", ["moves_toward", "moves_away", "revisited_states", "focus_losses"]),
  ...overTrials("mean", ["first_pickup_ms", "first_move_ms", "execution_ms", "time_per_move_ms", "planning_ms"]),
  FINGERPRINT,
  ...overTrials("sum", ["put_backs", "pebl_steps"]),
];

export const SKIPPED: readonly Column<Damage>[] = [
  ["file", "A file that was passed over, or of which some or all could not be scored.", ({ file }) => file],
  ["place", "Where in the file. Empty if it is the whole file.", ({ place }) => place],
  ["reason", "What is wrong there.", ({ fault }) => fault],
];

export const CODEBOOK: readonly Column<readonly string[]>[] = [
  ["file", "The table.", (row) => row[0]],
  ["column", "The column's name.", (row) => row[1]],
  ["definition", "What the column holds.", (row) => row[2]],
];

function rounded(value: Cell): Cell {
  return typeof value === "number" && !Number.isInteger(value) ? Math.round(value * 100) / 100 : value;
}

function scored({ trials }: SessionRow): TrialRow[] {
  return trials.filter(({ setup, outcome }) => !setup.practice && outcome !== "interrupted");
}

function overTrials(kind: "sum" | "mean", names: readonly string[]): Column<SessionRow>[] {
  return [...MEASURES, PLANNING, PEBL_STEPS]
    .filter(([name]) => names.includes(name))
    .map(([name, , measure]) => [
      kind === "mean" ? `mean_${name}` : name,
      `The ${kind} of ${name} over the ${SCORED} that have a value. Empty if none has.`,
      (row) => {
        const values = scored(row).map(measure).map(Number).filter(Number.isFinite);
        const sum = values.reduce((total, value) => total + value, 0);
        return values.length === 0 ? undefined : rounded(kind === "mean" ? sum / values.length : sum);
      },
    ]);
}
