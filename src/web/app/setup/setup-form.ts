import { html, nothing, type TemplateResult } from "lit";
import { pegLetter } from "../../../engine/core/move.js";
import { hasColorChoice, type Puzzle } from "../../../engine/core/puzzle.js";
import { Random } from "../../../engine/core/random.js";
import { FEWEST_PEGS, MOST_PEGS } from "../../../engine/core/rules.js";
import { towerPeg } from "../../../engine/core/state.js";
import { capitalized } from "../../../engine/core/words.js";
import { parseInteger } from "../../../engine/notation/count.js";
import { RULE_OPTIONS, type RuleOption, VARIANTS, type Variant, variantOf } from "../../../engine/variants/index.js";
import { View } from "../page/view.js";
import { checkDiscs, type End, endOf, formatEnd, samePuzzle } from "../puzzles.js";
import { countButtons, field, option, optionalField, withValue } from "../widgets/controls.js";
import { bringIntoView, holdInPlace } from "../widgets/scrolling.js";
import {
  mostSizes,
  withAnyTower,
  withRandomEnd,
  withRuleOption,
  withRulesNamed,
  withSize,
  withTower,
  withTypedEnd,
} from "./changes.js";
import "../panels/recent-games.js";

const random = new Random(Math.random());

/** A choice shows on the board at once, and typed text when it is entered or left. */
class SetupForm extends View {
  private shown: Puzzle | undefined;
  private isPointing = false;
  /** The changes that one control has made in a row. What they took away comes back when they are reversed. */
  private run: { readonly control: "size" | "rules"; readonly first: Puzzle; readonly last: Puzzle } | undefined;

  private get puzzle(): Puzzle {
    return this.page.puzzle;
  }

  protected override willUpdate(): void {
    if (this.shown !== this.puzzle) this.problem = undefined;
  }

  /** Fields keep what was typed until the puzzle changes, so that a mistake can be mended. */
  protected override updated(): void {
    if (this.shown === this.puzzle) return;
    this.shown = this.puzzle;
    for (const input of this.querySelectorAll("input")) input.value = input.defaultValue;
  }

  protected override render(): TemplateResult {
    const { rules, start } = this.puzzle;
    const variant = variantOf(rules);
    const variants = VARIANTS.map(({ name, title }) => option(name, variant.name, title));
    const pegRange = [variant.onlyPegs ?? FEWEST_PEGS, variant.onlyPegs ?? MOST_PEGS];
    return html`<div class="stack" @pointerdown=${this.noteDevice} @keydown=${this.noteDevice} @change=${this.releaseKeys}>
      <div class="pair">
        ${this.stepper(rules.equalDiscs ? "Sizes" : "Discs", start.sizes, [1, mostSizes(this.puzzle)], (typed) =>
          this.resized(checkDiscs(typed, true), rules.pegs),
        )}
        ${this.stepper("Pegs", rules.pegs, pegRange, (typed) =>
          this.resized(start.sizes, parseInteger(typed, "the number of pegs", FEWEST_PEGS, MOST_PEGS)),
        )}
      </div>
      ${field("rules", "Rules", html`<select id="rules" @change=${withValue((name) => this.chooseRules(name))}>${variants}</select>`)}
      ${optionsOf(variant).map((spec) => this.optionField(spec))}
      ${this.endField("from", "Start")} ${this.endField("to", "Goal")} ${this.renderProblem()}
      <hanoi-recent-games .page=${this.page}></hanoi-recent-games>
      <div class="help note">
        <p>Tap a peg to lift its top disc and another to put it down, or drag the disc across.</p>
        <dl class="keys">
          <dt><kbd>A</kbd> <kbd>B</kbd> <kbd>C</kbd></dt><dd>Lift or put down at that peg</dd>
          <dt><kbd>Esc</kbd></dt><dd>Put the disc back</dd>
          <dt><kbd>Ctrl+Z</kbd> <kbd>Ctrl+Y</kbd></dt><dd>Take a move back, or make it again</dd>
          <dt><kbd>?</kbd></dt><dd>Show a good move</dd>
          <dt><kbd>Space</kbd> <kbd>←</kbd> <kbd>→</kbd></dt><dd>Run or step through the solution</dd>
        </dl>
      </div>
    </div>`;
  }

  private stepper(
    name: string,
    value: number,
    [least, most]: number[],
    change: (typed: string) => Puzzle,
  ): TemplateResult {
    const id = name.toLowerCase();
    const set = (typed: unknown): void => this.change(() => change(String(typed)));
    const input = html`<input id=${id} type="number" required min=${least} max=${Math.max(most, value)} value=${value}
      @change=${withValue(set)}>`;
    const buttons = countButtons(id.slice(0, -1), value, [least, most], set, input);
    return field(id, name, html`<span class="stepper">${buttons}</span>`);
  }

