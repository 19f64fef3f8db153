// Replays trials through the rules. Nothing is taken on trust from a log but its inputs and their times.

import { HanoiError } from "../../engine/core/error.js";
import { PEG_LETTERS } from "../../engine/core/move.js";
import { quote } from "../../engine/core/words.js";
import type { Position } from "../../engine/play/position.js";
import { ProblemSpace } from "../design/problem-space.js";
import { parseStudyPuzzle } from "../protocol/limits.js";
import { outcomeOf, type TrialEvent, type TrialRecord } from "../protocol/log.js";

export type Direction = "toward" | "away" | "neutral";

interface ReplayedMove {
  readonly number: number;
  readonly cost: number;
  readonly direction: Direction | undefined;
  readonly isRevisit: boolean;
}

/** An event, and the state after it. */
export interface Step {
  readonly event: TrialEvent;
  readonly number: number;
  readonly state: string;
  /** Infinity at a dead end; undefined if it cannot be proved. */
  readonly distance: number | undefined;
  /** Only a completed move has one. */
  readonly move?: ReplayedMove;
}

export interface Replay {
  readonly space: ProblemSpace;
  readonly steps: readonly Step[];
  readonly moves: readonly ReplayedMove[];
}

/** By puzzle, since all participants meet the same few. */
const spaces = new Map<string, ProblemSpace>();

/** Throws `BAD_INPUT` if the events cannot have happened. */
export function replayTrial({ setup, events }: TrialRecord): Replay {
  const key = JSON.stringify(setup.puzzle);
  const space = spaces.get(key) ?? new ProblemSpace(parseStudyPuzzle(setup.puzzle));
  spaces.set(key, space);
  let position = space.positionAt();
  let state = String(position.state);
  let distance = space.distanceFrom(position, state);
  const seen = new Set([state]);
  const moves: ReplayedMove[] = [];
  const makeMove = (event: TrialEvent): ReplayedMove => {
    const from = pegOf(event.from);
    const to = pegOf(event.to);
    const before = distance;
    position = position.play({ from, to });
    state = String(position.state);
    distance = space.distanceFrom(position, state);
    const cost = space.puzzle.rules.costs[from][to];
    const move = {
      number: moves.length + 1,
      cost,
      direction: directionOf(before, distance),
      isRevisit: seen.has(state),
    };
    seen.add(state);
    moves.push(move);
    return move;
  };
  const steps: Step[] = [];
  for (const event of events) {
    const fault = sequenceFault(event, steps.at(-1)) ?? moveFault(event, position);
    if (fault) throw new HanoiError("BAD_INPUT", `Event ${steps.length + 1} (${event.type}) ${fault}`);
    const move = event.type === "drop" ? makeMove(event) : undefined;
    steps.push({ event, number: steps.length + 1, state, distance, move });
  }
  return { space, steps, moves };
}

function sequenceFault({ type, time }: TrialEvent, previous: Step | undefined): string | undefined {
  if (!previous) return type === "onset" && time === 0 ? undefined : "is not the onset at time 0.";
  if (type === "onset") return "repeats the onset.";
  if (time < previous.event.time) return "is earlier than the one before it.";
  if (outcomeOf([previous.event]) !== "interrupted") return "follows the end of the trial.";
  if (previous.distance === 0) return type === "solved" ? undefined : "comes after the goal was reached.";
  return type === "solved" ? `claims the goal, but the moves end at ${previous.state}.` : undefined;
}

function moveFault({ type, disc, color, from, to, reason }: TrialEvent, position: Position): string | undefined {
  if (type !== "drop" && type !== "illegal") return undefined;
  // A failed pick-up has no target, and any other peg will do.
  const target = type === "illegal" && to === undefined ? Number(from === "A") : pegOf(to);
  const refusal = position.refusal({ from: pegOf(from), to: target, disc, color });
  if (type === "drop") return refusal && `is not a legal move. ${refusal.reason}`;
  return refusal && refusal.code === reason ? undefined : `does not break the rule ${quote(reason)} that it names.`;
}

function pegOf(letter: string | undefined): number {
  return letter?.length === 1 ? PEG_LETTERS.indexOf(letter) : -1;
}

function directionOf(before: number | undefined, after: number | undefined): Direction | undefined {
  if (before === undefined || after === undefined) return undefined;
  return after < before ? "toward" : after > before ? "away" : "neutral";
}
