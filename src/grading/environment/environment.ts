import { describeRules } from "../../engine/core/describe-rules.js";
import { HanoiError } from "../../engine/core/error.js";
import type { Move } from "../../engine/core/move.js";
import { formatGoal, type Puzzle } from "../../engine/core/puzzle.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import { DistanceCache } from "../../engine/play/distance-cache.js";
import type { Distance } from "../../engine/play/distances.js";
import { type Position, positionOf } from "../../engine/play/position.js";
import { Budget } from "../../engine/search/budget.js";
import type { RulesDefinition } from "../../engine/variants/index.js";
import { type Action, judgeStep, type StepJudgement, takeStep } from "./judge-step.js";
import { type Observation, observe, type StateView, viewOf } from "./observation.js";
import { type EpisodeSettings, mergeOptions, parseResetOptions, type ResetOptions } from "./reset-options.js";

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

/** An observation, and how far the episode has come. */
export interface TimeStep extends Observation {
  /** How many steps were taken, legal or not. */
  readonly steps: number;
  /** Of the latest step. */
  readonly reward: number;
  /** The goal is reached, or is known to be out of reach for good. */
  readonly terminated: boolean;
  /** `maxSteps` were taken first. */
  readonly truncated: boolean;
}

export interface ResetResult extends TimeStep {
  /** Options that give this puzzle again. */
  readonly puzzle: Readonly<Record<string, string | number | RulesDefinition>>;
  /** Where several states meet the goal, `stacks` is one of them. With `towerOn`, any tower on those pegs does. */
  readonly goal: StateView & { readonly towerOn?: readonly number[] };
  /** The rules in words. */
  readonly rules: readonly string[];
}

export interface StepResult extends TimeStep, StepJudgement {}

/** @internal One play of one puzzle. */
export class Episode {
  readonly puzzle: Puzzle;
  /** Kept only for a log: the fields of the reset that it needs, and the moves. */
  record: { readonly fields: object; readonly moves: Move[] } | undefined;
  steps = 0;
  ending: "terminated" | "truncated" | undefined;
  private readonly settings: EpisodeSettings;
  private position: Position;
  private reward = 0;
  private distance: Distance;
  /** The latest distance that was known, so that shaped rewards add up across steps without one. */
  private potential = 0n;

  constructor(options: ResetOptions, cache: DistanceCache) {
    this.settings = parseResetOptions(options);
    const { puzzle, rateMoves, reward } = this.settings;
    this.puzzle = puzzle;
    this.position = positionOf(puzzle, cache.of(puzzle));
    this.distance = rateMoves ? this.position.measure() : "unknown";
    if (this.distance === "unreachable") {
      throw new HanoiError("UNREACHABLE", "No path leads from the start to the goal; change one, or the rules.");
    }
    if (reward !== "shaped") return;
    if (this.distance === "unknown") {
      throw new HanoiError(
        "SEARCH_LIMIT",
        "A shaped reward needs the distance, which is out of reach; use fewer discs, or the sparse reward.",
      );
    }
    this.potential = this.distance;
  }

  /** The present time step, with the puzzle. */
  describe(): ResetResult {
    const { rules, goal } = this.puzzle;
    return {
      ...this.timeStep(),
      puzzle: formatPuzzle(this.puzzle),
      goal: { ...viewOf(goal.target, rules), state: formatGoal(goal), ...(goal.towerOn && { towerOn: goal.towerOn }) },
      rules: describeRules(rules),
    };
  }

  step(action: Action): StepResult {
    const { rateMoves, reward, reading } = this.settings;
    // A search that failed takes seconds, and would fail again a move later.
    const budget = this.distance === "unknown" ? null : Budget.fixed();
    const { next, ...judgement } = rateMoves
      ? judgeStep(this.position, action, reading, budget)
      : takeStep(this.position, action, reading);
    if (rateMoves) this.distance = next.measure(null);
    this.reward = next.isSolved() ? 1 : 0;
    if (reward === "shaped" && typeof this.distance === "bigint") {
      this.reward += Number(this.potential - this.distance);
      this.potential = this.distance;
    }
    this.position = next;
    this.steps++;
    if (judgement.move) this.record?.moves.push(judgement.move);
    return Object.assign(this.timeStep(), judgement);
  }

  private timeStep(): TimeStep {
    const { steps, reward, settings } = this;
    const seen = observe(this.position, settings.hints);
    const terminated = seen.solved || seen.legalMoves.length === 0 || this.distance === "unreachable";
    const truncated = !terminated && steps >= settings.maxSteps;
    if (terminated || truncated) this.ending = terminated ? "terminated" : "truncated";
    return Object.assign(seen, { steps, reward, terminated, truncated });
  }
}

/** @internal The same episode, if there is one and it has not ended. */
export function ongoing(episode: Episode | undefined): Episode {
  if (episode && !episode.ending) return episode;
  throw new HanoiError("BAD_INPUT", "This episode has ended, or has not begun; start a new one.");
}
