// What a board shows, as plain data and in words. The page, the SVG files and the terminal all draw from it.

import { colorName } from "../../core/describe-rules.js";
import { HanoiError, option } from "../../core/error.js";
import { pegLetter } from "../../core/move.js";
import { arcsOf, isRestricted, type Rules } from "../../core/rules.js";
import { FACE_NAMES, FACES, type Piece, pieceLabel, type State } from "../../core/state.js";
import { counted, oneOf, readable } from "../../core/words.js";
import type { PegPair } from "../../notation/move.js";
import { type Appearance, faceFills, type Paint, paintOf } from "../color/palette.js";

export const MOST_DRAWN_DISCS = 64;
/** A longer stack is told by its top discs and its count. */
const MOST_LISTED = 8;

/** A disc or a ball. Those with one label are alike in every way. */
export interface DrawnPiece extends Piece, Paint {
  /** Which side is up, where discs turn over: an index of `FACES`. */
  readonly face: number | undefined;
  /** What is written on it: `2`, `2r` or `2R`. */
  readonly label: string;
  /** What to call it aloud. */
  readonly name: string;
}

/** What a board shows while nothing moves. */
export interface Picture {
  readonly rules: Rules;
  /** Each from bottom to top. */
  readonly stacks: readonly (readonly DrawnPiece[])[];
  readonly largest: number;
  /** How many pieces the tallest peg must have room for. */
  readonly levels: number;
  readonly hasBalls: boolean;
  readonly hasNumbers: boolean;
  readonly hasLetters: boolean;
  /** The colours of the two faces, where discs turn over. */
  readonly faceFills: readonly string[];
  /** The peg whose top piece is in the air. */
  readonly held?: number | undefined;
}

/** What is drawn over a picture. */
export interface Cues {
  readonly hint?: PegPair | undefined;
  readonly refusal?: PegPair | undefined;
  /** The peg whose top piece stands out; by default that of the hint. */
  readonly outlined?: number | undefined;
  /** Sizes. */
  readonly marked?: readonly number[] | undefined;
  readonly targets?: readonly number[] | undefined;
  /** The peg under a dragged disc. */
  readonly under?: number | undefined;
}

/** `advice` is for a state that has too many discs. */
export function pictureOf(rules: Rules, state: State, appearance: Appearance = {}, advice = "use fewer"): Picture {
  const { colors, noNumbers, smallest = Infinity } = appearance;
  const largest = Math.min(state.sizes, smallest);
  const discs = state.inventory?.filter(({ size }) => size <= largest).length ?? largest;
  if (discs > MOST_DRAWN_DISCS) {
    throw new HanoiError(
      "TOO_LARGE",
      `A board shows up to ${MOST_DRAWN_DISCS} discs, not ${readable(discs)}; ${advice}.`,
    );
  }
  if (colors && hasLetters(rules, state)) {
    throw new HanoiError("BAD_INPUT", `These discs have colours of their own; drop ${option("colors")}.`);
  }
  if (colors && colors.length < largest) {
    throw new HanoiError(
      "BAD_INPUT",
      `${option("colors")} has ${counted(colors.length, "colour")}; give one for each number from 1 to ${largest}.`,
    );
  }
  const stacks = state.pieces().map((stack) => stack.filter(({ size }) => size <= largest));
  return {
    rules,
    stacks: stacks.map((stack) => stack.map((piece) => drawnPiece(rules, state, piece, appearance))),
    largest,
    levels: Math.max(1, ...stacks.map((_, peg) => (rules.hasSizes ? discs : rules.capacityOf(peg)))),
    hasBalls: !rules.hasSizes,
    hasNumbers: !noNumbers,
    hasLetters: hasLetters(rules, state),
    faceFills: faceFills(appearance),
  };
}

export function drawnPiece(rules: Rules, state: State, piece: Piece, appearance: Appearance = {}): DrawnPiece {
  const { size, color = rules.colorOf?.(size) } = piece;
  const { colors, noNumbers, smallest = Infinity } = appearance;
  const face = state.faces?.[size - 1];
  const given = noNumbers ? colors?.[size - 1].name : undefined;
  const name = given ?? (color ? `${size} ${colorName(color)}` : String(size));
  const paint = paintOf(rules, piece, Math.min(state.sizes, smallest), appearance, hasLetters(rules, state));
  return { size, color, face, label: labelOf({ size, color }, face), name, ...paint };
}

/** Whether a colour or a face follows the number of some disc. */
export function hasLetters({ turnsOver, colorOf }: Rules, { inventory = [] }: State): boolean {
  return turnsOver || colorOf !== undefined || inventory.some(({ color }) => color);
}

export function labelOf(piece: Piece, face: number | undefined): string {
  return pieceLabel(piece) + (face === undefined ? "" : FACES[face]);
}

/** The picture once the top piece of one peg is on another. It judges nothing. */
export function afterMove(picture: Picture, { from, to }: PegPair): Picture {
  const piece = picture.stacks[from].at(-1) as DrawnPiece;
  const face = piece.face === undefined ? undefined : 1 - piece.face;
  const stacks = picture.stacks
    .with(from, picture.stacks[from].slice(0, -1))
    .with(to, [...picture.stacks[to], { ...piece, face, label: labelOf(piece, face) }]);
  return { ...picture, stacks, held: undefined };
}

export function topPiece({ stacks }: Picture, peg: number | undefined): DrawnPiece | undefined {
  return peg == null ? undefined : stacks[peg]?.at(-1);
}

/** How many pieces are on each peg. */
export function heightsOf({ stacks }: Picture): number[] {
  return stacks.map(({ length }) => length);
}

/** Equal for pictures that show the same state. */
export function stateKey({ stacks }: Picture): string {
  return stacks.map((stack) => stack.map(({ label }) => label)).join("/");
}

/** Equal for pictures that share a layout and a set of pieces. */
export function layoutKey({ rules, stacks }: Picture): string {
  const pieces = stacks.flat().map(({ size, fill, face }) => `${size} ${fill} ${face === undefined}`);
  return JSON.stringify([rules.name, rules.options, rules.pegs, pieces.sort()]);
}

/** Where a disc may go from a peg, with any costs: `B`, `C (5)`. */
export function exitsOf(rules: Rules, peg: number): string[] {
  return arcsOf(rules)
    .filter(({ from }) => from === peg)
    .map(({ to, cost }) => `${pegLetter(to)}${cost === 1 ? "" : ` (${cost})`}`);
}

/** A peg for a screen reader: `Peg A: discs 1, 2, 3 from the top.` */
export function describePeg({ rules, stacks }: Picture, peg: number): string {
  const piece = rules.pieceName;
  const stack = stacks[peg].toReversed();
  const listed = stack
    .slice(0, MOST_LISTED)
    .map(({ name }) => name)
    .join(", ");
  const rest = stack.length > MOST_LISTED ? ` and ${stack.length - MOST_LISTED} more` : "";
  let contents = stack.length > 1 ? `${piece}s ${listed}${rest} from the top` : `${piece} ${listed}`;
  if (stack.length === 0) contents = "empty";
  else if (stack[0].face !== undefined) contents += `, ${FACE_NAMES[stack[0].face]} side up`;

  const exits = isRestricted(rules) && `Leads to ${oneOf(exitsOf(rules, peg)) || "no peg"}.`;
  return [`Peg ${pegLetter(peg)}: ${contents}.`, rules.pegSentence?.(peg), exits].filter(Boolean).join(" ");
}

export function describeBoard(picture: Picture, pegText = describePeg): string {
  return picture.stacks.map((_, peg) => pegText(picture, peg)).join(" ");
}
