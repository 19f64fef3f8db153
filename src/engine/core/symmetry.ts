// A symmetry is a renaming of the pegs that leaves the rules as they are. Puzzles that one maps to each other are isomorphic.

import type { Goal } from "./puzzle.js";
import { hasUnknownConstraint, type Rules } from "./rules.js";
import { pieceLabel, type State, stackFace } from "./state.js";

export class PegSymmetries {
  private readonly costs: Rules["costs"];
  /** What every symmetry keeps of each peg. An unknown constraint may tell any two pegs apart. */
  readonly invariants: readonly string[];

  constructor(rules: Rules) {
    const { costs } = rules;
    this.costs = costs;
    this.invariants = costs.map((exits, peg) => {
      if (hasUnknownConstraint(rules)) return String(peg);
      const entries = costs.map((row) => row[peg]);
      return `${rules.capacityOf(peg)} ${rules.requiredFace(peg)} ${exits.toSorted()} ${entries.toSorted()}`;
    });
  }

  /** The new name of each peg, if some symmetry renames them only as allowed. It backtracks from the names so far. */
  find(
    mayBecome: (peg: number, name: number) => boolean,
    names: readonly number[] = [],
  ): readonly number[] | undefined {
    const { costs, invariants } = this;
    const peg = names.length;
    if (peg === costs.length) return names;
    for (const name of costs.keys()) {
      if (names.includes(name) || invariants[name] !== invariants[peg] || !mayBecome(peg, name)) continue;
      const keepsCosts = names.every(
        (otherName, other) =>
          costs[peg][other] === costs[name][otherName] && costs[other][peg] === costs[otherName][name],
      );
      const found = keepsCosts && this.find(mayBecome, [...names, name]);
      if (found) return found;
    }
    return undefined;
  }
}

/** Gives a function whose key is the same for two puzzles just if they are isomorphic. */
export function isomorphismKeys(rules: Rules): (start: State, goal: Goal) => string {
  const symmetries = new PegSymmetries(rules);
  /** The first puzzle seen of each class, under its sorted labels. */
  const representatives = new Map<string, string[][]>();
  return (start, { target, towerOn }) => {
    const ends = towerOn ? rules.costs.map((_, peg) => towerOn.includes(peg)) : stackLabels(target);
    const labels = stackLabels(start).map((label, peg) => `${label} ${ends[peg]} ${symmetries.invariants[peg]}`);
    const sorted = labels.toSorted().join(";");
    const known = representatives.get(sorted) ?? [];
    representatives.set(sorted, known);
    const index = known.findIndex((other) => symmetries.find((peg, name) => labels[peg] === other[name]));
    return `${sorted} ${index >= 0 ? index : known.push(labels) - 1}`;
  };
}

function stackLabels(state: State): string[] {
  return state.pieces().map((stack, peg) => `${stack.map(pieceLabel)}:${stackFace(state, peg) ?? ""}`);
}
