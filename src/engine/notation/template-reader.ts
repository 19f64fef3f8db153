// Reads lines with a user's template. Every pattern here matches a bounded stretch of text, so a line takes linear time.

import { PEG_LETTERS } from "../core/move.js";
import type { Field, MoveTemplate } from "./move-template.js";

/** @internal The values of one move, in lower case. It has `from` or `disc`. */
interface TemplateMove {
  readonly to: string;
  readonly from?: string;
  /** A number, maybe with a colour letter; or a letter. */
  readonly disc?: string;
  readonly step?: string;
}

/** @internal */
interface TemplatePegs {
  readonly pegs: number;
  /** The words for pegs, besides their letters and numbers. */
  readonly names: readonly string[];
  /** Whether the user said that pegs are numbers. Only then is the 1 of "31" a peg in "{disc}{to}". */
  readonly areNumbered: boolean;
}

/** What may stand around a move without changing its meaning. */
const PUNCTUATION = " ,;.!|*`\"'()[]。、";
/** A program's question, a label, a step number or a bullet. */
const LEAD_IN = /(?:[:?>=]|^\d+[.)]|^[-•] )[ *`[(]{0,9}$/;
/** A move does not begin or end within a number or a word. */
const EDGE = "(?!(?<=\\d)\\d|(?<=[a-z])[a-z])";
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with this character
const TERMINAL_COLOR = /\x1b\[[\d;]{0,20}m/g;

/** @internal */
export class TemplateReader {
  private readonly template: MoveTemplate;
  private readonly texts: readonly string[];
  private readonly pegs: TemplatePegs;
  /** It has fields and spaces only, so other lines can look like it by chance. */
  private readonly isBare: boolean;
  private readonly move: RegExp;
  private readonly withOneBadValue: readonly RegExp[];

  constructor(template: MoveTemplate, pegs: TemplatePegs) {
    this.template = template;
    this.texts = template.texts.map(folded);
    this.pegs = pegs;
    this.isBare = this.texts.every((text) => text === "");
    this.move = new RegExp(EDGE + this.pattern() + EDGE, "g");
    this.withOneBadValue = template.fields.map((_, index) => new RegExp(`^${this.pattern(index)}$`));
  }

  /** The moves of a line, or none if it is another kind of line. `isFirst` says that no move has been read yet. */
  read(written: string, isFirst: boolean): TemplateMove[] | "unread" {
    const line = folded(written.replace(TERMINAL_COLOR, ""));
    const matches = [...line.matchAll(this.move)];
    if (matches.length === 0) return this.isGarbled(line) ? "unread" : [];

    const before = line.slice(0, matches[0].index);
    if (!isPunctuation(before)) {
      const isLeadIn = LEAD_IN.test(before) && !this.hasWords(before);
      if (this.isBare && !(isLeadIn && isFirst)) return this.isGarbled(line) ? "unread" : [];
      if (!isLeadIn) return "unread";
    }
    const gaps = matches.map((match, index) => line.slice(match.index + match[0].length, matches[index + 1]?.index));
    if (!gaps.every(isPunctuation)) return "unread";
    const moves = matches.map(({ groups }) => groups as unknown as TemplateMove);
    // A solver prints the atoms of an answer set in any order.
    return moves.sort((one, other) => Number(one.step ?? 0) - Number(other.step ?? 0));
  }

  private isGarbled(line: string): boolean {
    return this.hasWords(line) || this.withOneBadValue.some((pattern) => pattern.test(line));
  }

  /** Whether the line has all the template's texts, in order. One word, as in "{from} to {to}", is too little to go by. */
  private hasWords(line: string): boolean {
    const words = this.texts.filter((text) => text !== "");
    if (words.length < 2 || !words.some((word) => /\p{L}/u.test(word))) return false;
    let position = 0;
    for (const word of words) {
      const found = line.indexOf(word, position);
      if (found < 0) return false;
      position = found + word.length;
    }
    return true;
  }

  /** The pattern of a move, in which the field at `badIndex` may hold anything. */
  private pattern(badIndex?: number): string {
    const { fields } = this.template;
    const anything = this.isBare ? "\\S{1,2}" : ".{0,40}";
    const values = fields.map((field, index) => {
      if (index === badIndex) return anything;
      if (badIndex !== undefined) return `(?:${this.valuePattern(field, index)})`;
      return fields.indexOf(field) < index ? `\\k<${field}>` : `(?<${field}>${this.valuePattern(field, index)})`;
    });
    return this.texts.map((_, index) => this.textPattern(index) + (values[index] ?? "")).join("");
  }

  /** Spaces may come and go around a text, since programs pad their numbers. */
  private textPattern(index: number): string {
    const { texts, fields } = this.template;
    const followsField = index > 0;
    const precedesField = index < fields.length && fields[index] !== "rest";
    if (this.texts[index] === "") return followsField && precedesField && texts[index] !== "" ? " " : "";
    return (followsField ? " ?" : "") + escaped(this.texts[index]) + (precedesField ? " ?" : "");
  }

  private valuePattern(field: Field, index: number): string {
    const { texts, fields } = this.template;
    const neighbours = [texts[index] === "" && fields[index - 1], texts[index + 1] === "" && fields[index + 1]];
    if (field === "rest") return `${EDGE}.*`;
    if (field === "step") return "\\d{1,400}";
    if (field === "disc") return neighbours.some(Boolean) ? "\\d{1,7}[a-z]?" : "\\d{1,7}[a-z]?|[a-z]";

    const { pegs, names, areNumbered } = this.pegs;
    const touchesNumber = neighbours.includes("disc") || neighbours.includes("step");
    const numbers = touchesNumber && !areNumbered ? [] : Array.from({ length: pegs + 1 }, (_, peg) => String(peg));
    const words = [...names, ...PEG_LETTERS.slice(0, pegs), ...numbers].map(folded);
    const longestFirst = words.sort((one, other) => other.length - one.length);
    return longestFirst.map(escaped).join("|");
  }
}

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function isPunctuation(text: string): boolean {
  return [...text].every((character) => PUNCTUATION.includes(character));
}
