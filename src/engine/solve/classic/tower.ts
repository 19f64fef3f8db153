// Plans that take a tower from peg 0 to peg 1 of three.

import { thirdPeg } from "../../core/move.js";
import type { Puzzle } from "../../core/puzzle.js";
import { towerPeg } from "../../core/state.js";
import { type Call, call, type Step, type SubPlan, towerPlan } from "../plans/plan.js";

export const NO_TOWER = towerPlan(0, 1, []);

/** The textbook recursion. */
export const classicPlan = recursion((smaller, disc) => [
  ...transfer(smaller, 0, 2),
  { disc, from: 0, to: 1 },
  ...transfer(smaller, 2, 1),
]);

/** With no move between the pegs 0 and 1. This solves the linear puzzle, and passes every state on its way. */
export const linearPlan = /* @__PURE__ */ recursion((smaller, disc) => [
  ...transfer(smaller, 0, 1),
  { disc, from: 0, to: 2 },
  ...transfer(smaller, 1, 0),
  { disc, from: 2, to: 1 },
  ...transfer(smaller, 0, 1),
]);

/** Such a plan between any two of the pegs. */
export function transfer(plan: SubPlan, from: number, to: number): Call[] {
  return plan.discs === 0 ? [] : [call(plan, [from, to, thirdPeg(from, to)])];
}

/** Gives a function that makes the plan for each height once. */
function recursion(stepsOf: (smaller: SubPlan, disc: number) => Step[]): (discs: number) => SubPlan {
  const plans = [NO_TOWER];
  return (discs) => {
    for (let disc = plans.length; disc <= discs; disc++) plans.push(towerPlan(disc, 1, stepsOf(plans[disc - 1], disc)));
    return plans[discs];
  };
}

/** The two pegs, if a tower is to go from one to another. */
export function towerEnds({ start, goal }: Puzzle): { from: number; to: number } | undefined {
  const from = towerPeg(start);
  const to = towerPeg(goal.target);
  return from === undefined || to === undefined || from === to ? undefined : { from, to };
}
