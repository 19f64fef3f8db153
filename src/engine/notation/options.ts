// An option is declared once. Flags, rows, resets, attributes, links and the library's calls are read from that.

import { closest, distance } from "fastest-levenshtein";
import { HanoiError } from "../core/error.js";
import { oneOf, quote } from "../core/words.js";
import { RULE_OPTIONS } from "../variants/index.js";
import { parseSeconds, parseSize } from "./amounts.js";
import { type Count, parseCount, parseInteger } from "./count.js";
import { parseRuleSet, type RulesOptions } from "./rules.js";
import { onlyOptions, parseChoice, unknownOption } from "./text.js";

export interface OptionSpec {
  readonly help: string;
  /** What the help calls its value. A switch has none. With `...` at the end, a flag takes several words. */
  readonly value?: string;
  /** Checks a value. It must also accept its own result. */
  readonly parse?: (given: never) => unknown;
  /** The heading in the help. */
  readonly heading?: string;
  readonly isRequired?: boolean;
  /** A flag that takes a list with commas, and may be repeated. */
  readonly isList?: boolean;
  /** A switch whose flag is `--no-NAME`. */
  readonly isOnByDefault?: boolean;
}

/** Options by their names in the library. */
export type OptionGroup = Readonly<Record<string, OptionSpec>>;

type ValueOf<Spec> = Spec extends { parse: (given: never) => infer Value }
  ? Value
  : Spec extends { isList: true } | { value: `${string}...` }
    ? string[]
    : Spec extends { value: string }
      ? string
      : boolean;

/** What reading a group gives. */
export type Values<Group> = { [Name in keyof Group]?: ValueOf<Group[Name]> } & {
  [Name in keyof Group as Group[Name] extends { isRequired: true } ? Name : never]: ValueOf<Group[Name]>;
};

type Parsed<Value> = { help: string; value: string; parse: (given: Count) => Value };

export function optionGroup<const Group extends OptionGroup>(heading: string, group: Group): Group {
  return Object.fromEntries(
    Object.entries(group).map(([name, spec]) => [name, { ...spec, heading }]),
  ) as OptionGroup as Group;
}

/** `what` names the option in errors. */
export function countOption(what: string, help: string): Parsed<bigint> {
  return { help, value: "count", parse: (given) => parseCount(given, what) };
}

export function integerOption(what: string, least: number, most: number, help: string): Parsed<number> {
  return { help, value: "n", parse: (given) => parseInteger(given, what, least, most) };
}

export function choiceOption<const Name extends string>(
  what: string,
  names: readonly Name[],
  help = `${oneOf(names)} (default: ${names[0]})`,
): Parsed<Name> {
  return { help, value: "name", parse: (given) => parseChoice(given, names, what) };
}

/** The options of a group that are set, checked. Other fields are left out. */
export function readOptions<Group extends OptionGroup>(
  group: Group,
  fields: object,
  isMissing = (value: unknown): boolean => value == null,
): Values<Group> {
  const options: Record<string, unknown> = {};
  for (const name in group) {
    const given = Reflect.get(fields, name);
    if (isMissing(given)) continue;
    const { value, parse } = group[name];
    if (value === undefined) options[name] = parseSwitch(given, name);
    else options[name] = parse ? parse(given as never) : given;
  }
  return options as Values<Group>;
}

/** An empty cell, attribute or field of a link sets nothing. */
export function isUnset(value: unknown): boolean {
  return value === undefined || value === null || value === "";
}

/** What is left of a name, however it was typed: `max_steps`, `Max Steps` and `maxSteps` are one. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[\s._-]/g, "");
}

/** The one of these names that was meant. `disks` is `discs`. */
export function optionNamed(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const folded = foldName(typed).replace("disk", "disc");
  return names.find((name) => foldName(name) === folded);
}

/** True or false, also as a table spells them. Undefined for other data, such as a step's number in `step`. */
export function readSwitch(value: unknown): boolean | undefined {
  if (typeof value !== "string") return typeof value === "boolean" ? value : undefined;
  if (/^\s*(true|yes)\s*$/i.test(value)) return true;
  return /^\s*(false|no)\s*$/i.test(value) ? false : undefined;
}

/** Where a field can only be a switch, 1 and 0 will do too. */
export function parseSwitch(value: unknown, name: string): boolean {
  const text = typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "").trim();
  const isOn = /^[01]?$/.test(text) ? text === "1" : readSwitch(text);
  if (isOn !== undefined) return isOn;
  throw new HanoiError("BAD_INPUT", `The field "${name}" is ${quote(text)}; give true or false.`);
}

