import { HanoiError } from "../../engine/core/error.js";
import { fileIdentity, quotePath } from "./files.js";
import { fs } from "./node.js";

const { join } = process.getBuiltinModule("node:path");

/**
 * The files of a folder and of those within it, in the order of their names. Undefined if it is no folder that can be
 * read; if it is no file either, reading it says why.
 */
export function filesIn(
  folder: string,
  isLeftOut: (name: string) => boolean,
  seen = new Set<string | undefined>(),
): string[] | undefined {
  try {
    const entries = fs.readdirSync(folder, { withFileTypes: true });
    // A link may lead back to a folder above.
    if (seen.has(fileIdentity(folder))) return [];
    seen.add(fileIdentity(folder));
    const { compare } = new Intl.Collator("en", { numeric: true });
    return entries
      .filter((entry) => !isLeftOut(entry.name) && !entry.isFIFO())
      .sort((one, other) => compare(one.name, other.name))
      .flatMap(({ name }) => filesIn(join(folder, name), isLeftOut, seen) ?? join(folder, name));
  } catch {
    return undefined;
  }
}

/** The same without stray files. Any path but a folder's stands for itself. */
export function filesAt(path: string): string[] {
  const files = filesIn(path, isStray) ?? [path];
  if (files.length > 0) return files;
  throw new HanoiError("BAD_INPUT", `The folder ${quotePath(path)} holds no files; check the path.`);
}

export function isFolder(path: string): boolean {
  return filesIn(path, () => true) !== undefined;
}

/** What a system or an editor leaves in a folder. */
export function isStray(name: string): boolean {
  return /^(?:\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)|~$/i.test(name);
}
