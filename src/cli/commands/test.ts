import { HanoiError } from "../../engine/core/error.js";
import { hasUnitCosts } from "../../engine/core/rules.js";
import { parseSeconds } from "../../engine/notation/amounts.js";
import { parseRange } from "../../engine/notation/count.js";
import { choiceOption, integerOption, PUZZLE_GROUP, SEARCH_GROUP } from "../../engine/notation/options.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { Distances } from "../../engine/play/distances.js";
import { review } from "../../grading/check/review.js";
import { parseReading, READING_GROUP } from "../../grading/read/options.js";
import { defineCommand } from "../command.js";
import { EXIT } from "../failure.js";
import { print } from "../output/output.js";
import { searchHere } from "../solving/search-here.js";
import { REPORTS } from "../testing/reports.js";
import { resultOf } from "../testing/results.js";
import { findSubmissions, runAll } from "../testing/submissions.js";

const MOST_SIZES = 100;
/** Room for a banner, and for a drawing after each move. */
const OUTPUT_BYTES = { atLeast: 2 ** 20, perMove: 2 ** 12 };

export const define = defineCommand({
  options: {
    words: { value: "words...", help: "the sizes, then -- and the program, as in 1..6 -- ./hanoi" },
    each: { value: "folder", help: "test every submission in it, as {file} or {folder}" },
    build: { value: "command", help: "with --each, run this once in a copy of each submission" },
    timeout: { value: "seconds", parse: parseSeconds, help: "for each run (default: 5)" },
    jobs: integerOption("the number of jobs", 1, 256, "submissions at a time (default: one for each core)"),
    format: choiceOption("format", ["text", "json", "csv", "junit", "gradescope"]),
    ...READING_GROUP,
    ...PUZZLE_GROUP,
    ...SEARCH_GROUP,
  },
  argument: "words",
  notes: `The program gets the size in place of {n}, or else as a line on standard input.
It runs with your rights, so test strangers' code in a container.`,
  examples: [
    "hanoi test 1..6 -- python3 hanoi.py",
    "hanoi test 1..6 --each submissions --format csv -- python3 {file} {n}",
    'hanoi test 1..6 --each submissions --build "gcc {file} -o hanoi" -- ./hanoi',
  ],
  async run(flags) {
    const [range = flags.discs, command] = splitAtDashes(flags.words);
    const { each, format = "text", exact } = flags;
    const jobs = flags.jobs ?? process.getBuiltinModule("node:os").availableParallelism();
    if (each === undefined && (flags.build !== undefined || command.some((word) => word.includes("{file}"))))
      throw new HanoiError("BAD_INPUT", "--build and {file} need --each, with a folder or a file.");
    const sizes = sizesIn(range).map((discs) => {
      const puzzle = parsePuzzle({ ...flags, discs });
      const distances = new Distances(puzzle);
      const optimum = searchHere(flags, (budget) => distances.optimum(puzzle.start, budget, exact));
      const moves = typeof optimum === "string" ? 0 : Number(optimum.cost);
      const mostBytes = OUTPUT_BYTES.atLeast + OUTPUT_BYTES.perMove * moves;
      return { puzzle, distances, mostBytes, setup: parseReading(puzzle, flags) };
    });
    const build = flags.build === undefined ? undefined : wordsOf(flags.build);
    const exercise = { command, build, sizes, seconds: flags.timeout ?? 5 };
    const files = each === undefined ? [undefined] : findSubmissions(each, exercise);
    if (format === "gradescope" && files.length > 1)
      throw new HanoiError("BAD_INPUT", `Gradescope takes one submission, not ${files.length}; give --each one file.`);

    // The reviews come last, since a search would hold up the programs that are being timed.
    const results = (await runAll(files, exercise, jobs)).map((runs, submission) => {
      const verdicts = searchHere(flags, (budget) =>
        sizes.map(({ puzzle, distances }, index) => review(puzzle, runs[index].replayed, budget, { exact, distances })),
      );
      return resultOf(files[submission], runs, verdicts);
    });
    process.exitCode = results.every(({ passed }) => passed) ? EXIT.done : EXIT.no;
    print(REPORTS[format](results, !hasUnitCosts(sizes[0].puzzle.rules)));
  },
});

/** Commander drops the `--`, so its place is found among the process's own arguments. */
function splitAtDashes(words: readonly string[] = []): [range: string | undefined, command: string[]] {
  const dashes = process.argv.indexOf("--");
  const command = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const [range, excess] = words.slice(0, words.length - command.length);
  if (command[0] && excess === undefined) return [range, command];
  throw new HanoiError("BAD_INPUT", "Give the sizes, then -- and the program, as in 1..6 -- python3 hanoi.py.");
}

/** Without a range, a state shows the one size. */
function sizesIn(range: string | undefined): (bigint | undefined)[] {
  if (range === undefined) return [undefined];
  const { least, most } = parseRange(range, "the number of discs");
  if (most - least >= MOST_SIZES) throw new HanoiError("TOO_LARGE", `A test has at most ${MOST_SIZES} sizes.`);
  return Array.from({ length: Number(most - least) + 1 }, (_, index) => least + BigInt(index));
}

/** Splits at spaces outside quotes. */
function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  if (words.length === 0 || words.some((word) => /^(?:[|&<>]+|\d>.*)$|;$/.test(word)))
    throw new HanoiError("BAD_INPUT", "--build takes one command, which no shell reads; put more in a script.");
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
