// States as people type them, not yet checked against any rules.

import { HanoiError } from "../core/error.js";
import { PEG_LETTERS } from "../core/move.js";
import { type Piece, State } from "../core/state.js";
import { quote, readable } from "../core/words.js";
import { QUOTES, unwrap } from "./text.js";

/** A state as text (`CBAC`, `AAB:RRB`, `[[3,1],[2],[]]`), as stacks from bottom to top, or as a `State`. */
export type StateInput = string | State | readonly (readonly (number | string | Piece)[])[];

/** @internal A peg that holds every disc: by its number, by its place in the row, or whichever is nearest. */
type TowerPeg = number | "middle" | "last" | "any";

/** @internal */
export type WrittenState = { readonly faces?: string | undefined } & (
  | { readonly kind: "tower"; readonly peg: TowerPeg; readonly text: string }
  /** A peg for each disc, smallest first. */
  | { readonly kind: "places"; readonly places: Uint8Array; readonly isNumbered: boolean }
  | { readonly kind: "stacks"; readonly stacks: readonly (readonly Piece[])[] }
);

/** Room for a million discs as stacks, a line each. */
const LONGEST_STATE = 32 * 2 ** 20;
const FILLER = new RegExp(`[\\s\\u200b,;${QUOTES}]+`, "g");
const STACK_TOKEN = new RegExp(`\\d+[A-Za-z]?|[^\\s,;${QUOTES}]`, "g");

/** None is a state in letters: each has a letter past P. */
const TOWER_WORDS = new Map<string, TowerPeg>([
  ["left", 0],
  ["first", 0],
  ["centre", "middle"],
  ["center", "middle"],
  ["right", "last"],
  ["last", "last"],
  ["tower", "any"],
]);

/** @internal `what` names the state in errors, as in "The start". */
export function readState(input: StateInput, what: string, pegs = 3): WrittenState {
  if (input instanceof State) {
    if (input.levels) return { kind: "stacks", stacks: input.pieces() };
    return readState(String(input), what, input.pegs);
  }
  if (Array.isArray(input)) return { kind: "stacks", stacks: readStacks(input, what) };
  if (typeof input === "number" && PEG_LETTERS[input]) {
    throw new HanoiError(
      "BAD_STATE",
      `${what} is ${input}, but only a move counts pegs from 0; for a tower on that peg, write "${PEG_LETTERS[input]}" or "${input + 1}".`,
    );
  }
  if (typeof input !== "string") throw notAState(input, what);
  if (input.length > LONGEST_STATE) {
    throw new HanoiError("TOO_LARGE", `${what} is too long; a state may have ${readable(LONGEST_STATE)} characters.`);
  }
  const [body, faceText, ...rest] = unwrap(input).split(":", 3);
  if (rest.length > 0) throw notAState(input, what);
  return { ...readBody(body, what, pegs), faces: faceText?.replace(FILLER, "").toUpperCase() };
}

