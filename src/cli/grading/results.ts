import { HanoiError } from "../../engine/core/error.js";
import { type GradedRow, jsonLine } from "../../grading/grade/graded-row.js";
import type { Output } from "../output/output.js";
import type { GradeFlags } from "./flags.js";

/** Somewhere for the verdicts to go. */
export interface Results {
  add(row: GradedRow): void;
  /** After a fault, `isWhole` is false. The verdicts so far are still written, but no summary of them. */
  end(isWhole: boolean): Promise<void> | void;
}

/** Lines of JSON, a sheet or a summary, and maybe also a report. A run loads only what it needs. */
export async function resultsFor(flags: GradeFlags, output: Output): Promise<Results[]> {
  const { json, format, summary, by, passAt, report } = flags;
  if (json && format === "csv") throw new HanoiError("BAD_INPUT", "--json and --format csv differ; keep one.");
  const printsSummary = summary || ((by ?? passAt) !== undefined && report === undefined);
  const results = printsSummary ? [] : [format === "csv" ? await sheet(output) : lines(output)];
  if (!printsSummary && report === undefined) return results;
  const { summaryResults } = await import("./summary-results.js");
  return [...results, summaryResults(flags, printsSummary ? output : undefined)];
}

function lines(output: Output): Results {
  return { add: (row) => output.write(jsonLine(row)), end: () => output.flush() };
}

async function sheet(output: Output): Promise<Results> {
  const { Sheet } = await import("../../grading/grade/sheet.js");
  const rows = new Sheet();
  return {
    add: (row) => rows.add(row),
    end() {
      for (const line of rows.lines()) output.write(line);
      output.flush();
    },
  };
}
