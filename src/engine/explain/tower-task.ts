import { thirdPeg } from "../core/move.js";
import type { Puzzle } from "../core/puzzle.js";
import { isThreePegClassic } from "../core/rules.js";
import { towerEnds } from "../solve/classic/tower.js";

/** The textbook puzzle: a whole tower from one of three classic pegs to another. */
export interface TowerTask {
  readonly discs: number;
  readonly from: number;
  readonly to: number;
}

/** Consecutive discs. */
export interface DiscRun {
  readonly largest: number;
  readonly smallest: number;
}

/** From the largest down. */
export function discsOf({ largest, smallest }: DiscRun): number[] {
  return Array.from({ length: largest - smallest + 1 }, (_, index) => largest - index);
}

/** The task of the smaller discs: to the spare peg, or back from it on to the largest. */
export function smallerTask({ discs, from, to }: TowerTask, phase: "aside" | "back"): TowerTask {
  const spare = thirdPeg(from, to);
  return phase === "aside" ? { discs: discs - 1, from, to: spare } : { discs: discs - 1, from: spare, to };
}

/** The puzzle as a textbook task, if it is one. */
export function towerTask(puzzle: Puzzle): TowerTask | undefined {
  const { rules, start, goal } = puzzle;
  const ends = isThreePegClassic(rules) && !goal.towerOn ? towerEnds(puzzle) : undefined;
  return ends && { discs: start.discs, ...ends };
}

/**
 * Each disc goes round the pegs in one direction: it adds this to its peg, modulo 3, at every move.
 * The largest goes straight to the goal, and each smaller disc goes the other way from the one below.
 */
export function stride({ discs, from, to }: TowerTask, disc: number): number {
  return ((discs - disc) % 2 === 0 ? to - from + 3 : from - to + 3) % 3;
}

/** The three pegs in the order in which a disc visits them. */
export function circuit(task: TowerTask, disc: number): number[] {
  return [0, 1, 2].map((steps) => (task.from + steps * stride(task, disc)) % 3);
}

export function moveCount(discs: number): bigint {
  return (1n << BigInt(discs)) - 1n;
}

/** A number's bits by disc: entry 0, the lowest bit, belongs to disc 1. */
export function bitsOf(number: bigint, discs: number): Uint8Array {
  const digits = number.toString(2);
  const bits = new Uint8Array(discs);
  for (let index = 0; index < digits.length; index++) bits[index] = Number(digits[digits.length - 1 - index]);
  return bits;
}
