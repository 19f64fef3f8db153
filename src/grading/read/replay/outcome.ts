// The list that was chosen as its replay, and an account of how it was read.

import { counted, quote, readable } from "../../../engine/core/words.js";
import { failedAt, Replay, type Trace } from "../../../engine/play/replay.js";
import type { Candidate } from "../choose/answer.js";
import type { Chooser } from "../choose/choose.js";
import { MoveList } from "../choose/move-list.js";
import type { Item } from "../entries.js";
import type { ReadingSetup } from "../options.js";
import { NOTHING_READ, type Replayed } from "../reading.js";
import { isNumber } from "../words.js";
import { alternativeTo } from "./alternative.js";
import { unreadable } from "./replay.js";

/** How the text as a whole begins and ends. */
interface Ends {
  readonly opening: string;
  readonly isThinking: boolean;
  readonly isCutOff: boolean;
}

const TEMPLATE_NOTE = 'To say how a move is written, give --template, as in --template "{disc}: {from} > {to}".';
const NAMES_NOTE = "If the pegs have names of their own, give them with --peg-names.";
const BOTH_NOTES = `${NAMES_NOTE} ${TEMPLATE_NOTE}`;

/** The moves that were chosen, or else the states. */
export function answerOf(setup: ReadingSetup, { states, answer, hasProse }: Chooser): MoveList | undefined {
  const { chosen, emptyRank } = answer;
  if (!chosen) {
    const { error, moves } = states.replayed().replay;
    // The start and the goal are no list.
    const isTask = error?.move === 1 && (hasProse || /goal|target|final/i.test(states.items[1]?.entry.text));
    return states.length > 1 && moves > 0 && emptyRank < 0 && !isTask ? states : undefined;
  }
  const { list } = chosen;
  const { start } = setup.puzzle;
  if (start.discs !== 2 || setup.notation || list.items[0].entry.text !== String(start)) return list;
  // Pairs of letters are states only if the first is the start and each next is one move on.
  const asState = ({ source, entry: { text } }: Item): Item => ({
    source,
    entry: { kind: "state", state: text, text },
  });
  const pairs = new MoveList(setup, list.items.map(asState));
  const { error, moves } = pairs.replayed().replay;
  return !error && moves === list.length - 1 ? pairs : list;
}

export function outcomeOf(setup: ReadingSetup, chooser: Chooser, ends: Ends): Replayed {
  const list = answerOf(setup, chooser);
  if (!list) return withoutList(setup, chooser, ends);
  const candidate = chooser.answer.chosen?.list === list ? chooser.answer.chosen : undefined;
  const { span } = list;
  const { names, replay, wrongState, wrongStates } = list.replayed();
  const trace = traceOf(setup, list, candidate);
  const [alternative, hint] = (!replay.isAtGoal && alternativeTo(list, setup)) || [];
  const otherCandidates = Math.max(0, chooser.answer.lists - 1);
  const ellipsis = candidate?.hasEllipsis ?? false;
  const cutOff = candidate !== undefined && ends.isCutOff;
  const where = span.firstLine === span.lastLine ? "line" : `lines ${readable(span.firstLine)} to`;
  const notes = [
    otherCandidates > 0 &&
      `The list on ${where} ${readable(span.lastLine)} was used, and ${counted(otherCandidates, "other")} passed over.`,
    ellipsis && `The list leaves moves out after move ${readable(list.length)}, and was read only that far.`,
    cutOff && "The text ends before the list does.",
    candidate?.note,
    names.discBase === 0 && "The list numbers the discs from 0; this verdict numbers them from 1.",
    wrongState,
    candidate && !setup.isJudge && !ellipsis && miscountOf(candidate),
    hint ?? (trace.error?.code === "unreadable" && wayOut(setup, list)),
  ].filter((note) => typeof note === "string");
  const notation = list.moves[0]?.notation ?? "states";
  const reading = { pegBase: names.pegBase ?? null, notation, span, otherCandidates, ellipsis, cutOff, notes };
  if (wrongStates > 0) Object.assign(reading, { wrongStates });
  if (alternative) Object.assign(reading, { alternative });
  return { reading, trace };
}