  private optionField({ name, title, help, example }: RuleOption): TemplateResult {
    const note = `${capitalized(help)}. For example: ${example}`;
    const change = (text: string): void => this.change(() => withRuleOption(this.puzzle, name, text));
    return optionalField(name, title, this.puzzle.rules.options[name], note, change);
  }

  private endField(end: End, label: string): TemplateResult {
    const { page, puzzle } = this;
    const { rules, start, goal } = puzzle;
    const state = endOf(puzzle, end);
    const towers = rules.hasSizes ? [...rules.costs.keys()] : [];
    const isAnywhere = end === "to" && (goal.towerOn?.length ?? 0) > 1;
    // Colours in a set order are more than the menu's tower asks.
    const isTower = rules.hasSizes && (end === "from" || goal.towerOn || !hasColorChoice(state));
    const kind = isAnywhere ? "any" : String((isTower ? towerPeg(state) : undefined) ?? "other");
    const chosen = page.draft?.end === end ? "arrange" : kind;
    const choose = (value: string): Puzzle => {
      if (value === "random") return withRandomEnd(puzzle, end, random);
      if (value === "any") return withAnyTower(puzzle, random);
      return value === "other" ? puzzle : withTower(puzzle, end, Number(value));
    };
    const onChoice = (value: string): void => {
      if (value === "arrange") {
        page.arrange(end);
        bringIntoView(".stage");
      } else this.change(() => choose(value), end);
    };
    // Arranging comes first, so that the arrow keys reach it past every choice that stays chosen.
    const controls = html`<div class="pair">
      <select id=${end} @change=${withValue(onChoice)}>
        ${option("arrange", chosen, "Arrange it myself")}
        ${kind === "other" ? option("other", chosen, "As shown") : nothing}
        ${towers.map((peg) => option(String(peg), chosen, `Tower on ${pegLetter(peg)}`))}
        ${end === "to" && rules.hasSizes && start.discs > 1 ? option("any", chosen, "Any tower") : nothing}
        ${option("random", chosen, "Random")}
      </select>
      <input class="code" aria-label=${end === "from" ? "From state" : "To state"} value=${formatEnd(puzzle, end)}
        title=${state.levels ? "Each peg from bottom to top" : "The peg of each disc, smallest first"}
        autocomplete="off" spellcheck="false"
        @change=${withValue((text) => this.change(() => withTypedEnd(puzzle, end, text)))}>
    </div>`;
    return field(end, label, controls);
  }

  private noteDevice(event: Event): void {
    this.isPointing = event.type === "pointerdown";
  }

  /** A menu that kept the focus would take the next peg letter for a choice. */
  private releaseKeys({ target }: Event): void {
    if (this.isPointing && target instanceof HTMLSelectElement) target.blur();
  }

  private chooseRules(name: string): void {
    this.change(() =>
      this.inRun("rules", (first) =>
        variantOf(first.rules).name === name ? first : withRulesNamed(this.puzzle, name),
      ),
    );
  }

  private resized(sizes: number, pegs: number): Puzzle {
    return this.inRun("size", (first) => withSize(first, sizes, pegs));
  }

  private inRun(control: "size" | "rules", next: (first: Puzzle) => Puzzle): Puzzle {
    const { run, puzzle } = this;
    const first = run?.control === control && samePuzzle(run.last, puzzle) ? run.first : puzzle;
    this.run = { control, first, last: next(first) };
    return this.run.last;
  }

  /** A change goes into the arrangement, if there is one, unless it is another choice for the end being arranged. */
  private change(next: () => Puzzle, chosenEnd?: End): void {
    holdInPlace(this);
    this.attempt(() => {
      const { page } = this;
      const { draft } = page;
      const puzzle = next();
      if (draft && draft.end !== chosenEnd) page.arrange(draft.end, puzzle);
      else if (samePuzzle(puzzle, page.session.puzzle)) page.arrange(undefined);
      else page.open({ puzzle });
    });
    if (this.problem) bringIntoView("hanoi-setup .problem");
  }
}

/** A rule set's own options, and the arrows wherever the menu has no entry for them. */
function optionsOf(variant: Variant): RuleOption[] {
  const takesArcs = !variant.allows && variant !== VARIANTS[0];
  return [...(variant.options ?? []), ...RULE_OPTIONS.filter(({ name }) => takesArcs && name === "arcs")];
}

customElements.define("hanoi-setup", SetupForm);
