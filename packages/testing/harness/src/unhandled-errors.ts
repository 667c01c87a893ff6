import { followUpWork } from './follow-up-work.js';

/** Concurrent tests take turns, because each probe replaces the process's listeners for a moment. */
let lastProbe: Promise<unknown> = Promise.resolve();

/**
 * Calls `reject`, which rejects some promises with these errors, and returns the errors that nothing handled.
 * The test runner does not hear of those. It still hears of any other unhandled rejection.
 */
export function findUnhandled(errors: readonly Error[], reject: () => void): Promise<Error[]> {
  const probe = lastProbe.then(() => watchRejections(errors, reject));
  lastProbe = probe.catch(() => {});
  return probe;
}

async function watchRejections(errors: readonly Error[], reject: () => void): Promise<Error[]> {
  const runnerListeners = process.listeners('unhandledRejection');
  const unhandled = new Set<unknown>();
  const listener: NodeJS.UnhandledRejectionListener = (reason, promise) => {
    const causes: unknown[] = reason instanceof AggregateError ? reason.errors : [reason];
    if (errors.some((error) => causes.includes(error))) for (const cause of causes) unhandled.add(cause);
    else for (const runnerListener of runnerListeners) runnerListener(reason, promise);
  };
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', listener);
  try {
    // An error may still be on its way out, through a `finally` that awaits a clean-up.
    await followUpWork(reject, () => unhandled.size > 0);
  } finally {
    process.off('unhandledRejection', listener);
    for (const runnerListener of runnerListeners) process.on('unhandledRejection', runnerListener);
  }
  return errors.filter((error) => unhandled.has(error));
}
