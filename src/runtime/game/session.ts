import type { Move } from "../../engine/core/move.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { hasUnitCosts } from "../../engine/core/rules.js";
import type { State } from "../../engine/core/state.js";
import type { Game, GameEvent } from "../../engine/play/game.js";
import { Observable } from "../../engine/play/observable.js";
import type { Progress } from "../../engine/search/budget.js";
import type { Solution } from "../../engine/solve/solution.js";
import { type SolveChoices, tryFormulas } from "../../engine/solve/solve.js";
import { solvePuzzleAsync } from "../run-task.js";
import type { SearchOptions } from "../search-options.js";
import { MOVE_MS } from "./playback.js";

/** What a game is measured against. */
export type Target = Pick<Solution, "length" | "cost" | "optimality">;

/** A solution that passes the game's state after `movesMade` of its moves. */
interface Advice {
  readonly solution: Solution;
  readonly movesMade: bigint;
}

/**
 * A game with the solver's help: the target, hints and finishing. It announces every change, with the game's event if
 * there is one. It keeps its advice while the player follows it, because searches that are cut short could circle.
 */
export class Session extends Observable<GameEvent | undefined> {
  readonly game: Game;
  readonly puzzle: Puzzle;
  /** Of the whole puzzle. Several sessions may share it. */
  readonly solving: Solving;
  /** The search that `target` comes from. */
  targetSearch: Solving;
  /** The hint on show. It goes when the state changes. */
  hint: Move | undefined;
  /** Why the last hint or finish came to nothing. It goes when the state changes. */
  failure: Error | undefined;
  wasHelped = false;
  isFinishing = false;
  /** The time from one move of a finish to the next. */
  moveMs = MOVE_MS;
  private readonly subscriptions: (() => void)[];
  private hintSearch: Solving | undefined;
  private advice: Advice | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private state: State;

  constructor(game: Game, solving: Solving) {
    super();
    this.game = game;
    this.puzzle = game.puzzle;
    this.state = game.state;
    this.solving = solving;
    this.targetSearch = solving;
    this.subscriptions = [game.subscribe((event) => this.follow(event)), solving.subscribe(() => this.takeSolution())];
    this.takeSolution();
  }

  get isFromStart(): boolean {
    return this.game.origin.equals(this.puzzle.start);
  }

  /** The best known from where the game began. */
  get target(): Target | undefined {
    const { solution, puzzle } = this.targetSearch;
    if (!solution || puzzle.start.equals(this.game.origin)) return solution;
    const skipped = this.targetSearch.locate(this.game.origin);
    if (skipped === undefined) return undefined;
    return { length: solution.length - skipped, cost: solution.length - skipped, optimality: solution.optimality };
  }

  /** Whether a hint or a finish is waiting for a search. */
  get isSearching(): boolean {
    return this.hintSearch !== undefined;
  }

  /** Undefined if the search fails, is cancelled, or the player moves first. */
  async advise(): Promise<Advice | undefined> {
    if (this.advice) return this.advice;
    const search = this.hintSearch ?? this.searchFromHere();
    await this.until(() => this.hintSearch !== search);
    return search.solution && this.advice;
  }

  /** Sets `hint`: at once if the advice covers this state, and otherwise after a search. */
  async requestHint(): Promise<Move | undefined> {
    if (this.game.isSolved || !(this.advice ?? (await this.advise()))) return undefined;
    this.hint = this.nextMove();
    this.noteHelp();
    return this.hint;
  }

  /** Makes the remaining moves, until the goal, `cancel` or any input of the player. */
  async finish(): Promise<void> {
    if (this.isFinishing || this.game.isSolved) return;
    this.game.putBack("auto");
    this.isFinishing = true;
    if (!this.advice) await this.advise();
    this.finishStep();
  }

  noteHelp(): void {
    this.wasHelped = true;
    this.announce(undefined);
  }

  /** Stops a finish, and any search for a hint. */
  cancel(): void {
    this.stopHelping();
    this.announce(undefined);
  }

  /** Stops everything, except a search that the session in play shares. */
  dispose(inPlay?: Session): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.stopHelping();
    for (const search of [this.solving, this.targetSearch]) if (search !== inPlay?.solving) search.cancel();
  }

  /** A game that began off the solution needs a search of its own for its target. */
  private takeSolution(): void {
    const { solving, game } = this;
    const isOnSolution = hasUnitCosts(this.puzzle.rules) && solving.locate(game.origin) !== undefined;
    if (this.targetSearch === solving && !(this.isFromStart || isOnSolution || solving.isSearching)) {
      this.targetSearch = solving.from(game.origin);
      this.subscriptions.push(this.targetSearch.subscribe(() => this.announce(undefined)));
    }
    if (!this.advice || !solving.isSearching) this.advice = adviceFrom(solving.solution, game.state) ?? this.advice;
    this.takeAdvice();
  }

  private searchFromHere(): Solving {
    const { solving, state } = this;
    const isShared = solving.isSearching && state.equals(this.puzzle.start);
    const search = isShared ? solving : solving.from(state);
    this.hintSearch = search;
    this.failure = undefined;
    search.subscribe(() => search === this.hintSearch && this.takeAdvice());
    this.takeAdvice();
    return search;
  }

  private takeAdvice(): void {
    const search = this.hintSearch;
    if (search && !search.isSearching) {
      this.hintSearch = undefined;
      this.advice = search.solution && { solution: search.solution, movesMade: 0n };
      this.failure = search.failure;
    }
    this.announce(undefined);
  }

  private nextMove(): Move | undefined {
    const { advice, game } = this;
    return game.isSolved ? undefined : advice?.solution.move(advice.movesMade + 1n);
  }

  private finishStep(): void {
    // A later finish may be waiting for a search of its own.
    if (!this.isFinishing || this.isSearching) return;
    const move = this.nextMove();
    if (move) {
      this.wasHelped = true;
      this.game.move(move.from, move.to, "auto");
    }
    clearTimeout(this.timer);
    if (move && !this.game.isSolved) this.timer = setTimeout(() => this.finishStep(), this.moveMs);
    else this.cancel();
  }

  private follow(event: GameEvent): void {
    const { state } = this.game;
    const isPlayers = event.device !== "auto";
    const hasMoved = !state.equals(this.state);
    if (isPlayers && (hasMoved || this.isFinishing)) this.stopHelping();
    if (event.type === "restart") this.wasHelped = false;
    if (hasMoved) {
      this.state = state;
      this.advice = (this.advice && adviceAfter(this.advice, state)) ?? adviceFrom(this.solving.solution, state);
      this.hint = undefined;
      this.failure = undefined;
    }
    this.announce(event);
  }

  private stopHelping(): void {
    clearTimeout(this.timer);
    this.isFinishing = false;
    if (this.hintSearch !== this.solving) this.hintSearch?.cancel();
    this.hintSearch = undefined;
  }
}

/** Counting on is surer than looking the state up: an unproved solution might pass it twice. */
function adviceAfter({ solution, movesMade }: Advice, state: State): Advice | undefined {
  const isNext = movesMade < solution.length && solution.stateAfter(movesMade + 1n).equals(state);
  return isNext ? { solution, movesMade: movesMade + 1n } : adviceFrom(solution, state);
}

function adviceFrom(solution: Solution | undefined, state: State): Advice | undefined {
  const movesMade = solution?.plan.locate(state);
  return solution && movesMade !== undefined ? { solution, movesMade } : undefined;
}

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
