// The one move that an answer chose, among the move that it repeats and the legal ones that it lists.

import { Board } from "../../engine/core/board.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import type { PegPair } from "../../engine/notation/move.js";
import { MoveList } from "./choose/move-list.js";
import { Classifier } from "./classify/classify.js";
import type { Item, Line } from "./entries.js";
import { parseReading, type ReadingOptions, type ReadingSetup } from "./options.js";
import { Cursor, withNewlines } from "./scope/pieces.js";
import { Scope } from "./scope/scope.js";
import { anyOf } from "./words.js";

export interface ChosenMove {
  /** Its pegs, if it names two that exist. */
  readonly move?: PegPair;
  /** It breaks a rule or, with the code `unreadable`, cannot be read. */
  readonly refusal?: { readonly code: string; readonly reason: string };
  /** A sentence, if the answer goes on to claim a state that the move does not lead to. */
  readonly wrongState?: string;
}

/** How surely a move is the answer. Of those that are as sure, the last counts. */
const RANK = { passedOver: 0, foreseen: 1, neutral: 2, chosen: 3, assigned: 4, marked: 5 };
/** The choice comes at the end of an answer. */
const LONGEST_ANSWER = 2 ** 20;

const RECALLS = anyOf("prev(?:ious)?(?:ly|_move)?|last|earlier|prior|just|was|were|moved|given");
const LISTS = anyOf(
  "(?:legal|valid|possible|available|candidate|other) (?:\\w+ )?moves|options?|candidates?|choices|either",
);
const LOOKS_AHEAD = anyOf("after (?:that|this|which)|afterwards|then|later");
const CHOOSES = anyOf(
  "cho(?:ose|se|sen|ice)|pick|select|(?:go|move) with|play|best|answer|(?:next|my|only(?: \\w+){0,2}) move|so|therefore|thus|hence|now",
);
/** "Because A to C is blocked" and "A to C would bury disc 1", with a bar for the move. */
const SUPPOSES = /\b(?:because|since|if) (?:move )?\||\|[wc]ould (?!be best)/;
/** The next step starts from this state, so it counts even if it has too few pegs or too many. */
const NEXT_STATE = /^.*next_state\W?\s?[=:]\s*\[((?:\s*\[[^[\].]*\],?)*)\s*\]/s;
const ASSIGNS = /(?:^|[{,] )(?:next )?move [=:] $/;

type Ranked = Item & { readonly rank: number };

/** `at.start` is the state that the move is made in. Undefined if the text chooses no move. */
export function chosenMove(text: string, at: Puzzle, options: ReadingOptions = {}): ChosenMove | undefined {
  const setup = parseReading(at, options);
  const answer = text.slice(-LONGEST_ANSWER);
  const items = rankedItems(answer, setup);
  const best = items.reduce((most, { rank }) => Math.max(most, rank), RANK.passedOver);
  if (best === RANK.passedOver) return undefined;

  const index = items.findLastIndex(({ rank }) => rank === best);
  const { entry, source } = items[index];
  const before = items[index - 1];
  if (entry.kind === "heading") return { refusal: { code: "several-discs", reason: "Move one disc at a time." } };
  const isClaim = ({ entry }: Item): boolean => entry.kind === "state" && !/current|prev|before/i.test(entry.text);
  const stacks = NEXT_STATE.exec(answer.slice((before ?? items[index]).source.start))?.[1];
  const state = stacks?.split("]").slice(0, -1);
  const claims: Item[] = state
    ? [{ source, entry: { kind: "state", state, text: "" } }]
    : items.slice(index).filter(isClaim);
  const made = { source, entry: entry.kind === "remark" ? { ...entry, kind: "move" as const } : entry };
  const list = new MoveList(setup, [made, ...claims.slice(-1)]);
  if (before?.rank === best && "move" in before.entry && !list.has(before.entry.move))
    return { refusal: { code: "several-moves", reason: "The answer has several moves; give one." } };
  const { replay, names, wrongState } = list.replayed();
  const resolved = "move" in entry && names.resolve(entry.move, new Board(at.rules, at.start));
  const refusal = replay.error && { code: replay.error.code, reason: replay.error.reason };
  const faults = { ...(refusal && { refusal }), ...(wrongState && { wrongState }) };
  return resolved && "from" in resolved ? { move: resolved, ...faults } : faults;
}

function rankedItems(text: string, setup: ReadingSetup): Ranked[] {
  const block = withNewlines(text);
  const cursor = new Cursor(setup.puzzle.start.discs);
  const scope = new Scope();
  let runs: Ranked[][] = [];
  let isMarked = false;
  while (cursor.index < block.length) {
    const part = scope.read(block, cursor, block.length);
    if (part === "thoughtEnd") runs = [];
    if (typeof part === "string") isMarked = part === "answer" || part === "box";
    else if (part) runs.push(ranked(new Classifier(setup).classify(part), isMarked, !!setup.template));
  }
  return runs.flat();
}

function ranked(lines: readonly Line[], isMarked: boolean, hasTemplate: boolean): Ranked[] {
  const items: Ranked[] = [];
  /** What the latest words say of the moves that are listed after them. */
  let context = RANK.neutral;
  for (const { source, content } of lines) {
    for (const entry of content.entries) {
      let rank = RANK.passedOver;
      if ("move" in entry && (entry.kind !== "heading" || entry.lead === "")) {
        rank = ASSIGNS.test(entry.lead) ? RANK.assigned : (rankOfWords(entry.lead) ?? context);
        if (SUPPOSES.test(`${entry.lead}|${entry.tail}`)) rank = Math.min(rank, RANK.foreseen);
        // Only one move is the previous one.
        context = RECALLS.test(entry.lead) ? RANK.neutral : rank;
      } else if (entry.kind === "prose" || entry.kind === "unread") {
        context = (entry.text.endsWith(":") ? rankOfWords(entry.text) : undefined) ?? RANK.neutral;
      } else if (entry.kind === "blank" && "move" in (items.at(-1)?.entry ?? {})) context = RANK.neutral;
      else if (entry.kind === "garbled") rank = isMarked || hasTemplate ? RANK.neutral : RANK.foreseen;
      items.push({ entry, source, rank: isMarked && rank !== RANK.passedOver ? RANK.marked : rank });
    }
  }
  return items;
}

/** The words nearest to the move decide. */
function rankOfWords(words: string): number | undefined {
  for (const clause of words.split(/[,;]|\bbut\b/).reverse()) {
    if (LISTS.test(clause) || RECALLS.test(clause)) return RANK.passedOver;
    if (LOOKS_AHEAD.test(words)) return RANK.foreseen;
    if (CHOOSES.test(clause)) return RANK.chosen;
  }
  return undefined;
}
