import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../../engine/core/random.js";
import { formatPuzzle } from "../../../engine/notation/puzzle.js";
import { solve } from "../../../engine/solve/solve.js";
import { VARIANTS, variantOf } from "../../../engine/variants/index.js";
import { describeDeadEnd } from "../../../runtime/game/status.js";
import { pagePuzzle } from "../puzzles.js";
import { GAME } from "../storage/formats.js";
import { formatLink, parseLink } from "../storage/link.js";
import { explain } from "../widgets/wording.js";
import {
  mostSizes,
  withAnyTower,
  withRandomEnd,
  withRuleOption,
  withRulesNamed,
  withSize,
  withTower,
  withTypedEnd,
} from "./changes.js";
import { Draft } from "./draft.js";

test.each([
  [{ discs: 3 }, [4, 5], { from: "AAAA", to: "EEEE" }],
  [{ discs: 64 }, [40, 3], { from: "A".repeat(40), to: "C".repeat(40) }],
  [{ discs: 3, from: "C", to: "B" }, [2, 4], { from: "CC", to: "BB" }],
  [{ discs: 3, pegs: 5, to: "D" }, [3, 3], { to: "CCC" }],
  [{ from: "ABC", to: "CAB" }, [3, 4], { from: "ABC", to: "CAB" }],
  [{ from: "ABC", to: "CAB" }, [5, 3], { from: "ABCCC", to: "CABBB" }],
  [{ from: "ADB", to: "tower", pegs: 4 }, [2, 3], { from: "AC", to: "tower" }],
  [{ discs: 2, rules: "magnetic", to: "C:B" }, [3, 3], { from: "AAA:RRR", to: "CCC:BBB" }],
  [{ discs: 2, arcs: "AB,BC=5,CA" }, [2, 4], { arcs: "AB,BC=5,CA,CD,DC" }],
  [{ rules: "london", from: "[[1],[2,3],[]]", to: "[[3,1],[],[2]]" }, [4, 3], { from: "[[1],[4,2,3],[]]" }],
  [{ rules: "bicolor", discs: 1 }, [2, 3], { from: "[[2r,1b],[2b,1r],[]]", to: "[[2b,1b],[2r,1r],[]]" }],
  [{ rules: "colored", from: "[[1g],[1y],[]]", to: "C" }, [2, 3], { from: "[[2g,1g],[2y,1y],[]]", to: "C" }],
  [{ rules: "bottleneck", from: "[[1,2],[],[]]" }, [3, 3], { from: "[[3,1,2],[],[]]" }],
])("resizing %j keeps what fits", (options, [discs, pegs], expected) => {
  expect(formatPuzzle(withSize(pagePuzzle(options), discs, pegs))).toMatchObject(expected);
});

test("other rules bring their own usual ends, and keep chosen ones as far as they allow", () => {
  const magnetic = withRulesNamed(pagePuzzle({ discs: 2, pegs: 5 }), "magnetic");
  const painted = withRuleOption(magnetic, "pegColors", "BNR");
  expect(String(painted.start)).toBe("AA:BB");
  expect(formatPuzzle(withRulesNamed(painted, "star"))).toMatchObject({ pegs: 3, from: "BB", to: "CC" });
  expect(String(withRulesNamed(pagePuzzle({ from: "ABBA" }), "rainbow").start)).toBe("BBBA");
});

test("a typed start may bring other coloured discs", () => {
  const puzzle = withTypedEnd(withRulesNamed(pagePuzzle({ discs: 3 }), "colored"), "from", "[[2y],[2g,1],[]]");
  expect(formatPuzzle(puzzle)).toMatchObject({ discs: 2, from: "[[2y],[2g,1],[]]", to: "C" });
});

test.each([
  ["ABD", "use those or set “Pegs” to 4."],
  ["AAA:R", "drop them or set “Rules” to Magnetic."],
  ["A".repeat(20_000), "The page takes 1 to 40 discs"],
])("a refusal speaks of the form's controls and the page's limits: %#", (typed, words) => {
  const attempt = () => {
    try {
      pagePuzzle({ from: typed, rules: "cyclic", ...(typed.length > 99 && { pegs: 4 }) });
    } catch (error) {
      return explain(error);
    }
  };
  expect(attempt()).toContain(words);
});

