// Boards at a size that suits them, and what every picture of a puzzle says of it.

import { pegLetter } from "../core/move.js";
import { type Puzzle, takesEitherFace } from "../core/puzzle.js";
import type { Rules } from "../core/rules.js";
import type { State } from "../core/state.js";
import { counted, readable } from "../core/words.js";
import { flatBoard } from "./board/flat-board.js";
import { FlatLayout } from "./board/flat-layout.js";
import { clamp } from "./board/geometry.js";
import { describeBoard, type Picture, pictureOf } from "./board/picture.js";
import { parseStyle, type Style, type StyleOptions } from "./draw-options.js";
import { type Figure, group } from "./svg/shapes.js";
import { grid, headed, svgOf } from "./svg/svg.js";

/** Boards that are wider than this stand one under the other. */
const WIDEST_IN_A_PAIR = 760;
const BALL_COLUMN = 68;
/** Pegs are tall enough for so many discs: always, and on a board without any, to draw them by hand. */
const LEVELS = { fewest: 3, blank: 7 };

export interface HeadedPicture {
  readonly picture: Picture;
  readonly heading?: string | undefined;
}

/** One state. It needs no solver. */
export function boardSvg(rules: Rules, state: State, options: StyleOptions = {}): string {
  const style = parseStyle(options);
  return boardsSvg([{ picture: pictureOf(rules, state, style) }], state, style);
}

/** One board, or two side by side. `start` is any state of their puzzle. */
export function boardsSvg(boards: readonly HeadedPicture[], start: State, style: Style): string {
  const figures = boards.map(({ picture, heading }) =>
    heading ? headed(heading, stillBoard(picture)) : stillBoard(picture),
  );
  const descriptions = boards.map(({ picture, heading }) => (heading ? `${heading}. ` : "") + describeBoard(picture));
  const figure = grid(figures, figures[0].width > WIDEST_IN_A_PAIR ? 1 : 2);
  return puzzleSvg(figure, { rules: boards[0].picture.rules, start }, style, { descriptions });
}

/** Its title names the puzzle and the kind of picture. One that leaves discs out says so. */
export function puzzleSvg(
  figure: Figure,
  { rules, start }: Pick<Puzzle, "rules" | "start">,
  style: Style,
  { kind, descriptions, seconds }: { kind?: string; descriptions: readonly string[]; seconds?: number },
): string {
  const { smallest = Infinity } = style;
  const title = `${rules.title}: ${counted(start.discs, rules.pieceName)} on ${rules.pegs} pegs${kind ? `, ${kind}` : ""}`;
  const noted =
    smallest < start.sizes ? grid([headed(`Sizes 1 to ${smallest} of ${readable(start.sizes)}`, figure)]) : figure;
  return svgOf(noted, { ...style, title, description: descriptions.join(" "), seconds });
}

export function goalBoard({ rules, goal }: Puzzle, style: Style): HeadedPicture {
  const { target, towerOn } = goal;
  const remarks = [
    towerOn && `a tower on ${towerOn.length > 1 ? "any peg" : pegLetter(towerOn[0])}`,
    takesEitherFace(rules, goal) && "either side up",
  ].filter(Boolean);
  return {
    picture: pictureOf(rules, target, style),
    heading: `Goal${remarks.length > 0 ? ": " : ""}${remarks.join(", ")}`,
  };
}

/** Its columns are wide enough to tell each size from the next. */
export function figureLayout(picture: Picture, rows = 1): FlatLayout {
  const { hasBalls, largest, rules } = picture;
  const column = hasBalls ? BALL_COLUMN : clamp(50 + 13 * largest, 100, rules.pegs > 6 ? 100 + 3 * largest : 340);
  const levels = hasBalls ? picture.levels : Math.max(picture.levels, largest === 0 ? LEVELS.blank : LEVELS.fewest);
  return new FlatLayout({ ...picture, levels }, "figure", { width: column * Math.ceil(rules.pegs / rows), rows });
}

/** A board on which nothing moves, so it needs no room over its pegs. */
export function stillBoard(picture: Picture, rows = 1): Figure {
  const layout = figureLayout(picture, rows);
  const top = Math.min(...picture.stacks.map((_, peg) => layout.foot(peg).y - layout.rodHeight(peg))) - 4;
  const shapes = [group(flatBoard(layout), { at: { x: 0, y: -top } })];
  return { shapes, width: layout.width, height: layout.height - top };
}
