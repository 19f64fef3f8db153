import type { Refusal } from "../core/board.js";
import { HanoiError } from "../core/error.js";
import type { Move } from "../core/move.js";
import type { Puzzle } from "../core/puzzle.js";
import type { State } from "../core/state.js";
import { Observable } from "./observable.js";
import { type Position, positionOf } from "./position.js";

/** What made an input. `auto` is the game itself, finishing for the player. */
export type Device = "mouse" | "touch" | "pen" | "keyboard" | "auto";

interface HeldDisc {
  readonly disc: number;
  readonly from: number;
  readonly color?: string;
}

type Happening =
  | ({ readonly type: "pick-up" | "put-back" } & HeldDisc)
  /** `drop` is a completed move. `undo` carries the move that it took back. */
  | ({ readonly type: "drop" | "undo" | "redo" } & Move)
  /** A pick-up that fails has no `disc` and no `to`. */
  | ({ readonly type: "illegal"; readonly from: number; readonly disc?: number; readonly to?: number } & Refusal)
  | { readonly type: "go-to"; readonly movesMade: number }
  | { readonly type: "restart" };

export type GameEvent = Happening & { readonly device: Device | undefined };

/** Whether an event is more than a disc lifted, put back or refused. */
export function changesState({ type }: GameEvent): boolean {
  return type !== "pick-up" && type !== "put-back" && type !== "illegal";
}

interface GameOptions {
  /** Where the history begins, if not at the puzzle's start. It must be legal under the rules. */
  readonly origin?: State | undefined;
  /** A history to restore. An illegal move in it throws `ILLEGAL_MOVE`. */
  readonly moves?: Iterable<Omit<Move, "disc">> | undefined;
  /** How many of those moves are made; the rest can be redone. All, by default. */
  readonly movesMade?: number | undefined;
}

/** A puzzle being played. Each input takes effect at once, and is announced as an event. */
export class Game extends Observable<GameEvent> {
  readonly puzzle: Puzzle;
  /** The moves made, followed by those that can be redone. */
  history: Move[] = [];
  /** How many moves of the history are made. */
  movesMade = 0;
  held: HeldDisc | undefined;
  /** Before the first move of the history, and after each. */
  private positions: Position[];

  constructor(puzzle: Puzzle, { origin = puzzle.start, moves = [], movesMade }: GameOptions = {}) {
    super();
    this.puzzle = puzzle;
    this.positions = [positionOf({ ...puzzle, start: origin })];
    for (const { from, to } of moves) {
      const refusal = this.refusal(from, to);
      const move = this.movesMade + 1;
      if (refusal) throw new HanoiError("ILLEGAL_MOVE", `Move ${move} is illegal: ${refusal.reason}`, { move });
      this.extend(from, to);
    }
    this.travel(movesMade ?? this.movesMade);
  }

  /** A held disc still counts as on its peg. */
  get state(): State {
    return this.current.state;
  }

  get isSolved(): boolean {
    return this.current.isSolved();
  }

  /** The state before the first move of the history. */
  get origin(): State {
    return this.positions[0].state;
  }

  /** The states from the first to the current one. */
  get trail(): State[] {
    return this.positions.slice(0, this.movesMade + 1).map(({ state }) => state);
  }

  /** The sum of the costs of the moves made. */
  get cost(): number {
    const { costs } = this.puzzle.rules;
    return this.history.slice(0, this.movesMade).reduce((sum, { from, to }) => sum + costs[from][to], 0);
  }

  get canUndo(): boolean {
    return this.movesMade > 0;
  }

  get canRedo(): boolean {
    return this.movesMade < this.history.length;
  }

  /** Why a move would be illegal now, without attempting it. */
  refusal(from: number, to: number, disc?: number, color?: string): Refusal | undefined {
    return this.current.refusal({ from, to, disc, color });
  }

  /** Picks up, drops or puts back, whichever fits. */
  tap(peg: number, device?: Device): void {
    if (this.held) this.drop(peg, device);
    else this.pickUp(peg, device);
  }

  /** Any other disc that is held goes back first. */
  pickUp(from: number, device?: Device): void {
    if (this.held?.from === from) return;
    this.putBack(device);
    const refusal = this.refusePickUp(from);
    if (refusal) {
      this.report({ type: "illegal", from, ...refusal }, device);
      return;
    }
    const { to: _, ...disc } = this.current.moveBetween(from, from);
    this.held = disc;
    this.report({ type: "pick-up", ...this.held }, device);
  }

  /** Nothing is held afterwards: a disc that is refused returns to its peg. */
  drop(to: number, device?: Device): void {
    const { held } = this;
    if (!held || held.from === to) {
      this.putBack(device);
      return;
    }
    this.held = undefined;
    const refusal = this.refusal(held.from, to);
    if (refusal) this.report({ type: "illegal", ...held, to, ...refusal }, device);
    else this.report({ type: "drop", ...this.extend(held.from, to) }, device);
  }

  putBack(device?: Device): void {
    const { held } = this;
    this.held = undefined;
    if (held) this.report({ type: "put-back", ...held }, device);
  }

  /** A pick-up and a drop. */
  move(from: number, to: number, device?: Device): void {
    this.pickUp(from, device);
    this.drop(to, device);
  }

  undo(device?: Device): void {
    this.putBack(device);
    if (!this.canUndo) return;
    this.travel(this.movesMade - 1);
    this.report({ type: "undo", ...this.history[this.movesMade] }, device);
  }

  redo(device?: Device): void {
    this.putBack(device);
    if (!this.canRedo) return;
    this.travel(this.movesMade + 1);
    this.report({ type: "redo", ...this.history[this.movesMade - 1] }, device);
  }

  /** To the state after so many moves of the history. The later ones stay until another move is made. */
  goTo(movesMade: number): void {
    this.putBack();
    this.travel(movesMade);
    this.report({ type: "go-to", movesMade }, undefined);
  }

  /** Back to the puzzle's start, with an empty history. */
  restart(device?: Device): void {
    this.putBack(device);
    this.positions = [positionOf(this.puzzle)];
    this.history = [];
    this.movesMade = 0;
    this.report({ type: "restart" }, device);
  }

  private get current(): Position {
    return this.positions[this.movesMade];
  }

  private refusePickUp(from: number): Refusal | undefined {
    const refusal = this.refusal(from, from === 0 ? 1 : 0);
    return refusal?.code === "no-such-peg" || refusal?.code === "empty-peg" ? refusal : undefined;
  }

  private extend(from: number, to: number): Move {
    const move = this.current.moveBetween(from, to);
    const next = this.current.play(move);
    this.history.length = this.movesMade;
    this.positions.length = this.movesMade + 1;
    this.history.push(move);
    this.positions.push(next);
    this.movesMade++;
    return move;
  }

  private travel(movesMade: number): void {
    const { length } = this.history;
    if (!Number.isInteger(movesMade) || movesMade < 0 || movesMade > length) {
      throw new HanoiError("OUT_OF_RANGE", `This game has no move ${movesMade}; give 0 to ${length}.`);
    }
    this.movesMade = movesMade;
  }

  private report(happening: Happening, device: Device | undefined): void {
    this.announce({ ...happening, device });
  }
}
