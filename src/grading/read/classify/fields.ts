// Moves whose parts are named: by the keys of JSON or YAML, or by the header of a table.

import type { WrittenMove } from "../entries.js";
import type { Notation } from "../reading.js";
import { DISC_WORD, PEG_WORD, whole } from "../words.js";
import { discIn } from "./forms.js";
import { LETTER, valueIn } from "./tokens.js";

const { raw } = String;
const KEYS = {
  from: "from|source|src|start|origin|von|de|desde|origen|origem",
  to: "to|target|dest(?:ination)?|dst|end|nach|vers|hacia|para|destino",
  disc: DISC_WORD,
  several: "(?:n(?:um)?_?)?dis[ck]s",
  color: "colou?r",
};
const EXTRA = raw`(?:[ _]?(?:${PEG_WORD}|id|index|name|size|num(?:ber)?|no\.?|to move|moved|#))*`;
const keyFor = (names: string): string => `(?:(?:${PEG_WORD}|moved?)[ _]?)?(?:${names})${EXTRA}`;
const ROLES = Object.entries(KEYS).map(([role, names]) => [role as Role, whole(keyFor(names))] as const);
const FIELD = /(\w+(?: [a-z]+(?= ?:))?) ?[:=] ?([^\s,;}]*(?: \w+\b(?! ?[:=]| [a-z]+ ?:))?)/gi;
/** The tokens of a cell that has one value, and maybe an aside, as in "Left (L)" and "1 (smallest)". */
const PEG_CELL = new RegExp(raw`^(@\S+|\d+|${LETTER}) (?:\( .*\) )?$`);
const DISC_CELL = new RegExp(raw`^(?:# )?(disc=\S+|\d+|${LETTER}|small\w*|larg\w+|big\w*|medium) (?:\( .*\) )?$`);

/** `{disc: 2, from: A, to: C}`, or the same without its braces. */
export const RECORD = raw`\{[^{}]{1,2000}\}|\b(?:${keyFor(Object.values(KEYS).join("|"))} ?[:=] ?(?:[a-z]+ (?=\w\b))?\w+[,;]?(?: -)? ?){2,4}`;

export type Role = keyof typeof KEYS;
export type Fields = Partial<Record<Role, string | undefined>>;

/** "From peg (0-2)" is `from`. */
export function roleOf(name: string): Role | undefined {
  const bare = name.replace(/ ?\(.*\)$/, "");
  return ROLES.find(([, pattern]) => pattern.test(bare))?.[0];
}

export function fieldsOf(record: string): Fields {
  return Object.fromEntries([...record.matchAll(FIELD)].reverse().map(([, key, value]) => [roleOf(key), value]));
}

/** Nothing if the fields are about something else, and "garbled" if they hold only part of a move. */
export function moveOfFields(
  fields: Fields,
  notation: Notation,
  tokensOf: (text: string) => string,
): WrittenMove | "garbled" | undefined {
  const [from, to] = [fields.from, fields.to].map(
    (cell = "") => valueIn(PEG_CELL.exec(tokensOf(cell))?.[1] ?? "") || undefined,
  );
  const disc = discInCell(tokensOf(fields.disc ?? ""));
  if (!from && !to) return fields.from && fields.to && (disc || notation === "jsonl") ? "garbled" : undefined;
  const hasSource = from || (fields.from === undefined && disc);
  if (!to || !hasSource || (fields.disc && !disc)) return "garbled";
  const several = fields.several === undefined ? undefined : Number(fields.several) || 0;
  return { notation, form: "fields", from, to, disc, color: fields.color?.[0]?.toLowerCase(), several };
}

export function discInCell(tokens: string): string | undefined {
  return discIn(DISC_CELL.exec(tokens)?.[1]);
}
