// Finds the logs among files, folders and zip archives. Every other file is passed over with a reason.

import { basename, resolve } from "node:path";
import AdmZip from "adm-zip";
import { type ErrorCode, HanoiError } from "../../engine/core/error.js";
import { formatSize } from "../../engine/notation/amounts.js";
import { decodeText } from "../input/decode-text.js";
import { readBytes } from "../input/files.js";
import { filesIn } from "../input/folders.js";
import { CHECKSUM_LIST } from "../writing/checksum-list.js";

/** For a file, and for all that is unpacked from one archive. */
export const MOST_BYTES = 256 * 2 ** 20;
/** A download of a whole DataPipe record holds its archives, and may itself be packed once more. */
const MOST_NESTED_ARCHIVES = 3;

const ARCHIVE = /\.(jr)?zip$/i;
const WORKBOOK = /\.(xlsx?|ods)$/i;
const LOG = /\.(json|jsonl|csv|tsv|txt)$/i;
/** What PEBL writes beside its file of moves. */
const PEBL_SUMMARY = /^(to[lh]-(summary|report)-.*|pooled-tol\.csv)$/i;

/** A file in an archive has the archive's path in front. One that `isPassedOver` is no log at all. */
type FoundFile = { readonly path: string } & (
  | { readonly text: string }
  | { readonly fault: string; readonly isPassedOver?: boolean; readonly code?: ErrorCode }
);

interface Unpacking {
  depth: number;
  bytes: number;
}

/** One at a time, so that only one text is held. The command's `outputs` may lie among the logs. */
export function* findLogs(paths: readonly string[], outputs: readonly string[]): Generator<FoundFile> {
  const own = outputs.map((path) => resolve(path));
  for (const given of paths) {
    const inFolder = filesIn(given, (name) => name === CHECKSUM_LIST)?.filter((path) => !own.includes(resolve(path)));
    for (const path of inFolder ?? [given]) {
      yield* open(path, () => readBytes(path, MOST_BYTES), { depth: 0, bytes: 0 }, !inFolder);
    }
  }
}

/** A file that the user has named is read whatever its name. */
function* open(path: string, read: () => Buffer, unpacking: Unpacking, isNamed = false): Generator<FoundFile> {
  const name = basename(path);
  try {
    const reason = reasonToPassOver(name, isNamed);
    if (reason) yield { path, fault: reason, isPassedOver: !WORKBOOK.test(name) };
    else if (ARCHIVE.test(name)) yield* unpack(path, read(), unpacking);
    else yield { path, text: decodeText(read()) };
  } catch (error) {
    if (!(error instanceof HanoiError)) throw error;
    yield { path, fault: error.message, code: error.code };
  }
}

function reasonToPassOver(name: string, isNamed: boolean): string | undefined {
  if (PEBL_SUMMARY.test(name)) return "It is a summary of PEBL's; only its files of moves are scored.";
  if (WORKBOOK.test(name)) return "It is a workbook; save it as CSV.";
  if (isNamed) return undefined;
  if (name.startsWith(".")) return "It is a hidden file.";
  if (LOG.test(name) || ARCHIVE.test(name)) return undefined;
  return "Its name does not end in .json, .jsonl, .csv, .tsv, .txt, .zip or .jrzip.";
}

function* unpack(path: string, bytes: Buffer, unpacking: Unpacking): Generator<FoundFile> {
  const entries = attemptUnzip(() => new AdmZip(bytes).getEntries()).filter(({ isDirectory }) => !isDirectory);
  const size = entries.reduce((sum, { header }) => sum + Math.max(header.size, header.compressedSize), 0);
  if (unpacking.bytes + size > MOST_BYTES || unpacking.depth === MOST_NESTED_ARCHIVES) {
    throw new HanoiError(
      "TOO_LARGE",
      `It is past the limit of ${formatSize(MOST_BYTES)} unpacked, in ${MOST_NESTED_ARCHIVES} levels of archives; unpack it, and give the folder.`,
    );
  }
  if (entries.length === 0) yield { path, fault: "The archive is empty." };
  unpacking.bytes += size;
  unpacking.depth++;
  for (const entry of entries) {
    const read = (): Buffer => {
      if (entry.header.encrypted) throw new HanoiError("BAD_INPUT", "It has a password; unpack the archive first.");
      return attemptUnzip(() => entry.getData());
    };
    yield* open(`${path}/${entry.entryName}`, read, unpacking);
  }
  unpacking.depth--;
}

function attemptUnzip<Result>(work: () => Result): Result {
  try {
    return work();
  } catch {
    throw new HanoiError(
      "BAD_INPUT",
      "It cannot be unpacked, as it is damaged or compressed in a rare way; download it again, or unpack it yourself.",
    );
  }
}
