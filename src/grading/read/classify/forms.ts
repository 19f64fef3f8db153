// The forms of a move, as patterns over the tokens that tokens.ts explains.

import { remembering } from "../../../engine/notation/text.js";
import type { WrittenMove } from "../entries.js";
import { isNumber } from "../words.js";
import { CAPITAL, CONNECTIVE, LETTER, PEG, tokens, VERB, valueIn } from "./tokens.js";

/** A move, or a garbled one, and the offsets of its tokens. */
export interface Found {
  readonly move: WrittenMove | "garbled";
  readonly start: number;
  readonly end: number;
}

type Traits = Pick<WrittenMove, "notation" | "isTriple" | "isAssumed">;
type Form = readonly [pattern: RegExp, traits: Traits];

const { raw } = String;
const NAME = raw`(?:@\S+|${LETTER})`;
const DISC_VALUE = raw`(?:\d+|${CAPITAL}|disc=\S+)`;
const SOURCE = `(?<from>${PEG}) `;
const TARGET = `(?<to>${PEG}) `;
const PAIR = "(?<pair>[A-Z]{2}) ";
/** (the top one), (source) */
const ASIDE = raw`(?:\( (?:(?!to |→ |move|discs|not |twice )[^() ]+ ){1,10}\) )?`;
const DISC = raw`(?:${VERB}(?:: )?)?(?<disc>disc=\S+) ${ASIDE}(?:[-:,|→] )?(?:${CONNECTIVE}|is |be |${VERB}|back )*`;
const DISCS = raw`(?<discs>discs=\S+) ${ASIDE}`;
/** A to C; A → C; A and put it on C */
const PATH = `${SOURCE}${ASIDE}(?:, )?(?:${CONNECTIVE})*(?:(?:back )?(?:to|→)|move (?:back )?(?:to|on)) (?:: )?${TARGET}`;
/** "2: A → C", "Move 2: A → C" and "2 A → C", but not "Step 2:" */
const LABEL = raw`(?:(?<=^|(?:move|[,;.|]) )(?<label>\d+|${CAPITAL}) (?:: (?:move )?|(?<=^\S+ )(?:, )?))?`;
/** After the move: (disc 2), [A], (2 discs), : 2 */
const TAG = raw`(?:(?:[-:([] |, (?=disc))(?<tag>discs?=\S+|\d+|${CAPITAL}) (?:(?<==\S+ )moves )?(?:[)\]] |(?=(?:\. )?$)))?`;
/** "A → B → C" is no move. */
const NO_CHAIN = `(?!→ (?:${PEG}|[A-Z]{2}) )`;
/** Some programs call their pegs "from", "using" and "to". */
const [BY_ROLE_FROM, BY_ROLE_TO] = ["from", "to"].map((end) => raw`(?<${end}>from|to|using|@\S+) (?:peg )?`);
const CALL = raw`(?:move (?:disc=/ )?)?[([] `;

/** Where two forms match at one place, the earlier is taken. */
const FORMS = [
  ...forms({ notation: "text" }, [
    // Move 2 discs from A to B, in any language. Move the tower to B.
    raw`(?:${VERB}|^\S+ (?=\S+ DE ))?${DISCS}(?:[:,] )?(?:${VERB})?(?:(?:from|DE) |(?=\S+ →))${SOURCE}${ASIDE}\S+ ${TARGET}`,
    `${VERB}${DISCS}(?:back )?to ${TARGET}`,
    // Move disc 2 from A to C. Disc 2: A → C. Take the top disc from A and put it on C.
    `${DISC}(?:(?:from|on) (?:: )?)?${PATH}${NO_CHAIN}${TAG}`,
    `${DISC}from ${BY_ROLE_FROM}to ${BY_ROLE_TO}`,
    // Move disc 2 to C. Put disc 2 on C, from A.
    raw`${DISC}(?:to|→|(?<=${VERB}\S+ )on) ${TARGET}(?:(?:[,(] )?from ${SOURCE}(?:\) )?)?${NO_CHAIN}(?!disc=)`,
    // Move 2 from A to C. From A to C.
    raw`${LABEL}(?:${VERB}(?:(?<number>\d+|${CAPITAL}) )?)?from (?:: )?${PATH}${TAG}`,
  ]),
  ...forms({ notation: "pairs" }, [
    // A → 2 → C. A(2) → C.
    raw`(?<!→ )(?<from>${NAME}) (?:→ |(?:- )+|\( )(?<disc>\d+|disc=\S+) (?:\) )?→ (?<to>${NAME}) (?!→)`,
    // A → C. A to C. C ← A.
    `(?<!→ )${LABEL}${SOURCE}${ASIDE}(?:to|→) ${TARGET}${NO_CHAIN}${TAG}`,
    `^${BY_ROLE_FROM}→ ${BY_ROLE_TO}$`,
    `${TARGET}← ${SOURCE}`,
    // (A, C). [AC].
    raw`${CALL}(?:${SOURCE}(?:, )?${TARGET}|${PAIR})[)\]] `,
  ]),
  ...forms({ notation: "json", isTriple: true }, [
    // [2, 0, 2]. move(2, A, C).
    raw`${CALL}(?<disc>${DISC_VALUE}) (?:, )?${SOURCE}(?:, )?${TARGET}(?:, )?[)\]] `,
  ]),
];

