// Profiles, slow and silent terminals, tiny windows, and input as it really arrives.
import { createTerminal } from 'stagelight/driver';
import { layerProfiles } from '#driver';
import { briefly, expect, failure, test } from '../../support/index.ts';

/** A program that writes something, and then shows what it reads. */
const asking = (output) => ['sh', ['-c', 'stty raw -echo; printf "%s> " "$0"; cat -v', output]];
/** A program that shows each read in brackets. */
const READS = [
  'node',
  [
    '-e',
    `process.stdin.setRawMode(true).on('data', (d) => process.stdout.write('[' + d.toString('hex') + ']')); console.log('go')`,
  ],
];

test('a profile sets the variables of its terminal, and a custom one adds its own', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: { base: 'tmux', env: { ZELLIJ: '0', TERM_PROGRAM: undefined } } });
  await terminal.spawn('sh', ['-c', 'echo "$TERM $ZELLIJ [$TERM_PROGRAM] $TMUX"']);
  await expect(terminal).toHaveText('tmux-256color 0 [] /dev/null/stagelight,0,0');
});

for (const [profile, message] of [
  ['kitty', /profile is "kitty"; it must be one of "xterm", .*"neovim"/],
  [{ base: 'kitty' }, /profile.base is "kitty"/],
  [{ reflow: true }, /profile has no option "reflow"/],
  [{ answers: 'no' }, /profile.answers is "no"; it must be one of true, false/],
  [{ answerDelay: -1 }, /profile.answerDelay is -1; it must be a number from 0 to 60000/],
  [['tmux'], /profile takes an object with any of base/],
])
  test(`the profile ${JSON.stringify(profile)} is refused`, () =>
    expect(() => createTerminal({ profile })).toThrow(message));

for (const [layers, result] of [
  [[undefined, undefined], 'xterm'],
  [['tmux', undefined], 'tmux'],
  [['tmux', 'dumb'], 'dumb'],
  [['tmux', { answers: false }], { base: 'tmux', answers: false, env: {} }],
  [[{ base: 'tmux', rewrap: false }, { base: 'screen' }], { base: 'screen' }],
])
  test(`the profiles ${JSON.stringify(layers)} are layered`, () => expect(layerProfiles(...layers)).toEqual(result));

test.describe("a project's profile", () => {
  test.use({ terminalProfile: 'screen', terminalOptions: { cols: 30 } });

  test('outlasts the options of a test', async ({ terminal }) => {
    await terminal.spawn('sh', ['-c', 'echo $TERM; stty size']);
    await expect(terminal).toHaveText('screen\n24 30');
  });
});

test('a silent terminal answers nothing, and a failure says so', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: { answers: false } });
  await terminal.spawn(...asking('\x1b[c'));
  await expect(terminal).toContainText('>');
  await terminal.type('x');
  await expect(terminal).toHaveText('> x');
  expect(await failure(expect(terminal).toContainText('?1;2c', briefly))).toContain(
    "the 'xterm' profile (with answers: false) left these unanswered: ESC[c",
  );
});

test('late answers keep their order, and come no sooner than their delay', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: { answerDelay: 200 } });
  const before = performance.now();
  await terminal.spawn(...asking('\x1b[6n\x1b[c'));
  await expect(terminal).toHaveText('> ^[[1;1R^[[?1;2c');
  expect(performance.now() - before).toBeGreaterThanOrEqual(200);
});

test('an answer that is on its way at the exit is left for the shell', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: { answerDelay: 60_000 } });
  await terminal.spawn('printf', ['\\033[c']);
  expect(await failure(expect(terminal).toBeRestored())).toContain('?1;2c');
});

for (const [decision, shown] of [
  ['\x1b[?62c', '> x^[[?62c^[[1;1R'],
  [undefined, '> x^[[?1;2c^[[1;1R'],
  ['', '> x^[[1;1R'],
]) {
  test(`an async handler that gives ${JSON.stringify(decision)} holds back all answers`, async ({ terminal }) => {
    let decide;
    terminal.onSequence('\x1b[c', () => new Promise((resolve) => (decide = resolve)));
    await terminal.spawn(...asking('\x1b[c\x1b[6n'));
    await expect(terminal).toContainText('>');
    await terminal.type('x');
    await expect(terminal).toHaveText('> x');
    expect(await failure(expect(terminal).toContainText('R', briefly))).toContain('onSequence has not finished');
    decide(decision);
    await expect(terminal).toHaveText(shown);
  });
}

test('an async handler of a sequence that needs no answer holds back nothing', async ({ terminal }) => {
  terminal.onSequence('\x1b[1m', () => new Promise(() => {}));
  await terminal.spawn(...asking('\x1b[1m\x1b[c'));
  await expect(terminal).toHaveText('> ^[[?1;2c');
});

