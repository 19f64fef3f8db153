import { HanoiError } from "../core/error.js";
import { formatGoal, type Goal, type Puzzle } from "../core/puzzle.js";
import { Random } from "../core/random.js";
import { isClassic, isThreePegClassic } from "../core/rules.js";
import type { State } from "../core/state.js";
import { mostStates } from "../core/states.js";
import { isomorphismKeys } from "../core/symmetry.js";
import { counted, readable } from "../core/words.js";
import { Budget } from "../search/budget.js";
import type { Optimality, Solution } from "../solve/solution.js";
import { solvePuzzle } from "../solve/solve.js";
import { isUnreachable } from "../solve/unreachable.js";
import { sampleByRank } from "./classic-pairs.js";
import { sampleByEnumeration } from "./enumeration.js";
import { sampleAndSolve } from "./random-pairs.js";
import type { SampleSpec } from "./sample-spec.js";

/** Between random states of a larger puzzle, a search takes too long to be repeated. */
const MOST_STATES_TO_DRAW_FROM = 2 ** 22;
const FEW_STATES = 2 ** 10;
/** The states within so many moves of an anchor, plus one for each disc, are few enough to list. */
const NEAR = 12n;
/** With more states than this, an enumeration draws its anchors, and they never run out. */
const MOST_LISTED_ANCHORS = 2 ** 17;

/** Different puzzles of one size, by whichever method suits the rules. Seeds depend on that choice. */
export function samplePuzzles(spec: SampleSpec, budget: Budget): Sample[] {
  const { rules, discs, pieces, starts, goals, range } = spec;
  const found = new PuzzleSet(spec, budget);
  // Roughly: as if no peg had a capacity or a colour.
  const states = Number(mostStates({ ...rules, capacityOf: () => Infinity, requiredFace: () => undefined }, pieces));
  // No optimum is higher, since a shortest path repeats no state.
  const highestOptimum = isClassic(rules) ? 2 ** discs : states * Math.max(...rules.costs.flat());
  const isImpossible = starts?.length === 0 || goals?.length === 0 || (range && range.least > highestOptimum);
  if (spec.count > 0 && isImpossible) throw found.tooFew();
  if (isThreePegClassic(rules) && !goals?.[0]?.towerOn) {
    sampleByRank(found);
    return found.samples;
  }
  const isSlowToSolve = (rules.pegs > 3 || !rules.hasSizes) && states > MOST_STATES_TO_DRAW_FROM;
  // Here every distance takes a search, and one search lists them all.
  const hasNoFormula = rules.hasSizes && !rules.strictSizeOrder && !rules.turnsOver;
  const isListCheaper =
    range && (states <= FEW_STATES || hasNoFormula || (isSlowToSolve && range.least <= NEAR + BigInt(discs)));
  if (!isListCheaper) sampleAndSolve(found);
  if (found.missing > 0) sampleByEnumeration(found, states <= MOST_LISTED_ANCHORS);
  return found.samples;
}

export interface Sample extends Puzzle {
  readonly optimum: bigint;
  readonly optimality: Optimality;
}

/** The distinct puzzles found so far, with what every method needs to find more. */
export class PuzzleSet {
  readonly samples: Sample[] = [];
  readonly spec: SampleSpec;
  readonly budget: Budget;
  readonly random: Random;
  private readonly taken = new Set<string>();
  private readonly keyOf: (start: State, goal: Goal) => string;

  constructor(spec: SampleSpec, budget: Budget) {
    this.spec = spec;
    this.budget = budget;
    this.random = new Random(spec.seed);
    this.keyOf = spec.isDistinct ? isomorphismKeys(spec.rules) : (start, goal) => `${start} ${formatGoal(goal)}`;
  }

  get missing(): number {
    return this.spec.count - this.samples.length;
  }

  has(start: State, goal: Goal): boolean {
    return this.taken.has(this.keyOf(start, goal));
  }

  /** Takes a puzzle if it is new and its optimum is as asked, and says whether it did. */
  offer(start: State, goal: Goal, optimum: bigint, optimality: Optimality = "proved"): boolean {
    const { rules, range } = this.spec;
    const fits = range ? optimality === "proved" && optimum >= range.least && optimum <= range.most : optimum > 0n;
    if (!fits || this.has(start, goal)) return false;
    this.taken.add(this.keyOf(start, goal));
    this.samples.push({ rules, start, goal, optimum, optimality });
    return true;
  }

  /** Gives a function that shuffles 0 … size − 1 only as far as it is asked to. */
  shuffledRanks(size: bigint): () => bigint {
    // Keyed by text: a Map hashes only the lowest word of a bigint.
    const moved = new Map<string, bigint>();
    let taken = 0n;
    return () => {
      const place = taken + this.random.belowBig(size - taken);
      const rank = moved.get(String(place)) ?? place;
      moved.set(String(place), moved.get(String(taken)) ?? taken);
      taken++;
      return rank;
    };
  }

  /** Undefined if the goal cannot be reached. Unless a proof is needed, the answer must not depend on the clock. */
  solve(start: State, goal: Goal, exact: boolean): Solution | undefined {
    const budget = exact ? this.budget : Budget.fixed();
    let solution: Solution | undefined;
    try {
      solution = solvePuzzle({ rules: this.spec.rules, start, goal }, { exact }, budget);
    } catch (error) {
      if (!isUnreachable(error)) throw error;
    }
    if (!exact) this.spend(budget.spent);
    return solution;
  }

  /** Charges the budget, and throws if it has run out. */
  spend(work: number): void {
    if (!this.budget.spend(work)) throw this.outOfBudget();
  }

  outOfBudget(): HanoiError {
    const wanted = counted(this.spec.count, "such puzzle");
    return this.budget.exhausted(`Finding ${wanted}`, `${readable(this.samples.length)} found; there may be no more`);
  }

  tooFew(existing: bigint | number = this.samples.length): HanoiError {
    const verb = Number(existing) === 1 ? "exists" : "exist";
    const cause =
      Number(existing) === 0
        ? "No such puzzle exists;"
        : `Only ${counted(existing, "such puzzle")} ${verb}, not ${readable(this.spec.count)}; ask for fewer,`;
    return new HanoiError("OUT_OF_RANGE", `${cause} change the distance or the ends, or use more discs.`);
  }
}
