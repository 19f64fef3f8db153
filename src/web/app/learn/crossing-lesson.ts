import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { pegLetter, thirdPeg } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { largestDifference } from "../../../engine/core/state.js";
import { counted, readable } from "../../../engine/core/words.js";
import { moveCount } from "../../../engine/explain/tower-task.js";
import { gatherDistance } from "../../../engine/solve/classic/gather.js";
import { type Crossing, decideCrossing, readings, type Transition } from "../../../engine/solve/classic/romik.js";
import { button } from "../widgets/controls.js";
import { discStyle, type Lesson, part, type Teaching } from "./lesson.js";

type Leg = [text: string, moves: bigint];

const STATES = [
  { score: -2, name: "≤ −2", verdict: "twice" },
  { score: -1, name: "−1" },
  { score: 0, name: "0" },
  { score: 1, name: "1" },
  { score: 2, name: "≥ 2", verdict: "once" },
];
const SPACING = 74;
const ROW = 66;
const RADIUS = 20;

/** Two different states of three classic pegs: does the largest disc that differs move once or twice? */
export function crossingLesson({ page, puzzle, read = 0, change }: Lesson): Teaching {
  const start = puzzle.start.places;
  const goal = puzzle.goal.target.places;
  const disc = largestDifference(start, goal);
  const all = [...readings(start, goal)];
  const shown = all.slice(0, read);
  const scores = [1, ...shown.map(({ lead }) => lead)];
  const verdict = read === all.length ? decideCrossing(start, goal) : undefined;
  const { once, twice } = legsOf(start, goal, disc);
  const [[, gathering]] = verdict === "twice" ? twice : once;
  const next = verdict
    ? button(`Go to disc ${disc}'s move`, () => page.watch().seek(gathering + 1n), { kind: "primary" })
    : button(`Read disc ${disc - read - 1}`, () => change({ read: read + 1 }), { kind: "primary" });
  const ways = html`<p>It is the largest disc that is not at its goal. The direct path is not always the shorter.</p>
    <div class="ways">${way("Once", once, verdict)}${way("Twice", twice, verdict)}</div>`;
  const decision = html`<p>It decides without counting the moves. A disc out of place costs twice as much as the next smaller
    one, so it reads the largest first, and keeps a score: how much longer is twice than once? At 2 or −2, the
    smaller discs can no longer change the answer.</p>
    ${automaton(scores)}
    <div class="stepping">
      ${next}
      ${button("Start again", () => change({ read: 0 }), { icon: "restart", isOff: read === 0 })}
      <p role="status">${tellScore(scores[read], disc, disc - 1 - read, verdict)}</p>
    </div>
    ${read > 0 ? scoreTable(puzzle, shown, scores) : nothing}`;
  const content = html`${part(`Does disc ${disc} move once or twice?`, ways)}${part("Romik's automaton", decision)}`;
  return { content, marked: [verdict ? disc : disc - read] };
}

function legsOf(start: Uint8Array, goal: Uint8Array, disc: number): Record<"once" | "twice", Leg[]> {
  const from = start[disc - 1];
  const to = goal[disc - 1];
  const spare = thirdPeg(from, to);
  const gather = (peg: number): Leg => [
    `Gather the rest on ${pegLetter(peg)}`,
    gatherDistance(start.subarray(0, disc - 1), peg),
  ];
  const spread = (peg: number): Leg => ["Spread the rest out", gatherDistance(goal.subarray(0, disc - 1), peg)];
  const cross = (source: number, target: number): Leg => [`Disc ${disc}: ${arrow(source, target)}`, 1n];
  const swap: Leg = [`The rest: ${arrow(to, from)}`, moveCount(disc - 1)];
  return {
    once: [gather(spare), cross(from, to), spread(spare)],
    twice: [gather(to), cross(from, spare), swap, cross(spare, to), spread(from)],
  };
}

