import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { readable } from "../../../engine/core/words.js";
import type { Pause } from "../../../engine/explain/methods.js";
import type { Recursion } from "../../../engine/explain/recursion.js";
import { narrateMove } from "../../../engine/play/game-narration.js";
import { paintOf } from "../../../engine/render/color/palette.js";
import type { Page } from "../page/page.js";
import { button } from "../widgets/controls.js";

/** How far a student has come in the lesson of one puzzle. */
export interface Lesson {
  readonly page: Page;
  readonly puzzle: Puzzle;
  /** The move on show: the timeline's or, while the player is off the solution, the last one that was. */
  readonly move: bigint;
  /** The depth of the call that the student follows, rather than the usual one. */
  readonly followed?: number | undefined;
  /** Where "Next line" has taken the program, as long as the timeline stays at that move. */
  readonly stepped?: Pause | undefined;
  /** How many discs the automaton has read. */
  readonly read?: number;
  change(changed: Partial<Lesson>): void;
  /** Gives the board to this version of the recursion, or else to the student's last. */
  edit(code?: Recursion): void;
}

export interface Teaching {
  readonly content: TemplateResult;
  /** The discs to mark on the board. */
  readonly marked: readonly number[];
}

/** Says where on the timeline the lesson stands. */
export function currentMove({ page, puzzle, move }: Lesson): TemplateResult | typeof nothing {
  const { solution } = page.timeline;
  if (!solution) return nothing;
  if (page.movesShown === undefined) {
    return html`<div class="now astray"><p>The board has left the solution.</p>
      ${button("Return to it", () => page.watch().seek(move))}</div>`;
  }
  if (move === 0n) return html`<p class="now">Step or play the solution, and watch this page follow.</p>`;
  return html`<p class="now"><strong>Move ${readable(move)}:</strong> ${narrateMove(solution.move(move), puzzle.rules)}</p>`;
}

export function part(title: string, content: unknown): TemplateResult {
  return html`<section class="part"><h2>${title}</h2>${content}</section>`;
}

/** The style that gives an element a disc's colour as `--disc`. */
export function discStyle({ rules, start }: Puzzle, disc: number): string {
  return disc === 0 ? "" : `--disc:${paintOf(rules, { size: disc }, start.sizes).fill}`;
}

/** A bar that is filled to a share of its length. */
export function bar(part: bigint | number, whole: bigint | number): TemplateResult {
  const share = Math.max(0, Math.min(1, Number(part) / Number(whole)));
  return html`<span class="bar" .style=${`--share:${(100 * share).toFixed(1)}%`}></span>`;
}

interface StackRow {
  /** Gives the row its colour. */
  readonly disc: number;
  readonly call: string;
  readonly detail: unknown;
}

/** Open calls, given outermost first. They pile up like discs, with the running call on top. */
export function callPile(
  { puzzle, followed, change }: Lesson,
  rows: readonly StackRow[],
  chosen: number,
): TemplateResult {
  const items = rows.map(
    (
      { disc, call, detail },
      depth,
    ) => html`<li><button type="button" aria-pressed=${depth === chosen} .style=${discStyle(puzzle, disc)}
      @click=${() => change({ followed: followed === depth ? undefined : depth })}
      ><span>${call}</span> <span class="detail">${detail}</span></button></li>`,
  );
  return html`<ol class="pile" aria-label="Call stack">${repeat(
    items.toReversed(),
    (_, index) => rows.length - index,
    (item) => item,
  )}</ol>`;
}
