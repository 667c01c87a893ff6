import { expect, failure, test } from '../../support/index.ts';

/** Starts a program that prints `setup` and reads in raw mode. Returns a function that resolves to the latest reads. */
async function listen(terminal, setup = '') {
  const script = `process.stdin.setRawMode(true); process.stderr.write(${JSON.stringify(`${setup}ready`)});
    process.stdin.on('data', (bytes) => console.log(JSON.stringify(bytes.toString('latin1'))));`;
  await terminal.spawn('node', ['-e', script], { stdout: 'pipe' });
  await expect(terminal).toContainText('ready');
  let seen = 0;
  return async () => {
    await terminal.write('END');
    await expect
      .poll(() => terminal.stdout.text().split('\n').slice(seen).includes('"END"'), { intervals: [5] })
      .toBe(true);
    const reads = terminal.stdout.text().trimEnd().split('\n').slice(seen);
    seen += reads.length;
    return reads.slice(0, -1).map((line) => JSON.parse(line));
  };
}

async function expectKeys(terminal, setup, keys) {
  const reads = await listen(terminal, setup);
  for (const key of Object.keys(keys)) await terminal.press(key);
  expect(await reads()).toEqual(Object.values(keys));
}

test('keys are encoded as xterm does, one to a read', async ({ terminal }) => {
  await expectKeys(terminal, '', {
    Escape: '\x1b',
    a: 'a',
    Enter: '\r',
    Tab: '\t',
    'Shift+Tab': '\x1b[Z',
    Backspace: '\x7f',
    Space: ' ',
    ArrowUp: '\x1b[A',
    Home: '\x1b[H',
    Delete: '\x1b[3~',
    PageDown: '\x1b[6~',
    F1: '\x1bOP',
    F12: '\x1b[24~',
    'Control+C': '\x03',
    'Control+d': '\x04',
    'Control+Space': '\0',
    'Control+[': '\x1b',
    'Alt+b': '\x1bb',
    'Control+Alt+KeyX': '\x1b\x18',
    'Shift+KeyA': 'A',
    'Shift+Digit1': '!',
    '+': '+',
    'Alt++': '\x1b+',
    'Control+Shift+ArrowLeft': '\x1b[1;6D',
    'Shift+F5': '\x1b[15;2~',
    Numpad5: '5',
  });
});

test('keys follow application modes', async ({ terminal }) => {
  await expectKeys(terminal, '\x1b[?1h\x1b=', { ArrowDown: '\x1bOB', End: '\x1bOF', NumpadEnter: '\x1bOM' });
});

test('keys follow the kitty protocol and modifyOtherKeys', async ({ terminal, openTerminal }) => {
  await expectKeys(terminal, '\x1b[>1u', {
    Escape: '\x1b[27u',
    'Shift+Enter': '\x1b[13;2u',
    'Control+C': '\x1b[99;5u',
    Enter: '\r',
    A: 'A',
  });
  await expectKeys(await openTerminal(), '\x1b[>4;2m', { 'Control+Enter': '\x1b[27;5;13~', 'Shift+a': 'A' });
});

test('an unknown key names the nearest', async ({ terminal }) => {
  expect(await failure(terminal.press('ArowDown'))).toContain('Did you mean "ArrowDown"?');
  expect(await failure(terminal.press('Ctrl+C'))).toContain('Did you mean "Control"?');
  expect(await failure(terminal.press('up'))).toContain('Did you mean "ArrowUp"?');
});

test('typing is key by key, and a paste is one piece, bracketed only when asked for', async ({
  terminal,
  openTerminal,
}) => {
  const reads = await listen(terminal);
  await terminal.submit('hi');
  await terminal.paste('a\nb');
  await terminal.focus();
  expect(await reads()).toEqual(['h', 'i', '\r', 'a\rb']);

  const asking = await openTerminal();
  const askingReads = await listen(asking, '\x1b[?2004;1004h');
  await asking.paste('a');
  await asking.blur();
  await asking.focus();
  expect(await askingReads()).toEqual(['\x1b[200~a\x1b[201~', '\x1b[O', '\x1b[I']);
});

test('a paste larger than the kernel buffer arrives whole', async ({ terminal, sh }) => {
  await sh('stty raw -echo; echo ready; head -c 500000 | wc -c');
  await expect(terminal).toContainText('ready');
  await terminal.paste('x'.repeat(500_000));
  await expect(terminal).toContainText('500000');
});

