import { HanoiError } from "../../engine/core/error.js";
import type { State } from "../../engine/core/state.js";
import { counted, readable } from "../../engine/core/words.js";
import { FORMAT_NAMES, MOVE_FORMATS, type MoveFormat, templateFormat } from "../../engine/notation/move-formats.js";
import { choiceOption, STRETCH_GROUP, type Values } from "../../engine/notation/options.js";
import { moveText } from "../../engine/solve/move-text.js";
import type { MoveRange, Solution } from "../../engine/solve/solution.js";
import { fs } from "../input/node.js";
import { isTerminal, printBytes, STDERR, STDOUT } from "./output.js";
import { type ShowProgress, withProgress } from "./progress.js";

/** Which moves to print, and how. */
interface Listing extends MoveRange {
  readonly format: MoveFormat;
}

const MOST_MOVES_ON_A_TERMINAL = 10_000_000n;
const BAR_COLUMNS = 24;

export const LISTING_GROUP = {
  format: choiceOption("format", FORMAT_NAMES),
  template: { value: "text", help: 'your own format, as in "{step}. ring {disc}: {from} > {to}"' },
  pegBase: { value: "0|1", help: "with a template, number the pegs from this" },
  pegNames: { value: "names", help: "with a template, the names for A, B, C, as in oak,elm,ash" },
  ...STRETCH_GROUP,
};

/** Read before solving, so that a typing error does not wait for a search. */
export function parseListing(flags: Values<typeof LISTING_GROUP>, start: State): Listing {
  return { format: chosenFormat(flags, start), skip: flags.skip, limit: flags.limit };
}

function chosenFormat({ format, template, pegBase, pegNames }: Values<typeof LISTING_GROUP>, start: State): MoveFormat {
  if (template !== undefined) {
    if (format === undefined) return templateFormat(template, { pegBase, pegNames }, start);
    throw new HanoiError("BAD_INPUT", "--format and --template both say how to write a move; keep one.");
  }
  if ((pegBase ?? pegNames) === undefined) return MOVE_FORMATS[format ?? "text"];
  throw new HanoiError("BAD_INPUT", 'Each format has its own names for the pegs; add --template "{from} {to}".');
}

export function writeMoves(solution: Solution, listing: Listing): void {
  const excerpt = solution.excerpt(listing);
  if (listing.limit === undefined && excerpt.length > MOST_MOVES_ON_A_TERMINAL && isTerminal(STDOUT)) {
    throw new HanoiError(
      "TOO_LARGE",
      `That is ${counted(excerpt.length, "move")}, too many for a terminal; add --limit 20 to see some (--skip picks where), or send them to a file or a pipe.`,
    );
  }
  function* pieces(show?: ShowProgress): Generator<Uint8Array> {
    let written = 0;
    for (const { bytes, moves } of moveText(solution.plan.stepsAfter(excerpt.skipped), excerpt, listing.format)) {
      yield bytes;
      written += moves;
      show?.((seconds) => describeWriting(written, excerpt.length, seconds));
    }
  }
  // On a terminal or in a pipe, the moves or their reader have the screen.
  if (isTerminal(STDERR) && fs.fstatSync(STDOUT).isFile()) withProgress((show) => printBytes(pieces(show)));
  else printBytes(pieces());
}

function describeWriting(written: number, total: bigint, seconds: number): string {
  const share = written / Number(total);
  const bar = "█".repeat(Math.round(share * BAR_COLUMNS)).padEnd(BAR_COLUMNS, "░");
  const left = Math.ceil(seconds / share - seconds);
  const estimate = Number.isSafeInteger(left) ? `, ${readable(left)} s left` : "";
  return `${bar} ${Math.floor(100 * share)}%  ${readable(written)} moves${estimate}`;
}
