import { HanoiError } from "../engine/core/error.js";
import type { Puzzle } from "../engine/core/puzzle.js";
import { formatPuzzle, type PuzzleOptions } from "../engine/notation/puzzle.js";
import { Budget, type Progress } from "../engine/search/budget.js";
import { sendable } from "../engine/solve/plans/plan.js";
import type { Solution } from "../engine/solve/solution.js";
import { type SolveChoices, toSolution, tryFormulas } from "../engine/solve/solve.js";
import { isDefinition } from "../engine/variants/index.js";
import type { TaskReply } from "./hanoi-worker.js";
import { type AnyWorker, availableThreads, listen, startWorker } from "./host.js";
import { aborted, type SearchOptions, searchLimits } from "./search-options.js";
import type { TASKS, TaskInput, TaskName, TaskResult } from "./tasks.js";

/** A worker that ran longer is ended, because that frees its memory at once. */
const LONGEST_REUSED_MS = 500;

/** Starts each call, oldest first. Those at the front are running. */
const calls: (() => void)[] = [];
/** One at most. */
const idleWorkers: AnyWorker[] = [];
const ignore = (): void => {};

let tasksHere: typeof TASKS | undefined;

/** For defined rules. The tasks are handed in, so that a page without such rules loads no search outside its worker. */
export function useTasksHere(tasks: typeof TASKS): void {
  tasksHere = tasks;
}

/**
 * Runs a task in a worker of its own, or here if the rules hold a function, which a worker cannot be sent. With `isExact`
 * there is no time limit by default.
 */
export async function runTask<Name extends TaskName>(
  task: Name,
  input: TaskInput<Name>,
  options: SearchOptions,
  isExact = false,
): Promise<TaskResult<Name>> {
  const { signal } = options;
  const limits = searchLimits(options, isExact);
  const onProgress = (progress: Progress): void => {
    options.onProgress?.(progress);
    if (signal?.aborted) throw aborted();
  };
  const { rules } = ("puzzle" in input ? input.puzzle : input) as PuzzleOptions;
  if (isDefinition(rules)) {
    if (!tasksHere) throw new HanoiError("BAD_RULES", "These rules are a plain object; pass them through defineRules.");
    return tasksHere[task](input as never, new Budget({ ...limits, onProgress })) as never;
  }

  // Several even on one core, so that a long search does not hold up every other call.
  const mostWorkers = Math.max(4, availableThreads());
  let start = ignore;
  const turn = new Promise<void>((resolve) => {
    start = resolve;
  });
  let onAbort = ignore;
  const abortion = new Promise<never>((_, reject) => {
    onAbort = () => reject(aborted());
  });
  signal?.addEventListener("abort", onAbort);
  try {
    if (calls.push(start) <= mostWorkers) start();
    await Promise.race([abortion, turn]);
    return (await askWorker({ task, input, limits }, abortion, options)) as TaskResult<Name>;
  } finally {
    signal?.removeEventListener("abort", onAbort);
    calls.splice(calls.indexOf(start), 1);
    calls[mostWorkers - 1]?.();
  }
}

async function askWorker(message: object, abortion: Promise<never>, { onProgress }: SearchOptions): Promise<unknown> {
  const worker = idleWorkers.pop() ?? (await startWorker());
  const began = Date.now();
  let hasAnswered = false;
  try {
    return await new Promise((resolve, reject) => {
      abortion.catch(reject);
      const onReply = (reply: TaskReply): void => {
        hasAnswered = !("progress" in reply);
        try {
          if ("result" in reply) resolve(reply.result);
          else if ("code" in reply) reject(new HanoiError(reply.code, reply.template, reply));
          else onProgress?.(reply.progress);
        } catch (error) {
          reject(error);
        }
      };
      listen(worker, onReply, reject);
      if ("ref" in worker) worker.ref();
      worker.postMessage(message);
    });
  } finally {
    listen(worker, ignore, ignore);
    if (hasAnswered && idleWorkers.length === 0 && Date.now() - began < LONGEST_REUSED_MS) {
      // An idle worker must not keep Node running.
      if ("unref" in worker) worker.unref();
      idleWorkers.push(worker);
    } else worker.terminate();
  }
}

/** @internal It is not in async.ts, so that a page which only solves loads no reader or generator. */
export async function solvePuzzleAsync(
  puzzle: Puzzle,
  choices: SolveChoices,
  options: SearchOptions,
): Promise<Solution> {
  const { solution, known } = tryFormulas(puzzle, choices);
  if (solution) return solution;
  const exact = choices.exact === true;
  const input = { puzzle: formatPuzzle(puzzle), exact, known: known && sendable(known) };
  return toSolution(puzzle, await runTask("search", input, options, exact));
}
