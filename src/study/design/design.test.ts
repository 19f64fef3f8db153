import { expect, test } from "vitest";
import { plainMoves, plainSearch } from "../../../test/support/plain-search.js";
import { readOptions } from "../../engine/notation/options.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { checkProblems } from "../protocol/check-protocol.js";
import { DESIGN_GROUP, designStudy } from "./design.js";
import { ProblemSpace } from "./problem-space.js";

const LONDON = { rules: "london" };
const structureOf = (options) => new ProblemSpace(parsePuzzle(options)).structure();
const design = (options) => designStudy(readOptions(DESIGN_GROUP, { ...LONDON, seed: "1", ...options }));

/** Every problem from these starts, with its structure read off a list of all its shortest solutions. */
function plainProblems(rules, starts) {
  return starts.flatMap((from) => {
    const reached = plainSearch(rules, from);
    const solutions = new Map();
    const extend = (state, discs) => {
      if (discs.length > 0) solutions.set(state, [...(solutions.get(state) ?? []), discs]);
      for (const move of plainMoves(rules, state)) {
        const isShortest = reached.get(move.state).cost === reached.get(state).cost + move.cost;
        if (isShortest) extend(move.state, [...discs, move.disc]);
      }
    };
    extend(from, []);
    return [...solutions].map(([to, lists]) => ({
      from,
      to,
      minimum: reached.get(to).cost,
      solutions: BigInt(lists.length),
      searchDepth: Math.min(...lists.map((discs) => discs.findIndex((disc, at) => discs.lastIndexOf(disc) === at))),
    }));
  });
}

/** One start of each shape, so no two problems are alike, and each is like six. */
const STARTS = [
  "[[1,2,3],[],[]]",
  "[[1,2],[3],[]]",
  "[[1,2],[],[3]]",
  "[[1],[2,3],[]]",
  "[[1],[2],[3]]",
  "[[],[1,2],[3]]",
];
const inFirstColors = ({ from, to }) => `${from} ${to}`.replace(/\d/g, (ball) => from.match(/\d/g).indexOf(ball) + 1);
const shapeOf = (state) => (/\d,\d,\d/.test(state) ? "tower" : /\d,\d/.test(state) ? "partial" : "flat");
const STANDARD = plainProblems(LONDON, STARTS).map((each) => ({ ...each, goalShape: shapeOf(each.to) }));

test("the 210 problems of the standard board have the structure that their listed solutions show", () => {
  expect(STANDARD).toHaveLength(210);
  for (const { from, to, ...structure } of STANDARD) {
    expect(structureOf({ ...LONDON, from, to }), `${from} ${to}`).toEqual({ ...structure, startShape: shapeOf(from) });
  }
});

test.each([
  [{}, "ABAC"],
  [{ pegs: 4 }, "ABB"],
  [{ rules: "cyclic" }, "ABB"],
  [{ pegs: 4, rules: "star" }, "BC"],
  [{ arcs: "AB,BA,BC,CB,AC=2,CA=2" }, "ABB"],
  [{ rules: "magnetic" }, "AAB:RRB"],
  [{ rules: "london", capacities: [3, 2, 2] }, "[[1,2],[3],[4]]"],
])("so do those under %j", (rules, start) => {
  for (const { from, to, ...structure } of plainProblems(rules, [start]).filter((_, index) => index % 7 === 0)) {
    expect(structureOf({ ...rules, from, to }), to).toMatchObject(structure);
  }
});

test.each([
  [{ discs: 8 }, { minimum: 255, solutions: 1n, searchDepth: 127 }],
  [
    { discs: 4, pegs: 4 },
    { minimum: 9, solutions: 22n },
  ],
  [
    { discs: 2, rules: "double" },
    { minimum: 6, solutions: 1n, searchDepth: 2, startShape: "tower" },
  ],
  [
    { from: "ABC", to: "tower" },
    { minimum: 2, searchDepth: 0, startShape: "flat", goalShape: "tower" },
  ],
  [
    { discs: 30, pegs: 4 },
    { solutions: undefined, searchDepth: undefined },
  ],
  [
    { discs: 20, rules: "cyclic" },
    { solutions: undefined, searchDepth: undefined },
  ],
])("%j has its known structure, or none if it is huge", (options, structure) => {
  expect(structureOf(options)).toMatchObject(structure);
});

