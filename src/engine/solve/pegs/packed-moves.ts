import type { Move } from "../../core/move.js";

/** Moves packed as disc × 256 + source × 16 + target. */
export type PackedMoves = readonly number[];

export function packMove(disc: number, from: number, to: number): number {
  return (disc << 8) | (from << 4) | to;
}

export function unpackMove(move: number): Move {
  return { disc: move >> 8, from: (move >> 4) & 15, to: move & 15 };
}

/** Breaks ties, the same on every run: Marsaglia's xorshift, since `Random` is too slow for an inner loop. */
export class Xorshift {
  private bits = 1883;

  /** From 0 up to 1. */
  next(): number {
    this.bits ^= this.bits << 13;
    this.bits ^= this.bits >>> 17;
    this.bits ^= this.bits << 5;
    return (this.bits >>> 2) / 2 ** 30;
  }
}
