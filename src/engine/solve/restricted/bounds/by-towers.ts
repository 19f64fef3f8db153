// A path between any two states in the manner of Frame–Stewart: the smaller discs gather into a tower, some of the
// largest go to their goal around it, and the smaller ones spread out again.

import type { Move } from "../../../core/move.js";
import type { Puzzle } from "../../../core/puzzle.js";
import { call, postOrder, SAME_PEGS, type Step, towerPlan } from "../../plans/plan.js";
import { type Costs, pegsOf } from "../peg-graph.js";
import { column, PegSubset, type Stop, TwoTowerPaths } from "./peg-subset.js";

/** Where some discs stand: the places of all discs in a state, or a tower on one peg. */
type End = Uint8Array | number;

/** Discs of neighbouring sizes that must go from one end to another within a subset. The smallest is `offset + 1`. */
interface Subproblem<Ends = End> {
  readonly subset: PegSubset;
  readonly discs: number;
  readonly offset: number;
  readonly from: Ends;
  readonly to: Ends;
}

/** From tower to tower. */
type Transfer = Subproblem<number>;

/** A way to break a subproblem into smaller ones, and a guess at its cost. */
interface Decomposition {
  readonly guess: number;
  readonly subproblems: () => Subproblem[];
}

/** To guess at scattered discs, each of the largest few counts as a share of a tower of its height. Found by trial. */
const SAMPLED_DISCS = 4;
const SHARE_OF_A_TOWER = 0.4;

/** Undefined if it finds none, which cannot happen if all pegs reach each other and three do so without a fourth. */
export function byTowers({ rules, start, goal }: Puzzle, checkTime: () => void): Step[] | undefined {
  const subset = new PegSubset(rules, pegsOf(rules), checkTime);
  const pending: Subproblem[] = [{ subset, discs: start.discs, offset: 0, from: start.places, to: goal.target.places }];
  const transfers: Transfer[] = [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const subproblem = trimmed(next);
    if (subproblem.discs === 0) continue;
    const from = towerPeg(subproblem, subproblem.from);
    const to = towerPeg(subproblem, subproblem.to);
    if (from !== undefined && to !== undefined) {
      if (subproblem.subset.table(subproblem.discs).costs[from][to] === Infinity) return undefined;
      transfers.push({ ...subproblem, from, to });
      continue;
    }
    const best = decompositionsOf(subproblem).reduce((one, other) => (other.guess < one.guess ? other : one));
    if (best.guess === Infinity) return undefined;
    pending.push(...best.subproblems().reverse());
  }
  return stepsOf(transfers);
}

function decompositionsOf(subproblem: Subproblem): Decomposition[] {
  const { subset, discs, from, to } = subproblem;
  // A thicker bottom part than a tower would use does not pay.
  const most = Math.min(discs - 1, subset.thickestBottom(discs));
  const source = largestPeg(subproblem, from);
  const target = largestPeg(subproblem, to);
  const alike = countLargest(subproblem, most, (start, goal) => start === source && goal === target);
  const options = [...new Set([1, alike])].map((bottom) => asTower(subproblem, bottom));
  for (const park of subset.parks) {
    const beside = subset.beside(park, 2);
    const isInside = (peg: number): boolean => beside?.pegs.includes(peg) ?? false;
    const bottom = countLargest(subproblem, most, (start, goal) => isInside(start) && isInside(goal));
    if (beside && bottom > 1) options.push(aroundPark(subproblem, bottom, park, beside));
  }
  return options;
}

/** The largest discs share their start and their goal, and go as one. The top part moves aside as often as needed. */
function asTower(subproblem: Subproblem, bottom: number): Decomposition {
  const { subset, from, to } = subproblem;
  const top = { ...subproblem, discs: subproblem.discs - bottom };
  const { gathering, spreading } = guesses(top);
  const pair = subset.pair(subset.table(top.discs), bottom, bottom === 1 ? subset.pegs : subset.parks);
  if (pair.parks.length === 0) return { guess: Infinity, subproblems: () => [] };
  const paths = new TwoTowerPaths(pair, largestPeg(subproblem, from), gathering);
  const target = largestPeg(subproblem, to);
  return {
    guess: paths.costTo(target, spreading),
    subproblems: () => partsAlong(paths.stopsTo(target, spreading), top, bottom),
  };
}

/** The top part goes to its first park, the two parts take turns, and it goes on from its last park. */
function partsAlong<Ends>(stops: readonly Stop[], top: Subproblem<Ends>, bottom: number): Subproblem<Ends | number>[] {
  const turns = stops.slice(1).map(({ park, peg }, index) => {
    const before = stops[index];
    const beside = before.park === park && top.subset.beside(park, bottom);
    return beside
      ? { subset: beside, discs: bottom, offset: top.offset + top.discs, from: before.peg, to: peg }
      : { ...top, from: before.park, to: park };
  });
  return [{ ...top, to: stops[0].park }, ...turns, { ...top, from: stops[stops.length - 1].park }];
}

