import { HanoiError } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { quote } from "../../engine/core/words.js";
import { samplePuzzles } from "../../engine/generate/sample.js";
import { parseSampleSpec, SAMPLE_GROUP, type SampleOptions } from "../../engine/generate/sample-spec.js";
import type { Count } from "../../engine/notation/count.js";
import {
  choiceOption,
  integerOption,
  knownPuzzle,
  optionNamed,
  readOptions,
  SOLVE_GROUP,
  type Values,
} from "../../engine/notation/options.js";
import { type PuzzleOptions, parsePuzzle } from "../../engine/notation/puzzle.js";
import { isObject } from "../../engine/notation/text.js";
import { Budget } from "../../engine/search/budget.js";
import { parseReading, READING_GROUP, type ReadingOptions } from "../read/options.js";

/** A puzzle; or with a `seed`, the first that `generate` makes of these options. A row of `generate` will do. */
export interface ResetOptions
  extends PuzzleOptions,
    ReadingOptions,
    Partial<Pick<SampleOptions, "seed" | "distance" | "ends">> {
  /** The episode is truncated after so many steps, legal or not. By default there is no limit. */
  readonly maxSteps?: Count | undefined;
  /** `sparse` (the default) is 1 for reaching the goal, and else 0. `shaped` adds the fall in the distance. */
  readonly reward?: "sparse" | "shaped" | (string & {}) | undefined;
  /** Adds `distance` and `bestMoves` to each observation. */
  readonly hints?: boolean | undefined;
  /** With false, no legal move is called `best`, which saves the search for distances. Hints and shaping undo it. */
  readonly rateMoves?: boolean | undefined;
}

/** @internal */
export interface EpisodeSettings extends Required<Values<typeof EPISODE_GROUP>> {
  readonly puzzle: Puzzle;
  readonly reading: ReadingOptions;
}

/** @internal */
export const SEEDED_GROUP = {
  seed: { ...SAMPLE_GROUP.seed, help: "draw the puzzle as hanoi generate does" },
  distance: SAMPLE_GROUP.distance,
  ends: SAMPLE_GROUP.ends,
};

/** @internal */
export const EPISODE_GROUP = {
  maxSteps: integerOption(
    "the limit on steps",
    1,
    Number.MAX_SAFE_INTEGER,
    "end an episode after so many steps (default: never)",
  ),
  reward: choiceOption("reward", ["sparse", "shaped"], "sparse, or shaped by the distance (default: sparse)"),
  hints: { help: "tell the agent the distance and the best moves" },
  rateMoves: { isOnByDefault: true, help: "call no move best, which saves a search" },
};

const RESET_GROUP = { ...SEEDED_GROUP, ...EPISODE_GROUP, ...READING_GROUP };
const RESET_NAMES = Object.keys({ ...SOLVE_GROUP, ...RESET_GROUP });

/** @internal The options over the defaults. Python's `max_steps` is `maxSteps`, and `disks` is `discs`. */
export function mergeOptions(defaults: ResetOptions, options: ResetOptions): ResetOptions {
  if (!isObject(options)) {
    throw new HanoiError(
      "BAD_INPUT",
      `A reset takes an object such as {"discs": 3}, not ${quote(JSON.stringify(options))}.`,
    );
  }
  const given = [...Object.entries(defaults), ...Object.entries(options)].filter(([, value]) => value != null);
  return Object.fromEntries(given.map(([name, value]) => [optionNamed(name, RESET_NAMES) ?? name, value]));
}

/** @internal */
export function parseResetOptions(options: ResetOptions): EpisodeSettings {
  const reading = readOptions(READING_GROUP, knownPuzzle(options, RESET_GROUP));
  const puzzle = puzzleOf(options);
  // A fault in them belongs to the reset, not to the first text.
  if (Object.keys(reading).length > 0) parseReading(puzzle, reading);
  const {
    maxSteps = Infinity,
    reward = "sparse",
    hints = false,
    rateMoves = true,
  } = readOptions(EPISODE_GROUP, options);
  return { puzzle, reading, maxSteps, reward, hints, rateMoves: rateMoves || hints || reward === "shaped" };
}

function puzzleOf(options: ResetOptions): Puzzle {
  const { from, to, seed, distance, ends } = options;
  const isDrawn = (seed ?? distance ?? ends) !== undefined && (from === undefined || to === undefined);
  if (!isDrawn) return parsePuzzle(options);
  return samplePuzzles(parseSampleSpec({ ...options, count: 1 } as SampleOptions), Budget.fixed())[0];
}
