import type { Move } from "../../engine/core/move.js";
import type { Rules } from "../../engine/core/rules.js";
import type { Piece, State } from "../../engine/core/state.js";
import type { Position } from "../../engine/play/position.js";
import { actionCount, actionNumber } from "./judge-step.js";

/** A state as plain JSON. */
export interface StateView {
  /** As the options `from` and `to` take it. */
  readonly state: string;
  /** The sizes on each peg, from bottom to top. */
  readonly stacks: number[][];
  /** Where discs have colours or faces: the letter of each disc in `stacks`, or null. */
  readonly colors?: (string | null)[][];
}

/** What an agent sees. Pegs count from 0. */
export interface Observation extends StateView {
  readonly legalMoves: [from: number, to: number][];
  /** For each action number, 1 if it is legal and else 0. */
  readonly actionMask: number[];
  readonly solved: boolean;
  /** With `hints`: the least cost of reaching the goal, as a decimal string; null if it is not known. */
  readonly distance?: string | null;
  /** With `hints`: every move that is on a shortest way; null if the distance is not known. */
  readonly bestMoves?: [from: number, to: number][] | null;
}

/** @internal */
export function viewOf(state: State, { turnsOver }: Rules): StateView {
  const view = { state: String(state), stacks: state.stacks() };
  if (!turnsOver && !state.inventory) return view;
  const colorOf = ({ size, color }: Piece): string | null => (turnsOver ? state.faceOf(size) : color) ?? null;
  return { ...view, colors: state.pieces().map((stack) => stack.map(colorOf)) };
}

/** @internal `Object.assign` is used here and in `Episode`, since spreading objects took a quarter of a step's time. */
export function observe(position: Position, givesHints: boolean): Observation {
  const { state, rules } = position;
  const moves = position.legalMoves();
  const actionMask = new Array<number>(actionCount(rules.pegs)).fill(0);
  for (const move of moves) actionMask[actionNumber(move, rules.pegs)] = 1;
  const seen = Object.assign(viewOf(state, rules), {
    legalMoves: moves.map(pairOf),
    actionMask,
    solved: position.isSolved(),
  });
  if (!givesHints) return seen;
  const distance = position.measure(null);
  if (typeof distance !== "bigint") return Object.assign(seen, { distance: null, bestMoves: null });
  return Object.assign(seen, { distance: String(distance), bestMoves: position.bestMoves().map(pairOf) });
}

function pairOf({ from, to }: Move): [number, number] {
  return [from, to];
}
