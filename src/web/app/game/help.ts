// Help is for the state on the board, so it first makes that the state of the player's game, as a move does.

import { reaches } from "../../../engine/core/puzzle.js";
import type { GameEvent } from "../../../engine/play/game.js";
import type { Session } from "../../../runtime/game/session.js";
import { MOST_MOVES, MOST_MOVES_ADDED } from "../limits.js";
import type { Page } from "../page/page.js";
import { samePuzzle } from "../puzzles.js";
import { type GameRecord, recordOf, sessionOf } from "./current-game.js";
import type { Viewing } from "./viewing.js";

export function canHelp({ isGameAway, state, puzzle }: Page): boolean {
  return !isGameAway && !reaches(state, puzzle.goal);
}

/** Seeing a new state of the game's puzzle is help, and so is lifting a disc beside the solution. */
export function noteHelp(page: Page, event: GameEvent | undefined): void {
  if (boardGivesHelp(page) || (event?.type === "pick-up" && showsSolution(page))) page.session.noteHelp();
}

/** Whether the board shows a state that the player has not found in this game. */
function boardGivesHelp({ viewing, session }: Page): boolean {
  if (!viewing || viewing.subject === "list" || session.wasHelped || session.game.isSolved) return false;
  return samePuzzle(viewing.puzzle, session.puzzle) && !session.game.trail.some((state) => state.equals(viewing.state));
}

/** Whether the solution can be read beside the board. */
function showsSolution({ view, store, listsGame }: Page): boolean {
  const isListed = store.settings.showsMoves && !listsGame;
  return isListed || view === "learn" || (view === "graph" && store.views.layers.shortest);
}

export function hint(page: Page): void {
  if (!canHelp(page)) return;
  takeOver(page);
  void page.session.requestHint();
}

/** Makes the remaining moves, or shows them if they are too many for a game. */
export async function finish(page: Page): Promise<void> {
  if (!canHelp(page)) return;
  takeOver(page);
  const { session } = page;
  const advice = await session.advise();
  if (!advice) return;
  const { solution, movesMade } = advice;
  if (solution.length - movesMade <= MOST_MOVES_ADDED) return session.finish();
  const viewing = page.watchFinish(solution);
  viewing.seek(movesMade);
  viewing.play(1);
}

/** Makes the state on show that of the player's game. */
export function takeOver(page: Page): void {
  const { viewing, session } = page;
  if (!viewing) return;
  if (!viewing.isApart && viewing.state.equals(session.game.state)) page.backToGame();
  else page.open(gameFrom(viewing, session));
}

/** Lets the player lift a disc of the state on show. */
export function beginTentative(page: Page): void {
  const { viewing } = page;
  if (!viewing || page.tentative) return;
  viewing.pause();
  const session = sessionOf(gameFrom(viewing, page.session), page.session);
  const unsubscribe = session.subscribe((event) => {
    if (event?.type !== "drop") return;
    unsubscribe();
    page.tentative = undefined;
    session.wasHelped ||= showsSolution(page);
    page.begin(session);
  });
  page.tentative = { session, state: viewing.state };
  page.refresh();
}

/** The game in which the player goes on from a state on show. The moves that led there count, as help. */
function gameFrom(
  { puzzle, state, solution, movesMade: shown, isApart, subject }: Viewing,
  session: Session,
): GameRecord {
  if (!solution) return { puzzle };
  const isFew = (moves: bigint): boolean => moves <= (subject === "list" ? MOST_MOVES : MOST_MOVES_ADDED);
  if (!isApart) {
    const { game } = session;
    const undoneTo = subject === "game" ? Number(shown) : game.trail.findLastIndex((passed) => passed.equals(state));
    if (undoneTo >= 0) return { ...recordOf(session), movesMade: undoneTo };
    const joined = solution.plan.locate(game.state);
    if (joined !== undefined && joined < shown && isFew(shown - joined)) {
      const watched = solution.moves({ skip: joined, limit: shown - joined });
      const moves = [...game.history.slice(0, game.movesMade), ...watched];
      return { puzzle, origin: game.origin, moves, wasHelped: true };
    }
  }
  if (!isFew(shown)) return { puzzle, origin: state, wasHelped: true };
  return { puzzle, origin: solution.start, moves: [...solution.moves({ limit: shown })], wasHelped: shown > 0n };
}
