// Reads a text of any length in a bounded amount of memory, in four stages: scope, classify, choose and replay.

import type { MoveError } from "../../engine/play/replay.js";
import { Chooser } from "./choose/choose.js";
import type { MoveList } from "./choose/move-list.js";
import { Classifier } from "./classify/classify.js";
import { isMove, type Line, only, type Source } from "./entries.js";
import { KnownLines } from "./known-lines.js";
import type { ReadingSetup } from "./options.js";
import type { ReadMove, Replayed } from "./reading.js";
import { answerOf, outcomeOf, traceOf } from "./replay/outcome.js";
import { lineEndsIn, piecesOf, reachOf } from "./scope/pieces.js";
import { type Mark, Scope } from "./scope/scope.js";

/** Text is read in blocks of one size, so that it makes no difference how it arrives. */
const BLOCK = 2 ** 16;
/** How many characters are classified together: many at first, and few where the known lines will soon take over. */
const BATCH = { first: 2 ** 16, later: 2 ** 6 };
const STATE_LINE = /([A-P]{3,})\r?\n/y;

export class TextReader {
  private readonly setup: ReadingSetup;
  private readonly scope = new Scope();
  private readonly discs: number;
  private classifier: Classifier;
  private chooser: Chooser;
  private known: KnownLines | undefined;
  private lastLine: Source | undefined;
  private opening = "";
  private unread = "";
  /** The rest of the latest block, and where that begins. */
  private rest = "";
  private readonly place = { offset: 0, line: 1 };

  constructor(setup: ReadingSetup) {
    this.setup = setup;
    this.classifier = new Classifier(setup);
    this.chooser = new Chooser(setup);
    this.discs = setup.puzzle.start.discs;
  }

  /** The fault of the list that is being read, once no more of that list can change it. A later list may still replace it. */
  get fault(): MoveError | undefined {
    const list = this.chooser.current?.list ?? this.chooser.states;
    return list.isLong && list.replayed().replay.error ? traceOf(this.setup, list).error : undefined;
  }

  write(chunk: string): void {
    if (this.opening.length < BATCH.first) this.opening += chunk.slice(0, BATCH.first);
    this.unread += chunk;
    const size = Math.max(BLOCK, reachOf(this.discs));
    for (; this.unread.length >= size; this.unread = this.unread.slice(size))
      this.read(this.rest + this.unread.slice(0, size), reachOf(this.discs));
  }

  end(): Replayed {
    this.read(this.rest + this.unread, 0);
    const { scope, lastLine } = this;
    const endsInMove = this.chooser.finish(lastLine && lineEndsIn(lastLine.text) === 0 ? lastLine.line : undefined);
    const isCutOff = endsInMove || scope.isUnclosed || this.classifier.isUnclosed;
    return outcomeOf(this.setup, this.chooser, { opening: this.opening, isThinking: scope.isThinking, isCutOff });
  }

  /** After `end`, the moves as they were written, legal or not. Of a long list, only the first few thousand. */
  moves(): ReadMove[] {
    const list = answerOf(this.setup, this.chooser);
    if (!list) return [];
    const { names } = list.replayed();
    return list.items.flatMap(({ entry, source }) =>
      isMove(entry) ? [{ ...names.numbersOf(entry.move), discBase: names.discBase, line: source.line }] : [],
    );
  }

  /** The list that is growing, if it is long enough for its lines to be learnt. Open claims need each move. */
  private get longList(): MoveList | undefined {
    const list = this.chooser.growing;
    if (!list?.isLong) return undefined;
    const { claims, replay } = list.replayed();
    return claims.length === 0 || replay.error ? list : undefined;
  }

  /** Leaves at least `reserve` characters to begin the next block with, less the piece that reaches into them. */
  private read(text: string, reserve: number): void {
    let index = 0;
    for (;;) {
      if (!this.scope.isThinking) index = this.readStates(text, this.readKnownLines(text, index));
      const isInLongList = this.longList !== undefined || this.chooser.states.isLong;
      const stop = Math.min(text.length - reserve, index + (isInLongList ? BATCH.later : BATCH.first));
      if (index >= stop) break;
      const pieces = piecesOf(text, index, stop, this.place, this.discs, isInLongList);
      index += pieces.reduce((length, piece) => length + piece.text.length, 0);
      this.lastLine = pieces.at(-1);
      for (const part of this.scope.split(pieces)) {
        if (typeof part === "string") this.takeMark(part);
        else for (const line of this.classifier.classify(part)) {
          if (isInLongList) this.learn(line, pieces);
          else this.chooser.take(line);
        }
      }
      if (!isInLongList) this.known?.forget();
    }
    this.rest = text.slice(index);
    this.place.offset += index;
  }

  private takeMark(mark: Mark): void {
    if (mark === "thoughtEnd") this.chooser = new Chooser(this.setup);
    else this.chooser.takeMark(mark);
    this.classifier = new Classifier(this.setup);
  }

  /** Takes a line of a long list. It is learnt only if it is one of `pieces`, whole. */
  private learn(line: Line, pieces: readonly Source[]): void {
    const { source } = line;
    const { entries } = line.content;
    const before = this.longList?.last?.entry;
    this.chooser.take(line);
    const list = this.longList;
    const [entry] = entries;
    const isAlike =
      isMove(before) && isMove(entry) && entry.move.form === before.move.form && list?.last?.entry === entry;
    if (!isAlike && entries.some(({ kind }) => kind !== "blank")) this.known?.forget();
    if (!isAlike || entries.length > 1 || !pieces.includes(source)) return;
    const lineEnds = lineEndsIn(source.text);
    const code = lineEnds === 1 || source.text.endsWith(",") ? list.codeOfLast() : undefined;
    this.known ??= new KnownLines(this.discs);
    if (code !== undefined) this.known.learn(source.text, lineEnds, code);
  }

  private readKnownLines(text: string, start: number): number {
    let index = start;
    for (let list = this.longList; list && this.known; ) {
      const codes = this.known.read(text, index);
      if (codes.length === 0) break;
      index = this.known.stop;
      const end = this.place.offset + index - (text.startsWith("\r\n", index - 2) ? 2 : 1);
      list.addCodes({ codes, firstLine: this.place.line, lineEnds: this.known.lineEnds }, end);
      this.place.line += codes.length * this.known.lineEnds;
    }
    return index;
  }

  /** No two lines of a list of states are alike, but they need little reading. */
  private readStates(text: string, start: number): number {
    let index = start;
    while (this.chooser.states.isLong) {
      STATE_LINE.lastIndex = index;
      const [line, state] = STATE_LINE.exec(text) ?? [];
      if (!line || state.length !== this.discs) break;
      const source = { text: line, start: this.place.offset + index, line: this.place.line++ };
      this.chooser.take({ source, content: only({ kind: "state", text: state, state }) });
      index += line.length;
    }
    return index;
  }
}
