import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import { screenText } from '../run-output.js';
import type { CheckStage } from '../stages.js';
import { type CheckVerdict, PASSED, STAGE_MISSED, skipped, TOO_QUICK, worstOf } from '../verdicts.js';
import { findChangedSettings, findLeftoverProcesses, findStackTrace, ranToItsEnd } from './after-exit.js';

/** A way to ask a program to stop. */
interface StopRequest {
  readonly name: 'Ctrl-C' | 'SIGTERM';
  readonly signal: 'SIGINT' | 'SIGTERM';
  /** The conventional exit code after this signal, which is 128 plus its number. */
  readonly status: number;
}

/** True if the program has printed the words with which it ends when undisturbed. */
const hasFinished = (run: CheckRun, { closingWords }: ReferenceRun): boolean =>
  closingWords !== undefined && screenText(run).includes(closingWords);

function cursorLine({ terminal }: CheckRun): string {
  const screen = terminal.screen();
  return screen.text().split('\n')[screen.cursor.row]?.trim() ?? '';
}

async function judge(
  run: CheckRun,
  reference: ReferenceRun,
  stage: CheckStage,
  { name, signal, status }: StopRequest,
): Promise<CheckVerdict> {
  const { terminal } = run;
  if (!(await run.reach(stage))) return STAGE_MISSED;
  const { modes, cursor } = terminal.screen();
  const prompt = cursorLine(run);
  const sentAt = performance.now();
  const isKey = name === 'Ctrl-C';
  const isInteractive = modes.alternateScreen || (stage.kind === 'waiting' && Boolean(modes.raw));
  await (isKey ? terminal.press('Control+C') : terminal.kill(signal));
  const when = `After ${name} ${stage.title}`;
  const fix = `handle ${signal}: put the terminal right, end child processes, and exit with ${status}.`;
  // A REPL answers Ctrl-C by showing its prompt again on a new line.
  const promptsAgain = (): boolean =>
    prompt !== '' &&
    stage.remaining === Infinity &&
    cursorLine(run) === prompt &&
    terminal.screen().cursor.row !== cursor.row;
  if (!(await run.exitsWithin(run.durations.reaction))) {
    if (isKey && (isInteractive || promptsAgain()))
      return skipped('It takes Ctrl-C as a key of its own, as editors and REPLs do.');
    const raw = isKey && modes.raw ? ' In raw mode, Ctrl-C is no signal but the byte 3.' : '';
    return {
      status: 'failed',
      message: `${when}, it is still running ${run.durations.reaction / 1000} seconds later.`,
      fix: fix + raw,
    };
  }
  const timeToExit = performance.now() - sentAt;
  if (ranToItsEnd(stage, timeToExit, run.durations) && run.exit?.exitCode === reference.exit?.exitCode)
    return { status: 'failed', message: `${when}, it takes no notice, and runs on to its own end.`, fix };
  const succeeds = run.exit?.exitCode === 0;
  // A run that is faster than the reference run may have finished its work before the signal arrived.
  if (
    succeeds &&
    stage.remaining < Infinity &&
    timeToExit < run.durations.coincidentExit &&
    hasFinished(run, reference)
  )
    return STAGE_MISSED;
  // Exit code 0 is right for an interactive application, since Ctrl-C is one way to quit it. A server gets only a
  // warning, since a signal is the only way to stop it.
  const falseSuccess: CheckVerdict | undefined =
    succeeds && !(isKey && isInteractive)
      ? {
          status: isInteractive || stage.kind === 'waiting' ? 'warned' : 'failed',
          message: `${when}, it exits with status 0, so a script or a && takes the work for done and goes on.`,
          fix: `exit with ${status}, or remove the handler and raise ${signal} again.`,
        }
      : undefined;
  const trace = findStackTrace(
    run,
    reference,
    when,
    `catch the interruption at the top of the program, and exit quietly with ${status}.`,
  );
  const leftovers = await findLeftoverProcesses(run, when);
  const leaked = await findChangedSettings(run, when, fix);
  return worstOf(leaked, trace, leftovers, falseSuccess) ?? PASSED;
}

const casesOf =
  (stop: StopRequest): Check['cases'] =>
  (reference) =>
    reference.stages.length === 0
      ? TOO_QUICK
      : reference.stages.map((stage) => ({
          title: `${stop.name} ${stage.title}`,
          judge: (run) => judge(run, reference, stage, stop),
        }));

export const interrupt: Check = {
  name: 'interrupt',
  convention: 'Ctrl-C ends it promptly and cleanly.',
  cases: casesOf({ name: 'Ctrl-C', signal: 'SIGINT', status: 130 }),
};

export const terminate: Check = {
  name: 'terminate',
  convention: 'SIGTERM ends it promptly and cleanly.',
  needsUnix: true,
  cases: casesOf({ name: 'SIGTERM', signal: 'SIGTERM', status: 143 }),
};
