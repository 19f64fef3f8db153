import { diagnose, type ProgramRun } from "../../grading/check/diagnose.js";
import type { Diagnosis, Verdict, VerdictName } from "../../grading/check/verdict.js";
import type { Replayed } from "../../grading/read/reading.js";
import type { Failure } from "./child.js";

const TIMEOUTS: readonly unknown[] = ["silent", "endless", "flood", "not-run"];
const BAD_ADDRESS = /SIGSEGV|SIGBUS/;
const OVERFLOW = /RecursionError|stack ?overflow|Maximum call stack|stack level too deep/i;

/** A run before it is set against the optimum. */
export interface RawRun extends Pick<ProgramRun, "puzzle" | "moves"> {
  readonly replayed: Replayed;
  readonly failure: Failure | null;
}

export interface Run extends Omit<Verdict, "verdict"> {
  readonly discs: number;
  readonly verdict: VerdictName | "timeout" | "crashed";
  readonly failure?: Failure;
}

export interface TestResult {
  /** Only for one of a class. */
  readonly file: string | undefined;
  readonly passed: boolean;
  readonly runs: readonly Run[];
  readonly diagnosis: Diagnosis | null;
}

/** There is a verdict for each size. A program that does not end well fails, whatever it printed. */
export function resultOf(file: string | undefined, rawRuns: readonly RawRun[], verdicts: Verdict[]): TestResult {
  const runs = verdicts.map((verdict, index): Run => {
    const { puzzle, failure } = rawRuns[index];
    const run = { discs: puzzle.start.sizes, ...verdict };
    if (!failure) return run;
    return { ...run, verdict: wasStopped(rawRuns[index]) ? "timeout" : "crashed", score: 0, notes: [], failure };
  });
  const passed = runs.every(isPassed);
  return { file, passed, runs, diagnosis: passed ? null : diagnosisOf(rawRuns) };
}

export function isPassed({ verdict }: Run): boolean {
  return verdict === "optimal";
}

/** Only the recursion is diagnosed, so any other kind of failure gives null. */
function diagnosisOf(rawRuns: readonly RawRun[]): Diagnosis | null {
  const runs = rawRuns.filter(({ failure }) => failure?.code !== "not-run");
  const isTelling = (run: RawRun): boolean =>
    run.replayed.trace.error?.code !== "unreadable" && (!run.failure || isEndless(run));
  return runs.every(isTelling) ? diagnose(runs.map((run) => ({ ...run, isEndless: isEndless(run) }))) : null;
}

export function wasStopped({ failure }: RawRun): boolean {
  return TIMEOUTS.includes(failure?.code);
}

export function overflowsAtOnce({ failure, moves }: RawRun): boolean {
  return moves.length === 0 && OVERFLOW.test(failure?.stderr ?? "");
}

/** A program that is stopped before any move may only have been waiting for input. */
function isEndless({ failure, moves }: RawRun): boolean {
  if (failure?.code === "crash") return OVERFLOW.test(failure.stderr) || BAD_ADDRESS.test(failure.reason);
  return failure !== null && moves.length > 0;
}
