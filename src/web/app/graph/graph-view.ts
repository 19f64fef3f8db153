import { html, noChange, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { HanoiError } from "../../../engine/core/error.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { hasUnitCosts, sizeNoun } from "../../../engine/core/rules.js";
import type { State } from "../../../engine/core/state.js";
import { discsOf, mostStates, stateOf } from "../../../engine/core/states.js";
import { counted } from "../../../engine/core/words.js";
import { MOST_STATES_LAID_OUT } from "../../../engine/graph/force-layout.js";
import { fitsTriangle } from "../../../engine/graph/triangle.js";
import { parseState } from "../../../engine/notation/legal-state.js";
import { formatRules } from "../../../engine/notation/rules.js";
import type { Page } from "../page/page.js";
import { View } from "../page/view.js";
import { type End, MOST_DISCS } from "../puzzles.js";
import { resized, withEnd, withSize } from "../setup/changes.js";
import type { Layers } from "../storage/formats.js";
import { button, option, unlessFocused, withValue } from "../widgets/controls.js";
import { magnitude } from "../widgets/wording.js";
import { MOST_DISCS_WITH_DISTANCES, Survey } from "./chart.js";
import { networkChart } from "./network-chart.js";
import { triangleChart } from "./triangle-chart.js";
import "./graph.css";
import "./graph-map.js";
import "../../elements/diagram.js";

/** The graph of all states, with the puzzle and the game drawn on it. */
class GraphView extends View {
  /** Undefined while the choice follows the board. */
  private chosen: State | undefined;
  private onBoard: State | undefined;
  private puzzle: Puzzle | undefined;
  /** Undefined while the chart is being laid out, and if it would be too large. */
  private survey: Survey | undefined;
  private layout = new AbortController();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.layout.abort();
  }

  protected override willUpdate(): void {
    const { state, timeline } = this.page;
    if (timeline.ownPuzzle !== this.puzzle) void this.chart(timeline.ownPuzzle);
    if (!this.onBoard?.equals(state)) this.choose(undefined);
    this.onBoard = state;
  }

  /** The chart stays for as long as only the start and the goal change. */
  private async chart(puzzle: Puzzle): Promise<void> {
    const { rules, start } = puzzle;
    const { survey } = this;
    this.puzzle = puzzle;
    if (survey && graphName(survey.puzzle) === graphName(puzzle) && survey.chart.dotOf(start)) {
      this.survey = new Survey(survey.chart, puzzle);
      return;
    }
    this.survey = undefined;
    this.layout.abort();
    this.layout = new AbortController();
    if (chartableSizes(puzzle) < start.sizes) return;
    const chart = fitsTriangle(rules) ? triangleChart(puzzle) : await networkChart(puzzle, this.layout.signal);
    if (!chart || puzzle !== this.puzzle) return;
    this.survey = new Survey(chart, puzzle);
    this.choose(undefined);
  }

  protected override render(): TemplateResult {
    const { survey, page } = this;
    if (!survey) return this.renderWithoutChart();
    const chosen = this.chosen ?? page.state;
    return html`<h2 class="unseen">The graph of all states</h2>
      ${layerControls(survey, page)}
      ${keyed(
        survey.chart,
        html`<hanoi-graph-map .survey=${survey} .page=${page} .chosen=${chosen} .onChoose=${(state: State) => this.choose(state)}></hanoi-graph-map>`,
      )}
      ${this.renderCard(survey, chosen)}
      <p id="graph-keys" class="note">Each point is a state, each line a move. Choose one, or drag and zoom.
        <span class="key-help">Keys: arrows choose, Shift and arrows pan, + − 0 zoom, Enter puts it on the board.</span></p>
      <p class="unseen" role="status">${this.chosen ? `${this.chosen}. ${describeDistances(survey, this.chosen)}` : ""}</p>`;
  }

  /** The chosen state, and what can be done with it. */
  private renderCard(survey: Survey, state: State): TemplateResult {
    const { page } = this;
    const isOff = this.problem !== undefined;
    const makeEnd = (end: End): void => page.open({ puzzle: withEnd(page.session.puzzle, end, state) });
    // A problem that went only when the field is left would move the button from under the click.
    const onInput = (): void => this.choose(this.chosen);
    return html`<div class="state-card">
      <hanoi-diagram .ruleSet=${survey.puzzle.rules} .state=${state}></hanoi-diagram>
      <div class="facts">
        <input id="chosen-state" class="code" aria-label="Chosen state" spellcheck="false" autocomplete="off" autocapitalize="characters"
          aria-invalid=${isOff} .value=${isOff ? noChange : unlessFocused("chosen-state", String(state))}
          @input=${onInput} @change=${withValue((text) => this.chooseTyped(survey, text))} @blur=${() => this.requestUpdate()}>
        <p class="note">${isOff ? nothing : describeDistances(survey, state)}</p>
      </div>
      <div class="choices">
        ${button("Put on board", () => page.playFrom(state), { key: "Enter", isOff })}
        ${button("Make start", () => makeEnd("from"), { isOff })}
        ${button("Make goal", () => makeEnd("to"), { isOff })}
      </div>
      ${this.renderProblem()}
    </div>`;
  }

  private choose(state: State | undefined): void {
    this.chosen = state;
    this.problem = undefined;
    this.requestUpdate();
  }

  private chooseTyped({ puzzle, chart }: Survey, text: string): void {
    this.attempt(() => {
      const typed = parseState(text, puzzle.rules, puzzle.start, "That");
      if (chart.dotOf(typed)) return this.choose(typed);
      throw new HanoiError("UNREACHABLE", "That state cannot be reached from the start; choose another.");
    });
  }

  private renderWithoutChart(): TemplateResult {
    const puzzle = this.page.timeline.ownPuzzle;
    const { rules, start } = puzzle;
    const sizes = chartableSizes(puzzle);
    if (sizes === start.sizes) return html`<p class="instead note" role="status">Laying out the states…</p>`;
    const fewer = counted(sizes, sizeNoun(rules));
    const useFewer = (): void => this.page.open({ puzzle: withSize(puzzle, sizes, rules.pegs) });
    return html`<div class="instead stack">
      <p>This puzzle has up to ${magnitude(mostStates(rules, start))} states: too many to draw.
        ${sizes > 0 ? `Under these rules the graph shows ${fewer} at most.` : nothing}</p>
      ${sizes > 0 ? button(`Use ${fewer}`, useFewer, { kind: "primary" }) : nothing}
    </div>`;
  }
}

