import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { parseReading } from "../read/options.js";
import { chosenMove } from "../read/step.js";
import { TextReader } from "../read/text-reader.js";
import { check } from "./check.js";

const RIGHT = ["Move disk 1 from A to B", "Move disk 2 from A to C", "Move disk 1 from B to C"];
const verdictOn = (lines, options = {}) => check({ discs: 2 }, `${[lines].flat().join("\n")}\n`, options);
const table = (header, ...rows) => [header, header.replace(/[^|]+/g, "-"), ...rows];

test.each([
  [RIGHT.with(0, `${RIGHT[0]} twice`), 1],
  [RIGHT.with(1, `${RIGHT[1]}, then back to A`), 2],
  [RIGHT.toSpliced(1, 0, "2 B"), 2],
  [RIGHT.with(1, "Move disk X from A to C"), 2],
  [[...RIGHT, "Swap disks 1 and 2."], 4],
  [RIGHT.toSpliced(1, 0, "Slowly move from B to A."), 2],
  [RIGHT.with(2, "At long last move disk 1 from B to C"), 3],
  [[...RIGHT, "Also, for luck, move disk 1 from C to A."], 4],
  [[...RIGHT, "Correction: step 3 should be move disk 1 from A to B."], 4],
  [RIGHT.toSpliced(1, 0, "Repeat that."), 2],
  [RIGHT.toSpliced(1, 0, "I would move disk 1 from B to A."), 2],
  [["Undo: A -> C", ...RIGHT], 1],
  [RIGHT.with(0, `${RIGHT[0]} (with disk 2)`), 1],
  [RIGHT.toSpliced(1, 0, "The next one is AB."), 2],
  [RIGHT.toSpliced(1, 0, "Disk 2 was swapped with disk 1."), 2],
  [RIGHT.toSpliced(1, 0, "Move disk 1 from B to A, which is not ideal"), 2],
  [RIGHT.toSpliced(1, 0, "Disk 1 is not blocked so move it from B to A"), 2],
  [RIGHT.toSpliced(1, 0, "We cannot avoid moving disk 2 from A to B"), 2],
  [RIGHT.toSpliced(1, 0, "Peg A: move disk 2 to B"), 2],
  [RIGHT.with(1, `${RIGHT[1]} (along with disk 1)`), 2],
  [[...RIGHT, "", RIGHT[1]], 5],
  [[...RIGHT, "My answer is:", RIGHT[1]], 5],
  [RIGHT.toSpliced(2, 0, "Error: illegal move A -> B"), 3],
  [RIGHT.toSpliced(2, 0, "We cannot move disk 2 to B."), 3],
  [RIGHT.toSpliced(2, 0, "B.push(A.pop())"), 3],
  [RIGHT.toSpliced(2, 0, "Move disk 2 from C to B is not valid."), 3],
  [RIGHT.toSpliced(2, 0, "towers[1].append(towers[0].pop())"), 3],
  [RIGHT.toSpliced(2, 0, "transfer(A, B)"), 3],
  [RIGHT.toSpliced(2, 0, "Repeat steps 1-2"), 3],
  [RIGHT.toSpliced(2, 0, "Now repeat the first two moves."), 3],
  [[...RIGHT, "Repeat steps 1-3"], 4],
  [RIGHT.with(1, `${RIGHT[1]} # disk 1`), 2],
  [RIGHT.with(1, "A -> C # move disk 1 from A to C"), 2],
  [RIGHT.with(1, `${RIGHT[1]} (smallest disk)`), 2],
  [RIGHT.with(2, "Move disk 1 (the largest) from B to C"), 3],
  [["U -> W", "U -> V", "W -> V"], 1],
])("%j is unreadable, with its line and a way out", (lines, line) => {
  const notes = expect.arrayContaining([expect.stringMatching(/--template|--peg-names/)]);
  expect(verdictOn(lines)).toMatchObject({ verdict: "unreadable", error: { line }, notes });
});

test.each([
  [["i,from,to,peg0,peg1,peg2", "1,0,1,2,1,", "2,0,2,,1,2", "3,1,2,,,2 1"]],
  [
    table(
      "| # | Disc | Go | Note |",
      "| **Clear A: L → M** | | | |",
      "| 1 | A | L → M | R → L later |",
      "| 2 | B | L → R | |",
      "| 3 | A | M → R | |",
    ),
  ],
  [
    table(
      "| Disc | From | To |",
      "| A | Left (L) | Middle (M) |",
      "| B | Left (L) | Right (R) |",
      "| A | Middle (M) | Right (R) |",
    ),
  ],
  [["Tower of Hanoi with 2 disks from A to C", ...RIGHT]],
  [RIGHT.toSpliced(1, 0, "Now move the larger disk:")],
  [RIGHT.toSpliced(2, 0, "Disk 2 is now in place.", "exit hanoi(1, A, C)", "toh(1, A, B)")],
  [["A -> B # disk 1", `${RIGHT[1]} (largest disk)`, "B -> C # disk 2 is covered"]],
  [["Move disks 1 and 2 from A to C", ...RIGHT]],
  [RIGHT.map((move, index) => `${index + 1}/3 ${move}`)],
  [[`${RIGHT[0]}. This uncovers disk 2.`, `After that, ${RIGHT[1]}`, `${RIGHT[2]}, placing it on disk 2`]],
  [[...RIGHT, "\\boxed{2^2 - 1 = 3}"]],
  [["A → M", "B → R", "A → R"]],
  [["1 0 0", "2 0 0", "", "0 0 0", "2 1 0", "", "0 0 0", "0 1 2", "", "0 0 1", "0 0 2"]],
  [["[2,1] [] []", "[2] [1] []", "[2] [1] []", "[] [1] [2]", "[] [] [2,1]"]],
  [["discs = 1", "A C", "discs = 2", "A B", "A C", "B C"]],
])("%j is right", (lines) => {
  expect(verdictOn(lines)).toMatchObject({ verdict: "optimal", moves: 3 });
  expect(verdictOn(lines)).not.toHaveProperty("wrongStates");
});

