// The figures of a summary as people read them, in the terminal and in the report.

import { readable } from "../../../engine/core/words.js";
import type { GroupSummary, Summary } from "./summary.js";

type Column = [title: string, cell: (group: GroupSummary) => string];

const UNKNOWN = "–";

/** The titles, and then a row for each group. */
export function figureTable({ groups, overall }: Summary): string[][] {
  const ifAny = (title: string, figure: (group: GroupSummary) => number | null): Column[] =>
    groups.some(figure) ? [[title, (group) => amount(figure(group))]] : [];
  const columns: Column[] = [
    ["rows", ({ rows }) => readable(rows)],
    ...ifAny("left out", ({ leftOut }) => leftOut),
    ["solved", ({ solved }) => readable(solved)],
    ["rate", ({ solvedRate }) => percent(solvedRate)],
    ["95% interval", ({ interval, rows }) => (rows > 0 ? percentRange(interval) : UNKNOWN)],
    ...Object.keys(overall.passAt).map((k): Column => [`pass@${k}`, ({ passAt }) => percent(passAt[k])]),
    ["optimal", ({ verdicts }) => readable(verdicts.optimal + (verdicts.best ?? 0))],
    ["illegal", ({ verdicts }) => readable(verdicts.illegal)],
    ...ifAny("unreadable", ({ verdicts }) => verdicts.unreadable),
    ...ifAny("wrong state", ({ wrongStates }) => wrongStates),
    ...ifAny("refused steps", ({ refusedSteps }) => refusedSteps),
    ["first error", ({ medianFirstError }) => amount(medianFirstError)],
    ["cut off", ({ cutOffRate }) => percent(cutOffRate)],
    ["length", ({ medianLength }) => amount(medianLength && Math.round(medianLength))],
    ...ifAny("tokens", ({ medianOutputTokens }) => medianOutputTokens),
    ...ifAny("reasoning", ({ medianReasoningTokens }) => medianReasoningTokens),
  ];
  return [columns.map(([title]) => title), ...groups.map((group) => columns.map(([, cell]) => cell(group)))];
}

export function percent(rate: number | null): string {
  return rate === null ? UNKNOWN : `${(100 * rate).toFixed(1)}%`;
}

export function percentRange([low, high]: GroupSummary["interval"]): string {
  return `${percent(low).slice(0, -1)}–${percent(high)}`;
}

/** A median may end in a half. */
export function amount(value: number | null): string {
  return value === null ? UNKNOWN : readable(Math.floor(value)) + (value % 1 ? ".5" : "");
}
