import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyEnds } from "../../../test/support/arbitraries.js";
import { plainMove, plainMoves, plainSearch } from "../../../test/support/plain-search.js";
import { MOVE_FORMATS } from "../../engine/notation/move-formats.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { Budget } from "../../engine/search/budget.js";
import { moveText } from "../../engine/solve/move-text.js";
import { solve } from "../../engine/solve/solve.js";
import { parseReading } from "../read/options.js";
import { TextReader } from "../read/text-reader.js";
import { check, replayMoves } from "./check.js";
import { review } from "./review.js";
import { describeVerdict } from "./verdict.js";

function written(options, format = "pairs", range = {}) {
  const solution = solve(options);
  const chunks = moveText(solution.plan.stepsAfter(0n), solution.excerpt(range), MOVE_FORMATS[format]);
  return Buffer.concat(Array.from(chunks, ({ bytes }) => bytes)).toString();
}

const pair = ({ from, to }) => `${"ABCDE"[from]} ${"ABCDE"[to]}\n`;

describe("against a plain search", () => {
  test.each([
    [{}, "ABCA", "CCAB"],
    [{ pegs: 4 }, "AAAA", "DDDD"],
    [{ pegs: 5 }, "AAAA", "EBEC"],
    [{ rules: "cyclic" }, "AAA", "CCC"],
    [{ rules: "linear", pegs: 4 }, "ABA", "DDC"],
    [{ arcs: "AB,BC=5,CA,BA=2,AC=9" }, "AAA", "CCC"],
    [{ arcs: "AB,AC,BC" }, "AA", "CC"],
    [{ rules: "magnetic" }, "AAA:RRR", "CCC:BBB"],
    [{ rules: "london" }, "[[1,2],[3],[]]", "[[3],[2],[1]]"],
  ])("random moves under %j", (rules, from, to) => {
    const known = new Map();
    const distance = (state) => {
      if (!known.has(state)) known.set(state, plainSearch(rules, state).get(to)?.cost ?? Infinity);
      return known.get(state);
    };
    const shown = (cost) => (cost === Infinity ? null : String(cost));
    const property = fc.property(fc.array(fc.nat(59), { minLength: 1, maxLength: 24, size: "max" }), (choices) => {
      let [state, text, spent] = [from, "", 0];
      const steps = [];
      let error = null;
      for (const choice of choices) {
        const legal = plainMoves(rules, state);
        const best = legal.find((move) => distance(move.state) + move.cost === distance(state));
        const wild = { from: choice % 3, to: (choice >> 1) % 3 };
        const wanted = (choice < 45 ? best : choice < 57 && legal[choice % legal.length]) || wild;
        text += pair(wanted);
        const move = error === null && plainMove(rules, state, wanted.from, wanted.to);
        if (!move) {
          error ??= steps.length + 1;
          continue;
        }
        const wasted = distance(move.state) === Infinity || distance(move.state) + move.cost !== distance(state);
        steps.push({ disc: move.disc, remaining: shown(distance(move.state)), wasted });
        [state, spent] = [move.state, spent + move.cost];
      }
      const verdict = check({ ...rules, from, to }, text, { review: true });
      expect(verdict).toMatchObject({
        moves: choices.length,
        validMoves: steps.length,
        state,
        optimum: String(distance(from)),
        remaining: shown(distance(state)),
        firstWasted: steps.findIndex(({ wasted }) => wasted) + 1 || null,
        excess: error === null && state === to ? String(spent - distance(from)) : null,
        review: steps,
      });
      expect(verdict.error?.line ?? null).toBe(error);
      expect(verdict.verdict === "optimal").toBe(error === null && state === to && spent === distance(from));
    });
    fc.assert(property, { numRuns: 16 });
  });
});

