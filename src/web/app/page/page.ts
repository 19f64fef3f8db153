import type { Puzzle } from "../../../engine/core/puzzle.js";
import type { State } from "../../../engine/core/state.js";
import { changesState, type GameEvent } from "../../../engine/play/game.js";
import { Observable } from "../../../engine/play/observable.js";
import type { Solution } from "../../../engine/solve/solution.js";
import { FASTEST_SHOWN, MOVE_MS } from "../../../runtime/game/playback.js";
import type { Session } from "../../../runtime/game/session.js";
import { type GameRecord, keepSaved, sessionOf } from "../game/current-game.js";
import { noteHelp } from "../game/help.js";
import { Viewing } from "../game/viewing.js";
import { type End, samePuzzle } from "../puzzles.js";
import { Draft } from "../setup/draft.js";
import type { ViewName } from "../storage/link.js";
import type { Store } from "../storage/store.js";
import { Navigation } from "./navigation.js";

/** A lesson cannot be followed at a higher speed. */
const FASTEST_LESSON = 5;

/**
 * Decides what has the board: the player's game, the solution, Puzzle's draft, or the moves that another tab lends it.
 * Each keeps a state of its own, so that looking at one changes no other. It needs no DOM.
 */
export class Page extends Observable {
  readonly store: Store;
  readonly navigation = new Navigation(this);
  /** The player's game. The constructor always opens one. */
  session!: Session;
  view: ViewName = "puzzle";
  /** Whether the move list shows the game, and not the timeline. */
  listsGame = false;
  /** The game that the player has begun by lifting a disc in a viewing. It replaces theirs only if they move it. */
  tentative: { readonly session: Session; readonly state: State } | undefined;
  /** The solution or a long finish, while it has the board. */
  watched: Viewing | undefined;
  solution!: Viewing;
  arrangement: Draft | undefined;
  /** Review's replay, Learn's example and the legend. Each has the board while its tab is open. */
  readonly lent: Partial<Record<ViewName, Viewing | undefined>> = {};
  /** What had the board at the last change. */
  private shown: Viewing | Draft | undefined;
  private stopSaving: (() => void) | undefined;

  constructor(store: Store, hash: string, isOwnAddress = false) {
    super();
    this.store = store;
    this.navigation.start(hash, isOwnAddress);
    store.subscribe(() => this.announce());
  }

  /** The start or goal being arranged, while it has the board. */
  get draft(): Draft | undefined {
    return this.view === "puzzle" ? this.arrangement : undefined;
  }

  /** The moves that have the board in place of the game. */
  get viewing(): Viewing | undefined {
    return this.draft ? undefined : (this.lent[this.view] ?? this.watched);
  }

  /** The moves that the bar under the board runs through. */
  get timeline(): Viewing {
    return this.viewing ?? this.solution;
  }

  /** After how many of the timeline's moves the board stands, if it is on the timeline. */
  get movesShown(): bigint | undefined {
    const { viewing, session } = this;
    return viewing ? viewing.solution && viewing.movesMade : session.solving.locate(session.game.state);
  }

  /** The puzzle on the board. */
  get puzzle(): Puzzle {
    return (this.draft ?? this.viewing ?? this.session).puzzle;
  }

  /** The state on the board. */
  get state(): State {
    return (this.draft ?? this.viewing ?? this.session.game).state;
  }

  /** Whether the board shows something that the game's controls have no say in. */
  get isGameAway(): boolean {
    return this.draft !== undefined || this.viewing?.isApart === true;
  }

  /** Changes to another game. The one that it replaces stays among the recent games. */
  open(record: GameRecord): void {
    this.begin(sessionOf(record, this.session));
  }

  playFrom(origin: State): void {
    this.open({ puzzle: this.session.puzzle, origin });
  }

  /** Turns the board over to the timeline: the solution at the game's state if it passes that, and else at its start. */
  watch(): Viewing {
    const { solution, session } = this;
    if (!this.viewing && !this.draft && session.solving.solution) {
      this.watched = solution;
      solution.seek(session.solving.locate(session.game.state) ?? 0n);
    }
    return this.timeline;
  }

