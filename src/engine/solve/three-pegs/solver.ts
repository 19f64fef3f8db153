// On three pegs, whenever a disc moves, all smaller ones stand as a tower on the third peg. So the best ways to
// move k discs follow from those for k − 1 by a tiny shortest-path problem, and one pass from the smallest disc up
// is exact between any two states.

import { Board } from "../../core/board.js";
import { thirdPeg } from "../../core/move.js";
import type { Puzzle } from "../../core/puzzle.js";
import { isClassic, type Rules } from "../../core/rules.js";
import { largestDifference } from "../../core/state.js";
import { call, flatten, type Nested } from "../plans/plan.js";
import { type Counts, provedCount, type SolutionData } from "../solution.js";
import { discsUpTo, inEachOthersWay, refuseStrandedDisc, unreachable } from "../unreachable.js";
import { faceAt, isModelled, pegAt, type Setting, SPOTS, type Spot, settingsOf, standsAt } from "./setting.js";

const METHOD = "dynamic programming over the discs";

/** Where some discs are: a tower at a spot, or `GIVEN`. */
type Arrangement = number;

/** As in the start where a leg begins, and as in the goal where it ends. */
const GIVEN: Arrangement = SPOTS;

/** The length is kept as `cost − surcharge`, so that without costs only one large number is added up. */
interface Price {
  readonly cost: bigint;
  readonly surcharge: bigint;
}

/** The best path for the discs up to some size from one arrangement to another. */
interface Leg extends Price {
  readonly path: Nested;
}

/** By the arrangement where they begin, then by the one where they finish. Missing where there is no path. */
type Legs = readonly (readonly (Leg | undefined)[])[];

/** A leg whose last move takes the largest disc to `spot`, with the smaller ones at `smaller`. */
interface Visit extends Leg {
  readonly spot: Spot;
  readonly smaller: Arrangement;
}

/** A move of the largest disc, and where the smaller ones wait meanwhile. */
interface Hop extends Price {
  readonly to: Spot;
  readonly tower: Spot;
}

/** The largest disc so far, in one setting. */
interface Level {
  readonly disc: number;
  /** By the spot that they leave. */
  readonly hops: readonly Hop[][];
  /** How the smaller discs go on from a visit. */
  onward(visit: Visit, to: Arrangement): Leg | undefined;
}

const STAY: Leg = { cost: 0n, surcharge: 0n, path: [] };
const NO_DISCS: Legs = Array(GIVEN + 1).fill(Array(GIVEN + 1).fill(STAY));

/** Any arcs and costs, between any two states. Errors name the pegs of `asPosed`. */
export function threePegs(puzzle: Puzzle, asPosed = puzzle): SolutionData | undefined {
  const { rules, start, goal } = puzzle;
  if (!isModelled(rules)) return undefined;
  refuseStrandedDisc(asPosed);
  // A large disc that is in place stays there, unless it may have to leave to change the colour of its peg.
  const discs = rules.strictSizeOrder ? largestDifference(start.places, goal.target.places) : start.discs;
  let solved = 0;
  for (const leg of bestLegs(puzzle)) {
    if (!leg) break;
    if (solved++ === discs) return { steps: flatten(leg.path), cost: leg.cost, optimality: "proved", method: METHOD };
  }
  if (rules.strictSizeOrder) throw inEachOthersWay(asPosed, discsUpTo(solved));
  throw unreachable(rules.turnsOver ? magneticObstacle(puzzle) : undefined);
}

export function threePegCounts(puzzle: Puzzle): Counts | undefined {
  if (!isModelled(puzzle.rules) || isClassic(puzzle.rules)) return undefined;
  const legs = [...bestLegs(puzzle)];
  return (discs) => legs[discs] && provedCount(METHOD, legs[discs].cost - legs[discs].surcharge, legs[discs].cost);
}

function magneticObstacle({ rules, start }: Puzzle): string {
  const why = "a disc turns over as it moves, and no other peg would take any top disc the other way up";
  // Moves can be taken back, and all states that allow a move are joined to each other.
  return new Board(rules, start).legalMoves().length === 0
    ? `the start allows no move, since ${why}`
    : `no move leads into it or out of it, since ${why}`;
}

