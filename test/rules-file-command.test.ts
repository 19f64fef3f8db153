import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PUZZLE_GROUP, readOptions } from "../src/engine/notation/options.js";
import { parseLink } from "../src/web/app/storage/link.js";
import { hanoi, scratchFolder, shell } from "./support/command.js";
import { inTerminal } from "./support/terminal.js";

const NEIGHBOURS = `export default {
  name: "neighbours",
  allows: ({ disc, from, to, stack }) => Math.abs(from - to) === 1 && disc < (stack.at(-1) ?? Infinity),
};`;

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { cwd };
}

test.each([
  ["hanoi count 5 $R", /^242\n$/],
  ["hanoi solve 3 $R | hanoi check 3 $R", /optimal/i],
  ["hanoi graph stats 3 $R --json", /"states":"27"/],
  ["hanoi draw solution 2 $R", /^<svg/],
  ["echo A C | hanoi play 1 $R 2>&1; true", /do not allow disc 1 from A to C/],
  ["hanoi generate 3 --seed 1 $R | hanoi worksheet - $R", /neighbours/],
])("%s", (line, output) => {
  const result = shell(`R="--rules ./rules.mjs"; ${line}`, folderWith({ "rules.mjs": NEIGHBOURS }));
  expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(output) });
});

test("rows and logs are graded under their own rules or not at all", () => {
  const folder = folderWith({ "rules.mjs": NEIGHBOURS, "edited.mjs": NEIGHBOURS.replace("=== 1", ">= 1") });
  const rows = hanoi("generate 3 --seed 1 --solution --rules rules.mjs", folder).stdout;
  const verdict = (flags, input) => JSON.parse(hanoi(`grade ${flags}`, { ...folder, input }).stdout).verdict;
  const verdicts = ["--rules rules.mjs", "", "--rules linear", "--rules edited.mjs"].map((flag) =>
    verdict(`--response-field solution ${flag}`, rows),
  );
  expect(verdicts).toEqual(["optimal", "bad-row", "bad-row", "bad-row"]);
  hanoi("env 1 --rules rules.mjs --log log.jsonl", {
    ...folder,
    input: '{"reset":{}}\n{"step":"AB"}\n{"step":"BC"}\n',
  });
  expect([verdict("log.jsonl --rules rules.mjs"), verdict("log.jsonl")]).toEqual(["optimal", "bad-row"]);
});

test.each([
  ["count 3 --rules ./missing.js", /no such file/],
  ["count 3 --rules ./", /is a folder/],
  ["count 3 --rules syntax.mjs", /Cannot load "syntax.mjs".*SyntaxError/],
  ["count 3 --rules named.mjs", /default export of "named.mjs"/],
  ["count 3 --rules throws.mjs", /threw "Error: oops" for disc 1/],
  ["study design 3 --distance 2 --rules rules.mjs", /protocol cannot hold/],
  ["draw state 3 --rules rules.mjs --format svg --out rules.mjs --force", /rules.mjs/],
])("%s is refused", (words, message) => {
  const folder = folderWith({
    "rules.mjs": NEIGHBOURS,
    "syntax.mjs": "export default {",
    "named.mjs": "export const rules = {};",
    "throws.mjs": 'export default { name: "a", allows() { throw new Error("oops"); } };',
  });
  expect(hanoi(words, folder)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a rule that throws during a game ends it with the error", async () => {
  const { cwd } = folderWith({ "a.mjs": 'export default { name: "a", allows: ({ disc }) => disc === 1 || oops };' });
  const terminal = inTerminal(`hanoi play 2 --rules ${cwd}/a.mjs`);
  await expect.poll(terminal.text, { timeout: 20_000, interval: 20 }).toMatch("Your moves");
  terminal.type("abac");
  expect(await terminal.exit).toBe(2);
  expect(terminal.text()).toMatch(/^hanoi: The rules "a" threw "ReferenceError/);
});

test("only the flag loads code", () => {
  const folder = folderWith({ "marks.mjs": `import fs from "node:fs"; fs.writeFileSync("mark", ""); ${NEIGHBOURS}` });
  const puzzle = { discs: 2, rules: "./marks.mjs" };
  const lines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
  const request = (id, method, params) => ({ jsonrpc: "2.0", id, method, params });
  const client = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  writeFileSync(join(folder.cwd, "study.json"), lines({ version: 1, problems: [puzzle] }));
  for (const [words, input] of [
    ["grade", lines({ ...puzzle, response: "A B" })],
    ["worksheet -", lines(puzzle)],
    ["env", lines({ reset: puzzle })],
    ["mcp", lines(request(1, "initialize", client), request(2, "tools/call", { name: "start", arguments: puzzle }))],
    ["study check study.json", ""],
  ]) {
    const { stdout, stderr } = hanoi(words, { ...folder, input });
    expect(stdout + stderr, words).toMatch(/classic, cyclic/);
  }
  expect(() => parseLink("#v=1&discs=2&rules=./marks.mjs")).toThrow("not a known rule set");
  // The elements read their attributes so.
  expect(() => readOptions(PUZZLE_GROUP, puzzle)).toThrow("not a known rule set");
  expect(existsSync(join(folder.cwd, "mark"))).toBe(false);
  hanoi("count 2 --rules ./marks.mjs", folder);
  expect(existsSync(join(folder.cwd, "mark"))).toBe(true);
});
