import { Board } from "../core/board.js";
import type { Move } from "../core/move.js";
import { type Puzzle, reaches } from "../core/puzzle.js";
import { hasUnitCosts } from "../core/rules.js";
import type { StateData } from "../core/state.js";
import type { PegPair } from "../notation/move.js";
import { Distances } from "./distances.js";
import { moveCode, playRun } from "./replay-kernel.js";

/** The first move that breaks a rule, or that cannot be read. */
export interface MoveError {
  /** From 1. */
  readonly move: number;
  /** From 1; null if the moves were not given as text. */
  readonly line: number | null;
  /** The kind of fault, such as `wrong-disc` or `unreadable`. Later releases may add kinds. */
  readonly code: string;
  readonly reason: string;
  /** The state before that move. */
  readonly state: string;
  /** The move's pegs, from 0, if it names two that exist. */
  readonly from?: number;
  readonly to?: number;
}

/** @internal A point along a list. */
export interface Milestone {
  readonly moves: number;
  readonly cost: bigint;
  readonly state: StateData;
}

/** @internal */
export interface PlayedMove extends Move {
  readonly line: number | null;
}

/** @internal Moves as the kernel's codes, each `lineEnds` lines below the last. */
export interface CodedRun {
  readonly codes: Int32Array;
  readonly firstLine: number;
  readonly lineEnds: number;
}

/** @internal What a replay leaves for the review, as plain data of a bounded size. */
export interface Trace {
  readonly moves: number;
  /** After the legal moves. */
  readonly end: Milestone;
  readonly reachedGoalAt: number | null;
  readonly error: MoveError | undefined;
  /** No move before this point was wasted. */
  readonly lastSound: Milestone;
  /** The legal moves that follow it, a byte each, as far as there is room. */
  readonly kept: Uint8Array;
  /** Only for a review of every move, up to `MOST_REVIEWED`. */
  readonly played: readonly PlayedMove[] | undefined;
}

export const MOST_REVIEWED = 1_000_000;
const MOST_KEPT = 2 ** 20;
/** A shorter run does not repay the kernel's setting up. */
const SHORTEST_RUN = 256;

/** @internal A list of so many moves whose fault lies right after an earlier point of its replay. */
export function failedAt(point: Trace, moves: number, fault: Pick<MoveError, "code" | "reason" | "line">): Trace {
  const { end, played } = point;
  const error = { move: end.moves + 1, ...fault, state: String(end.state) };
  return { ...point, moves, error, played: played?.slice(0, end.moves) };
}

/** @internal Plays moves as they come, up to the first illegal one, and counts the rest. */
export class Replay {
  moves = 0;
  error: MoveError | undefined;
  board: Board;
  private readonly puzzle: Puzzle;
  private readonly played: PlayedMove[] | undefined;
  private suitsKernel: boolean | undefined;
  private validMoves = 0;
  /** What the moves cost beyond 1 each. */
  private surcharge = 0n;
  /** 0 at the target, and seldom elsewhere, so that few states need a closer look. */
  private checksum = 0;
  private reachedGoalAt: number | null;
  private lastSound: Milestone;
  private kept = new Uint8Array(64);

  constructor(puzzle: Puzzle, keepsEveryMove = false) {
    this.puzzle = puzzle;
    this.played = keepsEveryMove ? [] : undefined;
    this.board = new Board(puzzle.rules, puzzle.start);
    this.lastSound = { moves: 0, cost: 0n, state: puzzle.start };
    this.checksum = checksumOf(puzzle.start) - checksumOf(puzzle.goal.target);
    this.reachedGoalAt = this.isAtGoal ? 0 : null;
  }

  get isAtGoal(): boolean {
    const { goal } = this.puzzle;
    return (goal.towerOn ? this.hasTower() : this.checksum === 0) && reaches(this.board.state(), goal);
  }

