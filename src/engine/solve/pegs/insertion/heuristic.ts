// A short path between any two states on four or more classic pegs. It starts with the largest disc's move, and inserts
// the moves of each smaller disc in turn. Then it redoes the smaller discs with other weights, and keeps any gain.

import { classicRules } from "../../../core/rules.js";
import type { State } from "../../../core/state.js";
import { Budget } from "../../../search/budget.js";
import { lastExponent } from "../frame-stewart.js";
import { type PackedMoves, Xorshift } from "../packed-moves.js";
import { DiscGroup } from "./disc-group.js";
import { type InsertedDisc, insertReserving } from "./reserving.js";

/** Entry i of each list is for disc i + 1: its weight, and the path of that disc and all larger ones. */
interface Construction {
  readonly weights: readonly number[];
  readonly paths: readonly PackedMoves[];
}

/** A weight of 1 gives Frame–Stewart between towers. The more discs lie scattered, the more weight they need. */
const FIRST_WEIGHTS = [1, 2, 0.5, 3, 4];
const WEIGHT_FACTORS = [0.25, 0.35, 0.5, 0.7, 1, 1, 1.4, 2];
/** Noise of up to half a move makes the rounds differ, which finds more than exact choices do. */
const NOISE = 0.5;
const WORK_A_MOVE = 10;

/** By the cost of the proxy's moves. */
const groups = new Map<number, DiscGroup>();

export class InsertionHeuristic {
  private readonly start: State;
  private readonly goal: State;
  private readonly random = new Xorshift();
  private readonly longest: number;
  private best: Construction | undefined;
  private usualWeight = 1;

  /** Makes a first construction, unless that would be longer than `longest`. No limit stops it. */
  constructor(start: State, goal: State, longest: number) {
    this.start = start;
    this.goal = goal;
    this.longest = longest;
    this.constructAlike(FIRST_WEIGHTS[0], new Budget());
  }

  /** The best so far. */
  get path(): PackedMoves | undefined {
    return this.best?.paths[0];
  }

  /** Tries so many more constructions, within so much work, and stops early at a length that cannot be beaten. */
  improve(rounds: number, work: number, shortest: number, budget: Budget): void {
    const before = budget.spent;
    for (let round = 1; round <= rounds && (this.path?.length ?? Infinity) > shortest && budget.spend(0); round++) {
      const done = budget.spent - before;
      if (done >= work) return;
      if (round < FIRST_WEIGHTS.length) this.constructAlike(FIRST_WEIGHTS[round], budget);
      else if (this.best) this.changeRun(this.best, Math.max(round / rounds, done / work), budget);
      else return;
    }
  }

  private constructAlike(weight: number, budget: Budget): void {
    const discs = this.start.discs;
    if (this.attempt(new Array(discs).fill(weight), discs, budget)) this.usualWeight = weight;
  }

  /** Gives a run of discs another weight. As `progress` goes from 0 to 1, it moves on to smaller discs. */
  private changeRun({ weights }: Construction, progress: number, budget: Budget): void {
    const { random } = this;
    const discs = weights.length;
    const largest = Math.min(discs, Math.ceil(discs * (1.1 - 0.8 * progress * random.next() - 0.25 * random.next())));
    const run = 1 + Math.floor(random.next() * (random.next() < 0.3 ? discs : 4));
    const weight = this.usualWeight * WEIGHT_FACTORS[Math.floor(random.next() * WEIGHT_FACTORS.length)];
    this.attempt([...weights].fill(weight, Math.max(0, largest - run), largest), largest, budget);
  }

  /** Redoes the discs up to `largest`, and says whether the result was kept. */
  private attempt(weights: readonly number[], largest: number, budget: Budget): boolean {
    const { start, goal, random } = this;
    const insert = start.pegs === 4 ? insertJointly : insertReserving;
    const longest = this.path?.length ?? this.longest;
    const paths = [...(this.best?.paths ?? [])];
    for (let disc = largest; disc >= 1; disc--) {
      const move = { disc, from: start.pegOf(disc), to: goal.pegOf(disc) };
      paths[disc - 1] = insert(paths[disc] ?? [], { ...move, weight: weights[disc - 1], goal, random, budget });
      if (!budget.spend(0) || paths[disc - 1].length > longest) return false;
    }
    this.best = { weights, paths };
    return true;
  }
}

/**
 * For four pegs. A proxy stands in for the discs still to come: a smaller disc whose moves cost more, and which may
 * start and end anywhere. The inserted disc and the proxy get their cheapest moves together.
 */
function insertJointly(path: PackedMoves, { disc, from, to, weight, random, budget }: InsertedDisc): PackedMoves {
  // The proxy costs what the last of the smaller discs adds to moving their tower. Few costs, so few groups.
  const halfOctaves = Math.round(2 * (lastExponent(disc - 1, 4) + Math.log2(weight)));
  const proxyCost = disc === 1 ? 0 : 1.1 * Math.SQRT2 ** halfOctaves;
  const group = groups.get(proxyCost) ?? new DiscGroup(classicRules(4), disc === 1 ? [1] : [1, proxyCost]);
  groups.set(proxyCost, group);
  budget.spend((path.length + 1) * WORK_A_MOVE);
  return group.insert(path, { disc, kept: 1, from: [from], to: [to], noise: () => NOISE * random.next() }) ?? [];
}
