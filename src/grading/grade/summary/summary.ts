import { HanoiError } from "../../../engine/core/error.js";
import { groupBy } from "../../../engine/core/group-by.js";
import { quote } from "../../../engine/core/words.js";
import { foldName, readSwitch } from "../../../engine/notation/options.js";
import { formatPuzzle } from "../../../engine/notation/puzzle.js";
import { isSolved } from "../../check/verdict.js";
import { fieldText, flatResult, type GradedRow, LIST_VERDICTS, LOST_LETTER, valueText } from "../graded-row.js";
import { pathSteps, valueAt } from "../path.js";

/** The figures of the rows that share the values of some fields. */
export interface GroupSummary {
  readonly values: readonly string[];
  readonly rows: number;
  /** The bad rows, which have no part in any other figure. */
  readonly leftOut: number;
  /** Optimal ones included. A step counts if it is a best one. */
  readonly solved: number;
  readonly solvedRate: number | null;
  readonly interval: readonly [low: number, high: number];
  /** By k, over the ids with at least k rows. */
  readonly passAt: Readonly<Record<string, number | null>>;
  readonly meanScore: number | null;
  readonly cutOffRate: number | null;
  /** In characters. */
  readonly medianLength: number | null;
  /** Among the rows that have a count. */
  readonly medianOutputTokens: number | null;
  readonly medianReasoningTokens: number | null;
  /** How many answers claim a state that their moves do not lead to. */
  readonly wrongStates: number;
  /** How many steps of episodes made no move. */
  readonly refusedSteps: number;
  /** The number of the first illegal move, among the rows that have one. */
  readonly medianFirstError: number | null;
  /** How often each kind of error came first; the commonest leads. */
  readonly firstErrors: Readonly<Record<string, number>>;
  readonly verdicts: Readonly<Record<string, number>>;
}

export interface Summary {
  /** What the rows are grouped by. */
  readonly fields: readonly string[];
  /** In the order of their values, and last those that have only bad rows. */
  readonly groups: readonly GroupSummary[];
  /** All rows as one group. */
  readonly overall: GroupSummary;
}

/** What a summary keeps of a row. */
export interface Outcome {
  readonly values: readonly string[];
  readonly discs: string;
  /** The same for the answers to one puzzle; empty without an id. */
  readonly id: string;
  readonly verdict: string;
  readonly isCutOff: boolean;
  readonly errorKind: string;
  readonly hasWrongState: boolean;
  readonly refusedSteps: number;
  readonly numbers: Readonly<Record<(typeof MEASURES)[number], number>>;
}

const MEASURES = ["errorMove", "score", "responseLength", "outputTokens", "reasoningTokens"] as const;
export const DISCS = /^dis[ck]s$/;

export function outcomeOf(row: GradedRow, fields: readonly string[]): Outcome {
  const values = fields.map((name) => groupValue(row, name).trim().normalize());
  if (values.join().includes(LOST_LETTER)) {
    const value = quote(groupName(values));
    throw new HanoiError("BAD_INPUT", `Cannot sum up by ${value}, which has lost a letter; save the file as UTF-8.`);
  }
  const flat = flatResult(row);
  const text = (name: string): string => valueText(flat.get(name));
  const number = (name: string): number => Number(text(name) || Number.NaN);
  const id = fieldText(row.own.get("id"));
  const hasId = id !== "" && !id.includes(LOST_LETTER);
  return {
    values,
    discs: groupValue(row, "discs"),
    // Sets that were joined may use an id twice.
    id: hasId ? JSON.stringify([values, id, row.puzzle && formatPuzzle(row.puzzle)]) : "",
    verdict: text("verdict"),
    isCutOff: readSwitch(text("cutOff")) === true,
    errorKind: text("verdict") === "illegal" ? text("errorCode") || text("code") : "",
    hasWrongState: text("wrongState") !== "" || number("wrongStates") > 0,
    refusedSteps: Number(fieldText(row.own.get("refusedSteps"))) || 0,
    numbers: Object.fromEntries(MEASURES.map((name) => [name, number(name)])) as Outcome["numbers"],
  };
}

/** `ks` are those of pass@k. */
export function summarize(outcomes: readonly Outcome[], fields: readonly string[], ks = usualKs(outcomes)): Summary {
  const byValues = groupBy(outcomes, ({ values }) => JSON.stringify(values));
  const groups = Array.from(byValues.values(), (group) => sumUp(group[0].values, group, ks));
  groups.sort((one, other) => Number(one.rows === 0) - Number(other.rows === 0) || compare(one.values, other.values));
  return { fields, groups, overall: sumUp([], outcomes, ks) };
}

/** If ids repeat, 1 and the commonest number of repeats. */
function usualKs(outcomes: readonly Outcome[]): number[] {
  const repeats = attemptsIn(outcomes.filter(isGraded)).filter(({ length }) => length > 1);
  const [usual] = ranked(repeats.map(({ length }) => length));
  return usual ? [1, usual[0]] : [];
}

