import { HanoiError } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import type { State } from "../../engine/core/state.js";
import { readable } from "../../engine/core/words.js";
import { type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { pictureOf } from "../../engine/render/board/picture.js";
import { parseColors } from "../../engine/render/color/colors.js";
import { RULE_OPTIONS } from "../../engine/variants/index.js";

/** Far more than anyone can solve, and few enough that a count of moves is a safe integer. */
export const MOST_DISCS = 30;
export const MOST_PROBLEMS = 10_000;

/** The fields that say which puzzle it is. Each is read in the light of those before it. */
export const PUZZLE_FIELDS = [
  ...new Set(["rules", ...RULE_OPTIONS.map(({ name }) => name), "discs", "from", "to", "colors"]),
];

export function checkStudySize({ discs }: State): void {
  if (discs >= 1 && discs <= MOST_DISCS) return;
  throw new HanoiError(
    discs > MOST_DISCS ? "TOO_LARGE" : "OUT_OF_RANGE",
    `A study takes 1 to ${MOST_DISCS} discs, not ${readable(discs)}.`,
  );
}

/** A puzzle that a study can show, and in these colours. */
export function parseStudyPuzzle(options: PuzzleOptions & { readonly colors?: readonly string[] | undefined }): Puzzle {
  const puzzle = parsePuzzle(options);
  checkStudySize(puzzle.start);
  if (options.colors != null) pictureOf(puzzle.rules, puzzle.start, { colors: parseColors(options.colors) });
  return puzzle;
}