test("any run of changes gives a puzzle that a link and a saved game can hold", () => {
  const random = new Random("changes");
  const end = fc.constantFrom("from", "to");
  const change = fc.oneof(
    fc.constantFrom(...VARIANTS).map(
      ({ name }) =>
        (puzzle) =>
          withRulesNamed(puzzle, name),
    ),
    end.map((end) => (puzzle) => withRandomEnd(puzzle, end, random)),
    end.map((end) => (puzzle) => (puzzle.rules.hasSizes ? withTower(puzzle, end, 1) : puzzle)),
    fc.constant((puzzle) => (puzzle.rules.hasSizes ? withAnyTower(puzzle, random) : puzzle)),
    fc.tuple(end, fc.array(fc.nat(2))).map(([end, taps]) => (puzzle) => {
      const draft = new Draft(puzzle, end);
      for (const peg of taps) draft.tap(peg);
      return draft.puzzle;
    }),
    fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 3, max: 16 })).map(([discs, pegs]) => (puzzle) => {
      const sizes = Math.min(discs, mostSizes(puzzle));
      const resized = withSize(puzzle, sizes, variantOf(puzzle.rules).onlyPegs ?? pegs);
      expect(resized.start.sizes).toBe(sizes);
      return resized;
    }),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 1 }), (changes) => {
      const puzzle = changes.reduce((earlier, next) => next(earlier), pagePuzzle({ discs: 64 }));
      for (const read of [parseLink(formatLink({ puzzle })), GAME.read(GAME.write({ puzzle }))]) {
        expect([formatPuzzle(read.puzzle), read.puzzle.goal]).toEqual([formatPuzzle(puzzle), puzzle.goal]);
      }
    }),
    { numRuns: 300 },
  );
});

test.each([
  [{ discs: 3, rules: "cyclic" }, "ACAC", "CCA"],
  [{ discs: 3 }, "BAAAB", "BAA"],
  [{ discs: 3, rules: "magnetic" }, "AB", "BAA:BRR"],
  [{ discs: 3, rules: "magnetic" }, "ABAA", "BAA:BBB"],
  [{ discs: 3, rules: "magnetic", pegColors: "NNB" }, "ACCCABCB", "BBA:BBR"],
  [{ rules: "london", to: "[[1],[2],[3]]" }, "ACAC", "[[3,2],[],[1]]"],
  [{ rules: "bicolor", discs: 2 }, "ABAB", "[[],[2b,2r,1r,1b],[]]"],
  [{ rules: "bottleneck", discs: 3 }, "ABABAB", "[[],[3,1,2],[]]"],
  [{ rules: "rainbow", discs: 4 }, "ABACACAB", "BCCA"],
])("arranging %j by %s gives %s", (options, taps, expected) => {
  const draft = new Draft(pagePuzzle(options), "from");
  for (const letter of taps) draft.tap("ABC".indexOf(letter));
  expect(String(draft.puzzle.start)).toBe(expected);
});

test("a state without a move says why", () => {
  const { rules, start } = pagePuzzle({ rules: "magnetic", from: "ABC:R" });
  expect(describeDeadEnd(rules, start)).toBe(
    "No move is possible here. From A to B: Disc 1 would land blue side up, so disc 2 would repel it.",
  );
});

test.each([
  { rules: "irregular", discs: 5 },
  { rules: "irregular", from: "[[1,3,2,4],[],[]]", to: "[[1,3],[4],[2]]" },
  { arcs: "AB,BC,AC", from: "AAB", to: "BCC" },
])("a random end of %j can be solved", (options) => {
  const random = new Random(1);
  for (const end of ["from", "to", "from", "to", "from", "to"]) {
    expect(solve(formatPuzzle(withRandomEnd(pagePuzzle(options), end, random))).length).toBeGreaterThan(0n);
  }
});
