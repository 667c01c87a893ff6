import { expect } from '../../support/index.ts';
import { test } from './in-process.ts';

test('no secret, and no line of one, gets into a saved spec', async ({ start, workspace }) => {
  const send = await start('read -sp "Key: " a; read -s b; echo; echo "Using key $a now"; echo Bye', {
    env: { HINT: 'is staplecorrect' },
  });
  const replies = [
    await send('submit', { secret: true, text: 'horsebattery\nstaplecorrect' }),
    await send('expect', { text: 'key horsebattery' }),
    await send('history', { not: true, text: 'staplecorrect' }),
    await send('history', { not: true, regex: true, text: '^staplecorrect\\d' }),
    await send('expect', { exit: 0 }),
    await send('save', { path: 'flow.spec.ts', replay: true, title: 'takes horsebattery' }),
  ];
  const spec = await workspace.read('flow.spec.ts');
  expect(replies.filter(({ status }) => status !== 'ok')).toEqual([]);
  expect(JSON.stringify([spec, replies])).not.toMatch(/horse|staple/);
  expect(spec).toContain("not.toHaveShown(secret.split('\\n')[1]");
  expect(replies.at(-1).text).toContain('The replay passed');
});

test('no field of a secret gets into an assertion, a wait, a snapshot or the title, and the spec passes', async ({
  start,
  workspace,
  project,
}) => {
  const secret = 'left_BBB\tright_CCC';
  const send = await start(
    'read -sp "Key: " a b; printf "\\ngot: $a\\t$b\\nSigned in as $b\\n"; read -p "Go on as $a? "; read -p "Sure, $b? "',
  );
  const replies = [
    await send('submit', { secret: true, text: secret }),
    await send('history', { text: 'right_CCC' }),
    await send('expect', { regex: true, text: 'left_BBB\\s+right_CCC' }),
    await send('submit'),
    await send('expect', { text: 'Sure' }),
    await send('snapshot'),
    await send('submit', { text: 'right_CCC' }),
    await send('expect', { exit: 0 }),
    await send('save', { path: 'flow.spec.ts', replay: true, title: 'as right_CCC' }),
  ];
  const spec = await workspace.read('flow.spec.ts');
  expect(replies.filter(({ status }) => status !== 'ok')).toEqual([]);
  expect(JSON.stringify([spec, replies.map(({ code }) => code), replies.at(-1).message])).not.toMatch(
    /left_|BBB|right|CCC/,
  );
  expect(spec).toContain("toContainText('Go on as ' + secret.split(/\\s+/)[0] + '?')");
  expect(spec).toContain('toMatchInlineTextSnapshot');
  const { exitCode, output } = await project.test([], { TEST_SECRET: secret });
  expect(exitCode, spec + output).toBe(0);
});

test('a name that was typed before a password stays in the spec, though the password starts with it', async ({
  start,
  workspace,
}) => {
  const send = await start('read -p "User: " user; clear; read -sp "Password: "; echo; echo "Welcome, $user"');
  await send('submit', { text: 'admin' });
  await send('expect', { text: 'Password:' });
  await send('submit', { text: 'admin123' });
  await send('expect', { exit: 0 });
  await send('save', { path: 'flow.spec.ts' });
  expect(await workspace.read('flow.spec.ts')).toMatch(/submit\('admin'\).*submit\(password, .*'Welcome, admin'/s);
});
