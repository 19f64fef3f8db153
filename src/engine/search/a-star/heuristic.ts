import type { State } from "../../core/state.js";
import { PatternDatabase } from "./pattern-database.js";

/**
 * A lower bound on the moves to a goal under classic rules. The discs above the smallest are cut into runs, whose
 * moves add up. A run needs at least its table's distance, and at least the moves that larger discs force on it.
 * A move changes what is forced on no disc but its own, so one `look` prices every move from a placement.
 */
export class Heuristic {
  private readonly goal: Uint8Array;
  private readonly smallestGoal: number;
  /** Largest discs first. */
  private readonly tables: readonly PatternDatabase[];
  private readonly runOf: Int32Array;
  /** By run, at the last look: its place in its table, its forced moves, and its share of the total. */
  private readonly indices: Int32Array;
  private readonly forced: Int32Array;
  private readonly shares: Int32Array;
  /** By disc, at the last look: the moves forced on it, and a bit for each peg that a larger disc leaves or seeks. */
  private readonly forcedOn: Int32Array;
  private readonly busyPegs: Int32Array;
  /** By goal: a bit for the peg of each disc that has yet to go there. */
  private readonly sources: Int32Array;
  private total = 0;
  /** The pegs from which the smallest disc needs no move, and at most one. */
  private noMove = 0;
  private oneMove = 0;

  constructor({ pegs, places: goal }: State, run: number) {
    const discs = goal.length - 1;
    this.goal = goal.subarray(1);
    this.smallestGoal = goal[0];
    this.tables = Array.from({ length: Math.ceil(discs / run) }, (_, index) => {
      const end = discs - index * run;
      return new PatternDatabase(pegs, this.goal, Math.max(0, end - run), end);
    });
    this.runOf = Int32Array.from(this.goal, (_, disc) => Math.floor((discs - 1 - disc) / run));
    this.indices = new Int32Array(this.tables.length);
    this.forced = new Int32Array(this.tables.length);
    this.shares = new Int32Array(this.tables.length);
    this.forcedOn = new Int32Array(discs);
    this.busyPegs = new Int32Array(discs);
    this.sources = new Int32Array(pegs);
  }

  /** The bound for all discs. */
  of(places: Uint8Array): number {
    return this.look(places.subarray(1)) + this.forSmallest(1 << places[0]);
  }

  /** The bound for the discs above the smallest, whose places these are. */
  look(larger: Uint8Array): number {
    const { goal, sources, tables } = this;
    for (let peg = 0; peg < sources.length; peg++) sources[peg] = 0;
    let total = 0;
    let busy = 0;
    for (let run = 0; run < tables.length; run++) {
      const { first, end, units, distances } = tables[run];
      let forced = 0;
      let index = 0;
      for (let disc = end - 1; disc >= first; disc--) {
        const from = larger[disc];
        const to = goal[disc];
        index += from * units[disc - first];
        this.busyPegs[disc] = busy;
        this.forcedOn[disc] = this.forcedFrom(disc, from);
        forced += this.forcedOn[disc];
        if (from === to) continue;
        sources[to] |= 1 << from;
        busy |= (1 << from) | (1 << to);
      }
      this.indices[run] = index;
      this.forced[run] = forced;
      this.shares[run] = Math.max(forced, distances[index]);
      total += this.shares[run];
    }
    const home = 1 << this.smallestGoal;
    this.noMove = home & ~busy;
    this.oneMove = ~(home | sources[this.smallestGoal]);
    this.total = total;
    return total;
  }

  /** What `look` would say after a legal move. */
  after(disc: number, from: number, to: number): number {
    const run = this.runOf[disc];
    const { first, units, distances } = this.tables[run];
    const forced = this.forced[run] - this.forcedOn[disc] + this.forcedFrom(disc, to);
    const index = this.indices[run] + (to - from) * units[disc - first];
    return this.total - this.shares[run] + Math.max(forced, distances[index]);
  }

  /** The bound for the smallest disc, from the best of some pegs. It holds after a move that avoids those pegs, too. */
  forSmallest(pegs: number): number {
    if (pegs & this.noMove) return 0;
    return pegs & this.oneMove ? 1 : 2;
  }

  private forcedFrom(disc: number, peg: number): number {
    const home = this.goal[disc];
    // At home, it must make way if a larger disc leaves or arrives there.
    if (peg === home) return 2 * ((this.busyPegs[disc] >> peg) & 1);
    // If a larger disc has the same source and goal, this one must leave before it and arrive after it.
    return 1 + ((this.sources[home] >> peg) & 1);
  }
}
