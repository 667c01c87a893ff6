import type { AssertionHost } from '#assertions';
import type { Subject } from '#driver';
import type { CallSite } from './call-site.js';
import type { PendingCalls } from './pending-calls.js';
import { Stage } from './stage.js';

/** A terminal from `createTerminal` has none. */
export function stageOf({ owner }: Subject): Stage | undefined {
  return owner instanceof Stage ? owner : undefined;
}

/** What the runner knows of one call of a matcher. */
export interface MatcherCall extends Pick<AssertionHost, 'isNot' | 'timeout' | 'snapshots'> {
  readonly site: CallSite;
  /** Those of the running test. */
  readonly calls: PendingCalls | undefined;
}

export function assertionHost(subject: Subject, { site, calls, ...call }: MatcherCall): AssertionHost {
  const stage = stageOf(subject);
  return {
    ...call,
    snapshotDefaults: stage?.options.snapshotOptions ?? {},
    scratchFolders: stage?.scratchFolders ?? [],
    location: () => site.location(),
    step(title, body) {
      const verdict = stage ? stage.handlerAssertions.track(title, stage.follow(title, subject, site, body)) : body();
      return calls?.track({ title, site }, verdict, ({ met }) => !met) ?? verdict;
    },
  };
}
