import type { Modes, Screen } from '#screen';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { Pause } from '../input-gate.js';
import type { ReferenceRun } from '../reference-run.js';
import { screenText } from '../run-output.js';
import type { CheckStage } from '../stages.js';
import { byAddedRule, type CheckVerdict, PASSED, STAGE_MISSED, skipped, TOO_QUICK, worstOf } from '../verdicts.js';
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

const cursorLine = (screen: Screen): string => screen.text().split('\n')[screen.cursor.row]?.trim() ?? '';

/** True if the program showed this prompt for an input, and again on a later line when it waited for `quit`. */
function isReplPrompt({ pauses, stages, hasNoPrompt }: ReferenceRun, prompt: string): boolean {
  const last = (pauses.at(-1) as Pause).screen;
  if ((prompt === '' && !hasNoPrompt) || stages.at(-1)?.kind !== 'waiting' || cursorLine(last) !== prompt) return false;
  return pauses.some(({ screen }) => cursorLine(screen) === prompt && screen.cursor.row !== last.cursor.row);
}

const isApplication = (stage: CheckStage, { alternateScreen, raw }: Modes): boolean =>
  alternateScreen || (stage.kind === 'waiting' && Boolean(raw));

/** True if nothing but an answer is known to end the program: it was given no way to quit, or only Enter. */
function waitsForAnswer({ recording, pauses }: ReferenceRun): boolean {
  const quitting = recording.events.slice(pauses.at(-1)?.eventCount);
  return quitting.every((event) => event.type !== 'input' || event.text === '\r');
}

/**
 * Judges an exit with code 0. That is right for an application, since Ctrl-C is one way to quit it, and wrong for a
 * prompt. A server gets only a warning, since a signal is the only way to stop it.
 */
function judgeSuccess(
  reference: ReferenceRun,
  stage: CheckStage,
  modes: Modes,
  { name, signal, status }: StopRequest,
  when: string,
): CheckVerdict | undefined {
  const finding = {
    message: `${when}, it exits with status 0, so a script or a && takes the work for done and goes on.`,
    fix: `exit with ${status}, or remove the handler and raise ${signal} again.`,
  };
  if (!isApplication(stage, modes)) return { ...finding, status: stage.kind === 'waiting' ? 'warned' : 'failed' };
  if (name !== 'Ctrl-C') return { ...finding, status: 'warned' };
  if (modes.alternateScreen || !waitsForAnswer(reference)) return undefined;
  const evidence = 'It was taken for a prompt. If it is an application, say which key quits it.';
  return byAddedRule({ ...finding, status: 'failed', evidence });
}

async function judge(
  run: CheckRun,
  reference: ReferenceRun,
  stage: CheckStage,
  stop: StopRequest,
): Promise<CheckVerdict> {
  const { name, signal, status } = stop;
  const { terminal } = run;
  if (!(await run.reach(stage))) return STAGE_MISSED;
  const before = terminal.screen();
  const { modes, cursor } = before;
  const prompt = cursorLine(before);
  const sentAt = performance.now();
  const isKey = name === 'Ctrl-C';
  const isInteractive = isApplication(stage, modes) || isReplPrompt(reference, prompt);
  await (isKey ? terminal.press('Control+C') : terminal.kill(signal));
  const when = `After ${name} ${stage.title}`;
  const fix = `handle ${signal}: put the terminal right, end child processes, and exit with ${status}.`;
  // A REPL answers Ctrl-C by showing its prompt again on a new line.
  const promptsAgain = (): boolean =>
    prompt !== '' &&
    stage.remaining === Infinity &&
    cursorLine(terminal.screen()) === prompt &&
    terminal.screen().cursor.row !== cursor.row;
  const { reaction, ownKey } = run.durations;
  const hasSameModes = (): boolean => {
    const now = terminal.screen().modes;
    return now.raw === modes.raw && now.alternateScreen === modes.alternateScreen;
  };
  // An editor or a REPL that has shown no sign of ending by then is not waited for.
  const isUnmoved =
    isKey &&
    isInteractive &&
    run.hasList &&
    !(await run.untilKeyHasEffect(() => run.exit !== undefined, Math.min(ownKey, reaction))) &&
    hasSameModes();
  if (isUnmoved || !(await run.exitsWithin(reaction))) {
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
  const falseSuccess = succeeds ? judgeSuccess(reference, stage, modes, stop, when) : undefined;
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
