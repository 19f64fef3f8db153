// Chooses a balanced set of problems: so many for each minimum and each combination of the factors' levels.

import { HanoiError, option } from "../../engine/core/error.js";
import { groupBy } from "../../engine/core/group-by.js";
import { type Goal, goalStates, type OpenPuzzle, type Puzzle } from "../../engine/core/puzzle.js";
import { Random } from "../../engine/core/random.js";
import { randomState } from "../../engine/core/random-state.js";
import { hasUnitCosts, type Rules, reversedRules } from "../../engine/core/rules.js";
import type { State } from "../../engine/core/state.js";
import { mostStates } from "../../engine/core/states.js";
import { counted, oneOf, quote, readable } from "../../engine/core/words.js";
import { allStates } from "../../engine/generate/enumeration.js";
import { parseSampleSpec } from "../../engine/generate/sample-spec.js";
import { parseInteger, parseRange } from "../../engine/notation/count.js";
import { parseState } from "../../engine/notation/legal-state.js";
import {
  integerOption,
  type OptionSpec,
  optionGroup,
  optionNamed,
  PUZZLE_GROUP,
  type Values,
} from "../../engine/notation/options.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import { parseChoice } from "../../engine/notation/text.js";
import { explore } from "../../engine/search/breadth-first.js";
import { Budget } from "../../engine/search/budget.js";
import { isDefinition } from "../../engine/variants/index.js";
import { checkStudySize, MOST_PROBLEMS } from "../protocol/limits.js";
import type { Protocol } from "../protocol/protocol-schema.js";
import { Isomorphism } from "./isomorphism.js";
import { LONGEST_FOLLOWED, ProblemSpace, SHAPES, type StateShape, type Structure } from "./problem-space.js";

const FACTORS = ["startShape", "goalShape", "searchDepth", "solutions"] as const;
type Factor = (typeof FACTORS)[number] | "minimum";
type FactorLevel = StateShape | number;

const MOST_PEGS = 6;
const MOST_FORMS = 100;

/** A factor's own option lists the levels that problems may have. */
export const DESIGN_GROUP = {
  distance: { ...numbersOption("the distance", 1, "the minimums, as in 4..6 or 3,5,7"), isRequired: true },
  balance: { value: "factors", isList: true, help: `what else makes a cell: ${oneOf(FACTORS)}` },
  perCell: integerOption(
    "the problems for each cell",
    1,
    MOST_PROBLEMS,
    "how many problems each cell has (default: 1)",
  ),
  seed: { value: "text", help: "the same seed gives the same problems (default: a new one)" },
  form: integerOption(
    "the form",
    1,
    MOST_FORMS,
    "a parallel form of that seed: the same problems in other colours (default: 1)",
  ),
  ...PUZZLE_GROUP,
  ...optionGroup("Only problems with", {
    startShape: { value: "shapes", isList: true, help: "tower, partial or flat", parse: parseShapes },
    goalShape: { value: "shapes", isList: true, help: "the same", parse: parseShapes },
    searchDepth: numbersOption("the search depth", 0, "as in 0..1"),
    solutions: { ...numbersOption("the number of solutions", 1, "so many shortest solutions"), value: "counts" },
    from: { value: "state", help: "this start" },
    to: { value: "state", help: "this goal" },
  }),
} as const;

type DesignOptions = Values<typeof DESIGN_GROUP> & { readonly seed: string };

interface Design {
  readonly protocol: Protocol;
  readonly cells: number;
  /** Each cell that has too few problems, as in `minimum 4, goalShape flat: 1 of 2`. */
  readonly unfilled: readonly string[];
  /** Whether all problems were looked at, so that no other seed can fill those cells. */
  readonly isComplete: boolean;
}

