// The stored formats. A trial's record stands alone, so it replays the same from our log or from jsPsych's data.

import type { PlainPuzzle } from "../../engine/notation/puzzle.js";
import type { Fields } from "./raw-data.js";

export const LOG_FORMAT = "hanoi-study-log";
export const LOG_VERSION = 1;
/** `trial_type` in jsPsych's data. */
export const PLUGIN_NAME = "hanoi";

/** The events that end a trial. `unsolved` is for data of another program, which does not say why. */
const ENDINGS = ["solved", "timeout", "move-limit", "give-up", "unsolved"] as const;
export const EVENT_TYPES = [
  "onset",
  "ready",
  "pick-up",
  "drop",
  "put-back",
  "illegal",
  "blur",
  "focus",
  ...ENDINGS,
] as const;

export type Ending = (typeof ENDINGS)[number];
export type TrialOutcome = Ending | "interrupted";

export interface TrialEvent {
  /** Milliseconds since the onset, on a monotonic clock. */
  readonly time: number;
  readonly type: (typeof EVENT_TYPES)[number];
  readonly disc?: number | undefined;
  /** The disc's colour letter, if it is written with one. */
  readonly color?: string | undefined;
  /** Pegs are letters. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  /** The code of the rule that an illegal attempt broke. */
  readonly reason?: string | undefined;
  readonly device?: string | undefined;
}

/** @internal What a participant is asked to do. */
export interface Task {
  readonly problem: string;
  readonly practice: boolean;
  readonly puzzle: PlainPuzzle;
  readonly timeLimitMs: number | null;
  readonly moveLimit: number | null;
  readonly violationsCountAsMoves: boolean;
  /** The board is locked until the participant is ready, and for at least so long. */
  readonly planningMs?: number | undefined;
  readonly shownMinimum?: number | undefined;
  readonly colors?: readonly string[] | undefined;
  readonly showNumbers?: false | undefined;
  /** The lab's own facts about the problem. */
  readonly labels?: Readonly<Record<string, string | number | boolean>> | undefined;
}

/** @internal One value in jsPsych's data, and so one JSON cell of its CSV, which a spreadsheet leaves alone. */
export interface TrialSetup extends Task {
  readonly version: typeof LOG_VERSION;
  /** Random. With `trial`, it tells a second copy of a record from another record. */
  readonly session: string;
  /** The trial's place in its session, from 1. */
  readonly trial: number;
  readonly attempt: number;
  /** The wall clock, in ISO 8601. No measure rests on it. */
  readonly startedAt: string;
}

/** @internal */
export interface TrialRecord {
  readonly setup: TrialSetup;
  /** `interrupted` until the trial ends, so that a crash needs no later marking. */
  readonly outcome: TrialOutcome;
  readonly events: readonly TrialEvent[];
}

export const SESSION_STATUSES = ["unfinished", "completed", "stopped"] as const;
export type SessionStatus = (typeof SESSION_STATUSES)[number];

/** @internal */
export interface SessionLog {
  readonly format: typeof LOG_FORMAT;
  readonly version: typeof LOG_VERSION;
  readonly study: string;
  /** Differs between protocols that present different trials. */
  readonly fingerprint: string;
  readonly participant: string;
  /** What else the address carried. */
  readonly parameters?: Fields;
  readonly session: string;
  readonly startedAt: string;
  readonly status: SessionStatus;
  readonly trials: readonly TrialRecord[];
}

export function outcomeOf(events: readonly TrialEvent[]): TrialOutcome {
  return ENDINGS.find((ending) => ending === events.at(-1)?.type) ?? "interrupted";
}

/** Choosing an empty peg is a slip of the hand, and breaks no rule. */
export function isViolation({ type, reason }: TrialEvent): boolean {
  return type === "illegal" && reason !== "empty-peg";
}

/** @internal The completed moves, and the violations if they count. */
export function countMoves({ setup, events }: TrialRecord): number {
  return events.filter((event) => event.type === "drop" || (setup.violationsCountAsMoves && isViolation(event))).length;
}

/** @internal Begins with a letter, so that no spreadsheet takes it for a number. */
export function newSessionId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return `s${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
