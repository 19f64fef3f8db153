import { State } from "../../core/state.js";
import {
  type Call,
  callKey,
  isCall,
  lengthOf,
  type Plan,
  type Step,
  type SubPlan,
  splitSteps,
  totalLength,
  unfold,
} from "./plan.js";

/** A state on the way, advanced a whole step at a time. */
class Cursor {
  private readonly pegs: number;
  private readonly places: Uint8Array;
  private readonly faces: Uint8Array | undefined;
  /** The disc that last failed to agree, and probably will again. Trying it first keeps `locate` linear. */
  private suspect = 0;

  constructor({ pegs, places, faces }: State) {
    this.pegs = pegs;
    this.places = places.slice();
    this.faces = faces?.slice();
  }

  advance(step: Step): void {
    if (isCall(step)) {
      const { plan, pegs, offset, discs } = step;
      if (discs) {
        for (const disc of discs) this.places[disc - 1] = pegs[plan.to];
        return;
      }
      const end = offset + plan.discs;
      this.places.fill(pegs[plan.to], offset, end);
      this.faces?.fill(plan.face ?? 0, offset, end);
      plan.apart?.forEach((peg, index, { length }) => {
        this.places[end - length + index] = pegs[peg];
      });
      return;
    }
    const index = step.disc - 1;
    if (this.faces) this.faces[index] ^= 1;
    this.places[index] = step.to;
  }

  /** Whether the discs with an index in `first` … `end` − 1 stand as in a state. */
  agrees(state: State, first: number, end: number): boolean {
    if (first <= this.suspect && this.suspect < end && this.differs(state, this.suspect)) return false;
    for (let index = end - 1; index >= first; index--) {
      if (!this.differs(state, index)) continue;
      this.suspect = index;
      return false;
    }
    return true;
  }

  /** The same for the discs in the gaps of a rising list. */
  agreesBetween(state: State, discs: Int32Array | undefined): boolean {
    return !discs || discs.every((disc, index) => index === 0 || this.agrees(state, discs[index - 1], disc - 1));
  }

  /** Ends the cursor's use: the state takes its arrays. */
  finish(): State {
    return new State({ pegs: this.pegs, places: this.places, faces: this.faces });
  }

  private differs({ places, faces }: State, index: number): boolean {
    return this.places[index] !== places[index] || this.faces?.[index] !== faces?.[index];
  }
}

/** The plan of a list of steps, under rules that keep the stacks in order of size. */
export class SortedPlan implements Plan {
  readonly length: bigint;
  private readonly start: State;
  private readonly steps: readonly Step[];

  constructor(start: State, steps: readonly Step[]) {
    this.start = start;
    this.steps = steps;
    this.length = totalLength(steps);
  }

  stateAfter(moves: bigint): State {
    const cursor = new Cursor(this.start);
    for (const step of splitSteps(this.steps, moves)[0]) cursor.advance(step);
    return cursor.finish();
  }

  stepsAfter(moves: bigint): Step[] {
    return splitSteps(this.steps, moves)[1];
  }

  locate(state: State): bigint | undefined {
    const cursor = new Cursor(this.start);
    // Each frame's steps move only the discs `first` … `end` − 1; all others already agree.
    const frames = [{ steps: this.steps, next: 0, first: 0, end: state.discs }];
    // A call that did not pass the state once will not pass it when it comes again.
    const entered = new Map<SubPlan, Set<string>>();
    const isNew = (step: Call): boolean => {
      const uses = entered.get(step.plan) ?? new Set<string>();
      const key = callKey(step);
      if (uses.has(key)) return false;
      entered.set(step.plan, uses.add(key));
      return true;
    };
    let moves = 0n;
    if (cursor.agrees(state, 0, state.discs)) return moves;
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const step = frame.steps[frame.next++];
      if (!step) {
        frames.pop();
        continue;
      }
      if (isCall(step)) {
        const { plan, offset, discs } = step;
        const first = offset;
        const end = discs?.at(-1) ?? offset + plan.discs;
        const agreesAround = cursor.agrees(state, end, frame.end) && cursor.agrees(state, frame.first, first);
        if (agreesAround && cursor.agreesBetween(state, discs) && isNew(step)) {
          frames.push({ steps: unfold(step), next: 0, first, end });
          continue;
        }
      }
      cursor.advance(step);
      moves += lengthOf(step);
      if (!isCall(step) && cursor.agrees(state, frame.first, frame.end)) return moves;
    }
    return undefined;
  }
}
