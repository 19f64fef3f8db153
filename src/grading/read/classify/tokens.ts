// A line as tokens: its words and signs in one spelling, each followed by a space. The forms of a move are then simple
// patterns. "Take the top ring #2 off rod A and put it on the left peg" is "move disc=2 from @A and move on @left ".
//
//   @A, @left    certainly a peg           A, 2    a value that may be a peg or a disc    AC    two pegs
//   disc=2       one disc, maybe with a colour, as in disc=2/red
//   discs=2/3    so many discs, and the largest of them          ?    a missing value     *    an unknown sign

import { remembering } from "../../../engine/notation/text.js";
import { ALPHABET, DISC_WORD, PEG_NAMES, PEG_WORD, PLACE_LETTERS, ROLE_LETTERS, whole } from "../words.js";

const { raw } = String;

export const CAPITAL = "[A-ZАБВС甲乙丙左中右]";
export const LETTER = `(?:${CAPITAL}|[a-zабвс])`;
export const PEG = raw`(?:@\S+|1[0-6]|\d|${LETTER})`;
export const VERB = "move[sd]? ";
/** These only join one move to the next. */
export const CONNECTIVE = "(?:then|after that|next|now|finally|lastly|and|so|also|we|you|let's|will|can|play|just) ";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const SPELLINGS = Object.entries({
  "": "the|an|top(?:most)?|single|it|up|down|over|directly|number|size|id",
  disc: DISC_WORD,
  discs: `(?:${DISC_WORD})s|scheiben|dischi|диска|дисков`,
  peg: PEG_WORD,
  move: "moving|take|put|place|transfer|shift|bring|pick|drop|go(?:es)?",
  moved: "placed|transferred|shifted",
  from: "off",
  to: "onto|into",
  step: "steps|turn",
  will: "i'll|we'll",
  was: "were",
  is: "are|ha(?:s|ve)|holds|contains|(?:remain|sit|stay)s?|freed|(?:free|leav|expos|clear|uncover|reveal)(?:e?s|ing)",
  not: raw`never|cannot|\w+n't|illegal|invalid|wrong|impossible|avoid|instead of|rather than`,
  twice: raw`repeat|thrice|times|x\d|undo\w*|revers\w+|swap\w*`,
  "?": raw`undefined|null|nan|none|nil|\d+\.\d+`,
}).map(([spelling, words]) => [spelling, whole(words)] as const);

const ALPHABETIC = "a-zà-öø-ɏа-ӿḀ-ỿ";
const WRITTEN_TOKENS = [
  raw`(?:instead of|rather than|in place)\b|원[판반]`,
  // 1.0, 2nd, 2r, d2, and the "peg" of "pegA"
  raw`\d+(?:\.\d+|(?:st|[nr]d|th|[rgb])(?![a-z]))?|[dptx]_?\d+|(?:peg|rod|tower)(?=[a-p]\b)`,
  raw`[${ALPHABETIC}]+(?:'[a-z]{1,2}\b)?|[\u0600-\u097fぁ-ゟ]+|[가-힣]+|\.{3}|[^\s_]`,
];
const ONE_LETTER = new RegExp(`^${LETTER}$`);
const TWO_LETTER_WORD = /^(?:[A-Z][a-z]|OK|NO|TO|ON|IS|IF|ok|no|[ia][sftnm]|[hmb]e|do|of|on|to)$/;
const ALPHABETS = [ALPHABET, ...PLACE_LETTERS, ...ROLE_LETTERS];

const SIZE = "(?:(?:small|larg|bigg?)(?:e?st|er|e)?|medium|little)";
const COLOR = "(?:red|green|blue)";
const VALUE = raw`(?:\d+|${LETTER})`;
const LIST = raw`(?:\d+|[A-Z]) (?:(?:, and|and|through|[-,&y]) (?:disc )?(?:\d+|[A-Z]) )+`;
const BEFORE_DISCS = raw`(?:${SIZE}|${COLOR}|@first|all|both|of|remaining|other|these|those|some|next|bottom|peg|\( n - \S \)|[-b-z]|\d+) `;
const BEFORE_DISC = `(?:${SIZE}|${COLOR}|@middle|(?:@second|@third|next) (?:- )?${SIZE}) `;

