import type { JsPsych, JsPsychPlugin, TrialType } from "jspsych";
import { asField, HanoiError, unlessRefused } from "../../engine/core/error.js";
import { formatGoal, type Puzzle } from "../../engine/core/puzzle.js";
import { parseInteger } from "../../engine/notation/count.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import { parseColors } from "../../engine/render/color/colors.js";
import { Budget } from "../../engine/search/budget.js";
import type { Solution } from "../../engine/solve/solution.js";
import { solvePuzzle } from "../../engine/solve/solve.js";
import { PUZZLE_FIELDS, parseStudyPuzzle } from "../protocol/limits.js";
import {
  countMoves,
  isViolation,
  LOG_VERSION,
  newSessionId,
  type TrialEvent,
  type TrialOutcome,
  type TrialSetup,
} from "../protocol/log.js";
import { TRIAL_TEXTS, type TrialTexts } from "../protocol/texts.js";
import { info, snakeCase } from "./info.js";
import { type Clock, Trial } from "./trial.js";
import { type Presentation, presentTrial } from "./trial-element.js";

/** What a trial adds to jsPsych's data. */
export type HanoiTrialData = {
  readonly outcome: TrialOutcome;
  readonly solved: boolean;
  readonly moves: number;
  readonly minimum: number | null;
  readonly violations: number;
  readonly rt: number;
  /** For `hanoi study score`. */
  readonly setup: object;
  readonly events: readonly TrialEvent[];
};

type TrialParameters = TrialType<typeof info>;

interface PreparedTrial {
  readonly settings: TrialParameters;
  readonly trial: Trial;
  readonly solution: Solution | undefined;
  readonly minimum: number | undefined;
}

/** About a tenth of a second, spent before the problem appears. */
const SEARCH_WORK = 5e6;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** jsPsych makes a plugin for each trial, so the count of trials is kept here. */
const sessions = new WeakMap<JsPsych, { readonly id: string; trials: number }>();

/** A Tower of Hanoi or London trial. It ends by resolving its promise, and so cannot end twice. */
export class HanoiPlugin implements JsPsychPlugin<typeof info> {
  static readonly info = info;
  readonly #jsPsych: JsPsych;

  constructor(jsPsych: JsPsych) {
    this.#jsPsych = jsPsych;
  }

  async trial(display: HTMLElement, settings: TrialParameters, onLoad?: () => void): Promise<HanoiTrialData> {
    return this.#present(display, this.#prepare(settings, performance), onLoad);
  }

