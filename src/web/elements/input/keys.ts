// Typing a peg's letter needs no click first, so one listener serves every board of the page.

import { PEG_LETTERS } from "../../../engine/core/move.js";
import type { HanoiBoard } from "../board.js";

const FIELDS =
  "textarea, select, [role=textbox], [role=combobox], [role=listbox], " +
  "input:not([type=button], [type=submit], [type=reset], [type=checkbox], [type=radio], [type=range])";

const boards = new Set<HanoiBoard>();
let lastUsed: HanoiBoard | undefined;

export function listenForKeys(board: HanoiBoard): void {
  boards.add(board);
  document.addEventListener("keydown", onKey);
}

export function stopListeningForKeys(board: HanoiBoard): void {
  boards.delete(board);
  if (lastUsed === board) lastUsed = undefined;
  if (boards.size === 0) document.removeEventListener("keydown", onKey);
}

export function noteUse(board: HanoiBoard): void {
  lastUsed = board;
}

function onKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.repeat || event.isComposing) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const peg = pegOfKey(event);
  if (peg === undefined && event.key !== "Escape") return;
  const path = event.composedPath().filter((node) => node instanceof HTMLElement);
  if (path[0]?.isContentEditable || path[0]?.matches(FIELDS)) return;
  const board = addressedBoard(path);
  if (!board || (peg === undefined ? board.held == null : !board.picture?.stacks[peg])) return;
  event.preventDefault();
  board.choose(peg, "keyboard");
}

/** On a keyboard without Latin letters, the key's place counts. */
function pegOfKey({ key = "", code = "" }: KeyboardEvent): number | undefined {
  const letter = /^(?!\p{Script=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key.toUpperCase();
  return letter.length === 1 && PEG_LETTERS.includes(letter) ? PEG_LETTERS.indexOf(letter) : undefined;
}

/** Of the boards in view: the one whose game has the focus, else the one used last, else the one most in view. */
function addressedBoard(path: readonly HTMLElement[]): HanoiBoard | undefined {
  const dialog = path.find((node) => node.matches("dialog, [role=dialog], [role=alertdialog]"));
  const game = path.find((node) => node.localName === "hanoi-game");
  const candidates = [...boards].flatMap((board) => {
    const hasFocus = path.includes(board) || game?.shadowRoot?.contains(board);
    const share = shareInView(board);
    const isListening = hasFocus || (share > 0 && board.keys?.toLowerCase() !== "focus");
    if (!isListening || (dialog && !holds(dialog, board))) return [];
    const preference = hasFocus ? 0.6 : board === lastUsed ? 0.5 : 0;
    return { board, rank: share + preference };
  });
  return candidates.sort((one, other) => other.rank - one.rank)[0]?.board;
}

/** As `contains`, but through shadow roots. */
function holds(outer: Node, inner: Node | null): boolean {
  return (
    inner !== null && (inner === outer || holds(outer, inner instanceof ShadowRoot ? inner.host : inner.parentNode))
  );
}

/** From 0 for a hidden board to 1. */
function shareInView(element: HTMLElement): number {
  const { top, bottom, left, right, width, height } = element.getBoundingClientRect();
  if (width === 0 || height === 0 || getComputedStyle(element).visibility !== "visible") return 0;
  const seenHeight = Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  const seenWidth = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
  // In steps, so that a rounding error never decides between boards that are all in view.
  return Math.ceil((20 * seenHeight * seenWidth) / (Math.min(height, innerHeight) * width) - 0.001) / 20;
}
