// Between states and the kernel's keys, which ./kernel/key.as.ts describes.

import type { Move } from "../../core/move.js";

/** A move of a disc above the smallest, with the pegs numbered as the key before it has them. */
export interface KeyMove {
  readonly from: number;
  readonly to: number;
  readonly previous: KeyMove | undefined;
}

/** The pegs as a key numbers them: the source, then the others by their largest discs, then the empty ones. */
function keyOrder(places: Uint8Array, pegs: number): number[] {
  const everyPeg = Array.from({ length: pegs }, (_, peg) => peg);
  return [...new Set([0, ...places.subarray(1).toReversed(), ...everyPeg])];
}

/** The bytes of a state's key, whose largest disc is on the source. */
export function keyOf(places: Uint8Array, pegs: number): Uint8Array {
  const order = keyOrder(places, pegs);
  const wordBytes = Math.ceil(Math.max(1, places.length - 2) / 8);
  const key = new Uint8Array(wordBytes * Math.ceil(Math.log2(pegs)));
  places.subarray(1, -1).forEach((peg, bit) => {
    for (let name = order.indexOf(peg), at = bit >> 3; name > 0; name >>= 1, at += wordBytes) {
      key[at] |= (name & 1) << (bit & 7);
    }
  });
  return key;
}

/** All the moves from a tower on peg 0: those up to the given one, and the smallest disc's, which goes where it can stay longest. */
export function realMoves(last: KeyMove, discs: number, pegs: number): Move[] {
  const keyMoves: KeyMove[] = [];
  for (let move: KeyMove | undefined = last; move; move = move.previous) keyMoves.push(move);
  const places = new Uint8Array(discs);
  const everyPeg = keyOrder(places, pegs);
  // The moves during which the smallest disc stays, and the pegs where it can.
  const stays = [{ free: [0], moves: [] as Move[] }];
  for (const keyMove of keyMoves.reverse()) {
    const order = keyOrder(places, pegs);
    const { free } = stays[stays.length - 1];
    const empty = order.filter((peg) => places.indexOf(peg, 1) < 0);
    const from = order[keyMove.from];
    const named = order[keyMove.to];
    const to = empty.includes(named) ? (empty.find((peg) => !free.includes(peg)) ?? named) : named;
    const isAside = (peg: number): boolean => peg !== from && peg !== to;
    if (!free.some(isAside)) stays.push({ free: everyPeg, moves: [] });
    const stay = stays[stays.length - 1];
    const disc = places.indexOf(from, 1) + 1;
    stay.free = stay.free.filter(isAside);
    stay.moves.push({ disc, from, to });
    places[disc - 1] = to;
  }
  return stays.flatMap(({ free, moves }, index) =>
    index === 0 ? moves : [{ disc: 1, from: stays[index - 1].free[0], to: free[0] }, ...moves],
  );
}
