import type { StackingRules } from "../core/rules.js";
import type { Piece } from "../core/state.js";

/** An option that says what the rules are. Its flag, attribute, link field, schema and help all come from it. */
export type RuleOption = {
  /** As the library has it. */
  readonly name: string;
  /** For a form's label and for messages. */
  readonly title: string;
  readonly help: string;
  readonly example: string;
  /** The value when none is given. */
  readonly fallback?: string | number;
} & (
  | { readonly type: "text" }
  | { readonly type: "integer" | "integer-per-peg"; readonly least: number; readonly most: number }
  | { readonly type: "letter-per-peg"; readonly letters: string }
);

/** A checked option: a number, or a number or a letter for each peg. */
export type OptionValue = number | readonly number[] | readonly string[];

/** An end of a default puzzle: the peg of a tower, or the first pegs' stacks from bottom to top. */
export type DefaultEnd = number | readonly (readonly Piece[])[];

/** A rule set, whole: adding one takes a file like the others here, and a line in index.ts. */
export interface Variant<Name extends string = string> {
  readonly name: Name;
  /** For a menu. */
  readonly title: string;
  /** For `hanoi rules`: the rule, and a command that shows it. */
  readonly description: string;
  readonly example: string;
  /** Its own options. */
  readonly options?: readonly RuleOption[];
  /** The moves that it allows, which the option `arcs` then cannot change. */
  readonly allows?: (from: number, to: number, pegs: number) => boolean;
  /** The number of pegs, if it takes no other. */
  readonly onlyPegs?: number;
  /** The number of discs when none is given. */
  readonly usualDiscs?: number;
  /** The ends for so many sizes. One that is left out must be given. Without this, a tower from first peg to last. */
  defaults?(sizes: number, pegs: number): { readonly from?: DefaultEnd; readonly to?: DefaultEnd };
  /** How its rules differ from the classic ones. */
  create(values: Readonly<Record<string, OptionValue>>, pegs: number): Partial<StackingRules>;
}
