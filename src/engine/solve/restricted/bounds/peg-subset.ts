// Frame–Stewart for any allowed moves: a tower is split in two, and while the top part is parked on one peg, the
// bottom part moves among the others. Here the splits are only chosen, on floating-point costs.

import type { Rules } from "../../../core/rules.js";
import type { SubPlan } from "../../plans/plan.js";
import { type Costs, circuitOf, travelCosts } from "../peg-graph.js";

/** How to move a tower of up to so many discs between any two pegs. */
interface SplitTable {
  readonly discs: number;
  readonly costs: Costs;
  /** `[from][to]`: the index of the table for the top part. Empty for a single disc. */
  readonly tops: readonly (readonly number[])[];
  /** The different values in `tops`, rising. */
  readonly usedTops: readonly number[];
}

/** With more pegs than this, only the likeliest parks and splits are tried. */
const MOST_PEGS_ALL_TRIED = 5;
/** One of three is free for any move. */
const PARKS = 3;
/** Tables lie apart by this share of a bottom part, so that tall towers need few. */
const SPACING = 1 / 8;
const FARTHEST_PROBE = 12;

/** Some of the pegs, with the tables for towers that keep to them. */
export class PegSubset {
  readonly rules: Rules;
  readonly pegs: readonly number[];
  readonly tables: SplitTable[];
  /** Those that have been made for its towers. */
  readonly plans = new Map<number, SubPlan>();
  private readonly byHeight: SplitTable[] = [];
  /** Throws to end work that has gone on too long. */
  private readonly checkTime: () => void;
  private readonly subsets: Map<string, PegSubset>;
  private readonly isConnected: boolean;
  private readonly hasManyPegs: boolean;
  private readonly neighbours: PegSubset[] = [];
  private maySkip: boolean;
  private chosenParks: readonly number[] | undefined;
  private component: PegSubset | undefined;

  constructor(rules: Rules, pegs: readonly number[], checkTime: () => void, subsets = new Map<string, PegSubset>()) {
    this.rules = rules;
    this.pegs = pegs;
    this.checkTime = checkTime;
    this.subsets = subsets;
    this.tables = [{ discs: 1, costs: travelCosts(rules, pegs), tops: [], usedTops: [] }];
    this.isConnected = circuitOf(this.tables[0].costs, pegs[0]).length === pegs.length;
    this.hasManyPegs = pegs.length > MOST_PEGS_ALL_TRIED;
    this.maySkip = this.isConnected;
  }

  /** The pegs that leave the most room when a tower is parked on them, in rising order. */
  get parks(): readonly number[] {
    if (!this.hasManyPegs || !this.isConnected) return this.pegs;
    const room = (park: number): number => this.without(park).largestComponent.pegs.length;
    this.chosenParks ??= this.pegs
      .toSorted((one, other) => room(other) - room(one))
      .slice(0, PARKS)
      .sort((one, other) => one - other);
    return this.chosenParks;
  }

  /** Where a bottom part of so many discs moves while the top is on `park`. More than one need three pegs. */
  beside(park: number, discs: number): PegSubset | undefined {
    const rest = this.without(park);
    if (discs === 1) return rest;
    return rest.largestComponent.pegs.length >= 3 ? rest.largestComponent : undefined;
  }

  /** The first table that takes so many discs. */
  table(discs: number): SplitTable {
    const { tables, byHeight } = this;
    while (byHeight.length <= discs) {
      if (tables[tables.length - 1].discs < byHeight.length) tables.push(this.nextTable());
      byHeight.push(tables[tables.length - 1]);
    }
    return byHeight[discs];
  }

  /** The most discs in the bottom part of a tower of this height, on any of its ways. */
  thickestBottom(discs: number): number {
    return Math.max(...this.bottomsOf(this.table(discs)));
  }

