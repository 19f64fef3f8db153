// Picks puzzles from complete lists, so that it finds the rare ones and knows when there are no more.
// One end is the anchor, and a breadth-first search from it lists the other.

import { HanoiError } from "../core/error.js";
import { type Goal, goalStates } from "../core/puzzle.js";
import { randomState } from "../core/random-state.js";
import { hasMoveConstraint, hasUnitCosts, type Rules, reversedRules } from "../core/rules.js";
import type { Piece, State } from "../core/state.js";
import { discsOf, insertions, stateOf } from "../core/states.js";
import { type BreadthFirst, explore } from "../search/breadth-first.js";
import type { PuzzleSet } from "./sample.js";

/** A search that reaches more states than this must give more than one puzzle. */
const LARGE_SEARCH = 2 ** 14;
const MOST_LARGE_SEARCHES = 16;

export function sampleByEnumeration(found: PuzzleSet, mayListAllStates: boolean): void {
  const { random, spec } = found;
  const { rules, pieces, starts, goals } = spec;
  const listed =
    goals ?? (starts ?? (mayListAllStates ? allStates(rules, pieces) : undefined))?.map((target) => ({ target }));
  try {
    while (!listed && found.missing > 0) takeAround({ target: randomState(rules, pieces, random) }, 1, found);
    let anchors = random.shuffled(listed ?? []);
    for (let round = 0; found.missing > 0; round++) {
      if (anchors.length === 0) throw found.tooFew();
      const share = Math.ceil(found.missing / anchors.length) * 2 ** round;
      anchors = anchors.filter((anchor) => found.missing > 0 && takeAround(anchor, share, found));
    }
  } catch (error) {
    throw error instanceof HanoiError && error.code === "SEARCH_LIMIT" ? found.outOfBudget() : error;
  }
}

/** Takes so many puzzles with this anchor, and says whether it has more. */
function takeAround(anchor: Goal, share: number, found: PuzzleSet): boolean {
  const { spec, budget } = found;
  const { rules, starts, goals, range, count } = spec;
  // Where moves have no reverse, few states lead to a random one.
  const isAnchorStart = !goals && (starts || hasMoveConstraint(rules));
  const deepest = Number(range?.most ?? Infinity);
  let search: BreadthFirst;
  if (starts && goals) search = explore(rules, starts, budget, 0);
  else if (isAnchorStart) search = explore(rules, [anchor.target], budget, deepest);
  else search = explore(reversedRules(rules), [...goalStates(rules, anchor)], budget, deepest);
  const { size } = search.table;
  // If the depth is not the cost, every state is a candidate, and is solved.
  const isDepthCost = hasUnitCosts(rules) && !(starts && goals);
  const least = isDepthCost ? Number(range?.least ?? 1) : 0;
  const first = least > search.depth ? size : search.layer(least)[0];
  let wanted = size > LARGE_SEARCH ? Math.max(share, Math.ceil(count / MOST_LARGE_SEARCHES)) : share;
  const nextRank = found.shuffledRanks(BigInt(size - first));
  for (let tried = first; tried < size; tried++) {
    if (wanted === 0 || found.missing === 0) return true;
    const id = first + Number(nextRank());
    const start = isAnchorStart ? anchor.target : search.stateAt(id);
    const goal = isAnchorStart ? { target: search.stateAt(id) } : anchor;
    if (found.has(start, goal)) continue;
    found.spend(20 * spec.discs);
    const cost = isDepthCost ? search.depthOf(id) : found.solve(start, goal, true)?.cost;
    if (cost !== undefined && found.offer(start, goal, BigInt(cost))) wanted--;
  }
  return false;
}

/** Largest disc first, into every place. A stack that breaks a rule breaks it with more discs too. */
export function allStates(rules: Rules, pieces: State | number): State[] {
  let layouts = [rules.costs.map((): Piece[] => [])];
  for (const piece of discsOf(pieces)) {
    const grown = layouts.flatMap((stacks) =>
      stacks.flatMap((stack, peg) =>
        insertions(rules, stack, peg, piece)
          .reverse()
          .map((longer) => stacks.with(peg, longer)),
      ),
    );
    layouts = rules.equalDiscs ? [...new Map(grown.map((stacks) => [JSON.stringify(stacks), stacks])).values()] : grown;
  }
  return layouts.flatMap((stacks) => [...goalStates(rules, { target: stateOf(rules, stacks) })]);
}
