import { pegLetter } from "../../core/move.js";
import type { Rules } from "../../core/rules.js";
import { FACES, type Piece, type State } from "../../core/state.js";
import { type DrawnPiece, drawnPiece, hasLetters } from "./picture.js";

/** A top disc that is off its stack. */
export interface LiftedDisc {
  /** The peg on which the state has it. */
  readonly home: number;
  /** The peg below it; a fraction is between two. */
  readonly peg: number;
  /** From 0, on that peg's stack, to 1, above the pegs. */
  readonly lift: number;
}

export interface TextOptions {
  /** The width to fit; pegs that do not fit go on to another row. */
  readonly columns?: number | undefined;
  /** A taller stack shows its top and bottom, and counts the discs between. */
  readonly rows?: number | undefined;
  /** Colours a disc's text. */
  readonly paint?: ((text: string, piece: DrawnPiece) => string) | undefined;
  /** Widens the discs by a whole factor, as far as they fit. */
  readonly scale?: number | undefined;
  /** For animation: the size is the same in every state, with a line above the pegs for a lifted disc. */
  readonly isSteady?: boolean | undefined;
  readonly lifted?: LiftedDisc | undefined;
}

/** A disc, or how many discs are left out here. */
type StackEntry = DrawnPiece | { readonly hidden: number };

const GAP = 2;
/** By a piece's pattern, so that colours differ without colour. */
const FILLERS = "=#~*+%-:";

/** The pegs in text. Every disc carries its number, and its colour or face if it has one. */
export function boardText(state: State, rules: Rules, options: TextOptions = {}): string {
  const { rows = 40, paint = (text) => text, isSteady, lifted } = options;
  const pieces = state.pieces();
  const aloft = lifted && pieces[lifted.home].pop();
  const stacks = pieces.map((stack) => abridge(rules, state, stack, rows));
  const { width, pegsInRow, discWidth } = measure(state, rules, options);

  const tallest = isSteady ? Math.min(state.discs, rows) : Math.max(...stacks.map((stack) => stack.length));
  const pegHeight = (peg: number): number => (rules.hasSizes ? tallest + 1 : Math.min(rows, rules.capacityOf(peg)));
  const discCell = (piece: DrawnPiece): string => {
    const filler = rules.hasSizes ? FILLERS[piece.pattern % FILLERS.length] : " ";
    const text = `(${centre(piece.label, discWidth(piece.size) - 2, filler)})`;
    const margin = " ".repeat((width - text.length) / 2);
    return margin + paint(text, piece) + margin;
  };
  const liftedCell = aloft ? discCell(drawnPiece(rules, state, aloft)) : "";
  const cell = (peg: number, level: number): string => {
    const slot = stacks[peg][level];
    if (slot === undefined) return centre(level < pegHeight(peg) ? "│" : "", width);
    return "hidden" in slot ? centre(`+${slot.hidden}`, width, "·") : discCell(slot);
  };
  const pegName = (peg: number): string => {
    const face = rules.requiredFace(peg);
    return centre(face === undefined ? pegLetter(peg) : `${pegLetter(peg)}:${FACES[face]}`, width);
  };

  const lines: string[] = [];
  for (let first = 0; first < state.pegs; first += pegsInRow) {
    const pegs = Array.from({ length: Math.min(pegsInRow, state.pegs - first) }, (_, index) => first + index);
    const row = (draw: (peg: number) => string, gap = " "): string => pegs.map(draw).join(gap.repeat(GAP)).trimEnd();
    const sky = Math.max(...pegs.map(pegHeight));
    const held = lifted && pegs.includes(Math.round(lifted.peg)) ? lifted : undefined;
    const floor = held ? stacks[Math.round(held.peg)].length : 0;
    const heldLevel = held && Math.round(floor + held.lift * (sky - floor));
    if (held && heldLevel === sky) {
      const along = Math.min(Math.max(0, held.peg - first), pegs.length - 1);
      lines.push((" ".repeat(Math.round(along * (width + GAP))) + liftedCell).trimEnd());
    } else if (first > 0 || isSteady) lines.push("");
    for (let level = sky - 1; level >= 0; level--) {
      lines.push(row((peg) => (held?.peg === peg && level === heldLevel ? liftedCell : cell(peg, level))));
    }
    lines.push(
      row(() => centre("┷", width, "━"), "━"),
      row(pegName),
    );
  }
  return lines.join("\n");
}

/** Each peg that holds anything, from bottom to top: `A: 3 1`. For where a drawing does not fit. */
export function listStacks(state: State, rules: Rules, longest = 9): string[] {
  return state.pieces().flatMap((stack, peg) => {
    const labels = abridge(rules, state, stack, longest).map((slot) => ("hidden" in slot ? "…" : slot.label));
    return stack.length > 0 ? `${pegLetter(peg)}: ${labels.join(" ")}` : [];
  });
}

/** Widths are odd, so that everything centres on the peg. */
function measure(
  state: State,
  rules: Rules,
  { columns = 80, scale = 1 }: TextOptions,
): { width: number; pegsInRow: number; discWidth: (disc: number) => number } {
  const { sizes, pegs } = state;
  const label = (String(sizes).length + (hasLetters(rules, state) ? 1 : 0) + 2) | 1;
  const mostInRow = Math.max(1, Math.floor((columns + GAP) / (label + GAP)));
  const pegsInRow = Math.ceil(pegs / Math.ceil(pegs / mostInRow));
  const fitting = (Math.floor((columns + GAP) / pegsInRow) - GAP - 1) | 1;
  const steps = rules.hasSizes ? Math.max(0, sizes - 1) : 0;
  // Only a whole factor keeps the steps between the discs even.
  const factor = Math.max(1, Math.min(scale, Math.floor((fitting - label + 2) / (2 * steps + 2))));
  const narrowest = label + 2 * (factor - 1);
  const width = Math.max(narrowest, Math.min(narrowest + 2 * factor * steps, fitting));
  const discWidth = (disc: number): number =>
    narrowest + 2 * Math.round(((width - narrowest) / 2) * ((disc - 1) / Math.max(1, steps)));
  return { width, pegsInRow, discWidth };
}

function abridge(rules: Rules, state: State, stack: readonly Piece[], rows: number): readonly StackEntry[] {
  const drawn = (some: readonly Piece[]): DrawnPiece[] => some.map((piece) => drawnPiece(rules, state, piece));
  if (stack.length <= Math.max(3, rows)) return drawn(stack);
  const kept = Math.max(1, Math.floor((rows - 1) / 2));
  return [...drawn(stack.slice(0, kept)), { hidden: stack.length - 2 * kept }, ...drawn(stack.slice(-kept))];
}

function centre(text: string, width: number, filler = " "): string {
  return text.padStart(Math.floor((width + text.length) / 2), filler).padEnd(width, filler);
}
