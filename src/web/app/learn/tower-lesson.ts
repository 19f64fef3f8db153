import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { pegLetter, thirdPeg } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { readable } from "../../../engine/core/words.js";
import {
  binaryMove,
  binaryPlaces,
  type CodeLine,
  callWords,
  type Frame,
  grayCode,
  lineAfter,
  lineBefore,
  type Pause,
  pauseAt,
  pegNumbers,
  pegsByRemainder,
  runWords,
  type Turn,
  tellGrayMove,
  tellPairsOfPegs,
  tellParity,
  tellSmallestDisc,
  turnBefore,
} from "../../../engine/explain/methods.js";
import {
  bitsOf,
  discsOf,
  moveCount,
  smallerTask,
  type TowerTask,
  towerTask,
} from "../../../engine/explain/tower-task.js";
import { button } from "../widgets/controls.js";
import { bringIntoView } from "../widgets/scrolling.js";
import { bar, callPile, currentMove, discStyle, type Lesson, part, type Teaching } from "./lesson.js";

const CODE: readonly (readonly [text: string, line?: CodeLine])[] = [
  ["function hanoi(h, from, to, spare) {"],
  ["  if (h === 0) return;", "check"],
  ["  hanoi(h - 1, from, spare, to);", "aside"],
  ["  move(h, from, to);", "move"],
  ["  hanoi(h - 1, spare, to, from);", "back"],
  ["}", "end"],
];
const MOST_COLUMNS = 14;
const MOST_ROWS = 6;

/** A tower on three classic pegs: the four methods, in step with the board. */
export function towerLesson(lesson: Lesson): Teaching {
  const { page, puzzle, move, stepped, followed } = lesson;
  const task = towerTask(puzzle) as TowerTask;
  const pause = stepped ?? pauseAt(task, move);
  const previous = lineBefore(task, pause);
  const { stack } = pause;
  const depth = Math.min(followed ?? Infinity, stack.length - 1);
  const chosen = stack.at(depth);
  const rows = stack.map((call) => ({
    disc: call.discs,
    call: callWords(call),
    detail: `line ${lineNumber(call.line)}`,
  }));
  const goTo = (next: Pause): void => {
    lesson.change({ stepped: next, followed: undefined });
    bringIntoView(".program > .part");
    page.watch().seek(next.move);
  };
  const content = html`${currentMove(lesson)}
    <div class="program">
      ${part("The code", codeListing(chosen?.line))}
      <div class="stepping">
        ${button("Next line", () => goTo(lineAfter(pause)), { kind: "primary", isOff: stack.length === 0 })}
        ${button("Previous line", () => previous && goTo(previous), { icon: "back", isOff: !previous })}
        ${button("Start again", () => goTo(pauseAt(task, 0n)), { icon: "restart", isOff: !previous })}
        ${button("Change the code", () => lesson.edit())}
        <p aria-live=${stepped || followed !== undefined ? "polite" : "off"}>${tellLine(chosen)}</p>
      </div>
      ${part(`The call stack: ${stack.length} deep`, callPile(lesson, rows, depth))}
    </div>
    ${recursionTree(lesson, task, stack)}
    ${part("Binary and Gray code", counters(puzzle, task, move))}
    ${part("Counting the moves", recurrence(puzzle, move))}
    ${part("Without recursion", tellings(turnBefore(task, move || 1n)))}`;
  return { content, marked: discsOf({ largest: chosen?.discs ?? 0, smallest: 1 }) };
}

function tellings(turn: Turn): TemplateResult {
  return html`<dl class="tellings">
    <div><dt>Smallest disc</dt><dd>${tellSmallestDisc(turn)}</dd></div>
    <div><dt>Pairs of pegs</dt><dd>${tellPairsOfPegs(turn)}</dd></div>
    <div><dt>Parity</dt><dd>${tellParity(turn)}</dd></div>
  </dl>`;
}

function lineNumber(line: CodeLine): number {
  return CODE.findIndex(([, name]) => name === line) + 1;
}

function codeListing(current: CodeLine | undefined): TemplateResult {
  return html`<ol class="listing" aria-label="Code">${CODE.map(
    ([text, line]) => html`<li aria-current=${line && line === current ? "step" : nothing}><code>${text}</code></li>`,
  )}</ol>`;
}

