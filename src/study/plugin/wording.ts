// Chooses among the texts that a protocol can replace. Rules without texts of their own speak for themselves.

import type { RefusalCode } from "../../engine/core/board.js";
import { briefRules } from "../../engine/core/describe-rules.js";
import { discLabel, pegLetter } from "../../engine/core/move.js";
import { type Goal, hasColorChoice } from "../../engine/core/puzzle.js";
import { allowsEveryArc, type Rules } from "../../engine/core/rules.js";
import type { GameEvent } from "../../engine/play/game.js";
import type { Picture } from "../../engine/render/board/picture.js";
import { fill, type TrialTexts } from "../protocol/texts.js";
import type { Trial } from "./trial.js";

type TextName = keyof TrialTexts;

/** By a constraint's tag. Its code would not do, since a weaker rule of size has that of the classic one. */
const CONSTRAINT_TEXTS = new Map<string | undefined, { readonly rule?: TextName; readonly refusal: TextName }>([
  ["size", { rule: "sizeRule", refusal: "largerOnSmaller" }],
  ["like-faces", { rule: "magneticRule", refusal: "facesRepel" }],
  ["peg-faces", { refusal: "pegColor" }],
  ["capacity", { rule: "londonRule", refusal: "pegFull" }],
]);

export function rulesText(rules: Rules, texts: TrialTexts): string {
  const known = rules.constraints.map(({ tag }) => CONSTRAINT_TEXTS.get(tag?.kind));
  if (known.includes(undefined)) return fill(texts.otherRules, { rules: briefRules(rules) });
  const sentences = known.flatMap((each) => (each?.rule ? texts[each.rule] : []));
  if (!allowsEveryArc(rules)) sentences.push(texts.arrowRule);
  return sentences.join(" ");
}

export function refusalText(rules: Rules, code: RefusalCode, reason: string, texts: TrialTexts): string {
  const constraint = rules.constraints.find((each) => each.code === code);
  if (!constraint) return code === "empty-peg" ? texts.emptyPeg : texts.notAllowed;
  return fill(texts[CONSTRAINT_TEXTS.get(constraint.tag?.kind)?.refusal ?? "otherRefusal"], { reason });
}

/** What a picture of the goal cannot show. */
export function goalText({ target, towerOn = [] }: Goal, texts: TrialTexts): string {
  const takesAnyOrder = towerOn.length > 0 && hasColorChoice(target);
  return [towerOn.length > 1 && texts.anyPeg, takesAnyOrder && texts.anyOrder].filter(Boolean).join(" ");
}

export function eventText(event: GameEvent, { game, setup }: Trial, texts: TrialTexts): string {
  if (event.type === "illegal") return refusalText(game.puzzle.rules, event.code, event.reason, texts);
  if (!("disc" in event)) return "";
  const text = event.type === "pick-up" ? texts.pickedUp : event.type === "put-back" ? texts.putBack : texts.moved;
  return fill(text, {
    disc: (setup.showNumbers === false && setup.colors?.[event.disc - 1]) || discLabel(event),
    from: pegLetter(event.from),
    to: "to" in event ? pegLetter(event.to) : undefined,
  });
}

export function pegDescriber(texts: TrialTexts): (picture: Picture, peg: number) => string {
  return ({ stacks }, peg) => {
    const discs = stacks[peg].toReversed().map(({ name, label, face }) => (face === undefined ? name : label));
    return fill(texts.peg, { peg: pegLetter(peg), discs: discs.join(", ") || texts.noDiscs });
  };
}
