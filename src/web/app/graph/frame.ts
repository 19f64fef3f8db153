import { groupBy } from "../../../engine/core/group-by.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import type { State } from "../../../engine/core/state.js";
import type { Point } from "../../../engine/graph/geometry.js";
import { paintOf } from "../../../engine/render/color/palette.js";
import type { Solution } from "../../../engine/solve/solution.js";
import type { Page } from "../page/page.js";
import type { ChartEdge, Distances, Dot, Sight, Sketch, Survey } from "./chart.js";
import type { Painter } from "./painter.js";

/** Where dots are nearer than this many pixels, edges hide what lies under them. */
const CROWDED = 16;
const SPACING_FOR_DOTS = 9;
const SPACING_FOR_ARROWS = 11;

const HEAT_STOPS = 5;
const SHADES_A_STOP = 8;

/** The board's colours from disc 1 up, darkened on a light page, where a thin line would be faint. */
export function lineColors({ rules, start }: Puzzle): string[] {
  return Array.from({ length: start.sizes }, (_, index) => {
    const color = paintOf(rules, { size: index + 1 }, start.sizes).fill;
    return `light-dark(color-mix(in oklab, ${color} 86%, black), ${color})`;
  });
}

/** From near to far, between the stops that graph.css gives. */
const HEAT_SHADES = Array.from({ length: (HEAT_STOPS - 1) * SHADES_A_STOP }, (_, shade) => {
  const stop = Math.floor(shade / SHADES_A_STOP);
  const percent = (100 * (shade % SHADES_A_STOP)) / (SHADES_A_STOP - 1);
  return `color-mix(in oklab, var(--heat-${stop + 1}) ${percent}%, var(--heat-${stop}))`;
});

/** Paints the layers of one frame, from the bottom up. */
export function paintFrame(painter: Painter, sight: Sight, sketch: Sketch, survey: Survey, page: Page): void {
  const { chart } = survey;
  const { spacing } = sketch;
  const { layers } = page.store.views;
  const heat = survey.heat(layers.colors);
  const trace = (path: Solution | undefined): Point[][] => (path ? chart.tracePath(path, sight) : []);
  const shortestPath = layers.shortest ? page.timeline.solution : undefined;
  const longestPath = layers.longest ? survey.longest : undefined;
  const shortest = trace(shortestPath);
  const second = layers.shortest ? trace(survey.secondShortest) : [];
  const trail = layers.trail ? page.session.game.trail.flatMap((state) => chart.dotOf(state, sight) ?? []) : [];
  const width = Math.max(1, Math.min(2.5, spacing / 9)) * (heat ? 1.5 : 1);
  const band = Math.max(7, Math.min(15, spacing / 2.2));
  // The shortest paths lie under the edges like a highlighter's ink, so that the discs' colours still show.
  painter.lines(second, "var(--second)", 1.3 * band);
  painter.lines(shortest, "var(--shortest)", survey.secondShortest ? 0.8 * band : band);
  const arrowSize = spacing < SPACING_FOR_ARROWS ? 0 : Math.min(6.5, spacing / 4.5);
  // One stroke for each colour is far quicker than one for each edge.
  for (const [color, edges] of groupBy(sketch.links, edgeColors(survey, heat, longestPath !== undefined))) {
    painter.edges(edges, color, width, arrowSize);
  }
  painter.lines(trace(longestPath), "var(--longest)", heat ? width / 2 : 1.2 * width);
  if (spacing < CROWDED) {
    painter.lines(second, "var(--warn)", 2);
    painter.lines(shortest, "var(--accent)", 2);
  }
  painter.lines([trail], "var(--trail)", width + 1.5);
  paintStates(painter, sketch, survey, heat);
  paintEnds(painter, survey, shortestPath ?? longestPath);
  const boardDot = chart.dotOf(page.state);
  if (boardDot) painter.marker(boardDot, { fill: "var(--ink)", rim: "var(--card)", width: 2 });
  if (boardDot && painter.nameWidth) painter.text(boardDot, String(page.state), "var(--card)");
}

function paintStates(painter: Painter, { dots, spacing }: Sketch, { chart }: Survey, heat?: Distances): void {
  const colorOf = (dot: Dot): string => (heat ? heatColor(heat, dot) : "var(--edge)");
  if (painter.nameWidth) {
    for (const dot of dots) {
      painter.marker(dot, { fill: "var(--card)", rim: colorOf(dot), width: heat ? 2.5 : 1 });
      painter.text(dot, String(chart.stateNear(dot)), "var(--ink)");
    }
  } else if (spacing >= SPACING_FOR_DOTS) {
    const radius = Math.min(4, spacing / 8) * (heat ? 1.6 : 1);
    for (const [color, batch] of groupBy(dots, colorOf)) painter.dots(batch, color, radius);
  }
}

function paintEnds(painter: Painter, { chart, puzzle: { start }, goals }: Survey, path: Solution | undefined): void {
  /** A flag keeps clear of the path's nearest move, and otherwise points outwards. */
  const flag = (state: State, word: string, color: string, neighbourAt: bigint): void => {
    const dot = chart.dotOf(state);
    if (!dot) return;
    const neighbour = path && path.length > 0n ? chart.dotOf(path.stateAfter(neighbourAt)) : undefined;
    const awayFrom =
      neighbour && Math.abs(neighbour.y - dot.y) > 0.1 ? neighbour.y : chart.box.top + chart.box.height / 2;
    painter.flag(dot, word, color, dot.y < awayFrom ? -1 : 1);
  };
  flag(start, "start", "var(--accent)", 1n);
  for (const goal of goals)
    flag(goal, goal.equals(start) ? "start, goal" : "goal", "var(--good)", (path?.length ?? 0n) - 1n);
}

/** The discs' colours fade behind the longest path. */
function edgeColors({ puzzle }: Survey, heat: Distances | undefined, isFaded: boolean): (edge: ChartEdge) => string {
  if (heat) return ({ from, to }) => heatColor(heat, heat.moves[from.index] < 0 ? from : to);
  const colors = lineColors(puzzle).map((color) =>
    isFaded ? `color-mix(in oklab, ${color} 35%, transparent)` : color,
  );
  return ({ disc }) => colors[disc - 1];
}

function heatColor({ moves, farthest }: Distances, { index }: Dot): string {
  if (moves[index] < 0) return "var(--line)";
  return HEAT_SHADES[Math.round((moves[index] / Math.max(1, farthest)) * (HEAT_SHADES.length - 1))];
}
