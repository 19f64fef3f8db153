// The longest path that repeats no state, on three classic pegs.
//
// The graph of n discs is three triangles of n − 1, one for each peg of the largest disc, joined by three bridges.
// A path leaves at most two subpaths in a triangle, and they end at its corners or at the path's own ends. So there
// are few ways to join a triangle's ends, and the best for each follows from those of the triangles one size down.

import { HanoiError, option } from "../core/error.js";
import { type Move, thirdPeg } from "../core/move.js";
import type { OpenPuzzle, Puzzle } from "../core/puzzle.js";
import { isThreePegClassic } from "../core/rules.js";
import { State } from "../core/state.js";
import { type Count, checkLimit } from "../notation/count.js";
import { knownPuzzle } from "../notation/options.js";
import { type PuzzleOptions, parsePuzzle } from "../notation/puzzle.js";
import { linearPlan, transfer } from "../solve/classic/tower.js";
import { type Step, splitSteps } from "../solve/plans/plan.js";
import { SortedPlan } from "../solve/plans/sorted-plan.js";
import type { MoveRange, Solution } from "../solve/solution.js";
import { toSolution } from "../solve/solve.js";

/** A longest way between two states that passes no state twice. */
export interface LongestPath {
  /** The number of moves. */
  readonly length: bigint;
  /** How many paths are that long. */
  readonly paths: bigint;
  /** The moves of one of them, made as they are asked for. */
  moves(range?: MoveRange): IterableIterator<Move>;
  /** The state after so many of those moves. */
  stateAfter(moves: Count): State;
}

const MOST_DISCS = 1_000;

/** Exact between any two states of three classic pegs, with up to 1,000 discs. */
export function longestPath(options: PuzzleOptions): LongestPath {
  const path = findLongestPath(parsePuzzle(knownPuzzle(options)));
  return {
    length: path.length,
    paths: path.solutions ?? 1n,
    moves: (range) => path.moves(range),
    stateAfter: (moves) => path.stateAfter(moves),
  };
}

/** @internal Its `solutions` counts the longest paths. */
export function findLongestPath(puzzle: Puzzle): Solution {
  checkReach(puzzle);
  if (puzzle.goal.towerOn) {
    throw new HanoiError("BAD_STATE", `A longest path ends in one state; name a peg, as in ${option("to", "C")}.`);
  }
  const { steps, paths } = longestCover(puzzle.start.places, puzzle.goal.target.places);
  return asSolution(puzzle, steps, paths);
}

/** @internal The cycle through every state. There is only one, if a cycle and its reverse count as the same. */
export function findHamiltonianCycle(puzzle: OpenPuzzle): Solution {
  checkReach(puzzle);
  const { start } = puzzle;
  if (start.discs === 0) throw new HanoiError("BAD_INPUT", "With no discs there is no cycle; use 1 disc or more.");
  return asSolution({ ...puzzle, goal: { target: start } }, cycleSteps(start), 1n);
}

function asSolution(puzzle: Puzzle, steps: readonly Step[], solutions: bigint): Solution {
  return toSolution(puzzle, { steps, solutions, optimality: "proved", method: "longest path" });
}

function checkReach({ rules, start }: OpenPuzzle): void {
  if (!isThreePegClassic(rules)) {
    throw new HanoiError(
      "BAD_RULES",
      `Longest paths are known only for three classic pegs; leave out ${option("pegs")}, ${option("rules")} and ${option("arcs")}.`,
    );
  }
  checkLimit(start.discs, MOST_DISCS, "disc", "longest paths");
}

/** The largest disc goes round A, B, C, and the smaller ones pass all their states between its moves. */
function cycleSteps(start: State): Step[] {
  const { discs } = start;
  const steps = [0, 1, 2].flatMap((peg) => {
    const next = (peg + 1) % 3;
    return [...transfer(linearPlan(discs - 1), next, thirdPeg(peg, next)), { disc: discs, from: peg, to: next }];
  });
  const first = new State({ pegs: 3, places: new Uint8Array(discs).fill(1, 0, discs - 1) });
  const [before, after] = splitSteps(steps, new SortedPlan(first, steps).locate(start) ?? 0n);
  return [...after, ...before];
}

/** 0, 1 and 2 are a triangle's corners: the towers on those pegs. */
type Terminal = number;
const START: Terminal = 3;
const GOAL: Terminal = 4;

type Subpath = readonly [Terminal, Terminal];

