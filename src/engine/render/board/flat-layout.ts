import { isRestricted } from "../../core/rules.js";
import { clamp, isInside, type Layout, mix, type PixelBox, type Point3D, type Slot } from "./geometry.js";
import { heightsOf, type Picture } from "./picture.js";

/** In pixels, for a board on a page. */
const FULL_SIZES = {
  narrowestColumn: 40,
  lowestRow: 95,
  widestColumn: 340,
  thickest: 40,
  legible: 13,
  base: 12,
  caption: 30,
  letter: 15,
  sky: 22,
  tallestStack: 720,
};
/** With those for a small diagram, and for a picture in a file. */
const SIZES = {
  full: FULL_SIZES,
  small: {
    narrowestColumn: 24,
    lowestRow: 36,
    widestColumn: 110,
    thickest: 15,
    legible: 10,
    base: 4,
    caption: 16,
    letter: 11,
    sky: 2,
    tallestStack: 150,
  },
  figure: {
    ...FULL_SIZES,
    thickest: 24,
    legible: 17,
    base: 8,
    caption: 26,
    letter: 14,
    sky: 20,
    tallestStack: Infinity,
  },
};
/** A row lower than this gives up some of its margins to the discs. */
const ROOMY_ROW = 230;
const CRAMPED = { base: 6, caption: 20, sky: 8 };
/** The band under the captions that shows the allowed moves. */
const ARROW_BAND = 30;
/** The height that a stack would like to stay within, before its discs get too thin for their numbers. */
const COMFORTABLE_STACK = 300;
/** As a share of the legible thickness, the least that still has room for a number. */
const THINNEST_NUMBERED = 0.72;
/** A row that gives up its height to another keeps room for so many discs. */
const FEWEST_LEVELS = 3;

export type BoardForm = keyof typeof SIZES;

/** The room for a board, in pixels. Without a height or rows, it takes those that suit it. */
export interface BoardSize {
  readonly width: number;
  readonly height?: number;
  readonly rows?: number;
}

/** Where everything in a picture is on a flat board, in pixels. */
export class FlatLayout implements Layout {
  readonly picture: Picture;
  readonly columns: PixelBox[];
  readonly arc: number;
  readonly width: number;
  readonly height: number;
  readonly sizes: typeof FULL_SIZES;
  /** Of a disc in a stack that has room. */
  readonly thickness: number;
  readonly showsArrows: boolean;
  readonly perRow: number;
  readonly columnWidth: number;
  private readonly footHeight: number;
  /** The height for each peg's stack. */
  private readonly rooms: number[];

  /** `heights` are the discs on each peg, which may be fractions while one is in flight. */
  constructor(picture: Picture, form: BoardForm, size: BoardSize, heights = heightsOf(picture)) {
    const { hasBalls, rules, levels } = picture;
    const { width, height } = size;
    this.showsArrows = form !== "small" && isRestricted(rules);
    const band = this.showsArrows ? ARROW_BAND : 0;
    const mostRows = size.rows ?? rowsFor(picture, form, band, size);
    const roomy = Math.max(mostRows * Math.min(ROOMY_ROW, 90 + 14 * levels), mostRows * 90 + 12 * levels);
    const isCramped = form === "full" && height && height < roomy;
    const sizes = { ...SIZES[form], ...(isCramped && CRAMPED) };
    const perRow = Math.ceil(rules.pegs / mostRows);
    const rows = Math.ceil(rules.pegs / perRow);
    const columnWidth = Math.min(width / perRow, sizes.widestColumn * (hasBalls ? 0.6 : 1));
    this.picture = picture;
    this.sizes = sizes;
    this.width = width;
    this.perRow = perRow;
    this.columnWidth = columnWidth;
    this.footHeight = sizes.base + sizes.caption + band;
    this.arc = -sizes.sky * 0.8;

    const thickest = hasBalls
      ? Math.min(columnWidth * 0.62, sizes.thickest * 1.9)
      : clamp(columnWidth * (levels > 4 ? 0.17 : 0.22), sizes.legible, sizes.thickest);
    // Over a full stack come the tip of the peg and, on a board, a lifted disc.
    const spareLevels = (hasBalls ? 0.2 : 0.7) + (form === "small" ? 0 : 1.2);
    const trim = sizes.sky + this.footHeight;
    const wished = clamp(COMFORTABLE_STACK / rows / levels, sizes.legible * (hasBalls ? 1.5 : 1), thickest);
    const naturalRow = Math.min(wished * levels, sizes.tallestStack / rows) + wished * spareLevels + trim;
    this.height = height ?? Math.ceil(naturalRow * rows);

    const room = Math.max(sizes.legible, this.height / rows - trim);
    const thinnest = hasBalls ? 1 : Math.min(sizes.legible, room / 5);
    this.thickness = clamp(room / (levels + spareLevels), thinnest, thickest);
    const spare = this.thickness * spareLevels;
    // A short tower on a tall board gets longer pegs, up to a point.
    const evenRoom = Math.min(room - spare, this.thickness * (hasBalls ? levels : Math.max(levels + 1, 5)));
    const needs = Array.from(
      { length: rows },
      (_, row) => this.thickness * Math.max(FEWEST_LEVELS, ...heights.slice(row * perRow, (row + 1) * perRow)),
    );
    const rooms = hasBalls ? needs.fill(evenRoom) : sharedRooms(needs, evenRoom);
    this.rooms = heights.map((_, peg) => rooms[Math.floor(peg / perRow)]);

    const rowMargin = spare + trim;
    const top = (this.height - (evenRoom + rowMargin) * rows) / 2;
    const left = (width - columnWidth * perRow) / 2;
    this.columns = this.rooms.map((room, peg) => {
      const row = Math.floor(peg / perRow);
      return {
        left: left + (peg % perRow) * columnWidth,
        top: top + sum(rooms.slice(0, row)) + row * rowMargin,
        width: columnWidth,
        height: room + rowMargin,
      };
    });
  }

