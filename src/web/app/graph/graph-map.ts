import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { isReversible } from "../../../engine/core/rules.js";
import type { State } from "../../../engine/core/state.js";
import { counted } from "../../../engine/core/words.js";
import { distanceBetween, type Point } from "../../../engine/graph/geometry.js";
import { View } from "../page/view.js";
import { button } from "../widgets/controls.js";
import { magnitude } from "../widgets/wording.js";
import type { Dot, Sight, Survey } from "./chart.js";
import { lineColors, paintFrame } from "./frame.js";
import { Painter, widthOfName } from "./painter.js";

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_PIXELS = 60;
/** Pixels kept free around the whole graph, for the flags of its corners. */
const MARGIN = 30;
/** Zooming stops when this many pixels of an edge show between two names. */
const LONGEST_EDGE = 160;
/** A tap farther than this from every state chooses none. */
const REACH_PIXELS = 40;
/** How much of an edge must show between two names: more, if it has an arrowhead. */
const NAME_GAP = 7;
const ARROW_GAP = 16;

/** The picture of the graph: draws it, moves over it, and reports the state that is chosen. */
class GraphMap extends View {
  static override properties = { chosen: { attribute: false }, hiddenDiscs: { state: true } };
  declare survey: Survey;
  declare chosen: State;
  declare onChoose: (state: State) => void;
  declare private hiddenDiscs: number | undefined;
  private readonly canvas = document.createElement("canvas");
  private readonly selection = select(this.canvas);
  /** Pan and zoom by wheel, drag and pinch. */
  private readonly camera = zoom<HTMLCanvasElement, unknown>().clickDistance(4);
  private overview = zoomIdentity;
  private readonly palette = new Map<string, string>();
  /** The text colour for which the palette was read. */
  private theme = "";
  private frameRequest = 0;

  private get transform(): ZoomTransform {
    return zoomTransform(this.canvas);
  }

  private get isZoomed(): boolean {
    return this.transform.k > this.overview.k * 1.001;
  }

  private get sight(): Sight {
    const [left, top] = this.transform.invert([0, 0]);
    const scale = this.transform.k;
    const { clientWidth, clientHeight } = this.canvas;
    return { box: { left, top, width: clientWidth / scale, height: clientHeight / scale }, scale };
  }

  private get nameWidth(): number {
    return widthOfName(String(this.survey.puzzle.start));
  }

  private get scaleForNames(): number {
    return this.nameWidth + (isReversible(this.survey.puzzle.rules) ? NAME_GAP : ARROW_GAP);
  }

  /** Undefined while there is no room for names. */
  private get shownNameWidth(): number | undefined {
    return this.transform.k >= this.scaleForNames ? this.nameWidth : undefined;
  }

  private get chosenDot(): Dot | undefined {
    return this.survey.chart.dotOf(this.chosen);
  }

  protected override render(): TemplateResult {
    return html`<div role="application" tabindex="0" aria-label="Map of all states" aria-describedby="graph-keys"
        @keydown=${this.onKey} @click=${this.onClick}>${this.canvas}</div>
      ${this.key()}
      <div class="zoom">
        ${button("Zoom in", () => this.zoomBy(2), { icon: "plus", key: "+" })}
        ${button("Zoom out", () => this.zoomBy(0.5), { icon: "minus", key: "−" })}
        ${button("Show all", () => this.showAll(), { icon: "restart", key: "0" })}
      </div>`;
  }

  /** Says how large the graph is, what its colours mean, and how many states a point stands for. */
  private key(): TemplateResult {
    const { survey, hiddenDiscs } = this;
    const { chart, puzzle } = survey;
    const heat = survey.heat(this.page.store.views.layers.colors);
    const swatches = lineColors(puzzle).map((color) => html`<span .style=${`background:${color}`}></span>`);
    const first = heat ? 0 : `${puzzle.rules.pieceName} 1`;
    const last = heat ? counted(heat.farthest, "move") : swatches.length;
    return html`<div class="key">
      <b>${magnitude(chart.size)} ${chart.size === 1n ? "state" : "states"}</b>
      ${hiddenDiscs ? html`<span>${magnitude(3n ** BigInt(hiddenDiscs))} states a point;</span>` : nothing}
      <span>${first}</span><div class=${heat ? "ramp heat" : "ramp"}>${heat ? nothing : swatches}</div><span>${last}</span>
    </div>`;
  }

  protected override firstUpdated(): void {
    // While the whole graph shows there is nowhere to pan, so one finger scrolls the page.
    const isScroll = (event: Partial<TouchEvent>): boolean => event.touches?.length === 1 && !this.isZoomed;
    this.camera.filter((event) => !event.button && !isScroll(event)).on("zoom", () => this.requestFrame());
    this.selection.call(this.camera);
    new ResizeObserver(() => this.isConnected && this.fit()).observe(this.canvas);
  }

