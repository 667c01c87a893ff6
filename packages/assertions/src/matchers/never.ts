import type { Account, Assertion } from '../assertion.js';
import type { Verdict } from '../host.js';

export const SO_FAR_ADVICE = ' (or pass { soFar: true } to judge it up to now)';

interface Happening {
  /** Undefined while it is too early to tell, which it never is when asked for the last time. */
  happened(last: boolean): boolean | undefined;
  readonly forbidden: boolean;
  readonly soFar?: boolean | undefined;
  readonly poll?: boolean;
}

/** Waits for something to happen. If it must not, it fails as soon as it does, and passes only at the exit. */
export async function happensOrNever(
  assertion: Assertion,
  { happened, forbidden, soFar, poll }: Happening,
  account: Account,
): Promise<Verdict> {
  const { state } = assertion;
  const upToNow = forbidden && soFar;
  let outcome = upToNow ? happened(state.ended) : undefined;
  const isDecided = (last: boolean): boolean => {
    outcome = happened(last);
    return upToNow ? outcome !== undefined : outcome === true;
  };
  if (outcome === undefined) await assertion.until(isDecided, poll);
  if (!forbidden || outcome) return assertion.conclude(!forbidden && outcome === true, account);
  return assertion.conclude(Boolean(soFar || state.program?.exit), () => ({
    Expected: `the program to exit first${SO_FAR_ADVICE}`,
    Received: `nothing wrong yet, but ${state.fate}`,
  }));
}
