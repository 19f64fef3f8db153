import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyShare } from "../../../test/support/arbitraries.js";
import { plainReplay } from "../../../test/support/plain-search.js";
import { solve } from "../solve/solve.js";
import { explainMove } from "./explain.js";
import {
  binaryMove,
  binaryPlaces,
  byPairsOfPegs,
  byParity,
  bySmallestDisc,
  callStack,
  grayMove,
  grayPlaces,
  lineAfter,
  ownMove,
  pauseAt,
  stackPlaces,
  timesMoved,
  turnBefore,
} from "./methods.js";
import { outline } from "./outline.js";

const PEG_PAIRS = [0, 1, 2].flatMap((from) => [0, 1, 2].filter((to) => to !== from).map((to) => ({ from, to })));
const TELLINGS = [bySmallestDisc, byPairsOfPegs, byParity];
const engine = ({ discs, from, to }) => solve({ discs, from: "ABC"[from], to: "ABC"[to] });
const letters = (places) => [...places].map((peg) => "ABC"[peg]).join("");

/** A task and the number of one of its moves. Half of the numbers end in zeros, so that large discs move too. */
const anyMove = (most) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.constantFrom(...PEG_PAIRS), anyShare, fc.nat(2 * most))
    .map(([discs, pegs, share, zeros]) => {
      const number = 1n + share(2n ** BigInt(discs) - 2n);
      return { task: { discs, ...pegs }, m: zeros < discs ? ownMove(zeros + 1, number) : number };
    });

describe.each(PEG_PAIRS)("from peg $from to peg $to", (pegs) => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8])("every method makes the engine's moves with %i discs", (discs) => {
    const task = { discs, ...pegs };
    const moves = [...engine(task)];
    const numbers = moves.map((_, index) => BigInt(index + 1));
    for (const telling of TELLINGS)
      expect(
        numbers.map((m) => telling(turnBefore(task, m))),
        telling.name,
      ).toEqual(moves);
    expect(numbers.map((m) => binaryMove(task, m))).toEqual(moves);
    expect(numbers.map((m) => grayMove(task, m))).toEqual(moves);

    const states = plainReplay({}, "ABC"[task.from].repeat(discs), moves);
    expect([0n, ...numbers].map((m) => letters(binaryPlaces(task, m)))).toEqual(states);
    expect([0n, ...numbers].map((m) => letters(grayPlaces(task, m)))).toEqual(states);
    expect(numbers.map((m) => letters(stackPlaces(callStack(task, m))))).toEqual(states.slice(1));
  });
});

test("every method finds any move of a tall tower without the moves before it", () => {
  fc.assert(
    fc.property(anyMove(200), ({ task, m }) => {
      const solution = engine(task);
      const [move, state] = [solution.move(m), String(solution.stateAfter(m))];
      const frames = callStack(task, m);
      const { discs: disc, from, to } = frames.at(-1);
      const told = TELLINGS.map((telling) => telling(turnBefore(task, m)));
      expect([{ disc, from, to }, ...told, binaryMove(task, m), grayMove(task, m)]).toEqual(Array(6).fill(move));
      expect([stackPlaces(frames), binaryPlaces(task, m), grayPlaces(task, m)].map(letters)).toEqual(
        Array(3).fill(state),
      );
      for (const frame of frames) {
        expect(solution.move(ownMove(frame.discs, m))).toEqual({ disc: frame.discs, from: frame.from, to: frame.to });
      }
    }),
  );
});

test("a disc has moved as often as its Gray bit has changed", () => {
  const made = [0, 0, 0, 0, 0];
  [...solve({ discs: 5 })].forEach(({ disc }, index) => {
    made[disc - 1]++;
    expect([1, 2, 3, 4, 5].map((each) => Number(timesMoved(each, BigInt(index + 1))))).toEqual(made);
  });
});

describe("an explanation", () => {
  test("reaches the engine's move and state by each method", () => {
    fc.assert(
      fc.property(anyMove(40), ({ task, m }) => {
        const solution = engine(task);
        const { disc, from, to } = solution.move(m);
        const result = `disc ${disc} from ${"ABC"[from]} to ${"ABC"[to]}, giving ${solution.stateAfter(m)}`;
        expect(explainMove(task, m).derivations.map((each) => each.result)).toEqual(Array(4).fill(result));
      }),
    );
  });

  test("stays short at any size", () => {
    const explanation = explainMove({ discs: 100_000, from: 0, to: 2 }, 3n << 5000n);
    expect(explanation.summary[0]).toContain("disc 5001 from B to C");
    expect(JSON.stringify(explanation).length).toBeLessThan(3000);
  });

  test.each([0n, 8n])("refuses move %i of 3 discs", (m) => {
    expect(() => explainMove({ discs: 3, from: 0, to: 2 }, m)).toThrow("the solution has 7 moves, numbered from 1");
  });
});

test.each([
  [41, 21, [41]],
  [42, 21, [42]],
  [43, 21, [10, 31]],
  [100, 50, [10, 21, 10]],
])("the bits of %i discs are shown at both ends and around disc %i", (discs, disc, runs) => {
  const { passages } = explainMove({ discs, from: 0, to: 2 }, 1n << BigInt(disc - 1)).derivations[2];
  const [[, bits]] = passages.at(-1);
  expect(bits.split("…").map(({ length }) => length)).toEqual(runs);
});

test("a line at a time, the program makes the engine's moves, and pauses where a seek does", () => {
  const task = { discs: 4, from: 1, to: 0 };
  const moves = [];
  for (let pause = pauseAt(task, 0n); pause.stack.length > 0; pause = lineAfter(pause)) {
    const { discs: disc, from, to, line } = pause.stack.at(-1);
    if (line !== "move") continue;
    moves.push({ disc, from, to });
    expect(pause).toEqual(pauseAt(task, BigInt(moves.length)));
  }
  expect(moves).toEqual([...engine(task)]);
});

test.each([
  { discs: 9, pegs: 4 },
  { discs: 12, pegs: 5, from: "C", to: "B" },
  { from: "ABBCCA", to: "ACCBAC" },
  { discs: 4, rules: "cyclic" },
  { discs: 4, rules: "magnetic" },
  { discs: 5, rules: "star", pegs: 4 },
])("the outline of %j narrows down to a move, by stages that do what they say", (options) => {
  const solution = solve(options);
  const pegsAfter = (moves, { smallest, largest }) =>
    new Set(solution.stateAfter(moves).places.slice(smallest - 1, largest));
  for (let move = 1n; move <= solution.length; move++) {
    const levels = outline(solution, move);
    const { disc, from, to } = solution.move(move);
    expect(levels.at(-1).current).toMatchObject({ largest: disc, from, to, movesBefore: move - 1n, length: 1n });
    for (const stage of levels.flatMap(({ stages }) => stages)) {
      const ends = [stage.movesBefore, stage.movesBefore + stage.length];
      expect(ends.flatMap((moves) => [...pegsAfter(moves, stage)])).toEqual([stage.from, stage.to]);
    }
  }
});
