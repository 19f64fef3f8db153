import { expect, test } from "vitest";
import { parseOpenPuzzle } from "../../engine/notation/puzzle.js";
import { FlatLayout } from "../../engine/render/board/flat-layout.js";
import { posesOf } from "../../engine/render/board/geometry.js";
import { pictureOf } from "../../engine/render/board/picture.js";
import { Motion } from "./motion.js";

const MOVE_MS = 100;

function showing(states, options = {}) {
  const pictures = states.map((from) => {
    const { rules, start } = parseOpenPuzzle({ ...options, from });
    return pictureOf(rules, start);
  });
  const layout = new FlatLayout(pictures.at(-1), "full", { width: 600 });
  const motion = new Motion();
  for (const [index, picture] of pictures.entries()) motion.show(pictures[index - 1], picture, MOVE_MS, 0);
  const frames = [];
  for (let time = 0; motion.isMoving; time++) {
    motion.advance(time);
    frames.push(
      motion
        .poses(layout)
        .flat()
        .sort((one, other) => one.piece.size - other.piece.size),
    );
  }
  expect(motion.poses(layout)).toEqual(posesOf(layout));
  return { layout, frames };
}

test("a disc leaves its peg only over the tip, never jumps, and moves alone", () => {
  const { layout, frames } = showing(["AAA", "CAA"]);
  const between = frames.filter(([{ x }]) => x !== layout.foot(0).x && x !== layout.foot(2).x);
  expect(between.length).toBeGreaterThan(10);
  expect(between.every(([{ y }]) => y <= layout.above(0).y)).toBe(true);
  const strides = frames
    .slice(1)
    .map(([{ x, y }], index) => Math.hypot(x - frames[index][0].x, y - frames[index][0].y));
  expect(Math.max(...strides)).toBeLessThan(25);
  expect(frames[50].slice(1)).toEqual(frames[0].slice(1));
});

test("a magnetic disc turns over in the air", () => {
  const { layout, frames } = showing(["AA:RR", "CA:BR"], { rules: "magnetic" });
  const turning = frames.filter(([{ turn }]) => turn > 0 && turn < 1);
  expect(turning.length).toBeGreaterThan(10);
  expect(turning.every(([{ y }]) => y <= layout.above(0).y)).toBe(true);
});

test("moves made during an animation are shown in turn, and faster", () => {
  const { layout, frames } = showing(["AAA", "CAA", "CBA", "BBA"]);
  const feet = [0, 1, 2].map((peg) => layout.foot(peg).x);
  const flying = frames.map((poses) => poses.findIndex(({ x }) => !feet.includes(x)) + 1).filter(Boolean);
  expect(flying.filter((disc, index) => disc !== flying[index - 1])).toEqual([1, 2, 1]);
  expect(frames.length).toBeLessThan(2 * MOVE_MS);
});

test("however many moves wait, the board catches up within three moves' time", () => {
  const { frames } = showing(Array.from({ length: 200 }, (_, index) => `${"ABC"[index % 3]}AA`));
  expect(frames.length).toBeLessThan(3 * MOVE_MS);
});

test.each([
  ["two discs", ["AAA", "BBA"]],
  ["a buried disc", ["AAA", "AAC"]],
  ["another number of discs", ["AAA", "AAAA"]],
])("a change of %s is shown at once", (_, states) => {
  expect(showing(states).frames).toEqual([]);
});
