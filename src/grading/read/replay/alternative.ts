// Another reading under which a failed list would pass. It never changes the verdict: it is only named in a note.

import { pegLetter } from "../../../engine/core/move.js";
import { towerPeg, towerState } from "../../../engine/core/state.js";
import type { MoveList } from "../choose/move-list.js";
import { isMove } from "../entries.js";
import type { ReadingSetup } from "../options.js";
import type { Alternative } from "../reading.js";
import { Names } from "./naming.js";
import { ListReplay } from "./replay.js";

type Guess = readonly [alternative: Alternative, note: string, change: Partial<ReadingSetup>];

export function alternativeTo(list: MoveList, setup: ReadingSetup): Guess | undefined {
  if (list.isLong || list.length < 2 || list.moves.length === 0) return undefined;
  for (const guess of guesses(list, setup)) {
    const changed = { ...setup, ...guess[2], keepsEveryMove: false };
    const replayed = new ListReplay(new Names(list.moves, changed), changed);
    for (const item of list.items) {
      replayed.take(item);
      if (replayed.replay.error) break;
    }
    if (!replayed.replay.error && replayed.replay.isAtGoal && replayed.claims.length === 0) return guess;
  }
  return undefined;
}

function* guesses(list: MoveList, { puzzle, pegNames, pegBase }: ReadingSetup): Generator<Guess> {
  const { names, replay } = list.replayed();
  const { rules, start, goal } = puzzle;
  if (names.isPegBaseOpen || pegBase !== undefined) {
    const options = { pegBase: names.pegBase ? 0 : 1 } as const;
    yield [{ options }, `The list would pass with --peg-base ${options.pegBase}.`, options];
  }
  if (replay.error?.code === "wrong-disc") {
    const options = { ignoreDiscs: true };
    yield [{ options }, "The list would pass by its pegs alone, with --ignore-discs.", options];
  }

  // The first move leaves the source, and the last reaches the target.
  const first = list.moves[0].from;
  const last = isMove(list.last.entry) ? list.last.entry.move.to : undefined;
  const [source, target] = [start, goal.target].map(towerPeg);
  if (source === undefined || target === undefined || first === last) return;
  const from = names.peg(first);
  const to = names.peg(last);
  let discs = 0;
  for (const { entry } of list.items) {
    if (isMove(entry) && entry.move.from === first) discs++;
    else if (isMove(entry) && entry.move.to === first) discs--;
  }
  // Every solution begins with one for fewer discs on another peg.
  const isOther = to === target ? discs !== start.discs || from !== source : discs >= start.discs;
  if (from >= 0 && to >= 0 && rules.strictSizeOrder && discs > 1 && isOther) {
    const [begin, end] = [from, to].map((peg) => towerState(discs, rules.pegs, peg));
    const ends = { ...(from !== source && { from: pegLetter(from) }), ...(to !== target && { to: pegLetter(to) }) };
    const flags = [discs, ...Object.entries(ends).map(([end, peg]) => `--${end} ${peg}`)].join(" ");
    const note = `The list solves the puzzle of ${discs} discs from ${pegLetter(from)} to ${pegLetter(to)}: hanoi check ${flags}.`;
    const other = discs === start.discs ? ends : { discs, ...ends };
    yield [{ puzzle: other }, note, { puzzle: { rules, start: begin, goal: { target: end } } }];
  }
  const spare = names.used.filter((name) => name !== first && name !== last);
  const isAsRead = from === source && to === target && replay.error?.code !== "no-such-peg";
  if (pegNames || isAsRead || spare.length !== rules.pegs - 2) return;
  const own = rules.costs.map((_, peg) => (peg === source ? first : peg === target ? last : spare.shift()) ?? "");
  const typed = own.map((name) => (name.length === 1 ? name.toUpperCase() : name)).join();
  yield [{ options: { pegNames: typed } }, `The list would pass with --peg-names ${typed}.`, { pegNames: own }];
}