function readBody(body: string, what: string, pegs: number): WrittenState {
  const compact = body.replace(FILLER, "");
  if (/^[[({]{2}/.test(compact)) return { kind: "stacks", stacks: readStacks(splitStacks(body, what), what) };
  if (/^\|.*\|$/.test(compact)) return { kind: "stacks", stacks: readStacks(splitBars(body), what) };

  const inner = compact.replace(/^[[({](.*)[\])}]$/, "$1");
  const word = inner.length < 8 ? inner.toLowerCase() : "";
  // MIDDLE is also six discs, on a board that has a peg M.
  const peg = word === "middle" && pegs <= PEG_LETTERS.indexOf("M") ? "middle" : TOWER_WORDS.get(word);
  if (peg !== undefined) return { kind: "tower", peg, text: inner };

  const isNumbered = /^\d+$/.test(inner);
  const places = isNumbered ? numberedPlaces(body, what, pegs) : letteredPlaces(inner, what);
  return places.length === 1 ? { kind: "tower", peg: places[0], text: inner } : { kind: "places", places, isNumbered };
}

function letteredPlaces(letters: string, what: string): Uint8Array {
  const stray = /[^A-Za-z]/u.exec(letters);
  if (!stray) return new TextEncoder().encode(letters.toUpperCase()).map((code) => code - 65);
  throw new HanoiError(
    "BAD_STATE",
    `${what} has ${quote(stray[0])} where the peg of disc ${stray.index + 1} should be; write a letter for each disc, as in CBAC, or stacks, as in [[3,1],[2],[]].`,
  );
}

/** Pegs count from 1. Where no peg has two digits, the numbers need nothing between them. */
function numberedPlaces(body: string, what: string, pegs: number): Uint8Array {
  const numbers = body.match(/\d+/g) ?? [];
  const pegNumbers = numbers.length === 1 && pegs < 10 ? [...numbers[0]] : numbers;
  const stray = pegNumbers.find((number) => Number(number) < 1 || Number(number) > PEG_LETTERS.length);
  if (stray === undefined) return Uint8Array.from(pegNumbers, (number) => Number(number) - 1);
  throw new HanoiError(
    "BAD_STATE",
    `${what} names peg ${quote(stray)}, but numbered pegs count from 1, to at most ${PEG_LETTERS.length}; write 1 or A for the first.`,
  );
}

function splitStacks(text: string, what: string): string[][] {
  const stacks: string[][] = [];
  let depth = 0;
  let isClosed = false;
  for (const [token] of text.matchAll(STACK_TOKEN)) {
    if (isClosed) throw notAState(text, what);
    if ("[({".includes(token) && depth < 2) {
      if (++depth === 2) stacks.push([]);
    } else if ("])}".includes(token)) isClosed = --depth === 0;
    else if (depth === 2 && /^\d/.test(token)) stacks[stacks.length - 1].push(token);
    else throw notAState(text, what);
  }
  if (isClosed) return stacks;
  throw new HanoiError("BAD_STATE", `${what} lacks a closing bracket; write stacks as in [[3,1],[2],[]].`);
}

/** PEBL's `|2|31||`: a digit a disc, unless something stands between the numbers. */
function splitBars(text: string): string[][] {
  const disc = /\d[\s,;]+\d/.test(text) ? /\d+[a-z]?|[^\s,;]/gi : /\d[a-z]?|[^\s,;]/gi;
  return text
    .split("|")
    .slice(1, -1)
    .map((stack) => stack.match(disc) ?? []);
}

/** Zeros stand for the empty places of an array of fixed length, at either end of it. */
function readStacks(stacks: readonly unknown[], what: string): Piece[][] {
  return Array.from(stacks, (stack) => {
    const pieces = Array.isArray(stack) ? Array.from(stack, readPiece) : [undefined];
    if (!pieces.every((piece) => piece !== undefined)) {
      throw new HanoiError("BAD_STATE", `${what} must hold a list of disc numbers for each peg, as in [[3,1],[2],[]].`);
    }
    const isDisc = ({ size }: Piece): boolean => size !== 0;
    const discs = pieces.slice(Math.max(0, pieces.findIndex(isDisc)), pieces.findLastIndex(isDisc) + 1);
    const stray = discs.find(({ size }) => size < 1);
    if (!stray) return discs;
    throw new HanoiError("BAD_STATE", `${what} has a disc ${stray.size}; number the discs from 1, the smallest.`);
  });
}

function readPiece(written: unknown): Piece | undefined {
  if (typeof written === "number") return Number.isInteger(written) ? { size: written } : undefined;
  const { size, color = "" } = Object(written) as Partial<Piece>;
  const match = /^(\d+)([a-z]?)$/i.exec(typeof written === "string" ? written : `${size}${color}`);
  if (!match) return undefined;
  return match[2] ? { size: Number(match[1]), color: match[2].toLowerCase() } : { size: Number(match[1]) };
}

function notAState(input: unknown, what: string): HanoiError {
  return new HanoiError(
    "BAD_STATE",
    `${what}, ${quote(input)}, is not a state; write a peg letter for each disc, as in CBAC, or stacks, as in [[3,1],[2],[]].`,
  );
}

/** @internal How many sizes a state shows; a tower shows none. */
export function writtenSizes(written: WrittenState, equalDiscs = false): number | undefined {
  if (written.kind === "tower") return undefined;
  if (written.kind === "places") return written.places.length;
  const pieces = written.stacks.flat();
  return equalDiscs ? pieces.reduce((largest, { size }) => Math.max(largest, size), 0) : pieces.length;
}

/** @internal How many pegs a state shows, if it shows them all. */
export function pegsShown(input: StateInput | undefined, what: string): number | undefined {
  if (input instanceof State) return input.pegs;
  if (typeof input !== "string") return Array.isArray(input) ? input.length : undefined;
  const written = /[|[({]/.test(input) ? readState(input, what, PEG_LETTERS.length) : undefined;
  return written?.kind === "stacks" ? written.stacks.length : undefined;
}
