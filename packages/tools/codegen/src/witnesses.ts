// Starts the program again when a replay has differed from the recording, to see whether the difference is steady.
import { dirname } from 'node:path';
import { masks } from '#assertions';
import { QUIET, waitForRest } from '#driver';
import { formatValue, shorten } from '#values';
import { type Action, type ProgramStart, startActions } from './action.js';
import { ActionRunner } from './action-runner.js';
import type { FileAssertion } from './file-assertions.js';
import { readFileStates } from './file-states.js';
import type { SnapshotFormatter } from './snapshot-masks.js';
import type { Statement } from './statements.js';
import { countTokens, steadyDifference } from './variation.js';
import { holds } from './waits.js';

/** The most extra runs for one difference. A random value may by chance be the same in two runs, but seldom in four. */
const MAX_WITNESSES = 3;
const WITNESS_TIMEOUT = 5000;
const MAX_SHOWN = 60;
const KNOWN_TO_VARY = [masks.dateTime, masks.elapsed, masks.uuid, masks.spinner];

/** A statement that a replay failed at. */
export interface Divergence {
  readonly statement: Extract<Statement, { kind: 'wait' | 'snapshot' | 'file' }>;
  /** The actions that lead to the statement. */
  readonly actions: readonly Action[];
  /** The replay that failed, which is still at that point. */
  readonly runner: ActionRunner;
  readonly formatRecorded: SnapshotFormatter;
}

/** Starts the program again, repeats the actions, and returns what `read` finds then. */
async function inWitness<T>(
  start: ProgramStart,
  actions: readonly Action[],
  signal: AbortSignal | undefined,
  read: (witness: ActionRunner) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const witness = new ActionRunner(start);
  witness.engine.state.cancelWaitsAt(signal);
  try {
    await witness.perform(...startActions(start), ...actions);
    return await read(witness);
  } finally {
    await witness.close();
  }
}

async function findOtherFile(
  start: ProgramStart,
  { path }: FileAssertion,
  { actions, runner }: Pick<Divergence, 'actions' | 'runner'>,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  /** A missing file may have got another name, so then the names are what counts. */
  const outcomeOf = async ({ engine, workspace }: ActionRunner): Promise<string> => {
    await waitForRest(engine.state, { read: () => null, quiet: () => QUIET.baseline, timeout: WITNESS_TIMEOUT });
    const files = readFileStates(workspace.dir);
    return files.get(path)?.hash ?? [...files.keys()].filter((other) => dirname(other) === dirname(path)).join('\0');
  };
  const replayed = await outcomeOf(runner);
  for (let count = 0; count < MAX_WITNESSES; count++)
    if ((await inWitness(start, actions, signal, outcomeOf)) !== replayed) return undefined;
  return `${formatValue(path)} is not as it was recorded, and ${MAX_WITNESSES + 1} replays agree on that. That is another outcome, and not text that varies.`;
}

/**
 * Returns a sentence that says how the program's outcome differs from the recorded one, or undefined if the replays
 * differ from each other there too, which makes it text that varies.
 */
export async function findOtherOutcome(
  start: ProgramStart,
  { statement, actions, runner, formatRecorded }: Divergence,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  if (statement.kind === 'file') return findOtherFile(start, statement.action, { actions, runner }, signal);
  const used = [...KNOWN_TO_VARY, ...(statement.kind === 'snapshot' ? statement.masks : [])];
  const condition = statement.kind === 'wait' ? statement.conditions[0] : undefined;
  const textOf = (each: ActionRunner): string => each.formatSnapshot(each.terminal.screen(), used);
  const recording = formatRecorded(statement.screen, used);
  const replays = [textOf(runner)];
  // A text that was to be gone, or to be there more often, has no one place in the recording.
  const place = condition?.kind === 'text' || condition?.kind === 'line' ? condition.text : undefined;
  let difference: ReturnType<typeof steadyDifference>;
  while (replays.length <= MAX_WITNESSES) {
    const replayed = await inWitness(start, actions, signal, async (witness) => {
      await waitForRest(witness.engine.state, {
        read: () => textOf(witness),
        // A run that shows less than the first replay did may not have got as far yet.
        quiet: (text) => (countTokens(text) >= countTokens(replays[0] as string) ? QUIET.stable : Infinity),
        timeout: (statement.kind === 'wait' && statement.timeout) || WITNESS_TIMEOUT,
      });
      return condition && holds(condition, witness.terminal.screen()) ? undefined : textOf(witness);
    });
    if (replayed === undefined) return undefined;
    replays.push(replayed);
    difference = steadyDifference(recording, replays, place);
    if (!difference) return undefined;
  }
  const [recorded, replayed] = [difference?.recorded, difference?.replayed].map((text) =>
    text ? formatValue(shorten(text, MAX_SHOWN)) : 'nothing',
  );
  return `The recording showed ${recorded} where ${replays.length} replays all show ${replayed}. That is another outcome, and not text that varies.`;
}