  /** Gives the board to a way from the game's state to the goal. */
  watchFinish(moves: Solution): Viewing {
    const { solving } = this.session;
    this.watched = moves === solving.solution ? this.solution : this.observed(new Viewing("finish", solving, moves));
    return this.watched;
  }

  backToGame(): void {
    this.watched = undefined;
    this.takeBack(this.view);
    if (this.view === "review") this.store.changeViews({ showsList: false });
    if (this.view === "legend") this.view = "puzzle";
    this.refresh();
  }

  /** Begins or goes on arranging one end of a puzzle. With no end, it gives the arrangement up. */
  arrange(end: End | undefined, puzzle = this.arrangement?.puzzle ?? this.session.puzzle): void {
    this.watched = undefined;
    this.arrangement = end && new Draft(puzzle, end);
    this.refresh();
  }

  /** Gives Learn a puzzle of its own, to be solved or to have the moves of a student's code. */
  showExample(puzzle: Puzzle, ownMoves?: Solution): void {
    this.slowDown(FASTEST_SHOWN);
    this.lend("learn", new Viewing(ownMoves ? "code" : "example", puzzle, ownMoves));
  }

  /** Sets what a tab shows on the board in place of the game, if anything. */
  lend(view: ViewName, viewing: Viewing | undefined): void {
    this.takeBack(view);
    this.lent[view] = viewing && this.observed(viewing);
    this.refresh();
  }

  show(view: ViewName): void {
    if (view !== this.view && view === "learn") this.slowDown(FASTEST_LESSON);
    this.view = view;
    this.refresh();
  }

  setSpeed(speed: number): void {
    this.store.changeSettings({ speed });
    this.timeline.setSpeed(speed);
  }

  /** For when a part has changed. A game's event gives the board back to the game. */
  refresh(event?: GameEvent): void {
    if (event && event.type !== "put-back") this.watched = undefined;
    if (event && changesState(event) && this.lent.review?.subject === "game") this.takeBack("review");
    this.handOverBoard();
    this.navigation.update(event);
    noteHelp(this, event);
    this.announce();
  }

  /** Makes a game the player's. */
  begin(session: Session): void {
    const { session: earlier, arrangement, solution, navigation, store } = this;
    if (arrangement && !samePuzzle(arrangement.puzzle, session.puzzle)) store.keep({ puzzle: arrangement.puzzle });
    this.session = session;
    this.solution = this.observed(new Viewing("solution", session.solving));
    this.watched = this.arrangement = undefined;
    navigation.awaited = navigation.problem = undefined;
    this.stopSaving?.();
    this.stopSaving = keepSaved(session, store);
    session.subscribe((event) => this.refresh(event));
    earlier?.dispose(session);
    this.takeBack("learn");
    this.takeBack("review");
    store.changeViews({ showsList: false });
    solution?.dispose();
    if (earlier && earlier.solving !== session.solving) this.slowDown(FASTEST_SHOWN);
    this.refresh();
  }

  /** A speed that suited one puzzle would run through the next in an instant. */
  private slowDown(fastest: number): void {
    if (this.store.settings.speed > fastest) this.setSpeed(1);
  }

  private takeBack(view: ViewName): void {
    const viewing = this.lent[view];
    this.lent[view] = undefined;
    viewing?.dispose();
  }

  private observed(viewing: Viewing): Viewing {
    viewing.subscribe(() => this.refresh());
    return viewing;
  }

  /** What has lost the board stands still. */
  private handOverBoard(): void {
    const { shown, viewing, tentative, session } = this;
    const { speed } = this.store.settings;
    session.moveMs = MOVE_MS / Math.min(speed, FASTEST_SHOWN);
    this.shown = this.draft ?? viewing;
    if (tentative && viewing?.state !== tentative.state) {
      this.tentative = undefined;
      tentative.session.dispose(session);
    }
    if (this.shown === shown) return;
    if (shown instanceof Viewing) shown.pause();
    viewing?.setSpeed(speed);
    if (!this.shown) return;
    session.game.putBack();
    session.cancel();
  }
}
