// Cuts a text into pieces that can be read one at a time. A piece is a line; or the few lines of one pretty-printed
// value; or a part of a line that is too long to hold.

import type { Source } from "../entries.js";

const LONGEST_PIECE = 2 ** 14;
const LONGEST_VALUE = 2000;
const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/g;

type Place = { offset: number; line: number };

const { raw } = String;
/** Values whose opening bracket ends a line. */
const ARRAY = raw`\[(?:\s*["']?\w{1,12}["']?,?[ \t]*[\r\n]){2,3}\s*\]|\[\s*(?:\[[\d,\s]*\],?\s*){3,16}\]`;
const OBJECT = raw`\{(?![^{}]*"(?:moves|answer|solution|steps|plan)")(?:[^{}]|"\w*[sS]tate\w*": ?\{[^{}]*\})*\}`;
const SPREAD_VALUE = new RegExp(`${ARRAY}|${OBJECT}`, "y");
/** A move whose disc and pegs have a line each. */
const YAML_ITEM = /^[ \t]*- \w+: *\S+[ \t]*(?:\r?\n[ \t]+\w+: .*){1,6}/;
const TRIPLE = raw` ?\[\d{1,7}, ?\d\d?, ?\d\d?\]`;
const TRIPLE_AMONG_MANY = new RegExp(` {0,8}${TRIPLE},(?=${TRIPLE},)`, "y");
/** Most lines are short, and begin no value of several lines. */
const SIMPLE_LINE = /(?![ \t]*- \w+:)[^\r\n\u0085\u2028\u2029]{0,2000}(?<![[{\s])[ \t]*\r?\n|\n/y;
/** Where a long line may be cut, best first. */
const CUTS = [/[\]})],/, /\\n/, /[\]})]\s/, /\s(?=move\s)/i, /;/, /\.\s/, /,\s/];

/** How far a piece may look ahead. A line must have room for a state. */
export function reachOf(discs: number): number {
  return LONGEST_PIECE + 10 * discs + LONGEST_VALUE;
}

/** The pieces that begin between two indexes. `place` is that of the text's beginning, and its line is moved on. */
export function piecesOf(text: string, from: number, to: number, place: Place, discs: number, isLate = false): Source[] {
  const pieces: Source[] = [];
  for (let index = from; index < Math.min(to, text.length); index += pieces[pieces.length - 1].text.length) {
    TRIPLE_AMONG_MANY.lastIndex = SIMPLE_LINE.lastIndex = index;
    // Late in a long list, each triple is a piece, so that pieces repeat.
    const triple = isLate && TRIPLE_AMONG_MANY.exec(text)?.[0];
    const isSimple = !triple && SIMPLE_LINE.test(text);
    const piece = triple || (isSimple ? text.slice(index, SIMPLE_LINE.lastIndex) : pieceAt(text, index, discs));
    pieces.push({ text: piece, start: place.offset + index, line: place.line });
    place.line += isSimple ? 1 : lineEndsIn(piece);
  }
  return pieces;
}

export function lineEndsIn(text: string): number {
  let count = 0;
  for (LINE_END.lastIndex = 0; LINE_END.test(text); ) count++;
  return count;
}

/** With its line end. */
function pieceAt(text: string, start: number, discs: number): string {
  const longest = reachOf(discs) - LONGEST_VALUE;
  const window = text.slice(start, start + longest + LONGEST_VALUE);
  const upToLineEnd = (from: number): string => {
    LINE_END.lastIndex = from;
    return LINE_END.test(window) ? window.slice(0, LINE_END.lastIndex) : window;
  };
  const line = upToLineEnd(0);
  if (line.length > longest) return window.slice(0, cutOf(window.slice(0, longest)));
  const spread = spreadLength(window.slice(0, line.length + LONGEST_VALUE), line.trimEnd());
  return spread > line.length ? upToLineEnd(spread) : line;
}

function spreadLength(text: string, firstLine: string): number {
  if (!/[[{]/.test(firstLine.slice(-1))) return YAML_ITEM.exec(text)?.[0].length ?? 0;
  SPREAD_VALUE.lastIndex = firstLine.length - 1;
  return SPREAD_VALUE.test(text) ? SPREAD_VALUE.lastIndex : 0;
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
