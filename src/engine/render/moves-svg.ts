// A stretch of a solution's moves, as numbered panels or as an animation.

import { HanoiError, option } from "../core/error.js";
import { discLabel, type Move } from "../core/move.js";
import { counted, readable } from "../core/words.js";
import type { MoveRange, Solution } from "../solve/solution.js";
import { emptyBoard, flatBoard, outline, wholePiece } from "./board/flat-board.js";
import type { FlatLayout } from "./board/flat-layout.js";
import { clamp, ease, fly, type Pose, posesOf } from "./board/geometry.js";
import { moveArrow, refusedArrow } from "./board/marks.js";
import { afterMove, describeBoard, type Picture, pictureOf } from "./board/picture.js";
import { figureLayout, puzzleSvg } from "./board-svg.js";
import type { Style } from "./draw-options.js";
import {
  describeIllegal,
  describeSolution,
  type IllegalMove,
  illegalAfter,
  moveNumber,
  moveSentence,
  pegsText,
  startHeading,
} from "./shown-moves.js";
import { type Figure, group, type Shape } from "./svg/shapes.js";
import { grid, headed } from "./svg/svg.js";

export const MOST_PANEL_MOVES = 127;
/** In square pixels: about twelve full-HD screens. */
const LARGEST_AREA = 25_000_000;
const USUAL_WIDTH = 1600;

const MOST_ANIMATED_MOVES = 1023;
const MOVE_SECONDS = 0.8;
/** In moves: how long the start, the end and an illegal move are shown. */
const PAUSE = { before: 1, after: 2, atIllegal: 5 };
/** A disc rests for a moment before the next one goes. */
const FLYING_SHARE = 0.85;
const KEYFRAMES_A_MOVE = 18;

interface Stretch {
  readonly skipped: bigint;
  readonly moves: readonly Move[];
  /** Before the first move, and after each. A move of a disc that is not drawn repeats a picture. */
  readonly pictures: readonly Picture[];
  /** Only if the stretch goes that far. */
  readonly illegal: IllegalMove | undefined;
  readonly descriptions: readonly string[];
}

/** The poses of one piece, each with its time as a share of the whole. */
type Track = { readonly time: number; readonly pose: Pose }[];

/** Each panel shows the board after its move, and where the disc came from. */
export function panelsSvg(solution: Solution, range: MoveRange, style: Style, columns?: number): string {
  const { rules, start } = solution.puzzle;
  const layout = figureLayout(pictureOf(rules, start, style));
  const { width, height } = layout;
  const most = clamp(Math.floor(LARGEST_AREA / width / height) - 1, 1, MOST_PANEL_MOVES);
  const { skipped, moves, pictures, illegal, descriptions } = stretchOf(solution, range, style, most, "a picture");
  const layouts = pictures.map((picture) => figureLayout(picture));
  const panel = (heading: string, shapes: Shape[]): Figure => headed(heading, { shapes, width, height });

  const panels = [panel(startHeading(skipped), flatBoard(layouts[0]))];
  for (const [index, move] of moves.entries()) {
    const number = moveNumber(skipped + BigInt(index + 1));
    const piece = style.noNumbers ? "" : `${rules.pieceName} ${discLabel(move)}, `;
    const heading = style.hasLabels ? `Move ${number}: ${piece}${pegsText(move)}` : number;
    panels.push(panel(heading, boardAfter(layouts[index + 1], move)));
  }
  if (illegal) {
    const shapes = [...flatBoard(layouts[moves.length]), ...refusal(layout, illegal)];
    panels.push(panel(`Move ${moveNumber(BigInt(illegal.move))}: illegal`, shapes));
  }
  // As many as fill a screen's width, and more where the sheet would grow much taller than wide.
  const fitting = Math.max(USUAL_WIDTH / panels[0].width, Math.sqrt((panels.length * height) / width / 1.5));
  const perRow = Math.ceil(panels.length / Math.ceil(panels.length / Math.max(1, Math.floor(fitting))));
  const figure = withIllegalNote(grid(panels, columns ?? perRow), illegal);
  return puzzleSvg(figure, solution.puzzle, style, { kind: "move by move", descriptions });
}

/** CSS keyframes play in an <img> and can heed a wish for reduced motion. SMIL cannot. */
export function animationSvg(solution: Solution, range: MoveRange, style: Style, speed: number): string {
  const stretch = stretchOf(solution, range, style, MOST_ANIMATED_MOVES, "an animation");
  const { moves, pictures, illegal, descriptions } = stretch;
  const layout = figureLayout(pictures[0]);
  const lastMoveEnds = PAUSE.before + moves.length;
  const beats = lastMoveEnds + (illegal ? PAUSE.atIllegal : PAUSE.after);
  const pieces = tracksOf(stretch, layout, beats).map((track) => animatedPiece(layout, track));
  if (illegal) pieces.push(appearing(refusal(layout, illegal), lastMoveEnds / beats));
  const board = { shapes: [...emptyBoard(layout), ...pieces], width: layout.width, height: layout.height };
  const figure = withIllegalNote(grid([board]), illegal);
  const seconds = Number(((beats * MOVE_SECONDS) / speed).toFixed(3));
  return puzzleSvg(figure, solution.puzzle, style, { kind: "animated", descriptions, seconds });
}

