import { HanoiError } from "../../engine/core/error.js";
import { hasUnitCosts } from "../../engine/core/rules.js";
import { choiceOption, PUZZLE_GROUP, SEARCH_GROUP } from "../../engine/notation/options.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { Distances } from "../../engine/play/distances.js";
import { review } from "../../grading/check/review.js";
import { badRow, isSolved, type Verdict } from "../../grading/check/verdict.js";
import { parseReading, READING_GROUP } from "../../grading/read/options.js";
import { readList } from "../checking/read-list.js";
import { type FileRow, rowsAsCsv, rowsAsText, verdictLines } from "../checking/reports.js";
import { defineCommand } from "../command.js";
import { EXIT } from "../failure.js";
import { valueOrFile } from "../input/files.js";
import { filesAt, isFolder } from "../input/folders.js";
import { fs } from "../input/node.js";
import { note, printAll } from "../output/output.js";
import { searchHere } from "../solving/search-here.js";

export const define = defineCommand({
  options: {
    moves: { value: "files...", help: "the list, or many files or a folder for a row each (default: standard input)" },
    review: { help: "give the distance to the goal after every move" },
    requireOptimal: { help: "exit with 0 only if the list is proved shortest" },
    format: choiceOption("format", ["text", "csv", "jsonl", "json"], "text, csv or jsonl"),
    json: { help: "the same as --format jsonl" },
    ...READING_GROUP,
    ...PUZZLE_GROUP,
    ...SEARCH_GROUP,
  },
  excessAdvice: "name a file of moves with --moves",
  examples: [
    "hanoi check 4 --moves homework.txt",
    "hanoi check 4 --moves class/ --format csv",
    "hanoi check --from @problem.pddl --moves plan.txt",
    'hanoi check 4 --moves output.txt --template "ring {disc}: {from} > {to}"',
    "echo AB AC BC | hanoi check 2 --review",
    "hanoi solve 20 --pegs 4 | hanoi check 20 --pegs 4 --json",
  ],
  async run(flags) {
    const paths = [...(flags.moves ?? ["-"])];
    // In `--moves list.txt 4`, the 4 is no file.
    const endsInDiscs = flags.discs === undefined && paths.length > 1 && isCount(paths[paths.length - 1]);
    const discs = endsInDiscs ? valueOrFile(paths.pop() as string) : flags.discs;
    const puzzle = parsePuzzle({ ...flags, discs });
    const setup = parseReading(puzzle, flags, flags.review);
    const { format = flags.json ? "jsonl" : "text" } = flags;
    const isJson = format.startsWith("json");
    if (flags.json && !isJson) throw new HanoiError("BAD_INPUT", `--json and --format ${format} differ; keep one.`);
    const hasRows = paths.length > 1 || isFolder(paths[0]) || format === "csv";
    if (hasRows && flags.review && !isJson)
      throw new HanoiError("BAD_INPUT", "A row has no room for --review; add --json, or check one file.");

    const distances = new Distances(puzzle);
    const checkFile = async (path: string): Promise<Verdict> => {
      const replayed = await readList(path, setup);
      return searchHere(flags, (budget) => review(puzzle, replayed, budget, { exact: flags.exact, distances }));
    };

    const passes = ({ verdict }: { readonly verdict: string }): boolean =>
      flags.requireOptimal ? verdict === "optimal" : isSolved(verdict);

    if (hasRows) {
      const rows: FileRow[] = [];
      for (const file of paths.flatMap(filesAt))
        rows.push({ file, ...(await checkFile(file).catch((error) => badRow(error, { line: null }))) });
      const table = format === "csv" ? rowsAsCsv : rowsAsText;
      finish(
        rows.every(passes),
        isJson ? rows.map((row) => JSON.stringify(row)) : [table(rows, !hasUnitCosts(puzzle.rules))],
      );
    } else {
      const verdict = await checkFile(paths[0]);
      finish(passes(verdict), isJson ? [JSON.stringify(verdict)] : verdictLines(puzzle, verdict));
      for (const sentence of verdict.notes) note(sentence);
    }
  },
});

/** The exit status comes first, since a reader such as `head` may go before the output ends. */
function finish(isPassed: boolean, lines: Iterable<string>): void {
  process.exitCode = isPassed ? EXIT.done : EXIT.no;
  printAll(lines, "\n");
}

function isCount(word: string): boolean {
  const hasExtension = /\.\D/.test(word);
  return /^[\d@]/.test(word) && !hasExtension && !fs.existsSync(word);
}
