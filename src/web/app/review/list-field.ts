import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { View } from "../page/view.js";

const ROWS = 6;

/** A text area with line numbers, and one line marked. Only the numbers in view exist. */
class ListField extends View {
  static override properties = { text: {}, markedLine: { type: Number }, isFault: { type: Boolean } };
  declare text: string;
  /** From 1. */
  declare markedLine: number | undefined;
  declare isFault: boolean;
  private lines = 1;

  private get area(): HTMLTextAreaElement | null {
    return this.querySelector("textarea");
  }

  private get lineHeight(): number {
    return Number.parseFloat(getComputedStyle(this).lineHeight);
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has("text")) this.lines = this.text ? this.text.split("\n").length : 0;
  }

  protected override render(): TemplateResult {
    const { area, lines, lineHeight, markedLine, isFault } = this;
    const top = area?.scrollTop ?? 0;
    const hidden = Math.floor(top / lineHeight);
    const shown = Math.min(lines - hidden, Math.ceil((area?.clientHeight ?? 0) / lineHeight) + 1);
    const numbers = Array.from({ length: shown }, (_, index) => hidden + index + 1);
    const mark = isFault ? "marked fault" : "marked";
    const gutter = `--gutter:${Math.max(2, String(lines).length)}ch`;
    return html`<div class="lines" aria-hidden="true" .style=${`${gutter};top:${hidden * lineHeight - top}px`}>
        ${numbers.map((line) => html`<div class=${line === markedLine ? mark : nothing}><span>${line}</span></div>`)}
      </div>
      <textarea id="pasted" rows=${ROWS} wrap="off" spellcheck="false" aria-describedby="pasted-help" .style=${gutter}
        placeholder="A C, A B, C B …" .value=${live(this.text)} @scroll=${() => this.requestUpdate()}></textarea>`;
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.requestUpdate()).observe(this);
  }

  protected override updated(changes: PropertyValues<this>): void {
    const { area, markedLine, lineHeight } = this;
    if (area && changes.has("markedLine") && markedLine) area.scrollTop = (markedLine - ROWS / 2) * lineHeight;
  }
}

customElements.define("hanoi-list-field", ListField);
