import { HanoiError } from "./error.js";
import { asciiText, counted } from "./words.js";

/** The upper face of a magnetic disc: red or blue. */
export type Face = "R" | "B";

/** @internal Faces by their number in `StateData.faces`. */
export const FACES: readonly [Face, Face] = ["R", "B"];
/** @internal */
export const FACE_NAMES: readonly string[] = ["red", "blue"];

/** A disc as it is written. Discs that are written alike are interchangeable. */
export interface Piece {
  readonly size: number;
  /** A letter from a to z. */
  readonly color?: string;
}

/** @internal What of a state survives a structured clone. */
export type StateData = Pick<State, "pegs" | "places"> & Partial<Pick<State, "faces" | "levels" | "inventory">>;

/** Where every disc is. Immutable; `String(state)` is the form that every option accepts. */
export class State {
  /** How many discs there are. */
  readonly discs: number;
  /** The size of the largest disc: the number of discs, unless some share a size. */
  readonly sizes: number;
  /** How many pegs there are. */
  readonly pegs: number;
  /** @internal Each disc's peg. Entry i of this and of the next three belongs to the same disc, smallest first. */
  readonly places: Uint8Array;
  /** @internal Where discs turn over: 0 for red side up, 1 for blue. */
  readonly faces: Uint8Array | undefined;
  /** @internal Where size does not fix the order of a stack: how many discs lie below each. */
  readonly levels: Uint16Array | undefined;
  /** @internal Where discs may share a size. Sorted by size, colour, peg and level, so that a state has one form. */
  readonly inventory: readonly Piece[] | undefined;

  /** @internal Takes the arrays over: nobody may write to them afterwards. */
  constructor({ pegs, places, faces, levels, inventory }: StateData) {
    this.discs = places.length;
    this.sizes = inventory?.at(-1)?.size ?? places.length;
    this.pegs = pegs;
    this.places = places;
    this.faces = faces;
    this.levels = levels;
    this.inventory = inventory;
    Object.freeze(this);
  }

  /** The peg, from 0, that holds a disc. Discs count from 1, the smallest; those of one size by colour, then by peg. */
  pegOf(disc: number): number {
    const peg = this.places[disc - 1];
    if (peg !== undefined) return peg;
    throw new HanoiError(
      "OUT_OF_RANGE",
      `There is no disc ${disc}: this state has ${counted(this.discs, "disc")}, numbered from 1.`,
    );
  }

  /** The upper face of a disc, or undefined when the rules are not magnetic. */
  faceOf(disc: number): Face | undefined {
    this.pegOf(disc);
    return this.faces && FACES[this.faces[disc - 1]];
  }

  /** The sizes on each peg from bottom to top, as fresh arrays. */
  stacks(): number[][] {
    return arranged(this, (index) => this.inventory?.[index].size ?? index + 1);
  }

  /** The discs of each peg from bottom to top, with their colours. */
  pieces(): Piece[][] {
    return arranged(this, (index) => (this.inventory ? { ...this.inventory[index] } : { size: index + 1 }));
  }

  equals(other: State): boolean {
    return this.pegs === other.pegs && sameLayout(this, other) && sameBytes(this.faces, other.faces);
  }

  toString(): string {
    if (this.levels) return stacksText(this);
    const pegs = spell(this.places, (peg) => 65 + peg);
    if (!this.faces || this.discs === 0) return pegs;
    return `${pegs}:${spell(this.faces, (face) => FACES[face].charCodeAt(0))}`;
  }

  toJSON(): string {
    return this.toString();
  }

