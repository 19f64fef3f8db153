import { countOption, SOLVING_GROUP } from "../../engine/notation/options.js";
import { defineCommand } from "../command.js";
import { print } from "../output/output.js";
import { drawForOutput } from "../output/style.js";
import { solveWithFlags } from "../solving/solving.js";

export const define = defineCommand({
  options: {
    after: {
      ...countOption("the number of moves", "the number of moves, as in 1,000, 1e6 or 2^64-1"),
      isRequired: true,
    },
    draw: { help: "draw the pegs" },
    ...SOLVING_GROUP,
  },
  examples: ["hanoi state 64 --after 1e18", "hanoi state --to CCC --after 4", "hanoi state 6 --after 20 --draw"],
  async run(flags) {
    const solution = await solveWithFlags(flags);
    const state = solution.stateAfter(flags.after);
    print(flags.draw ? drawForOutput(state, solution.puzzle.rules) : String(state));
  },
});
