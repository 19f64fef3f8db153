import { Observable } from "../../engine/play/observable.js";
import { Trial } from "../plugin/trial.js";
import { LOG_FORMAT, LOG_VERSION, newSessionId, type SessionLog } from "../protocol/log.js";
import { nextTrial, type ScheduledTrial } from "../protocol/schedule.js";
import { Outbox } from "./outbox.js";
import type { Seat } from "./seat.js";
import { type Delivery, deliveryOf, download, fileName, noteDelivery, store } from "./store.js";
import { study } from "./study.js";

export function newLog(participant: string, parameters: SessionLog["parameters"]): SessionLog {
  return {
    format: LOG_FORMAT,
    version: LOG_VERSION,
    study: study.name,
    fingerprint: study.fingerprint,
    participant,
    parameters,
    session: newSessionId(),
    startedAt: new Date().toISOString(),
    status: "unfinished",
    trials: [],
  };
}

/** Keeps one session's log: in the browser after every event, and with the lab after every trial. */
export class Recorder extends Observable {
  log: SessionLog;
  hasStoreFailed = false;
  readonly outbox = new Outbox();
  private readonly key: string;
  private readonly seat: Seat;
  /** How the log, as it is now, has left the browser. */
  private delivery: Delivery | undefined;

  constructor(key: string, log: SessionLog, seat: Seat) {
    super();
    this.key = key;
    this.log = log;
    this.seat = seat;
    this.delivery = deliveryOf(key);
    this.outbox.subscribe(() => {
      if (this.isFinished && this.outbox.hasDelivered) this.markAs("sent");
      this.announce();
    });
    // The last visit may have ended before its log got through.
    if (log.trials.length > 0 && this.delivery !== "sent") void this.outbox.send(log);
  }

  get isFinished(): boolean {
    return this.log.status !== "unfinished";
  }

  /** False once anyone else has begun, and for whoever comes to a finished log after that. */
  get isSeated(): boolean {
    return !this.seat.isLost && this.seat.session === this.log.session;
  }

  get next(): ReturnType<typeof nextTrial> {
    return nextTrial(study, this.log.participant, this.log.trials);
  }

  /** Whether the finished log has been sent or, where that cannot be done, downloaded. */
  get isHandedIn(): boolean {
    return this.delivery === "sent" || (this.delivery === "downloaded" && this.outbox.isHopeless);
  }

  /** Whether leaving the page now could lose data. A browser may clear its storage at any time. */
  get isAtRisk(): boolean {
    if (this.delivery || !this.isSeated) return false;
    return this.isFinished || this.hasStoreFailed || this.outbox.status === "sending";
  }

  createTrial({ task: { attempts, ...task }, attempt }: ScheduledTrial): Trial {
    const { session, trials: earlier } = this.log;
    const identity = { session, trial: earlier.length + 1, attempt, startedAt: new Date().toISOString() };
    const trial = new Trial({ version: LOG_VERSION, ...identity, ...task });
    trial.subscribe(() => {
      if (this.seat.isLost) return;
      this.log = { ...this.log, trials: [...earlier, trial.record] };
      const { next } = this;
      if (typeof next === "string") this.log = { ...this.log, status: next };
      this.delivery = undefined;
      this.save();
      if (!trial.isRunning) void this.outbox.send(this.log);
    });
    return trial;
  }

  /** The only way to a log without the researcher's key. */
  download(): void {
    if (!this.isSeated) return;
    download(fileName(this.log), `${JSON.stringify(this.log)}\n`);
    this.markAs("downloaded");
    this.announce();
  }

  /** Tries again whatever failed. */
  retry(): void {
    if (this.seat.isLost) return;
    this.save();
    void this.outbox.send();
  }

  private markAs(delivery: Delivery): void {
    if (this.delivery === "sent") return;
    this.delivery = delivery;
    if (this.isFinished) noteDelivery(this.key, delivery);
  }

  private save(): void {
    const hasFailed = !store(this.key, this.log);
    if (hasFailed === this.hasStoreFailed) return;
    this.hasStoreFailed = hasFailed;
    this.announce();
  }
}