/** What a call is doing, in the puzzle's own discs and pegs. */
function tellLine(call: Frame | undefined): string {
  if (!call) return "The first call has returned: the tower has arrived.";
  const { discs, line } = call;
  const [from, to, spare] = [call.from, call.to, thirdPeg(call.from, call.to)].map(pegLetter);
  const tower = runWords({ largest: discs, smallest: 1 });
  const smaller = discs > 1 ? runWords({ largest: discs - 1, smallest: 1 }) : "the smaller discs, if any,";
  return {
    check:
      discs === 0 ? "With no discs there is nothing to do: return." : `The task: take ${tower} from ${from} to ${to}.`,
    aside: `First put ${smaller} aside, from ${from} to ${spare}.`,
    move: `Nothing is in the way, so disc ${discs} goes from ${from} to ${to}.`,
    back: `Now bring ${smaller} from ${spare} on to disc ${discs}, on ${to}.`,
    end: `Done, with ${tower} on ${to}: return to the caller.`,
  }[line];
}

/** The move's number in binary and in Gray code, a bit for each disc, with the bit of the moving disc lit. */
function counters(puzzle: Puzzle, task: TowerTask, move: bigint): TemplateResult {
  const [binary, gray] = [move, grayCode(move)].map((number) => bitsOf(number, task.discs));
  const places = binaryPlaces(task, move);
  const moved = binary.indexOf(1) + 1;
  const cell = (disc: number, text: string | number, isCarry = false): TemplateResult =>
    disc === moved
      ? html`<td><mark .style=${discStyle(puzzle, disc)}>${text}</mark></td>`
      : html`<td class=${isCarry ? "carry" : text === 0 ? "zero" : nothing}>${text}</td>`;
  const table = (discs: number[]): TemplateResult => html`<table class="bits">
    <tr><th scope="row">Disc</th>${discs.map((disc) => html`<th scope="col" .style=${discStyle(puzzle, disc)}>${disc}</th>`)}</tr>
    <tr><th scope="row">Binary</th>${discs.map((disc) => cell(disc, binary[disc - 1], disc < moved))}</tr>
    <tr><th scope="row">Gray</th>${discs.map((disc) => cell(disc, gray[disc - 1]))}</tr>
    <tr><th scope="row">Peg</th>${discs.map((disc) => html`<td>${pegLetter(places[disc - 1])}</td>`)}</tr>
  </table>`;

  const tables = Math.ceil(task.discs / MOST_COLUMNS);
  const edge = (index: number): number => task.discs - Math.round((index * task.discs) / tables);
  return html`<div class="counters">
    <div>${Array.from({ length: tables }, (_, index) => table(discsOf({ largest: edge(index), smallest: edge(index + 1) + 1 })))}</div>
    ${move === 0n ? html`<p>Count the moves in binary, and each disc has a bit. The count alone says which disc moves, and where.</p>` : tellBits(task, move)}
  </div>`;
}

function tellBits(task: TowerTask, move: bigint): TemplateResult {
  const { disc, from, to } = binaryMove(task, move);
  const { source, target } = pegNumbers(move);
  return html`<div>
    <p><b>Binary:</b> the lowest 1 of m = ${readable(move)} is bit ${disc}. Equal neighbours share a peg.
      With ${pegsByRemainder(task).map(pegLetter).join(", ")} numbered 0, 1, 2:</p>
    <p class="formulas">
      <code>(m & m-1) % 3</code><span>= ${source % 3n}, from ${pegLetter(from)}</span>
      <code>((m | m-1) + 1) % 3</code><span>= ${target % 3n}, to ${pegLetter(to)}</span>
    </p>
    <p><b>Gray:</b> ${tellGrayMove(task, move)}</p>
  </div>`;
}

/** T(h) for the towers around the one that is moving for the first time. A count is known once it has been made. */
function recurrence(puzzle: Puzzle, move: bigint): TemplateResult {
  const { discs } = puzzle.start;
  const growing = (move + 1n).toString(2).length;
  const rows = Math.min(MOST_ROWS, discs);
  const first = Math.max(1, Math.min(discs, growing + 1) - rows + 1);
  const row = (height: number): TemplateResult => {
    const smaller = moveCount(height - 1);
    const sum = `2 × ${height <= growing ? readable(smaller) : `T(${height - 1})`} + 1`;
    const half = (made: bigint): TemplateResult => (height === 1 ? html`<span></span>` : bar(made, smaller));
    return html`<li class=${height > growing ? "unknown" : nothing} .style=${discStyle(puzzle, height)}>
      <span>T(${height}) = ${sum} = <b>${height < growing ? readable(moveCount(height)) : "?"}</b></span>
      <span class="halves">${half(move)}${bar(move - smaller, 1)}${half(move - smaller - 1n)}</span>
    </li>`;
  };
  return html`<p>A tower of h discs takes the smaller tower's moves twice, and one more:
      <b class="formula">T(h) = 2T(h−1) + 1</b>.</p>
    <ol class="recurrence">${Array.from({ length: rows }, (_, index) => row(first + index))}</ol>
    <p>Each count is one short of a power of 2, so T(${discs}) = 2<sup>${discs}</sup> − 1 = <b>${readable(moveCount(discs))}</b>.</p>`;
}

