// Stage 2 gives each line its class. Most lines are read alone, but a table's header, a program's shape, a prompt,
// an outline and a drawn state show only among their neighbours.

import {
  asRemark,
  BLANK,
  type Content,
  type Entry,
  isMove,
  type Line,
  moveEntry,
  only,
  type Source,
  type Stack,
  withEntries,
} from "../entries.js";
import type { ReadingSetup } from "../options.js";
import { COMMENT, DRAWING, FENCE, LETTERS, TWO_DIGITS } from "./neighbours.js";
import { ProgramReader } from "./program.js";
import { drawnState, stateOf } from "./stacks.js";
import { type Table, tableUnder } from "./table.js";

/** "Now move the largest disc:" */
const NAMES_NO_PEG = /\bmove (?:the )?(?:\w+ )?dis[ck](?: \d+)?\W*$/i;
const BREAK: Entry = { kind: "break", text: "" };

export class Classifier {
  private readonly setup: ReadingSetup;
  private readonly program: ProgramReader;
  private table: Table | undefined;
  /** The first pegs of a state whose others are still to come. */
  private stacks: Stack[] = [];
  private hasMoves = false;
  private isInFence = false;
  private brackets = 0;

  constructor(setup: ReadingSetup) {
    this.setup = setup;
    this.program = new ProgramReader(setup);
  }

  get isUnclosed(): boolean {
    return this.isInFence || this.brackets > 0;
  }

  classify(sources: readonly Source[]): Line[] {
    if (this.setup.template) return sources.map((source) => ({ source, content: this.readByTemplate(source.text) }));
    const lines: Line[] = [];
    for (let index = 0; index < sources.length; index++) {
      const source = sources[index];
      let content = this.readAlone(source.text);
      if (!content) {
        const drawn = this.drawnAt(sources, index);
        content = drawn
          ? only({ kind: "state", text: source.text, state: drawn.stacks })
          : this.amongNeighbours(source.text, sources[index - 1]?.text, sources[index + 1]?.text);
        if (drawn) index += drawn.height - 1;
      }
      lines.push({ source, content: this.brackets > 0 || content.opens ? this.inBrackets(content) : content });
    }
    this.program.reread(lines);
    if (this.setup.puzzle.start.discs > 1) markOutlines(lines);
    return lines;
  }

  /** Most lines need no look at their neighbours. */
  private readAlone(text: string): Content | undefined {
    if (this.stacks.length > 0) return undefined;
    const content = this.table ? this.table.read(text) : this.setup.lineReader.read(text);
    const isAlone = this.table
      ? isMove(content?.entries[0]) && content.entries.at(-1)?.kind !== "stack"
      : !content?.needsNeighbours;
    return isAlone ? content : undefined;
  }

  private readByTemplate(line: string): Content {
    const text = line.trim();
    const moves = this.setup.template?.read(text, !this.hasMoves) ?? [];
    if (moves === "unread") return only({ kind: "garbled", text });
    this.hasMoves ||= moves.length > 0;
    return withEntries(
      only(),
      moves.map((move) => moveEntry({ notation: "text", form: "", ...move }, text)),
    );
  }

  private drawnAt(sources: readonly Source[], index: number): ReturnType<typeof drawnState> {
    if (!DRAWING.test(sources[index].text) || this.setup.isJudge) return undefined;
    const lines = sources.slice(index, index + 16).map(({ text }) => text.trim());
    const end = lines.findIndex((line) => !DRAWING.test(line));
    return drawnState(end < 0 ? lines : lines.slice(0, end), this.setup.puzzle.start);
  }

