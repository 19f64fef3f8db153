import {
  type Constraint,
  type ConstraintTag,
  reversedConstraint,
  SIZE_CONSTRAINT,
  SIZE_SENTENCE,
} from "./constraint.js";

export const FEWEST_PEGS = 3;
export const MOST_PEGS = 16;

/** What a variant decides. Whatever it leaves out is as in the classic puzzle. */
export interface StackingRules {
  readonly constraints: readonly Constraint[];
  /** Whether a disc's number is a size, and not only a name. */
  readonly hasSizes: boolean;
  /** Whether discs may share a size, and have a colour letter. */
  readonly equalDiscs: boolean;
  readonly pieceName: "disc" | "ball";
  /** How many discs a peg holds; Infinity if there is no limit. */
  readonly capacityOf: (peg: number) => number;
  /** Whether a disc shows its other face after each move. */
  readonly turnsOver: boolean;
  /** The face that the discs on a peg must show, if there is one, as an index of `FACES`. */
  readonly requiredFace: (peg: number) => number | undefined;
  /** The colour letter in which a size is drawn, if the rules give it one. */
  readonly colorOf?: (size: number) => string;
  /** The limit on sizes. docs/limits.md gives the reasons. */
  readonly mostSizes: number;
  /** What the puzzle is called. */
  readonly title: string;
  /** The rules in a line, for a player who sees the board. */
  readonly brief: string;
  /** What may lie on what, in full. */
  readonly sentences: (pegName: (peg: number) => string) => string[];
  /** What is special about one peg, as a sentence for a screen reader. */
  readonly pegSentence?: (peg: number) => string | undefined;
}

/** A rule set. Everything outside `variants/` goes by its properties, never by its name. */
export interface Rules extends StackingRules {
  readonly name: string;
  /** The options that give these rules, as JSON values, but for the object that holds a user's own rules. */
  readonly options: Readonly<Record<string, string | number | object>>;
  readonly pegs: number;
  /** `costs[from][to]` is the cost of that move, or 0 where it is not allowed. */
  readonly costs: readonly (readonly number[])[];
  /** Whether a disc's peg fixes its place, since every stack is in strict order of size. */
  readonly sortedBySize: boolean;
  /** Whether the only constraint is the size rule, on discs of different sizes. Every classic formula asks this. */
  readonly strictSizeOrder: boolean;
}

const CLASSIC_STACKING: StackingRules = {
  constraints: [SIZE_CONSTRAINT],
  hasSizes: true,
  equalDiscs: false,
  pieceName: "disc",
  capacityOf: () => Infinity,
  turnsOver: false,
  requiredFace: () => undefined,
  mostSizes: 10_000,
  title: "Tower of Hanoi",
  brief: "One disc at a time, never onto a smaller one.",
  sentences: () => [SIZE_SENTENCE],
};

/** The two orders are derived, so that no variant can claim the classic formulas by mistake. */
export function createRules(given: Pick<Rules, "name" | "options" | "costs"> & Partial<StackingRules>): Rules {
  const rules = Object.assign({}, CLASSIC_STACKING, given, { pegs: given.costs.length });
  const { constraints, equalDiscs, turnsOver } = rules;
  const sortedBySize = constraints.includes(SIZE_CONSTRAINT) && !equalDiscs;
  const strictSizeOrder = sortedBySize && hasExactly(rules, "size") && !turnsOver;
  return Object.assign(rules, { sortedBySize, strictSizeOrder });
}

/** Whether the constraints are these and no others. A solver asks this, since one more may forbid its moves. */
export function hasExactly({ constraints }: StackingRules, ...kinds: ConstraintTag["kind"][]): boolean {
  return constraints.length === kinds.length && kinds.every((kind, at) => constraints[at].tag?.kind === kind);
}

/** Whether some constraint is one that no solver knows. */
export function hasUnknownConstraint({ constraints }: Rules): boolean {
  return constraints.some(({ tag }) => !tag);
}

