// Exercises on paper, and their key, as HTML that needs no other file.

import { describeRules } from "../../core/describe-rules.js";
import { HanoiError, option } from "../../core/error.js";
import { discLabel } from "../../core/move.js";
import { hasUnitCosts } from "../../core/rules.js";
import { counted, readable } from "../../core/words.js";
import { escapeMarkup } from "../../notation/text.js";
import type { Solution } from "../../solve/solution.js";
import { describeBoard, pictureOf } from "../board/picture.js";
import { goalBoard, type HeadedPicture, stillBoard } from "../board-svg.js";
import type { Style } from "../draw-options.js";
import { describeSolution, pegsText } from "../shown-moves.js";
import { grid, svgOf } from "../svg/svg.js";

export const MOST_SHEETS = 1000;
const MOST_MOVES = 1023;
/** With more, a disc's number is too small to read on paper. */
const MOST_DISCS = 32;
const MOST_PEGS_IN_A_ROW = 8;
/** A board wider than this, in pixels, takes the whole width of the page. */
const WIDEST_IN_A_PAIR = 440;
const BLANKS = { inARow: 5, fewest: 60, step: 30, spare: 1.25 };

/** It names no paper size: a sheet fits both A4, which is narrower, and Letter, which is shorter. */
const STYLE_SHEET = `
@page { margin: 14mm 15mm; }
body { margin: 0 auto; max-width: 180mm; background: #fff; color: #000; font: 10.5pt/1.3 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 17pt; }
h2 { margin: 0; font-size: 11pt; }
p, ul, ol { margin: 2mm 0; }
ul { padding-left: 5mm; }
ul:has(li:nth-child(8)) { columns: 2; column-gap: 10mm; font-size: 9pt; }
li { break-inside: avoid; }
code { font: 600 11pt ui-monospace, monospace; white-space: pre-wrap; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 6mm; }
header code { flex: none; max-width: 50%; }
.sheet + .sheet { break-before: page; }
.fields { display: flex; gap: 8mm; margin: 6mm 0 4mm; }
.fields span { flex: 1; border-bottom: 0.2mm solid; }
.fields span:first-child { flex: 2.5; }
.fields bdi { margin-left: 2mm; font-weight: 600; }
.boards { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 4%; margin-top: 3mm; }
figure { width: 48%; margin: 0; text-align: center; break-inside: avoid; }
figure.wide { width: 100%; }
figcaption { font-weight: 650; }
svg { max-width: 100%; height: auto; font-weight: 600; vertical-align: top; }
table { width: 99.8%; table-layout: fixed; border-collapse: collapse; }
th { padding: 1.5mm 0; text-align: left; }
th code { float: right; font-size: 9pt; }
tr { break-inside: avoid; }
td { position: relative; height: 8mm; padding: 0 0 0 5mm; border: 0.2mm solid #888; color: #555; text-align: center; }
td b { position: absolute; left: 1mm; top: 0.5mm; font-size: 7.5pt; font-weight: 400; }
.answer { margin-top: 4mm; padding-top: 2mm; border-top: 0.2mm solid #888; break-inside: avoid; }
.answer p { margin: 0; }
ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(34mm, 1fr)); padding: 0; font-size: 9.5pt; }
ol li { margin-left: 11mm; white-space: nowrap; }
li::marker, small { color: #555; }
@media screen { body { padding: 8mm 4mm; } .sheet + .sheet { margin-top: 12mm; padding-top: 12mm; border-top: 1px dashed #888; } }
`;

export interface Exercise {
  readonly id: string;
  /** Whose sheet it is, if that is known. */
  readonly name: string;
  readonly solution: Solution;
}

/** Fails before a puzzle is solved in vain. */
export function checkPrintable(discs: number): void {
  if (discs <= MOST_DISCS) return;
  throw new HanoiError("TOO_LARGE", `A sheet shows up to ${MOST_DISCS} discs, not ${readable(discs)}; use fewer.`);
}

