import { HanoiError } from "../core/error.js";
import { type Goal, goalStates, type Puzzle, reaches } from "../core/puzzle.js";
import { hasUnitCosts, isClassic, type Rules, reversedRules } from "../core/rules.js";
import type { State } from "../core/state.js";
import { mostStates } from "../core/states.js";
import { type BreadthFirst, explore } from "../search/breadth-first.js";
import type { Budget } from "../search/budget.js";
import { classicDistance } from "../solve/classic/solution.js";
import { fewestMoves } from "../solve/fewest-moves.js";
import type { Optimality, Solution } from "../solve/solution.js";
import { search, toSolution, tryFormulas } from "../solve/solve.js";
import { PlacementTable } from "./placement-table.js";

/** The least cost of reaching the goal, as far as it is known. */
export interface CostBounds {
  readonly cost: bigint;
  readonly optimality: Optimality;
  readonly lowerBound: bigint;
}

/** An exact cost; or that no path leads to the goal; or that the budget did not cover the search. */
export type Distance = bigint | "unreachable" | "unknown";

export type Outcome = CostBounds | "unreachable" | "unknown";

type Aim = "distance" | "optimum" | "proof";

const MOST_TABLE_STATES = 2 ** 18;
/** About how many states a table takes in for the price of one search. */
const STATES_A_SEARCH = 2 ** 12;
const FEW_QUESTIONS = 4;
/** In moves: about 24 discs on four pegs, and 17 on three. No search of a variant or of four pegs gets so far. */
const LONGEST_SEARCH = { fourPegs: 480n, otherwise: 2n ** 16n };
/** Over all the states whose distances are kept. */
const MOST_REMEMBERED_DISCS = 2 ** 18;

/** Distances to one goal. Many questions cost less each: answers are kept, and a small puzzle gets a table. */
export class Distances {
  private readonly rules: Rules;
  private readonly goal: Goal;
  private readonly states: number;
  /** Three classic pegs, whose formula is quicker than any store. */
  private readonly isClassic: boolean;
  private readonly remembered = new Map<string, Outcome>();
  /** Many answers share one start. */
  private readonly optima = new WeakMap<State, Outcome>();
  /** The latest shortest solution from a start: a list that keeps to it needs no search. */
  private shortest: Solution | undefined;
  private table: BreadthFirst | undefined;
  private readonly placements: PlacementTable | undefined;

  constructor({ rules, goal }: Omit<Puzzle, "start">) {
    this.rules = rules;
    this.goal = goal;
    this.isClassic = rules.pegs === 3 && isClassic(rules);
    this.states = this.isClassic ? 3 ** goal.target.discs : Number(mostStates(rules, goal.target));
    this.placements = PlacementTable.of({ rules, goal });
  }

  /** Without a budget, only what needs no search is known. */
  from(state: State, budget?: Budget): Distance {
    const estimate = this.estimate(state, budget, "distance");
    if (typeof estimate === "string") return estimate;
    return estimate.optimality === "proved" ? estimate.cost : "unknown";
  }

  /** The best that is known from a start, proved or not. With `isExact`, a proof is tried at any size. */
  optimum(start: State, budget?: Budget, isExact = false): Outcome {
    const outcome = this.optima.get(start) ?? this.estimate(start, budget, isExact ? "proof" : "optimum");
    if (this.isClassic && typeof outcome === "object" && outcome.optimality === "proved")
      this.optima.set(start, outcome);
    return outcome;
  }

  private estimate(start: State, budget: Budget | undefined, aim: Aim): Outcome {
    if (reaches(start, this.goal)) return proved(0n);
    if (budget && this.isTableDue()) this.buildTable(budget);
    if (this.table) return lookUp(this.table, start);
    const placed = this.placements?.distanceOf(start);
    if (placed !== undefined) return proved(BigInt(placed));
    if (this.isClassic) return proved(classicDistance({ rules: this.rules, start, goal: this.goal }));
    const passed = this.shortest?.locate(start);
    if (this.shortest && passed !== undefined) return proved(this.shortest.length - passed);

    const key = String(start);
    const remembered = this.remembered.get(key);
    if (remembered) return remembered;
    // A search that others' spending cut short may yet succeed.
    const hasFullBudget = budget !== undefined && !budget.reached;
    const outcome = this.solve(start, budget, aim);
    if (this.remembered.size * start.discs >= MOST_REMEMBERED_DISCS) this.remembered.clear();
    const isFinal =
      hasFullBudget || (budget !== undefined && typeof outcome === "object" && outcome.optimality === "proved");
    if (isFinal) this.remembered.set(key, outcome);
    return outcome;
  }

  private solve(start: State, budget: Budget | undefined, aim: Aim): Outcome {
    const puzzle = { rules: this.rules, start, goal: this.goal };
    const formulas = attempt(() => tryFormulas(puzzle));
    if (formulas === "unreachable") return formulas;
    const { solution, known } = formulas === "unknown" ? {} : formulas;
    let found: Solution | "unreachable" | "unknown" = solution ?? "unknown";
    const triesProof = aim === "proof" && solution !== undefined && solution.optimality !== "proved";
    // Even a search that may spend nothing takes a while to set up, and a review asks for thousands of distances.
    const maySearch = budget && (aim !== "distance" || budget.spend(0));
    if (maySearch && (!solution || triesProof) && !(aim === "distance" && isOutOfReach(puzzle))) {
      // An unproved distance is of no use, and neither is a second guess at the optimum.
      const exact = triesProof || aim === "distance";
      const { spent } = budget;
      const searched = attempt(() => toSolution(puzzle, search(puzzle, { exact }, budget, known)));
      this.placements?.noteSearch(budget.spent - spent, budget);
      if (searched !== "unknown") found = searched;
    }
    if (typeof found === "string") return found;
    const { cost, optimality, lowerBound, length } = found;
    if (aim !== "distance" && optimality === "proved" && cost === length) this.shortest = found;
    return { cost, optimality, lowerBound };
  }

  private isTableDue(): boolean {
    const isAskedOften = this.remembered.size > FEW_QUESTIONS + this.states / STATES_A_SEARCH;
    return (
      isAskedOften && !this.table && !this.placements && this.states <= MOST_TABLE_STATES && hasUnitCosts(this.rules)
    );
  }

  private buildTable(budget: Budget): void {
    const table = attempt(() => explore(reversedRules(this.rules), [...goalStates(this.rules, this.goal)], budget));
    if (typeof table === "object") this.table = table;
    this.remembered.clear();
  }
}

function isOutOfReach(puzzle: Puzzle): boolean {
  return fewestMoves(puzzle) > (puzzle.rules.pegs === 4 ? LONGEST_SEARCH.fourPegs : LONGEST_SEARCH.otherwise);
}

function proved(cost: bigint): CostBounds {
  return { cost, optimality: "proved", lowerBound: cost };
}

function lookUp(table: BreadthFirst, state: State): CostBounds | "unreachable" {
  const id = table.idOf(state);
  return id < 0 ? "unreachable" : proved(BigInt(table.depthOf(id)));
}

function attempt<Result>(work: () => Result): Result | "unreachable" | "unknown" {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof HanoiError)) throw error;
    if (error.code === "UNREACHABLE") return "unreachable";
    if (error.code === "SEARCH_LIMIT" || error.code === "TOO_LARGE") return "unknown";
    throw error;
  }
}
