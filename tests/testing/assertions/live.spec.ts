import { briefly, expect, failure, test } from '../../support/index.ts';

const SCENE = String.raw`stty -echo; printf '\e]2;Demo\a\e[?2004h\e[1;32mok\e[m go go\nnext'`;

/** For each matcher: a receiver and arguments that pass, others that fail, and a part of that failure's message. */
const CASES = {
  toBeVisible: (t) => [[t.getByText('ok')], [t.getByText('absent')], 'not on the screen'],
  toBeHidden: (t) => [[t.getByText('absent')], [t.getByText('ok')], 'visible at row 0, columns 0-1'],
  toHaveCount: (t) => [[t.getByText('go'), 2], [t.getByText('go'), 1], 'Received: 2'],
  toHaveStyle: (t) => [
    [t.getByText('ok'), { fg: 'green', bold: true }],
    [t.row(0), { bold: true }],
    'plain at row 0, column 3',
  ],
  toHaveText: (t) => [[t, 'ok go go\nnext'], [t, 'ok go go'], '+ next'],
  toContainText: (t) => [[t.row(0), /go$/], [t.row(0), 'next'], 'on the screen now, on row 1'],
  toHaveCursor: (t) => [[t, { row: 1, col: 4 }], [t, { visible: false }], 'Received: { visible: true }'],
  toHaveTitle: (t) => [[t, /^De/], [t, 'De'], 'Received: "Demo"'],
  toHaveModes: (t) => [[t, { bracketedPaste: true, echo: false }], [t, { raw: true }], 'Received: { raw: false }'],
  toHaveExited: (t) => [[t, { exitCode: 0 }], [t, { signal: 'SIGINT' }], 'exited with code 0'],
};

for (const [name, make] of Object.entries(CASES)) {
  test(`${name} passes and fails, with and without .not`, async ({ terminal, sh }) => {
    await sh(SCENE);
    await terminal.waitForExit();
    const [[holds, ...good], [fails, ...bad], message] = make(terminal);
    await expect(holds)[name](...good);
    await expect(fails).not[name](...bad);
    expect(await failure(expect(fails)[name](...bad))).toContain(message);
    expect(await failure(expect(holds).not[name](...good))).toContain(`.not.${name}() failed`);
  });
}

test('a failure gives the locator, the history and the screen', async ({ terminal, sh }) => {
  await sh(String.raw`printf '\n\nUploading\e[2K\e[Herror'; exit 1`);
  const message = await failure(expect(terminal.getByText('Uploading')).toBeVisible({ timeout: 0 }));
  expect(
    message
      .replace(/\d+ ms/g, 'N ms')
      .replace(/bash .* ·/, 'bash ·')
      .replace(/─{6,}/, '─'),
  ).toBe(
    [
      'expect(locator).toBeVisible() failed',
      '',
      "Locator:  getByText('Uploading')",
      'Expected: visible',
      'Received: not on the screen, and the program exited with code 1',
      'History:  visible from N ms to N ms on row 2, erased by ESC[2K',
      '',
      '┌─ bash · 80×24 ─────',
      '│ error',
      '└─',
    ].join('\n'),
  );
});

