import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import { errorAt, isInHandler } from '#sandbox';

/**
 * This is well under the teardown's timeout, so that an assertion with no timeout cannot keep the programs from being
 * killed.
 */
const MAX_WAIT = 30_000;

/**
 * Tracks the assertions made in handlers of stubs and routes. A handler runs beside the test, so its assertion can
 * still be waiting when the test returns.
 */
export class HandlerAssertions {
  readonly #titles = new Map<Promise<unknown>, string>();

  async track<T>(title: string, assertion: Promise<T>): Promise<T> {
    if (isInHandler()) this.#titles.set(assertion, title);
    try {
      return await assertion;
    } finally {
      this.#titles.delete(assertion);
    }
  }

  /** Returns an error for each assertion that has no verdict yet. With `wait`, it first lets them finish. */
  async undecided(wait: boolean): Promise<Error[]> {
    const deadline = performance.now() + (wait ? MAX_WAIT : 0);
    while (this.#titles.size > 0 && performance.now() < deadline) {
      const timeUp = delay(deadline - performance.now(), undefined, { ref: false });
      await Promise.race([Promise.allSettled(this.#titles.keys()), timeUp]);
      // A handler needs one more turn of the event loop to report a failure, or to begin its next assertion.
      await nextTurn();
    }
    return [...this.#titles.values()].map((title) =>
      errorAt(undefined, `In a handler, ${title} was still waiting at the end of the test.`),
    );
  }
}
