const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs `tidy` on SIGINT, SIGTERM or SIGHUP, and then lets the signal kill the process, as shells expect. A second
 * signal kills it without waiting for `tidy`. If `stop` is given, the first Ctrl-C only calls that.
 */
export function cleanUpOnSignal(tidy: () => Promise<void> | void, stop?: () => void): void {
  const die = (signal: NodeJS.Signals): void => {
    process.removeAllListeners(signal).kill(process.pid, signal);
  };
  let isEnding = false;
  let isStopping = false;
  for (const signal of SIGNALS) {
    process.on(signal, async () => {
      if (isEnding) return die(signal);
      if (stop && signal === 'SIGINT' && !isStopping) {
        isStopping = true;
        return stop();
      }
      isEnding = true;
      try {
        await tidy();
      } finally {
        die(signal);
      }
    });
  }
}