describe("verdicts", () => {
  test.each([
    [{ discs: 2 }, "", "no-answer", "No answer: no move was found."],
    [{ from: "AB", to: "AB" }, "", "optimal", "Optimal: solved in 0 moves, the fewest possible."],
    [{ discs: 1 }, "AB BC", "solved", "Solved in 2 moves, 1 move over the optimum."],
    [{ discs: 2 }, "AC AB CB", "wrong-peg", expect.stringContaining("with 3 moves still to go")],
    [{ discs: 2 }, "AC CA", "incomplete", "Incomplete: the list ends after 2 legal moves, with 3 moves still to go."],
    [{ discs: 2, to: "AC" }, "AC AB CB", "incomplete", expect.any(String)],
    [
      { discs: 1 },
      "AC\nAB",
      "illegal",
      "Illegal at move 2 (line 2), from A to B. Peg A is empty. The goal had been reached at move 1.",
    ],
    [{ discs: 2 }, "Move disc 2 from A to B", "illegal", expect.stringContaining("The top disc on peg A is 1, not 2.")],
    [{ discs: 2 }, "1 4", "illegal", expect.stringContaining("There is no peg 4: the pegs are 1 to 3.")],
    [{ discs: 1, rules: "magnetic", to: "C:R" }, "AC", "incomplete", expect.any(String)],
  ])("%j %j", (puzzle, text, name, sentence) => {
    const verdict = check(puzzle, text);
    expect([verdict.verdict, describeVerdict(verdict)]).toEqual([name, sentence]);
  });

  test("an unproved optimum is never called optimal", () => {
    const puzzle = { discs: 40, pegs: 6 };
    expect(check(puzzle, written(puzzle))).toMatchObject({ verdict: "solved", optimality: "conjectured", excess: "0" });
    expect(() =>
      review(parsePuzzle(puzzle), replayMoves(parsePuzzle(puzzle), "", {}), new Budget({ work: 1e4 }), { exact: true }),
    ).toThrow(expect.objectContaining({ code: "SEARCH_LIMIT" }));
  });

  test("out of reach, it says so and still gives legality", () => {
    const puzzle = parsePuzzle({ discs: 40, pegs: 4 });
    const verdict = review(puzzle, replayMoves(puzzle, "AB AC AD BC AB BA AB AB", {}), new Budget({ work: 1 }));
    expect(verdict).toMatchObject({ verdict: "illegal", optimum: "2817", optimality: "proved", remaining: null });
    expect(verdict.notes).toEqual([expect.stringContaining("out of reach")]);
  });

  test("an unreachable goal is a note", () => {
    expect(check({ discs: 2, arcs: "AC" }, "AC")).toMatchObject({
      verdict: "incomplete",
      optimum: null,
      notes: [expect.stringContaining("No list")],
    });
  });

  test("moves may be given as play takes them", () => {
    expect(check({ discs: 5 }, solve({ discs: 5 }))).toMatchObject({ verdict: "optimal", span: null });
    expect(check({ discs: 2 }, [{ from: 0, to: 7 }]).error).toMatchObject({ code: "no-such-peg", line: null });
    expect(check({ discs: 2 }, [[0, 1], "A C", { from: 1, to: 2 }]).verdict).toBe("optimal");
    expect(() => check({ discs: 2 }, [[0]])).toThrow(/is not a move/);
    expect(() => check({ discs: 2 }, null)).toThrow(/not a list/);
  });
});

describe("every format of solve is read back", () => {
  test.each(Object.keys(MOVE_FORMATS))("%s", (format) => {
    const roundTrip = (puzzle) => {
      const text = written(puzzle, format);
      expect(check(puzzle, text), text).toMatchObject({
        verdict: "optimal",
        moves: Number(solve(puzzle).length),
        notes: [],
      });
      expect(check(puzzle, text, { notation: format }).verdict, text).toBe("optimal");
    };
    fc.assert(fc.property(anyEnds(1, 5), roundTrip), { numRuns: 12 });
    fc.assert(
      fc.property(anyEnds(1, 4, 5), (ends) => roundTrip({ ...ends, pegs: 5 })),
      { numRuns: 6 },
    );
    for (const puzzle of [{ discs: 0 }, { discs: 10 }, { discs: 12, pegs: 16 }]) roundTrip(puzzle);
    if (format === "pddl") return;
    for (const rules of ["cyclic", "linear", "star", "magnetic"])
      for (const discs of [1, 2, 3]) roundTrip({ discs, rules });
    for (const rules of ["bottleneck", "double", "bicolor", "antwerp", "rainbow"]) roundTrip({ discs: 2, rules });
    roundTrip({ from: "ABCAB", to: "tower" });
    roundTrip({ rules: "london", from: "[[1,2],[3],[]]", to: "[[3,2,1],[],[]]" });
  });
});

