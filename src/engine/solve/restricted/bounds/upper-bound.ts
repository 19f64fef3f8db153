import type { Move } from "../../../core/move.js";
import type { Puzzle } from "../../../core/puzzle.js";
import { connectsEveryPeg } from "../../../core/rules.js";
import type { Budget } from "../../../search/budget.js";
import { costOf, priced } from "../../bounded-search.js";
import { DiscGroup } from "../../pegs/insertion/disc-group.js";
import { type PackedMoves, packMove, unpackMove } from "../../pegs/packed-moves.js";
import { MoveIterator } from "../../plans/expansion.js";
import { type Step, totalLength } from "../../plans/plan.js";
import type { SolutionData } from "../../solution.js";
import { byTowers } from "./by-towers.js";
import { onlyRing, ringSteps } from "./ring.js";
import { bySplitTowers } from "./split-towers.js";

/** Where not all pegs reach each other, every peg must be tried as a park, and the work is discs × pegs^4. */
const MOST_UNCONNECTED_WORK = 1e7;
const GRACE_SECONDS = 1.5;
const LONGEST_REWORKED = 100_000n;
/** Plans move the large discs well, and insertion the small ones. These shares of the discs are inserted anew. */
const REWORKED_SHARES = [1 / 3, 2 / 3];

/** A group is as large as can be with at most this many placements that clear a move. */
const MOST_CLEAR_PLACEMENTS = 36;
/** In pairs of placements compared: about a second. */
const MOST_INSERTION_WORK = 2.5e8;
/** What it takes to handle a move at all, in the same units. */
const WORK_A_MOVE = 200;
const RECENT_ROUNDS = 4;

/**
 * The cheapest of the solutions that can be built, for four or more pegs and a largest disc that must move.
 * There is always one if every peg can reach every other. Only the first may run a little past the time limit.
 */
export function upperBound(puzzle: Puzzle, budget: Budget): SolutionData | undefined {
  const hasTime = (): boolean => !budget.isLate();
  const checkTime = (): void => {
    if (budget.isLate(GRACE_SECONDS)) throw budget.exhausted("Planning a first solution");
  };
  const { rules, start } = puzzle;
  let best: SolutionData | undefined;
  const offer = (method: string, steps: readonly Step[] | undefined): void => {
    const offered = steps && priced(rules, steps, method);
    if (offered && (!best || costOf(offered) < costOf(best))) best = offered;
  };
  const mostMoves = (): number => Number(best?.cost ?? Infinity);

  const ring = onlyRing(rules);
  if (ring) offer("making way round the ring", ringSteps(puzzle, ring));
  else if (connectsEveryPeg(rules) || start.discs * rules.pegs ** 4 <= MOST_UNCONNECTED_WORK) {
    offer("parking towers", byTowers(puzzle, checkTime));
  }
  if (!ring) offer("split towers", bySplitTowers(puzzle, hasTime));

  const insertAnew = lookahead(puzzle, hasTime);
  if (best && totalLength(best.steps) <= LONGEST_REWORKED) {
    const { steps, method } = best;
    const moves = [...new MoveIterator(steps, LONGEST_REWORKED)];
    for (const share of REWORKED_SHARES) {
      offer(`${method}, reworked`, insertAnew(moves, Math.ceil(share * start.discs), mostMoves()));
    }
  }
  offer("disc by disc, looking ahead", insertAnew([], start.discs, mostMoves()));
  return best;
}

/**
 * Gives a function that keeps the moves that a path has for all but the smallest `discs`, and makes theirs anew.
 * From the largest disc down, a group of discs gets its best moves among the larger ones. Only the largest of the group
 * keeps its moves; the others look ahead for it. It gives undefined unless it finds fewer moves than `limit`.
 */
function lookahead({ rules, start, goal }: Puzzle, hasTime: () => boolean) {
  const size = Math.min(start.discs, Math.floor(Math.log(MOST_CLEAR_PLACEMENTS + 0.5) / Math.log(rules.pegs - 2)));
  const group = new DiscGroup(rules, Array<number>(size).fill(1));
  const workAMove = (rules.pegs - 2) ** (2 * size) + WORK_A_MOVE;
  return (path: readonly Move[], discs: number, limit: number): Move[] | undefined => {
    const largest = Math.max(discs, size);
    let moves: PackedMoves | undefined = path
      .filter(({ disc }) => disc > largest)
      .map(({ disc, from, to }) => packMove(disc, from, to));
    // The work done before each round.
    const spent = [0];
    for (let disc = largest; moves && disc >= size; disc--) {
      spent.push(spent[spent.length - 1] + (moves.length + 1) * workAMove);
      if (moves.length >= limit || isTooMuch(spent, disc - size) || !hasTime()) return undefined;
      const [from, to] = [start, goal.target].map(({ places }) => [...places.subarray(disc - size, disc)].reverse());
      moves = group.insert(moves, { disc, kept: disc === size ? size : 1, from, to });
    }
    return moves?.map(unpackMove);
  };
}

/** Whether the work so far is too much, or will be even if it grows at half its recent rate. */
function isTooMuch(spent: readonly number[], roundsLeft: number): boolean {
  const work = spent[spent.length - 1];
  const earlier = spent[spent.length - 1 - RECENT_ROUNDS];
  const isTelling = earlier > 0 && work > MOST_INSERTION_WORK / 20;
  return work * (isTelling ? (work / earlier) ** (roundsLeft / RECENT_ROUNDS / 2) : 1) > MOST_INSERTION_WORK;
}
