import { blankLanding, brokenConstraint, type ConstraintCode, type Landing } from "./constraint.js";
import { discLabel, type Move, moveOf, pegLetter } from "./move.js";
import type { Rules } from "./rules.js";
import { type Piece, piecesState, State, stackedState } from "./state.js";

export type RefusalCode =
  "no-such-peg" | "same-peg" | "empty-peg" | "wrong-disc" | "not-allowed" | (ConstraintCode & {});

/** Why a move is illegal. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A whole sentence. */
  readonly reason: string;
}

const landing = blankLanding();

/** @internal A state that changes in place, a move in constant time. It judges moves by the rules' constraints. */
export class Board {
  readonly rules: Rules;
  /** The sizes on each peg. */
  private readonly stacks: number[][];
  /** The same stacks with their colours, where discs may be equal. */
  private readonly pieces: Piece[][] | undefined;
  /** For each peg, the face that all its discs show. */
  private readonly faces: number[] | undefined;

  /** A board made from another shares its stacks: only `after` may do that. */
  constructor(rules: Rules, from: State | Board) {
    this.rules = rules;
    if (from instanceof Board) {
      this.stacks = from.stacks.slice();
      this.pieces = from.pieces?.slice();
      this.faces = from.faces?.slice();
      return;
    }
    const { faces } = from;
    this.stacks = from.stacks();
    this.pieces = from.inventory && from.pieces();
    this.faces = faces && this.stacks.map((stack) => faces[stack[0] - 1] ?? 0);
  }

  /** The size of a peg's top disc, or of the one so far below it; 0 if there is none. */
  top(peg: number, depth = 0): number {
    const stack = this.stacks[peg];
    return stack.length <= depth ? 0 : stack[stack.length - 1 - depth];
  }

  height(peg: number): number {
    return this.stacks[peg].length;
  }

  /** The colour letter of a peg's top disc, if it has one. */
  topColor(peg: number): string | undefined {
    return this.pieces?.[peg].at(-1)?.color;
  }

  /** The move of the top disc, not judged and not made. */
  moveBetween(from: number, to: number): Move {
    return moveOf(this.top(from), from, to, this.topColor(from));
  }

  /** The first rule that a move breaks, if any. A disc or a colour that is named must be the one on top. */
  brokenRule(from: number, to: number, namedDisc?: number, namedColor?: string): RefusalCode | undefined {
    const cost = this.rules.costs[from]?.[to];
    if (cost === undefined) return "no-such-peg";
    if (from === to) return "same-peg";
    const disc = this.top(from);
    if (disc === 0) return "empty-peg";
    if (namedDisc !== undefined && namedDisc !== disc) return "wrong-disc";
    if (namedColor !== undefined && namedColor !== this.topColor(from)) return "wrong-disc";
    if (cost === 0) return "not-allowed";
    return brokenConstraint(this.rules.constraints, this.landing(from, to))?.code;
  }

  /** The same judgement, with its reason in words. */
  refusal(from: number, to: number, namedDisc?: number, namedColor?: string): Refusal | undefined {
    const code = this.brokenRule(from, to, namedDisc, namedColor);
    if (!code) return undefined;
    return { code, reason: this.reasonFor(code, from, to, `${namedDisc ?? ""}${namedColor ?? ""}`) };
  }

  /** Moves the top disc without judging the move, and returns its size. Also takes a move back. */
  move(from: number, to: number): number {
    const disc = this.stacks[from].pop() ?? 0;
    this.stacks[to].push(disc);
    this.pieces?.[to].push(...this.pieces[from].splice(-1));
    if (this.faces) this.faces[to] = 1 - this.faces[from];
    return disc;
  }

  /** The board after a move that is not judged. The two share stacks, so neither may `move` afterwards. */
  after(from: number, to: number): Board {
    const next = new Board(this.rules, this);
    next.unshare(from);
    next.unshare(to);
    next.move(from, to);
    return next;
  }

  /** Ordered by source and then by target. */
  legalMoves(): Move[] {
    const moves: Move[] = [];
    for (let from = 0; from < this.rules.pegs; from++) {
      // `brokenRule` refuses an empty source and a move to the same peg too, but skipping them here is faster.
      if (this.height(from) === 0) continue;
      for (let to = 0; to < this.rules.pegs; to++) {
        if (to !== from && !this.brokenRule(from, to)) moves.push(this.moveBetween(from, to));
      }
    }
    return moves;
  }

  state(): State {
    const { stacks, pieces, faces, rules } = this;
    if (pieces) return piecesState(pieces);
    if (!rules.sortedBySize) return stackedState(stacks);
    const places = new Uint8Array(stacks.reduce((sum, stack) => sum + stack.length, 0));
    for (let peg = 1; peg < stacks.length; peg++) for (const disc of stacks[peg]) places[disc - 1] = peg;
    return new State({ pegs: rules.pegs, places, faces: faces && places.map((peg) => faces[peg]) });
  }

  private reasonFor(code: RefusalCode, from: number, to: number, named: string): string {
    const { pegs, pieceName, constraints } = this.rules;
    const source = pegLetter(from);
    switch (code) {
      case "no-such-peg":
        return `There is no such peg: the pegs are A to ${pegLetter(pegs - 1)}.`;
      case "same-peg":
        return `The move starts and ends on peg ${source}.`;
      case "empty-peg":
        return `Peg ${source} is empty.`;
      case "wrong-disc":
        return `The top ${pieceName} on peg ${source} is ${discLabel(this.moveBetween(from, to))}, not ${named}.`;
      case "not-allowed":
        return `These rules allow no move from ${source} to ${pegLetter(to)}.`;
      default:
        return brokenConstraint(constraints, landing)?.refusal(landing) ?? "";
    }
  }

  private landing(from: number, to: number): Landing {
    const source = this.stacks[from];
    const stack = this.stacks[to];
    landing.disc = this.top(from);
    landing.peg = to;
    landing.stack = stack;
    landing.height = stack.length;
    landing.from = from;
    landing.source = source;
    landing.sourceHeight = source.length - 1;
    if (this.faces) {
      landing.face = 1 - this.faces[from];
      landing.stackFace = this.faces[to];
    }
    return landing;
  }

  private unshare(peg: number): void {
    this.stacks[peg] = this.stacks[peg].slice();
    if (this.pieces) this.pieces[peg] = this.pieces[peg].slice();
  }
}