test("a line over the kernel's limit is refused, and nothing of it is sent", async ({ terminal }) => {
  await terminal.spawn('head', ['-1']);
  expect(await failure(terminal.submit('x'.repeat(5000)))).toMatch(/4095 bytes, the kernel's line limit/);
  await terminal.submit('short');
  await expect(terminal).toHaveText('short\nshort');
});

test('the mouse uses the encoding that the program chose', async ({ openTerminal }) => {
  const encodings = {
    '1000;1006': ['\x1b[<0;101;3M', '\x1b[<0;101;3m'],
    1000: ['\x1b[M \x85#', '\x1b[M#\x85#'],
    '1000;1005': ['\x1b[M \xc2\x85#', '\x1b[M#\xc2\x85#'],
    '1000;1015': ['\x1b[32;101;3M', '\x1b[35;101;3M'],
    '1000;1016': ['\x1b[<0;905;50M', '\x1b[<0;905;50m'],
    9: ['\x1b[M \x85#'],
  };
  for (const [modes, expected] of Object.entries(encodings)) {
    const terminal = await openTerminal({ cols: 120 });
    const reads = await listen(terminal, `\x1b[?${modes}h`);
    await terminal.mouse.click({ row: 2, col: 100 });
    expect(await reads(), modes).toEqual(expected);
  }
});

test('double clicks, drags, the wheel and clicks on locators', async ({ terminal }) => {
  const reads = await listen(terminal, '\x1b[?1002;1006h');
  const events = async () => (await reads()).map((read) => read.slice(3)).join(' ');
  await terminal.mouse.dblclick({ row: 0, col: 0 }, { button: 'right', modifiers: ['Control'] });
  expect(await events()).toBe('18;1;1M 18;1;1m 18;1;1M 18;1;1m');
  await terminal.mouse.move({ row: 5, col: 5 });
  await terminal.mouse.drag({ row: 0, col: 0 }, { row: 0, col: 2 });
  expect(await events()).toBe('0;1;1M 32;2;1M 32;3;1M 0;3;1m');
  await terminal.mouse.wheel(0, -2, { row: 1, col: 1 });
  await terminal.mouse.down();
  await terminal.mouse.up();
  expect(await events()).toBe('64;2;2M 64;2;2M 0;2;2M 0;2;2m');
  await terminal.getByText('ready').click();
  await terminal.mouse.wheel(0, 1);
  expect(await events()).toBe('0;3;1M 0;3;1m 65;3;1M');
  expect(await failure(terminal.mouse.click({ row: 24, col: 0 }))).toContain('row is 24');
});

test('a click with mouse reporting off is an error', async ({ terminal }) => {
  await listen(terminal);
  expect(await failure(terminal.getByText('ready').click())).toContain('mouse reporting off');
});

test('a resize reaches the program', async ({ terminal, sh }) => {
  await sh(`trap 'stty size; exit' WINCH; echo ready; sleep 99 & wait`);
  await expect(terminal).toContainText('ready');
  await terminal.resize(50, 10);
  await expect(terminal).toContainText('10 50');
  expect(terminal.screen()).toMatchObject({ cols: 50, rows: 10 });
});

test('queries are answered, with colours from the theme', async ({ openTerminal }) => {
  const answers = {
    'abc\x1b[6n': '\x1b[1;4R',
    '\x1b[c': '\x1b[?1;2c',
    '\x1b[?2026$p': '\x1b[?2026;2$y',
    '\x1b]11;?\x07': '\x1b]11;rgb:1010/2020/3030\x07',
    '\x1b]4;1;?\x1b\\': '\x1b]4;1;rgb:ffff/0000/0000\x1b\\',
    '\x1b[18t': '\x1b[8;24;80t',
    '\x1b[14t': '\x1b[4;480;720t',
    '\x1b[>q': '\x1bP>|Stagelight\x1b\\',
    '\x1b[?u': '',
  };
  const terminal = await openTerminal({ theme: { background: '#102030', red: '#ff0000' } });
  const reads = await listen(terminal, Object.keys(answers).join(''));
  expect((await reads()).join('')).toBe(Object.values(answers).join(''));
});
