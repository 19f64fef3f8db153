// Runs a program that may do anything, within limits, and ends all that it started.

import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { attempt } from "../../engine/core/error.js";
import { formatSize } from "../../engine/notation/amounts.js";
import { decodeChunks } from "../input/decode-text.js";
import { codeOf, fs } from "../input/node.js";

const { spawn, spawnSync } = process.getBuiltinModule("node:child_process");

export interface Job {
  readonly words: readonly string[];
  readonly folder: string | undefined;
  readonly input: string;
  readonly seconds: number;
  readonly mostBytes: number;
}

/** Why a program did not end well. */
export interface Failure {
  readonly code: "silent" | "endless" | "flood" | "not-run" | "crash" | "build" | "not-started";
  readonly reason: string;
  /** The end of its standard error. */
  readonly stderr: string;
}

const KEPT = { characters: 2000, lines: 12, lineLength: 300 };
/** Time is counted in ticks, which stop while this process is busy. So reading a flood makes no other run late. */
const TICK_MS = 50;
const IS_WINDOWS = process.platform === "win32";
/** Reading `process.env` is slow, so it is copied once. */
const ENVIRONMENT = { ...process.env };

const running = new Set<() => void>();
let started = 0;

export function endChildren(): void {
  for (const end of running) end();
}

/** Null if the program ended by itself with the status 0. */
export async function runChild(job: Job, onOutput: (text: string) => void): Promise<Failure | null> {
  const { words, folder, input, seconds, mostBytes } = job;
  const mark = `${process.pid}.${started++}`;
  const env = { ...ENVIRONMENT, HANOI_TEST_RUN: mark };
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(words[0], words.slice(1), { cwd: folder, env, detached: !IS_WINDOWS });
    // Node throws some errors of a start, and emits the others.
    if (child.pid === undefined) throw await new Promise((resolve) => child.on("error", resolve));
  } catch (error) {
    const code = codeOf(error);
    const cause = code === "ENOENT" ? "there is no such program" : `it is not a program that may be run (${code})`;
    return { code: "not-started", reason: `Cannot start ${words[0]}: ${cause}.`, stderr: "" };
  }

  const { pid } = child;
  const end = (): void => endFamily(pid, mark);
  let stopped: Omit<Failure, "stderr"> | undefined;
  let bytes = 0;
  const stderr = new StderrTail();
  const stop = (code: Failure["code"], reason: string): void => {
    stopped ??= { code, reason };
    end();
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const count = (chunk: Buffer | string): void => {
    bytes += chunk.length;
    if (bytes > mostBytes) stop("flood", `Stopped: it printed more than ${formatSize(mostBytes)} and did not end.`);
  };
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks * TICK_MS < seconds * 1000) return;
    if (bytes === 0) stop("silent", `Stopped: it printed nothing in ${seconds} s and did not end.`);
    else stop("endless", `Stopped: it was still running after ${seconds} s.`);
  }, TICK_MS);
  running.add(end);
  child.on("exit", end);
  const closed = new Promise((resolve) => child.on("close", resolve));
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr.write(text);
    count(text);
  });
  try {
    for await (const text of decodeChunks(child.stdout)) {
      onOutput(text);
      count(text);
    }
  } catch (error) {
    if (!stopped) throw error;
  }
  await closed;
  clearInterval(timer);
  running.delete(end);

  if (stopped) return { ...stopped, stderr: stderr.text };
  if (child.exitCode === 0) return null;
  const how = child.signalCode ? `the signal ${child.signalCode}` : `the status ${child.exitCode}`;
  return { code: "crash", reason: `Crashed: it ended with ${how}.`, stderr: stderr.text };
}

/** The end of a program's standard error. Java and compilers say the cause first, so the first error is kept too. */
export class StderrTail {
  private tail = "";
  private firstError: string | undefined;

  write(text: string): void {
    const latest = this.tail + text;
    const wholeLines = latest.split(/\r?\n/).slice(0, -1);
    this.firstError ??= wholeLines.find((line) => /error|exception/i.test(line))?.slice(0, KEPT.lineLength);
    this.tail = latest.slice(-KEPT.characters);
  }

  get text(): string {
    const end = this.tail.trimEnd().split(/\r?\n/).slice(-KEPT.lines).join("\n");
    return this.firstError && !end.includes(this.firstError.trimEnd()) ? `${this.firstError}\n…\n${end}` : end;
  }
}

/** Ends the child's process group. On Linux, one that left the group is found by the mark that it inherited. */
function endFamily(pid: number, mark: string): void {
  // Any of them may have ended, or be another user's.
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  else attempt(() => process.kill(-pid, "SIGKILL"));
  if (process.platform !== "linux") return;
  for (const later of fs.readdirSync("/proc").filter((name) => Number(name) > pid)) {
    attempt(() => {
      const isMarked = fs.readFileSync(`/proc/${later}/environ`).includes(`HANOI_TEST_RUN=${mark}\0`);
      if (isMarked) process.kill(Number(later), "SIGKILL");
    });
  }
}
