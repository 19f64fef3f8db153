// The fewest moves for each of a range of sizes. A smaller puzzle is the top of the largest one, so a formula that has
// worked out the largest can count them all.

import type { Puzzle } from "../core/puzzle.js";
import { isClassic } from "../core/rules.js";
import { oneOfEachSize, slackCounts } from "./blocks.js";
import { equalDiscsCounts } from "./equal-discs/three-pegs.js";
import { frameStewartCount } from "./pegs/solvers.js";
import { reduce } from "./restricted/reduction.js";
import { starCounts } from "./restricted/star.js";
import type { Counts, SolutionFigures } from "./solution.js";
import { threePegCounts } from "./three-pegs/solver.js";

/** `solveOne` answers where no formula does. It is told whether a search has already fallen short of a smaller puzzle. */
export function* countRange(
  least: number,
  most: number,
  puzzleOf: (sizes: number) => Puzzle,
  solveOne: (puzzle: Puzzle, isHopeless: boolean) => SolutionFigures,
  exact = false,
): Generator<[sizes: number, SolutionFigures], void> {
  // Both ends are checked before the first row.
  const { rules } = puzzleOf(least);
  // Stripes are coloured from the bottom up, so only every second size is the top of the same puzzle.
  const largest = rules.equalDiscs && least < most ? [most, most - 1] : [most];
  const counts = largest.map((sizes) => countsOf(puzzleOf(sizes)));
  let isHopeless = false;
  for (let sizes = least; sizes <= most; sizes++) {
    const known = sizes > 0 ? counts[(most - sizes) % counts.length]?.(sizes) : undefined;
    const row: SolutionFigures =
      known && (known.optimality === "proved" || !exact) ? known : solveOne(puzzleOf(sizes), isHopeless);
    isHopeless ||= row.stoppedBy !== undefined;
    yield [sizes, row];
  }
}

function countsOf(puzzle: Puzzle): Counts | undefined {
  const { rules, start, goal } = puzzle;
  if (goal.towerOn && goal.towerOn.length > 1) return undefined;
  const counts = threePegCounts(puzzle) ?? slackCounts(puzzle) ?? equalDiscsCounts(puzzle);
  if (counts) return counts;
  const single = oneOfEachSize(puzzle);
  if (single) return multiplied(countsOf(single), start.discs / start.sizes, 1);
  if (!rules.strictSizeOrder || start.equals(goal.target)) return undefined;
  const { puzzle: reduced, unit } = reduce(puzzle);
  const towers: Counts = (discs) => frameStewartCount(discs, reduced.rules.pegs);
  return multiplied(isClassic(reduced.rules) ? towers : (threePegCounts(reduced) ?? starCounts(reduced)), 1, unit);
}

/** With each move made so many times, at so many times its cost. */
function multiplied(counts: Counts | undefined, repeats: number, unit: number): Counts {
  const factor = BigInt(repeats * unit);
  return (sizes) => {
    const row = counts?.(sizes);
    return (
      row && {
        ...row,
        length: row.length * BigInt(repeats),
        cost: row.cost * factor,
        lowerBound: row.lowerBound * factor,
      }
    );
  };
}
