import { goalStates } from "../../../engine/core/goal.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { isClassic, reversedRules } from "../../../engine/core/rules.js";
import type { State } from "../../../engine/core/state.js";
import { summarise } from "../../../engine/graph/distances.js";
import { findLongestPath } from "../../../engine/graph/longest.js";
import { fitsTriangle } from "../../../engine/graph/triangle.js";
import type { Solution } from "../../../engine/solve/solution.js";
import { tryFormulas } from "../../../engine/solve/solve.js";
import { isUnreachable } from "../../../engine/solve/unreachable.js";
import type { Chart, ChartDistances } from "./chart.js";

type Measure = "fromStart" | "toGoal";

/** What can be shown of one puzzle on its chart. */
export class Survey {
  readonly chart: Chart;
  readonly puzzle: Puzzle;
  /** More than one where the goal leaves a choice. */
  readonly goals: readonly State[];
  /** Known on three classic pegs only. */
  readonly longest: Solution | undefined;
  readonly secondShortest: Solution | undefined;
  private readonly measured: Partial<Record<Measure, ChartDistances>> = {};

  constructor(chart: Chart, puzzle: Puzzle) {
    const { rules, goal } = puzzle;
    this.chart = chart;
    this.puzzle = puzzle;
    this.goals = [...goalStates(rules, goal)].filter((state) => chart.dotOf(state));
    if (rules.pegs !== 3 || !isClassic(rules) || goal.towerOn) return;
    this.longest = findLongestPath(puzzle);
    if (tryFormulas(puzzle).solution?.solutions === 2n) this.secondShortest = tryFormulas(puzzle, { path: 2 }).solution;
  }

  heat(colors: Measure | "disc"): ChartDistances | undefined {
    return colors !== "disc" && this.chart.hasDistances ? this.distances(colors) : undefined;
  }

  /** Of every state, so only for a chart that `hasDistances`. */
  distances(measure: Measure): ChartDistances {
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
    try {
      return tryFormulas({ ...ends, rules: { ...rules, costs: rules.costs.map((row) => row.map(Math.sign)) } }).solution
        ?.length;
    } catch (error) {
      if (isUnreachable(error)) return undefined;
      throw error;
    }
  }
}
