// What to do when the system refuses to write: wait if the refusal may pass, and else explain it.

import { HanoiError } from "../../engine/core/error.js";
import { quotePath } from "../input/files.js";
import { retry } from "../input/node.js";

const PATIENCE_MS = 5000;
/** On Windows, a virus scanner that holds a file for a moment causes these. */
const BUSY = ["EPERM", "EACCES", "EBUSY"];

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such folder; check the path",
  EISDIR: "it is a folder; name a file",
  EEXIST: "a part of the path is a file; name a folder",
  ENOTDIR: "a part of the path is a file; name a folder",
  EACCES: "permission is denied; choose another place",
  EPERM: "permission is denied; choose another place",
  EROFS: "the disk is read-only; choose another place",
  EBUSY: "another program has it open; close it there",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links lead in a circle",
};

/** The system's errors become sentences. */
export function attemptWrite<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const cause = CAUSES[code] ?? (code === "ENOSPC" ? "the disk is full; free some space" : message);
    throw new HanoiError(code in CAUSES ? "BAD_INPUT" : "WRITE_FAILED", `Cannot write ${quotePath(path)}: ${cause}.`);
  }
}

/** Repeats the work for a few seconds while another program holds the file. */
export function whenFree<Result>(work: () => Result, codes = BUSY): Result {
  return retry(codes, work, PATIENCE_MS);
}
