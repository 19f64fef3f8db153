// Replays long runs of moves under the size rule, several times as fast as a Board.
// A move's code is `disc << 8 | from << 4 | to`, with disc 0 if none was named. A peg is a mask in
// which bit i stands for disc i + 1, so its top disc is its lowest bit.

import type { Goal, Puzzle } from "../core/puzzle.js";
import { MOST_PEGS } from "../core/rules.js";
import { State, sameBytes } from "../core/state.js";

interface RunResult {
  /** How many moves came before the first that is illegal, or that takes a disc too large for the masks. */
  readonly played: number;
  readonly state: State;
  /** After how many of them the goal was first reached, or 0. */
  readonly reachedGoalAfter: number;
}

const MASKED_DISCS = 30;
const NEVER = -1;

// Arrays that never change places need no checks in the loop.
const masks = new Int32Array(MOST_PEGS);
const goalMasks = new Int32Array(MOST_PEGS);
const isAllowed = new Uint8Array(256);
let isAnyTower = false;

export function moveCode(from: number, to: number, disc = 0): number {
  return (disc << 8) | (from << 4) | to;
}

export function playRun({ rules, start, goal }: Puzzle, codes: Int32Array): RunResult {
  for (let arc = 0; arc < isAllowed.length; arc++) isAllowed[arc] = Number(rules.costs[arc >> 4]?.[arc & 15] > 0);
  fillMasks(masks, start);
  fillGoalMasks(start, goal);

  let played = playUntilGoal(codes, 0);
  const reachedGoalAfter = isAtGoal() ? played : 0;
  goalMasks.fill(NEVER);
  played = playUntilGoal(codes, played);

  const places = start.places.slice();
  for (let index = 0; index < Math.min(start.discs, MASKED_DISCS); index++) {
    places[index] = masks.findIndex((mask) => ((mask >> index) & 1) === 1);
  }
  return { played, reachedGoalAfter, state: new State({ pegs: rules.pegs, places }) };
}

function fillMasks(target: Int32Array, { places }: State): void {
  target.fill(0);
  places.subarray(0, MASKED_DISCS).forEach((peg, index) => {
    target[peg] |= 1 << index;
  });
}

/** The discs that are too large for the masks never move here, so they must be in place already. */
function fillGoalMasks({ places }: State, { target, towerOn }: Goal): void {
  const large = places.subarray(MASKED_DISCS);
  fillMasks(goalMasks, target);
  isAnyTower = towerOn !== undefined;
  if (towerOn) {
    const tower = goalMasks[target.places[0]];
    goalMasks.fill(NEVER);
    for (const peg of towerOn) if (large.every((place) => place === peg)) goalMasks[peg] = tower;
  } else if (!sameBytes(large, target.places.subarray(MASKED_DISCS))) goalMasks.fill(NEVER);
}

function isAtGoal(): boolean {
  if (isAnyTower) return masks.some((mask, peg) => mask === goalMasks[peg]);
  return masks.every((mask, peg) => mask === goalMasks[peg]);
}

/** Gives the index of the first move not played. */
function playUntilGoal(codes: Int32Array, first: number): number {
  for (let index = first; index < codes.length; index++) {
    const code = codes[index];
    const from = (code >> 4) & 15;
    const to = code & 15;
    const source = masks[from];
    const target = masks[to];
    const disc = source & -source;
    if (disc === 0 || (target & (disc - 1)) !== 0 || isAllowed[code & 255] === 0) return index;
    if (code > 255 && code >> 8 !== 32 - Math.clz32(disc)) return index;
    masks[from] = source ^ disc;
    masks[to] = target | disc;
    if ((target | disc) === goalMasks[to] && isAtGoal()) return index + 1;
  }
  return codes.length;
}
