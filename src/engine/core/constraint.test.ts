// Constraints that judge only moves, so that a move may have no reverse, against the plain search.

import { describe, expect, test } from "vitest";
import { allStackings, plainMoves, plainReplay, plainSearch } from "../../../test/support/plain-search.js";
import { unlessUnreachable } from "../../../test/support/solver-checks.js";
import { allStates } from "../generate/enumeration.js";
import { StateGraph } from "../graph/state-graph.js";
import { statsBySearch } from "../graph/stats.js";
import { parseState } from "../notation/legal-state.js";
import { parseRules } from "../notation/rules.js";
import { Distances } from "../play/distances.js";
import { Budget } from "../search/budget.js";
import { solvePuzzle } from "../solve/solve.js";
import { Random } from "./random.js";
import { randomState } from "./random-state.js";
import { createRules, isReversible } from "./rules.js";
import { mostStates } from "./states.js";

const DISCS = 3;
const STATES = allStackings(DISCS);
const isSmaller = ({ disc, stack }) => disc < (stack.at(-1) ?? Infinity);

describe.each([
  ["only onto a larger disc", {}, isSmaller],
  ["only onto a larger disc, with costs", { arcs: "AB=2,AC,BA,BC=5,CA,CB=2" }, isSmaller],
  ["odd discs go right, even ones left", {}, ({ disc, from, to }) => to === (from + (disc % 2 ? 1 : 2)) % 3],
  ["anywhere from A, else in order", {}, (move) => move.from === 0 || isSmaller(move)],
])("%s", (_, options, allows) => {
  const forbids = ({ disc, from, peg, stack, height }) =>
    !allows({ disc, from, to: peg, stack: Array.from(stack).slice(0, height) });
  const rules = createRules({ ...parseRules(options), constraints: [{ code: "own", forbids, refusal: () => "No." }] });
  const plain = { ...options, allows };
  const reached = new Map(STATES.map((from) => [from, plainSearch(plain, from)]));
  const stateOf = (text) => parseState(text, rules, DISCS);

  test("stacks may be in any order", () => {
    expect(allStates(rules, DISCS).map(String).sort()).toEqual(STATES.toSorted());
    expect(mostStates(rules, DISCS)).toBe(BigInt(STATES.length));
    const random = new Random(1);
    expect(new Set(Array.from({ length: 600 }, () => String(randomState(rules, DISCS, random))))).toEqual(
      new Set(STATES),
    );
    expect(isReversible(rules)).toBe(false);
  });

  test("solutions, their number and distances are the plain ones", () => {
    for (const to of STATES.filter((_, index) => index % 4 === 0)) {
      const goal = { target: stateOf(to) };
      const distances = new Distances({ rules, goal });
      for (const from of STATES) {
        const expected = reached.get(from).get(to);
        const solution = unlessUnreachable(() => solvePuzzle({ rules, start: stateOf(from), goal }, { exact: true }));
        expect(solution && { cost: Number(solution.cost), ways: solution.solutions }).toEqual(expected);
        if (solution) expect(plainReplay(plain, from, solution).at(-1)).toBe(to);
        expect(distances.from(stateOf(from), Budget.fixed())).toBe(expected ? BigInt(expected.cost) : "unreachable");
      }
    }
  });

  test("the graph knows which moves have a reverse, and which pairs no path joins", () => {
    const puzzle = { rules, start: stateOf("[[1,2,3],[],[]]") };
    const graph = new StateGraph(puzzle);
    const arrows = [...graph.edges()].flatMap(({ source, target, isReversible }) => {
      const ends = [source, target].map((id) => graph.stateAt(id));
      return isReversible ? [ends.join(">"), ends.toReversed().join(">")] : ends.join(">");
    });
    const states = [...reached.get(String(puzzle.start)).keys()];
    const moves = states.flatMap((from) => plainMoves(plain, from).map(({ state }) => `${from}>${state}`));
    expect(arrows.sort()).toEqual(moves.sort());
    const joined = states.reduce((sum, from) => sum + reached.get(from).size, 0);
    expect(statsBySearch(puzzle, Budget.fixed()).unreachablePairs).toBe(BigInt(states.length ** 2 - joined));
  });
});
