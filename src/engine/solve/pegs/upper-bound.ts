import type { State } from "../../core/state.js";
import type { Budget } from "../../search/budget.js";
import { type Step, totalLength } from "../plans/plan.js";
import type { SolutionData } from "../solution.js";
import { Annealer } from "./annealing.js";
import { FRAME_STEWART } from "./frame-stewart.js";
import { gatheringSteps } from "./gathering.js";
import { InsertionHeuristic } from "./insertion/heuristic.js";
import { unpackMove } from "./packed-moves.js";

/** A construction's work grows with its moves × discs × pegs, and may reach this. */
const MOST_LIST_WORK = 3e7;
const MOST_INSERTED_DISCS = 2_000;

/** Before the search, whose pruning and foresight gain from a good path; and after it, if it gave up. */
const FIRST_EFFORT = { annealing: 3e6, inserting: 1e6, roundsForEachMove: 2 };
const LAST_EFFORT = { annealing: 2e7, inserting: 2e7, roundsForEachMove: 50 };
/** The work worth spending where the bounds meet. The search's work grows with the gap between them. */
const LEAST_ANNEALING = 300;

/** On four pegs, the search for a path this short takes under a second, and gains nothing from a better bound. */
const LONGEST_QUICK_SEARCH = 130;

/** The solutions that need no search, between two classic states whose largest discs differ. */
export class UpperBoundSearch {
  private readonly pegs: number;
  private readonly budget: Budget;
  private readonly insertion: InsertionHeuristic | undefined;
  private readonly annealer: Annealer | undefined;
  private readonly planned: { readonly steps: readonly Step[]; readonly method: string };
  private readonly plannedLength: number;

  /** `segment` is the part of a Frame–Stewart solution between them, if there is one. */
  constructor(start: State, goal: State, budget: Budget, segment?: readonly Step[]) {
    const { pegs, discs } = start;
    this.pegs = pegs;
    this.budget = budget;
    const longestList = MOST_LIST_WORK / discs / pegs;
    this.insertion = discs > MOST_INSERTED_DISCS ? undefined : new InsertionHeuristic(start, goal, longestList);
    this.annealer = Annealer.suits(start) ? new Annealer(start, goal) : undefined;
    this.planned = {
      steps: segment ?? gatheringSteps(start, goal),
      method: segment ? FRAME_STEWART : "block gathering",
    };
    this.plannedLength = Number(totalLength(this.planned.steps));
  }

  /** Takes far less than the search that is to follow. `least` cannot be beaten. */
  first(least: bigint): SolutionData {
    const worthwhile = (): number => LEAST_ANNEALING * (this.pegs / 2.5) ** (this.shortest() - Number(least));
    if (this.annealer) this.anneal(() => Math.min(FIRST_EFFORT.annealing, worthwhile()), Number(least));
    else if (this.pegs > 4 || this.shortest() > LONGEST_QUICK_SEARCH) this.insertDiscs(FIRST_EFFORT, Number(least));
    return this.best(least);
  }

  /** Takes about a second. */
  improve(least: bigint): SolutionData {
    this.anneal(() => LAST_EFFORT.annealing, Number(least));
    // Once annealing finds legal paths by itself, inserting seldom beats it.
    if (this.annealer?.best?.length !== this.shortest()) this.insertDiscs(LAST_EFFORT, Number(least));
    return this.best(least);
  }

  private best(least: bigint): SolutionData {
    const { insertion, annealer, planned } = this;
    const length = this.shortest();
    let { steps, method } = planned;
    if (length < this.plannedLength) {
      const isAnnealed = annealer?.best?.length === length;
      steps = (isAnnealed ? annealer.best : insertion?.path)?.map(unpackMove) ?? [];
      method = isAnnealed ? "annealing" : "disc insertion";
    }
    return { steps, method, optimality: totalLength(steps) === least ? "proved" : "upper-bound" };
  }

  private shortest(): number {
    return Math.min(
      this.plannedLength,
      this.insertion?.path?.length ?? Infinity,
      this.annealer?.best?.length ?? Infinity,
    );
  }

  private anneal(allowance: () => number, least: number): void {
    const { annealer, budget } = this;
    while (annealer && annealer.work < allowance() && this.shortest() > least) {
      const before = annealer.work;
      annealer.sweep();
      if (!budget.spend(annealer.work - before)) return;
    }
  }

  /** Tries harder the further it is from the lower bound. */
  private insertDiscs({ inserting, roundsForEachMove }: typeof FIRST_EFFORT, least: number): void {
    this.insertion?.improve(roundsForEachMove * (this.shortest() - least), inserting, least, this.budget);
  }
}
