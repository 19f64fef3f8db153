import { expect, test } from "vitest";
import { plainReplay, plainSearch } from "../../../../test/support/plain-search.js";
import { prove, solve } from "../../../index.js";
import { Budget } from "../../search/budget.js";
import { searchToMidpoint } from "../../search/midpoint/search.js";
import { parseClaim, proveClaim } from "./prove.js";

const tower = (discs, peg) => String.fromCharCode(65 + peg).repeat(discs);
const frameStewart = (discs, pegs) => Number(solve({ discs, pegs }).length);

function expectSolution({ discs, pegs, proved, solution }, moves) {
  expect(proved).toBe(false);
  expect(solution.length).toBe(moves);
  expect(plainReplay({ pegs }, tower(discs, 0), solution).at(-1)).toBe(tower(discs, pegs - 1));
}

test.each([
  [3, 6],
  [4, 6],
  [5, 5],
  [7, 4],
  [16, 3],
])("on %i pegs, up to %i discs, every claim is settled as plain search settles it", (pegs, most) => {
  for (let discs = 1; discs <= most; discs++) {
    const fewest = plainSearch({ pegs }, tower(discs, 0)).get(tower(discs, pegs - 1)).cost;
    for (const moves of [0, 1, fewest - 1, fewest]) expect(prove({ discs, pegs, moves }).proved).toBe(true);
    for (const moves of [fewest + 1, fewest + 2, "2^70"]) expectSolution(prove({ discs, pegs, moves }), fewest);
  }
});

// Four pegs are Bousch's theorem.
test.each([
  [4, 15],
  [5, 14],
  [6, 14],
  [9, 13],
])("on %i pegs, up to %i discs, the pruning keeps a shortest solution, unguided", (pegs, most) => {
  for (let discs = 5; discs <= most; discs++) {
    const moves = frameStewart(discs, pegs);
    expect(prove({ discs, pegs }).proved).toBe(true);
    expectSolution(proveClaim(parseClaim({ discs, pegs, moves: moves + 1 }), new Budget(), Infinity), moves);
  }
});

test.each([4, 5, 6])("on %i pegs, a false conjecture is refuted at its lowest false tower", (pegs) => {
  for (let lowest = 4; lowest <= 12; lowest++) {
    const needed = Array.from({ length: 14 }, (_, smaller) => {
      return (frameStewart(smaller + 1, pegs) - 1) / 2 + Math.max(0, smaller + 2 - lowest);
    });
    const question = { pegs, needed, sought: needed.map((moves) => moves - 1), listsMoves: false };
    expect(searchToMidpoint(question, new Budget(), 10).found.discs).toBe(lowest);
  }
});

test("Hinz and Petr's 20 discs on 5 pegs take 111 moves", () => {
  expect(prove({ discs: 20, pegs: 5 })).toMatchObject({ proved: true, moves: 111n });
});

test.each([
  [35, 5],
  [64, 9],
])(
  "a solution for %i discs on %i pegs is found with a guide, which bounds the search and is disclosed",
  (discs, pegs) => {
    const moves = frameStewart(discs, pegs);
    const proof = proveClaim(parseClaim({ discs, pegs, moves: moves + 1 }), new Budget(), 2000);
    expectSolution(proof, moves);
    expect(proof.states).toBeLessThan(50_000);
    expect(proof.method).not.toBe(prove({ discs: 5, pegs }).method);
  },
);

test("a small claim about a tall tower is settled by a low one", () => {
  expect(prove({ discs: 1000, pegs: 5, moves: 100 }).proved).toBe(true);
});

test.each([
  [{ discs: 35, pegs: 5 }, { work: 1e5 }, "SEARCH_LIMIT"],
  [{ discs: 35, pegs: 5 }, { bytes: 2 ** 22 }, "SEARCH_LIMIT"],
  [{ discs: 65, pegs: 16 }, {}, "TOO_LARGE"],
  [{ discs: 17 }, {}, "TOO_LARGE"],
  [{ discs: 5, pegs: 2 }, {}, "OUT_OF_RANGE"],
  [{ pegs: 5 }, {}, "BAD_INPUT"],
  [{ discs: 5, rules: "cyclic" }, {}, "BAD_INPUT"],
])("%j within %j is %s", (options, limits, code) => {
  expect(() => proveClaim(parseClaim(options), new Budget(limits))).toThrow(expect.objectContaining({ code }));
});
