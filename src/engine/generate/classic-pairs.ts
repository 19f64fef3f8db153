// Counts and numbers the pairs of states of three classic pegs whose distance lies in a range.
//
// Below the largest disc that differs, each disc adds a bit to four gatherings: two if that disc
// moves once, and two if it moves twice. The distance is the smaller sum. Reading from the largest
// disc down, all that matters of a sum is its slack under a bound, and only from −1 (over it for
// good) to 2 (under it for good). So there are few kinds of prefix, and their completions are counted once.

import { thirdPeg } from "../core/move.js";
import { State } from "../core/state.js";
import type { Range } from "../notation/count.js";
import { classicDistance } from "../solve/classic/solution.js";
import type { PuzzleSet } from "./sample.js";

/** What the larger discs have settled. There is none while they all agree. */
interface Prefix {
  /** The target pegs of the start and the goal if the disc moves once, then if it moves twice. */
  readonly targets: readonly number[];
  /** Once and twice under the upper bound, then once and twice under the least minus one. */
  readonly slacks: readonly number[];
}

interface DiscChoice {
  readonly from: number;
  readonly to: number;
  readonly next: Prefix | undefined;
}

const PEGS = [0, 1, 2];

/** The pairs with a given start, a given goal, both or neither. Each rank below `size` gives another. */
interface Family {
  readonly size: bigint;
  at(rank: bigint): [start: State, goal: State];
}

/** On three classic pegs every puzzle has a rank, so each is as likely as any other. */
export function sampleByRank(found: PuzzleSet): void {
  const { spec } = found;
  const { rules, discs, starts = [undefined], goals = [undefined], count } = spec;
  const range = spec.range ?? { least: 1n, most: 1n << BigInt(discs) };
  const families = starts.flatMap((start) => goals.map((goal) => familyOf(discs, start, goal?.target, range)));
  const size = families.reduce((sum, family) => sum + family.size, 0n);
  if (size < count && !spec.isDistinct) throw found.tooFew(size);
  const nextRank = found.shuffledRanks(size);
  for (let tried = 0n; found.missing > 0; tried++) {
    if (tried === size) throw found.tooFew();
    let family = 0;
    let rank = nextRank();
    for (; rank >= families[family].size; family++) rank -= families[family].size;
    const [start, target] = families[family].at(rank);
    found.offer(start, { target }, classicDistance({ rules, start, goal: { target } }));
    found.spend(discs);
  }
}

function familyOf(discs: number, start: State | undefined, goal: State | undefined, { least, most }: Range): Family {
  // On the distance less the one move that every pair of different states needs.
  const bounds = [most - 1n, least - 2n];
  const counts = new Map<string, bigint>();

  /** Where the disc with an index may stand at the start and at the goal. */
  function choices(index: number, prefix: Prefix | undefined): DiscChoice[] {
    const pegsOf = (end: State | undefined): number[] => (end ? [end.places[index]] : PEGS);
    const bits = bounds.map((bound) => Number((bound >> BigInt(index)) & 1n));
    return pegsOf(start).flatMap((from) =>
      pegsOf(goal).map((to) => {
        const next = prefix ? extended(prefix, from, to, bits) : firstPrefix(index, from, to, bounds);
        return { from, to, next };
      }),
    );
  }

  function completions(left: number, prefix: Prefix | undefined): bigint {
    if (left === 0) {
      const fits = prefix?.slacks.map((slack) => slack >= 0);
      return BigInt(fits ? (fits[0] || fits[1]) && !(fits[2] || fits[3]) : least === 0n);
    }
    const key = `${left} ${prefix?.targets} ${prefix?.slacks}`;
    let count = counts.get(key);
    if (count !== undefined) return count;
    count = 0n;
    for (const { next } of choices(left - 1, prefix)) count += completions(left - 1, next);
    counts.set(key, count);
    return count;
  }

  function at(rank: bigint): [State, State] {
    const starts = new Uint8Array(discs);
    const goals = new Uint8Array(discs);
    let prefix: Prefix | undefined;
    for (let index = discs - 1; index >= 0; index--) {
      for (const { from, to, next } of choices(index, prefix)) {
        const count = completions(index, next);
        if (rank < count) {
          starts[index] = from;
          goals[index] = to;
          prefix = next;
          break;
        }
        rank -= count;
      }
    }
    return [new State({ pegs: 3, places: starts }), new State({ pegs: 3, places: goals })];
  }

  return { size: completions(discs, undefined), at };
}

function firstPrefix(index: number, from: number, to: number, bounds: readonly bigint[]): Prefix | undefined {
  if (from === to) return undefined;
  const spare = thirdPeg(from, to);
  // Moving twice costs one unit more: the second move, and a tower between the two.
  const slacks = bounds.flatMap((bound) => [0, 1].map((extra) => clamp(Number(bound >> BigInt(index)) - extra)));
  return { targets: [spare, spare, to, from], slacks };
}

function extended({ targets, slacks }: Prefix, from: number, to: number, boundBits: readonly number[]): Prefix {
  const pegs = [from, to, from, to];
  const bits = targets.map((target, walk) => Number(pegs[walk] !== target));
  const sums = [bits[0] + bits[1], bits[2] + bits[3]];
  return {
    targets: targets.map((target, walk) => (bits[walk] ? thirdPeg(pegs[walk], target) : target)),
    slacks: slacks.map((slack, place) => clamp(2 * slack + boundBits[place >> 1] - sums[place & 1])),
  };
}

function clamp(slack: number): number {
  return Math.max(-1, Math.min(2, slack));
}
