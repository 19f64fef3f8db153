// A page's key places the larger discs, the smallest of them lowest.

/** The build defines this. */
export const PEGS: u32 = PEG_COUNT;
export const DISC_BITS: u32 = PEGS === 4 ? 2 : 3;
export const PEG_MASK: u32 = (1 << DISC_BITS) - 1;
export const LOW_BITS: u64 = PEGS === 4 ? 0x5555555555555555 : 0x1249249249249249;
/** A page has a boundary for each pair of pegs: the states whose small discs leave both free for a larger one. */
export const BOUNDARIES: u32 = (PEGS * (PEGS - 1)) / 2;

// @inline
export function boundaryOf(peg: u32, other: u32): u32 {
  return min(peg, other) + (max(peg, other) * (max(peg, other) - 1)) / 2;
}

// @inline
export function lowPeg(boundary: u32): u32 {
  return u32(u64(0x3210_210_10_0) >> (4 * boundary)) & 7;
}

// @inline
export function highPeg(boundary: u32): u32 {
  return u32(u64(0x4444_333_22_1) >> (4 * boundary)) & 7;
}

/** The low bit of each disc that is on a peg. Unused places count as peg 0. */
// @inline
export function discsOn(key: u64, peg: u32): u64 {
  const differences = key ^ (LOW_BITS * peg);
  return ~(differences | (differences >> 1) | (differences >> (DISC_BITS - 1))) & LOW_BITS;
}

/** The low bit of the disc that can cross a boundary, or 0. `discs` has the low bit of each disc. */
// @inline
export function moverAt(key: u64, discs: u64, boundary: u32): u64 {
  const candidates = discs & (discsOn(key, lowPeg(boundary)) | discsOn(key, highPeg(boundary)));
  return candidates & -candidates;
}

/** `disc` is the disc's low bit. */
// @inline
export function pegOf(key: u64, disc: u64): u32 {
  return u32(key >> ctz(disc)) & PEG_MASK;
}

/** A renaming holds the new name of each peg, as a key holds the peg of each disc. */
// @inline
export function renamedPeg(peg: u32, renaming: u32): u32 {
  return (renaming >> (DISC_BITS * peg)) & PEG_MASK;
}

// @inline
export function renamedKey(key: u64, discs: u64, renaming: u32): u64 {
  let renamed: u64 = 0;
  for (let peg: u32 = 0; peg < PEGS; peg++) renamed += (discs & discsOn(key, peg)) * renamedPeg(peg, renaming);
  return renamed;
}

// @inline
export function scrambled(value: u64): u32 {
  return u32((value * 0x9e3779b97f4a7c15) >> 32);
}
