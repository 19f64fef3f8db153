// Leaving discs out of a solution keeps it legal. So a goal is unreachable if a few discs have no solution by
// themselves, and the least costs of separate groups of discs add up to a lower bound.

import { pegLetter } from "../../core/move.js";
import type { Puzzle } from "../../core/puzzle.js";
import { arcsOf, type Rules } from "../../core/rules.js";
import { State } from "../../core/state.js";
import { counted, readable } from "../../core/words.js";
import { Budget } from "../../search/budget.js";
import { shortestPath } from "../../search/shortest-path.js";
import { max } from "../bounded-search.js";
import { lowerBound as classicBound } from "../pegs/lower-bound.js";
import { totalCost } from "../plans/plan.js";
import { discsUpTo, inEachOthersWay, unreachable } from "../unreachable.js";
import { circuitOf, pegsOf, travelCosts } from "./peg-graph.js";

const SAMPLING_WORK = 4e6;
/** What it takes to set up a search, in the budget's units. */
const SETUP_WORK = 5e3;
const LARGEST_SAMPLE = 12;
const MOST_GROUP_STATES = 3e5;
const GROUPS_WORK = 1e7;

/** On the cost, for a largest disc that must move. It takes a fixed amount of work, or less if time is up. */
export function lowerBound(puzzle: Puzzle, hasTime: () => boolean): bigint {
  // Fewer allowed moves cannot shorten a path.
  const cheapestMove = BigInt(Math.min(...arcsOf(puzzle.rules).map(({ cost }) => cost)));
  return max(sumOfGroups(puzzle, hasTime), classicBound(puzzle.start, puzzle.goal.target) * cheapestMove);
}

function sumOfGroups(puzzle: Puzzle, hasTime: () => boolean): bigint {
  const { rules, start, goal } = puzzle;
  const size = Math.floor(Math.log(MOST_GROUP_STATES) / Math.log(rules.pegs));
  const budget = new Budget({ work: GROUPS_WORK });
  const travel = travelCosts(rules);
  const discs = discsUpTo(start.discs);
  const searched = (part: Puzzle): bigint => {
    const result = budget.reached || !hasTime() ? undefined : shortestPath(part, budget);
    if (result?.kind === "found") return totalCost(result.moves, rules.costs);
    return BigInt(result?.kind === "stopped" ? result.lowerBound : 0);
  };
  const known = new Map<string, bigint>();
  let sum = 0n;
  while (discs.length > 0) {
    const group = discs.splice(-size);
    const part = partOf(puzzle, group);
    const key = `${part.start} ${part.goal.target}`;
    const together = known.get(key) ?? searched(part);
    known.set(key, together);
    const alone = group.reduce((total, disc) => total + travel[start.pegOf(disc)][goal.target.pegOf(disc)], 0);
    sum += max(together, BigInt(alone));
  }
  return sum;
}

/** Throws if more discs must go from one peg to another than the allowed moves can ever carry. */
export function refuseOverCapacity(puzzle: Puzzle): void {
  const limit = towerCapacities(puzzle.rules);
  for (const group of groupsOf(puzzle)) {
    const from = puzzle.start.pegOf(group[0]);
    const to = puzzle.goal.target.pegOf(group[0]);
    if (from === to || group.length <= limit(from, to)) continue;
    throw unreachable(
      `${counted(group.length, "disc")} must go from ${pegLetter(from)} to ${pegLetter(to)}, and no more than ${readable(limit(from, to))} can, since no three pegs on the way all reach each other`,
    );
  }
}

/** Throws if a small sample of the discs has no solution. */
export function refuseDeadlock(puzzle: Puzzle): void {
  const budget = new Budget({ work: SAMPLING_WORK });
  const solvable = new Set<string>();
  for (const sample of samplesOf(puzzle)) {
    const part = partOf(puzzle, sample);
    const key = `${part.start} ${part.goal.target}`;
    if (solvable.has(key)) continue;
    if (!budget.spend(SETUP_WORK)) return;
    if (shortestPath(part, budget).kind === "none") throw inEachOthersWay(puzzle, minimalDeadlock(sample, puzzle));
    solvable.add(key);
  }
}

/** Smaller samples first. Discs that go the same way are alike, so the outermost few of a group stand for it. */
function* samplesOf(puzzle: Puzzle): Generator<number[], void> {
  const groups = groupsOf(puzzle);
  for (let size = 2; size <= LARGEST_SAMPLE; size++) {
    for (const few of [1, size]) {
      const discs = [...new Set(groups.flatMap((group) => [...group.slice(0, few), ...group.slice(-few)]))];
      discs.sort((one, other) => one - other);
      for (let end = size; end <= discs.length; end++) yield discs.slice(end - size, end);
    }
  }
}

/** Leaves out each disc without which the others still have no solution. */
function minimalDeadlock(sample: number[], puzzle: Puzzle): number[] {
  const budget = new Budget({ work: SAMPLING_WORK });
  return sample.reduceRight((needed, disc) => {
    const others = needed.filter((other) => other !== disc);
    return shortestPath(partOf(puzzle, others), budget).kind === "none" ? others : needed;
  }, sample);
}

/** The discs, grouped by their start and goal pegs. */
function groupsOf({ rules, start, goal }: Puzzle): number[][] {
  const groups: number[][] = [];
  start.places.forEach((from, index) => {
    const ends = from * rules.pegs + goal.target.places[index];
    groups[ends] ??= [];
    groups[ends].push(index + 1);
  });
  return Object.values(groups);
}

/**
 * An upper limit on the height of a tower that can go from one peg to another.
 * When its largest disc first leaves, the others wait elsewhere, and those on each peg have come as a tower and will
 * go on as one. Those on the goal peg must all leave it once more, which only a peg in its circuit allows.
 */
function towerCapacities(rules: Rules): (from: number, to: number) => number {
  const travel = travelCosts(rules);
  const known = new Map<number, number>();
  const work = (from: number, to: number): number => {
    const between = pegsOf(rules).filter((peg) => travel[from][peg] + travel[peg][to] < Infinity);
    if (between.some((peg) => circuitOf(travel, peg).length > 2)) return Infinity;
    const atStart = circuitOf(travel, from);
    const atGoal = circuitOf(travel, to);
    if (atStart.includes(to)) return 1;
    const waiting = (peg: number): number =>
      atStart.includes(peg) || atGoal.includes(peg) ? 1 : Math.min(limit(from, peg), limit(peg, to));
    return between.reduce((sum, peg) => sum + (peg === from || peg === to ? 0 : waiting(peg)), atGoal.length);
  };
  const limit = (from: number, to: number): number => {
    const most = known.get(from * rules.pegs + to) ?? work(from, to);
    known.set(from * rules.pegs + to, most);
    return most;
  };
  return limit;
}

/** The puzzle of some discs alone, by their numbers in rising order. It is never harder than the whole. */
function partOf({ rules, start, goal }: Puzzle, discs: readonly number[]): Puzzle {
  const part = (state: State): State =>
    new State({ pegs: rules.pegs, places: Uint8Array.from(discs, (disc) => state.pegOf(disc)) });
  return { rules, start: part(start), goal: { target: part(goal.target) } };
}
