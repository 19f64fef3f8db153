import { HanoiError } from "../core/error.js";
import { describeMotion, type Move, pegLetter, thirdPeg } from "../core/move.js";
import { State } from "../core/state.js";
import { counted, readable } from "../core/words.js";
import {
  binaryMove,
  binaryPlaces,
  bySmallestDisc,
  callStack,
  callWords,
  type Frame,
  grayCode,
  grayMove,
  grayPlaces,
  ownMove,
  pegNumbers,
  pegsByRemainder,
  runWords,
  stackPlaces,
  tellGrayMove,
  tellPairsOfPegs,
  tellParity,
  tellSmallestDisc,
  timesMoved,
  turnBefore,
} from "./methods.js";
import { bitsOf, discsOf, moveCount, type TowerTask } from "./tower-task.js";

/** A sentence, which may be wrapped, or a table, whose columns are to be aligned. */
export type Passage = string | readonly (readonly string[])[];

interface Derivation {
  readonly method: string;
  /** The move and the state after it, as this method finds them. */
  readonly result: string;
  readonly passages: readonly Passage[];
}

interface Explanation {
  readonly summary: readonly string[];
  readonly derivations: readonly Derivation[];
}

/** Of a deeper stack, so many calls are shown at each end. */
const CALLS_KEPT = 4;
/** Of more bits, only a few are shown at each end and on each side of the moving disc. */
const MOST_BITS = 40;
const BITS_KEPT = 10;
/** With more discs, move numbers are too long for a table. */
const MOST_DISCS_WITH_NUMBERS = 40;
const MOST_DISCS_IN_A_TABLE = 12;
const MOST_DISCS_SPELLED = 1_000;

/** Move m and the state after it, worked out by each method on its own. Time grows with the discs, not with m. */
export function explainMove(task: TowerTask, m: bigint): Explanation {
  const total = moveCount(task.discs);
  if (m < 1n || m > total) {
    throw new HanoiError(
      "OUT_OF_RANGE",
      `There is no move ${readable(m)}: the solution has ${counted(total, "move")}, numbered from 1.`,
    );
  }
  const move = binaryMove(task, m);
  const places = binaryPlaces(task, m);
  const state = task.discs > MOST_DISCS_SPELLED ? spell(places, move.disc) : new State({ pegs: 3, places });
  return {
    summary: [
      `Move ${readable(m)} of ${readable(total)} takes ${describeMotion(move)}.`,
      `The state after it, smallest disc first, is ${state}.`,
    ],
    derivations: [byRecursion, byIteration, byBinary, byGrayCode].map((derive) => derive(task, m)),
  };
}

function byRecursion(task: TowerTask, m: bigint): Derivation {
  const frames = callStack(task, m);
  const { discs, from, to } = frames[frames.length - 1];
  const row = (frame: Frame): string[] => {
    const own = task.discs > MOST_DISCS_WITH_NUMBERS ? "its move" : `move ${readable(ownMove(frame.discs, m))}`;
    const call = callWords(frame);
    const disc = `disc ${frame.discs}`;
    if (frame.line === "aside") return [call, `${own} is to come`, `${disc} is still on ${pegLetter(frame.from)}`];
    if (frame.line === "back") return [call, `${own} is made`, `${disc} is on ${pegLetter(frame.to)}`];
    return [call, `${own} is this one`, `${disc} goes to ${pegLetter(frame.to)}`];
  };
  const hidden = frames.length - 2 * CALLS_KEPT;
  const parked = runWords({ largest: discs - 1, smallest: 1 });
  return derivation("Recursive", { disc: discs, from, to }, stackPlaces(frames), [
    "hanoi(h, from, to, spare) moves disc h between its two calls. These are open:",
    hidden > 1
      ? [...frames.slice(0, CALLS_KEPT).map(row), [`… ${readable(hidden)} more`], ...frames.slice(-CALLS_KEPT).map(row)]
      : frames.map(row),
    ...(discs > 1 ? [`The last call has put ${parked} aside, on ${pegLetter(thirdPeg(from, to))}.`] : []),
  ]);
}

