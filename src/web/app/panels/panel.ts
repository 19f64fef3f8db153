import { html, type TemplateResult } from "lit";
import { capitalized } from "../../../engine/core/words.js";
import { LateView } from "../page/view.js";
import { VIEW_NAMES, type ViewName } from "../storage/link.js";
import { button } from "../widgets/controls.js";
import { bringIntoView, holdInPlace } from "../widgets/scrolling.js";
import { ladder } from "./ladder.js";
import "../setup/setup-form.js";
import { html as staticHtml, unsafeStatic } from "lit/static-html.js";

/** The tabs whose code is loaded when they are first opened. Each module defines the element `hanoi-TAB`. */
const MODULES = {
  review: () => import("../review/review-view.js"),
  learn: () => import("../learn/learn-view.js"),
  graph: () => import("../graph/graph-view.js"),
  legend: () => import("./legend-view.js"),
};

/** The tabs beside the board. */
class Panel extends LateView {
  private readonly failed = new Set<ViewName>();

  protected override render(): TemplateResult {
    const { view } = this.page;
    return html`<section class="card panel" aria-label="More">
      <div class="tabs" role="tablist" @keydown=${this.onKey}>
        ${VIEW_NAMES.map(
          (name) => html`<button type="button" role="tab" id="${name}-tab" aria-controls="tab-panel"
            aria-selected=${name === view} tabindex=${name === view ? 0 : -1}
            @click=${() => this.choose(name)}>${capitalized(name)}</button>`,
        )}
      </div>
      <div role="tabpanel" id="tab-panel" aria-labelledby="${view}-tab" tabindex="0">${this.content(view)}</div>
    </section>`;
  }

  private content(view: ViewName): TemplateResult {
    const { page } = this;
    if (view === "puzzle") return html`<hanoi-setup .page=${page}></hanoi-setup>`;
    if (view === "levels") return ladder(page);
    const tag = unsafeStatic(`hanoi-${view}`);
    if (customElements.get(`hanoi-${view}`)) return staticHtml`<${tag} .page=${page}></${tag}>`;
    if (!this.failed.has(view)) {
      MODULES[view]()
        .catch(() => this.failed.add(view))
        .then(() => this.requestUpdate());
      return html`<p class="note">Loading…</p>`;
    }
    // A browser does not ask again for a module that it failed to get.
    return html`<div class="stack">
      <p class="problem" role="alert">This view could not be loaded. Check the connection; your game is kept.</p>
      ${button("Reload the page", () => location.reload())}
    </div>`;
  }

  private choose(name: ViewName): void {
    holdInPlace(this.querySelector(".tabs") as Element);
    bringIntoView(".tabs");
    this.page.show(name);
  }

  private onKey(event: KeyboardEvent): void {
    const tabs = [...this.querySelectorAll<HTMLElement>(".tabs > button")];
    const index = tabs.indexOf(event.target as HTMLElement);
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    tabs.at(next % tabs.length)?.focus();
  }
}

customElements.define("hanoi-panel", Panel);
