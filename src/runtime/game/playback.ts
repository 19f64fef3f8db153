import { HanoiError } from "../../engine/core/error.js";
import type { Move } from "../../engine/core/move.js";
import type { State } from "../../engine/core/state.js";
import { quote } from "../../engine/core/words.js";
import { unwrap } from "../../engine/notation/text.js";
import { Observable } from "../../engine/play/observable.js";
import type { Solution } from "../../engine/solve/solution.js";

/** How long a move takes at speed 1. */
export const MOVE_MS = 600;
export const SLOWEST = 0.1;
/** The highest speed at which every move is shown. Above it, playback skips moves. */
export const FASTEST_SHOWN = 50;
export const FASTEST = 1e30;
const SKIPPING_SPEEDS = Array.from({ length: 29 }, (_, step) => Number(`1e${step + 2}`));
/** The steps of "faster" and "slower". */
export const SPEEDS = [SLOWEST, 0.25, 0.5, 1, 2, 5, 10, 20, FASTEST_SHOWN, ...SKIPPING_SPEEDS];
/** A disc rests for a moment before the next one goes. */
export const FLYING_SHARE = 0.85;
const SKIP_EVERY_MS = 40;
const FAST_FORWARD_MS = 10_000;

export type Direction = 1 | -1;

type PlaybackChange =
  /** One move, as it is seen: going backward, `from` and `to` are swapped. */
  | { readonly type: "step"; readonly move: Move }
  | { readonly type: "jump" }
  /** It started, stopped, turned round or changed its speed. */
  | { readonly type: "pace" };

/** A speed factor from a number or from text such as `2`, `0.5x` or `1e6`. */
export function parseSpeed(value: number | string): number {
  const speed = Number(unwrap(String(value)).replace(/ ?[x×]$/i, ""));
  if (speed >= SLOWEST && speed <= FASTEST) return speed;
  throw new HanoiError(
    "BAD_INPUT",
    `Cannot use ${quote(value)} as the speed; give a factor from ${SLOWEST} to 1e30, as in 0.5, 20 or 1e6.`,
  );
}

/** Moves that can be played, stepped through and jumped in. It starts paused. */
export class Playback extends Observable<PlaybackChange> {
  moves: Solution;
  movesMade = 0n;
  direction: Direction = 1;
  speed = 1;
  /** The speed to return to, while a fast-forward is under way. */
  usualSpeed: number | undefined;
  private tickedAt = 0;
  private cachedState: State | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(moves: Solution) {
    super();
    this.moves = moves;
  }

  get length(): bigint {
    return this.moves.length;
  }

  get state(): State {
    this.cachedState ??= this.moves.stateAfter(this.movesMade);
    return this.cachedState;
  }

  get isAtEnd(): boolean {
    return this.movesMade === this.length;
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  /** The time from one move to the next: the most that an animation of it may take. */
  get moveMs(): number {
    return MOVE_MS / this.speed;
  }

  get isSkipping(): boolean {
    return this.speed > FASTEST_SHOWN;
  }

  /** Ends a fast-forward. Throws `BAD_INPUT` outside `SLOWEST` … `FASTEST`. */
  setSpeed(speed: number | string): void {
    this.speed = parseSpeed(speed);
    this.usualSpeed = undefined;
    // The time already waited counts, so that dragging a slider does not stall the moves.
    if (this.isPlaying) this.schedule(Math.max(0, this.tickMs - (performance.now() - this.tickedAt)));
    this.announce({ type: "pace" });
  }

  /** From the end, it starts again at the other. The first move follows after `delay` milliseconds. */
  play(direction: Direction = this.movesMade === 0n ? 1 : this.direction, delay = 0): void {
    if (this.length === 0n || (this.isPlaying && direction === this.direction)) return;
    this.direction = direction;
    if (this.movesMade === this.end(direction)) this.jump(this.length - this.movesMade);
    this.tickedAt = performance.now();
    this.schedule(delay);
    this.announce({ type: "pace" });
  }

  pause(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.setSpeed(this.usualSpeed ?? this.speed);
  }

  /** Pauses if it is running that way, and otherwise runs that way. */
  toggle(direction?: Direction): void {
    if (this.isPlaying && (direction ?? this.direction) === this.direction) this.pause();
    else this.play(direction);
  }

  /** Runs fast enough for so many moves in ten seconds, until it pauses or this is called again. */
  toggleFastForward(moves: bigint, slowest: number): void {
    const { speed, usualSpeed } = this;
    if (usualSpeed) {
      this.setSpeed(usualSpeed);
      return;
    }
    const needed = (Number(moves) * MOVE_MS) / FAST_FORWARD_MS;
    this.play(1);
    this.setSpeed(Math.min(FASTEST, Math.max(slowest, Number(needed.toPrecision(1)))));
    this.usualSpeed = speed;
  }

  /** Pauses, and goes one move on or back. */
  step(direction: Direction = 1): void {
    this.pause();
    this.advance(direction);
  }

  /** Goes on playing if it was. A number outside the moves stands for their nearer end. */
  jump(movesMade: bigint): void {
    this.movesMade = movesMade > this.length ? this.length : movesMade;
    if (movesMade < 0n) this.movesMade = 0n;
    this.cachedState = undefined;
    this.announce({ type: "jump" });
  }

  private get tickMs(): number {
    return this.isSkipping ? SKIP_EVERY_MS : this.moveMs;
  }

  private end(direction: Direction): bigint {
    return direction === 1 ? this.length : 0n;
  }

  private advance(direction: Direction): void {
    if (this.movesMade === this.end(direction)) return;
    const move = this.moves.move(direction === 1 ? this.movesMade + 1n : this.movesMade);
    this.movesMade += BigInt(direction);
    this.cachedState = undefined;
    this.announce({ type: "step", move: direction === 1 ? move : { ...move, from: move.to, to: move.from } });
  }

  /** `owed` is the part of a move that the last skip left over. */
  private schedule(delay: number, owed = 0): void {
    clearTimeout(this.timer);
    const since = performance.now();
    this.timer = setTimeout(() => {
      const due = owed + (performance.now() - since) / this.moveMs;
      // The next tick is booked first, so that a listener can cancel it and drawing does not slow the pace.
      this.tickedAt = performance.now();
      this.schedule(this.tickMs, this.isSkipping ? due % 1 : 0);
      if (this.isSkipping) this.jump(this.movesMade + BigInt(this.direction * Math.floor(due)));
      else this.advance(this.direction);
      if (this.movesMade === this.end(this.direction)) this.pause();
    }, delay);
  }
}
