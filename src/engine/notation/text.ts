import { HanoiError } from "../core/error.js";
import { oneOf, quote } from "../core/words.js";

/** Straight and curly quotes, and one that Windows-1252 has lost, as they go inside a character class. */
export const QUOTES = "\"'`‘’“”„«»\ufffd";

const WRAPPING = new RegExp(`[\\s\\u200b${QUOTES}]`);

/** Drops the white space, byte-order mark and quotes around a typed value. */
export function unwrap(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && WRAPPING.test(text[start])) start++;
  while (end > start && WRAPPING.test(text[end - 1])) end--;
  return text.slice(start, end);
}

/** One of a few names, in any case. `what` names the option in the error. */
export function parseChoice<Name extends string>(value: unknown, names: readonly Name[], what: string): Name {
  const typed = unwrap(String(value)).toLowerCase();
  const name = names.find((candidate) => candidate === typed);
  if (name !== undefined) return name;
  throw new HanoiError("BAD_INPUT", `${quote(value)} is not a known ${what}; use ${oneOf(names)}.`);
}

/** The same options, if they are an object and have no other names. `fix` says what to do about another. */
export function onlyOptions<Options>(
  options: Options,
  names: readonly string[],
  fix = (_name: string): string => `use ${oneOf(names)}`,
): Options {
  if (!isObject(options)) {
    throw new HanoiError("BAD_INPUT", `The options are ${quote(options)}; give an object with ${oneOf(names)}.`);
  }
  const [name] = Object.entries(options).find(([key, value]) => value !== undefined && !names.includes(key)) ?? [];
  if (name === undefined) return options;
  throw unknownOption(name, fix(name));
}

export function unknownOption(name: string, fix: string): HanoiError {
  return new HanoiError("BAD_INPUT", `There is no option ${quote(name)}; ${fix}.`);
}

/** In characters. Each text counts as a little longer than it is, for its entry. */
const REMEMBERED = { longest: 1000, inAll: 2 ** 19, perEntry: 32 };

/** For work on short texts that come again and again, such as the lines of answers and the cells of a table. */
export function remembering<Result>(read: (line: string) => Result): (line: string) => Result {
  const known = new Map<string, Result>();
  let room = REMEMBERED.inAll;
  return (line) => {
    if (line.length > REMEMBERED.longest) return read(line);
    const remembered = known.get(line);
    if (remembered !== undefined) return remembered;
    if (room <= 0) {
      known.clear();
      room = REMEMBERED.inAll;
    }
    room -= line.length + REMEMBERED.perEntry;
    const result = read(line);
    known.set(line, result);
    return result;
  };
}

/** A number, if that loses nothing of how it was written. As text, -1 would be guarded like a formula. */
export function numberOrText(text: string): number | string {
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Text that stays text in HTML and XML. XML has no way to write most control characters. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']|\p{Cc}/gu, (sign) => (sign < " " || sign > "~" ? " " : `&#${sign.charCodeAt(0)};`));
}
