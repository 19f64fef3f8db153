import { parser } from "pddl-workspace";
import strips from "strips";
import { expect, test } from "vitest";
import { check } from "../../grading/check/check.js";
import { solve } from "../solve/solve.js";
import { fromPddl, toPddl } from "./pddl.js";

test("pddl-workspace parses the domain and the problem", async () => {
  const { domain, problem } = toPddl({ from: "ABA", to: "DDD", pegs: 4 });
  const parsedDomain = parser.PddlDomainParser.parseText(domain);
  const parsedProblem = await parser.PddlProblemParser.parseText(problem);
  expect([parsedDomain.getParsingProblems(), parsedProblem.getParsingProblems()]).toEqual([[], []]);
  expect(parsedDomain.getActions().map(({ name }) => name)).toEqual(["move"]);
  expect(parsedProblem.domainName).toBe(parsedDomain.name);
  expect(parsedProblem.getInits().map((fact) => fact.getVariableName())).toEqual(
    expect.arrayContaining(["on d1 d3", "on d2 peg2", "clear peg4", "smaller d3 d1"]),
  );
});

test.each([{ discs: 2 }, { from: "AB", to: "BA" }, { from: "AB", to: "DD", pegs: 4 }])(
  "the strips planner finds a shortest plan for %j, and it is read back",
  async (puzzle) => {
    const { domain, problem } = toPddl(puzzle);
    const loaded = await new Promise((resolve) => strips.load(domain, problem, (...both) => resolve(both), true));
    const [{ path }] = strips.solve(...loaded, false);
    const plan = path.map((action) => `(${action})`).join("\n");
    expect(check(puzzle, plan)).toMatchObject({ verdict: "optimal", moves: Number(solve(puzzle).length) });
  },
);

test("other rules and huge problems are refused", () => {
  expect(() => toPddl({ discs: 3, rules: "cyclic" })).toThrow(/only the classic rules/);
  expect(() => toPddl({ discs: 1001 })).toThrow(expect.objectContaining({ code: "TOO_LARGE" }));
});

const problem = (objects, init, goal) =>
  `; (on x y)\n(define (problem p) (:domain d) (:objects ${objects}) (:init ${init}) (:goal (and ${goal})))`;

test.each([
  [toPddl({ from: "AB", to: "DD", pegs: 4 }).problem, "AB", "DD", "(move d2 peg2 peg4) (move d1 peg1 d2)"],
  [
    problem(
      "P1 P2 P3 D1 D307",
      "(SMALLER D1 D1) (SMALLER D307 D1) (SMALLER D1 P2) (SMALLER D1 P3) (MOVE D1 P1 P2) (ON D1 P1) (ON D307 D1)",
      "(ON D1 P3) (ON D307 D1)",
    ),
    "AA",
    "CC",
    "(move d307 d1 p2) ; p1 -> p2\n(move d1 p1 p3)\n(move d307 p2 d1)",
  ],
  [
    problem(
      "a b - disk left mid right - peg s1 s2 - step",
      "(on-peg a mid) (on-peg b right) (larger b a) (larger left a) (succ s1 s2)",
      "(on-disc a b) (on-peg b left)",
    ),
    "BC",
    "AA",
    "(move b right left s1 s2)\n(move a mid left s2 s3)",
  ],
  [
    problem("x y z big wee", "(on x big) (on big wee) (clear wee) (clear y) (clear z)", "(on x big) (on z wee)"),
    "AA",
    "CA",
    "0: MOVE WEE BIG Z",
  ],
])("problem %# is read, and its plan with its own names", (text, from, to, plan) => {
  expect(fromPddl(text)).toMatchObject({ from, to });
  expect(check(fromPddl(text), plan).verdict).toBe("optimal");
});

test.each([
  [toPddl({ discs: 2 }).domain, /not the domain/],
  [problem("a b p q r - peg", "(on a p) (on b q)", "(on a r) (on b p)"), /whether "a" or "b" is the smaller/],
  [problem("a b p q r - peg", "(on a b) (on b p)", "(on b a) (on a r)"), /one on a smaller/],
  [problem("a b p q r - peg", "(on a b) (on b p)", "(on b r)"), /where "a" is in the goal/],
  [problem("a p q", "(on a p)", "(on a q)"), /has 2 pegs/],
])("problem %# is refused", (text, message) => {
  expect(() => fromPddl(text)).toThrow(message);
});
