// The list of rule sets. No other folder imports one by name.

import { FEWEST_PEGS, MOST_PEGS } from "../core/rules.js";
import { oneOf } from "../core/words.js";
import { arcs } from "./arcs.js";
import { type BottleneckOptions, bottleneck } from "./bottleneck.js";
import { classic } from "./classic.js";
import { antwerp, bicolor, colored, double } from "./colored.js";
import { cyclic } from "./cyclic.js";
import { definedVariant, type RulesDefinition } from "./defined.js";
import { irregular } from "./irregular.js";
import { linear } from "./linear.js";
import { type LondonOptions, london } from "./london.js";
import { type MagneticOptions, magnetic } from "./magnetic.js";
import { rainbow } from "./rainbow.js";
import { star } from "./star.js";
import type { RuleOption, Variant } from "./variant.js";

export * from "./defined.js";
export type { DefaultEnd, OptionValue, RuleOption, Variant } from "./variant.js";

const NAMED = [
  classic,
  cyclic,
  linear,
  star,
  magnetic,
  london,
  colored,
  double,
  bicolor,
  antwerp,
  rainbow,
  bottleneck,
  irregular,
] as const;

/** The options that belong to one rule set. */
export interface VariantOptions extends MagneticOptions, LondonOptions, BottleneckOptions {}

/** The values of the option `rules`; the first is the default. Its type is left to inference, which spells them out. */
export const RULES_NAMES = NAMED.map(({ name }) => name);

export type RulesName = (typeof RULES_NAMES)[number];

/** @internal Everything that `Rules.name` can name. */
export const VARIANTS: readonly Variant[] = [...NAMED, arcs];

/** @internal The variant that the options `rules` and `arcs` choose. */
export function chooseVariant(rules: RulesName | RulesDefinition, hasArcs: boolean): Variant {
  if (typeof rules === "object") return definedVariant(rules);
  return hasArcs && rules === classic.name ? arcs : variantOf({ name: rules });
}

/** @internal */
export function variantOf(rules: { readonly name: string }): Variant {
  return VARIANTS.find(({ name }) => name === rules.name) ?? classic;
}

/** @internal Every option that says what the rules are. `owner` is the one variant that takes it, if there is one. */
export const RULE_OPTIONS: readonly (RuleOption & { readonly owner?: Variant })[] = [
  {
    name: "pegs",
    title: "Pegs",
    help: `${FEWEST_PEGS} to ${MOST_PEGS} pegs`,
    example: "4",
    fallback: FEWEST_PEGS,
    type: "integer",
    least: FEWEST_PEGS,
    most: MOST_PEGS,
  },
  { name: "rules", title: "Rules", help: oneOf(RULES_NAMES), example: cyclic.name, type: "text" },
  { name: "arcs", title: "Arrows", help: "allow only these moves, with costs", example: "AB,BC=5,CA", type: "text" },
  ...VARIANTS.flatMap((owner) => owner.options?.map((spec) => ({ ...spec, owner })) ?? []),
];
