// PEBL's tol-*.csv (Tower of London) and toh-*.csv (Tower of Hanoi). Both have a row at step 0 of each attempt,
// and one after each step.

import { HanoiError } from "../../engine/core/error.js";
import { pegLetter } from "../../engine/core/move.js";
import { quote } from "../../engine/core/words.js";
import type { CsvRecord } from "../../engine/notation/csv.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import { solvePuzzle } from "../../engine/solve/solve.js";
import { parseStudyPuzzle } from "../protocol/limits.js";
import { LOG_VERSION, outcomeOf, type TrialEvent, type TrialRecord } from "../protocol/log.js";
import { type Fields, fieldsOf } from "../protocol/raw-data.js";
import { asSpreadsheetKeepsIt, type LogEntry } from "./sessions.js";

const COUNTS = ["trial", "step", "reset", "tries", "abstime", "trialtime"] as const;
export const PEBL_COLUMNS = ["sub", "current", "end", ...COUNTS];
/** No problem of the Tower of Hanoi is tried again, so its file lacks these columns. */
const FIRST_TRY = { reset: "0", tries: "1" };
const REDUNDANT_COLUMNS = /^(size|clicktime|done)$/i;
/** PEBL's sets for three balls use one of these. In its other sets any peg holds all the balls. */
const LIMITED_BOARDS = [
  [3, 2, 1],
  [1, 2, 3],
];

type PeblStacks = readonly (readonly number[])[];

/** The Tower of London writes each peg from bottom to top. Undefined if the text is no state. */
function londonStacks(state: string): PeblStacks | undefined {
  const pegs = /^\|([1-9]*)\|([1-9]*)\|([1-9]*)\|$/.exec(state)?.slice(1);
  return pegs?.map((peg) => [...peg].map(Number));
}

/** The Tower of Hanoi writes the peg of each disc, largest first, which a spreadsheet takes for a number. */
function hanoiStacks(state: string): PeblStacks | undefined {
  const pegs = String(wholeNumber(state));
  if (!/^[1-3]+$/.test(pegs)) return undefined;
  return [..."123"].map((peg) => [...pegs].flatMap((at, index) => (at === peg ? pegs.length - index : [])));
}

type Counts = Record<(typeof COUNTS)[number], number>;

interface PeblRow extends Counts {
  readonly isLondon: boolean;
  readonly place: string;
  readonly sub: string;
  readonly current: PeblStacks;
  readonly end: PeblStacks;
  readonly cells: Fields;
  precedesDamage?: boolean;
}

/** Nothing if the rows are not PEBL's. `capacities` is what the pegs held, where the user knows. */
export function readPebl(rows: readonly CsvRecord[], capacities: string | undefined): LogEntry[] {
  const faults: LogEntry[] = [];
  const sessions: PeblRow[][][] = [];
  let previous: PeblRow | undefined;
  for (const { cells, line } of rows) {
    const isPebl = PEBL_COLUMNS.every((name) => name in cells || name in FIRST_TRY);
    if (!isPebl || !(cells.current || cells.end || cells.step)) continue;
    const place = `line ${line}`;
    const step = readStep(Object.assign({}, FIRST_TRY, cells), "tries" in cells, place);
    if (typeof step === "string") {
      if (previous && (cells.current || cells.end)) previous.precedesDamage = true;
      faults.push({ place, fault: step });
      continue;
    }
    // PEBL can append a later run to the same file.
    const isNewSession =
      step.sub !== previous?.sub ||
      (step.step === 0 && (step.trial - previous.trial || step.tries - previous.tries) <= 0);
    if (isNewSession) sessions.push([]);
    const attempts = sessions[sessions.length - 1];
    if (isNewSession || step.step === 0 || step.trial !== previous?.trial) attempts.push([]);
    attempts[attempts.length - 1].push(step);
    previous = step;
  }
  return [...faults, ...sessions.flatMap((attempts) => readSession(attempts, capacities))];
}

/** A sentence if the row is damaged. */
function readStep(cells: Fields, isLondon: boolean, place: string): PeblRow | string {
  const stacksOf = isLondon ? londonStacks : hanoiStacks;
  const current = stacksOf(cells.current);
  const end = stacksOf(cells.end);
  if (!current || !end) {
    const name = current ? "end" : "current";
    return `Its "${name}" is ${quote(cells[name])}, and must be a state as in ${isLondon ? "|2|31||" : "211"}.`;
  }
  const counts = Object.fromEntries(COUNTS.map((name) => [name, wholeNumber(cells[name])])) as Counts;
  const badCount = COUNTS.find((name) => Number.isNaN(counts[name]));
  if (badCount) return `Its "${badCount}" is ${quote(cells[badCount])}, and must be a whole number in plain digits.`;
  return Object.assign(counts, { isLondon, place, sub: cells.sub, current, end, cells });
}

