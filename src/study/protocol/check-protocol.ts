import { asField, HanoiError } from "../../engine/core/error.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { Random } from "../../engine/core/random.js";
import { hasUnitCosts, withUnitCosts } from "../../engine/core/rules.js";
import { mostStates } from "../../engine/core/states.js";
import { quote, readable } from "../../engine/core/words.js";
import { formatPuzzle } from "../../engine/notation/puzzle.js";
import type { Solution } from "../../engine/solve/solution.js";
import { solvePuzzle } from "../../engine/solve/solve.js";
import { RULE_OPTIONS, variantOf } from "../../engine/variants/index.js";
import { PUZZLE_FIELDS, parseStudyPuzzle } from "./limits.js";
import { type ProblemEntry, type Protocol, pageSchema } from "./protocol-schema.js";
import { describeLostLetter } from "./raw-data.js";
import { faultList, nameProblem } from "./read-protocol.js";
import type { PlannedTask, StudyPlan } from "./schedule.js";
import { STUDY_TEXTS, TRIAL_TEXTS } from "./texts.js";

export interface CheckedProblem {
  readonly task: PlannedTask;
  readonly solution: Solution;
}

/** Up to so many states, a search always fits the budget, and turns a conjecture into a proof. */
const MOST_STATES_PROVED = 2 ** 21;

/** A problem with rules of its own takes none of these from the protocol. */
const OF_ONE_RULE_SET = ["rules", "arcs", "colors", ...RULE_OPTIONS.flatMap(({ name, owner }) => (owner ? name : []))];

function fieldFault(field: string, sentence: string, code: HanoiError["code"] = "BAD_INPUT"): HanoiError {
  return new HanoiError(code, `field "${field}": ${sentence}`);
}

/** Solves every problem, practice first. Throws one error that names each faulty problem and its field. */
export function checkProblems(protocol: Protocol): CheckedProblem[] {
  const faults: string[] = [];
  let pastLimits = 0;
  const owners = new Map<string, string>();
  const checkList = (entries: readonly ProblemEntry[], practice: boolean): CheckedProblem[] =>
    entries.flatMap((entry, index) => {
      const name = entry.id ?? (practice ? `practice-${index + 1}` : index + 1);
      const id = entry.repeat === undefined ? String(name) : `${name}/${entry.repeat}`;
      const owner = owners.get(id);
      owners.set(id, nameProblem(practice, index).toLowerCase());
      try {
        if (owner) throw fieldFault("id", `${quote(id)} already names ${owner}; give each its own.`);
        return checkProblem(withDefaults(entry, protocol), id, practice);
      } catch (error) {
        if (!(error instanceof HanoiError)) throw error;
        if (error.code === "TOO_LARGE") pastLimits++;
        faults.push(`${nameProblem(practice, index, entry.id)}, ${error.message}`);
        return [];
      }
    });
  const problems = [...checkList(protocol.practice ?? [], true), ...checkList(protocol.problems, false)];
  const { name, seed, texts, saveUrl, completionUrl } = protocol;
  const lost = describeLostLetter([name, seed, texts, saveUrl, completionUrl, problems.map(({ task }) => task)]);
  if (lost) faults.push(lost);
  if (faults.length > 0) throw faultList(faults, pastLimits === faults.length);
  return problems;
}

/** `name` serves if the protocol has none. */
export function planStudy(protocol: Protocol, name: string): StudyPlan {
  const tasks = checkProblems(protocol).map(({ task }) => task);
  const course = {
    name: protocol.name ?? name,
    practice: tasks.filter(({ practice }) => practice),
    problems: tasks.filter(({ practice }) => !practice),
    order: protocol.order ?? (protocol.seed === undefined ? "fixed" : "shuffled"),
    seed: String(protocol.seed ?? 1),
    stopAfterFailures: protocol.stopAfterFailures ?? null,
  };
  // Labels change nothing that a participant sees, so adding some restarts nobody.
  const presented = JSON.stringify(course, (key, value) => (key === "labels" ? undefined : value));
  return {
    ...course,
    fingerprint: new Random(presented).belowBig(2n ** 48n).toString(36),
    language: "en",
    showCounters: true,
    ...pageSchema.parse(protocol),
    texts: { ...STUDY_TEXTS, ...TRIAL_TEXTS, ...protocol.texts },
  };
}

function withDefaults(entry: ProblemEntry, protocol: Protocol): ProblemEntry {
  const takesArcs = !variantOf({ name: protocol.rules ?? "" }).allows;
  const hasOwnRules = (entry.arcs !== undefined && !takesArcs) || (entry.rules ?? protocol.rules) !== protocol.rules;
  const shared = Object.entries(protocol).filter(([name]) => !hasOwnRules || !OF_ONE_RULE_SET.includes(name));
  const labels = (protocol.labels || entry.labels) && { ...protocol.labels, ...entry.labels };
  return { ...Object.fromEntries(shared), ...entry, labels };
}

