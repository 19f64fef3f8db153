// The flat board as shapes.

import type { PegPair } from "../../notation/move.js";
import { group, ORIGIN, path, pill, type Shape } from "../svg/shapes.js";
import type { FlatLayout } from "./flat-layout.js";
import { clamp, type Pose, type Poses, posesOf } from "./geometry.js";
import { allowedMoves, caption, moveArrow, numberRoom, pieceNumber, piecePattern, spacedOut } from "./marks.js";
import { type Cues, topPiece } from "./picture.js";

export function flatBoard(layout: FlatLayout, cues: Cues = {}, poses: Poses = posesOf(layout)): Shape[] {
  const { hint, targets } = cues;
  return [
    group(emptyBoard(layout)),
    group(targets?.flatMap((to) => outline(layout, layout.picture.held, to)) ?? []),
    group(pieces(layout, poses, cues)),
    group(hint ? hintShapes(layout, hint) : []),
  ];
}

export function emptyBoard(layout: FlatLayout): Shape[] {
  const { picture, columns, columnWidth, perRow, sizes } = layout;
  const feet = columns.map((_, peg) => layout.foot(peg));
  const captions = feet.map(({ x, y }) => ({ x, y: y + sizes.base + sizes.caption / 2 + 1 }));
  // One plank under each row of pegs.
  const bases = feet.flatMap(({ y }, peg) => {
    if (peg % perRow > 0) return [];
    const length = columnWidth * Math.min(perRow, feet.length - peg);
    return pill("base", { x: columns[peg].left + length / 2, y: y + sizes.base / 2 }, length, sizes.base);
  });
  return [
    ...columns.map((_, peg) => rod(layout, peg)),
    ...bases,
    ...captions.flatMap((at, peg) => caption(picture, peg, at, sizes.letter)),
    ...(layout.showsArrows ? [allowedMoves(picture.rules, captions, columnWidth, perRow === feet.length)] : []),
  ];
}

/** A piece with its number, round the origin. */
export function wholePiece(layout: FlatLayout, pose: Pose): Shape[] {
  return [...body(layout, pose), ...(layout.picture.hasNumbers ? [pieceNumber(pose, numberSize(layout))] : [])];
}

/** Where the top piece of one peg would lie on another. */
export function outline(layout: FlatLayout, from: number | undefined, to: number): Shape[] {
  const piece = topPiece(layout.picture, from);
  const count = layout.picture.stacks[to]?.length;
  if (!piece || count === undefined) return [];
  const slot = layout.slot(to, count, count + 1);
  return [pill("target", slot, layout.discWidth(piece.size), visibleHeight(slot.thickness))];
}

function pieces(layout: FlatLayout, poses: Poses, { marked, hint, outlined = hint?.from }: Cues): Shape[] {
  const { hasNumbers, held } = layout.picture;
  const size = numberSize(layout);
  const numbered = spacedOut(hasNumbers ? poses : [], size);
  const isTopOf = (peg: number | undefined, pose: Pose): boolean => poses[peg ?? -1]?.at(-1) === pose;
  const placed = (pose: Pose, shapes: Shape[], disc?: number): Shape => {
    const roles = [
      marked?.length && (marked.includes(pose.piece.size) ? "marked" : "unmarked"),
      pose.thickness < size && "thin",
      isTopOf(held, pose) && "lifted",
      isTopOf(outlined, pose) && "hinted",
    ];
    return group(shapes, { role: roles.filter(Boolean).join(" "), at: pose, disc });
  };
  // A disc in the air passes in front, and the numbers of squeezed discs reach over their neighbours.
  const all = poses.flat().sort((one, other) => one.piece.size - other.piece.size);
  const resting = all.filter(({ isAloft }) => !isAloft);
  return [
    ...resting.map((pose) => placed(pose, body(layout, pose), pose.piece.size)),
    ...resting.filter((pose) => numbered.has(pose)).map((pose) => placed(pose, [pieceNumber(pose, size)])),
    ...all.filter(({ isAloft }) => isAloft).map((pose) => placed(pose, wholePiece(layout, pose), pose.piece.size)),
  ];
}

function rod(layout: FlatLayout, peg: number): Shape {
  const { rules, faceFills } = layout.picture;
  const { x, y } = layout.foot(peg);
  const face = rules.requiredFace(peg);
  const half = clamp(layout.columnWidth * 0.055, 3, 13) / 2;
  const d = `M${x - half} ${y}v${half - layout.rodHeight(peg)}a${half} ${half} 0 0 1 ${2 * half} 0V${y}z`;
  return face === undefined ? path("rod", d) : path("face", d, faceFills[face]);
}

function visibleHeight(thickness: number): number {
  return Math.max(thickness / 2, thickness - clamp(thickness * 0.06, 0.4, 1.5));
}

function body(layout: FlatLayout, pose: Pose): Shape[] {
  const { faceFills, hasNumbers } = layout.picture;
  const { piece, thickness, turn } = pose;
  const width = layout.discWidth(piece.size);
  const height = visibleHeight(thickness);
  if (piece.face === undefined) {
    const gap = hasNumbers ? numberRoom(pose, numberSize(layout)) : 0;
    return [pill("body", ORIGIN, width, height, piece.fill), ...piecePattern(pose, width, height, gap)];
  }
  const half = width / 2;
  const radius = height / 2;
  const corner = `a${radius} ${radius} 0 0 1 ${radius}`;
  const upperHalf = `M${-half} 0${corner} ${-radius}H${half - radius}${corner} ${radius}`;
  const rim = group([pill("body", ORIGIN, width, height, faceFills[1]), path("face", upperHalf, faceFills[0])], {
    squash: Math.cos(Math.PI * turn),
  });
  if (Number.isInteger(turn)) return [rim];
  // Halfway over, the rim is gone from view and a face shows.
  const bow = `a${half} ${Math.sin(Math.PI * turn) * thickness * 0.7} 0 0 1`;
  return [path("face", `M${-half} 0${bow} ${width} 0${bow} ${-width} 0`, faceFills[0]), rim];
}

function numberSize(layout: FlatLayout): number {
  return clamp(layout.thickness * 0.52, Math.min(layout.sizes.legible - 2.5, layout.thickness), 26);
}

function hintShapes(layout: FlatLayout, { from, to }: PegPair): Shape[] {
  const { picture } = layout;
  const piece = topPiece(picture, from);
  if (!piece || !picture.stacks[to]) return [];
  const radius = picture.held === from ? layout.discWidth(piece.size) / 2 : 0;
  return [group(outline(layout, from, to), { role: "hint" }), moveArrow(layout.above(from), layout.above(to), radius)];
}
