import { expect, failure, test } from '../../support/index.ts';

test('wide characters and emoji take two columns', async ({ terminal, sh }) => {
  await sh(`printf '日本語✅😀x\\n❤️👍🏽🫠🇩🇪👨‍👩‍👧y\\ne\u0301z'`);
  await expect(terminal.getByText('日本語')).toBeVisible();
  expect(await terminal.getByText('x').boundingBox()).toEqual({ row: 0, col: 10, rows: 1, cols: 1 });
  expect((await terminal.getByText('y').boundingBox()).col).toBe(10);
  expect((await terminal.getByText('z').boundingBox()).col).toBe(1);
  expect([terminal.screen().cell(1, 2), terminal.screen().cell(1, 3)]).toMatchObject([
    { text: '👍🏽', width: 2 },
    { text: '', width: 0 },
  ]);
});

test('a character that is split between writes survives', async ({ terminal, sh }) => {
  await sh(String.raw`stty -echo; printf 'a\xe2\x80'; read; printf '\xa6b'`);
  await expect(terminal).toContainText('a');
  await terminal.press('Enter');
  await expect(terminal).toHaveText('a…b');
});

test('text matches across a soft wrap, and across a line break only if asked to', async ({ terminal, sh }) => {
  await sh(`printf 'abcdefghijkl\\nAB\\nCD'`, { cols: 10 });
  await terminal.waitForExit();
  expect(await terminal.getByText('abcdefghijkl').boundingBox()).toEqual({ row: 0, col: 0, rows: 2, cols: 10 });
  await expect(terminal.getByText('BC')).toHaveCount(0);
  await expect(terminal.getByText(/B\s*C/)).toHaveCount(0);
  await expect(terminal.getByText('B\nC')).toBeVisible();
});

test('the scrollback is searched only when asked for', async ({ terminal, sh }) => {
  await sh('seq 50', { rows: 5 });
  await expect(terminal.getByText('50')).toBeVisible();
  await expect(terminal.getByText('10')).not.toBeVisible();
  await expect(terminal.getByText('10', { scrollback: true })).toBeVisible();
  expect(terminal.screen({ scrollback: true }).text({ scrollback: true })).toMatch(/^1\n2\n/);
});

test('locators are strict, and a RegExp needs no g flag', async ({ terminal, sh }) => {
  await sh(`printf 'x x'`);
  await expect(terminal.getByText(/x/)).toHaveCount(2);
  expect(await failure(expect(terminal.getByText('x')).not.toBeVisible())).toContain('visible at row 0, column 0');
  expect(await failure(expect(terminal.getByText('x')).toBeVisible())).toContain('strict mode violation');
  expect(await failure(terminal.getByText('x').textContent())).toContain('2) row 0, column 2');
});

test('one locator follows the screen', async ({ terminal, sh }) => {
  await sh(String.raw`stty -echo; printf busy; read; printf '\r\e[Kdone'; read`);
  const busy = terminal.getByText('busy');
  await expect(busy).toBeVisible();
  await terminal.press('Enter');
  await expect(busy).not.toBeVisible();
  await busy.waitFor({ state: 'hidden' });
  expect(await busy.isVisible()).toBe(false);
});

test('case, whitespace, exact and anchors', async ({ terminal, sh }) => {
  await sh(`printf '  Save\\nSave  all\\n'`);
  await terminal.waitForExit();
  const count = (...args) => terminal.getByText(...args).count();
  expect(
    await Promise.all([
      count('save'),
      count('save', { ignoreCase: true }),
      count('Save all'),
      count('Save', { exact: true }),
      count(/^Save/),
      count(/Save$/),
    ]),
  ).toEqual([0, 2, 0, 1, 1, 1]);
  expect(await failure(() => terminal.getByText(''))).toContain('not empty');
});

test('rows, regions, styles, boxes, filters and chains', async ({ terminal, sh }) => {
  const drawing = String.raw`┌─ Files ─┐┌─ Log ─┐\n│ a.txt   ││ a ok  │\n│ \e[7mb.txt\e[m   ││ b bad │\n└─────────┘└───────┘\nstatus`;
  await sh(`printf '${drawing}'`, { rows: 5 });
  await expect(terminal.row(-1)).toHaveText('status');
  await expect(terminal.region({ row: 1, col: 2, rows: 2, cols: 5 })).toHaveText('a.txt\nb.txt');
  await expect(terminal.getByBox('Log')).toHaveText(' a ok\n b bad');
  await expect(terminal.getByBox('Files').getByStyle({ inverse: true })).toHaveText('b.txt');
  await expect(terminal.getByBox('Files').getByText('bad')).toHaveCount(0);
  await expect(terminal.getByBox('Log').row(-1)).toHaveText(' b bad');
  const names = terminal.getByText(/\w\.txt/);
  await expect(names).toHaveText(['a.txt', 'b.txt']);
  expect(await Promise.all([names.first(), names.last(), names.nth(1)].map((name) => name.textContent()))).toEqual([
    'a.txt',
    'b.txt',
    'b.txt',
  ]);
  await expect(names.line().filter({ hasText: 'bad' })).toContainText('b.txt');
  await expect(names.line().filter({ hasNot: terminal.getByStyle({ inverse: true }) })).toContainText('a.txt');
});

test('a screen never changes', async ({ terminal, sh }) => {
  await sh(String.raw`printf '\e]2;T\aone'; read; echo two`);
  const screen = await terminal.waitFor((now) => now.text() === 'one');
  await terminal.press('Enter');
  await terminal.waitForExit();
  expect(screen.text()).toBe('one');
  expect(screen).toMatchObject({
    title: 'T',
    cursor: { row: 0, col: 3, visible: true, style: 'block' },
    modes: { echo: true, raw: false },
  });
  expect(() => screen.cell(24, 0)).toThrow('no cell at row 24');
});

test('isVisible is strict too', async ({ terminal, sh }) => {
  await sh('echo go go');
  await terminal.waitForExit();
  expect(await failure(terminal.getByText('go').isVisible())).toContain('strict mode violation');
  expect(await terminal.getByText('go').first().isVisible()).toBe(true);
});
