import { arcsOf, type Rules } from "../core/rules.js";
import type { State } from "../core/state.js";
import { cellOf } from "./triangle.js";

/**
 * The moves from the nearest source to each state, by `SubTriangle.number`, or −1 where there is no way.
 * With the number as the index it needs no table of states, so 12 discs take a moment.
 */
export function triangleDistances(rules: Rules, sources: readonly State[]): Int32Array {
  const size = 3 ** sources[0].discs;
  const arcs = arcsOf(rules);
  const distances = new Int32Array(size).fill(-1);
  const queue = new Int32Array(size);
  /** For each peg, the value of its top disc's digit; `size` if it is empty. */
  const tops = new Int32Array(3);
  let tail = 0;
  for (const { places } of sources) {
    queue[tail] = cellOf(places).number;
    distances[queue[tail++]] = 0;
  }
  for (let head = 0; head < tail; head++) {
    const state = queue[head];
    tops[0] = tops[1] = tops[2] = size;
    for (let rest = state, digit = 1; digit < size; rest = (rest / 3) | 0, digit *= 3) {
      if (tops[rest % 3] === size) tops[rest % 3] = digit;
    }
    for (const { from, to } of arcs) {
      if (tops[from] >= tops[to]) continue;
      const next = state + (to - from) * tops[from];
      if (distances[next] >= 0) continue;
      distances[next] = distances[state] + 1;
      queue[tail++] = next;
    }
  }
  return distances;
}
