// Rules out states that lie on no shortest half solution of the lowest tower that has one within its bound.
// All lower towers then need their known moves, and docs/architecture/proving.md derives each rule from that.

import { Counts, Key } from "./key.as";
import { depthAt, find, locate, pegsAt } from "./table.as";

const MOST_DISCS = 64;
const NEVER = 1 << 20;
/** By the number of discs to clear: the moves that are thought to be needed, and the most that are sought. */
const NEEDED = memory.data(4 * MOST_DISCS, 4);
const SOUGHT = memory.data(4 * MOST_DISCS, 4);

/** A state with some discs deleted. If it was reached in fewer moves than `limit`, they have moved too often. */
@unmanaged
class Deletion extends Key {
  limit: i32;
  /** The peg of its smallest disc, or −1 if that is still disc 1. */
  smallestPeg: i32;
}

const DELETIONS = memory.data(2 * MOST_DISCS * offsetof<Deletion>(), 8);

export let pegs: u32 = 0;
/** The discs to clear, which is all but the largest. */
let discs: i32 = 0;

export function setUpPruning(pegCount: u32, discsToClear: i32): void {
  pegs = pegCount;
  discs = discsToClear;
}

export function setBounds(count: i32, neededMoves: i32, soughtMoves: i32): void {
  store<i32>(NEEDED + 4 * count, neededMoves);
  store<i32>(SOUGHT + 4 * count, soughtMoves);
}

// @inline
export function sought(count: i32): i32 {
  return load<i32>(SOUGHT + 4 * count);
}

// @inline
function needed(count: i32): i32 {
  return load<i32>(NEEDED + 4 * count);
}

/** The most moves that any so many discs can make between them. */
// @inline
export function allowance(count: i32): i32 {
  return sought(discs) - needed(discs - count);
}

/** Those of the smallest disc's pegs from which a state at this depth may still lead to a solution. */
export function survivors(key: Key, counts: Counts, depth: i32, smallestPegs: u32): u32 {
  // The discs up to the largest that is off the source.
  const started = 65 - i32(clz(key.offSource));
  const onSource = ~key.offSource & ((u64(1) << (started - 1)) - 1);
  const unstarted = discs - started;
  const spent = counts.discsMoved(allowance(1));
  if (spent & onSource || i32(counts.smallest) > allowance(1)) return 0;
  let bottoms: u64 = 0;
  let empty = 0;
  let lowest = NEVER;
  let nextLowest = NEVER;
  for (let peg: u32 = 1; peg < pegs; peg++) {
    const stack = key.discsAt(peg);
    // A disc that may not move again keeps its peg from being cleared.
    const height = stack & spent ? NEVER : i32(popcnt(stack));
    bottoms |= stack & (u64(1) << (63 - clz(stack)));
    empty += i32(height === 0);
    nextLowest = min(nextLowest, max(lowest, height));
    lowest = min(lowest, height);
  }

  // The source and a target must be cleared. Unstarted discs need one more peg, and all but its lowest move twice.
  const cleared = depth + i32(popcnt(onSource)) + lowest;
  const rest = nextLowest + max(needed(unstarted), 2 * unstarted - min(unstarted, max(1, empty - 1)));
  const slack = max(sought(started), unstarted > 0 ? sought(discs) - rest : -1) - cleared;
  const left = slack > 0 && i32(counts.smallest) < allowance(1) ? smallestPegs : smallestPegs & ~1;
  if (slack < 0 || left === 0) return 0;
  return depth < allowance(1) ? left : tryDeletions(listDeletions(key, depth, started - 1, onSource, bottoms), left);
}

/** Gives the end of the list. */
function listDeletions(key: Key, depth: i32, bits: i32, onSource: u64, bottoms: u64): usize {
  let end = DELETIONS;
  // A run of the smallest discs, where that says more than its discs do one by one.
  for (let count = 1; count <= bits; count++) {
    if (count > 1 && allowance(count) >= count * allowance(1)) continue;
    const deleted = (u64(1) << (count - 1)) - 1;
    const limit = depth + needed(i32(popcnt(onSource & deleted))) - allowance(count);
    if (limit < 0) continue;
    const deletion = changetype<Deletion>(end);
    deletion.setWithout(key, 0, count);
    if (bottoms & (2 * deleted + 1)) deletion.rename();
    deletion.limit = limit;
    deletion.smallestPeg = deletion.nameOf(key.pegAt(count - 1));
    locate(deletion);
    end += offsetof<Deletion>();
  }
  // Any one larger disc. Of neighbours in size on one peg, either leaves the same state.
  const differs = (key.ones ^ (key.ones >> 1)) | (key.twos ^ (key.twos >> 1));
  let rest = differs | (key.fours ^ (key.fours >> 1)) | (key.eights ^ (key.eights >> 1));
  for (; rest !== 0; rest &= rest - 1) {
    const disc = rest & (0 - rest);
    const deletion = changetype<Deletion>(end);
    deletion.setWithout(key, disc - 1, 1);
    if (bottoms & disc) deletion.rename();
    deletion.limit = depth + i32((onSource & disc) !== 0) - allowance(1);
    deletion.smallestPeg = -1;
    locate(deletion);
    end += offsetof<Deletion>();
  }
  return end;
}

function tryDeletions(end: usize, smallestPegs: u32): u32 {
  // WebAssembly has no prefetch, but the misses of a short loop overlap. A load may trap, so no compiler drops it.
  for (let at = DELETIONS; at < end; at += offsetof<Deletion>()) load<u32>(changetype<Deletion>(at).bucket, 14);

  let left = smallestPegs;
  for (let at = DELETIONS; at < end && left !== 0; at += offsetof<Deletion>()) {
    const deletion = changetype<Deletion>(at);
    const hasLostSmallest = deletion.smallestPeg >= 0;
    const slot = find(deletion, deletion.limit + i32(hasLostSmallest));
    if (slot < 0) continue;
    const depth = depthAt(deletion.bucket, slot);
    const itsPegs = u32(load<u16>(pegsAt(deletion.bucket, slot)));
    if (hasLostSmallest) {
      const moves = depth + i32(((itsPegs >> deletion.smallestPeg) & 1) === 0);
      if (moves < deletion.limit) return 0;
      // From the source, disc 1 has a move still to make.
      if (moves === deletion.limit) left &= ~1;
    } else if (depth + 1 < deletion.limit) return 0;
    else for (let peg: u32 = 0; peg < pegs; peg++) left &= ~(((itsPegs >> deletion.nameOf(peg)) & 1) << peg);
  }
  return left;
}
