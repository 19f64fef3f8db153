// A user's own prompt. Only double braces are special, since prompts use single ones for JSON and \boxed{}.

import { HanoiError } from "../core/error.js";
import { oneOf, quote } from "../core/words.js";
import { checkLimit } from "../notation/count.js";

const PLACEHOLDERS = [
  ...["discs", "pegs", "from", "to", "fromStacks", "toStacks"],
  ...["rules", "start", "goal", "prompt", "optimum", "id", "previousMove"],
] as const;

type Placeholder = (typeof PLACEHOLDERS)[number];

export type Template = (values: Readonly<Record<Placeholder, string | number>>) => string;

/** Of the prompts that are held in memory at once. */
export const MOST_CHARACTERS = 2 ** 28;

export function parseTemplate(typed: unknown): Template {
  if (typeof typed !== "string") throw new HanoiError("BAD_INPUT", "The prompt is not text; give a template as text.");
  const text = typed.replace(/\r\n?/g, "\n").trimEnd();
  // Names stand at the odd indexes.
  const parts = text.split(/\{\{ *(\w+) *\}\}/);
  const choices = oneOf(PLACEHOLDERS.map((name) => `{{${name}}}`));
  if (parts.length === 1) {
    throw new HanoiError("BAD_INPUT", `The prompt has no placeholder in double braces; use ${choices}.`);
  }
  const unknown = parts.findIndex((part, index) => index % 2 === 1 && !PLACEHOLDERS.includes(part as Placeholder));
  if (unknown >= 0) {
    const line = parts.slice(0, unknown).join("").split("\n").length;
    throw new HanoiError(
      "BAD_INPUT",
      `Line ${line} of the prompt has the unknown placeholder ${quote(`{{${parts[unknown]}}}`)}; use ${choices}.`,
      { line },
    );
  }
  return (values) => {
    const filled = parts.map((part, index) => (index % 2 === 1 ? String(values[part as Placeholder]) : part));
    const characters = filled.reduce((sum, part) => sum + part.length, 0);
    checkLimit(characters, MOST_CHARACTERS, "character", "a prompt");
    return filled.join("");
  };
}
