// For many pegs. Proxies stand in for piles of the discs still to come, and each in turn takes the peg that stays
// quiet longest. The inserted disc keeps clear of as many proxies as it can without moving more often than any disc does
// in Frame–Stewart. Between two towers that is the Frame–Stewart solution.

import type { Move } from "../../../core/move.js";
import type { State } from "../../../core/state.js";
import type { Budget } from "../../../search/budget.js";
import { lastExponent } from "../frame-stewart.js";
import { type PackedMoves, packMove, type Xorshift } from "../packed-moves.js";

/** A disc that is to join a path of larger discs. */
export interface InsertedDisc extends Move {
  /** Above 1, it does more than usual to spare the smaller discs; below 1, less. */
  readonly weight: number;
  readonly goal: State;
  readonly random: Xorshift;
  readonly budget: Budget;
}

const NO_PROXY = 255;
const TIE_BREAK = 0.02;
/** What it costs to use the peg of a proxy that is to be spared, and of one that is not. */
const SPARED = 1000;
const UNSPARED = 0.2;
/** Each proxy matters less than the one before. */
const FADING = 0.7;

export function insertReserving(path: PackedMoves, inserted: InsertedDisc): PackedMoves {
  const { disc, weight, goal } = inserted;
  const proxies = Math.min(goal.pegs - 3, disc - 1);
  const occupants = placeProxies(path, inserted, proxies);
  const longest = path.length + weight * 2 ** lastExponent(goal.discs, goal.pegs);
  let best: PackedMoves | undefined;
  // Bisects for the most proxies that can be spared, trying all of them first.
  for (let [low, high, spared] = [0, proxies + 1, proxies]; spared > low; spared = (low + high) >> 1) {
    const attempt = cheapestMoves(path, inserted, occupants, spared);
    if (attempt.length <= longest) [low, best] = [spared, attempt];
    else high = spared;
  }
  return best ?? cheapestMoves(path, inserted, occupants, 0);
}

/** By move × pegs + peg: the first of the proxies that sit there during that move. */
function placeProxies(path: PackedMoves, inserted: InsertedDisc, proxies: number): Uint8Array {
  const { pegs } = inserted.goal;
  const nextUse = nextUses(path, inserted);
  const occupants = new Uint8Array(Math.max(1, path.length) * pegs).fill(NO_PROXY);
  for (let proxy = 0; proxy < proxies; proxy++) {
    for (let move = 0, held = -1; move < path.length; move++) {
      const row = move * pegs;
      if (held < 0 || nextUse[row + held] === move) {
        held = -1;
        for (let peg = 0; peg < pegs; peg++) {
          if (occupants[row + peg] === NO_PROXY && (held < 0 || nextUse[row + peg] > nextUse[row + held])) held = peg;
        }
      }
      occupants[row + held] = Math.min(proxy, occupants[row + held]);
    }
  }
  inserted.budget.spend(path.length * pegs);
  return occupants;
}

/** By move × pegs + peg: the next move that uses the peg. After the last, smaller discs arrive at their goals. */
function nextUses(path: PackedMoves, { disc, goal, random }: InsertedDisc): Int32Array {
  const { pegs, places } = goal;
  const nextUse = new Int32Array((path.length + 1) * pegs);
  for (let peg = 0; peg < pegs; peg++) {
    const later = disc - places.lastIndexOf(peg, disc - 1);
    nextUse[path.length * pegs + peg] = path.length + pegs * (later + 4 * random.next());
  }
  for (let move = path.length - 1; move >= 0; move--) {
    for (let at = move * pegs; at < (move + 1) * pegs; at++) nextUse[at] = nextUse[at + pegs];
    nextUse[move * pegs + (path[move] & 15)] = move;
    nextUse[move * pegs + ((path[move] >> 4) & 15)] = move;
  }
  return nextUse;
}

/** The inserted disc's cheapest moves. Between two moves of the path it has two turns: before the proxies move, and after. */
function cheapestMoves(path: PackedMoves, inserted: InsertedDisc, occupants: Uint8Array, spared: number): PackedMoves {
  const { disc, from, to, random } = inserted;
  const { pegs } = inserted.goal;
  const turns = 2 * path.length + 2;
  const penalties = new Float64Array(NO_PROXY + 1);
  for (let proxy = 0, penalty = SPARED; proxy < pegs; proxy++, penalty *= FADING) {
    if (proxy === spared) penalty = UNSPARED;
    penalties[proxy] = penalty;
  }
  const cameFrom = new Uint8Array(turns * pegs);
  const costs = new Float64Array(pegs).fill(Infinity);
  const pegCosts = new Float64Array(pegs);
  costs[from] = 0;
  for (let turn = 0; turn < turns; turn++) {
    const row = Math.max(0, Math.min(path.length - 1, (turn - 1) >> 1)) * pegs;
    let source = 0;
    for (let peg = 0; peg < pegs; peg++) {
      pegCosts[peg] = 0.5 + penalties[occupants[row + peg]] + TIE_BREAK * random.next();
      if (costs[peg] + pegCosts[peg] < costs[source] + pegCosts[source]) source = peg;
    }
    const lifted = costs[source] + pegCosts[source];
    for (let peg = 0; peg < pegs; peg++) {
      cameFrom[turn * pegs + peg] = lifted + pegCosts[peg] < costs[peg] ? source : peg;
      costs[peg] = Math.min(costs[peg], lifted + pegCosts[peg]);
    }
    if (turn % 2 === 0 || turn === turns - 1) continue;
    costs[path[turn >> 1] & 15] = Infinity;
    costs[(path[turn >> 1] >> 4) & 15] = Infinity;
  }
  inserted.budget.spend(50 + turns * pegs);
  const result: number[] = [];
  for (let turn = turns - 1, peg = to; turn >= 0; turn--) {
    const source = cameFrom[turn * pegs + peg];
    if (source !== peg) result.push(packMove(disc, source, peg));
    if (turn > 0 && turn % 2 === 0) result.push(path[turn / 2 - 1]);
    peg = source;
  }
  return result.reverse();
}
