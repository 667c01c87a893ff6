import { existsSync, symlinkSync } from 'node:fs';
import { createTerminal } from 'stagelight/driver';
import { History } from '#history';
import { formatRecording, parseRecording } from '#recording';
import { base64, escapes, kitty, pixels, sixel } from '../../support/emulators.ts';
import { briefly, expect, failure, internalsOf, test } from '../../support/index.ts';

test.use({ terminalOptions: { profile: 'modern', cols: 120 } });

/** Starts a program that prints some output, and then displays the input that it gets. */
async function showingInput(terminal, output = '') {
  await terminal.spawn('bash', ['-c', 'stty raw -echo; printf "%s> " "$0"; cat -v', escapes(output)]);
  await expect(terminal).toContainText('>');
}

const stored = (terminal) => parseRecording(formatRecording(internalsOf(terminal).state.redactor.recording()));

test('keys go down, repeat and come up, and a held modifier applies to keys and clicks', async ({ terminal }) => {
  await showingInput(terminal, '^[>11u^[?1000;1006h');
  for (const key of ['Shift', 'a', 'a']) await terminal.keyboard.down(key);
  await terminal.mouse.click({ row: 0, col: 0 });
  for (const key of ['a', 'Shift', 'Shift']) await terminal.keyboard.up(key);
  await terminal.submit('b');
  await expect(terminal).toHaveText(
    '> ^[[57441;2u^[[97;2u^[[97;2:2u^[[<4;1;1M^[[<4;1;1m^[[97;2:3u^[[57441;1:3u^[[98u^[[98;1:3u^[[13u^[[13;1:3u',
  );
});

test('a failure tells of a lost modifier, and of a fast Enter', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: 'xterm' });
  await showingInput(terminal);
  await terminal.press('Shift+Enter');
  await terminal.submit('a');
  const lost = "Shift+Enter was sent without Shift, in the 'xterm' profile; profile: 'modern' lets a program ask";
  for (const wait of [() => expect(terminal).toContainText('never', briefly), () => terminal.waitForExit(briefly)])
    expect(await failure(wait)).toMatch(new RegExp(`${lost.replace('+', '.')}.*give submit a { delay }`, 's'));
  await terminal.press('b');
  expect(await failure(terminal.waitForExit(briefly))).not.toContain('delay');
  expect(await failure(terminal.press('F13'))).toContain('F13 sends nothing');
});

test('the wheel sends arrow keys on the alternate screen', async ({ terminal, openTerminal }) => {
  await showingInput(terminal, '^[?1049h^[?1h');
  await terminal.mouse.wheel(0, -2);
  await expect(terminal).toHaveText('> ^[OA^[OA');
  const asked = await openTerminal({ profile: 'xterm' });
  const unasked = await openTerminal({ profile: 'xterm' });
  await showingInput(asked, '^[?1049h^[?1007h');
  await asked.mouse.wheel(0, 1);
  await expect(asked).toHaveText('> ^[[B');
  await showingInput(unasked, '^[?1049h');
  expect(await failure(unasked.mouse.wheel(0, 1))).toContain('mouse reporting off');
});

test('a new theme is told, drawn and recorded', async ({ terminal }) => {
  await showingInput(terminal, '^[?2031h');
  await terminal.setTheme('light');
  await expect(terminal).toHaveText('> ^[[?997;2n');
  const history = new History(stored(terminal)).catchUp();
  expect(history.screenAt(history.momentAfter(Infinity)).colors.background).toBe('#fcfcfa');
  expect(await failure(terminal.setTheme('blue'))).toContain('There is no theme "blue"');
});

test('a handler answers a sequence, in place of the terminal', async ({ terminal }) => {
  terminal.onSequence(/\]5522;(\w+)/, ([, word]) => `<${word}>`);
  const stop = terminal.onSequence('\x1b[c', () => '<mine>');
  await showingInput(terminal, '^]5522;hi|^[5n^[c');
  await expect(terminal).toHaveText('> <hi>^[[0n<mine>');
  stop();

  const other = createTerminal();
  other.onSequence(/m/, () => {
    throw new Error('no colours');
  });
  await other.spawn('printf', ['\x1b[31mred']);
  await expect(other).toHaveText('red');
  expect(await failure(other.close())).toContain('A handler of onSequence failed: no colours');
});

test('no secret is stored in the encoding of keys, or of the clipboard', async ({ terminal }) => {
  await terminal.clipboard.write('a hunter2', { secret: true });
  await terminal.spawn('bash', [
    '-c',
    `stty raw -echo; printf "$0"; cat >/dev/null`,
    escapes(`^[>11u^]52;c;?\x07^]52;c;${base64('is a hunter2')}\x07up`),
  ]);
  await expect(terminal).toHaveText('up');
  await terminal.type('zzzzzz', { secret: true });
  await terminal.type('y');
  const text = formatRecording(stored(terminal)).split('\n').slice(2).join('');
  expect(text).not.toMatch(new RegExp(`${base64('a hunter2')}|${base64('is a hunter2')}|\\[122`));
  expect(text).toContain('[121u');
});

test('an image is read from the workspace and kept in the recording, but not from elsewhere', async ({
  terminal,
  workspace,
}) => {
  await workspace.write({ 'red.rgb': pixels([255, 0, 0]), 'tty-graphics-protocol.rgb': pixels([0, 255, 0]) });
  symlinkSync('/etc/passwd', workspace.path('link'));
  const named = (path, keys) => `^_Ga=T,f=24,s=18,v=40,${keys};${base64(path)}|`;
  const files = [
    named('/etc/passwd', 'i=1,t=f,s=1,v=1'),
    named(workspace.path('link'), 'i=2,t=f,s=1,v=1'),
    named(workspace.path('red.rgb'), 't=t'),
    named(workspace.path('tty-graphics-protocol.rgb'), 't=t'),
  ];
  await showingInput(terminal, files.join(''));
  await expect(terminal).toContainText(/i=1;EBADF.*i=2;EBADF/s);
  expect(terminal.images()).toEqual([
    { protocol: 'kitty', row: 0, col: 0, rows: 2, cols: 2, width: 18, height: 40 },
    { protocol: 'kitty', row: 1, col: 2, rows: 2, cols: 2, width: 18, height: 40 },
  ]);
  expect(['red.rgb', 'tty-graphics-protocol.rgb'].map((name) => existsSync(workspace.path(name)))).toEqual([
    true,
    false,
  ]);
  const history = new History(stored(terminal)).catchUp();
  expect(history.screenAt(history.momentAfter(Infinity)).pictures).toEqual(terminal.screen().pictures);
});

test('a baseline tells pictures and colours apart', async ({ openTerminal }) => {
  const shot = async (name, output, profile = 'modern') => {
    const terminal = await openTerminal({ cols: 10, rows: 3, profile });
    await terminal.spawn('printf', ['%s', escapes(output)]);
    await terminal.waitForExit();
    await expect(terminal).toHaveScreenshot(name, { cursor: false });
  };
  await shot('picture.png', sixel());
  await shot('picture.png', kitty());
  expect(await failure(shot('picture.png', sixel('0;100;0')))).toContain('images: not those of the baseline');
  expect(await failure(shot('picture.png', sixel(), 'xterm'))).toContain(
    "an image was sent and not drawn: sixel, and the 'xterm' profile",
  );
  await shot('text.png', 'x');
  await shot('text.png', '^]4;200;red|x');
  expect(await failure(shot('text.png', '^]11;#123456|x'))).toContain('colour background: #15171c → #123456');
});
