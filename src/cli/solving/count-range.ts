import { HanoiError } from "../../engine/core/error.js";
import { hasUnitCosts } from "../../engine/core/rules.js";
import type { Range } from "../../engine/notation/count.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { Budget } from "../../engine/search/budget.js";
import { countRange } from "../../engine/solve/count-range.js";
import { solvePuzzle } from "../../engine/solve/solve.js";
import { note, print, printJson } from "../output/output.js";
import { searchHere } from "./search-here.js";
import { describeDoubt, type SolvingFlags } from "./solving.js";

/** An OEIS b-file: `n moves` on each line, and a comment for a row that is not proved. Each row has the limits to itself. */
export function printRange({ least, most }: Range, flags: SolvingFlags & { json?: boolean }): void {
  const { rules } = parsePuzzle({ ...flags, discs: most });
  if (Number(flags.path) === 2) throw new HanoiError("BAD_INPUT", "A range has no second path; leave out --path 2.");
  const rows = countRange(
    Number(least),
    Number(most),
    (discs) => parsePuzzle({ ...flags, discs }),
    (puzzle, isHopeless) =>
      solvePuzzle(puzzle, flags, isHopeless ? new Budget({ work: 0 }) : (work) => searchHere(flags, work)),
    flags.exact,
  );
  for (const [discs, row] of rows) {
    const { length: moves, cost, optimality, lowerBound, method } = row;
    if (flags.json) printJson({ discs, moves, optimality, method, cost, lowerBound });
    else print(optimality === "proved" ? `${discs} ${moves}` : `# ${discs} ${moves} (${optimality})`);
    if (optimality !== "proved") note(`Row ${discs}: ${describeDoubt(row)}`);
  }
  if (!flags.json && !hasUnitCosts(rules))
    note("These are the moves of the cheapest solutions; --json adds their costs.");
}
