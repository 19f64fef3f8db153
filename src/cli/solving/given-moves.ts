// The moves that `draw` and `watch` show: a solution, or the list that `--moves` names.

import { HanoiError } from "../../engine/core/error.js";
import { readable } from "../../engine/core/words.js";
import type { Values } from "../../engine/notation/options.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { MOST_REVIEWED } from "../../engine/play/replay.js";
import { playable } from "../../engine/render/shown-moves.js";
import type { Solution } from "../../engine/solve/solution.js";
import { parseReading, READING_GROUP } from "../../grading/read/options.js";
import { note } from "../output/output.js";
import { type SolvingFlags, solveWithFlags } from "./solving.js";

export const GIVEN_MOVES_GROUP = {
  moves: { value: "file", help: "show this list, up to its first illegal move (- is standard input)" },
  ...READING_GROUP,
};

export async function movesToShow(flags: SolvingFlags & Partial<Values<typeof GIVEN_MOVES_GROUP>>): Promise<Solution> {
  if (flags.moves === undefined) return solveWithFlags(flags);
  const { readList } = await import("../checking/read-list.js");
  const puzzle = parsePuzzle(flags);
  const { reading, trace } = await readList(flags.moves, parseReading(puzzle, flags, true));
  const { error, played = [] } = trace;
  if (error?.code === "unreadable" || trace.moves === 0) {
    const cause = error ? `Line ${error.line}: ${error.reason}` : "No move was found.";
    throw new HanoiError("BAD_INPUT", [cause, ...reading.notes].join(" "));
  }
  if (trace.end.moves > MOST_REVIEWED)
    throw new HanoiError("TOO_LARGE", `A list can be shown up to ${readable(MOST_REVIEWED)} moves; cut it shorter.`);
  for (const sentence of reading.notes) note(sentence);
  return playable(puzzle, played, error);
}
