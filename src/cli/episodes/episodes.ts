// What `env` and `mcp` share.

import { HanoiError } from "../../engine/core/error.js";
import { pegLetter } from "../../engine/core/move.js";
import { counted } from "../../engine/core/words.js";
import { PUZZLE_GROUP } from "../../engine/notation/options.js";
import { formatPuzzle, givesDiscCount } from "../../engine/notation/puzzle.js";
import { DistanceCache } from "../../engine/play/distance-cache.js";
import { Episode, ongoing, type ResetResult, type StepResult } from "../../grading/environment/environment.js";
import type { Action } from "../../grading/environment/judge-step.js";
import {
  EPISODE_GROUP,
  mergeOptions,
  parseResetOptions,
  type ResetOptions,
  SEEDED_GROUP,
} from "../../grading/environment/reset-options.js";
import { READING_GROUP } from "../../grading/read/options.js";
import { quotePath } from "../input/files.js";
import { beforeSignalEnds, fs } from "../input/node.js";
import { attemptWrite } from "../writing/attempt.js";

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
    const merged = mergeOptions(this.defaults, options);
    const episode = new Episode(merged, this.cache);
    if (this.log) episode.record = { fields: loggedFields(merged), moves: [] };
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

/** Every row begins so. The number is the version of the format. */
const ROW_START = '{"episodeLog":1,';

/** Of a reset's fields, these would mislead `grade` about the moves in the log, or only take up room. */
const NOT_LOGGED = new Set([...Object.keys(READING_GROUP), "step", "prompt", "solution", "episodeLog"]);

/** Gives a function that adds a line to the file at once. A file that is there must be such a log. */
function openLog(path: string): (line: string) => void {
  const descriptor = attemptWrite(path, () => fs.openSync(path, "a+"));
  const append = (line: string): void => attemptWrite(path, () => fs.writeFileSync(descriptor, line));
  const textAt = (position: number, length: number): string => {
    const bytes = Buffer.alloc(length);
    return bytes.toString("utf8", 0, fs.readSync(descriptor, bytes, 0, length, position));
  };
  const { size } = fs.fstatSync(descriptor);
  if (size > 0 && textAt(0, ROW_START.length) !== ROW_START) {
    throw new HanoiError(
      "BAD_INPUT",
      `${quotePath(path)} is not a log of hanoi-kit, so nothing was added; name another file.`,
    );
  }
  // A run that was killed may have left half a line.
  if (size > 0 && textAt(size - 1, 1) !== "\n") append("\n");
  return append;
}

function loggedFields(options: ResetOptions): object {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !NOT_LOGGED.has(name)));
}

/** A row that `grade` reads. */
function logLine({ puzzle, steps, ending, record }: Episode): string {
  const { fields, moves = [] } = record ?? {};
  const plain = formatPuzzle(puzzle);
  const row = {
    // Episodes of one puzzle share an id, so that they count as its samples.
    id: Object.values(plain).join(" "),
    ...fields,
    ...plain,
    steps,
    refusedSteps: steps - moves.length,
    truncated: ending === "truncated",
    response: moves.map(({ from, to }) => `${pegLetter(from)} ${pegLetter(to)}`).join("\n"),
  };
  return `${ROW_START}${JSON.stringify(row).slice(1)}\n`;
}
