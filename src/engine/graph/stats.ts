import type { OpenPuzzle } from "../core/puzzle.js";
import { arcsOf, isThreePegClassic } from "../core/rules.js";
import { mostStates } from "../core/states.js";
import { checkLimit } from "../notation/count.js";
import { knownPuzzle } from "../notation/options.js";
import { type PuzzleOptions, parseOpenPuzzle } from "../notation/puzzle.js";
import { Budget } from "../search/budget.js";
import { countLayers } from "../search/layers.js";
import { type AllDistances, allDistances, largestClass, StateGraph, searchWork } from "./state-graph.js";

/**
 * Exact figures of the graph of all states that can be reached from the start. Distances count moves, not costs.
 * Means are decimal text, rounded to 12 places, since they outgrow a `number`.
 */
export interface GraphStats {
  readonly method: "formula" | "search";
  readonly states: bigint;
  /** A move and its reverse count once. */
  readonly edges: bigint;
  /** The greatest distance. It and the next four are missing if a search from every state did not fit the limits. */
  readonly diameter?: bigint;
  /** Over all ordered pairs of states. */
  readonly distanceSum?: bigint;
  /** A state paired with itself counts too. */
  readonly meanDistance?: string;
  /** The mean distance as a share of the diameter. On three classic pegs it tends to 466/885. */
  readonly meanOverDiameter?: number;
  /** Ordered pairs with no way from the first to the second. The other figures leave them out. */
  readonly unreachablePairs?: bigint;
  /** By formula only: the mean distance from a state to a given tower. */
  readonly meanDistanceToTower?: string;
  /** By formula only: the ordered pairs with two shortest paths. */
  readonly tiedPairs?: bigint;
  /** By formula only, up to 12 discs: the paths between two towers that repeat no state. */
  readonly towerPaths?: bigint;
  /** By search only: how many states lie at each distance from the start. */
  readonly layers?: readonly number[];
  /** The limit that kept the search from finding the diameter. */
  readonly stoppedBy?: "work" | "time" | "memory";
}

const MOST_DISCS_BY_FORMULA = 10_000;
/** That count then has 65,000 digits. */
const MOST_DISCS_FOR_TOWER_PATHS = 12;
const DECIMALS = 12;

/** By formula on three classic pegs, and otherwise by a search within a fixed budget of work. */
export function graphStats(options: PuzzleOptions): GraphStats {
  const puzzle = parseOpenPuzzle(knownPuzzle(options));
  return statsByFormula(puzzle) ?? statsBySearch(puzzle, Budget.fixed());
}

/** @internal Undefined unless there are three classic pegs. */
export function statsByFormula(puzzle: OpenPuzzle): GraphStats | undefined {
  const { rules, start } = puzzle;
  if (!isThreePegClassic(rules)) return undefined;
  const { discs } = start;
  checkLimit(discs, MOST_DISCS_BY_FORMULA, "disc", "the graph's figures");
  const states = mostStates(rules, start);
  const diameter = 2n ** BigInt(discs) - 1n;
  return {
    method: "formula",
    states,
    edges: edgesAmongAllStates(puzzle),
    ...distanceFigures(states, { diameter, distanceSum: distanceSum(discs), joinedPairs: states * states }),
    meanDistanceToTower: decimal(2n * diameter, 3n),
    tiedPairs: tiedPairs(discs),
    ...(discs <= MOST_DISCS_FOR_TOWER_PATHS && { towerPaths: towerPaths(discs) }),
  };
}

