import { describe, expect, test } from "vitest";
import { solve, solveAsync } from "../dist/index.js";
import { hanoi } from "./support/command.js";
import { inTerminal } from "./support/terminal.js";

const PAIR = { pegs: 4, from: "CBDCACBBABABCAAB", to: "DBCACDABABCDADDA" };
const PAIR_FLAGS = `--pegs 4 --from ${PAIR.from} --to ${PAIR.to}`;
/** Long enough for other threads to join. */
const SHARED = { pegs: 4, from: "DABCDBDDCCCBADDCCA", to: "CCACBDBCDBBDCDAABD" };
const SHARED_MOVES = [...solve(SHARED)];
/** Minutes of work, but not hopeless. */
const LONG = { pegs: 4, from: "CBDCACBBABABCAABDBCA", to: "DBCACDABABCDADDABACB" };
const LONG_FLAGS = `--pegs 4 --from ${LONG.from} --to ${LONG.to}`;

describe("the command", () => {
  test("gives the library's way, on one thread or several", () => {
    const moves = SHARED_MOVES.map(({ disc, from, to }) => [disc, from, to]);
    const words = `solve --pegs 4 --from ${SHARED.from} --to ${SHARED.to} --format json`;
    for (const threads of [1, 3]) {
      expect(JSON.parse(hanoi(`${words} --threads ${threads}`).stdout)).toEqual(moves);
    }
  });

  test("counts the same layers on one thread and on several", () => {
    const [one, several] = [1, 3].map((threads) => hanoi(`graph layers 16 --pegs 4 --threads ${threads}`).stdout);
    expect(several).toBe(one);
    expect(one).toMatch(/^0 1\n1 3\n.* 162989898\n.*\n161 \d+\n$/s);
  });

  test("prove exits with 0 for a proof, with 1 and the moves for a solution, and with 3 at a limit", () => {
    expect(JSON.parse(hanoi("prove 12 --pegs 5 --json").stdout)).toMatchObject({ moves: "47", proved: true });
    expect(hanoi("prove 2 --moves 4")).toMatchObject({ status: 1, stdout: "A B\nA C\nB C\n" });
    expect(hanoi("prove 40 --pegs 5 --time-limit 0.05")).toMatchObject({ status: 3, stdout: "" });
  });

  test("says on standard error when an answer is not proved", () => {
    expect(hanoi("count 8 --pegs 4")).toEqual({ status: 0, stdout: "33\n", stderr: "" });
    expect(hanoi("count 40 --pegs 5")).toMatchObject({ stdout: "511\n", stderr: expect.stringMatching(/conjectured/) });
  });

  test.each([
    ["--max-memory 4M", /--max-memory/],
    ["--time-limit 0.01", /--time-limit/],
  ])("at %s gives its bounds, or exits 3 under --exact", (limit, mend) => {
    const { status, stdout, stderr } = hanoi(`count ${PAIR_FLAGS} --json ${limit}`);
    const { moves, optimality, lowerBound } = JSON.parse(stdout);
    expect([status, optimality, lowerBound <= 110, moves >= 110]).toEqual([0, "upper-bound", true, true]);
    expect(stderr).toMatch(mend);
    expect(hanoi(`count ${PAIR_FLAGS} --exact ${limit}`)).toMatchObject({
      status: 3,
      stdout: "",
      stderr: expect.stringMatching(/the optimum is from \d+ to \d+/),
    });
  });

  test("refuses a bad limit, even where no search is needed", () => {
    expect(hanoi("count 3 --max-memory lots")).toMatchObject({ status: 2, stderr: expect.stringMatching(/500M/) });
  });

  test("shows progress on a terminal, and stops cleanly at Ctrl-C", async () => {
    const terminal = inTerminal(`trap : INT; hanoi count ${LONG_FLAGS} --exact --max-memory 64G`);
    await expect.poll(terminal.text, { timeout: 60_000 }).toMatch(/Searching for \d+ s: depth \d+ of at most \d+/);
    terminal.type("\x03");
    expect(await terminal.exit).toBe(130);
    expect(terminal.text()).toMatch(/^hanoi: The search was stopped at depth/);
  });
});

describe("solveAsync", () => {
  test("gives the same way as solve, and reports progress", async () => {
    const depths = [];
    const solution = await solveAsync(SHARED, { threads: 2, onProgress: ({ depth }) => depths.push(depth) });
    expect([...solution]).toEqual(SHARED_MOVES);
    expect(depths.length).toBeGreaterThan(0);
  });

  test("takes exact in either argument", async () => {
    const [puzzle, limits] = [{ discs: 40, pegs: 5 }, { timeLimit: 0.05 }];
    expect((await solveAsync(puzzle, limits)).optimality).toBe("conjectured");
    await expect(solveAsync({ ...puzzle, exact: true }, limits)).rejects.toMatchObject({ code: "SEARCH_LIMIT" });
    await expect(solveAsync(puzzle, { ...limits, exact: true })).rejects.toMatchObject({ code: "SEARCH_LIMIT" });
  });

  test.each([{ signal: new AbortController() }, { onProgress: true }, { threads: 0 }])(
    "refuses %j",
    async (options) => {
      await expect(solveAsync({ discs: 3 }, options)).rejects.toMatchObject({ name: "HanoiError" });
    },
  );

  test("stops at its signal", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, maxMemory: "64G", onProgress: () => controller.abort() };
    await expect(solveAsync({ ...LONG, exact: true }, options)).rejects.toMatchObject({ code: "ABORTED" });
  });

  test("brings back a plan of thousands of scattered discs", async () => {
    const ends = { pegs: 4, from: "ABCD".repeat(1000), to: "DCAB".repeat(1000) };
    const solution = await solveAsync(ends);
    expect([solution.optimality, String(solution.stateAfter(solution.length))]).toEqual(["upper-bound", ends.to]);
  });
});
