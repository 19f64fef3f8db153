// The states of three pegs as the Sierpiński triangle: the tower on A at the bottom left, on B at the top, on C at
// the bottom right. Every move is a line of length 1.

import { arcsOf, type Rules } from "../core/rules.js";
import type { State } from "../core/state.js";
import { type Box, distanceBetween, type Point } from "./geometry.js";

/** The states that share the places of all but the smallest `discs` discs: a triangle within the triangle. */
export interface SubTriangle extends Point {
  readonly discs: number;
  /** The peg on which the small discs stand as a tower at each corner: left (where `x` and `y` are), top and right. */
  readonly cornerPegs: readonly number[];
  /** The pegs of the larger discs as digits in base 3, the largest disc first. Exact up to 33 discs. */
  readonly number: number;
}

/** The height of a triangle whose side is 1. */
const HEIGHT = Math.sqrt(3) / 2;

/** From a triangle's left corner to each of its corners, if its side is 1. */
const CORNERS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 0.5, y: -HEIGHT },
  { x: 1, y: 0 },
];

export function fitsTriangle({ pegs, strictSizeOrder }: Rules): boolean {
  return pegs === 3 && strictSizeOrder;
}

function sideOf(discs: number): number {
  return 2 ** discs - 1;
}

export function wholeTriangle(discs: number): SubTriangle {
  return { x: 0, y: sideOf(discs) * HEIGHT, discs, cornerPegs: [0, 1, 2], number: 0 };
}

/** The third of a cell at one of its corners. It is mirrored, since its two other towers change places. */
export function subCell(
  { x, y, discs, cornerPegs: [left, top, right], number }: SubTriangle,
  corner: number,
): SubTriangle {
  const reach = 2 ** (discs - 1);
  const cornerPegs = corner === 0 ? [left, right, top] : corner === 1 ? [right, top, left] : [top, left, right];
  return {
    x: x + reach * CORNERS[corner].x,
    y: y + reach * CORNERS[corner].y,
    discs: discs - 1,
    cornerPegs,
    number: 3 * number + cornerPegs[corner],
  };
}

export function cornerOf({ x, y, discs }: SubTriangle, corner: number): Point {
  return { x: x + sideOf(discs) * CORNERS[corner].x, y: y + sideOf(discs) * CORNERS[corner].y };
}

export function centreOf({ x, y, discs }: SubTriangle): Point {
  return { x: x + sideOf(discs) / 2, y: y - (sideOf(discs) * HEIGHT) / 3 };
}

export function overlaps({ x, y, discs }: SubTriangle, { left, top, width, height }: Box): boolean {
  const side = sideOf(discs);
  return x <= left + width && x + side >= left && y >= top && y - side * HEIGHT <= top + height;
}

/** The cell in which the discs above the smallest `free` ones stand as given. With none free, it is one state. */
export function cellOf(places: Uint8Array, free = 0, within = wholeTriangle(places.length)): SubTriangle {
  let cell = within;
  while (cell.discs > free) cell = subCell(cell, cell.cornerPegs.indexOf(places[cell.discs - 1]));
  return cell;
}

/** The places of the discs in the state nearest to a point. */
export function nearestPlaces(discs: number, point: Point): Uint8Array {
  const places = new Uint8Array(discs);
  for (let cell = wholeTriangle(discs); cell.discs > 0; ) {
    // The lines of symmetry part the thirds, so the nearest corner has the nearest state.
    const gaps = CORNERS.map((_, corner) => distanceBetween(point, cornerOf(cell, corner)));
    const corner = gaps.indexOf(Math.min(...gaps));
    places[cell.discs - 1] = cell.cornerPegs[corner];
    cell = subCell(cell, corner);
  }
  return places;
}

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
