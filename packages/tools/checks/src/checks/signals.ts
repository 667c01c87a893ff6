import { type Check, type CheckVerdict, MISSED, PASSED, skipped, TOO_QUICK } from '../check.js';
import { type CheckRun, type Point, PROMPTLY } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import { leaks, leftovers, ranOn, stackTrace, worstOf } from './after-exit.js';

interface Stop {
  readonly name: 'Ctrl-C' | 'SIGTERM';
  readonly signal: 'SIGINT' | 'SIGTERM';
  readonly status: number;
}

/** An exit this soon after the signal may be a coincidence. */
const MARGIN = 200;

const hasFinished = (trial: CheckRun, { closing }: ReferenceRun): boolean =>
  closing !== undefined && trial.text().includes(closing);

function promptOn({ terminal }: CheckRun): string {
  const screen = terminal.screen();
  return screen.text().split('\n')[screen.cursor.row]?.trim() ?? '';
}

async function judge(
  trial: CheckRun,
  course: ReferenceRun,
  point: Point,
  { name, signal, status }: Stop,
): Promise<CheckVerdict> {
  const { terminal } = trial;
  if (!(await trial.reach(point))) return MISSED;
  const { modes, cursor } = terminal.screen();
  const prompt = promptOn(trial);
  const sentAt = performance.now();
  const isKey = name === 'Ctrl-C';
  const isApplication = modes.alternateScreen || (point.kind === 'rest' && Boolean(modes.raw));
  await (isKey ? terminal.press('Control+C') : terminal.kill(signal));
  const when = `After ${name} ${point.title}`;
  const mend = `handle ${signal}: put the terminal right, end child processes, and exit with ${status}.`;
  const promptsAgain = (): boolean =>
    prompt !== '' &&
    point.remaining === Infinity &&
    promptOn(trial) === prompt &&
    terminal.screen().cursor.row !== cursor.row;
  if (!(await trial.endsWithin(PROMPTLY))) {
    if (isKey && (isApplication || promptsAgain()))
      return skipped('It takes Ctrl-C as a key of its own, as editors and REPLs do.');
    const raw = isKey && modes.raw ? ' In raw mode, Ctrl-C is no signal but the byte 3.' : '';
    return {
      status: 'failed',
      message: `${when}, it is still running ${PROMPTLY / 1000} seconds later.`,
      mend: mend + raw,
    };
  }
  const took = performance.now() - sentAt;
  if (ranOn(point, took) && trial.exit?.exitCode === course.exit?.exitCode)
    return { status: 'failed', message: `${when}, it takes no notice, and runs on to its own end.`, mend };
  const succeeds = trial.exit?.exitCode === 0;
  // A run that is faster than the first may have been on its way out already.
  if (succeeds && point.remaining < Infinity && took < MARGIN && hasFinished(trial, course)) return MISSED;
  // Ctrl-C is one of the ways to quit an application, and the only way to stop a server.
  const success: CheckVerdict | undefined =
    succeeds && !(isKey && isApplication)
      ? {
          status: isApplication || point.kind === 'rest' ? 'warned' : 'failed',
          message: `${when}, it exits with status 0, so a script or a && takes the work for done and goes on.`,
          mend: `exit with ${status}, or remove the handler and raise ${signal} again.`,
        }
      : undefined;
  const trace = stackTrace(
    trial,
    course,
    when,
    `catch the interruption at the top of the program, and exit quietly with ${status}.`,
  );
  const leaked = await leaks(trial, when, mend);
  return worstOf(leaked, trace, await leftovers(trial, when), success) ?? PASSED;
}

const casesOf =
  (stop: Stop): Check['cases'] =>
  (course) =>
    course.points.length === 0
      ? TOO_QUICK
      : course.points.map((point) => ({
          title: `${stop.name} ${point.title}`,
          judge: (trial) => judge(trial, course, point, stop),
        }));

export const interrupt: Check = {
  name: 'interrupt',
  promise: 'Ctrl-C ends it promptly and cleanly.',
  cases: casesOf({ name: 'Ctrl-C', signal: 'SIGINT', status: 130 }),
};

export const terminate: Check = {
  name: 'terminate',
  promise: 'SIGTERM ends it promptly and cleanly.',
  needsUnix: true,
  cases: casesOf({ name: 'SIGTERM', signal: 'SIGTERM', status: 143 }),
};
