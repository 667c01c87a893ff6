import { inject, type TestAPI, type TestContext } from 'vitest';
import { Stage, type StagelightFixtures, type StagelightOptions, sweepInterrupts } from '#harness';
import { checkDuration } from '#values';
import { addError, createTest } from './internals.js';
import { DEFAULT_EXPECT_TIMEOUT, VitestTest } from './vitest-test.js';

/** What the config's `provide`, or `test.override`, can set. */
export interface VitestOptions extends StagelightOptions {
  /** How long a matcher waits, in milliseconds. 5,000 by default. */
  expectTimeout: number;
}

const base = createTest((task, body, timeout) => VitestTest.of(task).deadline.race(body, timeout));

const injected = { injected: true };

/** Vitest's `test`, with Stagelight's fixtures. */
export const test: TestAPI<StagelightFixtures & VitestOptions> = base.extend<
  StagelightFixtures & VitestOptions & { _test: VitestTest; _stage: Stage }
>({
  terminalOptions: [{}, injected],
  snapshotOptions: [{}, injected],
  recording: ['always', injected],
  expectTimeout: [DEFAULT_EXPECT_TIMEOUT, injected],
  // Automatic, for assertions on a terminal from `createTerminal`.
  _test: [
    async ({ task, expectTimeout }: TestContext & VitestOptions, use: (test: VitestTest) => Promise<void>) => {
      const running = VitestTest.of(task);
      running.expectTimeout = checkDuration('expectTimeout', expectTimeout);
      running.configuredOptions = inject('terminalOptions' as never) ?? {};
      await use(running);
      const forgotten = await running.calls.end();
      if (forgotten) addError(task, forgotten);
      running.report();
    },
    { auto: true },
  ],
  async _stage({ _test, terminalOptions, snapshotOptions, recording }, use) {
    // As under Playwright, only the test's own time-out bounds an action.
    const options = { terminalOptions: { timeout: 0, ...terminalOptions }, snapshotOptions, recording };
    const stage = new Stage(_test, options, _test.calls);
    await use(stage);
    await stage.close().catch((error: unknown) => addError(_test.task, error));
  },
  terminal: ({ _stage }, use) => use(_stage.openTerminal()),
  openTerminal: ({ _stage }, use) => use(async (options) => _stage.openTerminal(options)),
  run: ({ _stage }, use) => use((command, args, options) => _stage.runs.run(command, args, options)),
  workspace: ({ _stage }, use) => use(_stage.workspace),
  stubs: ({ _stage }, use) => use(_stage.stubs()),
  server: async ({ _stage }, use) => use(await _stage.server()),
  sweepInterrupts: ({ _stage }, use) => use((options) => sweepInterrupts(_stage, options)),
  checkConventions: async ({ _stage }, use) => use((await import('#checks')).checkConventionsOn(_stage)),
}) as unknown as TestAPI<StagelightFixtures & VitestOptions>;
