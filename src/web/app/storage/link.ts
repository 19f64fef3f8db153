import { HanoiError, kebabCase } from "../../../engine/core/error.js";
import { pegLetter } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import type { Rules } from "../../../engine/core/rules.js";
import type { State } from "../../../engine/core/state.js";
import { oneOf, quote, readable } from "../../../engine/core/words.js";
import { parseCount } from "../../../engine/notation/count.js";
import { parseState } from "../../../engine/notation/legal-state.js";
import { isUnset, optionNamed } from "../../../engine/notation/options.js";
import { formatPuzzle, type PuzzleOptions } from "../../../engine/notation/puzzle.js";
import { parseRules } from "../../../engine/notation/rules.js";
import { pegsShown, readState, writtenSizes } from "../../../engine/notation/state.js";
import { parseChoice } from "../../../engine/notation/text.js";
import { RULE_OPTIONS, variantOf } from "../../../engine/variants/index.js";
import { pagePuzzle, shortEnd, standardPuzzle } from "../puzzles.js";

export const VIEW_NAMES = ["puzzle", "levels", "review", "learn", "graph", "legend"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** What the part of an address after `#` says. */
export interface Link {
  readonly puzzle: Puzzle;
  /** Watch the solution after so many moves. */
  readonly at?: bigint | undefined;
  /** The state on the board. It outranks `at`, which holds for one solver only. */
  readonly state?: State | undefined;
  readonly view?: ViewName | undefined;
}

const VERSION = "1";
/** By their names in the library. */
const FIELDS = ["v", "discs", ...RULE_OPTIONS.map(({ name }) => name), "from", "to", "at", "state", "view"];
/** The longest link that the page writes, with a cost on each of 240 arcs, has under 4,000. */
const LONGEST_LINK = 20_000;

/** Undefined when the address says nothing. */
export function parseLink(hash: string): Link | undefined {
  const fields = readFields(hash.replace(/^#[/?]*/, ""));
  if (Object.keys(fields).length === 0) return undefined;
  const { v: _, at, state, view, ...options } = fields;
  const puzzle = linkedPuzzle(options, state);
  return {
    puzzle,
    at: at === undefined ? undefined : parseCount(at, "the move number"),
    state: state === undefined ? undefined : parseState(state, puzzle.rules, puzzle.start),
    view: view === undefined ? undefined : parseChoice(view, VIEW_NAMES, "view"),
  };
}

export function formatLink({ puzzle, at, state, view }: Link): string {
  const fields: Record<string, unknown> = {
    ...formatPuzzle(puzzle),
    v: VERSION,
    from: shortEnd(puzzle, "from"),
    to: shortEnd(puzzle, "to"),
    at,
    state,
    view,
  };
  // Brackets are escaped, since chat programs end a link at one.
  const written = FIELDS.filter((name) => fields[name] !== undefined).map(
    (name) => `${kebabCase(name)}=${encodeURI(String(fields[name]))}`,
  );
  return `#${written.join("&")}`;
}

function linkedPuzzle(options: PuzzleOptions, state: string | undefined): Puzzle {
  if (options.from !== undefined) return pagePuzzle(options);
  // A state can show how many discs and pegs there are, as a start does.
  const shown = state === undefined ? undefined : readState(state, "The state");
  const pegs = options.pegs ?? pegsShown(state, "The state");
  if (shown?.kind === "stacks" && !hasUsualDiscs(parseRules({ ...options, pegs }))) {
    return pagePuzzle({ to: pegLetter(shown.stacks.length - 1), ...options, from: state });
  }
  if (options.to !== undefined) return pagePuzzle(options);
  return standardPuzzle({ ...options, pegs, discs: options.discs ?? (shown && (writtenSizes(shown, true) ?? 1)) });
}

/** Whether the number of sizes says which discs there are. If not, only a state can. */
function hasUsualDiscs(rules: Rules): boolean {
  return !rules.equalDiscs || variantOf(rules).defaults?.(1, rules.pegs).from !== undefined;
}

function readFields(text: string): Record<string, string | undefined> {
  if (text.length > LONGEST_LINK)
    throw badLink(`It is too long; a link may have ${readable(LONGEST_LINK)} characters.`);
  // A plus is a plus here, as in at=2^20+1.
  const pairs = [...new URLSearchParams(text.replaceAll("&amp;", "&").replaceAll("+", "%2B"))];
  const version = pairs.find(([name]) => name === "v")?.[1] ?? VERSION;
  if (version !== VERSION) {
    throw badLink(`It is of version ${quote(version)}, and this page reads version ${VERSION}; use a newer release.`);
  }
  const fields: Record<string, string> = {};
  for (const [typed, value] of pairs) {
    const name = optionNamed(typed, FIELDS);
    if (!name) throw badLink(`${quote(typed)} is not a known field; use ${oneOf(FIELDS.map(kebabCase))}.`);
    if (isUnset(value)) continue;
    if ((fields[name] ?? value) !== value)
      throw badLink(`It gives ${kebabCase(name)} twice with different values; keep one.`);
    fields[name] = value;
  }
  return fields;
}

function badLink(message: string): HanoiError {
  return new HanoiError("BAD_INPUT", message);
}
