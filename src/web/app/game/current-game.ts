import type { Move } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import type { State } from "../../../engine/core/state.js";
import { changesState, Game, type GameEvent } from "../../../engine/play/game.js";
import { Session } from "../../../runtime/game/session.js";
import { Solving } from "../../../runtime/game/solving.js";
import { SEARCH_LIMITS } from "../limits.js";
import { samePuzzle } from "../puzzles.js";
import type { Store } from "../storage/store.js";
import { levelOf, starsFor } from "./levels.js";

/** A game as it can be put away and taken up again. */
export interface GameRecord {
  readonly puzzle: Puzzle;
  readonly origin?: State | undefined;
  readonly moves?: readonly Pick<Move, "from" | "to">[];
  readonly movesMade?: number;
  readonly wasHelped?: boolean;
}

/**
 * The player's game, stored as it changes. Every change, whatever its cause, is compared with the game as it was last
 * saved. If moves would be lost, `putAway` first leaves that game under Recent games. Only moves that the player took
 * back with Undo, and then replaced with a move of their own, are not kept.
 */
export class CurrentGame {
  /** Undefined until the first game begins. */
  session: Session | undefined;
  private readonly store: Store;
  /** How many of the moves that can be redone were taken back with Undo. */
  private undone = 0;

  constructor(store: Store) {
    this.store = store;
  }

  /** A game that can take this one's place. Games of one puzzle share its search. */
  prepare(record: GameRecord): Session {
    const { puzzle, wasHelped = false } = record;
    const shared = this.session?.solving;
    const solving = shared && samePuzzle(shared.puzzle, puzzle) ? shared : new Solving(puzzle, SEARCH_LIMITS);
    const session = new Session(new Game(solving.puzzle, record), solving);
    session.wasHelped = wasHelped;
    return session;
  }

  replace(session: Session): void {
    const { session: earlier, store } = this;
    const saved = store.inPlay;
    const record = recordOf(session);
    if (saved && !continues(record, saved)) store.putAway(saved);
    // The same game goes on in its own entry, and must not take the copy that another tab has put away.
    const isSame = saved && continues(record, saved) && continues(saved, record);
    if (!isSame) store.resume(record);
    this.session = session;
    this.undone = 0;
    store.saveGame(record);
    this.saveResult(session);
    session.subscribe((event) => session === this.session && this.follow(session, event));
    earlier?.dispose(session);
  }

  /** Help and the target can come between moves, and then only they are saved. */
  private follow(session: Session, event: GameEvent | undefined): void {
    const saved = this.store.inPlay as GameRecord;
    if (event && changesState(event)) this.saveMoves(session, event, saved);
    else if (session.wasHelped && !saved.wasHelped) this.store.saveGame({ ...saved, wasHelped: true });
    this.saveResult(session);
  }

  private saveMoves(session: Session, event: GameEvent, saved: GameRecord): void {
    const { undone } = this;
    const record = recordOf(session);
    const { moves = [], movesMade = 0 } = saved;
    const followsUndo = event.type === "drop" && event.device !== "auto" && undone === moves.length - movesMade;
    if (!followsUndo && !continues(record, saved)) this.store.putAway({ ...saved, movesMade: moves.length });
    if (event.type === "undo") this.undone++;
    else if (event.type === "redo") this.undone = Math.max(0, undone - 1);
    else this.undone = 0;
    this.store.saveGame(record);
  }

  private saveResult({ game, puzzle, target, wasHelped, isFromStart }: Session): void {
    const level = isFromStart && game.isSolved ? levelOf(puzzle) : undefined;
    if (!level || !target) return;
    const stars = starsFor(game.movesMade, target.length, wasHelped);
    this.store.addResults({ [level.id]: { moves: game.movesMade, stars } });
  }
}

export function recordOf({ game, wasHelped }: Session): GameRecord {
  const { puzzle, origin, history, movesMade } = game;
  return { puzzle, origin, moves: [...history], movesMade, wasHelped };
}

/** Whether a game has all the moves of an earlier one. */
function continues(later: GameRecord, earlier: GameRecord): boolean {
  const { moves = [] } = later;
  return (
    samePuzzle(later.puzzle, earlier.puzzle) &&
    originOf(later).equals(originOf(earlier)) &&
    (earlier.moves ?? []).every(({ from, to }, index) => moves[index]?.from === from && moves[index].to === to)
  );
}

function originOf({ puzzle, origin }: GameRecord): State {
  return origin ?? puzzle.start;
}
