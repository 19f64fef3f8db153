// Breadth first from a tower on peg 0 to the first move of its largest disc, which is half of a solution.

import { HanoiError } from "../../core/error.js";
import type { Move } from "../../core/move.js";
import { counted } from "../../core/words.js";
import type { Budget } from "../budget.js";
import { compileKernel, Kernel, LimitReached } from "../webassembly.js";
import { KERNEL } from "./kernel.generated.js";
import { type KeyMove, keyOf, realMoves } from "./keys.js";

/** The kernel holds a key's discs in 64 bits, and depths in 16. */
export const MOST_MIDPOINT_DISCS = 64;
export const DEEPEST_MIDPOINT = 65_000;

const BATCH_RECORDS = 4096;
/** The budget's units in expanding one record, for each peg. */
const RECORD_WORK = 4;
/** A record's origin keeps a few earlier ones alive. */
const ORIGIN_BYTES = 160;
/** The rest of the memory is for the layers. */
const TABLE_SHARE = 0.65;
const MOST_LOAD = 0.6;
/** A proof mostly ends long before the larger discs move, so it first tries keys with words of three bytes. */
const FIRST_HEIGHT = 26;

type Globals = "input" | "output" | "links" | "stored" | "foundDiscs" | "foundLink" | "isOutgrown";

/** The exports of ./kernel/index.as.ts, where each is explained. */
interface MidpointCalls extends Record<Globals, { value: number }> {
  setUp(pegs: number, discs: number, height: number, batch: number): number;
  setBounds(discs: number, needed: number, sought: number): void;
  seed(): void;
  expand(count: number, depth: number, makesWay: boolean): number;
  tableSlots(): number;
  tableEnd(times: number): number;
  doubleTable(): void;
}

export interface MidpointQuestion {
  readonly pegs: number;
  /** By the number of smaller discs, from 0: the moves thought to be needed to clear them off the source and a target. */
  readonly needed: readonly number[];
  /** The same for the most moves that count as a find. The last is for the whole tower. */
  readonly sought: readonly number[];
  /** Keeps the moves to each state, which takes ten times the memory. */
  readonly listsMoves: boolean;
  /** The states of a known path. Once the search has stored so many, it goes on through these alone. */
  readonly guide?: { readonly states: readonly Uint8Array[]; readonly after: number } | undefined;
}

export interface MidpointResult {
  readonly states: number;
  /** The tower whose largest disc moved in time, with its moves if they were to be listed. */
  readonly found?: { readonly discs: number; readonly moves: readonly Move[] };
}

/** Records of one depth that the kernel can take at once, and the move to each, if that is kept. */
interface Batch {
  readonly records: Uint8Array;
  readonly origins: KeyMove[];
  bytes: number;
}

/** Throws `SEARCH_LIMIT` at a limit. */
export function searchToMidpoint(question: MidpointQuestion, budget: Budget, height = FIRST_HEIGHT): MidpointResult {
  if (!compileKernel(KERNEL)) {
    throw new HanoiError("SEARCH_LIMIT", "A proof needs WebAssembly with SIMD, which cannot run here; use Node.");
  }
  return searchUpTo(height, question, budget) ?? searchToMidpoint(question, budget, MOST_MIDPOINT_DISCS);
}