/** Also as a spreadsheet or a data frame saves it: `7,100`, `7.100` or `3.0`. */
function wholeNumber(text: string): number {
  const match = /^(\d+|[1-9]\d{0,2}(?:[,.'\s]\d{3})+)(?:[.,]00?)?$/.exec(text.normalize("NFKC"));
  return match ? Number(match[1].replace(/\D/g, "")) : Number.NaN;
}

function readSession(attempts: readonly PeblRow[][], given: string | undefined): LogEntry[] {
  const [[{ isLondon, sub, abstime, place }]] = attempts;
  const states = attempts.flat().flatMap(({ current, end }) => [current, end]);
  const boards = LIMITED_BOARDS.filter((board) =>
    states.every((stacks) => stacks.flat().length === 3 && stacks.every(({ length }, peg) => length <= board[peg])),
  );
  if (isLondon && given === undefined && boards.length > 1) {
    return [{ place, fault: "Its states do not show how much the pegs hold; say it, as in --capacities 3,2,1." }];
  }
  // PEBL names no session. This name is the same in every copy of the file.
  const session = `pebl-${asSpreadsheetKeepsIt(sub)}-${abstime}`;
  return attempts.map((steps, index): LogEntry => {
    const [{ current, end, trial, tries, place }] = steps;
    try {
      const capacities = given ?? boards[0] ?? current.map(() => current.flat().length);
      const rules = isLondon ? { rules: "london" as const, capacities } : {};
      const puzzle = parseStudyPuzzle({ ...rules, from: current, to: end });
      // The file does not say whether a run was broken off. Its sets with a move limit end a trial at the minimum.
      const hasEnded = (): boolean =>
        index < attempts.length - 1 || steps.length - 1 === Number(solvePuzzle(puzzle).length);
      const events = eventsOf(steps, hasEnded);
      const setup: TrialRecord["setup"] = {
        version: LOG_VERSION,
        session,
        trial: index + 1,
        problem: String(trial),
        practice: false,
        attempt: tries,
        puzzle: formatPuzzle(puzzle),
        timeLimitMs: null,
        moveLimit: null,
        violationsCountAsMoves: false,
        startedAt: "",
      };
      const others = Object.entries(steps[steps.length - 1].cells).filter(
        ([name]) => !PEBL_COLUMNS.includes(name) && !REDUNDANT_COLUMNS.test(name),
      );
      const origin = { participant: sub || undefined, fields: fieldsOf(others), peblSteps: steps.length - 1 };
      return { place, ...origin, setup, outcome: outcomeOf(events), events };
    } catch (error) {
      if (!(error instanceof HanoiError)) throw error;
      return { place, fault: error.message };
    }
  });
}

function eventsOf(steps: readonly PeblRow[], hasEnded: () => boolean): TrialEvent[] {
  const events = steps.map(({ step, current, trialtime: time, place }, index): TrialEvent => {
    if (step !== index) throw new HanoiError("BAD_INPUT", `Step ${index} of this trial is missing, or out of order.`);
    if (index === 0) return { time, type: "onset" };
    const move = moveBetween(steps[index - 1].current, current);
    if (move) return { time, type: "drop", ...move };
    if (isSame(steps[index - 1].current, current)) return { time, type: "put-back" };
    throw new HanoiError("BAD_INPUT", `No single move leads to the state in ${place}.`);
  });
  const { current, end, reset, trialtime: time, precedesDamage } = steps[steps.length - 1];
  if (isSame(current, end)) return [...events, { time, type: "solved" }];
  if (precedesDamage) throw new HanoiError("BAD_INPUT", "The damaged row after it may be this trial's last.");
  // A reset, a skip and a timeout each write a row in which nothing has moved.
  const isCutShort = events[events.length - 1].type === "put-back";
  if (!isCutShort && !reset && (steps.length === 1 || !hasEnded())) return events;
  return [...events.slice(0, isCutShort ? -1 : undefined), { time, type: reset ? "give-up" : "unsolved" }];
}

function moveBetween(before: PeblStacks, after: PeblStacks): { disc: number; from: string; to: string } | undefined {
  const from = before.findIndex(({ length }, peg) => length > after[peg].length);
  const to = before.findIndex(({ length }, peg) => length < after[peg].length);
  if (from < 0 || to < 0) return undefined;
  const disc = before[from][before[from].length - 1];
  const moved = before.with(from, before[from].slice(0, -1)).with(to, [...before[to], disc]);
  return isSame(moved, after) ? { disc, from: pegLetter(from), to: pegLetter(to) } : undefined;
}

function isSame(one: PeblStacks, other: PeblStacks): boolean {
  return one.join("|") === other.join("|");
}
