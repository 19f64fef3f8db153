import { Board } from "../core/board.js";
import { HanoiError } from "../core/error.js";
import type { Move } from "../core/move.js";
import type { OpenPuzzle } from "../core/puzzle.js";
import { hasMoveConstraint, hasUnknownConstraint, type Rules, reversedRules, withUnitCosts } from "../core/rules.js";
import { type State, stackedState } from "../core/state.js";
import { factorial, mostStates, renamePegs } from "../core/states.js";
import { PegSymmetries } from "../core/symmetry.js";
import { readable } from "../core/words.js";
import { BreadthFirst, explore } from "../search/breadth-first.js";
import { Budget } from "../search/budget.js";

/** A move between two states, by their ids. It stands for its reverse too, if that is allowed. */
interface Edge extends Move {
  readonly source: number;
  readonly target: number;
  readonly isReversible: boolean;
}

/** All states that can be reached from a start. Its id is 0, and ids grow with the distance from it. */
export class StateGraph {
  readonly rules: Rules;
  readonly discs: number;
  readonly size: number;
  private readonly exploration: BreadthFirst;
  private readonly reversed: Rules;

  constructor({ rules, start }: OpenPuzzle, budget = new Budget()) {
    this.rules = rules;
    this.reversed = reversedRules(rules);
    this.discs = start.discs;
    this.exploration = explore(rules, [start], budget);
    this.size = this.exploration.table.size;
  }

  get bytes(): number {
    return this.exploration.table.bytes;
  }

  stateAt(id: number): State {
    return this.exploration.stateAt(id);
  }

  /** −1 if it cannot be reached. */
  idOf(state: State): number {
    return this.exploration.idOf(state);
  }

  /** The number of moves from the start. */
  depthOf(id: number): number {
    return this.exploration.depthOf(id);
  }

  /** Every move from a state. */
  movesFrom(source: number): Edge[] {
    const { space, table } = this.exploration;
    const back = hasMoveConstraint(this.rules) ? new Board(this.reversed, this.stateAt(source)) : undefined;
    const moves: Edge[] = [];
    for (let next = 0, count = space.expand(table.keys, source * space.words); next < count; next++) {
      const { disc, from, to } = space.moveTo(next);
      const target = table.find(space.neighbours, next * space.words);
      const isReversible = back ? !back.brokenRule(from, to) : this.rules.costs[to][from] > 0;
      moves.push({ source, target, disc, from, to, isReversible });
    }
    return moves;
  }

  /** A move and its reverse are one edge, which belongs to the state with the lower id. */
  edgesFrom(source: number): Edge[] {
    return this.movesFrom(source).filter(({ target, isReversible }) => !isReversible || source < target);
  }

  *edges(): Generator<Edge, void> {
    for (let id = 0; id < this.size; id++) yield* this.edgesFrom(id);
  }
}

/** Refuses a graph that may be too large for a job, such as "an export". */
export function graphWithin(puzzle: OpenPuzzle, limit: number, job: string): StateGraph {
  const states = mostStates(puzzle.rules, puzzle.start);
  if (states <= limit || (hasMoveConstraint(puzzle.rules) && reachesAtMost(puzzle, limit)))
    return new StateGraph(puzzle);
  throw new HanoiError(
    "TOO_LARGE",
    `The limit for ${job} is ${readable(limit)} states, and this puzzle has up to ${readable(states)}; use fewer discs.`,
  );
}

function reachesAtMost({ rules, start }: OpenPuzzle, limit: number): boolean {
  const search = new BreadthFirst(rules, [start]);
  const budget = Budget.fixed();
  while (search.table.size <= limit && search.advance(budget)) if (search.isComplete) return true;
  return false;
}

/** The moves of a graph in two flat arrays, for many searches over it. */
export class Adjacency {
  /** The neighbours of state `id` are `targets[firsts[id]]` up to, but without, `targets[firsts[id + 1]]`. */
  private readonly firsts: Int32Array;
  private readonly targets: Int32Array;
  private readonly queue: Int32Array;

  constructor(graph: StateGraph, edges: number) {
    this.firsts = new Int32Array(graph.size + 1);
    this.targets = new Int32Array(2 * edges);
    this.queue = new Int32Array(graph.size);
    for (let id = 0, filled = 0; id < graph.size; id++) {
      for (const { target } of graph.movesFrom(id)) this.targets[filled++] = target;
      this.firsts[id + 1] = filled;
    }
  }

