// Reads a list of moves. A pipe may be slow or endless, so its fault is told before its end.

import { readable } from "../../engine/core/words.js";
import { formatSize } from "../../engine/notation/amounts.js";
import type { MoveError } from "../../engine/play/replay.js";
import { type Diagnosed, diagnosed } from "../../grading/check/diagnose.js";
import type { ReadingSetup } from "../../grading/read/options.js";
import { TextReader } from "../../grading/read/text-reader.js";
import { fileChunks } from "../input/files.js";
import { fs } from "../input/node.js";
import { isStandardInput, textChunks } from "../input/text.js";
import { isTerminal, note, STDIN } from "../output/output.js";

const LOOK_EVERY_MS = 300;
/** The reader holds back its judgement of about so much text, so that is read again for an early look. */
const OPENING = 2 ** 18;
/** A later list could replace a failed one, but not after so much more of it. */
const MOST_AFTER_FAULT = 2 ** 24;

export async function readList(path: string, setup: ReadingSetup): Promise<Diagnosed> {
  if (isStandardInput(path) && isTerminal(STDIN)) note("Type or paste the moves, then press Ctrl-D on a new line.");
  const mayBeEndless = isStandardInput(path)
    ? !fs.fstatSync(STDIN).isFile()
    : fs.existsSync(path) && !fs.statSync(path).isFile();
  const reader = new TextReader(setup);
  let opening = "";
  let afterFault = 0;
  let looksAtFault = 0;
  const timer = setInterval(() => {
    const fault = reader.fault ?? faultIn(opening, setup);
    // An input that ends before the second look gets only its verdict.
    if (!fault || ++looksAtFault < 2) return;
    clearInterval(timer);
    note(`So far, move ${readable(fault.move)} fails. ${fault.reason} The input has not ended.`);
  }, LOOK_EVERY_MS);
  const needsLooks = (): boolean => opening.length < OPENING || afterFault > 0;
  const bytes = mayBeEndless && isStandardInput(path) ? pipeChunks(needsLooks) : undefined;
  try {
    for await (const chunk of textChunks(path, bytes)) {
      reader.write(chunk);
      if (opening.length < OPENING) opening += chunk;
      afterFault = mayBeEndless && reader.fault ? afterFault + chunk.length : 0;
      if (afterFault > MOST_AFTER_FAULT) break;
    }
  } finally {
    clearInterval(timer);
  }
  const { reading, trace } = reader.end();
  if (afterFault <= MOST_AFTER_FAULT) return diagnosed(setup.puzzle, { reading, trace }, () => reader.moves());
  const stopped = `The input went on for ${formatSize(MOST_AFTER_FAULT)} after the fault; the rest was not read.`;
  return { reading: { ...reading, cutOff: true, notes: [stopped] }, trace };
}

/** A blocking read is faster, but lets no timer run while the pipe is silent. It also deals with every error. */
async function* pipeChunks(needsTimer: () => boolean): AsyncGenerator<Buffer, void> {
  const blocking = fileChunks(STDIN);
  const buffer = Buffer.allocUnsafe(2 ** 16);
  const withoutBlocking = (): Promise<Buffer | undefined> =>
    new Promise((resolve) =>
      fs.read(STDIN, buffer, (error, size) => resolve(error ? undefined : buffer.subarray(0, size))),
    );
  for (;;) {
    const chunk = (needsTimer() && (await withoutBlocking())) || blocking.next().value;
    if (!chunk || chunk.length === 0) return;
    yield chunk;
  }
}

/** A line, or an object of several lines, may be only half there. */
function faultIn(opening: string, setup: ReadingSetup): MoveError | undefined {
  const reader = new TextReader(setup);
  reader.write(opening.slice(0, opening.lastIndexOf("\n") + 1));
  const { error } = reader.end().trace;
  return error?.code === "unreadable" || setup.isJudge ? undefined : error;
}
