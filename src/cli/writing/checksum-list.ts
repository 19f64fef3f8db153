// Each folder's list of the files that hanoi-kit wrote there, in the format of sha256sum.
// Version 2 puts a comment before each line, which says where the file came from. Version 1 has no comments.

import { chunksOf } from "../input/files.js";
import { fs } from "../input/node.js";
import { whenFree } from "./attempt.js";
import type { OutputFile } from "./output-file.js";

const { createHash } = process.getBuiltinModule("node:crypto");
const { basename, dirname, join, relative } = process.getBuiltinModule("node:path");

export const CHECKSUM_LIST = ".hanoi-kit.sha256";
const HEADER = "# Files written by hanoi-kit, version 2\n";
const ENTRY = /^(?:# (\{.*\})\r?\n)?([0-9a-f]{64}) {2}(.+)$/gm;

export interface Provenance {
  readonly command: string;
  /** The run drew its puzzles at random, so that running it again would not bring them back. */
  readonly isUnrepeatable?: boolean;
  /** A checksum of the puzzles that sheets, their key and their rows have in common. */
  readonly puzzles?: string;
  /** Where the files of those puzzles went, relative to this folder. */
  readonly folders?: readonly string[];
}

export interface Entry {
  readonly path: string;
  readonly checksum: string;
  readonly provenance: Provenance | undefined;
}

/** Version 1 may have several entries for a name. A list that cannot be read vouches for nothing. */
export function readList(folder: string): Entry[] {
  try {
    const text = fs.readFileSync(join(folder, CHECKSUM_LIST), "utf8");
    return [...text.matchAll(ENTRY)].map(([, comment, checksum, name]) => ({
      path: join(folder, name),
      checksum,
      provenance: comment && JSON.parse(comment),
    }));
  } catch {
    return [];
  }
}

export function addToLists(files: readonly OutputFile[], run: Provenance): void {
  const folders = [...new Set(files.map(({ realPath }) => dirname(realPath)))];
  for (const folder of folders) {
    const provenance = run.puzzles ? { ...run, folders: folders.map((other) => relative(folder, other)) } : run;
    const added = files
      .filter(({ realPath }) => dirname(realPath) === folder)
      .map(({ realPath, checksum }) => ({ path: realPath, checksum, provenance }));
    addToList(folder, added);
  }
}

export function checksumOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

/** Also drops the entries of files that have changed or gone. The list is replaced, so no link is followed. */
function addToList(folder: string, added: readonly Entry[]): void {
  const list = join(folder, CHECKSUM_LIST);
  // The draft is also the lock that makes overlapping runs take turns.
  const draft = `${list}.lock`;
  try {
    takeLock(draft);
    const listedAt = fs.statSync(list, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const kept = readList(folder).filter(
      (entry) => !added.some(({ path }) => path === entry.path) && isCurrent(entry, listedAt),
    );
    fs.writeFileSync(draft, HEADER + [...kept, ...added].map(entryText).join(""));
    whenFree(() => fs.renameSync(draft, list));
  } catch {
    // In a shared folder the list may be another user's. A rerun then asks for --force.
    fs.unlink(draft, () => {});
  }
}

function takeLock(path: string): void {
  const create = (): void => fs.writeFileSync(path, "", { flag: "wx" });
  try {
    whenFree(create, ["EEXIST"]);
  } catch {
    // A run that was killed has left it.
    fs.unlinkSync(path);
    create();
  }
}

function isCurrent({ path, checksum, provenance }: Entry, listedAt: number): boolean {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  // Reading every file at every run would be slow in a folder of many pictures.
  const isUntouched = provenance !== undefined && stats.ctimeMs < listedAt;
  return isUntouched || checksumOf(chunksOf(path)) === checksum;
}

function entryText({ path, checksum, provenance }: Entry): string {
  const name = basename(path);
  const comment = provenance ? `# ${JSON.stringify(provenance)}\n` : "";
  return name.includes("\n") ? "" : `${comment}${checksum}  ${name}\n`;
}
