import { Board } from "../../engine/core/board.js";
import { type Puzzle, reaches } from "../../engine/core/puzzle.js";
import { State, towerPeg } from "../../engine/core/state.js";
import { readable } from "../../engine/core/words.js";
import { type CostBounds, type Distance, Distances, type Outcome } from "../../engine/play/distances.js";
import { type Position, positionOf } from "../../engine/play/position.js";
import { type Milestone, MOST_REVIEWED, type PlayedMove, type Trace } from "../../engine/play/replay.js";
import type { Budget } from "../../engine/search/budget.js";
import type { Diagnosed } from "./diagnose.js";
import type { ReviewedMove, Verdict, VerdictName } from "./verdict.js";

interface ReviewOptions {
  /** Throw `SEARCH_LIMIT` rather than give an unproved optimum. */
  readonly exact?: boolean | undefined;
  /** Shared by the reviews of one goal. */
  readonly distances?: Distances | undefined;
}

const UNPROVED: Partial<Record<CostBounds["optimality"], string>> = {
  conjectured: "conjectured (Frame–Stewart)",
  "upper-bound": "an upper bound",
};

/** Sets a list against the shortest ways. Whatever the budget does not cover is null, with a note. */
export function review(
  puzzle: Puzzle,
  { reading, trace, diagnosis }: Diagnosed,
  budget: Budget,
  options: ReviewOptions = {},
): Verdict {
  const distances = options.distances ?? new Distances(puzzle);
  const distanceFrom = (state: State): Distance => distances.from(state, budget);
  const end = stateAt(trace.end);
  const solves = !trace.error && reaches(end, puzzle.goal);
  const found = distances.optimum(puzzle.start, budget, options.exact);
  const best = solves ? improved(found, trace.end.cost) : found;
  const optimum = typeof best === "string" ? undefined : best;
  const shortest: Distance = typeof best === "string" ? best : best.optimality === "proved" ? best.cost : "unknown";
  if (options.exact && shortest === "unknown") throw budget.exhausted("A proof of the optimum");

  const remaining = shortest === "unreachable" || trace.end.moves === 0 ? shortest : distanceFrom(end);
  const firstWasted =
    typeof shortest === "bigint" ? findFirstWasted(puzzle, trace, shortest, remaining, distanceFrom) : shortest;
  const notes = [...reading.notes, ...doubts(shortest, remaining, firstWasted)];
  if (optimum && shortest === "unknown") notes.push(`The optimum is ${UNPROVED[optimum.optimality]}, not proved.`);
  if (trace.played && trace.end.moves > MOST_REVIEWED) {
    notes.push(`Only the first ${readable(MOST_REVIEWED)} moves are reviewed one by one.`);
  }
  const soundMoves = typeof firstWasted === "number" ? firstWasted - 1 : firstWasted === null ? trace.end.moves : 0;
  return {
    verdict: solves ? (trace.end.cost === shortest ? "optimal" : "solved") : failureOf(puzzle, trace, end),
    moves: trace.moves,
    validMoves: trace.end.moves,
    optimum: optimum ? String(optimum.cost) : null,
    optimality: optimum?.optimality ?? null,
    excess: solves && optimum ? String(trace.end.cost - optimum.cost) : null,
    score: solves && optimum ? (trace.end.cost === 0n ? 1 : Number(optimum.cost) / Number(trace.end.cost)) : 0,
    remaining: shown(remaining),
    firstWasted: typeof firstWasted === "number" ? firstWasted : null,
    reachedGoalAt: trace.reachedGoalAt,
    state: String(end),
    ...(trace.error && { error: trace.error }),
    ...(diagnosis && { diagnosis }),
    ...reading,
    notes,
    ...(trace.played && {
      review: reviewEach(positionOf(puzzle, distances), trace.played, shortest, soundMoves, budget),
    }),
  };
}

