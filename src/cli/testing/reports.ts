// The results of `hanoi test`, in each format.

import { counted, visible } from "../../engine/core/words.js";
import { csvText } from "../../engine/notation/csv.js";
import { escapeMarkup } from "../../engine/notation/text.js";
import { describeVerdict, type Verdict } from "../../grading/check/verdict.js";
import { alignColumns, heading, wrap } from "../output/style.js";
import { isPassed, type Run, type TestResult } from "./results.js";

type Report = (results: readonly TestResult[], hasCosts: boolean) => string;

const text: Report = (results, hasCosts) =>
  (results[0].file === undefined ? programLines(results[0], hasCosts) : classLines(results, hasCosts)).join("\n");

const json: Report = (results) => results.map((result) => JSON.stringify(result)).join("\n");

const csv: Report = (results, hasCosts) => {
  const sizes = results[0].runs.map(sizeOf);
  const rows = results.map((result) => {
    const { file, passed, runs, diagnosis } = result;
    const verdicts = runs.map(({ verdict }) => verdict);
    const why = [diagnosis?.code, whyFailed(result, hasCosts)];
    return [file && printable(file), String(passed), runs.filter(isPassed).length, ...verdicts, ...why];
  });
  return csvText([["file", "passed", "score", ...sizes, "diagnosis", "reason"], ...rows]).trimEnd();
};

const junit: Report = (results, hasCosts) => {
  const suites = results.flatMap(({ file = "hanoi", runs, diagnosis }) => {
    const name = escapeMarkup(printable(file));
    const cases = runs.map((run) => {
      const start = `    <testcase classname="${name}" name="${sizeOf(run)}"`;
      if (isPassed(run)) return `${start}/>`;
      const lines = [sentenceOf(run, hasCosts), ...detailsOf(run), ...(diagnosis ? [diagnosis.message] : [])];
      const escaped = lines.map(escapeMarkup);
      const tag = run.failure ? "error" : "failure";
      return `${start}><${tag} type="${run.verdict}" message="${escaped[0]}">${escaped.join("\n")}</${tag}></testcase>`;
    });
    const errors = runs.filter((run) => run.failure).length;
    const failures = runs.filter((run) => !isPassed(run)).length - errors;
    const counts = `tests="${runs.length}" failures="${failures}" errors="${errors}"`;
    return [`  <testsuite name="${name}" ${counts}>`, ...cases, "  </testsuite>"];
  });
  return ['<?xml version="1.0" encoding="UTF-8"?>', "<testsuites>", ...suites, "</testsuites>"].join("\n");
};

const gradescope: Report = ([{ runs, diagnosis }], hasCosts) => {
  const tests = runs.map((run) => ({
    name: sizeOf(run),
    score: isPassed(run) ? 1 : 0,
    max_score: 1,
    status: isPassed(run) ? "passed" : "failed",
    output: [sentenceOf(run, hasCosts), ...detailsOf(run)].join("\n"),
    output_format: "text",
  }));
  const output = diagnosis?.message ?? tally(runs);
  return JSON.stringify({ score: runs.filter(isPassed).length, output, output_format: "text", tests });
};

export const REPORTS = { text, json, csv, junit, gradescope };

function programLines({ runs, diagnosis }: TestResult, hasCosts: boolean): string[] {
  const lines = alignColumns(runs.map((run) => [sizeOf(run), run.verdict, sentenceOf(run, hasCosts)]));
  const failed = runs.find((run) => !isPassed(run) && detailsOf(run).length > 0);
  if (failed) lines.push("", `With ${sizeOf(failed)}:`, ...detailsOf(failed).map((line) => `  ${line}`));
  if (diagnosis) lines.push("", ...wrap(diagnosis.message).map(heading));
  return [...lines, "", tally(runs)];
}

function classLines(results: readonly TestResult[], hasCosts: boolean): string[] {
  const rows = results.map((result) => {
    const { file = "", runs } = result;
    const verdict = runs.find((run) => !isPassed(run))?.verdict ?? "optimal";
    return [printable(file), `${runs.filter(isPassed).length}/${runs.length}`, verdict, whyFailed(result, hasCosts)];
  });
  const passed = results.filter((result) => result.passed).length;
  const total = `${passed} of ${counted(results.length, "submission")} passed.`;
  return [...alignColumns([["file", "sizes", "verdict", "reason"], ...rows]), "", total];
}

/** In one line: the diagnosis, or else the first run that failed. */
function whyFailed({ runs, diagnosis }: TestResult, hasCosts: boolean): string {
  const run = runs.find((each) => !isPassed(each));
  if (!run || diagnosis) return diagnosis?.message ?? "";
  const details = detailsOf(run);
  const cause = details.findLast((line) => /error|exception/i.test(line) && !/^\d+ error/.test(line)) ?? details.at(-1);
  return `With ${sizeOf(run)}: ${sentenceOf(run, hasCosts)} ${cause?.trim() ?? ""}`.trimEnd();
}

function sentenceOf(run: Run, hasCosts: boolean): string {
  return printable(run.failure?.reason ?? describeVerdict(run as Verdict, hasCosts));
}

function detailsOf({ failure, notes }: Run): string[] {
  return (failure?.stderr ? failure.stderr.replaceAll("\t", "  ").split("\n") : notes).map(printable);
}

function sizeOf({ discs }: Run): string {
  return counted(discs, "disc");
}

function tally(runs: readonly Run[]): string {
  return `${runs.filter(isPassed).length} of ${counted(runs.length, "size")} passed.`;
}

/** A student's text, with nothing that a terminal would obey or XML forbids. */
function printable(line: string): string {
  return visible(line.replace(/\p{Noncharacter_Code_Point}/gu, "\ufffd"), Infinity);
}
