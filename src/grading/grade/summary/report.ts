import { scaleLinear, scaleLog } from "d3-scale";
import { area, line } from "d3-shape";
import { groupBy } from "../../../engine/core/group-by.js";
import { counted, readable } from "../../../engine/core/words.js";
import { escapeMarkup } from "../../../engine/notation/text.js";
import { LIST_VERDICTS, STEP_VERDICTS } from "../graded-row.js";
import { MOST_SERIES, REPORT_STYLE } from "./report-style.js";
import { DISCS, type GroupSummary, groupName, type Outcome, type Summary, summarize } from "./summary.js";
import { amount, figureTable, percent, percentRange } from "./table.js";

/** The summary of these outcomes as one page that needs no script, no other file and no network. */
export function reportPage(summary: Summary, outcomes: readonly Outcome[]): string {
  const { overall } = summary;
  const { rows, solved, solvedRate, interval, leftOut } = overall;
  const success = successOf(overall);
  const headline =
    rows > 0
      ? `${readable(solved)} of ${counted(rows, "answer")} ${success}: ${percent(solvedRate)}, with a 95% interval of ${percentRange(interval)}.`
      : "There are no answers.";
  const caveat = leftOut > 0 ? ` This leaves out ${counted(leftOut, "row")} that could not be graded.` : "";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Tower of Hanoi: graded answers</title>
<style>${REPORT_STYLE}</style>
<main>
<h1>Tower of Hanoi: graded answers</h1>
<p>${headline}${caveat}</p>
${rows > 0 ? plots(summary, outcomes, success) + table(summary) + firstErrors(overall) : ""}
</main>
</html>
`;
}

/** What the rows that count as solved have done. */
function successOf({ verdicts }: GroupSummary): string {
  const has = (name: string): boolean => verdicts[name] > 0;
  if (!STEP_VERDICTS.some(has)) return "solved the puzzle";
  const hasLists = ["optimal", "solved", "wrong-peg", "incomplete"].some(has);
  return hasLists ? "solved the puzzle or chose a best move" : "chose a best move";
}

function table(summary: Summary): string {
  const { fields, groups, overall } = summary;
  const keys = verdictsIn(overall).map(
    ([name]) =>
      `<li><svg width="12" height="12" aria-hidden="true"><rect class="${name}" width="12" height="12"/></svg>${name}</li>`,
  );
  const [titles, ...cells] = figureTable(summary);
  const rows = groups.map((group, index) => tableRow(groupName(group.values), [...cells[index], verdictBar(group)]));
  const name = escapeMarkup(groupName(fields));
  return `
<h2>Verdicts by ${name}</h2>
<p>The first error is the number of the first illegal move, and the length is in characters. These and any counts of tokens are medians.</p>
<ul>${keys.join("")}</ul>
<div class="scroll" role="region" aria-label="Table of verdicts" tabindex="0"><table>
<thead><tr><th class="name" scope="col">${name}</th>${titles.map((title) => `<th scope="col">${title}</th>`).join("")}<th class="name" scope="col">verdicts</th></tr></thead>
${rows.join("\n")}
</table></div>`;
}

function firstErrors(overall: GroupSummary): string {
  const kinds = Object.entries(overall.firstErrors);
  if (kinds.length === 0) return "";
  const all = kinds.reduce((sum, [, count]) => sum + count, 0);
  const bar = (count: number): string =>
    `<svg viewBox="0 0 ${kinds[0][1]} 1" preserveAspectRatio="none" aria-hidden="true"><rect class="illegal" width="${count}" height="1"/></svg>`;
  return `
<h2>Kinds of first error</h2>
<p>Of ${counted(all, "illegal answer")}.</p>
<table class="kinds">
${kinds.map(([kind, count]) => tableRow(kind, [readable(count), percent(count / all), bar(count)])).join("\n")}
</table>`;
}

function tableRow(name: string, cells: readonly string[]): string {
  return `<tr><th class="name" scope="row">${escapeMarkup(name)}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
}

