// A program prints every move in one shape, whose slots are the move. That needs no dictionary but for a few hints.

import { asRemark, type Entry, isMove, type Line, type MoveEntry, moveEntry } from "../entries.js";
import type { ReadingSetup } from "../options.js";
import { discIn } from "./forms.js";
import { takeStacks } from "./stacks.js";
import { CAPITAL, tokens, valueIn } from "./tokens.js";

const { raw } = String;
/** The tokens that may be the two pegs, the surest first. Failing these, the last two numbers are. */
const PEG_TOKENS = [`@?${CAPITAL}`, raw`${CAPITAL}|@\S+`, raw`@\S+`, "[a-z]"].map((kind) => new RegExp(`^(?:${kind})$`));
const PRECEDES_SOURCE = /(?:^| )(?:from|vo[nm]|desde|DE|de|DA|dal?|van|från|dari|từ|ze?|из|со?|من|[从從由])(?: |$)/;
const FOLLOWS_SOURCE = /^(?:から|에서|से)/;
/** Sentences that describe or deny, calls, sums, chains, and a disc that has a word for its name. */
const OTHER_TALK = tokens(
  [
    raw`(?:is|was|not|if|or|would|twice|we|this|that|for|with|will|need|each|may|must|discs=\S+|[?=*{}]|\.\.\.) `,
    raw`^@\S+ :|[a-z] \( .*,|^(?:move )?disc=/ .+ from |(?:to|→) \S+ (?:[,.] )?(?:back )?(?:to|→) `,
  ].join("|"),
  "",
);
/** What a program prints before it reads a number. A title that states the task is none. */
const PROMPT =
  /^(?!.*\b(?:goal|task|mov\w+|transfer|from|example|start|undo)\b)|\b(?:enter|input|how many|number of)\b/i;
/** Only such a prompt may have all the moves on its line. */
const ASKS_FOR_SIZE = /\b(?:enter|input|how many|number of)\b|^(?:dis[ck]s|n) ?[:?=→]/i;
/** A prompt ends in a sign or in "discs", and maybe the number that was typed. */
const PROMPT_END = /(?:[:?=→!]|dis[ck]s|[\u0250-\uffff]) ?(?:\d+ (?=\D|\d \d))??(?=\S)/g;
const LONGEST = { line: 2000, prompt: 200 };

const hasMove = ({ content }: Line): boolean => content.entries.some(isMove);
const isBlank = (line: Line | undefined): boolean => line?.content.entries[0]?.kind === "blank";

export class ProgramReader {
  private readonly setup: ReadingSetup;
  /** The form of the program's moves, once lines have shown it. */
  private shape: string | undefined;
  private hasMoves = false;

  constructor(setup: ReadingSetup) {
    this.setup = setup;
  }

  /** Changes the class of those lines that are the program's moves, or look like them. */
  reread(lines: readonly Line[]): void {
    if (this.shape || !this.hasMoves) this.readShape(lines);
    if (!this.hasMoves) this.readPrompt(lines);
  }

  /** The commonest shape is a program's, if it has more moves than the known forms do. */
  private readShape(lines: readonly Line[]): void {
    const others = lines.filter((line) => line.content.plain && !hasMove(line));
    const known = lines.reduce((count, line) => count + (hasMove(line) ? line.content.entries.length : 0), 0);
    if (!this.shape && known >= others.length) return;
    const shaped = others.map(({ content }) => this.inShape(content.plain));
    const counts = new Map<string, number>();
    for (const { move } of shaped.flat()) counts.set(move.form, (counts.get(move.form) ?? 0) + 1);
    const [form, count = 0] = [...counts].sort((one, other) => other[1] - one[1])[0] ?? [];
    if (count > known && count >= Math.min(2, this.setup.puzzle.start.discs, lines.length)) this.shape ??= form;
    if (!this.shape) return;
    for (const [index, line] of others.entries())
      line.content = { ...line.content, entries: this.beside(this.shape, shaped[index], line) };
  }

  /** A line that only begins as the shape does is garbled, and a move in another shape is a remark. */
  private beside(shape: string, moves: readonly MoveEntry[], { content: { plain, entries } }: Line): readonly Entry[] {
    if (moves.length > 0 && moves.every(({ move }) => move.form === shape))
      return [...moves, ...entries.filter(({ kind }) => kind === "state")];
    const opening = shape.split("_")[0];
    const isAlike = opening !== "" && this.setup.lineReader.tokensOf(plain).startsWith(opening);
    if (isAlike && !entries.some(({ kind }) => kind === "heading")) return [{ kind: "garbled", text: plain }];
    return moves.length > 0 ? moves.map(asRemark) : entries;
  }

  /** The moves of a line in unknown words: one, or several that are alike. */
  private inShape(plain: string): MoveEntry[] {
    if (plain.length > LONGEST.line) return [];
    const text = takeStacks(plain).rest.replace(/[\s:.,;!]+$/, "");
    const read = (part: string): MoveEntry | undefined => moveInShape(part, this.setup.lineReader.tokensOf(part));
    const whole = read(text);
    const parts = whole ? [whole] : text.split(/[,;.] /).map(read);
    return parts.every((part) => part !== undefined) ? parts : [];
  }