  /** Fills in the number of moves from one state to each, or −1 where there is no way. */
  distancesFrom(source: number, distances = new Int32Array(this.queue.length)): Int32Array {
    const { firsts, targets, queue } = this;
    distances.fill(-1);
    distances[source] = 0;
    queue[0] = source;
    for (let head = 0, tail = 1; head < tail; head++) {
      const id = queue[head];
      const next = distances[id] + 1;
      for (let arc = firsts[id], end = firsts[id + 1]; arc < end; arc++) {
        const target = targets[arc];
        if (distances[target] >= 0) continue;
        distances[target] = next;
        queue[tail++] = target;
      }
    }
    return distances;
  }
}

/** Over the ordered pairs of states that a way joins. */
export interface AllDistances {
  readonly diameter: bigint;
  readonly distanceSum: bigint;
  readonly joinedPairs: bigint;
}

/** A step along flat arrays takes about an eighth of the budget's unit of work. */
export function searchWork(edges: number): number {
  return edges / 4;
}

/** Searches from one state of each symmetry class. Undefined if the budget does not cover that. */
export function allDistances(graph: StateGraph, edges: number, budget: Budget): AllDistances | undefined {
  const memory = graph.bytes + 8 * edges + 20 * graph.size;
  if (!budget.fits(memory)) return undefined;
  const classes = symmetryClasses(graph);
  if (!budget.mightAfford(classes.size * searchWork(edges), 2)) return undefined;
  const adjacency = new Adjacency(graph, edges);
  const distances = new Int32Array(graph.size);
  let diameter = 0;
  let distanceSum = 0n;
  let joinedPairs = 0n;
  let done = 0;
  for (const [source, members] of classes) {
    if (!budget.spend(searchWork(edges))) return undefined;
    const { farthest, sum, reached } = summarise(adjacency.distancesFrom(source, distances));
    diameter = Math.max(diameter, farthest);
    distanceSum += BigInt(sum) * BigInt(members);
    joinedPairs += BigInt(reached) * BigInt(members);
    done += members;
    budget.report({ depth: diameter, states: done, memory });
  }
  return { diameter: BigInt(diameter), distanceSum, joinedPairs };
}

export function summarise(distances: Int32Array): { farthest: number; sum: number; reached: number } {
  let farthest = 0;
  let sum = 0;
  let reached = 0;
  for (let id = 0; id < distances.length; id++) {
    const distance = distances[id];
    if (distance < 0) continue;
    if (distance > farthest) farthest = distance;
    sum += distance;
    reached++;
  }
  return { farthest, sum, reached };
}

type Symmetry = (state: State) => State;

/** No symmetry class has more states than this. */
export function largestClass({ rules, start }: OpenPuzzle): number {
  return Number(factorial(rules.pegs) * (rules.hasSizes ? 1n : factorial(start.discs)));
}

/**
 * One state of each class, and how many states the class has.
 * States that differ only by a renaming that the rules cannot tell apart see the same distances around them.
 */
function symmetryClasses(graph: StateGraph): Map<number, number> {
  // A symmetry that keeps the start within the graph keeps every state within it.
  const symmetries = [...pegSymmetries(graph.rules), ...ballSymmetries(graph)].filter(
    (symmetry) => graph.idOf(symmetry(graph.stateAt(0))) >= 0,
  );
  const classes = new Map<number, number>();
  const isSeen = new Uint8Array(graph.size);
  for (let first = 0; first < graph.size; first++) {
    if (isSeen[first]) continue;
    isSeen[first] = 1;
    const members = [first];
    for (const member of members) {
      const state = graph.stateAt(member);
      for (const symmetry of symmetries) {
        const image = graph.idOf(symmetry(state));
        if (!isSeen[image]) members.push(image);
        isSeen[image] = 1;
      }
    }
    classes.set(first, members.length);
  }
  return classes;
}

/** For each peg, one that keeps the earlier pegs and moves this one. Together they make the others, or most of them. */
function pegSymmetries(rules: Rules): Symmetry[] {
  // Distances in the graph count moves, whatever they cost.
  const symmetries = new PegSymmetries(withUnitCosts(rules));
  return rules.costs.flatMap((_, moved) => {
    const names = symmetries.find((peg, name) => (peg === moved ? name !== peg : peg > moved || name === peg));
    return names ? (state: State) => renamePegs(state, names) : [];
  });
}

/** Where pieces have no sizes, any two may change places. */
function ballSymmetries({ rules, discs }: StateGraph): Symmetry[] {
  if (rules.hasSizes || hasUnknownConstraint(rules)) return [];
  const balls = Array.from({ length: discs + 1 }, (_, ball) => ball);
  return balls.slice(2).map((ball) => {
    const names = balls.with(ball - 1, ball).with(ball, ball - 1);
    return (state) => stackedState(state.stacks().map((stack) => stack.map((each) => names[each])));
  });
}