  private amongNeighbours(text: string, before = "", next = ""): Content {
    const { lineReader } = this.setup;
    if (FENCE.test(text)) {
      this.isInFence = !this.isInFence;
      this.brackets = 0;
      return only(BREAK);
    }
    // Two digits are a pair of pegs only among others like them.
    if (TWO_DIGITS.test(text) && next + before && !TWO_DIGITS.test(next) && !TWO_DIGITS.test(before))
      return only({ kind: "count", text: text.trim() });
    const table = tableUnder(text, next, lineReader);
    this.table = table ?? this.table;
    const row = table ? [BREAK] : this.table?.read(text)?.entries;
    if (row) return only(...this.withStates(row));

    const content = lineReader.read(text);
    // Outside code, a "#" begins a title.
    const isComment = COMMENT.test(text) && (!/^\s*#/.test(text) || (this.isUnclosed && content.step === undefined));
    if (isComment) return only(...content.entries.filter(({ kind }) => kind === "ellipsis"));
    if (content === BLANK) return content;
    return withEntries(content, this.withStates(this.statesInLetters(content.plain) ?? content.entries));
  }

  /** `BAA`, or `AAA → BAA`. Two letters are a pair of pegs until the whole list shows otherwise. */
  private statesInLetters(text: string): Entry[] | undefined {
    const { notation, puzzle } = this.setup;
    if (!LETTERS.test(text)) return undefined;
    const states = text.split(/ → |[,;] ?| /).filter(Boolean);
    const fits = (state: string): boolean => /^([A-P]+)(?::[A-Z]+)?$/.exec(state)?.[1].length === puzzle.start.discs;
    const isChain = states.length > 2 && text.includes("→");
    const couldBeMoves = states[0].length === 2 || (states[0].length === 1 && states.length > 1);
    if (!states.every(fits) || (couldBeMoves && !isChain && notation !== "states")) return undefined;
    return states.map((state) => ({ kind: "state", text: state, state }));
  }

  /** Puts stacks together into states. */
  private withStates(entries: readonly Entry[]): readonly Entry[] {
    if (this.stacks.length === 0 && !entries.some(({ kind }) => kind === "stack")) return entries;
    return entries.flatMap((entry): Entry[] => {
      if (entry.kind !== "stack" || this.stacks.some(({ peg }) => peg && peg === entry.peg)) this.stacks = [];
      if (entry.kind !== "stack") return [entry];
      this.stacks.push(entry);
      return this.stacks.length === this.setup.puzzle.rules.pegs ? [stateOf(this.stacks.splice(0))] : [];
    });
  }

  /** The bracket that closes a list is a break. */
  private inBrackets(content: Content): Content {
    const { entries, brackets } = content;
    this.brackets = Math.max(0, this.brackets + brackets);
    const closes = this.brackets === 0 && !entries.some(({ kind }) => kind === "state");
    return closes ? withEntries(content, [...entries, BREAK]) : content;
  }
}

/** A move between two headings is a line of an outline, and so is a title that names only a disc or its goal. */
function markOutlines(lines: readonly Line[]): void {
  const filled = lines.filter(({ content }) => content !== BLANK);
  for (let index = 0; index + 1 < filled.length; index++) {
    const line = filled[index];
    if (line.content.entries.length !== 1) continue;
    const next = filled[index + 1].content;
    const isBetweenHeadings = index > 0 && isHeading(next) && isHeading(filled[index - 1].content);
    line.content = inOutline(line.content, next, isBetweenHeadings);
  }
}

function isHeading({ entries }: Content): boolean {
  return entries.at(-1)?.kind === "heading";
}

function inOutline(content: Content, next: Content, isBetweenHeadings: boolean): Content {
  const { entries, isTitle, step, plain } = content;
  const entry = entries[0];
  if (isMove(entry)) {
    const isGoal = isTitle && !entry.move.from && !next.isTitle;
    return isGoal || isBetweenHeadings ? withEntries(content, [asRemark(entry)]) : content;
  }
  if (entry.kind !== "garbled" || !NAMES_NO_PEG.test(plain)) return content;
  // "Step 2: Move the largest disc" is a title over moves that have no numbers, or their own.
  const headsMoves = step !== undefined && isMove(next.entries[0]) && (next.step ?? 1) === 1;
  return isTitle || headsMoves ? only({ kind: "prose", text: entry.text }) : content;
}
