// Runs checks in the test's own process, with durations that let a test skip the real grace periods.
import { CHECKS, CheckRunner } from '#checks';
import { CallSite } from '#harness';
import { DURATIONS } from '../../../dist/checks/durations.js';
import { CheckedTest } from '../../../dist/cli/checked-test.js';
import { test as base } from '../../support/index.ts';

const LONG = 60_000;
/** For a wait that is certain to run out, because what it waits for never happens. */
export const SHORT = 20;

/**
 * Every deadline is too long for load to matter, and a test shortens just those that its program is certain to miss.
 * Silences can be short, because they are counted only while the program is idle. Limits that tell a quick exit from a
 * slow one are set so that the speed of the machine decides nothing.
 */
const TEST_DURATIONS = {
  ...Object.fromEntries(Object.keys(DURATIONS).map((name) => [name, LONG])),
  cpuSample: 1,
  silenceAtPrompt: 40,
  silenceElsewhere: 40,
  glance: 40,
  debounce: 40,
  patience: 100,
  tinyStart: 40,
  idleness: 300,
  slowLink: 100,
  farewell: SHORT,
  closingTime: LONG,
  coincidentExit: 0,
};

/** A `start` that spawns a line of bash, and sends each input once the program has fallen silent. */
export const bash =
  (script, ...keys) =>
  async (terminal, { workspace }) => {
    await terminal.spawn('bash', ['-c', script], { cwd: workspace.dir });
    await pressWhenSilent(terminal, keys);
  };

export async function pressWhenSilent(terminal, keys) {
  for (const key of keys) {
    await terminal.waitForStable();
    await terminal.press(key);
  }
}

export const test = base.extend({
  /**
   * Makes the reference run of a program, with the rules of the command unless `only` is set to `undefined`.
   * `onFailedStep` is called with the run's workspace when a step fails.
   */
  learn: async ({ workspace }, use) => {
    const tests = [];
    await use(async ({ durations, onFailedStep, ...options }) => {
      const checked = new CheckedTest('check', workspace.dir, workspace.path('~/output'));
      tests.push(checked);
      const step = checked.step.bind(checked);
      checked.step = (...args) =>
        step(...args).catch(async (error) => {
          await onFailedStep?.(checked.context.workspace);
          throw error;
        });
      const listed = { only: CHECKS.map(({ name }) => name), ...options };
      const runner = new CheckRunner(checked.context, listed, new CallSite(), { ...TEST_DURATIONS, ...durations });
      const reference = await runner.learn();
      return {
        reference,
        /** Runs the check of that name, or a check of the test's own. */
        check: (check) => runner.runCheck(CHECKS.find(({ name }) => name === check) ?? check, reference),
        /** Returns the report's step for each run so far. */
        runs: () => checked.toReportedTest('', { status: 'passed', message: '' }).attempts[0].steps,
      };
    });
    for (const checked of tests) await checked.close();
  },
});
