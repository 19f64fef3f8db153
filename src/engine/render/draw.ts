// The four kinds of picture, from the options of `solve`.

import { HanoiError, option } from "../core/error.js";
import type { State } from "../core/state.js";
import { quote } from "../core/words.js";
import type { Count } from "../notation/count.js";
import { countOption, integerOption, knownPuzzle, readOptions, STRETCH_GROUP } from "../notation/options.js";
import { parseOpenPuzzle, parsePuzzle } from "../notation/puzzle.js";
import type { MoveRange, Solution } from "../solve/solution.js";
import { type SolveOptions, solvePuzzle } from "../solve/solve.js";
import { pictureOf } from "./board/picture.js";
import { boardsSvg, goalBoard } from "./board-svg.js";
import {
  BOARD_GROUP,
  parseStyle,
  STYLE_GROUP,
  type StretchOptions,
  type Style,
  type StyleOptions,
} from "./draw-options.js";
import { animationSvg, MOST_PANEL_MOVES, panelsSvg } from "./moves-svg.js";
import { startHeading } from "./shown-moves.js";
import { MOST_LEVELS, treeSvg } from "./tree.js";

export interface DrawStateOptions extends SolveOptions, StyleOptions {
  /** Draws the state after so many moves of the solution, and not the start. */
  readonly after?: Count | undefined;
  /** Puts the goal beside it. That is the default where `to` is given without `after`. */
  readonly withGoal?: boolean | undefined;
  /** Draws the pegs alone, tall enough for the discs. */
  readonly empty?: boolean | undefined;
}

export interface DrawSolutionOptions extends SolveOptions, StyleOptions, StretchOptions {
  /** Panels in a row. */
  readonly columns?: Count | undefined;
}

export interface DrawAnimationOptions extends SolveOptions, StyleOptions, StretchOptions {
  /** From 0.1 to 100. At 1, the default, a move takes 0.8 seconds. */
  readonly speed?: number | string | undefined;
}

export interface DrawTreeOptions extends SolveOptions, Omit<StyleOptions, "numbers" | "smallest">, StretchOptions {
  /** Levels of calls. Those on the last stand for all their moves. */
  readonly depth?: Count | undefined;
}

/** @internal A picture whose options are checked: done, or waiting for the solution, which may take long to find. */
export type PreparedPicture = string | ((solution: Solution) => string);

const EXCERPT_GROUP = { ...STRETCH_GROUP, after: { ...STRETCH_GROUP.skip, help: "the same as --skip" } };

/** @internal Beside those of a puzzle. */
export const DRAW_OPTIONS = {
  state: {
    after: countOption("the number of moves", "the state after so many moves of the solution"),
    withGoal: { help: "put the goal beside it (default: with --to and no --after)" },
    empty: { help: "only the pegs, tall enough for the discs" },
    ...BOARD_GROUP,
  },
  solution: {
    ...EXCERPT_GROUP,
    columns: integerOption("the number of columns", 1, MOST_PANEL_MOVES + 1, "panels in a row"),
    ...BOARD_GROUP,
  },
  animation: { ...EXCERPT_GROUP, speed: { value: "factor", help: "0.1 to 100 (default: 1)" }, ...BOARD_GROUP },
  tree: {
    ...EXCERPT_GROUP,
    depth: integerOption("the depth", 1, MOST_LEVELS, "levels of calls (default: all)"),
    ...STYLE_GROUP,
  },
};
const SPEEDS = { least: 0.1, most: 100 };

/** One state, or the start beside the goal, as SVG. */
export function drawState(options: DrawStateOptions): string {
  return finish(prepareState(knownPuzzle(options, DRAW_OPTIONS.state)), options);
}

/** A solution as numbered panels, in SVG. */
export function drawSolution(options: DrawSolutionOptions): string {
  return finish(prepareSolution(knownPuzzle(options, DRAW_OPTIONS.solution)), options);
}

/** A solution as an SVG that plays without a script. */
export function drawAnimation(options: DrawAnimationOptions): string {
  return finish(prepareAnimation(knownPuzzle(options, DRAW_OPTIONS.animation)), options);
}

/** A solution's recursion tree, in SVG. */
export function drawTree(options: DrawTreeOptions): string {
  return finish(prepareTree(knownPuzzle(options, DRAW_OPTIONS.tree)), options);
}

function finish(picture: PreparedPicture, options: SolveOptions): string {
  return typeof picture === "string" ? picture : picture(solvePuzzle(parsePuzzle(options), options));
}

/** @internal */
export function prepareState(options: DrawStateOptions): PreparedPicture {
  const { rules, start } = parseOpenPuzzle(options);
  const style = checkedStyle(options);
  const { after, empty, withGoal } = readOptions(DRAW_OPTIONS.state, options);
  const showsGoal = withGoal ?? (options.to != null && after === undefined);
  const goal = showsGoal ? [goalBoard(parsePuzzle(options), style)] : [];
  const draw = (state: State): string => {
    const picture = pictureOf(rules, state, style);
    const stacks = empty ? picture.stacks.map(() => []) : picture.stacks;
    const heading = showsGoal ? startHeading(after ?? 0n) : undefined;
    return boardsSvg([{ picture: { ...picture, stacks }, heading }, ...goal], state, style);
  };
  return after ? (solution) => draw(solution.stateAfter(after)) : draw(start);
}

/** @internal */
export function prepareSolution(options: DrawSolutionOptions): PreparedPicture {
  const style = checkedStyle(options);
  const range = parseStretch(options);
  const { columns } = readOptions(DRAW_OPTIONS.solution, options);
  return (solution) => panelsSvg(solution, range, style, columns);
}

/** @internal */
export function prepareAnimation(options: DrawAnimationOptions): PreparedPicture {
  const style = checkedStyle(options);
  const range = parseStretch(options);
  const speed = Number(options.speed ?? 1);
  if (speed >= SPEEDS.least && speed <= SPEEDS.most) return (solution) => animationSvg(solution, range, style, speed);
  throw new HanoiError(
    "BAD_INPUT",
    `${option("speed")} is a factor from ${SPEEDS.least} to ${SPEEDS.most}, not ${quote(options.speed)}.`,
  );
}

/** @internal */
export function prepareTree(options: DrawTreeOptions): PreparedPicture {
  const style = checkedStyle(options, "use fewer");
  const range = parseStretch(options);
  const { depth = Infinity } = readOptions(DRAW_OPTIONS.tree, options);
  return (solution) => treeSvg(solution, range, style, depth);
}

/** Fails now if the board cannot be drawn in it. */
function checkedStyle(
  options: SolveOptions & StyleOptions,
  advice = `use fewer, or draw a part with ${option("smallest", 8)}`,
): Style {
  const { rules, start } = parseOpenPuzzle(options);
  const style = parseStyle(options);
  pictureOf(rules, start, style, advice);
  return style;
}

function parseStretch(options: StretchOptions): MoveRange {
  const { after, skip, limit } = readOptions(EXCERPT_GROUP, options);
  if (after != null && skip != null) {
    throw new HanoiError("BAD_INPUT", `${option("after")} and ${option("skip")} mean the same here; keep one.`);
  }
  return { skip: after ?? skip, limit };
}
