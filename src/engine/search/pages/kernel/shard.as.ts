// A shard owns the pages whose keys hash to it, for both sides of a search: 0 from the start and 1 from the goal.
// A page's id is twice its key plus its side.

import { ABSENT, Directory, PageHeader } from "./directory.as";
import { clearHeap, List } from "./heap.as";
import { DISC_BITS, LOW_BITS, renamedKey, scrambled } from "./key.as";

/** The discs that choose a shard lie above these bits, so the busiest moves stay within one. */
const LOCAL_BITS: u64 = 3 * DISC_BITS;

@unmanaged
class Shard {
  /** The low bit of each disc of a key. */
  discs: u64;
  index: u32;
  shards: u32;
  symmetries: u32;
  /** If not 0, a renaming of the pegs. A page and its image under it share a shard. */
  mirror: u32;
  /** Whether that image of side 0 stands for side 1. */
  meetsImage: bool;
  /** Free pages form a chain through their ids. */
  firstFree: PageHeader;
  /** A table by the key without its lowest bits, or 0. */
  potentials: usize;
  bitsLeftOut: u32;
}

export const shard = changetype<Shard>(memory.data(offsetof<Shard>(), 8));
export const directory = changetype<Directory>(memory.data(offsetof<Directory>(), 8));
/** Each renaming of the pegs that keeps the start and the rules, apart from the one that changes nothing. */
const SYMMETRIES = memory.data(2 * 120);

const FIRST_CAPACITY = 64;
const MOST_SHARDS = 64;
const LIST_BYTES = offsetof<List>();
const LISTS = memory.data((5 + MOST_SHARDS) * LIST_BYTES, 8);
/** The keys that both sides have reached. */
export const sharedKeys = changetype<List>(LISTS);

/** A side's pages that have new states. */
export function activePages(side: u32): List {
  return changetype<List>(LISTS + (1 + side) * LIST_BYTES);
}

/** The messages that reach their pages in a side's next layer. */
export function heldMessages(side: u32): List {
  return changetype<List>(LISTS + (3 + side) * LIST_BYTES);
}

// @inline
export function outbox(target: u32): List {
  return changetype<List>(LISTS + (5 + target) * LIST_BYTES);
}

/** Forgets any earlier search. */
export function reset(largeDiscs: u32, index: u32, shards: u32, mirror: u32): void {
  clearHeap();
  memory.fill(LISTS, 0, (5 + MOST_SHARDS) * LIST_BYTES);
  directory.clear(FIRST_CAPACITY);
  shard.discs = LOW_BITS & ((u64(1) << (DISC_BITS * largeDiscs)) - 1);
  shard.index = index;
  shard.shards = shards;
  shard.symmetries = 0;
  shard.mirror = mirror;
  shard.meetsImage = mirror !== 0;
  shard.firstFree = ABSENT;
  shard.potentials = 0;
  shard.bitsLeftOut = 63;
}

/** Lets a side 1 of its own be seeded, to meet side 0 as that stands. */
export function dropImage(): void {
  shard.meetsImage = false;
  sharedKeys.bytes = 0;
}

export function addSymmetry(renaming: u32): void {
  store<u16>(SYMMETRIES + 2 * shard.symmetries++, renaming);
}

// @inline
export function symmetry(index: u32): u32 {
  return load<u16>(SYMMETRIES + 2 * index);
}

// @inline
export function shardOf(key: u64): u32 {
  const least = shard.mirror === 0 ? key : min(key, renamedKey(key, shard.discs, shard.mirror));
  // The low half of the hash, since the directory goes by the high half.
  return ((scrambled(least >> LOCAL_BITS) & 0xffff) * shard.shards) >> 16;
}

/** The id of the page that has the other side's states for the same key. */
// @inline
export function oppositeId(id: u64): u64 {
  return shard.meetsImage ? 2 * renamedKey(id >> 1, shard.discs, shard.mirror) : id ^ 1;
}
