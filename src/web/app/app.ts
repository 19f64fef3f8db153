import { html, nothing, type TemplateResult } from "lit";
import { View } from "./page/view.js";
import { stage } from "./stage/stage.js";
import { THEMES } from "./storage/formats.js";
import type { ViewName } from "./storage/link.js";
import type { Trouble } from "./storage/slot.js";
import { button, copyText, icon } from "./widgets/controls.js";
import type { PictureFormat } from "./widgets/save-picture.js";
import "./panels/panel.js";
import "./stage/move-list.js";
import "./stage/transport.js";

const TROUBLES: Record<Trouble, string> = {
  blocked: "This browser does not let the page save, so results last only until you leave.",
  full: "The storage is full, so new moves and results last only until you leave. Forget some recent games to make room.",
  damaged: "Some saved data is damaged and cannot be read. It is left as it is, and nothing is saved in its place.",
  newer: "Some saved data is from a newer release. It is left as it is, and nothing is saved in its place.",
};
/** These follow the board move by move, so a small screen shows both at once. */
const BESIDE_BOARD: readonly ViewName[] = ["learn", "graph", "legend"];
const COPIED_MS = 2_000;

/** The whole page. */
export class App extends View {
  static override properties = { dismissed: { state: true }, hasCopied: { state: true } };
  declare private dismissed: Trouble | undefined;
  declare private hasCopied: boolean | undefined;

  protected override willUpdate(): void {
    document.documentElement.dataset.theme = this.page.store.settings.theme;
  }

  protected override render(): TemplateResult {
    const { page } = this;
    const { theme, is3d, showsMoves } = page.store.settings;
    const nextTheme = THEMES[(THEMES.indexOf(theme) + 1) % THEMES.length];
    const isBesideBoard = BESIDE_BOARD.includes(page.view) || (page.view === "review" && page.lent.review);
    return html`<header>
        <h1><img src="./icon.svg" alt="" width="26" height="26"><span>Tower of Hanoi</span></h1>
        ${button("3D", () => page.store.changeSettings({ is3d: !is3d }), { kind: "quiet", isPressed: is3d })}
        <button type="button" class="quiet" title="Save a picture" aria-label="Save a picture" popovertarget="save">${icon("save")}</button>
        <div id="save" class="card" popover>
          ${button("Save the board as SVG", () => this.save("svg"))}${button("Save the board as PNG", () => this.save("png"))}
        </div>
        ${button("Copy link", () => this.copyLink(), { kind: "quiet", icon: this.hasCopied ? "done" : "link" })}
        ${button(`Theme: ${theme}`, () => page.store.changeSettings({ theme: nextTheme }), { kind: "quiet", icon: theme })}
        <span class="unseen" role="status">${this.hasCopied ? "Link copied." : ""}</span>
      </header>
      <main data-view=${page.view} class=${isBesideBoard ? "small-board" : nothing}>
        <div class="notices">
          ${notice(page.navigation.problem, () => page.navigation.dismissProblem())}
          ${this.storageNotice()}
          ${notice(this.problem, () => (this.problem = undefined))}
        </div>
        <div class="table">
          ${stage(page)}
          <hanoi-transport .page=${page}></hanoi-transport>
        </div>
        <div class="side">
          ${showsMoves ? html`<hanoi-move-list .page=${page}></hanoi-move-list>` : nothing}
          <hanoi-panel .page=${page}></hanoi-panel>
        </div>
      </main>`;
  }

  private storageNotice(): TemplateResult | typeof nothing {
    const { trouble } = this.page.store;
    if (!trouble || trouble === this.dismissed) return nothing;
    const mend =
      trouble === "blocked" || trouble === "full" ? nothing : button("Overwrite it", () => this.page.store.overwrite());
    return notice(TROUBLES[trouble], () => (this.dismissed = trouble), mend);
  }

  private async save(format: PictureFormat): Promise<void> {
    const { puzzle, state } = this.page;
    this.querySelector<HTMLElement>("#save")?.hidePopover();
    this.problem = undefined;
    try {
      await (await import("./widgets/save-picture.js")).savePicture(puzzle.rules, state, format);
    } catch {
      this.problem = "The picture could not be made. Check the connection and reload the page; your game is kept.";
    }
  }

  private async copyLink(): Promise<void> {
    this.hasCopied = await copyText(new URL(this.page.navigation.hash, location.href).href);
    setTimeout(() => (this.hasCopied = false), COPIED_MS);
  }
}

function notice(
  text: string | undefined,
  dismiss: () => void,
  mend: unknown = nothing,
): TemplateResult | typeof nothing {
  if (!text) return nothing;
  return html`<div class="notice">
    <p role="alert">${text}</p>${mend}${button("Dismiss", dismiss, { kind: "quiet", icon: "close" })}
  </div>`;
}

customElements.define("hanoi-app", App);
