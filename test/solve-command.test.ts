import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hanoi, scratchFile, scratchFolder, shell } from "./support/command.js";
import { plainReplay } from "./support/plain-search.js";
import { inTerminal } from "./support/terminal.js";

describe("formats", () => {
  test.each([
    ["text", "Move disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C\n"],
    ["pairs", "A B\nA C\nB C\n"],
    ["judge", "3\n1 2\n1 3\n2 3\n"],
    ["json", "[[1,0,1],[2,0,2],[1,1,2]]\n"],
    ["csv", "move,disc,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\n"],
    ["states", "AA\nBA\nBC\nCC\n"],
  ])("%s", (format, stdout) => {
    expect(hanoi(`solve 2 --format ${format}`)).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("textbook prints the fifteen lines of the classic exercise", () => {
    const pairs = "12 13 23 12 31 32 12 13 23 21 31 23 12 13 23".split(" ");
    expect(hanoi("solve 4 --format textbook").stdout).toBe(
      pairs.map(([from, to]) => `Move one disk from ${from} to ${to}\n`).join(""),
    );
  });

  test("jsonl numbers its moves exactly past 2^53", () => {
    expect(JSON.parse(hanoi("solve 64 --skip 2^63-1 --limit 1 --format jsonl").stdout)).toEqual({
      move: "9223372036854775808",
      disc: 64,
      from: "A",
      to: "C",
    });
  });

  test("no moves are still valid JSON", () => {
    expect(hanoi("solve 0 --format json").stdout).toBe("[]\n");
  });

  test("a long excerpt, made of reused blocks, is legal from end to end", () => {
    const puzzle = "--from ABCABCABCABCABCABCABCABC --to CABBACCBAABCCABBACCBAABA";
    const moves = JSON.parse(hanoi(`solve ${puzzle} --skip 1234567 --limit 300000 --format json`).stdout);
    const stateAfter = (count) => hanoi(`state ${puzzle} --after ${count}`).stdout.trim();
    const states = plainReplay(
      {},
      stateAfter(1234567),
      moves.map(([disc, from, to]) => ({ disc, from, to })),
    );
    expect(states.at(-1)).toBe(stateAfter(1534567));
  });
});

describe("answers", () => {
  test.each([
    ["count 64", "18446744073709551615"],
    ["count --from AAB --to BBA", "5"],
    ["count 0..3", "0 0\n1 1\n2 3\n3 7"],
    ["count 2..4 --rules cyclic --to B", "2 5\n3 15\n4 43"],
    ["count 2..4 --rules bicolor", "2 10\n3 29\n4 67"],
    ["count --from CABBA --to tower", "13"],
    ["state --to CCC --after 4", "BBC"],
    ["locate 3 --state BBC", "4"],
  ])("%s", (words, answer) => {
    expect(hanoi(words)).toEqual({ status: 0, stdout: `${answer}\n`, stderr: "" });
  });

  test("count reads its number from a pipe, which can be read only once", () => {
    expect(shell("echo 5 | hanoi count @/dev/stdin").stdout).toBe("31\n");
  });

  test("a row of a range that is not proved is a comment in the b-file", () => {
    const { stdout, stderr } = hanoi("count 199..200 --pegs 5");
    expect(stdout).toMatch(/^# 199 \d+ \(conjectured\)\n# 200 \d+ \(conjectured\)\n$/);
    expect(stderr).toMatch(/^Row 199: .* conjectured .*\nRow 200: .* conjectured /);
  });

  test("count --json says how sure it is and how many paths tie", () => {
    expect(JSON.parse(hanoi("count --from AB --to BA --json").stdout)).toMatchObject({
      moves: "3",
      cost: "3",
      optimality: "proved",
      lowerBound: "3",
      solutions: "2",
    });
  });

  test("locate exits 1 for a state off the path", () => {
    expect(hanoi("locate 3 --state BAA")).toMatchObject({ status: 1, stdout: "" });
  });

  test("state --draw shows each disc's number on its peg", () => {
    expect(hanoi("state 2 --after 1 --draw").stdout).toBe(
      ["  │      │      │", "(=2=)   (1)     │", "━━┷━━━━━━┷━━━━━━┷━━", "  A      B      C", ""].join("\n"),
    );
  });

  test("legend counts the days since 1883", () => {
    expect(JSON.parse(hanoi("legend --date 1884-01-01 --json").stdout)).toMatchObject({
      movesMade: "365",
      state: hanoi("state 64 --after 365").stdout.trim(),
    });
    expect(hanoi("legend --rate 1/second").stdout).toContain("584,554,049,253 years");
  });

  test.each([
    ["a byte-order mark and CRLF", Buffer.from("\ufeffaab\r\n")],
    ["UTF-16", Buffer.from("\ufeffA A B\r\n", "utf16le")],
  ])("an @file may have %s", (_, bytes) => {
    expect(hanoi(["count", "--from", `@${scratchFile(bytes)}`, "--to", "BBA"]).stdout).toBe("5\n");
  });
});

describe("bad input gets one sentence", () => {
  test.each([
    ["count --from ABX", 2, /peg X/],
    ["state 3 --after 8", 2, /past the end/],
    ["state 3 --after 9^999999999999", 3, /too large/],
    ["count 1000001", 3, /limit/],
    ["count --from @no-such-file", 2, /no such file/],
    ["solve 3 --format yaml", 2, /not a known format/],
    ["legend --date 2023-02-30", 2, /not a date/],
    ["sovle 3", 2, /Did you mean solve/],
  ])("%s", (words, status, message) => {
    const result = hanoi(words);
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
    expect(result.stderr).toMatch(/^hanoi: .*\n$/);
  });
});

describe("output", () => {
  test("a closed pipe ends quietly", () => {
    expect(shell("hanoi solve 64 --format pairs | head -1")).toEqual({ status: 0, stdout: "A B\n", stderr: "" });
  });

  test("a write that fails is an error", () => {
    // Where there is no /dev/full, a descriptor that is open only for reading fails too.
    const [redirect, message] = existsSync("/dev/full")
      ? [">/dev/full", /disk is full/]
      : ["1</dev/null", /Cannot write/];
    expect(shell(`hanoi solve 10 ${redirect}`)).toMatchObject({ status: 3, stderr: expect.stringMatching(message) });
  });

  test("a terminal is spared billions of moves", async () => {
    const terminal = inTerminal("hanoi solve 40", { cols: 200 });
    expect(await terminal.exit).toBe(3);
    expect(terminal.text()).toMatch(/1,099,511,627,775 moves.*--limit/);
  });

  test("a long write to a file shows a bar", async () => {
    const terminal = inTerminal(`hanoi solve 40 --format csv > ${join(scratchFolder(), "moves.csv")}`);
    await expect.poll(terminal.text, { timeout: 30_000 }).toMatch(/0% +[\d,]+ moves/);
    terminal.type("\x03");
    await terminal.exit;
  });

  test("a drawing has colour on a terminal, unless NO_COLOR is set", async () => {
    const hasColor = async (env) => {
      const terminal = inTerminal("hanoi state 3 --after 0 --draw", { env });
      await terminal.exit;
      return terminal.raw().includes("\x1b[48;5;");
    };
    expect([await hasColor({}), await hasColor({ NO_COLOR: "1" })]).toEqual([true, false]);
  });
});

test("every command has help with examples", () => {
  const names = [...hanoi("--help").stdout.matchAll(/^ {2}([a-z]+) {2,}/gm)].map(([, name]) => name);
  expect(names).toContain("legend");
  for (const name of names) expect(hanoi(`${name} --help`).stdout).toMatch(new RegExp(`Examples:[^]*hanoi ${name}`));
  expect(hanoi("--version").stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
