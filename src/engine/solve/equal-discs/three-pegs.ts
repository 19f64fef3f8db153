// Equal and coloured discs on three pegs, between any two states: one pass over the sizes, from the smallest up.

import { thirdPeg } from "../../core/move.js";
import type { Puzzle } from "../../core/puzzle.js";
import { isPlainEqualDiscs, isRestricted } from "../../core/rules.js";
import { blockMoves, blockTowers } from "../blocks.js";
import { towerEnds, transfer } from "../classic/tower.js";
import { flatten, type Nested, type Step, type SubPlan } from "../plans/plan.js";
import { type Counts, provedCount, type SolutionData } from "../solution.js";
import {
  type BlockMove,
  type Demand,
  GIVEN,
  type Itinerary,
  itineraries,
  layouts,
  MANY,
  type SizeClass,
  sizeClass,
} from "./itineraries.js";

const METHOD = "dynamic programming over the sizes";
const ENDS = [GIVEN, 0, 1, 2];
/** One object for each demand, by its transfers and its ends, so that it can be a key. */
const DEMANDS = Array.from({ length: MANY + 2 }, (_, transfers) =>
  ENDS.map((first) => ENDS.map((last): Demand => ({ first, last, transfers }))),
);
const WHOLE = DEMANDS[0][0][0];

/** The best itineraries with which a size and the smaller ones meet a demand. */
interface PartialPlan {
  /** Without what the demanded transfers would take if each were a shortest one. */
  readonly moves: bigint;
  /** False if an itinerary took "many" to be more transfers than there are. */
  readonly isPlayable: boolean;
  readonly chosen?: { readonly itinerary: Itinerary; readonly smaller: PartialPlan };
}

const NO_DISCS: PartialPlan = { moves: 0n, isPlayable: true };

/** What the smaller discs are still to do between two moves of larger ones. */
interface Placeholder {
  readonly from: number;
  readonly to: number;
  readonly parts: (Step | Nested)[];
}

export function equalDiscsOnThreePegs(puzzle: Puzzle): SolutionData | undefined {
  const classes = classesOf(puzzle);
  if (!classes) return undefined;
  const { posed, relaxed, towers, isExact } = classes;
  const best = bestPlans(posed, towers)[posed.length];
  if (!best.isPlayable) return undefined;
  const lowerBound = (isExact ? best : bestPlans(relaxed, towers)[posed.length]).moves;
  const optimality = lowerBound === best.moves ? "proved" : "upper-bound";
  return { steps: stepsOf(best, towers), optimality, lowerBound, method: METHOD };
}

export function equalDiscsCounts(puzzle: Puzzle): Counts | undefined {
  const classes = classesOf(puzzle);
  if (!classes?.isExact) return undefined;
  const plans = bestPlans(classes.posed, classes.towers, 1);
  return (sizes) => (plans[sizes].isPlayable ? provedCount(METHOD, plans[sizes].moves) : undefined);
}

type Classes = { posed: SizeClass[]; relaxed: SizeClass[]; towers: SubPlan[]; isExact: boolean };

function classesOf(puzzle: Puzzle): Classes | undefined {
  const { rules, start, goal } = puzzle;
  if (!isPlainEqualDiscs(rules) || rules.pegs !== 3 || isRestricted(rules)) return undefined;
  const [from, to] = [start, goal.target].map((state) => layouts(state, !goal.towerOn));
  const isTransfer = towerEnds(puzzle) !== undefined;
  const classes = from.flatMap((layout, at) => sizeClass(layout, to[at], isTransfer) ?? []);
  if (classes.length < from.length) return undefined;
  const posed = classes.map((each) => each.posed);
  const relaxed = classes.map((each) => each.relaxed);
  const isExact = posed.every((each, at) => each === relaxed[at]);
  return { posed, relaxed, isExact, towers: blockTowers(posed.map(({ discs }) => discs)) };
}

