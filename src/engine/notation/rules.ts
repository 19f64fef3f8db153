import { HanoiError, option } from "../core/error.js";
import { pegLetter } from "../core/move.js";
import { type Arc, arcsOf, costTable, createRules, FEWEST_PEGS, MOST_PEGS, type Rules } from "../core/rules.js";
import { counted, quote } from "../core/words.js";
import {
  chooseVariant,
  DEFINED_PREFIX,
  defineRules,
  LOADED_RULES,
  type OptionValue,
  RULE_OPTIONS,
  RULES_NAMES,
  type RuleOption,
  type RulesDefinition,
  type RulesName,
  type Variant,
  type VariantOptions,
} from "../variants/index.js";
import { type Count, parseInteger } from "./count.js";
import { parseChoice, unwrap } from "./text.js";

export interface RulesOptions extends VariantOptions {
  /** 3 to 16; 3 by default. */
  readonly pegs?: Count | undefined;
  /** A name, or what `defineRules` gives; `classic` by default. */
  readonly rules?: RulesName | RulesDefinition | undefined;
  /** Only these moves, each at cost 1 or the cost given: `"AB,BC=5,CA"`. */
  readonly arcs?: string | undefined;
}

/** @internal Rules as JSON values. Defined rules become their name in JSON. */
export type PlainRules = { pegs: number; rules?: RulesName | RulesDefinition; arcs?: string } & {
  -readonly [Name in keyof VariantOptions]?: Extract<VariantOptions[Name], string | number>;
};

const HIGHEST_COST = 1_000_000_000;

/** @internal `impliedPegs` is the peg count that a state written as stacks shows. */
export function parseRules(options: RulesOptions, impliedPegs?: number): Rules {
  const given = options as Readonly<Record<string, unknown>>;
  const chosen = parseRuleSet(options.rules ?? RULES_NAMES[0]);
  const variant = chooseVariant(chosen, options.arcs != null);
  refuseOthersOptions(variant, given);
  const specs = variant.options ?? [];
  const values = specs.map((spec) => parseValue(spec, given[spec.name] ?? spec.fallback));
  const listed = values.find((value, at) => Array.isArray(value) && given[specs[at].name] != null);
  const count = options.pegs ?? variant.onlyPegs ?? (Array.isArray(listed) ? listed.length : impliedPegs) ?? 3;
  const pegs = parseInteger(count, "the number of pegs", FEWEST_PEGS, MOST_PEGS);
  if (pegs !== (variant.onlyPegs ?? pegs)) {
    throw badRules(
      `${variant.title} rules are supported on ${variant.onlyPegs} pegs, not ${pegs}; use ${variant.onlyPegs} pegs or other rules.`,
    );
  }
  const costs =
    options.arcs == null
      ? costTable(pegs, (from, to) => (variant.allows?.(from, to, pegs) === false ? 0 : 1))
      : parseArcs(options.arcs, pegs);
  return createRules({
    name: variant.name,
    costs,
    options: {
      pegs,
      ...(chosen !== RULES_NAMES[0] && { rules: chosen }),
      ...(options.arcs != null && { arcs: arcsOf({ costs }).map(formatArc).join(",") }),
      ...Object.fromEntries(specs.map((spec, at) => [spec.name, formatValue(spec, values[at], pegs)])),
    },
    ...variant.create(Object.fromEntries(specs.map((spec, at) => [spec.name, values[at]])), pegs),
  });
}

/** @internal The value of the option `rules`. */
export function parseRuleSet(given: unknown): RulesName | RulesDefinition {
  if (typeof given === "object" && !Array.isArray(given)) return defineRules(given as RulesDefinition);
  const name = String(given);
  if (!name.startsWith(DEFINED_PREFIX)) return parseChoice(given, RULES_NAMES, "rule set");
  const loaded = LOADED_RULES.get(name);
  if (loaded) return loaded;
  throw badRules(
    `The rules ${quote(name, 100)} are not loaded, or have been edited; give them with ${option("rules")}.`,
  );
}

