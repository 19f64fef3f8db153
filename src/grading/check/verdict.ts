import { type ErrorCode, HanoiError } from "../../engine/core/error.js";
import type { Move } from "../../engine/core/move.js";
import type { MoveError } from "../../engine/play/replay.js";
import type { Optimality } from "../../engine/solve/solution.js";
import type { Reading } from "../read/reading.js";

/** The first that fits is given. Only grading gives `bad-row`. */
export type VerdictName = "no-answer" | "unreadable" | "illegal" | "optimal" | "solved" | "wrong-peg" | "incomplete";

export type MistakeCode =
  "first-call" | "second-call" | "main-call" | "printed-move" | "base-case" | "order" | "disc-count";

/** The mistake in a recursion that would print just these moves. */
export interface Diagnosis {
  readonly code: MistakeCode;
  readonly message: string;
}

/** A legal move, and how far from the goal it leaves the puzzle. */
export interface ReviewedMove extends Move {
  readonly move: number;
  readonly line: number | null;
  readonly remaining: string | null;
  /** Whether it is on no shortest way to the goal; null if that is out of reach. */
  readonly wasted: boolean | null;
}

/** Plain JSON: counts that can pass 2^53 are decimal strings, and what is not known is null. */
export interface Verdict extends Reading {
  readonly verdict: VerdictName;
  readonly moves: number;
  /** How many moves come before the first illegal one. */
  readonly validMoves: number;
  /** The least cost, which is the fewest moves unless `arcs` gives costs. */
  readonly optimum: string | null;
  readonly optimality: Optimality | null;
  /** How much a list that solves the puzzle costs beyond the optimum. */
  readonly excess: string | null;
  /** The optimum over the cost of a list that solves the puzzle, and 0 for any other. */
  readonly score: number;
  /** The exact distance to the goal after the legal moves. */
  readonly remaining: string | null;
  /** The first move, from 1, that is on no shortest way to the goal. */
  readonly firstWasted: number | null;
  /** After how many moves the goal was first reached. */
  readonly reachedGoalAt: number | null;
  /** The state after the legal moves. */
  readonly state: string;
  readonly error?: MoveError;
  /** Only if the list fails, and one mistake in the textbook recursion gives it. Grading leaves it out. */
  readonly diagnosis?: Diagnosis;
  /** Only if it was asked for. */
  readonly review?: readonly ReviewedMove[];
}

/** @internal */
export function isSolved(verdict: string): boolean {
  return verdict === "optimal" || verdict === "solved";
}

/** The row lacks a puzzle or a response, or cannot be read. */
export interface BadRow {
  readonly verdict: "bad-row";
  readonly error: { readonly code: ErrorCode; readonly reason: string };
}

/** @internal `place` says where in the input it is. */
export function badRow(error: unknown, place?: { line: number | null }): BadRow {
  if (!(error instanceof HanoiError) || error.code === "ABORTED") throw error;
  return { verdict: "bad-row", error: { ...place, code: error.code, reason: error.message } };
}
