import { describe, expect, test } from "vitest";
import { RULES_NAMES } from "../src/engine/variants/index.js";
import { hanoi, shell } from "./support/command.js";
import { plainLayers } from "./support/plain-search.js";

describe("hanoi rules", () => {
  test("lists every rule set with a sentence and an example that runs", () => {
    const entries = JSON.parse(hanoi("rules --json").stdout);
    const text = hanoi("rules").stdout;
    expect(entries.map(({ name }) => name).sort()).toEqual([...RULES_NAMES, "arcs"].sort());
    for (const { name, description, example } of entries) {
      expect(text.replace(/\s+/g, " ")).toContain(`${name} ${description} ${example}`);
      expect(shell(example)).toMatchObject({ status: 0, stderr: "" });
    }
  });

  test("shows one by name", () => {
    expect(hanoi("rules Star").stdout).toMatch(/^star\n.*\n.*--rules star.*\n$/);
    expect(hanoi("rules stair")).toMatchObject({ status: 2, stderr: expect.stringContaining("star") });
  });
});

test.each([
  ["4 --rules cyclic --pegs 4", { rules: "cyclic", pegs: 4 }, "AAAA"],
  ["3 --rules magnetic --peg-colors RNB", { pegColors: "RNB" }, "AAA:RRR"],
  ["--rules london", { rules: "london" }, "[[3,2,1],[],[]]"],
])("graph layers %s", (words, rules, start) => {
  const lines = plainLayers(rules, start).map((count, depth) => `${depth} ${count}\n`);
  expect(hanoi(`graph layers ${words}`).stdout).toBe(lines.join(""));
});

test("an unreachable goal is status 1 with the reason, also after a search", () => {
  for (const words of ["3 --arcs AB,BC,AC", "--from DBA --to DCD --pegs 4 --arcs AB,BC,CA,CD"]) {
    expect(hanoi(`solve ${words}`)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^hanoi: The goal cannot be reached: no allowed moves lead back/),
    });
  }
});

test("a deeply nested upper bound is counted, and is flagged", () => {
  const { status, stdout, stderr } = hanoi("count 3000 --pegs 4 --rules cyclic --json");
  expect([status, JSON.parse(stdout).optimality]).toEqual([0, "upper-bound"]);
  expect(stderr).toMatch(/is an upper bound, not proved optimal/);
});
