import { Board } from "../../../engine/core/board.js";
import { faceRemark } from "../../../engine/core/describe-rules.js";
import { pegLetter } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { pieceLabel, type State } from "../../../engine/core/state.js";
import { stateOf } from "../../../engine/core/states.js";
import { type End, endOf } from "../puzzles.js";
import { facesOf, inserted, withEnd } from "./changes.js";

/** A start or goal being arranged on the board, where a disc may go to any peg that has a place for it. */
export class Draft {
  readonly end: End;
  /** The peg whose top disc is in the air. */
  held: number | undefined;
  refusal: { readonly from: number; readonly to: number; readonly reason: string } | undefined;
  puzzle: Puzzle;

  constructor(puzzle: Puzzle, end: End) {
    this.puzzle = puzzle;
    this.end = end;
  }

  get state(): State {
    return endOf(this.puzzle, this.end);
  }

  /** Picks up or puts down, and says which for a screen reader. */
  tap(peg: number): string {
    const from = this.held;
    this.held = this.refusal = undefined;
    return from === undefined ? this.pickUp(peg) : this.putDown(from, peg);
  }

  private pickUp(peg: number): string {
    const piece = this.state.pieces()[peg].at(-1);
    if (!piece) return `Peg ${pegLetter(peg)} is empty.`;
    this.held = peg;
    return `Picked up ${this.puzzle.rules.pieceName} ${pieceLabel(piece)} from ${pegLetter(peg)}.`;
  }

  /** A disc slips in under those that it may not lie on. One that turns over takes its stack with it, or the face of another. */
  private putDown(from: number, to: number): string {
    const { state, puzzle } = this;
    const { rules } = puzzle;
    const stacks = state.pieces();
    const faces = facesOf(state);
    if (faces && (from === to || stacks[to].length === 0)) faces[to] = 1 - faces[from];
    const [piece] = stacks[from].splice(-1);
    const stack = inserted(rules, stacks[to], to, piece);
    if (!stack) {
      const reason = rules.hasSizes
        ? `These rules leave disc ${pieceLabel(piece)} no place among the discs on ${pegLetter(to)}.`
        : (new Board(rules, state).refusal(from, to)?.reason ?? "");
      this.refusal = { from, to, reason };
      return reason;
    }
    const arranged = stateOf(rules, stacks.with(to, stack), faces);
    if (!arranged.equals(state)) this.puzzle = withEnd(puzzle, this.end, arranged);
    return `Put down on ${pegLetter(to)}${faceRemark(arranged, to)}.`;
  }
}
