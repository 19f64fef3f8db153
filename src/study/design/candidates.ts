// Lists the problems that a design can choose from, each with its structure.

import { HanoiError } from "../../engine/core/error.js";
import { type Goal, goalStates } from "../../engine/core/goal.js";
import type { OpenPuzzle } from "../../engine/core/puzzle.js";
import type { Random } from "../../engine/core/random.js";
import { hasUnitCosts, type Rules, reversedRules } from "../../engine/core/rules.js";
import type { State } from "../../engine/core/state.js";
import { mostStates } from "../../engine/core/state-count.js";
import { readable } from "../../engine/core/words.js";
import { allStates } from "../../engine/generate/enumeration.js";
import { explore } from "../../engine/search/breadth-first.js";
import { Budget } from "../../engine/search/budget.js";
import type { Isomorphism } from "./isomorphism.js";
import { ProblemSpace, type Structure } from "./problem-space.js";

const MOST_STATES = 2 ** 16;
/** Over all goals; some seconds of work. */
const MOST_STATES_MEASURED = 200_000;

/** Where problems are looked for. A start that is not fixed still says which pieces there are. */
export interface Scope extends OpenPuzzle {
  readonly isStartFixed: boolean;
  readonly goal: Goal | undefined;
  /** The range of the minimum. */
  readonly shortest: number;
  readonly longest: number;
}

export interface Candidate extends Structure {
  /** As text, which takes a tenth of the memory. */
  readonly from: string;
  readonly goal: Goal;
}

/** Unless it had to stop at its limit, some candidate is like each problem that there is. */
export function listCandidates(
  scope: Scope,
  isomorphism: Isomorphism,
  random: Random,
): { candidates: Candidate[]; isComplete: boolean } {
  const { rules, start, isStartFixed, longest } = scope;
  const states = mostStates(rules, start);
  if (states > MOST_STATES) {
    throw new HanoiError(
      "TOO_LARGE",
      `A design takes a puzzle of up to ${readable(MOST_STATES)} states, and this one has ${readable(states)}; use fewer ${rules.pieceName}s, or take problems from \`hanoi generate\`.`,
    );
  }
  const candidates: Candidate[] = [];
  let measured = 0;
  let isComplete = true;
  for (const goal of scope.goal ? [scope.goal] : goalsOf(scope, isomorphism, random)) {
    const space = new ProblemSpace({ rules, start, goal });
    for (const from of isStartFixed ? [start] : within(reversedRules(rules), [...goalStates(rules, goal)], longest)) {
      if (measured + space.effort > MOST_STATES_MEASURED) return { candidates, isComplete: false };
      const structure = space.structure(from);
      if (structure.searchDepth !== undefined) candidates.push({ from: String(from), goal, ...structure });
      else if (structure.minimum === undefined || (structure.minimum > 0 && structure.minimum <= longest))
        isComplete = false;
    }
    measured += space.effort;
  }
  return { candidates, isComplete };
}

/** In random order. Where the start is free, one goal stands for all that are like it. */
function* goalsOf(scope: Scope, isomorphism: Isomorphism, random: Random): Generator<Goal> {
  const { rules, start, isStartFixed, shortest, longest } = scope;
  const seen = new Set<string>();
  for (const target of random.shuffled(
    isStartFixed ? [...within(rules, [start], longest, shortest)] : allStates(rules, start),
  )) {
    const key = isStartFixed ? String(target) : isomorphism.keyOf({ target });
    if (!seen.has(key)) yield { target };
    seen.add(key);
  }
}

/** The states up to so many moves from the sources, the nearest first. It may leave out the first `skipped` layers. */
function* within(rules: Rules, sources: readonly State[], moves: number, skipped = 0): Generator<State> {
  const search = explore(rules, sources, Budget.fixed(), moves);
  const maySkip = skipped > 0 && hasUnitCosts(rules);
  const first = maySkip ? (search.layerEnds[skipped - 1] ?? search.table.size) : 0;
  for (let id = first; id < search.table.size; id++) yield search.stateAt(id);
}