describe("long lists", () => {
  const replaced = (text, line, by) => text.slice(0, 4 * (line - 1)) + by + text.slice(4 * line);

  test("a fault is found wherever it is, past the moves that are kept too", () => {
    const puzzle = { discs: 21 };
    const text = written(puzzle);
    for (const line of [4097, 2 ** 20 - 1, 2 ** 20 + 1, 2_000_001]) {
      const { from, to } = solve(puzzle).move(line);
      const detour = pair({ from, to: 3 - from - to }) + pair({ from: 3 - from - to, to });
      expect(check(puzzle, replaced(text, line, detour))).toMatchObject({
        verdict: "solved",
        excess: "1",
        firstWasted: line,
        reachedGoalAt: 2 ** 21,
      });
      expect(check(puzzle, replaced(text, line, pair({ from: to, to })))).toMatchObject({
        moves: 2 ** 21 - 1,
        firstWasted: null,
        error: { move: line, line, state: String(solve(puzzle).stateAfter(line - 1)) },
      });
    }
  });

  test.each(["text", "json"])("a wrongly named disc in %s", (format) => {
    const text = written({ discs: 15 }, format);
    const [right, wrong] = format === "text" ? ["disc 1 ", "disc 2 "] : ["[1,", "[2,"];
    const place = text.lastIndexOf(right);
    const { error } = check({ discs: 15 }, text.slice(0, place) + wrong + text.slice(place + right.length));
    expect(error).toMatchObject({ code: "wrong-disc", move: 32_767, line: format === "text" ? 32_767 : 1 });
  });

  test.each(["csv", "jsonl", "states", "pddl"])("a fault late in %s is found with its line", (format) => {
    const lines = written({ discs: 14 }, format).split("\n");
    const header = lines.length - 2 ** 14;
    expect(check({ discs: 14 }, lines.join("\r\n"))).toMatchObject({ verdict: "optimal", notes: [] });
    const { moves, error } = check({ discs: 14 }, lines.toSpliced(15_000 + header, 1).join("\n"));
    expect([moves, error.move, error.line]).toEqual([2 ** 14 - 2, 15_001, 15_001 + header]);
  });

  test("steps are still counted after many that were read quickly", () => {
    const lines = written({ discs: 13 }, "text").split("\n", 8191);
    const steps = lines.map((line, index) => `${index + 1}. ${line}`);
    const text = steps.toSpliced(6144, 0, "Here is the full list:").join("\n");
    expect(check({ discs: 13 }, text)).toMatchObject({ verdict: "optimal", otherCandidates: 0 });
  });

  test("the kernel agrees with the board on more discs than it holds, and on restricted moves", () => {
    const larger = `${"C".repeat(18)}A`;
    for (const puzzle of [
      { discs: 9, rules: "linear" },
      { from: `AAAAAAAAAAAAAA${larger}`, to: `BBBBBBBBBBBBBB${larger}` },
      { discs: 60, pegs: 4 },
    ]) {
      const moves = [...solve(puzzle), { from: 2, to: 0 }, { from: 2, to: 0 }];
      const { verdict, validMoves, reachedGoalAt, state } = check(puzzle, moves);
      expect(check(puzzle, moves.map(pair).join(""))).toMatchObject({
        verdict: "illegal",
        validMoves,
        reachedGoalAt,
        state,
      });
      expect([verdict, reachedGoalAt]).toEqual(["illegal", moves.length - 2]);
    }
  });

  test.each([" ", ", ", ","])("one line with %j between the moves", (separator) => {
    const line = written({ discs: 14 }, "judge").split("\n").slice(1).join(separator);
    expect(check({ discs: 14 }, line)).toMatchObject({ verdict: "optimal", notes: [] });
  });

  test("a list in brackets stays whole across its lines", () => {
    const text = written({ discs: 13 }, "json")
      .replace("[1,0,2]", "[2,0,2]")
      .replace(/(?:\[\d+,\d,\d\],){7}/g, "$& \n");
    expect(check({ discs: 13 }, text)).toMatchObject({ moves: 8191, otherCandidates: 0, error: { move: 1 } });
  });

  test("the chunks make no difference", () => {
    const text = `Title → é\r\n${written({ discs: 14 }).replaceAll("\n", "\r\n")}A ?\r\nA B\r\n`;
    const whole = check({ discs: 14 }, text);
    expect(whole.error).toMatchObject({ code: "unreadable", line: 2 ** 14 + 1 });
    for (const size of [7, 4099]) {
      const puzzle = parsePuzzle({ discs: 14 });
      const reader = new TextReader(parseReading(puzzle, {}));
      for (let start = 0; start < text.length; start += size) reader.write(text.slice(start, start + size));
      expect(review(puzzle, reader.end(), Budget.fixed())).toEqual(whole);
    }
  });
});

