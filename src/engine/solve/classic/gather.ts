// Gathering: the one shortest path from any state to a tower, on three classic pegs.
// From the largest disc down, a disc that is not on its target peg gives a 1 bit of the distance,
// and sends the smaller discs to the third peg. A disc that is on it gives a 0.

import { thirdPeg } from "../../core/move.js";
import { asciiText } from "../../core/words.js";
import type { Step } from "../plans/plan.js";
import { classicPlan, transfer } from "./tower.js";

/** Taller towers are unfolded on demand, since a plan stores its length. */
const TALLEST_PLAN = 64;

export function gatherDistance(places: Uint8Array, peg: number): bigint {
  const digits = new Uint8Array(places.length + 1).fill(48);
  let target = peg;
  for (let index = places.length - 1; index >= 0; index--) {
    if (places[index] === target) continue;
    digits[places.length - index] = 49;
    target = thirdPeg(places[index], target);
  }
  return BigInt(`0b${asciiText(digits)}`);
}

/** Where the discs stand when `remaining` moves of the gathering are left. */
export function gatherState(places: Uint8Array, peg: number, remaining: bigint): Uint8Array {
  const bits = remaining.toString(2).padStart(places.length, "0");
  const result = new Uint8Array(places.length);
  let target = peg;
  // Once a disc has made its move, all smaller ones are following it from one tower.
  let tower: number | undefined;
  for (let index = places.length - 1; index >= 0; index--) {
    const source = tower ?? places[index];
    const isWaiting = bits[places.length - 1 - index] === "1";
    result[index] = isWaiting ? source : target;
    if (isWaiting) target = thirdPeg(source, target);
    else if (source !== target) tower = thirdPeg(source, target);
  }
  return result;
}

export function* gatherSteps(places: Uint8Array, peg: number): Generator<Step, void> {
  const targets = new Uint8Array(places.length);
  for (let index = places.length - 1, target = peg; index >= 0; index--) {
    targets[index] = target;
    if (places[index] !== target) target = thirdPeg(places[index], target);
  }
  for (let index = 0; index < places.length; index++) {
    const from = places[index];
    const to = targets[index];
    if (from === to) continue;
    yield { disc: index + 1, from, to };
    yield* towerSteps(index, thirdPeg(from, to), to);
  }
}

export function towerSteps(discs: number, from: number, to: number): Iterable<Step> {
  if (from === to) return [];
  return discs <= TALLEST_PLAN
    ? transfer(classicPlan(discs), from, to)
    : gatherSteps(new Uint8Array(discs).fill(from), to);
}
