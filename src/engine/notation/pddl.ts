// The classic planning domain: a disc stands `on` a disc or a peg, and `(smaller x y)` says that y is the smaller.

import { HanoiError, option } from "../core/error.js";
import { type Move, pegLetter } from "../core/move.js";
import type { OpenPuzzle, Puzzle } from "../core/puzzle.js";
import { FEWEST_PEGS, isClassic, MOST_PEGS, type Rules } from "../core/rules.js";
import type { State } from "../core/state.js";
import { counted, quote } from "../core/words.js";
import { checkLimit } from "./count.js";
import { knownPuzzle } from "./options.js";
import { type PuzzleOptions, parsePuzzle } from "./puzzle.js";

/** A problem lists every pair of discs. */
const MOST_PDDL_DISCS = 1000;

const DOMAIN = `(define (domain hanoi)
  (:requirements :strips)
  (:predicates (clear ?x) (on ?x ?y) (smaller ?x ?y))
  (:action move
    :parameters (?disc ?from ?to)
    :precondition (and (smaller ?to ?disc) (on ?disc ?from) (clear ?disc) (clear ?to))
    :effect (and (clear ?from) (on ?disc ?to) (not (on ?disc ?from)) (not (clear ?to)))))
`;

/** The two texts that a planner takes. */
export interface Pddl {
  readonly domain: string;
  readonly problem: string;
}

/** A puzzle under the classic rules, on any number of pegs, for a planner. */
export function toPddl(puzzle: PuzzleOptions): Pddl {
  return { domain: DOMAIN, problem: problemOf(parsePuzzle(knownPuzzle(puzzle))) };
}

function problemOf({ rules, start, goal }: Puzzle): string {
  requireClassic(rules);
  if (goal.towerOn) {
    throw new HanoiError(
      "BAD_STATE",
      `A STRIPS goal is one state, not a tower on any peg; name one, as in ${option("to", "C")}.`,
    );
  }
  checkLimit(start.discs, MOST_PDDL_DISCS, "disc", "a PDDL problem");
  const pegs = Array.from({ length: rules.pegs }, (_, peg) => support(peg, undefined));
  const discs = Array.from({ length: start.discs }, (_, index) => `d${index + 1}`);
  const smaller = (larger: string, count: number): string[] =>
    discs.slice(0, count).map((disc) => `(smaller ${larger} ${disc})`);
  const facts = [
    ...pegs.map((peg) => smaller(peg, discs.length)),
    ...discs.map(smaller),
    start.stacks().map((stack, peg) => `(clear ${support(peg, stack.at(-1))})`),
    standing(start),
  ];
  const lines = facts.filter((row) => row.length > 0).map((row) => `\n    ${row.join(" ")}`);
  return `(define (problem hanoi-${start.discs}-${rules.pegs})
  (:domain hanoi)
  (:objects ${[...pegs, ...discs].join(" ")})
  (:init${lines.join("")})
  (:goal (and ${standing(goal.target).join(" ")})))
`;
}

/** @internal Writes the moves that follow a position as the actions of a plan. */
export function pddlWriter({ rules, start, pddlNames }: OpenPuzzle): (move: Move) => string {
  requireClassic(rules);
  const stacks = start.stacks();
  const name = (peg: number, disc = stacks[peg].at(-1)): string =>
    (disc ? pddlNames?.discs[disc - 1] : pddlNames?.pegs[peg]) ?? support(peg, disc);
  return ({ disc, from, to }) => {
    stacks[from].pop();
    const action = `(move ${name(from, disc)} ${name(from)} ${name(to)})\n`;
    stacks[to].push(disc);
    return action;
  };
}

function standing(state: State): string[] {
  return state
    .stacks()
    .flatMap((stack, peg) => stack.map((disc, level) => `(on d${disc} ${support(peg, stack[level - 1])})`));
}

/** A disc, or else the peg itself. */
function support(peg: number, disc: number | undefined): string {
  return disc === undefined ? `peg${peg + 1}` : `d${disc}`;
}

function requireClassic(rules: Rules): void {
  if (isClassic(rules)) return;
  throw new HanoiError(
    "BAD_RULES",
    `The PDDL domain has only the classic rules; leave out ${option("rules")} and ${option("arcs")}.`,
  );
}

// A planner's problem as a puzzle. Public problems differ in their names and in the order of a fact's arguments, so
// both are inferred: a peg is what stands on nothing, and whatever stands on another is the smaller.

type Fact = readonly [predicate: string, ...objects: string[]];
type Pair = readonly [string, string];

const STANDS_ON = /^(?:is[-_]?)?(?:dis[ck][-_])?(?:on|at|sobre|auf|sur)(?:$|[-_]|top|peg|dis[ck])/;
const COMPARES = /small|less|larg|bigg|great|fits|menor|ma[iy]or|kleiner/;
const PEG_TYPE = /^(?:is[-_]?)?(?:peg|rod|tower|pole|stick)s?$/;

