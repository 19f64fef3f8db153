import type { Puzzle } from "../../../core/puzzle.js";
import { connectsEveryPeg } from "../../../core/rules.js";
import type { Budget } from "../../../search/budget.js";
import { costOf, priced } from "../../bounded-search.js";
import { MoveIterator } from "../../plans/expansion.js";
import { type Step, totalLength } from "../../plans/plan.js";
import type { SolutionData } from "../../solution.js";
import { byTowers } from "./by-towers.js";
import { lookahead } from "./lookahead.js";
import { onlyRing, ringSteps } from "./ring.js";
import { bySplitTowers } from "./split-towers.js";

/** Where not all pegs reach each other, every peg must be tried as a park, and the work is discs × pegs^4. */
const MOST_UNCONNECTED_WORK = 1e7;
const GRACE_SECONDS = 1.5;
const LONGEST_REWORKED = 100_000n;
/** Plans move the large discs well, and insertion the small ones. These shares of the discs are inserted anew. */
const REWORKED_SHARES = [1 / 3, 2 / 3];

/**
 * The cheapest of the solutions that can be built, for four or more pegs and a largest disc that must move.
 * There is always one if every peg can reach every other. Only the first may run a little past the time limit.
 */
export function upperBound(puzzle: Puzzle, budget: Budget): SolutionData | undefined {
  const hasTime = (): boolean => !budget.isLate();
  const checkTime = (): void => {
    if (budget.isLate(GRACE_SECONDS)) throw budget.exhausted("Planning a first solution");
  };
  const { rules, start } = puzzle;
  let best: SolutionData | undefined;
  const offer = (method: string, steps: readonly Step[] | undefined): void => {
    const offered = steps && priced(rules, steps, method);
    if (offered && (!best || costOf(offered) < costOf(best))) best = offered;
  };
  const mostMoves = (): number => Number(best?.cost ?? Infinity);

  const ring = onlyRing(rules);
  if (ring) offer("making way round the ring", ringSteps(puzzle, ring));
  else if (connectsEveryPeg(rules) || start.discs * rules.pegs ** 4 <= MOST_UNCONNECTED_WORK) {
    offer("parking towers", byTowers(puzzle, checkTime));
  }
  if (!ring) offer("split towers", bySplitTowers(puzzle, hasTime));

  const insertAnew = lookahead(puzzle, hasTime);
  if (best && totalLength(best.steps) <= LONGEST_REWORKED) {
    const { steps, method } = best;
    const moves = [...new MoveIterator(steps, LONGEST_REWORKED)];
    for (const share of REWORKED_SHARES) {
      offer(`${method}, reworked`, insertAnew(moves, Math.ceil(share * start.discs), mostMoves()));
    }
  }
  offer("disc by disc, looking ahead", insertAnew([], start.discs, mostMoves()));
  return best;
}
