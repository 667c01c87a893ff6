import {
  test as base,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
} from '@playwright/test';
import { PendingCalls, type StagelightFixtures, type StagelightOptions, sweepInterrupts, TestContext } from '#harness';
import { isLiveTrace } from './internals.js';
import { running } from './matcher-runner.js';
import { PlaywrightTest } from './playwright-test.js';

/**
 * With `box: 'self'`, Playwright makes no step for a fixture. With `true`, it would still spend time on two hidden
 * steps.
 */
const box = 'self';

/** Playwright's `test`, with Stagelight's fixtures. */
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & StagelightFixtures & StagelightOptions,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<StagelightFixtures & StagelightOptions & { _calls: PendingCalls; _context: TestContext }>({
  terminalOptions: [{}, { option: true, box }],
  terminalProfile: [undefined, { option: true, box }],
  snapshotOptions: [{}, { option: true, box }],
  recording: ['always', { option: true, box }],
  // This fixture is automatic, so that a forgotten `await` is also caught in a test that only uses `createTerminal`.
  _calls: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, testInfo) => {
      const calls = new PendingCalls(new PlaywrightTest(testInfo));
      running.calls = calls;
      await use(calls);
      running.calls = undefined;
      const forgotten = await calls.end();
      if (forgotten) throw forgotten;
    },
    { box, auto: true },
  ],
  _context: [
    async (
      { _calls, terminalOptions, terminalProfile, snapshotOptions, recording, actionTimeout, trace },
      use,
      testInfo,
    ) => {
      const options = {
        terminalOptions: { timeout: actionTimeout, ...terminalOptions },
        terminalProfile,
        snapshotOptions,
        recording,
      };
      const context = new TestContext(new PlaywrightTest(testInfo, isLiveTrace(trace)), options, _calls);
      await use(context);
      await context.close();
    },
    // The teardown has its own timeout, so it still ends the programs and saves the trace after the test has timed out.
    { box, timeout: 90_000 },
  ],
  terminal: [({ _context }, use) => use(_context.openTerminal()), { box }],
  openTerminal: [({ _context }, use) => use(async (options) => _context.openTerminal(options)), { box }],
  run: [({ _context }, use) => use((command, args, options) => _context.runs.run(command, args, options)), { box }],
  workspace: [({ _context }, use) => use(_context.workspace), { box }],
  stubs: [({ _context }, use) => use(_context.stubs()), { box }],
  server: [async ({ _context }, use) => use(await _context.server()), { box }],
  sweepInterrupts: [({ _context }, use) => use((options) => sweepInterrupts(_context, options)), { box }],
  checkConventions: [async ({ _context }, use) => use((await import('#checks')).checkConventionsOn(_context)), { box }],
  explore: [async ({ _context }, use) => use((await import('#explore')).exploreOn(_context)), { box }],
});
