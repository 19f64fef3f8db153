import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { pegLetter } from "../../engine/core/move.js";
import { flatBoard } from "../../engine/render/board/flat-board.js";
import { type BoardSize, FlatLayout } from "../../engine/render/board/flat-layout.js";
import type { Layout, PixelBox, Point3D } from "../../engine/render/board/geometry.js";
import { describeBoard, describePeg, type Picture, stateKey, topPiece } from "../../engine/render/board/picture.js";
import { define } from "./define.js";
import { DrawingElement, shapesTemplate } from "./drawing-element.js";
import { type Gesture, type InputDevice, PointerInput } from "./input/gesture.js";
import { listenForKeys, noteUse, stopListeningForKeys } from "./input/keys.js";
import { Motion } from "./motion.js";
import { SceneSlot } from "./scene.js";
import { boardStyles, drawingStyles, theme } from "./styles.js";

const MOVE_MS = 320;
const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** `<hanoi-board>`: draws a state, animates from one to the next, and reports gestures. It judges no move. */
export class HanoiBoard extends DrawingElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    view: { reflect: true },
    interactive: { type: Boolean },
    keys: {},
    duration: { type: Number },
    held: { attribute: false },
    hint: { attribute: false },
    refusal: { attribute: false },
    marked: { attribute: false },
    targets: { attribute: false },
    label: {},
  };

  /** @internal */
  static override styles: CSSResultGroup = [theme, drawingStyles, boardStyles];

  /** `2d` by default. Goes back to `2d` where 3D cannot be shown. */
  declare view: "2d" | "3d" | undefined;
  /** Whether the board takes gestures, and reports them as `hanoi-gesture` events. */
  declare interactive: boolean | undefined;
  /** With `focus`, the pegs' letters work only while the board has the focus. */
  declare keys: "page" | "focus" | undefined;
  /** The milliseconds that a move takes; 0 for no animation. */
  declare duration: number | undefined;
  /** The peg, from 0, whose top disc is in the air. */
  declare held: number | undefined;
  /** A move to point out. */
  declare hint: { readonly from: number; readonly to: number } | undefined;
  /** A move that was refused, and the sentence to show for it. */
  declare refusal: { readonly from: number; readonly to: number; readonly reason: string } | undefined;
  /** Discs to set off from the others. */
  declare marked: readonly number[] | undefined;
  /** @internal The pegs on which the held disc may land. */
  declare targets: readonly number[] | undefined;
  /** The board's name for a screen reader. */
  declare label: string | undefined;

  /** @internal */
  protected readonly form = "full";

  readonly #motion = new Motion();
  readonly #solid = new SceneSlot(this);
  readonly #pointer = new PointerInput(this);
  /** As it was last drawn, in 2D or 3D. */
  #layout: Layout | undefined;
  #drag: { readonly point: Point3D; readonly peg: number | undefined } | undefined;
  #notice = "";
  #tabStop = 0;
  #frameRequest = 0;

  /** @internal Has a screen reader say this. */
  announce(text: string): void {
    const region = this.renderRoot?.querySelector("[aria-live]");
    // A new node each time, so that the same words twice are said twice.
    region?.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  }

  /** @internal Picks up from a peg or puts down on it. Without one, it lets go of the held disc. */
  choose(chosen: number | undefined, device: InputDevice): void {
    const { held } = this;
    const peg = chosen ?? held ?? 0;
    const kind = chosen === undefined ? "cancel" : held == null ? "pick" : "drop";
    noteUse(this);
    this.#notice = "";
    this.requestUpdate();
    // The focus ring follows the typed letters, so that it never marks a peg that is not in play.
    if (device === "keyboard" && this.shadowRoot?.activeElement) this.#focusPeg(peg);
    const detail: Gesture = { kind, peg, device };
    this.dispatchEvent(new CustomEvent("hanoi-gesture", { detail, bubbles: true, composed: true }));
  }

  /** @internal The peg at a point of the window. */
  pegAt(x: number, y: number): number | undefined {
    return this.#layout?.pegAt(...this.#pixelAt(x, y));
  }

  /** @internal The held disc follows this point of the window. */
  dragTo(x: number, y: number): void {
    this.#motion.finish();
    this.#drag = this.#layout && { point: this.#layout.pointAt(...this.#pixelAt(x, y)), peg: this.pegAt(x, y) };
    this.requestUpdate();
  }

  /** @internal */
  fallBack(reason: string): void {
    this.view = "2d";
    this.#notice = reason;
    this.announce(reason);
    this.dispatchEvent(new CustomEvent("hanoi-fallback", { detail: { reason }, bubbles: true, composed: true }));
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    stopListeningForKeys(this);
    this.#motion.finish();
    this.#solid.want(false);
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const before = this.picture;
    super.willUpdate(changed);
    const is3d = this.view?.toLowerCase() === "3d";
    if (is3d || (before && this.picture && stateKey(before) !== stateKey(this.picture))) this.#notice = "";
    this.#solid.want(is3d && this.isConnected);
    if (this.interactive && this.isConnected) listenForKeys(this);
    else stopListeningForKeys(this);
    if (!this.picture || (this.picture === before && !changed.has("held"))) return;

    this.picture = { ...this.picture, held: topPiece(this.picture, this.held) && this.held };
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const duration = isCalm ? 0 : (this.duration ?? MOVE_MS);
    this.#motion.show(before, this.picture, duration, performance.now(), this.#drag?.point);
    if (this.picture.held === undefined) {
      this.#drag = undefined;
      this.#pointer.forget();
    }
  }

  /** @internal */
  protected override updated(): void {
    this.#solid.scene?.paint();
    if (!this.#motion.isMoving || this.#frameRequest) return;
    this.#frameRequest = requestAnimationFrame(() => {
      this.#frameRequest = 0;
      this.#motion.advance(performance.now());
      this.requestUpdate();
    });
  }

  /** @internal */
  protected override render(): TemplateResult {
    return html`${super.render()}<div class="unseen" aria-live="polite"></div>`;
  }

  /** @internal */
  protected draw(picture: Picture, size: BoardSize): TemplateResult {
    const { scene } = this.#solid;
    const flat = new FlatLayout(picture, this.form, size, this.#motion.heights);
    const layout = scene?.arrange(picture, flat.width, flat.height) ?? flat;
    this.#layout = layout;
    const poses = this.#motion.poses(layout);
    const held = poses[picture.held ?? -1];
    if (held && this.#drag) held[held.length - 1] = { ...held[held.length - 1], ...this.#drag.point };
    const name = this.label ?? "Board";
    const pegs = this.interactive
      ? html`<div role="group" aria-label=${name} class=${this.#drag ? "pegs dragging" : "pegs"} @keydown=${this.#onKey}>
          ${layout.columns.map((box, peg) => this.#pegButton(picture, peg, box))}
        </div>`
      : html`<div role="img" class="pegs"
          aria-label="${name}. ${describeBoard(picture, this.describePeg)}"></div>`;
    const { hint, refusal, marked, targets } = this;
    const cues = { hint, refusal, marked, targets, under: this.#drag?.peg };
    const notice = refusal?.reason || this.#notice;
    return html`${scene?.canvas}${pegs}
      ${shapesTemplate(scene?.draw(poses, cues) ?? flatBoard(flat, cues, poses), size)}
      ${scene?.isTurned ? html`<button type="button" class="reset" @click=${this.#resetView}>Reset view</button>` : nothing}
      ${notice ? html`<p class=${refusal?.reason ? "notice refusal" : "notice"} dir="auto">${notice}</p>` : nothing}`;
  }

  #pegButton(picture: Picture, peg: number, { left, top, width, height }: PixelBox): TemplateResult {
    const grips = picture.held !== undefined || picture.stacks[peg].length > 0;
    const classes = [
      "peg",
      grips && "grips",
      this.#drag?.peg === peg && "under",
      this.refusal?.to === peg && "refused",
    ];
    const pointer = this.#pointer;
    return html`<button type="button" class=${classes.filter(Boolean).join(" ")} value=${peg} data-peg=${pegLetter(peg)}
      .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
      tabindex=${peg === Math.min(this.#tabStop, picture.rules.pegs - 1) ? 0 : -1}
      aria-label=${(this.describePeg ?? describePeg)(picture, peg)} aria-pressed=${picture.held === peg}
      @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer} @click=${pointer}
      @touchmove=${pointer}
    ></button>`;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.shiftKey) this.#solid.scene?.orbitByKey(event);
    const buttons = [...this.renderRoot.querySelectorAll<HTMLElement>(".peg")];
    const current = buttons.indexOf(event.target as HTMLElement);
    const next = { Home: 0, End: buttons.length - 1 }[event.key] ?? current + ARROW_STEPS[event.key];
    if (Number.isNaN(next) || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#focusPeg((next + buttons.length) % buttons.length);
  }

  #resetView(): void {
    this.#solid.scene?.resetView();
    // The button goes, so a peg takes the focus.
    this.#focusPeg(this.#tabStop);
  }

  #focusPeg(peg: number): void {
    this.renderRoot.querySelectorAll<HTMLElement>(".peg")[peg]?.focus({ preventScroll: true });
    this.#tabStop = peg;
    this.requestUpdate();
  }

  /** From the window's pixels to the board's, which differ on a scaled slide. */
  #pixelAt(x: number, y: number): [left: number, top: number] {
    const frame = this.frame ?? this;
    const { left, top, width } = frame.getBoundingClientRect();
    const scale = frame.clientWidth / width;
    return [(x - left) * scale, (y - top) * scale];
  }
}

define("hanoi-board", HanoiBoard);
