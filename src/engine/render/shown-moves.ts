// The moves that pictures and playback show, a solution or a given list, and the words for them.

import { describeMotion, type Move, pegLetter } from "../core/move.js";
import type { Puzzle } from "../core/puzzle.js";
import type { Rules } from "../core/rules.js";
import { counted, readable } from "../core/words.js";
import type { Solution } from "../solve/solution.js";
import { toSolution } from "../solve/solve.js";

const LONGEST_NUMBER = 10n ** 21n;

/** The first move of a list that breaks a rule. It has no pegs if it names one that does not exist. */
export interface IllegalMove {
  readonly move: number;
  readonly reason: string;
  readonly from?: number;
  readonly to?: number;
}

/** The illegal move that ends a given list. A solution is frozen, so it cannot carry that itself. */
const illegalMoves = new WeakMap<Solution, IllegalMove | undefined>();

/** Legal moves from a puzzle's start, in the form that can be drawn and played back. They need not reach the goal. */
export function playable(puzzle: Puzzle, moves: readonly Move[], illegal?: IllegalMove): Solution {
  const legal = toSolution(puzzle, { steps: moves, optimality: "upper-bound", method: "given" });
  illegalMoves.set(legal, illegal);
  return legal;
}

export function isGiven(moves: Solution): boolean {
  return illegalMoves.has(moves);
}

export function illegalAfter(moves: Solution): IllegalMove | undefined {
  return illegalMoves.get(moves);
}

export function describeIllegal({ move, from, to, reason }: IllegalMove): string {
  const pegs = from === undefined || to === undefined ? "" : `, from ${pegLetter(from)} to ${pegLetter(to)},`;
  return `Move ${readable(move)}${pegs} is illegal. ${reason}`;
}

/** Of a number too long to read, the last digits tell one move from the next. */
export function moveNumber(number: bigint): string {
  return number < LONGEST_NUMBER ? readable(number) : `...${readable(10n ** 9n + (number % 10n ** 9n)).slice(2)}`;
}

export function pegsText({ from, to }: Pick<Move, "from" | "to">): string {
  return `${pegLetter(from)} → ${pegLetter(to)}`;
}

/** Only a proved solution is called shortest. */
export function describeSolution(solution: Solution): string {
  const { length, cost, optimality } = solution;
  if (isGiven(solution)) return `A list with ${counted(length, "legal move")}.`;
  const size = counted(length, "move") + (cost === length ? "" : ` at cost ${readable(cost)}`);
  if (optimality !== "proved") return `A solution in ${size}, not proved to be the best.`;
  return `A ${cost === length ? "shortest" : "cheapest"} solution, in ${size}.`;
}

export function moveSentence(rules: Rules, number: bigint, move: Move): string {
  return `Move ${moveNumber(number)}: ${describeMotion(move, rules)}.`;
}

export function startHeading(skipped: bigint): string {
  return skipped === 0n ? "Start" : `After move ${moveNumber(skipped)}`;
}
