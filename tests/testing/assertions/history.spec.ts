import { cpSync } from 'node:fs';
import { briefly, expect, failure, fixture, test } from '../../support/index.ts';

test('text drawn and erased in one write was shown', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'secret\r\e[Kdone'`);
  await expect(terminal).toHaveShown('secret');
  await expect(terminal).not.toHaveShown('other');
  expect(await failure(expect(terminal).not.toHaveShown('secret'))).toMatch(
    /"secret" visible from .* erased by ESC\[K/,
  );
  expect(await failure(expect(terminal).toHaveShown('other'))).toContain('"other" was not shown');
  expect(terminal.frames().map((frame) => frame.text())).toEqual(['secret', 'done']);
});

test('an array is an order, across frames and within one', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'A\rB\rA\nC D\nE'`);
  await expect(terminal).toHaveShown(['A', 'B', 'A', 'C', 'D', 'E']);
  for (const order of [
    ['D', 'C'],
    ['E', 'B'],
    ['B', 'B'],
    ['A', 'A', 'A'],
  ]) {
    expect(await failure(expect(terminal).toHaveShown(order))).toContain('was not shown after that');
  }
  expect(await failure(expect(terminal).toHaveShown([]))).toContain('empty array');
});

test('text that is only redrawn is not shown anew', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'title\nA\e[2K\e[A\e[2K\rtitle\nB\e[2K\e[A\e[2K\rtitle\nC'`);
  await expect(terminal).not.toHaveShown(['B', 'title']);
});

test('.not.toHaveShown cannot pass early, unless soFar', async ({ terminal, sh }) => {
  await sh('echo ready; read; echo late; read');
  await expect(terminal).toHaveShown('ready');
  await expect(terminal).not.toHaveShown('late', { soFar: true });
  expect(await failure(expect(terminal).not.toHaveShown('late', briefly))).toContain('to exit first');
  const never = failure(expect(terminal).not.toHaveShown('late', { timeout: 0 }));
  await terminal.press('Enter');
  expect(await never).toContain('"late" visible from');
});

test('history starts at the latest spawn, or at a mark', async ({ terminal, sh }) => {
  await sh('echo first');
  await terminal.waitForExit();
  await sh('echo second; read; echo third');
  await expect(terminal).toHaveShown('second');
  const since = terminal.mark();
  await terminal.press('Enter');
  await expect(terminal).not.toHaveShown('first');
  await expect(terminal).not.toHaveShown('second', { since });
  await expect(terminal).toHaveShown('third', { since });
  await sh(String.raw`printf '\e[H\e[2Jfirst'`);
  await expect(terminal).toHaveShown('first');
  expect(await failure(expect(terminal).toHaveShown('x', { since: 5 }))).toContain('not a mark');
});

test('lines past the scrollback, wrapped lines and resizes are history', async ({ openTerminal }) => {
  const terminal = await openTerminal({ cols: 10, rows: 3, scrollback: 2 });
  await terminal.spawn('bash', [
    '-c',
    String.raw`echo a-long-wrapped-line; seq 1000; printf '\e[?1049h0123456789'; read`,
  ]);
  await expect(terminal).toContainText('0123456789');
  await terminal.resize(5, 3);
  await expect(terminal).toHaveShown(['a-long-wrapped-line', /^17$/, '1000', '0123456789']);
  await expect(terminal.row(0)).toHaveShown(/^500$/);
  expect([...new Set(terminal.frames().map(({ cols }) => cols))]).toEqual([10, 5]);
  expect(await failure(expect(terminal).toHaveErased('a-long', briefly))).toContain('in the scrollback');
});

test("a locator's frames are its own distinct states", async ({ terminal, sh }) => {
  await sh(String.raw`printf 'one\nx\ry\e[Htwo\e[2Hz'`);
  await terminal.waitForExit();
  expect(
    terminal
      .row(0)
      .frames()
      .map((frame) => frame.text()),
  ).toEqual(['one', 'two']);
  expect(
    terminal
      .row(1)
      .frames()
      .map((frame) => frame.text()),
  ).toEqual(['x', 'y', 'z']);
  await expect(terminal.row(1)).not.toHaveShown('one');
  await expect(terminal.row(1)).toHaveErased('x');
});

test('toHaveErased needs the text to have been there, and to be gone', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'busy\r\e[Kdone'`);
  await expect(terminal).toHaveErased('busy');
  expect(await failure(expect(terminal).toHaveErased('never'))).toContain('not shown');
  expect(await failure(expect(terminal).toHaveErased('done'))).toContain('1 left behind');
  expect(await failure(expect(terminal).not.toHaveErased('busy'))).toContain('Received: erased');
});

