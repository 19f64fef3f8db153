/** Pegs count from 0. */
export interface Move {
  /** The disc's size: 1 is the smallest. */
  readonly disc: number;
  readonly from: number;
  readonly to: number;
  /** The disc's colour letter, if it is written with one. */
  readonly color?: string;
}

/** @internal A move that has `color` only if there is one. */
export function moveOf(disc: number, from: number, to: number, color: string | undefined): Move {
  return color ? { disc, from, to, color } : { disc, from, to };
}

/** @internal `3`, or `3r`. */
export function discLabel({ disc, color }: { readonly disc: number; readonly color?: string | undefined }): string {
  return `${disc}${color ?? ""}`;
}

export const PEG_LETTERS = "ABCDEFGHIJKLMNOP";

export function pegLetter(peg: number): string {
  return PEG_LETTERS.charAt(peg);
}

/** The peg of three that is neither of these two. */
export function thirdPeg(one: number, other: number): number {
  return 3 - one - other;
}

/** The moves that take these back. */
export function undoing(moves: readonly Move[]): Move[] {
  return moves.map(({ disc, from, to, color }) => moveOf(disc, to, from, color)).reverse();
}

/** @internal `disc 1r from A to B`. */
export function describeMotion(move: Move, { pieceName } = { pieceName: "disc" }): string {
  return `${pieceName} ${discLabel(move)} from ${pegLetter(move.from)} to ${pegLetter(move.to)}`;
}
