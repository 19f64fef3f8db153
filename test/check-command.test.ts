import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hanoi, scratchFile, scratchFolder, shell } from "./support/command.js";

describe("check", () => {
  test("an illegal move comes with its number, line, reason and a drawing", () => {
    const { status, stdout } = hanoi("check 2 --review", { input: "My moves\n\n1 2\n1 2\n" });
    expect(status).toBe(1);
    expect(stdout).toMatchInlineSnapshot(`
      "Move  Line  Disc  Pegs  To go
         1     3     1   A→B      2

      Illegal at move 2 (line 4), from A to B. Disc 2 cannot go on the smaller disc 1.

      Before that move:
        │      │      │
      (=2=)   (1)     │
      ━━┷━━━━━━┷━━━━━━┷━━
        A      B      C

      Moves        2, legal up to move 1
      Optimum      3 (proved)
      Still to go  2
      Read as      pairs, with peg A as 1
      "
    `);
  });

  test("a file gives the same verdict however it was saved", () => {
    const text = "Züge\r\n“A–B”\r\nA–C\rB–C";
    const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
    const windows = Buffer.from("Z\xfcge\r\n\x93A\x96B\x94\r\nA\x96C\rB\x96C", "latin1");
    for (const bytes of [`\ufeff${text}`, utf16, Buffer.from(utf16).swap16(), windows, gzipSync(utf16)]) {
      const { status, stdout, stderr } = hanoi(["check", "2", "--json", "--moves", scratchFile(bytes)]);
      expect([status, stderr, JSON.parse(stdout).verdict]).toEqual([0, "", "optimal"]);
    }
  });

  test("many files and folders get a row each, and one that cannot be read stops nothing", () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "class/cy"), { recursive: true });
    const files = { "ann.txt": "AB AC BC", "bo.txt": "A B\nA B", "cy/work.docx": "PK\x03\x04", ".DS_Store": "" };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, "class", name), text);
    const { status, stdout } = hanoi("check --moves class --moves =gone.txt 2 --format csv", { cwd });
    expect([
      status,
      ...stdout
        .trimEnd()
        .split("\n")
        .map((row) => row.split(",", 3).join()),
    ]).toEqual([
      1,
      "file,verdict,line",
      "class/ann.txt,optimal,",
      "class/bo.txt,illegal,2",
      "class/cy/work.docx,bad-row,",
      "'=gone.txt,bad-row,",
    ]);
  });

  test("a reader that goes early does not change the exit status", () => {
    const line =
      '(hanoi solve 13; echo "Move disc 1 from A to B") | { hanoi check 13 --review; echo $? >&2; } | head -1';
    expect(shell(line).stderr).toBe("1\n");
  });

  test("a PDDL problem gives the puzzle, and the names of its plans", () => {
    const problem = scratchFile(hanoi("pddl --from AB --to CC").stdout.replaceAll("d2", "big"));
    const input = hanoi(["solve", "--from", `@${problem}`, "--format", "pddl"]).stdout;
    expect(input).toBe("(move big peg2 peg3)\n(move d1 peg1 big)\n");
    expect(hanoi(["check", "--from", `@${problem}`], { input }).status).toBe(0);
  });

  test("a long list streams through a small heap", () => {
    // With a young generation larger than the old one, Node 24 can give up while only half the heap is in use.
    const heap = "--max-old-space-size=16 --max-semi-space-size=1";
    const line = `hanoi solve 23 --format pairs | "$NODE" ${heap} "$HANOI" check 23 --json`;
    expect(JSON.parse(shell(line).stdout)).toMatchObject({ verdict: "optimal", moves: 2 ** 23 - 1 });
  });

  test("distances are found by search, and what is unproved or unknown is said on standard error", () => {
    const small = hanoi("check 6 --pegs 4 --json", { input: "AB BC" });
    expect(JSON.parse(small.stdout)).toMatchObject({ optimum: "17", firstWasted: 2, remaining: "16" });
    const large = shell("hanoi solve 40 --pegs 5 | hanoi check 40 --pegs 5");
    expect(large).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Solved/) });
    expect(large.stderr).toContain("The optimum is conjectured");
  });

  test.each([
    ["check 3 --moves missing.txt", "", /no such file/],
    ["check 3 --peg-base 2", "", /0 or 1/],
    ["check 3 homework.txt", "", /with --moves/],
    ["check 3", "PK\x03\x04", /save it as CSV/],
    ["check 3", gzipSync("A C\n").subarray(0, -6), /damaged gzip/],
  ])("%s is refused", (words, input, message) => {
    expect(hanoi(words, { input })).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("any bytes give a verdict or a clear error", () => {
    const starts = fc.constantFrom([], [0xff, 0xfe], [0x1f, 0x8b], [0xef]);
    const property = fc.property(starts, fc.uint8Array({ maxLength: 300, size: "max" }), (start, bytes) => {
      expect(hanoi("check 3", { input: Buffer.from([...start, ...bytes]) }).status).toBeOneOf([1, 2]);
    });
    fc.assert(property, { numRuns: 3 });
  });
});

test("generate, solve and grade fit together", () => {
  const { stdout, stderr } = hanoi("generate 4 --pegs 4 --count 3 --seed 7 --distance 5-7 --ends to-tower");
  const rows = stdout.trimEnd().split("\n").map(JSON.parse);
  expect([rows.length, stderr]).toEqual([3, ""]);
  const [row] = rows;
  const response = hanoi(`solve --pegs 4 --from ${row.from} --to ${row.to}`).stdout;
  const graded = hanoi("grade", { input: JSON.stringify({ ...row, response }) });
  expect(JSON.parse(graded.stdout)).toMatchObject({ ...row, verdict: "optimal" });
  expect(hanoi("generate 3 --ends towers --count 7 --seed 1")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Only 6"),
  });
});

test("pddl writes to files or to standard output, and only for classic rules", () => {
  const cwd = scratchFolder();
  expect(hanoi("pddl 3 --domain d.pddl --problem p.pddl", { cwd }).stdout).toBe("");
  expect(["d.pddl", "p.pddl"].map((name) => readFileSync(join(cwd, name), "utf8")).join("")).toBe(
    hanoi("pddl 3").stdout,
  );
  expect(hanoi("pddl 3 --rules cyclic --domain none.pddl", { cwd }).status).toBe(2);
  expect(existsSync(join(cwd, "none.pddl"))).toBe(false);
  expect(hanoi("solve 3 --rules cyclic --format pddl")).toMatchObject({ status: 2, stdout: "" });
  expect(hanoi("solve 3 --format pddl --skip 2 --limit 1").stdout).toBe("(move d1 peg3 d2)\n");
});
