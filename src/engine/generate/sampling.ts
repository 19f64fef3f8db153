// The two ways to pick puzzles without listing them.

import { type Goal, goalStates } from "../core/goal.js";
import type { Puzzle } from "../core/puzzle.js";
import type { Random } from "../core/random.js";
import { randomState } from "../core/random-state.js";
import { reversedRules } from "../core/rules.js";
import { State } from "../core/state.js";
import { Budget } from "../search/budget.js";
import type { Solution } from "../solve/solution.js";
import { solvePuzzle } from "../solve/solve.js";
import { isUnreachable } from "../solve/unreachable.js";
import { bisect } from "./bisection.js";
import { ClassicPairs } from "./classic-pairs.js";
import type { PuzzleSet } from "./puzzle-set.js";

const MOST_MISSES_IN_A_ROW = 200;
const FAIR_TRIES = 4;

/** On three classic pegs every puzzle has a rank, so each is as likely as any other. */
export function sampleByRank(found: PuzzleSet): void {
  const { spec, random } = found;
  const { rules, discs, starts = [undefined], goals = [undefined], count } = spec;
  const { least, most } = spec.range ?? { least: 1n, most: 1n << BigInt(discs) };
  const families = starts.flatMap((start) =>
    goals.map((goal) => new ClassicPairs(discs, start, goal?.target, least, most)),
  );
  const size = families.reduce((sum, family) => sum + family.size, 0n);
  if (size < count && !spec.isDistinct) throw found.tooFew(size);
  const nextRank = shuffledRanks(size, random);
  for (let tried = 0n; found.missing > 0; tried++) {
    if (tried === size) throw found.tooFew();
    let family = 0;
    let rank = nextRank();
    for (; rank >= families[family].size; family++) rank -= families[family].size;
    const [start, target] = families[family].at(rank);
    found.offer(start, { target }, solvePuzzle({ rules, start, goal: { target } }).cost);
    found.spend(discs);
  }
}

/** A shuffle of 0 … size − 1 that is carried out only as far as it is asked for. */
export function shuffledRanks(size: bigint, random: Random): () => bigint {
  // Keyed by text: a Map hashes only the lowest word of a bigint.
  const moved = new Map<string, bigint>();
  let taken = 0n;
  return () => {
    const place = taken + random.belowBig(size - taken);
    const rank = moved.get(String(place)) ?? place;
    moved.set(String(place), moved.get(String(taken)) ?? taken);
    taken++;
    return rank;
  };
}

/** Solves random pairs, until it has enough or has long had no luck. */
export function sampleAndSolve(found: PuzzleSet): void {
  const { spec, random, budget } = found;
  const { rules, discs, pieces, starts, goals, range, isExact } = spec;
  const draw = (misses: number): State => {
    const state = randomState(rules, pieces, random);
    if (!range || !rules.strictSizeOrder || misses < FAIR_TRIES) return state;
    // The far pairs, which chance seldom gives, have their large discs together.
    const peg = random.below(rules.pegs);
    const scattered = random.below(Math.floor(discs / 2) + 1);
    return new State({ ...state, places: state.places.slice().fill(peg, scattered) });
  };
  const solve = (start: State, goal: Goal): Solution | undefined => {
    const puzzle = { rules, start, goal };
    if (isExact || range) return solveIfReachable(puzzle, true, budget);
    // An unproved optimum must not depend on the clock.
    const fixed = Budget.fixed();
    const solution = solveIfReachable(puzzle, false, fixed);
    found.spend(fixed.spent);
    return solution;
  };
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

export function solveIfReachable(puzzle: Puzzle, exact: boolean, budget: Budget): Solution | undefined {
  try {
    return solvePuzzle(puzzle, { exact }, budget);
  } catch (error) {
    if (isUnreachable(error)) return undefined;
    throw error;
  }
}