function sumUp(values: readonly string[], all: readonly Outcome[], ks: readonly number[]): GroupSummary {
  const outcomes = all.filter(isGraded);
  const known = (name: keyof Outcome["numbers"]): number[] =>
    outcomes.map(({ numbers }) => numbers[name]).filter(Number.isFinite);
  const rows = outcomes.length;
  const solved = successesIn(outcomes);
  const attempts = attemptsIn(outcomes);
  const passRate = (k: number): number | null =>
    mean(attempts.filter(({ length }) => length >= k).map((tries) => passAt(k, successesIn(tries), tries.length)));
  return {
    values,
    rows,
    solved,
    leftOut: all.length - rows,
    solvedRate: rows > 0 ? solved / rows : null,
    interval: wilsonInterval(solved, rows),
    passAt: Object.fromEntries(ks.map((k) => [k, passRate(k)])),
    meanScore: mean(known("score")),
    cutOffRate: mean(outcomes.map(({ isCutOff }) => Number(isCutOff))),
    medianLength: median(known("responseLength")),
    medianOutputTokens: median(known("outputTokens")),
    medianReasoningTokens: median(known("reasoningTokens")),
    wrongStates: outcomes.filter(({ hasWrongState }) => hasWrongState).length,
    refusedSteps: outcomes.reduce((sum, { refusedSteps }) => sum + refusedSteps, 0),
    medianFirstError: median(known("errorMove")),
    firstErrors: Object.fromEntries(ranked(outcomes.flatMap(({ errorKind }) => errorKind || []))),
    verdicts: Object.fromEntries([
      ...LIST_VERDICTS.map((name) => [name, 0]),
      ...ranked(outcomes.map(({ verdict }) => verdict)),
    ]),
  };
}

export function groupName(values: readonly string[]): string {
  return values.map((value) => value || "(none)").join(", ");
}

function isGraded({ verdict }: Outcome): boolean {
  return verdict !== "bad-row";
}

function successesIn(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ verdict }) => isSolved(verdict) || verdict === "best").length;
}

/** The answers to each puzzle. A row without an id is a puzzle of its own. */
function attemptsIn(outcomes: readonly Outcome[]): Outcome[][] {
  return [...groupBy(outcomes, (outcome) => outcome.id || outcome).values()];
}

/** How often each item comes, the commonest first. */
function ranked<Item>(items: readonly Item[]): [item: Item, count: number][] {
  const groups = [...groupBy(items, String).values()].sort((one, other) => other.length - one.length);
  return groups.map((group) => [group[0], group.length]);
}

/** A dot reaches into an object, as in `meta.model`, or picks a part of a path, as `id.0` does of `gpt/3/1`. */
function groupValue({ own, result, puzzle }: GradedRow, name: string): string {
  if (puzzle && DISCS.test(name)) return String(puzzle.start.sizes);
  if (puzzle && name === "pegs") return String(puzzle.rules.pegs);
  if (puzzle && name === "rules") return puzzle.rules.name;
  const [outer, ...path] = pathSteps(name);
  if (own.has(name)) return fieldText(own.get(name));
  if (!own.has(outer)) {
    const [, alike] = [...own].find(([other]) => foldName(other) === foldName(name)) ?? [];
    return valueText(valueAt(result, name)) || fieldText(alike);
  }
  const value = JSON.parse(own.get(outer) as string);
  return valueText(valueAt(typeof value === "string" ? value.split("/") : value, path.join(".")));
}

/** Numbers by size, and before all text. */
function compare(one: readonly string[], other: readonly string[]): number {
  const index = one.findIndex((value, place) => value !== other[place]);
  const [first, second] = [one[index], other[index]].map((value) =>
    /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : Infinity,
  );
  return first === second ? (one[index] < other[index] ? -1 : 1) : first - second;
}

const Z_95 = 1.959963984540054;

/** Wilson's 95% score interval for a rate. */
function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const squared = Z_95 ** 2;
  const middle = (successes + squared / 2) / (trials + squared);
  const half = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + squared / 4)) / (trials + squared);
  return [successes === 0 ? 0 : middle - half, successes === trials ? 1 : middle + half];
}

/** The chance that k of these trials, drawn without replacement, hold a success: 1 − C(n − c, k) / C(n, k). */
function passAt(k: number, successes: number, trials: number): number {
  let allFail = 1;
  for (let drawn = 0; drawn < k && allFail > 0; drawn++) allFail *= (trials - successes - drawn) / (trials - drawn);
  return 1 - allFail;
}

function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value) / values.length;
}

function median(values: readonly number[]): number | null {
  const sorted = Float64Array.from(values).sort();
  return sorted.length === 0 ? null : (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
