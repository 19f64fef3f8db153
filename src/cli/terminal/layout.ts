// Fits text and pegs into a window. What matters least goes first when there is no room.

import { stripVTControlCharacters } from "node:util";
import type { Rules } from "../../engine/core/rules.js";
import type { State } from "../../engine/core/state.js";
import type { PegPair } from "../../engine/notation/move.js";
import { boardText, type LiftedDisc, listStacks } from "../../engine/render/board/text.js";
import { solidPainter, styled, type Tone } from "../output/style.js";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export type Message = readonly [text: string, tone?: Tone];

export interface Frame {
  /** Always shown. */
  readonly status: readonly string[];
  /** The rules and the goal in words. */
  readonly brief: string;
  readonly rules: Rules;
  readonly state: State;
  readonly lifted?: LiftedDisc | undefined;
  /** Drawn under the board if both fit in full, and otherwise listed. */
  readonly goal?: State | undefined;
  /** Always shown, on up to two lines. */
  readonly message: Message;
  readonly keys: readonly (readonly [key: string, action: string])[];
}

/** A move, or one leg of it: a disc that is picked up only rises, and one that was held only lands. */
export interface Flight extends PegPair {
  readonly leg?: "rise" | "land" | undefined;
  /** The time for a whole move. */
  readonly moveMs: number;
}

/** How far along its way a disc is when it has risen above the pegs. It falls for the same share. */
const RISEN = 0.3;
const LARGEST_SCALE = 3;
/** The least height in which a drawing can show a tall stack's top, bottom and count. */
const LOWEST_STACK = 3;
const MESSAGE_ROWS = 2;

export function layOut(frame: Frame, { columns, rows }: Size): string[] {
  const keys = flow(
    frame.keys.map(([key, action]) => `${styled(key, "key")} ${action}`),
    columns,
  );
  const brief = paragraph([frame.brief, "faint"], columns);
  const wrapped = paragraph(frame.message, columns);
  const message = Array.from({ length: MESSAGE_ROWS }, (_, row) => wrapped[row] ?? "");
  const listedGoal = frame.goal ? flow(["Goal:", ...listStacks(frame.goal, frame.rules)], columns) : [];
  const compose = (above: readonly string[], below: readonly string[], floor: number): string[] | undefined => {
    const room = rows - frame.status.length - above.length - below.length;
    const board = drawBoard(frame, { columns, rows: room }, floor);
    if (!board) return undefined;
    const spare = Array.from({ length: Math.floor((room - board.length) / 2) }, () => "");
    return [...frame.status, ...above, ...spare, ...board, ...below];
  };
  const drawnGoal = frame.goal && drawGoal(frame.goal, frame.rules, { columns, rows });
  const lines =
    (drawnGoal && compose(brief, [...drawnGoal, "", ...message, ...keys], frame.state.discs)) ??
    (drawnGoal && compose([], [...drawnGoal, ...message, ...keys], frame.state.discs)) ??
    compose([...brief, ...listedGoal], ["", ...message, ...keys], LOWEST_STACK) ??
    compose(listedGoal, [...message, ...keys], LOWEST_STACK) ??
    compose(listedGoal, message, LOWEST_STACK);
  if (lines) return lines;
  return [
    ...frame.status,
    ...flow(listStacks(frame.state, frame.rules, 5), columns),
    ...wrapped,
    ...listedGoal,
    ...keys,
  ];
}

/** Undefined once the disc has landed. */
export function liftedAt({ from, to, leg, moveMs }: Flight, elapsedMs: number): LiftedDisc | undefined {
  const way = Math.min((leg === "land" ? RISEN : 0) + elapsedMs / moveMs, leg === "rise" ? RISEN : 1);
  if (way >= 1) return undefined;
  if (way <= RISEN) return { home: to, peg: from, lift: way / RISEN };
  if (way >= 1 - RISEN) return { home: to, peg: to, lift: (1 - way) / RISEN };
  return { home: to, peg: from + ((to - from) * (way - RISEN)) / (1 - 2 * RISEN), lift: 1 };
}

/** Joins phrases into centred lines, and cuts one only if it is longer than a line. */
export function flow(phrases: readonly string[], columns: number, gap = "   "): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + phrase) <= columns) lines[lines.length - 1] += gap + phrase;
    else lines.push(widthOf(phrase) <= columns ? phrase : `${stripVTControlCharacters(phrase).slice(0, columns - 1)}…`);
  }
  return lines.flatMap((line) => centred([line], columns));
}

function paragraph([text, tone]: Message, columns: number): string[] {
  return text === "" ? [] : flow(text.split(" "), columns, " ").map((line) => styled(line, tone));
}

/** The tallest drawing that fits and shows at least `floor` discs of a stack. */
function drawBoard({ state, rules, lifted }: Frame, { columns, rows }: Size, floor: number): string[] | undefined {
  const options = { columns: columns - 1, scale: LARGEST_SCALE, isSteady: true, lifted, paint: solidPainter() };
  const lowest = Math.min(floor, state.discs);
  for (let height = Math.min(rows, Math.max(LOWEST_STACK, state.discs)); height >= lowest; ) {
    const lines = boardText(state, rules, { ...options, rows: height }).split("\n");
    if (lines.length <= rows) return centred(lines, columns);
    const pegRows = lines.filter((line) => line.includes("┷")).length;
    height -= Math.ceil((lines.length - rows) / pegRows);
    if (height < LOWEST_STACK) break;
  }
  return undefined;
}

function drawGoal(goal: State, rules: Rules, { columns, rows }: Size): string[] | undefined {
  if (goal.discs > rows) return undefined;
  const drawing = boardText(goal, rules, { columns: columns - 1, scale: LARGEST_SCALE, paint: solidPainter() });
  return ["", ...paragraph(["Goal", "strong"], columns), ...centred(drawing.split("\n"), columns)];
}

function centred(lines: readonly string[], columns: number): string[] {
  const margin = " ".repeat(Math.max(0, columns - Math.max(...lines.map(widthOf))) >> 1);
  return lines.map((line) => margin + line);
}

function widthOf(text: string): number {
  return stripVTControlCharacters(text).length;
}
