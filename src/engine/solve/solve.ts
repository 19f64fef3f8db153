import { HanoiError } from "../core/error.js";
import type { Puzzle } from "../core/puzzle.js";
import { readable } from "../core/words.js";
import type { Count } from "../notation/count.js";
import { statesMeant } from "../notation/legal-state.js";
import { knownPuzzle } from "../notation/options.js";
import { type PuzzleOptions, parsePuzzle } from "../notation/puzzle.js";
import { Budget } from "../search/budget.js";
import { countSolutions, searchAnyRules } from "./any-rules/any-rules.js";
import { costOf, min } from "./bounded-search.js";
import { classicSolution } from "./classic/solution.js";
import { fewestMoves } from "./fewest-moves.js";
import { nearestGoals } from "./nearest-goals.js";
import { totalLength } from "./plans/plan.js";
import { planFor, verified } from "./plans/verify.js";
import { type Formula, Solution, type SolutionData } from "./solution.js";
import { formula, searchSizeRule, variantPlan } from "./solvers.js";
import { isUnreachable } from "./unreachable.js";

export interface SolveChoices {
  /** 2 takes the other shortest path, where three classic pegs have two. */
  readonly path?: Count | undefined;
  /** Throw `SEARCH_LIMIT` rather than answer with anything unproved. */
  readonly exact?: boolean | undefined;
}

export interface SolveOptions extends PuzzleOptions, SolveChoices {}

/** The shortest solution that a fixed budget of work finds. Its `optimality` says how sure that is. */
export function solve(options: SolveOptions): Solution {
  return solvePuzzle(parsePuzzle(knownPuzzle(options)), options);
}

/** Makes a budget only if a search needs one. */
type WithBudget = (work: (budget: Budget) => SolutionData) => SolutionData;

/** @internal */
export function solvePuzzle(
  puzzle: Puzzle,
  choices: SolveChoices = {},
  budget: Budget | WithBudget = Budget.fixed(),
): Solution {
  const { solution, known } = tryFormulas(puzzle, choices);
  const work = (given: Budget): SolutionData => search(puzzle, choices, given, known);
  return solution ?? toSolution(puzzle, typeof budget === "function" ? budget(work) : work(budget));
}

/** @internal The solution if it needs no search, or else what to hand to `search`. */
export function tryFormulas(
  puzzle: Puzzle,
  choices: SolveChoices = {},
): { solution?: Solution; known?: SolutionData | undefined } {
  const classic = classicSolution(puzzle, choices.path);
  if (classic) return { solution: classic };
  const known = toNearestGoal(puzzle, formula);
  return isFinal(known, choices) ? { solution: toSolution(puzzle, verified(puzzle, known)) } : { known };
}

/** @internal `known` is what a formula gave, if it has been asked. */
export function search(puzzle: Puzzle, { exact }: SolveChoices, budget: Budget, known?: SolutionData): SolutionData {
  // Only the searches under the size rule need a goal of one state.
  const solution = puzzle.rules.strictSizeOrder
    ? toNearestGoal(puzzle, (each) => searchSizeRule(each, budget), budget)
    : searchAnyRules(puzzle, budget, known ?? toNearestGoal(puzzle, variantPlan));
  if (!solution) throw new Error("No solver takes these rules.");
  if (!exact || solution.optimality === "proved") return verified(puzzle, solution);
  const range = `${readable(solution.lowerBound ?? 0)} to ${readable(costOf(solution))}`;
  throw budget.exhausted("A proof", `the optimum is from ${range}`);
}

/** @internal */
export function toSolution(puzzle: Puzzle, { steps, ...data }: SolutionData): Solution {
  const plan = planFor(puzzle, steps);
  const count = (): bigint | undefined =>
    data.optimality === "proved" ? countSolutions(puzzle, plan.length, data.cost) : undefined;
  return new Solution(puzzle, { ...data, plan, countSolutions: count, statesMeant });
}

/** A mere upper bound waits until a search has had its turn. */
function isFinal(known: SolutionData | undefined, { exact }: SolveChoices): known is SolutionData {
  return known?.optimality === "proved" || (known?.optimality === "conjectured" && !exact);
}

/** The best over the pegs that a goal allows. It is proved only if no other peg can be nearer. */
function toNearestGoal(puzzle: Puzzle, solver: Formula, budget?: Budget): SolutionData | undefined {
  const puzzles = nearestGoals(puzzle).map((goal) => ({ ...puzzle, goal }));
  if (puzzles.length === 1) return solver(puzzles[0]);
  const solutions: SolutionData[] = [];
  const bounds: bigint[] = [];
  let obstacle: string | undefined;
  let limit: HanoiError | undefined;
  for (const each of puzzles) {
    try {
      const solution = solver(each);
      if (!solution) return undefined;
      solutions.push(solution);
      bounds.push(solution.optimality === "proved" ? costOf(solution) : (solution.lowerBound ?? 0n));
    } catch (error) {
      if (isUnreachable(error)) obstacle ??= error.message;
      else if (error instanceof HanoiError && error.code === "SEARCH_LIMIT") {
        limit ??= error;
        bounds.push(fewestMoves(each));
      } else throw error;
    }
  }
  if (solutions.length === 0) {
    throw limit ?? new HanoiError("UNREACHABLE", `${obstacle} No other peg can take the tower either.`);
  }
  const best = solutions.reduce((one, other) => (isBetter(other, one) ? other : one));
  const lowerBound = bounds.reduce(min);
  const optimality = lowerBound >= costOf(best) ? "proved" : "upper-bound";
  return { ...best, optimality, lowerBound, stoppedBy: budget?.reached, solutions: undefined };
}

/** Cheaper, or as cheap and shorter. */
function isBetter(one: SolutionData, other: SolutionData): boolean {
  if (costOf(one) !== costOf(other)) return costOf(one) < costOf(other);
  return totalLength(one.steps) < totalLength(other.steps);
}
