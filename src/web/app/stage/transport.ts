import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { State } from "../../../engine/core/state.js";
import { counted, readable } from "../../../engine/core/words.js";
import { parseCount } from "../../../engine/notation/count.js";
import { FASTEST, FASTEST_SHOWN, parseSpeed, SLOWEST, SPEEDS } from "../../../runtime/game/playback.js";
import { LateView } from "../page/view.js";
import { button, fieldOf, unlessFocused } from "../widgets/controls.js";

/** A slider's value keeps about fifteen digits, so a longer solution is scaled to fit. */
const MOST_STOPS = 10n ** 14n;

/** Play, pause, step and seek. */
class Transport extends LateView {
  /** What the board showed when the problem arose. */
  private problemAt: State | undefined;

  protected override willUpdate(): void {
    if (this.problemAt !== this.page.state) this.problem = undefined;
  }

  protected override render(): TemplateResult {
    const { page } = this;
    const { timeline, store, draft } = page;
    const { solution, length, isPlaying, direction } = timeline;
    const isFast = timeline.usualSpeed !== undefined;
    const movesMade = draft ? undefined : page.movesShown;
    const heading = isPlaying ? direction : undefined;
    const isOff = length === 0n || draft !== undefined;
    const quiet = { isOff, kind: "quiet" };
    const { speed, showsMoves } = store.settings;
    const stops = length < MOST_STOPS ? length : MOST_STOPS;
    const stop = isOff ? 0n : ((movesMade ?? 0n) * stops) / length;
    // A drag that ends where it began fires no change.
    const onSlide = (event: Event): void =>
      page.watch().seek((BigInt(Number(fieldOf(event).value)) * length) / (stops || 1n), event.type === "input");
    return html`<section class="card transport" aria-label="Watch the solution" @focusout=${() => this.requestUpdate()}>
      <div class="timeline">
        <h2 class="note">${timeline.title}</h2>
        <input type="range" aria-label="Timeline" min="0" max=${String(stops)} .value=${live(String(stop))}
          .style=${`--share:${Number(stop) / Number(stops || 1n)}`} ?disabled=${isOff}
          aria-valuetext="Move ${readable(movesMade ?? 0n)} of ${readable(length)}"
          @input=${onSlide} @change=${onSlide} @pointerup=${onSlide}>
        <span class="move-number">
          <input id="move-number" aria-label="Move number" autocomplete="off" enterkeyhint="go" placeholder="–" ?disabled=${isOff}
            .style=${`--digits:${readable(length).length}`}
            .value=${unlessFocused("move-number", String(movesMade ?? ""))}
            @focus=${this.onFocus} @input=${this.onNumber} @change=${this.onNumber}>
          <span class="note">${solution && !draft ? `of ${readable(length)}` : ""}</span>
        </span>
      </div>
      <div class="buttons">
        ${button("Go to start", () => page.watch().seek(0n), { ...quiet, icon: "first" })}
        ${button("Step back", () => page.watch().step(-1), { ...quiet, icon: "back", key: "←" })}
        ${button("Run backward", () => page.watch().toggle(-1), { ...quiet, icon: "reverse", isPressed: heading === -1 })}
        ${button(heading ? "Pause" : "Play", () => page.watch().toggle(heading ?? 1), { icon: heading ? "pause" : "play", showsName: true, isOff, kind: "play", key: "Space" })}
        ${button("Fast-forward", () => page.watch().toggleFastForward(length, 2 * FASTEST_SHOWN), { ...quiet, icon: "fast", isPressed: isFast })}
        ${button("Step forward", () => page.watch().step(1), { ...quiet, icon: "forward", key: "→" })}
        ${button("Go to end", () => page.watch().seek(length), { ...quiet, icon: "last" })}
      </div>
      <div class="options">
        ${this.speedField(isFast ? timeline.speed : speed)}
        <label class="check"><input type="checkbox" .checked=${showsMoves}
          @change=${(event: Event) => store.changeSettings({ showsMoves: fieldOf(event).checked })}>Show moves</label>
      </div>
      ${this.renderProblem()}
    </section>`;
  }

  private speedField(speed: number): TemplateResult {
    const slower = SPEEDS.findLast((step) => step < speed);
    const faster = SPEEDS.find((step) => step > speed);
    const choose = (step = speed): void => this.attempt(() => this.page.setSpeed(step));
    const written = speed < 1e4 ? String(speed) : speed.toExponential().replace("+", "");
    return html`<span class="row">
      <label for="speed">Speed factor</label>
      <span class="stepper">
        ${button("Slower", () => choose(slower), { icon: "minus", isOff: !slower })}
        <input id="speed" type="number" min=${SLOWEST} max=${FASTEST} step="any"
          .value=${unlessFocused("speed", written)} @input=${this.onSpeed} @change=${this.onSpeed}>
        ${button("Faster", () => choose(faster), { icon: "plus", isOff: !faster })}
      </span>
    </span>`;
  }

  private onFocus(event: Event): void {
    this.page.timeline.pause();
    fieldOf(event).select();
  }

  private onSpeed(event: Event): void {
    this.actOnTyped(event, (text) => this.page.setSpeed(parseSpeed(text)));
  }

  private onNumber(event: Event): void {
    const { length, title } = this.page.timeline;
    this.actOnTyped(event, (text) => {
      const number = parseCount(text, "the move number");
      this.page.watch().seek(number);
      if (number <= length) return;
      this.problem = `There is no move ${readable(number)}: the ${title.toLowerCase()} has ${counted(length, "move")}.`;
    });
  }

  /** Both fields act while they are typed in, but complain only when they are left or entered. */
  private actOnTyped(event: Event, action: (text: string) => void): void {
    this.attempt(() => action(fieldOf(event).value));
    this.problemAt = event.type === "change" ? this.page.state : undefined;
  }
}

customElements.define("hanoi-transport", Transport);
