import { HanoiError, option } from "../core/error.js";
import { pegLetter } from "../core/move.js";
import type { Goal } from "../core/puzzle.js";
import { type Rules, totalCapacity } from "../core/rules.js";
import { FACES, type State } from "../core/state.js";
import { counted } from "../core/words.js";
import { type Count, checkLimit, parseCount, parseRange, type Range } from "../notation/count.js";
import { parseGoal, parseState } from "../notation/legal-state.js";
import { choiceOption, countOption, optionGroup, PUZZLE_GROUP, readOptions } from "../notation/options.js";
import { type PuzzleOptions, parsePieces } from "../notation/puzzle.js";

/** `from` and `to`, if given, fix that end of every puzzle. */
export interface SampleOptions extends PuzzleOptions {
  /** How many puzzles of each size; 1 by default. */
  readonly count?: Count | undefined;
  /** The same seed and options give the same puzzles on every platform. */
  readonly seed: string | number | bigint;
  /** The optimum: a count, or a range written `"10..20"` or `[10, 20]`. By default anything but 0. */
  readonly distance?: Count | readonly [Count, Count] | undefined;
  /** `scattered` (the default), `to-tower` or `towers`. */
  readonly ends?: "scattered" | "to-tower" | "towers" | (string & {}) | undefined;
  /** No two puzzles are the same but for the names of their pegs. */
  readonly distinct?: boolean | undefined;
  /** Throw `SEARCH_LIMIT` rather than give an unproved optimum. */
  readonly exact?: boolean | undefined;
}

/** @internal Which puzzles of one size are wanted. */
export interface SampleSpec {
  readonly rules: Rules;
  /** As the option has it: the number of sizes. */
  readonly discs: number;
  /** Where discs may be equal, a state that has those to use. Otherwise their number. */
  readonly pieces: State | number;
  readonly count: number;
  readonly seed: string;
  /** The states that each end may be; any, if left out. */
  readonly starts: readonly State[] | undefined;
  readonly goals: readonly Goal[] | undefined;
  /** Of the optimum. */
  readonly range: Range | undefined;
  readonly isDistinct: boolean;
  readonly isExact: boolean;
}

/** @internal */
export const SAMPLE_GROUP = optionGroup("Puzzle", {
  ...PUZZLE_GROUP,
  from: { value: "state", help: "the start of every puzzle" },
  to: { value: "state", help: "the goal of every puzzle" },
  count: countOption("the number of puzzles", "how many puzzles of each size (default: 1)"),
  seed: { value: "text", help: "the same seed gives the same puzzles (default: a new one)" },
  distance: { value: "count", help: "the optimum, or a range as in 10..20 (default: any but 0)" },
  ends: choiceOption("kind of ends", ["scattered", "to-tower", "towers"]),
  distinct: { help: "no two puzzles alike but for the names of their pegs" },
});

const MOST_DISCS = 1000;

/** @internal */
export function parseSampleSpec(options: SampleOptions): SampleSpec {
  // Before the rule set's own limit, which may be higher.
  checkLimit(parseCount(options.discs ?? 0, "the number of discs"), MOST_DISCS, "disc", "generating");
  const { rules, pieces } = parsePieces(options);
  const discs = discCount(pieces);
  const { ends = "scattered", count = 1, distinct = false } = readOptions(SAMPLE_GROUP, options);
  checkLimit(discs, MOST_DISCS, "disc", "generating");
  if (options.seed == null)
    throw new HanoiError("BAD_INPUT", "No seed was given; give any number or word as the seed.");
  const places = totalCapacity(rules);
  if (places < discs) {
    throw new HanoiError(
      "BAD_RULES",
      `The pegs hold ${counted(places, rules.pieceName)}, not ${discs}; use fewer or change ${option("capacities")}.`,
    );
  }
  const { from, to } = options;
  const towerStarts = from == null && ends === "towers" ? towers(rules, pieces, true) : undefined;
  const towerGoals = to == null && ends !== "scattered" ? towers(rules, pieces, false) : undefined;
  return {
    rules,
    discs: typeof pieces === "number" ? pieces : pieces.sizes,
    pieces,
    count: Number(count),
    seed: String(options.seed),
    starts: from == null ? towerStarts?.map(({ target }) => target) : [parseState(from, rules, pieces, "The start")],
    goals: to == null ? towerGoals : [parseGoal(to, rules, pieces)],
    range: options.distance == null ? undefined : parseRange(options.distance, "the distance"),
    isDistinct: distinct,
    isExact: options.exact === true,
  };
}

/** @internal */
export function discCount(pieces: SampleSpec["pieces"]): number {
  return typeof pieces === "number" ? pieces : pieces.discs;
}

/** Where discs turn over, a start is red side up if its peg allows that, and a goal takes either face. */
function towers(rules: Rules, pieces: SampleSpec["pieces"], isStart: boolean): Goal[] {
  const discs = discCount(pieces);
  return Array.from({ length: discs === 0 ? 1 : rules.pegs }, (_, peg) => peg)
    .filter((peg) => rules.capacityOf(peg) >= discs)
    .map((peg) => {
      const faces = rules.turnsOver && isStart ? `:${FACES[rules.requiredFace(peg) ?? 0]}` : "";
      return parseGoal(pegLetter(peg) + faces, rules, pieces);
    });
}
