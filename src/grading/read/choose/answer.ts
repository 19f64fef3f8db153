// Which of a text's lists is its answer. The numbers are those of the rules in docs/checking.md.

import { towerPeg } from "../../../engine/core/state.js";
import type { Item, MoveEntry } from "../entries.js";
import type { ReadingSetup } from "../options.js";
import { Names } from "../replay/naming.js";
import { hasCue } from "./cues.js";
import type { Gap } from "./gap.js";
import { MoveList } from "./move-list.js";

export const RANK = { unmarked: 0, box: 1, answer: 2 };

/** A list, and how the text offers it. */
export interface Candidate {
  list: MoveList;
  readonly rank: number;
  /** The marked answer that it stands in. */
  readonly mark: object | undefined;
  /** What stands just before it. */
  readonly gap: Gap;
  /** The number that stands alone before it. */
  readonly count: Item | undefined;
  hasEllipsis?: boolean;
  /** A sentence on what was passed over among its moves. */
  note?: string;
  /** A move after its end that may change it. */
  laterMove?: Item;
}

export class Answer {
  /** The choice among the lists that have ended. */
  chosen: Candidate | undefined;
  lists = 0;
  /** The rank of a marked answer that holds no moves. */
  emptyRank = -1;
  private readonly setup: ReadingSetup;

  constructor(setup: ReadingSetup) {
    this.setup = setup;
  }

  /** Rule 2: a marked answer counts even if it is empty. */
  offerNothing(rank: number): void {
    if (rank < (this.chosen?.rank ?? this.emptyRank)) return;
    this.chosen = undefined;
    this.emptyRank = rank;
  }

  offer(later: Candidate): void {
    const earlier = this.chosen;
    this.lists++;
    if (later.rank < this.emptyRank) return;
    const isBeside = earlier && later.mark === earlier.mark && later.rank === earlier.rank;
    if (isBeside && later.gap.introducesEnding) this.joinEnding(earlier, later);
    else if (!earlier || this.replaces(later, earlier)) this.chosen = later;
    else if (isBeside && !this.isExample(later)) {
      // Moves that no words introduce, or that are called the answer, are meant to be made.
      const areMeant = later.gap.says("correction") || /^$|\banswer\W*(?:is\W*)?$/i.test(later.gap.prose);
      this.checkLaterMoves(later.list.items, areMeant && !later.gap.says("recap"));
    }
  }

  /** Rule 10. A remark that could be the next move of an unfinished list is no repeat. */
  checkLaterMoves(items: readonly Item[], areMeant: boolean): void {
    const { chosen } = this;
    if (!chosen || chosen.hasEllipsis || chosen.list.replayed().replay.error) return;
    const { list } = chosen;
    for (const item of items) {
      const { entry, source } = item;
      if ((entry.kind !== "move" && entry.kind !== "remark") || hasCue(source.text, "example")) continue;
      const mayGoOn = entry.kind === "remark" && !list.isSolved && list.leadsTo(entry.move);
      const isRepeat = list.has(entry.move) && !areMeant && !mayGoOn;
      if (!isRepeat && !statesTask(entry, this.setup)) chosen.laterMove ??= item;
    }
  }

  /** Rule 7. Moves may be missing before the last ones. */
  private joinEnding(earlier: Candidate, ending: Candidate): void {
    if (earlier.hasEllipsis || earlier.list.isSolved) return;
    const joined = new MoveList(this.setup, [...earlier.list.items, ...ending.list.items]);
    if (joined.isSolved && !earlier.list.isLong) earlier.list = joined;
    else earlier.hasEllipsis = true;
  }

  private replaces(later: Candidate, earlier: Candidate): boolean {
    // Rule 9.
    if (isExcerpt(later, earlier.list)) return false;
    // Rule 2.
    if (later.mark !== earlier.mark || later.rank !== earlier.rank) return later.rank >= earlier.rank;
    // Rule 9.
    if (this.isExample(later)) return later.list.length > 2 * earlier.list.length;
    // Rule 8.
    return 2 * later.list.length >= earlier.list.length || later.gap.opensList || this.isExample(earlier);
  }

  /** So is a list "for 2 discs", if the puzzle has another number. */
  private isExample({ gap }: Candidate): boolean {
    const { discs } = this.setup.puzzle.start;
    const named = /\b(?:for|with) (\d+) dis[ck]s?\b/i.exec(gap.prose)?.[1] ?? discs;
    return gap.says("example") || Number(named) !== discs;
  }
}

/** A recap, or a list with an ellipsis, that only repeats some moves of another. */
function isExcerpt({ list, rank, gap, hasEllipsis }: Candidate, whole: MoveList): boolean {
  const isAbridged = (rank === RANK.unmarked && gap.says("recap")) || (rank < RANK.answer && hasEllipsis);
  if (!isAbridged) return false;
  const isPart = list.length < whole.length || list.replayed().replay.error?.code === "unreadable";
  return isPart && list.moves.every((move) => whole.has(move));
}

/** "This completes the transfer from A to C." */
export function statesTask({ kind, move, text }: MoveEntry, setup: ReadingSetup): boolean {
  if (kind !== "remark" || move.disc || !hasCue(text, "task")) return false;
  const names = new Names([move], setup);
  const { start, goal } = setup.puzzle;
  return names.peg(move.from) === towerPeg(start) && names.peg(move.to) === towerPeg(goal.target);
}
