import { HanoiError } from "../engine/core/error.js";
import type { Count } from "../engine/notation/count.js";
import { readOptions, SEARCH_GROUP } from "../engine/notation/options.js";
import type { Progress } from "../engine/search/budget.js";
import { availableThreads, defaultMemory } from "./host.js";

/** Limits and hooks for the asynchronous calls. */
export interface SearchOptions {
  /** Aborting rejects the call with the code `ABORTED`. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** As many as the machine has, by default. A browser uses one. */
  readonly threads?: Count | undefined;
  /** Seconds: 60 by default, and none with `exact`. */
  readonly timeLimit?: number | string | undefined;
  /** Bytes, or text such as `"500M"`. By default half of what is free, and at least a quarter of all. */
  readonly maxMemory?: number | string | undefined;
}

/** @internal */
export interface SearchLimits {
  readonly seconds: number;
  readonly bytes: number;
  readonly threads: number;
}

/** @internal */
export const SEARCH_OPTIONS = ["signal", "onProgress", "threads", "timeLimit", "maxMemory"];

const DEFAULT_SECONDS = 60;

/** @internal Checks the options, the signal's state too, and fills in the defaults. */
export function searchLimits(options: SearchOptions, isExact = false): SearchLimits {
  const { signal, onProgress } = options;
  if (signal != null && typeof signal.addEventListener !== "function") {
    throw new HanoiError("BAD_INPUT", "The signal is not an AbortSignal; give a controller's `signal`.");
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw new HanoiError("BAD_INPUT", "onProgress is not a function; give one, or leave it out.");
  }
  if (signal?.aborted) throw aborted();
  const { timeLimit, maxMemory = defaultMemory(), threads = availableThreads() } = readOptions(SEARCH_GROUP, options);
  return { seconds: timeLimit ?? (isExact ? Infinity : DEFAULT_SECONDS), bytes: maxMemory, threads };
}

/** @internal */
export function aborted(): HanoiError {
  return new HanoiError("ABORTED", "The search was stopped before it finished.");
}