test('toHaveErased catches a spinner that wrapped', async ({ terminal, sh }) => {
  await sh(String.raw`printf '\r\e[K- abcdefghijkl'; printf '\r\e[K- abcdefghijkl'; printf '\r\e[Kdone'`, { cols: 10 });
  expect(await failure(expect(terminal).toHaveErased('- abc'))).toMatch(/2 left behind.*\nStale: +row 0.*\n +row 1/);
});

test('a failure says what erased the text, and when', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'log\nbar\e[A\r\e[Jbar'`);
  await terminal.waitForExit();
  expect(await failure(expect(terminal).toContainText('log'))).toMatch(
    /visible from \d+ ms to \d+ ms on row 0, erased by ESC\[J/,
  );
});

test('toFlicker counts unchanged redraws and wipes, outside synchronized updates', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'head\n1\e[H\e[Jhead\n2\e[H\e[Jhead\n3'`);
  await expect(terminal).toFlicker();
  await expect(terminal).not.toFlicker({ max: 2 });
  expect(await failure(expect(terminal).not.toFlicker({ max: 1 }))).toMatch(
    /Received: 2.*\nFirst: +row 0, "head", was erased by ESC\[J/,
  );
  await sh(String.raw`printf '\e[?2026h\e[H\e[Jhead\n4\e[?2026l\r\e[K5\e[Hhead\e[K'`);
  await expect(terminal).not.toFlicker();
  expect(await failure(expect(terminal).toFlicker())).toContain('Received: 0');
  await sh(String.raw`printf '\e[3J'`);
  expect(await failure(expect(terminal).not.toFlicker())).toContain('the scrollback was wiped by ESC[3J');
});

test('text that only moved, was uncovered or had a neighbour change is not shown anew', async ({ terminal, sh }) => {
  await sh(String.raw`stty -echo; printf 'Saved 1\n'; read; printf '\e[1;7H2\e[H\e[L\e[?1049hother\e[?1049l'`);
  await expect(terminal).toContainText('Saved 1');
  const since = terminal.mark();
  await terminal.resize(70, 20);
  await terminal.press('Enter');
  await expect(terminal).not.toHaveShown('Saved', { since });
  await expect(terminal).not.toHaveShown(['other', 'Saved']);
  await expect(terminal).toHaveShown(['Saved 2', 'other'], { since });
});

test('a locator sees what scrolled away, but not through a fixed bar, and must have matched', async ({
  terminal,
  sh,
}) => {
  await sh(String.raw`printf '\e[5HSTATUS\e[1;4r\e[Hbar 1\rbar 2\n'; seq -f 'log %g' 12`, { rows: 5 });
  await expect(terminal.row(-1)).not.toHaveShown('log');
  expect(
    terminal
      .getByText(/bar \d/)
      .frames()
      .map((frame) => frame.text()),
  ).toEqual(['bar 1', 'bar 2']);
  expect(await failure(expect(terminal.row(0)).toHaveErased('bar 2'))).toContain('1 left behind');
  expect(await failure(expect(terminal.getByBox('None')).not.toHaveShown('x'))).toContain(
    'matched nothing in any frame',
  );
});

