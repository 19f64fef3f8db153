import { rgb } from "d3-color";
import { HanoiError } from "../../core/error.js";
import { quote } from "../../core/words.js";

export interface CustomColor {
  readonly name: string;
  readonly rgb: number;
}

/** Reads `red, #36c, rgb(0, 128, 0)`, or an array of such colours. */
export function parseColors(input: string | readonly string[]): CustomColor[] {
  const names = Array.isArray(input) ? input.map(String) : (String(input).match(/[^\s,;(]+(\([^)]*\))?/g) ?? []);
  return names.map((name) => {
    const color = rgb(name);
    if (color.opacity === 1 && color.displayable()) return { name, rgb: Number(`0x${color.formatHex().slice(1)}`) };
    throw new HanoiError(
      "BAD_INPUT",
      `Cannot read ${quote(name)} as a solid colour; write a CSS name such as red, or #3366cc, or rgb(51, 102, 204).`,
    );
  });
}
