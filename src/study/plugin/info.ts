import type { ParameterType } from "jspsych";
import { kebabCase } from "../../engine/core/error.js";
import type { RulesOptions } from "../../engine/notation/rules.js";
import { RULE_OPTIONS } from "../../engine/variants/index.js";
import { PLUGIN_NAME } from "../protocol/log.js";
import { TRIAL_TEXTS, type TrialTexts } from "../protocol/texts.js";

// jsPsych's numbers, which the compiler checks. Importing it would throw in Node, and tie script tags to an order.
const BOOL: ParameterType.BOOL = 0;
const STRING: ParameterType.STRING = 1;
const INT: ParameterType.INT = 2;
const FLOAT: ParameterType.FLOAT = 3;
const FUNCTION: ParameterType.FUNCTION = 4;
const HTML_STRING: ParameterType.HTML_STRING = 8;
const OBJECT: ParameterType.OBJECT = 12;
const COMPLEX: ParameterType.COMPLEX = 13;

type SnakeCase<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : Name;

/** `largerOnSmaller` is `larger_on_smaller_text`. */
type TextParameters = {
  readonly [Name in Exclude<keyof TrialTexts, "prompt"> as `${SnakeCase<Name>}_text`]: {
    readonly type: ParameterType.STRING;
    readonly default: string;
  };
};

/** `pegs`, `rules`, `arcs`, and each rule set's own options, such as `peg_colors`. */
type RuleParameters = {
  readonly [Name in keyof RulesOptions as SnakeCase<Name>]-?: {
    readonly type: ParameterType.INT | ParameterType.STRING | ParameterType.COMPLEX;
    readonly default: null;
  };
};

/** @internal The parameter for one of the library's options. */
export function snakeCase(name: string): string {
  return kebabCase(name).replaceAll("-", "_");
}

const TYPES = { integer: INT, "integer-per-peg": COMPLEX, "letter-per-peg": STRING, text: STRING };
const ruleParameters = Object.fromEntries(
  RULE_OPTIONS.map(({ name, type }) => [snakeCase(name), { type: TYPES[type], default: null }]),
) as RuleParameters;

const { prompt, ...plainTexts } = TRIAL_TEXTS;
const textParameters = Object.fromEntries(
  Object.entries(plainTexts).map(([name, text]) => [`${snakeCase(name)}_text`, { type: STRING, default: text }]),
) as TextParameters;

const parameters = {
  /** The number of discs, unless a state shows it. */
  discs: { type: INT, default: null },
  /** The start, as in `"AAB"` or `[[3,1],[2],[]]`; a tower on A by default. */
  from: { type: COMPLEX, default: null },
  /** The goal, or `"tower"` for one on any peg; a tower on the last peg by default. */
  to: { type: COMPLEX, default: null },
  /** The time limit in milliseconds. */
  trial_duration: { type: INT, default: null },
  /** The trial ends after so many moves. */
  move_limit: { type: INT, default: null },
  /** Whether an attempt that breaks a rule counts as a move. */
  violations_count_as_moves: { type: BOOL, default: false },
  /** Whether the moves made and the time left are shown. */
  show_counters: { type: BOOL, default: true },
  /** Whether a button ends the trial unsolved. */
  allow_giving_up: { type: BOOL, default: false },
  /** Whether the fewest moves that solve the problem are shown. */
  show_minimum: { type: BOOL, default: false },
  /** The board is locked until a button is pressed, and for at least so many milliseconds. */
  planning_duration: { type: INT, default: null },
  /** A colour for each ball or size, from 1. */
  colors: { type: COMPLEX, default: null },
  /** Whether the balls or discs carry their numbers. */
  show_numbers: { type: BOOL, default: true },
  /** For how many milliseconds the board stays after the end, with the outcome. */
  feedback_duration: { type: INT, default: 1000 },
  /** The problem's name in the data; its start and goal by default. */
  problem_id: { type: STRING, default: null },
  /** Which attempt at the problem this is. */
  attempt: { type: INT, default: 1 },
  /** Whether scoring leaves the trial out of the participant's totals. */
  practice: { type: BOOL, default: false },
  /** Called with each event as it is logged. */
  on_event: { type: FUNCTION, default: null },
  /** Shown above the goal. */
  prompt: { type: HTML_STRING, default: prompt },
} as const;

const VERSION: string = "0.1.0";

export const info = {
  name: PLUGIN_NAME,
  version: VERSION,
  citations: {
    apa: `hanoi-kit (Version ${VERSION}) [Computer software]. (2026).`,
    bibtex: `@misc{hanoi-kit, title = {hanoi-kit}, note = {Version ${VERSION}}, year = {2026}}`,
  } as Record<string, string>,
  parameters: { ...ruleParameters, ...parameters, ...textParameters } as RuleParameters &
    typeof parameters &
    TextParameters,
  data: {
    /** solved, timeout, move-limit, give-up, or interrupted by the experiment. */
    outcome: { type: STRING },
    /** Whether the goal was reached. */
    solved: { type: BOOL },
    /** Completed moves, plus violations if they count. */
    moves: { type: INT },
    /** The fewest moves that solve the problem, or null if that is not proved. */
    minimum: { type: INT },
    /** Attempts that broke a rule. */
    violations: { type: INT },
    /** Milliseconds from the onset to the end. */
    rt: { type: FLOAT },
    /** The puzzle, its limits and the trial's identity, which scoring needs. */
    setup: { type: OBJECT },
    /** Everything that happened, in order, which scoring replays. */
    events: {
      type: COMPLEX,
      array: true,
      nested: {
        time: { type: FLOAT },
        type: { type: STRING },
        disc: { type: INT },
        color: { type: STRING },
        from: { type: STRING },
        to: { type: STRING },
        reason: { type: STRING },
        device: { type: STRING },
      },
    },
  },
} as const;
