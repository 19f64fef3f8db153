// Output is written straight to the descriptor and blocks, so a slow reader costs no memory.

import { HanoiError } from "../../engine/core/error.js";
import { codeOf, fs, retry } from "../input/node.js";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

/** The reader has gone, as `head` does. That ends a stream, but is no error: the exit status stays as it was set. */
export class OutputClosed extends Error {}

/** What a pipe holds. A write of more waits for the reader halfway. */
const GATHERED_BYTES = 2 ** 16;
const MOST_PIECES = 512;

export function isTerminal(descriptor: number): boolean {
  // The first test spares a pipe from loading the tty module.
  if (process.platform !== "win32" && !fs.fstatSync(descriptor).isCharacterDevice()) return false;
  return process.getBuiltinModule("node:tty").isatty(descriptor);
}

/** A line of the result, on standard output. If the reader has gone, the command still finishes its work. */
export function print(line: string): void {
  writeAll(STDOUT, [Buffer.from(`${line}\n`)]);
}

/** The same as JSON, where a bigint is text, since a reader would round it. */
export function printJson(result: unknown): void {
  print(JSON.stringify(result, (_, value) => (typeof value === "bigint" ? String(value) : value)));
}

/** A result of any length, on standard output, with `end` after each piece. */
export function printAll(pieces: Iterable<string>, end = ""): void {
  const output = new Output();
  for (const piece of pieces) output.write(piece + end);
  output.flush();
}

/** A line for the user, on standard error. */
export function note(line: string): void {
  try {
    writeAll(STDERR, [Buffer.from(`${line}\n`)]);
  } catch {
    // There is nowhere left to report to.
  }
}

/**
 * Text of any length on standard output, joined before it is encoded, which is several times as fast. It ends the
 * command when the reader goes, so set the exit status and write files first, or else let it outlive the reader.
 */
export class Output {
  private text = "";
  private readonly outlivesReader: boolean;

  constructor({ outlivesReader = false } = {}) {
    this.outlivesReader = outlivesReader;
  }

  write(text: string): void {
    this.text += text;
    if (this.text.length >= GATHERED_BYTES / 2) this.flush();
  }

  flush(): void {
    const pieces = this.text === "" ? [] : [Buffer.from(this.text)];
    this.text = "";
    if (!writeAll(STDOUT, pieces) && !this.outlivesReader) throw new OutputClosed();
  }
}

/** Bytes on standard output, gathered into few system calls without copying. It stops if the reader goes. */
export function printBytes(pieces: Iterable<Uint8Array>): void {
  let parts: Uint8Array[] = [];
  let room = GATHERED_BYTES;
  for (let rest of pieces) {
    while (rest.length > 0) {
      const part = rest.subarray(0, room);
      rest = rest.subarray(part.length);
      parts.push(part);
      room -= part.length;
      if (room > 0 && parts.length < MOST_PIECES) continue;
      if (!writeAll(STDOUT, parts)) return;
      parts = [];
      room = GATHERED_BYTES;
    }
  }
  writeAll(STDOUT, parts);
}

/** False if the reader has gone. */
function writeAll(descriptor: number, pieces: Uint8Array[]): boolean {
  if (process.platform === "win32" && isTerminal(descriptor)) {
    // A console reads raw bytes by its code page. Node's stream hands it UTF-16 instead.
    (descriptor === STDOUT ? process.stdout : process.stderr).write(Buffer.concat(pieces));
    return true;
  }
  try {
    while (pieces.length > 0) {
      // Another program may have made the descriptor non-blocking.
      let written = retry(["EAGAIN"], () => fs.writevSync(descriptor, pieces));
      while (pieces.length > 0 && written >= pieces[0].length) written -= pieces.shift()?.length ?? 0;
      if (written > 0) pieces[0] = pieces[0].subarray(written);
    }
    return true;
  } catch (error) {
    if (["EPIPE", "ECONNRESET", "EOF"].includes(codeOf(error))) return false;
    const sentence = ["ENOSPC", "EDQUOT"].includes(codeOf(error))
      ? "The disk is full, so the output is incomplete; free some space or write less."
      : `Cannot write the output (${(error as Error).message}).`;
    throw new HanoiError("WRITE_FAILED", sentence);
  }
}
