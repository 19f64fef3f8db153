import { counted, quote, readable } from "../../engine/core/words.js";
import { isUnset, readSwitch } from "../../engine/notation/options.js";
import { type GradedRow, LOST_LETTER } from "../../grading/grade/graded-row.js";
import { note } from "../output/output.js";
import type { ResponseFolder } from "./response-folder.js";

/** What `grade` tells the user on standard error about a run as a whole. */
export class RunNotes {
  private rows = 0;
  private badRows = 0;
  private unproved = 0;
  private firstFault = "";
  private hasLostLetter = false;

  add({ own, result }: GradedRow, line: number): void {
    const { verdict, optimality, unrated, error } = result;
    this.rows++;
    if (verdict === "bad-row") {
      this.badRows++;
      this.firstFault ||= `Line ${line}: ${Object(error).reason ?? "see its error."}`;
    }
    if (readSwitch(unrated) || !(isUnset(optimality) || optimality === "proved")) this.unproved++;
    for (const [name, text] of own) {
      if (this.hasLostLetter || !(name + text).includes(LOST_LETTER)) continue;
      note(`A letter could not be read, first in the field ${quote(name)} at line ${line}; save the file as UTF-8.`);
      this.hasLostLetter = true;
    }
  }

  print(folder: ResponseFolder | undefined): void {
    const share = (count: number): string => `${readable(count)} of ${counted(this.rows, "row")}`;
    const list = (names: Iterable<string>): string => Array.from(names, (name) => quote(name, 100)).join(", ");
    if (this.badRows > 0) note(`${share(this.badRows)} could not be graded. ${this.firstFault}`);
    if (this.unproved > 0) note(`The optimum is not proved for ${share(this.unproved)}.`);
    if (!folder) return;
    const { missing, shared, unused } = folder;
    if (missing.length > 0) note(`The file is missing for ${share(missing.length)}: ${list(missing)}.`);
    if (shared.size > 0) note(`Several rows took their answer from ${list(shared)}; check the ids.`);
    if (unused.size > 0) note(`No row's id matches ${counted(unused.size, "file")}: ${list(unused)}.`);
  }
}
