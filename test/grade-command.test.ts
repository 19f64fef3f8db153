import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { axeViolations, openPage } from "./support/browser.js";
import { HANOI, hanoi, scratchFile, scratchFolder, shell } from "./support/command.js";

const HOSTILE = '=1+1<img src=x onerror="alert(1)">';
const ROWS = [
  { id: 1, model: "small", discs: 2, response: "AB AC BC" },
  { id: 2, model: "small", discs: 10, response: "AB AB" },
  { id: 3, model: "small", discs: 10, response: "AB AC BC AC AC" },
  { id: -4, model: HOSTILE, disks: 2, response: null, late: "field" },
  { id: 5, discs: "many" },
];
const input = ROWS.map((row) => `${JSON.stringify(row)}\n`).join("");
const verdicts = (stdout) => stdout.match(/(?<="verdict":")[^"]+/g);

test("a row out for each row in, from gzip too, and a damaged end loses no earlier row", () => {
  const expected = ["optimal", "illegal", "illegal", "no-answer", "bad-row"];
  const { status, stdout, stderr } = hanoi(["grade", scratchFile(gzipSync(input))]);
  expect([status, verdicts(stdout)]).toEqual([0, expected]);
  expect(stderr).toContain("1 of 5 rows could not be graded");
  const cut = hanoi("grade", { input: gzipSync(input).subarray(0, -4) });
  expect([cut.status, verdicts(cut.stdout)]).toEqual([2, expected]);
});

test("each row is answered as soon as it arrives", async () => {
  const grader = spawn(process.execPath, [HANOI, "grade"]);
  const lines = createInterface({ input: grader.stdout })[Symbol.asyncIterator]();
  for (const row of [{}, ...ROWS]) {
    grader.stdin.write(`${JSON.stringify(row)}\n`);
    expect(JSON.parse((await lines.next()).value).id).toBe(row.id);
  }
  grader.stdin.end();
  expect(await once(grader, "close")).toEqual([0, null]);
});

test("CSV has every field, and a formula stays text", () => {
  const rows = parse(hanoi("grade --format csv", { input }).stdout, { columns: true, bom: true });
  expect(rows[1]).toMatchObject({ id: "2", verdict: "illegal", errorMove: "2", optimum: "1023", late: "" });
  expect(rows[3]).toMatchObject({ id: "-4", model: `'${HOSTILE}`, late: "field" });
  expect(rows[4]).toMatchObject({ verdict: "bad-row", errorLine: "5" });
});

test("a summary is by disc count or by any field", () => {
  expect(hanoi(["grade", "--summary", scratchFile(input, "rows.jsonl")]).stdout).toMatchInlineSnapshot(`
    "discs  rows  left out  solved   rate  95% interval  optimal  illegal  first error  cut off  length
    2         2         0       1  50.0%     9.5–90.5%        1        0            –     0.0%       4
    10        2         0       0   0.0%     0.0–65.8%        0        2            3     0.0%      10
    many      0         1       0      –             –        0        0            –        –       –

    First errors: 2 larger-on-smaller.
    "
  `);
  const byModel = hanoi("grade --summary --by model --format jsonl", { input }).stdout.trimEnd().split("\n");
  expect(JSON.parse(byModel[1])).toMatchObject({ model: "small", rows: 3, solvedRate: 1 / 3, medianFirstError: 3 });
  const sheet = hanoi("grade --summary --by modle,discs --pass-at 1 --format csv", { input });
  expect(sheet.stderr).toContain('No row has the field "modle"');
  expect(sheet.stdout).toMatch(
    /^modle,discs,rows,solved,solvedRate,medianFirstError,optimal,wrong-peg,incomplete,illegal,no-answer,intervalLow,intervalHigh,meanScore,cutOffRate,medianLength,pass@1,error larger-on-smaller,unreadable,leftOut,wrongStates,refusedSteps,medianOutputTokens,medianReasoningTokens\n/,
  );
  expect(parse(sheet.stdout, { columns: true })).toMatchObject([
    { discs: "2", rows: "2", solved: "1", optimal: "1", "pass@1": "0.5", "error larger-on-smaller": "0" },
    { discs: "10", solved: "0", illegal: "2", intervalLow: "0", "error larger-on-smaller": "2" },
    { discs: "many", leftOut: "1", solvedRate: "" },
  ]);
});

