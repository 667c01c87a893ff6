const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Tidies up at a signal, and then dies of it, as shells expect. A second signal does not wait. */
export function tidyAtSignal(tidy: () => Promise<void> | void): void {
  const die = (signal: NodeJS.Signals): void => {
    process.removeAllListeners(signal).kill(process.pid, signal);
  };
  let isEnding = false;
  for (const signal of SIGNALS) {
    process.on(signal, async () => {
      if (isEnding) return die(signal);
      isEnding = true;
      try {
        await tidy();
      } finally {
        die(signal);
      }
    });
  }
}
