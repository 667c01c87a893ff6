import { existsSync } from 'node:fs';
import { expect, failure, test } from '../../support/index.ts';

/**
 * In the run that learns the stages, `pause` stands for work. It first waits for the answer to a query, so its time
 * starts only when the output before it has been read. Each other run stops at its own stage, so that it cannot be
 * missed.
 */
const pauseFunction = (seconds) => String.raw`pause() {
  if [[ $STAGE == *"$1"* ]]; then read; elif [ -z "$STAGE" ]; then read -rs -d n -p $'\e[5n'; sleep ${seconds}; fi
}`;
const starting =
  (script, seconds = 0.12) =>
  (terminal, { stage, workspace }) =>
    terminal.spawn('bash', ['-c', `${pauseFunction(seconds)}; ${script}`], {
      env: { STAGE: stage ?? '' },
      cwd: workspace.dir,
    });
/** This is shorter than a pause, so that the last line before a pause is a stage. */
const closingTime = 50;
const interrupted = (terminal) => expect(terminal).toHaveExited({ signal: 'SIGINT' });

test('stages are learnt from lines and redraws, with masks and spinners folded', async ({ sweepInterrupts }) => {
  const script = String.raw`echo "job $$"; pause job
    for turn in 1 2 3; do for glyph in '|' / - '\'; do printf '\r%s fetch' "$glyph"; [ $turn$glyph = '1|' ] && pause fetch; done; done
    for glyph in ⠋ ⠙ ⠹; do printf '\r\e[K%s build' $glyph; done; pause build; printf '\r\e[K'`;
  const result = await sweepInterrupts({
    start: starting(script),
    check: interrupted,
    closingTime,
    mask: [{ match: /\d+/, replace: 'N' }],
  });
  expect(result).toEqual({ passed: ['job N', '| fetch', '▒ build'], missed: [], closing: [] });
});

test('it names the stage at which the terminal is left dirty', async ({ sweepInterrupts }) => {
  const start = starting(
    String.raw`echo safe; pause safe; printf '\e[?25lrisky\n'; pause risky; printf '\e[?25h'`,
    0.3,
  );
  const message = await failure(sweepInterrupts({ start, check: (terminal) => expect(terminal).toBeRestored() }));
  expect(message).toMatch(/of 2 stages, 1 failed and 0 went by[\s\S]*Failed at "risky".*:[\s\S]*cursor hidden/);
});

test('a stage that is too fast to hit fails unless allowed, and one that never comes always does', async ({
  sweepInterrupts,
}) => {
  const options = {
    start: starting(String.raw`printf 'flash\r\e[Kslow'; pause slow`),
    check: interrupted,
    stages: ['flash', 'slow'],
  };
  expect(await failure(sweepInterrupts(options))).toMatch(/1 went by too fast[\s\S]*Missed:\n {2}"flash"/);
  expect(await sweepInterrupts({ ...options, allowMissed: true })).toMatchObject({
    passed: ['slow'],
    missed: ['flash'],
  });
  expect(await failure(sweepInterrupts({ ...options, allowMissed: true, stages: ['flash'] }))).toContain('Missed');
  expect(await failure(sweepInterrupts({ ...options, allowMissed: true, stages: ['slow', 'never'] }))).toContain(
    'Failed at "never"',
  );
});

test('it sends a chosen signal, gives each run a fresh workspace, and extends the time-out', async ({
  sweepInterrupts,
  workspace,
  info,
}) => {
  const { timeout } = info;
  await workspace.write({ seed: 'kept' });
  await sweepInterrupts({
    start: starting('[ -e trace ] && exit; touch trace; cat seed; pause kept; echo two; pause two'),
    stages: ['kept', 'two'],
    signal: 'SIGTERM',
    async check(terminal) {
      await expect(terminal).toHaveExited({ signal: 'SIGTERM' });
      expect(existsSync(workspace.path('trace'))).toBe(true);
    },
  });
  expect(existsSync(workspace.path('trace'))).toBe(false);
  expect(info.timeout).toBe(3 * timeout);
});

test('too many stages, or none, is an error', async ({ sweepInterrupts }) => {
  expect(
    await failure(
      sweepInterrupts({
        start: starting('for n in 1 2 3 4 5; do echo $n; pause -; done'),
        check() {},
        maxStages: 3,
        closingTime,
      }),
    ),
  ).toContain('5 stages, over maxStages (3)');
  expect(await failure(sweepInterrupts({ start: starting('true'), check() {} }))).toContain('no stage');
  expect(
    await failure(sweepInterrupts({ start: starting('echo bye; pause -'), check() {}, closingTime: 600_000 })),
  ).toContain('only closing output:\n  "bye"');
  expect(await failure(sweepInterrupts({ start() {}, check() {} }))).toContain('spawned nothing');
});

test('a pause in the middle of a line is a stage, and a burst of lines is one', async ({ sweepInterrupts }) => {
  // A vertical tab keeps both lines in one write. `cat` would too, but bash ignores a Ctrl-C that a child has outlived.
  const start = starting(
    String.raw`printf 'logo\r\vversion\n'; pause version; printf 'Installing... '; pause Installing; echo ok; pause ok`,
  );
  const holding = (terminal, run) => start(terminal, { ...run, stage: run.stage?.replace('Installing... ok', 'ok') });
  expect((await sweepInterrupts({ start: holding, check: interrupted, closingTime })).passed).toEqual([
    'version',
    'Installing...',
    'Installing... ok',
  ]);
});

test('a stage that the next has overtaken is missed, and a failing program teaches nothing', async ({
  sweepInterrupts,
}) => {
  const start = starting('echo one two; read');
  expect(await sweepInterrupts({ start, check: interrupted, stages: ['one', 'two'], allowMissed: true })).toMatchObject(
    { missed: ['one'] },
  );
  expect(await failure(sweepInterrupts({ start: starting('echo broken; pause -; exit 1'), check() {} }))).toContain(
    'exited with code 1',
  );
});

test('an error of start or check fails its stage, and the later stages are still tried', async ({
  sweepInterrupts,
}) => {
  const start = async (terminal, run) => {
    await starting('echo one; pause one; echo two; pause two')(terminal, run);
    if (run.stage === 'one') throw new Error('No prompt came.');
  };
  const check = () => Promise.reject(new Error('A file was left.'));
  expect(await failure(sweepInterrupts({ start, check, stages: ['one', 'two'] }))).toContain(
    'Failed at "one":\n  No prompt came.\n\nFailed at "two":\n  A file was left.',
  );
});
