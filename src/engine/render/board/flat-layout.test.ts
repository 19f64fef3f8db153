import fc from "fast-check";
import { expect, test } from "vitest";
import { PEG_LETTERS } from "../../core/move.js";
import { parseOpenPuzzle } from "../../notation/puzzle.js";
import { FlatLayout } from "./flat-layout.js";
import { posesOf } from "./geometry.js";
import { spacedOut } from "./marks.js";
import { pictureOf } from "./picture.js";

const PHONE = { width: 346, height: 572 };

const boards = fc
  .record({
    pegs: fc.integer({ min: 3, max: 16 }),
    places: fc.array(fc.oneof(fc.constant(0), fc.nat(15)), { minLength: 1, maxLength: 64, size: "max" }),
    rules: fc.constantFrom("classic", "cyclic"),
    width: fc.integer({ min: 280, max: 2000 }),
    height: fc.option(fc.integer({ min: 150, max: 1200 }), { nil: undefined }),
  })
  .map(({ places, width, height, ...options }) => {
    const from = places.map((peg) => PEG_LETTERS[peg % options.pegs]).join("");
    const { rules, start } = parseOpenPuzzle({ ...options, from });
    const picture = pictureOf(rules, start);
    return new FlatLayout(picture, "full", { width, height });
  });

test("at any size, discs stay in their columns on the board, grow with their numbers, and do not overlap", () => {
  fc.assert(
    fc.property(boards, (layout) => {
      const poses = posesOf(layout);
      poses.forEach((stack, peg) => {
        const column = layout.columns[peg];
        expect(column.top).toBeGreaterThan(-0.01);
        expect(column.top + column.height).toBeLessThan(layout.height + 0.01);
        let floor = layout.foot(peg).y;
        for (const { x, y, thickness, piece } of stack) {
          expect(layout.pegAt(x, y)).toBe(peg);
          expect(thickness).toBeGreaterThan(0);
          expect(y + thickness / 2).toBeCloseTo(floor);
          expect(layout.discWidth(piece.size)).toBeLessThan(
            Math.min(column.width, layout.discWidth(piece.size + 1) + 1e-9),
          );
          floor = y - thickness / 2;
        }
        expect(floor).toBeGreaterThan(layout.above(peg).y);
      });
    }),
  );
});

test("on a phone, 40 discs on 16 pegs all have their numbers, wherever they are", () => {
  const places = fc.array(fc.oneof(fc.constantFrom("A", "P"), fc.constantFrom(...PEG_LETTERS)), {
    minLength: 40,
    maxLength: 40,
  });
  const towers = ["A", "P"].map((peg): [string[]] => [Array(40).fill(peg)]);
  fc.assert(
    fc.property(places, (letters) => {
      const { rules, start } = parseOpenPuzzle({ pegs: 16, from: letters.join("") });
      const picture = pictureOf(rules, start);
      const layout = new FlatLayout(picture, "full", PHONE);
      const poses = posesOf(layout);
      expect([layout.perRow, spacedOut(poses, 10.5).size]).toEqual([8, 40]);
    }),
    { examples: towers },
  );
});

test("on a phone, a tower keeps its numbers on any number of pegs", () => {
  for (let pegs = 3; pegs <= 16; pegs++) {
    for (let discs = 1; discs <= 30; discs++) {
      for (const name of ["classic", "star"]) {
        const { rules, start } = parseOpenPuzzle({ pegs, discs, rules: name });
        const picture = pictureOf(rules, start);
        const poses = posesOf(new FlatLayout(picture, "full", PHONE));
        expect(spacedOut(poses, 10.5).size, `${name}, ${pegs} pegs`).toBe(discs);
      }
    }
  }
});

test("the top disc of every peg has its number", () => {
  fc.assert(
    fc.property(boards, (layout) => {
      const poses = posesOf(layout);
      const tops = poses.flatMap((stack) => stack.slice(-1));
      expect([...spacedOut(poses, 11)]).toEqual(expect.arrayContaining(tops));
    }),
  );
});
