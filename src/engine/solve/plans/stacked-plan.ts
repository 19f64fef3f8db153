import { type Move, moveOf } from "../../core/move.js";
import type { OpenPuzzle } from "../../core/puzzle.js";
import { comparePieces, type Piece, type State } from "../../core/state.js";
import { stateOf } from "../../core/states.js";
import { isCall, lengthOf, type Plan, type Step, splitSteps, totalLength, unfold } from "./plan.js";

/**
 * The plan of a list of steps, where size does not fix the order of a stack.
 * The steps give only the pegs: which disc moves is read from the stacks, so one plan serves any colours.
 */
export class StackedPlan implements Plan {
  readonly length: bigint;
  private readonly puzzle: OpenPuzzle;
  private readonly steps: readonly Step[];

  constructor(puzzle: OpenPuzzle, steps: readonly Step[]) {
    this.puzzle = puzzle;
    this.steps = steps;
    this.length = totalLength(steps);
  }

  stateAfter(moves: bigint): State {
    return stateOf(this.puzzle.rules, this.stacksAfter(splitSteps(this.steps, moves)[0]).pieces());
  }

  *stepsAfter(moves: bigint): Generator<Move, void> {
    const [before, after] = splitSteps(this.steps, moves);
    const stacks = this.stacksAfter(before);
    const pending = after.reverse();
    for (let step = pending.pop(); step; step = pending.pop()) {
      if (isCall(step)) {
        for (const inner of unfold(step).reverse()) pending.push(inner);
        continue;
      }
      const { size, color } = stacks.advance(step);
      yield moveOf(size, step.from, step.to, color);
    }
  }

  locate(state: State): bigint | undefined {
    const stacks = new Stacks(this.puzzle.start);
    const wanted = state.pieces();
    /** Whether each stack is as wanted from one height up to another. */
    const agree = (floors: readonly number[], heights: readonly number[]): boolean =>
      heights.every((height, peg) => {
        if (height > wanted[peg].length) return false;
        for (let level = height - 1; level >= floors[peg]; level--) {
          if (comparePieces(stacks.at(peg, level), wanted[peg][level]) !== 0) return false;
        }
        return true;
      });
    // Each frame's steps leave alone the discs below its floors, and those already agree.
    const frames = [{ steps: this.steps, next: 0, floors: wanted.map(() => 0) }];
    let moves = 0n;
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const { heights } = stacks;
      if (agree(frame.floors, heights)) return moves;
      const step = frame.steps[frame.next++];
      if (!step) {
        frames.pop();
        continue;
      }
      const floors = isCall(step) && heights.with(step.pegs[0], heights[step.pegs[0]] - step.plan.discs);
      if (floors && agree(frame.floors, floors)) frames.push({ steps: unfold(step), next: 0, floors });
      else {
        stacks.advance(step);
        moves += lengthOf(step);
      }
    }
    return undefined;
  }

  private stacksAfter(steps: readonly Step[]): Stacks {
    const stacks = new Stacks(this.puzzle.start);
    for (const step of steps) stacks.advance(step);
    return stacks;
  }
}

/** Each stack is a typed array of indexes into `all`, so that a tower of thousands moves in one copy. */
class Stacks {
  readonly heights: number[];
  private readonly all: Piece[] = [];
  private readonly stacks: Uint16Array[];

  constructor(state: State) {
    const pieces = state.pieces();
    this.heights = pieces.map(({ length }) => length);
    this.stacks = pieces.map((stack) => {
      const indexes = new Uint16Array(state.discs);
      indexes.set(stack.map((piece) => this.all.push(piece) - 1));
      return indexes;
    });
  }

  at(peg: number, level: number): Piece {
    return this.all[this.stacks[peg][level]];
  }

  pieces(): Piece[][] {
    return this.heights.map((length, peg) => Array.from({ length }, (_, level) => this.at(peg, level)));
  }

  /** Takes a whole step, and gives the disc that is then on top of its target. */
  advance(step: Step): Piece {
    const { stacks, heights } = this;
    if (!isCall(step)) {
      stacks[step.to][heights[step.to]] = stacks[step.from][--heights[step.from]];
      return this.at(step.to, heights[step.to]++);
    }
    const { discs, reversed = 0, to } = step.plan;
    const source = step.pegs[0];
    const target = step.pegs[to];
    heights[source] -= discs;
    const tower = stacks[source].subarray(heights[source], heights[source] + discs);
    tower.subarray(0, reversed).reverse();
    stacks[target].set(tower, heights[target]);
    heights[target] += discs;
    return this.at(target, heights[target] - 1);
  }
}
