// Stage 4 plays a list under one naming, and tests what its other lines claim.

import { quote, readable } from "../../../engine/core/words.js";
import type { PegPair } from "../../../engine/notation/move.js";
import { failedAt, Replay, type Trace } from "../../../engine/play/replay.js";
import type { Item, MoveEntry, WrittenState } from "../entries.js";
import type { ReadingSetup } from "../options.js";
import type { Fault, Names } from "./naming.js";
import { StateJudge, shown, stacksOf } from "./states.js";

/** Is told each move that has just been made, and says whether that settles the claim. */
type Test = (move: PegPair) => boolean | undefined;

/** A heading or a remark, which says what the moves after it will do. */
interface Claim {
  readonly entry: MoveEntry;
  readonly line: number;
  /** The list as far as it had come. */
  readonly before: Trace;
  readonly test: Test;
  isTrue?: boolean | undefined;
}

const MOST_CLAIMS = 32;

export class ListReplay {
  readonly replay: Replay;
  readonly names: Names;
  /** Those that are not borne out, so far. */
  claims: Claim[] = [];
  wrongStates = 0;
  /** A sentence on the first of them. */
  wrongState: string | undefined;
  private readonly states = new StateJudge();
  private lastMove: PegPair | undefined;

  constructor(names: Names, setup: ReadingSetup) {
    this.replay = new Replay(setup.puzzle, setup.keepsEveryMove);
    this.names = names;
  }

  take({ entry, source, isTitle }: Item, line = source.line): void {
    const { error, board, moves } = this.replay;
    if (entry.kind === "heading" || entry.kind === "remark") {
      if (!error) this.open(entry, line, isTitle);
    } else if (entry.kind === "state" && this.names.used.length > 0) {
      if (!error) this.checkState(entry.state, line);
    } else if (error) this.replay.moves++;
    else if (entry.kind === "move") {
      // "Move 4: A → C" names no disc if it is the fourth move.
      const isStep = entry.move.number === moves + 1 && entry.lead.endsWith("move ");
      this.play(this.names.resolve(isStep ? { ...entry.move, number: undefined } : entry.move, board), line);
    } else if (entry.kind === "state") this.play(this.states.moveTo(board, entry.state), line);
    else this.play(unreadable(source.text.length > 60 ? entry.text : source.text), line);
  }

  /** A claim that stays open is the fault, unless it is a heading whose moves fail or stop before they are done. */
  trace(): Trace {
    const trace = this.replay.trace();
    const isFault = ({ entry, before }: Claim): boolean =>
      this.replay.isAtGoal || entry.kind === "remark" || (entry.lead === "" && before.end.moves === trace.end.moves);
    const claim = this.claims.find(isFault);
    if (!claim) return trace;
    const { entry, line, before } = claim;
    const reason = `${quote(entry.text, 60)} moves several discs at once, and the moves after it do not carry it out.`;
    const fault = entry.kind === "remark" ? unreadable(entry.text) : { code: "several-discs", reason };
    return failedAt(before, trace.moves + 1, { ...fault, line });
  }

  private play(move: PegPair | Fault | undefined, line: number): void {
    if (!move) return;
    if ("code" in move) {
      this.replay.fail(move.code, move.reason, line);
      return;
    }
    this.replay.play(move, line);
    this.lastMove = move;
    if (this.claims.length === 0) return;
    for (const claim of this.claims) claim.isTrue ??= claim.test(move);
    this.claims = this.claims.filter(({ isTrue }) => !isTrue);
  }

  private checkState(state: WrittenState, line: number): void {
    const { board } = this.replay;
    if (this.states.isOn(board, state)) return;
    this.wrongStates++;
    this.wrongState ??= `The state on line ${readable(line)} is ${shown(state)}, but the moves lead to ${quote(stacksOf(board), 60)}.`;
  }

  private open(entry: MoveEntry, line: number, isTitle = false): void {
    const told = this.names.numbersOf({ ...entry.move, number: undefined });
    const isPlan = isTitle || this.claims.length > 0;
    const test = entry.kind === "remark" ? this.remark(entry, told, isPlan) : this.heading(entry, told);
    if (test && this.claims.length < MOST_CLAIMS) this.claims.push({ entry, line, before: this.replay.trace(), test });
  }

  /** A remark tells the move before or after it. One that plans ahead tells the next move of its disc. */
  private remark({ move }: MoveEntry, { from, to, disc }: PegPair, isPlan: boolean): Test | undefined {
    const isItsDisc = (made: PegPair): boolean => !disc || disc === (made.disc ?? this.replay.board.top(made.to));
    const fits = (made: PegPair): boolean => isItsDisc(made) && made.to === to && (!move.from || made.from === from);
    if (this.lastMove && fits(this.lastMove)) return undefined;
    return (made) => (isPlan && !isItsDisc(made) ? undefined : fits(made));
  }

  /** An outline before the first move may speak of any part of the list, and a later heading of what was done. */
  private heading({ move, lead }: MoveEntry, { from, to, disc }: PegPair): Test | undefined {
    const { board, moves } = this.replay;
    // It may name pegs by their roles in a smaller puzzle.
    if (to < 0) return undefined;
    const count = move.several || 1;
    const isNext =
      (moves > 0 || this.claims.length === 0) && !!move.several && from >= 0 && board.height(from) >= count;
    if (moves > 0 && (lead !== "" || (!isNext && move.several)) && board.height(to) >= count) return undefined;
    const height = isNext ? board.height(to) + count : count;
    const floor = isNext ? board.height(from) - count : 0;
    const isBuilt = (): boolean => board.height(to) >= height && (!disc || board.top(to, count - 1) === disc);
    return (made) => (isNext && board.height(from) < floor ? false : (made.to === to && isBuilt()) || undefined);
  }
}

export function unreadable(text: string): Fault {
  return { code: "unreadable", reason: `Cannot read ${quote(text.trim(), 60)} as a move.` };
}