  /** Where a peg meets its base. */
  foot(peg: number): Point3D {
    const { left, top, width, height } = this.columns[peg];
    return { x: left + width / 2, y: top + height - this.footHeight, z: 0 };
  }

  rodHeight(peg: number): number {
    if (this.picture.hasBalls) return this.thickness * (this.picture.rules.capacityOf(peg) + 0.12);
    return this.rooms[peg] + this.thickness * 0.6;
  }

  above(peg: number): Point3D {
    const foot = this.foot(peg);
    return { ...foot, y: foot.y - this.rooms[peg] - this.thickness * (this.picture.hasBalls ? 0.8 : 1.3) };
  }

  pegAt(left: number, top: number): number | undefined {
    // Above and below the pegs, all the way to the board's edge, still counts.
    const [first, last] = [this.columns[0], this.columns[this.columns.length - 1]];
    const within = top < 0 || top > this.height ? top : clamp(top, first.top, last.top + last.height - 1);
    const peg = this.columns.findIndex((box) => isInside(box, left, within));
    return peg < 0 ? undefined : peg;
  }

  pointAt(left: number, top: number): Point3D {
    return { x: left, y: top, z: 0 };
  }

  discWidth(size: number): number {
    if (this.picture.hasBalls) return this.thickness;
    const { largest, hasLetters } = this.picture;
    const widest = this.columnWidth - clamp(this.columnWidth * 0.1, 3, 30);
    const forNumber = this.sizes.legible * (hasLetters ? 1.9 : 1.3);
    const share = clamp(1.25 / (largest + 0.2), largest > 12 ? 0.2 : 0.28, 0.6);
    const narrowest = clamp(forNumber, widest * share, widest * 0.8);
    return mix(narrowest, widest, largest > 1 ? (size - 1) / (largest - 1) : 0.5);
  }

  /** Discs get thinner to fit; at last only the top ones keep room for a number. */
  slot(peg: number, level: number, count: number): Slot {
    const room = this.rooms[peg];
    const thick = Math.min(this.thickness, Math.max(room / count, this.sizes.legible * THINNEST_NUMBERED));
    const fits = count * thick <= room + 0.01;
    const squeezed = fits ? 0 : count - Math.max(1, Math.floor((room * 0.3) / thick));
    const thin = (room - (count - squeezed) * thick) / Math.max(1, squeezed);
    const below = Math.min(level, squeezed) * thin + Math.max(0, level - squeezed) * thick;
    const own = level < squeezed ? thin : thick;
    const foot = this.foot(peg);
    return { ...foot, y: foot.y - below - own / 2, thickness: own };
  }
}

/** Few discs get wide columns. Narrower ones, in fewer rows, make way for a tower that would lose its numbers. */
function rowsFor(
  { rules, levels }: Picture,
  form: BoardForm,
  band: number,
  { width, height = Infinity }: BoardSize,
): number {
  const { narrowestColumn, lowestRow, legible } = SIZES[form];
  const rowsAt = (scale: number): number =>
    Math.ceil(rules.pegs / Math.max(5, Math.floor(width / narrowestColumn / scale)));
  const tower = Math.max(0, levels - FEWEST_LEVELS) * legible * THINNEST_NUMBERED;
  const fits = (rows: number): boolean => form === "small" || rows * (lowestRow + band) + tower <= height;
  const rows = (levels > 12 ? [1] : [1.5, 1]).map(rowsAt).find(fits) ?? rowsAt(0.8);
  return Math.min(rows, Math.max(1, Math.floor(height / lowestRow)));
}

/** A row whose stacks need more than the even share borrows the height that others do not use. */
function sharedRooms(needs: readonly number[], even: number): number[] {
  const lacking = sum(needs.map((need) => Math.max(0, need - even)));
  const unused = sum(needs.map((need) => Math.max(0, even - need)));
  const lent = Math.min(lacking, unused);
  return needs.map((need) => mix(even, need, lent && lent / (need > even ? lacking : unused)));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
