// What several checks ask of a program that has ended.
import { type SettingName, TERMIOS_SETTINGS } from '#emulator';
import type { CheckVerdict } from '../check.js';
import type { CheckRun, Point } from '../check-run.js';
import { stackTraceIn } from '../output-patterns.js';
import type { ReferenceRun } from '../reference-run.js';

/** Few users would notice these, and shells set most of them at each prompt. */
const MILD: readonly SettingName[] = [
  'cursorBlink',
  'cursorShape',
  'mouseEncoding',
  'applicationKeypad',
  'applicationCursorKeys',
  'bracketedPaste',
];

export async function leftovers(trial: CheckRun, when: string): Promise<CheckVerdict | undefined> {
  const evidence = await trial.complaint(
    'No process is left',
    () => trial.expect(trial.terminal).toHaveNoLeftoverProcesses(),
    'Received',
  );
  if (evidence === undefined) return undefined;
  const isBrief = await trial.outlivesBriefly();
  const fate = isBrief ? 'takes a moment longer to end' : 'lives on, with whatever ports, locks and files it holds';
  return {
    status: isBrief ? 'warned' : 'failed',
    message: `${when}, a process that it started ${fate}.`,
    evidence,
    mend: 'keep a list of child processes, and end them and wait for them on every way out.',
  };
}

export async function leaks(trial: CheckRun, when: string, mend: string): Promise<CheckVerdict | undefined> {
  // Bash, zsh and fish put back termios after a program that a signal has killed.
  const mild = trial.exit?.signal ? [...MILD, ...TERMIOS_SETTINGS] : MILD;
  for (const [status, ignore] of [
    ['failed', mild],
    ['warned', []],
  ] as const) {
    const title = status === 'failed' ? 'The terminal is restored' : 'So are its lesser settings';
    const evidence = await trial.complaint(title, () => trial.expect(trial.terminal).toBeRestored({ ignore }), 'Leaks');
    if (evidence === undefined) continue;
    const [, effect = 'it is not as it was'] = /Effect: (.*)/.exec(evidence) ?? [];
    return { status, message: `${when}, the terminal is left changed: ${effect}.`, evidence, mend };
  }
  return undefined;
}

export function stackTrace(
  trial: CheckRun,
  course: ReferenceRun,
  when: string,
  mend: string,
): CheckVerdict | undefined {
  const evidence = course.hasStackTrace ? undefined : stackTraceIn(trial.text());
  return evidence === undefined
    ? undefined
    : { status: 'failed', message: `${when}, the user gets a stack trace.`, evidence, mend };
}

/** Shorter than this, running on cannot be told from tidying up. */
const NOTICEABLE = 1000;

/** Whether it took about as long to end as it would have anyway. */
export const ranOn = ({ remaining }: Point, took: number): boolean => took > Math.max(NOTICEABLE, 0.8 * remaining);

/** A failure, or else a warning. */
export function worstOf(...verdicts: (CheckVerdict | undefined)[]): CheckVerdict | undefined {
  return verdicts.find((verdict) => verdict?.status === 'failed') ?? verdicts.find(Boolean);
}