  protected override updated(changes: PropertyValues<this>): void {
    const theme = getComputedStyle(this).color;
    if (theme !== this.theme) this.palette.clear();
    this.theme = theme;
    const before = changes.get("chosen");
    if (before && !before.equals(this.chosen)) this.revealChosen();
    this.requestFrame();
  }

  /** Keeps the camera within the overview, in which the whole graph fits the canvas. */
  private fit(): void {
    const wasZoomed = this.isZoomed;
    const { left, top, width, height } = this.survey.chart.box;
    const { clientWidth, clientHeight } = this.canvas;
    const closest = this.scaleForNames + LONGEST_EDGE;
    const fitting = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    const scale = Math.max(Number.MIN_VALUE, Math.min(fitting, closest));
    this.overview = zoomIdentity
      .translate(clientWidth / 2, clientHeight / 2)
      .scale(scale)
      .translate(-left - width / 2, -top - height / 2);
    this.camera.scaleExtent([scale, closest]);
    this.camera.translateExtent([this.overview.invert([0, 0]), this.overview.invert([clientWidth, clientHeight])]);
    if (!wasZoomed) this.showAll();
    this.draw();
  }

  private requestFrame(): void {
    this.frameRequest ||= requestAnimationFrame(() => {
      this.frameRequest = 0;
      this.draw();
    });
  }

  private draw(): void {
    const { canvas, survey, sight } = this;
    if (!this.isConnected) return;
    const sketch = survey.chart.sketch(sight);
    this.hiddenDiscs = sketch.hiddenDiscs;
    const painter = new Painter(canvas, this.transform, this.palette, this.shownNameWidth);
    paintFrame(painter, sight, sketch, survey, this.page);
    if (this.chosenDot) painter.marker(this.chosenDot, { rim: "var(--accent)", width: 2.5, gap: 3.5 });
  }

  private showAll(): void {
    this.camera.transform(this.selection, this.overview);
  }

  /** Keeps the chosen state where it is, or the middle if that state is out of sight. */
  private zoomBy(factor: number): void {
    this.camera.scaleBy(this.selection, factor, this.chosenPixel(0));
  }

  /** Brings the chosen state to the middle, unless it is in sight already with its whole name. */
  private revealChosen(): void {
    const dot = this.chosenDot;
    if (dot && !this.chosenPixel(this.shownNameWidth ?? 0)) this.camera.translateTo(this.selection, dot.x, dot.y);
  }

  /** Where the chosen state is on the canvas, if it is in sight with room for a name so many pixels wide. */
  private chosenPixel(width: number): [number, number] | undefined {
    const dot = this.chosenDot;
    if (!dot) return undefined;
    const [x, y] = this.transform.apply([dot.x, dot.y]);
    const { clientWidth, clientHeight } = this.canvas;
    const room = Math.min(x - width / 2, y, clientWidth - x - width / 2, clientHeight - y);
    return room >= MARGIN / 2 ? [x, y] : undefined;
  }

  private onClick({ offsetX, offsetY }: MouseEvent): void {
    const point = { x: this.transform.invertX(offsetX), y: this.transform.invertY(offsetY) };
    const state = this.survey.chart.stateNear(point);
    const gap = distanceBetween(point, this.survey.chart.dotOf(state) ?? point) * this.transform.k;
    if (gap <= Math.max(REACH_PIXELS, this.nameWidth / 2)) this.onChoose(state);
  }

  private onKey(event: KeyboardEvent): void {
    const direction = DIRECTIONS[event.key];
    const pan = -PAN_PIXELS / this.transform.k;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (direction && event.shiftKey) this.camera.translateBy(this.selection, direction.x * pan, direction.y * pan);
    else if (direction) this.chooseTowards(direction);
    else if (event.key === "+" || event.key === "=") this.zoomBy(2);
    else if (event.key === "-") this.zoomBy(0.5);
    else if (event.key === "0") this.showAll();
    else if (event.key === "Enter") this.page.playFrom(this.chosen);
    else return;
    event.preventDefault();
  }

  /** Steps among the dots that are drawn, so that from afar a key covers many states. */
  private chooseTowards(direction: Point): void {
    const { chart } = this.survey;
    this.revealChosen();
    const { dots } = chart.sketch(this.sight);
    const chosen = this.chosenDot ?? dots[0];
    const here = leastOf(dots, (dot) => distanceBetween(dot, chosen)) ?? chosen;
    const next = leastOf(dots, (dot) => {
      const gap = distanceBetween(dot, here);
      const cosine = ((dot.x - here.x) * direction.x + (dot.y - here.y) * direction.y) / gap;
      return cosine > 0.4 ? gap / cosine : Infinity;
    });
    if (next) this.onChoose(chart.stateNear(next));
  }
}

function leastOf(dots: readonly Dot[], cost: (dot: Dot) => number): Dot | undefined {
  const costs = dots.map(cost);
  const least = costs.reduce((one, other) => Math.min(one, other), Infinity);
  return least < Infinity ? dots[costs.indexOf(least)] : undefined;
}

customElements.define("hanoi-graph-map", GraphMap);