  /** @internal What `console.log` shows in Node. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `State(${this})`;
  }
}

/** Something for each disc, by its index, on each peg from bottom to top. */
function arranged<Item>({ pegs, places, levels }: State, itemOf: (index: number) => Item): Item[][] {
  const stacks: Item[][] = [];
  while (stacks.length < pegs) stacks.push([]);
  for (let index = places.length - 1; index >= 0; index--) {
    const stack = stacks[places[index]];
    stack[levels ? levels[index] : stack.length] = itemOf(index);
  }
  return stacks;
}

function spell(values: Uint8Array, codeOf: (value: number) => number): string {
  return asciiText(values.map(codeOf));
}

/** @internal `[[3,1],[2],[]]`. */
export function stacksText(state: State): string {
  return `[${state.pieces().map((stack) => `[${stack.map(pieceLabel)}]`)}]`;
}

/** @internal `3`, or `3r`. */
export function pieceLabel({ size, color }: Piece): string {
  return `${size}${color ?? ""}`;
}

/** @internal By size and then by colour; 0 for discs that are alike. */
export function comparePieces(one: Piece, other: Piece): number {
  return one.size - other.size || (one.color?.charCodeAt(0) ?? 0) - (other.color?.charCodeAt(0) ?? 0);
}

/** @internal */
export function sameBytes(one: ArrayLike<number> | undefined, other: ArrayLike<number> | undefined): boolean {
  if (!one || !other) return one === other;
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** @internal Whether the same discs lie in the same places, whichever side is up. */
export function sameLayout(one: State, other: State): boolean {
  if (!sameBytes(one.places, other.places) || !sameBytes(one.levels, other.levels)) return false;
  const { inventory } = other;
  if (!one.inventory || !inventory) return one.inventory === inventory;
  return one.inventory.every((piece, index) => comparePieces(piece, inventory[index]) === 0);
}

/** @internal The face that all discs on a peg show, if there are any and they have faces. */
export function stackFace({ faces, places }: State, peg: number): number | undefined {
  return faces?.[places.indexOf(peg)];
}

/** @internal All discs on one peg, under rules where size decides the order. */
export function towerState(discs: number, pegs: number, peg: number): State {
  return new State({ pegs, places: new Uint8Array(discs).fill(peg) });
}

/** @internal A state that keeps the order of its stacks, of the discs 1 to n, each stack from bottom to top. */
export function stackedState(stacks: readonly (readonly number[])[]): State {
  const discs = stacks.reduce((sum, stack) => sum + stack.length, 0);
  const places = new Uint8Array(discs);
  const levels = new Uint16Array(discs);
  stacks.forEach((stack, peg) => {
    stack.forEach((disc, level) => {
      places[disc - 1] = peg;
      levels[disc - 1] = level;
    });
  });
  return new State({ pegs: stacks.length, places, levels });
}

/** @internal The same of any discs. */
export function piecesState(stacks: readonly (readonly Piece[])[]): State {
  const placed = stacks
    .flatMap((stack, peg) => stack.map((piece, level) => ({ piece, peg, level })))
    .sort((one, other) => comparePieces(one.piece, other.piece));
  return new State({
    pegs: stacks.length,
    places: Uint8Array.from(placed, ({ peg }) => peg),
    levels: Uint16Array.from(placed, ({ level }) => level),
    inventory: placed.map(({ piece }) => piece),
  });
}

/** @internal The peg that holds every disc in order of size, if one does. */
export function towerPeg({ places, levels, inventory }: StateData): number | undefined {
  const sizeAt = (index: number): number => inventory?.[index].size ?? index;
  const isTower =
    places.every((peg) => peg === places[0]) &&
    (!levels || levels.every((level, index) => sizeAt(levels.length - 1 - level) === sizeAt(index)));
  return isTower ? places[0] : undefined;
}

/** @internal How many of the smallest discs it takes to cover every difference; 0 if there is none. */
export function largestDifference(one: Uint8Array, other: Uint8Array): number {
  let disc = one.length;
  while (disc > 0 && one[disc - 1] === other[disc - 1]) disc--;
  return disc;
}

/** @internal A state under the size rule without its larger discs. */
export function smallestDiscs({ pegs, places }: State, discs: number): State {
  return new State({ pegs, places: places.slice(0, discs) });
}
