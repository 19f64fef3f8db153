import { counted, readable } from "../../engine/core/words.js";
import { GENERATE_OPTIONS, type GeneratedPuzzle, parseRequest, streamPuzzles } from "../../engine/generate/generate.js";
import { csvMark, csvRow } from "../../engine/notation/csv.js";
import { choiceOption, SEARCH_GROUP } from "../../engine/notation/options.js";
import { defineCommand } from "../command.js";
import { quotePath, readText, refuseLostLetters } from "../input/files.js";
import { note, printAll } from "../output/output.js";
import { searchHere } from "../solving/search-here.js";
import { withSeed } from "../solving/seed.js";

const LARGEST_TEMPLATE = 2 ** 20;

export const define = defineCommand({
  options: {
    ...GENERATE_OPTIONS,
    discs: { value: "count", help: "the number of discs, or a range as in 3..12" },
    format: choiceOption("format", ["jsonl", "csv"]),
    ...SEARCH_GROUP,
  },
  examples: [
    "hanoi generate 5 --count 100 --seed 1 > puzzles.jsonl",
    "hanoi generate 3..12 --from A --to C --repeats 25 --prompt-style triples",
    "hanoi generate 20 --from A --to C --steps 1000 --seed 1",
    "hanoi generate 30 --count 10 --seed 1 --distance 1000",
    "hanoi generate --rules london --count 12 --seed 1 --distance 3..5",
  ],
  run(flags) {
    const prompt = flags.prompt === undefined ? undefined : readTemplate(flags.prompt);
    const puzzles = withSeed(flags.seed, (seed) =>
      searchHere(flags, (budget) => streamPuzzles(parseRequest({ ...flags, prompt, seed }), budget)),
    );
    printAll(lines(puzzles, flags.format === "csv"));
  },
});

function readTemplate(path: string): string {
  const text = readText(path, LARGEST_TEMPLATE);
  refuseLostLetters(text, quotePath(path));
  return text;
}

/** All rows of a run have the same fields. */
function* lines(puzzles: Iterable<GeneratedPuzzle>, isCsv: boolean): Generator<string> {
  let rows = 0;
  let unproved = 0;
  for (const puzzle of puzzles) {
    if (isCsv && rows === 0) yield csvMark(puzzle.id + puzzle.prompt) + csvRow(Object.keys(puzzle));
    yield isCsv ? csvRow(Object.values(puzzle)) : `${JSON.stringify(puzzle)}\n`;
    rows++;
    if (puzzle.optimality !== "proved") unproved++;
  }
  if (unproved > 0) note(`The optimum is not proved for ${readable(unproved)} of ${counted(rows, "puzzle")}.`);
}