  /** Piped input leaves a program's prompt on the line of move 1, which then ends in the form of move 2. */
  private readPrompt(lines: readonly Line[]): void {
    const second = lines.findIndex(hasMove);
    this.hasMoves = second >= 0;
    // With one disc, or with all the moves on one line, there is no move 2 to compare with.
    if (!this.hasMoves) {
      const prompt = this.setup.puzzle.start.discs === 1 ? PROMPT : ASKS_FOR_SIZE;
      lines.findLast((line) => this.readAfter(prompt, line));
      return;
    }
    const first = lines.slice(0, second).findLastIndex(({ content }) => content.entries.some(isSaid));
    const isApart = isBlank(lines[first + 1]) && !isBlank(lines[second + 1]);
    const form = lines[second].content.entries.find(isMove)?.move.form;
    if (first >= 0 && !isApart && lines[first].content.plain.length <= LONGEST.prompt)
      this.readAfter(PROMPT, lines[first], form);
  }

  private readAfter(prompt: RegExp, line: Line, form?: string): boolean {
    const { plain } = line.content;
    if (plain.endsWith(":") || (!form && /: \d+(?:, \d+){2,}$/.test(plain))) return false;
    for (const { 0: end, index } of plain.slice(0, LONGEST.prompt).matchAll(PROMPT_END)) {
      const afterPrompt = plain.slice(index + end.length);
      if (!prompt.test(plain.slice(0, index + end.length))) continue;
      for (const rest of [afterPrompt, afterPrompt.replace(/^\d+ ?/, "")]) {
        const known = this.shape ? [] : this.setup.lineReader.entriesOf(rest);
        // One line shows no shape, so a word must tell its source.
        const entries = known.some(isMove)
          ? known
          : this.inShape(rest).filter(({ move }) => this.shape || !move.isAssumed);
        const [first] = entries;
        if (!isMove(first) || first.move.form !== (form ?? first.move.form) || (first.move.number ?? 1) !== 1) continue;
        line.content = { ...line.content, entries: entries.filter(({ kind }) => kind !== "stack") };
        return true;
      }
    }
    return false;
  }
}

function isSaid({ kind }: Entry): boolean {
  return kind !== "state" && kind !== "blank";
}

/** The move's `form` is its tokens with a gap for each value. */
function moveInShape(text: string, line: string): MoveEntry | undefined {
  if (OTHER_TALK.test(line)) return undefined;
  // A word such as "First," may come and go.
  const words = line.replace(/^\S+ , /, "").split(" ");
  const placesOf = (pattern: RegExp): number[] => [...words.keys()].filter((place) => pattern.test(words[place]));
  const names = PEG_TOKENS.map(placesOf).find(({ length }) => length === 2);
  if (!names && placesOf(PEG_TOKENS[0]).length > 0) return undefined;
  const numbers = placesOf(/^(?:disc=)?\d/).filter((place) => !names?.includes(place));
  // "Paso 3:" and "第3步："
  const hasStep =
    /^(?:\D+ )?\d+ (?:\p{L}+ ){0,4}[:.)] /u.test(line) && numbers.length > (names ? 1 : 3) && numbers[0] < 3;
  const values = numbers.slice(hasStep ? 1 : 0);
  const pegs = names ?? values.filter((place) => /^\d\d?$/.test(words[place])).slice(-2);
  const [disc, ...spare] = values.filter((place) => !pegs.includes(place)).map((place) => words[place]);
  if (pegs.length < 2 || spare.length > 0 || !/\p{L}/u.test(text.replace(/\b[A-Z]\b/g, ""))) return undefined;

  const slotted = words.map((word, place) => (pegs.includes(place) || numbers.includes(place) ? "_" : word));
  const [before, between, after] = [[0, pegs[0]], [pegs[0] + 1, pegs[1]], [pegs[1] + 1]].map((range) =>
    slotted.slice(...range).join(" "),
  );
  const isSource = (lead: string, tail: string): boolean => PRECEDES_SOURCE.test(lead) || FOLLOWS_SOURCE.test(tail);
  const [isFirstSource, isSecondSource] = [isSource(before, between), isSource(between, after)];
  const [from, to] = (isSecondSource && !isFirstSource ? pegs.toReversed() : pegs).map((place) =>
    valueIn(words[place]),
  );
  const isAssumed = !isFirstSource && !isSecondSource && !line.includes("→");
  // So may an article of one letter.
  const form = slotted.filter((word) => !/^[a-z]$/.test(word)).join(" ");
  const named = disc?.startsWith("disc") ? { disc: discIn(disc) } : { number: disc ? Number(disc) : undefined };
  return moveEntry({ notation: "text", form, from, to, isAssumed, ...named }, text);
}
