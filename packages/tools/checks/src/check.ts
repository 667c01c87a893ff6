// The built-in checks have the public interface of a check, and a few more fields.
import type * as Public from '#harness';
import type { Screen } from '#screen';
import type { CheckRun } from './check-run.js';
import type { Condition } from './conditioned-terminal.js';
import type { Durations } from './durations.js';
import type { ReferenceRun } from './reference-run.js';
import type { CheckVerdict } from './verdicts.js';

export interface CheckBaseline extends Public.CheckBaseline<CheckRun> {
  readonly condition?: Condition;
}

export interface CheckCase extends Public.CheckCase<CheckRun> {
  readonly condition?: Condition;
  readonly baselines?: readonly CheckBaseline[];
  /** True if the case only looks at a finished run, which the reference run can then stand in for. */
  readonly sharesReferenceRun?: boolean;
  /** Returns true if an earlier case of the check has shown that this one cannot matter. */
  isNeedless?(): boolean;
  judge(run: CheckRun, ...baselines: Screen[]): Promise<CheckVerdict>;
}

export interface Check extends Omit<Public.Check, 'cases'> {
  readonly needsUnix?: true;
  /** True if some of its cases have `sharesReferenceRun`. */
  readonly canShareRun?: true;
  /** An error in a user's check is thrown on, so that a mistake in it cannot pass for a skipped check. */
  readonly isUsersOwn?: true;
  /** Returns the cases, the reason for a skip, or the verdict if the reference run is enough to give it. */
  cases(reference: ReferenceRun, durations: Durations): readonly CheckCase[] | string | CheckVerdict;
}
