// What macOS hides or refuses, with its kernel imitated.
import { Lineage } from '../../../dist/platform/unix/lineage.js';
import { keepingLoaderVariables } from '../../../dist/platform/unix/mac/loader-variables.js';
import { macTable } from '../../../dist/platform/unix/mac/process-table.js';
import { expect, isAlive, test } from '../../support/index.ts';

const PRELUDE = `import { createTerminal, expect } from ${JSON.stringify(import.meta.resolve('stagelight/driver'))};
  const terminal = createTerminal();
  const verdict = (assertion) => assertion.then(() => 'passed', (error) => error.message);`;

const onMac = (project, mode, script) =>
  project.node(['--input-type=module', '-e', `${PRELUDE}\n${script}\nawait terminal.close();`], {
    STAGELIGHT_SPAWN_HELPER: mode,
  });

test('in a sandbox that hides processes, programs run and end, and only claims about processes fail', async ({
  project,
}) => {
  const { output, exitCode } = await onMac(
    project,
    'sandboxed',
    `await terminal.spawn('echo', ['hi']);
    await expect(terminal).toHaveExited({ exitCode: 0 });
    await expect(terminal).toHaveText('hi');
    console.log(await verdict(expect(terminal).toHaveNoLeftoverProcesses()));
    console.log(await verdict(expect(terminal).not.toHaveNoLeftoverProcesses()));
    const other = createTerminal({ shutdown: { signal: 'SIGTERM', grace: 30_000 } });
    await other.clock.pauseAt(0);
    await other.spawn('node', ['-e', 'setInterval(() => console.log("tick", process.pid), 1000); console.log("ready")']);
    await expect(other).toContainText('ready');
    await other.clock.runFor(1000);
    console.log(await other.getByText(/tick \\d+/).textContent());
    await other.close();
    await terminal.spawn('bash', ['-c', 'set -m; sleep 90 & echo "job $!."; wait']);
    console.log(await terminal.getByText(/job \\d+\\./).textContent());`,
  );
  expect(output).toMatch(/^(This system refuses to list processes \(EPERM\).*\n){2}tick \d+\njob \d+\.\n$/);
  expect(exitCode).toBe(0);
  expect(
    output
      .match(/(?<=tick |job )\d+/g)
      .map(Number)
      .filter(isAlive),
  ).toEqual([]);
});

test('a detached system program is found and killed, if it was seen while its parent lived', async ({ project }) => {
  const { output } = await onMac(
    project,
    'restricted',
    `await terminal.spawn('bash', ['-c', 'setsid sleep 91 & echo started; read']);
    await expect(terminal).toContainText('started');
    await terminal.waitForStable();
    await terminal.press('Enter');
    console.log(await verdict(expect(terminal).toHaveNoLeftoverProcesses()));`,
  );
  expect(isAlive(Number(/Received: pid (\d+): sleep 91/.exec(output)[1]))).toBe(false);
});

test('a detached system program that was never seen with its parent does not pass as no leftover', async ({
  project,
}) => {
  const { output } = await onMac(
    project,
    'restricted',
    `await terminal.spawn('bash', ['-c', 'read; (setsid sleep 92 &)']);
    await terminal.press('Enter');
    console.log(await verdict(expect(terminal).toHaveNoLeftoverProcesses()));`,
  );
  // It is a plain failure in the rare run in which a listing catches the brief parent.
  expect(output).toMatch(/(is not known|Received:).*pid \d+: sleep 92/s);
});

test("an orphan in another terminal's session is no possible leftover", async ({ project }) => {
  const { output } = await onMac(
    project,
    'restricted',
    `await terminal.spawn('bash', ['-c', 'read']);
    const other = createTerminal();
    await other.spawn('bash', ['-c', '(sleep 89 &); echo started; read']);
    await expect(other).toContainText('started');
    await terminal.press('Enter');
    console.log(await verdict(expect(terminal).toHaveNoLeftoverProcesses()));
    await other.close();`,
  );
  expect(output).not.toContain('sleep 89');
  expect(output).toMatch(/^(passed|Whether a process)/);
});

const PROGRAM = 100n;
for (const [name, { parentId = 150n, id = 200n, parent = 1, ...invocation }, verdict] of [
  ['a child of the program', { parentId: PROGRAM }, 'member'],
  ['an orphan that hides its environment', {}, 'possible'],
  ['an orphan with a cleared environment', { file: '/opt/node', variables: ['PATH=/bin'] }, 'possible'],
  ['an orphan that started another program', { parentId: 1n }, 'possible'],
  ["an orphan with someone else's environment", { variables: ['HOME=/Users/me'] }, 'foreign'],
  ['a daemon of the system that something else started', { file: '/usr/sbin/httpd' }, 'possible'],
  ['a service of the system', { parentId: 1n, file: '/System/Library/mdworker_shared' }, 'foreign'],
  ['an orphan whose parent was older than the program', { parentId: 50n }, 'foreign'],
  ['an orphan that is older than the program', { id: 90n, parentId: 1n }, 'foreign'],
  ['a process that has a parent', { parent: 77 }, 'foreign'],
] as const) {
  test(`${name} counts as ${verdict}`, () => {
    const [info] = macTable({
      pids: () => [process.pid],
      identity: () => ({ id, parentId }),
      status: (pid) => (pid === process.pid ? { parent, user: process.getuid(), isZombie: false } : undefined),
      invocation: () => ({ file: '/bin/sleep', args: [], variables: [], ...invocation }),
    }).all();
    const lineage = new Lineage();
    lineage.remember([{ descent: { id: PROGRAM } }]);
    expect(lineage.includes(info) ? 'member' : lineage.mayInclude(info) ? 'possible' : 'foreign').toBe(verdict);
  });
}

const LEAKS = ['restores', '--', 'bash', '-c', 'sleep 93 & echo done'];
const SPINS = ['no-input', '--', 'bash', '-c', 'echo "name?"; while :; do read; done'];
for (const [mode, args, status, message] of [
  ['plain', LEAKS, 'failed', 'lives on'],
  ['plain', SPINS, 'failed', 'it spins'],
  ['sandboxed', LEAKS, 'skipped', 'refuses to list processes'],
  ['sandboxed', ['restores', '--', 'printf', '\\033[?25lhi'], 'failed', 'cursor hidden'],
  ['sandboxed', SPINS, 'skipped', 'Whether it spins is not known'],
] as const) {
  test(`check ${args[0]} is ${status} on a ${mode} Mac @full`, async ({ project }) => {
    const { stdout } = await project.stagelight(['check', '--json', '--only', ...args], {
      STAGELIGHT_SPAWN_HELPER: mode,
    });
    expect(JSON.parse(stdout).checks).toMatchObject([{ status, message: expect.stringContaining(message) }]);
  });
}

test("the loader's variables are set again behind a wrapper", () => {
  expect(keepingLoaderVariables(['app', '-v'], { PATH: '/bin', DYLD_X: undefined })).toEqual(['app', '-v']);
  expect(keepingLoaderVariables(['app'], { DYLD_LIBRARY_PATH: '/a b' })).toEqual([
    '/usr/bin/env',
    'DYLD_LIBRARY_PATH=/a b',
    'app',
  ]);
});
