import { existsSync } from 'node:fs';
import { expect } from '../../support/index.ts';
import { GREETER, test } from './in-process.ts';

const containing = expect.stringContaining;

test('each command is answered with its code and the rows that changed', async ({ start }) => {
  const send = await start(GREETER.replace('echo "Hello', 'sleep 0.3; echo "Hello'));
  expect((await send('submit', { text: 'Ada' })).text).toMatch(
    /^await terminal.submit\('Ada'\);\n {2}1 │ Name\? Ada\n {2}2 │ Hello, Ada\n/,
  );
  expect(await send('expect', { text: 'Hello, A.a', regex: true })).toMatchObject({
    status: 'ok',
    text: 'await expect(terminal).toContainText(/Hello, A.a/);',
  });
  expect(await send('expect', { text: 'Goodbye', timeout: 50 })).toMatchObject({
    status: 'failed',
    text: containing('2 │ Hello, Ada'),
  });
  expect(await send('history', { text: 'Thinking' })).toMatchObject({ status: 'ok', message: containing('Yes: ') });
  expect((await send('history', { text: 'Error' })).status).toBe('failed');
  expect((await send('history', { text: 'Error', not: true })).status).toBe('ok');
  expect((await send('expect', { text: 'Ada' })).message).toContain('its echo alone');
  const last = await send('submit', { text: 'hunter2' });
  expect(last).toMatchObject({ status: 'ok', code: 'await terminal.submit(password, { secret: true });' });
  expect((await send('expect', { exit: 1 })).status).toBe('failed');
  expect(await send('expect', { exit: 0 })).toMatchObject({ status: 'ok', exit: { exitCode: 0 } });
  expect(JSON.stringify([last, await send('screen')])).not.toContain('hunter2');
});

test('a saved spec has the commands that succeeded, and replaces a file only by force', async ({
  start,
  workspace,
}) => {
  const send = await start('read -p "Name? " name; echo "Hello, $name"');
  await send('expect', { text: 'Goodbye', timeout: 50 });
  await send('submit', { text: 'Ada' });
  await send('history', { text: 'Error', not: true });
  await send('expect', { exit: 0 });
  expect((await send('save', { path: 'flow.spec.ts', replay: true })).text).toContain('The replay passed');
  const source = `import { expect, test } from 'stagelight';

test('bash program.sh', async ({ terminal }) => {
  await terminal.spawn('bash', ['program.sh']);
  await expect(terminal).toContainText('Name?');
  await terminal.submit('Ada');

  await expect(terminal).not.toHaveShown('Error', { soFar: true });
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toContainText('Hello, Ada');
  await expect(terminal).toBeRestored();
});
`;
  // On a busy machine the program is slow, and its waits are given more time.
  const saved = async () =>
    (await workspace.read('flow.spec.ts')).replace(/, \{ timeout: [\d_]+ \}| {2}test\.setTimeout.*\n/g, '');
  expect(await saved()).toBe(source);
  expect((await send('save', { path: 'flow.spec.ts', vitest: true })).status).toBe('error');
  expect(await saved()).toBe(source);
  await send('save', { path: 'flow.spec.ts', vitest: true, force: true });
  expect(await saved()).toBe(source.replace("'stagelight'", "'stagelight/vitest'"));
});

test('a replay that fails says so, and leaves the spec as it was', async ({ start, workspace }) => {
  const send = await start('[ -e ran ] && exit 3; touch ran; echo First time');
  await send('expect', { exit: 0 });
  expect(await send('save', { path: 'flow.spec.ts', replay: true })).toMatchObject({
    status: 'failed',
    message: containing('The replay failed'),
  });
  expect(await workspace.read('flow.spec.ts')).toContain("toContainText('First time')");
});

