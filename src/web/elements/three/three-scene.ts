// The 3D view: a canvas, and over it numbers, letters and arrows in SVG, which stay sharp and upright from every side.

import { NeutralToneMapping, Vector3, WebGLRenderer } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { isRestricted } from "../../../engine/core/rules.js";
import type { PegPair } from "../../../engine/notation/move.js";
import { clamp, type Pixel, type Point3D, type Pose, type Poses } from "../../../engine/render/board/geometry.js";
import {
  allowedMoves,
  caption,
  moveArrow,
  numberRoom,
  pieceNumber,
  piecePattern,
  spacedOut,
} from "../../../engine/render/board/marks.js";
import { type Cues, layoutKey, type Picture, topPiece } from "../../../engine/render/board/picture.js";
import { group, pill, type Shape } from "../../../engine/render/svg/shapes.js";
import { Model } from "./model.js";
import { BASE_THICKNESS, Lens, Tabletop } from "./table.js";

const KEY_TURN = Math.PI / 18;
const ORBIT_KEYS: Record<string, readonly [left: number, up: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 0.5],
  ArrowDown: [0, -0.5],
};

/** It renders only when asked to. */
export class ThreeScene {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private readonly lens = new Lens();
  private readonly controls: OrbitControls;
  private key = "";
  private table!: Tabletop;
  private model: Model | undefined;

  /** `onChange` asks for a new frame. */
  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.canvas = canvas;
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.renderer.toneMapping = NeutralToneMapping;
    this.controls = new OrbitControls(this.lens.camera, canvas);
    // The wheel and two fingers stay the page's, and the camera always frames the whole table.
    Object.assign(this.controls, { enableZoom: false, enablePan: false, minPolarAngle: 0.7, maxPolarAngle: 1.52 });
    this.controls.rotateSpeed = 0.4;
    this.controls.target = this.lens.target;
    this.controls.addEventListener("change", onChange);
    canvas.addEventListener("transitionend", onChange);
  }

  /** Whether the viewer has turned the table. */
  get isTurned(): boolean {
    return this.lens.direction.angleTo(usualDirection(this.table.rows)) > 0.01;
  }

  arrange(picture: Picture, width: number, height: number): Tabletop {
    const { lens } = this;
    if (width !== lens.width || height !== lens.height) {
      Object.assign(lens, { width, height });
      this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    }
    // As many rows as keep the discs large enough to tap.
    const rows = Math.ceil(picture.rules.pegs / clamp(Math.floor(width / 90), 4, 8));
    if (rows !== this.table?.rows) lens.direction = usualDirection(rows);
    this.table = new Tabletop(picture, rows, lens);
    const key = layoutKey(picture) + rows;
    if (key !== this.key) {
      this.key = key;
      this.model?.release();
      this.model = new Model(this.table);
    }
    return this.table;
  }

  /** Places the discs, and gives what is written over the canvas. */
  draw(poses: Poses, cues: Cues): Shape[] {
    const { table } = this;
    this.model?.place(poses, cues);
    return [group(cues.hint ? [hintArrow(table, cues.hint)] : []), group(pieceMarks(table, poses)), ...pegMarks(table)];
  }

  paint(): void {
    if (!this.model || !this.canvas.isConnected) return;
    this.model.color(getComputedStyle(this.canvas));
    this.renderer.render(this.model, this.lens.camera);
  }

  orbitByKey(event: KeyboardEvent): void {
    const turn = ORBIT_KEYS[event.key];
    if (!turn) return;
    event.preventDefault();
    this.controls.rotateLeft(turn[0] * KEY_TURN);
    this.controls.rotateUp(turn[1] * KEY_TURN);
  }

  resetView(): void {
    this.lens.direction = usualDirection(this.table.rows);
    this.controls.update();
  }

  dispose(): void {
    this.controls.dispose();
    this.model?.release();
    this.renderer.dispose();
    // A page may have only so many contexts, and the browser is slow to collect them.
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
  }
}

