import { HanoiError } from "../../../engine/core/error.js";
import type { Move } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import type { State } from "../../../engine/core/state.js";
import { readable } from "../../../engine/core/words.js";
import { formatPuzzle } from "../../../engine/notation/puzzle.js";
import type { Game } from "../../../engine/play/game.js";
import { playable } from "../../../engine/render/shown-moves.js";
import type { Verdict } from "../../../grading/check/verdict.js";
import type { ReadingOptions } from "../../../grading/read/options.js";
import { runTask } from "../../../runtime/run-task.js";
import { Viewing } from "../game/viewing.js";
import { LONGEST_LIST, MOST_MOVES, SEARCH_LIMITS } from "../limits.js";
import type { Page } from "../page/page.js";
import { explain } from "../widgets/wording.js";

const TOO_LONG = `The page reviews up to ${readable(MOST_MOVES)} moves; use "hanoi check" for a longer list.`;

/** The check of a game's moves or of a pasted list, in a worker. It ends with a verdict or a problem. */
export interface Check<Moves = string | readonly Move[]> {
  readonly puzzle: Puzzle;
  readonly moves: Moves;
  readonly reading?: ReadingOptions | undefined;
  readonly controller: AbortController;
  verdict?: Verdict | undefined;
  problem?: string;
  /** Where its replay stood when it last left the board. */
  movesShown?: bigint | undefined;
}

// They outlive the view, as their replays on the board do.
let ofList: Check<string> | undefined;
let ofGame: (Check<readonly Move[]> & { readonly game: Game; readonly state: State }) | undefined;

/** Of the list that was last handed in. Its replay has the board as soon as there is a verdict. */
export function checkOfList(page: Page): Check<string> | undefined {
  const { listPuzzle: puzzle, listReading: reading, pasted } = page.store.views;
  if (!puzzle || (puzzle === ofList?.puzzle && reading === ofList.reading)) return ofList;
  ofList?.controller.abort();
  const check = { puzzle, moves: pasted, reading, controller: new AbortController() };
  ofList = check;
  void run(check).then(() => check === ofList && page.store.views.showsList && page.lend("review", replayOf(check)));
  return check;
}

/** Of the moves made, without those that were taken back. The verdict of a move ago stays until the new one is ready. */
export function checkOfGame(page: Page): Check<readonly Move[]> | undefined {
  const { game, isFinishing } = page.session;
  const { puzzle, origin, history, movesMade, state } = game;
  // Each point of a game's history has a state object of its own.
  if (state === ofGame?.state) return ofGame;
  const isOneMoveOn = game === ofGame?.game && Math.abs(movesMade - ofGame.moves.length) <= 1;
  const verdict = isOneMoveOn ? ofGame?.verdict : undefined;
  ofGame?.controller.abort();
  ofGame = undefined;
  if (movesMade === 0 || isFinishing) return undefined;
  const moves = history.slice(0, movesMade);
  ofGame = { game, state, puzzle: { ...puzzle, start: origin }, moves, verdict, controller: new AbortController() };
  void run(ofGame).then(() => page.refresh());
  return ofGame;
}

/** A pasted list's legal moves, at first at their end. */
export function replayOf({ puzzle, verdict, movesShown }: Check): Viewing | undefined {
  if (!verdict || verdict.verdict === "no-answer") return undefined;
  const replay = new Viewing("list", puzzle, playable(puzzle, verdict.review ?? []));
  replay.seek(movesShown ?? replay.length);
  return replay;
}

async function run(check: Check): Promise<void> {
  const { puzzle, moves, reading, controller } = check;
  try {
    if (moves.length > LONGEST_LIST) throw new HanoiError("TOO_LARGE", TOO_LONG);
    const limits = { ...SEARCH_LIMITS, signal: controller.signal };
    const verdict = await runTask("check", { puzzle: formatPuzzle(puzzle), moves, reading }, limits);
    if (verdict.validMoves > MOST_MOVES) throw new HanoiError("TOO_LARGE", TOO_LONG);
    check.verdict = verdict;
  } catch (error) {
    check.problem = error instanceof HanoiError ? explain(error) : `The review failed. ${error}`;
  }
}
