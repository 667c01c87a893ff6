import type { AssertionHost } from '#assertions';
import type { Subject } from '#driver';
import type { CallSite } from './call-site.js';
import type { PendingCalls } from './pending-calls.js';
import { TestContext } from './test-context.js';

/** Returns the context of the test that opened a terminal, or `undefined` for a terminal from `createTerminal`. */
export function testContextOf({ owner }: Subject): TestContext | undefined {
  return owner instanceof TestContext ? owner : undefined;
}

/** What the runner knows of one call of a matcher. */
export interface MatcherCall extends Pick<AssertionHost, 'isNot' | 'timeout' | 'snapshots'> {
  readonly site: CallSite;
  /** The pending calls of the running test, or `undefined` outside a test. */
  readonly calls: PendingCalls | undefined;
}

export function assertionHost(subject: Subject, { site, calls, ...call }: MatcherCall): AssertionHost {
  const context = testContextOf(subject);
  return {
    ...call,
    snapshotDefaults: context?.options.snapshotOptions ?? {},
    scratchFolders: context?.scratchFolders ?? [],
    location: () => site.location(),
    step(title, body) {
      const verdict = context
        ? context.handlerAssertions.track(title, context.runWatched(title, subject, site, body))
        : body();
      return calls?.track({ title, site }, verdict, ({ met }) => !met) ?? verdict;
    },
  };
}
