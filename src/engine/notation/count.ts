import { HanoiError } from "../core/error.js";
import { capitalized, counted, quote, readable } from "../core/words.js";
import { unwrap } from "./text.js";

/** A whole number from 0: a bigint, a safe integer, or text such as `1,000`, `1e6` or `2^64-1`. */
export type Count = bigint | number | string;

/** Three times the digits of the longest solution, 2^1,000,000 − 1. */
const MOST_DIGITS = 1_000_000;
const MOST_OPERATORS = 16;

/** @internal Reads a count exactly. `what` names it in errors, as in "the disc count". */
export function parseCount(value: Count, what = "the count"): bigint {
  const count = typeof value === "string" ? evaluate(value, what) : fromNumber(value, what);
  if (count >= 0n) return count;
  throw new HanoiError("BAD_COUNT", `${quote(value)} is negative, and ${what} must be 0 or more.`);
}

/** @internal A count within stated bounds, as a number. `most` is a limit of this program. */
export function parseInteger(value: Count, what: string, least: number, most: number): number {
  const count = parseCount(value, what);
  if (count >= least && count <= most) return Number(count);
  throw new HanoiError(
    count > most ? "TOO_LARGE" : "OUT_OF_RANGE",
    `${capitalized(what)} must be from ${readable(least)} to ${readable(most)}, not ${readable(count)}.`,
  );
}

/** @internal Refuses more than `most` of a unit, such as "disc", for a job, such as "longest paths". */
export function checkLimit(count: number | bigint, most: number, unit: string, job: string): void {
  if (count <= most) return;
  throw new HanoiError(
    "TOO_LARGE",
    `The limit for ${job} is ${counted(most, unit)}, not ${readable(count)}; use fewer.`,
  );
}

/** @internal A number that stands for a choice. */
export function parseOneOf<const Choice extends number>(
  value: Count,
  what: string,
  choices: readonly Choice[],
): Choice {
  const count = parseCount(value, what);
  const choice = choices.find((each) => BigInt(each) === count);
  if (choice !== undefined) return choice;
  throw new HanoiError("OUT_OF_RANGE", `For ${what}, give ${choices.join(" or ")}, not ${readable(count)}.`);
}

function fromNumber(value: unknown, what: string): bigint {
  if (typeof value === "bigint") return value;
  if (typeof value !== "number" || !Number.isInteger(value)) throw unreadable(value, what);
  if (Number.isSafeInteger(value)) return BigInt(value);
  throw new HanoiError(
    "BAD_COUNT",
    `${value} is past 2^53 and may have been rounded; give ${what} as a bigint or a string.`,
  );
}

/** A sum of products of powers, without brackets. */
function evaluate(typed: string, what: string): bigint {
  const text = unwrap(typed).replaceAll("−", "-").replaceAll("**", "^");
  const tooLarge = (): HanoiError =>
    new HanoiError(
      "TOO_LARGE",
      `${quote(typed)} is too large for ${what}; a count may have up to ${readable(MOST_DIGITS)} digits.`,
    );
  if (text.length > 2 * MOST_DIGITS) throw tooLarge();
  if (text.split(/[-+*×^]/, MOST_OPERATORS + 2).length > MOST_OPERATORS + 1) throw unreadable(typed, what);
  if (/^\d+[-+]\d+$/.test(text)) {
    throw new HanoiError(
      "BAD_COUNT",
      `${quote(typed)} for ${what} looks like a power without its ^, which cmd.exe drops; write it as in 2**63-1, or give one number.`,
    );
  }

  const number = (part: string): bigint => {
    const parsed = splitDecimal(part.trim());
    if (!parsed) throw unreadable(typed, what);
    if (parsed.digits.length + parsed.zeros > MOST_DIGITS) throw tooLarge();
    return BigInt(parsed.digits) * 10n ** BigInt(parsed.zeros);
  };
  const product = (term: string): bigint => {
    const powers = term.split(/[*×]/).map((factor) => factor.split("^").map(number));
    if (powers.some((power) => power.length > 2)) throw unreadable(typed, what);
    // Sized before it is computed, so that 9^999999999999 is refused at once.
    const digits = powers.reduce(
      (sum, [base, exponent = 1n]) => sum + (base > 1n ? log10(base) * Number(exponent) : 0),
      0,
    );
    if (digits > MOST_DIGITS) throw tooLarge();
    return powers.reduce(
      (all, [base, exponent = 1n]) => all * (base > 1n || exponent === 0n ? base ** exponent : base),
      1n,
    );
  };

  // A sign starts a term, unless it belongs to an exponent as in 1e+6.
  const terms = text.split(/(?<![eE])(?=[-+])/);
  return terms.reduce((sum, term) => sum + (term[0] === "-" ? -1n : 1n) * product(term.replace(/^[-+]/, "")), 0n);
}

/** A whole number as its digits and the zeros that follow them. */
function splitDecimal(text: string): { digits: string; zeros: number } | undefined {
  const [head, ...groups] = text.split(/[,_'’\p{Zs}]/u);
  if (groups.length > 0) {
    const isGrouped = /^[1-9]\d{0,2}$/.test(head) && groups.every((group) => /^\d{3}$/.test(group));
    const isUnderscored = /^[\d_]+$/.test(text) && head !== "" && groups.every(Boolean);
    return isGrouped || isUnderscored ? { digits: head + groups.join(""), zeros: 0 } : undefined;
  }
  const match = /^(\d+)(?:\.(\d+))?(?:[eE]\+?(\d+))?$/.exec(text);
  if (!match) return undefined;
  const [, whole, fraction = "", exponent] = match;
  // 1.000 is a thousand in much of the world and one in the rest.
  if (fraction.length === 3 && exponent === undefined) return undefined;
  const zeros = Number(exponent ?? 0) - fraction.length;
  const digits = whole + fraction;
  if (zeros >= 0) return { digits, zeros };
  return /^0+$/.test(digits.slice(zeros)) ? { digits: digits.slice(0, zeros), zeros: 0 } : undefined;
}

function log10(value: bigint): number {
  return value < 2n ** 1000n ? Math.log10(Number(value)) : value.toString(16).length * Math.log10(16);
}

function unreadable(value: unknown, what: string): HanoiError {
  return new HanoiError(
    "BAD_COUNT",
    `Cannot read ${quote(value)} as ${what}; write a whole number, as in 12, 1,000,000, 1e6 or 2^64-1.`,
  );
}

/** @internal Both ends are included. */
export interface Range {
  readonly least: bigint;
  readonly most: bigint;
}

/** @internal Reads `10..20`, `10-20` or `[10, 20]`. A lone count is a range of one. */
export function parseRange(value: Count | readonly [Count, Count], what: string): Range {
  const typed = typeof value === "string" ? unwrap(value) : undefined;
  // 10-20 is a range, but 2^20-1 is a count.
  const parts = typed?.split(/^[\d,_ ]+-[\d,_ ]+$/.test(typed) ? "-" : /\.\.\.?|[:–…]| to /) ?? [value].flat();
  const [least, most = least] = parts.map((part) => parseCount(part, what));
  if (parts.length <= 2 && least <= most) return { least, most };
  throw new HanoiError(
    "BAD_COUNT",
    `Cannot read ${quote(value)} as ${what}; give a number, or a rising range as in 10..20.`,
  );
}
