import { Board, type Refusal } from "../core/board.js";
import { HanoiError } from "../core/error.js";
import type { Move } from "../core/move.js";
import { type Goal, type Puzzle, reaches } from "../core/puzzle.js";
import type { Rules } from "../core/rules.js";
import type { State } from "../core/state.js";
import { type MoveInput, readMove } from "../notation/move.js";
import { knownPuzzle } from "../notation/options.js";
import { formatPuzzle, type PuzzleOptions, parsePuzzle } from "../notation/puzzle.js";
import { Budget } from "../search/budget.js";
import { type Distance, Distances } from "./distances.js";

/** The start of a puzzle, to play from. */
export function position(options: PuzzleOptions): Position {
  const puzzle = parsePuzzle(knownPuzzle(options));
  return positionOf(puzzle, new Distances(puzzle));
}

/** @internal Puzzles with the same rules and goal may share their distances. A game has none, so a page loads no search. */
export function positionOf({ rules, start, goal }: Puzzle, distances?: Distances): Position {
  return new Position(new Board(rules, start), goal, distances, start);
}

/** A state with its rules and its goal. Immutable: `play` gives a new one. */
export class Position {
  readonly #board: Board;
  readonly #goal: Goal;
  readonly #distances: Distances | undefined;
  #state: State | undefined;
  #distance: Distance | undefined;

  /** @internal */
  constructor(board: Board, goal: Goal, distances: Distances | undefined, state?: State) {
    this.#board = board;
    this.#goal = goal;
    this.#distances = distances;
    this.#state = state;
  }

  get state(): State {
    this.#state ??= this.#board.state();
    return this.#state;
  }

  /** @internal */
  get rules(): Rules {
    return this.#board.rules;
  }

  /** @internal */
  get goal(): Goal {
    return this.#goal;
  }

  /** Ordered by source and then by target. */
  legalMoves(): Move[] {
    return this.#board.legalMoves();
  }

  /** Why a move is illegal, or undefined if it is legal. */
  refusal(move: MoveInput): Refusal | undefined {
    const { from, to, disc, color } = readMove(move);
    return this.#board.refusal(from, to, disc, color);
  }

  /** The position after a move. Throws `ILLEGAL_MOVE` with the reason. */
  play(move: MoveInput): Position {
    const { from, to, disc, color } = readMove(move);
    const refusal = this.#board.refusal(from, to, disc, color);
    if (refusal) throw new HanoiError("ILLEGAL_MOVE", refusal.reason);
    return new Position(this.#board.after(from, to), this.#goal, this.#distances);
  }

  isSolved(): boolean {
    return reaches(this.state, this.goal);
  }

  /** The fewest moves, or the least cost, to the goal. Undefined if there is no way, or no proof within reach. */
  distance(): bigint | undefined {
    const distance = this.measure();
    return typeof distance === "bigint" ? distance : undefined;
  }

  /** Every move that is on a shortest way. None if it is solved, or if `distance` is undefined. */
  bestMoves(): Move[] {
    return this.bestMovesWithin();
  }

  /** The options that give this position again, with its state as `from`. */
  toJSON(): PuzzleOptions {
    return formatPuzzle({ rules: this.rules, start: this.state, goal: this.goal });
  }

  /** @internal Without a budget, each distance has a fixed one of its own. */
  bestMovesWithin(budget?: Budget): Move[] {
    const distance = this.measure(budget);
    if (typeof distance !== "bigint" || distance === 0n) return [];
    return this.legalMoves().filter(
      (move) => this.play(move).measure(budget) === distance - BigInt(this.rules.costs[move.from][move.to]),
    );
  }

  /** @internal The move of a peg's top disc, not judged. */
  moveBetween(from: number, to: number): Move {
    return this.#board.moveBetween(from, to);
  }

  /** @internal The distance, or why there is none. With null for a budget, only what needs no search is known. */
  measure(budget: Budget | null = Budget.fixed()): Distance {
    if (this.#distance !== undefined) return this.#distance;
    const distance = this.#distances?.from(this.state, budget ?? undefined) ?? "unknown";
    if (distance !== "unknown") this.#distance = distance;
    return distance;
  }

  /** @internal What `console.log` shows in Node. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Position(${this.state})`;
  }
}
