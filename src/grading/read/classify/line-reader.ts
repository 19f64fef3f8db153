// Reads one line by itself: takes off its label, its comment and its states, and reads each sentence of the rest.

import type { PddlNames } from "../../../engine/core/puzzle.js";
import { remembering } from "../../../engine/notation/text.js";
import { asRemark, BLANK, type Content, type Entry, isMove, moveEntry, only } from "../entries.js";
import { countOf, PEG_NAMES } from "../words.js";
import { fieldsOf, moveOfFields, RECORD } from "./fields.js";
import type { Found } from "./forms.js";
import { isTitle, plainText } from "./markup.js";
import { needsNeighbours } from "./neighbours.js";
import { ACTION, moveOfAction } from "./pddl-action.js";
import { readSentence } from "./sentence.js";
import { movesInShape } from "./shape.js";
import { takeStacks } from "./stacks.js";
import { tokeniser } from "./tokens.js";

const { raw } = String;
const either = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");

const LABELS = [
  // "Step 3:", "Step 3a." and "Turn 3 of 7"
  raw`(?:step|turn) ?#?(\d+)(?:[a-z]|\.\d+)?(?: of \d+)?(?: ?[-:.)]|$| )`,
  // "3.", "(3)", "Move 3.", "3.000:", "3 - " and "#3". The 3 of "3. diski" is a disc.
  raw`(?:move ?#?|[#([])?(\d+)(?:[.)](?!\d| dis[ck]\w+ \D)|\.\d+:|(?:\]| -)(?= [a-z])|(?<=#\d+) )`,
  raw`(?:[ivx]+|[a-z])[.)](?= )`,
  // The 3 of "3:" may be a step or a disc, so it stays.
  raw`(?=(?:move ?#?)?(\d+) ?:)`,
];
const LABEL = either(`^(?:#+ |[-+] )*(?:${LABELS.join("|")})? ?`);
/** A capital that begins no ordinary word, unless it is the pronoun "I" or the "A" that begins a sentence. */
const LONE_CAPITAL = raw`[A-Z](?![a-z])(?<!(?:^|[^a-z] )A\b|\bI\b)`;
const TO_A_PEG = raw`(?:to|on)\W+(?:the )?(?:[a-cA]\b|[Pp]|rod|tower|${PEG_NAMES.join("|")})`;
/** Most prose can be dismissed at a glance: it has no number, sign or lone letter, and nothing goes to a peg. */
const MAY_MATTER = new RegExp(
  raw`[^a-zA-Z\s,.:'*]|\.\.|${LONE_CAPITAL}|${TO_A_PEG}|omit|trunc|brev|etc|so on|[Ss]wap|[Uu]ndo|[Rr]epeat|back`,
);
/** The names under a picture of the pegs, or over a list of pairs. */
const PEG_LABELS = /^\s*(?:[A-P]\s{2,}){2,}[A-P]\s*$|^From\s*\W?>\s*To\s*$/;
/** What a program prints about its own calls: "hanoi(2, A, C, B)", "n=2 from=A to=C via=B" and "2 A C B". */
const TRACE = either(
  raw`\b(?:debug|dbg)\b(?!.*→)|^\W*(?:trace|call|calling|entering|exiting|returning from|base case reached)\b`,
  raw`^\w+\((?:n ?= ?)?-?\d+(?:,[^,()]+){3}\)$|(?:hanoi|toh|tower|solve|recurs)\w*\([^()]*,`,
  raw`\bn ?= ?-?\d+(?:,? \w+ ?[=:] ?\w+){3}|(?:^|: )-?\d+ ([A-C]) (?!\1)([A-C]) (?!\1|\2)[A-C]$`,
);
const NAMES_MOVE = /\bmov\w* (?!-?\d+ dis[ck]s)|\b(?:dis[ck]|ring) ?#?\d/i;
const CODE =
  /^(?:def|function|for|if|return|print|console)\b.*(?:\(.*\)|:$)|[\w\]]\.\w+\(|\b(?!move)[a-z_]{3,}\(.*,.*\)/;
const TRIPLE = /\[\d{1,7}, ?\d\d?, ?\d\d?\]/g;
/** Triples need no tokens if the line has nothing else, or too many of them for a state. */
const TRIPLES = new RegExp(
  raw`^\[?(?:(?:${TRIPLE.source},? ?)+\]*,?$|(?:${TRIPLE.source}, ?){17,}(?=${TRIPLE.source}))`,
);
/** Each number is a pair of pegs; but "12 13" are two of many pegs. */
const DIGIT_PAIRS = /^(?!1\d\W+1\d$)(?:(?:0[12]|1[023]|2[013]|3[12])\b[,; ]*)+$/;
const COUNT_AND_PAIRS = /^(\d+) (\d \d(?: \d \d){2,})$/;
/** The group is the list of `moves = […]`. */
const NAMED_LIST =
  /\b(?:moves|answer|solution|steps|plan)\w* ?[=:] ?(\[(?= ?(?:[[({]|[a-z]{1,2}\b|move|\]|$))(?:[^[\]]|\[[^[\]]*\]?)*\]?)\W*/i;
const ANNOUNCEMENT =
  /^(.{0,200}?)\b(?:answer|solution|sequence|(?<!total |of )moves|output|action|move(?= ?[=:]))(?: is:?| are:?| ?[:=])/i;
/** After `#` or `//`; and a planner's, after a semicolon or in brackets. */
const COMMENT = /(?<=[\w\]).,] ?)(?:#(?= |[a-z]{2})|\/\/).*|(?<=\(move [^()]*\) ?)(?:;.+|\[[\d.]+\]$)/i;
const OMISSION = /^[\s,;.|#/([-]{0,6}?\.\.\.|^[^[]*\b(?:omitted|truncated|for brevity)\b/i;
/** "(smallest disc)", "# disc 2" and "# move disc 2 from…", but not "# disc 2 is free". */
const DISC_ASIDE =
  /(?:[(#]|\/\/) ?(?:move )?(?:the )?(?:(smallest|largest)(?: dis[ck])?|dis[ck] (\d+))(?:[):]|\.?$| from| to| moves\))/i;
const SENTENCE_END = /(?<=[^\d. ][.!?]|\d[!?]|(?:to|→|[Pp]eg|[Rr]od|[Tt]ower|[Dd]is[ck]) \d+\.) (?![\da-z(])/;
/** What is left of a line that only gives a state a label. */
const STATE_LABEL = /^[^a-z→]*→?\W*$|^\W*after\b|state/i;
const [RECORDS, ACTIONS] = [RECORD, ACTION].map((pattern) => new RegExp(pattern, "gi"));

/** Answer after answer has the same lines, so each is read once. */
export class LineReader {
  readonly tokensOf: (text: string) => string;
  /** Reads a text that has no markup or label. */
  readonly entriesOf = remembering((plain): readonly Entry[] => this.readPlain(plain));
  readonly inShape = remembering((plain) => movesInShape(plain, this.tokensOf));
  private readonly names: PddlNames;
  private readonly labelled = remembering((text) => this.readLabelled(text));
  private readonly triple = remembering((text): Entry => {
    const [disc, from, to] = text.slice(1, -1).split(/, ?/);
    return moveEntry({ notation: "json", form: "[ _ , _ , _ ] ", disc, from, to, isTriple: true }, text);
  });

  constructor(names: PddlNames) {
    this.names = names;
    this.tokensOf = tokeniser(names.pegs);
  }

  read(text: string): Content {
    const isTalk = text.length > 60 && this.names.pegs.length === 0 && !MAY_MATTER.test(text);
    return isTalk ? only({ kind: "prose", text: text.trim() }) : this.labelled(text);
  }

  private readLabelled(text: string): Content {
    if (text.trim() === "") return BLANK;
    const whole = plainText(text);
    const [label, ...steps] = LABEL.exec(whole) as RegExpExecArray;
    const plain = whole.slice(label.length);
    const isTrace = plain.length <= 200 && TRACE.test(plain) && !NAMES_MOVE.test(plain);
    if (isTrace || PEG_LABELS.test(text)) return only();
    const step = steps.find(Boolean);
    const entries = withAside(this.entriesOf(plain), plain);
    return {
      entries,
      plain,
      step: step ? Number(step) : undefined,
      isTitle: isTitle(text),
      needsNeighbours: needsNeighbours(text, plain) || entries.some(({ kind }) => kind === "stack"),
      brackets: countOf("[", plain) - countOf("]", plain),
      opens: /^\[ ?(?:[[({]|$)/.test(plain) || entries.some(({ kind }) => kind === "open"),
    };
  }

  private readPlain(line: string): readonly Entry[] {
    if (OMISSION.test(line)) return [{ kind: "ellipsis", text: line }];
    const comment = COMMENT.exec(line);
    const parts = line.slice(0, comment?.index).trim().split(NAMED_LIST);
    // Every second part is a named list.
    const entries = parts.map((text, index): readonly Entry[] => {
      if (index % 2 === 1) return [{ kind: "open", text }, ...this.readPart(text)];
      return index === parts.length - 1 ? this.readPart(text) : [{ kind: "prose", text }];
    });
    if (comment && OMISSION.test(comment[0])) entries.push([{ kind: "ellipsis", text: comment[0] }]);
    return ([] as Entry[]).concat(...entries);
  }

  private readPart(text: string): readonly Entry[] {
    if (text === "") return [];
    const [triples] = TRIPLES.exec(text) ?? [];
    if (triples)
      return (triples.match(TRIPLE) ?? []).map(this.triple).concat(this.readPart(text.slice(triples.length)));
    if (OMISSION.test(text)) return [{ kind: "ellipsis", text }];
    if (CODE.test(text)) return [{ kind: "unread", text }];
    const [, count, pairs] = COUNT_AND_PAIRS.exec(text) ?? [];
    if (count) return [{ kind: "count", text: count }, ...this.readSentences(pairs)];
    return this.readSentences(DIGIT_PAIRS.test(text) ? text.replace(/(\d)(\d)/g, "$1-$2") : text);
  }

  private readSentences(line: string): Entry[] {
    const { stacks, rest } = takeStacks(line);
    const entries = rest.split(SENTENCE_END).flatMap((sentence) => this.readAnnounced(sentence));
    if (stacks.length === 0) return entries;
    const isLabel = ({ kind, text }: Entry): boolean => kind === "prose" || STATE_LABEL.test(text);
    return [...entries.filter((entry) => "move" in entry || !isLabel(entry)), ...stacks];
  }

  /** "The answer is AC, AB" is prose, and then moves. */
  private readAnnounced(sentence: string): Entry[] {
    const [announcement, before] = ANNOUNCEMENT.exec(sentence) ?? [];
    const [first, ...others] = announcement ? this.readSentence(sentence.slice(announcement.length)) : [];
    if (!announcement || !isMove(first)) return this.readSentence(sentence);
    const earlier = this.readSentence(before).filter((entry) => "move" in entry);
    const prose: Entry[] = /[a-z]/i.test(before) ? [{ kind: "prose", text: announcement }] : [];
    return [
      ...earlier,
      ...prose,
      moveEntry(first.move, first.text, this.tokensOf(announcement), first.tail),
      ...others,
    ];
  }

  /** A record or an action is read from the text, and stands among the tokens as one. */
  private readSentence(text: string): Entry[] {
    const hasFields = /\{[^{:]*:|[:=].*[:=]/.test(text);
    const records: Found[] = [];
    let tokens = "";
    let end = 0;
    const pattern = hasFields ? RECORDS : ACTIONS;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [written] = match;
      const move = hasFields
        ? moveOfFields(fieldsOf(written), "jsonl", this.tokensOf)
        : moveOfAction(match, this.names);
      if (!move) continue;
      tokens += this.tokensOf(text.slice(end, match.index));
      const start = tokens.length;
      tokens += `${written} `;
      records.push({ move, start, end: tokens.length });
      end = match.index + written.length;
    }
    return readSentence(text, tokens + this.tokensOf(text.slice(end)), records);
  }
}

/** A disc that is named beside a move is a remark on it, which the replay tests. */
function withAside(entries: readonly Entry[], text: string): readonly Entry[] {
  const [entry] = entries;
  if (!isMove(entry) || entries.findLast(isMove) !== entry) return entries;
  const [, size, disc = size?.toLowerCase()] = DISC_ASIDE.exec(text) ?? [];
  return !disc || disc === entry.move.disc ? entries : [...entries, asRemark(moveEntry({ ...entry.move, disc }, text))];
}
