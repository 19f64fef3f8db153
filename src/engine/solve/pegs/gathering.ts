// Block gathering: a plan between any two classic states, within a few times the moves of a tower at any size.
// The discs are split as Frame–Stewart splits them. The smaller part is gathered into a tower on a peg that no larger
// disc lies on, the larger part goes to its goal on the other pegs, and the tower is spread out again.

import { HanoiError } from "../../core/error.js";
import type { State } from "../../core/state.js";
import { counted, readable } from "../../core/words.js";
import { call, SAME_PEGS, type Step } from "../plans/plan.js";
import { FrameStewart, parkedDiscs } from "./frame-stewart.js";

/** The plan has up to 17 steps for each. */
const MOST_DISCS = 10_000;

/** Some discs, by their numbers in rising order, and the pegs that no smaller disc lies on. */
interface Part {
  readonly discs: Int32Array;
  readonly pegs: readonly number[];
}

/** A part moves as a tower. */
interface PartMove extends Part {
  readonly from: number;
  readonly to: number;
}

/** One end of the puzzle, and the transfers made from it. Every move can be undone, so both ends work alike. */
class Side {
  readonly transfers: PartMove[] = [];
  /** By disc number. */
  private readonly places: Uint8Array;

  constructor({ places }: State) {
    this.places = new Uint8Array(places.length + 1);
    this.places.set(places, 1);
  }

  /** Brings the discs of a part to the same pegs at both ends. */
  meet(other: Side, whole: Part): void {
    const part = upToLast(whole, (disc) => this.places[disc] !== other.places[disc]);
    if (part.discs.length === 0) return;
    const largest = part.discs[part.discs.length - 1];
    if (part.discs.length === 1) {
      this.move(part, other.places[largest]);
      return;
    }
    const [top, bottom] = split(part);
    const park = this.bestPark(top, bottom, (disc) => other.places[disc]);
    for (const end of [this, other]) end.parkAlone(top, bottom, park);
    this.meet(other, without(bottom, park));
  }

  private gather(whole: Part, to: number): void {
    const part = upToLast(whole, (disc) => this.places[disc] !== to);
    if (part.discs.length <= 1) {
      this.move(part, to);
      return;
    }
    const [top, bottom] = split(part);
    const park = this.bestPark(top, bottom, () => to);
    this.parkAlone(top, bottom, park);
    this.gather(without(bottom, park), to);
    this.move(top, to);
  }

  /** Gathers the top part on a peg, with no disc of the bottom part under it. */
  private parkAlone(top: Part, bottom: Part, park: number): void {
    const inTheWay = upToLast(bottom, (disc) => this.places[disc] === park);
    if (inTheWay.discs.length === 0) {
      this.gather(top, park);
      return;
    }
    this.clearBeneath(top, inTheWay, park);
    this.move(top, park);
  }

  private clear(whole: Part, peg: number): void {
    const part = upToLast(whole, (disc) => this.places[disc] === peg);
    if (part.discs.length <= 1) {
      this.move(part, without(part, peg).pegs[0]);
      return;
    }
    this.clearBeneath(...split(part), peg);
  }

  /** Gathers the top part anywhere else, and takes the bottom part off a peg. Discs under the tower stay. */
  private clearBeneath(top: Part, bottom: Part, peg: number): void {
    const aside = this.pegOfLargest(top, without(top, peg).pegs);
    this.gather(top, aside);
    const uncovered = bottom.discs.filter((disc) => this.places[disc] !== aside);
    this.clear(without({ ...bottom, discs: uncovered }, aside), peg);
  }

  /** Of the pegs that the largest discs of the bottom part keep off longest, the best for the top part. */
  private bestPark(top: Part, bottom: Part, goalOf: (disc: number) => number): number {
    let parks = top.pegs;
    for (let at = bottom.discs.length - 1; at >= 0 && parks.length > 1; at--) {
      const disc = bottom.discs[at];
      const untouched = parks.filter((peg) => peg !== this.places[disc] && peg !== goalOf(disc));
      if (untouched.length > 0) parks = untouched;
    }
    return this.pegOfLargest(top, parks);
  }

  /** Of some pegs, the one that holds the largest disc of a part. */
  private pegOfLargest({ discs }: Part, pegs: readonly number[]): number {
    const largest = discs.findLast((disc) => pegs.includes(this.places[disc]));
    return largest ? this.places[largest] : pegs[0];
  }

  private move(tower: Part, to: number): void {
    if (tower.discs.length === 0) return;
    this.transfers.push({ ...tower, from: this.places[tower.discs[0]], to });
    for (const disc of tower.discs) this.places[disc] = to;
  }
}

export function gatheringSteps(start: State, goal: State): Step[] {
  if (start.discs > MOST_DISCS) {
    throw new HanoiError(
      "TOO_LARGE",
      `On ${start.pegs} pegs the limit between scattered states is ${counted(MOST_DISCS, "disc")}, not ${readable(start.discs)}; use fewer, or two towers.`,
    );
  }
  const forward = new Side(start);
  const backward = new Side(goal);
  const discs = Int32Array.from(start.places, (_, index) => index + 1);
  forward.meet(backward, { discs, pegs: SAME_PEGS.slice(0, start.pegs) });
  const undone = backward.transfers.reverse().map((back) => ({ ...back, from: back.to, to: back.from }));
  const plans = new FrameStewart();
  return [...forward.transfers, ...undone].map(({ discs, pegs, from, to }) => {
    if (discs.length === 1) return { disc: discs[0], from, to };
    const hasGaps = discs[discs.length - 1] - discs[0] >= discs.length;
    const order = [from, to, ...pegs.filter((peg) => peg !== from && peg !== to)];
    return call(plans.plan(discs.length, pegs.length), order, discs[0] - 1, hasGaps ? discs : undefined);
  });
}

function split({ discs, pegs }: Part): [top: Part, bottom: Part] {
  const top = pegs.length === 3 ? discs.length - 1 : parkedDiscs(discs.length, pegs.length);
  return [
    { discs: discs.subarray(0, top), pegs },
    { discs: discs.subarray(top), pegs },
  ];
}

/** Without the larger discs than the last that passes a test. */
function upToLast({ discs, pegs }: Part, test: (disc: number) => boolean): Part {
  return { discs: discs.subarray(0, discs.findLastIndex(test) + 1), pegs };
}

function without({ discs, pegs }: Part, peg: number): Part {
  return { discs, pegs: pegs.filter((other) => other !== peg) };
}
