import { HanoiError } from "../core/error.js";
import type { Move } from "../core/move.js";
import type { Puzzle } from "../core/puzzle.js";
import type { State } from "../core/state.js";
import { counted, readable } from "../core/words.js";
import { type Count, parseCount } from "../notation/count.js";
import type { Excerpt } from "../notation/move-formats.js";
import type { StateInput } from "../notation/state.js";
import { onlyOptions } from "../notation/text.js";
import type { Limit } from "../search/budget.js";
import { MoveIterator } from "./plans/expansion.js";
import type { Plan, Step } from "./plans/plan.js";

/**
 * How sure it is that nothing shorter (or, with costs, cheaper) exists: `conjectured` rests on the
 * Frame–Stewart conjecture, and `upper-bound` is just the best that was found.
 */
export type Optimality = "proved" | "conjectured" | "upper-bound";

/** @internal A solution as a solver gives it: plain data, which a worker can send. */
export interface SolutionData {
  readonly steps: readonly Step[];
  readonly optimality: Optimality;
  readonly method: string;
  /** The number of moves, if left out. */
  readonly cost?: bigint | undefined;
  /** On the cost. Needed unless it is proved. */
  readonly lowerBound?: bigint | undefined;
  /** How many shortest solutions there are, where known. */
  readonly solutions?: bigint | undefined;
  /** The limit that kept a search from proving it. */
  readonly stoppedBy?: Limit | undefined;
}

/** @internal Answers at once, or not at all if the puzzle is not its kind. May throw `UNREACHABLE`. */
export type Formula = (puzzle: Puzzle) => SolutionData | undefined;

/** @internal */
export type SolutionFigures = Pick<Solution, "length" | "cost" | "lowerBound" | "optimality" | "method" | "stoppedBy">;

/** @internal What a formula says of the smallest sizes of a puzzle, without making their plans. */
export type Counts = (sizes: number) => SolutionFigures | undefined;

/** @internal */
export function provedCount(method: string, length: bigint, cost = length): SolutionFigures {
  return { length, cost, lowerBound: cost, optimality: "proved", method };
}

/** Which moves: leave out the first `skip`, then take at most `limit`. */
export interface MoveRange {
  readonly skip?: Count | undefined;
  readonly limit?: Count | undefined;
}

/** A solution in JSON, with counts as decimal strings. */
export interface SolutionSummary {
  readonly moves: string;
  readonly cost: string;
  readonly optimality: Optimality;
  readonly lowerBound: string;
  readonly method: string;
  readonly solutions?: string;
}

/** The moves from the start to the goal. They are kept as a plan, so any of them can be had at once. */
export interface Solution extends Iterable<Move> {
  readonly start: State;
  /** The number of moves. */
  readonly length: bigint;
  /** The sum of the moves' costs: the length, unless `arcs` gives costs. */
  readonly cost: bigint;
  readonly optimality: Optimality;
  /** No solution costs less. It equals `cost` when that is proved. */
  readonly lowerBound: bigint;
  /** How it was found, in a few words for people. */
  readonly method: string;
  /** How many shortest solutions there are, where that is known. The first use may search for up to a second or so. */
  readonly solutions: bigint | undefined;
  /** @internal */
  readonly puzzle: Puzzle;
  /** @internal */
  readonly plan: Plan;
  /** @internal */
  readonly stoppedBy?: Limit | undefined;
  /** The state after so many moves, from 0 to `length`. */
  stateAfter(moves: Count): State;
  /** A move by its number, from 1 to `length`. */
  move(number: Count): Move;
  /** After how many moves it passes a state, or undefined if it never does. Faces may be left open. */
  locate(state: StateInput): bigint | undefined;
  /** The moves, made as they are asked for. */
  moves(range?: MoveRange): IterableIterator<Move>;
  [Symbol.iterator](): IterableIterator<Move>;
  toJSON(): SolutionSummary;
  /** @internal */
  excerpt(range: MoveRange): Excerpt;
}

