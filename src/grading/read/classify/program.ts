// The output of a program: every move in one shape, and maybe a prompt before the first.

import { asRemark, type Entry, isMove, type Line, type MoveEntry, withEntries } from "../entries.js";
import type { ReadingSetup } from "../options.js";

/** What a program prints before it reads a number. A title that states the task is none. */
const PROMPT =
  /^(?!.*\b(?:goal|task|mov\w+|transfer|from|example|start|undo)\b)|\b(?:enter|input|how many|number of)\b/i;
/** Only such a prompt may have all the moves on its line. */
const ASKS_FOR_SIZE = /\b(?:enter|input|how many|number of)\b|^(?:dis[ck]s|n) ?[:?=→]/i;
/** A prompt ends in a sign or in "discs". */
const PROMPT_END = /(?:[:?=→!]|dis[ck]s(?= ?\w)|[\u0250-\uffff]) ?(?=\S)/g;
const LONGEST_PROMPT = 200;

const hasMove = ({ content: { entries } }: Line): boolean => isMove(entries[0]) || entries.some(isMove);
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
    const others: Line[] = [];
    let known = 0;
    for (const line of lines) {
      if (hasMove(line)) known += line.content.entries.length;
      else if (line.content.plain) others.push(line);
    }
    if (!this.shape && known >= others.length) return;
    const { inShape } = this.setup.lineReader;
    const fewest = Math.max(known + 1, Math.min(2, this.setup.puzzle.start.discs, lines.length));
    this.shape ??= commonestForm(
      others.flatMap(({ content }) => inShape(content.plain)),
      fewest,
    );
    if (!this.shape) return;
    for (const line of others)
      line.content = withEntries(line.content, this.beside(this.shape, inShape(line.content.plain), line));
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

  /** Piped input leaves a program's prompt on the line of move 1, which then ends in the form of move 2. */
  private readPrompt(lines: readonly Line[]): void {
    const second = lines.findIndex(hasMove);
    this.hasMoves = second >= 0;
    if (!this.hasMoves) {
      this.readLonePrompt(lines);
      return;
    }
    let first = second - 1;
    while (first >= 0 && !lines[first].content.entries.some(isSaid)) first--;
    const isApart = isBlank(lines[first + 1]) && !isBlank(lines[second + 1]);
    const form = lines[second].content.entries.find(isMove)?.move.form;
    if (first >= 0 && !isApart && lines[first].content.plain.length <= LONGEST_PROMPT)
      this.readAfter(PROMPT, lines[first], form);
  }

  /** With one disc, or with all the moves on one line, there is no move 2 to compare with. */
  private readLonePrompt(lines: readonly Line[]): void {
    const prompt = this.setup.puzzle.start.discs === 1 ? PROMPT : ASKS_FOR_SIZE;
    for (const line of lines.toReversed()) if (this.readAfter(prompt, line)) return;
  }

  /** Reads the moves after a line's prompt, and says whether there were any. */
  private readAfter(prompt: RegExp, line: Line, form?: string): boolean {
    const { plain } = line.content;
    if (!plain || plain.endsWith(":") || (!form && /: \d+(?:, \d+){2,}$/.test(plain))) return false;
    for (const { 0: end, index } of plain.slice(0, LONGEST_PROMPT).matchAll(PROMPT_END)) {
      const afterPrompt = plain.slice(index + end.length);
      if (!prompt.test(plain.slice(0, index + end.length))) continue;
      // The number that was typed may be echoed.
      for (const rest of [afterPrompt, afterPrompt.replace(/^\d+ ?/, "")]) {
        const known = this.shape ? [] : this.setup.lineReader.entriesOf(rest);
        // One line shows no shape, so a word must tell its source.
        const entries = known.some(isMove)
          ? known
          : this.setup.lineReader.inShape(rest).filter(({ move }) => this.shape || !move.isAssumed);
        const [first] = entries;
        if (!isMove(first) || first.move.form !== (form ?? first.move.form) || (first.move.number ?? 1) !== 1) continue;
        line.content = withEntries(
          line.content,
          entries.filter(({ kind }) => kind !== "stack"),
        );
        return true;
      }
    }
    return false;
  }
}

function commonestForm(moves: readonly MoveEntry[], fewest: number): string | undefined {
  const counts = new Map<string, number>();
  for (const { move } of moves) counts.set(move.form, (counts.get(move.form) ?? 0) + 1);
  const [commonest] = [...counts].sort(([, one], [, other]) => other - one);
  return commonest?.[1] >= fewest ? commonest[0] : undefined;
}

function isSaid({ kind }: Entry): boolean {
  return kind !== "state" && kind !== "blank";
}
