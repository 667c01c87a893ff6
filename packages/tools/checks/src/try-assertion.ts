import { stripVTControlCharacters } from 'node:util';
import { type FailureFacts, failureDetails } from '#driver';
import { expect, type StandaloneExpect } from '#harness';
import type { CheckRun } from './check-run.js';

/** Why a matcher failed. */
export interface AssertionFailure {
  readonly facts: FailureFacts;
  /** Returns the text of those fields of the failure, such as `Received`, one below the other. */
  evidence(...labels: string[]): string;
}

/**
 * Runs an assertion as a step of the run. Returns its failure, or `undefined` if it holds. An error that is not a
 * matcher's verdict is rethrown, because it means that the run cannot be judged.
 */
export async function tryAssertion(
  { programRun, durations }: CheckRun,
  title: string,
  assertion: (expect: StandaloneExpect) => Promise<void>,
): Promise<AssertionFailure | undefined> {
  try {
    await programRun.step(title, () => assertion(expect.configure({ timeout: durations.wrapUp })));
    return undefined;
  } catch (error) {
    const { fields, facts = {} } = failureDetails(error) ?? {};
    if (!fields) throw error;
    return {
      facts,
      evidence: (...labels) => stripVTControlCharacters(labels.flatMap((label) => fields[label] ?? []).join('\n')),
    };
  }
}
