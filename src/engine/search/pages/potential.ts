// A potential steers both sides of a search towards each other, as in Ikeda and others' bidirectional A* (1994).
// It is half of how much nearer the largest discs, taken alone, are to the goal than to the start. A move changes it
// by 1 at most, so counting each move as 1 less its gain keeps the shortest paths shortest, and makes detours dear.

import type { Rules } from "../../core/rules.js";
import { State } from "../../core/state.js";
import { arcBits, PAGE_SHAPES, pageWork, setupFor } from "./encoding.js";
import { Shard } from "./shard.js";

/** With a table for so few of the states, making it takes a small part of a search between random ones. */
const STATES_FOR_AN_ENTRY = 2 ** 14;
/** Its discs are at most 97 moves apart, so a signed byte holds a difference. */
const MOST_ENTRIES = 2 ** 26;
/** The fixed budget allows the largest table, so a synchronous call finds the same path as any other. */
const BUDGET_BYTES_FOR_AN_ENTRY = 16;
const ENTRY_WORK = 0.1;

export interface Potential {
  /** How many of the largest discs it goes by. */
  readonly discs: number;
  /** Twice the potential in signed bytes, by the pegs of those discs read as a number, smallest disc lowest. */
  readonly table: Uint8Array;
}

/** How many discs a potential should go by, if the search may hold so many bytes. 0 if it would be no use. */
export function steeringDiscs({ pegs, discs }: State, bytes: number): number {
  const entries = Math.min(pegs ** discs / STATES_FOR_AN_ENTRY, MOST_ENTRIES, bytes / BUDGET_BYTES_FOR_AN_ENTRY);
  const most = Math.floor(Math.log2(entries) / Math.log2(pegs));
  return most < PAGE_SHAPES[pegs].smallDiscs ? 0 : most;
}

/** The work of making a potential. */
export function potentialWork(pegs: number, discs: number): number {
  return 2 * pegs ** discs * (ENTRY_WORK + pageWork(pegs) / pegs ** PAGE_SHAPES[pegs].smallDiscs);
}

/** Visits every placement of the largest discs, from each end. They must be enough to fill a page. */
export function potentialBetween(rules: Rules, start: State, goal: State, discs: number): Potential {
  const { pegs } = rules;
  const entries = pegs ** discs;
  const largest = ({ places }: State): State => new State({ pegs, places: places.slice(-discs) });
  const shard = new Shard({ index: 0, shards: 1, pegs, mostBytes: Infinity });
  const { calls } = shard;
  shard.begin(setupFor(largest(start), largest(goal)));
  // The memory of a new shard is all zeros.
  const table = calls.allocate(BigInt(entries));
  for (const side of [0, 1]) {
    const noted = calls.allocate(BigInt(Math.ceil(entries / 4)));
    for (let depth = 0; calls.activeCount(side) > 0; depth++) {
      calls.addToNewest(side, table, noted, side === 0 ? depth : -depth);
      calls.step(side, arcBits(rules));
    }
  }
  return { discs, table: shard.view(table, entries).slice() };
}

/** How much higher the potential is at one state than at another. */
export function gainBetween(potential: Potential | undefined, from: State, to: State): number {
  if (!potential) return 0;
  const signed = new Int8Array(potential.table.buffer);
  const at = ({ pegs, places }: State): number =>
    signed[places.subarray(-potential.discs).reduceRight((higher, peg) => higher * pegs + peg, 0)] >> 1;
  return at(to) - at(from);
}
