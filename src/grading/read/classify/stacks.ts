// The states that a text shows, as the stacks on the pegs.

import type { State } from "../../../engine/core/state.js";
import type { Entry, Stack } from "../entries.js";
import { PEG_NAMES, PEG_WORD, PLACES, ROLES } from "../words.js";

const { raw } = String;
const NAME = PEG_NAMES.join("|");
const DISCS = raw`(?:\d{1,7}[a-z]?\b[, ]{0,2})*`;
const STACK = raw`[[(] ?(?:${DISCS}|(?:[a-p]\b[, ]{0,2})*|-)[\])]`;
const PEG = raw`(?:(?:${PEG_WORD}|torre|turm)(?!s\b)[ _]?(?:\w|\d\d|${NAME})|[a-mo-z]|${NAME})\b(?: \(\w+\))?`;
const LABELLED = [
  // A: [3, 2]    Peg 0 = []    {0: [3], 1: []}
  raw`\b(?:${PEG}|(?<=\{.{0,200})\d)(?: ?[:=] ?| → (?=\[)|(?<!(?:→|to) \w+) ?(?=\[))(?:${STACK}(?![ ,|]{0,3}\[)|empty\b)`,
  // A line for a peg: A: 3 2    Peg 1: empty
  raw`^(?!(?:start|initial|final|goal|end):$)${PEG} ?[:=|] ?(?:${DISCS}|-+|\(?empty\)?)$`,
  // A: 3 2 | B: 1 | C:
  raw`\b[a-z][:=] ?${DISCS}(?:-|empty)?(?= ?[|;,/]? ?[a-z][:=](?: ?[\d|;,/-]| [a-z][:=]| empty| ?\)?$))`,
  raw`(?<=[\d:=-] ?[|;,/]? ?)\b[a-mo-z][:=] ?${DISCS}-?(?=\)?$)`,
].join("|");
// [[3,2],[1],[]]    [3, 2] [1] []
const IN_A_ROW = raw`(?:[[(] ?)?${STACK}(?:[ ,|]{0,3}${STACK}){2,}(?:,? ?[\])])?`;
const STACKS = new RegExp(`(${LABELLED})|${IN_A_ROW}`, "gi");

/** The stacks of a line, peg after peg and state after state, and the line without them. */
export function takeStacks(text: string): { stacks: Stack[]; rest: string } {
  const stacks: Stack[] = [];
  if (!/\[[^[\]]*\]|[:=|] ?(?:[-\d(]|empty)|\b\w ?[:=|]$|(?:left|middle|right) ?[:=|]$|\([\d)]/i.test(text))
    return { stacks, rest: text };
  const rest = text.replace(STACKS, (written: string, labelled?: string) => {
    const peg = labelled ? written.replace(/ ?[:=|→[(].*/, "") : "";
    const lists = labelled ? [written.replace(/^[^:=|→[]*/, "")] : (written.match(/[[(][^[(]*?[\])]/g) ?? []);
    if (!labelled && !couldBeStates(lists.map(discsIn))) return written;
    for (const discs of lists) stacks.push({ kind: "stack", text, peg, discs });
    return "";
  });
  return { stacks, rest: rest.replace(/\w+: ?\{[\s,]*\}/g, "") };
}

/** The discs that a list names. A is disc 1. */
export function discsIn(list: string): string[] {
  const discs = list.toLowerCase().match(/\d+[a-z]?|\b[a-p]\b/g) ?? [];
  return discs.map((disc) => (disc >= "a" ? String(disc.charCodeAt(0) - 96) : disc));
}

/** `[[1,2],[1,3],[2,3]]` is three moves, since a state has each disc once. Some pad the stacks with 0. */
function couldBeStates(stacks: readonly string[][]): boolean {
  const discs = stacks
    .slice(0, 3)
    .flat()
    .filter((disc) => disc !== "0");
  const isNoMove = (stack: readonly string[]): boolean => stack.length < 2 || /[a-z]/.test(stack[0]);
  return stacks.some(isNoMove) || new Set(discs).size === discs.length;
}

/** One stack for each peg, in the order of the pegs whatever the order in which they were written. */
export function stateOf(stacks: readonly Stack[]): Entry {
  const isNamed = stacks.every((stack) => placeOf(stack) >= 0);
  const inOrder = isNamed ? stacks.toSorted((one, other) => placeOf(one) - placeOf(other)) : stacks;
  return { kind: "state", text: stacks[0].text, state: inOrder.map(({ discs }) => discs) };
}

function placeOf({ peg }: Stack): number {
  const name = peg.toLowerCase().replace(/.*(?:[ _]|peg)/, "");
  if (name.length === 1) return "0123456789abcdefghlmrxyz".indexOf(name);
  return Math.max(...[PLACES, ROLES].map((all) => all.findIndex((names) => names.includes(name))));
}

/**
 * The stacks that the first few lines draw, if they have each disc once. Each peg has a column of a grid, with 0 or
 * a dash where there is no disc; or a line, as in `[2, 1]` or `0: 2 1`.
 */
export function drawnState(lines: readonly string[], start: State): { stacks: string[]; height: number } | undefined {
  const { pegs, discs } = start;
  const hasEachDisc = (stacks: readonly string[]): boolean => {
    const all = stacks.flatMap(discsIn).filter((disc) => disc !== "0");
    return all.length === discs && new Set(all).size === discs && all.every((disc) => Number(disc) <= discs);
  };
  const fromBottom = lines.slice(0, discs).toReversed();
  const grid = fromBottom.map((line) => discsIn(line.replace(/[-|.]/g, " 0 ")));
  if (discs > 1 && grid.length === discs && grid.every(({ length }) => length === pegs) && !/[[:]/.test(lines[0])) {
    const columns = grid[0].map((_, peg) => grid.map((row) => row[peg]).join());
    const isStanding = columns.every((column) => !/\b0,[1-9]/.test(column));
    if (isStanding && hasEachDisc(columns)) return { stacks: columns, height: discs };
  }
  const rows = lines.slice(0, pegs);
  const first = Number.parseInt(rows[0], 10);
  const isNumbered = first <= 1 && rows.every((row, index) => row.startsWith(`${first + index}:`));
  const stacks = isNumbered ? rows.map((row) => row.replace(/^\d+/, "")) : rows;
  const isPerPeg = isNumbered || rows.every((row) => row[0] === "[" || (discs > 1 && discsIn(row).length === discs));
  return rows.length === pegs && isPerPeg && hasEachDisc(stacks) ? { stacks, height: pegs } : undefined;
}
