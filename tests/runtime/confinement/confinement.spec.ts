// Every target here is the test's own: its folders, its child and its loopback server.
import { existsSync, readFileSync } from 'node:fs';
import { confined, proveConfinement } from '#confinement';
import { expect, failure, internalsOf, test } from '../../support/index.ts';

const WAY_OUT = 'Try another way.';

function confine(terminal, allowance) {
  internalsOf(terminal).supervisor.wrapLaunch = (launch) => confined(launch, allowance);
}

test('the probe passes here @linux', () => proveConfinement(WAY_OUT));

test('the probe names each limit that does not hold @linux', async () => {
  expect(await failure(proveConfinement(WAY_OUT, (command) => command))).toMatch(
    /could still write outside its folder \(.*\), signal other processes \(.* 6\.12\) and connect out \(.*\)\. Try another way\.$/,
  );
  const mayWriteAnywhere = (command, allowance) => {
    const { args, ...rest } = confined(command, allowance);
    return { ...rest, args: ['--write', '/', ...args] };
  };
  expect(await failure(proveConfinement(WAY_OUT, mayWriteAnywhere))).toMatch(/still write outside[^,]*\)\. Try/);
});

test('a probe that cannot run is a refusal', async () => {
  const broken = (command) => ({ ...command, file: '/bin/sh', args: ['-c', 'echo No Landlock >&2; exit 126'] });
  expect(await failure(proveConfinement(WAY_OUT, broken))).toContain('the probe did not run (No Landlock)');
});

test('a confined program and its children write only in their folder @linux', async ({ terminal, workspace }) => {
  await workspace.write({ '~/old': 'text' });
  confine(terminal, { folder: workspace.dir });
  const script = `echo a > own; mkdir sub; mv own sub/; echo b > $(mktemp); echo c > /dev/null; echo d > /dev/stdout
    ln -s ~/old link; { echo x > link; echo x > ~/new; rm ~/old; mv ~/old .; ln ~/old hard; mkdir ~/sub; } 2>&1 | wc -l`;
  await terminal.spawn('bash', ['-c', script], { cwd: workspace.dir });
  await expect(terminal).toHaveExited();
  await expect(terminal).toHaveText('d\n6');
  expect(await workspace.read('sub/own')).toBe('a\n');
  expect([readFileSync(workspace.path('~/old'), 'utf8'), existsSync(workspace.path('~/new'))]).toEqual(['text', false]);
});

test('it signals only its own processes @linux', async ({ terminal, openTerminal, workspace }) => {
  const bystander = await openTerminal();
  await bystander.spawn('cat');
  confine(terminal, { folder: workspace.dir });
  await terminal.spawn('bash', ['-c', `kill ${bystander.pid} || echo refused; sleep 100 & kill $! && echo allowed`]);
  await expect(terminal).toContainText(/refused\nallowed/);
});

for (const isAllowed of [true, false]) {
  test(`it ${isAllowed ? 'reaches' : 'is kept from'} a server @linux`, async ({ terminal, server, workspace }) => {
    const port = Number(new URL(server.url).port);
    confine(terminal, { folder: workspace.dir, port: isAllowed ? port : undefined });
    await terminal.spawn('bash', ['-c', `: > /dev/tcp/127.0.0.1/${port}`]);
    await expect(terminal).toHaveExited({ exitCode: Number(!isAllowed) });
  });
}

for (const [title, script, disturb, status] of [
  ['a handled Ctrl-C', `trap 'exit 7' INT`, (terminal) => terminal.press('Control+C'), { exitCode: 7 }],
  ['Ctrl-C', ':', (terminal) => terminal.press('Control+C'), { signal: 'SIGINT' }],
  ['SIGTERM', ':', (terminal) => terminal.kill('SIGTERM'), { signal: 'SIGTERM' }],
]) {
  test(`${title} ends a confined program as it does any other @linux`, async ({ terminal, workspace }) => {
    confine(terminal, { folder: workspace.dir });
    await terminal.spawn('bash', ['-c', `${script}; echo $0 $$; while :; do read -t 0.05; done`]);
    await expect(terminal).toHaveText(`bash ${terminal.pid}`);
    await disturb(terminal);
    await expect(terminal).toHaveExited(status);
  });
}

test('on macOS, a path is a parameter and never a part of the profile', ({ workspace }) => {
  const folder = workspace.path('a") (allow default');
  const { file, args } = confined({ file: '/bin/ls', command: 'ls', args: ['-l'], env: {} }, { folder }, 'darwin');
  expect([file, args[3], ...args.slice(-2)]).toEqual(['/usr/bin/sandbox-exec', `PATH0=${folder}`, '/bin/ls', '-l']);
  expect(args[1]).not.toContain(folder);
});

test('check --confine keeps a program from the folder @linux', async ({ project, workspace }) => {
  const command = ['bash', '-c', 'touch ~/own && ! touch made'];
  const { exitCode, stderr } = await project.stagelight(['check', '--confine', '--only', 'restores', '--', ...command]);
  expect([exitCode, existsSync(workspace.path('made'))]).toEqual([0, false]);
  expect(stderr).toContain('exited with code 0');
});
