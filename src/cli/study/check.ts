import { counted, readable, visible } from "../../engine/core/words.js";
import { ProblemSpace, type Structure, shapesOf } from "../../study/design/problem-space.js";
import { type CheckedProblem, checkProblems } from "../../study/protocol/check-protocol.js";
import { defineCommand } from "../command.js";
import { note, print, printJson } from "../output/output.js";
import { alignColumns, heading } from "../output/style.js";
import { readProtocolFile } from "./files.js";

type Facts = CheckedProblem & Omit<Structure, "minimum">;

export const define = defineCommand({
  options: {
    file: {
      value: "file",
      isRequired: true,
      help: "the protocol: JSON, or rows from `hanoi generate`; - is standard input",
    },
    json: { help: "print JSON" },
  },
  argument: "file",
  examples: ["hanoi study check protocol.json"],
  run(flags) {
    const problems = checkProblems(readProtocolFile(flags.file)).map(factsOf);
    if (flags.json) printJson({ problems: problems.map(asJson) });
    else print(asTable(problems));
    const unproved = problems.filter(({ solution }) => solution.optimality !== "proved").length;
    if (unproved > 0) note(`For ${counted(unproved, "problem")} the minimum is not proved, but only the best known.`);
  },
});

function factsOf({ task, solution }: CheckedProblem): Facts {
  const { puzzle, optimality } = solution;
  const structure: Partial<Structure> = optimality === "proved" ? new ProblemSpace(puzzle).structure() : {};
  const { solutions = solution.solutions, searchDepth } = structure;
  return { task, solution, solutions, searchDepth, ...shapesOf(puzzle) };
}

function asJson({ task, solution, solutions, startShape, goalShape, searchDepth }: Facts): object {
  return {
    id: task.problem,
    practice: task.practice,
    ...task.puzzle,
    minimum: Number(solution.cost),
    optimality: solution.optimality,
    solutions: solutions ?? null,
    startShape,
    goalShape,
    searchDepth: searchDepth ?? null,
    moveLimit: task.moveLimit,
    labels: task.labels ?? {},
  };
}

function asTable(problems: readonly Facts[]): string {
  const labels = [...new Set(problems.flatMap(({ task }) => Object.keys(task.labels ?? {})))];
  const rows = problems.map(({ task, solution, solutions, startShape, goalShape, searchDepth }) => [
    visible(task.problem),
    task.puzzle.from,
    task.puzzle.to,
    `${readable(solution.cost)}${solution.optimality === "proved" ? "" : " (best known)"}`,
    solutions === undefined ? "unknown" : readable(solutions),
    startShape,
    goalShape,
    String(searchDepth ?? "unknown"),
    ...labels.map((name) => visible(new Map(Object.entries(task.labels ?? {})).get(name) ?? "")),
  ]);
  const names = ["Problem", "From", "To", "Minimum", "Solutions", "Start", "Goal", "Depth", ...labels];
  const [header, ...lines] = alignColumns([names.map((name) => visible(name)), ...rows]);
  return [heading(header), ...lines].join("\n");
}