/** Whether some constraint judges moves but not states. Then few of the legal states may be within reach. */
export function hasMoveConstraint({ constraints }: Rules): boolean {
  return constraints.some(({ fault }) => !fault);
}

/** The slack of the bottleneck rule, if that is the only constraint and the discs differ in size. */
export function plainSlack({ constraints, equalDiscs }: Rules): number | undefined {
  const tag = constraints.length === 1 && !equalDiscs ? constraints[0].tag : undefined;
  return tag?.kind === "slack" ? tag.slack : undefined;
}

/** An allowed move between two pegs. */
export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

export function costTable(pegs: number, costOf: (from: number, to: number) => number): number[][] {
  return Array.from({ length: pegs }, (_, from) =>
    Array.from({ length: pegs }, (_, to) => (from === to ? 0 : costOf(from, to))),
  );
}

export function classicRules(pegs: number): Rules {
  return createRules({ name: "classic", options: { pegs }, costs: costTable(pegs, () => 1) });
}

/** The allowed moves, ordered by source and then by target. */
export function arcsOf({ costs }: Pick<Rules, "costs">): Arc[] {
  return costs.flatMap((row, from) => row.flatMap((cost, to) => (cost ? [{ from, to, cost }] : [])));
}

/** How many discs all the pegs hold. */
export function totalCapacity({ costs, capacityOf }: Rules): number {
  return costs.reduce((sum, _, peg) => sum + capacityOf(peg), 0);
}

export function allowsEveryArc(rules: Rules): boolean {
  return arcsOf(rules).length === rules.pegs * (rules.pegs - 1);
}

/** Whether some move between two pegs is not allowed, or has a cost of its own. */
export function isRestricted({ costs }: Rules): boolean {
  return costs.some((row, from) => row.some((cost, to) => cost !== 1 && from !== to));
}

export function hasUnitCosts(rules: Rules): boolean {
  return arcsOf(rules).every(({ cost }) => cost === 1);
}

/** Whether every move is sure to have a legal reverse. */
export function isReversible(rules: Rules): boolean {
  return !hasMoveConstraint(rules) && arcsOf(rules).every(({ from, to }) => rules.costs[to][from] > 0);
}

/** Whether a disc alone can get from every peg to every other. Under the size rule, every state then can too. */
export function connectsEveryPeg(rules: Rules): boolean {
  return [rules, reversedRules(rules)].every(({ costs }) => {
    const reached = new Set([0]);
    for (const from of reached) for (const [to, cost] of costs[from].entries()) if (cost) reached.add(to);
    return reached.size === rules.pegs;
  });
}

/** Whether the size rule is the only constraint, and discs may share a size. */
export function isPlainEqualDiscs(rules: Rules): boolean {
  return rules.equalDiscs && hasExactly(rules, "size");
}

/** Whether discs turn over, under the size rule and the two rules of faces alone. */
export function isPlainMagnetic(rules: Rules): boolean {
  return rules.sortedBySize && hasExactly(rules, "size", "peg-faces", "like-faces");
}

/** The size rule alone, on any number of pegs. */
export function isClassic(rules: Rules): boolean {
  return rules.strictSizeOrder && !isRestricted(rules);
}

export function isThreePegClassic(rules: Rules): boolean {
  return rules.pegs === 3 && isClassic(rules);
}

/** What the option `discs` counts. */
export function sizeNoun({ equalDiscs, pieceName }: Rules): string {
  return equalDiscs ? "size" : pieceName;
}

/** The same moves, each at cost 1. */
export function withUnitCosts(rules: Rules): Rules {
  return { ...rules, costs: rules.costs.map((row) => row.map(Math.sign)) };
}

/** The rules under which every move of these is taken back. */
export function reversedRules(rules: Rules): Rules {
  const costs = costTable(rules.pegs, (from, to) => rules.costs[to][from]);
  return { ...rules, costs, constraints: rules.constraints.map(reversedConstraint) };
}