test('text that was never shown gets the closest that was', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'Uplaoding 3 files\r\e[Kdone'`);
  expect(await failure(expect(terminal).toContainText('Uploading'))).toContain(
    'never shown; the closest text was "Uplaoding 3 files"',
  );
});

test('a claim of absence is not believed before the first output', async ({ terminal }) => {
  await terminal.spawn('cat');
  for (const claim of [
    () => expect(terminal.getByText('x')).not.toBeVisible(briefly),
    () => expect(terminal.getByText('x')).toHaveCount(0, briefly),
    () => expect(terminal).not.toContainText('x', briefly),
    () => expect(terminal).not.toHaveExited(briefly),
  ]) {
    expect(await failure(claim)).toMatch(/printed nothing yet[\s\S]*Timeout: +50 ms/);
  }
});

test('a negated text claim about a locator with no match fails', async ({ terminal, sh }) => {
  await sh('echo hi');
  expect(await failure(expect(terminal.getByText('absent')).not.toHaveText('x'))).toContain('not on the screen');
});

test('the inside of a synchronized update is not judged', async ({ terminal, sh }) => {
  await sh(String.raw`stty -echo; printf 'old\e[?2026h\rtmp'; read; printf '\rnew\e[?2026l'; read`);
  await expect.poll(() => terminal.screen().text()).toBe('tmp');
  const seen = terminal.waitFor((screen) => screen.text() !== 'old');
  await terminal.press('Enter');
  expect((await seen).text()).toBe('new');
});

test('a signal is not the exit code that a shell would show', async ({ terminal, sh }) => {
  await sh('kill -INT $$');
  expect(await failure(expect(terminal).toHaveExited({ exitCode: 130 }))).toContain("here it is { signal: 'SIGINT' }");
  expect(await failure(expect(terminal).toHaveExited({ exitCode: 0 }))).toContain('ended by SIGINT');
});

test('misuse is an error, never a pass', async ({ terminal, sh }) => {
  await sh('true');
  expect(await failure(expect(terminal).toHaveExited({ code: 1 }))).toContain('no option "code"');
  expect(await failure(expect(terminal).toHaveExited(1))).toContain('got 1');
  expect(await failure(expect(terminal).toHaveModes({}))).toContain('nothing to compare');
  expect(await failure(expect(terminal.row(0)).not.toHaveStyle({ fg: 'gren' }))).toContain('"gren"');
  expect(await failure(expect(terminal).not.toBeVisible())).toContain('works on a locator, but got a terminal');
  expect(await failure(expect('text').not.toContainText('x'))).toContain('got "text"');
});

test('toBePlainText shows what is not plain, and waits for the exit', async ({ terminal, sh }) => {
  const message = async (text) => {
    await sh(`printf '${text}'`, { stdout: 'pipe' });
    await terminal.waitForExit();
    return failure(expect(terminal.stdout).toBePlainText());
  };
  expect(await message(String.raw`\e[?25lok`)).toContain('ESC[?25l on line 1');
  expect(await message(String.raw`a\nb\rc`)).toContain('a bare carriage return on line 2');
  expect(await message(String.raw`a\bb`)).toContain('a backspace');
  await sh(String.raw`printf 'a\r\n\tb'; read`, { stdout: 'pipe' });
  await expect(terminal.stdout).toContainText('b');
  await expect(terminal.stdout).toBePlainText({ soFar: true });
  expect(await failure(expect(terminal.stdout).toBePlainText(briefly))).toContain('to exit first');
  await terminal.press('Enter');
  await expect(terminal.stdout).toBePlainText();
  expect(await failure(expect(terminal.stdout).toHaveText('a\n\tb'))).toContain('␍');
});

test('an absence just after a redraw has to last', async ({ terminal, sh }) => {
  // With the clock held, the gap between erasing and drawing again is always a short one.
  const now = performance.now();
  performance.now = () => now;
  try {
    await sh(String.raw`stty -echo; printf 'busy\r    \rlog\n'; read; printf busy; read`);
    await expect(terminal).toContainText('log');
    const hidden = failure(expect(terminal.getByText('busy')).toBeHidden({ timeout: 0 }));
    await terminal.press('Enter');
    await expect(terminal).toContainText('busy');
    await terminal.press('Enter');
    expect(await hidden).toContain('visible at row 1');
  } finally {
    delete performance.now;
  }
});

test('a stream is not taken for empty because another has output', async ({ terminal, sh }) => {
  await sh('echo hi; read; echo boom >&2', { stderr: 'pipe' });
  await expect(terminal).toContainText('hi');
  const empty = failure(expect(terminal.stderr).toHaveText(''));
  await terminal.press('Enter');
  expect(await empty).toContain('boom');
});

test('a value that could never match is refused, and does not satisfy .not', async ({ terminal, sh }) => {
  await sh(SCENE);
  const refusals = {
    'mouseTracking is true; it must be one of "none"': () => expect(terminal).not.toHaveModes({ mouseTracking: true }),
    'kittyKeyboard is true; it must be a whole number': () => expect(terminal).not.toHaveModes({ kittyKeyboard: true }),
    'raw is "yes"; it must be one of true, false': () => expect(terminal).not.toHaveModes({ raw: 'yes' }),
    'style is "beam"': () => expect(terminal).not.toHaveCursor({ style: 'beam' }),
    '"\\u001b[31m", has an escape sequence': () => expect(terminal).not.toContainText('\x1b[31m'),
    '/\\x1b/, has an escape sequence': () => expect(terminal).not.toHaveShown(/\x1b/),
    'use getByText(text).waitFor()': () => terminal.waitFor('ok'),
    'row is -1': () => expect(terminal).not.toHaveCursor({ row: -1 }),
    'bold is 1': () => expect(terminal.getByText('ok')).not.toHaveStyle({ bold: 1 }),
    'row(0) covers only the screen': () => terminal.row(0).getByText('x', { scrollback: true }),
    'row(1) covers only the screen': () => expect(terminal.row(1)).not.toContainText('x', { scrollback: true }),
  };
  for (const [message, call] of Object.entries(refusals)) expect(await failure(call)).toContain(message);
});

test('an empty title is not believed of a program that has printed nothing', async ({ terminal, sh }) => {
  await sh('read');
  expect(await failure(expect(terminal).toHaveTitle('', briefly))).toContain('printed nothing yet');
});

test('a secret with a quote in it is blanked in the name of a locator', async ({ openTerminal }) => {
  const terminal = await openTerminal({ secrets: [`it's "hush"`] });
  await terminal.spawn('true');
  expect(await failure(expect(terminal.getByText(`it's "hush"`)).toBeVisible())).not.toContain('hush');
});

test('a pattern for an empty stream holds for a running program that has written elsewhere', async ({
  terminal,
  sh,
}) => {
  await sh('echo ready; read; echo oops >&2; read', { stderr: 'pipe' });
  await expect(terminal.stderr).toHaveText(/^$/);
  await terminal.submit();
  await expect(terminal.stderr).toContainText('oops');
  expect(await failure(expect(terminal.stderr).toHaveText(/^$/, briefly))).toContain('oops');
});
