import { type Move, undoing } from "../core/move.js";
import { goalStates, type Puzzle } from "../core/puzzle.js";
import { hasUnitCosts, reversedRules } from "../core/rules.js";
import { mostStates } from "../core/states.js";
import type { Budget } from "./budget.js";
import { Dijkstra, isBetter, type Price } from "./dijkstra.js";
import { growthForecast } from "./growth-forecast.js";
import type { PathResult } from "./path-result.js";

/** The cheapest path seldom costs less than this share of a good upper bound. */
const LIKELY_SHARE = 0.8;

export interface BidirectionalOptions {
  /** The price of a path to beat. */
  readonly known?: Price | undefined;
  /** Otherwise how many moves a path has at the least. */
  readonly fewestMoves?: number;
  /** Whether to count the best paths, which it can if every move costs 1. */
  readonly countsPaths?: boolean;
}

/** The states of the two sides that a path passes, and the move between them if they differ. */
interface Meeting {
  readonly there: number;
  readonly across: readonly Move[];
  readonly back: number;
}

/** Searches from both ends, which differ, under any rules. Of the cheapest paths it takes a shortest. */
export function bidirectionalPath(puzzle: Puzzle, budget: Budget, options: BidirectionalOptions = {}): PathResult {
  const { rules, start, goal } = puzzle;
  const { known, fewestMoves = 0, countsPaths } = options;
  const forward = new Dijkstra(rules, [start]);
  const backward = new Dijkstra(reversedRules(rules), [...goalStates(rules, goal)]);
  const dearestMove = Math.max(...rules.costs.flat());
  const typicalMove = known ? known.cost / known.length : dearestMove;
  const likelyMoves = known ? LIKELY_SHARE * known.length : fewestMoves;
  const mightReach = growthForecast(budget, Number(mostStates(rules, start)) * rules.pegs ** 2);
  let best: Price = { cost: known?.cost ?? Infinity, length: 0 };
  let meetings: Meeting[] = [];
  const offer = (there: number, across: Move[], back: number): void => {
    const hops = across.map(({ from, to }) => ({ cost: rules.costs[from][to], length: 1 }));
    const price = [forward.priceOf(there), ...hops, backward.priceOf(back)].reduce(added);
    if (isBetter(best, price)) return;
    if (isBetter(price, best)) meetings = [];
    best = price;
    meetings.push({ there, across, back });
  };

  for (let depth = 0; isBetter(added(forward.next, backward.next), best); ) {
    // The two sides may be just one untried move apart.
    const reach = forward.next.cost + backward.next.cost;
    const lowerBound = Math.max(forward.next.cost, backward.next.cost, reach - dearestMove);
    const memory = forward.bytes + backward.bytes;
    budget.report({ depth, states: forward.table.size + backward.table.size, memory });
    // The forecast thinks in moves, so the cost reached is counted in typical ones.
    for (; depth < (reach - dearestMove) / typicalMove; depth++) {
      if (!mightReach(likelyMoves, memory)) return { kind: "stopped", lowerBound };
    }
    const [side, other] = forward.frontier <= backward.frontier ? [forward, backward] : [backward, forward];
    const firstNew = side.table.size;
    if (!Number.isSafeInteger(reach) || !side.advance(budget, other.bytes)) return { kind: "stopped", lowerBound };
    for (let id = firstNew; id < side.table.size; id++) {
      const otherId = other.table.find(side.table.keys, id * side.space.words);
      if (otherId < 0) continue;
      if (side === forward) offer(id, [], otherId);
      else offer(otherId, [], id);
    }
  }
  // Where every move costs 1, the first layers to meet hold every shortest path.
  const hasMetInLayer = hasUnitCosts(rules) && meetings.length > 0;
  if (!hasMetInLayer) forward.forEachBridge(backward, best.cost, (there, move, back) => offer(there, [move], back));
  if (meetings.length === 0) return { kind: "none" };
  const [{ there, across, back }] = meetings;
  const moves = [...undoing(forward.pathBack(there)), ...across, ...backward.pathBack(back)];
  if (!countsPaths || !hasMetInLayer) return { kind: "found", moves };
  const before = forward.countPaths(meetings.map((meeting) => meeting.there));
  const after = backward.countPaths(meetings.map((meeting) => meeting.back));
  return { kind: "found", moves, count: before.reduce((sum, paths, index) => sum + paths * after[index], 0n) };
}

/** How many paths cost the least, which is given. Undefined if the budget does not cover it. */
export function countCheapestPaths({ rules, start, goal }: Puzzle, cost: number, budget: Budget): bigint | undefined {
  const search = new Dijkstra(rules, [start]);
  while (search.next.cost <= cost) if (!search.advance(budget)) return undefined;
  const reached = [...goalStates(rules, goal)].map((state) => search.idOf(state)).filter((id) => id >= 0);
  return search.countPaths(reached).reduce((sum, paths) => sum + paths);
}

function added(one: Price, other: Price): Price {
  return { cost: one.cost + other.cost, length: one.length + other.length };
}
