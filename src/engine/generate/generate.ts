import { about } from "../core/error.js";
import { Random } from "../core/random.js";
import { isThreePegClassic, sizeNoun } from "../core/rules.js";
import { type State, stacksText } from "../core/state.js";
import { counted } from "../core/words.js";
import { checkLimit } from "../notation/count.js";
import { knownPuzzle } from "../notation/options.js";
import { formatPuzzle } from "../notation/puzzle.js";
import { Budget } from "../search/budget.js";
import type { Optimality, Solution } from "../solve/solution.js";
import { search, solvePuzzle, toSolution, tryFormulas } from "../solve/solve.js";
import type { RulesDefinition } from "../variants/defined.js";
import type { RulesName, VariantOptions } from "../variants/index.js";
import { promptParts } from "./prompt.js";
import { GENERATE_OPTIONS, type GenerateOptions, parseRequest, type Request } from "./request.js";
import { type Sample, samplePuzzles } from "./sample.js";
import type { SampleSpec } from "./sample-spec.js";
import { type SolutionStep, stepsOf } from "./steps.js";
import { MOST_CHARACTERS } from "./template.js";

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
