// What a list means by its names for pegs and discs. The list as a whole shows that, and no replay has a say.

import type { Board } from "../../../engine/core/board.js";
import { pegLetter, thirdPeg } from "../../../engine/core/move.js";
import { towerPeg } from "../../../engine/core/state.js";
import { quote } from "../../../engine/core/words.js";
import type { PegPair } from "../../../engine/notation/move.js";
import type { WrittenMove } from "../entries.js";
import type { ReadingSetup } from "../options.js";
import { ALPHABET, isNumber, PLACE_LETTERS, PLACES, ROLE_LETTERS, ROLES } from "../words.js";

export interface Fault {
  readonly code: string;
  readonly reason: string;
}

/** The first moves show whether their numbers count steps. */
export const FIRST_MOVES = 32;
const MOST_RESOLVED = 1024;

export class Names {
  /** The names of the pegs, in the order in which they first come. */
  readonly used: string[] = [];
  /** Undefined until a peg is numbered. */
  readonly pegBase: 0 | 1 | undefined;
  /** Only custom has chosen the peg base, and a later move may overturn it. */
  readonly isPegBaseOpen: boolean;
  readonly discBase: 0 | 1;
  private readonly letters: string;
  /** The bare numbers beside the pegs count the steps, and name no discs. */
  private readonly countsSteps: boolean;
  /** A plan says what each disc stands on, so that a peg in it is an empty peg. */
  private readonly namesSupports: boolean;
  /** In "A → R" and "A to left", the A is a disc. */
  private readonly sourcesAreDiscs: boolean;
  private readonly setup: ReadingSetup;
  /** The moves that name both their pegs, and so mean the same in any state. */
  private readonly resolved = new Map<WrittenMove, PegPair>();

  constructor(moves: readonly WrittenMove[], setup: ReadingSetup) {
    const { pegs, sizes } = setup.puzzle.start;
    const { used } = this;
    this.setup = setup;
    this.sourcesAreDiscs = pegs === 3 && !setup.pegNames && moves[0]?.from === "a" && moves.every(isDiscAndPeg);
    for (const { from, to } of moves) {
      if (from && !this.sourcesAreDiscs && !used.includes(from)) used.push(from);
      if (to && !used.includes(to)) used.push(to);
    }
    this.letters = alphabetOf(used, pegs);
    this.countsSteps = countSteps(moves);
    this.namesSupports = moves.some((move) => move.leaves ?? move.landsOn);

    const sign = used.find((name) => name === "0" || name === String(pegs));
    const numbered = setup.pegNames ? undefined : moves.find(({ to }) => isNumber(to));
    const isFromZero = sign ? sign === "0" : numbered?.isTriple && !this.countsSteps;
    this.pegBase = setup.pegBase ?? (numbered && (isFromZero ? 0 : 1));
    this.isPegBaseOpen = setup.pegBase === undefined && !sign && numbered !== undefined;
    this.discBase = this.discBaseOf(moves, String(sizes));
  }

  /** Whether every name means the same in both. */
  equals(other: Names): boolean {
    const choices = ["pegBase", "discBase", "letters", "countsSteps", "namesSupports", "sourcesAreDiscs"] as const;
    return choices.every((choice) => this[choice] === other[choice]);
  }

  /** −1 if there is no such peg. */
  peg(name?: string): number {
    if (!name) return -1;
    const { puzzle, pegNames } = this.setup;
    const peg = pegNames?.indexOf(name) ?? this.usualPeg(name);
    return peg >= 0 && peg < puzzle.rules.pegs ? peg : -1;
  }

  /** A disc that cannot be read is NaN. */
  discOf(move: WrittenMove): number | undefined {
    return this.setup.ignoreDiscs && move.from ? undefined : this.disc(this.label(move));
  }

  numbersOf(move: WrittenMove): PegPair {
    return { from: this.peg(move.from), to: this.peg(move.to), disc: this.discOf(move) };
  }

