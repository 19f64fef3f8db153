// On four pegs a page is a bitmap of the 4,096 placements of the six smallest discs.
//
//   row = peg of disc 1 + 4 × peg of disc 2 + 16 × peg of disc 3     64 rows of 64 bits
//   bit = peg of disc 4 + 4 × peg of disc 5 + 16 × peg of disc 6
//
// So the discs that move most only copy whole rows, two in a vector, and the next three shift bits in a few rows.
// Throughout, a and b are the pegs of a move, and c and d are the other two, where all smaller discs must be.

import { HEADER_BYTES, PageHeader } from "./directory.as";
import { clear } from "./heap.as";
import { highPeg, lowPeg } from "./key.as";

export type Row = u64;
export const ROWS: u32 = 64;
export const PAGE_STATES: u32 = 4096;
export const BITMAP_BYTES: usize = 512;
/** A base-4 number with three digits 1. */
const EACH_DIGIT: u32 = 21;
const EVERY_ARC: u32 = 0b0111_1011_1101_1110;

/** The bitmap as it was before this step. */
export const BEFORE = memory.data(512, 64);
/** By source and target: all ones if that move is allowed. */
const ALLOWED = memory.data(16 * 16, 16);
/** By half of a group of rows and by source XOR target: the same for disc 1, a lane for each target. */
const ALLOWED_IN_LANES = memory.data(2 * 4 * 16, 16);
/** By source, target and disc 4 to 6: the bits in which that disc may make that move. */
const MOVABLE = memory.data(16 * 3 * 16, 16);

/** Bit 4 × source + target of `arcs` allows that move. */
export function allowArcs(arcs: u32): void {
  for (let arc: u32 = 0; arc < 16; arc++) {
    const from = arc >> 2;
    const to = arc & 3;
    const allowed = u64(0) - u64((arcs >> arc) & 1);
    v128.store(ALLOWED + arc * 16, i64x2.splat(allowed));
    store<u64>(ALLOWED_IN_LANES + ((to >> 1) * 4 + (from ^ to)) * 16 + (to & 1) * 8, allowed);
    let smallerAreAside = allowed;
    for (let digit: u32 = 0; digit < 3; digit++) {
      v128.store(MOVABLE + (arc * 3 + digit) * 16, i64x2.splat(smallerAreAside & bitsWith(digit, from)));
      smallerAreAside &= ~(bitsWith(digit, from) | bitsWith(digit, to));
    }
  }
}

/** The bits of a row whose number has a given base-4 digit. */
function bitsWith(digit: u32, peg: u32): u64 {
  const run = u64(1) << (2 * digit);
  const pattern: u64 = digit === 0 ? 0x1111111111111111 : digit === 1 ? 0x000f000f000f000f : 0xffff;
  return pattern << (peg * run);
}

/**
 * Writes `BEFORE`, and every state one move of a small disc from it, to a bitmap.
 * The calls are spelled out so that the compiler sees constant pegs and drops every branch.
 */
export function spread(bitmap: usize, arcs: u32): void {
  // Where every move is allowed, most of the masks are needless.
  if (arcs === EVERY_ARC) spreadPage(bitmap, true);
  else spreadPage(bitmap, false);
}

// @inline
function spreadPage(bitmap: usize, isFree: bool): void {
  spreadQuarter(bitmap, 0, isFree);
  spreadQuarter(bitmap, 1, isFree);
  spreadQuarter(bitmap, 2, isFree);
  spreadQuarter(bitmap, 3, isFree);
}

// @inline
function spreadQuarter(bitmap: usize, third: u32, isFree: bool): void {
  spreadGroup(bitmap, 0, third, isFree);
  spreadGroup(bitmap, 1, third, isFree);
  spreadGroup(bitmap, 2, third, isFree);
  spreadGroup(bitmap, 3, third, isFree);
}

