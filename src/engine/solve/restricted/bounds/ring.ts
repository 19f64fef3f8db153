// A path for pegs in a one-way ring, where parking a tower anywhere blocks the road. Each disc moves only when it is
// in the way of a larger one, and only as far as it must. The same few arrangements come up again and again, turned
// round the ring, so their plans are shared.

import type { Puzzle } from "../../../core/puzzle.js";
import { connectsEveryPeg, type Rules } from "../../../core/rules.js";
import { call, relabel, type Step, type SubPlan, totalLength, towerPlan } from "../../plans/plan.js";
import { circuitOf, pegsOf, travelCosts } from "../peg-graph.js";

/** Arrangements multiply with the discs, so a tier ends once it has used its share of this many plans. */
const MOST_PLANS = 40_000;
const TALLEST_TIER = 100;

/** Some discs that move one by one, over a base of all smaller discs that moves only as a tower. */
interface Tier {
  /** How many discs the base has. */
  readonly base: number;
  /** With the base. */
  readonly discs: number;
  /** By distance: the plans that move them all from peg 0. */
  readonly towers: readonly SubPlan[];
  /** The steps that take each level down to `lowest` to its wanted peg. It updates `now`. */
  arrange(now: Arrangement, wanted: Arrangement, lowest?: number): Step[];
}

/** The peg of a tier's base, then that of each of its discs, smallest first. */
type Arrangement = number[];

/** The pegs in the order of a ring through them all, unless three can reach each other while a fourth is blocked. */
export function onlyRing(rules: Rules): number[] | undefined {
  const pegs = pegsOf(rules);
  const leavesRoom = (park: number): boolean => {
    const travel = travelCosts(rules, pegs.toSpliced(park, 1));
    return pegs.some((peg) => circuitOf(travel, peg).length >= 3);
  };
  if (!connectsEveryPeg(rules) || pegs.some(leavesRoom)) return undefined;
  // What is left is a ring in which some steps may be taken back, so there are only two paths to try.
  const paths = [[0]];
  for (const path of paths) {
    const onward = pegs.filter((next) => rules.costs[path[path.length - 1]][next] > 0);
    if (path.length === pegs.length && onward.includes(0)) return path;
    for (const next of onward) if (!path.includes(next)) paths.push([...path, next]);
  }
  return undefined;
}

export function ringSteps({ start, goal }: Puzzle, ring: readonly number[]): Step[] {
  const [from, to] = [start, goal.target].map(({ places }) => Array.from(places, (peg) => ring.indexOf(peg)));
  const roundTheRing = ring.map((_, peg) => ({ disc: 1, from: peg, to: peg + 1 }));
  const smallestDisc = ring.map((_, distance) => towerPlan(1, distance, roundTheRing.slice(0, distance)));
  let top = tierOver(smallestDisc, start.discs);
  const lower: Tier[] = [];
  const steps: Step[] = [];
  // On the way up each tier gathers onto its largest disc. On the way down it spreads out to the goal.
  let basePeg = from[0];
  for (; top.discs < start.discs; top = tierOver(top.towers, start.discs)) {
    const now = [basePeg, ...from.slice(top.base, top.discs)];
    basePeg = from[top.discs - 1];
    steps.push(...top.arrange(now, Array(now.length).fill(basePeg)));
    lower.push(top);
  }
  for (const tier of [top, ...lower.reverse()]) {
    const { base, discs } = tier;
    const now = [basePeg, ...from.slice(base, discs).map((peg) => (tier === top ? peg : basePeg))];
    steps.push(...tier.arrange(now, [to[0], ...to.slice(base, discs)], base === 1 ? 0 : 1));
    basePeg = now[0];
  }
  return relabel(steps, ring);
}

/** `baseTowers` move the base from peg 0, by distance. `total` is the number of discs in the puzzle. */
function tierOver(baseTowers: readonly SubPlan[], total: number): Tier {
  const base = baseTowers[0].discs;
  const pegs = baseTowers.length;
  /** `turns[by]` takes each peg so far round. */
  const turns = baseTowers.map((_, by) => baseTowers.map((_, peg) => (peg + by) % pegs));
  const distance = (from: number, to: number): number => (to - from + pegs) % pegs;
  const clearings = new Map<string, SubPlan>();

  function arrange(now: Arrangement, wanted: Arrangement, lowest = 0): Step[] {
    const steps: Step[] = [];
    for (let level = now.length - 1; level >= lowest; level--) advance(steps, now, level, wanted[level]);
    return steps;
  }

  /** Adds to `steps` and updates `now`, as `clear` does. */
  function advance(steps: Step[], now: Arrangement, level: number, to: number): void {
    if (level === 0 && now[0] !== to) steps.push(call(baseTowers[distance(now[0], to)], turns[now[0]]));
    for (let from = now[level]; level > 0 && from !== to; from = turns[1][from]) {
      clear(steps, now, level - 1, from);
      steps.push({ disc: base + level, from, to: turns[1][from] });
    }
    now[level] = to;
  }

  /** Gets the levels up to `highest` off a peg and the next. */
  function clear(steps: Step[], now: Arrangement, highest: number, peg: number): void {
    const turned = now.slice(0, highest + 1).map((other) => distance(peg, other));
    const level = turned.findLastIndex((other) => other < 2);
    // A tower is dear to move however near its goal, so it goes as far as it can.
    if (level === 0) advance(steps, now, 0, turns[peg][base === 1 ? 2 : pegs - 1]);
    if (level <= 0) return;
    const plan = clearing(turned.slice(0, level + 1));
    steps.push(call(plan, turns[peg]));
    [plan.to, ...(plan.apart ?? [])].forEach((other, index) => {
      now[index] = turns[peg][other];
    });
  }

  /** The plan that gets an arrangement off the pegs 0 and 1. */
  function clearing(now: Arrangement): SubPlan {
    const key = String.fromCharCode(...now);
    const known = clearings.get(key);
    if (known) return known;
    const level = now.length - 1;
    const steps: Step[] = [];
    advance(steps, now, level, 2);
    clear(steps, now, level - 1, 0);
    const plan = { discs: base + level, length: totalLength(steps), to: now[0], apart: now.slice(1), steps };
    clearings.set(key, plan);
    return plan;
  }

  let height = 0;
  let towers = baseTowers;
  while (base + height < total && height < TALLEST_TIER && clearings.size <= (MOST_PLANS * height) / total) {
    height++;
    const towerOn = (peg: number): Arrangement => Array(height + 1).fill(peg);
    towers = turns.map((_, to) => towerPlan(base + height, to, arrange(towerOn(0), towerOn(to))));
  }
  return { base, discs: base + height, towers, arrange };
}
