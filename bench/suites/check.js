import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Random } from "../../dist/engine/core/random.js";
import { grade, solve } from "../../dist/index.js";
import { chattyRow } from "../chatty-answers.js";
import { against, HANOI, NODE, race, report, scratch, timed, timedWithMemory } from "../tools.js";

const baseline = (name) => `${NODE} ${JSON.stringify(fileURLToPath(new URL(`../baselines/${name}`, import.meta.url)))}`;

function streaming() {
  const ours = `${HANOI} solve 26 --format pairs | ${HANOI} check 26`;
  if (!timed(ours).stdout.startsWith("Optimal")) throw new Error("The solution was not accepted.");
  // A sixteenth of the moves: the whole takes the baseline about 20 s.
  const [seconds, sixteenth] = race(
    [ours, `${HANOI} solve 22 --format pairs | ${baseline("readline-check.js")} 22`],
    3,
  );
  report("`solve 26 --format pairs \\| check 26`", (2 ** 26 - 1) / seconds / 1e6, " million moves/s", { atLeast: 20 });
  report("The same, speed over readline and a regular expression", (16 * sixteenth) / seconds, "×", {
    atLeast: 10,
    detail: against(seconds, 16 * sixteenth),
  });
  const [short, long] = [22, 27].map(
    (discs) => timedWithMemory(`check ${discs} --moves <(${HANOI} solve ${discs} --format pairs)`).megabytes,
  );
  report("`check`, peak memory at 27 discs over 22", long / short, "×", {
    atMost: 1.5,
    detail: `${Math.round(long)} MB against ${Math.round(short)} MB`,
  });
}

/** Lines that carry a move's number or a state never repeat, so they are the slowest to read. */
function otherFormats() {
  const file = join(scratch, "moves.txt");
  const seconds = ["pairs", "csv", "jsonl", "states", "pddl"].map((format) => {
    timed(`${HANOI} solve 21 --format ${format} > ${file}`);
    return timed(`${HANOI} check 21 --moves ${file}`).seconds;
  });
  const [pairs, slowest] = [seconds[0], Math.max(...seconds)];
  report("`check 21`, the slowest of csv, jsonl, states and pddl, time over pairs", slowest / pairs, "×", {
    detail: against(slowest, pairs),
  });
}

/** Answers that go astray at a random move, to a few puzzles on three and four pegs. */
function manyAnswers() {
  const random = new Random("grade");
  const rows = Array.from({ length: 10_000 }, (_, id) => {
    const puzzle = { discs: 3 + random.below(4), pegs: 3 + random.below(2) };
    const moves = [...solve(puzzle)];
    const astray = random.below(moves.length);
    const lines = moves.map(({ disc, from, to }, index) => {
      return `Move disk ${disc} from Peg ${from + 1} to Peg ${1 + (index === astray ? random.below(puzzle.pegs) : to)}`;
    });
    return JSON.stringify({ id, ...puzzle, response: `Here it is.\n<answer>\n${lines.join("\n")}\n</answer>` });
  });
  const file = join(scratch, "answers.jsonl");
  writeFileSync(file, rows.join("\n"));
  report("`grade`, 10,000 answers of 3 to 6 discs", timed(`${HANOI} grade ${file}`).seconds, " s");
}

function chattyAnswers() {
  const file = join(scratch, "chatty.jsonl");
  writeFileSync(file, Array.from({ length: 4000 }, (_, id) => JSON.stringify(chattyRow(id))).join("\n"));
  const commands = [`${HANOI} grade ${file}`, `${baseline("plain-grader.js")} ${file}`];
  const [ours, theirs] = commands.map((command) => {
    const rows = timed(command).stdout.trim().split("\n");
    return rows.map((row) => JSON.parse(row).validMoves).join();
  });
  if (ours !== theirs) throw new Error("The two graders disagree.");
  const [seconds, plain] = race(commands, 9);
  report("`grade`, 4,000 chatty answers, time over a plain script", seconds / plain, "×", {
    atMost: 3,
    detail: against(seconds, plain),
  });
}

function awkwardText() {
  const ratios = ["[", "7", "[1,", "Move disk 1 from ", "A B\n\nfoo:\n", "Mover disco 1 de A a B. "].map((unit) => {
    const jobs = [2 ** 18, 2 ** 20].map((size) => () => grade({ discs: 3, response: unit.repeat(size / unit.length) }));
    const [quarter, whole] = race(jobs, 3);
    return whole / quarter;
  });
  report("`grade` of awkward text, time at 1 MiB over a quarter, worst of six kinds", Math.max(...ratios), "×", {
    atMost: 6,
  });
}

streaming();
otherFormats();
manyAnswers();
chattyAnswers();
awkwardText();
