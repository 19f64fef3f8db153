// Cuts a text into pieces that can be read one at a time. A piece is a line; or the few lines of one pretty-printed
// value; or a part of a line that is too long to hold.

import type { Source } from "../entries.js";
import { countOf } from "../words.js";

const LONGEST_LINE = 2 ** 14;
const LONGEST_VALUE = 2000;

const { raw } = String;
/** Values whose opening bracket ends a line. */
const ARRAY = raw`\[(?:\s*["']?\w{1,12}["']?,?[ \t]*\r?\n){2,3}\s*\]|\[\s*(?:\[[\d,\s]*\],?\s*){3,16}\]`;
const OBJECT = raw`\{(?![^{}]*"(?:moves|answer|solution|steps|plan)")(?:[^{}]|"\w*[sS]tate\w*": ?\{[^{}]*\})*\}`;
/** A move whose disc and pegs have a line each. */
const YAML_ITEM = raw`[ \t]*- \w+: *\S+[ \t]*(?:\r?\n[ \t]+\w+: .*){1,6}`;
const SPREAD_VALUE = new RegExp(raw`^(?:.*(?=[[{][ \t\r]*\n)(?:${ARRAY}|${OBJECT})|${YAML_ITEM}).*\r?\n?`);
/** The end of a line that may begin such a value. */
const MAY_GO_ON = /(?<=[[{][ \t\r]{0,80})\n|\n[ \t]{1,80}\w{1,40}: /y;
const TRIPLE = raw` ?\[\d{1,7}, ?\d\d?, ?\d\d?\]`;
const TRIPLE_AMONG_MANY = new RegExp(` {0,8}${TRIPLE},(?=${TRIPLE},)`, "y");
/** Where a long line may be cut, best first. */
const CUTS = [/[\]})],/, /\\n/, /[\]})]\s/, /\s(?=move\s)/i, /;/, /\.\s/, /,\s/];

/** How far a piece may look ahead. A line must have room for a state. */
export function reachOf(discs: number): number {
  return LONGEST_LINE + 10 * discs + LONGEST_VALUE;
}

/** Every line then ends in "\n", and the offsets stay the same. */
export function withNewlines(text: string): string {
  const unified = text.replaceAll("\u0085", "\n").replaceAll("\u2028", "\n").replaceAll("\u2029", "\n");
  return unified.includes("\r") ? unified.replace(/\r(?=[^\n])/g, "\n") : unified;
}

/** A place in a text that is read block by block. */
export class Cursor {
  /** The offset of the block in the whole text, and of the place in the block. */
  offset = 0;
  index = 0;
  line = 1;
  private readonly longest: number;

  constructor(discs: number) {
    this.longest = reachOf(discs) - LONGEST_VALUE;
  }

  skipTo(block: string, index: number): void {
    this.line += countOf("\n", block.slice(this.index, index));
    this.index = index;
  }

  /** Moves over the pieces that begin before `stop`. Late in a long list each triple is one, so that pieces repeat. */
  pieces(block: string, stop: number, isLate = false): Source[] {
    const pieces: Source[] = [];
    while (this.index < stop) {
      const { index } = this;
      TRIPLE_AMONG_MANY.lastIndex = index;
      const isTriple = isLate && TRIPLE_AMONG_MANY.test(block);
      const lineEnd = isTriple ? -1 : block.indexOf("\n", index);
      MAY_GO_ON.lastIndex = lineEnd;
      const isLine = lineEnd >= 0 && lineEnd - index < this.longest && !MAY_GO_ON.test(block);
      const end = isLine ? lineEnd + 1 : isTriple ? TRIPLE_AMONG_MANY.lastIndex : index + this.lengthAt(block);
      const text = block.slice(index, end);
      pieces.push({ text, start: this.offset + index, line: this.line });
      this.line += isLine ? 1 : countOf("\n", text);
      this.index = end;
    }
    return pieces;
  }

  /** Of the piece that begins here, if it is not simply a line. */
  private lengthAt(block: string): number {
    const window = block.slice(this.index, this.index + this.longest + LONGEST_VALUE);
    const line = window.indexOf("\n") + 1 || window.length;
    if (line > this.longest) return cutOf(window.slice(0, this.longest));
    return SPREAD_VALUE.exec(window.slice(0, line + LONGEST_VALUE))?.[0].length ?? line;
  }
}

function cutOf(text: string): number {
  const half = text.length >> 1;
  const cut = CUTS.map((pattern) => pattern.exec(text.slice(half))).find(Boolean);
  if (cut) return half + cut.index + cut[0].length;
  // In `1 3,1 2` and in `1,3 1,2`, the separator that comes second parts the moves.
  const outer = text.lastIndexOf(/^[^\s,]*,/.test(text.trimStart()) ? " " : ",");
  if (outer > half) return outer + 1;
  // After a multiple of six words, so that neither pairs nor triples are split.
  const words = [...text.matchAll(/\s/.test(text) ? /\S+/g : /[^,]+/g)];
  return words[Math.floor((words.length - 1) / 6) * 6]?.index || text.length;
}
