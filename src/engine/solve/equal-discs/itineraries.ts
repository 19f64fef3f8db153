// The ways for the discs of one size to meet what the larger discs demand of them. docs/architecture/equal-discs.md has the argument.

import { thirdPeg } from "../../core/move.js";
import type { State } from "../../core/state.js";
import { factorial } from "../../core/states.js";

/** Each peg from bottom to top, with a character for each block of discs that moves as one. */
type ClassLayout = readonly string[];

/** The discs of one size, as the planner sees them. */
export interface SizeClass {
  readonly discs: number;
  readonly start: ClassLayout;
  readonly goal: ClassLayout;
  /** How many discs the block `BOTTOM` has, where the class is planned in blocks. */
  readonly bottom: number;
}

/** A class of more layouts than this is planned in two blocks, not disc by disc. */
const MOST_LAYOUTS = 400;
const NO_COLOR = "_";
/** Capitals, which no colour is: the lower block, and the upper one if it reads alike both ways, upright or turned. */
const [BOTTOM, TOP, UPRIGHT, TURNED] = "BTUV";

/** A block as it lies after a move. */
function turned(block: string): string {
  return block === UPRIGHT ? TURNED : block === TURNED ? UPRIGHT : block;
}

function discsIn(block: string, { discs, bottom }: SizeClass): number {
  return block === BOTTOM ? bottom : [TOP, UPRIGHT, TURNED].includes(block) ? discs - bottom : 1;
}

/** The layout of each size that a state has, smallest first. */
export function layouts(state: State, hasColors: boolean): ClassLayout[] {
  const bySize: string[][] = [];
  state.pieces().forEach((stack, peg) => {
    for (const { size, color } of stack) {
      bySize[size] ??= ["", "", ""];
      bySize[size][peg] += (hasColors && color) || NO_COLOR;
    }
  });
  return bySize.filter(Boolean);
}

/**
 * The class as it can be planned, and an easier one that takes no more moves; where both take as many, that is a proof.
 * A class of many layouts must go from one stack to one stack, in the same order or the opposite.
 */
export function sizeClass(
  start: ClassLayout,
  goal: ClassLayout,
  isTransfer: boolean,
): { posed: SizeClass; relaxed: SizeClass } | undefined {
  const order = start.join("");
  const wanted = goal.join("");
  const discs = order.length;
  if (hasFewLayouts(order)) {
    const posed = { discs, start, goal, bottom: 0 };
    return { posed, relaxed: posed };
  }
  const isKept = order === wanted;
  if (!start.includes(order) || !goal.includes(wanted) || !(isKept || order === reversed(wanted))) return undefined;
  const inBlocks = (bottom: number, top: string): SizeClass => {
    const upper = bottom < discs ? top : "";
    const end = isKept ? BOTTOM + upper : turned(upper) + BOTTOM;
    return { discs, bottom, start: start.map((each) => each && BOTTOM + upper), goal: goal.map((each) => each && end) };
  };
  let bottom = discs;
  while (!isPalindrome(order.slice(0, bottom))) bottom--;
  const posed = inBlocks(bottom, isPalindrome(order.slice(bottom)) ? TOP : UPRIGHT);
  // Where a tower goes to another peg, two blocks are enough for discs that all differ; see docs/architecture/equal-discs.md.
  // Otherwise the bound ignores the colours, and all follow whichever moves least.
  return { posed, relaxed: isTransfer && new Set(order).size === discs ? posed : inBlocks(discs, TOP) };
}

function hasFewLayouts(order: string): boolean {
  const heights = ((order.length + 1) * (order.length + 2)) / 2;
  if (heights > MOST_LAYOUTS) return false;
  let orders = factorial(order.length);
  for (const color of new Set(order)) orders /= factorial(order.split(color).length - 1);
  return Number(orders) * heights <= MOST_LAYOUTS;
}

function reversed(order: string): string {
  return [...order].reverse().join("");
}

function isPalindrome(order: string): boolean {
  for (let at = 0; 2 * at < order.length; at++) if (order[at] !== order[order.length - 1 - at]) return false;
  return true;
}

/** In place of a peg: wherever the start or the goal has the discs. */
export const GIVEN = -1;
/** A demand of this many transfers, or one more, stands for any greater number of that parity too. */
export const MANY = 4;
const COLORS = "abcdefghijklmnopqrstuvwxyz";

/** What larger discs demand of smaller ones: to gather on one peg, move as a tower so many times, and end on another. */
export interface Demand {
  readonly first: number;
  readonly last: number;
  readonly transfers: number;
}

export interface BlockMove {
  readonly discs: number;
  readonly from: number;
  readonly to: number;
}

/**
 * Moves of one class, and their demand on the smaller discs.
 * It has a stage before, during and after each transfer that is demanded of it; those during one go from peg 0 to 1.
 */
export interface Itinerary extends Demand {
  /** Like `transfers`, without what its own shortest transfers would take. */
  readonly moves: number;
  readonly stages: readonly (readonly BlockMove[])[];
  readonly end: ClassLayout;
}

/** The itineraries that no other with the same ends beats in both moves and transfers. */
class ParetoSet {
  private readonly byEnds = new Map<string, Itinerary[]>();

  constructor(itineraries: readonly Itinerary[] = []) {
    for (const each of itineraries) this.add(each);
  }

  add(added: Itinerary): boolean {
    const { end, first, last } = added;
    const key = `${end[0]},${end[1]},${end[2]}/${first}/${last}`;
    const rivals = this.byEnds.get(key) ?? [];
    if (rivals.some((other) => isNoWorse(other, added))) return false;
    this.byEnds.set(key, [...rivals.filter((other) => !isNoWorse(added, other)), added]);
    return true;
  }