/** @internal Throws `SEARCH_LIMIT` unless at least the layers around the start can be counted. */
export function statsBySearch(puzzle: OpenPuzzle, budget: Budget): GraphStats {
  const layers = countLayers(puzzle, budget);
  const size = layers.reduce((sum, count) => sum + count);
  const states = BigInt(size);
  // Counting layers may take far less memory than keeping the states, so those are kept only if they are needed.
  const reachesAll = puzzle.rules.strictSizeOrder && states === mostStates(puzzle.rules, puzzle.start);
  const graph = reachesAll ? undefined : new StateGraph(puzzle, budget);
  const edges = graph ? countEdges(graph) : Number(edgesAmongAllStates(puzzle));
  const known = { method: "search", states, edges: BigInt(edges) } as const;
  const isInReach =
    budget.mightAfford((size / largestClass(puzzle)) * searchWork(edges), 2) && budget.fits(48 * size + 8 * edges);
  const distances = isInReach && allDistances(graph ?? new StateGraph(puzzle), edges, budget);
  return distances
    ? { ...known, ...distanceFigures(states, distances), layers }
    : { ...known, layers, stoppedBy: budget.reached ?? "work" };
}

function countEdges(graph: StateGraph): number {
  let edges = 0;
  for (let id = 0; id < graph.size; id++) edges += graph.edgesFrom(id).length;
  return edges;
}

/** Under the size rule, each state has one edge between any two joined pegs, unless both are empty. */
function edgesAmongAllStates({ rules, start }: OpenPuzzle): bigint {
  const joined = arcsOf(rules).filter(({ from, to }) => from < to || rules.costs[to][from] === 0).length;
  const pegs = BigInt(rules.pegs);
  const discs = BigInt(start.discs);
  return (BigInt(joined) * (pegs ** discs - (pegs - 2n) ** discs)) / 2n;
}

function distanceFigures(states: bigint, { diameter, distanceSum, joinedPairs }: AllDistances): Partial<GraphStats> {
  const meanDistance = decimal(distanceSum, joinedPairs);
  const meanOverDiameter = diameter === 0n ? 0 : Number(decimal(distanceSum, joinedPairs * diameter));
  return { diameter, distanceSum, meanDistance, meanOverDiameter, unreachablePairs: states * states - joinedPairs };
}

/** @internal A quotient, rounded, without zeros at its end. */
export function decimal(dividend: bigint, divisor: bigint, places = DECIMALS): string {
  const scaled = (2n * dividend * 10n ** BigInt(places) + divisor) / (2n * divisor);
  const digits = String(scaled).padStart(places + 1, "0");
  const fraction = digits.slice(-places).replace(/0+$/, "");
  return digits.slice(0, -places) + (fraction && `.${fraction}`);
}

// The formulas for three classic pegs. docs/mathematics.md gives the sources.

/** The first terms of a sequence with t(n) = 5 t(n−1) − 2 t(n−2), whose roots (5 ± √17) / 2 run through this graph. */
function terms(count: number, first: bigint, second: bigint): bigint[] {
  const sequence = [first, second];
  for (let n = 2; n < count; n++) sequence.push(5n * sequence[n - 1] - 2n * sequence[n - 2]);
  return sequence.slice(0, count);
}

/** The sum of the distances of all ordered pairs of states (Hinz; Chan). */
function distanceSum(discs: number): bigint {
  const n = BigInt(discs);
  return (466n * 18n ** n - 295n * 9n ** n - 531n * 3n ** n + terms(discs + 1, 360n, 1170n)[discs]) / 885n;
}

/** The ordered pairs of states that have two shortest paths. */
function tiedPairs(discs: number): bigint {
  // The ties inside the three smaller triangles, and those between each ordered pair of them.
  return terms(discs, 0n, 1n).reduce((inside, between) => 3n * inside + 6n * between, 0n);
}

/** The paths between two towers that repeat no state. The count has three times the digits with each disc. */
function towerPaths(discs: number): bigint {
  let paths = 1n;
  for (let disc = 1; disc <= discs; disc++) paths = paths * paths * (paths + 1n);
  return paths;
}

/** How many states lie at each number of moves from the start, within a fixed budget of work. */
export function graphLayers(options: PuzzleOptions): bigint[] {
  return countLayers(parseOpenPuzzle(knownPuzzle(options)), Budget.fixed()).map(BigInt);
}
