import type { Budget } from "./budget.js";

/** Below this much work, about a fifth of a second, the figures say too little and giving up saves too little. */
export const LEAST_EVIDENCE = 1e7;

/** Whether a search that has taken so much might grow by a factor. If not, `budget.reached` names the limit. */
export function mightGrowBy(budget: Budget, growth: number, work: number, bytes: number): boolean {
  // Memory grows more slowly than work, since searches free or skip more as they go.
  return budget.mightAfford(work * (growth - 1)) && budget.fits((bytes * growth) / 4);
}

/**
 * Gives a function, to call once after each layer, that foresees whether a search can reach a depth within its budget.
 * The states within r moves grow like a power of r whose exponent creeps up, so continuing with the present
 * exponent errs on the hopeful side.
 */
export function growthForecast(budget: Budget, mostWork: number): (target: number, bytes: number) => boolean {
  const spentBefore = budget.spent;
  const workByDepth = [0];
  return (target, bytes) => {
    const work = budget.spent - spentBefore;
    const depth = workByDepth.push(work) - 1;
    if (work < LEAST_EVIDENCE || target <= depth || depth < 4) return true;
    // An even number of layers back, since the two sides take turns.
    const earlier = depth - 2 * Math.ceil(depth / 8);
    const exponent = Math.log(work / workByDepth[earlier]) / Math.log(depth / earlier);
    const growth = Math.min((target / depth) ** exponent, Math.max(1, mostWork / work));
    return mightGrowBy(budget, growth, work, bytes);
  };
}
