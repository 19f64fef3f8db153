import { HanoiError } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { quote } from "../../engine/core/words.js";
import { type MoveInput, type PegPair, readMove } from "../../engine/notation/move.js";
import { knownOptions, knownPuzzle } from "../../engine/notation/options.js";
import { type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { Replay } from "../../engine/play/replay.js";
import { Budget } from "../../engine/search/budget.js";
import { parseReading, READING_GROUP, type ReadingOptions } from "../read/options.js";
import { NOTHING_READ } from "../read/reading.js";
import { TextReader } from "../read/text-reader.js";
import { type Diagnosed, diagnosed, MOST_DIAGNOSED } from "./diagnose.js";
import { review } from "./review.js";
import type { Verdict } from "./verdict.js";

/** Text in any notation, or the moves themselves, as `play` takes them. A disc, if given, must be the one on top. */
export type MovesInput = string | Iterable<MoveInput>;

export interface CheckOptions extends ReadingOptions {
  /** Give the distance to the goal after every move. */
  readonly review?: boolean | undefined;
  /** Throw `SEARCH_LIMIT` rather than give an unproved optimum. */
  readonly exact?: boolean | undefined;
}

/** @internal */
export const CHECK_OPTIONS = [...Object.keys(READING_GROUP), "review", "exact"];

/** The verdict on a list of moves. It searches within a fixed budget of work. */
export function check(puzzle: PuzzleOptions, moves: MovesInput, options: CheckOptions = {}): Verdict {
  const parsed = parsePuzzle(knownPuzzle(puzzle));
  knownOptions(options, CHECK_OPTIONS);
  return review(parsed, replayMoves(parsed, moves, options, true), Budget.fixed(), { exact: options.exact });
}

/** @internal */
export function replayMoves(puzzle: Puzzle, moves: MovesInput, options: CheckOptions, diagnoses = false): Diagnosed {
  const setup = parseReading(puzzle, options, options.review);
  if (typeof moves === "string") {
    const reader = new TextReader(setup);
    reader.write(moves);
    return diagnoses ? diagnosed(puzzle, reader.end(), () => reader.moves()) : reader.end();
  }
  if (typeof moves?.[Symbol.iterator] !== "function")
    throw new HanoiError(
      "BAD_INPUT",
      `The moves, ${quote(moves)}, are not a list; give text, or pairs such as [0, 2].`,
    );
  const replay = new Replay(puzzle, options.review);
  const written: PegPair[] = [];
  for (const move of moves) {
    const { from, to, disc, color } = readMove(move);
    const pair = { from, to, disc: disc ?? undefined, color: color ?? undefined };
    replay.play(pair, null);
    if (written.length < MOST_DIAGNOSED) written.push(pair);
  }
  const replayed = { reading: NOTHING_READ, trace: replay.trace() };
  return diagnoses ? diagnosed(puzzle, replayed, () => written) : replayed;
}
