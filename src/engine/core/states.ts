// The states that a rule set allows.

import { blankLanding } from "./constraint.js";
import type { Rules } from "./rules.js";
import { comparePieces, type Piece, piecesState, State, stackedState, towerState } from "./state.js";

/** Stacks in the form that these rules keep, not judged. Where discs turn over, `faces` has one for each peg that leaves a choice. */
export function stateOf(rules: Rules, stacks: readonly (readonly Piece[])[], faces?: readonly number[]): State {
  if (rules.equalDiscs) return piecesState(stacks);
  const { places, levels } = stackedState(stacks.map((stack) => stack.map(({ size }) => size)));
  if (!rules.sortedBySize) return new State({ pegs: rules.pegs, places, levels });
  if (!faces || !rules.turnsOver) return new State({ pegs: rules.pegs, places });
  return new State({
    pegs: rules.pegs,
    places,
    faces: places.map((peg) => rules.requiredFace(peg) ?? faces[peg] ?? 0),
  });
}

/** The discs of a state, or one of each of so many sizes, largest first. */
export function discsOf(like: State | number): Piece[] {
  if (typeof like === "object") return like.inventory?.toReversed() ?? discsOf(like.discs);
  return Array.from({ length: like }, (_, index) => ({ size: like - index }));
}

/** The discs of a state as a tower on a peg, not judged. */
export function towerLike(rules: Rules, state: State, peg: number): State {
  if (rules.sortedBySize) return towerState(state.discs, rules.pegs, peg);
  const stacks = rules.costs.map((_, each) => (each === peg ? discsOf(state) : []));
  return stateOf(rules, stacks);
}

/** The same state with peg i as `names[i]`. */
export function renamePegs(state: State, names: readonly number[]): State {
  if (!state.inventory) return new State({ ...state, places: state.places.map((peg) => names[peg]) });
  const stacks = state.pieces();
  return piecesState(stacks.map((_, peg) => stacks[names.indexOf(peg)]));
}

/** The legal stacks with one more disc, no larger than the others: on top, and as far below that as the rules allow. */
export function insertions(rules: Rules, stack: readonly Piece[], peg: number, piece: Piece): Piece[][] {
  const legal: Piece[][] = [];
  for (let level = stack.length; level >= 0; level--) {
    const longer = stack.toSpliced(level, 0, piece);
    const sizes = longer.map(({ size }) => size);
    if (stackFault(rules, sizes, peg)) break;
    legal.push(longer);
  }
  return legal;
}

/** What is wrong with one peg's sizes, if anything. Without `faceOf`, the discs may show whichever face suits. */
export function stackFault(
  { constraints, requiredFace }: Rules,
  stack: readonly number[],
  peg: number,
  faceOf: (disc: number) => number = () => requiredFace(peg) ?? 0,
): string | undefined {
  const landing = blankLanding();
  landing.peg = peg;
  landing.stack = stack;
  for (; landing.height < stack.length; landing.height++) {
    landing.stackFace = landing.face;
    landing.disc = stack[landing.height];
    landing.face = faceOf(landing.disc);
    for (const { forbids, fault } of constraints) if (fault && forbids(landing)) return fault(landing, stack.length);
  }
  return undefined;
}

/** What is wrong with a state, if anything, as the rest of a sentence that begins "The start". */
export function stateFault(rules: Rules, state: State, stacks = state.stacks()): string | undefined {
  const { faces } = state;
  for (const [peg, stack] of stacks.entries()) {
    const fault = stackFault(rules, stack, peg, faces && ((disc) => faces[disc - 1]));
    if (fault) return fault;
  }
  return undefined;
}

export function factorial(number: number): bigint {
  let product = 1n;
  for (let factor = 2; factor <= number; factor++) product *= BigInt(factor);
  return product;
}

/** No more states than this have the discs of a state, or one of each of so many sizes. Under most rules, all do. */
export function mostStates(rules: Rules, like: State | number): bigint {
  const { pegs, costs } = rules;
  const discs = typeof like === "number" ? like : like.discs;
  if (rules.sortedBySize) {
    const pegsOfEitherFace = costs.filter((_, peg) => rules.turnsOver && rules.requiredFace(peg) === undefined);
    return BigInt(pegs) ** BigInt(discs) * 2n ** BigInt(pegsOfEitherFace.length);
  }
  if (!rules.hasSizes) return factorial(discs) * heightChoices(rules, discs);
  // From the largest down, a disc goes on top of a peg or right beneath one of the earlier discs that may lie on it.
  const pieces = discsOf(like);
  let states = 1n;
  let ordersOfAlike = 1n;
  let firstAbove = 0;
  let firstAlike = 0;
  for (const [index, piece] of pieces.entries()) {
    while (firstAbove < index && stackFault(rules, [piece.size, pieces[firstAbove].size], 0)) firstAbove++;
    if (comparePieces(pieces[firstAlike], piece) !== 0) firstAlike = index;
    states *= BigInt(pegs + index - firstAbove);
    ordersOfAlike *= BigInt(index - firstAlike + 1);
  }
  return states / ordersOfAlike;
}

/** In how many ways so many balls can be shared among pegs, if one ball is like another. */
function heightChoices({ pegs, capacityOf }: Rules, balls: number): bigint {
  let ways = [1n, ...Array<bigint>(balls).fill(0n)];
  for (let peg = 0; peg < pegs; peg++) {
    const capacity = capacityOf(peg);
    const before = ways;
    ways = before.map((_, held) => before.slice(Math.max(0, held - capacity), held + 1).reduce((sum, n) => sum + n));
  }
  return ways[balls];
}
