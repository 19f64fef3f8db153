// What one trial measures. A value is undefined where the measure does not apply.

import { countMoves, isViolation, type TrialEvent } from "../protocol/log.js";
import type { Direction } from "./replay.js";
import type { Column, TrialRow } from "./tables.js";

export const UNPROVED = "Empty if the puzzle is too large for exact distances.";

export const MEASURES: readonly Column<TrialRow>[] = [
  [
    "outcome",
    "solved, timeout, move-limit, give-up, or interrupted by a reload or a crash. PEBL does not say why a trial ended, so there it may be unsolved.",
    ({ outcome }) => outcome,
  ],
  ["solved", "1 if the goal was reached, else 0.", ({ outcome }) => outcome === "solved"],
  ["solved_optimally", `1 if solved with no excess moves, else 0. ${UNPROVED}`, isOptimal],
  [
    "minimum",
    `The fewest moves that solve the problem; the least cost if moves have costs. ${UNPROVED}`,
    ({ steps }) => steps[0].distance,
  ],
  ["moves", "Completed moves, plus violations if those count as moves.", countMoves],
  ["legal_moves", "Completed moves alone.", ({ moves }) => moves.length],
  [
    "cost",
    "The same as moves, unless the rules give moves costs: then their sum, with 1 for a violation that counts.",
    cost,
  ],
  ["excess_moves", "Moves (their cost, if they have costs) beyond the minimum. Empty unless solved.", excess],
  [
    "first_pickup_ms",
    "Milliseconds from the onset to the first pick-up of a disc. Empty if there was none.",
    (trial) => timeOf(trial, "pick-up"),
  ],
  [
    "first_move_ms",
    "Milliseconds from the onset to the end of the first completed move. Empty if there was none.",
    (trial) => timeOf(trial, "drop"),
  ],
  [
    "execution_ms",
    "Milliseconds from the first pick-up to the end of the last completed move. Empty if there was none.",
    executionTime,
  ],
  ["time_per_move_ms", "execution_ms divided by legal_moves.", (trial) => executionTime(trial) / trial.moves.length],
  [
    "duration_ms",
    "Milliseconds from the onset to the end of the trial, or to its last event if it was interrupted.",
    ({ events }) => events.at(-1)?.time,
  ],
  ["violations", "Attempts to put a disc where the rules forbid it.", recorded(isViolation)],
  [
    "empty_picks",
    "Attempts to pick up from an empty peg. They are not violations.",
    recorded((event) => event.type === "illegal" && !isViolation(event)),
  ],
  [
    "put_backs",
    "Times a disc was picked up and put back. They are not moves.",
    ({ events }) => events.filter(({ type }) => type === "put-back").length,
  ],
  ["moves_toward", `Completed moves after which the goal was nearer. ${UNPROVED}`, going("toward")],
  ["moves_away", `Completed moves after which the goal was further. ${UNPROVED}`, going("away")],
  ["moves_neutral", `Completed moves after which the goal was just as far. ${UNPROVED}`, going("neutral")],
  [
    "revisited_states",
    "Completed moves that led to a state seen earlier in the trial, the start included.",
    ({ moves }) => moves.filter(({ isRevisit }) => isRevisit).length,
  ],
  [
    "final_distance",
    `The fewest moves from the last state to the goal; empty at a dead end. ${UNPROVED}`,
    ({ steps }) => steps.at(-1)?.distance,
  ],
  [
    "focus_losses",
    "Times the page lost the focus or was hidden. The clock runs on meanwhile.",
    recorded(({ type }) => type === "blur"),
  ],
  [
    "devices",
    "The input devices used, joined by +: keyboard, mouse, pen, touch, or auto in a simulation.",
    ({ events }) => [...new Set(events.flatMap(({ device }) => device || []))].sort().join("+"),
  ],
];

/** NaN if there is no such event. */
export function timeOf({ events }: TrialRow, wanted: TrialEvent["type"]): number {
  return events.find(({ type }) => type === wanted)?.time ?? Number.NaN;
}

function executionTime(trial: TrialRow): number {
  const lastMove = trial.events.findLast(({ type }) => type === "drop");
  return (lastMove?.time ?? Number.NaN) - timeOf(trial, "pick-up");
}

function cost(trial: TrialRow): number {
  const countedViolations = countMoves(trial) - trial.moves.length;
  return trial.moves.reduce((sum, move) => sum + move.cost, countedViolations);
}

function excess(trial: TrialRow): number | undefined {
  const minimum = trial.steps[0].distance;
  return trial.outcome === "solved" && minimum !== undefined ? cost(trial) - minimum : undefined;
}

function isOptimal(trial: TrialRow): boolean | undefined {
  return trial.outcome === "solved" && excess(trial) === undefined ? undefined : excess(trial) === 0;
}

/** Counts events of a kind that other programs do not record. */
function recorded(test: (event: TrialEvent) => boolean): (trial: TrialRow) => number | undefined {
  return ({ peblSteps, events }) => (peblSteps === undefined ? events.filter(test).length : undefined);
}

function going(wanted: Direction): (trial: TrialRow) => number | undefined {
  return ({ moves }) =>
    moves.every(({ direction }) => direction)
      ? moves.filter(({ direction }) => direction === wanted).length
      : undefined;
}
