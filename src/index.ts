export type { Refusal, RefusalCode } from "./engine/core/board.js";
export { type ErrorCode, type ErrorPlace, HanoiError } from "./engine/core/error.js";
export type { Move } from "./engine/core/move.js";
export type { Face, Piece, State } from "./engine/core/state.js";
export type { GenerateOptions } from "./engine/generate/generate.js";
export { type GeneratedPuzzle, generate } from "./engine/generate/generate.js";
export type { SampleOptions } from "./engine/generate/sample-spec.js";
export { type LongestPath, longestPath } from "./engine/graph/longest.js";
export { type GraphStats, graphLayers, graphStats } from "./engine/graph/stats.js";
export type { Count } from "./engine/notation/count.js";
export type { MoveInput, PegPair } from "./engine/notation/move.js";
export type { PegNaming } from "./engine/notation/move-template.js";
export { fromPddl, type Pddl, toPddl } from "./engine/notation/pddl.js";
export type { PuzzleOptions } from "./engine/notation/puzzle.js";
export type { RulesOptions } from "./engine/notation/rules.js";
export type { StateInput } from "./engine/notation/state.js";
export { type Position, position } from "./engine/play/position.js";
export type { MoveError } from "./engine/play/replay.js";
export type { ThemeName } from "./engine/render/color/themes.js";
export {
  type DrawAnimationOptions,
  type DrawSolutionOptions,
  type DrawStateOptions,
  type DrawTreeOptions,
  drawAnimation,
  drawSolution,
  drawState,
  drawTree,
} from "./engine/render/draw.js";
export type { StretchOptions, StyleOptions } from "./engine/render/draw-options.js";
export type { Progress } from "./engine/search/budget.js";
export { partwayState } from "./engine/solve/classic/solve.js";
export { type FormatOptions, formatMoves } from "./engine/solve/move-text.js";
export { type Proof, type ProveOptions, prove } from "./engine/solve/pegs/prove.js";
export type { MoveRange, Optimality, Solution, SolutionSummary } from "./engine/solve/solution.js";
export { type SolveChoices, type SolveOptions, solve } from "./engine/solve/solve.js";
export type { RulesDefinition, RulesName } from "./engine/variants/index.js";
export { type CheckOptions, check, type MovesInput } from "./grading/check/check.js";
export type { BadRow, Diagnosis, MistakeCode, ReviewedMove, Verdict, VerdictName } from "./grading/check/verdict.js";
export type { ResetResult, StepResult, TimeStep } from "./grading/environment/environment.js";
export { Environment } from "./grading/environment/environment.js";
export type { Action, StepJudgement, StepVerdict } from "./grading/environment/judge-step.js";
export type { Observation, StateView } from "./grading/environment/observation.js";
export type { ResetOptions } from "./grading/environment/reset-options.js";
export { type Grade, type GradedList, type GradedStep, grade } from "./grading/grade/grade.js";
export type { TokenCounts } from "./grading/grade/response.js";
export type { GradeRow } from "./grading/grade/row.js";
export type { ReadingOptions } from "./grading/read/options.js";
export type { Alternative, Notation, Reading, Span } from "./grading/read/reading.js";
export {
  bestMovesAsync,
  checkAsync,
  distanceAsync,
  drawAnimationAsync,
  drawSolutionAsync,
  drawStateAsync,
  drawTreeAsync,
  generateAsync,
  gradeAsync,
  graphLayersAsync,
  graphStatsAsync,
  proveAsync,
  solveAsync,
} from "./runtime/async.js";
export { defineRules } from "./runtime/define-rules.js";
export type { SearchOptions } from "./runtime/search-options.js";