test('a program that was started in a copy is replayed in a fresh one', async ({ start, workspace }) => {
  await workspace.write({ 'files/program.sh': '[ -e ran ] && exit 3; touch ran; echo First time' });
  const send = await start('', { copy: 'files' });
  await send('expect', { exit: 0 });
  await send('snapshot');
  expect((await send('save', { path: 'flow.spec.ts', replay: true })).status).toBe('ok');
  expect(await workspace.read('flow.spec.ts')).toContain(
    "await workspace.copy('files');\n  await terminal.spawn('bash', ['program.sh'], { cwd: workspace.dir });",
  );
  expect(existsSync(workspace.path('files/ran'))).toBe(false);
});

test('menus, the mouse and a resize', async ({ start }) => {
  const send = await start('printf "apple\\nbanana\\ncherry\\n" | fzf --reverse');
  await send('expect', { text: '3/3', timeout: 30_000 });
  expect((await send('press', { keys: ['ArrowDown'] })).rows).toEqual([
    expect.objectContaining({ text: '  apple' }),
    expect.objectContaining({ highlighted: [containing('banana')] }),
  ]);
  expect((await send('click', { text: 'cherry' })).rows.at(-1).highlighted[0]).toContain('cherry');
  expect((await send('resize', { cols: 40, rows: 10 })).code).toBe('await terminal.resize(40, 10);');
  expect(await send('choose', { label: 'durian' })).toMatchObject({
    status: 'failed',
    message: containing('no entry has that text'),
  });
  expect(await send('choose', { label: 'apple' })).toMatchObject({ exit: { exitCode: 0 } });
  expect((await send('press', { keys: ['Enter'] })).status).toBe('failed');
});

test('the screen comes with its styles on request', async ({ start }) => {
  const send = await start('printf "──── styles\\n\\033[1mbold\\033[m"; read');
  await send('expect', { text: 'bold' });
  expect((await send('screen', { styles: true })).message).toMatch(/^row 1: 0-3 bold\ncursor: [^\n]*$/);
  expect((await send('screen')).message).toBeUndefined();
});

test('a wrong command is an error that says why, and sends nothing', async ({ start }) => {
  const send = await start(GREETER);
  for (const [command, args, message] of [
    ['press', { keys: ['a', 'Entre'] }, 'Enter'],
    ['expect', { text: '(', regex: true }, 'Invalid regular expression'],
    ['expect', {}, 'needs a text, or an exit code'],
    ['expect', { not: true, exit: 0 }, 'not goes with a text'],
    ['expect', { text: 'a', timeout: 0 }, 'it must be more'],
    ['click', { row: 1 }, 'both a row and a col'],
    ['dance', {}, 'has no command dance'],
  ])
    expect(await send(command, args)).toMatchObject({ status: 'error', message: containing(message) });
  expect((await send('type', { text: 'x' })).rows).toEqual([{ row: 1, text: 'Name? x' }]);
});

test('a replay does not weaken a wait to hide another outcome', async ({ start, workspace }) => {
  const send = await start('[ -e ran ] && state=Refused || state=Deployed; touch ran; echo "$state the site"');
  await send('expect', { exit: 0 });
  expect(await send('save', { path: 'flow.spec.ts', replay: true })).toMatchObject({
    status: 'failed',
    message: containing("showed 'Deployed' where 4 replays all show 'Refused'"),
  });
  expect(await workspace.read('flow.spec.ts')).toContain("toContainText('Deployed the site')");
});

test('the keys of a choose that failed are in the spec', async ({ start, workspace }) => {
  const send = await start('echo "picked $(printf "Build\\nDeploy\\nQuit\\n" | fzf --sync --layout=reverse-list)"');
  await send('expect', { text: '3/3', timeout: 30_000 });
  await send('press', { keys: ['ArrowDown'] });
  expect((await send('choose', { label: 'Biuld' })).status).toBe('failed');
  const [picked] = /picked \w+/.exec(JSON.stringify(await send('press', { keys: ['Enter'] })));
  await send('expect', { exit: 0 });
  expect(picked).not.toBe('picked Deploy');
  expect((await send('save', { path: 'flow.spec.ts', replay: true })).text).toMatch(/\nThe replay passed/);
  expect(await workspace.read('flow.spec.ts')).toContain(`toContainText('${picked}')`);
});
