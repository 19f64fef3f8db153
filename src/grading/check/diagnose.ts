// The fewest changes to the textbook recursion that make it print what a student's program printed.

import type { Move } from "../../engine/core/move.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { type Recursion, runRecursion, TEXTBOOK } from "../../engine/explain/recursion.js";
import { type TowerTask, towerTask } from "../../engine/explain/tower-task.js";
import type { PegPair } from "../../engine/notation/move.js";
import type { Replayed } from "../read/reading.js";
import { BASE_CASES, type Variation, variations } from "./variations.js";
import type { Diagnosis, MistakeCode } from "./verdict.js";

/** A move as it was written. Its disc counts from 1 even where the list counts from `discBase` 0. */
type PrintedMove = PegPair & { readonly discBase?: number };

/** What a program did at one size. */
export interface ProgramRun {
  readonly puzzle: Puzzle;
  readonly moves: readonly PrintedMove[];
  /** It overflowed its stack, or had to be stopped. */
  readonly isEndless?: boolean;
}

export interface Diagnosed extends Replayed {
  readonly diagnosis?: Diagnosis | undefined;
}

type TowerRun = ProgramRun & { readonly task: TowerTask };

/** Of a longer output, only so many moves are compared. */
export const MOST_DIAGNOSED = 2048;
/** So many moves show how an endless program goes on. A stack overflows only after more. */
const ENDLESS_SAMPLE = 200;
/** With fewer discs, almost any slip looks like a mistake in a recursion. */
const FEWEST_DISCS = 3;
const MOST_DISCS = 30;
/** A pair of changes can explain too much of one or two runs. */
const RUNS_FOR_A_PAIR = 3;

const PARTS: Record<MistakeCode, string> = {
  "first-call": "your first recursive call",
  "second-call": "your second recursive call",
  "main-call": "the pegs of the outermost call",
  "printed-move": "the move that you print",
  "base-case": "your base case",
  order: "the order of the two calls and the move",
  "disc-count": "the number of discs that the outermost call is given",
};

/** The ways to write it that are all right. */
const RIGHT_FORMS: readonly Recursion[] = BASE_CASES.filter(([, fault]) => !fault).flatMap(([base]) =>
  [false, true].map((catchesSmaller) => ({ ...TEXTBOOK, base, catchesSmaller })),
);

/** Null if the runs are right, if nothing explains them all, or if the smallest explanations blame different parts. */
export function diagnose(programRuns: readonly ProgramRun[]): Diagnosis | null {
  const runs = programRuns.flatMap((run) => {
    const task = towerTask(run.puzzle);
    return task && task.discs > 0 && task.discs <= MOST_DISCS ? [{ ...run, task }] : [];
  });
  if (!runs.some(({ task, moves, isEndless }) => task.discs >= FEWEST_DISCS && (moves.length > 0 || isEndless)))
    return null;
  // Only a run without discs tells a missing base case from a first call that never gets smaller.
  const empty = programRuns.find(({ puzzle }) => puzzle.start.discs === 0);
  if (empty && runs.every(({ moves }) => moves.length === 0))
    runs.push({ ...empty, task: { ...runs[0].task, discs: 0 } });
  if (explains(TEXTBOOK, runs)) return null;
  // A disc 0 may show a mistake, or only that the program numbers its discs from 0.
  const written = runs.map((run) => ({ ...run, moves: run.moves.map(asWritten) }));
  const all = [...variations()];
  for (const reading of [written, runs]) {
    const singles = fitting(RIGHT_FORMS, all, reading);
    const usual = singles.filter(({ isRare }) => !isRare);
    if (singles.length > 0) return agreed((usual.length > 0 ? usual : singles).map((single) => [single]));
  }
  if (runs.length < RUNS_FOR_A_PAIR) return null;
  const pairs = all.flatMap((one, index) => {
    const forms = RIGHT_FORMS.map((form) => ({ ...form, ...one.change }));
    const others = all
      .slice(index + 1)
      .filter(({ change }) => Object.keys(change).every((part) => !(part in one.change)));
    return fitting(forms, others, written).map((other) => [one, other]);
  });
  return agreed(pairs);
}

/** Adds the diagnosis to a whole list that fails, if that list is enough to tell. */
export function diagnosed(puzzle: Puzzle, replayed: Replayed, readMoves: () => readonly PrintedMove[]): Diagnosed {
  const { trace, reading } = replayed;
  const fails = trace.error ? trace.error.code !== "unreadable" : trace.reachedGoalAt === null;
  const isWhole = !reading.ellipsis && !reading.cutOff && trace.moves < MOST_DIAGNOSED;
  const task = fails && isWhole && towerTask(puzzle);
  if (!task || task.discs > MOST_DISCS) return replayed;
  const moves = readMoves();
  let compared = 0;
  let differences = 0;
  runRecursion(TEXTBOOK, task, (move) => {
    if (compared < moves.length && !isSame(moves[compared], move)) differences++;
    return ++compared < moves.length;
  });
  // A list that only stops early, or has one slip, may well be a person's.
  return differences > 1 ? { ...replayed, diagnosis: diagnose([{ puzzle, moves }]) ?? undefined } : replayed;
}

/** The variations that make one of the forms explain the runs. */
function fitting(
  forms: readonly Recursion[],
  candidates: readonly Variation[],
  runs: readonly TowerRun[],
): Variation[] {
  return candidates.filter(({ change }) => forms.some((form) => explains({ ...form, ...change }, runs)));
}

function explains(code: Recursion, runs: readonly TowerRun[]): boolean {
  return runs.every((run) => prints(code, run));
}

function prints(code: Recursion, { task, moves, isEndless = false }: TowerRun): boolean {
  const enough = isEndless ? ENDLESS_SAMPLE : MOST_DIAGNOSED;
  let matched = 0;
  const ending = runRecursion(code, task, (move) => isSame(moves[matched], move) && ++matched < enough);
  if (ending === "stopped") return matched === enough;
  return isEndless === (ending === "endless") && matched === moves.length;
}

/** A printed move may leave out its disc, or the peg that it leaves. */
function isSame(printed: PrintedMove | undefined, move: Move): boolean {
  if (!printed) return false;
  const { from, to, disc = move.disc } = printed;
  return disc === move.disc && to === move.to && (from === move.from || from < 0);
}

function asWritten({ from, to, disc, discBase = 1 }: PrintedMove): PegPair {
  return { from, to, disc: disc === undefined ? undefined : disc - 1 + discBase };
}

/** What all the explanations say. Where they blame one part in different ways, only the part is named. */
function agreed(explanations: readonly (readonly Variation[])[]): Diagnosis | null {
  const areAlike = (field: keyof Diagnosis): boolean =>
    new Set(explanations.map((changes) => changes.map(({ mistake }) => mistake[field]).join())).size === 1;
  if (!areAlike("code")) return null;
  const mistakes = explanations[0].map(({ mistake }) => mistake);
  const sentences = mistakes.map(({ code, message }) =>
    areAlike("message") ? message : `There is a mistake in ${PARTS[code]}.`,
  );
  return { code: mistakes[0].code, message: [...new Set(sentences)].join(" ") };
}
