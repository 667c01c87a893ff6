import { expect as browserExpect, type ExpectMatcherState, type MatcherReturnType, test } from '@playwright/test';
import { judge, type MatcherRunner, type SnapshotHost } from '#assertions';
import { assertionHost, CallSite, type PendingCalls } from '#harness';
import { failWithoutRetry } from './internals.js';
import { PlaywrightTest } from './playwright-test.js';

const SHARED_WITH_BROWSER = [
  'toBeVisible',
  'toBeHidden',
  'toHaveCount',
  'toHaveText',
  'toContainText',
  'toHaveTitle',
  'toHaveScreenshot',
];

/**
 * Calls Playwright's own matcher of this name. Ours replaces it in `expect`, but pages and their locators still need
 * it.
 */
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

/** The pending calls of the current test. One slot is enough, since a Playwright worker runs one test at a time. */
export const running: { calls: PendingCalls | undefined } = { calls: undefined };

const snapshots = (): SnapshotHost => new PlaywrightTest(test.info()).snapshots();

/** Runs matchers for Playwright's `expect`. */
export const playwrightMatcherRunner: MatcherRunner<ExpectMatcherState> = {
  // Of the runners, only Playwright puts a timeout into a matcher's `this`.
  ownsState: (state) => 'timeout' in state,

  async run(definition, state, receiver, args) {
    const { name } = definition;
    const { isNot, timeout } = state;
    const isPageOrItsLocator = typeof receiver === 'object' && receiver !== null && 'locator' in receiver;
    if (isPageOrItsLocator && SHARED_WITH_BROWSER.includes(name)) return forward(name, state, receiver, args);
    const site = new CallSite();
    try {
      const { met, message, wroteBaseline } = await judge(definition, receiver, args, (subject) =>
        assertionHost(subject, { isNot, timeout, site, calls: running.calls, snapshots }),
      );
      if (wroteBaseline) return failWithoutRetry(site.blame(new Error(message)));
      return { pass: met !== isNot, name, message: () => message };
    } catch (error) {
      throw site.blame(error);
    }
  },
};