/** With keys for a tower of some height. Undefined if that is not enough. */
function searchUpTo(height: number, question: MidpointQuestion, budget: Budget): MidpointResult | undefined {
  const { pegs, needed, sought, listsMoves, guide } = question;
  const discs = needed.length;
  const kernel = new Kernel<MidpointCalls>(KERNEL);
  const { calls } = kernel;
  const recordBytes = calls.setUp(pegs, discs, guide ? discs : Math.min(discs, height), BATCH_RECORDS);
  const batchBytes = BATCH_RECORDS * (recordBytes + (listsMoves ? ORIGIN_BYTES : 0));
  const guideKeys = guide?.states.map((places) => keyOf(places, pegs)) ?? [];
  const guided = new Set(guideKeys.map(String));

  /** Adds the kernel's output to a layer. */
  const collect = (count: number, parents: Batch, layer: Batch[]): void => {
    const records = kernel.view(calls.output.value, count * recordBytes);
    if (!listsMoves) {
      append(layer, records, recordBytes);
      return;
    }
    const isGuided = guide && calls.stored.value > guide.after;
    new Uint32Array(records.buffer, calls.links.value, count).forEach((link, index) => {
      const record = records.subarray(index * recordBytes, (index + 1) * recordBytes);
      if (isGuided && !guided.has(String(record.subarray(0, guideKeys[0].length)))) return;
      append(layer, record, recordBytes);
      layer[layer.length - 1].origins.push(moveOf(link, parents));
    });
  };

  kernel.growTo(calls.tableEnd(1));
  for (const [cleared, moves] of needed.entries()) calls.setBounds(cleared, moves, sought[cleared]);
  calls.seed();
  let earlier: Batch[] = [];
  let latest: Batch[] = [];
  append(latest, kernel.view(calls.output.value, recordBytes), recordBytes);
  for (let depth = 1; earlier.length + latest.length > 0; depth++) {
    const next: Batch[] = [];
    for (const [batch, makesWay] of parentsOf(latest, earlier)) {
      const size = batch.bytes / recordBytes;
      kernel.write(calls.input.value, batch.records.subarray(0, batch.bytes));
      const outputs = calls.expand(size, depth, makesWay);
      const states = calls.stored.value;
      const foundDiscs = calls.foundDiscs.value;
      if (foundDiscs > 0) {
        const moves = listsMoves ? realMoves(moveOf(calls.foundLink.value, batch), foundDiscs, pegs) : [];
        return { states, found: { discs: foundDiscs, moves } };
      }
      if (calls.isOutgrown.value) return undefined;
      collect(outputs, batch, next);
      makeRoom(kernel, TABLE_SHARE * budget.bytes);
      const memory = calls.tableEnd(1) + (earlier.length + latest.length + next.length) * batchBytes;
      budget.report({ depth, states, memory, upperBound: BigInt(sought[discs - 1] + 1) });
      if (!budget.spend(size * pegs * RECORD_WORK) || !budget.fits(memory)) {
        throw budget.exhausted("A proof", `it has searched ${counted(states, "state")}`);
      }
    }
    [earlier, latest] = [latest, next];
  }
  return { states: calls.stored.value };
}

/** From the earlier layer, the smallest disc makes way first. Those batches are given up, to free their memory. */
function* parentsOf(latest: Batch[], earlier: Batch[]): Generator<[batch: Batch, makesWay: boolean]> {
  for (const batch of latest) yield [batch, false];
  for (let batch = earlier.shift(); batch; batch = earlier.shift()) yield [batch, true];
}

function append(layer: Batch[], records: Uint8Array, recordBytes: number): void {
  for (let done = 0; done < records.length; ) {
    let batch = layer.at(-1);
    if (!batch || batch.bytes === batch.records.length) {
      batch = { records: new Uint8Array(BATCH_RECORDS * recordBytes), origins: [], bytes: 0 };
      layer.push(batch);
    }
    const part = records.subarray(done, done + batch.records.length - batch.bytes);
    batch.records.set(part, batch.bytes);
    batch.bytes += part.length;
    done += part.length;
  }
}

function moveOf(link: number, parents: Batch): KeyMove {
  return { from: (link >> 4) & 15, to: link & 15, previous: parents.origins[link >> 8] };
}

/** Doubles the table if it is crowded, and would fit. A table that cannot grow still works, but prunes less. */
function makeRoom(kernel: Kernel<MidpointCalls>, mostBytes: number): void {
  const { calls } = kernel;
  if (calls.stored.value < MOST_LOAD * calls.tableSlots() || calls.tableEnd(2) > mostBytes) return;
  try {
    kernel.growTo(calls.tableEnd(2));
    calls.doubleTable();
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
  }
}
