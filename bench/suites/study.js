import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Random } from "../../dist/engine/core/random.js";
import { positionOf } from "../../dist/engine/play/position.js";
import { solvePuzzle } from "../../dist/engine/solve/solve.js";
import { Trial } from "../../dist/study/plugin/trial.js";
import { planStudy } from "../../dist/study/protocol/check-protocol.js";
import { readProtocol } from "../../dist/study/protocol/read-protocol.js";
import { against, NODE, report, scratch, timed, timedWithMemory } from "../tools.js";

const packageFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const plan = planStudy(readProtocol(String(packageFile("examples/graded-hanoi.json"))), "graded");
const random = new Random("study");
const PARTICIPANTS = 1000;

/** A participant who wanders for a few moves, and then finds the way. */
function playedTrial(setup) {
  let time = 0;
  const trial = new Trial({ ...setup, moveLimit: null }, { now: () => time });
  const { game } = trial;
  const move = ({ from, to }) => {
    for (const peg of [from, to]) {
      time += 300 + random.below(9000) / 10;
      game.tap(peg, "mouse");
    }
  };
  trial.begin();
  for (let left = random.below(9); left > 0; left--) {
    const moves = positionOf({ ...game.puzzle, start: game.state }).legalMoves();
    move(moves[random.below(moves.length)]);
  }
  for (const step of solvePuzzle({ ...game.puzzle, start: game.state })) move(step);
  return trial.record;
}

function writeLogs(folder) {
  mkdirSync(folder);
  const startedAt = new Date(0).toISOString();
  for (let number = 1; number <= PARTICIPANTS; number++) {
    const who = { version: 1, session: `s${number}`, startedAt };
    const trials = plan.problems.map((task, index) => playedTrial({ ...task, ...who, trial: index + 1, attempt: 1 }));
    const log = { format: "hanoi-study-log", study: plan.name, participant: `p${number}`, status: "completed", trials };
    writeFileSync(join(folder, `${number}.json`), JSON.stringify({ ...log, ...who }));
  }
}

/** The least that any scorer does: parse each log, and write a line for each event. */
const BASELINE = `
  import fs from "node:fs";
  for (const name of fs.readdirSync(process.argv[2])) {
    const { participant, trials } = JSON.parse(fs.readFileSync(process.argv[2] + "/" + name, "utf8"));
    const lines = trials.flatMap(({ events }) => events.map((event) => [participant, ...Object.values(event)] + "\\n"));
    fs.appendFileSync(process.argv[3], lines.join(""));
  }`;

const [logs, scores, baseline] = ["logs", "scores", "baseline.mjs"].map((name) => join(scratch, name));
writeLogs(logs);
writeFileSync(baseline, BASELINE);
const plain = timed(`${NODE} ${baseline} ${logs} ${join(scratch, "plain.csv")}`).seconds;
const { seconds, megabytes } = timedWithMemory(`study score ${logs} --out ${scores}`);
const rows = (name) => readFileSync(join(scores, name), "utf8").split("\n").length - 2;
if (rows("participants.csv") !== readdirSync(logs).length) throw new Error("Not every participant was scored.");
report("`study score` of 1,000 participants, time over parsing and listing their events", seconds / plain, "×", {
  atMost: 8,
  detail: `${against(seconds, plain)}, ${rows("events.csv").toLocaleString("en")} events`,
});
report("The same, peak memory", megabytes, " MB", { atMost: 400 });
report(
  "The jsPsych plugin's script, gzipped",
  gzipSync(packageFile("dist/script/hanoi-jspsych.js")).length / 1000,
  " kB",
  { atMost: 100 },
);
