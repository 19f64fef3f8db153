// Settles a bound on the moves between two classic towers by search. docs/architecture/proving.md has the argument.

import { HanoiError } from "../../core/error.js";
import { type Move, undoing } from "../../core/move.js";
import { FEWEST_PEGS, MOST_PEGS } from "../../core/rules.js";
import { towerState } from "../../core/state.js";
import { counted, readable } from "../../core/words.js";
import { type Count, parseCount, parseInteger } from "../../notation/count.js";
import { knownOptions } from "../../notation/options.js";
import { Budget } from "../../search/budget.js";
import { DEEPEST_MIDPOINT, MOST_MIDPOINT_DISCS, searchToMidpoint } from "../../search/midpoint/search.js";
import { SortedPlan } from "../plans/sorted-plan.js";
import { FrameStewart, frameStewartLength } from "./frame-stewart.js";

export interface ProveOptions {
  readonly discs: Count;
  /** 3 by default. */
  readonly pegs?: Count | undefined;
  /** It looks for a solution in fewer moves than this: by default, Frame–Stewart's number. */
  readonly moves?: Count | undefined;
}

/** What a search between two towers has shown. */
export interface Proof {
  readonly discs: number;
  readonly pegs: number;
  readonly moves: bigint;
  /** Whether no solution has fewer than `moves` moves. */
  readonly proved: boolean;
  /** Otherwise one that has, from the first peg to the last. */
  readonly solution?: readonly Move[];
  /** How many placements of the discs above the smallest it stored. */
  readonly states: number;
  readonly method: string;
}

/** @internal */
export type TowerClaim = Pick<Proof, "discs" | "pegs" | "moves">;

const MIDPOINT_SEARCH = "midpoint search";
/** Above Frame–Stewart's number a solution is known to exist, so a search that grows past this follows that one. */
const UNGUIDED_STATES = 1e6;

/** Searches for a solution between two classic towers in fewer than `moves`, within a fixed budget of work. */
export function prove(options: ProveOptions): Proof {
  return proveClaim(parseClaim(options), Budget.fixed());
}

/** @internal */
export function parseClaim(options: ProveOptions): TowerClaim {
  knownOptions(options, ["discs", "pegs", "moves"]);
  if (options.discs == null) throw new HanoiError("BAD_INPUT", "A proof needs the number of discs; give it.");
  const discs = parseInteger(options.discs, "the disc count", 1, 100_000);
  const pegs = parseInteger(options.pegs ?? FEWEST_PEGS, "the number of pegs", FEWEST_PEGS, MOST_PEGS);
  const moves = parseCount(options.moves ?? frameStewartLength(discs, pegs), "the number of moves");
  return { discs, pegs, moves };
}

/** @internal Whether the search can hold a tower's states and depths. */
export function isProvable(discs: number, pegs: number): boolean {
  return discs <= MOST_MIDPOINT_DISCS && frameStewartLength(discs, pegs) <= 2 * DEEPEST_MIDPOINT;
}

/** @internal */
export function proveClaim(claim: TowerClaim, budget: Budget, unguidedStates = UNGUIDED_STATES): Proof {
  const { discs, pegs, moves } = claim;
  // A taller tower is no quicker, so the lowest that needs so many moves settles it.
  const needed = [0];
  while (needed.length < discs && frameStewartLength(needed.length, pegs) < moves) {
    if (!isProvable(needed.length + 1, pegs)) {
      throw new HanoiError(
        "TOO_LARGE",
        `On ${pegs} pegs the limit for a proof is ${counted(needed.length, "disc")}, not ${readable(discs)}; use fewer.`,
      );
    }
    needed.push(Number(frameStewartLength(needed.length + 1, pegs) / 2n));
  }
  const exists = frameStewartLength(needed.length, pegs) < moves;
  if (needed.length === 1) {
    const solution = [{ disc: 1, from: 0, to: pegs - 1 }];
    return { ...claim, proved: !exists, ...(exists && { solution }), states: 1, method: MIDPOINT_SEARCH };
  }
  if (!exists) {
    const sought = needed.map((each) => each - 1);
    const { states, found } = searchToMidpoint({ pegs, needed, sought, listsMoves: false }, budget);
    if (!found) return { ...claim, proved: true, states, method: MIDPOINT_SEARCH };
    // The conjecture is false. All lower towers than the one found hold, so its moves can be listed.
    needed.length = found.discs;
  }
  const half = needed[needed.length - 1];
  const sought = needed.map(() => -1).with(-1, exists ? half : half - 1);
  const guide = exists ? { states: frameStewartHalf(discs, pegs), after: unguidedStates } : undefined;
  const { states, found } = searchToMidpoint({ pegs, needed, sought, listsMoves: true, guide }, budget);
  if (!found || found.discs < discs || 2 * found.moves.length - 1 >= moves) {
    throw new Error(`The search doubts Frame–Stewart's number for ${needed.length} discs or fewer on ${pegs} pegs.`);
  }
  const method = exists && states > unguidedStates ? `${MIDPOINT_SEARCH}, guided by Frame–Stewart` : MIDPOINT_SEARCH;
  return { ...claim, proved: false, solution: mirrored(found.moves, pegs), states, method };
}

function frameStewartHalf(discs: number, pegs: number): Uint8Array[] {
  const plan = new SortedPlan(towerState(discs, pegs, 0), [new FrameStewart().tower(discs, pegs, 0, 1)]);
  return Array.from({ length: Number(plan.length / 2n) + 1 }, (_, moves) => plan.stateAfter(BigInt(moves)).places);
}

/** The whole solution to the last peg, from its moves up to the largest disc's. */
function mirrored(half: readonly Move[], pegs: number): Move[] {
  const swapped = (moves: readonly Move[], one: number, other: number): Move[] => {
    const name = (peg: number): number => (peg === one ? other : peg === other ? one : peg);
    return moves.map(({ disc, from, to }) => ({ disc, from: name(from), to: name(to) }));
  };
  const there = swapped(half, half[half.length - 1].to, pegs - 1);
  return [...there, ...swapped(undoing(there.slice(0, -1)), 0, pegs - 1)];
}
