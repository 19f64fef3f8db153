import { html, nothing, type TemplateResult } from "lit";
import type { Move } from "../../../engine/core/move.js";
import { counted, readable } from "../../../engine/core/words.js";
import { MOVE_FORMATS } from "../../../engine/notation/move-formats.js";
import { narrateMove } from "../../../engine/play/game-narration.js";
import { MOST_MOVES } from "../limits.js";
import { LateView } from "../page/view.js";
import { button, copyText } from "../widgets/controls.js";
import { ScrollWindow } from "./scroll-window.js";

/** The timeline's moves, or the player's. */
interface Line {
  readonly length: bigint;
  readonly movesMade: bigint | undefined;
  moves(skip: bigint, limit: number): Iterable<Move>;
  goTo(movesMade: bigint): void;
}

const ROW_PIXELS = 32;
/** Drawn beyond each end of the view, so that a fast scroll shows no gap. */
const SPARE_ROWS = 4;

/** A list that follows the board. Only the rows in view exist. */
class MoveListView extends LateView {
  private window = new ScrollWindow(0n);
  private followed: bigint | undefined;
  private rowsInView = 12;
  private wantedTop: number | undefined;
  private copied = "";

  private get line(): Line {
    const { page } = this;
    const { game } = page.session;
    const { timeline } = page;
    if (page.listsGame && !page.isGameAway) {
      return {
        length: BigInt(game.history.length),
        movesMade: page.viewing ? undefined : BigInt(game.movesMade),
        moves: (skip, limit) => game.history.slice(Number(skip), Number(skip) + limit),
        goTo: (movesMade) => game.goTo(Math.max(0, Math.min(game.history.length, Number(movesMade)))),
      };
    }
    return {
      length: timeline.length,
      movesMade: page.movesShown,
      moves: (skip, limit) => timeline.moves.moves({ skip, limit }),
      goTo: (movesMade) => page.watch().seek(movesMade),
    };
  }

  private get scroller(): HTMLElement {
    return this.querySelector(".scroller") as HTMLElement;
  }

  protected override willUpdate(): void {
    const { length, movesMade } = this.line;
    if (length !== this.window.length) {
      this.window = new ScrollWindow(length);
      this.followed = undefined;
      this.wantedTop = 0;
    }
    if (movesMade === undefined || movesMade === this.followed) return;
    this.followed = movesMade;
    this.copied = "";
    this.wantedTop = this.window.reveal(movesMade - 1n, this.rowsInView);
  }

  /** Finds its place for its true height at once: done later, that would undo a scroll made in between. */
  protected override firstUpdated(): void {
    new ResizeObserver(() => this.measure()).observe(this.scroller);
    this.followed = undefined;
    this.measure();
  }

  private measure(): void {
    this.rowsInView = this.scroller.clientHeight / ROW_PIXELS;
    this.requestUpdate();
  }

  protected override updated(): void {
    if (this.wantedTop !== undefined) this.scroller.scrollTop = this.wantedTop * ROW_PIXELS;
    this.wantedTop = undefined;
  }

  protected override render(): TemplateResult {
    const { line, window } = this;
    const { isGameAway } = this.page;
    const { title } = this.page.timeline;
    const skip = window.first - window.base > SPARE_ROWS ? window.first - BigInt(SPARE_ROWS) : window.base;
    const moves = [...line.moves(skip, Math.ceil(this.rowsInView) + 2 * SPARE_ROWS)];
    const current = Number((line.movesMade ?? 0n) - skip) - 1;
    const choice = (name: string, showsGame: boolean): TemplateResult =>
      button(name, () => this.choose(showsGame), { isPressed: this.page.listsGame === showsGame });
    return html`<section class="card move-list" aria-label="Moves">
      <div class="row">
        ${isGameAway ? html`<h2>${title}</h2>` : html`<div class="segments">${choice(title, false)}${choice("This game", true)}</div>`}
        ${button("Copy moves", () => this.copy(), { kind: "quiet", isOff: line.length === 0n })}
      </div>
      <p class="note" role="status">${this.copied}</p>
      <div class="scroller" role=${moves.length > 0 ? "listbox" : "group"} aria-label="Move list" tabindex="0"
        aria-activedescendant=${moves[current] ? "current-move" : nothing} @scroll=${this.onScroll} @keydown=${this.onKey}>
        <div .style=${`height:${window.rows * ROW_PIXELS}px;padding-top:${Number(skip - window.base) * ROW_PIXELS}px;--digits:${readable(skip + BigInt(moves.length)).length}`}>
          ${moves.map((move, index) => this.row(move, skip + BigInt(index + 1), index === current))}
        </div>
        ${line.length === 0n ? html`<p class="note">No moves yet.</p>` : nothing}
      </div>
    </section>`;
  }

  private row(move: Move, number: bigint, isCurrent: boolean): TemplateResult {
    const { rules } = this.page.puzzle;
    // A drag that selects text is no click.
    const onClick = (): unknown => getSelection()?.type === "Range" || this.line.goTo(number);
    return html`<div role="option" id=${isCurrent ? "current-move" : nothing} aria-selected=${isCurrent} @click=${onClick}
      ><span class="note">${readable(number)}.</span> ${narrateMove(move, rules)}</div>`;
  }

  private choose(showsGame: boolean): void {
    this.page.listsGame = showsGame;
    this.copied = "";
    this.followed = undefined;
    this.requestUpdate();
  }

  private onScroll(): void {
    const top = this.scroller.scrollTop / ROW_PIXELS;
    const { first } = this.window;
    const wanted = this.window.scrolled(top, this.rowsInView);
    if (wanted !== Math.max(0, top)) this.wantedTop = wanted;
    if (this.wantedTop !== undefined || this.window.first !== first) this.requestUpdate();
  }

  private onKey(event: KeyboardEvent): void {
    const { length, movesMade = 0n, goTo } = this.line;
    const rows = BigInt(Math.floor(this.rowsInView));
    const step = { ArrowDown: 1n, ArrowUp: -1n, PageDown: rows, PageUp: -rows, Home: -length, End: length }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    goTo(movesMade + step);
  }

  private async copy(): Promise<void> {
    const { length, moves } = this.line;
    const skip = length > MOST_MOVES ? this.window.first : 0n;
    const lines = Array.from(moves(skip, MOST_MOVES), MOVE_FORMATS.text.write);
    const part = length > MOST_MOVES ? `, from move ${readable(skip + 1n)} on` : "";
    const isCopied = await copyText(lines.join(""));
    this.copied = isCopied ? `Copied ${counted(lines.length, "move")}${part}.` : "This browser refused to copy.";
    this.requestUpdate();
  }
}

customElements.define("hanoi-move-list", MoveListView);
