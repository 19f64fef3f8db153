// Importing "node:fs" as a module also loads its streams and promises, which slows every start.

export const fs = process.getBuiltinModule("node:fs");

const PAUSE_MS = { first: 0.02, longest: 10 };

/** Such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}

/** Repeats a call while the system refuses it with one of these codes, and blocks a little longer each time. */
export function retry<Result>(codes: readonly string[], call: () => Result, patienceMs = Infinity): Result {
  const deadline = Date.now() + patienceMs;
  for (let pause = PAUSE_MS.first; ; pause = Math.min(2 * pause, PAUSE_MS.longest)) {
    try {
      return call();
    } catch (error) {
      if (!codes.includes(codeOf(error)) || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

/** Runs `last` when a signal ends the process. Gives a function that stops listening. */
export function beforeSignalEnds(last: () => void): () => void {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  const stopListening = (): void => {
    for (const signal of signals) process.off(signal, end);
  };
  const end = (signal: string): void => {
    stopListening();
    last();
    // With the listener gone, this ends the process. Windows cannot send SIGHUP.
    process.kill(process.pid, signal === "SIGINT" ? signal : "SIGTERM");
  };
  for (const signal of signals) process.on(signal, end);
  return stopListening;
}