  /** `data.rt` sets the pace, and `data.outcome` or `data.solved` the ending. The rest of our data follows from the play. */
  async simulate(
    settings: TrialParameters,
    mode: "data-only" | "visual",
    options: { readonly data?: Record<string, unknown> },
    onLoad?: () => void,
  ): Promise<HanoiTrialData> {
    const { data = {} } = options;
    let now = 0;
    const prepared = this.#prepare(settings, mode === "visual" ? performance : { now: () => now });
    const { trial, solution } = prepared;
    const inputs = simulatedInputs(trial, solution, data, this.#jsPsych);
    if (mode === "visual") {
      const play = (): void => {
        onLoad?.();
        for (const { time, input } of inputs) setTimeout(() => trial.isRunning && input(), time);
      };
      return { ...data, ...(await this.#present(this.#jsPsych.getDisplayElement(), prepared, play)) };
    }
    trial.begin();
    onLoad?.();
    for (const { time, input } of inputs) {
      now = time;
      input();
    }
    trial.timeOut();
    return { ...data, ...dataOf(prepared) };
  }

  /**
   * An experiment that ends the trial from outside, as `abortExperiment` does, goes through `finishTrial`, and jsPsych
   * then records only what that was given. So for as long as the trial is shown, `finishTrial` adds its data.
   */
  async #present(display: HTMLElement, prepared: PreparedTrial, onLoad?: () => void): Promise<HanoiTrialData> {
    const { trial, settings } = prepared;
    const jsPsych = this.#jsPsych;
    const { finishTrial } = jsPsych;
    const finishWithData: typeof finishTrial = (data) => {
      restore();
      trial.abandon();
      finishTrial.call(jsPsych, trial.record.events.length > 0 ? { ...dataOf(prepared), ...data } : data);
    };
    const restore = (): void => {
      if (jsPsych.finishTrial === finishWithData) jsPsych.finishTrial = finishTrial;
    };
    jsPsych.finishTrial = finishWithData;
    trial.subscribe(({ type }) => type === "onset" && queueMicrotask(() => onLoad?.()));
    await presentTrial(display, trial, presentationOf(settings)).finally(restore);
    return dataOf(prepared);
  }

  #prepare(settings: TrialParameters, clock: Clock): PreparedTrial {
    const puzzle = puzzleOf(settings);
    const solution = solveQuickly(puzzle);
    const minimum = solution?.optimality === "proved" ? Number(solution.cost) : undefined;
    if (settings.show_minimum && minimum === undefined)
      throw new HanoiError(
        "SEARCH_LIMIT",
        'The minimum is not proved, so it cannot be shown; drop "show_minimum" or use fewer discs.',
      );
    const session = sessions.get(this.#jsPsych) ?? { id: newSessionId(), trials: 0 };
    sessions.set(this.#jsPsych, session);
    const setup: TrialSetup = {
      version: LOG_VERSION,
      session: session.id,
      trial: ++session.trials,
      problem: String(settings.problem_id ?? `${puzzle.start} to ${formatGoal(puzzle.goal)}`),
      practice: Boolean(settings.practice),
      attempt: positive(settings.attempt, "attempt") ?? 1,
      puzzle: formatPuzzle(puzzle),
      timeLimitMs: duration(settings.trial_duration, "trial_duration"),
      moveLimit: positive(settings.move_limit, "move_limit"),
      violationsCountAsMoves: Boolean(settings.violations_count_as_moves),
      startedAt: new Date().toISOString(),
      planningMs: duration(settings.planning_duration, "planning_duration") ?? undefined,
      shownMinimum: settings.show_minimum ? minimum : undefined,
      colors: settings.colors == null ? undefined : parseColors(settings.colors).map(({ name }) => name),
      showNumbers: settings.show_numbers ? undefined : false,
    };
    const trial = new Trial(setup, clock);
    // Apart from the trial, so that a fault in the experiment's own code cannot keep it from ending.
    trial.subscribe((event) => queueMicrotask(() => settings.on_event?.({ ...event })));
    return { trial, solution, minimum, settings };
  }
}

function presentationOf(settings: TrialParameters): Presentation {
  const texts = Object.fromEntries(
    Object.keys(TRIAL_TEXTS).map((name) => [name, parameterFor(`${name}Text`, settings) ?? ""]),
  );
  // HTML, as the prompt of every jsPsych plugin is. All other texts stay text.
  const prompt = Object.assign(document.createElement("div"), { innerHTML: settings.prompt ?? "" });
  return {
    texts: texts as TrialTexts,
    prompt,
    showCounters: settings.show_counters,
    allowGivingUp: settings.allow_giving_up,
    feedbackMs: settings.feedback_duration ?? 0,
  };
}

function puzzleOf(settings: TrialParameters): Puzzle {
  try {
    return parseStudyPuzzle(Object.fromEntries(PUZZLE_FIELDS.map((name) => [name, parameterFor(name, settings)])));
  } catch (error) {
    if (!(error instanceof HanoiError)) throw error;
    throw new HanoiError(
      error.code,
      error.spelled((name, value) => asField(snakeCase(name), value)),
    );
  }
}

function parameterFor(name: string, settings: TrialParameters): unknown {
  return Reflect.get(settings, snakeCase(name));
}

/** Throws if the goal cannot be reached: no participant should meet such a problem by mistake. */
function solveQuickly(puzzle: Puzzle): Solution | undefined {
  return unlessRefused(() => solvePuzzle(puzzle, {}, new Budget({ work: SEARCH_WORK })), "SEARCH_LIMIT");
}

function positive(value: number | null | undefined, name: string): number | null {
  return value == null ? null : parseInteger(value, `the parameter ${name}`, 1, LONGEST_TIMER_MS);
}

/** As in jsPsych's own plugins, a time of 0 or less is up at once, and it need not be whole. */
function duration(value: number | null | undefined, name: string): number | null {
  if (value == null) return null;
  const whole = typeof value === "number" ? Math.min(Math.max(0, Math.round(value)), LONGEST_TIMER_MS) : value;
  return parseInteger(whole, `the parameter ${name}`, 0, LONGEST_TIMER_MS);
}

function dataOf({ trial: { record }, minimum }: PreparedTrial): HanoiTrialData {
  const { setup, outcome, events } = record;
  return {
    outcome,
    solved: outcome === "solved",
    moves: countMoves(record),
    minimum: minimum ?? null,
    violations: events.filter(isViolation).length,
    rt: events[events.length - 1].time,
    setup,
    events,
  };
}

/** A simulated participant gives up on a longer solution. */
const MOST_MOVES = 1000n;
/** The pause before the first pick-up, as a multiple of the later ones. */
const PLANNING = 4;
const USUAL_PAUSE_MS = 400;

/**
 * The inputs of a participant who takes a shortest path, each with its time since the onset. The pauses add up to `rt`.
 * A limit may end the trial sooner than `outcome` asks, and without that limit the participant gives up.
 */
function simulatedInputs(
  trial: Trial,
  solution: Solution | undefined,
  { rt, solved, outcome = solved === false ? "give-up" : "solved" }: Record<string, unknown>,
  { randomization }: JsPsych,
): { time: number; input: () => void }[] {
  const { timeLimitMs, planningMs = 0 } = trial.setup;
  const moves = [...(solution?.moves({ limit: MOST_MOVES }) ?? [])];
  const solves = outcome === "solved" && solution !== undefined && solution.length <= MOST_MOVES;
  const pegs = (solves ? moves : moves.slice(0, -1)).flatMap(({ from, to }) => [from, to]);
  const inputs = pegs.map((peg) => () => trial.game.tap(peg, "auto"));
  if (trial.isPlanning) inputs.unshift(() => trial.declareReady("auto"));
  if (!solves && (outcome !== "timeout" || timeLimitMs === null)) inputs.push(() => trial.giveUp("auto"));
  const pause = (): number => randomization.sampleExGaussian(0.7, 0.1, 1 / 0.3, true);
  const pauses = inputs.map((_, index) => pause() * (index === 0 ? PLANNING : 1));
  const scale =
    typeof rt !== "number"
      ? USUAL_PAUSE_MS
      : Math.max(0, rt - planningMs) / pauses.reduce((sum, length) => sum + length, 0);
  let time = planningMs;
  return inputs.map((input, index) => {
    time += scale * pauses[index];
    return { time, input };
  });
}
