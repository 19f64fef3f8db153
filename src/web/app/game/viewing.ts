import type { Puzzle } from "../../../engine/core/puzzle.js";
import { illegalAfter, playable } from "../../../engine/render/shown-moves.js";
import type { Solution } from "../../../engine/solve/solution.js";
import { Playback } from "../../../runtime/game/playback.js";
import { Solving } from "../../../runtime/game/session.js";
import { SEARCH_LIMITS } from "../limits.js";

/**
 * Whose moves: those of the solution of the game's puzzle, of a long finish of the game, of the game itself in
 * review, of a pasted list, of a lesson's example, of a student's own code, or of the priests.
 */
export type Subject = "solution" | "finish" | "game" | "list" | "example" | "code" | "legend";

/** Moves that are looked at on the board. It holds no game, so it can change none. */
export class Viewing extends Playback {
  readonly subject: Subject;
  /** Of the puzzle, whose solution is shown unless other moves were given. */
  readonly solving: Solving;
  /** Undefined, with no moves to play, while it is searched for and when there is none. */
  solution: Solution | undefined;
  private isDragged = false;
  private readonly unsubscribe: () => void;

  /** One that is apart from the game is given a puzzle, and has a search of its own. */
  constructor(subject: Subject, source: Solving | Puzzle, moves?: Solution) {
    const solving = source instanceof Solving ? source : new Solving(source, SEARCH_LIMITS);
    super(playable(solving.puzzle, []));
    this.subject = subject;
    this.solving = solving;
    this.load(moves ?? solving.solution);
    this.unsubscribe = solving.subscribe(() => {
      this.load(moves ?? solving.solution);
      this.announce({ type: "pace" });
    });
  }

  get puzzle(): Puzzle {
    return this.solving.puzzle;
  }

  /** The puzzle that its moves solve: a finish begins at the game's state. */
  get ownPuzzle(): Puzzle {
    return this.subject === "finish" ? this.moves.puzzle : this.puzzle;
  }

  /** What its moves are called. */
  get title(): string {
    if (this.isSolution) return "Solution";
    return this.subject === "game" ? "Replay" : "List";
  }

  /** Whether the solver found its moves. */
  get isSolution(): boolean {
    return !["game", "list", "code"].includes(this.subject);
  }

  /** Whether it has nothing to do with the player's game. */
  get isApart(): boolean {
    return ["list", "example", "code", "legend"].includes(this.subject);
  }

  /** The illegal move that ends its moves, once it has come to that. */
  get refusal(): { from: number; to: number; reason: string } | undefined {
    const { from, to, reason = "" } = illegalAfter(this.moves) ?? {};
    return from !== undefined && to !== undefined && this.movesMade === this.length ? { from, to, reason } : undefined;
  }

  /** Whether it is playing, or its timeline is being dragged. */
  get isInMotion(): boolean {
    return this.isDragged || this.isPlaying;
  }

  /** Pauses there. */
  seek(movesMade: bigint, isDragged = false): void {
    this.isDragged = isDragged;
    super.pause();
    this.jump(movesMade);
  }

  override pause(): void {
    this.isDragged = false;
    super.pause();
  }

  dispose(): void {
    this.unsubscribe();
    if (this.isApart) this.solving.cancel();
    this.pause();
  }

  private load(solution: Solution | undefined): void {
    if (!solution || solution === this.solution) return;
    const movesMade = this.solution && solution.plan.locate(this.state);
    this.solution = solution;
    this.moves = solution;
    this.jump(movesMade ?? 0n);
    this.pause();
  }
}
