import type { Costs } from "../peg-graph.js";

/** Two towers, one of smaller discs than the other. The large one moves only while the small one is parked. */
export interface TwoTowers {
  readonly pegs: readonly number[];
  readonly parks: readonly number[];
  readonly small: Costs;
  /** By the peg on which the small tower is parked. */
  readonly large: readonly Costs[];
}

/** Where the two towers stand. */
export interface Stop {
  readonly park: number;
  readonly peg: number;
}

/** The cheapest ways for the large tower from one peg to each other. */
export class TwoTowerPaths {
  private readonly pair: TwoTowers;
  /** By `slot << 4 | peg`, where the slot is the index of a park. So is `before`, whose values are such too. */
  private readonly costs: number[];
  private readonly before: number[];
  private readonly queue: number[] = [];

  /** `parking` is what it costs to get the small discs onto each peg at first. */
  constructor(pair: TwoTowers, from: number, parking: readonly number[]) {
    const { pegs, parks, small, large } = pair;
    this.pair = pair;
    this.costs = new Array<number>(parks.length << 4).fill(Infinity);
    this.before = new Array<number>(parks.length << 4).fill(-1);
    parks.forEach((park, slot) => {
      if (park !== from) this.offer((slot << 4) | from, parking[park], -1);
    });
    for (const stop of this.queue) {
      const slot = stop >> 4;
      const peg = stop & 15;
      const cost = this.costs[stop];
      // The towers take turns, since two moves of one are no better than one.
      if (this.before[stop] >> 4 !== slot) {
        const onward = large[parks[slot]][peg];
        for (const to of pegs) this.offer((slot << 4) | to, cost + onward[to], stop);
      } else {
        for (let next = 0; next < parks.length; next++) {
          if (parks[next] !== peg) this.offer((next << 4) | peg, cost + small[parks[slot]][parks[next]], stop);
        }
      }
    }
  }

  /** `leaving` is what it costs to get the small discs from each peg to where they belong. */
  costTo(peg: number, leaving: readonly number[]): number {
    return this.total(this.lastStop(peg, leaving), leaving);
  }

  /** From one stop to the next, one of the towers moves. */
  stopsTo(peg: number, leaving: readonly number[]): Stop[] {
    const stops: Stop[] = [];
    for (let stop = this.lastStop(peg, leaving); stop >= 0; stop = this.before[stop]) {
      stops.push({ park: this.pair.parks[stop >> 4], peg: stop & 15 });
    }
    return stops.reverse();
  }

  private offer(stop: number, cost: number, before: number): void {
    if (cost >= this.costs[stop]) return;
    this.costs[stop] = cost;
    this.before[stop] = before;
    this.queue.push(stop);
  }

  private lastStop(peg: number, leaving: readonly number[]): number {
    let best = peg;
    for (let stop = peg + 16; stop < this.costs.length; stop += 16) {
      if (this.total(stop, leaving) < this.total(best, leaving)) best = stop;
    }
    return best;
  }

  private total(stop: number, leaving: readonly number[]): number {
    return this.costs[stop] + leaving[this.pair.parks[stop >> 4]];
  }
}

/** The cost to one peg from each. */
export function column(costs: Costs, to: number): number[] {
  return costs.map((row) => row[to]);
}
