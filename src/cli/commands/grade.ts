import { Grader } from "../../grading/grade/grader.js";
import { defineCommand } from "../command.js";
import { GRADE_FLAGS, graderOptions } from "../grading/flags.js";
import { inputRows } from "../grading/input-rows.js";
import { ResponseFolder } from "../grading/response-folder.js";
import { resultsFor } from "../grading/results.js";
import { RunNotes } from "../grading/run-notes.js";
import { markInput, refuseOwnOutput } from "../input/files.js";
import { isStandardInput, textChunks } from "../input/text.js";
import { isTerminal, note, Output, STDIN } from "../output/output.js";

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
    const grader = new Grader(graderOptions(flags));
    const folder = flags.responses === undefined ? undefined : new ResponseFolder(flags.responses);
    const file = isStandardInput(flags.file) ? STDIN : flags.file;
    if (file !== STDIN) markInput(file);
    refuseOwnOutput(file);
    const output = new Output({ outlivesReader: flags.report !== undefined });
    const results = await resultsFor(flags, output);
    const notes = new RunNotes();
    if (file === STDIN && isTerminal(STDIN)) note("Type or paste rows of JSON, then press Ctrl-D on a new line.");
    let isWhole = false;
    try {
      const chunks = flushingBetween(textChunks(flags.file), output);
      for await (const input of inputRows(chunks, flags.responseField)) {
        const row = grader.grade(folder ? await folder.answered(input) : input);
        for (const each of results) each.add(row);
        notes.add(row, input.line);
      }
      isWhole = true;
    } finally {
      for (const each of results) await each.end(isWhole);
    }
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
