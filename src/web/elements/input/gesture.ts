import type { HanoiBoard } from "../board.js";

export type InputDevice = "mouse" | "touch" | "pen" | "keyboard";

/** The detail of a `hanoi-gesture` event. The board itself changes nothing. */
export interface Gesture {
  /** `pick` while nothing is held; then `drop`, also on the same peg, or `cancel`. */
  readonly kind: "pick" | "drop" | "cancel";
  /** From 0. For `cancel`, the peg that the disc came from. */
  readonly peg: number;
  readonly device: InputDevice;
}

/** A press that strays fewer pixels than this is a tap. */
const TAP_SLACK = 10;
/** A finger whose way is steeper than this means to scroll. */
const STEEPEST_DRAG = 2;

interface Press {
  readonly x: number;
  readonly y: number;
  readonly peg: number;
  /** Whether it has yet to choose its peg, which it does if it ends as a tap. */
  isPending: boolean;
  hasStrayed: boolean;
  isDrag: boolean;
}

/**
 * @internal
 * Turns presses into gestures. A mouse picks up or puts down as it is pressed. A finger or a pen may be about to
 * scroll, so it does so only when it is lifted or goes sideways. The end of a drag puts down.
 */
export class PointerInput {
  private readonly board: HanoiBoard;
  /** By pointer, oldest first. */
  private readonly presses = new Map<number, Press>();
  private awaitsClick = false;

  constructor(board: HanoiBoard) {
    this.board = board;
  }

  /** The listener for every pointer event of a peg's button, and for its clicks and `touchmove`. */
  handleEvent(event: PointerEvent): void {
    const device = (event.pointerType || "mouse") as InputDevice;
    const press = this.presses.get(event.pointerId);
    if (event.type === "pointerdown") this.begin(event, device);
    else if (event.type === "click") this.click(event);
    else if (event.type === "touchmove") this.holdPageStill(event);
    else if (press && event.type === "pointermove") this.move(press, event, device);
    else if (press) this.end(press, event, device);
  }

  /** The disc left the hand by other means, such as a key. */
  forget(): void {
    for (const [id, { isPending }] of this.presses) if (!isPending) this.presses.delete(id);
  }

  private get isDragging(): boolean {
    return [...this.presses.values()].some(({ isDrag }) => isDrag);
  }

  private begin(event: PointerEvent, device: InputDevice): void {
    const { clientX: x, clientY: y, pointerId: id } = event;
    if (event.isPrimary) this.presses.clear();
    if (event.button !== 0 || this.isDragging) return;
    this.awaitsClick = true;
    const peg = this.board.pegAt(x, y) ?? pegOfButton(event);
    const { held } = this.board;
    const isPending = device !== "mouse" || held === peg;
    if (isPending || held == null) this.presses.set(id, { x, y, peg, isPending, hasStrayed: false, isDrag: false });
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(id);
    if (!isPending) this.board.choose(peg, device);
  }

  private move(press: Press, { clientX: x, clientY: y }: PointerEvent, device: InputDevice): void {
    const across = Math.abs(x - press.x);
    const down = Math.abs(y - press.y);
    press.hasStrayed ||= Math.hypot(across, down) > TAP_SLACK;
    const isMeant =
      device === "mouse" || down < STEEPEST_DRAG * across || (this.board.pegAt(x, y) ?? press.peg) !== press.peg;
    if (press.hasStrayed && isMeant && !this.isDragging) {
      if (press.isPending && this.board.held == null) this.board.choose(press.peg, device);
      press.isDrag = true;
      press.isPending = false;
    }
    if (press.isDrag && this.board.held != null) this.board.dragTo(x, y);
  }

  private end(press: Press, event: PointerEvent, device: InputDevice): void {
    const isLifted = event.type === "pointerup";
    if (isLifted && press.isPending && !press.hasStrayed) this.tap(press, device);
    this.presses.delete(event.pointerId);
    if (!press.isDrag || this.board.held == null) return;
    this.board.choose(isLifted ? this.board.pegAt(event.clientX, event.clientY) : undefined, device);
  }

  /** Of two thumbs, the one that landed first counts first, whichever is lifted first. */
  private tap(last: Press, device: InputDevice): void {
    for (const [id, press] of this.presses) {
      if (!press.isPending || press.hasStrayed) continue;
      this.presses.delete(id);
      this.board.choose(press.peg, device);
      if (press === last) return;
    }
  }

  /** Once a browser scrolls it sends no more moves, so where nothing can scroll, a drag may begin upwards. */
  private holdPageStill(event: Event): void {
    const isOwn = this.isDragging || (this.presses.size === 1 && !event.composedPath().some(canScroll));
    if (isOwn && event.cancelable) event.preventDefault();
  }

  /** Enter, the space bar and screen readers click without a press. */
  private click(event: PointerEvent): void {
    const followsPress = this.awaitsClick && event.detail > 0;
    this.awaitsClick = false;
    if (!followsPress) this.board.choose(pegOfButton(event), "keyboard");
  }
}

function canScroll(node: EventTarget): boolean {
  // The page round a frame may scroll, and cannot be asked.
  if (!(node instanceof Element)) return node === window && (parent !== window || (visualViewport?.scale ?? 1) > 1);
  const mayScroll = node === document.scrollingElement || /auto|scroll/.test(getComputedStyle(node).overflowY);
  return mayScroll && node.scrollHeight > node.clientHeight + 1;
}

function pegOfButton({ currentTarget }: Event): number {
  return Number((currentTarget as HTMLButtonElement).value);
}