/** @internal */
export interface SolutionSource extends Omit<SolutionData, "steps"> {
  readonly plan: Plan;
  /** Called at most once, and only if the solver did not count them. */
  readonly countSolutions?: () => bigint | undefined;
  /** Reads a state for `locate`. It is given, so that `hanoi-kit/classic` carries no other rules. */
  readonly statesMeant: (input: StateInput, puzzle: Puzzle) => Iterable<State>;
}

/** @internal */
export const Solution: new (puzzle: Puzzle, source: SolutionSource) => Solution = class implements Solution {
  readonly start: State;
  readonly length: bigint;
  readonly cost: bigint;
  readonly optimality: Optimality;
  readonly lowerBound: bigint;
  readonly method: string;
  readonly #puzzle: Puzzle;
  readonly #source: SolutionSource;
  #counted: { readonly solutions: bigint | undefined } | undefined;

  constructor(puzzle: Puzzle, source: SolutionSource) {
    this.#puzzle = puzzle;
    this.#source = source;
    this.start = puzzle.start;
    this.length = source.plan.length;
    this.cost = source.cost ?? this.length;
    this.optimality = source.optimality;
    this.lowerBound = source.optimality === "proved" ? this.cost : (source.lowerBound ?? 0n);
    this.method = source.method;
    Object.freeze(this);
  }

  get solutions(): bigint | undefined {
    this.#counted ??= { solutions: this.#source.solutions ?? this.#source.countSolutions?.() };
    return this.#counted.solutions;
  }

  get puzzle(): Puzzle {
    return this.#puzzle;
  }

  get plan(): Plan {
    return this.#source.plan;
  }

  get stoppedBy(): Limit | undefined {
    return this.#source.stoppedBy;
  }

  stateAfter(moves: Count): State {
    return this.plan.stateAfter(this.#within(parseCount(moves, "the number of moves")));
  }

  move(number: Count): Move {
    const wanted = this.#within(parseCount(number, "the move number"));
    if (wanted === 0n) throw new HanoiError("OUT_OF_RANGE", "There is no move 0; moves count from 1.");
    const [move] = new MoveIterator(this.plan.stepsAfter(wanted - 1n), 1n);
    return move;
  }

  locate(state: StateInput): bigint | undefined {
    let earliest: bigint | undefined;
    for (const choice of this.#source.statesMeant(state, this.#puzzle)) {
      const moves = this.plan.locate(choice);
      if (moves !== undefined && (earliest === undefined || moves < earliest)) earliest = moves;
    }
    return earliest;
  }

  moves(range: MoveRange = {}): IterableIterator<Move> {
    const { skipped, length } = this.#clip(onlyOptions(range, ["skip", "limit"]));
    return new MoveIterator(this.plan.stepsAfter(skipped), length);
  }

  [Symbol.iterator](): IterableIterator<Move> {
    return this.moves();
  }

  toJSON(): SolutionSummary {
    // Each distinct count is converted once: a million bits take a noticeable time.
    const moves = String(this.length);
    const cost = this.cost === this.length ? moves : String(this.cost);
    const lowerBound = this.lowerBound === this.cost ? cost : String(this.lowerBound);
    const summary = { moves, cost, optimality: this.optimality, lowerBound, method: this.method };
    return this.solutions === undefined ? summary : { ...summary, solutions: String(this.solutions) };
  }

  excerpt(range: MoveRange): Excerpt {
    const { skipped, length } = this.#clip(range);
    return { ...this.#puzzle, start: this.plan.stateAfter(skipped), skipped, length };
  }

  #clip({ skip, limit }: MoveRange): { skipped: bigint; length: bigint } {
    const skipped = this.#within(parseCount(skip ?? 0, "the number of moves to skip"));
    const rest = this.length - skipped;
    const most = parseCount(limit ?? rest, "the limit");
    return { skipped, length: most < rest ? most : rest };
  }

  #within(moves: bigint): bigint {
    if (moves <= this.length) return moves;
    throw new HanoiError(
      "OUT_OF_RANGE",
      `Move ${readable(moves)} is past the end: the solution has ${counted(this.length, "move")}; give at most that.`,
    );
  }
};
