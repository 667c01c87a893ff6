import { inject, type TestAPI, type TestContext as VitestContext } from 'vitest';
import { type StagelightFixtures, type StagelightOptions, sweepInterrupts, TestContext } from '#harness';
import { checkDuration } from '#values';
import { addError, createTest } from './internals.js';
import { DEFAULT_EXPECT_TIMEOUT, VitestTest } from './vitest-test.js';

/** The options that `provide` in the config, or `test.override`, can set. */
export interface VitestOptions extends StagelightOptions {
  /** How long a matcher waits, in milliseconds. 5,000 by default. */
  expectTimeout: number;
}

const base = createTest((task, body, timeout) => VitestTest.of(task).deadline.race(body, timeout));

const injected = { injected: true };

/** Vitest's `test`, with Stagelight's fixtures. */
export const test: TestAPI<StagelightFixtures & VitestOptions> = base.extend<
  StagelightFixtures & VitestOptions & { _test: VitestTest; _context: TestContext }
>({
  terminalOptions: [{}, injected],
  terminalProfile: [undefined, injected],
  snapshotOptions: [{}, injected],
  recording: ['always', injected],
  expectTimeout: [DEFAULT_EXPECT_TIMEOUT, injected],
  // This fixture is automatic, so that a forgotten `await` is also caught in a test that only uses `createTerminal`.
  _test: [
    async ({ task, expectTimeout }: VitestContext & VitestOptions, use: (test: VitestTest) => Promise<void>) => {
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
  async _context({ _test, terminalOptions, terminalProfile, snapshotOptions, recording }, use) {
    // As under Playwright, an action has no timeout of its own by default. Only the test's timeout limits it.
    const options = {
      terminalOptions: { timeout: 0, ...terminalOptions },
      terminalProfile,
      snapshotOptions,
      recording,
    };
    const context = new TestContext(_test, options, _test.calls);
    await use(context);
    await context.close().catch((error: unknown) => addError(_test.task, error));
  },
  terminal: ({ _context }, use) => use(_context.openTerminal()),
  openTerminal: ({ _context }, use) => use(async (options) => _context.openTerminal(options)),
  run: ({ _context }, use) => use((command, args, options) => _context.runs.run(command, args, options)),
  workspace: ({ _context }, use) => use(_context.workspace),
  stubs: ({ _context }, use) => use(_context.stubs()),
  server: async ({ _context }, use) => use(await _context.server()),
  sweepInterrupts: ({ _context }, use) => use((options) => sweepInterrupts(_context, options)),
  checkConventions: async ({ _context }, use) => use((await import('#checks')).checkConventionsOn(_context)),
  explore: async ({ _context }, use) => use((await import('#explore')).exploreOn(_context)),
}) as unknown as TestAPI<StagelightFixtures & VitestOptions>;