/** The replay's trace, with the faults that only the whole list shows. */
export function traceOf(setup: ReadingSetup, list: MoveList, candidate?: Candidate): Trace {
  const trace = list.replayed().trace();
  const { error } = trace;
  if (error?.code === "unreadable") return trace;
  if (error && isInDoubt(setup, list, error.line)) {
    const reason = `The layout is not known, and as it was read, the move fails: ${error.reason}`;
    return { ...trace, error: { ...error, code: "unreadable", reason } };
  }
  if (error) return { ...trace, error: { ...error, reason: missingDisc(setup, list) + error.reason } };
  if (!candidate) return trace;
  const { count, laterMove } = candidate;
  const miscount = count ? miscountOf(candidate) : "A judge wants the number of moves on the line before them.";
  if (setup.isJudge && miscount) {
    const fault = { code: "wrong-count", reason: miscount, line: count?.source.line ?? 1 };
    return failedAt(new Replay(setup.puzzle, setup.keepsEveryMove).trace(), trace.moves, fault);
  }
  if (!laterMove) return trace;
  const reason = `${quote(laterMove.entry.text, 60)} comes after the list, and may change it.`;
  return failedAt(trace, trace.moves + 1, { code: "unreadable", reason, line: laterMove.source.line });
}

/** The fault may be the reader's: it assumed the order of the values, or took a title for a move. */
function isInDoubt(setup: ReadingSetup, list: MoveList, line: number | null): boolean {
  const { error } = list.replayed().replay;
  if (error?.code === "no-such-peg") return hasOwnNames(setup, list);
  const isTitle = !list.last.isTitle && list.items.some((item) => item.isTitle && item.source.line === line);
  return (isTitle && error?.line === line) || (error?.move === 1 && !!list.moves[0]?.isAssumed);
}

/** One unknown name is a slip, unless it comes first or could be the name of the remaining peg. */
function hasOwnNames({ puzzle, pegNames }: ReadingSetup, list: MoveList): boolean {
  const { names } = list.replayed();
  const known = names.used.filter((name) => names.peg(name) >= 0);
  const isSlip =
    known[0] === names.used[0] && names.used.length === known.length + 1 && names.used.length !== puzzle.rules.pegs;
  return !pegNames && !names.used.some(isNumber) && known.length < names.used.length && !isSlip;
}

function missingDisc({ puzzle }: ReadingSetup, list: MoveList): string {
  const { names } = list.replayed();
  const { sizes } = puzzle.start;
  const largest = list.moves.reduce((most, move) => Math.max(most, (move.disc && names.discOf(move)) || 0), 0);
  return largest > sizes ? `The list names disc ${largest}, but the puzzle has only ${counted(sizes, "disc")}. ` : "";
}

function miscountOf({ count, list }: Candidate): string | undefined {
  if (!count || Number(count.entry.text) === list.length) return undefined;
  const line = readable(count.source.line);
  return `The count on line ${line} says ${count.entry.text}, but the list has ${counted(list.length, "move")}.`;
}

/** The option that would settle a doubt. */
function wayOut(setup: ReadingSetup, list: MoveList): string {
  if (setup.template) return "Correct that line, or change --template to fit it.";
  if (setup.isJudge) return "With --notation judge, the text is the number of moves and then only the moves.";
  if (!list.replayed().trace().error) return `Put the answer between <answer> and </answer>. ${TEMPLATE_NOTE}`;
  return hasOwnNames(setup, list) ? BOTH_NOTES : TEMPLATE_NOTE;
}

function withoutList(setup: ReadingSetup, chooser: Chooser, ends: Ends): Replayed {
  const unplayed = new Replay(setup.puzzle, setup.keepsEveryMove);
  const { nearMiss } = chooser;
  const isClear = ends.opening.trim() === "" || (unplayed.isAtGoal && !nearMiss);
  if (setup.template && nearMiss)
    unplayed.fail("unreadable", unreadable(nearMiss.entry.text).reason, nearMiss.source.line);
  const notes = isClear ? [] : [whyNoList(setup, chooser, ends)];
  const reading = { ...NOTHING_READ, pegBase: setup.pegBase ?? null, cutOff: ends.isThinking || ends.isCutOff, notes };
  return { reading, trace: unplayed.trace() };
}

function whyNoList(setup: ReadingSetup, { answer, nearMiss }: Chooser, { opening, isThinking }: Ends): string {
  if (isThinking) return "The text ends inside a <think> block, whose moves do not count.";
  if (answer.emptyRank >= 0) return "The marked answer holds no moves, and moves outside it do not count.";
  if (setup.template) return `No line fits the template. ${NAMES_NOTE}`;
  const { line, text } = nearMiss?.source ?? { text: opening.trim().split(/[\r\n]/, 1)[0] };
  if (line) return `Line ${readable(line)}, ${quote(text.trim(), 60)}, cannot be read as a move. ${BOTH_NOTES}`;
  if (/<\/think/i.test(opening)) return "No move was found outside the <think> block, whose moves do not count.";
  return `No line names two pegs as a move does; the text begins ${quote(text, 60)}. ${BOTH_NOTES}`;
}
