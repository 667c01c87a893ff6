import type { CheckName, CheckResult } from '#harness';
import type { Condition } from './conditioned-terminal.js';
import type { Course } from './course.js';
import type { Trial } from './trial.js';

export interface Verdict {
  readonly status: CheckResult['status'];
  /** What the user would suffer, or why there is no verdict. */
  readonly message: string;
  /** What was seen. */
  readonly evidence?: string | undefined;
  /** How such a thing is usually mended. */
  readonly mend?: string | undefined;
}

/** One run of the program. */
export interface Case {
  readonly title: string;
  readonly condition?: Condition;
  judge(trial: Trial): Promise<Verdict>;
}

export interface Check {
  readonly name: CheckName;
  /** What holds when it passes. */
  readonly promise: string;
  readonly needsUnix?: true;
  /** Or why it does not apply. */
  cases(course: Course): readonly Case[] | string;
}

export const PASSED: Verdict = { status: 'passed', message: '' };
export const skipped = (message: string): Verdict => ({ status: 'skipped', message });

export const TOO_QUICK = 'It ends too soon to be caught while it runs.';
export const NEVER_ENDS =
  'It did not end. If it waits for keys, say which answer or quit it; if it is slow, raise the timeout.';
export const MISSED = skipped('It did not reach that stage again, or had ended by then.');
