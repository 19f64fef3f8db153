// The longest path that repeats no state, on three classic pegs.
//
// The graph of n discs is three triangles of n − 1, one for each peg of the largest disc, joined by three bridges.
// A path leaves at most two subpaths in a triangle, and they end at its corners or at the path's own ends. So there
// are few ways to join a triangle's ends, and the best for each follows from those of the triangles one size down.

import { thirdPeg } from "../core/move.js";
import { linearPlan, transfer } from "../solve/classic/tower.js";
import type { Step } from "../solve/plans/plan.js";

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
export function longestCover(start: Uint8Array, goal: Uint8Array): { steps: Step[]; paths: bigint } {
  const known = new Map<string, Cover | undefined>();
  /** Undefined if the subpaths cannot avoid each other. */
  const best = (discs: number, subpaths: readonly Subpath[]): Cover | undefined => {
    // With no discs there is one state, and so room for one subpath.
    if (discs === 0) return subpaths.length < 2 ? { states: BigInt(subpaths.length), ways: 1n } : undefined;
    const key = `${discs} ${subpaths}`;
    if (known.has(key)) return known.get(key);
    let cover: Cover | undefined;
    for (const routing of routings(subpaths, start[discs - 1], goal[discs - 1])) {
      const [a, b, c] = routing.inner.map((inner) => best(discs - 1, inner));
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
