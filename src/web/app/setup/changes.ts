// How a change of size, rules, start or goal turns one puzzle into the next. Whatever still fits is kept.

import { HanoiError, unlessRefused } from "../../../engine/core/error.js";
import { pegLetter } from "../../../engine/core/move.js";
import { goalStates, type Puzzle, reaches } from "../../../engine/core/puzzle.js";
import type { Random } from "../../../engine/core/random.js";
import { randomState, randomWalk } from "../../../engine/core/random-state.js";
import { arcsOf, type Rules, reversedRules, totalCapacity } from "../../../engine/core/rules.js";
import { type Piece, State, stackFace, towerPeg } from "../../../engine/core/state.js";
import { discsOf, stackFault, stateOf, towerLike } from "../../../engine/core/states.js";
import { counted } from "../../../engine/core/words.js";
import { formatPuzzle, type PuzzleOptions, parseOpenPuzzle } from "../../../engine/notation/puzzle.js";
import { formatArc, formatRules, type RulesOptions } from "../../../engine/notation/rules.js";
import { readState, writtenSizes } from "../../../engine/notation/state.js";
import { tryFormulas } from "../../../engine/solve/solve.js";
import { isUnreachable } from "../../../engine/solve/unreachable.js";
import { RULES_NAMES, variantOf } from "../../../engine/variants/index.js";
import { type End, endOf, formatEnd, MOST_DISCS, pagePuzzle, standardPuzzle } from "../puzzles.js";

/** With one disc and a goal on any peg, every start is solved. */
const MOST_DRAWS = 100;

/** The most sizes that the page takes, if each new one has as many discs as the largest. */
export function mostSizes({ start: { discs, sizes, inventory } }: Puzzle): number {
  const eachSize = inventory?.filter(({ size }) => size === sizes).length ?? 1;
  return Math.min(MOST_DISCS, sizes + Math.floor((MOST_DISCS - discs) / eachSize));
}

/** `name` is a variant's. The one that the option `rules` does not name begins with the arrows of the old rules. */
export function withRulesNamed(puzzle: Puzzle, name: string): Puzzle {
  const { onlyPegs, usualDiscs } = variantOf({ name });
  const rules = RULES_NAMES.find((each) => each === name);
  if (usualDiscs) return standardPuzzle({ rules, discs: usualDiscs });
  const pegs = onlyPegs ?? puzzle.rules.pegs;
  const options = rules ? { rules, pegs } : { arcs: arcsText(puzzle.rules, pegs), pegs };
  const smallest = standardPuzzle({ ...options, discs: 1 });
  const sized = { ...options, discs: Math.min(puzzle.start.sizes, mostSizes(smallest)) };
  const hasSameDiscs = [puzzle, smallest].every(({ rules }) => rules.hasSizes && !rules.equalDiscs);
  return hasSameDiscs ? carried(puzzle, sized) : standardPuzzle(sized);
}

/** For a change of the arrows, or of an option of the rule set's own. A list for each peg says how many there are. */
export function withRuleOption(puzzle: Puzzle, name: string, typed: string): Puzzle {
  const { rules, start } = puzzle;
  const isPerPeg = variantOf(rules).options?.some((spec) => spec.name === name && spec.type.endsWith("per-peg"));
  const changed: RulesOptions = { pegs: isPerPeg ? undefined : rules.pegs, [name]: typed.trim() || undefined };
  return carried(puzzle, { ...formatRules(rules), ...changed, discs: start.sizes });
}

