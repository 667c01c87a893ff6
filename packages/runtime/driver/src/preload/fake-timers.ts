// Replaces every way to set a timer. `setImmediate` and `nextTick` stay real, since no time passes before them.
import { createRequire } from 'node:module';
import timers from 'node:timers';
import promises from 'node:timers/promises';
import { promisify } from 'node:util';
import type { FakeTime } from './fake-time.js';
import { FakeTimeout } from './fake-timeout.js';

interface WaitOptions {
  readonly signal?: AbortSignal;
  readonly ref?: boolean;
}

const real = { ...timers, sleep: promises.setTimeout, abortAfter: AbortSignal.timeout };

function callbackForms(time: FakeTime): object {
  const set = (repeats: boolean, callback: unknown, delay: unknown, args: unknown[]): unknown => {
    // The real `setTimeout` throws Node's usual error for a callback that is not a function.
    if (typeof callback !== 'function') return real.setTimeout(callback as never);
    const timer: FakeTimeout = new FakeTimeout(time, () => callback.apply(timer, args), delay, repeats);
    return timer;
  };
  const clear = (timer: unknown): void => {
    if (!FakeTimeout.find(timer)?.close()) real.clearTimeout(timer as NodeJS.Timeout);
  };
  const forms = {
    setTimeout: (callback: unknown, delay: unknown, ...args: unknown[]) => set(false, callback, delay, args),
    setInterval: (callback: unknown, delay: unknown, ...args: unknown[]) => set(true, callback, delay, args),
    clearTimeout: clear,
    clearInterval: clear,
  };
  Object.defineProperty(forms.setTimeout, promisify.custom, { get: () => promises.setTimeout });
  return forms;
}

/** Rejects with Node's own `AbortError` if the signal is aborted. */
const rejectIfAborted = (signal: AbortSignal | undefined): unknown =>
  signal?.aborted && real.sleep(0, undefined, { signal });

function promiseForms(time: FakeTime): object {
  /** Yields each time that the timer fires. */
  async function* ticks<T>(repeats: boolean, delay: unknown, value: T, options: WaitOptions = {}): AsyncGenerator<T> {
    const { signal, ref = true } = options;
    let pending = 0;
    let wake = (): void => {};
    const onAbort = (): void => {
      timer.close();
      wake();
    };
    const onTick = (): void => {
      pending++;
      wake();
    };
    const timer = new FakeTimeout(time, onTick, delay, repeats);
    if (!ref) timer.unref();
    signal?.addEventListener('abort', onAbort);
    try {
      for (;;) {
        if (pending === 0 && !signal?.aborted) await new Promise<void>((resolve) => (wake = resolve));
        if (pending === 0) await rejectIfAborted(signal);
        pending--;
        yield value;
      }
    } finally {
      timer.close();
      signal?.removeEventListener('abort', onAbort);
    }
  }
  return {
    async setTimeout(delay: unknown, value: unknown, options?: WaitOptions) {
      for await (const first of ticks(false, delay, value, options)) return first;
    },
    setInterval: (delay: unknown, value: unknown, options?: WaitOptions) => ticks(true, delay, value, options),
  };
}

export function fakeTimers(time: FakeTime): void {
  // Readline recognises the Escape key with a timer. Loading it now lets it keep the real `setTimeout`, so that Escape
  // still works while the clock is paused.
  createRequire(process.execPath)('node:readline');
  const forms = callbackForms(time);
  Object.assign(globalThis, forms);
  Object.assign(timers, forms);
  Object.assign(promises, promiseForms(time));
  promises.scheduler.wait = (delay, options) => promises.setTimeout(delay, undefined, options);
  AbortSignal.timeout = (delay) => {
    // The real `AbortSignal.timeout` is called only so that it throws for an invalid delay.
    real.abortAfter(delay);
    const controller = new AbortController();
    const abort = (): void =>
      controller.abort(new DOMException('The operation was aborted due to timeout', 'TimeoutError'));
    new FakeTimeout(time, abort, delay, false).unref();
    return controller.signal;
  };
}
