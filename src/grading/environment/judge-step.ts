import { HanoiError } from "../../engine/core/error.js";
import { type Move, PEG_LETTERS } from "../../engine/core/move.js";
import { quote } from "../../engine/core/words.js";
import type { PegPair } from "../../engine/notation/move.js";
import type { Position } from "../../engine/play/position.js";
import type { Budget } from "../../engine/search/budget.js";
import type { ReadingOptions } from "../read/options.js";
import { chosenMove } from "../read/step.js";

/** `best` is on a shortest way to the goal. After the last three the state stays. */
export type StepVerdict = "best" | "legal" | "illegal" | "unreadable" | "no-answer";

export interface StepJudgement {
  readonly verdict: StepVerdict;
  /** The move that was made. */
  readonly move?: Move;
  /** The kind of an illegal move, as `check` names it. */
  readonly code?: string;
  /** Why no move was made. */
  readonly reason?: string;
  /** There if a text claims a next state that is not the one after its move. The move is still made. */
  readonly wrongState?: string;
  /** The distance was out of reach, so this `legal` move may be a best one. */
  readonly unrated?: true;
}

/** @internal */
interface JudgedStep extends StepJudgement {
  readonly next: Position;
}

/** @internal Throws only if the action is of no known form. Without a budget, it rates what needs no search. */
export function judgeStep(
  position: Position,
  action: Action,
  reading: ReadingOptions,
  budget: Budget | null,
): JudgedStep {
  const step = takeStep(position, action, reading);
  const { move, next } = step;
  if (!move) return step;
  const before = position.measure(budget);
  const after = next.measure(typeof before === "bigint" ? budget : null);
  if (before === "unreachable" || after === "unreachable") return step;
  if (before === "unknown" || after === "unknown") return { ...step, unrated: true };
  const isBest = before - after === BigInt(position.rules.costs[move.from][move.to]);
  return isBest ? { ...step, verdict: "best" } : step;
}

/** @internal The same without asking for a distance, so no move is called `best`. */
export function takeStep(position: Position, action: Action, reading: ReadingOptions): JudgedStep {
  const { rules, state, goal } = position;
  if (action !== null && typeof action !== "string") return attempt(position, parseAction(action, rules.pegs));
  const { move, refusal, wrongState } = chosenMove(action ?? "", { rules, start: state, goal }, reading) ?? {};
  if (refusal) return { verdict: refusal.code === "unreadable" ? "unreadable" : "illegal", ...refusal, next: position };
  if (!move) return { verdict: "no-answer", reason: "The text chooses no move.", next: position };
  return { ...attempt(position, move), ...(wrongState && { wrongState }) };
}

function attempt(position: Position, asked: PegPair): JudgedStep {
  const refusal = position.refusal(asked);
  if (refusal) return { verdict: "illegal", ...refusal, next: position };
  const move = position.moveBetween(asked.from, asked.to);
  return { verdict: "legal", move, next: position.play(move) };
}

/**
 * One step: `[from, to]`, `[disc, from, to]`, `{ from, to }`, the number of an action, or a text that names a move.
 * Pegs count from 0, or are letters.
 */
export type Action =
  | number
  | string
  | null
  | readonly (number | string)[]
  | { readonly disc?: number | undefined; readonly from: number | string; readonly to: number | string };

/** @internal The actions are the pairs of different pegs in order, whatever the rules allow: 01, 02, 10, 12, 20, 21. */
export function actionCount(pegs: number): number {
  return pegs * (pegs - 1);
}

/** @internal */
export function actionNumber({ from, to }: PegPair, pegs: number): number {
  return from * (pegs - 1) + (to > from ? to - 1 : to);
}

function parseAction(action: Exclude<Action, string | null>, pegs: number): PegPair {
  if (typeof action === "number") return numberedAction(action, pegs);
  const { disc, from, to, color } = Array.isArray(action) ? fieldsOf(action) : (action as PegPair);
  const move = { from: pegNumber(from), to: pegNumber(to), disc: disc ?? undefined, color: color ?? undefined };
  if ([move.from, move.to, move.disc ?? 0].every(Number.isInteger) && typeof (color ?? "") === "string") return move;
  throw new HanoiError(
    "BAD_INPUT",
    "The step is not a move; name its two pegs by letter or by number from 0, as in [0, 2].",
  );
}

function fieldsOf(list: readonly number[]): Partial<PegPair> {
  if (list.length === 2) return { from: list[0], to: list[1] };
  return list.length === 3 ? { disc: list[0], from: list[1], to: list[2] } : {};
}

function pegNumber(peg: unknown): number {
  if (typeof peg !== "string") return peg as number;
  if (/^[A-P]$/i.test(peg)) return PEG_LETTERS.indexOf(peg.toUpperCase());
  return /^\d+$/.test(peg) ? Number(peg) : Number.NaN;
}

function numberedAction(action: number, pegs: number): PegPair {
  if (!Number.isInteger(action) || action < 0 || action >= actionCount(pegs)) {
    throw new HanoiError(
      "OUT_OF_RANGE",
      `There is no action ${quote(action)}; on ${pegs} pegs they are 0 to ${actionCount(pegs) - 1}.`,
    );
  }
  const from = Math.floor(action / (pegs - 1));
  const other = action % (pegs - 1);
  return { from, to: other >= from ? other + 1 : other };
}
