// What a game tells its player, in the terminal and on the web alike.

import { Board } from "../../engine/core/board.js";
import { briefRules, describeTowerGoal } from "../../engine/core/describe-rules.js";
import { HanoiError } from "../../engine/core/error.js";
import { pegLetter } from "../../engine/core/move.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { arcsOf, hasUnitCosts, type Rules } from "../../engine/core/rules.js";
import type { State } from "../../engine/core/state.js";
import { counted, readable } from "../../engine/core/words.js";
import { describeHint } from "../../engine/play/game-narration.js";
import type { Session, Solving, Target } from "./session.js";

interface Status {
  readonly kind: "solved" | "searching" | "finishing" | "hint" | "stuck";
  readonly text: string;
  /** Its own message names the limits of the search, which only a user of the command can change. */
  readonly failure?: Error;
}

/** Undefined while there is nothing to say but the task. */
export function statusOf(session: Session): Status | undefined {
  const { game, puzzle, hint } = session;
  if (game.isSolved) return { kind: "solved", text: describeSolved(session) };
  if (session.isSearching) return { kind: "searching", text: "Searching for a solution…" };
  if (session.isFinishing) return { kind: "finishing", text: "Finishing…" };
  if (hint) return { kind: "hint", text: describeHint(hint, puzzle.rules) };
  const deadEnd = describeDeadEnd(puzzle.rules, game.state);
  if (deadEnd) return { kind: "stuck", text: deadEnd };
  const failure = session.failure ?? (session.target ? undefined : session.targetSearch.failure);
  return failure && { kind: "stuck", text: describeFailure(failure), failure };
}

export function describeGoal({ rules, goal }: Puzzle): string {
  return describeTowerGoal(rules, goal) ?? "Make the board match the goal.";
}

/** The goal and the rules, where no arrows are drawn. */
export function describeTask(puzzle: Puzzle): string {
  return `${describeGoal(puzzle)} ${briefRules(puzzle.rules, true)}`;
}

/** The goal, unless a few words say it. */
export function goalToDraw({ rules, goal }: Puzzle): State | undefined {
  return goal.target.discs > 0 && !describeTowerGoal(rules, goal) ? goal.target : undefined;
}

/** ` at cost 12`, where moves differ in cost. */
export function atCost(rules: Rules, cost: bigint | number): string {
  return hasUnitCosts(rules) ? "" : ` at cost ${readable(cost)}`;
}

export function targetFigure(target: Target | undefined, { isSearching }: Solving): string {
  if (target) return readable(target.length);
  return isSearching ? "…" : "–";
}

/** What follows the number of target moves. */
export function targetNote(rules: Rules, { cost, optimality }: Target): string {
  return atCost(rules, cost) + (optimality === "proved" ? "" : " (best known)");
}

export function describeTarget({ target, puzzle, solving }: Session): string {
  if (!target) return solving.isSearching ? "searching…" : "none";
  return readable(target.length) + targetNote(puzzle.rules, target);
}

export function describeSolved({ game, puzzle: { rules }, target, wasHelped }: Session): string {
  const solved = `Solved in ${counted(game.movesMade, "move")}${atCost(rules, game.cost)}${wasHelped ? ", with help" : ""}`;
  if (!target) return `${solved}.`;
  const best = target.optimality === "proved" ? "the minimum" : "the best known";
  if (game.cost > target.cost) {
    return `${solved}; ${best} is ${hasUnitCosts(rules) ? "" : "a cost of "}${readable(target.cost)}.`;
  }
  return `${solved}: ${game.cost < target.cost ? "better than " : ""}${best}!`;
}

/** Why no move can be made, by the example of the smallest disc that an arrow leads from. Undefined if one can. */
export function describeDeadEnd(rules: Rules, state: State): string | undefined {
  const board = new Board(rules, state);
  if (board.legalMoves().length > 0) return undefined;
  const [arc] = arcsOf(rules)
    .filter(({ from }) => board.top(from) > 0)
    .sort((one, other) => board.top(one.from) - board.top(other.from));
  const why = arc && `From ${pegLetter(arc.from)} to ${pegLetter(arc.to)}: ${board.refusal(arc.from, arc.to)?.reason}`;
  return `No move is possible here. ${why ?? "No arrow leaves a peg with a disc."}`;
}

function describeFailure(failure: Error): string {
  const code = failure instanceof HanoiError ? failure.code : undefined;
  if (code === "UNREACHABLE") return "The goal cannot be reached from here under these rules.";
  if (code === "ABORTED") return "The search was cancelled. You can play without a target.";
  if (code === "SEARCH_LIMIT") return "No solution was found in the time allowed. You can play without one.";
  return `The search failed. ${failure.message}`;
}