/** The same for all puzzles with these rules and discs. */
function graphName({ rules, start }: Puzzle): string {
  return JSON.stringify([formatRules(rules), discsOf(start)]);
}

/** The most sizes, up to the start's, whose graph can be drawn. */
function chartableSizes({ rules, start }: Puzzle): number {
  // With the legend's discs, a state's place could not be told to a fraction of a pixel.
  if (fitsTriangle(rules)) return Math.min(start.sizes, MOST_DISCS);
  let { sizes } = start;
  while (sizes > 0 && mostStates(rules, stateOf(rules, resized(start, sizes))) > MOST_STATES_LAID_OUT) sizes--;
  return sizes;
}

/** The controls for what is drawn on the graph. */
function layerControls(survey: Survey, { store, timeline: { solution, puzzle }, session }: Page): TemplateResult {
  const { layers } = store.views;
  const change = (changed: Partial<Layers>): void => store.changeViews({ layers: { ...layers, ...changed } });
  const toggle = (layer: "shortest" | "longest" | "trail", name: string, moves: bigint | number): TemplateResult =>
    html`<button type="button" class=${layer} aria-pressed=${layers[layer]} @click=${() => change({ [layer]: !layers[layer] })}
      ><span class=${layer === "shortest" && survey.secondShortest ? "swatch both" : "swatch"}></span>
      <span>${name} <small>${magnitude(moves)} ${Number(moves) === 1 ? "move" : "moves"}</small></span></button>`;
  const proved = hasUnitCosts(puzzle.rules) ? "Shortest" : "Cheapest";
  const best = solution?.optimality === "proved" ? proved : "Best known";
  const { hasDistances } = survey;
  const colors = hasDistances ? layers.colors : "disc";
  const limit = hasDistances ? "" : ` (to ${MOST_DISCS_WITH_DISTANCES} discs)`;
  return html`<div class="layers" role="group" aria-label="Overlays">
    ${solution ? toggle("shortest", survey.secondShortest ? "Both shortest" : best, solution.length) : nothing}
    ${survey.longest ? toggle("longest", "Longest", survey.longest.length) : nothing}
    ${toggle("trail", "Your trail", session.game.movesMade)}
    <select aria-label="Colour" @change=${withValue((chosen: Layers["colors"]) => change({ colors: chosen }))}>
      ${option("disc", colors, `Colour: ${puzzle.rules.pieceName} moved`)}
      ${option("fromStart", colors, `Colour: moves from start${limit}`, !hasDistances)}
      ${option("toGoal", colors, `Colour: moves to goal${limit}`, !hasDistances)}
    </select>
    ${survey.longest ? nothing : html`<p class="note">Longest is shown only for three classic pegs and one goal.</p>`}
  </div>`;
}

function describeDistances(survey: Survey, state: State): string {
  const moves = (distance: bigint | undefined, none: string): string =>
    distance === undefined ? none : counted(distance, "move");
  return `${moves(survey.distance("fromStart", state), "No path")} from the start, ${moves(survey.distance("toGoal", state), "no path")} to the goal.`;
}

customElements.define("hanoi-graph", GraphView);
