import type { Game, GameEvent } from "../../../engine/play/game.js";
import { describeEvent, describeHint } from "../../../engine/play/game-narration.js";
import type { Session } from "../../../runtime/game/session.js";
import type { HanoiBoard } from "../board.js";
import type { Gesture } from "./gesture.js";

/**
 * Joins a board to a game, until the function that it returns is called. `describe` gives what is announced for an
 * event and, for an illegal attempt, also shown.
 */
export function connectBoard(board: HanoiBoard, game: Game, describe = describeEvent): () => void {
  const show = (): void => {
    board.state = game.state;
    board.held = game.held?.from;
  };
  const onEvent = (event: GameEvent): void => {
    const words = describe(event, game);
    show();
    board.refusal =
      event.type === "illegal" ? { from: event.from, to: event.to ?? event.from, reason: words } : undefined;
    // A finish moves faster than anyone can listen.
    if (event.device !== "auto" || game.isSolved) board.announce(words);
  };
  const onGesture = (event: Event): void => {
    const { kind, peg, device } = (event as CustomEvent<Gesture>).detail;
    if (kind === "cancel") game.putBack(device);
    else game.tap(peg, device);
  };

  board.ruleSet = game.puzzle.rules;
  board.interactive = true;
  show();
  board.addEventListener("hanoi-gesture", onGesture);
  const unsubscribe = game.subscribe(onEvent);

  return () => {
    board.removeEventListener("hanoi-gesture", onGesture);
    unsubscribe();
    board.interactive = false;
    board.held = board.targets = board.hint = board.refusal = undefined;
  };
}

/** The same, with the session's hints and an outline where the held disc may land. */
export function connectSession(board: HanoiBoard, session: Session): () => void {
  const showCues = (): void => {
    const { game, hint, puzzle } = session;
    const { held } = game;
    board.targets = held && [...puzzle.rules.costs.keys()].filter((to) => !game.refusal(held.from, to));
    if (hint && hint !== board.hint) {
      board.refusal = undefined;
      board.announce(describeHint(hint, puzzle.rules));
    }
    board.hint = hint;
  };
  const disconnect = connectBoard(board, session.game);
  const unsubscribe = session.subscribe(showCues);
  showCues();
  return () => {
    unsubscribe();
    disconnect();
  };
}