export function checkWritableByHand({ length }: Solution): void {
  if (length <= MOST_MOVES) return;
  throw new HanoiError(
    "TOO_LARGE",
    `The solution has ${counted(length, "move")}, and a sheet has room for ${readable(MOST_MOVES)}; choose shorter puzzles, as with ${option("distance", "10..20")}.`,
  );
}

export function worksheetHtml(exercises: readonly Exercise[], style: Style, title?: string): string {
  const sheets = exercises.map(({ id, name, solution }) => {
    const { rules, start } = solution.puzzle;
    const boards = [{ picture: pictureOf(rules, start, style), heading: "Start" }, goalBoard(solution.puzzle, style)];
    const aim = hasUnitCosts(rules) ? "in as few moves as you can" : "at the least total cost";
    return `<section class="sheet">
<header><h1 dir="auto">${escapeMarkup(title ?? rules.title)}</h1>${idHtml(id)}</header>
<p class="fields"><span>Name <bdi>${escapeMarkup(name)}</bdi></span><span>Date</span></p>
<p>Get from the start to the goal ${aim}.</p>
<ul>${describeRules(rules)
      .map((rule) => `<li>${escapeMarkup(rule)}</li>`)
      .join("")}</ul>
<div class="boards">${boards.map((board) => boardHtml(board, style)).join("")}</div>
${blanksHtml(id, Number(solution.length), rules.pegs > MOST_PEGS_IN_A_ROW ? BLANKS.step : BLANKS.fewest)}
</section>`;
  });
  return page(title ?? exercises[0].solution.puzzle.rules.title, sheets);
}

export function keyHtml(exercises: readonly Exercise[], title?: string): string {
  const heading = `${title ?? exercises[0].solution.puzzle.rules.title}: key`;
  const answers = exercises.map(({ id, name, solution }) => {
    const moves = [...solution].map((move) => `<li>${pegsText(move)} <small>(${discLabel(move)})</small></li>`);
    return `<section class="answer">
<h2>${idHtml(id)} <bdi>${escapeMarkup(name)}</bdi></h2>
<p>${describeSolution(solution)}</p>
<ol>${moves.join("")}</ol>
</section>`;
  });
  const remark = "<p>The disc or ball that moves is in brackets. Other solutions may be just as good.</p>";
  return page(heading, [`<h1 dir="auto">${escapeMarkup(heading)}</h1>`, remark, ...answers]);
}

function idHtml(id: string): string {
  return `<code>${escapeMarkup(id)}</code>`;
}

function boardHtml({ picture, heading = "" }: HeadedPicture, style: Style): string {
  const figure = grid([stillBoard(picture, Math.ceil(picture.rules.pegs / MOST_PEGS_IN_A_ROW))]);
  const svg = svgOf(figure, { ...style, title: heading, description: describeBoard(picture), isInline: true });
  return `<figure${figure.width > WIDEST_IN_A_PAIR ? ' class="wide"' : ""}><figcaption>${heading}</figcaption>${svg}</figure>`;
}

/** There are more blanks than moves, in large steps, so that they do not give the answer away. */
function blanksHtml(id: string, moves: number, fewest: number): string {
  const { inARow, step, spare } = BLANKS;
  const count = Math.max(fewest, step * Math.ceil((moves * spare) / step));
  const rows = Array.from({ length: count / inARow }, (_, row) => {
    const cells = Array.from({ length: inARow }, (_, column) => `<td><b>${row * inARow + column + 1}</b>→</td>`);
    return `<tr>${cells.join("")}</tr>`;
  });
  // A table's head is printed again on a further page.
  const head = `<tr><th colspan="${inARow}">Your moves, from peg → to peg, row by row ${idHtml(id)}</th></tr>`;
  return `<table><thead>${head}</thead><tbody>${rows.join("\n")}</tbody></table>`;
}

function page(title: string, parts: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escapeMarkup(title)}</title>
<style>${STYLE_SHEET}</style>
<main>
${parts.join("\n")}
</main>
</html>
`;
}