// The options that most calls share. One that a call does not know is refused, or it would answer another question.

type RulesGroup = Record<Exclude<keyof RulesOptions, "rules">, { value: string; help: string }> & {
  rules: { value: string; help: string; parse: typeof parseRuleSet };
};

const rulesSpecs = RULE_OPTIONS.map(({ name, type, help, example, fallback, owner }) => {
  if (name === "rules")
    return [name, { value: "name", help: `${help}; or your own, as in ./rules.mjs`, parse: parseRuleSet }];
  const prefix = owner ? `${owner.name}: ` : "";
  const sample = type === "integer" || example === fallback ? "" : `, as in ${example}`;
  const usual = fallback ? ` (default: ${fallback})` : "";
  return [name, { value: type === "integer" ? "n" : "list", help: prefix + help + sample + usual }];
});

/** @internal */
export const PUZZLE_GROUP = optionGroup("Puzzle", {
  discs: { value: "count", help: "the number of discs, unless a state shows it" },
  from: { value: "state", help: "the start, or @problem.pddl for a whole puzzle (default: a tower on A)" },
  to: { value: "state", help: 'the goal, or "tower" for any peg (default: the last)' },
  ...(Object.fromEntries(rulesSpecs) as RulesGroup),
});

/** @internal */
export const SEARCH_GROUP = optionGroup("Search", {
  exact: { help: "refuse to answer with anything unproved" },
  timeLimit: { value: "seconds", parse: parseSeconds, help: "default: 60, or none with --exact" },
  maxMemory: {
    value: "size",
    parse: parseSize,
    help: "as in 500M or 4G (default: half of what is free, and at least a quarter of all)",
  },
  threads: integerOption("the number of threads", 1, 256, "default: one for each core"),
});

/** @internal The options of `solve`, which every call that takes a puzzle accepts. */
export const SOLVE_GROUP = {
  ...PUZZLE_GROUP,
  path: { value: "1|2", help: "2 takes the other shortest path, if three pegs have two" },
  exact: SEARCH_GROUP.exact,
};

/** @internal The same for a command, which also takes the limits. */
export const SOLVING_GROUP = { ...SOLVE_GROUP, ...SEARCH_GROUP };

/** @internal Which moves of a solution. */
export const STRETCH_GROUP = {
  skip: countOption("the number of moves to skip", "leave out the first moves"),
  limit: countOption("the limit", "show at most this many moves"),
};

/** @internal */
export const SYNONYMS: Readonly<Record<string, string>> = {
  peg: "pegs",
  rule: "rules",
  arc: "arcs",
  start: "from",
  goal: "to",
  pegColours: "pegColors",
  capacity: "capacities",
};

/** The fields that show a row of `generate` or for `grade`, which may have any others. */
const ROW_MARKS = ["id", "response", "prompt", "optimum"];

/** @internal The same options, if they have no other names. The error gives the nearest. */
export function knownOptions<Options>(options: Options, names: readonly string[]): Options {
  return onlyOptions(options, names, (name) => {
    const typed = name.slice(0, 40);
    const nearest = names.includes(SYNONYMS[name]) ? SYNONYMS[name] : closest(typed, names);
    const isNear = nearest === SYNONYMS[name] || distance(typed, nearest) <= Math.max(2, typed.length / 3);
    return isNear ? `call it ${quote(nearest)}` : `the nearest is ${quote(nearest)}, among ${oneOf(names)}`;
  });
}

/** @internal The same for a puzzle, which may be a whole row, and maybe some more options. */
export function knownPuzzle<Options>(options: Options, more: OptionGroup = {}): Options {
  const fields: Readonly<Record<string, unknown>> = Object(options);
  const isRow = ROW_MARKS.some((mark) => fields[mark] !== undefined && !(mark in more));
  if (!isRow) {
    const names = Object.keys({ ...SOLVE_GROUP, ...more });
    return knownOptions(options, fields.pddlNames ? [...names, "pddlNames"] : names);
  }
  // A row's extra fields pass through, but a synonym would leave a default in its place.
  for (const [typed, meant] of Object.entries(SYNONYMS)) {
    if (fields[typed] != null && fields[meant] == null) throw unknownOption(typed, `call it ${quote(meant)}`);
  }
  return options;
}
