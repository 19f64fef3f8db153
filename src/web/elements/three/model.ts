import {
  type BufferGeometry,
  CapsuleGeometry,
  CircleGeometry,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  LatheGeometry,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Path,
  Scene,
  SphereGeometry,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { Poses } from "../../../engine/render/board/geometry.js";
import type { Cues, DrawnPiece } from "../../../engine/render/board/picture.js";
import { BASE_THICKNESS, type Tabletop } from "./table.js";

const ROD_RADIUS = 0.075;
const GREY = new Color(0xbbbbbb);

type Solid = Mesh<BufferGeometry, MeshStandardMaterial>;

/** The lights, the base, the pegs and the discs of one puzzle. */
export class Model extends Scene {
  private readonly base: Solid;
  private readonly plainRods: Solid[] = [];
  /** A patch round each peg's foot, which lights up for a hint, a refusal or a place to land. */
  private readonly pads: Mesh<BufferGeometry, MeshBasicMaterial>[];
  private readonly discs: Group[];
  private cues: Cues = {};

  constructor(table: Tabletop) {
    super();
    const { picture } = table;
    this.base = solid(new RoundedBoxGeometry(table.width, BASE_THICKNESS, table.depth, 3, 0.12), "#fff", 0.8);
    this.base.position.y = -BASE_THICKNESS / 2;
    this.pads = picture.stacks.map((_, peg) => {
      const face = picture.rules.requiredFace(peg);
      const length = table.rodHeight(peg);
      const rod = solid(
        new CapsuleGeometry(ROD_RADIUS, length, 6, 16),
        face === undefined ? "#fff" : picture.faceFills[face],
        0.55,
      );
      rod.position.copy(table.foot(peg)).setY(length / 2 - ROD_RADIUS);
      if (face === undefined) this.plainRods.push(rod);
      const patch = new CircleGeometry(table.spacing * 0.49, 48).rotateX(-Math.PI / 2);
      const pad = new Mesh(patch, new MeshBasicMaterial({ transparent: true, depthWrite: false }));
      pad.position.copy(table.foot(peg)).setY(0.01);
      this.add(rod, pad);
      return pad;
    });
    this.discs = picture.stacks
      .flat()
      .sort(byLook)
      .map((piece) => pieceModel(table, piece));
    this.add(this.base, ...this.discs, new HemisphereLight(0xffffff, 0xe6dccf, 2.1), sun(table));
  }

  place(poses: Poses, cues: Cues): void {
    this.cues = cues;
    const sorted = poses.flat().sort((one, other) => byLook(one.piece, other.piece));
    this.discs.forEach((disc, index) => {
      disc.position.copy(sorted[index]);
      disc.rotation.x = Math.PI * sorted[index].turn;
      const isFaded = cues.marked?.length && !cues.marked.includes(sorted[index].piece.size);
      for (const { material, userData } of disc.children as Solid[]) {
        material.color.set(userData.color);
        if (isFaded) material.color.lerp(GREY, 0.7);
      }
    });
  }

  /** The styles of the canvas carry the page's colours. */
  color({ color: base, borderTopColor: rods, outlineColor: accent, caretColor: danger }: CSSStyleDeclaration): void {
    const { hint, refusal, targets, under } = this.cues;
    this.base.material.color.set(toRgb(base));
    for (const rod of this.plainRods) rod.material.color.set(toRgb(rods));
    this.pads.forEach((pad, peg) => {
      const signal = refusal?.to === peg ? danger : hint?.to === peg ? accent : undefined;
      pad.visible = signal !== undefined || under === peg || targets?.includes(peg) === true;
      pad.material.color.set(toRgb(signal ?? "#fff"));
      pad.material.opacity = signal || under === peg ? 0.45 : 0.25;
    });
  }

  release(): void {
    this.traverse((part) => {
      if (part instanceof DirectionalLight) part.dispose();
      if (!(part instanceof Mesh)) return;
      part.geometry.dispose();
      (part.material as Material).dispose();
    });
  }
}

function solid(geometry: BufferGeometry, color: string, roughness: number): Solid {
  const mesh = new Mesh(geometry, new MeshStandardMaterial({ color, roughness }));
  mesh.castShadow = mesh.receiveShadow = true;
  mesh.userData.color = color;
  return mesh;
}

/** Pieces that look alike may swap their meshes. */
function byLook(one: DrawnPiece, other: DrawnPiece): number {
  return one.size - other.size || one.fill.localeCompare(other.fill);
}

function pieceModel(table: Tabletop, { size, fill, face }: DrawnPiece): Group {
  const { faceFills, hasBalls } = table.picture;
  const radius = table.radius(size);
  if (hasBalls) return new Group().add(solid(new SphereGeometry(radius, 40, 24), fill, 0.35));
  // Two halves, so that a magnetic disc can have a colour for each face.
  const half = table.thickness / 2;
  const edge = half * 0.6;
  const hole = ROD_RADIUS * 1.25;
  const profile = new Path().moveTo(radius, 0).lineTo(radius, half - edge);
  profile.absarc(radius - edge, half - edge, edge, 0, Math.PI / 2);
  // The extra points keep the face flat where its normals meet the edge's.
  for (const x of [radius - edge - 0.01, hole + 0.01, hole]) profile.lineTo(x, half);
  const upper = new LatheGeometry(profile.lineTo(hole, 0).getPoints(3), 56);
  const [top, bottom] = face === undefined ? [fill, fill] : faceFills;
  return new Group().add(solid(upper, top, 0.4), solid(upper.clone().rotateX(Math.PI), bottom, 0.4));
}

function sun(table: Tabletop): DirectionalLight {
  const reach = Math.hypot(table.width, table.depth, table.height * 2) / 2;
  const light = new DirectionalLight(0xfffaf2, 1.7);
  light.position.set(-0.6, 1, 0.75).setLength(2 * reach);
  light.castShadow = true;
  light.shadow.mapSize.setScalar(1024);
  light.shadow.radius = 3;
  light.shadow.normalBias = reach / 130;
  Object.assign(light.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach });
  return light;
}

const rgbOf = new Map<string, string>();

/** three.js reads few of the ways to write a CSS colour, and a canvas reads them all. */
function toRgb(color: string): string {
  const context = rgbOf.has(color) ? undefined : document.createElement("canvas").getContext("2d");
  if (context) {
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    rgbOf.set(color, `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3)})`);
  }
  return rgbOf.get(color) ?? color;
}