describe("any text gives a verdict", () => {
  const PARTS = [
    ...[
      "Move",
      "disk",
      "from",
      "to",
      "peg",
      "on",
      "left",
      "source",
      "moves = [",
      "wait",
      "Step",
      "state",
      "d1",
      "peg2",
    ],
    ...["A", "B", "C", "Z", "AC", "AA", "BAA", "AA:R", "0", "1", "2", "3", "99", "1e9", "9999999999", "[[2,1],[],[]]"],
    ...["[", "]", "(", ")", "{", "}", ",", ";", ":", "|", "->", "...", "#", '"', "\\", "\n", "\n", "\r", "\t", "```"],
    ...[
      "<answer>",
      "</answer>",
      "<think>",
      "</think>",
      "from,to\n",
      "A C\n",
      "[1,0,2],",
      "(move d1 d2 peg3)",
      "\ud800",
      "\\boxed{",
      "2 disks",
      "Mover disco 1 de A a B\n",
      "移到",
      "A: 2 1\n",
      "2r",
    ],
  ];
  const soup = fc.array(fc.tuple(fc.constantFrom(...PARTS), fc.constantFrom("", " ")), { maxLength: 40, size: "max" });
  const puzzles = fc.constantFrom(
    { discs: 0 },
    { discs: 1 },
    { discs: 2 },
    { discs: 3, pegs: 4 },
    { discs: 2, rules: "magnetic" },
    { discs: 2, rules: "bicolor" },
    { rules: "london", to: "[[1],[2],[3]]" },
  );

  test("parts of notations in any order, and any characters", () => {
    const texts = fc.oneof(
      { weight: 5, arbitrary: soup.map((parts) => parts.flat().join("")) },
      fc.string({ unit: "binary" }),
    );
    const notations = fc.constantFrom("auto", "auto", "auto", ...Object.keys(MOVE_FORMATS));
    const property = fc.property(puzzles, texts, notations, (puzzle, text, notation) => {
      const { moves, validMoves, span, error } = check(puzzle, text, { notation });
      expect(validMoves + Number(error !== undefined)).toBeLessThanOrEqual(moves);
      expect(span === null || (span.start < span.end && span.end <= text.length)).toBe(true);
      expect(error?.reason ?? "").not.toMatch(/undefined|NaN/);
    });
    fc.assert(property, { numRuns: 600 });
  });

  test.each(["[", "7", " ", "<", "[[1,", "(", '"'])("a long run of %j", (unit) => {
    expect(check({ discs: 3 }, unit.repeat(2 ** 17 / unit.length)).verdict).toBe("no-answer");
  });
});
