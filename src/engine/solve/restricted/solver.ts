// Four or more pegs with restricted moves or costs.

import type { Puzzle } from "../../core/puzzle.js";
import { connectsEveryPeg, isClassic } from "../../core/rules.js";
import { Budget } from "../../search/budget.js";
import { shortestPath } from "../../search/shortest-path.js";
import { boundedSearch } from "../bounded-search.js";
import { frameStewart, searchClassicPegs } from "../pegs/solvers.js";
import type { SolutionData } from "../solution.js";
import { threePegs } from "../three-pegs/solver.js";
import { discsUpTo, inEachOthersWay } from "../unreachable.js";
import { upperBound } from "./bounds/upper-bound.js";
import { reduce } from "./reduction.js";
import { lowerBound, refuseDeadlock, refuseOverCapacity } from "./relaxation.js";
import { starTower } from "./star.js";

const LEAST_QUICK_WORK = 2e6;
/** For each pair of discs. */
const QUICK_WORK_A_PAIR = 1e4;
const QUICK_SEARCH_BYTES = 2 ** 26;

/** Answers if the goal is plainly unreachable, or if a formula fits what is left without idle pegs and discs. */
export function restrictedFormula(whole: Puzzle): SolutionData | undefined {
  const { puzzle, restore } = reduce(whole);
  const solution = threePegs(puzzle, whole) ?? frameStewart(puzzle) ?? starTower(puzzle);
  if (solution) return restore(solution);
  refuseOverCapacity(whole);
  return undefined;
}

export function searchRestricted(whole: Puzzle, budget: Budget): SolutionData {
  const { puzzle, restore } = reduce(whole);
  const { rules, start } = puzzle;
  if (isClassic(rules)) return restore(searchClassicPegs(puzzle, budget, frameStewart(puzzle)));
  const quickBudget = new Budget({
    work: quickWork(start.discs, budget),
    bytes: Math.min(QUICK_SEARCH_BYTES, budget.bytes),
  });
  const refuseSmallDeadlock = (): void => {
    if (!connectsEveryPeg(rules)) refuseDeadlock(whole);
  };
  const solution = boundedSearch(rules, budget, {
    method: "search from both ends",
    quickSearch: () => shortestPath(puzzle, quickBudget),
    upperBound() {
      refuseSmallDeadlock();
      return upperBound(puzzle, budget);
    },
    exactSearch: (known) => shortestPath(puzzle, budget, known),
    lowerBound: () => lowerBound(puzzle, () => !budget.isLate()),
    unreachable() {
      refuseSmallDeadlock();
      return inEachOthersWay(whole, discsUpTo(start.discs));
    },
  });
  return restore(solution);
}

/** A search this long takes less time than the upper bound, which takes a tenth of a second at 14 discs and one at 40. */
function quickWork(discs: number, budget: Budget): number {
  const work = QUICK_WORK_A_PAIR * Math.min(discs, 40) ** 2;
  return work > LEAST_QUICK_WORK && budget.mightAfford(work, 1) ? work : LEAST_QUICK_WORK;
}
