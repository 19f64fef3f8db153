// From steps to moves. A solution is the same few calls again and again, so each is rendered once, as a chunk.

import { type Move, moveOf } from "../../core/move.js";
import { callKey, isCall, lengthOf, type Step, type SubPlan, unfold } from "./plan.js";

type Sized = { readonly length: number };

/** Turns moves into chunks of something: of text, or of the moves themselves. */
export interface Renderer<Chunk extends Sized> {
  /** The longest call, in moves, that becomes one chunk. */
  readonly chunkMoves: bigint;
  /** How much to keep for reuse, in units of a chunk's `length`. */
  readonly cacheSize: number;
  /** If not, calls that differ only in their discs share a chunk. */
  readonly namesDiscs: boolean;
  single(move: Move): Chunk;
  join(chunks: readonly Chunk[]): Chunk;
}

/** What an entry costs beside its content, so that many tiny chunks are bounded too. */
const ENTRY_OVERHEAD = 128;

/** The first `limit` moves of some steps, as shared chunks that nobody may change. Some may be empty. */
export function* renderChunks<Chunk extends Sized>(
  steps: Iterable<Step>,
  limit: bigint,
  renderer: Renderer<Chunk>,
): Generator<Chunk, void> {
  const render = withCache(renderer);
  // A count of a million bits is slow to subtract from, and no reader gets this far.
  let left = limit < 2n ** 128n ? limit : 2n ** 128n;
  if (left === 0n) return;
  for (const outermost of steps) {
    const pending = [outermost];
    for (let step = pending.pop(); step; step = pending.pop()) {
      const length = lengthOf(step);
      if (isCall(step) && (length > renderer.chunkMoves || length > left)) {
        for (const inner of unfold(step).reverse()) pending.push(inner);
        continue;
      }
      yield render(step);
      left -= length;
      if (left === 0n) return;
    }
  }
}

function withCache<Chunk extends Sized>(renderer: Renderer<Chunk>): (step: Step) => Chunk {
  const calls = new Map<SubPlan, Map<string, Chunk>>();
  const singles = new Map<number, Chunk>();
  let size = 0;
  const keep = <Key>(chunks: Map<Key, Chunk>, key: Key, chunk: Chunk): Chunk => {
    size += chunk.length + ENTRY_OVERHEAD;
    chunks.set(key, chunk);
    return chunk;
  };
  return function render(step: Step): Chunk {
    if (size > renderer.cacheSize) {
      calls.clear();
      singles.clear();
      size = 0;
    }
    if (!isCall(step)) {
      const key = (step.disc << 8) | (step.from << 4) | step.to | ((step.color?.charCodeAt(0) ?? 0) << 24);
      return singles.get(key) ?? keep(singles, key, renderer.single(step));
    }
    const chunks = calls.get(step.plan) ?? new Map<string, Chunk>();
    calls.set(step.plan, chunks);
    const key = renderer.namesDiscs ? callKey(step) : String.fromCharCode(...step.pegs);
    return chunks.get(key) ?? keep(chunks, key, renderer.join(unfold(step).map(render)));
  };
}

const MOVE_LISTS: Renderer<readonly Move[]> = {
  chunkMoves: 4096n,
  cacheSize: 2 ** 21,
  namesDiscs: true,
  // Frozen, because the same object is handed out many times.
  single: ({ disc, from, to, color }) => [Object.freeze(moveOf(disc, from, to, color))],
  join: (chunks) => ([] as Move[]).concat(...chunks),
};

/** A class rather than a generator: the compiler inlines `next` into the caller's loop. */
export class MoveIterator implements IterableIterator<Move> {
  private readonly chunks: Iterator<readonly Move[], void>;
  private chunk: readonly Move[] = [];
  private index = 0;

  constructor(steps: Iterable<Step>, limit: bigint) {
    this.chunks = renderChunks(steps, limit, MOVE_LISTS);
  }

  next(): IteratorResult<Move> {
    // One result literal for both outcomes, so that it need not be allocated.
    const done = this.index === this.chunk.length && !this.refill();
    return { done, value: done ? undefined : this.chunk[this.index++] } as IteratorResult<Move>;
  }

  [Symbol.iterator](): this {
    return this;
  }

  private refill(): boolean {
    for (let next = this.chunks.next(); !next.done; next = this.chunks.next()) {
      if (next.value.length === 0) continue;
      this.chunk = next.value;
      this.index = 0;
      return true;
    }
    return false;
  }
}
