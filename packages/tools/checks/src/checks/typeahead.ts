import type { Screen } from '#screen';
import type { Check, CheckCase } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { type ReferenceRun, screenAt } from '../reference-run.js';
import type { CheckStage } from '../stages.js';
import { type CheckVerdict, PASSED, STAGE_MISSED } from '../verdicts.js';

/** Some keys to send at a stage. */
interface Batch {
  readonly stage: CheckStage;
  /** The words for these keys in a message. */
  readonly name: string;
  /** True if the keys may be answers to separate prompts, between which a program may discard what was typed ahead. */
  readonly maySpanPrompts?: boolean;
  send(run: CheckRun, together: boolean): Promise<boolean>;
}

const MAX_KEYS = 12;
const ARROWS = ['ArrowDown', 'ArrowDown'];
/** No program binds a command to these letters, so they can only be taken for text. */
const LETTERS = ['ä', 'ö', 'ü', 'Backspace'];

/** Sends each key once the one before has been answered. Returns false if the program stopped reading keys meanwhile. */
async function oneByOne(
  run: CheckRun,
  keys: readonly string[],
  send: (key: string) => Promise<void>,
): Promise<boolean> {
  for (const [index, key] of keys.entries()) {
    if (run.exit || !run.terminal.screen().modes.raw) return false;
    await send(key);
    await (index < keys.length - 1 ? run.takeBreath() : run.waitForAnswer());
  }
  return true;
}

function ownBatch(stage: CheckStage, name: string, keys: readonly string[]): Batch {
  return {
    stage,
    name,
    async send(run, together) {
      if (!together) return (await oneByOne(run, keys, (key) => run.terminal.press(key))) && !run.exit;
      await run.terminal.press(keys, { together });
      return true;
    },
  };
}

/** Returns the user's first keys, up to the first Enter. They stop short of a key that means something else before another. */
function usersBatch({ recording, pauses, stages: [stage] }: ReferenceRun): Batch | undefined {
  const inputs = recording.events.slice(0, pauses.at(-1)?.eventCount).filter((event) => event.type === 'input');
  const texts = inputs.map(({ text }) => text);
  const stop = texts.findIndex((text) => /^[\x03\x1a\x1b\x1c]$|^\x1b\[(?:200~|<|M)/.test(text));
  const usable = stop < 0 ? texts : texts.slice(0, stop);
  const upToEnter = usable.slice(0, usable.indexOf('\r') + 1 || undefined);
  if (stage?.kind !== 'input' || upToEnter.length < 2) return undefined;
  // A long text would take too long one key at a time, so its start goes in one piece both times.
  const keys = [upToEnter.slice(0, -MAX_KEYS).join(''), ...upToEnter.slice(-MAX_KEYS)].filter(Boolean);
  return {
    stage,
    name: 'its first keys',
    maySpanPrompts: keys.at(-1) !== '\r' && keys.some((key) => key >= ' '),
    async send(run, together) {
      if (!together) return oneByOne(run, keys, (key) => run.terminal.write(key));
      await run.terminal.write(keys.join(''));
      return true;
    },
  };
}

async function judge(run: CheckRun, batch: Batch, baseline: Screen): Promise<CheckVerdict> {
  if (!(await run.reach(batch.stage, { mayHurry: true }))) return STAGE_MISSED;
  await batch.send(run, true);
  const difference = await run.differenceFrom(baseline, ['One by one', 'In one read']);
  if (!difference) return PASSED;
  return {
    status: batch.maySpanPrompts ? 'warned' : 'failed',
    message: `When ${batch.name} arrive in one read ${batch.stage.title}, some are lost or misread. That happens to a fast typist, over ssh and on a busy machine.`,
    difference,
    fix: 'split each read into keys, and handle every one of them in turn, each with the state that the one before has left.',
  };
}

export const typeahead: Check = {
  name: 'typeahead',
  convention: 'Keys that arrive in one read do what they do one by one.',
  cases(reference) {
    const stages = reference.restingStages.filter((stage) => screenAt(reference, stage).modes.raw);
    if (stages.length === 0) return 'It does not read single keys.';
    const batches = [
      ...stages.flatMap((stage) => [
        ownBatch(stage, 'two arrow keys', ARROWS),
        // In a full-screen program, Backspace may be a command.
        reference.isFullScreen
          ? ownBatch(stage, 'three letters', LETTERS.slice(0, -1))
          : ownBatch(stage, 'three letters and Backspace', LETTERS),
      ]),
      ...(stages[0] === reference.stages[0] ? [usersBatch(reference)] : []),
    ];
    const livelyStages = new Set<CheckStage>();
    return batches
      .filter((batch) => batch !== undefined)
      .map(
        (batch): CheckCase => ({
          title: `${batch.name} in one read, ${batch.stage.title}`,
          baselines: [
            {
              title: `${batch.name} one by one, ${batch.stage.title}`,
              drive: async (run) => (await run.reach(batch.stage, { mayHurry: true })) && batch.send(run, false),
            },
          ],
          isNeedless: () => livelyStages.has(batch.stage),
          async judge(run, baseline) {
            const verdict = await judge(run, batch, baseline);
            if (run.isTooLively) livelyStages.add(batch.stage);
            return verdict;
          },
        }),
      );
  },
};
