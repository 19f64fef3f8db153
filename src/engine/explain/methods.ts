// The four textbook methods. Each works a move out by itself.

import { type Move, pegLetter, thirdPeg } from "../core/move.js";
import { State } from "../core/state.js";
import { counted } from "../core/words.js";
import { bitsOf, circuit, type DiscRun, smallerTask, stride, type TowerTask } from "./tower-task.js";

// The recursive method: move the smaller discs aside, move the largest, and move them back on to it.

/** A call checks for no discs, runs those three steps, and ends. */
export type CodeLine = "check" | "aside" | "move" | "back" | "end";

/** An open call, and the line that it is running. */
export interface Frame extends TowerTask {
  readonly line: CodeLine;
}

/**
 * The calls that are open while a move is made, outermost first. A call for h discs makes its own move
 * after 2^(h−1) − 1 others, so bit h of the move's number says on which side of that move it lies.
 */
export function callStack(task: TowerTask, move: bigint): Frame[] {
  const bits = bitsOf(move, task.discs);
  const frames: Frame[] = [];
  let call = task;
  for (const innermost = bits.indexOf(1) + 1; call.discs > innermost; ) {
    const line = bits[call.discs - 1] === 0 ? "aside" : "back";
    frames.push({ discs: call.discs, from: call.from, to: call.to, line });
    call = smallerTask(call, line);
  }
  frames.push({ ...call, line: "move" });
  return frames;
}

/** Each disc's peg once the innermost call has made its move. The discs without a call wait on its spare peg. */
export function stackPlaces(frames: readonly Frame[]): Uint8Array {
  const innermost = frames[frames.length - 1];
  const places = new Uint8Array(frames[0].discs).fill(thirdPeg(innermost.from, innermost.to));
  for (const { discs, from, to, line } of frames) places[discs - 1] = line === "aside" ? from : to;
  return places;
}

/** The number of the move that the open call for so many discs makes itself. */
export function ownMove(discs: number, move: bigint): bigint {
  return ((move >> BigInt(discs - 1)) | 1n) << BigInt(discs - 1);
}

// The recursive method a line at a time, both ways, as a debugger shows it.

/** Where the program stands. */
export interface Pause {
  readonly move: bigint;
  /** How many lines have run since that move. */
  readonly lines: number;
  /** Outermost first; empty when the program has ended. */
  readonly stack: readonly Frame[];
}

export function pauseAt(task: TowerTask, move: bigint): Pause {
  return { move, lines: 0, stack: move === 0n ? [{ ...task, line: "check" }] : callStack(task, move) };
}

/** A move is made on reaching its line. */
export function lineAfter({ move, lines, stack }: Pause): Pause {
  const next = nextLine(stack);
  if (next.at(-1)?.line === "move") return { move: move + 1n, lines: 0, stack: next };
  return { move, lines: lines + 1, stack: next };
}

/** Runs on from the move before, which is a few lines for each disc at most. Undefined at the first line. */
export function lineBefore(task: TowerTask, { move, lines }: Pause): Pause | undefined {
  if (move === 0n && lines === 0) return undefined;
  for (let pause = pauseAt(task, lines > 0 ? move : move - 1n); ; ) {
    const next = lineAfter(pause);
    if (next.move === move && next.lines === lines) return pause;
    pause = next;
  }
}

function nextLine(stack: readonly Frame[]): Frame[] {
  const running = stack[stack.length - 1];
  const callers = stack.slice(0, -1);
  const { discs, line } = running;
  if (line === "aside" || line === "back") return [...stack, { ...smallerTask(running, line), line: "check" }];
  if (line === "move") return [...callers, { ...running, line: "back" }];
  if (line === "check" && discs > 0) return [...callers, { ...running, line: "aside" }];
  const caller = callers.pop();
  return caller ? [...callers, { ...caller, line: caller.line === "aside" ? "move" : "end" }] : [];
}

// The iterative method, told in three ways. None looks ahead: each reads the next move off the pegs.

/** The discs of each peg, from bottom to top. */
type Stacks = readonly (readonly number[])[];

