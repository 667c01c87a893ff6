import type { Account, Assertion } from '../assertion.js';
import type { Verdict } from '../host.js';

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
): Promise<Verdict> {
  const { state } = assertion;
  if (!forbidden) return assertion.conclude(await assertion.until(happened, poll), account);
  if (!soFar) await assertion.until(happened, poll);
  if (happened()) return assertion.conclude(false, account);
  return assertion.conclude(Boolean(soFar || state.program?.exit), () => ({
    Expected: `the program to exit first${SO_FAR_ADVICE}`,
    Received: `nothing wrong yet, but ${state.fate}`,
  }));
}
