// What `env` and `mcp` share.

import { HanoiError } from "../../engine/core/error.js";
import { counted } from "../../engine/core/words.js";
import { PUZZLE_GROUP } from "../../engine/notation/options.js";
import { givesDiscCount } from "../../engine/notation/puzzle.js";
import { DistanceCache } from "../../engine/play/distance-cache.js";
import type { Action } from "../../grading/environment/action.js";
import { Episode, ongoing, type ResetResult, type StepResult } from "../../grading/environment/episode.js";
import {
  EPISODE_GROUP,
  mergeOptions,
  parseResetOptions,
  type ResetOptions,
  SEEDED_GROUP,
} from "../../grading/environment/reset-options.js";
import { beforeSignalEnds } from "../writing/signals.js";
import { logLine, openLog } from "./episode-log.js";

export const SERVER_GROUP = {
  maxSteps: EPISODE_GROUP.maxSteps,
  hints: EPISODE_GROUP.hints,
  log: { value: "file", help: "add a row for hanoi grade as each episode ends" },
  ...PUZZLE_GROUP,
  ...SEEDED_GROUP,
};

const MOST_OPEN_EPISODES = 1_000_000;

/** The episodes of a server, by id. One that ends is logged and forgotten. */
export class Episodes {
  private readonly defaults: ResetOptions;
  private readonly log: ((line: string) => void) | undefined;
  private readonly cache = new DistanceCache();
  private readonly open = new Map<string, Episode>();

  constructor(defaults: ResetOptions, logPath: string | undefined) {
    // A fault in the flags shows now if it can, and not as the reply to every reset.
    if (givesDiscCount(defaults) && (defaults.distance ?? defaults.ends) === undefined) parseResetOptions(defaults);
    this.defaults = defaults;
    if (logPath === undefined) return;
    this.log = openLog(logPath);
    // A client ends its server by closing the input, or with a signal. Open episodes are logged either way.
    process.once("exit", () => this.closeAll());
    beforeSignalEnds(() => this.closeAll());
  }

  /** If it throws, an episode that has this id goes on. */
  reset(id: string, options: ResetOptions): ResetResult {
    if (this.open.size >= MOST_OPEN_EPISODES && !this.open.has(id)) {
      throw new HanoiError("TOO_LARGE", `The limit is ${counted(MOST_OPEN_EPISODES, "open episode")}; close some.`);
    }
    const episode = new Episode(mergeOptions(this.defaults, options), this.cache);
    if (this.log) episode.moves = [];
    this.close(id);
    this.open.set(id, episode);
    return this.look(id);
  }

  step(id: string, action: Action): StepResult {
    return this.using(id, (episode) => episode.step(action));
  }

  look(id: string): ResetResult {
    return this.using(id, (episode) => episode.describe());
  }

  close(id: string): void {
    const episode = this.open.get(id);
    this.open.delete(id);
    if (episode) this.log?.(logLine(episode));
  }

  closeAll(): void {
    for (const id of this.open.keys()) this.close(id);
  }

  private using<Result>(id: string, work: (episode: Episode) => Result): Result {
    const episode = ongoing(this.open.get(id));
    const result = work(episode);
    if (episode.ending) this.close(id);
    return result;
  }
}