  play({ from, to, disc: named, color }: PegPair, line: number | null): void {
    const refusal = this.error ?? this.board.refusal(from, to, named, color);
    if (refusal) {
      this.fail(refusal.code, refusal.reason, line, refusal.code === "no-such-peg" ? undefined : { from, to });
      return;
    }
    if (this.played && this.played.length < MOST_REVIEWED)
      this.played.push({ ...this.board.moveBetween(from, to), line });
    const disc = this.board.move(from, to);
    const cost = this.puzzle.rules.costs[from][to];
    if (cost > 1) this.surcharge += BigInt(cost - 1);
    this.checksum += weightOf(disc, to) - weightOf(disc, from);
    const used = this.validMoves - this.lastSound.moves;
    if (used < this.kept.length || this.room(1) > 0) this.kept[used] = moveCode(from, to);
    this.advance(1);
    if (this.reachedGoalAt === null && this.isAtGoal) this.reachedGoalAt = this.validMoves;
  }

  /** Counts a move that is illegal, perhaps for a reason that the board cannot see. */
  fail(code: string, reason: string, line: number | null, pegs?: Omit<Move, "disc">): void {
    this.moves++;
    this.error ??= { move: this.moves, line, code, reason, state: String(this.board.state()), ...pegs };
  }

  playCodes({ codes, firstLine, lineEnds }: CodedRun): void {
    const { rules, start } = this.puzzle;
    this.suitsKernel ??= rules.strictSizeOrder && hasUnitCosts(rules) && !this.played;
    let next = 0;
    if (this.suitsKernel && codes.length > SHORTEST_RUN + start.discs) {
      for (let isWhole = true; isWhole && next < codes.length && !this.error; ) {
        const run = codes.subarray(next, next + (this.room(codes.length - next) || codes.length));
        const played = this.runKernel(run);
        next += played;
        isWhole = played === run.length;
      }
    }
    for (; next < codes.length && !this.error; next++) {
      const code = codes[next];
      this.play({ from: (code >> 4) & 15, to: code & 15, disc: code >> 8 || undefined }, firstLine + next * lineEnds);
    }
    this.moves += codes.length - next;
  }

  trace(): Trace {
    const { moves, reachedGoalAt, error, lastSound, kept, played } = this;
    return { moves, end: this.milestone(), reachedGoalAt, error, lastSound, kept, played };
  }

  private hasTower(): boolean {
    return this.puzzle.rules.costs.some((_, peg) => this.board.height(peg) === this.puzzle.start.discs);
  }

  private runKernel(codes: Int32Array): number {
    const { played, state, reachedGoalAfter } = playRun({ ...this.puzzle, start: this.board.state() }, codes);
    if (this.room(played) > 0) this.kept.set(codes.subarray(0, played), this.validMoves - this.lastSound.moves);
    if (reachedGoalAfter > 0) this.reachedGoalAt ??= this.validMoves + reachedGoalAfter;
    this.board = new Board(this.puzzle.rules, state);
    this.checksum = checksumOf(state) - checksumOf(this.puzzle.goal.target);
    this.advance(played);
    return played;
  }

  /** How many of so many more moves can be kept. */
  private room(wanted: number): number {
    const used = this.validMoves - this.lastSound.moves;
    const room = Math.max(0, Math.min(wanted, MOST_KEPT - used));
    if (room > 0 && used + room > this.kept.length) {
      const larger = new Uint8Array(Math.min(MOST_KEPT, 2 * (used + room)));
      larger.set(this.kept);
      this.kept = larger;
    }
    return room;
  }

  /** When the kept moves fill their room, and none was wasted, they can be forgotten. */
  private advance(moves: number): void {
    this.moves += moves;
    this.validMoves += moves;
    if (moves === 0 || this.validMoves - this.lastSound.moves !== MOST_KEPT) return;
    const here = this.milestone();
    const distances = new Distances(this.puzzle);
    const optimum = distances.optimum(this.puzzle.start);
    const remaining = distances.from(this.board.state());
    if (typeof optimum !== "object" || optimum.optimality !== "proved" || typeof remaining !== "bigint") return;
    if (here.cost + remaining === optimum.cost) this.lastSound = here;
  }

  private milestone(): Milestone {
    return { moves: this.validMoves, cost: BigInt(this.validMoves) + this.surcharge, state: this.board.state() };
  }
}

function checksumOf({ places, inventory }: StateData): number {
  return places.reduce((sum, peg, index) => sum + weightOf(inventory?.[index].size ?? index + 1, peg), 0);
}

function weightOf(size: number, peg: number): number {
  const mixed = Math.imul(size * 16 + peg, 0x9e3779b1) >>> 12;
  return Math.imul(mixed, mixed) >>> 12;
}
