// The moves of the larger discs travel between pages as messages: a word with the page's id × 16 + the boundary,
// and then the new states of that boundary, folded.

import { ABSENT, FULL, PageHeader } from "./directory.as";
import { BITMAP_BYTES, FOLDED_BYTES, fold, ROWS, Row, receive, settle, takeNews, unfold } from "./four-pegs.as";
import { clear, List, prefetch } from "./heap.as";
import { boundaryOf, discsOn, highPeg, lowPeg, moverAt, PEGS, pegOf, renamedKey, renamedPeg } from "./key.as";
import { openPage } from "./pages.as";
import { slope } from "./potential.as";
import { directory, heldMessages, outbox, shard, shardOf, symmetry } from "./shard.as";

export const MESSAGE_BYTES: usize = 8 + FOLDED_BYTES;
/** Marks a message that has to wait for a layer. */
const UPHILL: u64 = u64(1) << 63;
const BATCH_BYTES: usize = 64 * MESSAGE_BYTES;
/** What the directory has for each message of a batch. */
const FOUND = memory.data(i32(BATCH_BYTES), 16);
const SPARE_MESSAGE = memory.data(i32(MESSAGE_BYTES), 16);
const SPARE_BITMAPS = memory.data(2 * 512, 64);

/** Always writes, but keeps the message only if the boundary has news: a branch here is mispredicted too often. */
// @inline
export function draft(page: PageHeader, bitmap: usize, boundary: u32, message: usize): usize {
  store<u64>(message, (page.id << 4) | boundary);
  return message + MESSAGE_BYTES * usize(takeNews(page, bitmap, boundary, message + 8));
}

/** Makes the move that each message's boundary allows, and posts it to the page where that leads. */
export function route(start: usize, end: usize, arcs: u32): void {
  for (let message = start; message < end; message += MESSAGE_BYTES) {
    const head = load<u64>(message);
    const key = head >> 5;
    const boundary = u32(head) & 15;
    const mover = moverAt(key, shard.discs, boundary);
    const change = lowPeg(boundary) ^ highPeg(boundary);
    const from = pegOf(key, mover);
    if (mover === 0 || ((arcs >> (PEGS * from + (from ^ change))) & 1) === 0) continue;
    const target = key ^ (mover * change);
    if (shard.symmetries !== 0 && !isLeastAnyway(key, mover)) postToLeast(target, boundary, message);
    else post(target, (head & 31) | (slope(head >> 4, target) < 0 ? UPHILL : 0), message);
  }
}

/** Sends a page's newest states on through its downhill boundaries. There are some only if every move is allowed. */
export function relay(page: PageHeader): void {
  settle(page);
  for (let boundaries = u32(page.downhill); boundaries !== 0; boundaries &= boundaries - 1) {
    route(SPARE_MESSAGE, draft(page, page.bitmap, ctz(boundaries), SPARE_MESSAGE), u32.MAX_VALUE);
  }
}

// @inline
function post(key: u64, rest: u64, message: usize): void {
  append(outbox(shardOf(key)), (key << 5) | rest, message);
}

/** Adds a copy of a message with another first word. */
// @inline
export function append(list: List, head: u64, message: usize): void {
  const copy = list.extend(MESSAGE_BYTES);
  store<u64>(copy, head);
  store<u64>(copy, load<u64>(message, 8), 8);
  if (FOLDED_BYTES > 8) store<u32>(copy, load<u32>(message, 16), 16);
}

/**
 * The key of a page is the least of its kind. If the discs above the moving one leave at most one peg empty, any
 * renaming changes them, and so makes the new key greater too.
 */
// @inline
function isLeastAnyway(key: u64, mover: u64): bool {
  const larger = shard.discs & ~(2 * mover - 1);
  let empty: u32 = 0;
  for (let peg: u32 = 0; peg < PEGS; peg++) empty += u32((discsOn(key, peg) & larger) === 0);
  return empty <= 1;
}

