import type { OpenPuzzle } from "../../../engine/core/puzzle.js";
import type { State } from "../../../engine/core/state.js";
import { settle } from "../../../engine/graph/force-layout.js";
import { boxAround, distanceBetween, type Point } from "../../../engine/graph/geometry.js";
import { StateGraph } from "../../../engine/graph/state-graph.js";
import { explore } from "../../../engine/search/breadth-first.js";
import { Budget } from "../../../engine/search/budget.js";
import type { Chart, Dot } from "./chart.js";

/** The page gets its turn after this much layout work. */
const SLICE_MS = 12;

/** A graph small enough to be laid out and drawn whole. Undefined if the signal stopped the layout. */
export async function networkChart(puzzle: OpenPuzzle, signal: AbortSignal): Promise<Chart | undefined> {
  const graph = new StateGraph(puzzle);
  const points = await layOut(graph, signal);
  if (!points) return undefined;
  const dots = points.map((point, index) => ({ ...point, index }));
  const links = Array.from(graph.edges(), ({ source, target, disc, isReversible }) => ({
    from: dots[source],
    to: dots[target],
    disc,
    isOneWay: !isReversible,
  }));
  const dotOf = (state: State): Dot | undefined => dots[graph.idOf(state)];
  return {
    size: BigInt(graph.size),
    box: boxAround(points),
    dotOf,
    sketch: ({ scale }) => ({ dots, links, hiddenDiscs: 0, spacing: scale }),
    stateNear(point) {
      const gaps = dots.map((dot) => distanceBetween(dot, point));
      return graph.stateAt(gaps.indexOf(Math.min(...gaps)));
    },
    tracePath(path) {
      const states = Array.from({ length: Number(path.length) + 1 }, (_, moves) => path.stateAfter(moves));
      return [states.flatMap((state) => dotOf(state) ?? [])];
    },
    distances(rules, sources) {
      const found = sources.length > 0 ? explore(rules, sources, new Budget()) : undefined;
      return Int32Array.from(dots, ({ index }) => {
        const id = found?.idOf(graph.stateAt(index)) ?? -1;
        return found && id >= 0 ? found.depthOf(id) : -1;
      });
    },
  };
}

async function layOut(graph: StateGraph, signal: AbortSignal): Promise<Point[] | undefined> {
  const settling = settle(graph);
  for (let pauseAt = performance.now() + SLICE_MS; !signal.aborted; ) {
    const { done, value } = settling.next();
    if (done) return value;
    if (performance.now() < pauseAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pauseAt = performance.now() + SLICE_MS;
  }
  return undefined;
}
