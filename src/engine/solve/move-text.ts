import { HanoiError, option } from "../core/error.js";
import { counted } from "../core/words.js";
import {
  type Excerpt,
  type MoveFormat,
  type RepeatingFormat,
  type RunningFormat,
  templateFormat,
} from "../notation/move-formats.js";
import type { PegNaming } from "../notation/move-template.js";
import { knownOptions } from "../notation/options.js";
import { MoveIterator, type Renderer, renderChunks } from "./plans/expansion.js";
import type { Step } from "./plans/plan.js";
import type { MoveRange, Solution } from "./solution.js";

export interface FormatOptions extends PegNaming, MoveRange {
  /** The text of one move, as in `"{step}. ring {disc}: {from} > {to}"`. */
  readonly template: string;
}

const MOST_MOVES = 2n ** 20n;

/** The moves of a solution as text, a line for each. */
export function formatMoves(solution: Solution, options: FormatOptions): string {
  knownOptions(options, ["template", "pegBase", "pegNames", "skip", "limit"]);
  const format = templateFormat(options.template, options, solution.start);
  const excerpt = solution.excerpt(options);
  if (excerpt.length > MOST_MOVES) {
    const fix = `take a million at a time with ${option("skip")} and ${option("limit")}`;
    throw new HanoiError("TOO_LARGE", `${counted(excerpt.length, "move")} are too many for one string; ${fix}.`);
  }
  const chunks = moveText(solution.plan.stepsAfter(excerpt.skipped), excerpt, format);
  const decoder = new TextDecoder();
  return Array.from(chunks, ({ bytes }) => decoder.decode(bytes)).join("");
}

/** What a pipe holds. The few chunks in use then stay in the processor's cache. */
const CHUNK_BYTES = 2 ** 16;
const CACHE_BYTES = 2 ** 25;

/** Some bytes of output, and about how many moves they hold. */
interface TextChunk {
  readonly bytes: Uint8Array;
  readonly moves: number;
}

const encoder = new TextEncoder();

/** @internal The text of an excerpt, whose moves are the first of `steps`. Chunks are shared: do not change them. */
export function* moveText(steps: Iterable<Step>, excerpt: Excerpt, format: MoveFormat): Generator<TextChunk, void> {
  if (format.header) yield { bytes: encoder.encode(format.header(excerpt)), moves: 0 };
  // Every move is rendered with the separator before it, and the first then loses it.
  let surplus = format.separator?.length ?? 0;
  for (const chunk of "write" in format ? repeatedText(steps, excerpt, format) : runningText(steps, excerpt, format)) {
    if (chunk.moves === 0) continue;
    yield surplus > 0 ? { bytes: chunk.bytes.subarray(surplus), moves: chunk.moves } : chunk;
    surplus = 0;
  }
  if (format.footer) yield { bytes: encoder.encode(format.footer), moves: 0 };
}

function repeatedText(steps: Iterable<Step>, { length }: Excerpt, format: RepeatingFormat): Iterable<TextChunk> {
  const { write, namesDiscs, separator = "" } = format;
  const renderer: Renderer<TextChunk & { readonly length: number }> = {
    chunkMoves: BigInt(Math.floor(CHUNK_BYTES / write({ disc: 1, from: 0, to: 1 }).length)),
    cacheSize: CACHE_BYTES,
    namesDiscs,
    single(move) {
      const bytes = encoder.encode(separator + write(move));
      return { bytes, length: bytes.length, moves: 1 };
    },
    join(chunks) {
      const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
      let filled = 0;
      let moves = 0;
      for (const chunk of chunks) {
        bytes.set(chunk.bytes, filled);
        filled += chunk.length;
        moves += chunk.moves;
      }
      return { bytes, length: filled, moves };
    },
  };
  return renderChunks(steps, length, renderer);
}

function* runningText(steps: Iterable<Step>, excerpt: Excerpt, format: RunningFormat): Generator<TextChunk, void> {
  const write = format.writer(excerpt);
  const separator = format.separator ?? "";
  let text = "";
  let moves = 0;
  for (const move of new MoveIterator(steps, excerpt.length)) {
    text += separator + write(move);
    moves++;
    if (text.length < CHUNK_BYTES) continue;
    yield { bytes: encoder.encode(text), moves };
    text = "";
    moves = 0;
  }
  yield { bytes: encoder.encode(text), moves };
}
