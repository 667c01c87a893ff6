// A finding counts only if it comes again. This file decides how often a case is run, and what the runs add up to.
import { type CheckVerdict, confirmFinding, isFinding } from './verdicts.js';

export interface Attempt {
  /** 0 for the first run of a case. Only that run may hurry. */
  readonly round: number;
  /** True if the program's random values are to be fixed, so that chance cannot make two screens differ. */
  readonly isSeeded: boolean;
}

export interface AttemptResult {
  readonly verdict: CheckVerdict;
  readonly wasHurried: boolean;
}

type RunCase = (attempt: Attempt) => Promise<AttemptResult>;

/** Only a check's first warning is shown. So if it `hasWarning` already, another is not worth more runs. */
export async function confirmed(runCase: RunCase, hasWarning = false): Promise<CheckVerdict> {
  const { verdict: first, wasHurried } = await runCase({ round: 0, isSeeded: false });
  if (!isFinding(first) || (hasWarning && first.status === 'warned')) return first;
  const isSeeded = first.difference !== undefined;
  const { verdict: second } = await runCase({ round: 1, isSeeded });
  const ofTwo = confirmFinding(first, second);
  // Haste or chance may explain the first finding, and chance may make two screens differ in the same way twice.
  const isOpen = second.status === 'passed' ? wasHurried || isSeeded : ofTwo.difference !== undefined;
  if (!isOpen) return ofTwo;
  const { verdict: third } = await runCase({ round: 2, isSeeded });
  if (second.status === 'passed') return isFinding(third) && isFinding(confirmFinding(first, third)) ? ofTwo : second;
  return confirmFinding(ofTwo, third);
}
