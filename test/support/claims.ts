// Holds what the solvers claim against plain search. One search from a start gives the truth for every goal.
// Each check returns how many puzzles it tried, and throws at the first false claim.

import { parsePuzzle } from "../../src/engine/notation/puzzle.js";
import { Distances } from "../../src/engine/play/distances.js";
import { Budget } from "../../src/engine/search/budget.js";
import { shortestPath } from "../../src/engine/search/shortest-path.js";
import { fewestMoves } from "../../src/engine/solve/fewest-moves.js";
import { lowerBound as classicBound } from "../../src/engine/solve/pegs/lower-bound.js";
import { upperBound } from "../../src/engine/solve/restricted/bounds/upper-bound.js";
import { reduce } from "../../src/engine/solve/restricted/reduction.js";
import {
  refuseDeadlock,
  refuseOverCapacity,
  lowerBound as restrictedBound,
} from "../../src/engine/solve/restricted/relaxation.js";
import { solvePuzzle, toSolution } from "../../src/engine/solve/solve.js";
import { solve } from "../../src/index.js";
import { allStates, plainSearch } from "./plain-search.js";
import { allArcs, replayed, unlessUnreachable } from "./solver-checks.js";

const isTower = (state) => new Set(state).size <= 1;

export const towers = (discs, pegs) => allStates(1, pegs).map((peg) => peg.repeat(discs));

/** Every set of arcs, but only one of those that differ in the names of their pegs. */
export function arcSets(pegs: number): string[] {
  const arcs = allArcs(pegs);
  const renamings = allStates(pegs, pegs)
    .filter((names) => new Set(names).size === pegs)
    .map((names) => arcs.map((arc) => arcs.indexOf(arc.replace(/./g, (peg) => names[peg.charCodeAt(0) - 65]))));
  const isSeen = new Uint8Array(2 ** arcs.length);
  const sets = [];
  for (let bits = 1; bits < isSeen.length; bits++) {
    if (isSeen[bits]) continue;
    const copies = renamings.map((renaming) =>
      renaming.reduce((sum, to, from) => sum | (((bits >> from) & 1) << to), 0),
    );
    for (const copy of copies) isSeen[copy] = 1;
    // The first copy always has its arcs on the first pegs, so the choice goes round.
    const chosen = copies[sets.length % copies.length];
    sets.push(arcs.filter((_, arc) => (chosen >> arc) & 1).join());
  }
  return sets;
}

/** The same arcs with these costs in turn. */
export function priced(arcs: string, costs: number[]): string {
  return arcs
    .split(",")
    .map((arc, index) => `${arc}=${costs[index % costs.length]}`)
    .join();
}

function nearestTower(reached) {
  const found = [...reached].filter(([state]) => isTower(state)).map(([, truth]) => truth);
  if (found.length === 0) return undefined;
  const cost = Math.min(...found.map((truth) => truth.cost));
  return { cost, ways: found.reduce((sum, truth) => sum + (truth.cost === cost ? truth.ways : 0n), 0n) };
}

/** Runs a check on each start with each goal, or with every state that it reaches. The truth is undefined if there is no way. */
export function forEachPuzzle(rules, starts: string[], goals: string[] | undefined, check): number {
  let tried = 0;
  for (const from of starts) {
    const reached = plainSearch(rules, from);
    for (const to of goals ?? reached.keys()) {
      const options = { ...rules, from, to };
      try {
        check(options, to === "tower" ? nearestTower(reached) : reached.get(to));
      } catch (cause) {
        throw new Error(`${JSON.stringify(options)}: ${cause.message}`, { cause });
      }
      tried++;
    }
  }
  return tried;
}

function demand(isTrue: boolean, fault: string): void {
  if (!isTrue) throw new Error(fault);
}

function checkSolution(options, truth, solution): void {
  demand(!solution === !truth, truth ? "called unreachable" : "solved, though unreachable");
  if (!truth) return;
  const end = replayed(options, solution).at(-1);
  demand(options.to === "tower" ? isTower(end) : end === options.to, `ends at ${end}`);
  demand(
    solution.lowerBound <= truth.cost,
    `${solution.optimality}, at least ${solution.lowerBound}, but is ${truth.cost}`,
  );
}

/** `solve` proves the optimum with legal moves, or says that the goal is unreachable. */
export function solves(options, truth) {
  const solution = unlessUnreachable(() => solve(options));
  checkSolution(options, truth, solution);
  demand(!solution || solution.optimality === "proved", "not proved");
  return solution;
}

export function solvesAndCounts(options, truth): void {
  const solutions = solves(options, truth)?.solutions;
  demand(solutions === truth?.ways, `${solutions} solutions, but there are ${truth?.ways}`);
}

/** With no work allowed for the search, the answer comes from the bounds, as it does for large puzzles. */
export function solvesWithoutSearch(options, truth): void {
  checkSolution(options, truth, solvePuzzle(parsePuzzle(options), {}, new Budget({ work: 0 })));
}

/** The exact search, when it must beat a known cost and when it is cut short. */
export function searchesWithinLimits(options, truth): void {
  if (!truth?.cost) return;
  const puzzle = parsePuzzle(options);
  const toBeat = (cost) => ({ cost, length: 1 });
  demand(shortestPath(puzzle, new Budget(), toBeat(truth.cost)).kind === "none", "beats the optimum");
  demand(shortestPath(puzzle, new Budget(), toBeat(truth.cost + 1)).kind === "found", "misses the optimum");
  for (const work of [0, 300, 1e4]) {
    const { kind, lowerBound = 0 } = shortestPath(puzzle, new Budget({ work }));
    demand(kind !== "none" && lowerBound <= truth.cost, `${kind}, at least ${lowerBound}, but is ${truth.cost}`);
  }
}

export function boundsClassic(options, truth): void {
  if (options.from.at(-1) === options.to.at(-1)) return;
  const { start, goal } = parsePuzzle(options);
  demand(classicBound(start, goal.target) <= truth.cost, "the lower bound is too high");
}

/** Small puzzles end in the first search, so the steps that come after it are called directly. */
export function boundsRestricted(options, truth): void {
  if (!truth) return;
  const whole = parsePuzzle(options);
  refuseOverCapacity(whole);
  refuseDeadlock(whole);
  const { puzzle, restore } = reduce(whole);
  if (puzzle.rules.pegs === 3) return;
  const lowerBound = restrictedBound(puzzle, () => true);
  const way = upperBound(puzzle, new Budget());
  if (!way) return;
  checkSolution(options, truth, toSolution(whole, restore({ ...way, lowerBound, optimality: "upper-bound" })));
}

export function boundsOtherRules(options, truth): void {
  demand(fewestMoves(parsePuzzle(options)) <= truth.cost, "the lower bound is too high");
}

/** One `Distances` for each goal is asked about every start, so that it comes to use its route and its tables. */
export function measuresDistances() {
  const byGoal = new Map();
  return (options, truth) => {
    const puzzle = parsePuzzle(options);
    if (!byGoal.has(options.to)) byGoal.set(options.to, new Distances(puzzle));
    const distances = byGoal.get(options.to);
    const wanted = truth ? BigInt(truth.cost) : "unreachable";
    const [distance, optimum] = [
      distances.from(puzzle.start, new Budget()),
      distances.optimum(puzzle.start, new Budget()),
    ];
    demand(distance === wanted && (optimum.cost ?? optimum) === wanted, `the distance is ${wanted}, not ${distance}`);
  };
}
