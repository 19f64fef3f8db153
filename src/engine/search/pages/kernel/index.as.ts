// The paged kernel, in AssemblyScript: a breadth-first search that moves a page at a time. A page has every placement of
// the smallest discs, with the larger discs held still. The build makes a second kernel with five-pegs for four-pegs.
// A layer is `step` on every shard, and then `deliver` of each outbox to its shard. ../shard.ts is the host's side.

import { ABSENT, FULL, PageHeader } from "./directory.as";
import { allowArcs, BEFORE, BITMAP_BYTES, PAGE_STATES, ROWS, Row, settle, spread } from "./four-pegs.as";
import { prefetch } from "./heap.as";
import { BOUNDARIES, PEGS } from "./key.as";
import { append, deliver, draft, MESSAGE_BYTES, relay, renamedBits, renamedPlace, route } from "./messages.as";
import { openPage, PAGE_BYTES, retire } from "./pages.as";
import { activePages, directory, heldMessages, oppositeId, outbox, shard, shardOf, sharedKeys } from "./shard.as";

export { allocate, heapBytes } from "./heap.as";
export { deliver, isAboutToMeet } from "./messages.as";
export { addToNewest, potentialsFor } from "./potential.as";
export { addSymmetry, dropImage, reset } from "./shard.as";

const BATCH_PAGES = 16;
const DRAFTS = memory.data((BATCH_PAGES * BOUNDARIES + 1) * i32(MESSAGE_BYTES), 16);

/** Adds a first state, if it belongs to this shard. `small` places the small discs, disc 1 lowest. */
export function seed(side: u32, key: u64, small: u32): void {
  if (shardOf(key) !== shard.index) return;
  const page = openPage(2 * key + side, ABSENT);
  settle(page);
  store<Row>(page.bitmap + sizeof<Row>() * (small % ROWS), u64(1) << (small / ROWS));
  relay(page);
  deliver();
}

/** Moves on from a side's newest states, and gives their number. */
export function step(side: u32, arcs: u32): f64 {
  allowArcs(arcs);
  const held = heldMessages(side);
  for (let message = held.start; message < held.start + held.bytes; message += MESSAGE_BYTES) {
    append(outbox(shard.index), load<u64>(message), message);
  }
  held.bytes = 0;
  const active = activePages(side);
  const end = active.start + active.bytes;
  let kept = active.start;
  let reached: u64 = 0;
  for (let batch = active.start; batch < end; batch += 4 * BATCH_PAGES) {
    const batchEnd = min(end, batch + 4 * BATCH_PAGES);
    fetchPages(batch, batchEnd);
    let drafts = DRAFTS;
    for (let entry = batch; entry < batchEnd; entry += 4) {
      const page = load<PageHeader>(entry);
      const states = takeUp(page.bitmap);
      page.isActive = states !== page.states;
      if (!page.isActive) continue;
      reached += (states - page.states) * page.weight;
      page.states = u16(states);
      drafts = draftMessages(page, drafts);
      if (states === PAGE_STATES) retire(page);
      else {
        spread(page.bitmap, arcs);
        if (page.downhill !== 0) relay(page);
        store<PageHeader>(kept, page);
        kept += 4;
      }
    }
    route(DRAFTS, drafts, arcs);
  }
  active.bytes = kept - active.start;
  deliver();
  return f64(reached);
}

/** Brings pages into the cache, and their bitmaps up to date. */
// @inline
function fetchPages(start: usize, end: usize): void {
  for (let entry = start; entry < end; entry += 4) {
    const page = load<usize>(entry);
    for (let line: usize = 0; line < PAGE_BYTES; line += 64) prefetch(page + line);
  }
  for (let entry = start; entry < end; entry += 4) settle(load<PageHeader>(entry));
}

/** Copies a bitmap to `BEFORE`, and counts its states. */
// @inline
function takeUp(bitmap: usize): u32 {
  let states: u64 = 0;
  for (let at: usize = 0; at < BITMAP_BYTES; at += 16) {
    v128.store(BEFORE + at, v128.load(bitmap + at));
    states += popcnt(load<u64>(bitmap + at)) + popcnt(load<u64>(bitmap + at, 8));
  }
  return u32(states);
}

/** The calls are spelled out so that the compiler sees constant pegs. */
// @inline
function draftMessages(page: PageHeader, start: usize): usize {
  let end = draftTwo(page, 0, start);
  end = draftTwo(page, 2, end);
  end = draftTwo(page, 4, end);
  return PEGS === 4 ? end : draftTwo(page, 8, draftTwo(page, 6, end));
}

// @inline
function draftTwo(page: PageHeader, boundary: u32, message: usize): usize {
  return draft(page, BEFORE, boundary + 1, draft(page, BEFORE, boundary, message));
}

export function activeCount(side: u32): u32 {
  return u32(activePages(side).bytes / 4);
}

export function outboxStart(target: u32): usize {
  return outbox(target).start;
}

/** Gives the number of bytes that it held, for the host to read. */
export function emptyOutbox(target: u32): usize {
  const bytes = outbox(target).bytes;
  outbox(target).bytes = 0;
  return bytes;
}

/** Room for the host to write another shard's messages. */
export function inboxFor(bytes: usize): usize {
  return outbox(shard.index).extend(bytes);
}

/** The least key of a page in which the two sides share a state, or −1. */
export function meetingKey(): i64 {
  let least = u64.MAX_VALUE;
  for (let entry = sharedKeys.start; entry < sharedKeys.start + sharedKeys.bytes; entry += 8) {
    if (load<u64>(entry) < least && meetingIn(load<u64>(entry)) >= 0) least = load<u64>(entry);
  }
  return i64(least);
}

/** The first placement of the small discs that both sides have reached under a key, or −1. */
export function meetingIn(key: u64): i32 {
  const forward = directory.get(2 * key);
  const backward = directory.get(oppositeId(2 * key));
  if (forward !== FULL) settle(forward);
  if (backward !== FULL) settle(backward);
  for (let row: u32 = 0; row < ROWS; row++) {
    const both = rowOf(forward, row) & (shard.meetsImage ? imageRow(backward, row) : rowOf(backward, row));
    if (both !== 0) return row + ROWS * u32(ctz(both));
  }
  return -1;
}

// @inline
function rowOf(page: PageHeader, row: u32): Row {
  return page === FULL ? ((u64.MAX_VALUE >> (64 - ROWS)) as Row) : load<Row>(page.bitmap + sizeof<Row>() * row);
}

function imageRow(page: PageHeader, row: u32): Row {
  return renamedBits(rowOf(page, renamedPlace(row, shard.mirror)), shard.mirror);
}