test.each([2, 20])(
  "a design of %i a cell takes as many as there are, no two alike, and names each cell that is short",
  (perCell) => {
    const { protocol, unfilled, isComplete } = design({
      distance: ["4..6"],
      balance: ["goalShape", "search_depth"],
      perCell,
    });
    const chosen = protocol.problems.map(inFirstColors);
    const short = [];
    for (const minimum of [4, 5, 6]) {
      for (const goalShape of ["tower", "partial", "flat"]) {
        for (const depth of [0, 1, 2, 3]) {
          const all = STANDARD.filter(
            (each) => each.minimum === minimum && each.goalShape === goalShape && each.searchDepth === depth,
          );
          expect(all.filter((each) => chosen.includes(inFirstColors(each)))).toHaveLength(
            Math.min(perCell, all.length),
          );
          if (all.length < perCell)
            short.push(`minimum ${minimum}, goalShape ${goalShape}, searchDepth ${depth}: ${all.length} of ${perCell}`);
        }
      }
    }
    expect([unfilled, new Set(chosen).size, isComplete]).toEqual([short, checkProblems(protocol).length, true]);
  },
);

test("the six forms have the same problems in the same order, and none in the same colours", () => {
  const forms = [1, 2, 3, 4, 5, 6].map((form) => design({ distance: ["3", "5"], perCell: 3, form }).protocol);
  for (const { problems } of forms) expect(problems.map(inFirstColors)).toEqual(forms[0].problems.map(inFirstColors));
  expect(new Set(forms.flatMap(({ problems }) => problems.map(({ from, to }) => from + to))).size).toBe(36);
  expect(forms[1].labels).toEqual({ form: 2 });
  expect(() => design({ distance: ["3"], form: 7 })).toThrow("only 6 forms");
});

test("discs count as alike on other pegs, and a fixed end and the levels asked for are kept", () => {
  const classic = { rules: undefined, discs: 2, perCell: 99 };
  // 72 problems, in sixes.
  expect(design({ ...classic, distance: ["1..3"] }).protocol.problems).toHaveLength(12);
  const from = STARTS[1];
  const { protocol } = design({ from, distance: ["4..5"], solutions: ["1"], goalShape: ["partial"], perCell: 99 });
  const fits = (each) =>
    each.from === from && [4, 5].includes(each.minimum) && each.solutions === 1n && each.goalShape === "partial";
  expect(protocol.problems.map(({ from, to }) => from + to).sort()).toEqual(
    STANDARD.filter(fits)
      .map(({ to }) => from + to)
      .sort(),
  );
});

test.each([
  { rules: "magnetic" },
  { rules: "bicolor" },
  { rules: "bottleneck", discs: 3 },
  { rules: "rainbow", discs: 4, to: "tower" },
])("a second form under %j has the structure of the first", (rules) => {
  const [first, second] = [1, 2].map((form) =>
    checkProblems(design({ discs: 2, ...rules, distance: ["3..4"], form }).protocol).map(({ task }) => task.puzzle),
  );
  expect(first.map(structureOf)).toMatchObject([{ minimum: 3 }, { minimum: 4 }]);
  expect(second.map(structureOf)).toEqual(first.map(structureOf));
  expect(second[0]).not.toEqual(first[0]);
});

test.each([
  [{ distance: ["9"] }, "No such problem exists. Those that were looked at have minimum 1..8;"],
  [{ distance: ["9"], from: STARTS[0] }, "No such problem exists. Try another distance."],
  [{ distance: ["4"], balance: ["colour"] }, 'Cannot balance by "colour"'],
  [{ distance: ["1..8"], perCell: 2000 }, "asks for 16,000 problems"],
  [{ distance: ["4"], rules: undefined, discs: 11 }, "up to 65,536 states"],
])("the design %j is refused", (options, message) => {
  expect(() => design(options)).toThrow(message);
});
