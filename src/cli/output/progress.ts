import { isTerminal, STDERR } from "./output.js";

const QUIET_MS = 400;
const REDRAW_MS = 100;

/** `describe` gets the seconds so far, and is called only when the line is drawn. */
export type ShowProgress = (describe: (seconds: number) => string) => void;

/** Does work that says how far it has come, on a line of the terminal, once it has taken a while. */
export function withProgress<Result>(work: (show: ShowProgress) => Result): Result {
  const began = Date.now();
  let nextDraw = began + QUIET_MS;
  let isShown = false;
  try {
    return work((describe) => {
      const now = Date.now();
      if (now < nextDraw) return;
      nextDraw = now + REDRAW_MS;
      if (!isTerminal(STDERR)) return;
      isShown = true;
      const line = describe((now - began) / 1000);
      process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    });
  } finally {
    if (isShown) process.stderr.write("\r\x1b[K");
  }
}