function byIteration(task: TowerTask, m: bigint): Derivation {
  const turn = turnBefore(task, m);
  const move = bySmallestDisc(turn);
  const before = binaryPlaces(task, m - 1n);
  return derivation("Iterative", move, before.with(move.disc - 1, move.to), [
    `The state before it is ${spell(before, move.disc)}.`,
    tellSmallestDisc(turn),
    `By pairs: ${tellPairsOfPegs(turn)}`,
    `By parity: ${tellParity(turn)}`,
  ]);
}

function byBinary(task: TowerTask, m: bigint): Derivation {
  const move = binaryMove(task, m);
  const { source, target } = pegNumbers(m);
  const places = binaryPlaces(task, m);
  const remainder = (number: bigint, peg: number): string =>
    `${task.discs > MOST_DISCS_WITH_NUMBERS ? "" : `= ${readable(number)} % 3 `}= ${number % 3n}, which is ${pegLetter(peg)}`;
  const bits = bitsOf(m, task.discs);
  return derivation("Binary", move, places, [
    `The lowest 1 of m is bit ${move.disc}: that disc moves. Pegs 0, 1, 2 are ${pegsByRemainder(task).map(pegLetter).join(", ")}.`,
    [
      ["from", "(m & m-1) % 3", remainder(source, move.from)],
      ["to", "((m | m-1) + 1) % 3", remainder(target, move.to)],
    ],
    "Each bit is a disc, the largest first. Equal neighbours share a peg.",
    [
      ["m", byDisc(task.discs, move.disc, (disc) => bits[disc - 1])],
      ["peg", byDisc(task.discs, move.disc, (disc) => pegLetter(places[disc - 1]))],
    ],
  ]);
}

function byGrayCode(task: TowerTask, m: bigint): Derivation {
  const [before, after] = [m - 1n, m].map((number) => bitsOf(grayCode(number), task.discs));
  const move = grayMove(task, m);
  const places = grayPlaces(task, m);
  const counts = (discs: number[]): Passage => [
    ["disc", ...discs.map(String)],
    ["changes", ...discs.map((disc) => String(timesMoved(disc, m)))],
    ["peg", ...discs.map((disc) => pegLetter(places[disc - 1]))],
  ];
  return derivation("Gray code", move, places, [
    [
      ["gray(m-1)", byDisc(task.discs, move.disc, (disc) => before[disc - 1])],
      ["gray(m)", byDisc(task.discs, move.disc, (disc) => after[disc - 1])],
      ["", byDisc(task.discs, move.disc, (disc) => (disc === move.disc ? "^" : " "), " ")],
    ],
    tellGrayMove(task, m),
    "Every disc has taken one step round for each change of its bit.",
    ...(task.discs > MOST_DISCS_IN_A_TABLE ? [] : [counts(discsOf({ largest: task.discs, smallest: 1 }))]),
  ]);
}

function derivation(method: string, move: Move, places: Uint8Array, passages: Passage[]): Derivation {
  return { method, result: `${describeMotion(move)}, giving ${spell(places, move.disc)}`, passages };
}

/** A character for each disc, the largest first. */
function byDisc(discs: number, focus: number, character: (disc: number) => string | number, gap = "…"): string {
  const isKept = (disc: number): boolean =>
    disc <= BITS_KEPT || disc > discs - BITS_KEPT || Math.abs(disc - focus) <= BITS_KEPT;
  // A gap of one disc would take as much room as the disc.
  const isShown = (disc: number): boolean =>
    discs <= MOST_BITS || isKept(disc) || (isKept(disc - 1) && isKept(disc + 1));
  let text = "";
  for (let disc = discs; disc >= 1; ) {
    if (isShown(disc)) text += character(disc--);
    else {
      text += gap;
      disc = disc > focus ? focus + BITS_KEPT : BITS_KEPT;
    }
  }
  return text;
}

function spell(places: Uint8Array, focus: number): string {
  return [...byDisc(places.length, focus, (disc) => pegLetter(places[disc - 1]))].reverse().join("");
}
