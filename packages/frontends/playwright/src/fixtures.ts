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

/** With `'self'` a fixture is no step at all, where `true` would still pay for two hidden ones. */
const box = 'self';

/** Playwright's `test`, with Stagelight's fixtures. */
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & StagelightFixtures & StagelightOptions,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<StagelightFixtures & StagelightOptions & { _calls: PendingCalls; _context: TestContext }>({
  terminalOptions: [{}, { option: true, box }],
  snapshotOptions: [{}, { option: true, box }],
  recording: ['always', { option: true, box }],
  // Automatic, for assertions on a terminal from `createTerminal`.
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
    async ({ _calls, terminalOptions, snapshotOptions, recording, actionTimeout, trace }, use, testInfo) => {
      const options = { terminalOptions: { timeout: actionTimeout, ...terminalOptions }, snapshotOptions, recording };
      const context = new TestContext(new PlaywrightTest(testInfo, isLiveTrace(trace)), options, _calls);
      await use(context);
      await context.close();
    },
    // With a time-out of its own, it still kills and records after the test has used up its time.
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
});
