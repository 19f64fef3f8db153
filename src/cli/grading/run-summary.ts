import { quote, readable, visible } from "../../engine/core/words.js";
import { type Cell, csvText } from "../../engine/notation/csv.js";
import { numberOrText } from "../../engine/notation/text.js";
import { type GradedRow, STEP_VERDICTS } from "../../grading/grade/graded-row.js";
import {
  type GroupSummary,
  type Outcome,
  outcomeOf,
  type Summary,
  summarize,
} from "../../grading/grade/summary/summary.js";
import { figureTable } from "../../grading/grade/summary/table.js";
import { note, type Output } from "../output/output.js";
import { alignColumns, heading, wrap } from "../output/style.js";
import { checkWritable, writeFiles } from "../writing/write-files.js";

interface SummaryFlags {
  readonly by?: string[];
  readonly passAt?: number[];
  readonly report?: string;
  readonly force?: boolean;
}

const LONGEST_VALUE = 60;
const FORMATS = { table, csv, jsonl };

/** The summary of a run of `grade`, which is printed, or written as a report, or both. */
export class RunSummary {
  private readonly flags: SummaryFlags;
  private readonly fields: readonly string[];
  private readonly outcomes: Outcome[] = [];

  constructor(flags: SummaryFlags) {
    this.flags = flags;
    this.fields = flags.by ?? ["discs"];
    // A long run should not end in a typing error.
    if (flags.report !== undefined) checkWritable([flags.report], flags);
  }

  add(row: GradedRow): void {
    this.outcomes.push(outcomeOf(row, this.fields));
  }

  /** Without a format, nothing is printed. */
  async end(output: Output, format: keyof typeof FORMATS | undefined): Promise<void> {
    const { flags, fields, outcomes } = this;
    const summary = summarize(outcomes, fields, flags.passAt);
    if (flags.report !== undefined) {
      const { reportPage } = await import("../../grading/grade/summary/report.js");
      writeFiles([[flags.report, reportPage(summary, outcomes)]], flags);
    }
    if (format) output.write(FORMATS[format](summary));
    output.flush();
    const missing = fields.filter((_, index) => outcomes.every(({ values }) => values[index] === ""));
    if (outcomes.length > 0) for (const field of missing) note(`No row has the field ${quote(field)}.`);
  }
}

function typed(value: string): Cell {
  return value === "" ? null : numberOrText(value);
}

function jsonl({ fields, groups }: Summary): string {
  const line = ({ values, ...figures }: GroupSummary): string => {
    const named = fields.map((field, index) => [field, typed(values[index])]);
    return `${JSON.stringify({ ...Object.fromEntries(named), ...figures })}\n`;
  };
  return groups.map(line).join("");
}

/** People's sheets refer to columns by their places, so a new one goes last. */
function csv({ fields, groups, overall }: Summary): string {
  const columns = [
    ...["rows", "solved", "solvedRate", "medianFirstError", "optimal", "wrong-peg", "incomplete", "illegal"],
    ...["no-answer", "intervalLow", "intervalHigh", "meanScore", "cutOffRate", "medianLength"],
    ...Object.keys(overall.passAt).map((k) => `pass@${k}`),
    ...STEP_VERDICTS.filter((name) => overall.verdicts[name]),
    ...Object.keys(overall.firstErrors).map((kind) => `error ${kind}`),
    ...["unreadable", "leftOut", "wrongStates", "refusedSteps", "medianOutputTokens", "medianReasoningTokens"],
  ];
  const rows = groups.map((group) => {
    const cells = cellsOf(group);
    return [...group.values.map(typed), ...columns.map((column) => (column in cells ? cells[column] : 0))];
  });
  return csvText([[...fields, ...columns], ...rows]);
}

/** A count of 0 may be missing. */
function cellsOf({ values, interval, passAt, firstErrors, verdicts, ...figures }: GroupSummary): Record<string, Cell> {
  // The figure `solved` includes the optimal rows, and takes the place of the verdict of that name.
  const cells: Record<string, Cell> = { ...verdicts, ...figures, intervalLow: interval[0], intervalHigh: interval[1] };
  for (const k in passAt) cells[`pass@${k}`] = passAt[k];
  for (const kind in firstErrors) cells[`error ${kind}`] = firstErrors[kind];
  return cells;
}

function table(summary: Summary): string {
  const { fields, groups, overall } = summary;
  const shown = (value: string): string => visible(value || "(none)", LONGEST_VALUE);
  const names = [fields, ...groups.map(({ values }) => values)];
  const rows = figureTable(summary).map((cells, index) => [...names[index].map(shown), ...cells]);
  const [titles, ...lines] = alignColumns(rows, fields.length);
  const kinds = Object.entries(overall.firstErrors).map(([kind, count]) => `${readable(count)} ${shown(kind)}`);
  const footer = kinds.length > 0 ? ["", ...wrap(`First errors: ${kinds.join(", ")}.`)] : [];
  return `${[heading(titles), ...lines, ...footer].join("\n")}\n`;
}
