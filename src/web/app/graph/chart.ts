import { unlessRefused } from "../../../engine/core/error.js";
import { goalStates, type Puzzle } from "../../../engine/core/puzzle.js";
import { isThreePegClassic, type Rules, reversedRules, withUnitCosts } from "../../../engine/core/rules.js";
import type { State } from "../../../engine/core/state.js";
import type { Box, Point } from "../../../engine/graph/geometry.js";
import { findLongestPath } from "../../../engine/graph/longest.js";
import { summarise } from "../../../engine/graph/state-graph.js";
import { fitsTriangle } from "../../../engine/graph/triangle.js";
import type { Solution } from "../../../engine/solve/solution.js";
import { tryFormulas } from "../../../engine/solve/solve.js";

/** What is looked at: a part of the chart, and how many pixels a move is long there. */
export interface Sight {
  readonly box: Box;
  readonly scale: number;
}

/** A state or, from afar, a group of states. */
export interface Dot extends Point {
  /** Of the state, or of one of the group: its index in `Distances.moves`. */
  readonly index: number;
}

export interface ChartEdge {
  readonly from: Dot;
  readonly to: Dot;
  readonly disc: number;
  readonly isOneWay: boolean;
}

/** As much of the graph as can be told apart in a sight. */
export interface Sketch {
  readonly dots: readonly Dot[];
  readonly links: readonly ChartEdge[];
  /** How many of the smallest discs are left out. With none, every dot is one state. */
  readonly hiddenDiscs: number;
  /** About how many pixels lie between neighbouring dots. */
  readonly spacing: number;
}

export interface Distances {
  /** −1 where there is no way. */
  readonly moves: Int32Array;
  readonly farthest: number;
}

/** Where each state of a puzzle is drawn. */
export interface Chart {
  readonly size: bigint;
  readonly box: Box;
  /** Undefined for a state that is not in the chart. With a sight, the dot that stands for it there. */
  dotOf(state: State, sight?: Sight): Dot | undefined;
  stateNear(point: Point): State;
  sketch(sight: Sight): Sketch;
  /** Lines through the dots of that sight's sketch, broken where they are out of sight. */
  tracePath(path: Solution, sight: Sight): Point[][];
  /** The moves from the nearest source to every state, under these rules or their reverse. */
  distances(rules: Rules, sources: readonly State[]): Int32Array;
}

type Measure = "fromStart" | "toGoal";

export const MOST_DISCS_WITH_DISTANCES = 13;

/** What can be shown of one puzzle on its chart. */
export class Survey {
  readonly chart: Chart;
  readonly puzzle: Puzzle;
  /** More than one where the goal leaves a choice. */
  readonly goals: readonly State[];
  /** Known on three classic pegs only. */
  readonly longest: Solution | undefined;
  readonly secondShortest: Solution | undefined;
  private readonly measured: Partial<Record<Measure, Distances>> = {};

  constructor(chart: Chart, puzzle: Puzzle) {
    const { rules, goal } = puzzle;
    this.chart = chart;
    this.puzzle = puzzle;
    this.goals = [...goalStates(rules, goal)].filter((state) => chart.dotOf(state));
    if (!isThreePegClassic(rules) || goal.towerOn) return;
    this.longest = findLongestPath(puzzle);
    if (tryFormulas(puzzle).solution?.solutions === 2n) this.secondShortest = tryFormulas(puzzle, { path: 2 }).solution;
  }

  /** False if there are too many states to ask for `distances`. */
  get hasDistances(): boolean {
    return this.chart.size <= 3 ** MOST_DISCS_WITH_DISTANCES;
  }

  heat(colors: Measure | "disc"): Distances | undefined {
    return colors !== "disc" && this.hasDistances ? this.distances(colors) : undefined;
  }

  distances(measure: Measure): Distances {
    const { rules, start } = this.puzzle;
    if (this.measured[measure]) return this.measured[measure];
    const { chart, goals } = this;
    const moves =
      measure === "fromStart" ? chart.distances(rules, [start]) : chart.distances(reversedRules(rules), goals);
    this.measured[measure] = { moves, farthest: summarise(moves).farthest };
    return this.measured[measure];
  }

  /** The fewest moves from the start to a state, or from there to the goal. Undefined where there is no way. */
  distance(measure: Measure, state: State): bigint | undefined {
    const { rules, start, goal } = this.puzzle;
    if (!fitsTriangle(rules)) {
      const moves = this.distances(measure).moves[this.chart.dotOf(state)?.index ?? -1];
      return moves >= 0 ? BigInt(moves) : undefined;
    }
    const ends = measure === "fromStart" ? { start, goal: { target: state } } : { start: state, goal };
    return unlessRefused(() => tryFormulas({ ...ends, rules: withUnitCosts(rules) }), "UNREACHABLE")?.solution?.length;
  }
}
