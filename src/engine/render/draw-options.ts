import { HanoiError, option } from "../core/error.js";
import type { Count } from "../notation/count.js";
import { choiceOption, integerOption, optionGroup, readOptions } from "../notation/options.js";
import type { MoveRange } from "../solve/solution.js";
import { MOST_DRAWN_DISCS } from "./board/picture.js";
import { parseColors } from "./color/colors.js";
import type { Appearance } from "./color/palette.js";
import { THEME_NAMES, type ThemeName } from "./color/themes.js";

/** How any picture looks. */
export interface StyleOptions {
  /** `color` by default. */
  readonly theme?: ThemeName | undefined;
  /** False leaves out the discs' numbers and the pegs' letters. */
  readonly labels?: boolean | undefined;
  /** False leaves out only the discs' numbers. */
  readonly numbers?: boolean | undefined;
  /** A CSS colour for each size or ball, from 1. */
  readonly colors?: string | readonly string[] | undefined;
  /** Draws only the discs up to this size. */
  readonly smallest?: Count | undefined;
}

/** Which moves a picture shows. */
export interface StretchOptions extends MoveRange {
  /** The same as `skip`. */
  readonly after?: Count | undefined;
}

/** @internal Checked `StyleOptions`. */
export interface Style extends Appearance {
  readonly theme: ThemeName;
  readonly hasLabels: boolean;
}

/** @internal */
export const STYLE_GROUP = optionGroup("Picture", {
  theme: choiceOption("theme", THEME_NAMES),
  colors: { value: "list", help: "a colour for each size or ball, as in red,green,#36c" },
  labels: { isOnByDefault: true, help: "leave out the discs' numbers and the pegs' letters" },
  numbers: { isOnByDefault: true, help: "leave out only the discs' numbers" },
});

/** @internal */
export const BOARD_GROUP = {
  smallest: integerOption("the number of sizes to draw", 1, MOST_DRAWN_DISCS, "draw only the discs up to this size"),
  ...STYLE_GROUP,
};

/** @internal */
export function parseStyle(options: StyleOptions): Style {
  const { theme = "color", labels, numbers, colors, smallest } = readOptions(BOARD_GROUP, options);
  if (colors != null && theme === "print") {
    throw new HanoiError("BAD_INPUT", `${option("theme", theme)} has no colours; drop it or ${option("colors")}.`);
  }
  return {
    theme,
    hasLabels: labels !== false,
    noNumbers: labels === false || numbers === false,
    colors: colors == null ? undefined : parseColors(colors),
    isMonochrome: theme === "print",
    smallest,
  };
}
