// What is written on the flat board and over the 3D one. No words, since a study may be in any language.

import { pegLetter } from "../../core/move.js";
import { arcsOf, type Rules } from "../../core/rules.js";
import { FACES } from "../../core/state.js";
import { DARK_INK } from "../color/palette.js";
import { group, ORIGIN, path, pill, type Shape, text } from "../svg/shapes.js";
import type { Pixel, Pose, Poses } from "./geometry.js";
import { exitsOf, labelOf, type Picture } from "./picture.js";

/** More curves than this tangle, and the moves are listed under each peg instead. */
const MOST_CURVES = 8;
const NOTE_SIZE = 11;
/** Each is a path round the origin, in half-widths of a mark. */
const PATTERNS = [
  "m-.55 0a.55 .55 0 1 0 1.1 0a.55 .55 0 1 0 -1.1 0",
  "m-.6 1l1.2 -2",
  "m-.8 -.8l1.6 1.6m0 -1.6l-1.6 1.6",
  "m-.9 .7l.9 -1.6l.9 1.6z",
  "m0 -1v2",
  "m-.7 -.7h1.4v1.4h-1.4z",
  "m-.9 0h1.8m-.9 -.9v1.8",
  "m-.9 0h1.8",
];

/** A curve that bulges by `bend` in y, with a head at its end or at both. */
function arrow(from: Pixel, to: Pixel, bend: number, head: number, isTwoWay = false): Shape {
  const control = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + 2 * bend };
  const headAt = ({ x, y }: Pixel): string => {
    const angle = Math.atan2(control.y - y, control.x - x);
    const barb = (turn: number): string => `${x + head * Math.cos(angle + turn)} ${y + head * Math.sin(angle + turn)}`;
    return `M${barb(0.55)}L${x} ${y}L${barb(-0.55)}`;
  };
  const curve = `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`;
  return path("arrow", curve + headAt(to) + (isTwoWay ? headAt(from) : ""));
}

/** From over one peg to over another, beginning beside a lifted disc of this radius, if there is one. */
export function moveArrow(from: Pixel, to: Pixel, radius = 0): Shape {
  const span = to.x - from.x;
  const start = { x: from.x + Math.sign(span) * Math.min(radius && radius + 8, Math.abs(span) / 2), y: from.y };
  return group([arrow(start, to, -bendOver(span), 12)], { role: "hint" });
}

/** The arrow of a move that is refused, with a cross over the peg that it would go to. */
export function refusedArrow(from: Pixel, to: Pixel): Shape {
  const cross = path("arrow", `M${to.x - 8} ${to.y - 8}l16 16m0 -16l-16 16`);
  const span = to.x - from.x;
  const end = { x: to.x - 16 * Math.sign(span), y: to.y - 4 };
  return group(span === 0 ? [cross] : [arrow(from, end, -bendOver(span), 12), cross], { role: "refused" });
}

function bendOver(span: number): number {
  return Math.min(24, 6 + Math.abs(span) / 10);
}

/** Arrows between the pegs' captions, which are `spacing` apart; or a list under each, where arrows would tangle. */
export function allowedMoves(rules: Rules, captions: readonly Pixel[], spacing: number, isOneRow: boolean): Shape {
  const isTwoWay = (from: number, to: number): boolean => rules.costs[from][to] === rules.costs[to][from];
  const curves = arcsOf(rules).filter(({ from, to }) => from < to || !isTwoWay(from, to));
  const long = curves.filter(({ from, to }) => Math.abs(to - from) > 1);
  const hasOpposedCurves = long.some(({ from, to }) => rules.costs[to][from] > 0 && !isTwoWay(from, to));
  if (!isOneRow || long.length > MOST_CURVES || hasOpposedCurves) {
    const lists = captions.map((at, peg) => listOfExits(rules, peg, at, spacing));
    return group(lists, { role: "allowed" });
  }

  const longest = Math.max(...long.map(({ from, to }) => Math.abs(to - from)));
  const arrows = curves.flatMap(({ from, to, cost }) => {
    const source = captions[from];
    const target = captions[to];
    const span = Math.abs(to - from);
    // Neighbours are joined between their captions, in two lanes if need be, and others by a curve below.
    const lane = isTwoWay(from, to) || !rules.costs[to][from] ? 0 : Math.sign(from - to);
    const inset = Math.sign(target.x - source.x) * (span === 1 ? Math.max(12, spacing * 0.2) : 8);
    const [drop, bend] = span === 1 ? [4 * lane, 0] : [13, (20 * span) / longest];
    const start = { x: source.x + inset, y: source.y + drop };
    const end = { x: target.x - inset, y: target.y + drop };
    const costAt = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 + bend + 8 * (lane || 1) };
    const curve = arrow(start, end, bend, Math.min(7, Math.abs(end.x - start.x) / 3), isTwoWay(from, to));
    return cost === 1 ? curve : [curve, text("note", String(cost), costAt, NOTE_SIZE)];
  });
  return group(arrows, { role: "allowed" });
}

