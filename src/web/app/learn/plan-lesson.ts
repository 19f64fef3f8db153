import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { describeRules } from "../../../engine/core/describe-rules.js";
import { pegLetter } from "../../../engine/core/move.js";
import { counted, readable } from "../../../engine/core/words.js";
import { runWords } from "../../../engine/explain/methods.js";
import { type OutlineLevel, outline, type Stage } from "../../../engine/explain/outline.js";
import { discsOf } from "../../../engine/explain/tower-task.js";
import { narrateMove } from "../../../engine/play/game-narration.js";
import { frameStewartLength } from "../../../engine/solve/pegs/frame-stewart.js";
import { magnitude } from "../widgets/wording.js";
import { bar, callPile, currentMove, discStyle, type Lesson, part, type Teaching } from "./lesson.js";

const ROWS_SHOWN = 6;

/** Rules under which a stack's order can change, so that no towers can be told apart: the rules in full, and the moves. */
export function movesLesson(lesson: Lesson): Teaching {
  const { rules } = lesson.puzzle;
  const limit = BigInt(ROWS_SHOWN);
  const skip = (((lesson.move || 1n) - 1n) / limit) * limit;
  const moves = Array.from(lesson.page.timeline.solution?.moves({ skip, limit }) ?? [], (move, index) => {
    const number = skip + BigInt(index + 1);
    return html`<li aria-current=${number === lesson.move ? "step" : nothing}>
      <span>Take ${narrateMove(move, rules)}</span><b>${readable(number)}</b></li>`;
  });
  const content = html`${currentMove(lesson)}
    ${part("The rules", html`<p>${describeRules(rules).join(" ")}</p>`)}
    ${moves.length > 0 ? part("The moves", html`<ol class="stages">${moves}</ol>`) : nothing}`;
  return { content, marked: [] };
}

/** Any other solution whose stacks stay in order of size: its stages, and the towers within towers that they are built of. */
export function planLesson(lesson: Lesson): Teaching {
  const { levels, main, marked, calls } = outlineOf(lesson);
  if (levels.length === 0)
    return { content: html`<p>There are no moves to follow. Choose a lesson above.</p>`, marked };
  const { stages, current } = levels[main];
  const first = ROWS_SHOWN * Math.floor(stages.indexOf(current) / ROWS_SHOWN);
  const shown = stages.slice(first, first + ROWS_SHOWN);
  const titles = shown.map((stage) => describeStage(stage, lesson));
  const hasTowers = stages.some(({ length }) => length > 1n);
  const remark = hasTowers
    ? "While a disc moves, the smaller ones must be out of its way. So single moves alternate with whole towers."
    : "This solution is a plain list of moves, with no tower to unfold. The lessons above have more to show.";
  const heading =
    shown.length < stages.length ? `Stages ${first + 1}–${first + shown.length} of ${stages.length}` : "Stages";
  const content = html`${currentMove(lesson)}
    ${part(heading, html`<p>${remark}</p>${stageList(lesson, shown, titles)}`)}
    ${hasTowers ? part("Towers within towers", calls) : nothing}`;
  return { content, marked };
}

/** A tower on four or more classic pegs: the Frame–Stewart split, and what each choice of it costs. */
export function splitLesson(lesson: Lesson): Teaching {
  const { levels, marked, calls } = outlineOf(lesson);
  // The split on show is that of the stage that the student follows, or else of the whole tower.
  const depth = levels.findLastIndex(({ current }, index) => index <= (lesson.followed ?? 0) && isSplit(current));
  if (depth < 0) return planLesson(lesson);
  const { stages } = levels[depth + 1];
  const [parking, rest] = stages;
  const discs = rest.largest - parking.smallest + 1;
  const parked = parking.largest - parking.smallest + 1;
  const { pegs } = parking;
  const titles = [
    `Park ${runWords(parking)} on ${pegLetter(parking.to)}, with ${pegs} pegs`,
    `Take ${runWords(rest)} to ${pegLetter(rest.to)}, with the other ${pegs - 1}`,
    `Fetch ${runWords(parking)} from ${pegLetter(parking.to)}, with all ${pegs}`,
  ];
  const choice = html`<p>Parking k of ${discs} discs costs twice the moves of k discs on ${pegs} pegs, and once those of
    the rest on ${pegs - 1}. The best k is ${pegs === 4 ? "proved" : "conjectured, not proved,"} to give the shortest solution.</p>
    ${guard([discs, pegs], () => costTable(discs, pegs, parked))}`;
  const content = html`${currentMove(lesson)}
    ${part("The Frame–Stewart split", stageList(lesson, stages, titles))}
    ${part("How many discs to park?", choice)}
    ${part("Splits within splits", html`<p>Each stage is split in the same way. Choose one to see how.</p>${calls}`)}`;
  return { content, marked };
}

