// On five pegs a page is a bitmap of the 625 placements of the four smallest discs.
//
//   row = peg of disc 1 + 5 × peg of disc 2     25 rows, and 3 of padding
//   bit = peg of disc 3 + 5 × peg of disc 4

import { HEADER_BYTES, PageHeader } from "./directory.as";
import { clear } from "./heap.as";
import { highPeg, lowPeg, PEGS } from "./key.as";

export type Row = u32;
export const ROWS: u32 = 25;
export const PAGE_STATES: u32 = 625;
export const BITMAP_BYTES: usize = 112;

/** The bitmap as it was before this step. */
export const BEFORE = memory.data(112, 16);
/** By disc, and by target less source from −4 to 4: a bitmap of the states that such a move can lead to. */
const ARRIVALS = memory.data(4 * 9 * 112, 16);

// @inline
function arrivals(disc: u32, rise: i32): usize {
  return ARRIVALS + (9 * disc + rise + 4) * BITMAP_BYTES;
}

export function allowArcs(arcs: u32): void {
  memory.fill(ARRIVALS, 0, 4 * 9 * BITMAP_BYTES);
  for (let state: u32 = 0; state < PAGE_STATES; state++) {
    let open: u32 = 0b11111;
    for (let disc: u32 = 0, digits = state; disc < 4; disc++, digits /= PEGS) {
      const to = digits % PEGS;
      if (((open >> to) & 1) === 0) continue;
      open ^= 1 << to;
      for (let sources = open; sources !== 0; sources &= sources - 1) {
        const row = arrivals(disc, to - ctz(sources)) + 4 * (state % ROWS);
        store<Row>(row, load<Row>(row) | (((arcs >> (PEGS * ctz(sources) + to)) & 1) << (state / ROWS)));
      }
    }
  }
}

export function spread(bitmap: usize, _arcs: u32): void {
  for (let at: usize = 0; at < BITMAP_BYTES; at += 16) {
    const near = v128.or(movedBy(at, 1), movedBy(at, 2));
    const far = v128.or(movedBy(at, 3), movedBy(at, 4));
    v128.store(bitmap + at, v128.or(v128.load(BEFORE + at), v128.or(near, far)));
  }
}

/** What the moves over so many pegs bring to four rows. */
// @inline
function movedBy(at: usize, pegs: i32): v128 {
  return v128.or(
    v128.or(fromRows(at, 0, pegs, 4), fromRows(at, 1, pegs, 20)),
    v128.or(fromBits(at, 2, pegs, 1), fromBits(at, 3, pegs, 5)),
  );
}

/** Whatever this reads beside the bitmap is masked out. */
// @inline
function fromRows(at: usize, disc: u32, pegs: i32, bytes: i32): v128 {
  return arriving(at, disc, pegs, v128.load(BEFORE + at - pegs * bytes), v128.load(BEFORE + at + pegs * bytes));
}

// @inline
function fromBits(at: usize, disc: u32, pegs: i32, bits: i32): v128 {
  const rows = v128.load(BEFORE + at);
  return arriving(at, disc, pegs, i32x4.shl(rows, pegs * bits), i32x4.shr_u(rows, pegs * bits));
}

// @inline
function arriving(at: usize, disc: u32, pegs: i32, up: v128, down: v128): v128 {
  return v128.or(
    v128.and(up, v128.load(arrivals(disc, pegs) + at)),
    v128.and(down, v128.load(arrivals(disc, -pegs) + at)),
  );
}

// A boundary has the four small discs on three pegs, c, d and e. Its 81 states fold into 3 words of 3 rows of 9 bits.
// Most pages take only a step or two, so none remembers what has passed, and messages go straight to the bitmap.

export const FOLDED_BYTES: usize = 12;
/** The bits of a row with disc 3 on peg 0. */
const COLUMN: u32 = 0x108421;

/** c, d or e. */
// @inline
function aside(index: u32, boundary: u32): u32 {
  const peg = index + u32(index >= lowPeg(boundary));
  return peg + u32(peg >= highPeg(boundary));
}

// @inline
function foldedRow(row: u32, c: u32, d: u32, e: u32): u32 {
  const columns = ((row >> c) & COLUMN) | (((row >> d) & COLUMN) << 1) | (((row >> e) & COLUMN) << 2);
  return ((columns >> (5 * c)) & 7) | (((columns >> (5 * d)) & 7) << 3) | (((columns >> (5 * e)) & 7) << 6);
}

/** Gives the states that are new to the row. */
// @inline
function unfoldRow(address: usize, bits: u32, c: u32, d: u32, e: u32): u32 {
  const columns = ((bits & 7) << (5 * c)) | (((bits >> 3) & 7) << (5 * d)) | (((bits >> 6) & 7) << (5 * e));
  const row = ((columns & COLUMN) << c) | (((columns >> 1) & COLUMN) << d) | (((columns >> 2) & COLUMN) << e);
  const before = load<u32>(address);
  store<u32>(address, before | row);
  return row & ~before;
}

// @inline
export function fold(bitmap: usize, boundary: u32, folded: usize): void {
  const c = aside(0, boundary);
  const d = aside(1, boundary);
  const e = aside(2, boundary);
  for (let word: u32 = 0; word < 3; word++) {
    const rows = bitmap + 4 * PEGS * aside(word, boundary);
    const onC = foldedRow(load<u32>(rows + 4 * c), c, d, e);
    const onD = foldedRow(load<u32>(rows + 4 * d), c, d, e);
    const onE = foldedRow(load<u32>(rows + 4 * e), c, d, e);
    store<u32>(folded + 4 * word, onC | (onD << 9) | (onE << 18));
  }
}

/** Says whether any of the states is new. */
// @inline
export function unfold(bitmap: usize, boundary: u32, folded: usize): bool {
  const c = aside(0, boundary);
  const d = aside(1, boundary);
  const e = aside(2, boundary);
  let news: u32 = 0;
  for (let word: u32 = 0; word < 3; word++) {
    const rows = bitmap + 4 * PEGS * aside(word, boundary);
    const bits = load<u32>(folded + 4 * word);
    news |= unfoldRow(rows + 4 * c, bits, c, d, e);
    news |= unfoldRow(rows + 4 * d, bits >> 9, c, d, e);
    news |= unfoldRow(rows + 4 * e, bits >> 18, c, d, e);
  }
  return news !== 0;
}

export function blank(page: PageHeader): void {
  clear(changetype<usize>(page), HEADER_BYTES + BITMAP_BYTES);
}

// @inline
export function takeNews(_page: PageHeader, bitmap: usize, boundary: u32, folded: usize): bool {
  fold(bitmap, boundary, folded);
  return (load<u32>(folded) | load<u32>(folded, 4) | load<u32>(folded, 8)) !== 0;
}

// @inline
export function receive(page: PageHeader, boundary: u32, folded: usize): bool {
  return unfold(page.bitmap, boundary, folded);
}

export function settle(_page: PageHeader): void {}
