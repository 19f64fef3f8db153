// The kernel's memory. All of its state lies in memory, none in globals, so a copy of the bytes is a copy of the shard.

/** Grows the memory to so many bytes, or throws. The host keeps the limit. */
declare function growTo(bytes: f64): void;

const CACHE_LINE: u64 = 64;
const WASM_PAGE: u64 = 65536;
const FIRST_LIST_BYTES: usize = 1024;
const TOP = memory.data(8, 8);

export function clearHeap(): void {
  store<u64>(TOP, (u64(__heap_base) + CACHE_LINE) & ~(CACHE_LINE - 1));
}

export function heapBytes(): f64 {
  return f64(load<u64>(TOP));
}

/** Whole cache lines, with whatever an earlier search left in them. Only `clearHeap` takes them back. */
export function allocate(bytes: u64): usize {
  const start = load<u64>(TOP);
  const end = (start + bytes + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  if (end >= u64(memory.size()) * WASM_PAGE) growTo(f64(end + 1));
  store<u64>(TOP, end);
  return usize(start);
}

/** Zeroes whole vectors. `memory.fill` would call out of WebAssembly. */
// @inline
export function clear(start: usize, bytes: usize): void {
  for (let at = start; at < start + bytes; at += 16) v128.store(at, i64x2.splat(0));
}

/** WebAssembly has no prefetch, but the misses of a short loop overlap. A load may trap, so no compiler drops it. */
// @inline
export function prefetch(address: usize): void {
  load<u32>(address);
}

/** Bytes that grow at their end. Zeroed, it is an empty list. */
@unmanaged
export class List {
  start: usize;
  bytes: usize;
  capacity: usize;

  /** Adds so many bytes, and gives their address. */
  // @inline
  extend(more: usize): usize {
    if (this.bytes + more > this.capacity) this.grow(more);
    this.bytes += more;
    return this.start + this.bytes - more;
  }

  private grow(more: usize): void {
    const capacity = max(2 * (this.bytes + more), FIRST_LIST_BYTES);
    const start = allocate(capacity);
    memory.copy(start, this.start, this.bytes);
    this.start = start;
    this.capacity = capacity;
  }
}
