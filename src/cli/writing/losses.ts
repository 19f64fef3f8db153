// Which files may be replaced: only those that can be made again.

import { HanoiError } from "../../engine/core/error.js";
import { chunksOf, isInput, quotePath } from "../input/files.js";
import { fs } from "../input/node.js";
import { attemptWrite } from "./attempt.js";
import { checksumOf, type Entry, type Provenance, readList } from "./checksum-list.js";
import type { OutputFile } from "./output-file.js";

const { dirname, join } = process.getBuiltinModule("node:path");

/** In the rows, the sheets and the key of `hanoi worksheet`. */
const FIRST_ID = /(?:^\{"id":"|\n<section class="(?:sheet|answer)">\n.*?<code>)([^"<]*)/s;

export function refuseLosses(files: readonly OutputFile[], run: Provenance, force = false): void {
  for (const file of files) refuseClash(file, files, run);
  if (force) return;
  const losses = files.flatMap((file) => {
    const reason = attemptWrite(file.path, () => reasonToKeep(file, run));
    return reason ? { name: quotePath(file.path), reason } : [];
  });
  if (losses.length === 0) return;
  const clauses = [...new Set(losses.map(({ reason }) => reason))].map((reason) => {
    const names = losses.filter((loss) => loss.reason === reason).map(({ name }) => name);
    return `${names.join(", ")} ${names.length === 1 ? "was" : "were"} ${reason}`;
  });
  const it = losses.length === 1 ? "it" : "them";
  throw new HanoiError(
    "BAD_INPUT",
    `${clauses.join(", and ")}, so nothing was written; move ${it}, write somewhere else, or add --force to replace ${it}.`,
  );
}

/** What not even force allows. */
function refuseClash(file: OutputFile, files: readonly OutputFile[], run: Provenance): void {
  const refusal = (cause: string): HanoiError => new HanoiError("BAD_INPUT", `${quotePath(file.path)} ${cause}.`);
  const outputAt = (path: string): OutputFile | undefined => files.find(({ realPath }) => realPath === path);
  if (outputAt(file.realPath) !== file) throw refusal("is named for two outputs; give each a file of its own");
  if (isInput(file.realPath)) throw refusal("is an input of this command; write to another file");

  // New sheets must not lie beside the key to the old ones, nor a new key beside old sheets.
  const old = run.puzzles ? provenanceOf(entriesFor(file.realPath).at(-1)) : undefined;
  if (!old?.puzzles || old.puzzles === run.puzzles) return;
  const left = (old.folders ?? [""])
    .flatMap((folder) => readList(join(dirname(file.realPath), folder)))
    .filter((entry) => fs.existsSync(entry.path) && provenanceOf(entry)?.puzzles === old.puzzles)
    .filter(({ path }) => !isInput(path) && !outputAt(path));
  if (left.length === 0) return;
  const names = [...new Set(left.map(({ path }) => quotePath(path)))];
  throw refusal(
    `may no longer match ${names.join(", ")}, so nothing was written; write the sheets, key and rows together, move the old ones, or choose new names`,
  );
}

function reasonToKeep({ realPath, checksum: wanted }: OutputFile, run: Provenance): string | undefined {
  if (!fs.statSync(realPath, { throwIfNoEntry: false })?.size) return undefined;
  const checksum = checksumOf(chunksOf(realPath));
  if (checksum === wanted) return undefined;
  const entry = entriesFor(realPath).find((listed) => listed.checksum === checksum);
  if (!entry) return "edited, or not written by hanoi-kit";
  const { command = run.command, isUnrepeatable, puzzles } = provenanceOf(entry) ?? {};
  if (command !== run.command) return `written by hanoi ${command}`;
  const keepsPuzzles = puzzles !== undefined && puzzles === run.puzzles;
  return isUnrepeatable && !keepsPuzzles ? "made from puzzles that a rerun may not bring back" : undefined;
}

function entriesFor(path: string): Entry[] {
  return readList(dirname(path)).filter((entry) => entry.path === path);
}

/** Version 1 of the list has none. But only `worksheet` wrote files at random, and their content gives them away. */
function provenanceOf(entry: Entry | undefined): Provenance | undefined {
  if (!entry || entry.provenance) return entry?.provenance;
  if (!fs.statSync(entry.path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const [beginning] = chunksOf(entry.path);
  const firstId = FIRST_ID.exec(String(beginning).slice(0, 10_000))?.[1];
  return firstId === undefined ? undefined : { command: "worksheet", isUnrepeatable: true, puzzles: firstId };
}
