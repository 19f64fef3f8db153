// A last check of every solver's steps. It reads each plan once, however many moves the plan stands for.

import { type Puzzle, reaches } from "../../core/puzzle.js";
import { MOST_PEGS } from "../../core/rules.js";
import type { SolutionData } from "../solution.js";
import { isCall, type Plan, plansOf, type Step, type SubPlan } from "./plan.js";
import { SortedPlan } from "./sorted-plan.js";
import { StackedPlan } from "./stacked-plan.js";

export function planFor(puzzle: Puzzle, steps: readonly Step[]): Plan {
  return puzzle.rules.sortedBySize ? new SortedPlan(puzzle.start, steps) : new StackedPlan(puzzle, steps);
}

/** Throws unless the steps use only allowed arcs and end at the goal. */
export function verified(puzzle: Puzzle, solution: SolutionData): SolutionData {
  const bug = (fault: string): Error => new Error(`The solution by ${solution.method} ${fault}.`);
  const isAllowed = (arc: number): boolean => puzzle.rules.costs[sourceOf(arc)]?.[targetOf(arc)] > 0;
  if (![...arcsUsedBy(solution.steps)].every(isAllowed)) throw bug("makes a move that is not allowed");
  const plan = planFor(puzzle, solution.steps);
  if (!reaches(plan.stateAfter(plan.length), puzzle.goal)) throw bug("does not end at the goal");
  return solution;
}

const arcOf = (from: number, to: number): number => from * MOST_PEGS + to;
const sourceOf = (arc: number): number => Math.floor(arc / MOST_PEGS);
const targetOf = (arc: number): number => arc % MOST_PEGS;

function arcsUsedBy(allSteps: readonly Step[]): Set<number> {
  const byPlan = new Map<SubPlan, Set<number>>();
  const arcsIn = (steps: readonly Step[]): Set<number> => {
    const arcs = new Set<number>();
    for (const step of steps) {
      if (isCall(step)) {
        const { plan, pegs } = step;
        for (const arc of byPlan.get(plan) ?? []) arcs.add(arcOf(pegs[sourceOf(arc)], pegs[targetOf(arc)]));
      } else arcs.add(arcOf(step.from, step.to));
    }
    return arcs;
  };
  for (const plan of plansOf(allSteps)) byPlan.set(plan, arcsIn(plan.steps));
  return arcsIn(allSteps);
}
