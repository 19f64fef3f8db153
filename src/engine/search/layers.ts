import type { OpenPuzzle } from "../core/puzzle.js";
import { allowsEveryArc, connectsEveryPeg, isPlainMagnetic } from "../core/rules.js";
import { checkAffordable, explore, visitStopped } from "./breadth-first.js";
import type { Budget } from "./budget.js";
import { countFoldedLayers } from "./layers/folded.js";
import { countThreePegLayers, MOST_THREE_PEG_DISCS } from "./layers/three-pegs.js";
import { fitsPages, pageCount, pageWork, setupFor, symmetriesOf } from "./pages/encoding.js";
import { ShardedSearch } from "./pages/sharded-search.js";
import { LimitReached } from "./webassembly.js";

/** The least that a table of every state takes for each. */
const STATE_WORK = 6;
const STATE_BYTES = 12;
/** Even a full page keeps its entry in the directory. */
const LEAST_PAGE_BYTES = 24;

/** How many states lie at each number of moves from the start. Throws `SEARCH_LIMIT` at a limit. */
export function countLayers(puzzle: OpenPuzzle, budget: Budget): number[] {
  const { rules, start } = puzzle;
  if (fitsPages(rules, start.discs)) return countPagedLayers(puzzle, budget);
  if (rules.strictSizeOrder && allowsEveryArc(rules)) {
    const hasFormula = rules.pegs === 3 && start.discs <= MOST_THREE_PEG_DISCS;
    return hasFormula ? countThreePegLayers(start.places) : countFoldedLayers(start, budget);
  }
  const states = fewestReachable(puzzle);
  checkAffordable(budget, states * STATE_WORK, states * STATE_BYTES);
  return explore(rules, [start], budget).layerSizes();
}

/** Of the pages that are alike by symmetry, it visits one. */
function countPagedLayers({ rules, start }: OpenPuzzle, budget: Budget): number[] {
  const symmetries = symmetriesOf(rules, start);
  const pages = pageCount(start) / (symmetries.length + 1);
  if (connectsEveryPeg(rules)) checkAffordable(budget, pages * pageWork(rules.pegs), pages * LEAST_PAGE_BYTES);
  const shards = new ShardedSearch(rules, budget, pages);
  const sizes: number[] = [];
  try {
    shards.begin({ ...setupFor(start), symmetries });
    for (let states = 0; ; ) {
      const workBefore = shards.work;
      const size = shards.advance(0);
      if (size === 0) return sizes;
      if (!budget.spend(shards.work - workBefore)) throw new LimitReached();
      states += size;
      budget.report({ depth: sizes.length, states, memory: shards.bytes });
      sizes.push(size);
    }
  } catch (error) {
    throw error instanceof LimitReached ? visitStopped(budget, sizes.length) : error;
  }
}

/** 1 where that is not known without a search. */
function fewestReachable({ rules, start }: OpenPuzzle): number {
  const isRequiredEverywhere = (face: number): boolean =>
    rules.costs.every((_, peg) => rules.requiredFace(peg) === face);
  const takesBothFaces = ![0, 1].some(isRequiredEverywhere);
  const isFree = rules.strictSizeOrder || (isPlainMagnetic(rules) && takesBothFaces);
  return isFree && connectsEveryPeg(rules) ? rules.pegs ** start.discs : 1;
}
