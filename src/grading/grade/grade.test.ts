import { expect, test } from "vitest";
import { grade } from "./grade.js";

const SAID = { role: "assistant", content: "AC" };
const ASKED = { role: "user", content: "Answer as in: A to B" };

test.each([
  [{ discs: 2, response: "" }, "no-answer"],
  [{ discs: 2, response: null }, "no-answer"],
  [{ disks: "1", pegs: null, from: "", rules: "", response: "AC" }, "optimal"],
  [{ from: [[1], [], []], response: [[1, 0, 2]] }, "optimal"],
  [{ discs: 1, response: { moves: [{ from: "A", to: "C" }] } }, "optimal"],
  [{ discs: 1, from: "B", pegBase: 0, response: "1 2" }, "optimal"],
  [{ discs: 1, start: [[1], [], []], goal: "C", response: "AC" }, "optimal"],
  [{ discs: 1, start: "2025-01-01", goal: "test planning", rule: 7, response: "AC" }, "optimal"],
  [
    { discs: 1, target_peg: "C", num_pegs: 3, variant: "short prompt", target: "1", source: "gym", response: "AC" },
    "optimal",
  ],
  [{ discs: 1, to: "B", metadata: { target_peg: 2, num_disks: 1 }, final_state: "A", response: "AB" }, "optimal"],
  [{ discs: 1, template: "chain of thought", response: "AC" }, "optimal"],
  [{ discs: 1, arcs: "AB", response: "AB" }, "wrong-peg"],
])("%j", (row, verdict) => {
  expect(grade(row).verdict).toBe(verdict);
});

test.each([
  [[ASKED, { ...SAID, content: "AB" }, ASKED, SAID, ASKED]],
  [{ messages: [ASKED, SAID] }],
  [
    [
      { from: "human", value: "AB" },
      { from: "gpt", value: "AC" },
    ],
  ],
  [{ choices: [{ message: { ...SAID, reasoning_content: "AB" } }] }],
  [{ choices: [{ text: "AC" }] }],
  [[[ASKED, SAID]]],
  [
    [
      { type: "human", content: "AB" },
      { type: "ai", content: "AC" },
    ],
  ],
  [
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "AB" },
        { type: "text", text: "AC" },
      ],
    },
  ],
  [[{ type: "text", text: "AC" }]],
  [{ output: [{ type: "reasoning" }, { ...SAID, content: [{ type: "output_text", text: "AC" }] }] }],
  [{ candidates: [{ content: { role: "model", parts: [{ text: "AC" }, { text: "AB", thought: true }] } }] }],
  [{ message: SAID, done: true }],
])("the assistant's last words are read from %j", (response) => {
  expect(grade({ discs: 1, response })).toMatchObject({ verdict: "optimal", moves: 1, cutOff: false });
});

test("a completion that stopped at its limit is cut off", () => {
  const response = { choices: [{ message: { ...SAID, content: null }, finish_reason: "length" }] };
  expect(grade({ discs: 1, response })).toMatchObject({ verdict: "no-answer", cutOff: true });
});

test.each([
  [{ discs: 1, completion: "AC" }, /no field "response", only "discs", "completion"/],
  [{ discs: 1, response: { code: "A to C", message: "overloaded" } }, /object with "code", "message"/],
  [{ discs: 1, response: [ASKED] }, /assistant/],
  [{ discs: 1, response: [{ index: 0, tokens: 9 }] }, /list of objects with "index", "tokens"/],
  [{ discs: 1, goal: "B", response: "AB" }, /call it "to"/],
  [{ discs: 2, goal: [[], [1, 2], []], response: "AB" }, /call it "to"/],
  [{ discs: 1, response: 7 }, /give the answer as text/],
  [{ discs: 1, response: "AC", ignoreDiscs: "maybe" }, /true or false/],
  [{ discs: 3, response: "", pegBase: 2 }, /0 or 1/],
  [{ response: "A C" }, /names no puzzle/],
  [{ discs: "", to: "B", response: "A B" }, /"discs" is empty/],
  [{ discs: 3, disks: 4 }, /keep one of the two/],
  [{ discs: { toString: 1 } }, /holds an object/],
  [{ from: "ABX" }, /names peg X/],
])("%j is a bad row", (row, reason) => {
  expect(grade(row)).toMatchObject({ verdict: "bad-row", error: { reason: expect.stringMatching(reason) } });
});

test.each([
  ...[
    { target_peg: "B" },
    { goal_peg: "B" },
    { "Target Rod": "middle" },
    { targetPeg: 2 },
    { target: "B" },
    { target: "peg B" },
    { goal: 1 },
    { variant: "Cyclic Hanoi" },
    { To: "B" },
  ],
  ...[{ start_peg: "B" }, { initial_state: [[2], [1], []] }, { num_pegs: 4 }, { rods: "4" }, { n_disks: 3 }],
  ...[{ target: 1 }, { source: 1, target: 2 }, { source: 0, target: 1 }, { discs: undefined, to: "C", n: 3 }],
  ...[{ variant: "cyclic" }, { metadata: { num_pegs: 4 } }, { to: "C", goal_peg: "B" }],
])("%j states another puzzle", (fields) => {
  expect(grade({ discs: 2, response: "AB AC BC", ...fields }).error?.reason).toMatch(/seems to state the puzzle/);
});

test.each([{ source: 0, target: 2 }, { source: 1, target: 3 }, { source: 1 }, { source: 2 }, { target: 7 }, { n: 3 }])(
  "%j fits the puzzle, or may be other data",
  (fields) => expect(grade({ discs: 2, response: "AB AC BC", ...fields }).verdict).toBe("optimal"),
);

test("refused steps count as wasted moves", () => {
  const episode = { discs: 2, refusedSteps: 3 };
  expect(grade({ ...episode, response: "AB AC BC" })).toMatchObject({ verdict: "solved", score: 0.5, excess: "3" });
  expect(grade({ ...episode, response: "AB" })).toMatchObject({ verdict: "incomplete", score: 0 });
});

test("a row may hold the options of check, and its own data under their names", () => {
  expect(grade({ discs: 1, response: "AB BC", review: "TRUE" })).toMatchObject({ score: 0.5, review: { length: 2 } });
  expect(grade({ discs: 1, response: "AC", review: "by Ann", step: 1, exact: 0.5 })).not.toHaveProperty("review");
});

test.each([
  ["The previous move was A to C, so now: move disc 2 from A to B.", { verdict: "best", score: 1, remaining: "5" }],
  [[2, 0, 1], { verdict: "best", state: "CBA" }],
  [[2, 1], { verdict: "legal", score: 0, state: "BAA" }],
  [0, { verdict: "best", move: { disc: 2, from: 0, to: 1 } }],
  [
    { move: [2, 0, 1], next_state: [[3], [], [2, 1]] },
    { verdict: "wrong-state", score: 0, wrongState: expect.any(String) },
  ],
  ["A to C", { verdict: "illegal", code: "larger-on-smaller", state: "CAA" }],
  [null, { verdict: "no-answer" }],
  [6, { verdict: "bad-row" }],
])("the step %j", (response, verdict) => {
  expect(grade({ from: "CAA", step: true, response })).toMatchObject(verdict);
});
