import { DistanceCache } from "../../engine/play/distance-cache.js";
import type { Action } from "./action.js";
import { Episode, ongoing, type ResetResult, type StepResult } from "./episode.js";
import { mergeOptions, type ResetOptions } from "./reset-options.js";

/** A puzzle for an agent to play a step at a time. Every result is plain JSON. */
export class Environment {
  readonly #defaults: ResetOptions;
  readonly #cache = new DistanceCache();
  #episode: Episode | undefined;

  /** The options hold for every episode whose reset does not give others. */
  constructor(defaults: ResetOptions = {}) {
    this.#defaults = mergeOptions({}, defaults);
  }

  /** Starts an episode. */
  reset(options: ResetOptions = {}): ResetResult {
    this.#episode = new Episode(mergeOptions(this.#defaults, options), this.#cache);
    return this.#episode.describe();
  }

  /** An illegal move is a verdict, not an error. It throws if no episode is under way. */
  step(action: Action): StepResult {
    return ongoing(this.#episode).step(action);
  }
}