/** @internal Options that `parseRules` turns back into these rules. */
export function formatRules(rules: Rules): PlainRules {
  return { ...rules.options } as PlainRules;
}

function refuseOthersOptions(variant: Variant, given: Readonly<Record<string, unknown>>): void {
  if (given.arcs != null && variant.allows) {
    throw badRules(
      `${option("arcs")} cannot be combined with ${option("rules", variant.name)}; give one or the other.`,
    );
  }
  for (const { name, title, owner } of RULE_OPTIONS) {
    if (!owner || owner === variant || given[name] == null) continue;
    throw badRules(
      `Only the ${owner.name} rules have ${title.toLowerCase()}; drop ${option(name)} or set ${option("rules", owner.name)}.`,
    );
  }
}

function parseValue(spec: RuleOption, typed: unknown): OptionValue {
  const what = `the ${spec.title.toLowerCase()}`;
  if (spec.type === "integer") return parseInteger(typed as Count, what, spec.least, spec.most);
  const parts = unwrap(String(typed))
    .toUpperCase()
    .split(spec.type === "letter-per-peg" ? /[\s,]*/ : /[\s,;[\]()]+/)
    .filter(Boolean);
  if (parts.length >= FEWEST_PEGS && parts.length <= MOST_PEGS) {
    if ("most" in spec) return parts.map((part) => parseInteger(part, `each of ${what}`, spec.least, spec.most));
    if ("letters" in spec && parts.every((letter) => spec.letters.includes(letter))) return parts;
  }
  throw badRules(`Cannot read ${what} ${quote(typed)}; give ${spec.help}, as in ${spec.example}.`);
}

function formatValue(spec: RuleOption, value: OptionValue, pegs: number): string | number {
  if (typeof value === "number") return value;
  if (value.length === pegs) return value.join(spec.type === "letter-per-peg" ? "" : ",");
  throw badRules(
    `There are ${counted(pegs, "peg")} but ${value.length} ${spec.title.toLowerCase()}; give ${option(spec.name)} one for each peg.`,
  );
}

/** @internal */
export function formatArc({ from, to, cost }: Arc): string {
  return `${pegLetter(from)}${pegLetter(to)}${cost === 1 ? "" : `=${cost}`}`;
}

function parseArcs(typed: string, pegs: number): number[][] {
  const costs = costTable(pegs, () => 0);
  const text = unwrap(String(typed))
    .replace(/\s+/g, " ")
    .replace(/ ?(=|->|→|>) ?/g, "$1");
  const arcs = text.split(/[ ,;]+/).filter(Boolean);
  for (const arc of arcs.length > 0 ? arcs : [text]) {
    const match = /^([A-Z])(?:->|→|>)?([A-Z])(?:=(.+))?$/.exec(arc.toUpperCase());
    if (!match)
      throw badRules(`Cannot read the arc ${quote(arc)}; write two peg letters and maybe a cost, as in AB,BC=5,CA.`);
    const [from, to] = [match[1], match[2]].map((letter) => letter.charCodeAt(0) - 65);
    if (Math.max(from, to) >= pegs) {
      const needed = Math.max(from, to) + 1;
      const fix = needed <= MOST_PEGS ? `use those or set ${option("pegs", needed)}` : "use those letters";
      throw badRules(`The arc ${quote(arc)} leaves the pegs A to ${pegLetter(pegs - 1)}; ${fix}.`);
    }
    if (from === to) throw badRules(`The arc ${quote(arc)} goes from a peg to itself; name two different pegs.`);
    const cost = parseInteger(match[3] ?? 1, `the cost of ${match[1]}${match[2]}`, 1, HIGHEST_COST);
    if (costs[from][to] && costs[from][to] !== cost) {
      throw badRules(`The arc ${match[1]}${match[2]} is given twice with different costs; keep one.`);
    }
    costs[from][to] = cost;
  }
  return costs;
}

function badRules(message: string): HanoiError {
  return new HanoiError("BAD_RULES", message);
}
