import { HanoiError, option } from "../core/error.js";
import { pegLetter } from "../core/move.js";
import { discLimit, formatGoal, type OpenPuzzle, type PddlNames, type Puzzle } from "../core/puzzle.js";
import type { Rules } from "../core/rules.js";
import { sizeNoun } from "../core/rules.js";
import { type State, towerState } from "../core/state.js";
import { towerLike } from "../core/states.js";
import { counted, readable } from "../core/words.js";
import { type DefaultEnd, variantOf } from "../variants/index.js";
import { type Count, checkLimit, parseCount } from "./count.js";
import { discsOfStacks, legalGoal, legalState } from "./legal-state.js";
import { formatRules, type PlainRules, parseRules, type RulesOptions } from "./rules.js";
import { pegsShown, readState, type StateInput, type WrittenState, writtenSizes } from "./state.js";

/** Says which puzzle, as the command's options do. */
export interface PuzzleOptions extends RulesOptions {
  /** How many discs or, where discs share a size, how many sizes. Needed unless a state shows it. */
  readonly discs?: Count | undefined;
  /** By default a tower on A, or the rule set's own start. */
  readonly from?: StateInput | undefined;
  /** A state, or `"tower"` for one on any peg. By default a tower on the last peg, or the rule set's own goal. */
  readonly to?: StateInput | undefined;
  /** @internal From `fromPddl`. */
  readonly pddlNames?: PddlNames | undefined;
}

/** @internal A puzzle without its goal, as JSON values. */
export type PlainOpenPuzzle = PlainRules & { discs: number; from: string };
/** @internal A puzzle as JSON values. */
export type PlainPuzzle = PlainOpenPuzzle & { to: string };

/** The ends that were given, not yet judged. */
type Ends = { rules: Rules; sizes: number; what: string; from?: WrittenState; to?: WrittenState };

/** @internal */
export function parsePuzzle(options: PuzzleOptions): Puzzle {
  const { rules, start, to } = readPuzzle(options);
  const names = options.pddlNames && { pddlNames: options.pddlNames };
  if (to) return { rules, start, goal: legalGoal(to, rules, start, "The goal"), ...names };
  const usual = defaultEnd(rules, start.sizes, "to");
  if (usual.kind === "tower" && start.discs > rules.capacityOf(rules.pegs - 1)) {
    throw new HanoiError(
      "BAD_STATE",
      `The default goal, a tower on peg ${usual.text}, does not fit there; give a goal, as in ${option("to", "[[3],[2],[1]]")}.`,
    );
  }
  return { rules, start, goal: legalGoal(usual, rules, start, "The default goal") };
}

/** @internal For work that needs no goal. `what` names the start in errors. */
export function parseOpenPuzzle(options: PuzzleOptions, what?: string): OpenPuzzle {
  const { rules, start } = readPuzzle(options, what);
  return { rules, start };
}

/** @internal Options that `parseOpenPuzzle` turns back into this puzzle. */
export function formatOpenPuzzle({ rules, start }: OpenPuzzle): PlainOpenPuzzle {
  return { discs: start.sizes, ...formatRules(rules), from: String(start) };
}

/** @internal Options that `parsePuzzle` turns back into this puzzle: for workers, links and files. */
export function formatPuzzle(puzzle: Puzzle): PlainPuzzle {
  return { ...formatOpenPuzzle(puzzle), to: formatGoal(puzzle.goal) };
}

/** @internal For work that draws its own states. Where discs may be equal, `pieces` is a state that has them. */
export function parsePieces(options: PuzzleOptions): { rules: Rules; pieces: State | number } {
  const ends = readEnds(options);
  const { rules, from, to, sizes } = ends;
  if (!rules.equalDiscs) return { rules, pieces: sizes };
  const discs = discsShown(ends, from ?? to ?? defaultEnd(rules, sizes, "from"));
  return { rules, pieces: typeof discs === "number" ? towerLike(rules, towerState(discs, rules.pegs, 0), 0) : discs };
}

