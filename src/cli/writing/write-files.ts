// Every file that a command writes goes through here, so that none replaces a user's work.

import { HanoiError } from "../../engine/core/error.js";
import { chunksOf, isInput, quotePath } from "../input/files.js";
import { beforeSignalEnds, fs } from "../input/node.js";
import { attemptWrite } from "./attempt.js";
import { addToLists, checksumOf, type Entry, type Provenance, readList } from "./checksum-list.js";
import { OutputFile } from "./output-file.js";

interface WriteOptions {
  readonly force?: boolean | undefined;
  /** For a command that is given a folder to fill. */
  readonly makeFolders?: boolean;
  /** For files that must match each other: their puzzles, and whether a rerun could give others. */
  readonly puzzles?: { readonly text: string; readonly isUnrepeatable: boolean };
}

export type FilePiece = readonly [path: string, content: string | Uint8Array];

/** Writes all of the files or none. A path that comes again is appended to. */
export function writeFiles(pieces: Iterable<FilePiece>, options: WriteOptions = {}): void {
  const run = provenanceOfRun(options);
  const outputs = new Map<string, OutputFile>();
  try {
    for (const [path, content] of pieces) {
      attemptWrite(path, () => {
        const output = outputs.get(path) ?? new OutputFile(path, options.makeFolders);
        outputs.set(path, output);
        output.append(content);
      });
    }
    const files = [...outputs.values()].filter(({ isStream }) => !isStream);
    refuseLosses(files, run, options.force);
    for (const output of outputs.values()) if (output.isStream) attemptWrite(output.path, () => output.send());
    replaceAll(files);
    addToLists(files, run);
  } finally {
    for (const output of outputs.values()) output.close();
  }
}

/** Fails as `writeFiles` would, and writes nothing. Call it before long work. No file may be named twice. */
export function checkWritable(paths: readonly string[], options: WriteOptions = {}): void {
  const outputs = paths.map((path) => attemptWrite(path, () => new OutputFile(path, options.makeFolders)));
  for (const output of outputs) output.close();
  const files = outputs.filter(({ isStream }) => !isStream);
  refuseLosses(files, provenanceOfRun(options), options.force);
}

function replaceAll(files: readonly OutputFile[]): void {
  // A listener runs only between tasks, so Ctrl-C now ends the process after this task has cleaned up.
  const stopListening = beforeSignalEnds(() => {});
  // The event loop looks for signals between these two turns.
  setImmediate(() => setImmediate(stopListening));
  for (const file of files) attemptWrite(file.path, () => file.prepare());
  for (const [index, file] of files.entries()) {
    try {
      attemptWrite(file.path, () => file.commit());
    } catch (error) {
      for (const done of files.slice(0, index)) attemptWrite(done.path, () => done.undo());
      throw error;
    }
  }
}

function provenanceOfRun({ puzzles }: WriteOptions): Provenance {
  // `draw state` and `draw solution` are one command.
  const command = process.argv[2] ?? "";
  if (!puzzles) return { command };
  return { command, isUnrepeatable: puzzles.isUnrepeatable, puzzles: checksumOf([puzzles.text]) };
}

// Which files may be replaced: only those that can be made again.

const { dirname, join } = process.getBuiltinModule("node:path");

/** In the rows, the sheets and the key of `hanoi worksheet`. */
const FIRST_ID = /(?:^\{"id":"|\n<section class="(?:sheet|answer)">\n.*?<code>)([^"<]*)/s;

function refuseLosses(files: readonly OutputFile[], run: Provenance, force = false): void {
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
