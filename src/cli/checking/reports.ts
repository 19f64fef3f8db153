// What `check` prints: a page for one list, or a row for each of many.

import { discLabel, pegLetter } from "../../engine/core/move.js";
import type { Puzzle } from "../../engine/core/puzzle.js";
import { hasUnitCosts } from "../../engine/core/rules.js";
import { counted, quote, readable } from "../../engine/core/words.js";
import { csvText } from "../../engine/notation/csv.js";
import { parseState } from "../../engine/notation/legal-state.js";
import {
  type BadRow,
  describeDiagnosis,
  describeVerdict,
  isSolved,
  type ReviewedMove,
  type Verdict,
} from "../../grading/check/verdict.js";
import { alignColumns, columnWidths, drawForOutput, heading, wrap } from "../output/style.js";

export type FileRow = { readonly file: string } & (Verdict | BadRow);

const FIGURES = ["moves", "validMoves", "optimum", "excess", "score"] as const;
const DRAWING_ROWS = 16;
const SURENESS = {
  proved: "proved",
  conjectured: "conjectured, not proved",
  "upper-bound": "an upper bound, not proved",
};

/** The lines that tell a person the verdict: the review if there is one, a sentence, a drawing and the figures. */
export function* verdictLines({ rules, start }: Puzzle, verdict: Verdict): Generator<string, void> {
  if (verdict.review?.length) yield* reviewLines(verdict.review);
  yield* wrap(describeVerdict(verdict, !hasUnitCosts(rules))).map(heading);
  if (verdict.diagnosis) yield* wrap(describeDiagnosis(verdict.diagnosis));
  if (verdict.verdict === "no-answer") return;
  if (verdict.verdict === "unreadable") {
    yield* wrap("No move before that line breaks a rule, so the list may be right.");
    return;
  }
  if (!isSolved(verdict.verdict)) {
    yield `\n${verdict.error ? "Before that move:" : "At the end:"}`;
    yield drawForOutput(parseState(verdict.state, rules, start), rules, DRAWING_ROWS);
  }
  yield "";
  yield* alignColumns(figures(verdict, hasUnitCosts(rules) ? "Optimum" : "Least cost"));
}

function figures(verdict: Verdict, optimumName: string): string[][] {
  const { moves, validMoves, optimum, optimality, excess, remaining, firstWasted, notation, pegBase } = verdict;
  const rows: [string, string | false | null][] = [
    ["Moves", readable(moves) + (validMoves < moves ? `, legal up to move ${readable(validMoves)}` : "")],
    [optimumName, optimum && optimality ? `${shown(optimum)} (${SURENESS[optimality]})` : "not known"],
    ["Excess", excess !== "0" && excess && shown(excess)],
    ["Still to go", !isSolved(verdict.verdict) && (remaining === null ? "not known" : shown(remaining))],
    ["First wasted", firstWasted !== null && `move ${readable(firstWasted)}`],
    ["Read as", notation && notation + (pegBase === null ? "" : `, with peg A as ${pegBase}`)],
  ];
  return rows.flatMap(([name, value]) => (value ? [[name, value]] : []));
}

/** There may be a million, so each line is made as it is printed. */
function* reviewLines(review: readonly ReviewedMove[]): Generator<string, void> {
  const titles = ["Move", "Line", "Disc", "Pegs", "To go"];
  const rows = review.map(({ move, line, disc, color, from, to, remaining }) => [
    String(move),
    String(line),
    discLabel({ disc, color }),
    `${pegLetter(from)}→${pegLetter(to)}`,
    remaining ? shown(remaining) : "?",
  ]);
  const widths = columnWidths([titles, ...rows]);
  const aligned = (row: string[]): string => row.map((cell, column) => cell.padStart(widths[column])).join("  ");
  yield heading(aligned(titles));
  for (const [index, row] of rows.entries()) yield aligned(row) + (review[index].wasted ? "  wasted" : "");
  yield "";
}

function shown(count: string): string {
  return readable(BigInt(count));
}

export function rowsAsCsv(rows: readonly FileRow[], hasCosts: boolean): string {
  const cells = rows.map((row) => [
    ...[row.file, row.verdict, lineOf(row), reasonOf(row, hasCosts)],
    ...FIGURES.map((name) => (row.verdict === "bad-row" ? null : row[name])),
    notesOf(row).join(" "),
  ]);
  return csvText([["file", "verdict", "line", "reason", ...FIGURES, "notes"], ...cells]).trimEnd();
}

export function rowsAsText(rows: readonly FileRow[], hasCosts: boolean): string {
  const cells = rows.map((row) => [
    /\p{C}/u.test(row.file) ? quote(row.file, 300) : row.file,
    row.verdict,
    lineOf(row),
    [reasonOf(row, hasCosts), ...notesOf(row)].join(" "),
  ]);
  const table = alignColumns([["file", "verdict", "line", "reason"], ...cells]);
  return `${table.join("\n")}\n\n${tally(rows.map(({ verdict }) => verdict))}`;
}

function tally(verdicts: readonly string[]): string {
  const solved = verdicts.filter(isSolved).length;
  const optimal = verdicts.filter((verdict) => verdict === "optimal").length;
  const unreadable = verdicts.filter((verdict) => verdict === "unreadable").length;
  const ofThem = optimal < solved ? `, ${readable(optimal)} of them optimally` : "";
  const unread = unreadable > 0 ? ` ${counted(unreadable, "list")} could not be read, and may be right.` : "";
  return `${readable(solved)} of ${counted(verdicts.length, "file")} solved${ofThem}.${unread}`;
}

function lineOf(row: FileRow): string {
  return row.verdict === "bad-row" ? "" : String(row.error?.line ?? "");
}

function notesOf(row: FileRow): readonly string[] {
  if (row.verdict === "bad-row") return [];
  return row.diagnosis ? [describeDiagnosis(row.diagnosis), ...row.notes] : row.notes;
}

function reasonOf(row: FileRow, hasCosts: boolean): string {
  return row.verdict === "bad-row" ? row.error.reason : (row.error?.reason ?? describeVerdict(row, hasCosts));
}
