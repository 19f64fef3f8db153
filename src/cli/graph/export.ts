import { exportGraph } from "../../engine/graph/export.js";
import { choiceOption, PUZZLE_GROUP } from "../../engine/notation/options.js";
import { parseOpenPuzzle } from "../../engine/notation/puzzle.js";
import { defineCommand } from "../command.js";
import { printAll } from "../output/output.js";

export const define = defineCommand({
  options: { format: choiceOption("format", ["dot", "graphml", "json", "svg"]), ...PUZZLE_GROUP },
  examples: [
    "hanoi graph export 4 --format svg > hanoi.svg",
    "hanoi graph export 3 --rules cyclic | neato -Tpdf > cyclic.pdf",
    "hanoi graph export 6 --pegs 4 --format graphml > four-pegs.graphml",
  ],
  async run(flags) {
    const { format = "dot" } = flags;
    const puzzle = parseOpenPuzzle(flags);
    printAll(
      format === "svg" ? (await import("../../engine/graph/svg.js")).drawGraph(puzzle) : exportGraph(puzzle, format),
    );
  },
});
