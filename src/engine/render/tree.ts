// The recursion tree: each call moves a range of discs, by smaller calls and by moves of its own. Calls are drawn as
// boxes, over the moves in a row from left to right.

import { HanoiError, option } from "../core/error.js";
import { discLabel, type Move } from "../core/move.js";
import { sizeNoun } from "../core/rules.js";
import { counted, readable } from "../core/words.js";
import type { PegPair } from "../notation/move.js";
import { isCall, lengthOf, type Step, totalLength, unfold } from "../solve/plans/plan.js";
import type { MoveRange, Solution } from "../solve/solution.js";
import { drawnPiece } from "./board/picture.js";
import { puzzleSvg } from "./board-svg.js";
import { DARK_INK } from "./color/palette.js";
import type { Style } from "./draw-options.js";
import { describeSolution, moveNumber, moveSentence, pegsText } from "./shown-moves.js";
import { path, pill, type Shape, text } from "./svg/shapes.js";
import { grid, textWidth } from "./svg/svg.js";

const MOST_LEAVES = 127;
export const MOST_LEVELS = 64;
const MOST_LISTED_MOVES = 100_000;

const TEXT_SIZE = 12;
const LINE = 16;
const BOX_HEIGHT = 38;
const DISC_HEIGHT = 20;
const LEVEL_HEIGHT = 64;
const PADDING = 5;
const PLAIN_BOX = { fill: "#e2e2e2", ink: DARK_INK };

/** A call, or a single move. */
interface TreeNode {
  readonly move?: Move;
  readonly smallest: number;
  readonly largest: number;
  /** Given if a call takes all those discs from one peg to one other. */
  readonly pegs?: PegPair | undefined;
  readonly movesBefore: bigint;
  readonly length: bigint;
  /** In order. None where the tree is cut off. */
  readonly children: readonly TreeNode[];
}

type Lines = Record<"inside" | "below", string[]>;

export function treeSvg(solution: Solution, range: MoveRange, style: Style, depth: number): string {
  const { rules } = solution.puzzle;
  const root = callTree(solution, range, depth);
  const linesOf = ({ move, smallest, largest, pegs, movesBefore, length, children }: TreeNode): Lines => {
    const first = moveNumber(movesBefore + 1n);
    if (move) return { inside: [discLabel(move)], below: [pegsText(move), `move ${first}`] };
    const noun = sizeNoun(rules);
    const discs = smallest === largest ? `${noun} ${largest}` : `${noun}s ${smallest}–${largest}`;
    const span = [`moves ${first}`, `to ${moveNumber(movesBefore + length)}`];
    return { inside: pegs ? [discs, pegsText(pegs)] : [discs], below: children.length > 0 ? [] : span };
  };
  const nodes = nodesOf(root);
  const widthOf = (lines: readonly string[]): number => Math.max(0, ...lines.map((line) => textWidth(line, TEXT_SIZE)));
  const column =
    3 * PADDING + Math.max(...nodes.map(linesOf).map(({ inside, below }) => widthOf([...inside, ...below])));
  // Every leaf is on the last level, so a call has the columns of its leaves to itself.
  const leafTop = levelsOver(root) * LEVEL_HEIGHT;
  const shapes: Shape[] = [];
  let leaves = 0;

  const place = (node: TreeNode, level: number): number => {
    const { move, largest, children } = node;
    const xs = children.map((child) => place(child, level + 1));
    const x = xs.length > 0 ? (xs[0] + xs[xs.length - 1]) / 2 : column * (leaves++ + 0.5);
    const top = xs.length > 0 ? level * LEVEL_HEIGHT : leafTop;
    children.forEach((child, index) => {
      const end =
        child.children.length === 0 ? leafTop + (child.move ? (BOX_HEIGHT - DISC_HEIGHT) / 2 : 0) : top + LEVEL_HEIGHT;
      shapes.push(path("branch", `M${x} ${top + BOX_HEIGHT}L${xs[index]} ${top + LEVEL_HEIGHT - 4}V${end}`));
    });
    const { inside, below } = linesOf(node);
    const piece = { size: largest, color: move?.color };
    // A call has the colour of its largest disc, if there is one such.
    const isPlain = !move && (rules.equalDiscs || !rules.hasSizes);
    const { fill, ink } = isPlain ? PLAIN_BOX : drawnPiece(rules, solution.start, piece, style);
    const centre = { x, y: top + BOX_HEIGHT / 2 };
    const width = widthOf(inside) + 2 * PADDING;
    shapes.push(
      move
        ? pill("body", centre, Math.max(width, 34), DISC_HEIGHT, fill)
        : { ...pill("box", centre, width, BOX_HEIGHT, fill), radius: 6 },
      ...inside.map((line, row) =>
        text("number", line, { x, y: centre.y + LINE * (row - (inside.length - 1) / 2) }, TEXT_SIZE, ink),
      ),
      ...below.map((line, row) => text("note", line, { x, y: top + BOX_HEIGHT + LINE * (row + 0.6) }, TEXT_SIZE)),
    );
    return x;
  };
  place(root, 0);

  const moves = nodes.flatMap(({ move, movesBefore }) => (move ? moveSentence(rules, movesBefore + 1n, move) : []));
  const calls = `${counted(nodes.length - moves.length, "call")} on ${counted(levelsOver(root), "level")}`;
  const figure = grid([{ shapes, width: column * leaves, height: leafTop + BOX_HEIGHT + 2.1 * LINE }]);
  const descriptions = [describeSolution(solution), `The tree shows ${calls}.`, ...moves];
  return puzzleSvg(figure, solution.puzzle, style, { kind: "recursion tree", descriptions });
}

