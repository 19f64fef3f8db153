// The transposition table. A record is a key and then a bit for each peg where the smallest disc can be at that depth.
// A bucket is 8 tags, 8 depths (plus 1, so that 0 is a free slot) and 8 records. A full bucket forgets its shallowest
// record: that loses some pruning, and never a state.

import { Key, keyBytes, keyWords } from "./key.as";

const SLOTS: u32 = 8;
const DEPTHS: usize = 2 * SLOTS;
const HEADER_BYTES: usize = 2 * DEPTHS;
const OLD_BUCKET = memory.data(512, 16);
const MOVING = changetype<Key>(memory.data(offsetof<Key>(), 8));

let start: usize = 0;
/** Seven times a power of two comes close to the 4 GiB that there are. */
let buckets: u32 = 7 << 6;
let bucketBytes: usize = 0;

/** In memory that is still zero. */
export function setUpTable(address: usize): void {
  start = address;
  bucketBytes = HEADER_BYTES + SLOTS * (keyBytes + 2);
}

export function tableSlots(): f64 {
  return f64(buckets) * SLOTS;
}

/** Where the table would end if it were so many times as large. A word may be read from its last byte. */
export function tableEnd(times: u32): f64 {
  return f64(start) + f64(buckets) * times * bucketBytes + 8;
}

/** In place, from the end: bucket b splits into 2b and 2b + 1. */
export function doubleTable(): void {
  buckets *= 2;
  for (let index = buckets / 2; index-- > 0; ) {
    memory.copy(OLD_BUCKET, start + index * bucketBytes, bucketBytes);
    v128.store(start + 2 * index * bucketBytes, i64x2.splat(0), DEPTHS);
    v128.store(start + (2 * index + 1) * bucketBytes, i64x2.splat(0), DEPTHS);
    for (let slot: u32 = 0; slot < SLOTS; slot++) {
      const depth = depthAt(OLD_BUCKET, slot);
      if (depth < 0) break;
      MOVING.read(recordAt(OLD_BUCKET, slot), keyWords);
      locate(MOVING);
      insert(MOVING, depth, load<u16>(pegsAt(OLD_BUCKET, slot)));
    }
  }
}

/** Comes before `find` and `insert`, so that the cache misses of several keys can overlap. */
// @inline
export function locate(key: Key): void {
  const hash = key.hash();
  key.bucket = start + usize(((hash >> 32) * buckets) >> 32) * bucketBytes;
  key.tag = u32(hash >> 16) & 0xffff;
}

/** The slot of a key whose depth is below a limit of 0 or more, or −1. */
// @inline
export function find(key: Key, limit: i32): i32 {
  const depths = i16x8.sub(v128.load(key.bucket, DEPTHS), i16x8.splat(1));
  const isTagged = i16x8.eq(v128.load(key.bucket), i16x8.splat(i16(key.tag)));
  let slots = i16x8.bitmask(v128.and(isTagged, i16x8.lt_u(depths, i16x8.splat(i16(limit)))));
  while (slots !== 0 && !key.isAt(recordAt(key.bucket, ctz(slots)))) slots &= slots - 1;
  return slots === 0 ? -1 : ctz(slots);
}

export function insert(key: Key, depth: i32, pegs: u32): void {
  const bucket = key.bucket;
  let slot = u32(ctz(i16x8.bitmask(i16x8.eq(v128.load(bucket, DEPTHS), i16x8.splat(0)))));
  if (slot >= SLOTS) {
    slot = 0;
    for (let other: u32 = 1; other < SLOTS; other++) if (depthAt(bucket, other) < depthAt(bucket, slot)) slot = other;
  }
  store<u16>(bucket + 2 * slot, key.tag);
  store<u16>(bucket + 2 * slot, depth + 1, DEPTHS);
  key.write(recordAt(bucket, slot), keyWords);
  store<u16>(pegsAt(bucket, slot), pegs);
}

// @inline
export function depthAt(bucket: usize, slot: u32): i32 {
  return i32(load<u16>(bucket + 2 * slot, DEPTHS)) - 1;
}

/** The address of a record's pegs for the smallest disc. */
// @inline
export function pegsAt(bucket: usize, slot: u32): usize {
  return recordAt(bucket, slot) + keyBytes;
}

// @inline
function recordAt(bucket: usize, slot: u32): usize {
  return bucket + HEADER_BYTES + slot * (keyBytes + 2);
}