  /** Whether two moves could be the same, however each is written. */
  areSame(one: WrittenMove, other: WrittenMove): boolean {
    const isSameDisc = !one.disc || !other.disc || this.disc(one.disc) === this.disc(other.disc);
    const isSameSource = !one.from || !other.from || this.peg(one.from) === this.peg(other.from);
    return this.peg(one.to) >= 0 && this.peg(one.to) === this.peg(other.to) && isSameSource && isSameDisc;
  }

  resolve(written: WrittenMove, board: Board): PegPair | Fault {
    const known = this.resolved.get(written);
    if (known) return known;
    const move = this.sourcesAreDiscs ? { ...written, disc: written.from, from: undefined } : written;
    const { ignoreDiscs, puzzle } = this.setup;
    const { from, to, disc } = this.numbersOf(move);
    if (Number.isNaN(disc)) return { code: "unreadable", reason: `Cannot read ${quote(move.disc)} as a disc.` };
    if (move.from && from < 0) return this.noSuchPeg(move.from);
    if (move.to && to < 0) return this.noSuchPeg(move.to);
    const hasColors = !ignoreDiscs && puzzle.start.inventory?.some(({ color }) => color);
    const color = hasColors ? (/\d([a-z])$/.exec(move.disc ?? "")?.[1] ?? move.color) : undefined;
    const pair = { from, to, disc, color };
    const isPlan = move.notation === "pddl" && this.namesSupports && !ignoreDiscs;
    if (from < 0 || to < 0 || isPlan) return this.byDiscs(move, pair, isPlan, board);
    if (this.resolved.size < MOST_RESOLVED) this.resolved.set(written, pair);
    return pair;
  }

  /** A move may give a peg by the disc that is on it. */
  private byDiscs(
    move: WrittenMove,
    { from, to, disc, color }: PegPair,
    isPlan: boolean,
    board: Board,
  ): PegPair | Fault {
    const leaves = this.disc(move.leaves) ?? 0;
    const landsOn = this.disc(move.landsOn) ?? 0;
    const source = from >= 0 && !isPlan ? from : locate(board, disc, color);
    const target = to >= 0 ? to : locate(board, landsOn);
    if (typeof source !== "number") return source;
    if (typeof target !== "number") return target;
    const code = "wrong-support";
    if (isPlan && source !== target && board.top(source) === disc) {
      const base = board.top(source, 1);
      const top = board.top(target);
      const standsThere = from >= 0 ? from === source && base === 0 : !move.leaves || leaves === base;
      if (!standsThere)
        return { code, reason: `Disc ${disc} stands on ${support(source, base)}, not on ${support(from, leaves)}.` };
      if (top !== landsOn)
        return { code, reason: `Disc ${disc} cannot go on ${support(target, landsOn)}, which disc ${top} covers.` };
    }
    return { from: source, to: target, disc, color };
  }

  /** Discs count from 0 if a disc 0 comes before the largest disc's usual number. */
  private discBaseOf(moves: readonly WrittenMove[], largest: string): 0 | 1 {
    for (const move of moves) {
      const label = this.label(move);
      if (label === "0") return 0;
      if (label === largest) break;
    }
    return 1;
  }

  private label({ disc, number }: WrittenMove): string | undefined {
    return disc ?? (this.countsSteps ? undefined : number?.toString());
  }

  private usualPeg(name: string): number {
    const { start, goal, rules, pddlNames } = this.setup.puzzle;
    if (pddlNames?.pegs.includes(name)) return pddlNames.pegs.indexOf(name);
    if (isNumber(name)) return Number(name) - (this.pegBase ?? 1);
    const letter = name.length === 1 ? this.letters.indexOf(name) : -1;
    if (letter >= 0 && !ROLE_LETTERS.includes(this.letters)) return letter;
    const role = letter >= 0 ? letter : ROLES.findIndex((names) => names.includes(name));
    if (role < 0) return name.startsWith("right") ? rules.pegs - 1 : PLACES.findIndex((names) => names.includes(name));
    const source = towerPeg(start) ?? 0;
    const target = towerPeg(goal.target) ?? rules.pegs - 1;
    const spare = rules.pegs === 3 && source !== target ? thirdPeg(source, target) : -1;
    return [source, spare, target][role];
  }

