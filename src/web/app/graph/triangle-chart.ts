import type { OpenPuzzle } from "../../../engine/core/puzzle.js";
import type { Rules } from "../../../engine/core/rules.js";
import { State } from "../../../engine/core/state.js";
import { type Box, boxAround, type Point } from "../../../engine/graph/geometry.js";
import {
  cellOf,
  centreOf,
  cornerOf,
  nearestPlaces,
  overlaps,
  type SubTriangle,
  subCell,
  triangleDistances,
  wholeTriangle,
} from "../../../engine/graph/triangle.js";
import { isCall, type Step, unfold } from "../../../engine/solve/plans/plan.js";
import type { Solution } from "../../../engine/solve/solution.js";
import type { Chart, ChartEdge, Dot, Sight, Sketch } from "./chart.js";

/** Dots are never nearer than this many pixels, which bounds the work of a frame whatever the number of discs. */
const LEAST_SPACING = 3.5;

const BRIDGES = [
  [0, 1],
  [1, 2],
  [2, 0],
];

/**
 * Three pegs under the size rule. Leaving out the smallest discs gives the graph of fewer discs, so from afar
 * that one is drawn, with a dot for each small triangle.
 */
export function triangleChart({ rules, start }: OpenPuzzle): Chart {
  const whole = wholeTriangle(start.discs);
  return {
    size: 3n ** BigInt(whole.discs),
    box: boxAround([0, 1, 2].map((corner) => cornerOf(whole, corner))),
    dotOf: ({ places }, sight) => dotOf(cellOf(places, sight && detailOf(whole, sight).hiddenDiscs)),
    stateNear: (point) => new State({ pegs: 3, places: nearestPlaces(whole.discs, point) }),
    sketch: (sight) => sketch(whole, rules, sight),
    tracePath: (path, sight) => tracePath(whole, path, sight),
    distances: triangleDistances,
  };
}

function sketch(whole: SubTriangle, { costs }: Rules, sight: Sight): Sketch {
  const { hiddenDiscs, box } = detailOf(whole, sight);
  const dots: Dot[] = [];
  const links: ChartEdge[] = [];
  /** Gives the dots at the cell's corners, where they are in sight. */
  const visit = (cell: SubTriangle): (Dot | undefined)[] => {
    if (!overlaps(cell, box)) return [];
    if (cell.discs === hiddenDiscs) {
      const dot = dotOf(cell);
      dots.push(dot);
      return [dot, dot, dot];
    }
    const thirds = [visit(subCell(cell, 0)), visit(subCell(cell, 1)), visit(subCell(cell, 2))];
    for (const [one, other] of BRIDGES) {
      const from = thirds[one][other];
      const to = thirds[other][one];
      if (!from || !to) continue;
      const there = costs[cell.cornerPegs[one]][cell.cornerPegs[other]];
      const back = costs[cell.cornerPegs[other]][cell.cornerPegs[one]];
      if (there) links.push({ from, to, disc: cell.discs, isOneWay: !back });
      else if (back) links.push({ from: to, to: from, disc: cell.discs, isOneWay: true });
    }
    return [thirds[0][0], thirds[1][1], thirds[2][2]];
  };
  visit(whole);
  return { dots, links, hiddenDiscs, spacing: sight.scale * 2 ** hiddenDiscs };
}

/** A tower's moves stay within one cell, so its part of the plan is unfolded only where that can be seen. */
function tracePath(whole: SubTriangle, path: Solution, sight: Sight): Point[][] {
  const { hiddenDiscs, box } = detailOf(whole, sight);
  const places = path.start.places.slice();
  const lines = [[centreOf(cellOf(places, hiddenDiscs))]];
  const follow = (steps: Iterable<Step>, within: SubTriangle): void => {
    for (const step of steps) {
      if (!isCall(step)) {
        places[step.disc - 1] = step.to;
        if (step.disc > hiddenDiscs) lines[lines.length - 1].push(centreOf(cellOf(places, hiddenDiscs, within)));
        continue;
      }
      const { discs, to } = step.plan;
      const cell = discs > hiddenDiscs && cellOf(places, discs, within);
      if (cell && overlaps(cell, box)) follow(unfold(step), cell);
      else {
        places.fill(step.pegs[to], 0, discs);
        if (cell) lines.push([centreOf(cellOf(places, hiddenDiscs, cell))]);
      }
    }
  };
  follow(path.plan.stepsAfter(0n), whole);
  return lines;
}

/** The box is widened by two dots, so that a line that enters the sight has both its ends. */
function detailOf(whole: SubTriangle, { box, scale }: Sight): { hiddenDiscs: number; box: Box } {
  const hiddenDiscs = Math.min(whole.discs, Math.max(0, Math.ceil(Math.log2(LEAST_SPACING / scale))));
  const corners = [
    { x: box.left, y: box.top },
    { x: box.left + box.width, y: box.top + box.height },
  ];
  return { hiddenDiscs, box: boxAround(corners, 2 * 2 ** hiddenDiscs) };
}

function dotOf(cell: SubTriangle): Dot {
  const { x, y } = centreOf(cell);
  return { x, y, index: cell.number * 3 ** cell.discs };
}