export function designStudy(options: DesignOptions): Design {
  if (isDefinition(options.rules)) {
    throw new HanoiError("BAD_RULES", "A protocol cannot hold rules from a file; use a built-in rule set.");
  }
  const { distance: minimums, perCell = 1, form = 1 } = options;
  const factors: Factor[] = [...new Set(["minimum" as const, ...(options.balance ?? []).flatMap(parseFactor)])];
  const allowed = new Map<Factor, readonly FactorLevel[]>([["minimum", minimums]]);
  for (const factor of FACTORS) if (options[factor]) allowed.set(factor, options[factor]);
  const random = new Random(options.seed);
  const scope = { ...parseScope(options, random), shortest: minimums[0], longest: Math.max(...minimums) };
  const { rules, start, isStartFixed, goal } = scope;
  const isomorphism = new Isomorphism(scope);

  const { candidates, isComplete } = listCandidates(scope, isomorphism, random);
  const fitting = candidates.filter((each) =>
    [...allowed].every(([name, levels]) => levels.includes(levelOf(each, name))),
  );
  if (fitting.length === 0) throw noneFits(candidates, isComplete);
  const cells = crossed(
    factors.map((name) => allowed.get(name) ?? levelsAmong(fitting, name)),
    perCell,
  );
  const members = groupBy(fitting, (each) => String(factors.map((name) => levelOf(each, name))));

  const unfilled: string[] = [];
  const chosen = cells.flatMap((cell) => {
    const unlike = new Map<string, Puzzle>();
    for (const { from, goal } of random.shuffled(members.get(String(cell)) ?? [])) {
      const puzzle = { rules, start: parseState(from, rules, start), goal };
      unlike.set(isomorphism.keyOf({ target: puzzle.start }, goal), puzzle);
      if (unlike.size === perCell) break;
    }
    const name = factors.map((factor, at) => `${factor} ${cell[at]}`).join(", ");
    if (unlike.size < perCell) unfilled.push(`${name}: ${unlike.size} of ${perCell}`);
    return [...unlike.values()].map((puzzle) => ({
      minimum: Number(cell[0]),
      puzzle: isStartFixed || goal ? puzzle : isomorphism.disguise(puzzle, random),
    }));
  });

  const ordered = random.shuffled(chosen).sort((one, other) => one.minimum - other.minimum);
  const puzzles = ordered.map(({ puzzle }) => puzzle);
  const problems = takeForm(isomorphism.forms(puzzles), form).map((puzzle, index) => {
    const { from, to } = formatPuzzle(puzzle);
    return { id: index + 1, from, to, minimum: ordered[index].minimum };
  });
  const balance = `${counted(perCell, "problem")} for each ${factors.join(" × ")}, from the seed ${options.seed}.`;
  const protocol = {
    version: 1 as const,
    description: unfilled.length > 0 ? `${balance} Cells with fewer: ${unfilled.length} of ${cells.length}.` : balance,
    ...rules.options,
    ...(options.form !== undefined && { labels: { form } }),
    problems,
  };
  return { protocol, cells: cells.length, unfilled, isComplete };
}

function parseScope(options: DesignOptions, random: Random): Omit<Scope, "shortest" | "longest"> {
  const { rules, pieces, starts, goals } = parseSampleSpec({ ...options, distance: undefined });
  const start = starts?.[0] ?? randomState(rules, pieces, random);
  checkStudySize(start);
  if (rules.pegs <= MOST_PEGS) return { rules, start, isStartFixed: starts !== undefined, goal: goals?.[0] };
  throw new HanoiError("TOO_LARGE", `A design takes up to ${MOST_PEGS} pegs, not ${rules.pegs}; use fewer.`);
}

/** The minimum is always a factor, so naming it changes nothing. */
function parseFactor(typed: string): Factor[] {
  if (optionNamed(typed, ["minimum", "distance"])) return [];
  const factor = optionNamed(typed, FACTORS) as Factor | undefined;
  if (factor) return [factor];
  throw new HanoiError("BAD_INPUT", `Cannot balance by ${quote(typed)}; give ${option("balance")} ${oneOf(FACTORS)}.`);
}

function parseShapes(typed: readonly string[]): StateShape[] {
  return [...new Set(typed.map((name) => parseChoice(name, SHAPES, "shape")))];
}

/** Numbers and ranges, as the rising list of all that they hold. */
function numbersOption(what: string, lowest: number, help: string): OptionSpec & { parse(typed: string[]): number[] } {
  const expand = (item: string): number[] => {
    const range = parseRange(item, what);
    const [least, most] = [range.least, range.most].map((end) => parseInteger(end, what, lowest, LONGEST_FOLLOWED));
    return Array.from({ length: most - least + 1 }, (_, index) => least + index);
  };
  const parse = (typed: string[]): number[] => [...new Set(typed.flatMap(expand))].sort((one, other) => one - other);
  return { value: "moves", isList: true, help, parse };
}

function levelOf(candidate: Candidate, factor: Factor): FactorLevel {
  const value = candidate[factor];
  return typeof value === "string" ? value : Number(value);
}

function levelsAmong(candidates: readonly Candidate[], factor: Factor): FactorLevel[] {
  const rank = (level: FactorLevel): number => (typeof level === "number" ? level : SHAPES.indexOf(level));
  return [...new Set(candidates.map((each) => levelOf(each, factor)))].sort((one, other) => rank(one) - rank(other));
}