  private noSuchPeg(name: string): Fault {
    const { puzzle, pegNames } = this.setup;
    const base = this.pegBase ?? 1;
    const last = puzzle.rules.pegs - 1;
    const known = pegNames?.join(", ") ?? (isNumber(name) ? `${base} to ${base + last}` : `A to ${pegLetter(last)}`);
    const shown = /^(?:\d+|.)$/.test(name) ? name.toUpperCase() : quote(name);
    return { code: "no-such-peg", reason: `There is no peg ${shown}: the pegs are ${known}.` };
  }

  private disc(label: string | undefined): number | undefined {
    if (label === undefined) return undefined;
    const { start, pddlNames } = this.setup.puzzle;
    if (pddlNames?.discs.includes(label)) return pddlNames.discs.indexOf(label) + 1;
    if (isNumber(label)) return Number.parseInt(label, 10) + 1 - this.discBase;
    if (label.length === 1) return ALPHABET.indexOf(label) + 1 || Number.NaN;
    if (/^m/.test(label)) return start.sizes === 3 ? 2 : undefined;
    // "The smaller disc" is one disc only among two, and "the small disc" among three.
    const isClear = label.endsWith("est") || start.sizes <= (label.endsWith("er") ? 2 : 3);
    return isClear ? (/^(?:larg|big)/.test(label) ? start.sizes : 1) : undefined;
  }
}

function isDiscAndPeg({ disc, from, to }: WrittenMove): boolean {
  return !disc && /^[a-h] (?:[lmr]|left|middle|right)$/.test(`${from} ${to}`);
}

/** Numbers that run 1, 2, 3, … are steps, even if a few are missing. */
function countSteps(moves: readonly WrittenMove[]): boolean {
  const numbers = moves
    .slice(0, FIRST_MOVES)
    .map(({ number }) => number)
    .filter((number) => number !== undefined);
  const rises = numbers.filter((number, index) => number === numbers[index - 1] + 1).length;
  return numbers.length >= 3 && rises >= 0.75 * (numbers.length - 1);
}

/** The alphabet that has the most of the letters that a list uses. */
function alphabetOf(names: readonly string[], pegs: number): string {
  const used = names.filter((name) => name.length === 1 && !isNumber(name));
  const usual = ALPHABET.slice(0, pegs);
  if (used.every((name) => usual.includes(name))) return usual;
  const covered = (letters: string): number => used.filter((name) => letters.includes(name)).length;
  const others = [...PLACE_LETTERS, ...ROLE_LETTERS.filter(([source]) => used.includes(source))];
  return others.reduce((best, letters) => (covered(letters) > covered(best) ? letters : best), usual);
}

/** The peg of a disc. Of equal discs, the one that is on top. */
function locate(board: Board, disc = 0, color?: string): number | Fault {
  const { costs, equalDiscs } = board.rules;
  const isOnTop = (_: unknown, peg: number) => board.top(peg) === disc && (!color || board.topColor(peg) === color);
  const top = costs.findIndex(isOnTop);
  if (!disc || (equalDiscs && costs.findLastIndex(isOnTop) > top))
    return { code: "unreadable", reason: "The disc is not clear; name the source." };
  const peg = top >= 0 ? top : costs.findIndex((_, peg) => board.state().stacks()[peg].includes(disc));
  return peg >= 0 ? peg : { code: "wrong-disc", reason: `There is no disc ${disc}.` };
}

function support(peg: number, disc: number): string {
  return disc > 0 ? `disc ${disc}` : `peg ${pegLetter(peg)}`;
}
