import { State } from "../core/state.js";
import { type Count, checkLimit, parseInteger } from "../notation/count.js";
import { choiceOption, integerOption, optionGroup, readOptions } from "../notation/option-spec.js";
import { parseRange } from "../notation/range.js";
import { PROMPT_STYLES, type PromptStyle } from "./prompt.js";
import { discCount, parseSampleSpec, SAMPLE_GROUP, type SampleOptions, type SampleSpec } from "./sample-spec.js";
import { parseTemplate, type Template } from "./template.js";

export interface GenerateOptions extends Omit<SampleOptions, "discs"> {
  /** A number, or a range written `"3..12"` or `[3, 12]`. Needed unless a state shows it. */
  readonly discs?: Count | readonly [Count, Count] | undefined;
  /** Gives each puzzle so many times, with one `id` and a `repeat` from 1. */
  readonly repeats?: Count | undefined;
  /** `sentences` (the default), or `triples`: pegs from 0, and moves as `[disc, from, to]`. */
  readonly promptStyle?: "sentences" | "triples" | (string & {}) | undefined;
  /** Your own prompt, with placeholders such as `{{start}}`. */
  readonly prompt?: string | undefined;
  /** In place of each puzzle, rows that ask for one move along its solution: so many at random, or `"all"`. */
  readonly steps?: Count | undefined;
  /** Adds a `solution` to each puzzle. */
  readonly solution?: boolean | undefined;
}

/** @internal */
export interface Request {
  /** One for each size. */
  readonly specs: readonly SampleSpec[];
  readonly repeats: number | undefined;
  readonly steps: number | "all" | undefined;
  readonly style: PromptStyle;
  readonly template: Template | undefined;
  readonly addsSolution: boolean;
}

const MOST_ROWS = 100_000;
/** The library holds the rows in memory, and each prompt lists every disc twice. */
const MOST_DISCS_IN_ALL = 10_000_000;

const ROWS_GROUP = optionGroup("Rows", {
  repeats: integerOption("the number of repeats", 1, MOST_ROWS, "write each puzzle n times, with one id, for pass@k"),
  steps: {
    value: "n|all",
    help: "ask for single moves along each solution: n at random, or all",
    parse: (given: Count) => (given === "all" ? given : parseInteger(given, "the number of steps", 1, MOST_ROWS)),
  },
  promptStyle: choiceOption(
    "prompt style",
    ["sentences", "triples"],
    "sentences, or triples for [disc, from, to] (default: sentences)",
  ),
  prompt: { value: "file", help: "your own prompt, with {{rules}}, {{start}}, {{goal}} and so on" },
  solution: { help: "add a reference answer" },
});

/** @internal */
export const GENERATE_OPTIONS = { ...SAMPLE_GROUP, ...ROWS_GROUP };

/** @internal */
export function parseRequest(options: GenerateOptions): Request {
  const specs = parseSpecs(options);
  const { repeats, steps, promptStyle = "sentences", prompt, solution = false } = readOptions(ROWS_GROUP, options);
  const rowsOfASize = specs[0].count * (repeats ?? 1) * (typeof steps === "number" ? steps : 1);
  const rows = rowsOfASize * specs.length;
  const discs = rowsOfASize * specs.reduce((sum, spec) => sum + discCount(spec.pieces), 0);
  checkLimit(rows, MOST_ROWS, "puzzle", "generating");
  checkLimit(discs, MOST_DISCS_IN_ALL, "disc", "all the puzzles together");
  const template = prompt === undefined ? undefined : parseTemplate(prompt);
  return { specs, repeats, steps, style: PROMPT_STYLES[promptStyle], template, addsSolution: solution };
}

function parseSpecs(options: GenerateOptions): SampleSpec[] {
  if (options.discs == null) return [parseSampleSpec(options as SampleOptions)];
  const { least, most } = parseRange(options.discs, "the number of discs");
  // The largest comes first, so that a range past the limit is refused at once.
  const specs: SampleSpec[] = [];
  for (let discs = most; discs >= least; discs--) specs.push(parseSampleSpec({ ...options, discs }));
  return specs.reverse();
}

/** @internal The same options in a form that can be sent to a worker, which a `State` or a function cannot. */
export function plainOptions(options: GenerateOptions): GenerateOptions {
  const { pegs } = parseRequest(options).specs[0].rules;
  const entries = Object.entries(options).filter(([, value]) => typeof value !== "function");
  const plain = entries.map(([name, value]) => [name, value instanceof State ? String(value) : value]);
  return { ...Object.fromEntries(plain), pegs };
}
