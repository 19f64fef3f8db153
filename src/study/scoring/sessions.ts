import { HanoiError } from "../../engine/core/error.js";
import { groupBy } from "../../engine/core/group-by.js";
import type { SessionLog, TrialEvent, TrialRecord } from "../protocol/log.js";
import { describeLostLetter, type Fields } from "../protocol/raw-data.js";
import { replayTrial } from "./replay.js";

/** A trial, with all that its file says about it. */
export interface FoundTrial extends TrialRecord {
  readonly participant: string | undefined;
  readonly fields: Fields;
  /** The study's log that holds it, whose session overrides the trial's own. */
  readonly log?: Partial<Pick<SessionLog, "session" | "study" | "fingerprint" | "status">>;
  /** Only for PEBL, which records nothing but the moves and their times. */
  readonly peblSteps?: number;
}

/** What a reader finds in a file. `place` says where, as in `line 7`; it is empty for the whole file. */
export type LogEntry = { readonly place: string } & (FoundTrial | { readonly fault: string });

/** Something that was left out of the scores. */
export type Damage = Readonly<Record<"file" | "place" | "fault", string>>;

export type ScoredTrial = FoundTrial & { readonly file: string };

/** One sitting of one participant. */
export interface ScoredSession {
  readonly id: string;
  participant: string;
  /** Whether the participant's ID is only a file's name. */
  isNamedByFile: boolean;
  log?: FoundTrial["log"];
  /** In the order of their numbers, which may have gaps. */
  readonly trials: ScoredTrial[];
}

/** Gathers and checks the trials of many files. Of two copies of a trial, the one that got further counts. */
export class SessionPool {
  readonly damage: Damage[] = [];
  /** How many trials were given more than once. */
  repeats = 0;
  /** One session may come under several participants, as when a spreadsheet has taken an ID for a date. */
  readonly byId = new Map<string, ScoredSession[]>();

  /** `stem` is the file's name without folder or extension, which stands in for a missing participant ID. */
  add(file: string, stem: string, entries: readonly LogEntry[]): void {
    for (const entry of entries) {
      const fault = "fault" in entry ? entry.fault : this.addTrial({ ...entry, file }, stem);
      if (fault) this.damage.push({ file, place: entry.place, fault });
    }
  }

  /** By participant and then by time, whatever the order of the files. Call it once all are added. */
  sessions(): ScoredSession[] {
    this.dropSideBranches();
    const { compare } = new Intl.Collator("en", { numeric: true });
    return [...this.byId.values()]
      .flat()
      .sort((one, other) => compare(one.participant, other.participant) || compare(startOf(one), startOf(other)));
  }

  /**
   * A page could once go on with one session in two tabs, and each tab kept a whole log under a name of its own.
   * The one that got furthest stands for the sitting.
   */
  private dropSideBranches(): void {
    const logged = [...this.byId.values()].flat().filter(({ log }) => log?.fingerprint !== undefined);
    const sittings = groupBy(logged, (each) =>
      JSON.stringify([each.participant, each.log?.fingerprint, startOf(each)]),
    );
    for (const logs of sittings.values()) {
      const [main, ...others] = logs.sort(furthestFirst);
      const fault = `It was taken in a second tab beside session ${main.id}, which got further and is the one scored.`;
      for (const { id, trials } of others.filter((other) => isBranch(other.trials[0], main.trials[0]))) {
        this.byId.delete(id);
        for (const { setup, events, file } of trials) {
          const shared = main.trials.find((trial) => trial.setup.trial === setup.trial);
          if (beginsWith(shared?.events ?? [], events)) continue;
          this.damage.push({ file, place: `trial ${setup.trial} of session ${id}`, fault });
        }
      }
    }
  }

  private addTrial(trial: ScoredTrial, stem: string): string | undefined {
    const { setup, events, participant = stem } = trial;
    // José and Josè would be one participant.
    const lost = describeLostLetter([participant, setup.problem]);
    if (lost) return lost;
    try {
      replayTrial(trial);
    } catch (error) {
      if (!(error instanceof HanoiError)) throw error;
      return error.message;
    }
    const { trials } = this.sessionOf(trial, stem);
    const index = trials.findLastIndex((earlier) => earlier.setup.trial < setup.trial) + 1;
    const copy = trials[index];
    if (copy?.setup.trial !== setup.trial) {
      trials.splice(index, 0, trial);
      return undefined;
    }
    const longer = copy.events.length >= events.length ? copy : trial;
    if (!beginsWith(longer.events, events) || !beginsWith(longer.events, copy.events)) {
      return `It contradicts the copy of this trial in ${copy.file}, which is the one scored.`;
    }
    this.repeats++;
    // A copy may have columns that were added to it later.
    trials[index] = { ...longer, fields: { ...trial.fields, ...copy.fields } };
    return undefined;
  }

  private sessionOf({ participant, log, setup }: FoundTrial, stem: string): ScoredSession {
    const id = log?.session ?? setup.session;
    const sessions = this.byId.get(id) ?? [];
    this.byId.set(id, sessions);
    const isSamePerson = (other: ScoredSession): boolean =>
      participant === undefined ||
      other.isNamedByFile ||
      asSpreadsheetKeepsIt(other.participant) === asSpreadsheetKeepsIt(participant);
    let session = sessions.find(isSamePerson);
    if (!session) {
      session = { id, participant: stem, isNamedByFile: true, trials: [] };
      sessions.push(session);
    }
    if (participant !== undefined && (session.isNamedByFile || participant.length > session.participant.length)) {
      session.participant = participant;
      session.isNamedByFile = false;
    }
    if (log && (session.log?.status ?? "unfinished") === "unfinished") session.log = log;
    return session;
  }
}

/** A spreadsheet saves the ID 007 as 7. */
export function asSpreadsheetKeepsIt(participant: string): string {
  return participant.replace(/^0+(?=\d+$)/, "");
}

export function startOf({ trials }: ScoredSession): string {
  return trials[0].setup.startedAt;
}

function furthestFirst(one: ScoredSession, other: ScoredSession): number {
  const ended = ({ trials }: ScoredSession): number => trials.filter(({ outcome }) => outcome !== "interrupted").length;
  const lastStart = ({ trials }: ScoredSession): string => trials[trials.length - 1].setup.startedAt;
  return ended(other) - ended(one) || lastStart(one).localeCompare(lastStart(other));
}

/** Of the first trials of two logs that began at once: either it is shared, or the tabs parted within it. */
function isBranch(one: TrialRecord, other: TrialRecord): boolean {
  return one.setup.session === other.setup.session || JSON.stringify(one.events) !== JSON.stringify(other.events);
}

function beginsWith(events: readonly TrialEvent[], beginning: readonly TrialEvent[]): boolean {
  return JSON.stringify(events.slice(0, beginning.length)) === JSON.stringify(beginning);
}
