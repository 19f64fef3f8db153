import { choiceOption } from "../../engine/notation/options.js";
import { VARIANTS, type Variant } from "../../engine/variants/index.js";
import { defineCommand } from "../command.js";
import { print } from "../output/output.js";
import { heading, outputColumns, wrap } from "../output/style.js";

const NAMES = VARIANTS.map(({ name }) => name);
const INDENT = "  ";

export const define = defineCommand({
  options: {
    name: choiceOption("rule set", NAMES, "show only this rule set"),
    json: { help: "print a list of name, description and example" },
  },
  argument: "name",
  examples: ["hanoi rules", "hanoi rules magnetic"],
  run(flags) {
    const shown = VARIANTS.filter(({ name }) => name === (flags.name ?? name));
    print(
      flags.json
        ? JSON.stringify(shown.map(({ name, description, example }) => ({ name, description, example })))
        : shown.map(describe).join("\n\n"),
    );
  },
});

function describe({ name, description, example }: Variant): string {
  return [heading(name), ...wrap(description, outputColumns() - INDENT.length), example].join(`\n${INDENT}`);
}
