// A part of the state graph as a table, so that a program in another language can step without knowing a rule.

import { mostStates } from "../../engine/core/states.js";
import type { DistanceCache } from "../../engine/play/distance-cache.js";
import { positionOf } from "../../engine/play/position.js";
import { Budget } from "../../engine/search/budget.js";
import { actionCount, actionNumber } from "./judge-step.js";
import { viewOf } from "./observation.js";
import { parseResetOptions, type ResetOptions } from "./reset-options.js";

interface TableRequest {
  /** The table spreads out from this puzzle's start. */
  readonly puzzle: ResetOptions;
  /** List every state, if there are few. */
  readonly whole?: boolean;
  /** Add each state's stacks and colours. */
  readonly stacks?: boolean;
  /** With false, a distance is given only if it needs no search. */
  readonly searches?: boolean;
}

const MOST_STATES_WHOLE = 20_000;
const STATES_IN_A_PART = 64;
/** About a tenth of a second of searching. A table stops there, since most of its states may never be visited. */
const MOST_WORK = 5e6;

/** `rows[n]` describes `states[n]`. The states past the last row are only named, as places that a move leads to. */
export function transitionTable(request: TableRequest, cache: DistanceCache): object {
  const { whole, stacks, searches = true } = request;
  const { puzzle, rateMoves } = parseResetOptions(request.puzzle);
  const { rules, start } = puzzle;
  const mostNamed = whole && mostStates(rules, start) <= MOST_STATES_WHOLE ? Infinity : STATES_IN_A_PART;
  const positions = [positionOf(puzzle, cache.of(puzzle))];
  const numbers = new Map([[String(start), 0]]);
  const rows = [];
  let work = 0;
  for (const position of positions) {
    const next = new Array<number>(actionCount(rules.pegs)).fill(rows.length);
    for (const move of position.legalMoves()) {
      const after = position.play(move);
      const state = String(after.state);
      if (!numbers.has(state)) numbers.set(state, positions.push(after) - 1);
      next[actionNumber(move, rules.pegs)] = numbers.get(state) as number;
    }
    const budget = Budget.fixed();
    rows.push({
      next,
      distance: rateMoves ? String(position.measure(searches ? budget : null)) : "unknown",
      solved: position.isSolved(),
      ...(stacks ? viewOf(position.state, rules) : { pegs: [...position.state.places] }),
    });
    work += budget.spent;
    if (positions.length >= mostNamed || work > MOST_WORK || budget.reached) break;
  }
  const costs = rules.costs.flatMap((row, from) => row.filter((_, to) => to !== from));
  return { states: [...numbers.keys()], rows, costs };
}