/** The largest discs start and end within the pegs beside a park, so the top part can stay there meanwhile. */
function aroundPark(subproblem: Subproblem, discs: number, park: number, beside: PegSubset): Decomposition {
  const top = { ...subproblem, discs: subproblem.discs - discs };
  const bottom = { ...subproblem, subset: beside, discs, offset: subproblem.offset + top.discs };
  const { gathering, spreading } = guesses(top);
  return {
    guess: gathering[park] + guesses(bottom).gathering[largestPeg(subproblem, subproblem.to)] + spreading[park],
    subproblems: () => [{ ...top, to: park }, bottom, { ...top, from: park }],
  };
}

/** By peg: about what it costs to bring the discs from their start to a tower there, and from there to their goal. */
function guesses(subproblem: Subproblem): { gathering: number[]; spreading: number[] } {
  const { subset, discs } = subproblem;
  const guess = (end: End, costsBy: (costs: Costs, peg: number) => readonly number[]): number[] => {
    const tower = towerPeg(subproblem, end);
    if (tower !== undefined) return [...costsBy(subset.table(discs).costs, tower)];
    const sums = new Array<number>(subset.rules.pegs).fill(0);
    for (let height = discs; height > Math.max(0, discs - SAMPLED_DISCS); height--) {
      costsBy(subset.table(height).costs, pegAt(end, subproblem.offset + height)).forEach((cost, peg) => {
        sums[peg] += cost * SHARE_OF_A_TOWER;
      });
    }
    return sums;
  };
  return { gathering: guess(subproblem.from, (costs, peg) => costs[peg]), spreading: guess(subproblem.to, column) };
}

/** Each transfer becomes a call to a shared plan, which is split as the tables of its subset say. */
function stepsOf(transfers: readonly Transfer[]): Step[] {
  const keyOf = ({ discs, from, to }: Transfer): number => (discs << 8) | (from << 4) | to;
  const isPlanned = (each: Transfer): boolean =>
    each.discs === 1 || each.from === each.to || each.subset.plans.has(keyOf(each));
  const planned = (transfer: Transfer): Step[] => {
    if (transfer.discs === 1) return loneMoves(transfer);
    const plan = transfer.subset.plans.get(keyOf(transfer));
    return plan ? [call(plan, SAME_PEGS, transfer.offset)] : [];
  };
  for (const [transfer, parts] of postOrder(transfers, partsOf, isPlanned)) {
    transfer.subset.plans.set(keyOf(transfer), towerPlan(transfer.discs, transfer.to, parts.flatMap(planned)));
  }
  return transfers.flatMap(planned);
}

/** A tower that is lower than its table keeps the bottom part, and has fewer discs on top. */
function partsOf({ subset, discs, from, to }: Transfer): Transfer[] {
  const table = subset.table(discs);
  const top = subset.tables[table.tops[from][to]];
  const bottom = Math.min(table.discs - top.discs, discs - 1);
  const paths = new TwoTowerPaths(subset.pair(top, bottom), from, top.costs[from]);
  const stops = paths.stopsTo(to, column(top.costs, to));
  return partsAlong(stops, { subset, discs: discs - bottom, offset: 0, from, to }, bottom);
}

function loneMoves({ subset, offset, from, to }: Transfer): Move[] {
  const { costs } = subset.rules;
  const travel = subset.table(1).costs;
  const moves: Move[] = [];
  for (let here = from; here !== to; here = moves[moves.length - 1].to) {
    const isOnTheWay = (next: number): boolean =>
      costs[here][next] > 0 && costs[here][next] + travel[next][to] === travel[here][to];
    moves.push({ disc: offset + 1, from: here, to: subset.pegs.filter(isOnTheWay)[0] });
  }
  return moves;
}

/** Without the largest discs that are in place. */
function trimmed(subproblem: Subproblem): Subproblem {
  return {
    ...subproblem,
    discs: subproblem.discs - countLargest(subproblem, subproblem.discs, (start, goal) => start === goal),
  };
}

/** How many of the largest discs in a row, up to `most`, have a start and a goal that pass a test. */
function countLargest(
  { from, to, offset, discs }: Subproblem,
  most: number,
  test: (start: number, goal: number) => boolean,
): number {
  let count = 0;
  while (count < most && test(pegAt(from, offset + discs - count), pegAt(to, offset + discs - count))) count++;
  return count;
}

function towerPeg(subproblem: Subproblem, end: End): number | undefined {
  if (typeof end === "number") return end;
  const peg = largestPeg(subproblem, end);
  const height = countLargest({ ...subproblem, from: end }, subproblem.discs, (start) => start === peg);
  return height === subproblem.discs ? peg : undefined;
}

function largestPeg({ offset, discs }: Subproblem, end: End): number {
  return pegAt(end, offset + discs);
}

function pegAt(end: End, disc: number): number {
  return typeof end === "number" ? end : end[disc - 1];
}
