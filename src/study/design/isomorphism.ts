// Problems that differ only in their colours, or in the names of pegs that the rules treat alike, are one problem.

import type { Goal, Puzzle } from "../../engine/core/puzzle.js";
import type { Random } from "../../engine/core/random.js";
import type { Rules } from "../../engine/core/rules.js";
import type { Piece, State } from "../../engine/core/state.js";
import { renamePegs, stateOf } from "../../engine/core/states.js";
import { PegSymmetries } from "../../engine/core/symmetry.js";

/** A ball's number, or a disc's colour letter. */
type Color = number | string | undefined;

export class Isomorphism {
  private readonly rules: Rules;
  /** Each renaming of the pegs that leaves the rules as they are. */
  private readonly pegOrders: readonly number[][];
  private readonly colors: readonly Color[];

  constructor({ rules, start }: Omit<Puzzle, "goal">) {
    const symmetries = new PegSymmetries(rules);
    this.rules = rules;
    this.pegOrders = [...permutations([...rules.costs.keys()])].filter((names) =>
      symmetries.find((peg, name) => name === names[peg]),
    );
    const pieces = start.pieces().flat();
    this.colors = [...new Set(pieces.flatMap((piece) => this.colorOf(piece) ?? []))].sort();
  }

  /** The same for two lists of ends just if they are isomorphic. */
  keyOf(...ends: readonly Goal[]): string {
    const keys = this.pegOrders.map((names) => {
      const seen: Color[] = [undefined];
      const nameOf = (piece: Piece): string => {
        const color = this.colorOf(piece);
        if (!seen.includes(color)) seen.push(color);
        return `${this.rules.hasSizes ? piece.size : ""}.${seen.indexOf(color)}`;
      };
      const renamed = ends.map((end) => renamedGoal(end, names));
      const layouts = renamed.map(
        ({ target, towerOn }) => towerOn ?? target.pieces().map((stack) => stack.map(nameOf)),
      );
      return JSON.stringify([layouts, ends.map(({ target }) => target.faces?.join(""))]);
    });
    return keys.reduce((least, key) => (key < least ? key : least));
  }

  /** Any one of the problems that are isomorphic to it. */
  disguise(puzzle: Puzzle, random: Random): Puzzle {
    const names = this.pegOrders[random.below(this.pegOrders.length)];
    return this.recolored(withPegNames(puzzle, names), random.shuffled(this.colors));
  }

  /** The set itself, and then in other colours or, without any, on other pegs. No problem is the same in two forms. */
  *forms(puzzles: readonly Puzzle[]): Generator<Puzzle[], void> {
    const seen = new Set<string>();
    for (const change of this.changes()) {
      const form = puzzles.map(change);
      const keys = form.map(({ start, goal }) => `${start} ${goal.towerOn ?? goal.target}`);
      if (keys.some((key) => seen.has(key))) continue;
      for (const key of keys) seen.add(key);
      yield form;
    }
  }

  private *changes(): Generator<(puzzle: Puzzle) => Puzzle, void> {
    if (this.colors.length < 2) yield* this.pegOrders.map((names) => (puzzle: Puzzle) => withPegNames(puzzle, names));
    else for (const colors of permutations(this.colors)) yield (puzzle) => this.recolored(puzzle, colors);
  }

  private colorOf({ size, color }: Piece): Color {
    return this.rules.hasSizes ? color : size;
  }

  private recolored({ rules, start, goal }: Puzzle, colors: readonly Color[]): Puzzle {
    if (colors.length < 2) return { rules, start, goal };
    const repaint = (piece: Piece): Piece => {
      const color = colors[this.colors.indexOf(this.colorOf(piece))];
      if (typeof color === "number") return { size: color };
      return color ? { size: piece.size, color } : piece;
    };
    const change = (state: State): State => {
      const stacks = state.pieces().map((stack) => stack.map(repaint));
      return stateOf(rules, stacks);
    };
    return { rules, start: change(start), goal: { ...goal, target: change(goal.target) } };
  }
}

function withPegNames({ rules, start, goal }: Puzzle, names: readonly number[]): Puzzle {
  return { rules, start: renamePegs(start, names), goal: renamedGoal(goal, names) };
}

function renamedGoal({ target, towerOn }: Goal, names: readonly number[]): Goal {
  return { target: renamePegs(target, names), towerOn: towerOn?.map((peg) => names[peg]).sort() };
}

/** The list itself comes first, and then its rotations, which leave nothing in its place. */
function* permutations<Item>(items: readonly Item[]): Generator<Item[], void> {
  if (items.length === 0) yield [];
  else {
    for (const rest of permutations(items.slice(1))) {
      const order = [items[0], ...rest];
      yield* order.map((_, shift) => [...order.slice(shift), ...order.slice(0, shift)]);
    }
  }
}
