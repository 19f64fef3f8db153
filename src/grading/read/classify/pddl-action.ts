// A planner's action names the disc, and then what it stands on before and after, or else the two pegs.

import type { PddlNames } from "../../../engine/core/puzzle.js";
import { PEG_WORD } from "../words.js";
import type { Found } from "./forms.js";

/** `(move d1 d2 peg3)`, or the same without its brackets, maybe with its cost. One of the groups holds the objects. */
export const ACTION = [
  String.raw`\((?:move|transfer|shift)[\w-]*((?: [\w-]+){2,8}) ?\)`,
  String.raw`\bmove[\w-]*((?:(?:[ (]|, ?)(?!move)[\w-]+){3,5})(?:\)| \(\d+\))?`,
].join("|");
const USUAL_OBJECT = /^(?:d|dis[ck]|p|peg)[-_]?(?:\d+|[a-z])$/;
/** Some domains also name the step. */
const STEP_OBJECT = /^(?:s|step|time)[-_]?\d+$/;
const DISC_OBJECT = /^d(?:is[ck])?[-_]?(\d+|[a-z])$/;
const PEG_PREFIX = new RegExp(`^(?:${PEG_WORD}|[pt](?=[-_]?\\d))[-_]?(?=.)`);

export function moveOfAction([, inBrackets, bare]: RegExpMatchArray, own: PddlNames): Found["move"] | undefined {
  const isOwn = (name: string): boolean => own.pegs.includes(name) || own.discs.includes(name);
  const written = (inBrackets ?? bare).toLowerCase().split(/[ (,]/).filter(Boolean);
  const names = written.filter((name) => isOwn(name) || !STEP_OBJECT.test(name));
  const isWord = (name: string): boolean => (bare ? !USUAL_OBJECT.test(name) : /^(?:from|to|dis[ck]s?)$/.test(name));
  if (names.some((name) => isWord(name) && !isOwn(name))) return undefined;
  const hasLetteredDiscs = names[0]?.length === 1 && names.some((name) => name.length > 1);
  const objects = names.map((name, index) => {
    const isLabel = /^(?:\d+|[a-z])$/.test(name) && names.length > 2 && (index === 0 || hasLetteredDiscs);
    if (own.discs.includes(name) || (isLabel && !isOwn(name))) return { disc: name };
    const disc = isOwn(name) ? undefined : DISC_OBJECT.exec(name)?.[1];
    return disc ? { disc } : { peg: isOwn(name) ? name : name.replace(PEG_PREFIX, "") };
  });
  const moved = objects.find(({ disc }) => disc);
  const others = objects.filter((object) => object !== moved && (names.length <= 3 || object.peg));
  if (others.length > 2 || others.length === 0) return "garbled";
  const source = others.at(-2);
  const { peg: to, disc: landsOn } = others[others.length - 1];
  return { notation: "pddl", form: "action", disc: moved?.disc, from: source?.peg, leaves: source?.disc, to, landsOn };
}
