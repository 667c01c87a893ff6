import { expect } from '../../support/index.ts';
import { test } from './in-process.ts';

const inEmpty = (script, more = {}) => ['', { args: ['-c', script], empty: true, ...more }];

test('a watch mode is recorded with the edit that woke it, and with the file that it wrote', async ({ start }) => {
  const send = await start(
    ...inEmpty(
      'echo Watching; until [ -s src/a.txt ]; do sleep 0.01; done; tr a-z A-Z <src/a.txt >out.txt; echo Built; read',
    ),
  );
  expect((await send('write', { path: 'src/a.txt', text: 'hello\n' })).text).toContain('│ Built');
  expect((await send('write', { path: '../a.txt', text: '' })).message).toContain('outside the workspace');
  const { status, text } = await send('save', { path: 'flow.spec.ts', replay: true, title: 'watch' });
  expect([status, text]).toEqual([
    'ok',
    expect.stringContaining(`  await expect(terminal).toContainText('Watching');
  await workspace.write({ 'src/a.txt': 'hello\\n' });

  await expect(terminal).toContainText('Built');

  await expect(workspace).toHaveFile('out.txt', 'HELLO');
});`),
  ]);
});

test("write never touches the user's own folder", async ({ start }) => {
  const send = await start('echo up; read');
  expect(await send('write', { path: 'program.sh', text: '' })).toMatchObject({
    status: 'error',
    message: expect.stringContaining('--copy <folder> or --empty'),
  });
});

test('a replay weakens a file that varies @full', async ({ start }) => {
  const letters = '$(tr -dc g-z </dev/urandom | head -c 12)';
  const send = await start(...inEmpty(`echo ${letters} >key; touch tmp-${letters}; echo Done`));
  const { status, text } = await send('save', { path: 'flow.spec.ts', replay: true });
  expect([status, text.match(/toHaveFile.*/g)]).toEqual(['ok', ["toHaveFile('key');"]]);
});

test('a replay fails if the program no longer writes a file @full', async ({ start, workspace }) => {
  const once = workspace.path('once');
  const send = await start(...inEmpty(`[ -e ${once} ] || touch ${once} out.txt; echo Done`));
  expect(await send('save', { path: 'flow.spec.ts', replay: true })).toMatchObject({
    status: 'failed',
    message: expect.stringContaining("'out.txt' is not as it was recorded"),
  });
});

test('a time, a seed and a profile reach the program and the spec', async ({ start }) => {
  const script = 'console.log("Day", new Date().getDay(), process.env.TERM, "dice", Math.ceil(Math.random() * 100))';
  const send = await start('', {
    command: 'node',
    args: ['-e', script],
    time: '2030-01-31T23:30:00Z',
    seed: 1,
    profile: 'dumb',
  });
  const { status, text } = await send('save', { path: 'flow.spec.ts', replay: true });
  expect(status).toBe('ok');
  expect(text).toContain(`async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: 'dumb', seed: 1, timezoneId: 'UTC' });
  await terminal.clock.install({ time: '2030-01-31T23:30:00Z' });`);
  expect(text).toMatch(/toContainText\('Day 4 dumb dice \d+'\)/);
});

test('after an edit, a line that an earlier build printed does not count', async ({ start }) => {
  const send = await start(...inEmpty('echo Built; until [ -s good ]; do sleep 0.01; done; echo Built; read'));
  await send('write', { path: 'good', text: 'x' });
  expect((await send('expect', { text: 'Built' })).code).toContain("toHaveShown('Built', { since: beforeEdit1 })");
  expect((await send('save', { path: 'flow.spec.ts', replay: true })).text).toMatch(
    /const beforeEdit1 = terminal.mark\(\);\n {2}await workspace.write.*The replay passed/s,
  );
  await send('write', { path: 'ignored', text: 'x' });
  expect((await send('expect', { text: 'Built', timeout: 100 })).status).toBe('failed');
});

test("a script of the project is found from an empty folder, and a secret keeps files' texts out", async ({
  start,
}) => {
  const send = await start('read -sp "Password: " word; echo $word | base64 >login; echo Saved', {
    empty: true,
    script: 'program.sh',
  });
  await send('submit', { text: 'hunter2-long', secret: true });
  const { text } = await send('save', { path: 'flow.spec.ts' });
  expect(text).toMatch(/import \{ resolve \}.*spawn\('bash', \[resolve\('program.sh'\)\].*toHaveFile\('login'\);/s);
});
