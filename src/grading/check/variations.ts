// Every single change to the textbook recursion, with what to tell a student who has made it.

import {
  type BaseCase,
  type PegArgument,
  type PegArguments,
  type Recursion,
  ROLES,
  type Size,
  type Step,
  TEXTBOOK,
} from "../../engine/explain/recursion.js";
import type { Diagnosis, MistakeCode } from "./verdict.js";

export interface Variation {
  readonly change: Partial<Recursion>;
  readonly mistake: Diagnosis;
  /** It gives way to another that fits. A call with n - 2 can jump over the base case, just as if that did not return. */
  readonly isRare?: boolean;
}

type Call = "first" | "second";

const FIXED = ROLES.map((role) => `fixed ${role}` as const);
/** A fixed peg has none. */
const PEG_WORDS: Partial<Record<PegArgument, string>> = {
  from: "the start peg",
  to: "the goal peg",
  spare: "the spare peg",
};
const PEG_REASONS = {
  first: ["They are still on the start peg.", "They must wait on the spare peg, out of the largest disc's way."],
  second: ["They are on the spare peg by then.", "They belong on the goal peg, on top of the largest disc."],
};
const TOO_LATE = "Your recursion stops too late: it prints a move when there are no discs to move.";

/** The first two are right. */
export const BASE_CASES: readonly (readonly [BaseCase, fault?: string])[] = [
  [TEXTBOOK.base],
  [{ printsAt: 1, returnsAt: 1 }],
  [{ returnsAt: 1 }, "Your base case returns at one disc without moving it, so the smallest disc never moves."],
  [{ printsAt: 2, returnsAt: 2 }, "Your base case stops too early, at two discs, so the smallest disc never moves."],
  [{ returnsAt: 2 }, "Your base case stops too early, at two discs, so the two smallest discs never move."],
  [{ printsAt: 0, returnsAt: 0 }, TOO_LATE],
  [{ returnsAt: -1 }, TOO_LATE],
  [
    { printsAt: 1 },
    "Your recursion runs past its base case and never ends. The base case must return, and no call may jump over it.",
  ],
  [{ printsAt: 1, returnsAt: 0 }, "Your base case prints its move but does not return, so the move is printed twice."],
  [{}, "Your recursion has no base case that returns, so it never ends."],
];

/** What is wrong with these pegs in a recursive call, if anything. */
export function faultOfCall(call: Call, pegs: PegArguments): string | undefined {
  const right = TEXTBOOK[`${call}Pegs`];
  const place = pegs.findIndex((peg, index) => peg !== right[index]);
  if (place < 0) return undefined;
  const subject = `Your ${call} recursive call`;
  const peg = PEG_WORDS[pegs[place]];
  if (!peg) return `${subject} names a fixed peg. The pegs change roles from call to call, so pass on the parameters.`;
  if (place === 2) return `${subject} has ${peg} as its spare. The one that is free is ${PEG_WORDS[right[2]]}.`;
  return `${subject} moves the smaller discs ${ROLES[place]} ${peg}. ${PEG_REASONS[call][place]}`;
}

export function* variations(): Generator<Variation> {
  for (const mainPegs of triples(ROLES, ROLES, ROLES).filter((pegs) => new Set(pegs).size === 3)) {
    const [from, to] = mainPegs.map((role) => PEG_WORDS[role]);
    const message = `Your outermost call has its pegs in the wrong order: it moves the tower from ${from} to ${to}.`;
    if (mainPegs.join() !== ROLES.join()) yield wrong("main-call", { mainPegs }, message);
  }
  yield wrong("disc-count", { mainSize: (discs) => discs + 1 }, "Your program moves one disc more than it was given.");
  yield wrong("disc-count", { mainSize: (discs) => discs - 1 }, "Your program moves one disc fewer than it was given.");
  for (let size = 1; size <= 10; size++)
    yield wrong("disc-count", { mainSize: () => size }, `Your program ignores the number of discs, and uses ${size}.`);
  for (const [base, fault] of BASE_CASES) if (fault) yield wrong("base-case", { base }, fault);
  yield* callVariations("first");
  yield* moveVariations();
  yield* callVariations("second");
  const order = (steps: Step[], fault: string): Variation =>
    wrong("order", { steps }, `${fault} Move the smaller discs away, then the largest, then the smaller ones back.`);
  yield order(["move", "first", "second"], "You print the move before both recursive calls.");
  yield order(["first", "second", "move"], "You print the move after both recursive calls.");
  yield order(["second", "move", "first"], "Your two recursive calls have changed places.");
}

function* callVariations(call: Call): Generator<Variation> {
  const code = `${call}-call` as const;
  const [from, to, spare] = TEXTBOOK[`${call}Pegs`].map((role) => [role, `fixed ${role}` as PegArgument]);
  const withFixed = triples(from, to, spare);
  for (const pegs of [...triples(ROLES, ROLES, ROLES), ...withFixed]) {
    const fault = faultOfCall(call, pegs);
    if (fault) yield wrong(code, { [`${call}Pegs`]: pegs }, fault);
  }
  const sizeFault = `Your ${call} recursive call has the wrong number of discs. It must move all the smaller ones: n - 1.`;
  const sized = (size: Size): Variation => wrong(code, { [`${call}Size`]: size }, sizeFault);
  yield* [sized((discs) => discs), sized((discs) => discs + 1), sized(() => 1)];
  yield { ...sized((discs) => discs - 2), isRare: call === "second" };
  const task = call === "first" ? "go to the spare peg before the largest moves" : "come back on top of the largest";
  const steps = TEXTBOOK.steps.filter((step) => step !== call);
  yield wrong(code, { steps }, `Your ${call} recursive call is missing. The smaller discs must ${task}.`);
}

/** A base case that prints has a print statement of its own, so either or both may be wrong. */
function* moveVariations(): Generator<Variation> {
  const names = [...ROLES, ...FIXED];
  for (const pegs of names.flatMap((from) => names.map((to) => [from, to]))) {
    if (pegs.join() === TEXTBOOK.movePegs.join()) continue;
    const [from, to] = pegs.map((peg) => PEG_WORDS[peg]);
    const fault = from && to ? `from ${from} to ${to}` : "with a fixed peg";
    const advice = `${fault}. It goes from the start peg of that call to its goal peg.`;
    yield wrong("printed-move", { movePegs: pegs, basePegs: pegs }, `You print the move ${advice}`);
    yield wrong("printed-move", { movePegs: pegs }, `You print the move ${advice}`);
    yield wrong("printed-move", { basePegs: pegs }, `Your base case prints its move ${advice}`);
  }
  const discs: [string, Size][] = [
    ["n - 1", (discs) => discs - 1],
    ["n + 1", (discs) => discs + 1],
    ["1", () => 1],
  ];
  for (const [name, moveDisc] of discs)
    yield wrong("printed-move", { moveDisc }, `You print disc ${name}, but the one that moves is the largest: disc n.`);
}

function wrong(code: MistakeCode, change: Partial<Recursion>, message: string): Variation {
  return { change, mistake: { code, message } };
}

function triples<Peg>(firsts: readonly Peg[], seconds: readonly Peg[], thirds: readonly Peg[]): [Peg, Peg, Peg][] {
  return firsts.flatMap((first) =>
    seconds.flatMap((second) => thirds.map((third): [Peg, Peg, Peg] => [first, second, third])),
  );
}