/** These have no words or signs of their own, so they count only in a line that holds nothing but values. */
export const BARE_FORMS = [
  ...forms({ notation: "csv", isTriple: true }, [...rows(", "), ...rows("[|;&] ")]),
  ...forms({ notation: "pairs", isTriple: true, isAssumed: true }, rows("")),
  ...forms({ notation: "pairs" }, [
    // A C. 2: A-C. 2AC.
    raw`(?:(?<=^(?:move )?)(?<label>\d+|${CAPITAL}) : )?${SOURCE}(?:[-,;&] |\| (?!\d))?${TARGET}`,
    raw`(?:(?<label>\d+) (?:: )?)?${PAIR}`,
  ]),
];

/** The rows 7,2,A,C and 2,A,C, with a given separator. */
function rows(comma: string): string[] {
  const anyValue = raw`(?:@\S+|disc=\S+|\d+|${LETTER}) `;
  return [
    [raw`\d+ `, `(?<disc>${DISC_VALUE}) `, SOURCE, comma ? TARGET : `(?<to>${NAME}) `],
    [`(?<label>${DISC_VALUE}) `, SOURCE, TARGET],
  ].map((values) => `(?<!(?<![^ ])${anyValue}${comma})${values.join(comma)}(?!${comma}${anyValue})`);
}

function forms(traits: Traits, patterns: readonly string[]): Form[] {
  return patterns.map((pattern) => [tokens(pattern), traits]);
}

/** The moves among the tokens of a line, from left to right. */
export function findMoves(line: string, among = FORMS): Found[] {
  const matches: Found[] = [];
  for (const [pattern, traits] of among) {
    for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
      const move = moveOf(match, traits);
      if (move) matches.push({ move, start: match.index, end: pattern.lastIndex });
      else pattern.lastIndex = match.index + 1;
    }
    // Most lines are one move, in one of the first forms.
    if (matches[0]?.start === 0 && matches[0].end >= line.length - ". ".length) break;
  }
  const found: Found[] = [];
  for (const match of matches.sort((one, other) => one.start - other.start))
    if (match.start >= (found.at(-1)?.end ?? 0)) found.push(match);
  return found;
}

/** The tokens with a gap for each value. A disc that is named by its size is worded otherwise. */
const formOf = remembering((line) =>
  line.replace(/disc=(?:\d+[rgb]?|\w)\/\S*/g, "disc").replace(/(?<![^ ])(?:@\S+|\d+|[A-Z]{2}|[A-Za-z]) /g, "_ "),
);

/** The label in a token such as "disc=2/red", "2" or "B". */
export function discIn(token: string | undefined): string | undefined {
  return token?.replace(/^disc=|\/.*/g, "").toLowerCase() || undefined;
}

function moveOf({ 0: written, groups = {} }: RegExpExecArray, traits: Traits): WrittenMove | undefined {
  const { notation, isTriple, isAssumed } = traits;
  const { pair, tag = "" } = groups;
  const form = formOf(written);
  const from = pair ? pair[0].toLowerCase() : groups.from && valueIn(groups.from);
  const to = valueIn(pair ? pair[1] : groups.to);
  const discs = groups.discs ?? (/^discs=(?!1\/)/.test(tag) ? tag : undefined);
  if (discs) {
    const [, count, largest] = discs.split(/[=/]/);
    return { notation, form, from, to, several: Number(count), disc: largest || undefined };
  }
  if (from && isNumber(from) !== isNumber(to)) return undefined;

  // A bare number beside the pegs may count steps, but a letter is a disc.
  const labels = [groups.number, groups.label, tag.startsWith("discs") ? "" : tag].filter(Boolean);
  const disc = discIn(groups.disc) ?? discIn(labels.find((label) => !isNumber(label)));
  const number = disc ? undefined : labels.find(isNumber);
  // "A B C" are the names of the pegs, and "A 1 2" is a peg beside its discs.
  if (isTriple && disc && /^[a-z]$/.test(disc) && !/^[a-h](?:[i-z]|..)/.test(disc + from)) return undefined;
  const color = groups.disc?.split("/")[1]?.[0];
  return { notation, form, from, to, disc, color, number: number ? Number(number) : undefined, isTriple, isAssumed };
}
