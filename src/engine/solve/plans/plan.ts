import type { Move } from "../../core/move.js";
import { MOST_PEGS } from "../../core/rules.js";
import type { State } from "../../core/state.js";

/** The moves of a solution, with random access. Callers keep `moves` within 0 … `length`. */
export interface Plan {
  readonly length: bigint;
  stateAfter(moves: bigint): State;
  stepsAfter(moves: bigint): Iterable<Step>;
  /** After how many moves it first passes a state. */
  locate(state: State): bigint | undefined;
}

/**
 * How to move a tower of discs 1 … `discs`. Sub-plans are plain data and call each other, so a
 * few hundred objects describe 2^64 moves, and a structured clone keeps them that small.
 */
export interface SubPlan {
  readonly discs: number;
  readonly length: bigint;
  /** The peg on which it leaves the tower. */
  readonly to: number;
  /** Magnetic only: the face that the tower shows afterwards. */
  readonly face?: number | undefined;
  /** The pegs on which it leaves its largest discs instead, smallest first, if it does not end in one tower. */
  readonly apart?: readonly number[] | undefined;
  /** Where size does not fix the order: it takes the tower from its peg 0, and so many discs at the bottom change order. */
  readonly reversed?: number | undefined;
  readonly steps: readonly Step[];
}

/** A sub-plan put to use: its peg i is `pegs[i]`, and its disc d is `d + offset`. */
export interface Call {
  readonly plan: SubPlan;
  readonly pegs: readonly number[];
  readonly offset: number;
  /** For a tower with gaps between its sizes: its disc d is `discs[d - 1]`, and `offset` holds for the first alone. */
  readonly discs?: Int32Array | undefined;
}

export type Step = Move | Call;

export const SAME_PEGS: readonly number[] = Array.from({ length: MOST_PEGS }, (_, peg) => peg);

export function towerPlan(discs: number, to: number, steps: readonly Step[], face?: number): SubPlan {
  return { discs, to, face, steps, length: totalLength(steps) };
}

export function call(plan: SubPlan, pegs: readonly number[] = SAME_PEGS, offset = 0, discs?: Int32Array): Call {
  return { plan, pegs, offset, discs };
}

/** Tells apart the calls of one plan. */
export function callKey({ pegs, offset, discs }: Call): string {
  return `${String.fromCharCode(...pegs)}${discs ? `:${discs}` : offset}`;
}

export function isCall(step: Step): step is Call {
  return "plan" in step;
}

export function lengthOf(step: Step): bigint {
  return isCall(step) ? step.plan.length : 1n;
}

export function totalLength(steps: readonly Step[]): bigint {
  let length = 0n;
  for (const step of steps) length += lengthOf(step);
  return length;
}

/** Steps in lists that nest. */
export type Nested = readonly (Step | Nested)[];

/** The lists nest as deep as there are discs, which is too deep for `Array.flat`. */
export function flatten(whole: Nested): Step[] {
  const steps: Step[] = [];
  const pending: (Step | Nested)[] = [whole];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if ("length" in part) for (const inner of part) pending.push(inner);
    else steps.push(part);
  }
  return steps.reverse();
}

/** Yields each item that is not yet done, after all its parts. Plans nest too deep for recursion. */
export function* postOrder<Item>(
  roots: readonly Item[],
  partsOf: (item: Item) => readonly Item[],
  isDone: (item: Item) => boolean,
): Generator<[item: Item, parts: readonly Item[]], void> {
  const pending: { item: Item; parts?: readonly Item[] }[] = roots.map((item) => ({ item }));
  for (let next = pending.at(-1); next; next = pending.at(-1)) {
    if (next.parts || isDone(next.item)) {
      pending.pop();
      if (next.parts) yield [next.item, next.parts];
      continue;
    }
    next.parts = partsOf(next.item);
    for (const item of next.parts) pending.push({ item });
  }
}

/** A call's steps, in the caller's discs and pegs. */
export function unfold({ plan, pegs, offset, discs }: Call): Step[] {
  return relabel(plan.steps, pegs, offset, discs);
}

/** The same steps with peg i as `pegs[i]`, and disc d as `d + offset` or `discs[d - 1]`. */
export function relabel(steps: readonly Step[], pegs: readonly number[], offset = 0, discs?: Int32Array): Step[] {
  return steps.map((step) => {
    if (!isCall(step)) {
      return { disc: discs?.[step.disc - 1] ?? step.disc + offset, from: pegs[step.from], to: pegs[step.to] };
    }
    const own = step.discs ?? discs?.subarray(step.offset, step.offset + step.plan.discs);
    const renamed = step.pegs === SAME_PEGS ? pegs : step.pegs.map((peg) => pegs[peg]);
    return call(step.plan, renamed, own ? own[0] - 1 : step.offset + offset, own);
  });
}

/** The steps that make the first `moves` moves, and those that make the rest. Unfolds one call a level. */
export function splitSteps(steps: readonly Step[], moves: bigint): [before: Step[], after: Step[]] {
  const before: Step[] = [];
  const pending = steps.toReversed();
  for (let left = moves; left > 0n; ) {
    const step = pending.pop();
    if (!step) break;
    if (isCall(step) && step.plan.length > left) {
      for (const inner of unfold(step).reverse()) pending.push(inner);
    } else {
      before.push(step);
      left -= lengthOf(step);
    }
  }
  return [before, pending.reverse()];
}

/** Every plan that some steps use, each after all those that it calls. */
export function plansOf(steps: readonly Step[]): SubPlan[] {
  const finished = new Set<SubPlan>();
  const calledBy = (caller: Pick<SubPlan, "steps">): SubPlan[] => caller.steps.filter(isCall).map(({ plan }) => plan);
  for (const [plan] of postOrder(calledBy({ steps }), calledBy, (each) => finished.has(each))) finished.add(plan);
  // The sort is stable, and no plan calls one with more discs.
  return [...finished].sort((one, other) => one.discs - other.discs);
}

/** A message is copied by recursion. With the plans listed first, innermost first, that stays shallow. */
export function sendable<Data extends { readonly steps: readonly Step[] }>(data: Data): Data {
  return { plans: plansOf(data.steps), ...data };
}

/** What the steps cost, where `costs[from][to]` is the cost of a move. */
export function totalCost(steps: readonly Step[], costs: readonly (readonly number[])[]): bigint {
  // How often each plan is called under each relabelling. Callers come first, so that few counts are held at once.
  const uses = new Map<SubPlan, Map<string, { pegs: readonly number[]; times: bigint }>>();
  let total = 0n;
  const tally = (some: readonly Step[], times: bigint): void => {
    let ownCost = 0n;
    for (const step of some) {
      if (!isCall(step)) {
        ownCost += BigInt(costs[step.from][step.to]);
        continue;
      }
      const byPegs = uses.get(step.plan) ?? new Map();
      const key = String.fromCharCode(...step.pegs);
      uses.set(step.plan, byPegs.set(key, { pegs: step.pegs, times: (byPegs.get(key)?.times ?? 0n) + times }));
    }
    total += ownCost * times;
  };
  tally(steps, 1n);
  for (const plan of plansOf(steps).reverse()) {
    for (const { pegs, times } of uses.get(plan)?.values() ?? []) tally(relabel(plan.steps, pegs), times);
    uses.delete(plan);
  }
  return total;
}
