import { html, nothing, type TemplateResult } from "lit";
import { counted } from "../../../engine/core/words.js";
import { View } from "../page/view.js";
import { describePuzzle, shortEnd } from "../puzzles.js";
import type { RecentGame } from "../storage/formats.js";
import { latestFirst } from "../storage/store.js";
import { button, link } from "../widgets/controls.js";
import { bringIntoView } from "../widgets/scrolling.js";

const ROWS_AT_A_TIME = 30;

/** Made on first use, because the browser's first date format takes as long as the rest of the page's start. */
let timeFormat: Intl.DateTimeFormat | undefined;

function describeTime(time: number): string {
  timeFormat ??= new Intl.DateTimeFormat([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return timeFormat.format(time);
}

/** A game that is forgotten keeps its row, with a way back, for as long as the list is open. */
class RecentGamesView extends View {
  private readonly forgotten = new Set<RecentGame>();
  private shown = ROWS_AT_A_TIME;

  protected override render(): TemplateResult | typeof nothing {
    const games = [...this.page.store.recentGames, ...this.forgotten].sort(latestFirst);
    if (games.length === 0) return nothing;
    const rows = games.slice(0, this.shown).map((game) => html`<li tabindex="-1">${this.row(game)}</li>`);
    const more = games.length > this.shown ? link("Show older games", () => this.showOlder()) : nothing;
    return html`<div class="recent"><h2>Recent games</h2><ul>${rows}</ul>${more}</div>`;
  }

  private showOlder(): void {
    this.shown += ROWS_AT_A_TIME;
    this.requestUpdate();
  }

  private row(game: RecentGame): TemplateResult {
    const { puzzle } = game.record;
    const title = describePuzzle(puzzle);
    const progress = describeProgress(game);
    if (this.forgotten.has(game)) {
      return html`<p class="note">Forgotten: ${title}. ${link("Bring it back", () => this.restore(game))}</p>`;
    }
    const time = game.savedAt && describeTime(game.savedAt);
    return html`<button type="button" class="resume" @click=${() => this.resume(game)}>
        <span>${title}</span>
        <span class="note ends"><span>${shortEnd(puzzle, "from")}</span> → <span>${shortEnd(puzzle, "to")}</span></span>
        <span class="note">${progress}${time ? ` · ${time}` : nothing}</span>
      </button>
      ${button(`Forget: ${title}, ${progress}`, () => this.forget(game), { kind: "quiet", icon: "close" })}`;
  }

  private resume({ record }: RecentGame): void {
    this.page.open(record);
    bringIntoView(".stage");
  }

  private forget(game: RecentGame): void {
    this.forgotten.add(game);
    this.page.store.forget(game);
    this.page.refresh();
  }

  private restore(game: RecentGame): void {
    this.forgotten.delete(game);
    this.page.store.restore(game);
    this.page.refresh();
  }
}

function describeProgress({ record: { moves = [], movesMade = moves.length }, isSolved }: RecentGame): string {
  const all = counted(moves.length, "move");
  if (movesMade < moves.length) return `${movesMade} of ${all}`;
  return isSolved ? `solved in ${all}` : all;
}

customElements.define("hanoi-recent-games", RecentGamesView);
