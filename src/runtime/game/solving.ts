import type { Puzzle } from "../../engine/core/puzzle.js";
import type { State } from "../../engine/core/state.js";
import { Observable } from "../../engine/play/observable.js";
import type { Progress } from "../../engine/search/budget.js";
import type { Solution } from "../../engine/solve/solution.js";
import { type SolveChoices, tryFormulas } from "../../engine/solve/solve.js";
import type { SearchOptions } from "../search-options.js";
import { solvePuzzleAsync } from "../worker-solver.js";

/** A player will not wait a minute for a proof: the best found by then will do. */
export const PATIENCE_SECONDS = 5;
/** More need no search either, but take long enough to be solved apart from drawing the board. */
const MOST_QUICK_MAGNETS = 16;

/** The best solution of a puzzle so far, and the search for it. */
export class Solving extends Observable {
  readonly puzzle: Puzzle;
  solution: Solution | undefined;
  /** Why the last search gave nothing. */
  failure: Error | undefined;
  progress: Progress | undefined;
  private readonly options: SearchOptions & SolveChoices;
  private controller: AbortController | undefined;

  constructor(puzzle: Puzzle, options: SearchOptions & SolveChoices = {}) {
    super();
    this.puzzle = puzzle;
    this.options = options;
    try {
      const isQuick = !puzzle.rules.turnsOver || puzzle.start.discs <= MOST_QUICK_MAGNETS;
      this.solution = isQuick ? tryFormulas(puzzle, options).solution : undefined;
      if (!this.solution) void this.search();
    } catch (error) {
      this.failure = error as Error;
    }
  }

  get isSearching(): boolean {
    return this.controller !== undefined;
  }

  /** The search from another state to the same goal. */
  from(start: State): Solving {
    return new Solving({ ...this.puzzle, start }, this.options);
  }

  /** After how many moves the solution passes a state, if it does. */
  locate(state: State): bigint | undefined {
    return this.solution?.plan.locate(state);
  }

  /** Keeps the solution that it has unless it finds a better one, or a proof. */
  async search(timeLimit = this.options.timeLimit ?? PATIENCE_SECONDS): Promise<void> {
    if (this.controller) return;
    this.controller = new AbortController();
    this.failure = undefined;
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.announce();
    };
    const limits = { ...this.options, signal: this.controller.signal, timeLimit, onProgress };
    this.announce();
    await new Promise((resolve) => setTimeout(resolve));
    try {
      const found = await solvePuzzleAsync(this.puzzle, this.options, limits);
      if (!this.solution || found.cost < this.solution.cost || found.optimality === "proved") this.solution = found;
    } catch (error) {
      this.failure = error as Error;
    }
    this.controller = undefined;
    this.progress = undefined;
    this.announce();
  }

  cancel(): void {
    this.controller?.abort();
  }
}