test("a report never replaces the rows or another file, and is written though the reader goes", () => {
  const cwd = scratchFolder();
  for (const name of ["rows", "notes"]) writeFileSync(join(cwd, name), input);
  for (const words of ["--force --report rows < rows", "rows --report notes", "rows >> rows"]) {
    expect(shell(`hanoi grade ${words}`, { cwd })).toMatchObject({ status: 2, stdout: "" });
  }
  expect(["rows", "notes"].map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual([input, input]);
  expect(shell("hanoi grade rows --report page.html | true", { cwd }).status).toBe(0);
  expect(existsSync(join(cwd, "page.html"))).toBe(true);
});

test("a class is marked from a folder, and whoever is missing is named", () => {
  const folder = scratchFolder();
  const files = { "Zoe\u0308.txt.txt": "AC", "j.bo.md": "AB AB", "cy.docx": "PK\x03\x04", "di.txt": "", "di.md": "" };
  for (const [name, text] of Object.entries({ ...files, "7_b-1.txt": "AC", "stranger.txt": "", ".DS_Store": "" }))
    writeFileSync(join(folder, name), text);
  mkdirSync(join(folder, "ed"));
  const input = "id,discs\nzoë,1\nj.bo,2\ncy,3\ndi,3\ned,3\nj,3\nzo\ufffd,1\nJ.Bo,3\n7/b:1,1\n";
  const { status, stdout, stderr } = hanoi(["grade", "--responses", folder, "--format", "csv"], { input });
  expect([status, stdout[0]]).toEqual([0, "\ufeff"]);
  expect(parse(stdout, { columns: true, bom: true })).toMatchObject([
    { verdict: "optimal", score: "1" },
    { verdict: "illegal", file: "j.bo.md" },
    ...["zip archive", "one id", "a folder"].map((cause) => ({ errorReason: expect.stringContaining(cause) })),
    { verdict: "no-answer", file: "" },
    { errorReason: expect.stringContaining("UTF-8") },
    { file: "j.bo.md" },
    { verdict: "optimal" },
  ]);
  expect(stderr).toContain('first in the field "id" at line 8');
  expect(stderr).toContain('missing for 1 of 9 rows: "j".');
  expect(stderr).toContain(
    'Several rows took their answer from "j.bo.md"; check the ids.\nNo row\'s id matches 1 file: "stranger.txt".',
  );
});

test("the report is one accessible page of plots, in which names stay text", async () => {
  const path = join(scratchFolder(), "report.html");
  expect(verdicts(hanoi(["grade", "--by", "model", "--report", path], { input }).stdout)).toHaveLength(5);
  const page = await openPage(pathToFileURL(path).href);
  expect(
    await page
      .getByRole("img", { name: /^Solved rate/ })
      .locator("circle")
      .count(),
  ).toBe(3);
  expect(await page.getByRole("rowheader").allTextContents()).toEqual([
    HOSTILE,
    "small",
    "(none)",
    "larger-on-smaller",
  ]);
  expect(await page.locator("img, script, link").count()).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});

test("a report with every column fits the width of A4 in print", async () => {
  const usage = { completion_tokens: 64000, completion_tokens_details: { reasoning_tokens: 60000 } };
  const more = [
    { discs: 1, response: "AC", refusedSteps: 2, usage },
    { discs: 1, step: true, response: { move: [1, 0, 2], next_state: [[], [1], []] } },
    { discs: 1, verdict: "unreadable" },
  ];
  const path = join(scratchFolder(), "report.html");
  const rows = input + more.map((row) => JSON.stringify(row)).join("\n");
  hanoi(["grade", "--by", "model", "--pass-at", "1,2,5", "--report", path], { input: rows });
  const page = await openPage(pathToFileURL(path).href);
  const width = Math.floor((190 / 25.4) * 96);
  await page.setViewportSize({ width, height: 1000 });
  await page.emulateMedia({ media: "print" });
  expect(await page.getByRole("columnheader").count()).toBe(20);
  expect((await page.locator("table").first().boundingBox()).width).toBeLessThanOrEqual(width);
  expect(await page.getByRole("img", { name: /^(Output|Reasoning) tokens/ }).count()).toBe(2);
});
