import { type ErrorCode, HanoiError } from "../../engine/core/error.js";
import { type Move, pegLetter } from "../../engine/core/move.js";
import { counted, readable } from "../../engine/core/words.js";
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

/** A verdict in a sentence or two. With `hasCosts`, the optimum is a cost and not a number of moves. */
export function describeVerdict(verdict: Verdict, hasCosts = false): string {
  const { moves, error, excess, remaining, reachedGoalAt, optimality } = verdict;
  const amount = (count: string): string =>
    hasCosts ? `a cost of ${readable(BigInt(count))}` : counted(BigInt(count), "move");
  const toGo = remaining === null ? "" : `, with ${amount(remaining)} still to go`;
  if (error) {
    const where = `move ${readable(error.move)}${error.line === null ? "" : ` (line ${readable(error.line)})`}`;
    const pegs = error.from === undefined ? "" : `, from ${pegLetter(error.from)} to ${pegLetter(error.to ?? 0)}`;
    const reached = reachedGoalAt ? ` The goal had been reached at move ${readable(reachedGoalAt)}.` : "";
    return `${error.code === "unreadable" ? "Unreadable" : "Illegal"} at ${where}${pegs}. ${error.reason}${reached}`;
  }
  const solved = `in ${counted(moves, "move")}`;
  switch (verdict.verdict) {
    case "optimal":
      return `Optimal: solved ${solved}, ${hasCosts ? "at the least possible cost" : "the fewest possible"}.`;
    case "solved":
      if (optimality === "proved") return `Solved ${solved}, ${amount(excess ?? "0")} over the optimum.`;
      return excess === "0"
        ? `Solved ${solved}. Nothing better is known, but that is not proved.`
        : `Solved ${solved}, ${amount(excess ?? "0")} over the best that is known.`;
    case "wrong-peg":
      return `Wrong peg: ${counted(moves, "legal move")} put the tower on another peg than the goal's${toGo}.`;
    case "incomplete":
      return `Incomplete: the list ends after ${counted(moves, "legal move")}${toGo}.`;
    default:
      return "No answer: no move was found.";
  }
}

/** One list does not show that a program wrote it. */
export function describeDiagnosis({ message }: Diagnosis): string {
  return `This list is what a recursion with one mistake prints. ${message}`;
}
