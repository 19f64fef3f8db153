// Finds the submissions, builds each and runs it at every size.

import { HanoiError } from "../../engine/core/error.js";
import { quote } from "../../engine/core/words.js";
import { parsePuzzle } from "../../engine/notation/puzzle.js";
import { MOST_DIAGNOSED } from "../../grading/check/diagnose.js";
import { parseReading, type ReadingSetup } from "../../grading/read/options.js";
import { TextReader } from "../../grading/read/text-reader.js";
import { quotePath, unreadableFile } from "../input/files.js";
import { filesAt, isFolder, isStray } from "../input/folders.js";
import { beforeSignalEnds, fs } from "../input/node.js";
import { endChildren, type Failure, type Job, runChild, StderrTail } from "./child.js";
import { overflowsAtOnce, type RawRun, wasStopped } from "./results.js";

const { basename, join, parse, resolve } = process.getBuiltinModule("node:path");
const { tmpdir } = process.getBuiltinModule("node:os");

export interface Size {
  readonly setup: ReadingSetup;
  readonly mostBytes: number;
}

export interface Exercise {
  readonly command: readonly string[];
  readonly build: readonly string[] | undefined;
  readonly sizes: readonly Size[];
  readonly seconds: number;
}

const BUILD_LIMITS = { seconds: 60, mostBytes: 2 ** 24 };
const SUBMISSION = /\{(?:file|folder|name)\}/;
const GIVEN_UP: Failure = {
  code: "not-run",
  reason: "Not run: the three sizes before it had to be stopped.",
  stderr: "",
};

/** Each file at any depth or, if the commands name `{folder}`, each folder directly within. */
export function findSubmissions(path: string, { command, build = [] }: Exercise): string[] {
  const words = [...command, ...build].filter((word) => SUBMISSION.test(word));
  if (words.length === 0) throw new HanoiError("BAD_INPUT", "With --each, put {file} or {folder} in the command.");
  const script = words.find((word) => /[\s;|&]/.test(word));
  if (script) {
    const advice = `pass it as a word of its own, as in sh -c 'python3 "$0"' {file}`;
    throw new HanoiError("BAD_INPUT", `In ${quote(script)}, a file's name could be run as code; ${advice}.`);
  }
  if (!fs.existsSync(path)) throw unreadableFile(path, { code: "ENOENT" });
  if (!words.some((word) => word.includes("{folder}"))) return filesAt(path);
  const names = isFolder(path) ? fs.readdirSync(path).filter((name) => !isStray(name)) : [];
  if (names.length > 0) return names.map((name) => join(path, name));
  throw new HanoiError("BAD_INPUT", `${quotePath(path)} holds no folders; check the path, or use {file}.`);
}

/** The runs of each submission. Without `--each`, the one submission has no path. */
export async function runAll(
  paths: readonly (string | undefined)[],
  exercise: Exercise,
  jobs: number,
): Promise<RawRun[][]> {
  const scratch = exercise.build && fs.mkdtempSync(join(tmpdir(), "hanoi-build-"));
  const cleanUp = (): void => {
    endChildren();
    if (scratch) fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  const stopListening = beforeSignalEnds(cleanUp);
  process.on("exit", cleanUp);
  const results: RawRun[][] = [];
  // The jobs share one iterator, so each takes the next submission that is left.
  const waiting = paths.entries();
  const work = async (): Promise<void> => {
    for (const [index, path] of waiting) {
      results[index] = await runSubmission(path, scratch && join(scratch, String(index)), exercise);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  stopListening();
  return results;
}

async function runSubmission(path = "", folder: string | undefined, exercise: Exercise): Promise<RawRun[]> {
  const { command, build, sizes, seconds } = exercise;
  // Neither form of the path can be taken for an option.
  const place = folder ? `./${basename(path)}` : resolve(path);
  const names = { file: place, folder: folder ? "." : place, name: parse(path).name };
  const buildFailure = folder && build ? await buildCopy(path, folder, filled(build, names)) : null;
  const takesArgument = command.some((word) => word.includes("{n}"));
  const runs: RawRun[] = [];
  const runAt = async ({ setup, mostBytes }: Size): Promise<void> => {
    const n = String(setup.puzzle.start.sizes);
    const words = filled(command, { ...names, n });
    const job = { words, folder, input: takesArgument ? "" : `${n}\n`, seconds, mostBytes };
    const isHopeless = runs.slice(-3).filter(wasStopped).length === 3;
    const obstacle = buildFailure ?? (isHopeless ? GIVEN_UP : null);
    const run = obstacle ? rawRun(setup, new TextReader(setup), obstacle) : await runOnce(job, setup);
    if (!path || !/[/\\]/.test(words[0])) refuseUnstarted(run.failure);
    runs.push(run);
  };
  for (const size of sizes) await runAt(size);
  // Only a run without discs tells a missing base case from a first call that never shrinks.
  if (runs.every(overflowsAtOnce)) await runAt({ ...sizes[0], setup: parseReading(parsePuzzle({ discs: 0 }), {}) });
  return runs;
}

async function runOnce(job: Job, setup: ReadingSetup): Promise<RawRun> {
  const reader = new TextReader(setup);
  const run = rawRun(setup, reader, await runChild(job, (text) => reader.write(text)));
  if (!run.failure?.reason.includes("SIGSEGV") || job.words[0] === "stdbuf") return run;
  // A C program loses the output in its buffer when it crashes, and the diagnosis needs that.
  const unbuffered = await runOnce({ ...job, words: ["stdbuf", "-o0", ...job.words] }, setup);
  return unbuffered.failure?.reason === run.failure.reason ? unbuffered : run;
}

function rawRun({ puzzle }: ReadingSetup, reader: TextReader, failure: Failure | null): RawRun {
  return { puzzle, replayed: reader.end(), moves: reader.moves().slice(0, MOST_DIAGNOSED), failure };
}

async function buildCopy(path: string, folder: string, words: readonly string[]): Promise<Failure | null> {
  try {
    fs.cpSync(path, isFolder(path) ? folder : join(folder, basename(path)), { recursive: true, dereference: true });
  } catch (error) {
    return { code: "build", reason: unreadableFile(path, error).message, stderr: "" };
  }
  // Some compilers, such as those of C# and TypeScript, report errors on standard output.
  const printed = new StderrTail();
  const failure = await runChild({ words, folder, input: "", ...BUILD_LIMITS }, (text) => printed.write(text));
  if (!/[/\\]/.test(words[0])) refuseUnstarted(failure);
  const reason = failure?.code === "crash" ? "The build failed." : `The build failed. ${failure?.reason}`;
  return failure && { code: "build", reason, stderr: failure.stderr || printed.text };
}

/** A missing interpreter or compiler is no student's fault. */
function refuseUnstarted(failure: Failure | null): void {
  if (failure?.code === "not-started") throw new HanoiError("BAD_INPUT", failure.reason);
}

function filled(words: readonly string[], values: Readonly<Record<string, string>>): string[] {
  return words.map((word) => word.replace(/\{(n|file|folder|name)\}/g, (whole, name) => values[name] ?? whole));
}