function verdictBar(group: GroupSummary): string {
  if (group.rows === 0) return "";
  const present = verdictsIn(group);
  const words = present.map(([name, count]) => `${count} ${name}`);
  let filled = 0;
  const parts = present.map(([name, count], index) => {
    filled += count;
    return `<rect class="${name}" x="${filled - count}" width="${count}" height="1"><title>${words[index]}</title></rect>`;
  });
  return `<svg viewBox="0 0 ${group.rows} 1" preserveAspectRatio="none" role="img" aria-label="${words.join(", ")}">${parts.join("")}</svg>`;
}

function verdictsIn({ verdicts }: GroupSummary): [name: string, count: number][] {
  return [...STEP_VERDICTS, ...LIST_VERDICTS]
    .filter((name) => verdicts[name] > 0)
    .map((name) => [name, verdicts[name]]);
}

// The report's plots against the number of discs, as SVG.

interface Figure {
  readonly title: string;
  readonly caption: string;
  readonly value: (group: GroupSummary) => number | null;
  /** Of a count, which gets a logarithmic scale. A rate has none. */
  readonly unit?: string;
  /** What pointing at a dot shows, if the value is not enough. */
  readonly words?: (group: GroupSummary) => string;
  readonly hasBands?: boolean;
}

/** A line, with a group for each number of discs. */
type Series = readonly [name: string, groups: readonly GroupSummary[]];

const WIDTH = 440;
const HEIGHT = 280;
const FRAME = { left: 72, right: WIDTH - 14, top: 12, bottom: HEIGHT - 42 };
/** More bands would hide the lines. */
const MOST_BANDS = 3;

/** Each plot has a line for each value of the fields other than `discs`. `success` says what counts as solved. */
function plots({ fields, overall }: Summary, outcomes: readonly Outcome[], success: string): string {
  const isOther = (_: string, index: number): boolean => !DISCS.test(fields[index]);
  const others = fields.filter(isOther);
  const ks = Object.keys(overall.passAt).map(Number);
  const byDiscs = outcomes.map((each) => ({ ...each, values: [...each.values.filter(isOther), each.discs] }));
  const groups = summarize(byDiscs, others, ks).groups.filter((group) => group.rows > 0 && discsOf(group) >= 0);
  const labelled = (value: string, index: number): string =>
    /^[\d.]+$/.test(value) ? `${others[index]} ${value}` : value;
  const all = [...groupBy(groups, ({ values }) => groupName(values.slice(0, -1).map(labelled)))];
  const rowsIn = ([, groups]: Series): number => groups.reduce((sum, { rows }) => sum + rows, 0);
  const largest = all.toSorted((one, other) => rowsIn(other) - rowsIn(one)).slice(0, MOST_SERIES);
  const shown = all.filter((series) => largest.includes(series));
  const keys = shown.map(
    ([name], index) =>
      `<li><svg width="30" height="10" aria-hidden="true"><g class="series series-${index}"><path d="M0,5H30"/></g></svg>${escapeMarkup(name)}</li>`,
  );
  const rest =
    all.length > MOST_SERIES
      ? `<p>The plots show the ${MOST_SERIES} largest of ${readable(all.length)} groups.</p>`
      : "";
  const sections = figures(success, ks, all.length <= MOST_BANDS).flatMap((figure) => section(figure, shown) ?? []);
  return `${others.length > 0 ? `<ul>${keys.join("")}</ul>${rest}` : ""}
<div class="plots">
${sections.join("\n")}
</div>`;
}