/** `what` names the kind of picture, which has room for `most` moves. */
function stretchOf(solution: Solution, range: MoveRange, style: Style, most: number, what: string): Stretch {
  const { rules, start, skipped, length } = solution.excerpt(range);
  if (length > most) {
    throw new HanoiError(
      "TOO_LARGE",
      `That is ${counted(length, "move")}, and ${what} of this board shows up to ${readable(most)}; choose a part, as with ${option("skip", 0)} ${option("limit", Math.min(most, 15))}.`,
    );
  }
  const moves = [...solution.moves(range)];
  const pictures = [pictureOf(rules, start, style)];
  for (const [index, move] of moves.entries()) {
    pictures.push(move.disc > pictures[0].largest ? pictures[index] : afterMove(pictures[index], move));
  }
  const isCutShort = range.limit !== undefined && String(range.limit) === String(length);
  const illegal = isCutShort ? undefined : illegalAfter(solution);
  const descriptions = [
    describeSolution(solution),
    `${startHeading(skipped)}. ${describeBoard(pictures[0])}`,
    ...moves.map((move, index) => moveSentence(rules, skipped + BigInt(index + 1), move)),
    ...(illegal ? [describeIllegal(illegal)] : []),
  ];
  return { skipped, moves, pictures, illegal, descriptions };
}

function withIllegalNote(figure: Figure, illegal: IllegalMove | undefined): Figure {
  return illegal ? grid([headed(describeIllegal(illegal), figure)]) : figure;
}

/** Nothing, for a move that names a peg that does not exist. */
function refusal(layout: FlatLayout, { from, to }: IllegalMove): Shape[] {
  return from === undefined || to === undefined ? [] : [refusedArrow(layout.above(from), layout.above(to))];
}

function boardAfter(layout: FlatLayout, { disc, from, to }: Move): Shape[] {
  const moved = disc <= layout.picture.largest ? to : undefined;
  const arrow = moveArrow(layout.above(from), layout.above(to));
  return [...flatBoard(layout, { outlined: moved }), ...outline(layout, moved, from), arrow];
}

/** Hidden until a share of the whole time has passed. */
function appearing(shapes: readonly Shape[], time: number): Shape {
  const percent = (100 * time).toFixed(4);
  const keyframes = `0%{transform:scale(1,0);animation-timing-function:step-end}${percent}%,100%{transform:none}`;
  return group(shapes, { squash: 0, keyframes });
}

function tracksOf({ moves, pictures }: Stretch, layout: FlatLayout, beats: number): Track[] {
  const stacks = posesOf(layout).map((stack) => stack.map((pose): Track => [{ time: 0, pose }]));
  moves.forEach((move, index) => {
    if (pictures[index + 1] === pictures[index]) return;
    const track = stacks[move.from].pop() as Track;
    stacks[move.to].push(track);
    const start = track[track.length - 1].pose;
    const end = posesOf(layout, pictures[index + 1])[move.to].at(-1) as Pose;
    for (let step = 0; step <= KEYFRAMES_A_MOVE; step++) {
      const share = step / KEYFRAMES_A_MOVE;
      const time = (PAUSE.before + index + share * FLYING_SHARE) / beats;
      track.push({ time, pose: fly(start, end, move, layout, ease(share)) });
    }
  });
  return stacks.flat().map((track) => [...track, { ...track[track.length - 1], time: 1 }]);
}

/** A disc that turns over is drawn with each face up, and one drawing shrinks away as the other grows. */
function animatedPiece(layout: FlatLayout, track: Track): Shape {
  const { pose } = track[0];
  const side = (turn: number): Shape => {
    const squash = (at: Pose): number => Number(Math.max(0, Math.cos(Math.PI * (at.turn - turn))).toFixed(2));
    const keyframes = keyframesOf(track, (at) => `scale(1,${squash(at)})`);
    return group(wholePiece(layout, { ...pose, turn }), { squash: squash(pose), keyframes });
  };
  return group(pose.piece.face === undefined ? wholePiece(layout, pose) : [side(0), side(1)], {
    at: pose,
    disc: pose.piece.size,
    keyframes: keyframesOf(track, ({ x, y }) => `translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`),
  });
}

/** Undefined for a transform that never changes. */
function keyframesOf(track: Track, transformOf: (pose: Pose) => string): string | undefined {
  const values = track.map(({ pose }) => transformOf(pose));
  if (new Set(values).size === 1) return undefined;
  const frames = track.map(({ time }, index) => {
    const isIdle = values[index - 1] === values[index] && values[index] === values[index + 1];
    return isIdle ? "" : `${Number((100 * time).toFixed(4))}%{transform:${values[index]}}`;
  });
  return frames.join("");
}
