import type { State } from "../../core/state.js";
import { checkAffordable, visitStopped } from "../breadth-first.js";
import type { Budget } from "../budget.js";
import { CanonicalKeys } from "../canonical-keys.js";
import { StateTable } from "../state-table.js";

const BATCH = 512;
/** The budget's units for one neighbour. */
const LOOKUP_WORK = 4;

/** `countLayers` under classic rules. It keeps three layers, and one of the states that are alike by symmetry. */
export function countFoldedLayers({ pegs, discs, places: start }: State, budget: Budget): number[] {
  const keys = new CanonicalKeys(pegs, start);
  const fewestKeys = pegs ** discs / keys.mostAlike;
  // Counts stay exact up to 2^53 states, and no machine holds the layers of more.
  checkAffordable(
    budget,
    fewestKeys * pegs * LOOKUP_WORK,
    pegs ** discs > 2 ** 53 ? Infinity : fewestKeys / 2 ** discs,
  );
  const places = start.slice();
  const sizes = [1];
  let before = new StateTable(keys.words);
  let layer = new StateTable(keys.words);
  layer.add(keys.pack(places));
  for (let depth = 0, states = 1; ; depth++) {
    const next = new StateTable(keys.words);
    let size = 0;
    let lookups = 0;
    const offer = (): void => {
      const key = keys.pack(places);
      const known = next.size;
      if (before.find(key) < 0 && layer.find(key) < 0 && next.add(key) === known) size += keys.alike(keys.named);
      lookups++;
    };
    for (let id = 0; id < layer.size; id++) {
      if (id % BATCH === 0) {
        const memory = before.bytes + layer.bytes + next.bytesWith(BATCH * pegs ** 2);
        if (!budget.fits(memory) || !budget.spend(lookups * LOOKUP_WORK)) throw visitStopped(budget, depth);
        budget.report({ depth, states: states + size, memory });
        lookups = 0;
      }
      keys.unpack(layer.keys, id * keys.words, places);
      forEachNeighbour(places, pegs, offer);
    }
    if (size === 0) return sizes;
    states += size;
    sizes.push(size);
    [before, layer] = [layer, next];
  }
}

/** Makes each classic move in `places`, calls `visit`, and takes it back. */
function forEachNeighbour(places: Uint8Array, pegs: number, visit: () => void): void {
  // The pegs that hold no smaller disc.
  let open = (1 << pegs) - 1;
  for (let disc = 0; disc < places.length && open & (open - 1); disc++) {
    const from = places[disc];
    if ((open & (1 << from)) === 0) continue;
    open ^= 1 << from;
    for (let targets = open; targets !== 0; targets &= targets - 1) {
      places[disc] = 31 - Math.clz32(targets & -targets);
      visit();
    }
    places[disc] = from;
  }
}
