import { html, nothing, type PropertyDeclarations, type PropertyValues, svg, type TemplateResult } from "lit";
import { HanoiError } from "../../engine/core/error.js";
import type { Rules } from "../../engine/core/rules.js";
import { State } from "../../engine/core/state.js";
import { parseOpenPuzzle } from "../../engine/notation/puzzle.js";
import type { StateInput } from "../../engine/notation/state.js";
import { type BoardForm, type BoardSize, FlatLayout } from "../../engine/render/board/flat-layout.js";
import { layoutKey, type Picture, pictureOf } from "../../engine/render/board/picture.js";
import { type Shape, transformOf } from "../../engine/render/svg/shapes.js";
import { checkAttributes, PuzzleElement, puzzleOptions } from "./puzzle-element.js";

/** Unless the page asks for more, the whole board fits in the window. */
const TALLEST = "max(280px, 72vh)";

/** What the board and the diagram share: reading a state and its rules, reflecting it, and fitting the space. */
export abstract class DrawingElement extends PuzzleElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    state: { noAccessor: true },
    ruleSet: { attribute: false },
    describePeg: { attribute: false },
  };

  /** @internal Checked rules, in place of the attributes. `state` must then be a `State`. */
  declare ruleSet: Rules | undefined;
  /** @internal What a screen reader says of a peg, for another language. */
  declare describePeg: ((picture: Picture, peg: number) => string) | undefined;

  /** @internal */
  picture: Picture | undefined;
  /** @internal */
  protected abstract readonly form: BoardForm;

  #input: StateInput | undefined;
  #isReflecting = false;
  #height = "0";
  #size: BoardSize | undefined;
  #resizes: ResizeObserver | undefined;

  /** The state shown, as text. The attribute of the same name follows it. */
  get state(): string {
    const shown = this.picture && !this.isUpdatePending ? this.getAttribute("state") : undefined;
    return shown ?? String(this.#input ?? "");
  }

  set state(input: StateInput | undefined) {
    if (this.#isReflecting || (input instanceof State && input === this.#input)) return;
    this.#input = isForeignState(input) ? asStacks(input) : input;
    this.requestUpdate("state", Symbol());
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // A frame later, because a new width can change the height, which an observer may not do.
    this.#resizes ??= new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    this.#resizes.observe(this);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  /** @internal */
  protected read(changed: PropertyValues): void {
    const sources = ["state", "ruleSet", ...Object.keys(PuzzleElement.properties)];
    const before = this.picture;
    if (before && !sources.some((name) => changed.has(name))) return;
    this.picture = undefined;
    checkAttributes(this);
    const from = this.#input || undefined;
    const options = puzzleOptions(this);
    if (!from && Object.keys(options).length === 0) {
      throw new HanoiError("BAD_INPUT", `<${this.localName}> has nothing to show; give it state="CBA" or discs="3".`);
    }
    const { rules, start } =
      this.ruleSet && from instanceof State
        ? { rules: this.ruleSet, start: from }
        : parseOpenPuzzle({ ...options, from }, "The state");
    this.picture = pictureOf(rules, start, this.appearance);
    this.#isReflecting = true;
    this.setAttribute("state", String(start));
    this.#isReflecting = false;
    if (!before || layoutKey(before) !== layoutKey(this.picture)) this.#size = undefined;
  }

  /** @internal */
  protected content(): TemplateResult {
    const drawing = this.picture && this.#size && this.draw(this.picture, this.#size);
    return html`<div class="frame" .style=${`height:${this.#height}`}>${drawing}</div>`;
  }

  /** @internal */
  protected override update(changed: PropertyValues): void {
    super.update(changed);
    // The frame must be in the page to be measured, and is then filled before anything is painted.
    if (!this.#size && this.#measure()) super.update(new Map());
  }

  /** @internal */
  protected abstract draw(picture: Picture, size: BoardSize): TemplateResult;

  /** @internal */
  protected get frame(): HTMLElement | null {
    return this.renderRoot.querySelector(".frame");
  }

  #fit(): void {
    const { frame } = this;
    const isFitted = frame?.clientWidth === this.#size?.width && frame?.clientHeight === this.#size?.height;
    if (!isFitted && this.#measure()) this.requestUpdate();
  }

  /** Asks for the height that suits the width, and takes the height that the page then gives. */
  #measure(): boolean {
    const { frame, picture, form } = this;
    if (!frame?.clientWidth || !picture) return false;
    this.#height = `min(${new FlatLayout(picture, form, { width: frame.clientWidth }).height}px, ${TALLEST})`;
    frame.style.height = this.#height;
    this.#size = { width: frame.clientWidth, height: frame.clientHeight };
    return true;
  }
}

/** @internal Only attributes vary, since a strict content policy blocks inline styles. */
export function shapesTemplate(shapes: readonly Shape[], size: BoardSize): TemplateResult {
  return html`<svg viewBox="0 0 ${size.width} ${size.height}" aria-hidden="true">${shapes.map(shapeTemplate)}</svg>`;
}

function shapeTemplate(shape: Shape): TemplateResult {
  switch (shape.kind) {
    case "group":
      return svg`<g class=${shape.role || nothing} data-disc=${shape.disc ?? nothing}
        transform=${transformOf(shape) || nothing}>${shape.shapes.map(shapeTemplate)}</g>`;
    case "rectangle":
      return svg`<rect class=${shape.role} x=${shape.x - shape.width / 2} y=${shape.y - shape.height / 2}
        width=${shape.width} height=${shape.height} rx=${shape.radius} fill=${shape.fill ?? nothing} />`;
    case "path":
      return svg`<path class=${shape.role} d=${shape.d} fill=${shape.fill ?? nothing} stroke=${shape.stroke ?? nothing} />`;
    case "text":
      return svg`<text class=${shape.role} x=${shape.x} y=${shape.y} font-size=${shape.size} fill=${shape.fill ?? nothing}
        textLength=${shape.length ?? nothing} lengthAdjust="spacingAndGlyphs">${shape.text}</text>`;
  }
}

/** The elements are bundled, so a `State` from the library is not of their own class. */
function isForeignState(input: unknown): input is State {
  return !(input instanceof State) && typeof (input as State | undefined)?.stacks === "function";
}

/** Unlike letters, stacks show the number of pegs. */
function asStacks(state: State): string {
  const text = String(state);
  return text.startsWith("[") ? text : JSON.stringify(state.stacks()) + (/:.*/.exec(text) ?? "");
}