/** Of the pages that are alike by symmetry only the one with the least key is kept, on side 0. */
function postToLeast(key: u64, boundary: u32, message: usize): void {
  let least = key;
  let hasRival = false;
  for (let index: u32 = 0; index < shard.symmetries; index++) {
    const other = renamedKey(key, shard.discs, symmetry(index));
    hasRival = hasRival || other <= key;
    least = min(least, other);
  }
  if (least === key) post(key, boundary, message);
  for (let index: u32 = 0; hasRival && index < shard.symmetries; index++) {
    if (renamedKey(key, shard.discs, symmetry(index)) === least) postRenamed(least, boundary, message, symmetry(index));
  }
}

function postRenamed(key: u64, boundary: u32, message: usize, renaming: u32): void {
  const renamed = SPARE_BITMAPS + BITMAP_BYTES;
  clear(SPARE_BITMAPS, 2 * BITMAP_BYTES);
  unfold(SPARE_BITMAPS, boundary, message + 8);
  for (let row: u32 = 0; row < ROWS; row++) {
    const bits = load<Row>(SPARE_BITMAPS + sizeof<Row>() * row);
    if (bits !== 0) store<Row>(renamed + sizeof<Row>() * renamedPlace(row, renaming), renamedBits(bits, renaming));
  }
  const newBoundary = boundaryOf(renamedPeg(lowPeg(boundary), renaming), renamedPeg(highPeg(boundary), renaming));
  fold(renamed, newBoundary, SPARE_MESSAGE + 8);
  post(key, newBoundary, SPARE_MESSAGE);
}

/** The number of a row, or of a bit, with the pegs of its discs renamed. */
// @inline
export function renamedPlace(place: u32, renaming: u32): u32 {
  if (PEGS === 4) return u32(renamedKey(place, 0b010101, renaming));
  return renamedPeg(place % PEGS, renaming) + PEGS * renamedPeg(place / PEGS, renaming);
}

export function renamedBits(row: Row, renaming: u32): Row {
  let renamed: Row = 0;
  for (let bits = row; bits !== 0; bits &= bits - 1) renamed |= (1 as Row) << renamedPlace(u32(ctz(bits)), renaming);
  return renamed;
}

/** Hands the messages for this shard to their pages, which may post more. */
export function deliver(): void {
  const own = outbox(shard.index);
  for (let done: usize = 0; done < own.bytes; ) {
    const batch = own.start + done;
    const size = min(BATCH_BYTES, own.bytes - done);
    done += size;
    for (let at: usize = 0; at < size; at += MESSAGE_BYTES) directory.prefetch(load<u64>(batch + at) >> 4);
    for (let at: usize = 0; at < size; at += MESSAGE_BYTES)
      store<PageHeader>(FOUND + at, directory.get(load<u64>(batch + at) >> 4));
    for (let at: usize = 0; at < size; at += MESSAGE_BYTES) prefetch(load<usize>(FOUND + at));
    for (let at: usize = 0; at < size; at += MESSAGE_BYTES) deliverOne(batch + at, load<PageHeader>(FOUND + at));
  }
  own.bytes = 0;
}

// @inline
function deliverOne(message: usize, found: PageHeader): void {
  const head = load<u64>(message);
  if (head & UPHILL) {
    append(heldMessages(u32(head >> 4) & 1), head ^ UPHILL, message);
    return;
  }
  const page = openPage(head >> 4, found);
  if (page === FULL) return;
  const hasNews = receive(page, u32(head) & 15, message + 8);
  if (page.downhill !== 0 && hasNews) relay(page);
}

/** Whether a message that a side holds back has a state that the other side has reached. */
export function isAboutToMeet(side: u32): bool {
  const held = heldMessages(side);
  for (let message = held.start; message < held.start + held.bytes; message += MESSAGE_BYTES) {
    const opposite = directory.get((load<u64>(message) >> 4) ^ 1);
    if (opposite === ABSENT) continue;
    if (opposite === FULL) return true;
    settle(opposite);
    fold(opposite.bitmap, load<u32>(message) & 15, SPARE_MESSAGE + 8);
    for (let at: usize = 8; at < MESSAGE_BYTES; at += 4) {
      if (load<u32>(message + at) & load<u32>(SPARE_MESSAGE + at)) return true;
    }
  }
  return false;
}
