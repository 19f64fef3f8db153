// Lower bounds under rules other than the size rule alone.

import { type Puzzle, pegChoices } from "../core/puzzle.js";
import { classicRules, hasUnknownConstraint, isPlainEqualDiscs, plainSlack } from "../core/rules.js";
import { comparePieces, largestDifference, State, smallestDiscs } from "../core/state.js";
import { min } from "./bounded-search.js";
import { classicSolution } from "./classic/solution.js";
import { lowerBound } from "./pegs/lower-bound.js";

/** No solution has fewer moves. */
export function fewestMoves(puzzle: Puzzle): bigint {
  if (hasUnknownConstraint(puzzle.rules)) return 0n;
  const bound = puzzle.rules.hasSizes ? asClassic : byDisplacement;
  const bounds = pegChoices(puzzle.rules, puzzle.goal).map((goal) => bound({ ...puzzle, goal }));
  return bounds.reduce(min);
}

/** What the classic puzzle takes for some discs that obey the size rule among themselves, and whose ends are certain. */
function asClassic({ rules, start, goal: { target } }: Puzzle): bigint {
  const pieceAt = (at: number): { size: number } => start.inventory?.[at] ?? { size: at + 1 };
  const gap = rules.sortedBySize || isPlainEqualDiscs(rules) ? 1 : (plainSlack(rules) ?? Infinity);
  // From the largest down, at most one of each run of discs that are alike.
  const chosen: number[] = [];
  for (let last = start.discs - 1; last >= 0; ) {
    let first = last;
    while (first > 0 && comparePieces(pieceAt(first - 1), pieceAt(last)) === 0) first--;
    const isCertain = [start, target].every(({ places }) => places[first] === places[last]);
    const larger = chosen.at(-1);
    if (isCertain && (larger === undefined || pieceAt(larger).size - pieceAt(last).size >= gap)) chosen.push(last);
    last = first - 1;
  }
  const part = ({ pegs, places }: State): State =>
    new State({ pegs, places: Uint8Array.from(chosen.toReversed(), (at) => places[at]) });
  const discs = largestDifference(part(start).places, part(target).places);
  const [from, to] = [start, target].map((state) => smallestDiscs(part(state), discs));
  if (discs === 0) return 0n;
  const classic = { rules: classicRules(rules.pegs), start: from, goal: { target: to } };
  return classicSolution(classic)?.length ?? lowerBound(from, to);
}

/** A piece out of place moves at least once: twice if it is on its goal peg, or above one that must get there first. */
function byDisplacement({ start, goal: { target } }: Puzzle): bigint {
  const wanted = target.stacks();
  const movesFrom = (stack: readonly number[], peg: number): number[] => {
    const settled = stack.findIndex((ball, height) => ball !== wanted[peg][height]);
    return stack.map((ball, height) => {
      if (settled < 0 || height < settled) return 0;
      const home = target.pegOf(ball);
      const beneath = wanted[home].slice(0, wanted[home].indexOf(ball));
      return home === peg || stack.slice(0, height).some((other) => beneath.includes(other)) ? 2 : 1;
    });
  };
  const moves = start.stacks().flatMap(movesFrom);
  return BigInt(moves.reduce((sum, each) => sum + each, 0));
}