export function withSize(puzzle: Puzzle, sizes: number, pegs: number): Puzzle {
  const { rules } = puzzle;
  return carried(puzzle, {
    ...formatRules(rules),
    discs: sizes,
    pegs,
    ...(rules.options.arcs !== undefined && { arcs: arcsText(rules, pegs) }),
    ...(totalCapacity(rules) < Infinity && { capacities: capacitiesFor(puzzle, sizes, pegs) }),
  });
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

/** The standard puzzle of some options, with the ends of an earlier puzzle where the player had chosen them. */
function carried(earlier: Puzzle, options: PuzzleOptions): Puzzle {
  const usual = standardPuzzle({
    ...formatRules(earlier.rules),
    discs: Math.min(earlier.start.sizes, mostSizes(earlier)),
  });
  const standard = standardPuzzle(options);
  const { rules, start } = standard;
  const carry = (end: End): string => {
    const state = endOf(earlier, end);
    const isUsual = formatEnd(earlier, end) === formatEnd(usual, end) || earlier.start.discs > MOST_DISCS;
    const faces = facesOf(state) ?? (end === "from" ? [] : undefined);
    const { towerOn } = earlier.goal;
    if (isUsual) return formatEnd(standard, end);
    if (end === "to" && towerOn) return towerOn.length > 1 ? "tower" : pegLetter(Math.min(towerOn[0], rules.pegs - 1));
    if ((towerPeg(state) ?? 0) >= rules.pegs) return formatEnd(standard, end);
    const stacks = fitted(rules, resized(state, start.sizes));
    return stacks ? String(stateOf(rules, stacks, faces)) : formatEnd(standard, end);
  };
  const puzzle = unlessRefused(() => pagePuzzle({ ...formatRules(rules), from: carry("from"), to: carry("to") }));
  if (!puzzle) return standard;
  return reaches(puzzle.start, puzzle.goal) && !reaches(earlier.start, earlier.goal) ? standard : puzzle;
}

/** Each peg holds one fewer than the one before, unless the player has chosen otherwise and that still leaves room. */
function capacitiesFor({ rules, start }: Puzzle, discs: number, pegs: number): number[] {
  const capacities = rules.costs.map((_, peg) => rules.capacityOf(peg));
  const usual = (most: number, length: number): number[] => Array.from({ length }, (_, peg) => Math.max(1, most - peg));
  const kept = Array.from({ length: pegs }, (_, peg) => capacities[peg] ?? 1);
  const isUsual = String(capacities) === String(usual(start.discs, capacities.length));
  return isUsual || kept.reduce((sum, room) => sum + room) <= discs ? usual(discs, pegs) : kept;
}

/** The arcs that remain on so many pegs. A new peg is joined to the one before it. */
function arcsText(rules: Rules, pegs: number): string {
  const arcs = arcsOf(rules).filter(({ from, to }) => from < pegs && to < pegs);
  for (let peg = arcs.length > 0 ? rules.pegs : 1; peg < pegs; peg++) {
    arcs.push({ from: peg - 1, to: peg, cost: 1 }, { from: peg, to: peg - 1, cost: 1 });
  }
  return arcs.map(formatArc).join();
}

// Stacks of discs as the player arranges them: by what may lie where, and not by moves.

/** The stack with a disc on top, or as little below that as the rules ask. Undefined if it has no place there. */
export function inserted(rules: Rules, stack: readonly Piece[], peg: number, piece: Piece): Piece[] | undefined {
  for (let level = stack.length; level >= 0; level--) {
    const pieces = stack.toSpliced(level, 0, piece);
    const sizes = pieces.map(({ size }) => size);
    if (!stackFault(rules, sizes, peg)) return pieces;
  }
  return undefined;
}

/** The face that each peg's discs show. */
export function facesOf(state: State): number[] | undefined {
  return state.faces && Array.from({ length: state.pegs }, (_, peg) => stackFace(state, peg) ?? 0);
}

/** Without the largest discs, or with larger ones beneath them. */
export function resized(state: State, sizes: number): Piece[][] {
  const added = Array.from({ length: sizes - state.sizes }, (_, index) => sizes - index);
  return state.pieces().map((stack) => {
    const largest = stack.filter(({ size }) => size === state.sizes);
    const below = added.flatMap((size) => largest.map((piece) => ({ ...piece, size })));
    return [...below, ...stack.filter(({ size }) => size <= sizes)];
  });
}

/** Legal stacks, with each disc on its peg or else on the nearest that takes it. Undefined if none does. */
function fitted(rules: Rules, wanted: readonly (readonly Piece[])[]): Piece[][] | undefined {
  const stacks = rules.costs.map((): Piece[] => []);
  const discs = wanted.flatMap((stack, peg) => stack.map((piece, level) => ({ piece, peg, level })));
  discs.sort((one, other) => (rules.sortedBySize ? other.piece.size - one.piece.size : one.level - other.level));
  for (const { piece, peg } of discs) {
    const nearest = [...stacks.keys()].sort((one, other) => Math.abs(one - peg) - Math.abs(other - peg));
    const chosen = nearest.find((each) => inserted(rules, stacks[each], each, piece));
    if (chosen === undefined) return undefined;
    stacks[chosen] = inserted(rules, stacks[chosen], chosen, piece) ?? [];
  }
  return stacks;
}
