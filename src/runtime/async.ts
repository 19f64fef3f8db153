// The library's asynchronous calls. Each checks its input here, and leaves any search to a task in a worker.

import { HanoiError } from "../engine/core/error.js";
import type { Move } from "../engine/core/move.js";
import type { Puzzle } from "../engine/core/puzzle.js";
import {
  GENERATE_OPTIONS,
  type GeneratedPuzzle,
  type GenerateOptions,
  plainOptions,
} from "../engine/generate/generate.js";
import { type GraphStats, statsByFormula } from "../engine/graph/stats.js";
import { knownOptions, knownPuzzle } from "../engine/notation/options.js";
import {
  formatOpenPuzzle,
  formatPuzzle,
  type PuzzleOptions,
  parseOpenPuzzle,
  parsePuzzle,
} from "../engine/notation/puzzle.js";
import type { Position } from "../engine/play/position.js";
import * as draw from "../engine/render/draw.js";
import { Budget } from "../engine/search/budget.js";
import { type Proof, type ProveOptions, parseClaim } from "../engine/solve/pegs/prove.js";
import type { Solution } from "../engine/solve/solution.js";
import type { SolveChoices, SolveOptions } from "../engine/solve/solve.js";
import { CHECK_OPTIONS, type CheckOptions, type MovesInput, replayMoves } from "../grading/check/check.js";
import { review } from "../grading/check/review.js";
import { badRow, type Verdict } from "../grading/check/verdict.js";
import { type Grade, grade } from "../grading/grade/grade.js";
import { type GradeRow, rowAnswer, rowPuzzle } from "../grading/grade/row.js";
import { runTask, solvePuzzleAsync } from "./run-task.js";
import { SEARCH_OPTIONS, type SearchOptions, searchLimits } from "./search-options.js";

/** As `solve`, but any search runs in workers, within the limits given. `exact` may go in either argument. */
export async function solveAsync(
  puzzle: SolveOptions,
  limits: SearchOptions & Pick<SolveChoices, "exact"> = {},
): Promise<Solution> {
  const { exact } = checked(limits, ["exact"]);
  const parsed = parsePuzzle(knownPuzzle(puzzle));
  return solvePuzzleAsync(parsed, { path: puzzle.path, exact: puzzle.exact || exact }, limits);
}

/** As `prove`, in a worker. There is no time limit by default. */
export async function proveAsync(claim: ProveOptions, limits: SearchOptions = {}): Promise<Proof> {
  return runTask("prove", parseClaim(claim), checked(limits), true);
}

/** As `check`, with any search in a worker. */
export async function checkAsync(
  puzzle: PuzzleOptions,
  moves: MovesInput,
  options: CheckOptions & SearchOptions = {},
): Promise<Verdict> {
  const parsed = parsePuzzle(knownPuzzle(puzzle));
  const replayed = replayMoves(parsed, moves, checked(options, CHECK_OPTIONS), true);
  if (hasFormulas(parsed)) return review(parsed, replayed, Budget.fixed());
  const exact = options.exact === true;
  return runTask("review", { puzzle: formatPuzzle(parsed), replayed, exact }, options, exact);
}

/** As `grade`, with any search in a worker. */
export async function gradeAsync<const Row extends GradeRow>(
  row: Row,
  limits: SearchOptions = {},
): Promise<Grade<Row>> {
  // A bad limit is the caller's fault, and not the row's.
  checked(limits);
  try {
    const puzzle = rowPuzzle(row);
    if (hasFormulas(puzzle)) return grade(row);
    const answer = rowAnswer(row);
    return (await runTask(
      "grade",
      { puzzle: formatPuzzle(puzzle), answer },
      limits,
      answer.options.exact,
    )) as Grade<Row>;
  } catch (error) {
    return badRow(error);
  }
}

/** As `generate`, in a worker. Limits decide whether it succeeds, never what it gives. */
export async function generateAsync(options: GenerateOptions, limits: SearchOptions = {}): Promise<GeneratedPuzzle[]> {
  const plain = plainOptions(knownPuzzle(options, GENERATE_OPTIONS));
  return runTask("generate", plain, checked(limits), options.exact === true);
}

/** As `graphStats`, with any search in a worker. */
export async function graphStatsAsync(puzzle: PuzzleOptions, limits: SearchOptions = {}): Promise<GraphStats> {
  const parsed = parseOpenPuzzle(knownPuzzle(puzzle));
  checked(limits);
  return statsByFormula(parsed) ?? runTask("graphStats", formatOpenPuzzle(parsed), limits);
}

/** As `graphLayers`, in workers. */
export async function graphLayersAsync(puzzle: PuzzleOptions, limits: SearchOptions = {}): Promise<bigint[]> {
  const plain = formatOpenPuzzle(parseOpenPuzzle(knownPuzzle(puzzle)));
  return (await runTask("layers", plain, checked(limits))).map(BigInt);
}

/** As `position.distance()`, in a worker. */
export async function distanceAsync(position: Position, limits: SearchOptions = {}): Promise<bigint | undefined> {
  const distance = await runTask("distance", plainPosition(position), checked(limits));
  return typeof distance === "bigint" ? distance : undefined;
}

/** As `position.bestMoves()`, in a worker. */
export async function bestMovesAsync(position: Position, limits: SearchOptions = {}): Promise<Move[]> {
  return runTask("bestMoves", plainPosition(position), checked(limits));
}

/** As `drawState`, with any search in workers. */
export async function drawStateAsync(options: draw.DrawStateOptions, limits: SearchOptions = {}): Promise<string> {
  return finish(draw.prepareState(knownPuzzle(options, draw.DRAW_OPTIONS.state)), options, checked(limits));
}

/** As `drawSolution`, with any search in workers. */
export async function drawSolutionAsync(
  options: draw.DrawSolutionOptions,
  limits: SearchOptions = {},
): Promise<string> {
  return finish(draw.prepareSolution(knownPuzzle(options, draw.DRAW_OPTIONS.solution)), options, checked(limits));
}

/** As `drawAnimation`, with any search in workers. */
export async function drawAnimationAsync(
  options: draw.DrawAnimationOptions,
  limits: SearchOptions = {},
): Promise<string> {
  return finish(draw.prepareAnimation(knownPuzzle(options, draw.DRAW_OPTIONS.animation)), options, checked(limits));
}

/** As `drawTree`, with any search in workers. */
export async function drawTreeAsync(options: draw.DrawTreeOptions, limits: SearchOptions = {}): Promise<string> {
  return finish(draw.prepareTree(knownPuzzle(options, draw.DRAW_OPTIONS.tree)), options, checked(limits));
}

async function finish(picture: draw.PreparedPicture, options: SolveOptions, limits: SearchOptions): Promise<string> {
  return typeof picture === "string" ? picture : picture(await solvePuzzleAsync(parsePuzzle(options), options, limits));
}

function plainPosition(position: Position): PuzzleOptions {
  if (typeof position?.toJSON === "function") return position.toJSON();
  throw new HanoiError("BAD_INPUT", "This is not a position; make one with position({ discs: 3 }).");
}

/** Refuses bad limits, whether or not a search turns out to be needed. */
function checked<Options extends SearchOptions>(options: Options, otherNames: readonly string[] = []): Options {
  searchLimits(knownOptions(options, [...otherNames, ...SEARCH_OPTIONS]));
  return options;
}

/** Whether formulas give every distance. */
function hasFormulas({ rules }: Puzzle): boolean {
  return rules.pegs === 3 && (rules.strictSizeOrder || rules.turnsOver);
}