/** Its length stays hidden until the automaton has decided. */
function way(title: string, legs: readonly Leg[], verdict: Crossing | undefined): TemplateResult {
  const total = legs.reduce((sum, [, moves]) => sum + moves, 0n);
  return html`<div class=${verdict === title.toLowerCase() || verdict === "tie" ? "way best" : "way"}>
    <h3>${title}<span>${verdict ? counted(total, "move") : "? moves"}</span></h3>
    <ol>${legs.map(([text, moves]) => html`<li>${text}<span>${verdict ? readable(moves) : ""}</span></li>`)}</ol>
  </div>`;
}

function scoreTable(puzzle: Puzzle, shown: readonly Transition[], scores: readonly number[]): TemplateResult {
  const row = ({ disc, onceBits, twiceBits, lead }: Transition, index: number): TemplateResult => {
    const [once, twice] = [onceBits, twiceBits].map(([atStart, atGoal]) => atStart + atGoal);
    const pegs = arrow(puzzle.start.places[disc - 1], puzzle.goal.target.places[disc - 1]);
    return html`<tr>
      <th scope="row"><mark .style=${discStyle(puzzle, disc)}>${disc}</mark> ${pegs}</th>
      <td>${twiceBits.join(" + ")}</td><td>${onceBits.join(" + ")}</td>
      <td>2 × ${scores[index] < 0 ? `(${signed(scores[index])})` : scores[index]} + ${twice} − ${once} = <b>${signed(lead)}</b></td>
    </tr>`;
  };
  return html`<table class="scores">
      <tr>${["Disc", "If twice", "If once", "Score"].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${shown.map(row)}
    </table>
    <p class="note">Each path gathers the discs of the start, and spreads them out to the goal. A disc counts 1 at
      each end where it is not on the peg that this path needs.</p>`;
}

function arrow(from: number, to: number): string {
  return `${pegLetter(from)} → ${pegLetter(to)}`;
}

function tellScore(score: number, disc: number, unread: number, verdict: Crossing | undefined): string {
  if (!verdict) return `The score is ${signed(score)}: not decided yet.`;
  const outcome = verdict === "tie" ? "a tie, with two shortest paths" : `disc ${disc} moves ${verdict}`;
  return `The score is ${signed(score)} with ${unread > 0 ? `${counted(unread, "disc")} unread` : "no disc left"}: ${outcome}.`;
}

function signed(number: number): string {
  return String(number).replace("-", "−");
}

/** The automaton's five states, with the last step of the scores so far. */
function automaton(scores: readonly number[]): TemplateResult {
  const [now, before] = scores.map((score) => Math.max(-2, Math.min(2, score))).toReversed();
  const state = ({ score, name, verdict }: (typeof STATES)[number]): SVGTemplateResult =>
    svg`<g class=${score === now ? "current" : nothing} transform="translate(${score * SPACING} ${ROW})">
      ${verdict ? svg`<circle r=${RADIUS + 3} class="rim" />` : nothing}<circle r=${RADIUS} /><text>${name}</text>
      <text class="verdict" y=${RADIUS + 14}>${verdict ?? (score === 1 ? "start" : "")}</text>
    </g>`;
  return html`<svg class="automaton" viewBox="-176 0 352 110" role="img"
    aria-label="Romik's automaton, at the score ${signed(scores[scores.length - 1])}">
    <marker id="automaton-arrow" viewBox="0 -4 8 8" refX="5" markerWidth="5" markerHeight="5" orient="auto">
      <path d="M0-4 8 0 0 4z" />
    </marker>
    ${before === undefined ? nothing : svg`<path class="step" d=${arc(before, now)} marker-end="url(#automaton-arrow)" />`}
    ${STATES.map(state)}
  </svg>`;
}

function arc(from: number, to: number): string {
  const start = from * SPACING;
  const end = to * SPACING;
  const y = ROW - RADIUS - 7;
  if (from === to) return `M${start - 9} ${y + 3}c-16-42 34-42 19 0`;
  return `M${start} ${y + 4}Q${(start + end) / 2} ${-4 - 6 * Math.abs(from - to)} ${end - 6 * Math.sign(to - from)} ${y}`;
}
