// What the stages of the reader hand to each other.

import type { Notation } from "./reading.js";

/** A line of the text, or a part of one. */
export interface Source {
  readonly text: string;
  /** Its offset in the whole text. */
  readonly start: number;
  readonly line: number;
}

/** What a move says, before it meets a puzzle. Names are in lower case. */
export interface WrittenMove {
  readonly notation: Notation;
  /** The same for moves that are worded alike. */
  readonly form: string;
  /** A number, maybe with a colour letter; a letter; or a size such as "small". Of several discs, the largest. */
  readonly disc?: string | undefined;
  readonly color?: string | undefined;
  /** A bare number beside the pegs. Only the whole list shows whether these name discs or count steps. */
  readonly number?: number | undefined;
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  /** In a plan, the discs that it lay on and lands on. */
  readonly leaves?: string | undefined;
  readonly landsOn?: string | undefined;
  /** It speaks of so many discs at once; 0 if it does not say how many. */
  readonly several?: number | undefined;
  /** It is three values with no words, whose pegs count from 0 by custom. */
  readonly isTriple?: boolean | undefined;
  /** Only the order of its values says which is which. */
  readonly isAssumed?: boolean | undefined;
}

/** The discs of each peg, as in `["2 1", "", ""]`; or a peg letter for each disc, as in `"AA"`. */
export type WrittenState = string | readonly string[];

/** A `move` is made. A `remark` has other words around its move, and a `heading` speaks of several discs. */
export interface MoveEntry {
  readonly kind: "move" | "remark" | "heading";
  readonly text: string;
  readonly move: WrittenMove;
  /** The tokens of its sentence before and after it. */
  readonly lead: string;
  readonly tail: string;
}

/**
 * A `garbled` line looks like a move. An `unread` one has a peg or a disc, which matters only inside a list.
 * A `count` is a number alone, `open` begins a list as "moves = [" does, and a `break` is a fence or a last bracket.
 */
type TextKind = "garbled" | "unread" | "prose" | "count" | "ellipsis" | "blank" | "open" | "break";

/** One peg of a state whose other pegs may be on other lines. */
export type Stack = { readonly kind: "stack"; readonly text: string; readonly peg: string; readonly discs: string };

export type Entry =
  | MoveEntry
  | Stack
  | { readonly kind: "state"; readonly text: string; readonly state: WrittenState }
  | { readonly kind: TextKind; readonly text: string };

/** What a line says. One with no entries is decoration. */
export interface Content {
  readonly entries: readonly Entry[];
  /** The text without its markup and its label; or nothing, if there is no more to find in it. */
  readonly plain: string;
  /** The step number that it begins with. */
  readonly step: number | undefined;
  readonly isTitle: boolean;
  /** Its class may change with the lines around it. */
  readonly needsNeighbours: boolean;
  /** How many more square brackets it opens than it closes. */
  readonly brackets: number;
  /** It begins a list in brackets. */
  readonly opens: boolean;
}

export interface Line {
  readonly source: Source;
  content: Content;
}

/** An entry, and where it stands. */
export interface Item<Kind extends Entry = Entry> {
  readonly entry: Kind;
  readonly source: Source;
  readonly step?: number | undefined;
  readonly isTitle?: boolean | undefined;
}

export function only(...entries: Entry[]): Content {
  return { entries, plain: "", step: undefined, isTitle: false, needsNeighbours: false, brackets: 0, opens: false };
}

export function withEntries(content: Content, entries: readonly Entry[]): Content {
  const { plain, step, isTitle, needsNeighbours, brackets, opens } = content;
  return { entries, plain, step, isTitle, needsNeighbours, brackets, opens };
}

export const BLANK = only({ kind: "blank", text: "" });

export function isMove(entry: Entry | undefined): entry is MoveEntry & { readonly kind: "move" } {
  return entry?.kind === "move";
}

/** Every move gets every field, since objects of one shape are several times as fast to read. */
export function moveEntry(written: WrittenMove, text: string, lead = "", tail = ""): MoveEntry {
  const { notation, form, disc, color, number, from, to, leaves, landsOn, several, isTriple, isAssumed } = written;
  const move = { notation, form, disc, color, number, from, to, leaves, landsOn, several, isTriple, isAssumed };
  return { kind: several === undefined ? "move" : "heading", text, move, lead, tail };
}

export function asRemark({ text, move, lead, tail }: MoveEntry): MoveEntry {
  return { kind: "remark", text, move, lead, tail };
}