function usualDirection(rows: number): Vector3 {
  return new Vector3().setFromSphericalCoords(10, rows === 1 ? 1.27 : 0.92, rows === 1 ? 0 : -0.14);
}

function pegMarks(table: Tabletop): Shape[] {
  const { picture, lens } = table;
  const { rules, stacks } = picture;
  const isOneRow = table.rows === 1;
  const captions = stacks.map((_, peg) => {
    const foot = table.foot(peg);
    const nearEdge = { ...foot, y: -BASE_THICKNESS, z: (Math.sign(lens.camera.position.z) * table.depth) / 2 };
    const { x, y } = lens.pixelOf(isOneRow ? nearEdge : lens.nearer(foot, table.spacing / 2));
    return { x, y: y + (isOneRow ? 14 : 9) };
  });
  const spacing = Math.abs(captions[1].x - captions[0].x);
  return [
    ...captions.flatMap((at, peg) =>
      isOneRow ? caption(picture, peg, at, 15) : [pill("tag", at, 18, 18), ...caption(picture, peg, at, 12)],
    ),
    ...(isRestricted(rules) ? [allowedMoves(rules, captions, spacing, isOneRow)] : []),
  ];
}

function hintArrow(table: Tabletop, { from, to }: PegPair): Shape {
  const { picture, lens } = table;
  const [start, end] = [from, to].map((peg) => lens.pixelOf(table.above(peg)));
  const lifted = picture.held === from ? topPiece(picture, from) : undefined;
  return moveArrow(start, end, lifted ? table.radius(lifted.size) * lens.scaleAt(table.above(from)) : 0);
}

/** The number on each piece, and the pattern of its colour. */
function pieceMarks(table: Tabletop, poses: Poses): Shape[] {
  const { lens } = table;
  const { hasBalls, hasNumbers } = table.picture;
  const eye = lens.camera.position;
  const radiusOf = ({ piece }: Pose): number => table.radius(piece.size);
  const frontOf = (pose: Pose): Point3D =>
    hasBalls ? eye.clone().sub(pose).setLength(radiusOf(pose)).add(pose) : lens.nearer(pose, radiusOf(pose));
  const pixelOf = (pose: Pose): Pixel => lens.pixelOf(frontOf(pose));
  const size = clamp(lens.scaleAt(lens.target) * table.thickness * (hasBalls ? 0.42 : 0.62), 10, 26);
  const all = poses.flat();
  const isSeen = (pose: Pose): boolean => {
    const front = frontOf(pose);
    return all.every((other) => other === pose || !hides(other, radiusOf(other) * 0.9, front, eye));
  };
  const marksOf = (pose: Pose): Shape[] => {
    const gap = hasNumbers ? numberRoom(pose, size) : 0;
    const pattern = piecePattern(pose, gap + 2.6 * size, 1.2 * size, gap);
    return hasNumbers ? [...pattern, pieceNumber(pose, size)] : pattern;
  };
  return [...spacedOut(poses, size, pixelOf)].filter(isSeen).map((pose) => group(marksOf(pose), { at: pixelOf(pose) }));
}

/** Whether a piece, taken as an upright cylinder, stands between a point and the eye. */
function hides(piece: Pose, radius: number, point: Point3D, eye: Vector3): boolean {
  const sight = eye.clone().sub(point);
  sight.divideScalar(Math.hypot(sight.x, sight.z));
  const x = piece.x - point.x;
  const z = piece.z - point.z;
  const along = x * sight.x + z * sight.z;
  const halfChord = Math.sqrt(radius ** 2 - (x * sight.z - z * sight.x) ** 2);
  const [entry, exit] = [along - halfChord, along + halfChord].map((distance) => point.y + distance * sight.y);
  return along > halfChord && entry < piece.y + piece.thickness / 2 && exit > piece.y - piece.thickness / 2;
}
