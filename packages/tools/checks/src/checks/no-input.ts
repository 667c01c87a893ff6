import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { isSpinning, SPINNING_UNKNOWN } from '../processes.js';
import type { ReferenceRun } from '../reference-run.js';
import { type CheckVerdict, PASSED, skipped } from '../verdicts.js';
import { findStackTrace } from './after-exit.js';

const WHEN = 'With stdin at its end, as under cron or CI';
const fix = 'take the end of input for an answer: use the default, or exit with a message that names the flag to pass.';

/** True if the program reads from the terminal and not from stdin, as a pager or a password prompt does. */
async function readsTerminal(run: CheckRun): Promise<boolean> {
  const { terminal, durations } = run;
  if (terminal.screen().modes.echo === false) return true;
  const before = terminal.screen().text();
  const hasChanged = (): boolean => terminal.screen().text() !== before || run.exit !== undefined;
  // If the screen changes by itself, a change after Enter would prove nothing.
  if (await run.until(hasChanged, durations.stillScreen)) return false;
  await terminal.press('Enter');
  return run.until(hasChanged, durations.responseToEnter);
}

async function judge(run: CheckRun, reference: ReferenceRun): Promise<CheckVerdict> {
  await run.start(0);
  const timeout = reference.ends ? reference.exitTimeout : run.durations.reaction;
  // A full-screen program that has opened the terminal itself will not end, so its first sign of that is enough.
  const hasOpenedTerminal = (): boolean =>
    reference.isFullScreen && run.engine.state.hasPrinted && Boolean(run.terminal.screen().modes.raw);
  if (await run.until(() => hasOpenedTerminal() || run.engine.log.truncated, timeout)) await run.fallSilent();
  if (run.exit) {
    const trace = findStackTrace(run, reference, WHEN, fix);
    return trace ? { ...trace, status: 'warned' } : PASSED;
  }
  const spins = !reference.isSpinning && (await isSpinning(run));
  if (spins) return { status: 'failed', message: `${WHEN}, it spins, and keeps a processor busy for good.`, fix };
  if (reference.isFullScreen || (await readsTerminal(run)))
    return skipped('It reads its keys from the terminal itself.');
  if (!reference.ends && spins === undefined) return skipped(SPINNING_UNKNOWN);
  if (!reference.ends)
    return skipped(
      `It does not end with a terminal either${reference.isSpinning ? ', and keeps a processor busy even there' : '. At least it does not spin'}.`,
    );
  return { status: 'failed', message: `${WHEN}, it hangs.`, fix };
}

export const noInput: Check = {
  name: 'no-input',
  convention: 'With stdin at its end it does not hang or spin.',
  cases: (reference) => [
    { title: 'an empty stdin', condition: { spawn: { stdin: { text: '' } } }, judge: (run) => judge(run, reference) },
  ],
};
