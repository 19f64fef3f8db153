import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMoves } from "../move-text.js";
import { solve as solveAny } from "../solve.js";
import { partwayState, solve } from "./solve.js";

// The example values of the TopCoder problem HanoiState.
const EXAMPLES = [
  ["CCC", 4, "BBC"],
  ["AAC", 7, "AAC"],
  ["AAAAAAAAAAAAAAAAAAAAAAAAAAAA", 0, "AAAAAAAAAAAAAAAAAAAAAAAAAAAA"],
  ["ABCABCABCABCABCABCABCABCABCABC", 100000000, "CCCCCCCCBAAAABBBBACBAAAAACBAAA"],
  ["A", 0, "A"],
  ["B", 0, "A"],
  ["B", 1, "B"],
  ["C", 0, "A"],
  ["C", 1, "C"],
  ["CCCC", 0, "AAAA"],
  ["CCCC", 1, "BAAA"],
  ["CCCC", 2, "BCAA"],
  ["CCCC", 3, "CCAA"],
  ["CCCC", 4, "CCBA"],
  ["CCCC", 5, "ACBA"],
  ["CCCC", 6, "ABBA"],
  ["CCCC", 7, "BBBA"],
  ["CCCC", 8, "BBBC"],
  ["CCCC", 9, "CBBC"],
  ["CCCC", 10, "CABC"],
  ["CCCC", 11, "AABC"],
  ["CCCC", 12, "AACC"],
  ["CCCC", 13, "BACC"],
  ["CCCC", 14, "BCCC"],
  ["CCCC", 15, "CCCC"],
  ["CBAC", 0, "AAAA"],
  ["CBAC", 1, "BAAA"],
  ["CBAC", 2, "BCAA"],
  ["CBAC", 3, "CCAA"],
  ["CBAC", 4, "CCBA"],
  ["CBAC", 5, "ACBA"],
  ["CBAC", 6, "ABBA"],
  ["CBAC", 7, "BBBA"],
  ["CBAC", 8, "BBBC"],
  ["CBAC", 9, "ABBC"],
  ["CBAC", 10, "ACBC"],
  ["CBAC", 11, "CCBC"],
  ["CBAC", 12, "CCAC"],
  ["CBAC", 13, "ACAC"],
  ["CBAC", 14, "ABAC"],
  ["CBAC", 15, "CBAC"],
  ["CABBCCBACCBACCABAACCCCACABABAB", 0, "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"],
  ["BAACCBACBBBBACAACCAACCAABAACCA", 432853159, "BAACCBACBBBBACAACCAACCAABAACCA"],
  ["ABCCBCACCBCABABBAABCCBAABACBAC", 536870911, "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBA"],
  ["ABCCBCACCBCABABBAABCCBAABACBAC", 536870912, "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBC"],
  ["ABCCBCACCBCABABBAABCCBAABACBAC", 536870913, "ABBBBBBBBBBBBBBBBBBBBBBBBBBBBC"],
  ["ABCCBCACCBCABABBAABCCBAABACBAC", 268435456, "CCCCCCCCCCCCCCCCCCCCCCCCCCCCBA"],
  ["ABCCBCACCBCABABBAABCCBAABACBAC", 268435455, "CCCCCCCCCCCCCCCCCCCCCCCCCCCCAA"],
  ["CAAAABAACBCACCACCAACACCBABAAAB", 1000000000, "AAAAAAAAABCABBAABCABBAABBBCAAB"],
  ["CAAAABAACBCACCACCAACACCBABAAAB", 100000000, "BBBBBBBBCAAAACCCCABCAAAAABCAAA"],
  ["CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC", 1073741823, "CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC"],
  ["CCBAABBCBBABBCBBABABCBABAAABAB", 395488233, "BCCBACCCCCBACBACBACCABBAAAABCA"],
  ["ABCABCABCABCABCABCABCABCABCCAB", 900909000, "BBBACCAAAAABBBCCBACCAACBBCABAB"],
  ["CCCCCCCCCCCCCCCCCCCCCCCCCCCCCC", 1000000000, "CCCCCCCCCABCAACCABCAACCAAABCCC"],
  ["BCBC", 9, "ABBC"],
  ["BACBAACC", 201, "BCCBAACC"],
];

test.each(EXAMPLES)("%s after %i moves is %s", (target, moves, state) => {
  expect(partwayState(target, moves)).toBe(state);
  expect(partwayState(target, BigInt(moves))).toBe(state);
});

test("a move past the end is refused", () => {
  expect(() => partwayState("CCC", 8)).toThrow(/past the end/);
});

/** What a caller can see of a call, or the code of its error. */
function outcome(work) {
  try {
    return work();
  } catch (error) {
    if (!error.code) throw error;
    return error.code;
  }
}

test("it agrees with the library's solve, on good input and bad", () => {
  const state = fc.oneof(
    fc.stringMatching(/^[ABC]{3}$/),
    fc.stringMatching(/^[ABCD]{0,4}$/),
    fc.constantFrom(
      undefined,
      "tower",
      "middle",
      "last",
      "left",
      "2",
      "4",
      "132",
      "AAB:R",
      "[[3],[2r],[1]]",
      "|2|31||",
      1,
    ),
    fc.constantFrom([[3, 1], [2], []], [[], [3, 2, 1, 0], []], [[1, 3], [2], []], [[], [], []]),
    fc.array(fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 2 }), { minLength: 3, maxLength: 3 }),
  );
  const options = fc.record({
    from: state,
    to: state,
    discs: fc.constantFrom(undefined, undefined, 0, 3, "2^1+1", -1),
    path: fc.constantFrom(undefined, undefined, 2),
  });
  const seen = (solution, sought) => [
    solution.toJSON(),
    formatMoves(solution, { template: "{disc} {from} {to}" }),
    [...solution.moves({ limit: 2 })],
    String(solution.stateAfter(solution.length / 2n)),
    outcome(() => solution.locate(sought)),
  ];
  let solved = 0;
  const agrees = fc.property(options, state, (given, sought) => {
    const expected = outcome(() => seen(solveAny(given), sought));
    // With two faults, either may be named first.
    if (given.discs === -1) expect(() => solve(given)).toThrow();
    else expect(outcome(() => seen(solve(given), sought))).toEqual(expected);
    if (Array.isArray(expected)) solved++;
  });
  fc.assert(agrees, { seed: 1, numRuns: 5000 });
  expect(solved).toBeGreaterThan(500);
});

test("it has the library's limit", () => {
  expect(solve({ discs: 1e6 }).length).toBe(2n ** 1_000_000n - 1n);
  for (const each of [solve, solveAny]) expect(outcome(() => each({ discs: 1e6 + 1 }))).toBe("TOO_LARGE");
});

test.each([{ pegs: 4 }, { rules: "cyclic" }, { arcs: "AB" }])("%o is sent to the library", (options) => {
  expect(() => solve({ discs: 3, ...options })).toThrow('import from "hanoi-kit"');
});
