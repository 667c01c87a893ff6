import type { MatcherState } from 'vitest';
import {
  type AssertionHost,
  type AssertionTarget,
  judge,
  type MatcherDefinition,
  type MatcherResult,
  type MatcherRunner,
  type SnapshotHost,
} from '#assertions';
import { assertionHost, CallSite, testContextOf } from '#harness';
import { addError, customMessage, isVitestState, type Task } from './internals.js';
import { DEFAULT_EXPECT_TIMEOUT, VitestTest } from './vitest-test.js';

/** Runs matchers for Vitest's `expect`. */
export const vitestMatcherRunner: MatcherRunner<MatcherState> = { ownsState: isVitestState, run };

function outsideTests(): SnapshotHost {
  throw new Error('A snapshot needs a running test. Move it out of the hook or the top of the file.');
}

async function run(
  definition: MatcherDefinition,
  state: MatcherState,
  receiver: unknown,
  args: unknown[],
): Promise<MatcherResult> {
  const { soft, task } = state;
  // Vitest leaves `isNot` undefined without `.not`, whatever its type says.
  const isNot = Boolean(state.isNot);
  const site = new CallSite();
  let test = task && VitestTest.of(task as Task);
  let step: { error?: { message: string } } | undefined;
  const hostFor = (subject: AssertionTarget): AssertionHost => {
    // Among concurrent tests, Vitest's `expect` knows only the one that began last.
    const owner = testContextOf(subject)?.test;
    const running = owner instanceof VitestTest ? owner : test;
    test = running;
    const timeout = running?.expectTimeout ?? DEFAULT_EXPECT_TIMEOUT;
    const snapshots = running ? () => running.snapshots() : outsideTests;
    const host = assertionHost(subject, { isNot, timeout, site, calls: running?.calls, snapshots });
    if (!running) return host;
    const begin: AssertionHost['step'] = (title, body) => {
      step = running.steps.latest;
      return host.step(title, body);
    };
    return { ...host, step: (title, body) => running.step(title, site, () => begin(title, body)) };
  };
  const passed = { pass: !isNot, message: (): string => '' };
  try {
    const { met, message } = await judge(definition, receiver, args, hostFor);
    if (met) return passed;
    const label = customMessage(state);
    const error = new Error(label ? `${label}\n\n${message}` : message);
    if (step) step.error = { message: error.message };
    throw error;
  } catch (error) {
    if (!soft || !test) throw site.blame(error);
    addError(test.task, site.blame(error));
    return passed;
  }
}
