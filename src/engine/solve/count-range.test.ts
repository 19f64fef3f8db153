import { expect, test } from "vitest";
import { parsePuzzle } from "../notation/puzzle.js";
import { countRange } from "./count-range.js";
import { tryFormulas } from "./solve.js";

const figures = ({ length, cost, lowerBound, optimality }) => ({ length, cost, lowerBound, optimality });

test.each([
  {},
  { pegs: 4 },
  { pegs: 5, from: "C", to: "A" },
  { pegs: 16 },
  { rules: "cyclic", to: "B" },
  { arcs: "AB,BC=5,CA" },
  { pegs: 4, arcs: "AB=3,BA=3,AC=3,CA=3,BC=3,CB=3", to: "B" },
  { pegs: 4, arcs: "AB=2,BC=2,CA=2", to: "C" },
  { rules: "star", pegs: 4 },
  { rules: "magnetic" },
  { rules: "magnetic", pegColors: "RNB" },
  { rules: "rainbow" },
  { rules: "bottleneck", slack: 1 },
  { rules: "bottleneck", slack: 2 },
  { rules: "bottleneck", slack: 5, to: "B" },
  { rules: "double" },
  { rules: "double", pegs: 4 },
  { rules: "double", arcs: "AB,BC=5,CA" },
  { rules: "bicolor" },
  { rules: "bicolor", to: "C" },
  { rules: "antwerp" },
])("a range under %j has each size's own answer, without solving each", (options) => {
  const puzzleOf = (discs) => parsePuzzle({ ...options, discs });
  for (const [least, most] of [
    [1, 26],
    [8, 11],
  ]) {
    const rows = [...countRange(least, most, puzzleOf, () => expect.unreachable())];
    expect(rows).toHaveLength(most - least + 1);
    for (const [discs, row] of rows) expect(figures(row)).toEqual(figures(tryFormulas(puzzleOf(discs)).solution));
  }
});
