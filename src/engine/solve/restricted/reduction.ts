import type { Puzzle } from "../../core/puzzle.js";
import { arcsOf, costTable, FEWEST_PEGS, type Rules } from "../../core/rules.js";
import { largestDifference, type Piece, State } from "../../core/state.js";
import { stateOf } from "../../core/states.js";
import { costOf, priced } from "../bounded-search.js";
import { relabel } from "../plans/plan.js";
import type { Formula, SolutionData } from "../solution.js";
import { isUnreachable, refuseStrandedDisc } from "../unreachable.js";
import { pegsOf, usefulPegs } from "./peg-graph.js";

/** A puzzle without what makes no difference to it, which often leaves one that a faster solver takes. */
interface Reduction {
  readonly puzzle: Puzzle;
  /** By how much its costs were divided. */
  readonly unit: number;
  /** Turns a solution of the reduced puzzle into one of the whole. */
  restore(solution: SolutionData): SolutionData;
}

/** Drops the large discs that are in place and the pegs that no disc can use, and makes equal costs 1. */
export function reduce(whole: Puzzle): Reduction {
  // The pegs of a disc that cannot reach its goal would count as useless, and be dropped from under it.
  refuseStrandedDisc(whole);
  const { start, goal } = whole;
  const useful = usefulPegs(whole);
  const idle = pegsOf(whole.rules).filter((peg) => !useful.includes(peg));
  const pegs = [...useful, ...idle.slice(0, Math.max(0, FEWEST_PEGS - useful.length))];
  const kept = rulesOn(whole.rules, pegs);
  const [price = 1, ...otherPrices] = new Set(arcsOf(kept).map(({ cost }) => cost));
  const unit = otherPrices.length === 0 ? price : 1;
  const rules = { ...kept, costs: costTable(kept.pegs, (from, to) => kept.costs[from][to] / unit) };
  const discs = largestDifference(start.places, goal.target.places);
  const narrowed = ({ places }: State): State =>
    new State({ pegs: pegs.length, places: places.slice(0, discs).map((peg) => pegs.indexOf(peg)) });
  return {
    puzzle: { rules, start: narrowed(start), goal: { target: narrowed(goal.target) } },
    unit,
    restore: (solution) => ({
      ...solution,
      steps: idle.length === 0 ? solution.steps : relabel(solution.steps, pegs),
      cost: costOf(solution) * BigInt(unit),
      lowerBound: solution.lowerBound && solution.lowerBound * BigInt(unit),
    }),
  };
}

/** Leaves all but three pegs unused, if the start and the goal do. It renames pegs, which no constraint of the solver may see. */
export function withoutSparePegs({ rules, start, goal }: Puzzle, solveThreePegs: Formula): SolutionData | undefined {
  const used = new Set([...start.places, ...goal.target.places]);
  if (rules.pegs === 3 || used.size > 3) return undefined;
  const pegs = [...new Set([...used, 0, 1, 2])].slice(0, 3);
  const three = rulesOn(rules, pegs);
  const stacksOf = (state: State): Piece[][] => pegs.map((peg) => state.pieces()[peg]);
  const target = stateOf(three, stacksOf(goal.target));
  const towerOn = goal.towerOn && [pegs.indexOf(goal.towerOn[0])];
  try {
    const solution = solveThreePegs({
      rules: three,
      start: stateOf(three, stacksOf(start)),
      goal: { target, towerOn },
    });
    return solution && priced(rules, relabel(solution.steps, pegs), "three of the pegs");
  } catch (error) {
    // The other pegs may still open a path.
    if (isUnreachable(error)) return undefined;
    throw error;
  }
}

/** The rules on some of the pegs, which are numbered anew. */
function rulesOn(rules: Rules, pegs: readonly number[]): Rules {
  return {
    ...rules,
    pegs: pegs.length,
    costs: costTable(pegs.length, (from, to) => rules.costs[pegs[from]][pegs[to]]),
  };
}
