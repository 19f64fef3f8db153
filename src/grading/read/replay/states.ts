// A written state, set against the board.

import type { Board } from "../../../engine/core/board.js";
import { pegLetter } from "../../../engine/core/move.js";
import { pieceLabel } from "../../../engine/core/state.js";
import { quote } from "../../../engine/core/words.js";
import type { PegPair } from "../../../engine/notation/move.js";
import { discsIn } from "../classify/stacks.js";
import type { WrittenState } from "../entries.js";
import type { Fault } from "./naming.js";

const textOf = (stacks: readonly string[][]): string => `[${stacks.map((stack) => `[${stack}]`)}]`;

export function stacksOf(board: Board): string {
  const stacks = board.state().pieces();
  return textOf(stacks.map((stack) => stack.map(pieceLabel)));
}

export function shown(written: WrittenState): string {
  return quote(typeof written === "string" ? written : textOf(written.map(discsIn)), 60);
}

export class StateJudge {
  /** Where size fixes the order, a list may write its stacks from the top, if it does so throughout. */
  private orders = ["bottom first", "top first"];
  private latest: WrittenState = "";

  isOn(board: Board, written: WrittenState): boolean {
    if (typeof written === "string") return `${board.state()}:`.startsWith(`${written}:`);
    const stacks = stacksIn(written, board);
    const actual = stacksOf(board);
    const upturned = (): string => textOf(stacks.map((stack) => stack.toReversed()));
    const orders = this.orders.filter((order) =>
      order === "bottom first" ? textOf(stacks) === actual : board.rules.sortedBySize && upturned() === actual,
    );
    if (orders.length > 0) this.orders = orders;
    return orders.length > 0;
  }

  /** The move that leads to a state, as the heights of its stacks show. The same state twice is no move. */
  moveTo(board: Board, written: WrittenState): PegPair | Fault | undefined {
    const { latest } = this;
    this.latest = written;
    const quick = typeof latest === "string" && typeof written === "string" && moveBetween(latest, written, board);
    if (quick) return quick;
    if (this.isOn(board, written)) return undefined;
    const lettersOf = (peg: number): number => `${written}`.split(":")[0].split(pegLetter(peg)).length - 1;
    const stacks = typeof written === "string" ? undefined : stacksIn(written, board);
    const changes = board.rules.costs.map((_, peg) => (stacks?.[peg]?.length ?? lettersOf(peg)) - board.height(peg));
    const from = changes.indexOf(-1);
    const to = changes.indexOf(1);
    const isOne = changes.filter(Boolean).length === 2 && from >= 0 && to >= 0;
    if (isOne && (board.brokenRule(from, to) || this.isOn(board.after(from, to), written))) return { from, to };
    return { code: "not-one-move", reason: `No single move leads from ${quote(board.state())} to ${shown(written)}.` };
  }
}

/** A short cut for two states in letters that differ in one. The board is in the first. */
function moveBetween(before: string, after: string, board: Board): PegPair | undefined {
  let index = 0;
  while (index < after.length && before.charCodeAt(index) === after.charCodeAt(index)) index++;
  const move = { disc: index + 1, from: before.charCodeAt(index) - 65, to: after.charCodeAt(index) - 65 };
  const differsInOne = move.from >= 0 && !after.includes(":") && after.slice(move.disc) === before.slice(move.disc);
  return differsInOne && !board.brokenRule(move.from, move.to, move.disc) ? move : undefined;
}

/** A 0 is the smallest disc if the count needs it, and otherwise an empty place. */
function stacksIn(written: readonly string[], board: Board): string[][] {
  const stacks = written.map(discsIn);
  if (!stacks.some((stack) => stack.includes("0"))) return stacks;
  const isDisc = stacks.flat().length === board.state().discs;
  return stacks.map((stack) => (isDisc ? stack.map((disc) => `${+disc + 1}`) : stack.filter((disc) => disc !== "0")));
}
