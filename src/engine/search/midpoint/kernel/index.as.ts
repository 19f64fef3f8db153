// The kernel of the search from a tower to the largest disc's move, in AssemblyScript. ../search.ts is the host.
// It moves only the discs above the smallest. That one stays where it is until it is in the way, and then goes to any
// peg that is not, so a record stands for the states with the smallest disc on each of a set of pegs.

import { COUNT_WORDS, Counts, Key, keyBytes, keyWords, SAME_NAMES, setUpKeys, wordBytes } from "./key.as";
import { allowance, pegs, setUpPruning, sought, survivors } from "./pruning.as";
import { depthAt, find, insert, locate, pegsAt, setUpTable } from "./table.as";

export { setBounds } from "./pruning.as";
export { doubleTable, tableEnd, tableSlots } from "./table.as";

@unmanaged
class Child extends Key {
  /** The disc that has just moved. */
  disc: u64;
  smallestPegs: u32;
  makesWay: bool;
  /** Its parent's place in the batch × 256 + source × 16 + target, in the parent's names for the pegs. */
  link: u32;
}

const CHILDREN_AT_ONCE = 64;
const MOST_MOVES = 120;
const PARENT = changetype<Key>(memory.data(offsetof<Key>(), 8));
const COUNTS = changetype<Counts>(memory.data(offsetof<Counts>(), 8));
const CHILDREN = memory.data((CHILDREN_AT_ONCE + MOST_MOVES) * offsetof<Child>(), 8);

/** The first disc that has no place in a key, and whether the tower has larger ones still. */
let largest: u64 = 0;
let isCut = false;
/** Outside the table, a record has its counts too, that of the smallest disc first. */
let recordBytes: usize = 0;
let childrenEnd = CHILDREN;
let outputs: u32 = 0;

/** Where the host puts a batch of records, and finds those that they lead to, with a link for each. */
export let input: usize = 0;
export let output: usize = 0;
export let links: usize = 0;
/** How many records the table has been given. */
export let stored: f64 = 0;
/** Once a tower's largest disc has moved in time: that tower's height, and the link of that move. */
export let foundDiscs: i32 = 0;
export let foundLink: u32 = 0;
/** Whether a disc has moved that the keys have no place for, which voids the search. */
export let isOutgrown = false;

/** For two or more discs, of which all but the largest of `height` may move. Gives the bytes of a record. */
export function setUp(pegCount: u32, discs: u32, height: u32, batch: u32): usize {
  setUpPruning(pegCount, discs - 1);
  largest = u64(1) << (height - 2);
  isCut = height < discs;
  setUpKeys(pegs, max(1, height - 2));
  recordBytes = keyBytes + 4 + COUNT_WORDS * wordBytes;
  const mostOutputs = (batch * pegs * (pegs - 1)) / 2;
  links = (__heap_base + 7) & ~7;
  input = links + 4 * mostOutputs;
  output = input + batch * recordBytes;
  setUpTable((output + mostOutputs * recordBytes + 71) & ~63);
  return recordBytes;
}

/** Stores the tower, and gives it as the one output. */
export function seed(): void {
  const tower = changetype<Child>(CHILDREN);
  tower.smallestPegs = 1;
  locate(tower);
  visit(tower, 0);
}

/** Makes the moves from a batch that arrive at a depth: those after which the smallest disc had to make way, or the others. */
export function expand(count: u32, depth: i32, makesWay: bool): u32 {
  outputs = 0;
  for (let index: u32 = 0; index < count && foundDiscs === 0; index++) {
    addChildren(index, depth, makesWay);
    if (index + 1 < count && childrenEnd < CHILDREN + CHILDREN_AT_ONCE * offsetof<Child>()) continue;
    // A prefetch, as in `tryDeletions`.
    for (let at = CHILDREN; at < childrenEnd; at += offsetof<Child>()) {
      load<u32>(changetype<Child>(at).bucket);
      load<u32>(changetype<Child>(at).bucket, 64);
    }
    for (let at = CHILDREN; at < childrenEnd; at += offsetof<Child>()) visit(changetype<Child>(at), depth);
    childrenEnd = CHILDREN;
  }
  return outputs;
}

