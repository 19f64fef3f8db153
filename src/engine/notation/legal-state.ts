// A written state, checked against the rules and the discs of its puzzle.

import { HanoiError, option } from "../core/error.js";
import { PEG_LETTERS } from "../core/move.js";
import { type Goal, goalStates, hasColorChoice, type OpenPuzzle, towerGoal } from "../core/puzzle.js";
import { type Rules, totalCapacity } from "../core/rules.js";
import { comparePieces, type Piece, pieceLabel, State, towerState } from "../core/state.js";
import { discsOf, stateFault, stateOf, towerLike } from "../core/states.js";
import { counted, quote, readable } from "../core/words.js";
import { RULES_NAMES, variantOf } from "../variants/index.js";
import { parseRules } from "./rules.js";
import { readState, type StateInput, type WrittenState } from "./state.js";

/** A state's levels have 16 bits. */
const MOST_STACKED_DISCS = 60_000;

/** The discs that a state must have: those of another state, or one of each size up to a number. */
type Discs = State | number;

/** A legal state. Discs that turn over are red side up, unless it says otherwise. */
export function parseState(input: StateInput, rules: Rules, discs: Discs, what = "The state"): State {
  return legalState(readState(input, what, rules.pegs), rules, discs, what);
}

/** The same, but it may leave open the faces, the peg of a tower, and the order of a tower's colours. */
export function parseGoal(input: StateInput, rules: Rules, discs: Discs, what = "The goal"): Goal {
  return legalGoal(readState(input, what, rules.pegs), rules, discs, what);
}

/** Each state of a puzzle that the input may mean. */
export function statesMeant(input: StateInput, { rules, start }: OpenPuzzle): Iterable<State> {
  // A tower in any order of its colours would be too many states.
  if (hasColorChoice(start)) return [parseState(input, rules, start)];
  return goalStates(rules, parseGoal(input, rules, start, "The state"));
}

export function legalState(written: WrittenState, rules: Rules, discs: Discs, what: string): State {
  if (written.kind === "tower" && written.peg === "any") {
    throw badState(`${what} must be one state, and only a goal may be "tower"; name the peg, as in A.`);
  }
  const faces = written.faces ?? (rules.turnsOver ? "R" : undefined);
  const { target, towerOn } = legalGoal({ ...written, faces }, rules, discs, what);
  if (towerOn) throw colorsLeftOpen(target, what);
  return target;
}

export function legalGoal(written: WrittenState, rules: Rules, discs: Discs, what: string): Goal {
  if (written.faces !== undefined && !rules.turnsOver) {
    throw badState(
      `${what} gives faces after a colon, but these discs have none; drop them or ${chooseRules("turnsOver")}.`,
    );
  }
  const like = typeof discs === "number" ? towerState(discs, rules.pegs, 0) : discs;
  if (written.kind === "tower") return legalTower(written, rules, like, what);
  const placed =
    written.kind === "stacks" ? fromStacks(written.stacks, rules, like, what) : fromPlaces(written, rules, like, what);
  const target = withFaces(placed, written.faces, what);
  // Letters cannot break the size rule, and a million discs are quicker left unstacked.
  if (written.kind === "stacks" || !rules.strictSizeOrder) {
    const stacks = written.kind === "stacks" ? written.stacks.map((stack) => stack.map(({ size }) => size)) : undefined;
    refuseFault(stateFault(rules, target, stacks), what);
  }
  return { target };
}

function legalTower(written: WrittenState & { kind: "tower" }, rules: Rules, like: State, what: string): Goal {
  const { pegs } = rules;
  if (written.peg === "middle" && pegs % 2 === 0) {
    throw badState(`${what} is ${quote(written.text)}, but ${pegs} pegs have no middle one; name it, as in B.`);
  }
  const named =
    typeof written.peg === "number" ? written.peg : { middle: (pegs - 1) / 2, last: pegs - 1, any: 0 }[written.peg];
  checkPeg(named, /\d/.test(written.text), rules, what);
  const towerOn = (peg: number): State => withFaces(towerLike(rules, like, peg), written.faces, what);
  const faultOn = (peg: number): string | undefined =>
    rules.strictSizeOrder ? undefined : stateFault(rules, towerOn(peg));
  const fitting = (written.peg === "any" ? [...rules.costs.keys()] : [named]).filter((peg) => !faultOn(peg));
  if (fitting.length === 0) refuseFault(faultOn(named), what);
  return towerGoal(rules, towerOn(fitting[0]), fitting);
}

/** Discs of one size go together. */
function fromPlaces(
  { places, isNumbered }: WrittenState & { kind: "places" },
  rules: Rules,
  like: State,
  what: string,
): State {
  checkCount(places.length, like.sizes, what);
  for (const peg of places) checkPeg(peg, isNumbered, rules, what);
  if (rules.sortedBySize) return new State({ pegs: rules.pegs, places });
  if (hasColorChoice(like)) throw colorsLeftOpen(like, what);
  const discs = discsOf(like);
  const stacks = rules.costs.map((_, peg) => discs.filter(({ size }) => places[size - 1] === peg));
  return stateOf(rules, stacks);
}

