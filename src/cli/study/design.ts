import { HanoiError } from "../../engine/core/error.js";
import { counted, readable } from "../../engine/core/words.js";
import { DESIGN_GROUP, designStudy } from "../../study/design/design.js";
import type { Protocol } from "../../study/protocol/protocol-schema.js";
import { defineCommand } from "../command.js";
import { note, print } from "../output/output.js";
import { withSeed } from "../solving/seed.js";

export const define = defineCommand({
  options: DESIGN_GROUP,
  examples: [
    "hanoi study design --rules london --distance 4..6 --per-cell 2 --balance goalShape,searchDepth --seed 1",
    "hanoi study design --rules london --distance 4..6 --per-cell 4 --solutions 1 --seed 1 --form 2",
    "hanoi study design 4 --distance 5,7,9 --balance goalShape --seed 1 > protocol.json",
  ],
  run(flags) {
    if (flags.form !== undefined && flags.seed === undefined) {
      throw new HanoiError("BAD_INPUT", "Forms are parallel only if they share a seed; give each the same --seed.");
    }
    const { protocol, cells, unfilled, isComplete } = withSeed(flags.seed, (seed) => designStudy({ ...flags, seed }));
    print(formatProtocol(protocol));
    if (unfilled.length === 0) return;
    const verdict = isComplete ? "cannot be filled" : "could not be filled from the problems that were looked at";
    note(`${readable(unfilled.length)} of ${counted(cells, "cell")} ${verdict}:`);
    for (const cell of unfilled) note(`  ${cell}`);
    note("For equal cells, choose levels with --distance, --goal-shape, --search-depth and the like.");
  },
});

/** A problem on each line, for a person to edit. */
function formatProtocol({ problems, ...settings }: Protocol): string {
  const fields = (object: object): string[] =>
    Object.entries(object).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  const lines = problems.map((problem) => `    { ${fields(problem).join(", ")} }`);
  return `{\n  ${fields(settings).join(",\n  ")},\n  "problems": [\n${lines.join(",\n")}\n  ]\n}`;
}
