import type { OpenPuzzle } from "../../../engine/core/puzzle.js";
import type { Rules } from "../../../engine/core/rules.js";
import type { State } from "../../../engine/core/state.js";
import { settle } from "../../../engine/graph/force-layout.js";
import { type Box, boxAround, distanceBetween, type Point } from "../../../engine/graph/geometry.js";
import { StateGraph } from "../../../engine/graph/state-graph.js";
import { explore } from "../../../engine/search/breadth-first.js";
import { Budget } from "../../../engine/search/budget.js";
import type { Solution } from "../../../engine/solve/solution.js";
import type { Chart, ChartEdge, Dot, Sight, Sketch } from "./chart.js";

/** The page gets its turn after this much layout work. */
const SLICE_MS = 12;

/** A graph small enough to be laid out and drawn whole. */
export class NetworkChart implements Chart {
  readonly size: bigint;
  readonly box: Box;
  private readonly graph: StateGraph;
  private readonly dots: readonly Dot[];
  private readonly links: readonly ChartEdge[];

  constructor(graph: StateGraph, points: readonly Point[]) {
    this.graph = graph;
    this.size = BigInt(graph.size);
    this.box = boxAround(points);
    this.dots = points.map((point, index) => ({ ...point, index }));
    this.links = Array.from(graph.edges(), ({ source, target, disc, isReversible }) => ({
      from: this.dots[source],
      to: this.dots[target],
      disc,
      isOneWay: !isReversible,
    }));
  }

  /** Undefined if the signal stopped it. */
  static async of(puzzle: OpenPuzzle, signal: AbortSignal): Promise<NetworkChart | undefined> {
    const graph = new StateGraph(puzzle);
    const settling = settle(graph);
    for (let pauseAt = performance.now() + SLICE_MS; !signal.aborted; ) {
      const { done, value } = settling.next();
      if (done) return new NetworkChart(graph, value);
      if (performance.now() < pauseAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + SLICE_MS;
    }
    return undefined;
  }

  dotOf(state: State): Dot | undefined {
    return this.dots[this.graph.idOf(state)];
  }

  stateNear(point: Point): State {
    const gaps = this.dots.map((dot) => distanceBetween(dot, point));
    return this.graph.stateAt(gaps.indexOf(Math.min(...gaps)));
  }

  sketch({ scale }: Sight): Sketch {
    return { dots: this.dots, links: this.links, hiddenDiscs: 0, spacing: scale };
  }

  tracePath(path: Solution): Point[][] {
    const states = Array.from({ length: Number(path.length) + 1 }, (_, moves) => path.stateAfter(moves));
    return [states.flatMap((state) => this.dotOf(state) ?? [])];
  }

  distances(rules: Rules, sources: readonly State[]): Int32Array {
    const distances = new Int32Array(this.graph.size).fill(-1);
    if (sources.length === 0) return distances;
    const found = explore(rules, sources, new Budget());
    return distances.map((_, index) => {
      const id = found.idOf(this.graph.stateAt(index));
      return id < 0 ? -1 : found.depthOf(id);
    });
  }
}
