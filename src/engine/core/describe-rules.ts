// The one place that puts a rule set into words. Each variant supplies its own sentences.

import { pegLetter } from "./move.js";
import { type Goal, hasColorChoice } from "./puzzle.js";
import { arcsOf, hasUnitCosts, isRestricted, type Rules } from "./rules.js";
import { FACE_NAMES, type State, stackFace, towerPeg } from "./state.js";

/** The rules in full, a sentence each, for someone who sees no board. */
export function describeRules(rules: Rules, pegName = pegLetter): string[] {
  const move = `A move takes the top ${rules.pieceName} of one peg and puts it on top of another peg.`;
  if (!isRestricted(rules)) return [move, ...rules.sentences(pegName)];
  const ways = rules.costs.map((_, peg) => {
    const targets = arcsOf(rules)
      .filter(({ from }) => from === peg)
      .map(({ to, cost }) => pegName(to) + (hasUnitCosts(rules) ? "" : ` (cost ${cost})`));
    return targets.length === 0
      ? `No disc may leave peg ${pegName(peg)}.`
      : `From peg ${pegName(peg)}, a disc may go only to ${targets.join(" or ")}.`;
  });
  return [move, ...rules.sentences(pegName), ...ways];
}

/** The rules in a line or two, beside a board. One that draws no arrows has them listed. */
export function briefRules(rules: Rules, listsArrows = false): string {
  if (rules.options.arcs === undefined) return rules.brief;
  const arrows = arcsOf(rules).map(
    ({ from, to, cost }) => `${pegLetter(from)}→${pegLetter(to)}${hasUnitCosts(rules) ? "" : `=${cost}`}`,
  );
  return `${rules.brief} Discs go only along the arrows${listsArrows ? `: ${arrows.join(" ")}` : "."}`;
}

/** A goal in a sentence, if it asks for nothing but a tower: `Move every disc to peg C.` */
export function describeTowerGoal(rules: Rules, { target, towerOn }: Goal): string | undefined {
  const peg = towerPeg(target);
  if (peg === undefined || (!towerOn && (!rules.hasSizes || hasColorChoice(target)))) return undefined;
  const where = towerOn && towerOn.length > 1 ? "one peg, whichever you like" : `peg ${pegLetter(peg)}`;
  const order = rules.sortedBySize || rules.equalDiscs ? "" : `, in order from ${target.discs} up to 1`;
  return `Move every ${rules.pieceName} to ${where}${order}${faceRemark(target, peg)}.`;
}

/** What follows the mention of a peg's discs: `, red side up`, or nothing. */
export function faceRemark(state: State, peg: number): string {
  const face = stackFace(state, peg);
  return face === undefined ? "" : `, ${FACE_NAMES[face]} side up`;
}

const COLOR_NAMES: Readonly<Record<string, string>> = {
  b: "blue",
  c: "cyan",
  g: "green",
  k: "black",
  m: "magenta",
  o: "orange",
  p: "purple",
  r: "red",
  w: "white",
  y: "yellow",
};

/** What a colour letter is called: `red`, or `colour q`. */
export function colorName(letter: string): string {
  return COLOR_NAMES[letter] ?? `colour ${letter}`;
}
