import { HanoiError } from "../../engine/core/error.js";
import { quote } from "../../engine/core/words.js";
import { fieldText, LOST_LETTER } from "../../grading/grade/graded-row.js";
import { LONGEST_ROW, rowTooLong } from "../../grading/grade/row.js";
import { markInput, quotePath, refuseLostLetters, unreadableFile } from "../input/files.js";
import { isStray } from "../input/folders.js";
import { fs } from "../input/node.js";
import { textChunks } from "../input/text.js";
import type { InputRow } from "./input-rows.js";

const { join } = process.getBuiltinModule("node:path");

const ENDING = /\.[a-z]\w*$/i;
/** What some file system does not take in a name, and what people put in its place. */
const SIGNS = /[/\\:*?"<>|_-]/g;

/** A folder with a file for each row, named for its id. */
export class ResponseFolder {
  /** The ids that have no file. */
  readonly missing: string[] = [];
  /** The files that no row has asked for. */
  readonly unused: Set<string>;
  /** The files that more than one row has asked for, as when two students have one name. */
  readonly shared = new Set<string>();
  private readonly path: string;
  /** By the loose form of each name that they may stand for. */
  private readonly files = new Map<string, string[]>();

  constructor(path: string) {
    this.path = path;
    try {
      this.unused = new Set(fs.readdirSync(path).filter((name) => !isStray(name)));
    } catch (error) {
      throw unreadableFile(path, error);
    }
    for (const name of this.unused) {
      markInput(join(path, name));
      for (const key of new Set(stemsOf(name).map(loose))) this.files.set(key, [...(this.files.get(key) ?? []), name]);
    }
  }

  /** Gives the row its `response`, and the `file` that held it. */
  async answer(row: InputRow): Promise<void> {
    if (row.failure || row.fields.size === 0) return;
    const id = fieldText(row.fields.get("id"));
    const files = id.includes(LOST_LETTER) ? [] : this.filesFor(id);
    for (const file of files) if (!this.unused.delete(file)) this.shared.add(file);
    row.fields.set("file", JSON.stringify(files[0] ?? null));
    try {
      if (id === "") throw new HanoiError("BAD_INPUT", 'The row has no "id"; give the name of its file there.');
      refuseLostLetters(id, `the id ${quote(id)}`);
      if (files.length > 1) {
        throw new HanoiError("BAD_INPUT", `${files.map(quotePath).join(" and ")} are named for one id; keep one.`);
      }
      if (files.length === 0) this.missing.push(id);
      const response = files.length === 0 ? null : await wholeText(join(this.path, files[0]));
      Object.assign(row.value as object, { response });
    } catch (failure) {
      row.failure = failure;
    }
  }

  /** A name that is spelled just like the id wins. */
  private filesFor(id: string): string[] {
    const alike = this.files.get(loose(id)) ?? [];
    const exact = alike.filter((name) => stemsOf(name).map(plain).includes(plain(id)));
    return exact.length > 0 ? exact : alike;
  }
}

/** Windows hides an ending, so people save ann.txt.txt. */
function stemsOf(name: string): string[] {
  const stem = name.replace(ENDING, "");
  return [name, stem, stem.replace(/\.txt$/i, "")];
}

/** macOS stores an accent apart from its letter. */
function plain(name: string): string {
  return name.trim().normalize();
}

function loose(name: string): string {
  return plain(name).toLowerCase().replace(SIGNS, "_");
}

async function wholeText(path: string): Promise<string> {
  let text = "";
  for await (const chunk of textChunks(path)) {
    text += chunk;
    if (text.length > LONGEST_ROW) throw rowTooLong();
  }
  return text;
}
