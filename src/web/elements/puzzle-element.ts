import { html, LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { HanoiError, kebabCase } from "../../engine/core/error.js";
import { isUnset, PUZZLE_GROUP, readOptions } from "../../engine/notation/options.js";
import type { PuzzleOptions } from "../../engine/notation/puzzle.js";
import type { RulesOptions } from "../../engine/notation/rules.js";
import { parseColors } from "../../engine/render/color/colors.js";
import type { Appearance } from "../../engine/render/color/palette.js";
import { RULE_OPTIONS } from "../../engine/variants/index.js";

/** Attributes that an element does not have, and what to write instead. */
const MISPLACED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "hanoi-game": {
    state: 'write "from"',
    start: 'write "from"',
    goal: 'write "to"',
    interactive: "a game always is, so drop it",
    duration: "it belongs to <hanoi-board>",
    label: "it belongs to <hanoi-board>",
  },
  "hanoi-board": { from: 'write "state", or use <hanoi-game>', to: "a goal belongs to <hanoi-game>" },
  "hanoi-diagram": {
    from: 'write "state"',
    to: 'write "state"',
    ...Object.fromEntries(
      ["view", "keys", "interactive", "duration", "label"].map((name) => [name, "it belongs to <hanoi-board>"]),
    ),
  },
};
const MISSPELLED: Readonly<Record<string, string>> = { disks: 'write "discs"', colours: 'write "colors"' };
const WRONG_NAMES = [MISSPELLED, ...Object.values(MISPLACED)].flatMap(Object.keys);

/** Each option of the rules is a property, and an attribute. */
export interface PuzzleElement extends RuleProperties {}
export type RuleProperties = { -readonly [Name in keyof RulesOptions]: RulesOptions[Name] | string };

/** The attributes that every element has, and a message in its place when one is wrong. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: Lit defines these properties, from `properties`.
export abstract class PuzzleElement extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    discs: {},
    ...Object.fromEntries(RULE_OPTIONS.map(({ name }) => [name, { attribute: kebabCase(name) }])),
    noNumbers: { attribute: "no-numbers", type: Boolean },
    colors: {},
  };

  /** Needed only where no state shows it. A game has 3 by default. */
  declare discs: number | string | undefined;
  /** Leaves the numbers off the discs. */
  declare noNumbers: boolean | undefined;
  /** A CSS colour for each size or ball, from 1. */
  declare colors: string | readonly string[] | undefined;

  #fault = "";

  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit must be asked on behalf of the subclass.
    return [...super.observedAttributes, ...WRONG_NAMES];
  }

  /** @internal An element takes up again what it let go when it left the page. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal A wrong attribute that comes or goes has the puzzle read again. */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name in wrongAttributes(this)) this.requestUpdate("discs", Symbol());
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    this.#fault = "";
    try {
      this.read(changed);
    } catch (error) {
      this.#fault = faultOf(error);
    }
  }

  /** @internal */
  protected override render(): TemplateResult | undefined {
    return this.#fault ? html`<p class="fault" role="alert">${this.#fault}</p>` : this.content();
  }

  /** @internal Takes in what has changed, or throws. */
  protected abstract read(changed: PropertyValues): void;

  /** @internal */
  protected abstract content(): TemplateResult | undefined;

  /** @internal */
  protected get appearance(): Appearance {
    const { noNumbers, colors } = this;
    return { noNumbers, colors: colors?.length ? parseColors(colors) : undefined };
  }
}

export function puzzleOptions(element: object): PuzzleOptions {
  return readOptions(PUZZLE_GROUP, element, isUnset);
}

function wrongAttributes({ localName }: Element): Readonly<Record<string, string>> {
  return { ...MISSPELLED, ...MISPLACED[localName] };
}

/** A browser ignores an attribute that it does not know, and the element would show another puzzle without a word. */
export function checkAttributes(element: Element): void {
  for (const [name, advice] of Object.entries(wrongAttributes(element))) {
    if (!element.hasAttribute(name)) continue;
    throw new HanoiError("BAD_INPUT", `<${element.localName}> has no attribute "${name}"; ${advice}.`);
  }
}

/** An error's sentence, with its options named as attributes. */
function faultOf(error: unknown): string {
  if (!(error instanceof HanoiError)) return error instanceof Error ? error.message : String(error);
  return error.spelled((name, value) => kebabCase(name) + (value === undefined ? "" : `="${value}"`));
}
