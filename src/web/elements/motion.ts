import type { PegPair } from "../../engine/notation/move.js";
import {
  blend,
  ease,
  fly,
  type Layout,
  mix,
  type Point3D,
  type Pose,
  posesOf,
} from "../../engine/render/board/geometry.js";
import { afterMove, heightsOf, type Picture, stateKey } from "../../engine/render/board/picture.js";

interface MotionStep {
  readonly before: Picture;
  readonly after: Picture;
  /** Undefined where a disc is only lifted or put back. */
  readonly move: PegPair | undefined;
  readonly duration: number;
  /** Where the held disc was let go, if it was dragged. */
  readonly released: Point3D | undefined;
}

/** Past this many waiting steps the oldest are skipped, so that the board never lags far behind its state. */
const LONGEST_QUEUE = 6;
/** The share of a move's time that lifting a disc, or putting it back, takes. */
const LIFT_SHARE = 0.4;

/** Animates by comparing pictures. Steps wait their turn, and run faster the more are waiting. */
export class Motion {
  private steps: MotionStep[] = [];
  private progress = 0;
  private lastTime = 0;

  get isMoving(): boolean {
    return this.steps.length > 0;
  }

  /** How many discs are on each peg, with one in flight counted partly on both. */
  get heights(): number[] | undefined {
    if (!this.isMoving) return undefined;
    const { before, after } = this.steps[0];
    return heightsOf(after).map((height, peg) => mix(before.stacks[peg].length, height, this.progress));
  }

  /** One move away is animated; anything else is shown at once. */
  show(before: Picture | undefined, after: Picture, duration: number, now: number, released?: Point3D): void {
    const move = before && moveBetween(before, after);
    if (!before || !(duration > 0) || (!move && stateKey(before) !== stateKey(after))) {
      this.finish();
    } else if (move || before.held !== after.held) {
      if (!this.isMoving) this.lastTime = now;
      this.steps.push({
        before,
        after,
        move,
        released,
        duration: move && !released ? duration : duration * LIFT_SHARE,
      });
      if (this.steps.length > LONGEST_QUEUE) this.nextStep();
    }
  }

  finish(): void {
    this.steps = [];
    this.progress = 0;
  }

  advance(now: number): void {
    let time = Math.max(0, now - this.lastTime);
    this.lastTime += time;
    while (this.isMoving) {
      const duration = this.steps[0].duration / this.steps.length;
      this.progress += time / duration;
      if (this.progress < 1) return;
      time = (this.progress - 1) * duration;
      this.nextStep();
    }
  }

  poses(layout: Layout): Pose[][] {
    if (!this.isMoving) return posesOf(layout);
    const { before, after, move, released } = this.steps[0];
    const starts = posesOf(layout, before);
    const dragged = released && starts[before.held ?? -1]?.at(-1);
    const moved = move && (starts[move.from].pop() as Pose);
    const share = ease(this.progress);
    return posesOf(layout, after).map((stack, peg) =>
      stack.map((end, level) => {
        const start = starts[peg][level] ?? moved;
        if (start === dragged) return { ...blend({ ...start, ...released }, end, share), isAloft: true };
        return move && start === moved ? fly(start, end, move, layout, share) : blend(start, end, share);
      }),
    );
  }

  private nextStep(): void {
    this.steps.shift();
    this.progress = 0;
  }
}

/** Equal discs have no identity, so the move is found from the heights of the stacks. */
function moveBetween(before: Picture, after: Picture): PegPair | undefined {
  const gains = heightsOf(before).map((height, peg) => after.stacks[peg]?.length - height);
  const move = { from: gains.indexOf(-1), to: gains.indexOf(1) };
  return move.from >= 0 && move.to >= 0 && stateKey(afterMove(before, move)) === stateKey(after) ? move : undefined;
}
