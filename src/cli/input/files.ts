import { HanoiError } from "../../engine/core/error.js";
import { quote } from "../../engine/core/words.js";
import { formatSize } from "../../engine/notation/amounts.js";
import { STDIN, STDOUT } from "../output/output.js";
import { decodeText } from "./decode-text.js";
import { codeOf, fs, retry } from "./node.js";

const LARGEST_VALUE_FILE = 64 * 2 ** 20;
const READ_BYTES = 2 ** 16;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file; check the path",
  EISDIR: "it is a folder; name a file",
  ENOTDIR: "a file stands where a folder is wanted; check the path",
  EACCES: "permission is denied; check who may read it",
};

const inputs = new Set<string | undefined>();

/** An option's value; `@path` stands for the text of that file. */
export function valueOrFile(value: string): string {
  if (!value.startsWith("@")) return value;
  const text = readText(value.slice(1), LARGEST_VALUE_FILE);
  if (text.trim() !== "") return text;
  throw new HanoiError("BAD_INPUT", `The file ${quotePath(value.slice(1))} is empty; write the value into it.`);
}

/** A whole file as text, in whichever encoding it was saved. */
export function readText(file: string | typeof STDIN, mostBytes: number): string {
  return decodeText(readBytes(file, mostBytes));
}

/** The file may be a pipe or a device without end. */
export function readBytes(file: string | typeof STDIN, mostBytes: number): Buffer {
  const chunks: Buffer[] = [];
  let size = 0;
  for (const chunk of fileChunks(file)) {
    chunks.push(Buffer.from(chunk));
    size += chunk.length;
    if (size <= mostBytes) continue;
    const cause = `${inputName(file)} is larger than the limit of ${formatSize(mostBytes)}`;
    throw new HanoiError("TOO_LARGE", `${cause}; check the path.`);
  }
  return Buffer.concat(chunks);
}

/** An input, with the system's errors as sentences. */
export function* fileChunks(file: string | typeof STDIN): Generator<Buffer, void> {
  if (file !== STDIN) markInput(file);
  try {
    yield* chunksOf(file);
  } catch (error) {
    throw unreadableFile(file === STDIN ? "-" : file, error);
  }
}

/** The bytes at a path, or the rest of an open file. Each chunk lasts until the next is asked for. */
export function* chunksOf(file: string | number): Generator<Buffer, void> {
  const descriptor = typeof file === "number" ? file : fs.openSync(file, "r");
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  // Another program may have made the descriptor non-blocking.
  const read = (): number => retry(["EAGAIN"], () => fs.readSync(descriptor, buffer));
  try {
    for (let size = read(); size > 0; size = read()) yield buffer.subarray(0, size);
  } catch (error) {
    // This is how a pipe ends on Windows.
    if (codeOf(error) !== "EOF") throw error;
  } finally {
    if (descriptor !== file) fs.closeSync(descriptor);
  }
}

export function inputName(file: string | typeof STDIN): string {
  return file === STDIN ? "The input" : `The file ${quotePath(file)}`;
}

/** The system's error about a file, as a sentence. */
export function unreadableFile(path: string, error: unknown): HanoiError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new HanoiError("BAD_INPUT", `Cannot read ${quotePath(path)}: ${CAUSES[code] ?? message}.`);
}

/** An input is never replaced. Reading marks it, but outputs may be checked before that. */
export function markInput(path: string): void {
  inputs.add(fileIdentity(path));
}

export function isInput(path: string): boolean {
  const identity = fileIdentity(path);
  return identity !== undefined && (inputs.has(identity) || identity === fileIdentity(STDIN));
}

/** A command that answers each row would read its own answers without end. */
export function refuseOwnOutput(input: string | typeof STDIN): void {
  const identity = fileIdentity(input);
  if (identity === undefined || identity !== fileIdentity(STDOUT) || !fs.fstatSync(STDOUT).isFile()) return;
  throw new HanoiError("BAD_INPUT", "The output goes to the file that is being read; send it to another.");
}

/** Text that is to be printed or matched must have come through the decoder whole. */
export function refuseLostLetters(text: string, subject: string): void {
  if (!text.includes("\ufffd")) return;
  throw new HanoiError("BAD_INPUT", `A letter of ${subject} could not be read; save the file as UTF-8.`);
}

/** The same for every name and link of one file. */
export function fileIdentity(file: string | number): string | undefined {
  try {
    const stats = typeof file === "number" ? fs.fstatSync(file, { bigint: true }) : fs.statSync(file, { bigint: true });
    return `${stats.dev}:${stats.ino || fs.realpathSync(String(file))}`;
  } catch {
    return undefined;
  }
}

export function quotePath(path: string): string {
  return quote(path, 300);
}