function fromStacks(stacks: readonly (readonly Piece[])[], rules: Rules, like: State, what: string): State {
  if (stacks.length !== rules.pegs) {
    throw badState(
      `${what} has ${counted(stacks.length, "peg")} but the puzzle has ${rules.pegs}; list every peg, an empty one as [].`,
    );
  }
  const state = discsOfStacks(stacks, rules, what);
  if (!rules.equalDiscs) checkCount(state.discs, like.discs, what);
  else if (like.inventory) checkSameDiscs(state.inventory ?? [], like.inventory, what);
  return state;
}

/** Stacks as a state, if these rules can have such discs. Where they lie is not judged. */
export function discsOfStacks(stacks: readonly (readonly Piece[])[], rules: Rules, what: string): State {
  const all = stacks.flat();
  if (!rules.sortedBySize && all.length > MOST_STACKED_DISCS) {
    throw new HanoiError(
      "TOO_LARGE",
      `${what} has ${counted(all.length, "disc")}; the limit for these rules is ${readable(MOST_STACKED_DISCS)}.`,
    );
  }
  if (rules.equalDiscs) return stateOf(rules, stacks);
  const seen = new Uint8Array(all.length + 1);
  for (const piece of all) {
    if (piece.color) {
      throw badState(
        `${what} gives disc ${pieceLabel(piece)} a colour; drop the letters or ${chooseRules("equalDiscs")}.`,
      );
    }
    if (seen[piece.size]) {
      throw badState(`${what} has disc ${piece.size} twice; list each disc once or ${chooseRules("equalDiscs")}.`);
    }
    seen[piece.size] = 1;
  }
  const missing = seen.indexOf(0, 1);
  if (missing > 0) throw badState(`${what} is missing disc ${missing}; number the discs from 1 without gaps.`);
  return stateOf(rules, stacks);
}

/** Both lists are sorted. */
function checkSameDiscs(given: readonly Piece[], wanted: readonly Piece[], what: string): void {
  const at = given.findIndex((piece, index) => index >= wanted.length || comparePieces(piece, wanted[index]) !== 0);
  if (at < 0 && given.length === wanted.length) return;
  const first = at < 0 ? given.length : at;
  const [piece] = [given[first], wanted[first]].filter(Boolean).sort(comparePieces);
  const [has, needs] = [given, wanted].map((list) => list.filter((each) => comparePieces(each, piece) === 0).length);
  throw badState(
    `${what} has ${has || "none"} of disc ${pieceLabel(piece)} but the puzzle has ${needs || "none"}; give both the same discs.`,
  );
}

function checkCount(given: number, wanted: number, what: string): void {
  if (given === wanted) return;
  throw badState(`${what} has ${counted(given, "disc")} but the puzzle has ${wanted}; give both the same number.`);
}

function checkPeg(peg: number, isNumbered: boolean, rules: Rules, what: string): void {
  const { pegs } = rules;
  if (peg < pegs) return;
  const name = (each: number): string => (isNumbered ? String(each + 1) : String.fromCharCode(65 + each));
  const mend =
    peg < PEG_LETTERS.length && !variantOf(rules).onlyPegs && totalCapacity(rules) === Infinity
      ? `use those or set ${option("pegs", peg + 1)}`
      : "use those";
  throw badState(`${what} names peg ${name(peg)}, but the pegs are ${name(0)} to ${name(pegs - 1)}; ${mend}.`);
}

function withFaces(state: State, letters: string | undefined, what: string): State {
  if (letters === undefined) return state;
  if (!/^[RB]*$/.test(letters) || (letters.length !== 1 && letters.length !== state.discs)) {
    throw badState(
      `${what} has the faces ${quote(letters)}; give R or B for each of its ${counted(state.discs, "disc")}, or one for all.`,
    );
  }
  return new State({
    ...state,
    faces: state.places.map((_, index) => Number(letters[index % letters.length] === "B")),
  });
}

/** Names the first rule set that has a property. */
function chooseRules(property: "turnsOver" | "equalDiscs"): string {
  const name = RULES_NAMES.find((rules) => parseRules({ rules })[property]);
  return `set ${option("rules", name)}`;
}

function colorsLeftOpen(example: State, what: string): HanoiError {
  const shown = example.discs <= 8 ? example : "[[2r,1b],[2b,1r],[]]";
  return badState(`${what} leaves the order of the colours open; write its stacks, as in ${shown}.`);
}

function refuseFault(fault: string | undefined, what: string): void {
  if (fault) throw badState(`${what} ${fault}`);
}

function badState(message: string): HanoiError {
  return new HanoiError("BAD_STATE", message);
}