/** Each turns a phrase into one token. */
const PHRASES: readonly (readonly [phrase: RegExp, token: (...groups: string[]) => string])[] = [
  // The article "a" and the pronoun "I"
  [tokens("(?<!(?:from|peg|disc|→) )(?:a|I|^A) (?!to |from |then |and |peg |using |via )(?=@|[a-z]{2})"), () => ""],
  // peg A, source rod 1
  [tokens(raw`(?:@\S+ )?peg (?:# )?(?:@(\S+)|(${VALUE})) (?!discs)`), (_, name, value) => `@${name ?? value} `],
  [tokens(raw`(@\S+) peg `), (_, name) => `${name} `],
  // Move the whole tower to B
  [tokens(`(?<=${VERB})(?:[a-z]+ )?(?:- )?peg (?=from |to )`), () => "discs=0/ "],
  // the 2 smaller discs, discs 1 and 2, disc 1 and 2
  [tokens(raw`((?:${BEFORE_DISCS}){0,9})discs (?:(${LIST})|\( (?:discs )?(${LIST})\) )?`), severalDiscs],
  [tokens(`()disc (${LIST})(?=from )`), severalDiscs],
  // the red disc 2, disc no. 2, disc B; but not the A of "disc A to C"
  [
    tokens(raw`((?:${BEFORE_DISC}){0,2})disc (?:no (?:\. )?|[#:] |disc )?(\d+[rgb]? |${LETTER} (?!to |→ ))`),
    (_, before, label) => oneDisc(before, label.trim()),
  ],
  [tokens(raw`((?:${BEFORE_DISC}){0,2})disc \( (\d+) \) `), (_, before, label) => oneDisc(before, label)],
  // the 2nd disc, the smallest disc, one disc, the big one
  [
    tokens(raw`(?:(\d+) )?((?:${BEFORE_DISC}){0,2})disc `),
    (_, n, before) => oneDisc(before, n === "1" ? undefined : n),
  ],
  [tokens(`(${SIZE} )(?:1 )?(?=from |to |→ |: )`), (_, size) => oneDisc(size)],
];

/** A pattern that begins where a token does. */
export function tokens(pattern: string, flags = "g"): RegExp {
  return new RegExp(`(?<![^ ])(?:${pattern})`, flags);
}

/** The name or the value in a token, in lower case. */
export function valueIn(token: string): string {
  return token.replace("@", "").replaceAll("·", " ").toLowerCase();
}

/** A list may have names of its own for the pegs, in lower case. */
export function tokeniser(ownNames: readonly string[]): (text: string) => string {
  const longestFirst = ownNames.toSorted((one, other) => other.length - one.length);
  const own = longestFirst.map((name) => raw`${name.replace(/\W/g, "\\$&")}(?![${ALPHABETIC}\d])`);
  const pattern = new RegExp([...own, ...WRITTEN_TOKENS].join("|"), "gi");
  const spelled = remembering((written) => {
    const lower = written.toLowerCase();
    const isName = lower.length > 1 && (ownNames.includes(lower) || PEG_NAMES.includes(lower));
    const token = isName ? `@${lower.replaceAll(" ", "·")}` : spellingOf(written, lower);
    return token && `${token} `;
  });
  return (text) => {
    let line = (text.match(pattern) ?? []).map(spelled).join("");
    for (const [phrase, token] of PHRASES) line = line.replace(phrase, token);
    return line;
  };
}

function spellingOf(written: string, lower: string): string {
  if (ONE_LETTER.test(written)) return written;
  if (NUMBER_WORDS.includes(lower)) return String(NUMBER_WORDS.indexOf(lower));
  const [, initial, digits] = /^([dpt])?_?(\d+[rgb]?)(?:\.0|st|[nr]d|th)?$/.exec(lower) ?? [];
  if (digits && (initial === "d" || /[rgb]/.test(digits))) return `disc ${digits}`;
  if (digits) return initial ? `@${digits}` : digits;
  const known = SPELLINGS.find(([, words]) => words.test(lower));
  if (known) return known[0];
  const isPair = lower.length === 2 && ALPHABETS.some((pegs) => pegs.includes(lower[0]) && pegs.includes(lower[1]));
  if (isPair && !TWO_LETTER_WORD.test(written)) return written.toUpperCase();
  if (/^[A-C]{3,}$/.test(written)) return "?";
  return /^[-,;.:|&()[\]{}#/=!?→←]|\p{L}/u.test(lower) ? lower : "*";
}

/** "The second smallest disc" is left without a label. */
function oneDisc(before: string, label?: string): string {
  const size = /@second|@third|next/.test(before) ? undefined : before.match(`${SIZE}|middle`)?.[0];
  return `disc=${label ?? size ?? ""}/${before.match(COLOR)?.[0] ?? ""} `;
}

/** "2 discs", "discs 1 and 2" and "discs 1-2" are two. "n-1 discs" are 0, since it does not say. */
function severalDiscs(_phrase: string, before: string, list?: string, listInBrackets?: string): string {
  const labels = (list ?? listInBrackets ?? "").match(/\d+|[A-Z]/g) ?? [];
  const numbers = labels.map(Number).filter(Number.isInteger);
  const isRange = numbers.length === 2 && /-|through/.test(list ?? listInBrackets ?? "");
  const listed = isRange ? Math.abs(numbers[1] - numbers[0]) + 1 : labels.length;
  const count = /\b[b-z] /.test(before) ? 0 : (before.match(/\d+/g)?.at(-1) ?? listed);
  const largest = numbers.length > 0 ? Math.max(...numbers) : before.endsWith("largest ") ? "largest" : "";
  return `discs=${count}/${largest} `;
}
