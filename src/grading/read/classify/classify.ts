// Stage 2 gives each line its class. Most lines are read alone, but a table's header, a program's shape, a prompt,
// an outline and a drawn state show only among their neighbours.

import {
  asRemark,
  type Content,
  type Entry,
  isMove,
  type Line,
  moveEntry,
  only,
  type Source,
  type Stack,
} from "../entries.js";
import type { ReadingSetup } from "../options.js";
import { ProgramReader } from "./program.js";
import { drawnState, stateOf } from "./stacks.js";
import { type RowReader, tableUnder } from "./table.js";

/** A row of a list of moves differs in that it has commas and no brackets, or ends in a comma. */
const DRAWING = /^(?=(?:\d: ?)?[\d\s|.,[\]-]*$)(?!\s*$|[^[:]*,|.*,\s*$|.*\].*\[)/;
const TWO_DIGITS = /^\s*\d\d\s*$/;
const FENCE = /^\s*```\w*\s*$/;
/** "Now move the largest disc:" */
const NAMES_NO_PEG = /\bmove (?:the )?(?:\w+ )?dis[ck](?: \d+)?\W*$/i;
const BREAK: Entry = { kind: "break", text: "" };
const BLANK = only({ kind: "blank", text: "" });

export class Classifier {
  private readonly setup: ReadingSetup;
  private readonly program: ProgramReader;
  private table: RowReader | undefined;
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
    for (let index = 0; index < sources.length; ) {
      const source = sources[index];
      const drawn = this.drawnAt(sources, index);
      const content = drawn
        ? only({ kind: "state", text: source.text, state: drawn.stacks })
        : this.readLine(source.text, sources[index - 1]?.text, sources[index + 1]?.text);
      lines.push({ source, content });
      index += drawn?.height ?? 1;
    }
    this.program.reread(lines);
    if (this.setup.puzzle.start.discs > 1) markOutlines(lines);
    return lines;
  }

  private readByTemplate(line: string): Content {
    const text = line.trim();
    const moves = this.setup.template?.read(text, !this.hasMoves) ?? [];
    if (moves === "unread") return only({ kind: "garbled", text });
    this.hasMoves ||= moves.length > 0;
    return {
      ...only(),
      entries: moves.map((move) => moveEntry({ notation: "text", form: "", ...move }, text)),
      plain: text,
    };
  }

  private drawnAt(sources: readonly Source[], index: number): ReturnType<typeof drawnState> {
    if (!DRAWING.test(sources[index].text) || this.setup.isJudge) return undefined;
    const lines = sources.slice(index, index + 16).map(({ text }) => text.trim());
    const end = lines.findIndex((line) => !DRAWING.test(line));
    return drawnState(end < 0 ? lines : lines.slice(0, end), this.setup.puzzle.start);
  }

  private readLine(text: string, before = "", next = ""): Content {
    const { lineReader } = this.setup;
    if (text.trim() === "") return BLANK;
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
    const row = table ? [BREAK] : this.table?.(text);
    if (row) return only(...this.withStates(row));

    const content = lineReader.read(text);
    const { plain, step, isTitle } = content;
    const isComment = /^\s*(?:\/\/|;)/.test(text) || (this.isUnclosed && /^\s*#/.test(text) && step === undefined);
    if (isComment) return only(...content.entries.filter(({ kind }) => kind === "ellipsis"));
    const entries = this.withBrackets(plain, this.withStates(this.statesInLetters(plain) ?? content.entries));
    return entries === content.entries ? content : { entries, plain, step, isTitle };
  }

  /** `BAA`, or `AAA → BAA`. Two letters are a pair of pegs until the whole list shows otherwise. */
  private statesInLetters(text: string): Entry[] | undefined {
    const { notation, puzzle } = this.setup;
    if (!/^(?!BEG|END|MID)[A-P](?![a-z])/.test(text)) return undefined;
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
  private withBrackets(plain: string, entries: readonly Entry[]): readonly Entry[] {
    if (this.brackets === 0 && !/^\[ ?(?:[[({]|$)/.test(plain) && !entries.some(({ kind }) => kind === "open"))
      return entries;
    this.brackets = Math.max(0, this.brackets + countOf("[", plain) - countOf("]", plain));
    return this.brackets === 0 && !entries.some(({ kind }) => kind === "state") ? [...entries, BREAK] : entries;
  }
}

function countOf(sign: string, text: string): number {
  let count = 0;
  for (let index = text.indexOf(sign); index >= 0; index = text.indexOf(sign, index + 1)) count++;
  return count;
}

/** Rule 7: a move between two headings is a line of an outline, and so is a title that names only a disc or its goal. */
function markOutlines(lines: readonly Line[]): void {
  const said = lines.filter(({ content }) => content !== BLANK);
  const isHeading = (line: Line | undefined): boolean => line?.content.entries.at(-1)?.kind === "heading";
  said.forEach((line, index) => {
    const { content } = line;
    const { entries, isTitle, step } = content;
    const next = said[index + 1]?.content;
    if (entries.length !== 1) return;
    const [entry] = entries;
    if (isMove(entry)) {
      const isGoal = isTitle && !entry.move.from && next?.isTitle === false;
      if (isGoal || (isHeading(said[index - 1]) && isHeading(said[index + 1])))
        line.content = { ...content, entries: [asRemark(entry)] };
    } else if (entry.kind === "garbled" && NAMES_NO_PEG.test(content.plain)) {
      // "Step 2: Move the largest disc" is a title over moves that have no numbers, or their own.
      const headsMoves = step !== undefined && isMove(next?.entries[0]) && (next.step ?? 1) === 1;
      if (isTitle || headsMoves) line.content = only({ kind: "prose", text: entry.text });
    }
  });
}
