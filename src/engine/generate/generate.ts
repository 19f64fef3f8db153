import { about } from "../core/error.js";
import { Random } from "../core/random.js";
import { isThreePegClassic, sizeNoun } from "../core/rules.js";
import { State, stacksText } from "../core/state.js";
import { counted } from "../core/words.js";
import { type Count, checkLimit, parseInteger, parseRange } from "../notation/count.js";
import { choiceOption, integerOption, knownPuzzle, optionGroup, readOptions } from "../notation/options.js";
import { formatPuzzle } from "../notation/puzzle.js";
import { Budget } from "../search/budget.js";
import type { Optimality, Solution } from "../solve/solution.js";
import { search, solvePuzzle, toSolution, tryFormulas } from "../solve/solve.js";
import type { RulesDefinition, RulesName, VariantOptions } from "../variants/index.js";
import {
  MOST_CHARACTERS,
  PROMPT_STYLES,
  type PromptStyle,
  parseTemplate,
  promptParts,
  type Template,
} from "./prompt.js";
import { type Sample, samplePuzzles } from "./sample.js";
import { discCount, parseSampleSpec, SAMPLE_GROUP, type SampleOptions, type SampleSpec } from "./sample-spec.js";
import { type SolutionStep, stepsOf } from "./steps.js";

/** A rule set's own options, as JSON has them. */
export type PlainVariantOptions = {
  readonly [Name in keyof VariantOptions]?: Extract<VariantOptions[Name], string | number>;
};

/** Plain JSON. It serves as the options of `solve` and `check`, and with a `response` as a row for `grade`. */
export interface GeneratedPuzzle extends PlainVariantOptions {
  readonly id: string;
  /** From 1, if repeats were asked for. */
  readonly repeat?: number;
  readonly discs: number;
  readonly pegs: number;
  readonly rules?: RulesName | RulesDefinition;
  readonly arcs?: string;
  readonly from: string;
  readonly to: string;
  /** There if the prompt numbers the pegs. */
  readonly pegBase?: 0;
  /** The least cost as a decimal string: the fewest moves, unless `arcs` gives costs. */
  readonly optimum: string;
  readonly optimality: Optimality;
  /** With `steps`: the row asks for one move from `from`. */
  readonly step?: true;
  /** With `steps`: which move of the solution that is, from 1, as a decimal string. */
  readonly moveNumber?: string;
  /** With `steps`: the move before it, in the form of the prompt style, or `none`. */
  readonly previousMove?: string;
  /** The rules, the puzzle and the form of an answer, in plain words. */
  readonly prompt: string;
  /** If it was asked for: an answer that costs `optimum`, in the form of the prompt style. */
  readonly solution?: string;
}

/** What one row asks for: a whole solution, or one step. */
interface Question extends Sample {
  readonly id: string;
  /** A solution is kept only if it took a search. */
  readonly searched?: Solution | undefined;
  readonly step?: SolutionStep;
}

const MOST_MOVES_IN_ALL = 10_000_000;

/** Different puzzles from a seed. It searches within a fixed budget of work. */
export function generate(options: GenerateOptions): GeneratedPuzzle[] {
  return generatePuzzles(parseRequest(knownPuzzle(options, GENERATE_OPTIONS)), Budget.fixed());
}

/** @internal */
export function generatePuzzles(request: Request, budget: Budget): GeneratedPuzzle[] {
  const rows: GeneratedPuzzle[] = [];
  let characters = 0;
  for (const row of streamPuzzles(request, budget)) {
    characters += row.prompt.length;
    checkLimit(characters, MOST_CHARACTERS, "character", "all the prompts together");
    rows.push(row);
  }
  return rows;
}

