// The words that change which list is the answer. docs/checking.md has the same table.

/** "…" stands for one word or none, and "N" for a number above 1. */
export const CUE_WORDS = {
  correction:
    "wait, actually, oops, wrong, mistake, incorrect, invalid, illegal, error, instead, redo, start over, restart, try again, corrected, correction, revised, should be, attempt",
  continuation: "part N, phase N, stage N, part two, half, continue, continuing",
  "new size": "n = N, size = N, discs = N, for N discs:",
  ending: "last … moves, middle move, middle moves, final N moves, final few moves",
  example: "example, e.g, for instance, wrong way",
  recap:
    "summary, explanation, breakdown, recap, verify, verification, check, first … moves, final … moves, key … moves",
  task: "goal, task, problem, puzzle, tower, all, discs, transfer, moves, total, solution",
};

export type Cue = keyof typeof CUE_WORDS;

const PATTERNS = new Map(Object.entries(CUE_WORDS).map(([cue, words]) => [cue, patternOf(words)]));

export function hasCue(text: string, cue: Cue): boolean {
  return PATTERNS.get(cue)?.test(text) ?? false;
}

function patternOf(words: string): RegExp {
  const pattern = words
    .replaceAll(", ", "|")
    .replaceAll(".", "\\.")
    .replaceAll("… ", "(?:\\w+ )?")
    .replaceAll(" = ", " ?[=:] ?")
    .replaceAll("N", "(?:[2-9]|\\d\\d+)")
    .replaceAll("discs", "dis[ck]s");
  // "The example" is that of the question.
  return new RegExp(`\\b(?<!(?:the|given) (?=example))(?:${pattern})(?![a-z])`, "i");
}
