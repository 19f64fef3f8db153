import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../engine/core/random.js";
import { randomState } from "../../engine/core/random-state.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { boardText } from "../../engine/render/board/text.js";
import { layOut, liftedAt } from "./layout.js";

const anyPuzzle = fc.oneof(
  fc.record({ discs: fc.integer({ min: 1, max: 120 }), pegs: fc.integer({ min: 3, max: 16 }) }),
  fc.record({ discs: fc.integer({ min: 1, max: 12 }), rules: fc.constant("magnetic") }),
  fc.constant({ discs: 6, rules: "london", capacities: [6, 4, 2, 6] }),
);

test("any puzzle fits any window, and a drawing keeps its place from state to state", () => {
  const anySize = fc.record({ columns: fc.integer({ min: 10, max: 200 }), rows: fc.integer({ min: 2, max: 70 }) });
  fc.assert(
    fc.property(anyPuzzle, anySize, fc.boolean(), (options, size, hasGoal) => {
      const { rules, start } = parsePuzzle(options);
      const scattered = randomState(rules, start.discs, new Random(size.columns));
      const frame = {
        status: ["status"],
        brief: "brief",
        rules,
        message: [""],
        keys: [["Q", "quit"]],
        goal: hasGoal ? scattered : undefined,
      };
      const [one, other] = [start, scattered].map((state) =>
        layOut({ ...frame, state }, size).map(stripVTControlCharacters),
      );
      expect(Math.max(...other.map((line) => line.length))).toBeLessThanOrEqual(size.columns);
      const bases = (lines) => lines.map((line, row) => line.includes("┷") && [row, line]).filter(Boolean);
      expect(bases(other)).toEqual(bases(one));
      if (bases(one).length > 0) expect(one.length).toBeLessThanOrEqual(size.rows);
    }),
    { numRuns: 200 },
  );
});

test("a flying disc is drawn exactly once all the way, also from one row of pegs to another", () => {
  const { rules, start } = parsePuzzle({ from: "PAAP", pegs: 16 });
  const flight = { from: 0, to: 15, moveMs: 100 };
  const frames = new Set();
  for (let time = 0; time <= 100; time++) {
    const frame = boardText(start, rules, { columns: 40, isSteady: true, lifted: liftedAt(flight, time) });
    expect(frame.match(/\d/g).sort()).toEqual(["1", "2", "3", "4"]);
    frames.add(frame);
  }
  expect(frames.size).toBeGreaterThan(20);
});
