// Which solver takes which puzzle. Each takes a goal on one peg.

import type { Puzzle } from "../core/puzzle.js";
import { isClassic } from "../core/rules.js";
import type { Budget } from "../search/budget.js";
import { searchBriefly } from "./any-rules/any-rules.js";
import { equalDiscsInStep, frameStewartInBlocks, slackTower } from "./blocks.js";
import { equalDiscsOnThreePegs } from "./equal-discs/three-pegs.js";
import { frameStewart, searchClassicPegs } from "./pegs/solvers.js";
import { withoutSparePegs } from "./restricted/reduction.js";
import { restrictedFormula, searchRestricted } from "./restricted/solver.js";
import type { Formula, SolutionData } from "./solution.js";
import { threePegs } from "./three-pegs/solver.js";

const sizeRuleFormula: Formula = (puzzle) =>
  isClassic(puzzle.rules) ? frameStewart(puzzle) : (threePegs(puzzle) ?? restrictedFormula(puzzle));

const variantFormula: Formula = (puzzle) =>
  threePegs(puzzle) ?? slackTower(puzzle) ?? equalDiscsOnThreePegs(puzzle) ?? equalDiscsInStep(puzzle, sizeRuleFormula);

/** Answers at once, perhaps with a mere upper bound. */
export const formula: Formula = (puzzle) => {
  if (puzzle.rules.strictSizeOrder) return sizeRuleFormula(puzzle);
  const solution = (isSmallButColorful(puzzle) ? searchBriefly(puzzle) : undefined) ?? variantFormula(puzzle);
  return solution && solution.optimality !== "upper-bound" ? solution : (searchBriefly(puzzle) ?? solution);
};

/** The formula tries every order of the colours, which then takes longer than a search. */
function isSmallButColorful({ start }: Puzzle): boolean {
  return start.discs <= 8 && new Set(start.inventory?.map(({ color }) => color)).size >= 4;
}

/** Under the size rule alone. Of the pegs that a goal allows, a formula may settle some while others need the search. */
export function searchSizeRule(puzzle: Puzzle, budget: Budget): SolutionData {
  const known = sizeRuleFormula(puzzle);
  if (known?.optimality === "proved") return known;
  return isClassic(puzzle.rules) ? searchClassicPegs(puzzle, budget, known) : searchRestricted(puzzle, budget);
}

/** Under other rules: what to answer if the search falls short. */
export const variantPlan: Formula = (puzzle) =>
  variantFormula(puzzle) ?? frameStewartInBlocks(puzzle) ?? withoutSparePegs(puzzle, variantFormula);
