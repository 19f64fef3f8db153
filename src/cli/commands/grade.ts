import { HanoiError } from "../../engine/core/error.js";
import { parseInteger } from "../../engine/notation/count.js";
import { choiceOption, PUZZLE_GROUP, SEARCH_GROUP } from "../../engine/notation/options.js";
import { jsonLine } from "../../grading/grade/graded-row.js";
import { SWITCHES } from "../../grading/grade/row.js";
import { READING_GROUP } from "../../grading/read/options.js";
import { defineCommand, FORCE_GROUP } from "../command.js";
import { grader } from "../grading/grader.js";
import { inputRows } from "../grading/input-rows.js";
import { ResponseFolder } from "../grading/response-folder.js";
import { RunNotes } from "../grading/run-notes.js";
import { markInput, refuseOwnOutput } from "../input/files.js";
import { isStandardInput, textChunks } from "../input/text.js";
import { isTerminal, note, Output, STDIN } from "../output/output.js";

const GRADE_FLAGS = {
  file: { value: "file", help: "JSON Lines, JSON or CSV, plain or gzipped (default: standard input)" },
  responseField: { value: "path", help: "where the response is, as in choices.0.message.content (default: response)" },
  responses: { value: "folder", help: "take each response from the file that is named for the row's id" },
  step: SWITCHES.step,
  review: SWITCHES.review,
  format: choiceOption("format", ["jsonl", "csv"], "jsonl or csv (default: jsonl, or a table with --summary)"),
  json: { help: "the same as --format jsonl" },
  summary: { help: "print rates, intervals and first errors instead of the rows" },
  by: { value: "fields", isList: true, help: "the fields to group by, as in model or model,discs (default: discs)" },
  passAt: {
    value: "list",
    isList: true,
    parse: (ks: string[]) => ks.map((k) => parseInteger(k, "the k of pass@k", 1, 1e6)),
    help: "the k of pass@k, as in 1,5,10 (default: 1, and how often ids repeat)",
  },
  report: { value: "file.html", help: "also write the summary as a page of plots" },
  ...FORCE_GROUP,
  ...READING_GROUP,
  ...PUZZLE_GROUP,
  ...SEARCH_GROUP,
  timeLimit: { ...SEARCH_GROUP.timeLimit, help: "for each row (default: a fixed amount of work)" },
} as const;

export const define = defineCommand({
  options: GRADE_FLAGS,
  argument: "file",
  notes: `A row has "response" and the puzzle: "discs", "pegs", "from", "to", "rules", …
The flags for the puzzle and for reading fill in what a row leaves out.`,
  examples: [
    `echo '{"discs":2,"response":"A->B, A->C, B->C"}' | hanoi grade`,
    "hanoi grade answers.csv --discs 5 --response-field completion",
    "hanoi grade answers.jsonl --summary --by model --report report.html",
    "hanoi grade puzzles.csv --responses homework --format csv > marks.csv",
  ],
  async run(flags) {
    const { responses, responseField, json, by, passAt, report } = flags;
    if (responses !== undefined && responseField !== undefined) {
      throw new HanoiError("BAD_INPUT", "--responses and --response-field both say where the responses are; keep one.");
    }
    if (json && flags.format === "csv") throw new HanoiError("BAD_INPUT", "--json and --format csv differ; keep one.");
    const format = json ? "jsonl" : flags.format;
    const grade = grader(flags, responseField);
    const folder = responses === undefined ? undefined : new ResponseFolder(responses);
    const file = isStandardInput(flags.file) ? STDIN : flags.file;
    if (file !== STDIN) markInput(file);
    refuseOwnOutput(file);
    const hasReport = report !== undefined;
    const printsRows = !flags.summary && (hasReport || (by ?? passAt) === undefined);
    // A run loads only what it needs.
    const sheet = printsRows && format === "csv" && new (await import("../../grading/grade/sheet.js")).Sheet();
    const summary = (hasReport || !printsRows) && new (await import("../grading/run-summary.js")).RunSummary(flags);
    const output = new Output({ outlivesReader: hasReport });
    const notes = new RunNotes();
    if (file === STDIN && isTerminal(STDIN)) note("Type or paste rows of JSON, then press Ctrl-D on a new line.");
    try {
      for await (const input of inputRows(flushingBetween(textChunks(flags.file), output), responseField)) {
        if (folder) await folder.answer(input);
        const row = grade(input);
        if (sheet) sheet.add(row);
        else if (printsRows) output.write(jsonLine(row));
        if (summary) summary.add(row);
        notes.add(row, input.line);
      }
    } finally {
      // After a fault the verdicts so far are still written, but no summary of them.
      if (sheet) for (const line of sheet.lines()) output.write(line);
      output.flush();
    }
    if (summary) await summary.end(output, printsRows ? undefined : (format ?? "table"));
    notes.print(folder);
  },
});

/** A program may be waiting for the verdicts so far before it sends more rows. */
async function* flushingBetween(chunks: AsyncIterable<string>, output: Output): AsyncGenerator<string, void> {
  for await (const chunk of chunks) {
    yield chunk;
    output.flush();
  }
}
