import { HanoiError } from "../../../engine/core/error.js";
import type { Move } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { readable } from "../../../engine/core/words.js";
import { formatPuzzle } from "../../../engine/notation/puzzle.js";
import type { Verdict } from "../../../grading/check/verdict.js";
import type { ReadingOptions } from "../../../grading/read/options.js";
import { runTask } from "../../../runtime/run-task.js";
import { LONGEST_LIST, MOST_MOVES, SEARCH_LIMITS } from "../limits.js";
import { explain } from "../widgets/wording.js";

const TOO_LONG = `The page reviews up to ${readable(MOST_MOVES)} moves; use "hanoi check" for a longer list.`;

/** The check of a game's moves or of a pasted list, in a worker. It ends with a verdict or a problem. */
export class Check {
  readonly puzzle: Puzzle;
  readonly moves: string | readonly Move[];
  verdict: Verdict | undefined;
  problem: string | undefined;
  readonly ended: Promise<void>;
  private readonly controller = new AbortController();

  constructor(puzzle: Puzzle, moves: string | readonly Move[], reading?: ReadingOptions) {
    this.puzzle = puzzle;
    this.moves = moves;
    this.ended = this.run(reading).catch((error) => {
      this.problem = error instanceof HanoiError ? explain(error) : `The review failed. ${error}`;
    });
  }

  get isRunning(): boolean {
    return !this.verdict && !this.problem;
  }

  cancel(): void {
    this.controller.abort();
  }

  private async run(reading: ReadingOptions | undefined): Promise<void> {
    const { puzzle, moves, controller } = this;
    if (moves.length > LONGEST_LIST) throw new HanoiError("TOO_LARGE", TOO_LONG);
    const limits = { ...SEARCH_LIMITS, signal: controller.signal };
    const verdict = await runTask("check", { puzzle: formatPuzzle(puzzle), moves, reading }, limits);
    if (verdict.validMoves > MOST_MOVES) throw new HanoiError("TOO_LARGE", TOO_LONG);
    this.verdict = verdict;
  }
}
