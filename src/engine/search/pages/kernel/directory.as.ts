// Finds pages by their id, with open addressing. An entry is the id (8 bytes) and the page's address (4 bytes).

import { allocate, prefetch } from "./heap.as";
import { PEGS, scrambled } from "./key.as";

/** On four pegs, a word for each boundary follows the fields below. */
export const HEADER_BYTES: usize = PEGS === 4 ? 64 : 16;

/** What goes before each page's bitmap. */
@unmanaged
export class PageHeader {
  id: u64;
  /** How many states it had at its last step. */
  states: u16;
  /** How many pages it stands for, by symmetry. */
  weight: u8;
  isActive: bool;
  /** A bit for each boundary whose messages are not yet in the bitmap. */
  unsettled: u16;
  /** A bit for each boundary that is crossed at once: see potential.as.ts. */
  downhill: u16;

  // @inline
  get bitmap(): usize {
    return changetype<usize>(this) + HEADER_BYTES;
  }
}

export const ABSENT = changetype<PageHeader>(0);
/** Every state of the page has been reached, and its memory has gone to another. */
export const FULL = changetype<PageHeader>(1);

const ENTRY_BYTES: usize = 12;

@unmanaged
export class Directory {
  entries: usize;
  capacity: u32;
  size: u32;

  clear(capacity: u32): void {
    this.size = 0;
    this.capacity = capacity;
    this.entries = allocate(u64(capacity) * ENTRY_BYTES);
    memory.fill(this.entries, 0, capacity * ENTRY_BYTES);
  }

  /** A page, `ABSENT` or `FULL`. */
  // @inline
  get(id: u64): PageHeader {
    return load<PageHeader>(this.entryOf(id), 8);
  }

  set(id: u64, page: PageHeader): void {
    const entry = this.entryOf(id);
    if (load<PageHeader>(entry, 8) === ABSENT) this.size++;
    store<u64>(entry, id);
    store<PageHeader>(entry, page, 8);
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
    while (load<PageHeader>(entry, 8) !== ABSENT && load<u64>(entry) !== id) {
      slot = (slot + 1) & (this.capacity - 1);
      entry = this.entries + slot * ENTRY_BYTES;
    }
    return entry;
  }

  private grow(): void {
    const start = this.entries;
    const end = start + this.capacity * ENTRY_BYTES;
    this.clear(2 * this.capacity);
    for (let old = start; old < end; old += ENTRY_BYTES) {
      const page = load<PageHeader>(old, 8);
      if (page !== ABSENT) this.set(load<u64>(old), page);
    }
  }
}
