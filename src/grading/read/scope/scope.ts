// Stage 1 drops the thoughts of a text, and finds where its marked answers begin and end.

import type { Source } from "../entries.js";

/** `thoughtEnd` has no opening tag, which some services leave out: all before it was thought. */
export type Mark = "answer" | "box" | "end" | "thoughtEnd";

const { raw } = String;
const THOUGHT = "(?:seed:)?think|thinking|thoughts?|reasoning|scratchpad";
const ANSWER = "answer|final[_ -]?answer|solution";
/** "Put it in <answer> tags." */
const NOT_SPOKEN_OF = raw`(?!\x60|["']\s|(?:<\/\w+>)?\s*(?:tags?|blocks?|sections?|and|is)\b)`;
const TAGS = {
  thought: raw`<(?:${THOUGHT})>${NOT_SPOKEN_OF}|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis<\|message\|>`,
  thoughtEnd: raw`<\/(?:${THOUGHT})>|\[\/think\]|◁\/think▷|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>`,
  answer: raw`<(?:${ANSWER})>${NOT_SPOKEN_OF}|<\|begin_of_(?:solution|box)\|>`,
  answerEnd: raw`<\/(?:${ANSWER})>|<\|end_of_(?:solution|box)\|>`,
  box: raw`\\(?:boxed|fbox) ?\{(?!\}\S? \w)`,
  brace: "[{}]",
};
const TAG = new RegExp(`(${Object.values(TAGS).join(")|(")})`, "gi");
const MAY_HAVE_TAG = /[<◁\\{}]|[kK]\]/;
const TAG_NAMES = Object.keys(TAGS) as (keyof typeof TAGS)[];

export class Scope {
  isThinking = false;
  private isInAnswer = false;
  /** How many braces are open, from that of `\boxed{` on. */
  private braces = 0;

  get isUnclosed(): boolean {
    return this.isInAnswer || this.braces > 0;
  }

  /** The runs of lines outside thoughts, and the marks between them. */
  split(pieces: readonly Source[]): (Source[] | Mark)[] {
    const parts: (Source[] | Mark)[] = [];
    for (const piece of pieces) {
      if (MAY_HAVE_TAG.test(piece.text)) this.splitAtTags(piece, parts);
      else this.keep(piece, parts);
    }
    return parts;
  }

  private splitAtTags(piece: Source, parts: (Source[] | Mark)[]): void {
    const { text, start, line } = piece;
    let from = 0;
    const keepUpTo = (to: number): void => {
      const part = text.slice(from, to);
      if (part.trim()) this.keep(part === text ? piece : { text: part, start: start + from, line }, parts);
    };
    for (let match = TAG.exec(text); match; match = TAG.exec(text)) {
      const tag = TAG_NAMES[match.findLastIndex((group) => group !== undefined) - 1];
      if (!this.counts(tag, match[0])) continue;
      keepUpTo(match.index);
      from = TAG.lastIndex;
      const mark = this.pass(tag);
      if (mark) parts.push(mark);
    }
    keepUpTo(text.length);
  }

  private keep(piece: Source, parts: (Source[] | Mark)[]): void {
    if (this.isThinking) return;
    const run = parts.at(-1);
    if (typeof run === "object") run.push(piece);
    else parts.push([piece]);
  }

  private counts(tag: keyof typeof TAGS, text: string): boolean {
    if (this.isThinking) return tag === "thoughtEnd";
    if (tag !== "brace") return true;
    if (this.braces === 0) return false;
    this.braces += text === "{" ? 1 : -1;
    return this.braces === 0;
  }

  private pass(tag: keyof typeof TAGS): Mark | undefined {
    if (tag === "thought" || tag === "thoughtEnd") {
      const wasUnopened = tag === "thoughtEnd" && !this.isThinking;
      this.isThinking = tag === "thought";
      if (wasUnopened) [this.isInAnswer, this.braces] = [false, 0];
      return wasUnopened ? "thoughtEnd" : undefined;
    }
    if (tag === "box") this.braces = 1;
    if (tag === "box" || tag === "brace") return this.isInAnswer ? undefined : tag === "box" ? "box" : "end";
    if (tag === "answerEnd" && !this.isInAnswer) return undefined;
    this.isInAnswer = tag === "answer";
    return this.isInAnswer ? "answer" : "end";
  }
}
