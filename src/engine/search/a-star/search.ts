// Exact search for five or more classic pegs, where pages do not fit. Paths are short there and moves are many, so
// ruling states out by a heuristic does better than visiting them faster.

import { undoing } from "../../core/move.js";
import type { State } from "../../core/state.js";
import type { Budget } from "../budget.js";
import { LEAST_EVIDENCE, mightGrowBy } from "../growth-forecast.js";
import type { PathResult } from "../path-result.js";
import { BucketQueue } from "./bucket-queue.js";
import { Heuristic } from "./heuristic.js";
import { PatternDatabase } from "./pattern-database.js";
import { ReachedSet } from "./reached-set.js";

const FIRST_TABLE = 4096;
const LARGEST_TABLE = 2 ** 24;
const BATCH = 512;
/** With more discs to move than this, the orders in which they might go double the work for each. */
const MANY_DISCS = 20;

export function aStarPath(start: State, goal: State, budget: Budget, upperBound: number): PathResult {
  // The more pegs the goal leaves empty, the more states are alike.
  if (new Set(start.places).size >= new Set(goal.places).size) return new AStar(start, goal, upperBound).run(budget);
  const result = new AStar(goal, start, upperBound).run(budget);
  return result.kind === "found" ? { kind: "found", moves: undoing(result.moves) } : result;
}

/**
 * It moves only the discs above the smallest, and pays one more move whenever the smallest has to step aside.
 * A neighbour is stored only once the bound has risen to it.
 */
class AStar {
  /** No path is shorter. Once it is `upperBound`, the search is over. */
  private bound: number;
  /** In the units of a budget. */
  private work = 0;
  private hasArrived: boolean;
  private heuristic: Heuristic;
  /** How many discs each of the heuristic's tables has. */
  private tableDiscs = 1;
  private readonly start: State;
  private readonly goal: State;
  private readonly upperBound: number;
  private readonly reached: ReachedSet;
  private readonly queue = new BucketQueue();
  private readonly larger: Uint8Array;

  constructor(start: State, goal: State, upperBound: number) {
    this.start = start;
    this.goal = goal;
    this.upperBound = upperBound;
    this.larger = start.places.slice(1);
    while (this.mayEnlargeTables(FIRST_TABLE)) this.tableDiscs++;
    this.heuristic = new Heuristic(goal, this.tableDiscs);
    this.bound = this.heuristic.of(start.places);
    this.reached = new ReachedSet(goal);
    this.queue.add(this.bound, this.reached.improve(this.larger, 0, 1 << start.places[0]));
    this.hasArrived = this.bound < upperBound && this.heuristic.look(this.larger) === 0;
  }

  /** Makes larger tables whenever it has worked as long as they take to make. */
  run(budget: Budget): PathResult {
    const { start, reached, queue, upperBound } = this;
    const { pegs } = start;
    const spentBefore = budget.spent;
    for (;;) {
      const workBefore = this.work;
      for (let left = BATCH; left > 0 && !this.hasArrived && this.bound < upperBound; left--) {
        const id = queue.take(this.bound);
        if (id < 0) this.bound++;
        else this.expand(id);
      }
      if (this.hasArrived) return { kind: "found", moves: reached.pathFrom(start) };
      if (this.bound >= upperBound) return { kind: "none" };
      const stopped = { kind: "stopped", lowerBound: this.bound } as const;
      const tableBytes = (pegs ** this.tableDiscs * this.larger.length) / this.tableDiscs;
      const memory = reached.bytesWith(BATCH * pegs ** 2) + queue.bytes + tableBytes;
      budget.report({ depth: this.bound, states: reached.table.size * pegs, memory, upperBound: BigInt(upperBound) });
      if (!budget.spend(this.work - workBefore) || !budget.fits(memory)) return stopped;
      const spent = budget.spent - spentBefore;
      if (spent > LEAST_EVIDENCE && !mightGrowBy(budget, this.hopefulGrowth(spent), spent, memory)) return stopped;
      const tables = this.larger.length / (this.tableDiscs + 1);
      const cost = PatternDatabase.costOf(pegs, this.tableDiscs + 1);
      const work = cost.work * Math.floor(tables);
      if (!this.mayEnlargeTables(LARGEST_TABLE) || this.work < work) continue;
      if (!budget.fits(memory + cost.bytes + tables * pegs ** (this.tableDiscs + 1)) || !budget.mightAfford(work, 1))
        return stopped;
      budget.spend(work);
      // What is in the queue stays there, since the old heuristic was a bound too.
      this.heuristic = new Heuristic(this.goal, ++this.tableDiscs);
      reached.reopenAll();
    }
  }

  private expand(id: number): void {
    const { larger, heuristic, reached, bound } = this;
    const offered = reached.markExpanded(id, bound);
    if (offered === bound) return;
    const depth = reached.depthOf(id);
    const smallestPegs = reached.smallestPegsOf(id);
    reached.unpack(id, larger);
    heuristic.look(larger);
    const everyPeg = (1 << this.start.pegs) - 1;
    let nextBound = this.upperBound;
    let priced = 0;
    // The pegs that hold no smaller disc.
    let open = everyPeg;
    for (let disc = 0; disc < larger.length && open & (open - 1); disc++) {
      const from = larger[disc];
      if ((open & (1 << from)) === 0) continue;
      open ^= 1 << from;
      for (let targets = open; targets !== 0; targets &= targets - 1, priced++) {
        const to = 31 - Math.clz32(targets & -targets);
        const clear = everyPeg ^ (1 << from) ^ (1 << to);
        const nextSmallestPegs = smallestPegs & clear || clear;
        const nextDepth = depth + (smallestPegs & clear ? 1 : 2);
        const remaining = heuristic.after(disc, from, to);
        const length = nextDepth + remaining + heuristic.forSmallest(nextSmallestPegs);
        if (length > bound) nextBound = Math.min(nextBound, length);
        else if (length > offered) {
          larger[disc] = to;
          const next = reached.improve(larger, nextDepth, nextSmallestPegs);
          larger[disc] = from;
          if (next >= 0) this.queue.add(bound, next);
          this.work += 4 + larger.length / 4;
          if (remaining === 0) this.hasArrived = true;
        }
      }
    }
    if (nextBound < this.upperBound) this.queue.add(nextBound, id);
    this.work += 4 + larger.length + priced;
  }

  private mayEnlargeTables(mostEntries: number): boolean {
    return this.tableDiscs < this.larger.length && this.start.pegs ** (this.tableDiscs + 1) <= mostEntries;
  }

  /** How many times the work so far the whole search will take, at the least. */
  private hopefulGrowth(work: number): number {
    const { pegs, discs, places } = this.start;
    const boundsToGo = Math.max(0, this.upperBound - 1 - Math.floor(this.upperBound / 16) - this.bound);
    const moving = places.filter((peg, index) => peg !== this.goal.places[index]).length;
    const everyState = pegs ** (discs + 2) / this.reached.keys.mostAlike / work;
    return Math.min(everyState, (pegs / 4) ** (2 * boundsToGo) * 2 ** Math.max(0, moving - MANY_DISCS));
  }
}
