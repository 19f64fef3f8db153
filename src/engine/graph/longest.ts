import { HanoiError, option } from "../core/error.js";
import { type Move, thirdPeg } from "../core/move.js";
import type { OpenPuzzle, Puzzle } from "../core/puzzle.js";
import { isClassic } from "../core/rules.js";
import { State } from "../core/state.js";
import { type Count, checkLimit } from "../notation/count.js";
import { knownPuzzle } from "../notation/options.js";
import { type PuzzleOptions, parsePuzzle } from "../notation/puzzle.js";
import { linearPlan, transfer } from "../solve/classic/tower.js";
import { type Step, splitSteps } from "../solve/plans/plan.js";
import { SortedPlan } from "../solve/plans/sorted-plan.js";
import type { MoveRange, Solution } from "../solve/solution.js";
import { toSolution } from "../solve/solve.js";
import { longestCover } from "./path-cover.js";

/** A longest way between two states that passes no state twice. */
export interface LongestPath {
  /** The number of moves. */
  readonly length: bigint;
  /** How many paths are that long. */
  readonly paths: bigint;
  /** The moves of one of them, made as they are asked for. */
  moves(range?: MoveRange): IterableIterator<Move>;
  /** The state after so many of those moves. */
  stateAfter(moves: Count): State;
}

const MOST_DISCS = 1_000;

/** Exact between any two states of three classic pegs, with up to 1,000 discs. */
export function longestPath(options: PuzzleOptions): LongestPath {
  const path = findLongestPath(parsePuzzle(knownPuzzle(options)));
  return {
    length: path.length,
    paths: path.solutions ?? 1n,
    moves: (range) => path.moves(range),
    stateAfter: (moves) => path.stateAfter(moves),
  };
}

/** @internal Its `solutions` counts the longest paths. */
export function findLongestPath(puzzle: Puzzle): Solution {
  checkReach(puzzle);
  if (puzzle.goal.towerOn) {
    throw new HanoiError("BAD_STATE", `A longest path ends in one state; name a peg, as in ${option("to", "C")}.`);
  }
  const { steps, paths } = longestCover(puzzle.start.places, puzzle.goal.target.places);
  return asSolution(puzzle, steps, paths);
}

/** @internal The cycle through every state. There is only one, if a cycle and its reverse count as the same. */
export function findHamiltonianCycle(puzzle: OpenPuzzle): Solution {
  checkReach(puzzle);
  const { start } = puzzle;
  if (start.discs === 0) throw new HanoiError("BAD_INPUT", "With no discs there is no cycle; use 1 disc or more.");
  return asSolution({ ...puzzle, goal: { target: start } }, cycleSteps(start), 1n);
}

function asSolution(puzzle: Puzzle, steps: readonly Step[], solutions: bigint): Solution {
  return toSolution(puzzle, { steps, solutions, optimality: "proved", method: "longest path" });
}

function checkReach({ rules, start }: OpenPuzzle): void {
  if (rules.pegs !== 3 || !isClassic(rules)) {
    throw new HanoiError(
      "BAD_RULES",
      `Longest paths are known only for three classic pegs; leave out ${option("pegs")}, ${option("rules")} and ${option("arcs")}.`,
    );
  }
  checkLimit(start.discs, MOST_DISCS, "disc", "longest paths");
}

/** The largest disc goes round A, B, C, and the smaller ones pass all their states between its moves. */
function cycleSteps(start: State): Step[] {
  const { discs } = start;
  const steps = [0, 1, 2].flatMap((peg) => {
    const next = (peg + 1) % 3;
    return [...transfer(linearPlan(discs - 1), next, thirdPeg(peg, next)), { disc: discs, from: peg, to: next }];
  });
  const first = new State({ pegs: 3, places: new Uint8Array(discs).fill(1, 0, discs - 1) });
  const [before, after] = splitSteps(steps, new SortedPlan(first, steps).locate(start) ?? 0n);
  return [...after, ...before];
}