test('each update of a task list is a complete frame', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'a -\nb -\n\e[2Aa +\n\n\e[Ab +\n'`);
  await terminal.waitForExit();
  expect(terminal.frames().map((frame) => [frame.text(), frame.partial])).toEqual([
    ['a -\nb -', false],
    ['a +\nb -', false],
    ['a +\nb +', false],
  ]);
});

test('a redraw that is not in reading order still flickers', async ({ terminal, sh }) => {
  await sh(String.raw`for n in 1 2 3; do printf '\e[2J\e[5Hclock %s\e[HTitle\e[2HBody' $n; done`);
  expect(await failure(expect(terminal).not.toFlicker({ max: 3 }))).toContain('Received: 4');
});

test('a synchronized update that an earlier program left open hides nothing', async ({ terminal, sh }) => {
  await sh(String.raw`printf '\e[?2026h'`);
  await terminal.waitForExit();
  await sh(String.raw`printf 'flash\r\e[K'`);
  await expect(terminal).toHaveShown('flash');
});

test('toHaveShown on a stream waits for late output, and keeps the order', async ({ terminal, sh }) => {
  await sh('echo one; read; echo two', { stdout: 'pipe' });
  await expect(terminal.stdout).toHaveShown('one');
  await expect(terminal.stdout).not.toHaveShown('two', { soFar: true });
  const never = failure(expect(terminal.stdout).not.toHaveShown('two'));
  await terminal.press('Enter');
  expect(await never).toContain('Received: written');
  await expect(terminal.stdout).toHaveShown([/^one$/, 'TWO'], { ignoreCase: true });
  await expect(terminal.stdout).not.toHaveShown('three');
  expect(await failure(expect(terminal.stdout).toHaveShown(['two', 'one']))).toContain('"one" was not written after');
  expect(await failure(expect(terminal).toHaveShown('two'))).toContain('it went to terminal.stdout');
});

test('each state that ncurses drew by its changed cells was shown, and is a frame', async ({ terminal }) => {
  await terminal.spawn('python3', [fixture('programs/tasks-curses.py')]);
  await expect(terminal.getByText('[......] step 0')).toBeVisible();
  await terminal.type('1234567');
  const bars = Array.from({ length: 7 }, (_, done) => `[${'#'.repeat(done).padEnd(6, '.')}] step ${done}`);
  await expect(terminal).toHaveShown(bars);
  await expect(terminal).not.toFlicker();
  expect(await failure(expect(terminal).not.toHaveShown('[###...]'))).toContain('visible from');
  const complete = terminal.frames().filter((frame) => !frame.partial);
  // As it quits, ncurses erases the bottom row.
  expect(complete.flatMap((frame) => frame.text().match(/\[.*step \d/) ?? [])).toEqual([...bars, bars[6]]);
});

test('a failure says that text was only in a half-drawn state', async ({ terminal, sh }) => {
  await sh(String.raw`printf '1 of 1\e[H2\e[1;6H2'`);
  expect(await failure(expect(terminal).not.toHaveShown('2 of 1'))).toContain('only in a half-drawn state');
  expect(await failure(expect(terminal).not.toHaveShown('1 of 1'))).not.toContain('half-drawn');
});

test('toHaveErased sees the remains of a wrapped line, and is not fooled by a resize', async ({ terminal, sh }) => {
  await sh(String.raw`printf '123456Uploading\r\e[Kdone\n'`, { cols: 10 });
  expect(await failure(expect(terminal).toHaveErased('Uploading'))).toContain('row 0: "Uplo", of "Uploading"');
  await sh('printf "Working on it: Packing"; read', { cols: 40 });
  await expect(terminal).toContainText('Packing');
  await terminal.resize(18, 24);
  expect(await failure(expect(terminal).toHaveErased('Packing', briefly))).toContain('toHaveErased() failed');
});

test('a spinner that is back within one read is never absent', async ({ terminal, sh }) => {
  await sh(String.raw`seq 9000; while :; do printf 'Uploading\r\e[K'; done`);
  await expect(terminal).toHaveShown('Uploading');
  const timeout = 400;
  expect(await failure(expect(terminal).toHaveErased('Uploading', { timeout }))).toContain('failed');
  expect(await failure(expect(terminal.getByText('Uploading')).toBeHidden({ timeout }))).toContain('failed');
});

test('text that a busy program has erased is not yet absent @linux', async ({ terminal }) => {
  const spinner = `for (;;) {
    process.stdout.write('Uploading');
    process.stdout.write('\\r\\x1b[K');
    for (const end = Date.now() + 450; Date.now() < end; );
  }`;
  await terminal.spawn('node', ['-e', spinner]);
  await expect(terminal).toHaveShown('Uploading');
  expect(await failure(expect(terminal.getByText('Uploading')).toBeHidden({ timeout: 600 }))).toContain('failed');
});

test('a film of the first release passes unless it lost a frame, which its failure says', async ({
  terminal,
  sh,
  info,
}) => {
  for (const name of ['spaces.txt', 'top-down.txt']) cpSync(fixture(`released/${name}`), info.snapshotPath(name));
  await sh(String.raw`printf '\rone\r   \rtwo\r   \rthree'`);
  await expect(terminal).toMatchFramesSnapshot('spaces.txt');
  await sh(String.raw`printf '\e[2J\e[Ha wait\nb wait\e[Ha done\e[H\nb done'`);
  expect(await failure(expect(terminal).toMatchFramesSnapshot('top-down.txt'))).toContain('a corrected result');
  expect(await failure(expect(terminal).toMatchFramesSnapshot('spaces.txt'))).not.toContain('corrected');
});
