import { type State, towerPeg } from "../../core/state.js";
import { Heuristic } from "../../search/a-star/heuristic.js";
import { max } from "../bounded-search.js";
import { frameStewartLength } from "./frame-stewart.js";

/**
 * By the number of pegs: the tallest tower for which `prove` has found nothing shorter than Frame–Stewart. That search
 * settles all lower towers too. The benchmark suite `proofs-long` repeats each.
 */
export const SETTLED_DISCS: Readonly<Record<number, number>> = { 5: 22, 6: 35, 7: 23 };

/** What can be said without a search, between two classic states whose largest discs differ. */
export function lowerBound(start: State, goal: State): bigint {
  const { pegs, discs } = start;
  if (towerPeg(start) !== undefined && towerPeg(goal) !== undefined) return towerBound(discs, pegs);
  const forced = BigInt(new Heuristic(goal, 1).of(start.places));
  return pegs === 4 ? max(clearingBound(start) + 1n + clearingBound(goal), forced) : forced;
}

/** Between two towers. Frame–Stewart is optimal on four pegs (Bousch 2014). */
export function towerBound(discs: number, pegs: number): bigint {
  if (pegs <= 4) return frameStewartLength(discs, pegs);
  // When the largest disc first moves, the others stand on pegs − 2 pegs, and all but the lowest on each have moved
  // twice. The same holds after its last move. That count meets Frame–Stewart's up to pegs × (pegs − 1) / 2 discs.
  const settled = Math.min(discs, SETTLED_DISCS[pegs] ?? (pegs * (pegs - 1)) / 2);
  // Of more discs, some one thus moves four times, and deleting it leaves a solution for the rest.
  return frameStewartLength(settled, pegs) + 4n * BigInt(discs - settled);
}

/**
 * On four pegs, the moves needed to clear the largest disc's peg and one more of all smaller discs (Bousch 2014):
 * the greatest, over all L, of (1 − L)·2^L − 1 plus 2^min(t, L) for each disc on that peg. Counting discs from 0,
 * t is the largest number with t(t + 1)/2 at most the disc's.
 */
function clearingBound({ places }: State): bigint {
  const peg = places[places.length - 1];
  const counts = [0n];
  places.subarray(0, -1).forEach((place, index) => {
    if (index === (counts.length * (counts.length + 1)) / 2) counts.push(0n);
    if (place === peg) counts[counts.length - 1]++;
  });
  let best = 0n;
  let below = 0n;
  let atOrAbove = counts.reduce((sum, count) => sum + count);
  counts.forEach((count, index) => {
    const level = BigInt(index);
    best = max(best, ((1n - level + atOrAbove) << level) - 1n + below);
    below += count << level;
    atOrAbove -= count;
  });
  return best;
}
