import { quote, readable } from "../../engine/core/words.js";
import { type Cell, csvText } from "../../engine/notation/csv.js";
import { numberOrText } from "../../engine/notation/text.js";
import { summaryColumns } from "../../grading/grade/columns.js";
import { STEP_VERDICTS } from "../../grading/grade/graded-row.js";
import { allFirstErrors, type GroupSummary, Summary } from "../../grading/grade/summary/summary.js";
import { note, type Output } from "../output/output.js";
import { heading, outputColumns, wrap } from "../output/text-layout.js";
import { checkWritable, writeFiles } from "../writing/write-files.js";
import type { GradeFlags } from "./flags.js";
import type { Results } from "./results.js";

const LONGEST_VALUE = 60;

/** A summary of the rows, for a report and, if there is an `output`, for that too. Without a format it is a table. */
export function summaryResults(flags: GradeFlags, output: Output | undefined): Results {
  const { report, by = ["discs"], passAt } = flags;
  const format = flags.json ? "jsonl" : flags.format;
  const write = format === undefined ? table : format === "csv" ? sheet : jsonLines;
  // A long run should not end in a typing error.
  if (report !== undefined) checkWritable([report], flags);
  const summary = new Summary(by, passAt);
  return {
    add: (row) => summary.add(row),
    async end(isWhole) {
      if (!isWhole) return;
      if (report !== undefined) {
        const { reportPage } = await import("../../grading/grade/summary/report.js");
        writeFiles([[report, reportPage(summary)]], flags);
      }
      output?.write(write(summary.fields, summary.groups()));
      output?.flush();
      for (const field of summary.missingFields()) note(`No row has the field ${quote(field)}.`);
    },
  };
}

function typed(value: string): string | number | null {
  return value === "" ? null : numberOrText(value);
}

function jsonLines(fields: readonly string[], groups: readonly GroupSummary[]): string {
  const line = ({ values, ...figures }: GroupSummary): string => {
    const named = fields.map((field, index) => [field, typed(values[index])]);
    return `${JSON.stringify({ ...Object.fromEntries(named), ...figures })}\n`;
  };
  return groups.map(line).join("");
}

function sheet(fields: readonly string[], groups: readonly GroupSummary[]): string {
  type SheetColumn = readonly [title: string, cell: (group: GroupSummary) => Cell];
  const figures = (...names: (keyof GroupSummary)[]): SheetColumn[] =>
    names.map((name) => [name, (group) => group[name] as Cell]);
  const verdicts = (names: readonly string[]): SheetColumn[] =>
    names.map((name) => [name, (group) => group.verdicts[name] ?? 0]);
  const columns: SheetColumn[] = [
    ...fields.map((field, index): SheetColumn => [field, ({ values }) => typed(values[index])]),
    ...figures("rows", "solved", "solvedRate", "medianFirstError"),
    ...verdicts(["optimal", "wrong-peg", "incomplete", "illegal", "no-answer"]),
    ["intervalLow", ({ interval }) => interval[0]],
    ["intervalHigh", ({ interval }) => interval[1]],
    ...figures("meanScore", "cutOffRate", "medianLength"),
    ...Object.keys(groups[0]?.passAt ?? {}).map((k): SheetColumn => [`pass@${k}`, ({ passAt }) => passAt[Number(k)]]),
    ...verdicts(STEP_VERDICTS.filter((name) => groups.some((group) => group.verdicts[name]))),
    ...allFirstErrors(groups).map(([name]): SheetColumn => [`error ${name}`, (group) => group.firstErrors[name] ?? 0]),
    ...verdicts(["unreadable"]),
    ...figures("leftOut", "wrongStates", "refusedSteps", "medianOutputTokens", "medianReasoningTokens"),
  ];
  return csvText([columns.map(([title]) => title), ...groups.map((group) => columns.map(([, cell]) => cell(group)))]);
}

function table(fields: readonly string[], groups: readonly GroupSummary[]): string {
  const visible = (value: string): string => quote(value || "(none)", LONGEST_VALUE).slice(1, -1);
  const columns = summaryColumns(groups);
  const rows = [
    [...fields.map(visible), ...columns.map(({ title }) => title)],
    ...groups.map((group) => [...group.values.map(visible), ...columns.map(({ cell }) => cell(group))]),
  ];
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    column < fields.length ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  const lines = rows.map((row, index) => (index === 0 ? heading : String)(row.map(pad).join("  ")));
  const kinds = allFirstErrors(groups).map(([kind, count]) => `${readable(count)} ${visible(kind)}`);
  const footer = kinds.length > 0 ? ["", ...wrap(`First errors: ${kinds.join(", ")}.`, outputColumns())] : [];
  return `${[...lines, ...footer].join("\n")}\n`;
}
