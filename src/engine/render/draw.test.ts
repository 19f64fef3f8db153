import { describe, expect, test } from "vitest";
import { solve } from "../solve/solve.js";
import { drawAnimation, drawSolution, drawState, drawTree } from "./draw.js";
import { callTree } from "./tree.js";

const PUZZLES = [
  { discs: 3 },
  { discs: 4, pegs: 16 },
  { from: "ABCA", to: "tower", rules: "cyclic" },
  { discs: 3, rules: "magnetic", pegColors: "RNB" },
  { rules: "london", from: "[[1,2],[3],[]]", to: "[[3],[2],[1]]" },
  { discs: 2, rules: "double" },
  { discs: 2, rules: "bicolor" },
  { discs: 4, rules: "rainbow" },
  { discs: 4, rules: "bottleneck", slack: 3 },
];

const description = (svg) => /<desc>(.*)<\/desc>/.exec(svg)[1];
const leaves = (node) => (node.move ? [node] : node.children.flatMap(leaves));
const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);

/** Where each disc of a board lies, from the left and then from the bottom, by the last transform that it is given. */
function places(svg) {
  const discs = [...svg.matchAll(/<g (?:class="([^"]*)" )?data-disc="(\d+)" transform="([^"]*)"/g)];
  const lastFrame = (name) => new RegExp(`@keyframes ${name}\\{.*100%\\{transform:(.*)\\}\\}`).exec(svg)[1];
  return discs
    .map(([, name, size, still]) => [...numbers(name ? lastFrame(name) : still).map(Math.round), Number(size)])
    .sort((one, other) => one[0] - other[0] || other[1] - one[1]);
}

describe.each(PUZZLES)("%j", (puzzle) => {
  const solution = solve(puzzle);

  test("every picture stands alone, and says what it shows", () => {
    for (const draw of [drawState, drawSolution, drawAnimation, drawTree]) {
      for (const theme of ["color", "dark", "print"]) {
        const svg = draw({ ...puzzle, theme });
        expect(svg).toMatch(/^<svg [^>]*>\n<title>.*Towers? of.*<\/title>\n<desc>.{20,}<\/desc>/);
        expect(svg).not.toMatch(/NaN|undefined|Infinity|<script|<text|url\(|href="[^#]/);
        if (draw !== drawState) expect(description(svg).match(/Move \d+:/g)).toHaveLength(Number(solution.length));
        if (theme === "print") expect(svg).not.toMatch(/"#(?!(\w\w?)\1\1")[\da-f]+"/);
      }
    }
  });

  test("the animation ends with each disc where the solution leaves it", () => {
    const end = solution.stateAfter(solution.length);
    const [animated, still] = [drawAnimation(puzzle), drawState({ ...puzzle, after: solution.length })].map(places);
    expect(still.map(([, , size]) => size)).toEqual(end.stacks().flat());
    expect(animated.map(([x, , size]) => [x, size])).toEqual(still.map(([x, , size]) => [x, size]));
  });

  test("the tree's leaves are the moves in order, and a call takes its discs where it says", () => {
    const root = callTree(solution, {}, Infinity);
    expect(leaves(root).map(({ move }) => move)).toEqual([...solution]);
    const visit = ({ pegs, smallest, largest, movesBefore, length, children = [] }) => {
      const holders = (moves) =>
        solution
          .stateAfter(moves)
          .stacks()
          .flatMap((stack, peg) => (stack.some((size) => size >= smallest && size <= largest) ? peg : []));
      if (pegs) expect([holders(movesBefore), holders(movesBefore + length)]).toEqual([[pegs.from], [pegs.to]]);
      children.forEach(visit);
    };
    visit(root);
  });
});

test("the classic tree is the textbook's recursion, at any size", () => {
  const outline = ({ move, largest, pegs, children }) =>
    move ? move.disc : `${largest}:${pegs.from}${pegs.to}(${children.map(outline)})`;
  expect(outline(callTree(solve({ discs: 3 }), {}, Infinity))).toBe(
    "3:02(2:01(1:02(1),2,1:21(1)),3,2:12(1:10(1),2,1:02(1)))",
  );
  expect(outline(callTree(solve({ discs: 64 }), {}, 2))).toBe("64:02(63:01(),64,63:12())");
});

test("a stretch starts where it is asked to, and only a proved solution is called shortest", () => {
  expect(description(drawSolution({ discs: 20, skip: 1023, limit: 1 }))).toMatch(
    /^A shortest.*After move 1,023\..*Move 1,024: disc 11 from A to B\.$/,
  );
  expect(description(drawSolution({ discs: 40, pegs: 5, limit: 1 }))).toContain("not proved");
});

test("without numbers, colours still differ in their pattern", () => {
  const svg = drawState({ rules: "colored", from: "[[1r],[1g],[1b]]", numbers: false });
  const shapes = svg.replace(/ (fill|stroke)="[^"]*"/g, "").match(/(?<=data-disc="1"[^>]*>).*?(?=<\/g>)/g);
  expect(new Set(shapes).size).toBe(3);
});

test.each([
  [drawSolution, { discs: 8 }, "--skip 0 --limit 15"],
  [drawAnimation, { discs: 64 }, "--skip 0 --limit 15"],
  [drawState, { discs: 1_000_000 }, "--smallest 8"],
  [drawTree, { discs: 8 }, "--depth 4"],
  [drawTree, { discs: 30, rules: "double", depth: 2 }, "--limit 15"],
  [drawTree, { discs: 65, depth: 2 }, "up to 64 discs"],
])("what cannot be seen is refused, with a way out: %$", (draw, options, advice) => {
  expect(() => draw(options)).toThrow(
    expect.objectContaining({ code: "TOO_LARGE", message: expect.stringContaining(advice) }),
  );
});

test.each([
  ["color", "#ffffff"],
  ["dark", "#000000"],
])("in the theme %s, only a disc in the paper's colour has an edge", (theme, fill) => {
  const svg = drawState({ discs: 3, theme, colors: "white,red,black" });
  expect(svg.match(/(?<=<rect[^>]* stroke=[^>]* fill=")[^"]+/g)).toEqual([fill]);
});
