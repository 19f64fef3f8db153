// Stage 1 drops the thoughts of a text, and finds where its marked answers begin and end.

import type { Source } from "../entries.js";
import type { Cursor } from "./pieces.js";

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
const TAG = new RegExp(`(${Object.values(TAGS).join(")|(")})`, "yi");
const TAG_NAMES = Object.keys(TAGS) as TagName[];
const TAG_START = { inBox: /[<◁\\{}]|\[\/?[tT]/g, elsewhere: /[<◁\\]|\[\/?[tT]/g };
const LONGEST_TAG = 100;

type TagName = keyof typeof TAGS;
/** Its offsets are in the whole text. */
type Tag = { readonly name: TagName; readonly start: number; readonly end: number };

export class Scope {
  isThinking = false;
  private isInAnswer = false;
  /** How many braces are open, from that of `\boxed{` on. */
  private braces = 0;
  private next: Tag | undefined;
  /** How far the text has been searched for tags. */
  private searched = 0;

  get isUnclosed(): boolean {
    return this.isInAnswer || this.braces > 0;
  }

  /** Moves the cursor over the next tag, or else over the pieces that begin before it and before `stop`. */
  read(block: string, cursor: Cursor, stop: number, isLate = false): Source[] | Mark | undefined {
    this.next ??= this.findTag(block, cursor, stop < block.length ? block.length - LONGEST_TAG : block.length);
    const { next } = this;
    const end = next ? next.start - cursor.offset : block.length;
    if (next && end <= cursor.index) {
      cursor.skipTo(block, next.end - cursor.offset);
      this.next = undefined;
      return this.pass(next.name);
    }
    if (!this.isThinking) return cursor.pieces(block.slice(0, end), Math.min(stop, end), isLate);
    cursor.skipTo(block, Math.min(stop, end));
    return undefined;
  }

  private findTag(block: string, { offset, index }: Cursor, limit: number): Tag | undefined {
    const starts = this.braces > 0 ? TAG_START.inBox : TAG_START.elsewhere;
    starts.lastIndex = Math.max(index, this.searched - offset);
    for (let start = starts.exec(block); start && start.index < limit; start = starts.exec(block)) {
      TAG.lastIndex = start.index;
      const match = TAG.exec(block);
      const name = match && TAG_NAMES[match.findLastIndex((group) => group !== undefined) - 1];
      if (!name || !this.counts(name, match[0])) continue;
      this.searched = offset + TAG.lastIndex;
      return { name, start: offset + start.index, end: this.searched };
    }
    this.searched = offset + limit;
    return undefined;
  }

  private counts(tag: TagName, text: string): boolean {
    if (this.isThinking) return tag === "thoughtEnd";
    if (tag !== "brace") return true;
    this.braces += text === "{" ? 1 : -1;
    return this.braces === 0;
  }

  private pass(tag: TagName): Mark | undefined {
    const { isThinking, isInAnswer } = this;
    switch (tag) {
      case "thought":
        this.isThinking = true;
        return undefined;
      case "thoughtEnd":
        this.isThinking = false;
        if (isThinking) return undefined;
        this.isInAnswer = false;
        this.braces = 0;
        return "thoughtEnd";
      case "answer":
        this.isInAnswer = true;
        return "answer";
      case "answerEnd":
        this.isInAnswer = false;
        return isInAnswer ? "end" : undefined;
      case "box":
        this.braces = 1;
        return isInAnswer ? undefined : "box";
      case "brace":
        return isInAnswer ? undefined : "end";
    }
  }
}
