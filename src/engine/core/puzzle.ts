import { pegLetter } from "./move.js";
import { isClassic, type Rules } from "./rules.js";
import { FACES, type Piece, pieceLabel, piecesState, State, sameBytes, sameLayout, towerPeg } from "./state.js";
import { stateFault, towerLike } from "./states.js";

/** What a planner's problem calls its objects, in lower case: the pegs from A, and the discs from the smallest. */
export interface PddlNames {
  readonly pegs: readonly string[];
  readonly discs: readonly string[];
}

/** A puzzle without a goal: a state that is legal under its rules. */
export interface OpenPuzzle {
  readonly rules: Rules;
  readonly start: State;
  readonly pddlNames?: PddlNames | undefined;
}

/** A checked puzzle. Unchecked input is `PuzzleOptions`. */
export interface Puzzle extends OpenPuzzle {
  readonly goal: Goal;
}

/** The most sizes that a rule set takes. docs/limits.md gives the reasons. */
export function discLimit(rules: Rules): number {
  if (isClassic(rules)) return rules.pegs === 3 ? 1_000_000 : 100_000;
  return rules.mostSizes;
}

/** What counts as solved. Where discs turn over, a target without faces takes any. */
export interface Goal {
  /** A state that meets the goal; the only one, unless faces or `towerOn` leave a choice. */
  readonly target: State;
  /** If given, a tower on any of these pegs meets it, with equal discs in any order. */
  readonly towerOn?: readonly number[] | undefined;
}

export function reaches(state: State, { target, towerOn }: Goal): boolean {
  const isPlaced = towerOn ? towerOn.includes(towerPeg(state) ?? -1) : sameLayout(state, target);
  return isPlaced && (!target.faces || sameBytes(state.faces, target.faces));
}

/** Whether discs turn over, and the goal takes them with either side up. */
export function takesEitherFace(rules: Rules, { target }: Goal): boolean {
  return rules.turnsOver && !target.faces;
}

/** The form that the option `to` accepts. */
export function formatGoal({ target, towerOn }: Goal): string {
  if (!towerOn) return String(target);
  return (towerOn.length > 1 ? "tower" : pegLetter(towerOn[0])) + (target.faces ? `:${FACES[target.faces[0]]}` : "");
}

/** The goal as one for each peg on which it may be met. */
export function pegChoices(rules: Rules, goal: Goal): Goal[] {
  const { target, towerOn } = goal;
  if (!towerOn) return [goal];
  return towerOn.map((peg) => towerGoal(rules, target, [peg]));
}

/** A tower of a state's discs, and of its faces, on any of some pegs. It is a plain target if that leaves no choice. */
export function towerGoal(rules: Rules, like: State, pegs: readonly number[]): Goal {
  const target = new State({ ...towerLike(rules, like, pegs[0] ?? 0), faces: like.faces });
  return like.discs > 0 && (pegs.length > 1 || hasColorChoice(like)) ? { target, towerOn: pegs } : { target };
}

/** Whether some discs of one size differ in colour. */
export function hasColorChoice(state: State): boolean {
  const { inventory = [] } = state;
  return inventory.some(({ size, color }, at) => inventory[at - 1]?.size === size && inventory[at - 1].color !== color);
}

/** Every legal state that meets a goal. With many colours there are very many: take only as many as you need. */
export function* goalStates(rules: Rules, goal: Goal): Generator<State, void> {
  for (const choice of pegChoices(rules, goal)) {
    if (choice.towerOn) yield* colorChoices(choice.target);
    else if (!takesEitherFace(rules, choice)) yield choice.target;
    else yield* faceChoices(choice.target).filter((state) => !stateFault(rules, state));
  }
}

/** A state with every choice of a face for each peg, legal or not. */
function faceChoices(state: State): State[] {
  const occupied = state.places.reduce((mask, peg) => mask | (1 << peg), 0);
  const choices: State[] = [];
  for (let blue = 0; blue <= occupied; blue++) {
    if (blue & ~occupied) continue;
    choices.push(new State({ ...state, faces: state.places.map((peg) => (blue >> peg) & 1) }));
  }
  return choices;
}

/** A tower with its equal discs in every order. */
function* colorChoices(tower: State): Generator<State, void> {
  const stacks = tower.pieces();
  const stack: Piece[] = stacks[tower.places[0]];
  function* from(level: number): Generator<State, void> {
    if (level === stack.length) yield piecesState(stacks);
    const tried = new Set<string>();
    for (let other = level; other < stack.length && stack[other].size === stack[level].size; other++) {
      if (tried.has(pieceLabel(stack[other]))) continue;
      tried.add(pieceLabel(stack[other]));
      [stack[level], stack[other]] = [stack[other], stack[level]];
      yield* from(level + 1);
      [stack[level], stack[other]] = [stack[other], stack[level]];
    }
  }
  yield* from(0);
}
