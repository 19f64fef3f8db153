import { type Goal, type Puzzle, pegChoices, reaches, towerGoal } from "../core/puzzle.js";
import { isClassic } from "../core/rules.js";

/** A goal that allows several pegs, as one goal for each peg that may be the nearest. */
export function nearestGoals({ rules, start, goal }: Puzzle): Goal[] {
  if (!goal.towerOn) return [goal];
  if (reaches(start, goal)) return [{ target: start }];
  // The largest disc moves only to an empty peg and leaves one. Swap those two instead, and a move is saved.
  if (isClassic(rules)) return [towerGoal(rules, goal.target, [start.pegOf(start.discs)])];
  return pegChoices(rules, goal);
}
