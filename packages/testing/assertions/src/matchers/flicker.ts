import { QUIET, type SinceOptions, type TerminalState } from '#driver';
import type { Flicker } from '#history';
import { checkInteger, quote } from '#values';
import type { Assertion, FailureLines } from '../assertion.js';
import { type Verdict, withFacts } from '../host.js';
import type { SoFarOptions } from '../options.js';
import { happensOrNever } from './never.js';

/** The options of `toFlicker`. */
export interface FlickerOptions extends SoFarOptions, SinceOptions {
  /** The number of flickers to tolerate. Each redrawn row and each wipe of the scrollback is one. 0 by default. */
  readonly max?: number;
}

function describeFlicker({ times }: TerminalState, { event, row, text, cause }: Flicker): string {
  const when = times.cite('at', { event });
  if (row === null) return `the scrollback was wiped by ${cause} ${when}`;
  return `row ${row}, ${quote(text.trimEnd())}, was erased by ${cause} ${when} and drawn again unchanged`;
}

export async function toFlicker(assertion: Assertion, options: FlickerOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'since', 'soFar', 'max');
  const { history } = assertion.state;
  const max = checkInteger('max', options.max ?? 0, 0, Number.MAX_SAFE_INTEGER);
  const start = history.startOf(options.since);
  const search = history.flickers(start);
  const failureLines: FailureLines = () => {
    history.replay();
    const { count, first } = search.result(true);
    return {
      Expected: `${assertion.isNot ? 'at most' : 'more than'} ${max} flickers`,
      Received: assertion.received(String(count)),
      First: first && describeFlicker(assertion.state, first),
      Advice: assertion.isNot
        ? 'redraw only what changed, or wrap each redraw in ESC[?2026h and ESC[?2026l'
        : undefined,
    };
  };
  const happened = (last: boolean): boolean | undefined => {
    history.replay();
    if (search.result(false).count > max) return true;
    if (search.result(true).count <= max) return false;
    // A half-drawn row can equal the old one and then grow, so it counts only once the output has paused.
    const { knownUntil, lastOutputAt } = assertion.state;
    return last || knownUntil - lastOutputAt >= QUIET.erasure ? true : undefined;
  };
  const happening = { happened, forbidden: assertion.isNot, soFar: options.soFar, poll: true };
  const verdict = await happensOrNever(assertion, happening, failureLines);
  return withFacts(verdict, () => ({ flickerCount: search.result(true).count }));
}
