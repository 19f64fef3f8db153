import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { html, nothing, svg, type TemplateResult } from "lit";
import { readable } from "../../../engine/core/words.js";
import type { Verdict } from "../../../grading/check/verdict.js";

const WIDTH = 360;
const HEIGHT = 170;
const MARGIN = { top: 22, right: 10, bottom: 22, left: 36 };
/** More would fall on the same pixels. */
const MOST_POINTS = 720;
const MOST_DOTS = 120;

/** The distance to the goal after each move. A click or a drag chooses a move. */
export function distancePlot(
  { review = [], optimum, optimality }: Verdict,
  movesMade: number,
  onChoose: (movesMade: number) => void,
): TemplateResult | undefined {
  const moves = review.length;
  const written = [optimality === "proved" ? optimum : null, ...review.map(({ remaining }) => remaining)];
  const distances = written.map((distance) => (distance === null ? null : BigInt(distance)));
  const known = distances.filter((distance) => distance !== null);
  if (moves === 0 || known.length === 0) return undefined;
  const mistakes = review.filter(({ wasted }) => wasted);
  const least = known.reduce((one, other) => (one < other ? one : other));
  const most = known.reduce((one, other) => (one > other ? one : other));
  // A few moves of a huge puzzle would make a flat line over a floor of 0.
  const floor = least > 999n || least > 4n * (most - least) ? least : 0n;
  const x = scaleLinear([0, moves], [MARGIN.left, WIDTH - MARGIN.right]).clamp(true);
  const y = scaleLinear([0, Math.max(1, Number(most - floor))], [HEIGHT - MARGIN.bottom, MARGIN.top]);
  const heightAt = (move: number): number => y(Number((distances[move] ?? floor) - floor));
  const curve = line<number>(x, heightAt).defined((move) => distances[move] !== null);
  const dot = (move: number, kind: string, radius: number): unknown =>
    distances[move] == null ? nothing : svg`<circle class=${kind} cx=${x(move)} cy=${heightAt(move)} r=${radius} />`;
  const isRelative = most > 9_999n && floor > 0n;
  const levels = y.ticks(4).filter(Number.isInteger);
  const onPointer = (event: PointerEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons === 1) onChoose(Math.round(x.invert(((event.clientX - left) / width) * WIDTH)));
  };
  const ends = [distances[0], distances[moves]].map((distance) => (distance === null ? "unknown" : readable(distance)));
  return html`<svg class="plot" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" @pointerdown=${onPointer} @pointermove=${onPointer}
    aria-label="Distance to the goal after each move: ${ends[0]} at first, ${ends[1]} after move ${moves}.">
    <text y="10">Distance to the goal${isRelative ? `, above ${readable(floor)}` : ""}</text>
    ${levels.map(
      (level) => svg`<line class="grid" x1=${x(0)} x2=${x(moves)} y1=${y(level)} y2=${y(level)}></line>
        <text x=${x(0) - 6} y=${y(level) + 4} text-anchor="end">${isRelative || floor === 0n ? y.tickFormat(4, "~s")(level) : floor + BigInt(level)}</text>`,
    )}
    ${x
      .ticks(6)
      .filter(Number.isInteger)
      .map((move) => svg`<text x=${x(move)} y=${HEIGHT - 5} text-anchor="middle">${move}</text>`)}
    <line class="cursor" x1=${x(movesMade)} x2=${x(movesMade)} y1=${MARGIN.top - 4} y2=${y(0)}></line>
    <path class="curve" d=${curve(thinned([...distances.keys()], MOST_POINTS)) ?? ""}></path>
    ${thinned(mistakes, MOST_DOTS).map(({ move }) => dot(move, "mistake", 3.5))} ${dot(movesMade, "now", 5.5)}
  </svg>`;
}

/** Evenly spaced items, with the first and the last. */
function thinned<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, index) => index % stride === 0 || index === items.length - 1);
}
