// What the command and the Learn view both say about a move.

import { pegLetter, thirdPeg } from "../core/move.js";
import { counted } from "../core/words.js";
import { grayMove, timesMoved } from "./gray.js";
import { byPairsOfPegs, byParity, bySmallestDisc, pegPairs, type Turn } from "./iterative.js";
import { circuit, type DiscRun, type TowerTask } from "./tower-task.js";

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