function addChildren(index: u32, depth: i32, makesWay: bool): void {
  const record = input + index * recordBytes;
  const smallestPegs = u32(load<u16>(record + keyBytes));
  if (makesWay && popcnt(smallestPegs) > 2) return;
  PARENT.read(record, keyWords);
  const everyPeg = (u32(1) << pegs) - 1;
  let empty: u32 = 0;
  for (let peg = pegs - 1; peg > 0 && PARENT.discsAt(peg) === 0; peg--) empty |= 1 << peg;
  // The pegs that hold no smaller disc. One empty peg stands for all.
  let open = everyPeg & ~(empty & (empty - 1));
  for (let rest = largest | (largest - 1); rest !== 0 && open & (open - 1); ) {
    const disc = rest & (0 - rest);
    const from = PARENT.pegAt(ctz(disc));
    const stack = PARENT.discsAt(from);
    rest &= ~stack;
    open ^= 1 << from;
    for (let targets = open; targets !== 0; targets &= targets - 1) {
      const to = ctz(targets);
      const aside = everyPeg ^ (1 << from) ^ (1 << to);
      if (((smallestPegs & aside) === 0) !== makesWay) continue;
      const link = (index << 8) | (from << 4) | to;
      if (disc > PARENT.offSource && depth - 1 <= sought(i32(ctz(disc)) + 1)) {
        foundDiscs = i32(ctz(disc)) + 2;
        foundLink = link;
        return;
      }
      if (disc === largest && isCut) isOutgrown = true;
      if (disc === largest) continue;
      const child = changetype<Child>(childrenEnd);
      child.setMoved(PARENT, disc, from, to);
      if (stack === disc || (empty >> to) & 1) child.rename();
      child.smallestPegs = renamed(child, makesWay ? aside : smallestPegs & aside);
      child.disc = disc;
      child.makesWay = makesWay;
      child.link = link;
      locate(child);
      childrenEnd += offsetof<Child>();
    }
  }
}

/** A set of pegs under a key's new names. It has all the empty pegs or none, since they are alike. */
// @inline
function renamed(key: Key, some: u32): u32 {
  if (key.names === SAME_NAMES) return some;
  let result: u32 = 0;
  for (let rest = some; rest !== 0; rest &= rest - 1) result |= 1 << key.nameOf(ctz(rest));
  const last = 31 - clz(result);
  return last > 0 && key.discsAt(last) === 0 ? result | ((1 << pegs) - (1 << last)) : result;
}

function visit(child: Child, depth: i32): void {
  let fresh = child.smallestPegs;
  const slot = find(child, depth + 1);
  if (slot < 0) {
    insert(child, depth, fresh);
    stored++;
  } else {
    // From a shallower record, the smallest disc reaches any peg in time.
    if (depthAt(child.bucket, slot) < depth) return;
    const known = pegsAt(child.bucket, slot);
    fresh &= ~u32(load<u16>(known));
    if (fresh === 0) return;
    store<u16>(known, load<u16>(known) | fresh);
  }
  const counts = input + (child.link >> 8) * recordBytes + keyBytes + 2;
  COUNTS.read(counts + 2, COUNT_WORDS);
  if (child.disc & COUNTS.discsMoved(allowance(1))) return;
  COUNTS.add(child.disc);
  COUNTS.smallest = u32(load<u16>(counts)) + u32(child.makesWay);
  fresh = survivors(child, COUNTS, depth, fresh);
  if (fresh === 0) return;
  const record = output + outputs * recordBytes;
  child.write(record, keyWords);
  store<u16>(record + keyBytes, fresh);
  store<u16>(record + keyBytes + 2, COUNTS.smallest);
  COUNTS.write(record + keyBytes + 4, COUNT_WORDS);
  store<u32>(links + 4 * outputs++, child.link);
}
