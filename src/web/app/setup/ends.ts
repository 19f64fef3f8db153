// A puzzle's start and goal, one at a time.

import { HanoiError } from "../../../engine/core/error.js";
import { formatGoal, goalStates, reaches } from "../../../engine/core/goal.js";
import { pegLetter } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import type { Random } from "../../../engine/core/random.js";
import { randomState, randomWalk } from "../../../engine/core/random-state.js";
import { type Rules, reversedRules, totalCapacity } from "../../../engine/core/rules.js";
import { type Piece, State, towerPeg } from "../../../engine/core/state.js";
import { discsOf, stateOf, towerLike } from "../../../engine/core/states.js";
import { counted } from "../../../engine/core/words.js";
import { formatPuzzle, type PuzzleOptions, parseOpenPuzzle } from "../../../engine/notation/puzzle.js";
import { formatRules, parseRules } from "../../../engine/notation/rules.js";
import { readState, writtenSizes } from "../../../engine/notation/state.js";
import { tryFormulas } from "../../../engine/solve/solve.js";
import { isUnreachable } from "../../../engine/solve/unreachable.js";
import { variantOf } from "../../../engine/variants/index.js";
import { checkDiscs, pagePuzzle } from "../limits.js";

/** The start or the goal. */
export type End = "from" | "to";

export const FIRST_PUZZLE = { discs: 3 } as const;
/** With one disc and a goal on any peg, every start is solved. */
const MOST_DRAWS = 100;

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
  const discs = checkDiscs(options.discs ?? FIRST_PUZZLE.discs, true);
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
  try {
    return samePuzzle(puzzle, standardPuzzle({ ...formatRules(puzzle.rules), discs: puzzle.start.sizes }));
  } catch (error) {
    // The usual puzzle of that size may have more discs than the page takes.
    if (error instanceof HanoiError) return false;
    throw error;
  }
}

export function withEnd(puzzle: Puzzle, end: End, state: State | string): Puzzle {
  return pagePuzzle({ ...formatPuzzle(puzzle), [end]: state });
}

/** Where discs may be equal, a typed start may bring other discs. The goal is then their tower. */
export function withTypedEnd(puzzle: Puzzle, end: End, text: string): Puzzle {
  const { rules } = puzzle;
  // The library advises changing the other end, which the form would refuse in turn.
  const typed = rules.equalDiscs
    ? undefined
    : writtenSizes(readState(text, end === "from" ? "The start" : "The goal", rules.pegs));
  if (typed !== undefined && typed !== puzzle.start.sizes) {
    const has = `That has ${counted(typed, rules.pieceName)} but the puzzle has ${puzzle.start.sizes}`;
    throw new HanoiError("BAD_STATE", `${has}; correct it, or change Discs first.`);
  }
  if (end === "to" || !rules.equalDiscs || !text.includes("[")) return withEnd(puzzle, end, text);
  const { start } = parseOpenPuzzle({ ...formatRules(rules), from: text });
  if (JSON.stringify(discsOf(start)) === JSON.stringify(discsOf(puzzle.start))) return withEnd(puzzle, end, start);
  return pagePuzzle({ ...formatRules(rules), from: start, to: pegLetter(rules.pegs - 1) });
}

/** A goal leaves open the faces and the order of the colours. */
export function withTower(puzzle: Puzzle, end: End, peg: number): Puzzle {
  if (end === "to") return withEnd(puzzle, end, pegLetter(peg));
  const { rules, start } = puzzle;
  return withEnd(puzzle, end, stateOf(rules, towerLike(rules, start, peg).pieces(), []));
}

/** A start that is a tower already is scattered. */
export function withAnyTower(puzzle: Puzzle, random: Random): Puzzle {
  const changed = withEnd(puzzle, "to", "tower");
  return reaches(changed.start, changed.goal) ? withRandomEnd(changed, "from", random) : changed;
}

/** One that can be solved, and is not solved already if there is another. */
export function withRandomEnd(puzzle: Puzzle, end: End, random: Random): Puzzle {
  const { rules, start, goal } = puzzle;
  const withState = (state: State): Puzzle =>
    withEnd(puzzle, end, end === "to" ? new State({ ...state, faces: undefined }) : state);
  const [solved] = goalStates(rules, goal);
  const walkFromOtherEnd = (): State =>
    end === "to" ? randomWalk(rules, start, random) : randomWalk(reversedRules(rules), solved, random);
  for (let draws = 1; ; draws++) {
    let changed = withState(randomState(rules, start, random));
    if (isKnownUnreachable(changed)) changed = withState(walkFromOtherEnd());
    if (!reaches(changed.start, changed.goal) || draws === MOST_DRAWS) return changed;
  }
}

/** The searches stay out of the page's first load. */
function isKnownUnreachable(puzzle: Puzzle): boolean {
  try {
    tryFormulas(puzzle);
    return false;
  } catch (error) {
    return isUnreachable(error);
  }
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
