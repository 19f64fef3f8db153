import { html, nothing, type TemplateResult } from "lit";
import { counted } from "../../../engine/core/words.js";
import { LADDER, LEVELS, type Level, levelOf, MOST_STARS } from "../game/levels.js";
import type { Page } from "../page/page.js";
import { pagePuzzle } from "../puzzles.js";
import { stars } from "../widgets/controls.js";
import { bringIntoView } from "../widgets/scrolling.js";

export function ladder(page: Page): TemplateResult {
  const current = levelOf(page.session.puzzle);
  const won = LEVELS.reduce((sum, { id }) => sum + (page.store.results[id]?.stars ?? 0), 0);
  return html`<div class="stack ladder">
    <p class="note"><b>${won} of ${LEVELS.length * MOST_STARS} stars.</b> Meet the target without help for three.</p>
    ${LADDER.map(
      ({ title, levels }) =>
        html`<div><h2>${title}</h2><div class="levels">${levels.map((level) => rung(page, level, level === current))}</div></div>`,
    )}
  </div>`;
}

function rung(page: Page, level: Level, isCurrent: boolean): TemplateResult {
  const result = page.store.results[level.id];
  const open = (): void => {
    page.open({ puzzle: pagePuzzle(level.options) });
    bringIntoView(".stage");
  };
  return html`<button type="button" aria-current=${isCurrent ? "true" : nothing} @click=${open}>
    <span>${level.title}</span> ${stars(result?.stars ?? 0)}
    ${result ? html`<span class="note">best: ${counted(result.moves, "move")}</span>` : nothing}
  </button>`;
}
