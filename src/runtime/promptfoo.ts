import { HanoiError } from "../engine/core/error.js";
import { hasUnitCosts } from "../engine/core/rules.js";
import { isUnset, parseSwitch } from "../engine/notation/options.js";
import { Budget } from "../engine/search/budget.js";
import { badRow, describeVerdict, isSolved } from "../grading/check/verdict.js";
import { gradeAnswer } from "../grading/grade/grade.js";
import { valueAt } from "../grading/grade/path.js";
import { rowAnswer, rowPuzzle } from "../grading/grade/row.js";

/** The part of promptfoo's assertion context that is read. */
export interface AssertionContext {
  /** The test's variables: `discs`, `pegs`, `from`, `to`, `rules`, `pegBase` and so on. */
  readonly vars?: Readonly<Record<string, unknown>> | undefined;
  /** The assertion's settings: defaults for the same fields, and `requireOptimal`. */
  readonly config?: Readonly<Record<string, unknown>> | undefined;
  readonly provider?: { readonly config?: { readonly showThinking?: boolean | undefined } | undefined } | undefined;
  readonly providerResponse?: { readonly finishReason?: string | undefined; readonly raw?: unknown } | undefined;
}

export interface GradingResult {
  readonly pass: boolean;
  /** 1 or 0. */
  readonly score: number;
  readonly reason: string;
}

/** The last line of a block of Anthropic's thinking, as promptfoo writes it. */
const END_OF_THINKING = /^(?:Signature|Redacted Thinking): .*/m;

/** A JavaScript assertion for promptfoo: it passes an output that solves the test's puzzle. */
export default function gradeOutput(output: unknown, context: AssertionContext = {}): GradingResult {
  const vars = Object.entries(context.vars ?? {}).filter(([, value]) => !isUnset(value));
  const row: Record<string, unknown> = { ...context.config, ...Object.fromEntries(vars) };
  try {
    row.response = typeof output === "string" ? withoutThinking(output, context) : (output ?? null);
    const requiresOptimal = parseSwitch(row.requireOptimal, "requireOptimal");
    const puzzle = rowPuzzle(row);
    const result = gradeAnswer(puzzle, rowAnswer(row), Budget.fixed());
    if (!("moves" in result)) {
      const reason =
        result.reason ??
        result.wrongState ??
        `The move is ${result.verdict === "best" ? "on a shortest path" : "legal, but not known to be a best one"}.`;
      return { pass: result.score === 1, score: result.score, reason };
    }
    const pass = requiresOptimal ? result.verdict === "optimal" : isSolved(result.verdict);
    const reason = [describeVerdict(result, !hasUnitCosts(puzzle.rules)), ...result.notes].join(" ");
    return { pass, score: Number(pass), reason };
  } catch (error) {
    return { pass: false, score: 0, reason: `Cannot grade this test. ${badRow(error).error.reason}` };
  }
}

/** By default promptfoo puts a model's thinking before its answer. Throws if the two cannot be told apart. */
function withoutThinking(output: string, { provider, providerResponse }: AssertionContext): unknown {
  // For OpenAI's Responses it adds a summary of the reasoning whatever the settings say, but keeps the reply too.
  const raw = providerResponse?.raw;
  if (/^Reasoning: /m.test(output) && Array.isArray(valueAt(raw, "output"))) return raw;
  if (provider?.config?.showThinking === false) return output;
  const blocks = output.split(END_OF_THINKING);
  if (/^(Redacted )?Thinking: /m.test(output) && blocks.length > 1) return blocks.at(-1);
  // Other thinking ends at a blank line, but may hold some itself.
  const paragraphs = output.split("\n\n");
  if (output.startsWith("Thinking: ") && paragraphs.length === 2) return paragraphs[1];
  // When the tokens run out, some providers give the thinking alone, with no label.
  if (!/^(Thinking|Reasoning): /.test(output) && providerResponse?.finishReason !== "length") return output;
  throw new HanoiError(
    "BAD_INPUT",
    "The output may hold thinking whose end is not marked; set showThinking: false in the provider's config.",
  );
}

// promptfoo unwraps a default export, and then looks on it for the name that the user gave.
Object.assign(gradeOutput, { default: gradeOutput });
