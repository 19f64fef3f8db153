// A shard makes a page when it first gets a state, and reuses its memory once it has them all.

import { ABSENT, FULL, HEADER_BYTES, PageHeader } from "./directory.as";
import { BITMAP_BYTES, blank } from "./four-pegs.as";
import { allocate } from "./heap.as";
import { renamedKey } from "./key.as";
import { downhillOf } from "./potential.as";
import { activePages, directory, oppositeId, shard, sharedKeys, symmetry } from "./shard.as";

export const PAGE_BYTES = HEADER_BYTES + BITMAP_BYTES;

/** A page that is about to get states, made and listed if need be; or `FULL`. `found` is from the directory. */
// @inline
export function openPage(id: u64, found: PageHeader): PageHeader {
  // An earlier message of the same batch may have made it.
  let page = found === ABSENT ? directory.get(id) : found;
  if (page === ABSENT) page = createPage(id);
  if (page !== FULL && !page.isActive) {
    page.isActive = true;
    store<PageHeader>(activePages(u32(id & 1)).extend(4), page);
  }
  return page;
}

function createPage(id: u64): PageHeader {
  let page = shard.firstFree;
  if (page === ABSENT) page = changetype<PageHeader>(allocate(PAGE_BYTES));
  else shard.firstFree = changetype<PageHeader>(u32(page.id));
  blank(page);
  const key = id >> 1;
  let unchanged: u32 = 1;
  for (let index: u32 = 0; index < shard.symmetries; index++) {
    unchanged += u32(renamedKey(key, shard.discs, symmetry(index)) === key);
  }
  page.id = id;
  if (shard.potentials !== 0) page.downhill = downhillOf(id);
  page.weight = u8((shard.symmetries + 1) / unchanged);
  directory.set(id, page);
  if (shard.symmetries === 0 && directory.get(oppositeId(id)) !== ABSENT) store<u64>(sharedKeys.extend(8), key);
  return page;
}

export function retire(page: PageHeader): void {
  directory.set(page.id, FULL);
  page.id = changetype<u32>(shard.firstFree);
  shard.firstFree = page;
}
