// A block is a group of discs that may lie on each other in any order. It moves as one disc would, with each move
// repeated, and that turns it upside down.

import type { Move } from "../core/move.js";
import { hasColorChoice, type Puzzle, reaches } from "../core/puzzle.js";
import { createRules, isPlainEqualDiscs, isRestricted, plainSlack, type Rules } from "../core/rules.js";
import { State } from "../core/state.js";
import { renamePegs } from "../core/states.js";
import { costOf, priced } from "./bounded-search.js";
import { NO_TOWER, towerEnds, transfer } from "./classic/tower.js";
import { FrameStewart } from "./pegs/frame-stewart.js";
import {
  type Call,
  call,
  isCall,
  postOrder,
  relabel,
  SAME_PEGS,
  type Step,
  type SubPlan,
  towerPlan,
} from "./plans/plan.js";
import { type Counts, type Formula, provedCount, type SolutionData } from "./solution.js";
import { isUnreachable, refuseStrandedDisc, unreachable } from "./unreachable.js";

const POOLE = "Poole's blocks";

/**
 * Where the discs of each size are alike, and together at both ends, they can all follow whichever moves least.
 * `solveSingle` answers for one disc of each size, and its proof carries over if every size has as many.
 */
export function equalDiscsInStep(puzzle: Puzzle, solveSingle: Formula): SolutionData | undefined {
  const { rules, start } = puzzle;
  const single = oneOfEachSize(puzzle);
  if (!single) return undefined;
  refuseStrandedDisc(puzzle);
  let solution: SolutionData | undefined;
  try {
    solution = solveSingle(single);
  } catch (error) {
    // Its message numbers the sizes from 1 without gaps.
    if (!isUnreachable(error) || start.sizes === single.start.discs) throw error;
    throw unreachable("no sequence of moves leads there, even with one disc of each size");
  }
  if (!solution) return undefined;
  const blocks = blocksBySize(start);
  const times = BigInt(Math.min(...blocks));
  const repeated = priced(rules, repeatMoves(solution.steps, blocks), solution.method);
  const optimality = repeated.cost === times * costOf(solution) ? solution.optimality : "upper-bound";
  return { ...repeated, optimality, lowerBound: times * (solution.lowerBound ?? costOf(solution)) };
}

export function oneOfEachSize({ rules, start, goal }: Puzzle): Puzzle | undefined {
  const { inventory } = start;
  if (!isPlainEqualDiscs(rules) || !inventory?.length || hasColorChoice(start)) return undefined;
  const isFirst = (at: number): boolean => inventory[at - 1]?.size !== inventory[at].size;
  const [from, target] = [start, goal.target].map(({ pegs, places }) =>
    places.every((peg, at) => isFirst(at) || peg === places[at - 1])
      ? new State({ pegs, places: places.filter((_, at) => isFirst(at)) })
      : undefined,
  );
  const single = createRules({ name: rules.name, options: rules.options, costs: rules.costs });
  return from && target && { rules: single, start: from, goal: { target } };
}

/** A tower that keeps its order. The largest disc goes alone, since every other block moves an even number of times. */
export function frameStewartInBlocks(puzzle: Puzzle): SolutionData | undefined {
  const { rules, start, goal } = puzzle;
  const slack = plainSlack(rules);
  const ends = towerEnds(puzzle);
  if (!ends || isRestricted(rules) || !(slack || isPlainEqualDiscs(rules))) return undefined;
  const { from, to } = ends;
  if (!reaches(renamePegs(start, SAME_PEGS.with(from, to).with(to, from)), goal)) return undefined;
  const sizes = slack ? slackBlocks(start.discs, slack) : blocksBySize(start);
  const blocks = [...sizes.slice(0, -1), sizes[sizes.length - 1] - 1, 1].filter(Boolean);
  const steps = repeatMoves([new FrameStewart().tower(blocks.length, rules.pegs, from, to)], blocks);
  return { steps, optimality: "upper-bound", method: "Frame–Stewart in blocks" };
}

/** The bottleneck rule on three pegs, where Dinitz and Solomon proved that moving in blocks is shortest. */
export function slackTower(puzzle: Puzzle): SolutionData | undefined {
  const slack = threePegSlack(puzzle.rules);
  const ends = towerEnds(puzzle);
  if (!slack || !ends) return undefined;
  const blocks = slackBlocks(puzzle.start.discs, slack);
  return {
    steps: transfer(blockTowers(blocks)[blocks.length], ends.from, ends.to),
    optimality: "proved",
    method: POOLE,
  };
}

