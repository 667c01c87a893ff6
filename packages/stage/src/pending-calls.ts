import { relative } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isInHandler } from '#sandbox';
import { listSome } from '#values';
import type { CallSite } from './call-site.js';
import type { RunningTest } from './running-test.js';

const MAX_LISTED = 10;

interface Call {
  readonly title: string;
  readonly site: CallSite;
  /** The calls that follow it are probably its own. */
  readonly makesCalls?: boolean;
}

/** The assertions, actions and sweeps of one test that have not finished. */
export class PendingCalls {
  readonly #test: RunningTest;
  readonly #calls = new Set<Call>();
  readonly #abandoned = new Set<Call>();

  constructor(test: RunningTest) {
    this.#test = test;
  }

  /** Settles as `work` does, or never if the test ends first: a late failure would land on the next test. */
  track<T>(call: Call, work: Promise<T>, isFailure?: (result: T) => boolean): Promise<T> {
    return this.begin(call)(work, isFailure);
  }

  /** The same in two parts, for work that the runner starts a moment after the call. */
  begin(call: Call): <T>(work: Promise<T>, isFailure?: (result: T) => boolean) => Promise<T> {
    // A handler runs beside the test, which has no way to await it.
    if (isInHandler()) return (work) => work;
    this.#calls.add(call);
    return async (work, isFailure) => {
      let failed = true;
      try {
        const result = await work;
        failed = isFailure?.(result) ?? false;
        return result;
      } finally {
        // A test that does not await it may be ending in this very turn.
        if (failed) await nextTurn();
        this.#calls.delete(call);
        if (this.#abandoned.has(call)) await new Promise(() => {});
      }
    };
  }

  /** Abandons them. Gives an error if the test had passed without waiting for them. */
  end(): Error | undefined {
    const { status } = this.#test;
    // What a test was waiting for when its time ran out is its best explanation.
    if (status === 'timedOut' || status === 'interrupted') return undefined;
    const error = this.#abandon([...this.#calls], 'the test');
    return status === 'passed' ? error : undefined;
  }

  /** Runs a part of the test, which fails if it returns before a call that it made. */
  async within(part: string, body: () => unknown): Promise<void> {
    const earlier = new Set(this.#calls);
    let error: Error | undefined;
    try {
      await body();
    } finally {
      error = this.#abandon(
        [...this.#calls].filter((call) => !earlier.has(call)),
        part,
      );
    }
    if (error) throw error;
  }

  #abandon(pending: readonly Call[], owner: string): Error | undefined {
    for (const call of pending) {
      this.#calls.delete(call);
      this.#abandoned.add(call);
    }
    const [first, ...others] = pending.slice(0, pending.findIndex((call) => call.makesCalls) + 1 || undefined);
    if (!first) return undefined;
    const rest = others.length > 0 ? `\n\nSo were:\n${listSome(others, MAX_LISTED, describe)}` : '';
    const error = new Error(`${first.title} was still running when ${owner} ended. Is an await missing?${rest}`);
    return first.site.blame(error) as Error;
  }
}

function describe({ title, site }: Call): string {
  const location = site.location();
  return `  ${title}${location ? `, on line ${location.line} of ${relative(process.cwd(), location.file)}` : ''}`;
}
