// Where everything is in the 3D view: on the table, and through the camera on the screen.

import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";
import { isRestricted } from "../../../engine/core/rules.js";
import {
  clamp,
  isInside,
  type Layout,
  mix,
  type Pixel,
  type PixelBox,
  type Point3D,
  type Slot,
} from "../../../engine/render/board/geometry.js";
import type { Picture } from "../../../engine/render/board/picture.js";

const FIELD_OF_VIEW = 22;
export const BASE_THICKNESS = 0.3;
/** The largest disc has radius 1. */
const SPACING = 2.25;
const ROW_SPACING = 3.6;
const BALL = 0.95;
const ROOM_TO_TURN = 1.2;
/** The pixels that stay free beside and over the table. */
const MARGIN = 8;

/** The top of the base is at y = 0, and the first row of pegs is at the back. */
export class Tabletop implements Layout {
  readonly picture: Picture;
  readonly lens: Lens;
  readonly arc = 0.4;
  readonly columns: PixelBox[];
  readonly rows: number;
  readonly width: number;
  readonly depth: number;
  /** Up to the top of a disc's arc. */
  readonly height: number;
  readonly thickness: number;
  readonly spacing: number;
  private readonly perRow: number;
  private readonly tallestRod: number;

  /** Moves the camera so that it shows the whole table. */
  constructor(picture: Picture, rows: number, lens: Lens) {
    const { rules, stacks, levels, hasBalls } = picture;
    this.picture = picture;
    this.lens = lens;
    this.rows = rows;
    this.perRow = Math.ceil(rules.pegs / rows);
    this.spacing = hasBalls ? 1.8 : SPACING;
    this.thickness = hasBalls ? BALL : Math.min(clamp(0.14 + 1 / levels, 0.16, 0.44), (rows > 1 ? 3.4 : 5.5) / levels);
    this.tallestRod = Math.max(...stacks.map((_, peg) => this.rodHeight(peg)));
    this.width = this.perRow * this.spacing + 0.4;
    this.depth = (rows - 1) * ROW_SPACING + this.spacing + 0.25;
    this.height = this.tallestRod + this.thickness + (rules.turnsOver ? ROOM_TO_TURN : 0.5);

    const corners = [-0.5, 0.5].flatMap((x) =>
      [-0.5, 0.5].map((z) => ({ x: x * this.width, y: -BASE_THICKNESS, z: z * this.depth })),
    );
    const tops = stacks.map((_, peg) => ({ ...this.foot(peg), y: this.height }));
    const captionRoom = (rows === 1 ? 28 : 14) + (isRestricted(rules) ? 30 : 0);
    lens.frame([...corners, ...tops], this.height / 3, captionRoom);
    this.columns = stacks.map((_, peg) => this.columnOf(peg));
  }

  foot(peg: number): Point3D {
    const column = peg % this.perRow;
    const row = Math.floor(peg / this.perRow);
    // Every other row is set off a little, so that no tower hides the one behind.
    const offset = this.rows > 1 ? ((row % 2) - 0.5) * 0.3 : 0;
    return {
      x: (column - (this.perRow - 1) / 2) * this.spacing + offset,
      y: 0,
      z: (row - (this.rows - 1) / 2) * ROW_SPACING,
    };
  }

  rodHeight(peg: number): number {
    const { rules, levels, hasBalls } = this.picture;
    return hasBalls ? rules.capacityOf(peg) * BALL + 0.12 : Math.max(1.7, levels * this.thickness + 0.35);
  }

  above(peg: number): Point3D {
    return { ...this.foot(peg), y: this.tallestRod + this.thickness / 2 + 0.12 };
  }

  radius(size: number): number {
    const { largest, hasBalls } = this.picture;
    if (hasBalls) return BALL / 2;
    return mix(Math.max(0.34, 1.4 / (largest + 0.2)), 1, largest > 1 ? (size - 1) / (largest - 1) : -1);
  }

  slot(peg: number, level: number): Slot {
    const { thickness } = this;
    return { ...this.foot(peg), y: (level + 0.5) * thickness, thickness };
  }

