import { HanoiError } from "../../engine/core/error.js";
import { reaches } from "../../engine/core/puzzle.js";
import { explainMove, type Passage } from "../../engine/explain/explain.js";
import { towerTask } from "../../engine/explain/tower-task.js";
import { countOption, PUZZLE_GROUP } from "../../engine/notation/options.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { defineCommand } from "../command.js";
import { print } from "../output/output.js";
import { alignColumns, heading, outputColumns, wrap } from "../output/style.js";

const INDENT = "  ";

export const define = defineCommand({
  options: {
    move: { ...countOption("the move number", "the move's number, from 1, as in 216 or 2^63"), isRequired: true },
    ...PUZZLE_GROUP,
  },
  notes: "The four methods move a whole tower between two of three classic pegs.",
  examples: ["hanoi explain 8 --move 216", "hanoi explain 5 --from B --to A --move 12", "hanoi explain 64 --move 1e18"],
  run(flags) {
    const puzzle = parsePuzzle(flags);
    if (reaches(puzzle.start, puzzle.goal)) {
      throw new HanoiError(
        "OUT_OF_RANGE",
        "The start is the goal, so there is no move to explain; give another puzzle.",
      );
    }
    const task = towerTask(puzzle);
    if (!task) {
      throw new HanoiError(
        "BAD_INPUT",
        "The four methods move a whole tower to another of three classic pegs; for a move of any other puzzle, use hanoi solve with --skip and --limit 1.",
      );
    }
    const { summary, derivations } = explainMove(task, flags.move);
    const columns = outputColumns();
    const layOut = (passage: Passage): string[] =>
      typeof passage === "string"
        ? wrap(passage, columns - INDENT.length)
        : alignColumns(passage).map((line) => INDENT + line);
    const lines = derivations.flatMap(({ method, result, passages }) => [
      "",
      `${heading(`${method}:`)} ${result}`,
      ...passages.flatMap(layOut).map((line) => INDENT + line),
    ]);
    print([...summary.flatMap((sentence) => wrap(sentence, columns)), ...lines].join("\n"));
  },
});
