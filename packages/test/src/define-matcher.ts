import { expect as browserExpect, type ExpectMatcherState, type MatcherReturnType, test } from '@playwright/test';
import { type AssertionHost, judge, type MatcherName } from '#assertions';
import type { Subject } from '#driver';
import { failWithoutRetry } from '#playwright';
import { CallSite } from './call-site.js';
import { PendingCalls } from './pending-calls.js';
import { snapshotHostOf } from './snapshot-host.js';
import { Stage } from './stage.js';

/** A matcher as Playwright's `expect.extend` takes it. */
export type Matcher<R, Args extends unknown[]> = (
  this: ExpectMatcherState,
  receiver: R,
  ...args: Args
) => Promise<MatcherReturnType>;

const SHARED_WITH_BROWSER = [
  'toBeVisible',
  'toBeHidden',
  'toHaveCount',
  'toHaveText',
  'toContainText',
  'toHaveTitle',
  'toHaveScreenshot',
];

/** Overriding a name replaces Playwright's matcher, so its own receivers are handed back to it. */
async function forward(
  name: string,
  state: ExpectMatcherState,
  receiver: unknown,
  args: unknown[],
): Promise<MatcherReturnType> {
  const matchers = browserExpect.configure({ timeout: state.timeout })(receiver);
  try {
    await Reflect.get(state.isNot ? matchers.not : matchers, name)(...args);
    return { pass: !state.isNot, message: () => '' };
  } catch (error) {
    return { pass: state.isNot, message: () => (error as Error).message };
  }
}

function hostFor({ isNot, timeout }: ExpectMatcherState, subject: Subject, site: CallSite): AssertionHost {
  // A terminal from `createTerminal` has none.
  const stage = subject.owner instanceof Stage ? subject.owner : undefined;
  return {
    isNot,
    timeout,
    snapshotDefaults: stage?.options.snapshotOptions ?? {},
    scratchFolders: stage?.scratchFolders ?? [],
    snapshots: () => snapshotHostOf(test.info()),
    step(title, body) {
      const end = stage?.tracer.beginStep(title, subject);
      const verdict = stage ? stage.handlerAssertions.track(title, body().finally(end)) : body();
      return PendingCalls.current?.track({ title, site }, verdict) ?? verdict;
    },
  };
}

export function defineMatcher(name: MatcherName): Matcher<unknown, unknown[]> {
  return async function (receiver, ...args) {
    const isBrowsers = typeof receiver === 'object' && receiver !== null && 'locator' in receiver;
    if (isBrowsers && SHARED_WITH_BROWSER.includes(name)) return forward(name, this, receiver, args);
    const site = new CallSite();
    try {
      const { met, message, wroteBaseline } = await judge(name, receiver, args, (subject) =>
        hostFor(this, subject, site),
      );
      if (wroteBaseline) return failWithoutRetry(site.blame(new Error(message)));
      return { pass: met !== this.isNot, name, message: () => message };
    } catch (error) {
      throw site.blame(error);
    }
  };
}
