import { base64, escapes } from '../../support/emulators.ts';
import { briefly, expect, failure, test } from '../../support/index.ts';

/** Starts a program that prints the first part at once, and each further part after a line of input. */
const printing = (terminal, ...parts) =>
  terminal.spawn('bash', [
    '-c',
    'printf %s "$0"; for part; do read -s; printf %s "$part"; done',
    ...parts.map(escapes),
  ]);

test('the bell is counted', async ({ terminal }) => {
  await printing(terminal, 'up', '\x07', '\x07');
  expect(await failure(expect(terminal).toHaveRungBell(briefly))).toContain('it has not rung');
  expect(await failure(expect(terminal).not.toHaveRungBell(briefly))).toContain('the program to exit first');
  expect(await failure(expect(terminal).toHaveRungBell({ count: 0, ...briefly }))).toContain(
    'the program to exit first',
  );
  await expect(terminal).not.toHaveRungBell({ soFar: true });
  await terminal.press('Enter');
  await expect(terminal).toHaveRungBell({ count: 1 });
  expect(await failure(expect(terminal).not.toHaveRungBell({ count: 2, ...briefly }))).toContain('to exit first');
  const since = terminal.mark();
  await terminal.press('Enter');
  await terminal.waitForExit();
  await expect(terminal).toHaveRungBell({ count: 1, since });
  expect(await failure(expect(terminal).toHaveRungBell({ count: 1 }))).toContain('it rang 2 times');
  await printing(terminal, 'again');
  await expect(terminal).not.toHaveRungBell();
});

test('a notification is found by its title or its body', async ({ terminal }) => {
  await printing(terminal, '^]777;notify;Build;3 passed|', '^]9;failed|');
  await expect(terminal).toHaveNotified('Build');
  await expect(terminal).toHaveNotified(/^\d passed$/);
  expect(await failure(expect(terminal).toHaveNotified('failed', briefly))).toContain('Received: "Build: 3 passed"');
  const [message] = await Promise.all([
    failure(expect(terminal).not.toHaveNotified('failed')),
    terminal.press('Enter'),
  ]);
  expect(message).toContain('no notification with "failed"');
});

test('progress is followed', async ({ terminal }) => {
  await printing(terminal, '^]9;4;1;40|', '^]9;4;0|');
  await expect(terminal).toHaveProgress({ state: 'normal', percent: 40 });
  expect(await failure(expect(terminal).toHaveProgress({ percent: 41 }, briefly))).toContain('percent: 40');
  expect(await failure(expect(terminal).not.toHaveProgress({ state: 'done' }))).toContain('must be one of');
  await terminal.press('Enter');
  await expect(terminal).toHaveProgress({ state: 'none' });
  await failure(expect(terminal).toHaveProgress({ percent: 0 }));
});

test('the clipboard works both ways', async ({ terminal, sh }) => {
  await printing(terminal, `^]52;c;${base64('copied')}|`);
  await expect(terminal).toHaveClipboard('copied');
  expect(await failure(expect(terminal).toHaveClipboard('copy'))).toContain('Received: "copied"');
  expect(await terminal.clipboard.read()).toBe('copied');
  await terminal.waitForExit();
  await terminal.clipboard.write('pasted');
  await sh(
    String.raw`stty raw -echo; printf '\e]52;c;?\a'; read -rd $'\a' reply; echo "${'$'}{reply##*;}" | base64 -d`,
  );
  await expect(terminal).toHaveText('pasted');
});

test('the dumb profile has no bell, clipboard or replies, and failures say so', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: 'dumb' });
  await terminal.spawn('bash', ['-c', String.raw`printf "$TERM\a\e[6n"; read`]);
  await expect(terminal).toHaveText('dumb');
  expect(await failure(expect(terminal).not.toHaveRungBell())).toContain("The 'dumb' profile does not have a bell");
  expect(await failure(terminal.clipboard.read())).toContain('does not have a clipboard');
  expect(await failure(expect(terminal).toHaveText('answered', briefly))).toContain(
    "the 'dumb' profile left these unanswered: ESC[6n (the cursor's position)",
  );
});
