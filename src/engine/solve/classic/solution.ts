import { HanoiError, option } from "../../core/error.js";
import { thirdPeg } from "../../core/move.js";
import type { Puzzle } from "../../core/puzzle.js";
import { isThreePegClassic } from "../../core/rules.js";
import { largestDifference, State, sameBytes } from "../../core/state.js";
import { type Count, parseOneOf } from "../../notation/count.js";
import { statesMeant } from "../../notation/legal-state.js";
import { nearestGoals } from "../nearest-goals.js";
import type { Plan, Step } from "../plans/plan.js";
import { Solution, type SolutionSource } from "../solution.js";
import { gatherDistance, gatherState, gatherSteps, towerSteps } from "./gather.js";
import { decideCrossing } from "./romik.js";

/** Any two states on three classic pegs, and undefined for other rules: the command loads their solvers only then. */
export function classicSolution(puzzle: Puzzle, path?: Count): Solution | undefined {
  const { rules, start } = puzzle;
  if (isThreePegClassic(rules)) {
    const [{ target }] = nearestGoals(puzzle);
    return new Solution(puzzle, { ...shortestPath(start, target, path), statesMeant });
  }
  if (!isSecond(path)) return undefined;
  throw new HanoiError("BAD_INPUT", `Only three classic pegs offer a second path; leave out ${option("path", 2)}.`);
}

/** The rules must be those of three classic pegs. */
export function classicDistance(puzzle: Puzzle): bigint {
  return shortestPath(puzzle.start, nearestGoals(puzzle)[0].target).plan.length;
}

/** Of two tied paths, the first moves the largest disc once. */
export function shortestPath(start: State, goal: State, path?: Count): Omit<SolutionSource, "statesMeant"> {
  const crossing = decideCrossing(start.places, goal.places);
  if (isSecond(path) && crossing !== "tie") {
    throw new HanoiError("OUT_OF_RANGE", `This puzzle has only one shortest path; leave out ${option("path", 2)}.`);
  }
  return {
    plan: start.equals(goal)
      ? {
          length: 0n,
          stateAfter: () => start,
          stepsAfter: () => [],
          locate: (at) => (at.equals(start) ? 0n : undefined),
        }
      : new ThreePegPlan(start, goal, crossing === "twice" || isSecond(path)),
    optimality: "proved",
    method: "three-peg formula",
    solutions: crossing === "tie" ? 2n : 1n,
  };
}

function isSecond(path: Count = 1): boolean {
  return parseOneOf(path, "the path", [1, 2]) === 2;
}

/** The time that the largest disc spends on one peg, while the smaller ones gather or scatter. */
interface Phase {
  readonly largestOn: number;
  /** The smaller discs at the end of the phase that is not `towerOn`. */
  readonly scattered: Uint8Array;
  readonly towerOn: number;
  /** A scattering is a gathering run backwards. */
  readonly isScattering: boolean;
  readonly movesBefore: bigint;
  readonly length: bigint;
}

/** A shortest path between two different states of three classic pegs, read from the bits of the move number. */
class ThreePegPlan implements Plan {
  readonly length: bigint;
  private readonly goal: State;
  /** The index of the largest disc that moves. */
  private readonly largest: number;
  private readonly phases: Phase[] = [];

  constructor(start: State, goal: State, movesTwice: boolean) {
    this.goal = goal;
    this.largest = largestDifference(start.places, goal.places) - 1;
    const from = start.places[this.largest];
    const to = goal.places[this.largest];
    const spare = thirdPeg(from, to);
    let movesBefore = 0n;
    const addPhase = (largestOn: number, places: Uint8Array, towerOn: number): void => {
      const scattered = places.slice(0, this.largest);
      const length = gatherDistance(scattered, towerOn);
      this.phases.push({ largestOn, scattered, towerOn, isScattering: largestOn === to, movesBefore, length });
      movesBefore += length + 1n;
    };
    addPhase(from, start.places, movesTwice ? to : spare);
    if (movesTwice) addPhase(spare, new Uint8Array(this.largest).fill(to), from);
    addPhase(to, goal.places, movesTwice ? from : spare);
    this.length = movesBefore - 1n;
  }

  stateAfter(moves: bigint): State {
    const phase = this.phases[this.phaseIndex(moves)];
    const into = moves - phase.movesBefore;
    const places = this.goal.places.slice();
    places.set(gatherState(phase.scattered, phase.towerOn, phase.isScattering ? into : phase.length - into));
    places[this.largest] = phase.largestOn;
    return new State({ pegs: 3, places });
  }

  locate({ places }: State): bigint | undefined {
    const phase = this.phases.find(({ largestOn }) => largestOn === places[this.largest]);
    if (!phase) return undefined;
    const fromTower = gatherDistance(places.subarray(0, this.largest), phase.towerOn);
    if (fromTower > phase.length) return undefined;
    const moves = phase.movesBefore + (phase.isScattering ? fromTower : phase.length - fromTower);
    return sameBytes(this.stateAfter(moves).places, places) ? moves : undefined;
  }

  /** Brings each disc to its goal peg, the largest first, having gathered the smaller ones out of its way. */
  *stepsAfter(moves: bigint): Generator<Step, void> {
    const now = this.stateAfter(moves).places;
    let tower: number | undefined;
    for (let index = this.largest; index >= 0; index--) {
      let from = tower ?? now[index];
      const stops =
        index === this.largest
          ? this.phases.slice(this.phaseIndex(moves) + 1).map(({ largestOn }) => largestOn)
          : [this.goal.places[index]];
      for (const to of stops) {
        if (from === to) continue;
        const spare = thirdPeg(from, to);
        yield* tower === undefined ? gatherSteps(now.subarray(0, index), spare) : towerSteps(index, tower, spare);
        yield { disc: index + 1, from, to };
        [from, tower] = [to, spare];
      }
    }
  }

  private phaseIndex(moves: bigint): number {
    return this.phases.findLastIndex(({ movesBefore }) => movesBefore <= moves);
  }
}
