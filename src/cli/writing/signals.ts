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
