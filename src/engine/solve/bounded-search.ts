// The one course of every search that may fall short: a quick search, an upper bound, the exact search, a lower bound.

import { hasUnitCosts, type Rules } from "../core/rules.js";
import { counted, readable } from "../core/words.js";
import type { Budget } from "../search/budget.js";
import type { Price } from "../search/dijkstra.js";
import type { PathResult } from "../search/path-result.js";
import { type Step, totalCost, totalLength } from "./plans/plan.js";
import type { SolutionData } from "./solution.js";
import { unreachable } from "./unreachable.js";

interface SearchParts {
  /** What to call the exact search. */
  readonly method: string;
  /** A search that takes less time than the upper bound, and so may make it needless. */
  quickSearch?(): PathResult | undefined;
  /** A solution found without search. */
  upperBound(): SolutionData | undefined;
  /** It need look only for a path that is cheaper than the known one. */
  exactSearch(known: Price | undefined): PathResult;
  lowerBound(): bigint;
  /** A better upper bound, which is worth its time once the search has fallen short. */
  improve?(lowerBound: bigint): SolutionData;
  /** The error for a goal that no path leads to, if more can be said than that. */
  unreachable?(): Error;
}

export function boundedSearch(rules: Rules, budget: Budget, parts: SearchParts): SolutionData {
  const proved = (steps: readonly Step[], solutions?: bigint): SolutionData => ({
    ...priced(rules, steps, parts.method),
    optimality: "proved",
    solutions,
  });
  const quick = parts.quickSearch?.();
  if (quick?.kind === "found") return proved(quick.moves);
  if (quick?.kind === "none") throw parts.unreachable?.() ?? unreachable();

  const known = parts.upperBound();
  if (known?.optimality === "proved") return known;
  const result = parts.exactSearch(known && priceOf(known));
  if (result.kind === "found") return proved(result.moves, result.count);
  if (result.kind === "none") {
    if (!known) throw parts.unreachable?.() ?? unreachable();
    return proved(known.steps);
  }

  const stoppedBy = budget.reached;
  let lowerBound = max(parts.lowerBound(), BigInt(Math.max(result.lowerBound, quick?.lowerBound ?? 0)));
  if (!known) {
    const least = hasUnitCosts(rules)
      ? `takes at least ${counted(lowerBound, "move")}`
      : `costs at least ${readable(lowerBound)}`;
    throw budget.exhausted("The search", `a solution ${least}`);
  }
  const best = parts.improve?.(lowerBound) ?? known;
  // On three pegs a proof also promises the fewest moves at that cost, which a bound on the cost cannot show.
  if (rules.pegs === 3 && !hasUnitCosts(rules)) lowerBound = min(lowerBound, costOf(best) - 1n);
  return lowerBound >= costOf(best) ? { ...best, optimality: "proved" } : { ...best, lowerBound, stoppedBy };
}

/** Legal steps as an upper bound. */
export function priced(rules: Rules, steps: readonly Step[], method: string): SolutionData {
  const cost = hasUnitCosts(rules) ? totalLength(steps) : totalCost(steps, rules.costs);
  return { steps, cost, method, optimality: "upper-bound" };
}

export function costOf({ cost, steps }: SolutionData): bigint {
  return cost ?? totalLength(steps);
}

function priceOf(solution: SolutionData): Price {
  // No search gets as far as this cap.
  const capped = (count: bigint): number => Math.min(Number(count), Number.MAX_SAFE_INTEGER);
  return { cost: capped(costOf(solution)), length: capped(totalLength(solution.steps)) };
}

export function max(one: bigint, other: bigint): bigint {
  return one > other ? one : other;
}

export function min(one: bigint, other: bigint): bigint {
  return one < other ? one : other;
}
