// The faults that several checks look for once the program has exited. In each function, `when` is the start of the
// finding's message, such as "After a normal end".
import { type SettingName, TERMIOS_SETTINGS } from '#emulator';
import type { ExitStatus } from '#recording';
import type { CheckRun } from '../check-run.js';
import type { Durations } from '../durations.js';
import { stackTraceIn } from '../output-patterns.js';
import { leftoversEndSoon } from '../processes.js';
import type { ReferenceRun } from '../reference-run.js';
import { screenText } from '../run-output.js';
import type { CheckStage } from '../stages.js';
import { tryAssertion } from '../try-assertion.js';
import { type CheckVerdict, skipped } from '../verdicts.js';

/**
 * Leaving these settings changed gives only a warning. Few users would notice, and shells set most of them at each
 * prompt.
 */
const MINOR_SETTINGS: readonly SettingName[] = [
  'cursorBlink',
  'cursorShape',
  'mouseEncoding',
  'applicationKeypad',
  'applicationCursorKeys',
  'bracketedPaste',
];

/** Bash, zsh and fish restore termios after a signal has killed a program, so those settings are minor then. */
export const minorSettingsAfter = (exit: ExitStatus | undefined): readonly SettingName[] =>
  exit?.signal ? [...MINOR_SETTINGS, ...TERMIOS_SETTINGS] : MINOR_SETTINGS;

/** Call this before `findChangedSettings`, which waits for the output to end and so hangs up on the leftovers. */
export async function findLeftoverProcesses(run: CheckRun, when: string): Promise<CheckVerdict | undefined> {
  const failure = await tryAssertion(run, 'No process is left', (expect) =>
    expect(run.terminal).toHaveNoLeftoverProcesses(),
  ).catch((error: Error) => error);
  if (!failure) return undefined;
  // The caller's other findings still count. The evidence keeps other cases from making the check pass.
  if (failure instanceof Error) return { ...skipped('It could not be judged in full.'), evidence: failure.message };
  const isBrief = await leftoversEndSoon(run);
  const fate = isBrief ? 'takes a moment longer to end' : 'lives on, with whatever ports, locks and files it holds';
  return {
    status: isBrief ? 'warned' : 'failed',
    message: `${when}, a process that it started ${fate}.`,
    evidence: failure.evidence('Received'),
    fix: 'keep a list of child processes, and end them and wait for them on every way out.',
  };
}

export async function findChangedSettings(run: CheckRun, when: string, fix: string): Promise<CheckVerdict | undefined> {
  const minor = minorSettingsAfter(run.exit);
  for (const [status, title, ignore] of [
    ['failed', 'The terminal is restored', minor],
    ['warned', 'So are its lesser settings', []],
  ] as const) {
    const failure = await tryAssertion(run, title, (expect) => expect(run.terminal).toBeRestored({ ignore }));
    if (!failure) continue;
    const [effect = 'it is not as it was'] = failure.facts.leakEffects ?? [];
    const message = `${when}, the terminal is left changed: ${effect}.`;
    return { status, message, evidence: failure.evidence('Leaks'), fix };
  }
  return undefined;
}

export function findStackTrace(
  run: CheckRun,
  reference: ReferenceRun,
  when: string,
  fix: string,
): CheckVerdict | undefined {
  const evidence = reference.hasStackTrace ? undefined : stackTraceIn(screenText(run));
  return evidence === undefined
    ? undefined
    : { status: 'failed', message: `${when}, the user gets a stack trace.`, evidence, fix };
}

/** True if the program, after a signal at this stage, took about as long to exit as it does when undisturbed. */
export function ranToItsEnd({ remaining }: CheckStage, timeToExit: number, { cleanup }: Durations): boolean {
  return timeToExit > Math.max(cleanup, 0.8 * remaining);
}