  /** A top part that moves by a table, on a bottom part of so many discs. */
  pair(top: SplitTable, bottom: number, among = bottom === 1 ? this.restingPlaces : this.parks): TwoTowers {
    this.checkTime();
    const large: Costs[] = [];
    for (const park of among) {
      const costs = this.beside(park, bottom)?.table(bottom).costs;
      if (costs) large[park] = costs;
    }
    return { pegs: this.pegs, parks: among.filter((park) => large[park]), small: top.costs, large };
  }

  /** Where the top part may wait for a single disc: also beside the parks, or no disc could leave one cheaply. */
  private get restingPlaces(): readonly number[] {
    const beside = this.without(this.parks[0]).largestComponent.pegs.slice(0, PARKS);
    return this.pegs.filter((peg) => this.parks.includes(peg) || beside.includes(peg));
  }

  /** The most pegs of this subset that all reach each other. */
  private get largestComponent(): PegSubset {
    this.component ??= this.part(
      this.pegs
        .map((peg) => circuitOf(this.tables[0].costs, peg))
        .reduce((largest, pegs) => (pegs.length > largest.length ? pegs : largest)),
    );
    return this.component;
  }

  private without(park: number): PegSubset {
    this.neighbours[park] ??= this.part(this.pegs.filter((peg) => peg !== park));
    return this.neighbours[park];
  }

  private part(pegs: readonly number[]): PegSubset {
    const subset = this.subsets.get(pegs.join()) ?? new PegSubset(this.rules, pegs, this.checkTime, this.subsets);
    this.subsets.set(pegs.join(), subset);
    return subset;
  }

  /** Skips some heights where it can. Some pegs can be left only disc by disc, and then it cannot. */
  private nextTable(): SplitTable {
    const last = this.tables[this.tables.length - 1];
    const bottoms = this.bottomsOf(last);
    const stride = Math.floor(SPACING * (this.hasManyPegs ? Math.max(...bottoms) : Math.min(...bottoms)));
    if (stride > 1 && this.maySkip) {
      const table = this.bestTable(last.discs + stride);
      this.maySkip = this.pegs.every((from) => this.pegs.every((to) => table.costs[from][to] < Infinity));
      if (this.maySkip) return table;
    }
    return this.bestTable(last.discs + 1);
  }

  private bottomsOf({ discs, usedTops }: SplitTable): number[] {
    return usedTops.length === 0 ? [1] : usedTops.map((top) => discs - this.tables[top].discs);
  }

  /** The best split changes slowly with the height, so only those near the last ones are tried. */
  private likelyTops(): number[] {
    const newest = this.tables.length - 1;
    const used = this.tables[newest].usedTops;
    const kept = this.hasManyPegs ? [used[0], used[used.length >> 1]] : used;
    // A bottom part may pay only once it has several discs, so each thickness gets its turn.
    const probe = newest - (newest % FARTHEST_PROBE);
    const near = [newest, probe, ...kept.flatMap((top) => [top, top + 1, top + 2])];
    return [...new Set(near)].filter((top) => top >= 0 && top <= newest).sort((one, other) => one - other);
  }

  private bestTable(discs: number): SplitTable {
    const { tables, pegs } = this;
    const costs = tables[0].costs.map((row, from) => row.map((_, to) => (from === to ? 0 : Infinity)));
    const tops = costs.map((): number[] => []);
    const candidates = this.likelyTops();
    for (const top of candidates) {
      const pair = this.pair(tables[top], discs - tables[top].discs);
      if (pair.parks.length === 0) continue;
      const leaving: number[][] = [];
      for (const to of pegs) leaving[to] = column(pair.small, to);
      for (const from of pegs) {
        const paths = new TwoTowerPaths(pair, from, pair.small[from]);
        for (const to of pegs) {
          const cost = paths.costTo(to, leaving[to]);
          if (cost >= costs[from][to]) continue;
          costs[from][to] = cost;
          tops[from][to] = top;
        }
      }
    }
    const usedTops = candidates.filter((top) => tops.some((row) => row.includes(top)));
    return { discs, costs, tops, usedTops };
  }
}

/** Two towers, one of smaller discs than the other. The large one moves only while the small one is parked. */
interface TwoTowers {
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
