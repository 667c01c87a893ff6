import type { MatcherReturnType } from '@playwright/test';
import type { WaitOptions } from '#driver';
import type { Account, Assertion } from './assertion.js';

/** For claims about all of a program's output. */
export interface SoFarOptions extends WaitOptions {
  /** Judge a running program up to now, instead of waiting for its exit. */
  readonly soFar?: boolean;
}

export const SO_FAR_ADVICE = ' (or pass { soFar: true } to judge it up to now)';

/** Waits for something to happen. If it must not, it fails as soon as it does, and passes only at the exit. */
export async function happensOrNever(
  assertion: Assertion,
  {
    happened,
    forbidden,
    soFar,
    poll,
  }: { happened: () => boolean; forbidden: boolean; soFar?: boolean | undefined; poll?: boolean },
  account: Account,
): Promise<MatcherReturnType> {
  const { state } = assertion;
  if (!forbidden) return assertion.conclude(await assertion.until(happened, poll), account);
  if (!soFar) await assertion.until(happened, poll);
  if (happened()) return assertion.conclude(false, account);
  return assertion.conclude(Boolean(soFar || state.program?.exit), () => ({
    Expected: `the program to exit first${SO_FAR_ADVICE}`,
    Received: `nothing wrong yet, but ${state.fate}`,
  }));
}