function crossed(levels: readonly (readonly FactorLevel[])[], perCell: number): FactorLevel[][] {
  const problems = levels.reduce((product, { length }) => product * length, perCell);
  if (problems > MOST_PROBLEMS) {
    throw new HanoiError(
      "TOO_LARGE",
      `That asks for ${readable(problems)} problems, and a protocol has at most ${readable(MOST_PROBLEMS)}; use fewer cells, or lower ${option("perCell")}.`,
    );
  }
  return levels.reduce<FactorLevel[][]>(
    (cells, next) => cells.flatMap((cell) => next.map((level) => [...cell, level])),
    [[]],
  );
}

function noneFits(candidates: readonly Candidate[], isComplete: boolean): HanoiError {
  const ranges = (["minimum", ...FACTORS] as const).map((name) => {
    const levels = levelsAmong(candidates, name);
    return `${name} ${typeof levels[0] === "number" ? `${levels[0]}..${levels.at(-1)}` : oneOf(levels.map(String))}`;
  });
  const hint = candidates.length > 0 ? `Those that were looked at have ${ranges.join("; ")}.` : "Try another distance.";
  return new HanoiError("OUT_OF_RANGE", `No such problem ${isComplete ? "exists" : "was found"}. ${hint}`);
}

function takeForm(forms: Iterable<Puzzle[]>, wanted: number): Puzzle[] {
  let count = 0;
  for (const form of forms) if (++count === wanted) return form;
  throw new HanoiError(
    "OUT_OF_RANGE",
    `These problems have only ${counted(count, "form")}; give ${option("form")} at most that.`,
  );
}

// Lists the problems that a design can choose from, each with its structure.

const MOST_STATES = 2 ** 16;
/** Over all goals; some seconds of work. */
const MOST_STATES_MEASURED = 200_000;

/** Where problems are looked for. A start that is not fixed still says which pieces there are. */
export interface Scope extends OpenPuzzle {
  readonly isStartFixed: boolean;
  readonly goal: Goal | undefined;
  /** The range of the minimum. */
  readonly shortest: number;
  readonly longest: number;
}

export interface Candidate extends Structure {
  /** As text, which takes a tenth of the memory. */
  readonly from: string;
  readonly goal: Goal;
}

/** Unless it had to stop at its limit, some candidate is like each problem that there is. */
function listCandidates(
  scope: Scope,
  isomorphism: Isomorphism,
  random: Random,
): { candidates: Candidate[]; isComplete: boolean } {
  const { rules, start, isStartFixed, longest } = scope;
  const states = mostStates(rules, start);
  if (states > MOST_STATES) {
    throw new HanoiError(
      "TOO_LARGE",
      `A design takes a puzzle of up to ${readable(MOST_STATES)} states, and this one has ${readable(states)}; use fewer ${rules.pieceName}s, or take problems from \`hanoi generate\`.`,
    );
  }
  const candidates: Candidate[] = [];
  let measured = 0;
  let isComplete = true;
  for (const goal of scope.goal ? [scope.goal] : goalsOf(scope, isomorphism, random)) {
    const space = new ProblemSpace({ rules, start, goal });
    for (const from of isStartFixed ? [start] : within(reversedRules(rules), [...goalStates(rules, goal)], longest)) {
      if (measured + space.effort > MOST_STATES_MEASURED) return { candidates, isComplete: false };
      const structure = space.structure(from);
      if (structure.searchDepth !== undefined) candidates.push({ from: String(from), goal, ...structure });
      else if (structure.minimum === undefined || (structure.minimum > 0 && structure.minimum <= longest))
        isComplete = false;
    }
    measured += space.effort;
  }
  return { candidates, isComplete };
}

/** In random order. Where the start is free, one goal stands for all that are like it. */
function* goalsOf(scope: Scope, isomorphism: Isomorphism, random: Random): Generator<Goal> {
  const { rules, start, isStartFixed, shortest, longest } = scope;
  const seen = new Set<string>();
  for (const target of random.shuffled(
    isStartFixed ? [...within(rules, [start], longest, shortest)] : allStates(rules, start),
  )) {
    const key = isStartFixed ? String(target) : isomorphism.keyOf({ target });
    if (!seen.has(key)) yield { target };
    seen.add(key);
  }
}

/** The states up to so many moves from the sources, the nearest first. It may leave out the first `skipped` layers. */
function* within(rules: Rules, sources: readonly State[], moves: number, skipped = 0): Generator<State> {
  const search = explore(rules, sources, Budget.fixed(), moves);
  const maySkip = skipped > 0 && hasUnitCosts(rules);
  const first = maySkip ? (search.layerEnds[skipped - 1] ?? search.table.size) : 0;
  for (let id = first; id < search.table.size; id++) yield search.stateAt(id);
}
