import { about, HanoiError } from "../../engine/core/error.js";
import { counted, quote } from "../../engine/core/words.js";
import { SAMPLE_GROUP } from "../../engine/generate/sample-spec.js";
import { choiceOption, optionGroup } from "../../engine/notation/option-spec.js";
import { SEARCH_GROUP } from "../../engine/notation/options.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import { parseStyle, STYLE_GROUP } from "../../engine/render/draw-options.js";
import { checkWritableByHand, type Exercise, keyHtml, worksheetHtml } from "../../engine/render/worksheet/worksheet.js";
import { solvePuzzle } from "../../engine/solve/solve.js";
import { defineCommand, FORCE_GROUP } from "../command.js";
import { isUnrepeatable, sheetRows } from "../draw/worksheet-rows.js";
import { quotePath } from "../input/files.js";
import { note, print } from "../output/output.js";
import { searchHere } from "../solving/search-here.js";
import { checkWritable, type FilePiece, writeFiles } from "../writing/write-files.js";

export const define = defineCommand({
  options: {
    puzzles: { value: "file", help: "a file of rows from hanoi generate, - for standard input, or a number of discs" },
    out: { value: "file", help: "write the sheets to this HTML file, and not to standard output" },
    key: { value: "file", help: "write the solutions to this HTML file" },
    rows: { value: "file", help: "write the puzzles to this JSON Lines file, for hanoi grade" },
    title: { value: "text", help: "the heading of each sheet" },
    ...FORCE_GROUP,
    ...optionGroup("Picture", {
      theme: choiceOption("theme for paper", ["color", "print"]),
      colors: STYLE_GROUP.colors,
      labels: { ...STYLE_GROUP.labels, help: "the same as --no-numbers: answers need the pegs' letters" },
      numbers: STYLE_GROUP.numbers,
    }),
    ...SAMPLE_GROUP,
    ...SEARCH_GROUP,
  },
  argument: "puzzles",
  examples: [
    "hanoi worksheet 4 --count 30 --distance 8..12 --out sheets.html --key key.html --rows rows.jsonl",
    'hanoi worksheet puzzles.jsonl --title "Week 3" --theme print --out sheets.html',
    "hanoi grade rows.jsonl --responses answers/",
  ],
  async run(flags) {
    const { puzzles: source, out, key, rows, title } = flags;
    // Moves are written with the pegs' letters, so a sheet always has them.
    const style = { ...parseStyle(flags), hasLabels: true };
    const misnamed = [out, key].find((path) => /\.(pdf|docx?|png|svg)$/i.test(path ?? ""));
    if (misnamed) {
      throw new HanoiError(
        "BAD_INPUT",
        `${quotePath(misnamed)} would hold HTML; end its name in .html, and print it from a browser.`,
      );
    }
    const paths = [out, key, rows].filter((path) => path !== undefined);
    // Whether a file may be replaced depends on the puzzles, so that is checked later.
    checkWritable(paths, { force: true });
    const exercises = (await sheetRows(source, flags)).map(({ id, name, puzzle }) =>
      about(`Puzzle ${quote(id)}`, (): Exercise => {
        const solution = solvePuzzle(puzzle, flags, (work) => searchHere(flags, work));
        checkWritableByHand(solution);
        return { id, name, solution };
      }),
    );

    const sheets = worksheetHtml(exercises, style, title);
    const puzzleRows = exercises.map(jsonLine).join("");
    const files: FilePiece[] = [];
    if (out !== undefined) files.push([out, sheets]);
    if (key !== undefined) files.push([key, keyHtml(exercises, title)]);
    if (rows !== undefined) files.push([rows, puzzleRows]);
    writeFiles(files, {
      force: flags.force,
      puzzles: { text: puzzleRows, isUnrepeatable: isUnrepeatable(source, flags) },
    });
    if (out === undefined) print(sheets.trimEnd());
    else note(`Wrote ${counted(exercises.length, "sheet")} to ${quotePath(out)}; print them from a browser.`);
  },
});

function jsonLine({ id, name, solution }: Exercise): string {
  return `${JSON.stringify({ id, name: name || undefined, ...formatPuzzle(solution.puzzle) })}\n`;
}
