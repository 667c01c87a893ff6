// The verdict on one run, and the rules that turn the verdicts on several runs into the result of a check.
import type { CheckResult } from '#harness';

export interface CheckVerdict {
  readonly status: CheckResult['status'];
  /** What the program's user would suffer, or why the check was skipped. It is empty for a pass. */
  readonly message: string;
  /** What was observed, such as the escape sequence or the line at fault. */
  readonly evidence?: string | undefined;
  /** How this kind of fault is usually fixed. */
  readonly fix?: string | undefined;
  /** The framed screen at the time of a finding. `CheckRunner` adds it. */
  readonly screen?: string | undefined;
}

export const PASSED: CheckVerdict = { status: 'passed', message: '' };
export const skipped = (message: string): CheckVerdict => ({ status: 'skipped', message });

export const TOO_QUICK = 'It ends too soon to be caught while it runs.';
export const NEVER_ENDS =
  'It did not end. If it waits for keys, say which answer or quit it; if it is slow, raise the timeout.';
export const STAGE_MISSED = skipped('It did not reach that stage again, or had ended by then.');

export const isFinding = ({ status }: CheckVerdict): boolean => status === 'failed' || status === 'warned';

/** Returns the first failure among the findings on one run, or else the first warning. */
export function worstOf(...findings: (CheckVerdict | undefined)[]): CheckVerdict | undefined {
  return findings.find((finding) => finding?.status === 'failed') ?? findings.find(Boolean);
}

/** Returns the verdict on a case whose first run had a finding. The case fails only if both runs failed. */
export function confirmFinding(first: CheckVerdict, second: CheckVerdict): CheckVerdict {
  if (isFinding(second)) return second.status === 'warned' ? second : first;
  return { ...skipped('A fault was seen once, and not in a second run.'), evidence: first.message };
}

/** Returns the verdict of a check, given those on its cases. There must be at least one. */
export function overallVerdict(verdicts: readonly CheckVerdict[]): CheckVerdict {
  const firstThat = (wanted: CheckVerdict['status']): CheckVerdict | undefined =>
    verdicts.find(({ status }) => status === wanted);
  // A skipped case with evidence saw something wrong, so the other cases must not make the check pass.
  const doubt = verdicts.find(({ status, evidence }) => status === 'skipped' && evidence);
  return firstThat('failed') ?? firstThat('warned') ?? doubt ?? firstThat('passed') ?? (verdicts[0] as CheckVerdict);
}

export function formatVerdict({ message, evidence, screen, fix }: CheckVerdict): string {
  return [[message, evidence].filter(Boolean).join('\n'), screen, fix && `Usual mend: ${fix}`]
    .filter(Boolean)
    .join('\n\n');
}
