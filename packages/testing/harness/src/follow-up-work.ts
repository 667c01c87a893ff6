import { createHook, executionAsyncId } from 'node:async_hooks';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';

/** A background loop that catches its errors never runs out of work, so the wait has a limit, in milliseconds. */
const MAX_WAIT = 2000;
const POLL_INTERVAL = 5;

/**
 * Calls `cause`, and waits for the timers and the I/O that its promise handlers start, and for those that they start in
 * turn. It returns early once `isEnough` does, and always lets one turn of the event loop pass.
 */
export async function followUpWork(cause: () => void, isEnough: () => boolean): Promise<void> {
  const caused = new Set<number>();
  const unfinished = new Set<number>();
  let areHandlersRunning = true;
  const hook = createHook({
    init(id, type) {
      if (!areHandlersRunning && !caused.has(executionAsyncId())) return;
      caused.add(id);
      // Node reports the end of a promise only when it is collected as garbage.
      if (type !== 'PROMISE') unfinished.add(id);
    },
    destroy: (id) => unfinished.delete(id),
  });
  // Node runs a tick that a promise handler asks for only after all the waiting handlers.
  const handlersHaveRun = new Promise<void>((resolve) => {
    process.nextTick(() => {
      areHandlersRunning = false;
      resolve();
    });
  });
  const deadline = performance.now() + MAX_WAIT;
  const finished = handlersHaveRun.then(async () => {
    // Node reports unhandled rejections before the next turn of the event loop.
    await nextTurn();
    while (unfinished.size > 0 && !isEnough() && performance.now() < deadline) await delay(POLL_INTERVAL);
  });
  // The promises above were made first, so that this wait does not count as work that `cause` started.
  hook.enable();
  try {
    cause();
    await finished;
  } finally {
    hook.disable();
  }
}