/** One way to lead subpaths through the three smaller triangles. */
interface Routing {
  /** For each subpath, the pegs on which it has the largest disc, in order. */
  readonly routes: readonly (readonly number[])[];
  /** For each of those pegs, the subpaths that this leaves in its triangle. */
  readonly inner: readonly (readonly Subpath[])[];
}

/** The most states that some subpaths can cover, and in how many ways. */
interface Cover {
  readonly states: bigint;
  readonly ways: bigint;
  /** The first that covers so many. There is none without discs. */
  readonly routing?: Routing;
}

/** The ways for the largest disc to get from one peg to another, using no bridge twice. */
function routesBetween(from: number, to: number): number[][] {
  if (from !== to) {
    return [
      [from, to],
      [from, thirdPeg(from, to), to],
    ];
  }
  const next = (from + 1) % 3;
  const previous = thirdPeg(from, next);
  return [[from], [from, next, previous, from], [from, previous, next, from]];
}

/** `pegOf` gives the largest disc's peg at each end. A bridge joins the corners of the peg that it does not touch. */
function findRoutings(subpaths: readonly Subpath[], pegOf: readonly number[]): Routing[] {
  const bridges = (route: readonly number[]): number[] => route.slice(1).map((peg, leg) => thirdPeg(route[leg], peg));
  let choices: number[][][] = [[]];
  for (const [first, last] of subpaths) {
    choices = choices.flatMap((earlier) =>
      routesBetween(pegOf[first], pegOf[last])
        .filter((route) => earlier.flatMap(bridges).every((used) => !bridges(route).includes(used)))
        .map((route) => [...earlier, route]),
    );
  }
  return choices.map((routes) => {
    const inner: Subpath[][] = [[], [], []];
    routes.forEach((route, index) => {
      const ends = [subpaths[index][0], ...bridges(route), subpaths[index][1]];
      for (const [leg, peg] of route.entries()) inner[peg].push([ends[leg], ends[leg + 1]]);
    });
    return { routes, inner };
  });
}

/** Routings do not depend on a triangle's size, so the same few hundred serve every level. */
const knownRoutings = new Map<string, Routing[]>();

function routings(subpaths: readonly Subpath[], startPeg: number, goalPeg: number): Routing[] {
  const key = `${subpaths} ${startPeg} ${goalPeg}`;
  const found = knownRoutings.get(key) ?? findRoutings(subpaths, [0, 1, 2, startPeg, goalPeg]);
  knownRoutings.set(key, found);
  return found;
}

/** One longest path, always the same, and how many there are. */
function longestCover(start: Uint8Array, goal: Uint8Array): { steps: Step[]; paths: bigint } {
  const known = new Map<string, Cover | undefined>();
  /** Undefined if the subpaths cannot avoid each other. */
  const best = (discs: number, subpaths: readonly Subpath[]): Cover | undefined => {
    // With no discs there is one state, and so room for one subpath.
    if (discs === 0) return subpaths.length < 2 ? { states: BigInt(subpaths.length), ways: 1n } : undefined;
    const key = `${discs} ${subpaths}`;
    if (known.has(key)) return known.get(key);
    let cover: Cover | undefined;
    for (const routing of routings(subpaths, start[discs - 1], goal[discs - 1])) {
      // Without `map`, which would triple the depth of the stack.
      const a = best(discs - 1, routing.inner[0]);
      const b = a && best(discs - 1, routing.inner[1]);
      const c = b && best(discs - 1, routing.inner[2]);
      if (!a || !b || !c) continue;
      const states = a.states + b.states + c.states;
      const ways = a.ways * b.ways * c.ways;
      if (!cover || states > cover.states) cover = { routing, states, ways };
      else if (states === cover.states) cover = { ...cover, ways: cover.ways + ways };
    }
    known.set(key, cover);
    return cover;
  };

  /** The steps of each subpath. */
  const trace = (discs: number, subpaths: readonly Subpath[]): Step[][] => {
    if (subpaths.length === 1 && Math.max(...subpaths[0]) < START) return [transfer(linearPlan(discs), ...subpaths[0])];
    const routing = subpaths.length > 0 && best(discs, subpaths)?.routing;
    if (!routing) return [[]];
    const legs = routing.inner.map((inner) => trace(discs - 1, inner));
    return routing.routes.map((route) =>
      route.flatMap((peg, leg) => {
        const bridge: Step[] = leg === 0 ? [] : [{ disc: discs, from: route[leg - 1], to: peg }];
        return bridge.concat(legs[peg].shift() ?? []);
      }),
    );
  };
  const whole: Subpath[] = [[START, GOAL]];
  return { steps: trace(start.length, whole)[0], paths: best(start.length, whole)?.ways ?? 0n };
}
