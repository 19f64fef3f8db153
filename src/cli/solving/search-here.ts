import { HanoiError } from "../../engine/core/error.js";
import { counted, readable } from "../../engine/core/words.js";
import { formatSize } from "../../engine/notation/amounts.js";
import type { SEARCH_GROUP, Values } from "../../engine/notation/options.js";
import type { Budget, Progress } from "../../engine/search/budget.js";
import { searchLimits } from "../../runtime/search-options.js";
import { withBudget } from "../../runtime/with-budget.js";
import { codeOf } from "../input/node.js";
import { withProgress } from "../output/progress.js";

/**
 * How a command searches: within the flags' limits, with progress on a terminal, until Ctrl-C. It stays in this
 * thread, since starting a worker takes longer than most searches do.
 */
export function searchHere<Result>(flags: Values<typeof SEARCH_GROUP>, work: (budget: Budget) => Result): Result {
  let latest: Progress | undefined;
  // A busy thread hears no signal, but Node can break off a script at one.
  const untilInterrupted = (budget: Budget): Result =>
    process
      .getBuiltinModule("node:vm")
      .runInNewContext("work(budget)", { work, budget }, { breakOnSigint: true, displayErrors: false });
  try {
    return withProgress((show) =>
      withBudget(untilInterrupted, searchLimits(flags, flags.exact), (progress) => {
        latest = progress;
        show((seconds) => `Searching for ${Math.round(seconds)} s: ${describeSearch(progress)}`);
      }),
    );
  } catch (error) {
    if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    throw new HanoiError("ABORTED", `The search was stopped${latest ? ` at ${describeSearch(latest)}` : ""}.`);
  }
}

function describeSearch({ depth, states, memory, upperBound }: Progress): string {
  const bound = upperBound === undefined ? "" : ` of at most ${readable(upperBound)}`;
  return `depth ${readable(depth)}${bound}, ${counted(states, "state")}, ${formatSize(memory)}`;
}