/** All that a player sees and remembers. */
export interface Turn {
  readonly task: TowerTask;
  readonly stacks: Stacks;
  /** Counts from 1. */
  readonly number: bigint;
  readonly lastDisc: number | undefined;
}

/** What a player sees just before move m. */
export function turnBefore(task: TowerTask, m: bigint): Turn {
  const stacks = new State({ pegs: 3, places: binaryPlaces(task, m - 1n) }).stacks();
  return { task, stacks, number: m, lastDisc: m === 1n ? undefined : bitsOf(m - 1n, task.discs).indexOf(1) + 1 };
}

/** An empty peg counts as a disc that is larger than all others, and neither odd nor even. */
const EMPTY = Infinity;

/** On odd turns the smallest disc takes a step round. On even turns, make the one move that leaves it alone. */
export function bySmallestDisc({ task, stacks, number }: Turn): Move {
  const round = circuit(task, 1);
  const at = round.findIndex((peg) => top(stacks, peg) === 1);
  const [here, next, other] = [0, 1, 2].map((steps) => round[(at + steps) % 3]);
  return number % 2n === 1n ? { disc: 1, from: here, to: next } : moveBetween(stacks, next, other);
}

/** Take the three pairs of pegs in turn, and make the one legal move between them. */
export function byPairsOfPegs({ task, stacks, number }: Turn): Move {
  const [one, other] = pegPairs(task)[Number((number - 1n) % 3n)];
  return moveBetween(stacks, one, other);
}

/**
 * Never move a disc twice running or on to one of its own parity, and prefer an occupied peg to an empty one.
 * Only the first move needs deciding.
 */
export function byParity({ task, stacks, lastDisc }: Turn): Move {
  if (lastDisc === undefined) return { disc: 1, from: task.from, to: circuit(task, 1)[1] };
  const choices = pegPairs(task)
    .map(([one, other]) => moveBetween(stacks, one, other))
    .filter(({ disc, to }) => disc !== lastDisc && top(stacks, to) % 2 !== disc % 2);
  return choices.find(({ to }) => top(stacks, to) !== EMPTY) ?? choices[0];
}

function pegPairs(task: TowerTask): [number, number][] {
  const [first, second, third] = circuit(task, 1);
  return [
    [first, second],
    [first, third],
    [second, third],
  ];
}

function top(stacks: Stacks, peg: number): number {
  return stacks[peg].at(-1) ?? EMPTY;
}

/** Between two pegs only the smaller top disc can move. */
function moveBetween(stacks: Stacks, one: number, other: number): Move {
  const [from, to] = top(stacks, one) < top(stacks, other) ? [one, other] : [other, one];
  return { disc: top(stacks, from), from, to };
}

// The binary method: a move, and the state after it, are written in the bits of the move's number.

/** The two numbers whose remainders by 3 are the pegs of move m. With `number` for `bigint`, they fail at 2^31. */
export function pegNumbers(m: bigint): { source: bigint; target: bigint } {
  return { source: m & (m - 1n), target: (m | (m - 1n)) + 1n };
}

/** The pegs that the remainders 0, 1 and 2 stand for: move 1 goes from 0 to 2, whatever the task. */
export function pegsByRemainder(task: TowerTask): number[] {
  const [first, second, third] = circuit(task, 1);
  return [first, third, second];
}

export function binaryMove(task: TowerTask, m: bigint): Move {
  const pegs = pegsByRemainder(task);
  const { source, target } = pegNumbers(m);
  const lowestSetBit = m & -m;
  return { disc: lowestSetBit.toString(2).length, from: pegs[Number(source % 3n)], to: pegs[Number(target % 3n)] };
}

/**
 * Each disc's peg after m moves, from the largest down. A disc with the same bit as the one before lies on it.
 * Where the bit rises, the disc is one step further round its circuit; where it falls, one step back.
 */
export function binaryPlaces(task: TowerTask, m: bigint): Uint8Array {
  const bits = bitsOf(m, task.discs);
  const places = new Uint8Array(task.discs);
  let peg = task.from;
  let bitBefore = 0;
  for (let disc = task.discs; disc >= 1; disc--) {
    const bit = bits[disc - 1];
    peg = (peg + (bit - bitBefore) * stride(task, disc) + 3) % 3;
    places[disc - 1] = peg;
    bitBefore = bit;
  }
  return places;
}