  /** Columns can overlap on the screen, and then the nearest is meant. Outside them, a peg's tip counts too. */
  pegAt(left: number, top: number): number | undefined {
    const distances = this.columns.map((box, peg) => {
      if (isInside(box, left, top)) return Math.hypot(left - box.left - box.width / 2, top - box.top - box.height / 2);
      const tip = this.lens.pixelOf(this.above(peg));
      const distance = Math.hypot(left - tip.x, top - tip.y);
      return distance < box.width / 2 ? this.lens.height + distance : Infinity;
    });
    const least = Math.min(...distances);
    return Number.isFinite(least) ? distances.indexOf(least) : undefined;
  }

  pointAt(left: number, top: number): Point3D {
    const peg = this.pegAt(left, top) ?? this.picture.held ?? 0;
    const { x, y, z } = this.lens.pointAt(left, top, this.foot(peg));
    // A dragged disc passes over the pegs, not through them.
    return { x, y: Math.max(y, this.above(peg).y), z };
  }

  private columnOf(peg: number): PixelBox {
    const { lens, spacing } = this;
    const foot = this.foot(peg);
    const width = spacing * lens.scaleAt(foot);
    // With a row behind it, a column reaches only a little over its discs.
    const stackTop = Math.max(1.4, this.picture.stacks[peg].length * this.thickness + 0.8);
    const top = lens.pixelOf({ ...foot, y: peg < this.perRow ? this.height : stackTop }).y;
    const bottom = lens.pixelOf(lens.nearer(foot, spacing / 2)).y + (this.rows === 1 ? 12 : 0);
    return { left: lens.pixelOf(foot).x - width / 2, top, width, height: bottom - top };
  }
}

/** The camera, and the way between the scene and the board's pixels. */
export class Lens {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 2000);
  readonly target = new Vector3();
  width = 1;
  height = 1;

  private get focalLength(): number {
    return this.height / 2 / Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
  }

  /** From the table to the camera. */
  get direction(): Vector3 {
    return this.camera.position.clone().sub(this.target);
  }

  set direction(direction: Vector3) {
    this.camera.position.addVectors(this.target, direction);
  }

  /** Keeps the direction, and goes just far enough back to show these points, with `bottom` free pixels under them. */
  frame(points: readonly Point3D[], targetHeight: number, bottom: number): void {
    const { camera, target, direction, width, height, focalLength } = this;
    target.setY(targetHeight);
    this.direction = direction;
    camera.lookAt(target);
    const toCamera = camera.quaternion.clone().invert();
    const seen = points.map((point) => new Vector3().copy(point).sub(target).applyQuaternion(toCamera));
    const slopeX = Math.max(1, width / 2 - MARGIN) / focalLength;
    const slopeY = Math.max(1, (height - MARGIN - bottom) / 2) / focalLength;
    const most = (measure: (point: Vector3) => number): number => Math.max(...seen.map(measure));
    const distance = Math.max(
      most(({ x, z }) => z + Math.abs(x) / slopeX),
      (most(({ y, z }) => z + y / slopeY) + most(({ y, z }) => z - y / slopeY)) / 2,
    );
    this.direction = direction.setLength(distance);
    camera.updateMatrixWorld();
    // Perspective makes the near edge reach further down than the far one reaches up.
    const rise = (most(({ y, z }) => y / (distance - z)) - most(({ y, z }) => -y / (distance - z))) / 2;
    camera.setViewOffset(width, height, 0, (bottom - MARGIN) / 2 - rise * focalLength, width, height);
  }

  pixelOf(point: Point3D): Pixel {
    const { x, y } = new Vector3().copy(point).project(this.camera);
    return { x: ((1 + x) * this.width) / 2, y: ((1 - y) * this.height) / 2 };
  }

  /** How many pixels a unit takes at a point. */
  scaleAt(point: Point3D): number {
    return this.focalLength / this.camera.position.distanceTo(point);
  }

  /** A point moved level towards the camera. */
  nearer(point: Point3D, distance: number): Vector3 {
    return this.camera.position.clone().sub(point).setY(0).setLength(distance).add(point);
  }

  /** The point at a pixel, on the upright plane through `anchor` that faces the camera. */
  pointAt(left: number, top: number, anchor: Point3D): Point3D {
    const rays = new Raycaster();
    rays.setFromCamera(new Vector2((2 * left) / this.width - 1, 1 - (2 * top) / this.height), this.camera);
    const facing = this.direction.setY(0).normalize();
    const plane = new Plane().setFromNormalAndCoplanarPoint(facing, new Vector3().copy(anchor));
    return rays.ray.intersectPlane(plane, new Vector3()) ?? anchor;
  }
}