function figures(success: string, ks: readonly number[], hasBands: boolean): Figure[] {
  const passAt = (k: number): Figure => ({
    title: `pass@${k}`,
    caption: `The chance that one of ${k} answers ${success}.`,
    value: ({ passAt }) => passAt[k],
  });
  return [
    {
      title: "Solved rate",
      caption: `Answers that ${success}${hasBands ? ", with 95% intervals" : ""}.`,
      value: ({ solvedRate }) => solvedRate,
      words: ({ solved, rows, interval }) => `${solved} of ${rows} solved (${percentRange(interval)})`,
      hasBands,
    },
    {
      title: "Output tokens",
      caption: "The median of the replies' own counts, with reasoning.",
      value: ({ medianOutputTokens }) => medianOutputTokens,
      unit: "tokens",
    },
    {
      title: "Reasoning tokens",
      caption: "The median of the replies' own counts.",
      value: ({ medianReasoningTokens }) => medianReasoningTokens,
      unit: "tokens",
    },
    {
      title: "Length of the answer",
      caption: "The median in characters, with any thinking that is in the text.",
      value: ({ medianLength }) => medianLength,
      unit: "characters",
    },
    {
      title: "First error",
      caption: "The median number of the first illegal move.",
      value: ({ medianFirstError }) => medianFirstError,
      unit: "moves",
      words: ({ medianFirstError, verdicts }) => `move ${amount(medianFirstError)}, of ${verdicts.illegal} illegal`,
    },
    {
      title: "Cut off",
      caption: "Answers that end before they are complete.",
      value: ({ cutOffRate }) => cutOffRate,
      words: ({ cutOffRate }) => `${percent(cutOffRate)} cut off`,
    },
    ...ks.filter((k) => k > 1).map(passAt),
  ];
}

/** Undefined if no group has this figure. */
function section({ title, caption, value, unit, words, hasBands }: Figure, series: Series[]): string | undefined {
  const { left, right, top, bottom } = FRAME;
  const all = series.flatMap(([, groups]) => groups);
  const values = all.flatMap((group) => value(group) ?? []);
  if (values.length === 0) return undefined;
  const discs = all.map(discsOf);
  const x = scaleLinear([Math.min(...discs) - 0.5, Math.max(...discs) + 0.5], [left, right]);
  const lowest = Math.max(1, Math.min(...values));
  const counts = [lowest, Math.max(2 * lowest, ...values)];
  const y = unit ? scaleLog(counts, [bottom, top]).nice().clamp(true) : scaleLinear([0, 1], [bottom, top]);
  const label = y.tickFormat(5, unit ? "," : "%");
  const rules = y
    .ticks(5)
    .filter((tick) => label(tick) !== "")
    .map((tick) => {
      const level = y(tick).toFixed(1);
      return `<path class="rule" d="M${left},${level}H${right}"/><text x="${left - 8}" y="${level}" dy=".35em" text-anchor="end">${label(tick)}</text>`;
    });
  const ticks = x
    .ticks(12)
    .filter(Number.isInteger)
    .map((tick) => `<text x="${x(tick).toFixed(1)}" y="${bottom + 18}" text-anchor="middle">${tick}</text>`);

  const xOf = (group: GroupSummary): number => x(discsOf(group));
  const yOf = (group: GroupSummary): number => y(value(group) ?? 0);
  const bound = (end: number) => (group: GroupSummary) => y(group.interval[end]);
  const path = line(xOf, yOf).digits(1);
  const band = area(xOf, bound(0), bound(1)).digits(1);
  const marks = series.map(([name, groups], index) => {
    const points = groups.filter((group) => value(group) !== null);
    const dots = points.map((group) => {
      const figure = words?.(group) ?? (unit ? `${amount(value(group))} ${unit}` : percent(value(group)));
      const tip = escapeMarkup(`${name && `${name}, `}${counted(discsOf(group), "disc")}: ${figure}`);
      return `<circle cx="${xOf(group).toFixed(1)}" cy="${yOf(group).toFixed(1)}" r="3.5"><title>${tip}</title></circle>`;
    });
    const shade = hasBands ? `<path class="band${points.length === 1 ? " lone" : ""}" d="${band(points)}"/>` : "";
    return `<g class="series series-${index}">${shade}<path d="${path(points) ?? ""}"/>${dots.join("")}</g>`;
  });
  return `<section><h2>${title}</h2><p>${caption}</p><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}, by the number of discs">
${[...rules, ...ticks].join("")}<text x="${(left + right) / 2}" y="${HEIGHT - 4}" text-anchor="middle">Discs</text>
${marks.join("\n")}
</svg></section>`;
}

/** NaN for a saved verdict that names no puzzle. */
function discsOf({ values }: GroupSummary): number {
  return Number(values.at(-1) || Number.NaN);
}
