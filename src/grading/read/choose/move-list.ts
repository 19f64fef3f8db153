import type { CodedRun } from "../../../engine/play/replay.js";
import { moveCode } from "../../../engine/play/replay-kernel.js";
import { asRemark, type Item, isMove, type MoveEntry, type WrittenMove } from "../entries.js";
import type { ReadingSetup } from "../options.js";
import type { Span } from "../reading.js";
import { FIRST_MOVES, Names } from "../replay/naming.js";
import { ListReplay } from "../replay/replay.js";

/** So many items are held, so that a late sign of the naming can apply to them all. */
const MOST_HELD = { items: 4096, withoutPegBase: 65_536, characters: 2 ** 22 };

/** One list of moves, or of states. A long one is replayed as it grows, and then takes no more memory. */
export class MoveList {
  readonly items: Item[] = [];
  /** The first moves, and each later one that differs from them. */
  readonly moves: WrittenMove[] = [];
  /** How many moves it has, readable or not. */
  length = 0;
  /** No more items are held, and the naming is final. */
  isLong = false;
  private first!: Item;
  last!: Item;
  private readonly setup: ReadingSetup;
  private readonly seen = new Set<WrittenMove>();
  private readonly actions: Item[] = [];
  private runEnd: Pick<Span, "end" | "lastLine"> | undefined;
  private current: ListReplay | undefined;
  private played = 0;

  constructor(setup: ReadingSetup, items: readonly Item[] = []) {
    this.setup = setup;
    for (const item of items) this.add(item);
  }

  get span(): Span {
    const first = this.first.source;
    const last = this.last.source;
    const start = first.start + first.text.search(/\S/);
    const end = last.start + last.text.trimEnd().length;
    return { start, end, firstLine: first.line, lastLine: last.line, ...this.runEnd };
  }

  get isSolved(): boolean {
    return this.replayed().replay.isAtGoal;
  }

  add(written: Item): void {
    const isRepeat = isMove(written.entry) && this.repeats(written, written.entry.move);
    const item = isRepeat ? { ...written, entry: asRemark(written.entry as MoveEntry) } : written;
    const { entry, source } = item;
    const isClaim =
      entry.kind === "state" ? this.moves.length > 0 : entry.kind === "remark" || entry.kind === "heading";
    if (!isClaim) {
      this.first ??= item;
      this.last = item;
      this.runEnd = undefined;
      this.length++;
    }
    if (this.isLong) {
      this.current?.take(item);
      return;
    }
    this.items.push(item);
    if (isMove(entry) && (this.moves.length < FIRST_MOVES || !this.seen.has(entry.move))) {
      this.moves.push(entry.move);
      this.seen.add(entry.move);
    }
    const isWide = source.start - this.items[0].source.start > MOST_HELD.characters;
    if (this.items.length % MOST_HELD.items > 0 && !isWide) return;
    const { isPegBaseOpen } = this.replayed().names;
    this.isLong = !isPegBaseOpen || isWide || this.items.length >= MOST_HELD.withoutPegBase;
  }

  /** The last move once more, in another form, is the same move. */
  private repeats(item: Item, other: WrittenMove): boolean {
    const { last } = this;
    if (!isMove(last?.entry) || this.runEnd) return false;
    const one = last.entry.move;
    const isSetAlike = !last.isTitle === !item.isTitle && (last.step === undefined) === (item.step === undefined);
    if ((isSetAlike && one.form === other.form) || (this.isNextStep(item) && !last.isTitle)) return false;
    return new Names([one, other], this.setup).areSame(one, other);
  }

  isNextStep({ step }: Item): boolean {
    return step === (this.last.step ?? -1) + 1;
  }

  /** Step 1 again would begin a new list. */
  hasStep(step = 0): boolean {
    return step > 1 && !this.isLong && this.items.some((item) => item.step === step && isMove(item.entry));
  }

  /** The list without a numbered step, and all after it. */
  before(step: number | undefined): MoveList {
    const end = this.items.findLastIndex((item) => item.step === step && isMove(item.entry));
    return new MoveList(this.setup, this.items.slice(0, end));
  }

  /** The replay of all so far, under the naming that it shows. */
  replayed(): ListReplay {
    if (!this.current || this.played < this.items.length) {
      const names = new Names(this.moves, this.setup);
      if (!this.current?.names.equals(names)) {
        this.current = new ListReplay(names, this.setup);
        this.played = 0;
      }
      while (this.played < this.items.length) this.current.take(this.items[this.played++]);
    }
    return this.current as ListReplay;
  }

  /** Whether a move is legal next or, past an illegal one, takes its disc from where the list left it. */
  leadsTo(move: WrittenMove): boolean {
    const { error, board } = this.replayed().replay;
    if (error) {
      const entries = this.items.slice(-256).map(({ entry }) => entry);
      const before = entries.filter(isMove).findLast((entry) => entry.move.disc === move.disc);
      return move.disc !== undefined && before?.move.to === move.from;
    }
    const next = this.namesWith(move).resolve(move, board);
    return "from" in next && !board.brokenRule(next.from, next.to, next.disc, next.color);
  }

  has(move: WrittenMove): boolean {
    const names = this.namesWith(move);
    return this.moves.some((each) => names.areSame(each, move));
  }

  /** The code of the last move for `addCodes`, if it has one. Only a long list takes codes. */
  codeOfLast(): number | undefined {
    const { move } = this.last.entry as MoveEntry;
    const { names } = this.replayed();
    // What an action does depends on the state, so its code is only its place among those that are kept.
    if (move.notation === "pddl")
      return this.actions.length < MOST_HELD.items ? this.actions.push(this.last) - 1 : undefined;
    const { from, to, disc } = names.numbersOf(move);
    const isDisc = disc === undefined || (disc > 0 && disc <= this.setup.puzzle.start.sizes);
    const hasColor = move.color || /\d[a-z]/.test(move.disc ?? "");
    return isDisc && from >= 0 && to >= 0 && !hasColor ? moveCode(from, to, disc) : undefined;
  }

  /** Adds a run of moves whose text stops at an offset. */
  addCodes(run: CodedRun, end: number): void {
    const { codes, firstLine, lineEnds } = run;
    const { last } = this;
    const current = this.replayed();
    this.length += codes.length;
    this.runEnd = { end, lastLine: firstLine + (codes.length - 1) * lineEnds };
    if (last.step !== undefined) this.last = { ...last, step: last.step + codes.length };
    if ((last.entry as MoveEntry).move.notation !== "pddl") current.replay.playCodes(run);
    else for (const [index, code] of codes.entries()) current.take(this.actions[code], firstLine + index * lineEnds);
  }

  private namesWith(move: WrittenMove): Names {
    return this.moves.length < FIRST_MOVES ? new Names([...this.moves, move], this.setup) : this.replayed().names;
  }
}
