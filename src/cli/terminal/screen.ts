// Borrows the whole window, and gives it back as it was however the program ends.

import { constants } from "node:os";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { isTerminal, STDIN, STDOUT } from "../output/output.js";
import { type Flight, type Frame, layOut, liftedAt } from "./layout.js";

/** What fills the window. */
interface View {
  draw(columns: number): Frame;
  /** A printable character in lower case, or a name such as `left`, `space` or `escape`. Q closes every view. */
  press(key: string): void;
}

/** The alternate screen, without a cursor and without line wrap. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const FRAME_MS = 16;
/** How long Esc waits to see whether it begins a longer code. */
const ESCAPE_MS = 50;
const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export function hasScreen(): boolean {
  return isTerminal(STDOUT) && process.env.TERM !== "dumb";
}

export class Screen {
  /** Takes the place of the message until the next key. */
  complaint = "";
  private readonly view: View;
  private readonly keyboard = isTerminal(STDIN) ? process.stdin : undefined;
  private readonly cleanUps: (() => void)[] = [];
  private flight: Flight | undefined;
  private flightBegan = 0;
  private shown: readonly string[] = [];
  private timer: NodeJS.Timeout | undefined;
  private isBorrowed = false;

  constructor(view: View) {
    this.view = view;
  }

  /** Shows the view until it is closed. */
  open(): Promise<void> {
    this.listen(process, "exit", () => this.giveBack());
    // Before Node prints the error, which the alternate screen would swallow.
    this.listen(process, "uncaughtExceptionMonitor", () => this.giveBack());
    for (const signal of FATAL_SIGNALS) this.listen(process, signal, () => exitBy(signal));
    this.listen(process, "SIGTSTP", () => this.suspend());
    this.listen(process.stdout, "resize", () => this.repaint());
    this.listen(process.stdout, "error", () => exitBy("SIGHUP"));
    if (this.keyboard) {
      emitKeypressEvents(this.keyboard, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
      this.listen(this.keyboard, "keypress", (_text: unknown, key: Key) => this.press(key));
      this.listen(this.keyboard, "end", () => this.close());
      this.listen(this.keyboard, "error", () => exitBy("SIGHUP"));
    }
    this.borrow();
    return new Promise((resolve) => this.cleanUps.push(resolve));
  }

  /** Ends any earlier flight. The view has already moved on, so no key waits for the disc to land. */
  fly(flight: Flight | undefined): void {
    this.flight = flight;
    this.flightBegan = performance.now();
  }

  /** Draws again soon. Many calls give one frame. */
  refresh(): void {
    if (this.isBorrowed) this.timer ??= setTimeout(() => this.paint(), FRAME_MS);
  }

  close(): void {
    this.giveBack();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    this.keyboard?.pause();
  }

  private listen(source: NodeJS.EventEmitter, event: string, listener: Parameters<NodeJS.EventEmitter["on"]>[1]): void {
    source.on(event, listener);
    this.cleanUps.push(() => source.off(event, listener));
  }

  private borrow(): void {
    this.keyboard?.setRawMode(true);
    this.isBorrowed = true;
    process.stdout.write(ENTER);
    this.repaint();
  }

  private giveBack(): void {
    if (!this.isBorrowed) return;
    this.isBorrowed = false;
    clearTimeout(this.timer);
    process.stdout.write(LEAVE);
    this.keyboard?.setRawMode(false);
  }

  /** The whole job stops, as it would on Ctrl-Z, so that `npx` or a script does not hold the shell. */
  private suspend(): void {
    if (process.platform === "win32") return;
    this.giveBack();
    const listeners = process.listeners("SIGTSTP");
    process.removeAllListeners("SIGTSTP");
    process.kill(0, "SIGTSTP");
    for (const listener of listeners) process.on("SIGTSTP", listener);
    this.borrow();
  }

  private press({ name = "", sequence = "", ctrl, meta }: Key): void {
    if (ctrl) {
      if (name === "c") exitBy("SIGINT");
      else if (name === "d") this.close();
      else if (name === "z") this.suspend();
      else if (name === "l") this.repaint();
    } else if (name === "q") this.close();
    else {
      this.complaint = "";
      // A letter typed right after Esc arrives as one key with it.
      if (meta && name !== "escape") this.view.press("escape");
      this.view.press(name || sequence.slice(-1));
      this.paint();
    }
  }

  private repaint(): void {
    this.shown = [];
    process.stdout.write("\x1b[2J");
    this.paint();
  }

  /** Writes only the lines that changed. */
  private paint(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const size = { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
    const frame = this.view.draw(size.columns);
    const elapsed = performance.now() - this.flightBegan;
    if (this.flight && elapsed < this.flight.moveMs) this.refresh();
    const lifted = this.flight && liftedAt(this.flight, elapsed);
    const drawn = layOut({ ...frame, lifted, message: this.complaint ? [this.complaint, "bad"] : frame.message }, size);
    const lines = Array.from({ length: size.rows }, (_, row) => drawn[row] ?? "");
    const changes = lines.map((line, row) =>
      line === (this.shown[row] ?? "") ? "" : `\x1b[${row + 1}H\x1b[2K${line}`,
    );
    this.shown = lines;
    process.stdout.write(changes.join(""));
  }
}

function exitBy(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}