test('a window may have no size, or one cell', { tag: '@linux' }, async ({ openTerminal, workspace }) => {
  const terminal = await openTerminal({ cols: 0, rows: 0, cwd: workspace.path('.') });
  await terminal.spawn('sh', ['-c', 'stty size; read x; stty size > size']);
  await expect(terminal).toHaveText('0 0');
  expect(terminal.screen()).toMatchObject({ cols: 80, rows: 24 });
  await terminal.resize(1, 1);
  await terminal.press('Enter');
  await expect(terminal).toBeRestored();
  await expect(workspace).toHaveFile('size', '1 1\n');
  expect(terminal.screen()).toMatchObject({ cols: 2, rows: 1 });
});

for (const [name, send, reads] of [
  ['bytes', (terminal) => terminal.write(Uint8Array.of(0xff, 0x80)), '[ff80]'],
  ['keys in turn', (terminal) => terminal.press(['a', 'ArrowUp']), '[61][1b5b41]'],
  ['keys together', (terminal) => terminal.press(['a', 'ArrowUp', 'Enter'], { together: true }), '[611b5b410d]'],
  ['a paste in pieces', (terminal) => terminal.paste('ab😀d', { chunks: 2 }), '[6162][f09f988064]'],
  ['more pieces than characters', (terminal) => terminal.paste('ab', { chunks: 9 }), '[61][62]'],
  ['the menu key', (terminal) => terminal.press(['ContextMenu', 'Shift+ContextMenu']), '[1b5b32397e][1b5b32393b327e]'],
]) {
  test(`the program reads ${name}`, async ({ terminal }) => {
    await terminal.spawn(...READS);
    await expect(terminal).toContainText('go');
    await send(terminal);
    await expect(terminal).toHaveText(`go\n${reads}`);
  });
}

test('a bracketed paste in pieces has one pair of brackets', async ({ terminal }) => {
  await terminal.spawn(...asking('\x1b[?2004h'));
  await expect(terminal).toContainText('>');
  await terminal.paste('abc', { chunks: 3 });
  await expect(terminal).toHaveText('> ^[[200~abc^[[201~');
});

test('bad input is refused before anything is sent', async ({ terminal }) => {
  await terminal.spawn(...asking(''));
  await expect(terminal).toContainText('>');
  await expect(terminal.press(['a', 'Entre'])).rejects.toThrow('Did you mean "Enter"');
  await expect(terminal.press([])).rejects.toThrow('empty list');
  await expect(terminal.press(['a'], { together: 'yes' })).rejects.toThrow('together is "yes"');
  await expect(terminal.paste('a', { chunks: 0 })).rejects.toThrow('chunks is 0');
  await expect(terminal.resize(-1, 5)).rejects.toThrow('cols is -1');
  await terminal.type('x');
  await expect(terminal).toHaveText('> x');
});

test("under tmux, Home and End are those of its terminfo, and kitty's keys are not followed", async ({
  openTerminal,
}) => {
  const terminal = await openTerminal({ profile: 'tmux' });
  await terminal.spawn(...asking('\x1b[>1u'));
  await expect(terminal).toContainText('>');
  await terminal.press(['Home', 'End', 'Escape']);
  await expect(terminal).toHaveText('> ^[[1~^[[4~^[');
});

test('a feature that the terminal lacks is an error, and never a pass', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: 'screen' });
  await terminal.spawn('printf', ['%s', '\x1b]9;Done\x07']);
  await expect(expect(terminal).not.toHaveNotified('Done')).rejects.toThrow("'screen' profile does not have notif");
});

for (const [profile, output, note] of [
  ['xterm', '\x1b[1;1;2;2;1;3;3;1$v', 'ESC[1;1;2;2;1;3;3;1$v (copy a rectangle)'],
  ['xterm', '\x1b#6\x1b[5*x\x1b[6*x', 'ESC#6 (a row of double size), ESC[5*x'],
  ['tmux', '\x1b[?69h', 'ESC[?69h (side margins)'],
  ['xterm', '\x1b[?69h\x1b[38:5:1m\x1b[>4;1m\x1b[?u\x1b[2 q\x1b[22;0t\x1b[?25$p', undefined],
]) {
  test(`a failure under ${profile} names what was ignored of ${JSON.stringify(output)}`, async ({ openTerminal }) => {
    const terminal = await openTerminal({ profile });
    await terminal.spawn('printf', ['%s', output]);
    await terminal.waitForExit();
    const message = await failure(expect(terminal).toContainText('never'));
    expect(/ignored these sequences: (.*)/.exec(message)?.[1]).toBe(note);
  });
}

test('a hidden secret keeps its width in the recording', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: 'screen', secrets: ['key👍🏽'] });
  await terminal.spawn('sh', ['-c', 'echo "$0|"', 'key👍🏽']);
  await terminal.waitForExit();
  expect(terminal.asciicast()).toContain(`"${'•'.repeat(7)}|`);
});
