// A file or standard input of any length, as chunks of text that come as soon as they can be read.

import { HanoiError } from "../../engine/core/error.js";
import { STDIN } from "../output/output.js";
import { decodeChunks } from "./decode-text.js";
import { fileChunks, inputName } from "./files.js";

/** Gzip can grow a thousandfold, so it is fed in small parts. */
const GZIP_BYTES = 2 ** 13;
const GZIP = "\x1f\x8b";
const NOT_TEXT: readonly (readonly [signature: string, cause: string])[] = [
  ["PK\x03\x04", "a zip archive, as Excel and Word files are; save it as CSV or plain text"],
  ["\xd0\xcf\x11\xe0", "an old Excel or Word file; save it as CSV or plain text"],
  ["%PDF", "a PDF; copy its text into a plain file"],
  ["{\\rt", "rich text; save it as plain text"],
  ["\xff\xfe\0\0", "UTF-32; save it as UTF-8"],
  ["\0\0\xfe\xff", "UTF-32; save it as UTF-8"],
];

export function isStandardInput(path: string | undefined): path is undefined | "-" {
  return path === undefined || path === "-";
}

/** Plain or gzipped. The caller may supply the file's `bytes`. */
export async function* textChunks(
  path: string | undefined,
  bytes?: AsyncGenerator<Buffer, void>,
): AsyncGenerator<string, void> {
  const file = isStandardInput(path) ? STDIN : path;
  const name = inputName(file);
  const stored = await peeked(bytes ?? fileChunks(file));
  const { signature, chunks } = stored.signature.startsWith(GZIP)
    ? await peeked(unzipped(stored.chunks, name))
    : stored;
  const refusal = NOT_TEXT.find(([start]) => signature === start);
  if (refusal) throw new HanoiError("BAD_INPUT", `${name} is ${refusal[1]}.`);
  yield* decodeChunks(chunks);
}

/** The first four bytes, and still all the chunks. A short first line is not made to wait for more. */
async function peeked(
  source: Generator<Buffer, void> | AsyncGenerator<Buffer, void>,
): Promise<{ signature: string; chunks: AsyncGenerator<Buffer, void> }> {
  let head = Buffer.alloc(0);
  while (head.length < 4 && !head.includes("\n")) {
    const { done, value } = await source.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* chunks(): AsyncGenerator<Buffer, void> {
    yield head;
    yield* source;
  }
  return { signature: head.toString("latin1", 0, 4), chunks: chunks() };
}

async function* unzipped(chunks: AsyncIterable<Buffer>, name: string): AsyncGenerator<Buffer, void> {
  const gunzip = process.getBuiltinModule("node:zlib").createGunzip();
  const ready: Buffer[] = [];
  let wake = (): void => {};
  gunzip.on("data", (chunk) => ready.push(chunk));
  gunzip.on("error", () => {}).on("close", () => wake());
  // Whatever came before a fault is given out before the fault is.
  async function* feed(bytes: Buffer | undefined): AsyncGenerator<Buffer, void> {
    await new Promise<void>((resolve) => {
      wake = resolve;
      if (gunzip.destroyed) resolve();
      else if (bytes) gunzip.write(bytes, () => resolve());
      else gunzip.end();
    });
    yield* ready.splice(0);
    if (!gunzip.errored) return;
    throw new HanoiError(
      "BAD_INPUT",
      `${name} is damaged gzip (${gunzip.errored.message}); copy or compress it again.`,
    );
  }
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += GZIP_BYTES)
      yield* feed(chunk.subarray(start, start + GZIP_BYTES));
  }
  yield* feed(undefined);
}
