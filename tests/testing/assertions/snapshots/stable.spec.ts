import { expect, test } from '../../../support/fake-runner.ts';

/** Each program prints the baseline, and goes on only when the assertion has seen that screen and is waiting. */
const PROGRAMS = {
  'prints more': ['echo Deployed; read -s; echo ERROR', false],
  'leaves a child to print more': [
    `trap '' HUP; echo Deployed; read -s; (while kill -0 $$; do :; done 2>&-; echo ERROR) &`,
    false,
  ],
  'keeps flashing an error': [
    String.raw`printf Deployed; read -s; while :; do printf '\rERROR\e[K\r\e[KDeployed'; done`,
    false,
  ],
  'keeps blinking': [
    String.raw`printf Deployed; read -s; while :; do printf '\r\e[K'; read -st 0.1; printf Deployed; read -st 0.1; done`,
    false,
  ],
  exits: ['echo Deployed; read -s', true],
  stays: ['echo Deployed; read -s; read', true],
  'keeps redrawing the same': [
    String.raw`printf Deployed; read -s; while :; do printf '\r\e[KDeployed'; read -st 0.01; done`,
    true,
  ],
};

for (const [name, [script, met]] of Object.entries(PROGRAMS)) {
  test(`a stable snapshot ${met ? 'passes' : 'fails'} if the program ${name}`, async ({ runner }) => {
    await runner.writeBaseline('s.txt', 'Deployed\n');
    const run = runner.startRun();
    const terminal = await runner.sh(`stty -echo; ${script}`);
    await run.expect(terminal).toContainText('Deployed');
    const [verdict] = await Promise.all([
      run.expect(terminal).toMatchTextSnapshot('s.txt', { stable: true, settle: 1000, timeout: met ? 30_000 : 200 }),
      terminal.write('\n'),
    ]);
    expect(verdict.met, verdict.message).toBe(met);
    if (name === 'prints more') expect(verdict.message).toMatch(/it matched, but not for 1000 ms.*\+ ERROR/s);
  });
}

test('stable can be the default, also for screenshots, and one call can turn it off', async ({ runner }) => {
  const outcomes = async (updateMode, later) => {
    const run = runner.startRun({ updateMode, snapshotDefaults: { stable: true, settle: 20_000 } });
    const isMet = async (matcher, ...args) => {
      const terminal = await runner.sh(`stty -echo; echo Deployed; read; echo ${later}`);
      await run.expect(terminal).toContainText('Deployed');
      const [{ met }] = await Promise.all([run.expect(terminal)[matcher](...args), terminal.press('Enter')]);
      return met;
    };
    return [
      await isMet('toMatchTextSnapshot', 's.txt'),
      await isMet('toMatchTextSnapshot', 's.txt', { stable: false }),
      await isMet('toHaveScreenshot', 's.png', { cursor: false }),
    ];
  };
  expect(await outcomes('changed', '')).toEqual([true, true, true]);
  expect(await outcomes('default', 'ERROR')).toEqual([false, true, false]);
});
