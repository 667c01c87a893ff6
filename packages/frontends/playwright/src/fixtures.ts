import {
  test as base,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
} from '@playwright/test';
import { PendingCalls, Stage, type StagelightFixtures, type StagelightOptions, sweepInterrupts } from '#harness';
import { running } from './define-matcher.js';
import { isLiveTrace } from './internals.js';
import { PlaywrightTest } from './playwright-test.js';

/** With `'self'` a fixture is no step at all, where `true` would still pay for two hidden ones. */
const box = 'self';

/** Playwright's `test`, with Stagelight's fixtures. */
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & StagelightFixtures & StagelightOptions,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<StagelightFixtures & StagelightOptions & { _calls: PendingCalls; _stage: Stage }>({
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
  _stage: [
    async ({ _calls, terminalOptions, snapshotOptions, recording, actionTimeout, trace }, use, testInfo) => {
      const options = { terminalOptions: { timeout: actionTimeout, ...terminalOptions }, snapshotOptions, recording };
      const stage = new Stage(new PlaywrightTest(testInfo, isLiveTrace(trace)), options, _calls);
      await use(stage);
      await stage.close();
    },
    // With a time-out of its own, it still kills and records after the test has used up its time.
    { box, timeout: 90_000 },
  ],
  terminal: [({ _stage }, use) => use(_stage.openTerminal()), { box }],
  openTerminal: [({ _stage }, use) => use(async (options) => _stage.openTerminal(options)), { box }],
  run: [({ _stage }, use) => use((command, args, options) => _stage.runs.run(command, args, options)), { box }],
  workspace: [({ _stage }, use) => use(_stage.workspace), { box }],
  stubs: [({ _stage }, use) => use(_stage.stubs()), { box }],
  server: [async ({ _stage }, use) => use(await _stage.server()), { box }],
  sweepInterrupts: [({ _stage }, use) => use((options) => sweepInterrupts(_stage, options)), { box }],
  checkConventions: [async ({ _stage }, use) => use((await import('#checks')).checkConventionsOn(_stage)), { box }],
});