  all(): Itinerary[] {
    return [...this.byEnds.values()].flat();
  }
}

function isNoWorse(one: Itinerary, other: Itinerary): boolean {
  return one.moves <= other.moves && one.transfers <= other.transfers;
}

/** Classes are alike from size to size, and from move to move of a game, so each answer is kept. */
const known = new Map<string, Itinerary[]>();
const MOST_KNOWN = 50_000;

/** The best ways for a class to meet a demand. */
export function itineraries(sizeClass: SizeClass, { first, last, transfers }: Demand): Itinerary[] {
  const { start, goal } = sizeClass;
  return once(sizeClass, `${start} ${first} ${transfers} ${last} ${goal}`, () => {
    if (first === GIVEN) return walks(sizeClass, start, GIVEN).filter(({ end }) => `${end}` === `${goal}`);
    // Moves can be taken back, so the path to the goal is a gathering from it, backwards.
    const scatterings = gatherings(sizeClass, goal, last, GIVEN);
    const whole = arrivals(sizeClass, first, transfers).flatMap((before) =>
      scatterings
        .filter(({ end }) => end[0] === before.end[0])
        .map((after) => {
          const back = after.stages[0].map(({ discs, from, to }) => ({ discs, from: to, to: from })).reverse();
          return { ...joined(before, after, back), last: after.first, end: goal };
        }),
    );
    return new ParetoSet(whole).all();
  });
}

/** From the start to a tower on `first`, and then through so many transfers. */
function arrivals(sizeClass: SizeClass, first: number, transfers: number): Itinerary[] {
  const transferred = (towers: readonly Itinerary[]): Itinerary[] =>
    new ParetoSet(
      towers.flatMap((before) =>
        gatherings(sizeClass, before.end, 1, 0).map((next) => {
          const { first, last, transfers, moves, stages, end } = joined(before, next, next.stages[0]);
          return { first, last, transfers: transfers - 2, moves: moves - sizeClass.discs, stages, end };
        }),
      ),
    ).all();
  return once(sizeClass, `${sizeClass.start} ${first} ${transfers}`, () => {
    if (transfers === 0) return gatherings(sizeClass, sizeClass.start, first, GIVEN);
    let newest = transferred(arrivals(sizeClass, first, transfers - 1));
    const best = new ParetoSet(newest);
    while (transfers >= MANY && newest.length > 0) {
      newest = transferred(transferred(newest)).filter((each) => best.add(each));
    }
    return best.all();
  });
}

/** The walks that end in a tower on a peg, with the smaller discs on top. Their `end` has that tower on peg 0. */
function gatherings(sizeClass: SizeClass, layout: ClassLayout, peg: number, smallerOn: number): Itinerary[] {
  return once(sizeClass, `${layout} ${smallerOn} to ${peg}`, () => {
    // Layouts that differ only in the names of their colours share one search.
    const colors = [...new Set(layout.join("").match(/[a-z]/g))].join("");
    const usual = layout.map((stack) => recolored(stack, colors, COLORS));
    const toAnyPeg = once(sizeClass, `${usual} ${smallerOn}`, () =>
      walks(sizeClass, usual, smallerOn).filter(({ end }) => end.includes(end.join(""))),
    );
    return toAnyPeg
      .filter(({ end }) => end[peg])
      .map((walk) => {
        const { first, transfers } = demanding(walk, peg);
        const end = [recolored(walk.end[peg], COLORS, colors), "", ""];
        return { first, last: GIVEN, transfers, moves: walk.moves, stages: walk.stages, end };
      });
  });
}

function recolored(stack: string, from: string, to: string): string {
  return [...stack].map((block) => to[from.indexOf(block)] ?? block).join("");
}

/** To every layout. While a disc moves, the smaller ones stand on the third peg. */
function walks(sizeClass: SizeClass, layout: ClassLayout, smallerOn: number): Itinerary[] {
  const queue: Itinerary[] = [{ first: smallerOn, last: smallerOn, transfers: 0, moves: 0, stages: [[]], end: layout }];
  const best = new ParetoSet(queue);
  for (const walk of queue) {
    walk.end.forEach((stack, from) => {
      const block = stack.at(-1);
      if (!block) return;
      for (const to of [(from + 1) % 3, (from + 2) % 3]) {
        const discs = discsIn(block, sizeClass);
        const { first, last, transfers } = demanding(walk, thirdPeg(from, to));
        const next = {
          first,
          last,
          transfers,
          moves: walk.moves + discs,
          stages: [[...walk.stages[0], { discs, from, to }]],
          end: walk.end.with(from, stack.slice(0, -1)).with(to, walk.end[to] + turned(block)),
        };
        if (best.add(next)) queue.push(next);
      }
    });
  }
  return best.all();
}

function once({ discs, bottom }: SizeClass, question: string, find: () => Itinerary[]): Itinerary[] {
  const key = `${discs} ${bottom} ${question}`;
  const found = known.get(key) ?? find();
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(key, found);
  return found;
}

/** The same, and then the smaller discs on a peg. */
function demanding(walk: Itinerary, peg: number): Demand {
  const mustMove = walk.last !== GIVEN && walk.last !== peg;
  const transfers = mustMove ? walk.transfers + 1 : walk.transfers;
  return { first: walk.first === GIVEN ? peg : walk.first, last: peg, transfers };
}

function joined(before: Itinerary, after: Itinerary, stage: readonly BlockMove[]): Itinerary {
  return {
    first: before.first,
    last: after.last,
    transfers: before.transfers + after.transfers,
    moves: before.moves + after.moves,
    stages: [...before.stages, stage],
    end: after.end,
  };
}
