import { HanoiError } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { counted } from "../../engine/core/words.js";
import { Distances } from "../../engine/play/distances.js";
import { positionOf } from "../../engine/play/position.js";
import { Budget } from "../../engine/search/budget.js";
import { replayMoves } from "../check/check.js";
import { review } from "../check/review.js";
import { type BadRow, badRow, type Verdict } from "../check/verdict.js";
import { judgeStep, type StepJudgement, type StepVerdict } from "../environment/judge-step.js";
import type { TokenCounts } from "./response.js";
import { type GradeRow, type RowAnswer, rowAnswer, rowPuzzle } from "./row.js";

/** The verdict on a row with `step: true`. */
export interface GradedStep extends Omit<StepJudgement, "verdict">, TokenCounts {
  /** `wrong-state` is a legal move with a false claim of the next state, from which a next step would start. */
  readonly verdict: StepVerdict | "wrong-state";
  /** 1 for a best move, else 0. */
  readonly score: number;
  /** The exact distance to the goal after the step. */
  readonly remaining: string | null;
  /** The state after the step. */
  readonly state: string;
  readonly cutOff: boolean;
}

/** The verdict on any other row. */
export type GradedList = Verdict & TokenCounts;

/** What a row of this type is given. An untyped one is taken to hold a list. */
export type Grade<Row> =
  BadRow | (unknown extends Row ? GradedList : Row extends { readonly step: true } ? GradedStep : GradedList);

/** The verdict on a raw answer. A fault in the row is a verdict too. It searches within a fixed budget of work. */
export function grade<const Row extends GradeRow>(row: Row): Grade<Row> {
  try {
    return gradeAnswer(rowPuzzle(row), rowAnswer(row), Budget.fixed()) as Grade<Row>;
  } catch (error) {
    return badRow(error);
  }
}

/** @internal */
export function gradeAnswer(
  puzzle: Puzzle,
  answer: RowAnswer,
  budget: Budget,
  distances = new Distances(puzzle),
): GradedList | GradedStep {
  const result = (answer.step === undefined ? gradeList : gradeStep)(puzzle, answer, budget, distances);
  if (answer.unlessMoves && result.verdict === "no-answer") throw new HanoiError("BAD_INPUT", answer.unlessMoves);
  return Object.assign(result, answer.tokens);
}

function gradeList(puzzle: Puzzle, answer: RowAnswer, budget: Budget, distances: Distances): Verdict {
  const { text, options, isCutOff, refusedSteps } = answer;
  const verdict = review(puzzle, replayMoves(puzzle, text, options), budget, { exact: options.exact, distances });
  return Object.assign(verdict, isCutOff && { cutOff: true }, chargeFor(refusedSteps, verdict));
}

/** Each refused step of an episode costs what a wasted move does. */
function chargeFor(refusedSteps: number, { optimum, excess, notes }: Verdict): Partial<Verdict> {
  if (refusedSteps === 0 || optimum === null || excess === null) return {};
  const wasted = BigInt(excess) + BigInt(refusedSteps);
  return {
    verdict: "solved",
    excess: String(wasted),
    score: Number(optimum) / (Number(optimum) + Number(wasted)),
    notes: [...notes, `The excess and the score count ${counted(refusedSteps, "refused step")}.`],
  };
}

function gradeStep(puzzle: Puzzle, answer: RowAnswer, budget: Budget, distances: Distances): GradedStep {
  const { step = null, options, isCutOff } = answer;
  const { next, ...judgement } = judgeStep(positionOf(puzzle, distances), step, options, budget);
  if (options.exact && judgement.unrated) throw budget.exhausted("The distance to the goal");
  const verdict = judgement.wrongState && judgement.move ? "wrong-state" : judgement.verdict;
  const remaining = next.measure(null);
  return {
    ...judgement,
    verdict,
    score: Number(verdict === "best"),
    remaining: typeof remaining === "bigint" ? String(remaining) : null,
    state: String(next.state),
    cutOff: isCutOff,
  };
}