function isSplit({ pegs, largest, smallest }: Stage): boolean {
  return pegs > 3 && largest > smallest;
}

function costTable(discs: number, pegs: number, chosen: number): TemplateResult {
  const choices = Array.from({ length: discs - 1 }, (_, index) => {
    const parking = frameStewartLength(index + 1, pegs);
    const rest = frameStewartLength(discs - index - 1, pegs - 1);
    return { parked: index + 1, parking, rest, total: 2n * parking + rest };
  });
  const least = choices[chosen - 1].total;
  // One bad choice can cost a billion times the best, and would flatten all the other bars.
  const longest = Math.min(4 * Number(least), Math.max(...choices.map(({ total }) => Number(total))));
  const rows = choices.map(({ parked, parking, rest, total }) => {
    const isBest = total === least;
    const remark = parked === chosen ? "used" : "tied";
    return html`<tr class=${isBest ? "best" : total > longest ? "beyond" : nothing}>
      <th scope="row">${parked}</th><td>2 × ${magnitude(parking)} + ${magnitude(rest)}</td><td>${magnitude(total)}</td>
      <td><div>${bar(total, longest)}<span>${isBest ? remark : ""}</span></div></td>
    </tr>`;
  });
  return html`<table class="costs">
    <tr><th scope="col">k</th><th scope="col">Park and fetch + rest</th><th scope="col" colspan="2">Moves</th></tr>
    ${rows}
  </table>`;
}

interface LessonOutline {
  readonly levels: readonly OutlineLevel[];
  /** The depth of the first level that has more than one stage. */
  readonly main: number;
  readonly marked: readonly number[];
  readonly calls: TemplateResult;
}

function outlineOf(lesson: Lesson): LessonOutline {
  const { page, move, followed = Infinity } = lesson;
  const levels = page.timeline.solution ? outline(page.timeline.solution, move || 1n) : [];
  const branching = levels.findIndex(({ stages }) => stages.length > 1);
  const main = Math.max(0, branching);
  const chosen = followed < levels.length ? followed : main;
  const rows = levels.map(({ current }) => ({
    disc: current.largest,
    call: describeStage(current, lesson),
    detail: html`${counted(current.length, "move")}${bar(move - current.movesBefore, current.length)}`,
  }));
  const marked = levels[chosen] && move > 0n ? discsOf(levels[chosen].current) : [];
  return { levels, main, marked, calls: callPile(lesson, rows, chosen) };
}

function stageList({ puzzle, move }: Lesson, stages: readonly Stage[], titles: readonly string[]): TemplateResult {
  return html`<ol class="stages">${stages.map((stage, index) => {
    const made = move - stage.movesBefore;
    return html`<li aria-current=${made > 0n && made <= stage.length ? "step" : nothing} .style=${discStyle(puzzle, stage.largest)}>
      <span>${titles[index]}</span><b>${counted(stage.length, "move")}</b>${bar(made, stage.length)}</li>`;
  })}</ol>`;
}

function describeStage(stage: Stage, { puzzle: { rules } }: Lesson): string {
  const { from, to, pegs, length } = stage;
  const fewerPegs = pegs < rules.pegs && length > 1n ? `, with ${pegs} pegs` : "";
  return `Take ${runWords(stage, rules.pieceName)} from ${pegLetter(from)} to ${pegLetter(to)}${fewerPegs}`;
}
