import type { Move } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import type { State } from "../../../engine/core/state.js";
import { changesState, Game } from "../../../engine/play/game.js";
import { Session, Solving } from "../../../runtime/game/session.js";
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

/** A game that can take another's place. Games of one puzzle share its search. */
export function sessionOf(record: GameRecord, earlier: Session | undefined): Session {
  const { puzzle, wasHelped = false } = record;
  const solving = earlier && samePuzzle(earlier.puzzle, puzzle) ? earlier.solving : new Solving(puzzle, SEARCH_LIMITS);
  const session = new Session(new Game(solving.puzzle, record), solving);
  session.wasHelped = wasHelped;
  return session;
}

/**
 * Stores a game as the player's, now and as it changes, until the function that it returns is called. Every change,
 * whatever its cause, is compared with the game as it was last saved. If moves would be lost, `putAway` first leaves that
 * game under Recent games. Only moves that the player took back with Undo, and then replaced with their own, are not kept.
 */
export function keepSaved(session: Session, store: Store): () => void {
  const earlier = store.inPlay;
  let saved = recordOf(session);
  /** How many of the moves that can be redone were taken back with Undo. */
  let undone = 0;
  if (earlier && !continues(saved, earlier)) store.putAway(earlier);
  // The same game goes on in its own entry, and must not take the copy that another tab has put away.
  const isSame = earlier && continues(saved, earlier) && continues(earlier, saved);
  if (!isSame) store.resume(saved);
  store.saveGame(saved);
  saveResult(session, store);

  return session.subscribe((event) => {
    if (event && changesState(event)) {
      const record = recordOf(session);
      const { moves, movesMade } = saved;
      const followsUndo = event.type === "drop" && event.device !== "auto" && undone === moves.length - movesMade;
      if (!followsUndo && !continues(record, saved)) store.putAway({ ...saved, movesMade: moves.length });
      if (event.type === "undo") undone++;
      else undone = event.type === "redo" ? Math.max(0, undone - 1) : 0;
      saved = record;
    } else if (session.wasHelped && !saved.wasHelped) saved = { ...saved, wasHelped: true };
    if (saved !== store.inPlay) store.saveGame(saved);
    // The target can come after the last move.
    saveResult(session, store);
  });
}

function saveResult({ game, puzzle, target, wasHelped, isFromStart }: Session, store: Store): void {
  const level = isFromStart && game.isSolved ? levelOf(puzzle) : undefined;
  if (!level || !target) return;
  const stars = starsFor(game.movesMade, target.length, wasHelped);
  store.addResults({ [level.id]: { moves: game.movesMade, stars } });
}

export function recordOf({ game, wasHelped }: Session): Required<GameRecord> {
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
