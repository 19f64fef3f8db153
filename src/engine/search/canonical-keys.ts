/**
 * Packs placements at four bits a disc. Under classic rules the pegs that one end of a search leaves empty are
 * interchangeable, so they are renamed in the order of their largest discs: states that differ only so share a key.
 */
export class CanonicalKeys {
  readonly words: number;
  /** The most states that share a key. */
  readonly mostAlike: number;
  /** How many spare pegs the last key used. */
  named = 0;
  private readonly spares: readonly number[];
  private readonly key: Int32Array;
  private readonly spareBits: number;
  private readonly names = Uint8Array.from({ length: 16 }, (_, peg) => peg);
  /** The spare pegs that the last key left empty. */
  private unnamed = 0;

  constructor(pegs: number, end: Uint8Array, discs = end.length) {
    this.words = Math.max(1, Math.ceil(discs / 8));
    this.key = new Int32Array(this.words);
    this.spares = Array.from({ length: pegs }, (_, peg) => peg).filter((peg) => !end.includes(peg));
    this.spareBits = this.spares.reduce((bits, peg) => bits | (1 << peg), 0);
    this.mostAlike = this.alike(Math.min(end.length, this.spares.length));
  }

  /** How many states share a key, if its discs are on so many of the spare pegs. */
  alike(usedSpares: number): number {
    return usedSpares === 0 ? 1 : (this.spares.length - usedSpares + 1) * this.alike(usedSpares - 1);
  }

  /** The next call writes over the result. */
  pack(places: Uint8Array): Int32Array {
    const { key, names } = this;
    let unnamed = this.spareBits;
    let named = 0;
    let word = 0;
    for (let disc = places.length - 1; disc >= 0; disc--) {
      const peg = places[disc];
      if (unnamed & (1 << peg)) {
        unnamed ^= 1 << peg;
        names[peg] = this.spares[named++];
      }
      word = (word << 4) | names[peg];
      if ((disc & 7) !== 0) continue;
      key[disc >> 3] = word;
      word = 0;
    }
    this.unnamed = unnamed;
    this.named = named;
    return key;
  }

  /** A set of pegs, a bit each, under the names of the last key. One empty spare peg stands for all of them. */
  renamed(pegs: number): number {
    let result = pegs & ~this.spareBits;
    for (let used = pegs & this.spareBits & ~this.unnamed; used !== 0; used &= used - 1) {
      result |= 1 << this.names[31 - Math.clz32(used & -used)];
    }
    return pegs & this.unnamed ? result | (this.spareBits & (-1 << this.spares[this.named])) : result;
  }

  unpack(keys: Int32Array, at: number, places: Uint8Array): void {
    for (let disc = 0; disc < places.length; disc++) places[disc] = (keys[at + (disc >> 3)] >>> (4 * (disc & 7))) & 15;
  }
}