/** By the number of sizes, from `least` on: the plan for those smallest sizes alone. */
function bestPlans(classes: readonly SizeClass[], towers: readonly SubPlan[], least = classes.length): PartialPlan[] {
  // Only the demands that larger discs can make are worked out. Each size's ways are kept by demand.
  const ways = classes.map(() => new Map<Demand, Itinerary[]>());
  let demands = new Set<Demand>();
  for (let size = classes.length - 1; size >= 0; size--) {
    if (size + 1 >= least) demands.add(WHOLE);
    const next = new Set<Demand>();
    for (const demand of demands) {
      const found = itineraries(classes[size], demand);
      ways[size].set(demand, found);
      for (const itinerary of found) next.add(passedOn(demand, itinerary));
    }
    demands = next;
  }
  const whole = [NO_DISCS];
  let plans = new Map([...demands].map((demand) => [demand, NO_DISCS]));
  ways.forEach((byDemand, size) => {
    const smallerPlans = plans;
    plans = new Map();
    for (const [demand, found] of byDemand) {
      for (const itinerary of found) {
        const smaller = smallerPlans.get(passedOn(demand, itinerary));
        if (!smaller) continue;
        const moves = smaller.moves + BigInt(itinerary.transfers) * towers[size].length + BigInt(itinerary.moves);
        const known = plans.get(demand);
        if (known && (known.moves < moves || (known.moves === moves && known.isPlayable))) continue;
        const made = itinerary.transfers + 2 * transfersMet(itinerary);
        const isPlayable = smaller.isPlayable && (!smaller.chosen || transfersMet(smaller.chosen.itinerary) <= made);
        plans.set(demand, { moves, isPlayable, chosen: { itinerary, smaller } });
      }
    }
    whole.push(plans.get(WHOLE) as PartialPlan);
  });
  return whole;
}

/** What a size demands of the next, when it meets a demand in this way. */
function passedOn(demand: Demand, { first, last, transfers }: Itinerary): Demand {
  const all = transfers + 2 * demand.transfers;
  return DEMANDS[Math.min(all, MANY + (all % 2))][first + 1][last + 1];
}

function transfersMet({ stages }: Itinerary): number {
  return Math.max(0, stages.length - 2);
}

function stepsOf(best: PartialPlan, towers: readonly SubPlan[]): Step[] {
  const whole: Placeholder = { from: GIVEN, to: GIVEN, parts: [] };
  let gaps = [whole];
  for (let plan = best, sizes = towers.length - 1; plan.chosen; plan = plan.chosen.smaller, sizes--) {
    const { stages } = plan.chosen.itinerary;
    // The transfers left over are even in number, so shortest ones keep the order of the colours.
    for (const gap of gaps.splice(stages.length - 1, gaps.length - stages.length)) {
      gap.parts.push(transfer(towers[sizes], gap.from, gap.to));
    }
    gaps = gaps.flatMap((gap, at) => fill(gap, stages[at]));
  }
  return flatten(whole.parts);
}

/** Puts a stage into a gap, and gives the gaps that it leaves for the next size. */
function fill({ from, to, parts }: Placeholder, stage: readonly BlockMove[]): Placeholder[] {
  const pegs = from === GIVEN || to === GIVEN ? [0, 1, 2] : [from, to, thirdPeg(from, to)];
  const gaps: Placeholder[] = [];
  const smallerTo = (peg: number): void => {
    const here = gaps.at(-1)?.to ?? from;
    if (here === peg && peg !== GIVEN) return;
    gaps.push({ from: here, to: peg, parts: [] });
    parts.push(gaps[gaps.length - 1].parts);
  };
  for (const block of stage) {
    smallerTo(pegs[thirdPeg(block.from, block.to)]);
    parts.push(blockMoves(block.discs, pegs[block.from], pegs[block.to]));
  }
  smallerTo(to);
  return gaps;
}
