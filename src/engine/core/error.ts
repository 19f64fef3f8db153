/** Stable across releases; later releases may add codes. */
export type ErrorCode =
  | "BAD_INPUT"
  | "BAD_STATE"
  | "BAD_COUNT"
  | "BAD_RULES"
  | "ILLEGAL_MOVE"
  | "OUT_OF_RANGE"
  | "UNREACHABLE"
  | "TOO_LARGE"
  | "SEARCH_LIMIT"
  | "ABORTED"
  | "WRITE_FAILED";

/** Where the fault is. Lines, columns and moves count from 1. */
export interface ErrorPlace {
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  readonly move?: number | undefined;
}

/** @internal Writes an option, by its name in the library, as one face of the product has it. */
export type Speller = (name: string, value: string | undefined) => string;

/** A format character, which `quote` escapes: a user's text cannot pose as an option. */
const MARK = "\u2063";
const MARKED_OPTION = /\u2063(\w+)\u2063(.*?)\u2063/gs;

/** @internal Names an option in an error's message, and leaves its spelling to whoever shows the error. */
export function option(name: string, value?: string | number): string {
  return `${MARK}${name}${MARK}${value ?? ""}${MARK}`;
}

/** @internal `pegColors` as `peg-colors`, for flags, attributes and links. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** @internal An option as a field of JSON. */
export function asField(name: string, value: string | undefined): string {
  return value === undefined ? `"${name}"` : `"${name}": ${/^\d+$/.test(value) ? value : JSON.stringify(value)}`;
}

function asFlag(name: string, value: string | undefined): string {
  if (value === undefined) return `--${kebabCase(name)}`;
  return `--${kebabCase(name)} ${/^[\w,]+$/.test(value) ? value : `"${value}"`}`;
}

function spell(template: string, speller: Speller): string {
  return template.replace(MARKED_OPTION, (_, name, value) => speller(name, value || undefined));
}

/** The one error type. Its message is a sentence that names the cause and the fix. */
export class HanoiError extends Error {
  override readonly name = "HanoiError";
  readonly code: ErrorCode;
  readonly line: number | undefined;
  readonly column: number | undefined;
  readonly move: number | undefined;
  /** The first option that the message names, as the library calls it. */
  readonly option: string | undefined;
  readonly #template: string;

  constructor(code: ErrorCode, message: string, place: ErrorPlace = {}) {
    super(spell(message, asFlag));
    this.code = code;
    this.line = place.line;
    this.column = place.column;
    this.move = place.move;
    this.option = message.split(MARK)[1];
    this.#template = message;
  }

  /** @internal The message with its options not yet spelled: for a new error around this one, or for another thread. */
  get template(): string {
    return this.#template;
  }

  /** @internal */
  spelled(speller: Speller): string {
    return spell(this.#template, speller);
  }
}

/** @internal An error in one of many pieces of work says in which. */
export function about<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof HanoiError ? new HanoiError(error.code, `${place}: ${error.template}`) : error;
  }
}

/** @internal Undefined if the work throws. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @internal The same for a `HanoiError` only, or only for one with this code. */
export function unlessRefused<Result>(work: () => Result, code?: ErrorCode): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof HanoiError && error.code === (code ?? error.code)) return undefined;
    throw error;
  }
}
