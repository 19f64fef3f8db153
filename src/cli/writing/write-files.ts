// Every file that a command writes goes through here, so that none replaces a user's work.

import { attemptWrite } from "./attempt.js";
import { addToLists, checksumOf, type Provenance } from "./checksum-list.js";
import { refuseLosses } from "./losses.js";
import { OutputFile } from "./output-file.js";
import { beforeSignalEnds } from "./signals.js";

export interface WriteOptions {
  readonly force?: boolean | undefined;
  /** For a command that is given a folder to fill. */
  readonly makeFolders?: boolean;
  /** For files that must match each other: their puzzles, and whether a rerun could give others. */
  readonly puzzles?: { readonly text: string; readonly isUnrepeatable: boolean };
}

export type FilePiece = readonly [path: string, content: string | Uint8Array];

/** Writes all of the files or none. A path that comes again is appended to. */
export function writeFiles(pieces: Iterable<FilePiece>, options: WriteOptions = {}): void {
  const run = provenanceOf(options);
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
  refuseLosses(files, provenanceOf(options), options.force);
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

function provenanceOf({ puzzles }: WriteOptions): Provenance {
  // `draw state` and `draw solution` are one command.
  const command = process.argv[2] ?? "";
  if (!puzzles) return { command };
  return { command, isUnrepeatable: puzzles.isUnrepeatable, puzzles: checksumOf([puzzles.text]) };
}
