import { chunksOf, fileIdentity, isInput } from "../input/files.js";
import { fs } from "../input/node.js";
import { STDOUT } from "../output/output.js";
import { whenFree } from "./attempt.js";

const { createHash, randomUUID } = process.getBuiltinModule("node:crypto");
const { basename, dirname, join, resolve } = process.getBuiltinModule("node:path");

/**
 * A file that is about to be written. Its content waits in a spool, which is a file without a name, so a run that is
 * stopped while it works leaves nothing behind.
 */
export class OutputFile {
  /** As the user typed it. */
  readonly path: string;
  /** With every link followed. */
  readonly realPath: string;
  /** A pipe, a device or standard output: there is nothing to lose, and no name to take over. */
  readonly isStream: boolean;
  private readonly hash = createHash("sha256");
  private readonly spool: { readonly writer: number; readonly reader: number };
  /** Hidden names, for the new content and for a copy of the old. */
  private readonly draft: string;
  private readonly backup: string;

  /** Throws the system's error if no file can be put there. */
  constructor(path: string, makeFolders = false) {
    if (/(^|[/\\])$/.test(path)) throw { code: "EISDIR" };
    const old = fs.statSync(path, { throwIfNoEntry: false });
    this.path = path;
    this.isStream = old !== undefined && !old.isDirectory() && (!old.isFile() || isStandardOutput(path));
    this.realPath = this.isStream ? path : followLinks(path);
    // A file that is read-only, or locked by Excel, must fail before any other is replaced.
    if (old && !this.isStream) fs.closeSync(whenFree(() => fs.openSync(path, "r+"), ["EBUSY"]));

    // The system's temporary folder may lie in memory, so a file waits in the nearest folder that exists.
    let folder = this.isStream ? process.getBuiltinModule("node:os").tmpdir() : dirname(this.realPath);
    while (makeFolders && !fs.existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    const hiddenName = (): string => join(folder, `.hanoi-kit-${randomUUID()}.tmp`);
    this.draft = hiddenName();
    this.backup = hiddenName();
    const spool = hiddenName();
    this.spool = { writer: fs.openSync(spool, "wx", 0o600), reader: fs.openSync(spool, "r") };
    fs.unlinkSync(spool);
  }

  get checksum(): string {
    return this.hash.copy().digest("hex");
  }

  append(content: string | Uint8Array): void {
    this.hash.update(content);
    fs.writeFileSync(this.spool.writer, content);
  }

  /** For a stream. */
  send(): void {
    if (isStandardOutput(this.path)) this.copyTo(STDOUT);
    else withFile(this.path, "w", (stream) => this.copyTo(stream));
  }

  /** Does all that may fail for lack of space. */
  prepare(): void {
    const old = fs.statSync(this.realPath, { throwIfNoEntry: false });
    if (old) whenFree(() => fs.copyFileSync(this.realPath, this.backup));
    withFile(this.draft, "wx", (draft) => {
      if (old) fs.fchmodSync(draft, old.mode);
      this.copyTo(draft);
      fs.fsyncSync(draft);
    });
    fs.mkdirSync(dirname(this.realPath), { recursive: true });
  }

  commit(): void {
    whenFree(() => fs.renameSync(this.draft, this.realPath));
  }

  undo(): void {
    whenFree(() => (fs.existsSync(this.backup) ? fs.renameSync(this.backup, this.realPath) : fs.rmSync(this.realPath)));
  }

  close(): void {
    for (const descriptor of Object.values(this.spool)) fs.closeSync(descriptor);
    for (const path of [this.draft, this.backup]) whenFree(() => fs.rmSync(path, { force: true }));
  }

  private copyTo(descriptor: number): void {
    for (const chunk of chunksOf(this.spool.reader)) fs.writeFileSync(descriptor, chunk);
  }
}

function withFile(path: string, flags: string, work: (descriptor: number) => void): void {
  const descriptor = fs.openSync(path, flags);
  try {
    work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function isStandardOutput(path: string): boolean {
  return !isInput(path) && fileIdentity(path) === (fileIdentity(STDOUT) ?? "none");
}

/** Where a path leads, though the file, or its folder, may not be there yet. */
function followLinks(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync.native(path);
  if (dirname(path) === path) return path;
  const folder = followLinks(dirname(path));
  const isLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(folder, fs.readlinkSync(path))) : join(folder, basename(path));
}