export function slackCounts(puzzle: Puzzle): Counts | undefined {
  const slack = threePegSlack(puzzle.rules);
  if (!slack || !towerEnds(puzzle)) return undefined;
  return (discs) => {
    const fullBlocks = Math.floor((discs - 1) / slack);
    const aside = (BigInt(((discs - 1) % slack) + slack) << BigInt(fullBlocks)) - BigInt(slack);
    return provedCount(POOLE, 2n * aside + 1n);
  };
}

function threePegSlack(rules: Rules): number | undefined {
  return rules.pegs === 3 && !isRestricted(rules) ? plainSlack(rules) : undefined;
}

/** The largest disc alone, and above it as many in each block as the slack allows. Smallest first. */
function slackBlocks(discs: number, slack: number): number[] {
  return [(discs - 1) % slack, ...Array<number>(Math.floor((discs - 1) / slack)).fill(slack), 1].filter(Boolean);
}

/** How many discs there are of each size, smallest first. */
function blocksBySize({ inventory = [] }: State): number[] {
  const counts: number[] = [];
  for (const { size } of inventory) counts[size] = (counts[size] ?? 0) + 1;
  return counts.filter(Boolean);
}

/** For the smallest 0, 1, 2 … blocks, their shortest transfer on three pegs. It turns the largest upside down. */
export function blockTowers(blocks: readonly number[]): SubPlan[] {
  const plans = [NO_TOWER];
  for (const discs of blocks) {
    const smaller = plans[plans.length - 1];
    const steps = [...transfer(smaller, 0, 2), ...blockMoves(discs, 0, 1), ...transfer(smaller, 2, 1)];
    plans.push({ ...towerPlan(smaller.discs + discs, 1, steps), reversed: discs });
  }
  return plans;
}

/** Moves whose discs the plan reads from the stacks. */
export function blockMoves(discs: number, from: number, to: number): Move[] {
  return Array<Move>(discs).fill({ disc: 0, from, to });
}

/** A plan for blocks. It takes its tower from its peg 0, as the plan of stacks expects, so `names` renames the pegs. */
interface BlockPlan {
  readonly plan: SubPlan;
  readonly names: readonly number[];
}

/**
 * Steps for single discs, as steps for blocks of so many discs, smallest first.
 * The order within a block is kept track of only if every plan moves all but its largest an even number of times.
 */
function repeatMoves(steps: readonly Step[], blocks: readonly number[]): Step[] {
  const below = [0];
  for (const discs of blocks) below.push(below[below.length - 1] + discs);
  const known = new Map<SubPlan, BlockPlan[]>();
  const madeFor = ({ plan, offset }: Call): BlockPlan | undefined => known.get(plan)?.[offset];
  const repeat = (step: Step): Step[] => {
    if (!isCall(step)) return blockMoves(blocks[step.disc - 1], step.from, step.to);
    const made = madeFor(step);
    if (!made) return [];
    const pegs = step.pegs.map((_, peg) => step.pegs[made.names[peg]]);
    return [call(made.plan, pegs)];
  };
  const stepsOf = ({ plan, offset }: Call): Step[] => relabel(plan.steps, SAME_PEGS, offset);
  const callsOf = (use: Call): Call[] => stepsOf(use).filter(isCall);
  const isDone = (use: Call): boolean => use.plan.length === 0n || madeFor(use) !== undefined;
  for (const [use] of postOrder(steps.filter(isCall), callsOf, isDone)) {
    const { plan, offset } = use;
    const repeated = stepsOf(use).flatMap(repeat);
    const source = isCall(repeated[0]) ? repeated[0].pegs[0] : repeated[0].from;
    const names = SAME_PEGS.with(source, 0).with(0, source);
    const made = towerPlan(below[offset + plan.discs] - below[offset], names[plan.to], relabel(repeated, names));
    const byOffset = known.get(plan) ?? [];
    byOffset[offset] = { names, plan: { ...made, reversed: blocks[offset + plan.discs - 1] } };
    known.set(plan, byOffset);
  }
  return steps.flatMap(repeat);
}