// The Gray code method: in this way of counting, one bit changes at each step, and it names the disc.

export function grayCode(m: bigint): bigint {
  return m ^ (m >> 1n);
}

/** How often a disc's bit has changed in the count up to m: how many moves that disc has made. */
export function timesMoved(disc: number, m: bigint): bigint {
  return ((m >> BigInt(disc - 1)) + 1n) / 2n;
}

export function grayMove(task: TowerTask, m: bigint): Move {
  const changed = grayCode(m - 1n) ^ grayCode(m);
  const disc = changed.toString(2).length;
  const round = circuit(task, disc);
  const steps = timesMoved(disc, m);
  return { disc, from: round[Number((steps - 1n) % 3n)], to: round[Number(steps % 3n)] };
}

/** Each disc's peg after m moves: `timesMoved` steps round its circuit. Only that count's remainder by 3 is kept. */
export function grayPlaces(task: TowerTask, m: bigint): Uint8Array {
  const bits = bitsOf(m, task.discs);
  const places = new Uint8Array(task.discs);
  let higherBits = 0;
  for (let disc = task.discs; disc >= 1; disc--) {
    const steps = higherBits + bits[disc - 1];
    places[disc - 1] = (task.from + steps * stride(task, disc)) % 3;
    higherBits = (2 * higherBits + bits[disc - 1]) % 3;
  }
  return places;
}

// What the command and the Learn view both say about a move.

/** `disc 3`, `discs 1–3`. */
export function runWords({ largest, smallest }: DiscRun, piece = "disc"): string {
  return largest === smallest ? `${piece} ${largest}` : `${piece}s ${smallest}–${largest}`;
}

/** `A → B → C → A`. */
function circuitWords(task: TowerTask, disc: number): string {
  return [...circuit(task, disc), task.from].map(pegLetter).join(" → ");
}

/** `hanoi(3, A, C, B)`. */
export function callWords({ discs, from, to }: TowerTask): string {
  return `hanoi(${discs}, ${[from, to, thirdPeg(from, to)].map(pegLetter).join(", ")})`;
}

export function tellSmallestDisc(turn: Turn): string {
  const move = bySmallestDisc(turn);
  const round = circuitWords(turn.task, 1);
  return move.disc === 1
    ? `Odd turn: disc 1 takes its next step round ${round}, to ${pegLetter(move.to)}.`
    : `Even turn: disc 1 rests on ${pegLetter(thirdPeg(move.from, move.to))}, so only disc ${move.disc} can move, and only to ${pegLetter(move.to)}.`;
}

export function tellPairsOfPegs(turn: Turn): string {
  const pairs = pegPairs(turn.task).map((pair) => pair.toSorted().map(pegLetter).join(""));
  const current = pairs[Number((turn.number - 1n) % 3n)];
  return `${pairs.join(", ")} take turns. Now ${current}, where only disc ${byPairsOfPegs(turn).disc} can move.`;
}

export function tellParity(turn: Turn): string {
  const move = byParity(turn);
  const parity = (number: number): string => (number % 2 === 0 ? "even" : "odd");
  if (turn.lastDisc === undefined) {
    const { discs, to } = turn.task;
    return `With an ${parity(discs)} number of discs, the first move goes to the ${move.to === to ? "goal" : "spare"} peg.`;
  }
  const below = turn.stacks[move.to].at(-1);
  const landing =
    below === undefined
      ? `finds no ${parity(move.disc + 1)} disc to go on, and takes the empty peg`
      : `goes on ${parity(below)} disc ${below}`;
  return `Disc ${turn.lastDisc} has just moved, so ${parity(move.disc)} disc ${move.disc} ${landing}.`;
}

export function tellGrayMove(task: TowerTask, m: bigint): string {
  const move = grayMove(task, m);
  const times = timesMoved(move.disc, m);
  return `Bit ${move.disc} changes, so disc ${move.disc} moves: ${counted(times, "step")} round ${circuitWords(task, move.disc)} end${times === 1n ? "s" : ""} on ${pegLetter(move.to)}.`;
}
