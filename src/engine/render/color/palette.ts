// The pieces look the same on a light and a dark page: every colour here is light enough for a dark number.

import type { Rules } from "../../core/rules.js";
import type { Piece } from "../../core/state.js";
import type { CustomColor } from "./colors.js";

/** From the smallest disc to the largest. */
const SPECTRUM = [0xff8a7a, 0xffab5e, 0xf7cf56, 0x9fd672, 0x55cfb4, 0x62b8f5, 0x9d9cf8, 0xd596ee];
const FEW = [0, 2, 5];
/** Each colour letter also has the pattern of its place here, so that no two differ by hue alone. */
const LETTERS: Readonly<Record<string, number>> = {
  r: 0xff7a70,
  b: 0x6cb0fa,
  g: 0x9be39a,
  y: 0xf9e070,
  p: 0xc79bf5,
  o: 0xffab5e,
  c: 0x5fd6d0,
  m: 0xf79fcb,
  w: 0xe8e8e8,
  k: 0x3a3f4b,
};
/** The first three are the red, green and blue of the Tower of London. */
const BALLS = [0xff7a70, 0x6fd083, 0x6cb0fa, 0xf7cf56, 0xc79bf5, 0xffab5e, 0x5fd6d0, 0xf79fcb];
/** A disc that may show either face, whose letter names no colour, or that has none where others do. */
const NEUTRAL = 0xc4c9d4;
const GREYS = [0xffffff, 0xb4b4b4, 0xe2e2e2];

export const DARK_INK = "#1c1c1c";

/** How the user wants pieces to look. */
export interface Appearance {
  readonly noNumbers?: boolean | undefined;
  /** Entry i is for size i + 1. */
  readonly colors?: readonly CustomColor[] | undefined;
  readonly isMonochrome?: boolean | undefined;
  /** Larger pieces are left out. */
  readonly smallest?: number | undefined;
}

export interface Paint {
  readonly fill: string;
  /** For what is written on the fill. */
  readonly ink: string;
  /** Which marks it carries; 0 for none. */
  readonly pattern: number;
}

export function paintOf(
  rules: Rules,
  { size, color = rules.colorOf?.(size) }: Piece,
  largest: number,
  { colors, isMonochrome, noNumbers }: Appearance = {},
  hasLetters = rules.turnsOver,
): Paint {
  const isBall = !rules.hasSizes;
  const pattern = color ? patternOf(color) : isBall && isMonochrome && noNumbers ? size - 1 : 0;
  let rgb: number;
  if (isMonochrome) rgb = GREYS[(rules.turnsOver ? 2 : pattern) % GREYS.length];
  else if (color) rgb = LETTERS[color] ?? NEUTRAL;
  else if (colors) rgb = colors[size - 1].rgb;
  else if (isBall) rgb = BALLS[(size - 1) % BALLS.length];
  else rgb = hasLetters ? NEUTRAL : spectrumColor(size, largest);
  const [red, green, blue] = channelsOf(rgb);
  const isDark = 0.25 * red + 0.65 * green + 0.1 * blue < 128;
  return { fill: `#${rgb.toString(16).padStart(6, "0")}`, ink: isDark ? "#ffffff" : DARK_INK, pattern };
}

/** Red, then blue. */
export function faceFills({ isMonochrome }: Appearance): readonly string[] {
  return isMonochrome ? ["#ffffff", "#b4b4b4"] : ["#ff8478", "#74b4fb"];
}

export function channelsOf(rgb: number): number[] {
  return [16, 8, 0].map((shift) => (rgb >> shift) & 255);
}

function patternOf(letter: string): number {
  return [...new Set([...Object.keys(LETTERS), ..."abcdefghijklmnopqrstuvwxyz"])].indexOf(letter);
}

function spectrumColor(size: number, largest: number): number {
  const even = ((size - 1) * (SPECTRUM.length - 1)) / Math.max(1, largest - 1);
  // A few discs take pure colours, far apart; many share the whole spectrum.
  const place = largest <= 3 ? FEW[size - 1] : largest < SPECTRUM.length ? Math.floor(even) : even;
  const [one, other] = [Math.floor(place), Math.ceil(place)].map((index) => channelsOf(SPECTRUM[index]));
  return one.reduce(
    (rgb, channel, index) => 256 * rgb + Math.round(channel + (other[index] - channel) * (place % 1)),
    0,
  );
}
