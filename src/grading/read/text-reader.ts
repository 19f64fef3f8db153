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
import { Cursor, reachOf, withNewlines } from "./scope/pieces.js";
import { type Mark, Scope } from "./scope/scope.js";
import { countOf } from "./words.js";

/** Text is read in blocks of one size, so that it makes no difference how it arrives. */
const BLOCK = 2 ** 16;
/** How many characters are classified together: many at first, and few where the known lines will soon take over. */
const BATCH = { first: 2 ** 16, later: 2 ** 6 };
const STATE_LINE = /([A-P]{3,})\r?\n/y;

export class TextReader {
  private readonly setup: ReadingSetup;
  private readonly scope = new Scope();
  private readonly discs: number;
  private readonly cursor: Cursor;
  private classifier: Classifier;
  private chooser: Chooser;
  private known: KnownLines | undefined;
  private lastPiece: Source | undefined;
  private opening = "";
  private unread = "";
  /** What was left of the latest block. */
  private rest = "";

  constructor(setup: ReadingSetup) {
    this.setup = setup;
    this.discs = setup.puzzle.start.discs;
    this.cursor = new Cursor(this.discs);
    this.classifier = new Classifier(setup);
    this.chooser = new Chooser(setup);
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
      this.read(this.unread.slice(0, size), reachOf(this.discs));
  }

  end(): Replayed {
    this.read(this.unread, 0);
    const { scope, lastPiece, opening } = this;
    const endsInMove = this.chooser.finish(/[\r\n]/.test(lastPiece?.text ?? "") ? undefined : lastPiece?.line);
    const isCutOff = endsInMove || scope.isUnclosed || this.classifier.isUnclosed;
    return outcomeOf(this.setup, this.chooser, { opening, isThinking: scope.isThinking, isCutOff });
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
    const { cursor, scope } = this;
    const block = withNewlines(this.rest + text);
    for (;;) {
      if (!scope.isThinking) this.readKnownLines(block);
      if (!scope.isThinking) this.readStates(block);
      const isLate = this.longList !== undefined || this.chooser.states.isLong;
      const stop = Math.min(block.length - reserve, cursor.index + (isLate ? BATCH.later : BATCH.first));
      if (cursor.index >= stop) break;
      if (!isLate) this.known?.forget();
      const part = scope.read(block, cursor, stop, isLate);
      if (typeof part === "string") this.takeMark(part);
      else if (part) this.takePieces(part, isLate);
    }
    this.rest = block.slice(cursor.index);
    cursor.offset += cursor.index;
    cursor.index = 0;
  }

  private takePieces(pieces: readonly Source[], isLate: boolean): void {
    this.lastPiece = pieces.at(-1);
    for (const line of this.classifier.classify(pieces)) {
      if (isLate) this.takeAndLearn(line);
      else this.chooser.take(line);
    }
  }

  private takeMark(mark: Mark): void {
    if (mark === "thoughtEnd") this.chooser = new Chooser(this.setup);
    else this.chooser.takeMark(mark);
    this.classifier = new Classifier(this.setup);
  }

  /** A line of a long list is learnt if it is one move in the form of the move before. */
  private takeAndLearn(line: Line): void {
    const { source } = line;
    const { entries } = line.content;
    const before = this.longList?.last.entry;
    this.chooser.take(line);
    const list = this.longList;
    const [entry] = entries;
    const isAlike =
      isMove(before) && isMove(entry) && entry.move.form === before.move.form && list?.last.entry === entry;
    if (!isAlike && entries.some(({ kind }) => kind !== "blank")) this.known?.forget();
    if (!isAlike || entries.length > 1) return;
    const lineEnds = countOf("\n", source.text);
    const code = lineEnds === 1 || source.text.endsWith(",") ? list.codeOfLast() : undefined;
    this.known ??= new KnownLines(this.discs);
    if (code !== undefined) this.known.learn(source.text, lineEnds, code);
  }

  private readKnownLines(block: string): void {
    const { cursor, known, longList } = this;
    while (longList && known) {
      const codes = known.read(block, cursor.index);
      if (codes.length === 0) return;
      cursor.index = known.stop;
      const end = cursor.offset + cursor.index - (block.startsWith("\r\n", cursor.index - 2) ? 2 : 1);
      longList.addCodes({ codes, firstLine: cursor.line, lineEnds: known.lineEnds }, end);
      cursor.line += codes.length * known.lineEnds;
    }
  }

  /** No two lines of a list of states are alike, but they need little reading. */
  private readStates(block: string): void {
    const { cursor } = this;
    while (this.chooser.states.isLong) {
      STATE_LINE.lastIndex = cursor.index;
      const [text, state] = STATE_LINE.exec(block) ?? [];
      if (!text || state.length !== this.discs) return;
      const source = { text, start: cursor.offset + cursor.index, line: cursor.line++ };
      this.chooser.take({ source, content: only({ kind: "state", text: state, state }) });
      cursor.index += text.length;
    }
  }
}
