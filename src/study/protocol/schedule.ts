import { Random } from "../../engine/core/random.js";
import type { SessionStatus, Task, TrialRecord } from "./log.js";
import type { PageSettings, Protocol } from "./protocol-schema.js";
import type { Texts } from "./texts.js";

export interface PlannedTask extends Task {
  readonly attempts: number;
}

/** A checked protocol with its defaults filled in: all that the page needs. */
export interface StudyPlan extends PageSettings {
  readonly name: string;
  readonly fingerprint: string;
  readonly practice: readonly PlannedTask[];
  readonly problems: readonly PlannedTask[];
  readonly order: Protocol["order"];
  readonly seed: string;
  readonly stopAfterFailures: number | null;
  readonly language: string;
  readonly texts: Texts;
}

/** What a built page holds. Each build takes these over from the one that it replaces. */
export interface BuiltStudy extends StudyPlan {
  /** Marks the logs that this study stores, and that its key opens. */
  readonly id: string;
  readonly keyDigest: string;
  readonly earlierFingerprints: readonly string[];
}

export interface ScheduledTrial {
  readonly task: PlannedTask;
  /** Its place among the practice problems or the others, from 1. */
  readonly number: number;
  readonly attempt: number;
}

/** What follows these trials. It rests on the log alone, so a reload changes nothing. */
export function nextTrial(
  plan: StudyPlan,
  participant: string,
  trials: readonly TrialRecord[],
): ScheduledTrial | Exclude<SessionStatus, "unfinished"> {
  const ended = trials.filter(({ outcome }) => outcome !== "interrupted");
  let next = 0;
  for (const tasks of [plan.practice, problemOrder(plan, participant)]) {
    let failures = 0;
    for (const [index, task] of tasks.entries()) {
      if (!task.practice && failures === plan.stopAfterFailures) return "stopped";
      let isSolved = false;
      for (let attempt = 1; attempt <= task.attempts && !isSolved; attempt++) {
        if (next === ended.length) return { task, number: index + 1, attempt };
        isSolved = ended[next++].outcome === "solved";
      }
      failures = isSolved ? 0 : failures + 1;
    }
  }
  return "completed";
}

function problemOrder({ problems, order, seed }: StudyPlan, participant: string): readonly PlannedTask[] {
  if (order === "fixed") return problems;
  return new Random(order === "shuffled" ? seed : `${seed}/${participant}`).shuffled(problems);
}
