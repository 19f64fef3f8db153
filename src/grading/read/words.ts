// The words that the reader knows.

export const DISC_WORD =
  "dis[ck]|ring|ball|plate|piece|disco|disque|scheibe|schijf|skiva|krążek|cakram|диск|кольцо|盘|盤|원판|원반";
export const PEG_WORD = "peg|rod|tower|pole|pillar|post|pin|stick|needle|stack|column";
export const ALPHABET = "abcdefghijklmnop";

/** The names of each place in the row, from the first. */
export const PLACES = [
  "left leftmost first links gauche izquierda",
  "middle mid center centre second ii mitte milieu centro medio",
  "right rightmost third iii rechts droite derecha",
  "fourth iv",
].map(wordsOf);

/** The names of the source, the spare peg and the target. */
export const ROLES = [
  "from source src start origin beg begin initial origen origem origine départ quelle",
  "using auxiliary auxillary aux spare helper temp tmp intermediate buffer via auxiliar auxiliaire intermédiaire hilf",
  "to target destination dest dst goal end final destino arrivée ziel",
].map(wordsOf);

/** Letters for the pegs in their order, beside A, B, C. */
export const PLACE_LETTERS = wordsOf("lmr lcr pqr xyz i авс абв 甲乙丙 左中右");
/** Initials for the source, the spare peg and the target. */
export const ROLE_LETTERS = wordsOf("sad shd std sid smd sat sht sit sme sae oad otd fat qhz");

export const PEG_NAMES = [...PLACES, ...ROLES].flat().filter((name) => !["from", "using", "to"].includes(name));

function wordsOf(text: string): string[] {
  return text.split(" ");
}

/** A pattern that must match a whole text, in any case. */
export function whole(pattern: string): RegExp {
  return new RegExp(`^(?:${pattern})$`, "i");
}

/** A pattern that matches any of the phrases, as whole words in any case. */
export function anyOf(...phrases: string[]): RegExp {
  return new RegExp(`\\b(?:${phrases.join("|")})\\b`, "i");
}

export function isNumber(name = ""): boolean {
  const first = name.charCodeAt(0);
  return first >= 48 && first <= 57;
}

export function countOf(sign: string, text: string): number {
  let count = 0;
  for (let index = text.indexOf(sign); index >= 0; index = text.indexOf(sign, index + 1)) count++;
  return count;
}
