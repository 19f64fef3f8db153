// Steers the two sides towards each other; ../potential.ts has the idea. In each layer side 0 is at a depth of
// time + potential, and side 1 at time − potential. So a move downhill takes no time, and one uphill takes two layers.

import { PageHeader } from "./directory.as";
import { PAGE_STATES, ROWS, Row, settle } from "./four-pegs.as";
import { allocate } from "./heap.as";
import { BOUNDARIES, DISC_BITS, highPeg, lowPeg, moverAt, PEG_MASK, PEGS } from "./key.as";
import { activePages, shard } from "./shard.as";

/** Room for a table of the discs of a key, without so many of its smallest. */
export function potentialsFor(bytes: u32, discsLeftOut: u32): usize {
  shard.potentials = allocate(bytes);
  shard.bitsLeftOut = DISC_BITS * discsLeftOut;
  return shard.potentials;
}

/** The pegs of some discs as the digits of a number. */
// @inline
function indexOf(key: u64): u32 {
  if (PEGS === 4) return u32(key);
  let index: u32 = 0;
  for (let unit: u32 = 1, rest = key; rest !== 0; unit *= PEGS, rest >>= DISC_BITS)
    index += unit * (u32(rest) & PEG_MASK);
  return index;
}

/** Adds an amount to a table's entry for each of a side's newest states. `noted` has room for a bitmap of them all. */
export function addToNewest(side: u32, table: usize, noted: usize, amount: i32): void {
  const active = activePages(side);
  for (let entry = active.start; entry < active.start + active.bytes; entry += 4) {
    const page = load<PageHeader>(entry);
    const index = indexOf(page.id >> 1);
    settle(page);
    for (let row: u32 = 0; row < ROWS; row++) {
      const bits = load<Row>(page.bitmap + sizeof<Row>() * row);
      const before = noted + sizeof<Row>() * (ROWS * index + row);
      for (let news = bits & ~load<Row>(before); news !== 0; news &= news - 1) {
        const state = table + PAGE_STATES * index + ROWS * u32(ctz(news)) + row;
        store<i8>(state, load<i8>(state) + amount);
      }
      store<Row>(before, bits);
    }
  }
}

// @inline
function potentialOf(key: u64): i32 {
  return i32(load<i8>(shard.potentials + indexOf(key >> shard.bitsLeftOut))) >> 1;
}

/** 1 for a move from a page to a key that is downhill, −1 for one that is uphill, and otherwise 0. */
// @inline
export function slope(id: u64, target: u64): i32 {
  if (((id >> 1) ^ target) >> shard.bitsLeftOut === 0) return 0;
  const gain = potentialOf(target) - potentialOf(id >> 1);
  return id & 1 ? -gain : gain;
}

export function downhillOf(id: u64): u16 {
  const key = id >> 1;
  let boundaries: u32 = 0;
  for (let boundary: u32 = 0; boundary < BOUNDARIES; boundary++) {
    const change = moverAt(key, shard.discs, boundary) * (lowPeg(boundary) ^ highPeg(boundary));
    boundaries |= u32(slope(id, key ^ change) > 0) << boundary;
  }
  return u16(boundaries);
}
