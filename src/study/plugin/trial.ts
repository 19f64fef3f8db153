import type { Refusal } from "../../engine/core/board.js";
import { type Move, pegLetter } from "../../engine/core/move.js";
import type { State } from "../../engine/core/state.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { type Device, Game, type GameEvent } from "../../engine/play/game.js";
import { Observable } from "../../engine/play/observable.js";
import {
  countMoves,
  type Ending,
  outcomeOf,
  type TrialEvent,
  type TrialRecord,
  type TrialSetup,
} from "../protocol/log.js";

export type Clock = Pick<Performance, "now">;

/** A game under a study's limits. It ends once, and logs nothing after that. */
export class Trial extends Observable<TrialEvent> {
  readonly setup: TrialSetup;
  readonly game: Game;
  /** The state after the last logged move. */
  state: State;
  private readonly clock: Clock;
  private readonly events: TrialEvent[] = [];
  private onset = 0;
  private isAbandoned = false;

  constructor(setup: TrialSetup, clock: Clock = performance) {
    super();
    this.setup = setup;
    this.clock = clock;
    this.game = new Game(parsePuzzle(setup.puzzle));
    this.state = this.game.state;
    this.game.subscribe((event) => this.follow(event));
  }

  get record(): TrialRecord {
    return { setup: this.setup, outcome: outcomeOf(this.events), events: this.events };
  }

  get isRunning(): boolean {
    return !this.isAbandoned && this.events.length > 0 && outcomeOf(this.events) === "interrupted";
  }

  /** Whether the board is still locked for planning. */
  get isPlanning(): boolean {
    return this.setup.planningMs !== undefined && !this.events.some(({ type }) => type === "ready");
  }

  /** To a tenth of a millisecond, which is as fine as a browser's clock. */
  get elapsed(): number {
    return Math.round((this.clock.now() - this.onset) * 10) / 10;
  }

  /** Call it as the problem appears. */
  begin(): void {
    this.onset = this.clock.now();
    this.append({ time: 0, type: "onset" });
    if (this.game.isSolved) this.end("solved", 0);
  }

  noteFocus(hasFocus: boolean): void {
    const time = this.admit();
    const hadFocus = this.events.findLast(({ type }) => type === "blur" || type === "focus")?.type !== "blur";
    if (time !== undefined && hasFocus !== hadFocus) this.append({ time, type: hasFocus ? "focus" : "blur" });
  }

  declareReady(device?: Device): void {
    const time = this.admit();
    if (time !== undefined && this.isPlanning) this.append({ time, type: "ready", device });
  }

  giveUp(device?: Device): void {
    const time = this.admit();
    if (time !== undefined) this.end("give-up", time, device);
  }

  timeOut(): void {
    this.end("timeout", this.setup.timeLimitMs ?? this.elapsed);
  }

  /** For a trial that is taken off the page before its end. */
  abandon(): void {
    this.isAbandoned = true;
  }

  /** The time of an input, unless it is too late. A timer can be late too, in a busy or hidden page. */
  private admit(): number | undefined {
    const { timeLimitMs } = this.setup;
    const time = this.elapsed;
    if (timeLimitMs !== null && time >= timeLimitMs) this.timeOut();
    return this.isRunning ? time : undefined;
  }

  private follow(input: GameEvent): void {
    const time = this.admit();
    if (time === undefined) return;
    this.state = this.game.state;
    this.append(toTrialEvent(input, time));
    if (this.game.isSolved) this.end("solved", time);
    else if (countMoves(this.record) === this.setup.moveLimit) this.end("move-limit", time);
  }

  private end(type: Ending, time: number, device?: Device): void {
    if (!this.isRunning) return;
    this.append(device ? { time, type, device } : { time, type });
  }

  private append(event: TrialEvent): void {
    this.events.push(event);
    this.announce(event);
  }
}

/** A trial offers no undo and no restart, so every input concerns a peg. */
function toTrialEvent(input: GameEvent, time: number): TrialEvent {
  const { type, disc, color, from, to, code, device } = input as Pick<TrialEvent, "type" | "device"> &
    Partial<Move & Refusal>;
  const [source, target] = [from, to].map((peg) => (peg === undefined ? undefined : pegLetter(peg)));
  const event = { time, type, disc, color, from: source, to: target, reason: code, device };
  return Object.fromEntries(Object.entries(event).filter(([, value]) => value !== undefined)) as typeof event;
}
