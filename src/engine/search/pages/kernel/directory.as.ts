// Finds pages by their id, with open addressing. An entry is the id (8 bytes) and the page's address (4 bytes).

import { allocate, prefetch } from "./heap.as";
import { scrambled } from "./key.as";

export const ABSENT: usize = 0;
/** Every state of the page has been reached, and its memory has gone to another. */
export const FULL: usize = 1;

const ENTRY_BYTES: usize = 12;
const FIRST_CAPACITY: u32 = 64;

@unmanaged
export class Directory {
  entries: usize;
  capacity: u32;
  size: u32;

  clear(): void {
    this.size = 0;
    this.resize(FIRST_CAPACITY);
  }

  /** The address of a page, `ABSENT` or `FULL`. */
  // @inline
  get(id: u64): usize {
    return load<usize>(this.entryOf(id), 8);
  }

  set(id: u64, page: usize): void {
    const entry = this.entryOf(id);
    if (load<usize>(entry, 8) === ABSENT) this.size++;
    store<u64>(entry, id);
    store<usize>(entry, page, 8);
    if (this.size * 2 > this.capacity) this.grow();
  }

  // @inline
  prefetch(id: u64): void {
    prefetch(this.entries + this.firstSlot(id) * ENTRY_BYTES + 8);
  }

  // @inline
  private firstSlot(id: u64): u32 {
    return u32((u64(scrambled(id)) * this.capacity) >> 32);
  }

  // @inline
  private entryOf(id: u64): usize {
    let slot = this.firstSlot(id);
    let entry = this.entries + slot * ENTRY_BYTES;
    while (load<usize>(entry, 8) !== ABSENT && load<u64>(entry) !== id) {
      slot = (slot + 1) & (this.capacity - 1);
      entry = this.entries + slot * ENTRY_BYTES;
    }
    return entry;
  }

  private resize(capacity: u32): void {
    this.entries = allocate(u64(capacity) * ENTRY_BYTES);
    this.capacity = capacity;
    memory.fill(this.entries, 0, capacity * ENTRY_BYTES);
  }

  private grow(): void {
    const start = this.entries;
    const end = start + this.capacity * ENTRY_BYTES;
    this.resize(2 * this.capacity);
    for (let old = start; old < end; old += ENTRY_BYTES) {
      if (load<usize>(old, 8) === ABSENT) continue;
      const entry = this.entryOf(load<u64>(old));
      store<u64>(entry, load<u64>(old));
      store<usize>(entry, load<usize>(old, 8), 8);
    }
  }
}
