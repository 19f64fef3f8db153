// Where the pieces are in a view, at rest and in flight.

import type { PegPair } from "../../notation/move.js";
import type { DrawnPiece, Picture } from "./picture.js";

export interface Point3D {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** From the board's top left corner. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface PixelBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The centre of a place in a stack, in its layout's own units. */
export interface Slot extends Point3D {
  readonly thickness: number;
}

export interface Pose extends Slot {
  readonly piece: DrawnPiece;
  /** 0 for red side up, 1 for blue, and between while a disc turns over. */
  readonly turn: number;
  /** Whether it is held or in flight. */
  readonly isAloft: boolean;
}

/** A pose for each piece of a picture's stacks. */
export type Poses = readonly (readonly Pose[])[];

/** Where things are in a view, which is all that motion and gestures need of 2D or 3D. */
export interface Layout {
  readonly picture: Picture;
  /** The area that counts as each peg. */
  readonly columns: readonly PixelBox[];
  /** How far y changes at the top of a disc's arc. */
  readonly arc: number;
  /** A place in a stack of `count` pieces. */
  slot(peg: number, level: number, count: number): Slot;
  /** Where a disc is just clear of a peg. */
  above(peg: number): Point3D;
  pegAt(left: number, top: number): number | undefined;
  /** Where a disc is when it is dragged to this pixel. */
  pointAt(left: number, top: number): Point3D;
}

export function posesOf(layout: Layout, { stacks, held } = layout.picture): Pose[][] {
  return stacks.map((stack, peg) =>
    stack.map((piece, level) => {
      const isAloft = peg === held && level === stack.length - 1;
      const slot = layout.slot(peg, level, stack.length);
      return { ...slot, ...(isAloft && layout.above(peg)), piece, turn: piece.face ?? 0, isAloft };
    }),
  );
}

/** From a share of the time to a share of the way, slow at both ends. */
export function ease(share: number): number {
  return (1 - Math.cos(Math.PI * share)) / 2;
}

function between(from: Point3D, to: Point3D, share: number): Point3D {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), z: mix(from.z, to.z, share) };
}

export function blend(start: Pose, end: Pose, share: number): Pose {
  return {
    ...end,
    ...between(start, end, share),
    thickness: mix(start.thickness, end.thickness, share),
    turn: mix(start.turn, end.turn, share),
  };
}

/** Up one peg, over in an arc while turning, and down the other. */
export function fly(start: Pose, end: Pose, { from, to }: PegPair, layout: Layout, share: number): Pose {
  const { arc } = layout;
  const off = layout.above(from);
  const onto = layout.above(to);
  const rise = Math.abs(off.y - start.y);
  const span = Math.hypot(onto.x - off.x, onto.y - off.y, onto.z - off.z) + 2 * Math.abs(arc);
  const fall = Math.abs(end.y - onto.y);
  const travelled = share * (rise + span + fall);
  const across = clamp((travelled - rise) / span, 0, 1);
  const pose = { ...blend(start, end, across), isAloft: true };
  if (travelled < rise) return { ...pose, ...between(start, off, travelled / rise) };
  if (across === 1) return { ...pose, ...between(onto, end, (travelled - rise - span) / (fall || 1)) };
  // Half an ellipse, which leaves and meets the pegs upright.
  const point = between(off, onto, ease(across));
  return { ...pose, ...point, y: point.y + arc * Math.sin(Math.PI * across) };
}

export function isInside(box: PixelBox, left: number, top: number): boolean {
  return left >= box.left && left < box.left + box.width && top >= box.top && top < box.top + box.height;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
