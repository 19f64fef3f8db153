import fc from "fast-check";
import { expect, test } from "vitest";
import { manualClock } from "../../../test/support/manual-clock.js";
import { plainMove, plainSearch } from "../../../test/support/plain-search.js";
import { formatPuzzle, parsePuzzle } from "../../engine/notation/puzzle.js";
import { countMoves } from "../protocol/log.js";
import { MEASURES } from "../scoring/measures.js";
import { replayTrial } from "../scoring/replay.js";
import { Trial } from "./trial.js";

function begun(options, limits = {}) {
  const clock = manualClock();
  const puzzle = formatPuzzle(parsePuzzle(options));
  const trial = new Trial(
    { puzzle, timeLimitMs: null, moveLimit: null, violationsCountAsMoves: false, ...limits },
    clock,
  );
  clock.advance(12_345);
  trial.begin();
  return { trial, clock };
}

const types = (trial) => trial.record.events.map(({ type }) => type).join(" ");

test("an input after the deadline is a timeout, even if the timer is late", () => {
  const { trial, clock } = begun({ discs: 1 }, { timeLimitMs: 1000 });
  trial.game.tap(0);
  clock.advance(1500);
  trial.game.tap(2);
  trial.giveUp();
  expect([types(trial), trial.record.events[2].time, String(trial.state)]).toEqual([
    "onset pick-up timeout",
    1000,
    "A",
  ]);
});

test("the last allowed move may solve it, and nothing is logged after the end", () => {
  const { trial } = begun({ discs: 1 }, { moveLimit: 1, timeLimitMs: 1000 });
  for (const hasFocus of [true, false, false, true]) trial.noteFocus(hasFocus);
  trial.game.move(0, 2);
  trial.game.move(2, 0);
  trial.noteFocus(false);
  expect(types(trial)).toBe("onset blur focus pick-up drop solved");
});

test.each([
  [{}, "AAB", "BBA"],
  [{ pegs: 4 }, "AABC", "DDAD"],
  [{ rules: "cyclic" }, "AA", "CC"],
  [{ arcs: "AB=3,BA,BC,CB=2,AC=7" }, "AA", "CC"],
  [{ arcs: "AB,BA,AC,BC" }, "AA", "CC"],
  [{ rules: "magnetic" }, "AA:RR", "CC:BB"],
  [{ rules: "london" }, "[[1,2],[3],[]]", "[[1,3],[2],[]]"],
])("the measures of any play under %j agree with a plain search", (rules, from, to) => {
  const known = new Map();
  const distance = (state) =>
    known.get(state) ?? known.set(state, plainSearch(rules, state).get(to)?.cost ?? Infinity).get(state);
  const peg = fc.nat((rules.pegs ?? 3) - 1);
  fc.assert(
    fc.property(fc.array(fc.tuple(peg, peg), { maxLength: 40, size: "max" }), fc.boolean(), (attempts, doCount) => {
      const { trial } = begun({ ...rules, from, to }, { violationsCountAsMoves: doCount });
      const path = [from];
      let [violations, cost] = [0, 0];
      for (const [source, target] of attempts) {
        const hasDisc = trial.game.state.stacks()[source].length > 0;
        trial.game.move(source, target);
        if (path.at(-1) === to) continue;
        const move = plainMove(rules, path.at(-1), source, target);
        if (move) path.push(move.state);
        else if (hasDisc && source !== target) violations++;
        cost += move?.cost ?? 0;
      }
      const count = (holds) => path.slice(1).filter((state, index) => holds(state, index)).length;
      const penalty = doCount ? violations : 0;
      const record = JSON.parse(JSON.stringify(trial.record));
      expect(countMoves(record)).toBe(path.length - 1 + penalty);
      const replay = { ...record, ...replayTrial(record) };
      expect(Object.fromEntries(MEASURES.map(([name, , measure]) => [name, measure(replay)]))).toMatchObject({
        solved: path.at(-1) === to,
        minimum: distance(from),
        moves: countMoves(record),
        excess_moves: path.at(-1) === to ? cost + penalty - distance(from) : undefined,
        violations,
        moves_toward: count((state, index) => distance(state) < distance(path[index])),
        moves_away: count((state, index) => distance(state) > distance(path[index])),
        revisited_states: path.length - new Set(path).size,
        final_distance: distance(path.at(-1)),
      });
    }),
    { numRuns: 15 },
  );
});