/** @internal It searches now, and writes each row's texts only when the row is asked for. */
export function streamPuzzles(request: Request, budget: Budget): Iterable<GeneratedPuzzle> {
  const { specs, repeats = 1, steps, addsSolution } = request;
  const puzzles = specs.flatMap((spec) =>
    sampleSize(spec, request, budget).map((sample, index) => ({
      ...sample,
      id: puzzleId(sample, spec.seed, index + 1),
    })),
  );
  let moves = 0n;
  const questions = puzzles.map((puzzle): Iterable<Question> => {
    if (!addsSolution && steps === undefined) return [puzzle];
    const exact = puzzle.optimality === "proved";
    const { solution: byFormula, known } = tryFormulas(puzzle, { exact });
    // An unproved optimum came from the fixed budget, which finds the same solution again.
    const solution = byFormula ?? toSolution(puzzle, search(puzzle, { exact }, exact ? budget : Budget.fixed(), known));
    if (steps !== undefined) return stepQuestions(puzzle, solution, stepsOf(solution, steps, new Random(puzzle.id)));
    moves += solution.length * BigInt(repeats);
    checkLimit(moves, MOST_MOVES_IN_ALL, "move", "all the solutions together");
    return [{ ...puzzle, searched: byFormula ? undefined : solution }];
  });
  return writeRows(questions, request);
}

function* stepQuestions(puzzle: Question, solution: Solution, steps: Iterable<SolutionStep>): Generator<Question> {
  for (const step of steps) {
    const start = solution.stateAfter(step.number - 1n);
    yield { ...puzzle, id: `${puzzle.id}-step-${step.number}`, start, optimum: step.remaining, step };
  }
}

function* writeRows(questions: readonly Iterable<Question>[], request: Request): Generator<GeneratedPuzzle> {
  const { repeats } = request;
  for (const ofOnePuzzle of questions) {
    for (const question of ofOnePuzzle) {
      const { id, ...fields } = writeRow(question, request);
      if (repeats === undefined) yield { id, ...fields };
      else for (let repeat = 1; repeat <= repeats; repeat++) yield { id, repeat, ...fields };
    }
  }
}

function writeRow(question: Question, { style, template, addsSolution }: Request): GeneratedPuzzle {
  const { id, rules, start, goal, optimum, optimality, searched, step } = question;
  const piece = rules.pieceName;
  const previousMove = step?.previous ? style.move(step.previous, piece) : "none";
  const parts = promptParts(question, style, step && previousMove);
  const row = {
    id,
    ...formatPuzzle(question),
    ...(style.pegBase !== undefined && { pegBase: style.pegBase }),
    optimum: String(optimum),
    optimality,
    ...(step && { step: true as const, moveNumber: String(step.number), previousMove }),
  };
  const stacks = (state: State): string => stacksText(state).replaceAll(",", ", ");
  const custom = template?.({
    ...row,
    ...parts,
    previousMove,
    fromStacks: stacks(start),
    toStacks: stacks(goal.target),
  });
  const prompt = custom ?? parts.prompt;
  if (!addsSolution) return { ...row, prompt };
  const solution = step ? style.stepAnswer(step.move, piece) : style.answer(searched ?? solvePuzzle(question), piece);
  return { ...row, prompt, solution };
}

/** `SEED-DISCS-NUMBER`. A hash of the puzzle follows, unless it has three classic pegs. */
function puzzleId(sample: Sample, seed: string, number: number): string {
  const id = `${seed}-${sample.start.sizes}-${number}`;
  if (isThreePegClassic(sample.rules)) return id;
  const hash = new Random(Object.entries(formatPuzzle(sample)).sort().join(" ")).below(2 ** 32);
  return `${id}-${hash.toString(16).padStart(8, "0")}`;
}

/** Where there are several sizes, an error says which one failed. */
function sampleSize(spec: SampleSpec, { specs }: Request, budget: Budget): Sample[] {
  if (specs.length === 1) return samplePuzzles(spec, budget);
  return about(`With ${counted(spec.discs, sizeNoun(spec.rules))}`, () => samplePuzzles(spec, budget));
}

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