/** The four rows with discs 2 and 3 on these pegs. A name such as `on02` lists disc 1's peg in each lane. */
// @inline
function spreadGroup(bitmap: usize, second: u32, third: u32, isFree: bool): void {
  const at = (second + 4 * third) * 32;
  const was01 = v128.load(BEFORE + at);
  const was23 = v128.load(BEFORE + at + 16);
  const either = v128.or(was01, was23);
  const anywhere = v128.or(either, v128.shuffle<u64>(either, either, 1, 0));
  const on01 = v128.or(
    isFree ? anywhere : firstDiscArrivals(was01, was23, 0),
    arrivals(second, third, 2, 3, 0, 1, isFree),
  );
  const on23 = v128.or(
    isFree ? anywhere : firstDiscArrivals(was23, was01, 1),
    arrivals(second, third, 0, 1, 2, 3, isFree),
  );
  const on02 = arrivals(second, third, 1, 3, 0, 2, isFree);
  const on13 = arrivals(second, third, 0, 2, 1, 3, isFree);
  const on03 = arrivals(second, third, 1, 2, 0, 3, isFree);
  const on12 = arrivals(second, third, 0, 3, 1, 2, isFree);
  const even = v128.or(on02, v128.shuffle<u64>(on03, on12, 0, 3));
  const odd = v128.or(on13, v128.shuffle<u64>(on12, on03, 0, 3));
  v128.store(bitmap + at, v128.or(on01, v128.shuffle<u64>(even, odd, 0, 2)));
  v128.store(bitmap + at + 16, v128.or(on23, v128.shuffle<u64>(even, odd, 1, 3)));
}

/** Two rows of a group, with what disc 1 brings them from the other three. */
// @inline
function firstDiscArrivals(own: v128, other: v128, half: u32): v128 {
  const allowed = ALLOWED_IN_LANES + half * 64;
  const fromOwn = v128.and(v128.shuffle<u64>(own, own, 1, 0), v128.load(allowed, 16));
  const fromOther = v128.and(other, v128.load(allowed, 32));
  const across = v128.and(v128.shuffle<u64>(other, other, 1, 0), v128.load(allowed, 48));
  return v128.or(v128.or(own, fromOwn), v128.or(fromOther, across));
}

/** What a move between a and b brings to the two rows of a group that have disc 1 on c and on d. */
// @inline
function arrivals(second: u32, third: u32, a: u32, b: u32, c: u32, d: u32, isFree: bool): v128 {
  if (second === a || second === b)
    return ifAllowed(rowsAside(a + b - second, third, c, d), a + b - second, second, isFree);
  if (third === a || third === b)
    return ifAllowed(rowsAside(second, a + b - third, c, d), a + b - third, third, isFree);
  const rows = rowsAside(second, third, c, d);
  return v128.or(
    v128.or(shifted(rows, 0, a, b, isFree), shifted(rows, 1, a, b, isFree)),
    shifted(rows, 2, a, b, isFree),
  );
}

// @inline
function rowsAside(second: u32, third: u32, c: u32, d: u32): v128 {
  const group = BEFORE + (second + 4 * third) * 32;
  return d === c + 1 ? v128.load(group + 8 * c) : v128.load64_lane(group + 8 * d, v128.load64_zero(group + 8 * c), 1);
}

// @inline
function ifAllowed(rows: v128, from: u32, to: u32, isFree: bool): v128 {
  return isFree ? rows : v128.and(rows, v128.load(ALLOWED + (4 * from + to) * 16));
}

/** The moves of disc 4, 5 or 6 from a up to b, and from b down to a. */
// @inline
function shifted(rows: v128, digit: u32, a: u32, b: u32, isFree: bool): v128 {
  const distance = (b - a) << (2 * digit);
  const onA = v128.load(MOVABLE + ((4 * a + b) * 3 + digit) * 16);
  if (isFree) {
    const onEither = v128.and(v128.or(rows, i64x2.shr_u(rows, distance)), onA);
    return v128.or(onEither, i64x2.shl(onEither, distance));
  }
  const up = v128.and(rows, onA);
  const down = v128.and(rows, v128.load(MOVABLE + ((4 * b + a) * 3 + digit) * 16));
  return v128.or(i64x2.shl(up, distance), i64x2.shr_u(down, distance));
}

// A larger disc can move between two pegs only while all six small discs are on the other two, c and d (c < d).
// Those 64 states of a page are its boundary for c and d. They lie in 8 rows, at 8 bits of each, and rotating each
// row by its own amount folds them into one word.

export const FOLDED_BYTES: usize = 8;
/** In `PageHeader.unsettled`: the bitmap is still to be cleared. */
const BLANK: u16 = 1 << 15;

/** Three binary digits read as base-4 digits: which of three discs are on d rather than c. */
// @inline
function widened(choice: u32): u32 {
  return (choice & 1) | ((choice & 2) << 1) | ((choice & 4) << 2);
}

