import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';

/** Makes the failure of a claim about all of the output, for a program that may still write more. */
export function unfinished(assertion: Assertion, Received: string): Verdict {
  const awaited = assertion.state.program?.exit ? `${assertion.subject} to be closed` : 'the program to exit';
  const Expected = `${awaited} first (or pass { soFar: true } to judge it up to now)`;
  return assertion.conclude(false, () => ({ Expected, Received }));
}

interface Happening {
  /** Returns whether the event has happened, or `undefined` if it is too early to tell. With `last`, it must decide. */
  happened(last: boolean): boolean | undefined;
  readonly forbidden: boolean;
  readonly soFar?: boolean | undefined;
  readonly poll?: boolean;
}

/**
 * Waits for an event in the output. If the event is forbidden, the assertion fails as soon as it happens, and passes
 * only when the output ends.
 */
export async function happensOrNever(
  assertion: Assertion,
  { happened, forbidden, soFar, poll }: Happening,
  failureLines: FailureLines,
): Promise<Verdict> {
  const { state } = assertion;
  const upToNow = forbidden && soFar;
  let outcome = upToNow ? happened(state.ended) : undefined;
  const isDecided = (last: boolean): boolean => {
    outcome = happened(last);
    return upToNow ? outcome !== undefined : outcome === true;
  };
  if (outcome === undefined) await assertion.untilOutputEnds(isDecided, poll);
  if (!forbidden || outcome) return assertion.conclude(!forbidden && outcome === true, failureLines);
  if (soFar || assertion.outputHasEnded) return assertion.conclude(true, failureLines);
  return unfinished(assertion, `nothing wrong yet, but ${assertion.programStatus}`);
}
