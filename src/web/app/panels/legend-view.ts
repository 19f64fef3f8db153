import { html, nothing, type TemplateResult } from "lit";
import { HanoiError } from "../../../engine/core/error.js";
import { readable } from "../../../engine/core/words.js";
import { parseDate, parseRate } from "../../../engine/notation/calendar.js";
import { moveSentence } from "../../../engine/notation/move-formats.js";
import { describeDuration, LEGEND_DISCS, LEGEND_START, movesMadeBy, timeFor } from "../../../engine/solve/legend.js";
import { Viewing } from "../game/viewing.js";
import { View } from "../page/view.js";
import { pagePuzzle } from "../puzzles.js";
import { PACES, type Views } from "../storage/formats.js";
import { button, field, fieldOf, option, withValue } from "../widgets/controls.js";

const SECOND_MS = 1_000;
const FIRST_FULL_YEAR = "1000";

/** The priests' tower as it stands now. It has the board for as long as it is open. */
class LegendView extends View {
  private readonly tower = new Viewing("legend", pagePuzzle({ discs: LEGEND_DISCS }));
  private made = 0n;
  private timer = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.tick(true);
    this.page.lend("legend", this.tower);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  /** False once the player has used the timeline. */
  private get isLive(): boolean {
    return this.tower.movesMade === this.made && !this.tower.isInMotion;
  }

  protected override render(): TemplateResult {
    const { made } = this;
    const { pace, began } = this.page.store.views;
    const { moves } = this.tower;
    const paces = html`<select id="pace" @change=${withValue((unit: Views["pace"]) => this.change({ pace: unit }))}>
      ${PACES.map((unit) => option(unit, pace))}
    </select>`;
    const day = html`<input id="began" type="date" max="9999-12-31" value=${began}
      @change=${this.onDay} @blur=${this.onDay} @keydown=${this.onDay}>`;
    return html`<div class="stack legend">
      <p>In a temple, priests move a tower of ${LEGEND_DISCS} golden discs. When they are done, the world will end.
        So runs the story that came with Édouard Lucas's puzzle of 1883.</p>
      <dl>
        <div class="clock"><dt>Moves made</dt><dd><span role="timer">${readable(made)}</span></dd></div>
        <div><dt>Next</dt><dd>${moveSentence(moves.move(made + 1n))}</dd></div>
        <div><dt>Largest disc moved so far</dt><dd>${made === 0n ? "none" : made.toString(2).length}</dd></div>
        <div><dt>Moves to go</dt><dd>${readable(moves.length - made)}</dd></div>
        <div><dt>Time to go</dt><dd>${describeDuration(timeFor(moves.length - made, parseRate(pace)))}</dd></div>
      </dl>
      <div class="pair">${field("pace", "One move each", paces)}${field("began", "They began on", day)}</div>
      ${this.renderProblem()}
      ${this.isLive ? nothing : button("Follow the clock", () => this.tick(true), { kind: "primary" })}
    </div>`;
  }

  private tick(isLive = this.isLive): void {
    const now = Date.now();
    const { pace, began } = this.page.store.views;
    const start = startOf(began);
    this.made = movesMadeBy(Math.max(now, start), start, parseRate(pace), this.tower.length);
    if (isLive) this.tower.seek(this.made);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.tick(), SECOND_MS - (now % SECOND_MS));
    this.requestUpdate();
  }

  private change(change: Partial<Views>): void {
    this.page.store.changeViews(change);
    this.tick(true);
  }

  private onDay(event: Event): void {
    const day = fieldOf(event).value;
    const isEntered = event.type === "blur" || (event as KeyboardEvent).key === "Enter";
    // On its way to 2030, the field passes the years 2, 20 and 203.
    if (!isEntered && (event.type !== "change" || day < FIRST_FULL_YEAR)) return;
    this.attempt(() => {
      if (day === "") throw new HanoiError("BAD_INPUT", "Give a whole date: day, month and year.");
      if (startOf(day) > Date.now())
        throw new HanoiError("OUT_OF_RANGE", "That day is still to come; choose today or an earlier one.");
      if (day !== this.page.store.views.began) this.change({ began: day });
    });
  }
}

/** A day that the player chose begins at their midnight. The legend's own is in UTC, so that all see one tower. */
function startOf(day: string): number {
  const utc = parseDate(day);
  return day === LEGEND_START ? utc : Date.parse(`${day}T00:00`);
}

customElements.define("hanoi-legend", LegendView);
