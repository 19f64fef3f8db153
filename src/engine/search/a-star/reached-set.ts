import { Board } from "../../core/board.js";
import type { Move } from "../../core/move.js";
import { classicRules } from "../../core/rules.js";
import type { State } from "../../core/state.js";
import { CanonicalKeys } from "../canonical-keys.js";
import { StateTable } from "../state-table.js";

const DEPTH = 0;
const SMALLEST_PEGS = 1;
const EXPANDED_TO = 2;
const FIELDS = 3;

/**
 * The states that a search has reached, by the placement of the discs above the smallest. The smallest can always
 * move anywhere, so a record needs only the fewest moves and a bit for each peg where the smallest can be by then.
 */
export class ReachedSet {
  readonly keys: CanonicalKeys;
  readonly table: StateTable;
  private readonly goal: State;
  private records = new Uint16Array(256 * FIELDS);

  constructor(goal: State) {
    this.goal = goal;
    this.keys = new CanonicalKeys(goal.pegs, goal.places, goal.discs - 1);
    this.table = new StateTable(this.keys.words);
  }

  /** The most bytes that it will hold at once if so many more placements are added. */
  bytesWith(more: number): number {
    const mayGrow = (this.table.size + more) * FIELDS > this.records.length;
    return this.table.bytesWith(more) + (mayGrow ? 3 : 1) * this.records.byteLength;
  }

  /** Records a path to a placement. Gives its id, or −1 if the path adds nothing. */
  improve(larger: Uint8Array, depth: number, smallestPegs: number): number {
    const known = this.table.size;
    const id = this.table.add(this.keys.pack(larger));
    const at = id * FIELDS;
    if (at === this.records.length) {
      const grown = new Uint16Array(2 * at);
      grown.set(this.records);
      this.records = grown;
    }
    const { records } = this;
    if (id < known && records[at + DEPTH] < depth) return -1;
    const former = id < known && records[at + DEPTH] === depth ? records[at + SMALLEST_PEGS] : 0;
    const merged = former | this.keys.renamed(smallestPegs);
    if (merged === former) return -1;
    records[at + DEPTH] = depth;
    records[at + SMALLEST_PEGS] = merged;
    records[at + EXPANDED_TO] = 0;
    return id;
  }

  unpack(id: number, larger: Uint8Array): void {
    this.keys.unpack(this.table.keys, id * this.keys.words, larger);
  }

  depthOf(id: number): number {
    return this.records[id * FIELDS + DEPTH];
  }

  smallestPegsOf(id: number): number {
    return this.records[id * FIELDS + SMALLEST_PEGS];
  }

  /** Notes that a record's neighbours have been offered up to a bound, and gives the former one, or 0. */
  markExpanded(id: number, bound: number): number {
    const former = this.records[id * FIELDS + EXPANDED_TO];
    this.records[id * FIELDS + EXPANDED_TO] = bound;
    return former;
  }

  reopenAll(): void {
    for (let id = 0; id < this.table.size; id++) this.markExpanded(id, 0);
  }

  /** The moves from the search's start, once the goal has been reached. */
  pathFrom(start: State): Move[] {
    // Keys forget which spare peg is which, so the path is traced back from the goal, and then followed from the start.
    const names: number[] = [];
    const back = new Board(classicRules(start.pegs), this.goal);
    for (let here = this.lookUp(back); here.depth > 0; here = this.lookUp(back)) {
      const { name, depth } = here;
      names.push(name);
      stepTo(back, () => this.lookUp(back).depth < depth);
    }
    const forth = new Board(back.rules, start);
    return names.reverse().map((name) => stepTo(forth, () => this.lookUp(forth).name === name));
  }

  /** The fewest moves to a state, and a number that it shares only with the states that are alike. */
  private lookUp(board: Board): { name: number; depth: number } {
    const { places } = board.state();
    const id = this.table.find(this.keys.pack(places.subarray(1)));
    if (id < 0) return { name: -1, depth: Infinity };
    const smallestPeg = this.keys.renamed(1 << places[0]);
    return {
      name: id * 2 ** 16 + smallestPeg,
      depth: this.depthOf(id) + (this.smallestPegsOf(id) & smallestPeg ? 0 : 1),
    };
  }
}

/** Makes the first move after which a condition holds. */
function stepTo(board: Board, isThere: () => boolean): Move {
  for (const move of board.legalMoves()) {
    board.move(move.from, move.to);
    if (isThere()) return move;
    board.move(move.to, move.from);
  }
  throw new Error("The search has lost its way.");
}
