// The puzzles that the page takes, and how it names them.

import { HanoiError, unlessRefused } from "../../engine/core/error.js";
import { pegLetter } from "../../engine/core/move.js";
import { formatGoal, type Puzzle } from "../../engine/core/puzzle.js";
import { isThreePegClassic, type Rules, totalCapacity } from "../../engine/core/rules.js";
import { type Piece, type State, towerPeg } from "../../engine/core/state.js";
import { stateOf } from "../../engine/core/states.js";
import { counted, readable } from "../../engine/core/words.js";
import { type Count, parseCount } from "../../engine/notation/count.js";
import { formatPuzzle, type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { formatRules, parseRules } from "../../engine/notation/rules.js";
import { readState, writtenSizes } from "../../engine/notation/state.js";
import { LEGEND_DISCS } from "../../engine/solve/legend.js";
import { variantOf } from "../../engine/variants/index.js";

/** The start or the goal. */
export type End = "from" | "to";

export const MOST_DISCS = 40;
const USUAL_DISCS = 3;
const RANGE = `The page takes 1 to ${MOST_DISCS} discs, or the legend's ${LEGEND_DISCS} on three classic pegs`;

/** A puzzle that the page can show. */
export function pagePuzzle(options: PuzzleOptions): Puzzle {
  // Checked first, since the rules would name their own limit, which is far past the page's.
  const written = options.from ? readState(options.from, "The start", Number(options.pegs ?? 3)) : undefined;
  const discs = options.discs ?? (written && writtenSizes(written));
  if (discs !== undefined) checkDiscs(discs, true);
  const puzzle = parsePuzzle(options);
  const { rules, start } = puzzle;
  checkDiscs(Math.max(start.discs, start.sizes), isThreePegClassic(rules));
  return puzzle;
}

export function checkDiscs(typed: Count, mayBeLegend: boolean): number {
  const discs = parseCount(typed, "the number of discs");
  if ((discs >= 1 && discs <= MOST_DISCS) || (mayBeLegend && discs === BigInt(LEGEND_DISCS))) return Number(discs);
  throw new HanoiError(
    "OUT_OF_RANGE",
    discs === BigInt(LEGEND_DISCS) ? `${RANGE} only.` : `${RANGE}, not ${readable(discs)}.`,
  );
}

export function endOf(puzzle: Puzzle, end: End): State {
  return end === "from" ? puzzle.start : puzzle.goal.target;
}

export function formatEnd(puzzle: Puzzle, end: End): string {
  return end === "from" ? String(puzzle.start) : formatGoal(puzzle.goal);
}

/** The same, but a tower as its one letter, which suits any number of discs. */
export function shortEnd(puzzle: Puzzle, end: End): string {
  const state = endOf(puzzle, end);
  const peg = towerPeg(state);
  if (peg === undefined || state.levels || (end === "to" && puzzle.goal.towerOn)) return formatEnd(puzzle, end);
  return pegLetter(peg) + (state.faces ? `:${state.faceOf(1)}` : "");
}

export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return JSON.stringify(formatPuzzle(one)) === JSON.stringify(formatPuzzle(other));
}

/** The usual start and goal of a rule set. Where it has none that always fits, the page has its own. */
export function standardPuzzle(options: PuzzleOptions): Puzzle {
  const rules = parseRules(options);
  const discs = checkDiscs(options.discs ?? USUAL_DISCS, true);
  const pegs = [...rules.costs.keys()];
  const { from } = variantOf(rules).defaults?.(discs, rules.pegs) ?? { from: 0 };
  if (totalCapacity(rules) < Infinity || from === undefined) {
    const [from, to] = [pegs, pegs.toReversed()].map((order) => filled(rules, discs, order));
    return pagePuzzle({ ...options, discs, from, to });
  }
  const face = typeof from === "number" && rules.requiredFace(from) === 1 ? `${pegLetter(from)}:B` : undefined;
  return pagePuzzle({ ...options, discs, from: face });
}

/** Whether the puzzle is the usual one of its rules and size. */
export function isStandard(puzzle: Puzzle): boolean {
  // The usual puzzle of that size may have more discs than the page takes.
  const usual = unlessRefused(() => standardPuzzle({ ...formatRules(puzzle.rules), discs: puzzle.start.sizes }));
  return usual !== undefined && samePuzzle(puzzle, usual);
}

/** The pegs filled in the order given, highest number first. Where discs may be equal, a red and a blue of each size. */
function filled(rules: Rules, sizes: number, pegs: readonly number[]): State {
  const stacks = rules.costs.map((): Piece[] => []);
  for (let size = sizes; size > 0; size--) {
    const peg = pegs.find((each) => stacks[each].length < rules.capacityOf(each));
    if (peg === undefined) {
      const room = counted(sizes - size, rules.pieceName);
      throw new HanoiError("BAD_RULES", `These pegs hold only ${room}, not ${sizes}; raise a capacity or use fewer.`);
    }
    stacks[peg].push(...(rules.equalDiscs ? [..."rb"].map((color) => ({ size, color })) : [{ size }]));
  }
  return stateOf(rules, stacks);
}

/** A puzzle's rules and size. */
export function describePuzzle({ rules, start }: Puzzle): string {
  const pegs = rules.pegs > 3 ? `, ${rules.pegs} pegs` : "";
  return `${variantOf(rules).title}, ${counted(start.discs, rules.pieceName)}${pegs}`;
}