/** @internal */
export function isPddl(text: string): boolean {
  return /\(\s*define\s*\(\s*(?:problem|domain)\b/i.test(text);
}

/** The puzzle of a PDDL problem. Plans for it are read and written with the problem's own names. */
export function fromPddl(problem: string): PuzzleOptions {
  const text = String(problem).toLowerCase().replace(/;.*/g, "");
  const [declared, init, goal] = ["objects", "init", "goal"].map((name) => sectionOf(text, name));
  if (!init || !goal) throw badProblem("has no (:init …) or no (:goal …); give the problem, not the domain");
  const facts = factsOf(init);
  const isClear = new Set(facts.flatMap(([predicate, name]) => (predicate.startsWith("clear") ? name : [])));
  const written = [facts, factsOf(goal)].map((part) => pairsOf(part, STANDS_ON));
  const isUpsideDown =
    written[0].some(([, second]) => isClear.has(second)) && !written[0].some(([first]) => isClear.has(first));
  const [before, after] = written.map((pairs) => (isUpsideDown ? pairs.map(reversed) : pairs));

  const discs = new Set(before.map(([upper]) => upper));
  if (discs.size === 0) throw badProblem("does not say where its discs are; use facts such as (on d1 peg1)");
  checkLimit(discs.size, MOST_PDDL_DISCS, "disc", "a PDDL problem");
  const objects = declared.split(/\s+/);
  const named = [
    ...Array.from(declared.matchAll(/(?<=^|\s-\s+\S+\s)(.*?)\s-\s+(\S+)/gs), ([, names, type]) =>
      PEG_TYPE.test(type) ? names.split(/\s+/) : [],
    ).flat(),
    ...facts.flatMap(([predicate, name]) => (PEG_TYPE.test(predicate) ? name : [])),
    ...[...pairsOf(facts, COMPARES), ...before, ...after].flat(),
    ...objects.filter((name) => isClear.has(name)),
  ];
  const pegs = [...new Set(named)].filter((name) => name && !discs.has(name));
  const isNumbered = pegs.every((name) => /\d$/.test(name));
  pegs.sort((one, other) =>
    isNumbered ? one.localeCompare(other, "en", { numeric: true }) : objects.indexOf(one) - objects.indexOf(other),
  );
  if (pegs.length < FEWEST_PEGS || pegs.length > MOST_PEGS)
    throw badProblem(
      `has ${counted(pegs.length, "peg")}, ${quote(pegs.join(", "))}; give it ${FEWEST_PEGS} to ${MOST_PEGS}`,
    );

  const sorted = bySize(discs, [...before, ...after], facts);
  const from = stateOf(before, "start", sorted, pegs);
  const to = stateOf(after, "goal", sorted, pegs);
  return { discs: sorted.length, pegs: pegs.length, from, to, pddlNames: { pegs, discs: sorted } };
}

function sectionOf(text: string, name: string): string {
  const section = text.split(/\(\s*:/).find((part) => part.startsWith(name)) ?? "";
  return section.slice(name.length).replace(name === "objects" ? /\)/g : /\(\s*not\s*\([^()]*\)/g, " ");
}

function factsOf(section: string): Fact[] {
  return Array.from(section.matchAll(/\(([^()]+)\)/g), ([, words]) => words.trim().split(/\s+/) as unknown as Fact);
}

function pairsOf(facts: readonly Fact[], predicate: RegExp): Pair[] {
  return facts.flatMap(([name, first, second, third]) =>
    predicate.test(name) && second && !third && first !== second ? [[first, second] as const] : [],
  );
}

function reversed([first, second]: Pair): Pair {
  return [second, first];
}

/** From the smallest. */
function bySize(discs: ReadonlySet<string>, standing: readonly Pair[], facts: readonly Fact[]): string[] {
  const lower = new Map(standing);
  const smallerThan = new Map(Array.from(discs, (disc) => [disc, new Set<string>()]));
  const comparisons = [...new Set(facts.map(([predicate]) => predicate))].filter((name) => COMPARES.test(name));
  const all = comparisons.map((name) =>
    pairsOf(
      facts.filter(([predicate]) => predicate === name),
      COMPARES,
    ),
  );
  const shows = ([small, large]: Pair): boolean =>
    lower.get(small) === large || (discs.has(small) && !discs.has(large));
  const isLargeFirst = (pairs: readonly Pair[]): boolean | undefined =>
    pairs.some(shows) ? false : pairs.map(reversed).some(shows) || undefined;
  const compared = all.flatMap((pairs) =>
    (isLargeFirst(pairs) ?? isLargeFirst(all.flat())) ? pairs.map(reversed) : pairs,
  );
  for (const [small, large] of [...standing, ...compared]) if (discs.has(small)) smallerThan.get(large)?.add(small);

  const sorted: string[] = [];
  while (smallerThan.size > 0) {
    const smallest = [...smallerThan.keys()].filter((disc) => smallerThan.get(disc)?.size === 0);
    if (smallest.length === 0)
      throw badProblem(
        "has discs that are each smaller than the other, or one on a smaller; fix its (on …) and (smaller …) facts",
      );
    if (smallest.length > 1)
      throw badProblem(
        `does not say whether ${quote(smallest[0])} or ${quote(smallest[1])} is the smaller; add that fact`,
      );
    sorted.push(smallest[0]);
    smallerThan.delete(smallest[0]);
    for (const others of smallerThan.values()) others.delete(smallest[0]);
  }
  return sorted;
}

/** A peg letter for each disc. The larger disc's peg is known before the smaller asks for it. */
function stateOf(standing: readonly Pair[], what: string, discs: readonly string[], pegs: readonly string[]): string {
  const lower = new Map(standing);
  const letters = new Map(pegs.map((name, peg) => [name, pegLetter(peg)]));
  if (discs.length > 1 && discs.every((disc, index) => lower.get(disc) === discs[index + 1])) return "tower";
  for (const disc of discs.toReversed()) {
    const letter = letters.get(lower.get(disc) ?? "");
    if (!letter) throw badProblem(`does not say where ${quote(disc)} is in the ${what}; add an (on …) fact for it`);
    letters.set(disc, letter);
  }
  return discs.map((disc) => letters.get(disc)).join("");
}

function badProblem(cause: string): HanoiError {
  return new HanoiError("BAD_STATE", `The PDDL problem ${cause}.`);
}
