// A sentence is moves only if forms account for every peg and disc in it, and nothing left over can change them.
// The patterns here are over the tokens that tokens.ts explains.

import { asRemark, type Entry, type MoveEntry, moveEntry } from "../entries.js";
import { BARE_FORMS, type Found, findMoves } from "./forms.js";
import { CAPITAL, CONNECTIVE, LETTER, PEG, tokens, VERB } from "./tokens.js";

const { raw } = String;
const SIGN = raw`[-,;.:|&*!#()[\]{}] `;
const WORD = raw`(?!disc=)[a-zà-ӿ]\S+ `;
const IS = "(?:is|was) ";
const IF = "(?:if|unless|or|would|could|instead|again) ";
const DISC = raw`disc=(?:\d+[rgb]?|\w)/\S* `;
const CONNECTIVES = tokens(CONNECTIVE);

const has = (...patterns: string[]): RegExp => tokens(patterns.join("|"), "");
const is = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})$`);

/** "Step 3 of 7:", "3/7" and "3." */
const STEP = raw`(?:step|moves?) (?:# )?\d+ (?:(?:[-/]|of) \d+ )?(?=[-.:)] )|\d+ / \d+ |\d+ (?=[.:)] )|step \d+ `;
/** Before a move may stand a number, a comment on the move before, or a clause that ends in ", first". */
const OPENING = has(raw`^(?:(?:\| )?\d+ (?!/)|\( ${WORD}[^()]*\) |.*, (?=@first ))`);
/** Then come only signs, steps and verbs, and maybe "first". */
const GLUE = tokens(`${SIGN}|${STEP}|${VERB}|@[a-z]{2,} (?:, )?$`);
const ONLY_SIGNS = is(raw`(?:${SIGN}|→ |\.\.\. )*`);
/** After a move, a comment begins with a sign, or says why or how. */
const COMMENT = has(
  raw`^(?:${SIGN})+(?:${WORD}|disc=)|^\( (?:@\S+ |\S+ (?:${IS}|${VERB}|\* ))|^to ${WORD}|^(?:using|since|because) `,
);
/** Only a comment that describes the state or says why may name a disc or a peg. */
const EXPLAINS = has(raw`${IS}|^(?:, )?(?:\(|to|using|since|because) |^, (?:\S+ )?on disc`);
const CHANGES_MOVE = has(
  raw`not |twice |back |\? |${IF}|→ .*\w|(?:to|from) ${PEG} `,
  raw`^(?:\S+ ){0,2}${VERB}(?:discs?=|@|peg )`,
  raw`^\( (?!on )(?:${WORD})+${DISC}\) `,
);
/** "Undo:" or "disc undefined" before a move, and "twice", "and back" or "or C" after it. */
const SPOILS = {
  lead: has(raw`^(?:\d+ )?(?:[.)] )?twice |disc=/ \? $`),
  tail: has(raw`^(?:[,(] )?(?:\d+ )?(?:twice|back) |^or ${PEG} `),
};
/** "We cannot" before a move, and "is illegal" or "would be wrong" after it. */
const DENIES = {
  lead: has(`(?<!not )not (?:${VERB})?$`),
  tail: has(raw`^${IS}not (?!not )|^(?:, )?(?:${WORD})?${IS}not (?:\. )?$|^${IF}(?:${WORD})?(?:not|twice) `),
};

const MAY_HAVE_MOVE = has(
  raw`(?:to|on|DE|→|←) (?:: )?(?:${PEG}|from|to|using) |[([] (?:${PEG}|\d+|[A-Z]{2}|disc=\S+) `,
);
const VALUE = raw`(?:@\S+|\d+|${LETTER}|[A-Z]{2}|disc=\d\S*(?= \S)|peg|\?|\.\.\.|→) `;
/** Maybe after a step, and before a comment in brackets. */
const ONLY_VALUES = is(raw`(?:(?:step|move) \d+ : )?(?:${SIGN}|${VALUE})*(?:\( (?:\d+ )?${WORD}[^()]*\) (?:\. )?)?`);
const NAMES_PEG_OR_DISC = has(
  raw`${DISC}|discs=\d+/\d|@\S |@\d|${CAPITAL} |[A-Z]{2} |\? |disc=\S+ (?:to|on) `,
  raw`(?:from|to|→) (?:@\S+|\d+) (?!${VERB}|discs)|(?:\d+|[a-z]) → |^\( ${WORD}(?:\d+|[a-z]) |\[ \d+ , \d+ `,
  // "Repeat the first two moves", and "steps 1-3 again"
  raw`twice (?:\S+ ){0,3}(?:step|moves?) |step \d+ - \d+ again `,
);
/** "Disc 3 is now free" describes the state, and "Start: A" the task. */
const DESCRIBES = has(
  raw`^(?:@\S+ : |(?!.*(?<![^ ])(?:${VERB}|twice |[A-Z]{2} |(?:to|→) ${PEG} |${IS}${CAPITAL} (?:\W )?${CAPITAL} )).*(?<![^ ])${IS})`,
);
const LOOKS_LIKE_MOVE = is(
  // "Repeat that", "Swap discs 1 and 2" and "Move back"
  raw`twice (?:(?:${WORD}){0,3}(?:\. )?|.*(?:${DISC}|discs=[1-9]|(?:step|moves?) \d).*)|${VERB}back (?:\. )?`,
  // "A → nowhere", "Move disc 2", "Move from A", "Disc 2 from A" and "Disc 2 A B"
  raw`(?:${CAPITAL}|\d+) → ${WORD}`,
  raw`(?!.*discs=)(?:${VERB}(?:[^: ]+ ){0,3}disc=|${VERB}(?:[^: ]+ )?from |${DISC}from |(?:(?!disc=).)*${DISC}(?:.* )?(?:@\S+|${CAPITAL}) ).*`,
);
/** The names of all pegs, and a number with a fraction. */
const NO_MOVE = is(raw`(?:(?:${CAPITAL}|@\S+) (?:[,:] )?){3,}|\? `);
/** Bars with few discs between them, unlike `2 | 1 | 3` and `1 3 | 1 2`. */
const PICTURE = /^(?!\|?\d+(?:\|\d+){2,}\|?$|(?:\d[-,]?\d\|)+\d[-,]?\d$)(?=.*(?:[|*]|--|==))[-\d|=*#.]*$/;

/** `records` are the moves that were found in the text itself, such as objects of JSON. */
export function readSentence(text: string, line: string, records: readonly Found[]): Entry[] {
  if (!/[\w?à-\u1fff\u3040-\ud7ff]/.test(line) || PICTURE.test(line.replaceAll(" ", ""))) return [];
  const found = records.length > 0 ? records : movesAmong(line);
  if (found.length === 0) return withoutMoves(text, line);

  // A gap stands before each move, and one more after the last.
  const gaps = [...found, undefined].map((next, index) => line.slice(found[index - 1]?.end ?? 0, next?.start));
  const leftovers = gaps.map((gap) => gap.replace(CONNECTIVES, ""));
  if (SPOILS.lead.test(leftovers[0]) || SPOILS.tail.test(leftovers[1])) return [{ kind: "garbled", text }];
  const entries: Entry[] = [];
  let isAccounted = true;
  for (const [index, leftover] of leftovers.entries()) {
    const isTail = index === found.length;
    const isHarmless = isTail ? isHarmlessTail(leftover) : isHarmlessLead(leftover);
    // Dots right at the end may be those of "Moving disc 1 to C...".
    const leavesOut = index > 0 && leftover.includes("...") && !(isTail && leftover === "... ");
    if (leavesOut) entries.push({ kind: "ellipsis", text });
    else if (!isHarmless && isStray(leftover)) entries.push({ kind: "garbled", text: asText(leftover) });
    else isAccounted &&= isHarmless;
    if (isTail || DENIES.lead.test(leftover) || DENIES.tail.test(leftovers[index + 1])) continue;
    const { move, start, end } = found[index];
    const own = found.length === 1 ? text : asText(line.slice(start, end));
    entries.push(move === "garbled" ? { kind: move, text: own } : moveEntry(move, own, gaps[index], gaps[index + 1]));
  }
  if (!isAccounted) return amongOtherWords(text, line, entries);
  // One move and a stray value, with no comma between them, are one garbled move.
  const isOneGarbled = found.length === 1 && entries.some(({ kind }) => kind === "garbled") && !/[,;]/.test(text);
  return isOneGarbled ? [{ kind: NO_MOVE.test(line) ? "unread" : "garbled", text }] : entries;
}

function movesAmong(line: string): Found[] {
  const found = MAY_HAVE_MOVE.test(line) ? findMoves(line) : [];
  if (found.length > 0 || !isOnlyValues(line) || /→|[([] (?:- )?[\d?]+ ,/.test(line)) return found;
  return findMoves(line.replace(/\( .*\) (?:\. )?$/, ""), BARE_FORMS);
}

function isOnlyValues(line: string): boolean {
  return ONLY_VALUES.test(line.replace(CONNECTIVES, ""));
}

function isHarmlessLead(lead: string): boolean {
  return lead.replace(OPENING, "").replace(GLUE, "") === "" && !CHANGES_MOVE.test(lead);
}

function isHarmlessTail(tail: string): boolean {
  if (ONLY_SIGNS.test(tail)) return true;
  return COMMENT.test(tail) && !CHANGES_MOVE.test(tail) && (EXPLAINS.test(tail) || !NAMES_PEG_OR_DISC.test(tail));
}

/** Values that belong to no move. "Goal:" is a label. */
function isStray(leftover: string): boolean {
  return !/(?<![^ ])(?:[a-zà-ӿ]\S|[\u0600-\u1fff\u3040-\ud7ff]|@\S+ :)/.test(leftover);
}

/** The moves of such a sentence are remarks, and values that only look like a move are none. */
function amongOtherWords(text: string, line: string, entries: readonly Entry[]): Entry[] {
  const describes = /\b(?:is|was) /.test(line);
  // "Peg A has [3, 2, 1]" is no move, and neither are the sizes in "from 3 to 1".
  const showsStacks = describes && /@|peg |[A-Z] /.test(line.slice(0, line.search(/\b(?:is|was) /)));
  const hasLetters = /[A-Z] to /.test(line);
  const isSpokenOf = ({ move: { notation, form } }: MoveEntry): boolean => {
    if (form.startsWith("[")) return !showsStacks;
    return (notation !== "pairs" && notation !== "json") || /→|^move/.test(form) || hasLetters;
  };
  const remarks = entries.flatMap((entry) => {
    if (!("move" in entry)) return [];
    return entry.kind === "heading" ? [entry] : isSpokenOf(entry) ? [asRemark(entry)] : [];
  });
  if (remarks.length === 0) return /\bnot /.test(line) ? [{ kind: "unread", text }] : withoutMoves(text, line);
  // A line that begins as a move does is no prose, and so does not end a list.
  const beginsAsMove = remarks[0].kind === "remark" && remarks[0].lead === "" && !describes;
  return beginsAsMove ? remarks : [{ kind: "prose", text }, ...remarks];
}

function withoutMoves(text: string, withConnectives: string): Entry[] {
  const line = withConnectives.replace(CONNECTIVES, "");
  if (/^\d+ (?:\. )?$/.test(line)) return [{ kind: "count", text }];
  if (/^(?:# )*(?:step|move) (?:# )?\d+ (?:: )?$/.test(line) || /^[ -/:->]*$/.test(line)) return [];
  if (DESCRIBES.test(line)) return [{ kind: "prose", text }];
  const isBare = ONLY_VALUES.test(line);
  const hasValue = NAMES_PEG_OR_DISC.test(line) || (isBare && /\d |\b[a-z] /.test(line));
  const isGarbled = isBare ? hasValue && !NO_MOVE.test(line) : LOOKS_LIKE_MOVE.test(line);
  return [{ kind: isGarbled ? "garbled" : hasValue ? "unread" : "prose", text }];
}

/** Tokens as they might have been written, for a message. */
function asText(line: string): string {
  return line
    .replace(/disc(s?)=([^/ ]*)\/\S*/g, "disc$1 $2")
    .replace(/@| (?=[,:)\]}])|(?<=[,:([{]) /g, "")
    .trim();
}
