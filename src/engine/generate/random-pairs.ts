// Picks puzzles by solving random pairs. If a pair is too far apart, one end is drawn in by bisection, which asks for
// distances alone. Cutting a solution short would be quicker, but a seed's puzzles would then depend on which of
// several shortest paths a solver takes.
//
// Between a state that is too near and one that is too far, some single move crosses the distance. It is a move
// of the largest disc in which they differ, or else it lies between two states that agree on that disc.

import { Board } from "../core/board.js";
import { type Goal, goalStates } from "../core/puzzle.js";
import type { Random } from "../core/random.js";
import { randomFace, randomState } from "../core/random-state.js";
import { arcsOf, type Rules, reversedRules } from "../core/rules.js";
import { largestDifference, State } from "../core/state.js";
import type { Solution } from "../solve/solution.js";
import type { PuzzleSet } from "./sample.js";

const MOST_MISSES_IN_A_ROW = 200;
const FAIR_TRIES = 4;

/** The states before and after a move. */
type Transition = readonly [State, State];

interface Bisection {
  /** Their moves lead away from the anchor, so they are reversed if it is the goal. */
  readonly rules: Rules;
  readonly random: Random;
  /** Undefined if no way leads there. */
  readonly distanceOf: (state: State) => bigint | undefined;
}

/** Solves random pairs, until it has enough or has long had no luck. */
export function sampleAndSolve(found: PuzzleSet): void {
  const { spec, random } = found;
  const { rules, discs, pieces, starts, goals, range, isExact } = spec;
  const draw = (misses: number): State => {
    const state = randomState(rules, pieces, random);
    if (!range || !rules.strictSizeOrder || misses < FAIR_TRIES) return state;
    // The far pairs, which chance seldom gives, have their large discs together.
    const peg = random.below(rules.pegs);
    const scattered = random.below(Math.floor(discs / 2) + 1);
    return new State({ ...state, places: state.places.slice().fill(peg, scattered) });
  };
  const solve = (start: State, goal: Goal): Solution | undefined => found.solve(start, goal, isExact || Boolean(range));
  for (let misses = 0; found.missing > 0 && misses < MOST_MISSES_IN_A_ROW; misses++) {
    found.spend(20 * discs);
    const start = starts ? random.pick(starts) : draw(misses);
    const goal = goals ? random.pick(goals) : { target: draw(misses) };
    let solution = found.has(start, goal) && !range ? undefined : solve(start, goal);
    if (solution && range && solution.cost > range.most && !(starts && goals)) {
      const wanted = range.least + random.belowBig(range.most - range.least + 1n);
      // The free end is drawn in towards the other, until the puzzle costs so much.
      const solveWith = (end: State): Solution | undefined =>
        starts ? solve(start, { target: end }) : solve(end, goal);
      const anchor = starts ? start : random.shuffled([...goalStates(rules, goal)])[0];
      const end = bisect(anchor, starts ? goal.target : start, wanted, {
        rules: starts ? rules : reversedRules(rules),
        random,
        distanceOf: (state) => solveWith(state)?.cost,
      });
      solution = end && solveWith(end);
    }
    if (solution && found.offer(solution.start, solution.puzzle.goal, solution.cost, solution.optimality)) misses = -1;
  }
}

/** A state at the wanted distance or, where moves have costs, less than a move past it. The search may fail. */
function bisect(anchor: State, distant: State, wanted: bigint, bisection: Bisection): State | undefined {
  const { rules, distanceOf } = bisection;
  if (wanted === 0n) return anchor;
  if (!rules.sortedBySize) return climb(anchor, wanted, bisection);
  const highestCost = BigInt(Math.max(...rules.costs.flat()));
  let near = anchor;
  let far = distant;
  for (;;) {
    const transitions = transitionsBetween(near, far, bisection);
    if (!transitions) return undefined;
    for (const [before, after] of transitions) {
      const distance = distanceOf(after);
      if (distance === undefined || distance >= wanted + highestCost) {
        far = before;
        break;
      }
      if (distance >= wanted) return after;
      near = after;
    }
  }
}

/** Balls have no order of size, but their distances are short enough to go a move at a time. */
function climb(anchor: State, wanted: bigint, { rules, random, distanceOf }: Bisection): State | undefined {
  let state: State | undefined = anchor;
  for (let distance = 1n; state && distance <= wanted; distance++) {
    const board: Board = new Board(rules, state);
    const neighbours = board.legalMoves().map(({ from, to }) => board.after(from, to).state());
    state = random.shuffled(neighbours).find((next) => distanceOf(next) === distance);
  }
  return state;
}

/** The fewest moves that take the largest disc that differs to its place and its face in `far`. */
function transitionsBetween(near: State, far: State, { rules, random }: Bisection): Transition[] | undefined {
  const turned = near.faces && far.faces ? largestDifference(near.faces, far.faces) : 0;
  const disc = Math.max(largestDifference(near.places, far.places), turned);
  const keyOf = (state: State): string => `${state.pegOf(disc)}${state.faceOf(disc)}`;
  const ways = new Map([[keyOf(near), [] as Transition[]]]);
  for (const [key, way] of ways) {
    if (key === keyOf(far)) return way;
    const state = way.at(-1)?.[1] ?? near;
    for (const { from, to } of arcsOf(rules).filter((arc) => arc.from === state.pegOf(disc))) {
      const before = cleared(state, disc, to, rules, random);
      const board = new Board(rules, before);
      if (board.brokenRule(from, to)) continue;
      const after = board.after(from, to).state();
      if (!ways.has(keyOf(after))) ways.set(keyOf(after), [...way, [before, after]]);
    }
  }
  return undefined;
}

/** The same state with the smaller discs out of the way of a disc's move. */
function cleared(state: State, disc: number, to: number, rules: Rules, random: Random): State {
  const from = state.pegOf(disc);
  const spares = [...rules.costs.keys()].filter((peg) => peg !== from && peg !== to);
  const places = state.places.map((peg, index) =>
    index < disc - 1 && !spares.includes(peg) ? random.pick(spares) : peg,
  );
  if (!state.faces) return new State({ ...state, places });
  // The discs of a peg all show one face, which the peg or a larger disc on it may have settled.
  const larger = places.indexOf(spares[0], disc);
  const face = state.faces[larger] ?? randomFace(rules, spares[0], random);
  return new State({ ...state, places, faces: state.faces.slice().fill(face, 0, disc - 1) });
}
