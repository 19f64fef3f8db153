import { counted, readable } from "../../../engine/core/words.js";
import { escapeMarkup } from "../../../engine/notation/markup.js";
import { LIST_VERDICTS, STEP_VERDICTS } from "../graded-row.js";
import { plots } from "./plots.js";
import { REPORT_STYLE } from "./report-style.js";
import { type GroupSummary, groupName, type Outcome, type Summary } from "./summary.js";
import { figureTable, percent, percentRange } from "./table.js";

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