/** For 0, 1, 2 … discs: the cheapest path for those smallest discs alone, and of the cheapest the shortest. */
function* bestLegs(puzzle: Puzzle): Generator<Leg | undefined, void> {
  const settings = settingsOf(puzzle.rules);
  const hops = settings.map((setting) => hopsIn(setting, puzzle.rules));
  let legs = settings.map(() => NO_DISCS);
  yield STAY;
  for (let disc = 1; disc <= puzzle.start.discs; disc++) {
    const smallerLegs = legs;
    legs = settings.map(({ spots, above }, index) =>
      legsOf(puzzle, spots, {
        disc,
        hops: hops[index],
        onward: ({ spot, smaller }, to) => smallerLegs[above[spot]][smaller]?.[to],
      }),
    );
    yield legs[0][GIVEN]?.[GIVEN];
  }
}

function hopsIn({ spots }: Setting, { costs, turnsOver }: Rules): Hop[][] {
  const hops: Hop[][] = [];
  for (const from of spots) {
    hops[from] = spots.flatMap((to) => {
      const cost = BigInt(costs[pegAt(from)][pegAt(to)]);
      if (cost === 0n || (turnsOver && faceAt(from) === faceAt(to))) return [];
      const spare = thirdPeg(pegAt(from), pegAt(to));
      return (turnsOver ? [spare, spare + 3] : [spare]).map((tower) => ({ to, tower, cost, surcharge: cost - 1n }));
    });
  }
  return hops;
}

function legsOf({ start, goal }: Puzzle, spots: readonly Spot[], level: Level): Legs {
  const { disc } = level;
  const legsFrom = (spot: Spot, from: Arrangement): (Leg | undefined)[] => {
    const visits = visitsFrom({ cost: 0n, surcharge: 0n, path: [], spot, smaller: from }, level);
    const legs = Array<Leg | undefined>(GIVEN + 1);
    for (const visit of visits) {
      const finish = (to: Arrangement): void => {
        legs[to] = bestOf(legs[to], visit, level.onward(visit, to));
      };
      finish(visit.spot);
      if (standsAt(goal.target, disc, visit.spot)) finish(GIVEN);
    }
    return legs.map((leg, to) => (leg && from !== GIVEN && to !== GIVEN ? asCall(leg, disc, to) : leg));
  };
  const legs: (Leg | undefined)[][] = [];
  for (const spot of spots) {
    legs[spot] = legsFrom(spot, spot);
    if (standsAt(start, disc, spot)) legs[GIVEN] = legsFrom(spot, GIVEN);
  }
  return legs;
}

/** The best visit of each kind. There are at most 25, so a plain queue does. */
function visitsFrom(first: Visit, { disc, hops, onward }: Level): Visit[] {
  const keyOf = (spot: Spot, smaller: Arrangement): number => spot * (GIVEN + 1) + smaller;
  const best = Array<Visit | undefined>(keyOf(SPOTS, 0));
  best[keyOf(first.spot, first.smaller)] = first;
  const isBest = (visit: Visit): boolean => best[keyOf(visit.spot, visit.smaller)] === visit;
  const queue = [first];
  for (const from of queue) {
    if (!isBest(from)) continue;
    for (const hop of hops[from.spot]) {
      const aside = onward(from, hop.tower);
      const key = keyOf(hop.to, hop.tower);
      const known = best[key];
      if (!aside || (known && (known.cost <= from.cost || known.cost <= aside.cost))) continue;
      const cost = from.cost + aside.cost + hop.cost;
      const surcharge = from.surcharge + aside.surcharge + hop.surcharge;
      if (!isBetter(cost, surcharge, known)) continue;
      const path = [from.path, aside.path, { disc, from: pegAt(from.spot), to: pegAt(hop.to) }];
      best[key] = { cost, surcharge, path, spot: hop.to, smaller: hop.tower };
      queue.push(best[key]);
    }
  }
  return queue.filter(isBest);
}

/** The known leg, or two others in a row if they are better. */
function bestOf(known: Leg | undefined, first: Leg, second: Leg | undefined): Leg | undefined {
  if (!second || (known && known.cost < first.cost)) return known;
  const cost = first.cost + second.cost;
  const surcharge = first.surcharge + second.surcharge;
  return isBetter(cost, surcharge, known) ? { cost, surcharge, path: [first.path, second.path] } : known;
}

/** A leg between towers is used again and again, so it becomes a call to a shared plan. */
function asCall({ cost, surcharge, path }: Leg, discs: number, to: Spot): Leg {
  if (cost === 0n) return STAY;
  const length = surcharge === 0n ? cost : cost - surcharge;
  return { cost, surcharge, path: [call({ discs, to: pegAt(to), face: faceAt(to), steps: flatten(path), length })] };
}

/** Cheaper, or as cheap in fewer moves. */
function isBetter(cost: bigint, surcharge: bigint, known: Price | undefined): boolean {
  return !known || cost < known.cost || (cost === known.cost && surcharge > known.surcharge);
}