function checkProblem(entry: ProblemEntry, problem: string, practice: boolean): CheckedProblem {
  const solution = solveEntry(entry);
  if (solution.length === 0n) throw fieldFault("to", "The goal is the same as the start; give another.");
  if (entry.minimum !== undefined) checkStatedMinimum("minimum", BigInt(entry.minimum), solution);
  if (entry.optimum !== undefined && (entry.optimality ?? "proved") === "proved") {
    checkStatedMinimum("optimum", BigInt(entry.optimum), solution);
  }
  const task: PlannedTask = {
    problem,
    practice,
    puzzle: formatPuzzle(solution.puzzle),
    timeLimitMs: entry.timeLimit == null ? null : Math.round(entry.timeLimit * 1000),
    moveLimit: moveLimitOf(entry, solution),
    violationsCountAsMoves: entry.violationsCountAsMoves ?? false,
    attempts: entry.attempts ?? 1,
    // Absent unless set, which keeps the fingerprint of a protocol that sets none.
    planningMs: planningMsOf(entry),
    shownMinimum: entry.showMinimum ? minimumToShow(solution) : undefined,
    colors: entry.colors,
    showNumbers: entry.showNumbers === false ? false : undefined,
    labels: entry.labels,
  };
  return { task, solution };
}

function solveEntry(entry: ProblemEntry): Solution {
  let puzzle: Puzzle | undefined;
  try {
    puzzle = parseStudyPuzzle(entry);
    return solvePuzzle(puzzle, { exact: mostStates(puzzle.rules, puzzle.start) <= MOST_STATES_PROVED });
  } catch (error) {
    if (!(error instanceof HanoiError)) throw error;
    if (error.code === "SEARCH_LIMIT")
      throw fieldFault("to", "The search for its minimum is too large; use fewer discs.", "TOO_LARGE");
    throw fieldFault(puzzle ? "to" : fieldCausing(error, entry), error.spelled(asField), error.code);
  }
}

/** Leaves out field after field, from the last, until the fault is gone. */
function fieldCausing({ message }: HanoiError, entry: ProblemEntry): string {
  const rest: Record<string, unknown> = { ...entry };
  const isGoneWithout = (field: string): boolean => {
    delete rest[field];
    try {
      return Boolean(parseStudyPuzzle(rest));
    } catch (error) {
      return (error as Error).message !== message;
    }
  };
  return PUZZLE_FIELDS.findLast(isGoneWithout) ?? "from";
}

function checkStatedMinimum(field: "minimum" | "optimum", stated: bigint, { cost, lowerBound }: Solution): void {
  if (stated >= lowerBound && stated <= cost) return;
  const truth = cost === lowerBound ? readable(cost) : `from ${readable(lowerBound)} to ${readable(cost)}`;
  throw fieldFault(
    field,
    `The true minimum is ${truth}, not ${readable(stated)}; correct it, or check the start and the goal.`,
  );
}

function planningMsOf({ planning, timeLimit }: ProblemEntry): number | undefined {
  if (typeof planning !== "number") return planning ? 0 : undefined;
  if (planning < (timeLimit ?? Infinity)) return Math.round(planning * 1000);
  throw fieldFault("planning", `It would use up the time limit of ${timeLimit} s, which includes it; raise the limit.`);
}

function minimumToShow({ optimality, cost }: Solution): number {
  if (optimality === "proved") return Number(cost);
  throw fieldFault("showMinimum", "The minimum is not proved, so it cannot be shown; use fewer discs.");
}

/** The cheapest solution need not be the one with the fewest moves. */
function withoutCosts(solution: Solution): Solution {
  const { rules } = solution.puzzle;
  if (hasUnitCosts(rules)) return solution;
  return solvePuzzle({ ...solution.puzzle, rules: withUnitCosts(rules) });
}

function moveLimitOf({ moveLimit, extraMoves }: ProblemEntry, solution: Solution): number | null {
  const moves = Number(solution.length);
  const fewest = moveLimit != null && moveLimit < moves ? withoutCosts(solution) : undefined;
  if (moveLimit != null && fewest && moveLimit < fewest.lowerBound) {
    const minimum = `${fewest.optimality === "proved" ? "" : "at least "}${readable(fewest.lowerBound)}`;
    throw fieldFault(
      "moveLimit",
      `Nobody can solve it in ${moveLimit}, since the minimum is ${minimum}; raise the limit.`,
    );
  }
  const limit = Math.min(moveLimit ?? Infinity, moves + (extraMoves ?? Infinity));
  return limit === Infinity ? null : limit;
}