/** @internal Whether the number of discs is given, or shown by a state. A tower on a peg leaves it open. */
export function givesDiscCount({ discs, from, to, pegs }: PuzzleOptions): boolean {
  const showsDiscs = (end: StateInput | undefined, what: string): boolean =>
    end != null && readState(end, what, Number(pegs ?? 3)).kind !== "tower";
  return discs != null || showsDiscs(from, "The start") || showsDiscs(to, "The goal");
}

/** @internal A game needs no options: it has three discs unless something says otherwise. */
export function withDefaultDiscs<Options extends PuzzleOptions>(options: Options): Options {
  return givesDiscCount(options) ? options : { ...options, discs: 3 };
}

function readPuzzle(options: PuzzleOptions, what = "The start"): OpenPuzzle & { to: WrittenState | undefined } {
  const ends = readEnds(options, what);
  const { rules, from, to, sizes } = ends;
  const start = from ?? defaultEnd(rules, sizes, "from");
  const discs = rules.equalDiscs ? discsShown(ends, start) : sizes;
  return { rules, start: legalState(start, rules, discs, from ? what : "The default start"), to };
}

function readEnds(options: PuzzleOptions, what = "The start"): Ends {
  const rules = parseRules(options, pegsShown(options.from, what) ?? pegsShown(options.to, "The goal"));
  const from = options.from == null ? undefined : readState(options.from, what, rules.pegs);
  const to = options.to == null ? undefined : readState(options.to, "The goal", rules.pegs);
  return { rules, from, to, what, sizes: countSizes(options.discs, from, to, rules) };
}

function defaultEnds(rules: Rules, sizes: number): { readonly from?: DefaultEnd; readonly to?: DefaultEnd } {
  return variantOf(rules).defaults?.(sizes, rules.pegs) ?? { from: 0, to: rules.pegs - 1 };
}

function defaultEnd(rules: Rules, sizes: number, end: "from" | "to"): WrittenState {
  const usual = defaultEnds(rules, sizes)[end];
  if (typeof usual === "number") return { kind: "tower", peg: usual, text: pegLetter(usual) };
  if (usual) return { kind: "stacks", stacks: rules.costs.map((_, peg) => usual[peg] ?? []) };
  throw new HanoiError(
    "BAD_INPUT",
    `The ${rules.name} rules have no default puzzle; give both ends, as in ${option("from", "[[2r,2b,1],[],[]]")} ${option("to", "[[],[],[2r,2b,1]]")}.`,
  );
}

/** Where discs may be equal, the first stacks say which there are: those of the start, the goal or the default start. */
function discsShown({ rules, sizes, to, what }: Ends, start: WrittenState): State | number {
  const given = [start, to].find((end) => end?.kind === "stacks");
  const stacks = given?.kind === "stacks" ? given.stacks : defaultEnds(rules, sizes).from;
  return typeof stacks === "object" ? discsOfStacks(stacks, rules, given === to ? "The goal" : what) : sizes;
}

function countSizes(
  typed: Count | undefined,
  from: WrittenState | undefined,
  to: WrittenState | undefined,
  rules: Rules,
): number {
  const [inStart, inGoal] = [from, to].map((end) => end && writtenSizes(end, rules.equalDiscs));
  if (inStart !== undefined && inGoal !== undefined && inStart !== inGoal && !rules.equalDiscs) {
    throw new HanoiError(
      "BAD_STATE",
      `The start has ${counted(inStart, "disc")} but the goal has ${readable(inGoal)}; give both the same number.`,
    );
  }
  const shown = inStart ?? inGoal;
  const sizes =
    typed == null
      ? (shown ?? (from || to ? 1 : variantOf(rules).usualDiscs))
      : parseCount(typed, "the number of discs");
  if (sizes === undefined) {
    throw new HanoiError(
      "BAD_INPUT",
      `No puzzle was given; give a number of discs, or a state with ${option("from")} or ${option("to")}.`,
    );
  }
  if (rules.equalDiscs && shown !== undefined && Number(sizes) !== shown) {
    throw new HanoiError(
      "BAD_STATE",
      `The largest disc has size ${shown}, not ${readable(sizes)}; under these rules the number counts sizes, so give ${shown} or leave it out.`,
    );
  }
  checkLimit(sizes, discLimit(rules), sizeNoun(rules), `these rules on ${rules.pegs} pegs`);
  return Number(sizes);
}
