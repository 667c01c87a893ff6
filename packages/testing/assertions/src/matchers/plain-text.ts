import { shorten, showInvisible } from '#values';
import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';
import type { SoFarOptions } from '../options.js';
import { happensOrNever } from './never.js';

/** Matches an escape sequence, a backspace, or a carriage return that no line feed follows. */
const CONTROL = /(?:\x1b\[|\x9b)[ -?]*[@-~]?|\x1b[ -/]*[0-~]?|[\x90\x9d\x08]|\r(?!\n)/g;
const NAMES: Readonly<Record<string, string>> = { '\r': 'a bare carriage return', '\b': 'a backspace' };

export function toBePlainText(assertion: Assertion, options: SoFarOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'soFar');
  const { state } = assertion;
  const text = (): string => {
    const written = assertion.capture().bytes().toString();
    // A carriage return at the very end is ignored for now, since its line feed may come in the next write.
    return assertion.outputHasEnded || state.closed ? written : written.replace(/\r$/, '');
  };
  const failureLines: FailureLines = () => {
    const Expected = assertion.expected('plain text');
    const written = state.secrets.blank(text());
    const [first] = written.matchAll(CONTROL);
    if (!first) return { Expected, Received: assertion.received('plain text') };
    const lines = written.slice(0, first.index).split('\n');
    const line = (lines.at(-1) ?? '').slice(-60) + written.slice(first.index).split('\n', 1)[0];
    const what = NAMES[first[0]] ?? showInvisible(first[0].replace('\x1b', 'ESC'));
    return { Expected, Received: `${what} on line ${lines.length}`, Line: showInvisible(shorten(line, 160)) };
  };
  const happened = (): boolean => text().search(CONTROL) >= 0;
  const poll = Boolean(assertion.capture().file);
  return happensOrNever(assertion, { happened, forbidden: !assertion.isNot, soFar: options.soFar, poll }, failureLines);
}