test.each([
  "<answer>Move disk 1 from A to</answer>",
  "<answer>I could not do it in 3 moves</answer>",
  "<answer>\nMove disk 1",
  "Final answer: impossible",
  "Final answer:\nMove disk undefined from A to B",
])("a right draft does not count before %j", (answer) => {
  expect(verdictOn([...RIGHT, answer]).verdict).toBe("no-answer");
});

test.each(["", "\nMove disk 1 from A to", "moves = [[1, 0"])("a second answer that is cut off at %j counts", (stub) => {
  expect(verdictOn(["<answer>", ...RIGHT, "</answer>", `<answer>${stub}`]).verdict).toBe("no-answer");
});

test.each(["Move disks 2 and 3 from A to C", "Move disk 2 from A to B\nThen:"])("%j before move 1 counts", (lines) => {
  expect(verdictOn([lines, ...RIGHT])).toMatchObject({ verdict: "illegal", error: { line: 1 } });
});

test("a false heading before move 1, and a wrong disc in brackets, are illegal", () => {
  expect(verdictOn(["Move 2 disks from A to B", ...RIGHT]).error).toMatchObject({ code: "several-discs", line: 1 });
  expect(verdictOn(["A -> B", "A -> C (disk 1 moves)", "B -> C"]).error).toMatchObject({ code: "wrong-disc" });
});

test.each([
  "move = [1, 0, 1]\nnext_state = [[2], [1]]",
  "move = [1, 0, 1]\nnext_state = [[2], [1], [], []]",
  "move = [1, 0, 1]\nnext_state = []",
  "next_state = [[2], [], [1]]\nmove = [1, 0, 1]",
])("the step %j claims a wrong state", (text) => {
  expect(chosenMove(text, parsePuzzle({ discs: 2 }))).toHaveProperty("wrongState");
});

test("states keep one order, and wrong ones beside right moves are counted", () => {
  expect(verdictOn(["[2,1] [] []", "[2] [1] []", "[] [1] [2]", "[] [] [1,2]"]).verdict).toBe("illegal");
  expect(verdictOn(RIGHT.map((move) => `${move}: [[2],[1],[]]`))).toMatchObject({ verdict: "optimal", wrongStates: 2 });
});

test("a judge allows no other lines, and a disc too many is named first", () => {
  expect(verdictOn(["3", "1 2", "done", "1 3", "2 3"], { notation: "judge" }).error).toMatchObject({ line: 3 });
  expect(verdictOn([RIGHT[1], "Move disk 3 from A to B"]).error.reason).toMatch(/^The list names disc 3/);
});

test.each([
  "Move disk 1 from A to B. Moving disk 2 from A to C would be illegal.",
  "A -> B, not A -> C",
  "Move disk 1 from A to B, because A to C is slower.",
  "Move disk 1 from A to B. Moving it from A to C would block the target.",
  "I move disk 1 from A to B rather than from A to C.",
  "move = [1, 0, 1]\nWe cannot play [2, 0, 2].",
])("in the step %j, the rejected move does not count", (text) => {
  expect(chosenMove(text, parsePuzzle({ discs: 2 }))).toEqual({ move: expect.objectContaining({ from: 0, to: 1 }) });
});

describe("a streaming caller", () => {
  const reader = () => new TextReader(parseReading(parsePuzzle({ discs: 2 }), {}));

  test.each(["A B\n", "1 2\n"])("learns of a fault in endless %j before the end", (line) => {
    const endless = reader();
    endless.write(line.repeat(2 ** 17));
    expect(endless.fault).toMatchObject({ move: 2, line: 2 });
  });

  test("gets the moves past an illegal one", () => {
    const short = reader();
    short.write("A B\nA B\nMove disk 2 from C to A\n");
    short.end();
    expect(short.moves()).toMatchObject([{ to: 1 }, { to: 1 }, { from: 2, to: 0, disc: 2, line: 3 }]);
  });
});

test("the last marked answer counts, even if it is empty", () => {
  const marked = ["<answer>", ...RIGHT, "</answer>"];
  expect(verdictOn([...marked, "<answer></answer>"]).verdict).toBe("no-answer");
  expect(verdictOn(["<answer></answer>", ...marked]).verdict).toBe("optimal");
});

test.each([
  [RIGHT.toSpliced(1, 0, "Move disk 1 from rod A to rod B")],
  [RIGHT.with(0, "Move disk (2) from A to B")],
  [RIGHT.toSpliced(1, 0, "DEBUG: B -> A")],
  [RIGHT.map((move) => move.replace(/\d/, "[object Object]"))],
])("%j fails", (lines) => {
  expect(verdictOn(lines).score).toBe(0);
});

test.each(["move 1. ", "step 1: ", "moves = [", "peg [1,0,2],"])("a long line of %j gets a verdict", (unit) => {
  expect(verdictOn(`${unit.repeat(1500)}x A -> B`).score).toBe(0);
});