/** A list that solves the puzzle is itself an upper bound, and a proof if it meets the lower one. */
function improved(found: Outcome, cost: bigint): CostBounds {
  if (typeof found === "string") return { cost, optimality: "upper-bound", lowerBound: 0n };
  if (cost >= found.cost) return found;
  return { ...found, cost, optimality: cost === found.lowerBound ? "proved" : "upper-bound" };
}

function failureOf({ start, goal }: Puzzle, trace: Trace, end: State): VerdictName {
  if (trace.error) return trace.error.code === "unreadable" ? "unreadable" : "illegal";
  if (trace.moves === 0) return "no-answer";
  const peg = towerPeg(end);
  const wanted = towerPeg(goal.target);
  const isElsewhere = wanted !== undefined && peg !== undefined && peg !== wanted && peg !== towerPeg(start);
  return isElsewhere ? "wrong-peg" : "incomplete";
}

/** Once a list leaves the shortest ways it never rejoins them, so the place is found by bisection. */
function findFirstWasted(
  { rules }: Puzzle,
  { lastSound, kept, end }: Trace,
  shortest: bigint,
  remaining: Distance,
  distanceFrom: (state: State) => Distance,
): number | null | "unknown" {
  if (typeof remaining === "bigint" && end.cost + remaining === shortest) return null;
  const lastKept = Math.min(lastSound.moves + kept.length, end.moves);
  const isEndKept = lastKept === end.moves;
  let sound = lastSound;
  let wasteful = isEndKept && remaining !== "unknown" ? lastKept : lastKept + 1;
  // A state that is out of reach may be wasteful. The answer is sure if the search ends on one that is known to be.
  let isSure = true;
  while (wasteful - sound.moves > 1) {
    const moves = Math.floor((sound.moves + wasteful) / 2);
    const board = new Board(rules, stateAt(sound));
    let added = 0;
    for (const code of kept.subarray(sound.moves - lastSound.moves, moves - lastSound.moves)) {
      board.move(code >> 4, code & 15);
      added += rules.costs[code >> 4][code & 15];
    }
    const middle = { moves, state: board.state(), cost: sound.cost + BigInt(added) };
    // Having spent more than the optimum needs no search to condemn it.
    const distance = middle.cost > shortest ? 0n : distanceFrom(middle.state);
    if (distance === shortest - middle.cost) sound = middle;
    else {
      wasteful = moves;
      isSure = distance !== "unknown";
    }
  }
  if (wasteful <= lastKept) return isSure ? wasteful : "unknown";
  return isEndKept ? null : "unknown";
}

/** A trace that comes from a worker holds plain data. */
function stateAt({ state }: Milestone): State {
  return state instanceof State ? state : new State(state);
}

function reviewEach(
  start: Position,
  played: readonly PlayedMove[],
  shortest: Distance,
  soundMoves: number,
  budget: Budget,
): ReviewedMove[] {
  let position = start;
  let before = shortest;
  return played.map((move, index) => {
    position = position.play(move);
    const cost = BigInt(start.rules.costs[move.from][move.to]);
    const isSound = index < soundMoves && typeof before === "bigint";
    const after = isSound ? (before as bigint) - cost : before === "unreachable" ? before : position.measure(budget);
    const isKnown = before !== "unknown" && after !== "unknown";
    const wasted = isKnown ? typeof after !== "bigint" || before !== after + cost : null;
    before = after;
    return { move: index + 1, ...move, remaining: shown(after), wasted };
  });
}

function shown(distance: Distance): string | null {
  return typeof distance === "bigint" ? String(distance) : null;
}

function doubts(shortest: Distance, remaining: Distance, firstWasted: unknown): string[] {
  if (shortest === "unreachable") return ["No list of moves reaches this goal from this start."];
  const notes = remaining === "unreachable" ? ["After these moves the goal can no longer be reached."] : [];
  const unknown = [];
  if (remaining === "unknown") unknown.push("the distance to go");
  if (firstWasted === "unknown") unknown.push("the first wasted move");
  if (unknown.length === 0) return notes;
  const verb = unknown.length > 1 ? "are" : "is";
  return [...notes, `Exact distances are out of reach here, so ${unknown.join(" and ")} ${verb} not known.`];
}
