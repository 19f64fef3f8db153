// Stage 3 gathers lines into lists, and offers each as the answer. The numbers are those of the rules in docs/checking.md.

import { readable } from "../../../engine/core/words.js";
import { type Entry, type Item, isMove, type Line, type MoveEntry } from "../entries.js";
import type { ReadingSetup } from "../options.js";
import type { Mark } from "../scope/scope.js";
import { Answer, type Candidate, RANK, statesTask } from "./answer.js";
import { Gap } from "./gap.js";
import { MoveList } from "./move-list.js";

const FINAL_ANSWER = /\bfinal answer\b[^\d.]*$/i;
const EMPTY_FINAL_ANSWER = /final answer\W*(?:is\W*)?(?:\[ ?\]|none|there is no|impossible)/i;
/** A marked answer such as "7" or "See above" is about a list outside it. */
const POINTS_ELSEWHERE = /\b(?:above|below)\b|^(?!.*(?:not|n't|unable|impossible)\b).*(?:\d|moves)/i;

export class Chooser {
  readonly answer: Answer;
  current: Candidate | undefined;
  /** All the states of the text, in case it has no moves. */
  states: MoveList;
  hasProse = false;
  /** The first line that looks like a move, in case none is read. */
  nearMiss: Item | undefined;
  private readonly setup: ReadingSetup;
  /** A template and a judge allow one list only. */
  private readonly isOneList: boolean;
  private gap = new Gap();
  /** The shape of the gap before the latest move, unless that began its list. */
  private usualGap: string | undefined;
  private mark: { readonly rank: number; isEmpty: boolean } | undefined;
  private count: Item | undefined;
  private strayAmongStates: Item | undefined;

  constructor(setup: ReadingSetup) {
    this.setup = setup;
    this.answer = new Answer(setup);
    this.isOneList = setup.isJudge || setup.template !== undefined;
    this.states = new MoveList(setup);
  }

  /** The list that the latest line added a move to. */
  get growing(): MoveList | undefined {
    return this.gap.isEmpty && !this.current?.hasEllipsis ? this.current?.list : undefined;
  }

  take({ source, content: { entries, step, isTitle } }: Line): void {
    if (!isMove(entries[0])) this.checkEmptyAnswer(entries, source.text);
    if (this.setup.isJudge && entries.length === 0) this.takeOther({ entry: garbled(source), source });
    for (const entry of entries) {
      if (!this.isAllowed(entry)) this.takeOther({ entry: garbled(entry), source, step, isTitle });
      else if (isMove(entry)) this.takeMove({ entry, source, step, isTitle });
      else this.takeOther({ entry, source, step, isTitle });
    }
  }

  /** Rule 2. */
  takeMark(mark: Exclude<Mark, "thoughtEnd">): void {
    this.endList();
    if (this.mark?.isEmpty) this.answer.offerNothing(this.mark.rank);
    this.gap = new Gap();
    this.count = undefined;
    this.mark = mark === "end" ? undefined : { rank: RANK[mark], isEmpty: true };
    if (this.mark && this.states.length > 0) this.states = new MoveList(this.setup);
  }

  /** Says whether the text ends within a move. `openLine` is its last line, if that has no line end. */
  finish(openLine: number | undefined): boolean {
    const { current, gap } = this;
    const stub = gap.items.at(-1);
    const isStub = stub?.entry.kind === "garbled" && stub.source.line === openLine && !/[\])}]$/.test(stub.source.text);
    const isCutOff = isStub && !this.isOneList && current !== undefined && !current.list.isSolved;
    if (isCutOff) gap.items.pop();
    this.takeMark("end");
    return isCutOff;
  }

  /** Rule 2, for a line that is no move. */
  private checkEmptyAnswer(entries: readonly Entry[], text: string): void {
    if (entries[0]?.kind === "blank") return;
    const isBrokenMove = entries.some(({ kind }) => kind === "garbled") && /move|[>→[]/i.test(text);
    if (this.mark?.isEmpty && !isBrokenMove && POINTS_ELSEWHERE.test(text)) this.mark.isEmpty = false;
    if (!(isBrokenMove ? FINAL_ANSWER.test(this.gap.prose) : EMPTY_FINAL_ANSWER.test(text))) return;
    this.answer.offerNothing(RANK.box);
  }

  /** `--notation` allows no other moves, and a judge no other lines. Bare numbers keep their width in a list. */
  private isAllowed(entry: Entry): boolean {
    const { notation, isJudge, template } = this.setup;
    if (template) return true;
    if (!isMove(entry)) return !isJudge || entry.kind === "blank" || (entry.kind === "count" && !this.current);
    if (notation) return entry.move.notation === notation;
    const first = this.gap.hasBlank ? undefined : this.growing?.items[0].entry;
    return !isMove(first) || first.move.isTriple === entry.move.isTriple || /[a-z→]/i.test(first.text + entry.text);
  }

  private takeOther(item: Item): void {
    const { kind } = item.entry;
    const isInDoubt = kind === "garbled" || kind === "remark";
    if (isInDoubt) this.nearMiss ??= item;
    if ((isInDoubt || (kind === "unread" && !item.isTitle)) && this.states.length > 0) this.strayAmongStates ??= item;
    this.hasProse ||= kind === "prose" || kind === "unread";
    if (kind === "state" && !this.current) {
      if (this.strayAmongStates) this.states.add(this.strayAmongStates);
      this.strayAmongStates = undefined;
      this.states.add(item);
    } else if (kind === "count" && !this.current) this.count = item;
    else if (kind === "state" && this.growing) this.growing.add(item);
    else this.gap.take(item);
  }

  private takeMove(item: Item<MoveEntry>): void {
    const { gap, current, growing } = this;
    if (growing && !gap.hasBlank) {
      growing.add(item);
      this.usualGap = "";
      return;
    }
    const continues = current && this.continues(current, item);
    if (continues) this.extend(current, item);
    else this.begin(item);
    this.usualGap = continues ? gap.shape : undefined;
    this.gap = new Gap();
  }

  /** Whether a move after a gap belongs to the list before it. */
  private continues({ list, hasEllipsis }: Candidate, item: Item<MoveEntry>): boolean {
    const { gap } = this;
    const { move } = item.entry;
    if (this.isOneList) return true;
    // Rules 2 and 3.
    if (gap.opensList || (!this.mark && FINAL_ANSWER.test(gap.prose))) return false;
    // Rules 4 and 5.
    if (list.isNextStep(item) || this.redoesStep(list, item)) return true;
    // Rule 7.
    if (gap.introducesEnding) return false;
    // Rules 4 and 5.
    const startsOver = gap.says("correction") || gap.says("new size");
    const goesOn = this.isUsualGap(list, item) || (gap.says("continuation") && !list.isSolved);
    if (goesOn && !startsOver) return true;
    const couldBeFirst = this.couldBeFirst(item);
    if (couldBeFirst && (startsOver || gap.hasEllipsis || hasEllipsis)) return false;
    // Rule 6.
    const isAside = gap.says("recap") || gap.says("example") || move.notation !== list.moves[0].notation;
    return list.leadsTo(move) || !(list.isSolved || couldBeFirst || isAside);
  }

  private redoesStep(list: MoveList, { step }: Item): boolean {
    return list.hasStep(step) && this.gap.says("correction");
  }

  /** A new list may number its pegs in either way. */
  private couldBeFirst({ entry }: Item<MoveEntry>): boolean {
    const { setup } = this;
    const bases = setup.pegBase === undefined ? ([0, 1] as const) : [setup.pegBase];
    return bases.some((pegBase) => new MoveList({ ...setup, pegBase }).leadsTo(entry.move));
  }

  /** Some lists have a blank line, or the same prose, after every move. The first gap shows how a list is laid out. */
  private isUsualGap(list: MoveList, { entry }: Item<MoveEntry>): boolean {
    const { gap, usualGap } = this;
    if (!gap.hasBreak) return !gap.hasBlank || usualGap !== "";
    if (usualGap === undefined) return entry.move.form === list.moves[0].form && /^[^#]*[^:]$/.test(gap.prose);
    return gap.prose !== "" && gap.shape === usualGap;
  }

  /** All that stood in the gap is now inside the list, unless the move does a step again. */
  private extend(current: Candidate, item: Item<MoveEntry>): void {
    const { gap } = this;
    const { list } = current;
    const { line } = item.source;
    current.hasEllipsis ||= gap.hasEllipsis;
    if (current.hasEllipsis) return;
    if (this.redoesStep(list, item)) {
      current.list = list.before(item.step);
      current.note = `Line ${readable(line)} does a step again; the moves that it replaces were left out.`;
    } else {
      if (gap.proseLine && gap.proseLine !== line)
        current.note ??= `Text among the moves was passed over, as on line ${readable(gap.proseLine)}.`;
      for (const each of gap.items) list.add(each);
    }
    current.list.add(item);
  }

  private begin(item: Item<MoveEntry>): void {
    const { gap, mark, count } = this;
    const touching = gap.items.splice(this.isOneList ? 0 : gap.touchingAfter);
    this.endList();
    const list = new MoveList(this.setup, [...touching.filter((each) => this.belongsBefore(each)), item]);
    const rank = mark?.rank ?? (FINAL_ANSWER.test(gap.prose) ? RANK.box : RANK.unmarked);
    if (mark) mark.isEmpty = false;
    this.current = { list, rank, mark, count, gap };
    this.count = undefined;
  }

  private endList(): void {
    const { current, gap, answer } = this;
    if (current) {
      const { list } = current;
      current.hasEllipsis ||= gap.hasEllipsis || (/(?:\.\.\.|…)\s*$/.test(list.last.source.text) && !list.isSolved);
      const touching = gap.items.splice(0, this.isOneList ? Infinity : gap.touchingBefore);
      if (!current.hasEllipsis) for (const item of touching) if (this.belongsAfter(item)) list.add(item);
      answer.offer(current);
      this.current = undefined;
    }
    // Rule 10. What follows a marked answer is outside it.
    const isBeside = answer.chosen?.mark === this.mark && answer.chosen?.rank === (this.mark?.rank ?? RANK.unmarked);
    if (isBeside && gap.items.length > 0)
      answer.checkLaterMoves(gap.items, gap.says("correction") && !gap.says("recap"));
  }

  /** Whether a line that touches the first move is part of the list. A sentence that leads up to it is not. */
  private belongsBefore({ entry, isTitle }: Item): boolean {
    if (entry.kind === "heading") return entry.lead === "" && !!entry.move.several;
    if (entry.kind !== "remark") return entry.kind === "garbled";
    const isOneMove = entry.lead === "" || (/^\W*$/.test(entry.tail) && /\w/.test(entry.lead));
    return isOneMove && !isTitle && !statesTask(entry, this.setup);
  }

  private belongsAfter({ entry }: Item): boolean {
    return entry.kind === "remark" ? !statesTask(entry, this.setup) : entry.kind !== "count";
  }
}

function garbled({ text }: { readonly text: string }): Entry {
  return { kind: "garbled", text };
}
