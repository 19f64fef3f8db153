// A picture of a graph that is no triangle. Forces alone leave it tangled, so they start from a sketch of its shape.

import { forceCollide, forceLink, forceManyBody, forceSimulation } from "d3-force";
import { arcsOf, type Rules } from "../core/rules.js";
import type { State } from "../core/state.js";
import type { Point } from "./geometry.js";
import { Adjacency, type StateGraph } from "./state-graph.js";

export const MOST_STATES_LAID_OUT = 2_000;

const TICKS = 200;
/** A move's length in the units for which d3's forces are tuned. */
const MOVE = 30;

/** Each state's place, by id, with states about 1 apart. It pauses after every tick, so that a page stays alive. */
export function* settle(graph: StateGraph): Generator<void, Point[]> {
  const links = Array.from(graph.edges(), ({ source, target }) => ({ source, target }));
  const nodes = sketch(graph, links.length);
  // On three pegs these graphs are thin rings, which a push from afar would stretch flat.
  const reach = graph.rules.pegs === 3 ? 4 * MOVE : Infinity;
  const simulation = forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / TICKS))
    .force("moves", forceLink(links).distance(MOVE).iterations(2))
    .force(
      "spread",
      forceManyBody()
        .strength(-2 * MOVE)
        .distanceMax(reach),
    )
    .force("room", forceCollide(0.45 * MOVE));
  for (let tick = 0; tick < TICKS; tick++) {
    simulation.tick();
    yield;
  }
  return nodes.map(({ x, y }) => ({ x: x / MOVE, y: y / MOVE }));
}

export function layOut(graph: StateGraph): Point[] {
  const settling = settle(graph);
  for (;;) {
    const { done, value } = settling.next();
    if (done) return value;
  }
}

function sketch(graph: StateGraph, edges: number): Point[] {
  const states = Array.from({ length: graph.size }, (_, id) => graph.stateAt(id));
  if (isRound(graph.rules)) return states.map(sketchByPegs);
  const nodes = sketchByDistances(new Adjacency(graph, edges));
  if (graph.rules.hasSizes) return nodes;
  // London's ring has fewest twists with the states that fill peg A on its outside.
  return nodes.map(({ x, y }, id) => {
    const filled = states[id].stacks()[0].length / Math.max(1, graph.discs);
    const scale = (MOVE * Math.sqrt(graph.size) * (0.37 + 0.6 * filled)) / Math.hypot(x, y);
    return { x: x * scale, y: y * scale };
  });
}

/** Whether the pegs may as well stand in a ring. */
function isRound(rules: Rules): boolean {
  const { pegs, costs } = rules;
  if (costs.some((_, peg) => rules.requiredFace(peg) !== undefined)) return false;
  return rules.sortedBySize && arcsOf(rules).every(({ from, to }) => costs[(from + 1) % pegs][(to + 1) % pegs]);
}

/** Each disc pulls its state towards its peg's place in the ring, about twice as hard as the next smaller one. */
function sketchByPegs({ pegs, places, faces }: State): Point {
  const point = { x: 0, y: 0 };
  places.forEach((peg, index) => {
    // A magnetic disc turns over as it goes round, so its two faces lie opposite each other.
    const turns = (peg + 0.5) / pegs + 0.25 + (faces?.[index] ?? 0) / 2;
    const pull = 0.7 * MOVE * 2.1 ** index;
    point.x += pull * Math.cos(2 * Math.PI * turns);
    point.y += pull * Math.sin(2 * Math.PI * turns);
  });
  return point;
}

/** Places each state by its distances from four that lie far apart. */
function sketchByDistances(adjacency: Adjacency): Point[] {
  const fromFarthest = (distances: Int32Array): Int32Array =>
    adjacency.distancesFrom(distances.indexOf(Math.max(...distances)));
  const west = adjacency.distancesFrom(0);
  const east = fromFarthest(west);
  const north = fromFarthest(west.map((distance, id) => Math.min(distance, east[id])));
  const south = fromFarthest(north);
  return Array.from(west, (_, id) => ({
    x: (MOVE / 2) * (west[id] - east[id]) + Math.sin(id),
    y: (MOVE / 2) * (north[id] - south[id]) + Math.cos(id),
  }));
}