/** The number of the row, or of the bit, that a choice stands for. */
// @inline
function placeOf(choice: u32, c: u32, d: u32): u32 {
  return c * EACH_DIGIT + (d - c) * widened(choice);
}

/** Adding this step to c and to d gives the other two pegs, modulo 4, so the rotated rows never overlap. */
// @inline
function turnOf(choice: u32, c: u32, d: u32): u64 {
  return u64((1 + ((d - c) & 1)) * widened(choice));
}

// @inline
function boundaryMask(c: u32, d: u32): u64 {
  let bits = u64(1) << (c * EACH_DIGIT);
  bits |= bits << (d - c);
  bits |= bits << (4 * (d - c));
  return bits | (bits << (16 * (d - c)));
}

// @inline
function foldedPair(bitmap: usize, choice: u32, c: u32, d: u32): u64 {
  const first = load<u64>(bitmap + 8 * placeOf(choice, c, d)) & boundaryMask(c, d);
  const second = load<u64>(bitmap + 8 * placeOf(choice + 1, c, d)) & boundaryMask(c, d);
  return rotl(first, turnOf(choice, c, d)) | rotl(second, turnOf(choice + 1, c, d));
}

// @inline
export function fold(bitmap: usize, boundary: u32, folded: usize): void {
  // The other two pegs are those of the boundary that is numbered from the other end.
  const c = lowPeg(5 - boundary);
  const d = highPeg(5 - boundary);
  const half = foldedPair(bitmap, 0, c, d) | foldedPair(bitmap, 2, c, d);
  store<u64>(folded, half | foldedPair(bitmap, 4, c, d) | foldedPair(bitmap, 6, c, d));
}

// @inline
function unfoldPair(bitmap: usize, folded: u64, choice: u32, c: u32, d: u32, bits: u64): void {
  const first = bitmap + 8 * placeOf(choice, c, d);
  const second = bitmap + 8 * placeOf(choice + 1, c, d);
  store<u64>(first, load<u64>(first) | (rotr(folded, turnOf(choice, c, d)) & bits));
  store<u64>(second, load<u64>(second) | (rotr(folded, turnOf(choice + 1, c, d)) & bits));
}

/** Adds a folded boundary's states to a bitmap. A loop here would slow the whole search. */
// @inline
export function unfold(bitmap: usize, boundary: u32, address: usize): void {
  const c = lowPeg(5 - boundary);
  const d = highPeg(5 - boundary);
  const folded = load<u64>(address);
  const bits = boundaryMask(c, d);
  unfoldPair(bitmap, folded, 0, c, d, bits);
  unfoldPair(bitmap, folded, 2, c, d, bits);
  unfoldPair(bitmap, folded, 4, c, d, bits);
  unfoldPair(bitmap, folded, 6, c, d, bits);
}

/** The rest of the header's cache line has, for each boundary, the states that have passed through it either way. */
// @inline
function passed(page: PageHeader, boundary: u32): usize {
  return changetype<usize>(page) + offsetof<PageHeader>() + 8 * boundary;
}

export function blank(page: PageHeader): void {
  clear(changetype<usize>(page), HEADER_BYTES);
  page.unsettled = BLANK;
}

/** Folds the states that a settled page has yet to send through a boundary, and says whether there are any. */
// @inline
export function takeNews(page: PageHeader, bitmap: usize, boundary: u32, folded: usize): bool {
  const before = load<u64>(passed(page, boundary));
  fold(bitmap, boundary, passed(page, boundary));
  const news = load<u64>(passed(page, boundary)) & ~before;
  store<u64>(folded, news);
  return news !== 0;
}

/** False if none of the states can be new. It touches only the header: the bitmap catches up in `settle`. */
// @inline
export function receive(page: PageHeader, boundary: u32, folded: usize): bool {
  const before = load<u64>(passed(page, boundary));
  store<u64>(passed(page, boundary), before | load<u64>(folded));
  page.unsettled |= u16(u32(1) << boundary);
  return (load<u64>(folded) & ~before) !== 0;
}

// @inline
export function settle(page: PageHeader): void {
  if (page.unsettled & BLANK) clear(page.bitmap, BITMAP_BYTES);
  for (let boundaries = u32(page.unsettled & ~BLANK); boundaries !== 0; boundaries &= boundaries - 1) {
    unfold(page.bitmap, ctz(boundaries), passed(page, ctz(boundaries)));
  }
  page.unsettled = 0;
}
