// A key places the discs above the smallest, disc 2 at bit 0, with one word for each bit of a peg's number. Peg 0 is
// the source. The others are interchangeable, so they are numbered in the order of their largest discs, empty ones last.

/** The names of a key whose pegs kept their numbers. */
export const SAME_NAMES: u64 = 0xfedcba9876543210;

/** A stored key has only the words that its pegs need, and only the bytes that its discs need. */
export let keyBytes: usize = 0;
export let keyWords: u32 = 0;
export const COUNT_WORDS: u32 = 4;
export let wordBytes: usize = 0;
let wordMask: u64 = 0;

export function setUpKeys(pegs: u32, discs: u32): void {
  keyWords = 32 - clz(pegs - 1);
  wordBytes = (discs + 7) / 8;
  wordMask = u64.MAX_VALUE >> (64 - 8 * wordBytes);
  keyBytes = keyWords * wordBytes;
}

/** A number below 16 for each disc, with one word for each binary digit. */
@unmanaged
class Digits {
  ones: u64;
  twos: u64;
  fours: u64;
  eights: u64;

  /** The discs that have a number. */
  // @inline
  discsAt(number: u32): u64 {
    const low = (this.ones ^ filled(number)) | (this.twos ^ filled(number >> 1));
    const high = (this.fours ^ filled(number >> 2)) | (this.eights ^ filled(number >> 3));
    return ~(low | high);
  }

  // @inline
  read(address: usize, words: u32): void {
    this.ones = wordAt(address, 0);
    this.twos = wordAt(address, 1);
    this.fours = words > 2 ? wordAt(address, 2) : 0;
    this.eights = words > 3 ? wordAt(address, 3) : 0;
  }

  // @inline
  write(address: usize, words: u32): void {
    putWord(address, 0, this.ones);
    putWord(address, 1, this.twos);
    if (words > 2) putWord(address, 2, this.fours);
    if (words > 3) putWord(address, 3, this.eights);
  }
}

/** How often each disc has moved on the way to a record. Past 15 a count wraps round. */
@unmanaged
export class Counts extends Digits {
  /** Disc 1 has no bit in a word. */
  smallest: u32;

  /** The discs that have moved so often, as far as it can tell. */
  // @inline
  discsMoved(count: u32): u64 {
    return count > 15 ? 0 : this.discsAt(count);
  }

  // @inline
  add(disc: u64): void {
    this.eights ^= disc & this.ones & this.twos & this.fours;
    this.fours ^= disc & this.ones & this.twos;
    this.twos ^= disc & this.ones;
    this.ones ^= disc;
  }
}

@unmanaged
export class Key extends Digits {
  /** After `rename`: the new number of each peg, in four bits. Empty pegs all get the first free one. */
  names: u64;
  /** For the table. */
  bucket: usize;
  tag: u32;

  // @inline
  get offSource(): u64 {
    return this.ones | this.twos | this.fours | this.eights;
  }

  // @inline
  pegAt(bit: u64): u32 {
    const low = ((this.ones >> bit) & 1) | (((this.twos >> bit) & 1) << 1);
    return u32(low | (((this.fours >> bit) & 1) << 2) | (((this.eights >> bit) & 1) << 3));
  }

  // @inline
  setMoved(other: Key, disc: u64, from: u32, to: u32): void {
    this.ones = other.ones ^ (disc & filled(from ^ to));
    this.twos = other.twos ^ (disc & filled((from ^ to) >> 1));
    this.fours = other.fours ^ (disc & filled((from ^ to) >> 2));
    this.eights = other.eights ^ (disc & filled((from ^ to) >> 3));
    this.names = SAME_NAMES;
  }

  /** Another key without so many discs above those of `kept`. The larger ones close the gap. */
  // @inline
  setWithout(other: Key, kept: u64, count: u64): void {
    this.ones = (other.ones & kept) | ((other.ones >> count) & ~kept);
    this.twos = (other.twos & kept) | ((other.twos >> count) & ~kept);
    this.fours = (other.fours & kept) | ((other.fours >> count) & ~kept);
    this.eights = (other.eights & kept) | ((other.eights >> count) & ~kept);
    this.names = SAME_NAMES;
  }

  /** Restores the order of the pegs, after one of them has a new largest disc. */
  rename(): void {
    let ones: u64 = 0;
    let twos: u64 = 0;
    let fours: u64 = 0;
    let eights: u64 = 0;
    let names: u64 = 0;
    let unnamed: u64 = 0x1111111111111110;
    let name: u32 = 1;
    for (let rest = this.offSource; rest !== 0; name++) {
      const peg = this.pegAt(63 - clz(rest));
      const discs = this.discsAt(peg);
      ones |= discs & filled(name);
      twos |= discs & filled(name >> 1);
      fours |= discs & filled(name >> 2);
      eights |= discs & filled(name >> 3);
      names |= u64(name) << (4 * peg);
      unnamed ^= u64(1) << (4 * peg);
      rest ^= discs;
    }
    this.ones = ones;
    this.twos = twos;
    this.fours = fours;
    this.eights = eights;
    this.names = names | (unnamed * (name & 15));
  }

  // @inline
  nameOf(peg: u32): u32 {
    return u32(this.names >> (4 * peg)) & 15;
  }

  // @inline
  hash(): u64 {
    const mixed =
      (this.ones * 0x9e3779b97f4a7c15) ^
      rotl(this.twos * 0xbf58476d1ce4e5b9, 21) ^
      rotl(this.fours * 0x94d049bb133111eb + this.eights * 0xd6e8feb86659fd93, 42);
    return (mixed ^ (mixed >> 32)) * 0xff51afd7ed558ccd;
  }

  // @inline
  isAt(address: usize): bool {
    return (
      this.ones === wordAt(address, 0) &&
      this.twos === wordAt(address, 1) &&
      (keyWords < 3 || this.fours === wordAt(address, 2)) &&
      (keyWords < 4 || this.eights === wordAt(address, 3))
    );
  }
}

/** The lowest bit, in every bit. */
// @inline
function filled(bits: u32): u64 {
  return u64(0) - u64(bits & 1);
}

// @inline
function wordAt(address: usize, word: u32): u64 {
  return load<u64>(address + word * wordBytes) & wordMask;
}

// @inline
function putWord(address: usize, word: u32, value: u64): void {
  const at = address + word * wordBytes;
  store<u64>(at, (load<u64>(at) & ~wordMask) | value);
}
