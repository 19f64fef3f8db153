import { HanoiError } from "../../engine/core/error.js";
import { pegLetter } from "../../engine/core/move.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import type { Episode } from "../../grading/environment/episode.js";
import { READING_GROUP } from "../../grading/read/options.js";
import { quotePath } from "../input/files.js";
import { fs } from "../input/node.js";
import { attemptWrite } from "../writing/attempt.js";

/** Every row begins so. The number is the version of the format. */
const ROW_START = '{"episodeLog":1,';

/** Of a reset's fields, these would mislead `grade` about the moves in the log, or only take up room. */
const NOT_LOGGED = new Set([...Object.keys(READING_GROUP), "step", "prompt", "solution", "episodeLog"]);

/** Gives a function that adds a line to the file at once. A file that is there must be such a log. */
export function openLog(path: string): (line: string) => void {
  const descriptor = attemptWrite(path, () => fs.openSync(path, "a+"));
  const append = (line: string): void => attemptWrite(path, () => fs.writeFileSync(descriptor, line));
  const textAt = (position: number, length: number): string => {
    const bytes = Buffer.alloc(length);
    return bytes.toString("utf8", 0, fs.readSync(descriptor, bytes, 0, length, position));
  };
  const { size } = fs.fstatSync(descriptor);
  if (size > 0 && textAt(0, ROW_START.length) !== ROW_START) {
    throw new HanoiError(
      "BAD_INPUT",
      `${quotePath(path)} is not a log of hanoi-kit, so nothing was added; name another file.`,
    );
  }
  // A run that was killed may have left half a line.
  if (size > 0 && textAt(size - 1, 1) !== "\n") append("\n");
  return append;
}

/** A row that `grade` reads. */
export function logLine({ puzzle, options, steps, ending, moves = [] }: Episode): string {
  const plain = formatPuzzle(puzzle);
  const row = {
    // Episodes of one puzzle share an id, so that they count as its samples.
    id: Object.values(plain).join(" "),
    ...Object.fromEntries(Object.entries(options).filter(([name]) => !NOT_LOGGED.has(name))),
    ...plain,
    steps,
    refusedSteps: steps - moves.length,
    truncated: ending === "truncated",
    response: moves.map(({ from, to }) => `${pegLetter(from)} ${pegLetter(to)}`).join("\n"),
  };
  return `${ROW_START}${JSON.stringify(row).slice(1)}\n`;
}
