/** The distance to the goal of every placement of a run of discs, with all other discs taken away. */
export class PatternDatabase {
  /** The index of the run's smallest disc, and of the disc after its largest. */
  readonly first: number;
  readonly end: number;
  /** By the placement read as a number in base `pegs`, smallest disc lowest. */
  readonly distances: Uint8Array;
  /** The value of each disc's digit in that number. */
  readonly units: Int32Array;

  /** What making a table takes. It holds one byte for each placement afterwards. */
  static costOf(pegs: number, discs: number): { work: number; bytes: number } {
    return { work: (pegs ** discs * pegs * Math.min(pegs, 2 * discs)) / 8, bytes: 5 * pegs ** discs };
  }

  constructor(pegs: number, goal: Uint8Array, first: number, end: number) {
    this.first = first;
    this.end = end;
    this.units = Int32Array.from({ length: end - first }, (_, digit) => pegs ** digit);
    this.distances = new Uint8Array(pegs ** (end - first)).fill(255);
    this.fill(pegs, goal);
  }

  indexOf(places: Uint8Array): number {
    let index = 0;
    for (let disc = this.first; disc < this.end; disc++) index += places[disc] * this.units[disc - this.first];
    return index;
  }

  /** Breadth first. */
  private fill(pegs: number, goal: Uint8Array): void {
    const { distances, units } = this;
    const queue = new Int32Array(distances.length);
    queue[0] = this.indexOf(goal);
    distances[queue[0]] = 0;
    for (let head = 0, tail = 1; tail < queue.length; head++) {
      const index = queue[head];
      const distance = distances[index] + 1;
      // The pegs that hold no smaller disc.
      let open = (1 << pegs) - 1;
      for (let digit = 0, rest = index; digit < units.length && open & (open - 1); digit++) {
        const higher = (rest / pegs) | 0;
        const from = rest - higher * pegs;
        rest = higher;
        if ((open & (1 << from)) === 0) continue;
        open ^= 1 << from;
        for (let targets = open; targets !== 0; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const next = index + (to - from) * units[digit];
          if (distances[next] !== 255) continue;
          distances[next] = distance;
          queue[tail++] = next;
        }
      }
    }
  }
}
