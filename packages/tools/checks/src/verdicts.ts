// The verdict on one run, and the rules that turn the verdicts on several runs into the result of a check.
import type { CheckVerdict as PublicVerdict } from '#harness';
import { type Difference, repeatedPart } from './compare/difference.js';

export interface CheckVerdict extends PublicVerdict {
  readonly difference?: Difference | undefined;
  /** The framed screen, or screens, of a finding. Without this field, `CheckRunner` draws them. */
  readonly screen?: string | undefined;
  /** The status in a spec that has no list of checks, where it differs. Such a spec must pass or fail as it always has. */
  readonly withoutList?: PublicVerdict['status'] | undefined;
}

export const PASSED: CheckVerdict = { status: 'passed', message: '' };
export const skipped = (message: string): CheckVerdict => ({ status: 'skipped', message });

export const TOO_QUICK = 'It ends too soon to be caught while it runs.';
export const NEVER_ENDS =
  'It did not end. If it waits for keys, say which answer or quit it; if it is slow, raise the timeout.';
export const STAGE_MISSED = skipped('It did not reach that stage again, or had ended by then.');
export const TOO_LIVELY = skipped('Its screen keeps changing by itself, so two runs cannot be compared.');

export const NEVER_WAITS = 'It never waits for the user.';
export const ASKS_NOTHING = 'It asks the terminal nothing.';

/**
 * Softens a finding for specs that give no `only` list: a failure becomes a warning, and a warning a pass. Use it for a
 * rule that was added to a released check, so that the rule cannot fail a spec that used to pass.
 */
export const byAddedRule = (verdict: CheckVerdict): CheckVerdict => ({
  ...verdict,
  withoutList: verdict.status === 'failed' ? 'warned' : 'passed',
});

export const isFinding = ({ status }: CheckVerdict): boolean => status === 'failed' || status === 'warned';

/** Returns the first failure among the findings on one run, or else the first warning. */
export function worstOf(...findings: (CheckVerdict | undefined)[]): CheckVerdict | undefined {
  const firstThat = (status: CheckVerdict['status']): CheckVerdict | undefined =>
    findings.find((finding) => finding?.status === status);
  return firstThat('failed') ?? firstThat('warned') ?? findings.find(Boolean);
}

/**
 * Returns the verdict on a case whose first run had a finding. The case fails only if both runs failed. It passes if
 * the screens differed in other words each time, because those words vary by themselves.
 */
export function confirmFinding(first: CheckVerdict, second: CheckVerdict): CheckVerdict {
  if (!isFinding(second))
    return { ...skipped('A fault was seen once, and not in a second run.'), evidence: first.message };
  const [chosen, other] = second.status === 'warned' ? [second, first] : [first, second];
  if (!chosen.difference || !other.difference) return chosen;
  const difference = repeatedPart(chosen.difference, other.difference);
  return difference ? { ...chosen, difference } : PASSED;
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
