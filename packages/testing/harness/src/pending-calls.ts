import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isInHandler } from '#sandbox';
import { listSome } from '#values';
import type { CallSite } from './call-site.js';
import type { RunningTest } from './running-test.js';
import { findUnhandled } from './unhandled-errors.js';

const MAX_LISTED = 10;

interface Call {
  readonly title: string;
  readonly site: CallSite;
  /** True for a call that makes calls of its own, as a sweep does. Those come after it in the list. */
  readonly makesCalls?: boolean;
}

interface Pending extends Call {
  /** Rejects the promise that the caller holds. */
  readonly reject: (error: Error) => void;
  hasSucceeded: boolean;
}

/**
 * The assertions, actions and sweeps of one test that have not finished.
 *
 * A call that is still running when the test ends is rejected. If the test handles that, as `Promise.race` and
 * `.catch` do, it meant to leave the call running. If nothing handles it, an `await` was forgotten.
 */
export class PendingCalls {
  readonly #test: RunningTest;
  readonly #calls = new Set<Pending>();

  constructor(test: RunningTest) {
    this.#test = test;
  }

  /**
   * Returns a promise that settles as `work` does, unless the test ends first. A failure after that would be blamed on
   * the next test.
   */
  track<T>(call: Call, work: Promise<T>, isFailure?: (result: T) => boolean): Promise<T> {
    return this.begin(call)(work, isFailure);
  }

  /** Does what `track` does in two parts, for work that the runner starts a moment after the call. */
  begin(call: Call): <T>(work: Promise<T>, isFailure?: (result: T) => boolean) => Promise<T> {
    // A handler runs beside the test, which has no way to await it.
    if (isInHandler()) return (work) => work;
    let resolve: (work: Promise<unknown>) => void;
    let pending: Pending;
    const outcome = new Promise((resolveOutcome, reject) => {
      resolve = resolveOutcome;
      pending = { reject, hasSucceeded: false, ...call };
      this.#calls.add(pending);
    });
    return <T>(work: Promise<T>, isFailure?: (result: T) => boolean) => {
      const finish = async (failed: boolean): Promise<void> => {
        pending.hasSucceeded = !failed;
        // A test that does not await the call may be ending in this very turn.
        if (failed) await nextTurn();
        if (this.#calls.delete(pending)) resolve(work);
      };
      work.then(
        (result) => finish(isFailure?.(result) ?? false),
        () => finish(true),
      );
      return outcome as Promise<T>;
    };
  }

  /** Ends the calls that are still running. Returns an error if the test passed and had forgotten one of them. */
  async end(): Promise<Error | undefined> {
    const { status } = this.#test;
    // After a timeout, the calls are left to fail by themselves, since what they waited for explains the timeout best.
    if (status === 'timedOut' || status === 'interrupted') return undefined;
    const pending = this.#take(() => true);
    return status === 'passed' ? findForgotten(pending, 'the test') : undefined;
  }

  /** Runs a part of the test, which fails if it forgets a call that it made. */
  async within(part: string, body: () => unknown): Promise<void> {
    const earlier = new Set(this.#calls);
    let pending: Pending[];
    try {
      await body();
    } finally {
      pending = this.#take((call) => !earlier.has(call));
    }
    const forgotten = await findForgotten(pending, part);
    if (forgotten) throw forgotten;
  }

  /** Removes calls from the list. The promise of a removed call never settles, unless its `reject` is called. */
  #take(isWanted: (call: Pending) => boolean): Pending[] {
    const taken = [...this.#calls].filter(isWanted);
    for (const call of taken) this.#calls.delete(call);
    return taken;
  }
}

async function findForgotten(pending: readonly Pending[], owner: string): Promise<Error | undefined> {
  if (pending.length === 0) return undefined;
  // A call that has done its work, as a last `kill()` has, may still be waiting for its turn of the event loop.
  await nextTurn();
  // A sweep's own calls are left hanging, since it would catch their errors and start its next run.
  const sweepAt = pending.findIndex((call) => call.makesCalls);
  const running = (sweepAt < 0 ? pending : pending.slice(0, sweepAt + 1)).filter(
    (call) => !call.hasSucceeded && !isBackgroundRun(call),
  );
  const errors = running.map((call) => missingAwait(call, owner));
  const unhandled = await findUnhandled(errors, () => {
    for (const [index, call] of running.entries()) call.reject(errors[index] as Error);
  });
  const [first, ...others] = running.filter((_, index) => unhandled.includes(errors[index] as Error));
  return first && missingAwait(first, owner, others);
}

/** `void run(…)` starts a service that is to end with the test. Only the source shows the `void`. */
function isBackgroundRun({ site }: Call): boolean {
  const { file = '', line = 0 } = site.location() ?? {};
  return existsSync(file) && /^\s*void run\(/.test(readFileSync(file, 'utf8').split('\n')[line - 1] ?? '');
}

function missingAwait({ title, site }: Call, owner: string, others: readonly Call[] = []): Error {
  const rest = others.length > 0 ? `\n\nSo were:\n${listSome(others, MAX_LISTED, describe)}` : '';
  return site.blame(new Error(`${title} was still running when ${owner} ended. Is an await missing?${rest}`)) as Error;
}

function describe({ title, site }: Call): string {
  const location = site.location();
  return `  ${title}${location ? `, on line ${location.line} of ${relative(process.cwd(), location.file)}` : ''}`;
}
