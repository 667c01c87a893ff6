import type { AssertionHost, AssertionTarget } from '#assertions';
import type { CallSite } from './call-site.js';
import type { PendingCalls } from './pending-calls.js';
import { TestContext } from './test-context.js';

/** Returns the context of the test that opened a terminal, or `undefined` for a terminal from `createTerminal`. */
export function testContextOf({ owner }: AssertionTarget): TestContext | undefined {
  return owner instanceof TestContext ? owner : undefined;
}

/** What the runner knows of one call of a matcher. */
export interface MatcherCall extends Pick<AssertionHost, 'isNot' | 'timeout' | 'snapshots'> {
  readonly site: CallSite;
  /** The pending calls of the running test, or `undefined` outside a test. */
  readonly calls: PendingCalls | undefined;
}

export function assertionHost(subject: AssertionTarget, call: MatcherCall): AssertionHost {
  const { isNot, timeout, snapshots, site, calls } = call;
  const context = testContextOf(subject);
  const { state, query } = subject;
  return {
    isNot,
    timeout,
    snapshots,
    snapshotDefaults: context?.options.snapshotOptions ?? {},
    scratchFolders: context?.scratchFolders ?? [],
    location: () => site.location(),
    step(title, body) {
      const watched = context && state ? context.runWatched(title, { state, query }, site, body) : body();
      const verdict = context?.handlerAssertions.track(title, watched) ?? watched;
      return calls?.track({ title, site }, verdict, ({ met }) => !met) ?? verdict;
    },
  };
}
