import type { Item } from "../entries.js";
import { type Cue, hasCue } from "./cues.js";

const MOST = { items: 256, paragraphs: 16 };

/** What stands between the latest move and the next. */
export class Gap {
  /** The lines that matter if the gap turns out to be inside a list. */
  readonly items: Item[] = [];
  /** How many of the items touch the list before, and from which on they touch the list after. */
  touchingBefore = MOST.items;
  touchingAfter = 0;
  hasBlank = false;
  /** It has prose, a heading, a fence or the bracket of a list. */
  hasBreak = false;
  opensList = false;
  hasEllipsis = false;
  /** Its last line of prose, which introduces the next move. */
  prose = "";
  proseLine = 0;
  /** The prose before its last ellipsis. */
  private ellipsisAfter = "";
  private readonly earlierProse: string[] = [];

  get isEmpty(): boolean {
    return this.items.length === 0 && !this.hasBreak && !this.hasEllipsis;
  }

  /** The same for gaps that are alike but for their numbers. */
  get shape(): string {
    return this.prose.replace(/\d+/g, "") || (this.hasBreak ? "break" : this.hasBlank ? "blank" : "");
  }

  /** The next moves are the end of a solution: the text says so, or begins them with an ellipsis. */
  get introducesEnding(): boolean {
    return this.says("ending") || (this.prose !== "" && this.ellipsisAfter === this.prose);
  }

  /** A correction may go on for several lines, but the other cues introduce what follows. */
  says(cue: Cue): boolean {
    return hasCue(this.prose, cue) || (cue === "correction" && this.earlierProse.some((line) => hasCue(line, cue)));
  }

  take(item: Item): void {
    const { kind } = item.entry;
    switch (kind) {
      case "ellipsis":
        this.hasEllipsis ||= this.prose === "";
        this.ellipsisAfter = this.prose;
        return;
      case "blank":
      case "break":
      case "open":
        this.separate();
        this.hasBlank = true;
        this.hasBreak ||= kind !== "blank";
        this.opensList ||= kind === "open";
        return;
      case "prose":
      case "unread":
        this.takeProse(item);
        if (kind === "prose" || item.isTitle) return;
        break;
      case "heading":
        this.hasBreak = true;
    }
    // States leave room for the lines that can fail a list.
    if (this.items.length < (kind === "state" ? MOST.items / 2 : MOST.items)) this.items.push(item);
  }

  private takeProse({ entry, source }: Item): void {
    this.separate();
    this.hasBreak = true;
    const isSameLine = this.proseLine === source.line;
    if (!isSameLine && this.earlierProse.push(this.prose) > MOST.paragraphs) this.earlierProse.shift();
    this.prose = isSameLine ? `${this.prose} ${entry.text}` : entry.text;
    this.proseLine = source.line;
  }

  private separate(): void {
    this.touchingBefore = Math.min(this.touchingBefore, this.items.length);
    this.touchingAfter = this.items.length;
  }
}
