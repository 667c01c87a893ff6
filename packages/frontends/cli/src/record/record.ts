import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { ActionRunner, FlowRecorder, SavedSpec, SCRIPT_NAME, SpecFile } from '#codegen';
import { askKey, whyNotInteractive } from '#headed/console';
import { FLAG, VALUE, VALUES } from '../flags.js';
import { cleanUpOnSignal } from '../signals.js';
import { splitAtCommand, startOf } from '../start-flags.js';
import { styleIfColored } from '../style-if-colored.js';
import { BAR_ROWS, RecordScreen } from './record-screen.js';

const OPTIONS = {
  output: { ...VALUE, short: 'o' },
  force: FLAG,
  title: VALUE,
  vitest: FLAG,
  replay: FLAG,
  'no-replay': FLAG,
  copy: VALUE,
  empty: FLAG,
  time: VALUE,
  seed: VALUE,
  profile: VALUE,
  env: VALUES,
  cols: VALUE,
  rows: VALUE,
};

/** Returns a name for the spec that is made from the command's, and that no file has yet. */
function freeName(command: string): string {
  const stem = parse(command).name.replace(/[^\w-]+/g, '-') || 'flow';
  for (let count = 1; ; count++) {
    const name = `${stem}${count > 1 ? `-${count}` : ''}.spec.ts`;
    if (!existsSync(name)) return name;
  }
}

export async function record(args: string[]): Promise<void> {
  const [own, command] = splitAtCommand(args, 'record');
  const { values } = parseArgs({ args: own, options: OPTIONS });
  const path =
    values.output ??
    freeName(command.find((word, index) => index > 0 && SCRIPT_NAME.test(word)) ?? (command[0] as string));
  const file = new SpecFile(path, values.force);
  const why = whyNotInteractive();
  if (why)
    throw new Error(
      `record needs a person at a terminal, but ${why}. To drive a program from a script, use stagelight session.`,
    );
  const { columns, rows } = process.stdout;
  const size = { cols: Math.min(80, columns || 80), rows: Math.max(1, Math.min(24, (rows || Infinity) - BAR_ROWS)) };
  const recorder = new FlowRecorder(startOf(command, { ...size, ...values }));
  await recorder.begin();
  let spec: SavedSpec | undefined;
  let isStopped = false;
  const save = (): SavedSpec => new SavedSpec(recorder, file, values);
  cleanUpOnSignal(() => {
    isStopped = true;
    spec ??= save();
    return ActionRunner.closeAll();
  });
  try {
    await new RecordScreen(recorder, path).run();
    spec ??= save();
    if (isStopped) return;
    const lastScreen = recorder.state.ended ? recorder.state.redactor.screen(recorder.terminal.screen()).text() : '';
    console.log(
      `${lastScreen && `${lastScreen}\n\n`}${styleIfColored('bold', `Wrote ${file.path}`)}\n\n${spec.source}`,
    );
    let answer = values.replay ? 'y' : values['no-replay'] ? 'n' : undefined;
    const question = 'Replay it now, to drop what varies? That runs the command again.';
    answer ??= await askKey(`${question}\ny yes, n no${lastScreen && ', s first add a snapshot of the last screen'}:`, [
      'y',
      '\r',
      'n',
      ...(lastScreen ? ['s'] : []),
    ]);
    if (answer === 's') {
      await recorder.act({ kind: 'snapshot' });
      spec = save();
      answer = await askKey('Added. Replay it now? y yes, n no:', ['y', '\r', 'n']);
    }
    const { advice } = spec;
    // A program that is still running may hold a lock or a port that the replay needs.
    await recorder.close();
    if (answer === 'y' || answer === '\r') {
      const { passed, message } = await spec.replay();
      console.log(message);
      if (!passed) process.exitCode = 1;
    }
    console.log(advice.join('\n'));
  } finally {
    await recorder.close();
  }
}
