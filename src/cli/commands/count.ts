import { readable } from "../../engine/core/words.js";
import { parseRange } from "../../engine/notation/count.js";
import { SOLVING_GROUP } from "../../engine/notation/options.js";
import { defineCommand } from "../command.js";
import { note, print } from "../output/output.js";
import { solveWithFlags } from "../solving/solving.js";

export const define = defineCommand({
  options: { json: { help: "add the cost, how sure it is, and how many solutions tie" }, ...SOLVING_GROUP },
  examples: ["hanoi count 64", "hanoi count --from AAB --to BBA --json", "hanoi count 1..10 --pegs 4"],
  async run(flags) {
    const { discs } = flags;
    const range = parseRange(discs ?? 0, "the number of discs");
    if (range.least < range.most || discs?.includes(".."))
      return (await import("../solving/count-range.js")).printRange(range, flags);
    const solution = await solveWithFlags(flags);
    print(flags.json ? JSON.stringify(solution) : String(solution.length));
    if (!flags.json && solution.cost !== solution.length) note(`These moves cost ${readable(solution.cost)}.`);
  },
});
