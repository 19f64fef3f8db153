// Four pegs in a star, leaf to leaf: park the top discs on the third leaf, take the rest through the centre as on
// three pegs in a row, and fetch the top ones. Bousch (2017) proved the best such split optimal.

import type { Puzzle } from "../../core/puzzle.js";
import { arcsOf, hasUnitCosts } from "../../core/rules.js";
import { min } from "../bounded-search.js";
import { linearPlan, NO_TOWER, towerEnds } from "../classic/tower.js";
import { call, type SubPlan, towerPlan } from "../plans/plan.js";
import { type Counts, provedCount, type SolutionData } from "../solution.js";
import { pegsOf } from "./peg-graph.js";

/** The plans below go from peg 0 to peg 1. */
const CENTRE = 2;
const THIRD_LEAF = 3;
const TO_THIRD_LEAF = [0, THIRD_LEAF, CENTRE, 1];
const FROM_THIRD_LEAF = [THIRD_LEAF, 1, CENTRE, 0];
const METHOD = "star formula";

export function starTower(puzzle: Puzzle): SolutionData | undefined {
  const pegs = starPegs(puzzle);
  const { discs } = puzzle.start;
  return pegs && { steps: [call(starPlans(discs)[discs], pegs)], optimality: "proved", method: METHOD };
}

export function starCounts(puzzle: Puzzle): Counts | undefined {
  const plans = starPegs(puzzle) && starPlans(puzzle.start.discs);
  return plans && ((discs) => provedCount(METHOD, plans[discs].length));
}

/** The puzzle's pegs in the order of the plans, if a tower goes from leaf to leaf. */
function starPegs(puzzle: Puzzle): number[] | undefined {
  const { rules } = puzzle;
  const arcs = arcsOf(rules);
  const ends = towerEnds(puzzle);
  if (rules.pegs !== 4 || arcs.length !== 6 || !hasUnitCosts(rules) || !ends) return undefined;
  const others = pegsOf(rules).filter((peg) => peg !== ends.from && peg !== ends.to);
  const centre = others.find((peg) => arcs.every(({ from, to }) => from === peg || to === peg));
  return centre === undefined ? undefined : [ends.from, ends.to, centre, ...others.filter((peg) => peg !== centre)];
}

/**
 * For each height up to `discs`. Each further disc adds twice the next number 2^i·3^j: either a power of 3, if it
 * joins the bottom part, or double an earlier term, if it joins the parked one.
 */
function starPlans(discs: number): SubPlan[] {
  const plans = [NO_TOWER];
  const terms: bigint[] = [];
  for (let height = 1, parked = 0, power = 1n; height <= discs; height++) {
    const double = height > 1 ? 2n * terms[parked] : power;
    terms.push(min(double, power));
    if (double < power) parked++;
    else power *= 3n;
    const top = plans[parked];
    const bottom = call(linearPlan(height - parked), [0, 1, CENTRE], parked);
    plans.push(towerPlan(height, 1, [call(top, TO_THIRD_LEAF), bottom, call(top, FROM_THIRD_LEAF)]));
  }
  return plans;
}
