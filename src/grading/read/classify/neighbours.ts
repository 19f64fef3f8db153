// The lines whose class shows only among their neighbours.

/** A row of a list of moves differs in that it has commas and no brackets, or ends in a comma. */
export const DRAWING = /^(?!\s*$|[^[:]*,|.*,\s*$|[^\]]*\].*\[)(?:\d: ?)?[\d\s|.,[\]-]*$/;
export const TWO_DIGITS = /^\s*\d\d\s*$/;
export const FENCE = /^\s*```\w*\s*$/;
export const COMMENT = /^\s*(?:\/\/|[;#])/;
/** It may be a state such as `BAA`. */
export const LETTERS = /^(?!BEG|END|MID)[A-P](?![a-z])/;
/** A header has no number, arrow or call; and "source, target" is a move. */
const NO_HEADER = /\b\d|\w[.:]\s|\w\(|[=>[]|^\s*s\w+\W+\w+\s*$/i;

export function namesSource(header: string): boolean {
  return header.length <= 400 && !NO_HEADER.test(header) && /from|source|src|start|orig/i.test(header);
}

export function mayBeHeader(line: string): boolean {
  return line.includes("|") ? /[a-z]{2}/i.test(line) : namesSource(line);
}

export function needsNeighbours(text: string, plain: string): boolean {
  return LETTERS.test(plain) || mayBeHeader(text) || [DRAWING, TWO_DIGITS, FENCE, COMMENT].some((it) => it.test(text));
}
