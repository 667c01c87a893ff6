import { expect, test } from '../../../support/index.ts';

const BASELINE = { 'snapshots/a.spec.ts/s.txt': 'Deployed\n' };
/** Each program goes on only when the assertion has seen its first screen, and is waiting. */
const PROGRAMS = {
  'prints more': ['echo Deployed; read -s; echo ERROR', 'failed'],
  'leaves a child to print more': [
    `trap '' HUP; echo Deployed; read -s; (while kill -0 $$; do :; done 2>&-; echo ERROR) &`,
    'failed',
  ],
  'keeps flashing an error': [
    String.raw`printf Deployed; read -s; while :; do printf '\rERROR\e[K\r\e[KDeployed'; done`,
    'failed',
  ],
  'keeps blinking': [
    String.raw`printf Deployed; read -s; while :; do printf '\r\e[K'; read -st 0.1; printf Deployed; read -st 0.1; done`,
    'failed',
  ],
  exits: ['echo Deployed; read -s', 'passed'],
  stays: ['echo Deployed; read -s; read', 'passed'],
  'keeps redrawing the same': [
    String.raw`printf Deployed; read -s; while :; do printf '\r\e[KDeployed'; read -st 0.01; done`,
    'passed',
  ],
};

async function outcomes(project) {
  const { suites } = JSON.parse((await project.test(['--reporter=json'])).stdout);
  return Object.fromEntries(suites[0].specs.map(({ title, tests }) => [title, tests[0].results[0]]));
}

test('with stable, a match has to last', async ({ project, workspace }) => {
  await workspace.write(BASELINE);
  await project.spec(
    Object.entries(PROGRAMS)
      .map(
        ([name, [script]]) => `test('${name}', async ({ terminal }) => {
  await sh(terminal, ${JSON.stringify(`stty -echo; ${script}`)});
  await expect(terminal).toContainText('Deployed');
  const verdict = expect(terminal).toMatchTextSnapshot('s.txt', { stable: true, settle: 1500, timeout: 1000 });
  await Promise.all([verdict, terminal.write('\\n').catch(() => {})]);
});`,
      )
      .join('\n'),
  );
  const results = await outcomes(project);
  for (const [name, [, status]] of Object.entries(PROGRAMS)) expect(results[name].status, name).toBe(status);
  expect(results['prints more'].error.message).toMatch(/it matched, but not for 1500 ms.*\+ ERROR/s);
});

test('stable can be the default, for pictures too, and be turned off', async ({ project, workspace }) => {
  await workspace.write(BASELINE);
  const body = (name, assertion) => `test('${name}', async ({ terminal }) => {
    await sh(terminal, 'stty -echo; echo Deployed; read; echo $LATER');
    await expect(terminal).toContainText('Deployed');
    await Promise.all([expect(terminal).${assertion}, terminal.press('Enter')]);
  });`;
  await project.spec(`test.use({ snapshotOptions: { stable: true, settle: 20_000 } });
    ${body('text', `toMatchTextSnapshot('s.txt')`)}
    ${body('off', `toMatchTextSnapshot('s.txt', { stable: false })`)}
    ${body('picture', `toHaveScreenshot('s.png', { cursor: false })`)}`);
  expect((await project.test(['--update'])).exitCode).toBe(0);
  const { stdout } = await project.test(['--reporter=json'], { LATER: 'ERROR' });
  expect(JSON.parse(stdout).suites[0].specs.map(({ ok }) => ok)).toEqual([false, true, false]);
});
