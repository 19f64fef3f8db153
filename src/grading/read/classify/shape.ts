// A line in unknown words is a shape, whose slots are the move. That needs no dictionary but for a few hints.

import { type MoveEntry, moveEntry } from "../entries.js";
import { discIn } from "./forms.js";
import { takeStacks } from "./stacks.js";
import { CAPITAL, tokens, valueIn } from "./tokens.js";

const { raw } = String;
const LONGEST_LINE = 2000;
/** The tokens that may be the two pegs, the surest first. Failing these, the last two numbers are. */
const PEG_TOKENS = [`@?${CAPITAL}`, raw`${CAPITAL}|@\S+`, raw`@\S+`, "[a-z]"].map(
  (kind) => new RegExp(`^(?:${kind})$`),
);
const PRECEDES_SOURCE = /(?:^| )(?:from|vo[nm]|desde|DE|de|DA|dal?|van|från|dari|từ|ze?|из|со?|من|[从從由])(?: |$)/;
const FOLLOWS_SOURCE = /^(?:から|에서|से)/;
/** Sentences that describe or deny, calls, sums, chains, and a disc that has a word for its name. */
const OTHER_TALK = tokens(
  [
    raw`(?:is|was|not|if|or|would|twice|we|this|that|for|with|will|need|each|may|must|discs=\S+|[?=*{}]|\.\.\.) `,
    raw`^@\S+ :|[a-z] \( .*,|^(?:move )?disc=/ .+ from |(?:to|→) \S+ (?:[,.] )?(?:back )?(?:to|→) `,
  ].join("|"),
  "",
);

/** The moves that a line would have in its shape: one, or several that are alike. */
export function movesInShape(plain: string, tokensOf: (text: string) => string): MoveEntry[] {
  if (plain.length > LONGEST_LINE) return [];
  const text = takeStacks(plain).rest.replace(/[\s:.,;!]+$/, "");
  const read = (part: string): MoveEntry | undefined => moveInShape(part, tokensOf(part));
  const whole = read(text);
  const parts = whole ? [whole] : text.split(/[,;.] /).map(read);
  return parts.every((part) => part !== undefined) ? parts : [];
}

/** The move's `form` is its tokens with a gap for each value. */
function moveInShape(text: string, line: string): MoveEntry | undefined {
  if (OTHER_TALK.test(line)) return undefined;
  // A word such as "First," may come and go.
  const words = line.replace(/^\S+ , /, "").split(" ");
  const placesOf = (pattern: RegExp): number[] => [...words.keys()].filter((place) => pattern.test(words[place]));
  const names = PEG_TOKENS.map(placesOf).find(({ length }) => length === 2);
  if (!names && placesOf(PEG_TOKENS[0]).length > 0) return undefined;
  const numbers = placesOf(/^(?:disc=)?\d/).filter((place) => !names?.includes(place));
  // "Paso 3:" and "第3步："
  const hasStep =
    /^(?:\D+ )?\d+ (?:[^ \d]+ ){0,4}?[:.)] /.test(line) && numbers.length > (names ? 1 : 3) && numbers[0] < 3;
  const values = numbers.slice(hasStep ? 1 : 0);
  const pegs = names ?? values.filter((place) => /^(?:\d|1[0-6])$/.test(words[place])).slice(-2);
  const [disc, ...spare] = values.filter((place) => !pegs.includes(place)).map((place) => words[place]);
  if (pegs.length < 2 || spare.length > 0 || !/\p{L}/u.test(text.replace(/\b[A-Z]\b/g, ""))) return undefined;

  const slotted = words.map((word, place) => (pegs.includes(place) || numbers.includes(place) ? "_" : word));
  const [before, between, after] = [[0, pegs[0]], [pegs[0] + 1, pegs[1]], [pegs[1] + 1]].map((range) =>
    slotted.slice(...range).join(" "),
  );
  const isSource = (lead: string, tail: string): boolean => PRECEDES_SOURCE.test(lead) || FOLLOWS_SOURCE.test(tail);
  const isFirstSource = isSource(before, between);
  const isSecondSource = isSource(between, after);
  const [from, to] = (isSecondSource && !isFirstSource ? pegs.toReversed() : pegs).map((place) =>
    valueIn(words[place]),
  );
  const isAssumed = !isFirstSource && !isSecondSource && !line.includes("→");
  // So may an article of one letter.
  const form = slotted.filter((word) => !/^[a-z]$/.test(word)).join(" ");
  const named = disc?.startsWith("disc") ? { disc: discIn(disc) } : { number: disc ? Number(disc) : undefined };
  return moveEntry({ notation: "text", form, from, to, isAssumed, ...named }, text);
}