function listOfExits(rules: Rules, peg: number, { x, y }: Pixel, width: number): Shape {
  const isFree = rules.costs[peg].every((cost, to) => cost === 1 || to === peg);
  const list = `→ ${isFree && rules.pegs > 4 ? `A–${pegLetter(rules.pegs - 1)}` : exitsOf(rules, peg).join(", ") || "–"}`;
  return {
    ...text("note", list, { x, y: y + 20 }, NOTE_SIZE),
    length: list.length * 6 > width ? width - 4 : undefined,
  };
}

/** A peg's letter and, on a peg that asks for a face, a chip with that face's colour and letter. */
export function caption({ rules, faceFills }: Picture, peg: number, { x, y }: Pixel, size: number): Shape[] {
  const face = rules.requiredFace(peg);
  if (face === undefined) return [text("caption", pegLetter(peg), { x, y }, size)];
  const chip = { x: x + 7, y };
  return [
    text("caption", pegLetter(peg), { x: x - 10, y }, size),
    pill("body", chip, 14, 14, faceFills[face]),
    text("number", FACES[face], chip, 10, DARK_INK),
  ];
}

/** Centred on the origin. A disc that is turning over shows the letter of the face that is more up. */
export function pieceNumber({ piece, turn }: Pose, size: number): Shape {
  const face = piece.face === undefined ? undefined : Math.round(turn);
  return text("number", labelOf(piece, face), ORIGIN, size, piece.ink);
}

/** The width that a pattern leaves free for a piece's number. */
export function numberRoom({ piece }: Pose, size: number): number {
  return size * (0.62 * piece.label.length + 0.5);
}

/** A row of marks across a piece, but for a gap in the middle. Past the last mark, patterns alternate two. */
export function piecePattern({ piece: { pattern, ink } }: Pose, width: number, height: number, gap: number): Shape[] {
  if (pattern === 0) return [];
  const unit = height * 0.2;
  const pitch = 3 * unit;
  const first = (pattern - 1) % PATTERNS.length;
  const round = Math.floor((pattern - 1) / PATTERNS.length);
  const reach = Math.floor(Math.max(0, width / 2 - 2 * unit) / pitch);
  let d = "";
  for (let place = -reach; place <= reach; place++) {
    if (gap > 0 && Math.abs(place) * pitch - unit < gap / 2) continue;
    const mark = PATTERNS[(first + (place & 1) * round) % PATTERNS.length];
    // An arc's rotation and flags are not lengths.
    const scaled = mark.replace(/ 0 1 0 |-?[\d.]+/g, (part) => (part[0] === " " ? part : String(Number(part) * unit)));
    d += `M${place * pitch} 0${scaled}`;
  }
  return [{ ...path("pattern", d), stroke: ink }];
}

/** The pieces whose numbers have room: all, except in a squeezed stack, which is numbered from its top down. */
export function spacedOut(poses: Poses, size: number, pixelOf: (pose: Pose) => Pixel = (pose) => pose): Set<Pose> {
  const numbered = new Set<Pose>();
  for (const stack of poses) {
    let last: Pixel | undefined;
    for (const pose of stack.toReversed()) {
      const pixel = pixelOf(pose);
      if (last && Math.hypot(pixel.x - last.x, pixel.y - last.y) < size * 0.88) continue;
      numbered.add(pose);
      last = pixel;
    }
  }
  return numbered;
}