/** With the leaves in order. */
function nodesOf(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(nodesOf)];
}

/** How many levels lie over the leaves. */
function levelsOver({ children }: TreeNode): number {
  return children.length === 0 ? 0 : 1 + Math.max(...children.map(levelsOver));
}

/** The calls that hold a stretch of the moves, to so many levels. */
export function callTree(solution: Solution, range: MoveRange, depth: number): TreeNode {
  const { rules, skipped, length } = solution.excerpt(range);
  let leaves = 0;

  const build = (part: Move | Step[], movesBefore: bigint, level: number): TreeNode => {
    if (!Array.isArray(part)) {
      return leaf({ move: part, smallest: part.disc, largest: part.disc, movesBefore, length: 1n, children: [] });
    }
    if (level > MOST_LEVELS) throw tooLarge(`The tree has more than ${MOST_LEVELS} levels`);
    const steps = opened(part);
    const sizes = new Set(steps.flatMap(sizesOf));
    const call = { smallest: Math.min(...sizes), largest: Math.max(...sizes), movesBefore, length: totalLength(steps) };
    const children: TreeNode[] = [];
    let before = movesBefore;
    for (const inner of level < depth || call.length === 1n ? partsOf(steps, rules.hasSizes && call.largest) : []) {
      const after = before + (Array.isArray(inner) ? totalLength(inner) : 1n);
      if (after > skipped && before < skipped + length) children.push(build(inner, before, level + 1));
      before = after;
    }
    const node = { ...call, pegs: netTransfer(solution, call), children };
    return children.length > 0 ? node : leaf(node);
  };
  const leaf = (node: TreeNode): TreeNode => {
    if (++leaves <= MOST_LEAVES) return node;
    throw tooLarge(`That is ${counted(length, "move")}, and a tree has room for ${MOST_LEAVES} leaves`);
  };

  if (length === 0n) throw new HanoiError("BAD_INPUT", "There are no moves here, so there is no tree to draw.");
  if (rules.sortedBySize) return build([...solution.plan.stepsAfter(0n)], 0n, 1);
  // Where size does not fix the order, a plan does not know its discs, so the calls are found from the moves.
  if (length <= MOST_LISTED_MOVES) return build([...solution.moves(range)], skipped, 1);
  throw new HanoiError(
    "TOO_LARGE",
    `That is ${counted(length, "move")}, and under these rules a tree covers up to ${readable(MOST_LISTED_MOVES)}; draw a part with ${option("skip", 0)} ${option("limit", 15)}.`,
  );
}

function tooLarge(cause: string): HanoiError {
  return new HanoiError(
    "TOO_LARGE",
    `${cause}; draw its top with ${option("depth", 4)}, or a part with ${option("skip", 0)} ${option("limit", 15)}.`,
  );
}

/** A call that is all there is stands for its own steps. */
function opened(given: readonly Step[]): Step[] {
  const steps = given.filter((step) => lengthOf(step) > 0n);
  return steps.length === 1 && isCall(steps[0]) ? opened(unfold(steps[0])) : steps;
}

function sizesOf(step: Step): number[] {
  if (!isCall(step)) return [step.disc];
  return [step.offset + 1, step.discs?.at(-1) ?? step.offset + step.plan.discs];
}

/**
 * A call's own moves, and the steps of each call that it makes. Whatever lies between its own moves of the largest
 * disc makes a call, as it does in the recursive method.
 */
function partsOf(steps: readonly Step[], largest: number | false): (Move | Step[])[] {
  const parts: (Move | Step[])[] = [];
  let run: Step[] | undefined;
  const isLargest = (step: Step): boolean => !isCall(step) && step.disc === largest;
  const movesLargest = steps.some(isLargest);
  for (const step of steps) {
    if (!movesLargest || isLargest(step)) {
      parts.push(isCall(step) ? [step] : step);
      run = undefined;
    } else if (run) run.push(step);
    else {
      run = [step];
      parts.push(run);
    }
  }
  return parts;
}

function netTransfer(
  solution: Solution,
  { smallest, largest, movesBefore, length }: Omit<TreeNode, "children">,
): PegPair | undefined {
  const before = solution.stateAfter(movesBefore).stacks();
  const after = solution.stateAfter(movesBefore + length).stacks();
  const discs = before.flat().filter((size) => size >= smallest && size <= largest).length;
  const gains = after.map((stack, peg) => stack.length - before[peg].length);
  if (!gains.includes(discs) || !gains.includes(-discs)) return undefined;
  return { from: gains.indexOf(-discs), to: gains.indexOf(discs) };
}