/** A call, known by the number of its own move. */
interface TreeCall extends TowerTask {
  readonly own: bigint;
}

const LEVELS = 5;
const LEVELS_WITH_PEGS = 3;
const ROW = 29;
const MARGIN = 17;

/** The calls as a tree whose moves run from left to right. Of a taller tree it shows the part that is running. */
function recursionTree({ page, puzzle, move }: Lesson, task: TowerTask, stack: readonly Frame[]): TemplateResult {
  const open = openCalls(task, stack);
  const running = open[open.length - 1];
  const root = open.find(({ discs }) => discs <= LEVELS * Math.ceil(running.discs / LEVELS)) ?? running;
  const isOpen = ({ own }: TreeCall): boolean => stack.length > 0 && open.some((call) => call.own === own);
  const reach = ownOffset(root.discs) - 1n;
  const span = `moves ${readable(root.own - reach)} to ${readable(root.own + reach)}`;

  const branch = (call: TreeCall, x: number, y: number, parentX: number, parentY: number): SVGTemplateResult =>
    svg`<line class=${isOpen(call) ? "open" : nothing} x1="${parentX}%" y1=${parentY} x2="${x}%" y2=${y} />`;
  /** `x` is in percent of the width, so that the picture stretches and its text does not. */
  const subtree = (call: TreeCall, x: number, side: -1 | 1): SVGTemplateResult => {
    const level = root.discs - call.discs;
    const y = MARGIN + level * ROW;
    const sides = level + 1 < LEVELS && call.discs > 1 ? ([-1, 1] as const) : [];
    const children = sides.map((way) => {
      const below = child(call, way);
      const belowX = x + (way * 25) / 2 ** level;
      return [branch(below, belowX, y + ROW, x, y), subtree(below, belowX, way)];
    });
    const kinds = { made: call.own <= move, open: isOpen(call), running: isOpen(call) && call.own === running.own };
    const pegs = svg`<text class="pegs" x="${x}%" y=${y - 7} dx=${25 * side}>${pegLetter(call.from)}→${pegLetter(call.to)}</text>`;
    return svg`${children}<g class=${classMap(kinds)} .style=${discStyle(puzzle, call.discs)} @click=${() => page.watch().seek(call.own)}>
      <title>${callWords(call)} makes move ${readable(call.own)}</title>
      <circle cx="${x}%" cy=${y} /><text x="${x}%" y=${y}>${call.discs}</text>${level < LEVELS_WITH_PEGS ? pegs : nothing}
    </g>`;
  };
  const stem = root.discs < task.discs ? branch(root, 50, MARGIN, 50, 0) : nothing;
  return html`<figure>
    <svg class="tree" role="img" aria-label="The recursion tree of ${callWords(root)}, ${span}"
      height=${2 * MARGIN + ROW * (Math.min(LEVELS, task.discs) - 1)}>${stem}${subtree(root, 50, 1)}</svg>
    <figcaption class="note">The tree of calls: each fills as it moves its disc.
      ${task.discs > LEVELS ? `This branch holds ${span}.` : "Time runs from left to right."}</figcaption>
  </figure>`;
}

/** A call makes its own move as this one among its moves. */
function ownOffset(discs: number): bigint {
  return 1n << BigInt(discs - 1);
}

function child(call: TreeCall, side: -1 | 1): TreeCall {
  const task = smallerTask(call, side < 0 ? "aside" : "back");
  return { ...task, own: call.own + BigInt(side) * ownOffset(task.discs) };
}

/** The stack's calls that have discs; at least the first. */
function openCalls(task: TowerTask, stack: readonly Frame[]): TreeCall[] {
  const calls: TreeCall[] = [{ ...task, own: ownOffset(task.discs) }];
  for (const { discs, line } of stack.slice(0, -1)) {
    if (discs > 1) calls.push(child(calls[calls.length - 1], line === "aside" ? -1 : 1));
  }
  return calls;
}
