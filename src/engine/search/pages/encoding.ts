import { arcsOf, type Rules } from "../../core/rules.js";
import { State } from "../../core/state.js";
import { renamePegs } from "../../core/states.js";
import { compileKernel } from "../webassembly.js";
import { KERNEL as FIVE_PEGS } from "./five-pegs.generated.js";
import { KERNEL as FOUR_PEGS } from "./kernel.generated.js";

/** A state as the kernel takes it: the larger discs, and the small ones. */
export interface PagedState {
  readonly key: bigint;
  readonly small: number;
}

interface PageShape {
  readonly kernel: string;
  readonly smallDiscs: number;
  /** A message's first word has room for the key of this many. */
  readonly mostDiscs: number;
  /** For each disc of a key. */
  readonly discBits: number;
  /** The budget's units in one step of a page. */
  readonly stepWork: number;
  /** About how many steps a page takes to fill if every move is allowed. */
  readonly steps: number;
}

/** By the number of pegs. */
export const PAGE_SHAPES: Readonly<Record<number, PageShape>> = {
  4: { kernel: FOUR_PEGS, smallDiscs: 6, mostDiscs: 35, discBits: 2, stepWork: 14, steps: 16 },
  5: { kernel: FIVE_PEGS, smallDiscs: 4, mostDiscs: 23, discBits: 3, stepWork: 24, steps: 7 },
};

export function fitsPages({ pegs, strictSizeOrder }: Rules, discs: number): boolean {
  const shape = PAGE_SHAPES[pegs];
  if (!shape || !strictSizeOrder) return false;
  return discs >= shape.smallDiscs && discs <= shape.mostDiscs && compileKernel(shape.kernel) !== undefined;
}

function largeDiscsOf({ pegs, discs }: State): number {
  return discs - PAGE_SHAPES[pegs].smallDiscs;
}

export function pageCount(state: State): number {
  return state.pegs ** largeDiscsOf(state);
}

/** The work of filling one page. */
export function pageWork(pegs: number): number {
  return PAGE_SHAPES[pegs].steps * PAGE_SHAPES[pegs].stepWork;
}

/** For a search with a side from each of one or two states. */
export function setupFor(...ends: State[]): { largeDiscs: number; seeds: PagedState[] } {
  return { largeDiscs: largeDiscsOf(ends[0]), seeds: ends.map(toPaged) };
}

export function toPaged({ pegs, places }: State): PagedState {
  const { smallDiscs, discBits } = PAGE_SHAPES[pegs];
  return {
    key: places.subarray(smallDiscs).reduceRight((higher, peg) => (higher << BigInt(discBits)) | BigInt(peg), 0n),
    small: places.subarray(0, smallDiscs).reduceRight((higher, peg) => higher * pegs + peg, 0),
  };
}

export function fromPaged({ key, small }: PagedState, { pegs, discs }: State): State {
  const { smallDiscs, discBits } = PAGE_SHAPES[pegs];
  const pegOf = (index: number): number =>
    index < smallDiscs
      ? Math.floor(small / pegs ** index) % pegs
      : Number(BigInt.asUintN(discBits, key >> BigInt(discBits * (index - smallDiscs))));
  return new State({ pegs, places: new Uint8Array(discs).map((_, index) => pegOf(index)) });
}

/** Bit pegs × source + target is set for each allowed move. */
export function arcBits(rules: Rules): number {
  return arcsOf(rules).reduce((bits, { from, to }) => bits | (1 << (rules.pegs * from + to)), 0);
}

function permutations(pegs: readonly number[]): number[][] {
  if (pegs.length === 0) return [[]];
  return pegs.flatMap((first) => permutations(pegs.filter((peg) => peg !== first)).map((rest) => [first, ...rest]));
}

/** Each renaming of the pegs that turns one state into another, as the new name of each peg. */
function renamings({ costs }: Rules, from: State, to: State): number[][] {
  return permutations([...costs.keys()]).filter((names) =>
    from.places.every((peg, disc) => names[peg] === to.places[disc]),
  );
}

function renamingBits(names: readonly number[]): number {
  return names.reduceRight((higher, name) => (higher << PAGE_SHAPES[names.length].discBits) | name);
}

/** The renamings that change neither the moves nor a state, apart from the first, which changes nothing. */
export function symmetriesOf(rules: Rules, state: State): number[] {
  const keepsArcs = (names: number[]): boolean =>
    arcsOf(rules).every(({ from, to }) => rules.costs[names[from]][names[to]] > 0);
  return renamings(rules, state, state).filter(keepsArcs).slice(1).map(renamingBits);
}

/** A swap of pegs that turns the start into the goal, and every move into one taken back. */
export interface Mirror {
  readonly renaming: number;
  imageOf(state: State): State;
  /** Whether the moves from the start to a state are odd in number, as 0 or 1. */
  parityOf(state: State): number;
}

/**
 * A search that meets its own image knows the length only to within one move, and parity must settle that. So the
 * pegs have to fall into two sets with every move between them, as on a line, a ring and a star.
 */
export function mirrorOf(rules: Rules, start: State, goal: State): Mirror | undefined {
  const arcs = arcsOf(rules);
  const odd = [...Array(2 ** rules.pegs).keys()].find((pegs) =>
    arcs.every(({ from, to }) => ((pegs >> from) ^ (pegs >> to)) & 1),
  );
  if (odd === undefined) return undefined;
  const mirror = renamings(rules, start, goal).find(
    (names) =>
      names.every((name, peg) => names[name] === peg) &&
      arcs.every(({ from, to }) => rules.costs[names[to]][names[from]] > 0),
  );
  if (!mirror) return undefined;
  const parityOf = ({ places }: State): number =>
    places.reduce((parity, peg, index) => parity ^ (odd >> peg) ^ (odd >> start.places[index]), 0) & 1;
  return { renaming: renamingBits(mirror), imageOf: (state) => renamePegs(state, mirror), parityOf };
}
