// The facts about a problem by which labs balance a set. docs/study.md defines them.

import type { Puzzle } from "../../engine/core/puzzle.js";
import type { State } from "../../engine/core/state.js";
import { mostStates } from "../../engine/core/states.js";
import { Distances } from "../../engine/play/distances.js";
import { type Position, positionOf } from "../../engine/play/position.js";
import { Budget } from "../../engine/search/budget.js";

export const SHAPES = ["tower", "partial", "flat"] as const;
export type StateShape = (typeof SHAPES)[number];

/** A number is undefined where the puzzle is too large to prove it. */
export interface Structure {
  readonly minimum: number | undefined;
  readonly solutions: bigint | undefined;
  readonly startShape: StateShape;
  readonly goalShape: StateShape;
  readonly searchDepth: number | undefined;
}

/** Longer than anyone is asked to solve. Following the solutions asks for the distance of every state near them. */
export const LONGEST_FOLLOWED = 500;
const MOST_STATES_FOLLOWED = 10_000;
/** Beyond this, with no formula to ask, each state's distance would take a search of its own. */
const MOST_STATES_SEARCHED = 2 ** 20;
/** What a search does in the time that it takes to measure a state by a formula or a table. */
const WORK_A_STATE = 100;

/** What the shortest solutions from one state have in common. */
interface ShortestSolutions {
  readonly count: bigint;
  /** Infinity at the goal, where no move follows. */
  readonly searchDepth: number;
  readonly heights: readonly number[];
  /** For each peg, the most pieces at its bottom that one of the solutions never moves. */
  readonly unmoved: readonly number[];
}

/** A problem's states by their exact distance to the goal. One fixed budget serves all questions about it. */
export class ProblemSpace {
  readonly puzzle: Puzzle;
  private readonly distances: Distances;
  private readonly budget = Budget.fixed();
  /** By printed state. Participants pass the same states again and again, and so do solutions. */
  private readonly known = new Map<string, number | undefined>();
  private readonly followed = new Map<string, ShortestSolutions | undefined>();

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.distances = new Distances(puzzle);
  }

  /** The states that it has measured, with its searches as so many more. */
  get effort(): number {
    return this.known.size + this.budget.spent / WORK_A_STATE;
  }

  positionAt(start = this.puzzle.start): Position {
    return positionOf({ ...this.puzzle, start }, this.distances);
  }

  /** The least cost. Infinity at a dead end; undefined if it cannot be proved. `printed` is its state as text. */
  distanceFrom(position: Position, printed = String(position.state)): number | undefined {
    if (!this.known.has(printed)) {
      const found = position.measure(this.budget.reached ? null : this.budget);
      this.known.set(printed, found === "unknown" ? undefined : found === "unreachable" ? Infinity : Number(found));
    }
    return this.known.get(printed);
  }

  /** Of the problem, or of the one with its goal and another start. */
  structure(start: State = this.puzzle.start): Structure {
    const { rules, goal } = this.puzzle;
    const position = this.positionAt(start);
    const minimum = this.distanceFrom(position);
    const isInReach =
      (minimum ?? Infinity) / Math.max(...rules.costs.flat()) <= LONGEST_FOLLOWED &&
      (rules.pegs === 3 || mostStates(rules, start) <= MOST_STATES_SEARCHED);
    const found = isInReach ? this.follow(position, this.known.size + MOST_STATES_FOLLOWED, 0) : undefined;
    const searchDepth = minimum === 0 ? undefined : found?.searchDepth;
    return { minimum, solutions: found?.count, ...shapesOf({ start, goal }), searchDepth };
  }

  /** It gives up at a size of `mostKnown`. */
  private follow(position: Position, mostKnown: number, made: number): ShortestSolutions | undefined {
    const printed = String(position.state);
    if (!this.followed.has(printed)) {
      const isInReach = made <= LONGEST_FOLLOWED && this.known.size <= mostKnown;
      this.followed.set(printed, isInReach ? this.joinBestMoves(position, mostKnown, made) : undefined);
    }
    return this.followed.get(printed);
  }

  private joinBestMoves(position: Position, mostKnown: number, made: number): ShortestSolutions | undefined {
    const distance = this.distanceFrom(position);
    const heights = heightsOf(position.state);
    if (distance === 0) return { count: 1n, searchDepth: Infinity, heights, unmoved: heights };
    let count = 0n;
    let searchDepth = Infinity;
    let unmoved = heights.map(() => 0);
    for (const move of position.legalMoves()) {
      const next = position.play(move);
      const remaining = this.distanceFrom(next);
      if (remaining === undefined) return undefined;
      if (remaining + this.puzzle.rules.costs[move.from][move.to] !== distance) continue;
      const rest = this.follow(next, mostKnown, made + 1);
      if (!rest) return undefined;
      const isGoalMove = rest.unmoved[move.to] === rest.heights[move.to];
      count += rest.count;
      searchDepth = Math.min(searchDepth, isGoalMove ? 0 : 1 + rest.searchDepth);
      unmoved = unmoved.map((most, peg) => Math.min(heights[peg], Math.max(most, rest.unmoved[peg])));
    }
    return count > 0n ? { count, searchDepth, heights, unmoved } : undefined;
  }
}

export function shapesOf({ start, goal }: Omit<Puzzle, "rules">): Pick<Structure, "startShape" | "goalShape"> {
  return { startShape: shapeOf(start), goalShape: shapeOf(goal.target) };
}

function shapeOf(state: State): StateShape {
  const tallest = Math.max(...heightsOf(state));
  return tallest === state.discs ? "tower" : tallest === 1 ? "flat" : "partial";
}

function heightsOf(state: State): number[] {
  return state.stacks().map(({ length }) => length);
}
