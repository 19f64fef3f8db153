// The requests of `hanoi env` that belong to no episode. The Python package is built on them.

import { GENERATE_OPTIONS, generatePuzzles, parseRequest } from "../../engine/generate/generate.js";
import { checkLimit } from "../../engine/notation/count.js";
import { knownPuzzle, type OptionGroup, SEARCH_GROUP, STRETCH_GROUP } from "../../engine/notation/options.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { DistanceCache } from "../../engine/play/distance-cache.js";
import type { Budget } from "../../engine/search/budget.js";
import { solvePuzzle } from "../../engine/solve/solve.js";
import { transitionTable } from "../../grading/environment/transitions.js";
import { jsonLine } from "../../grading/grade/graded-row.js";
import { searchLimits } from "../../runtime/search-options.js";
import { withBudget } from "../../runtime/with-budget.js";
import { grader } from "../grading/grader.js";
import { parseJsonRow } from "../input/json-lines.js";

const MOST_MOVES = 2 ** 22;

const grade = grader();
const distances = new DistanceCache();

/** Each takes JSON text and gives JSON text, so that a row's long numbers come back unrounded. */
export const CALLS: Readonly<Record<string, (json: string) => string>> = {
  grade: (json) => jsonLine(grade({ ...parseJsonRow(json), line: 1 })).trimEnd(),
  table: (json) => JSON.stringify(transitionTable({ ...JSON.parse(json) }, distances)),
  generate(json) {
    const options = JSON.parse(json);
    return searching(options, GENERATE_OPTIONS, (budget) => generatePuzzles(parseRequest(options), budget));
  },
  solve(json) {
    const options = JSON.parse(json);
    return searching(options, STRETCH_GROUP, (budget) => {
      const solution = solvePuzzle(parsePuzzle(options), options, budget);
      const range = { skip: options.skip, limit: options.limit };
      checkLimit(solution.excerpt(range).length, MOST_MOVES, "move", 'one reply, which "skip" and "limit" can shorten');
      const { length, cost, lowerBound, optimality, method } = solution;
      const moves = Array.from(solution.moves(range), ({ disc, from, to }) => [disc, from, to]);
      return { length: `${length}`, cost: `${cost}`, lowerBound: `${lowerBound}`, optimality, method, moves };
    });
  },
};

function searching(options: Record<string, never>, group: OptionGroup, work: (budget: Budget) => object): string {
  knownPuzzle(options, { ...group, ...SEARCH_GROUP });
  return JSON.stringify(withBudget(work, searchLimits(options, options.exact)));
}
