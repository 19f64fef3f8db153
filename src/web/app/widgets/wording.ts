import { HanoiError, kebabCase, type Speller } from "../../../engine/core/error.js";
import { readable } from "../../../engine/core/words.js";
import { RULE_OPTIONS, variantOf } from "../../../engine/variants/index.js";

const LONGEST_EXACT = 10n ** 7n;
const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const asLinkField: Speller = (name, value) => kebabCase(name) + (value === undefined ? "" : `=${value}`);

/** A state stands for itself. */
const asControl: Speller = (name, value) => {
  const title = RULE_OPTIONS.find((spec) => spec.name === name)?.title;
  if (value === undefined) return `“${title ?? (name === "to" ? "Goal" : "Start")}”`;
  return title ? `“${title}” to ${name === "rules" ? variantOf({ name: value }).title : value}` : value;
};

/** An error's sentence, with its options as the set-up form has them. Other errors are faults, and go on. */
export function explain(error: unknown, speller = asControl): string {
  if (!(error instanceof HanoiError)) throw error;
  return error.spelled(speller);
}

/** A count for a tight place: exact while it is short, and then as in `1.1×10¹²`. */
export function magnitude(count: bigint | number): string {
  if (count < LONGEST_EXACT) return readable(count);
  const [digits, exponent] = Number(count).toExponential(1).split("e+");
  return `${digits}×10${exponent.replace(/\d/g, (digit) => RAISED_DIGITS[Number(digit)])}`;
}
