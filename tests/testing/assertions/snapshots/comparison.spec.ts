import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inflateSync } from 'node:zlib';
import { masks } from 'stagelight/driver';
import { decodePng, encodePng, readChunks, writeChunks } from '#renderer';
import { test as base, expect, failure, fixture, setOptions } from '../../../support/index.ts';

const test = base.extend({
  /** Runs a script to its end in a new terminal. */
  show: ({ openTerminal }, use) =>
    use(async (script, options = {}) => {
      const terminal = await openTerminal({ cols: 60, rows: 4 });
      await terminal.spawn('bash', ['-c', script], options);
      await terminal.waitForExit();
      return terminal;
    }),
  /** Reads and writes the test's baselines, which the config keeps among the test results. */
  baseline: ({ info }, use) =>
    use({
      read: (name) => readFileSync(info.snapshotPath(name)),
      write(name, content) {
        mkdirSync(dirname(info.snapshotPath(name)), { recursive: true });
        writeFileSync(info.snapshotPath(name), content);
      },
    }),
});

test('a text baseline survives CRLF, a BOM and a lost final newline, and its diff shows the invisible', async ({
  show,
  baseline,
}) => {
  const terminal = await show(String.raw`printf 'a b\nc'`);
  for (const saved of ['a b\r\nc\r\n', '\ufeffa b\nc\n', 'a b\nc', 'a b  \nc\n\n']) {
    baseline.write('s.txt', saved);
    await expect(terminal).toMatchTextSnapshot('s.txt');
  }
  expect(await failure(expect(terminal).not.toMatchTextSnapshot('s.txt'))).toContain('no difference');
  baseline.write('s.txt', 'a\u00a0b\nc\n');
  expect(await failure(expect(terminal).toMatchTextSnapshot('s.txt'))).toContain('- a‹U+00A0›b');
  await expect(terminal).not.toMatchTextSnapshot('s.txt');
  baseline.write('s.txt', Buffer.from('\ufeffa b\nc\n', 'utf16le'));
  expect(await failure(expect(terminal).toMatchTextSnapshot('s.txt'))).toContain('not UTF-8');
});

test('with styles, one changed cell is one changed line', async ({ show, baseline }) => {
  const script = (color) =>
    String.raw`printf '\e[1mhi\e[m\n\e[${color}mok\e[m \e]8;;https://example.com\alink\e]8;;\a'`;
  await expect(await show(script(32))).toMatchTextSnapshot('s.txt', { styles: true });
  expect(String(baseline.read('s.txt'))).toBe(
    'hi\nok link\n──── styles v1 ────\nrow 0: 0-1 bold\nrow 1: 0-1 fg=green; 3-6 link="https://example.com"\ncursor: block at row 1, column 7\n',
  );
  const message = await failure(expect(await show(script(31))).toMatchTextSnapshot('s.txt', { styles: true }));
  expect(message.match(/^[-+] row.*/gm)).toEqual([
    expect.stringContaining('fg=green'),
    expect.stringContaining('fg=red'),
  ]);
});

test('final newlines count in a stream, and its baseline survives an editor', async ({ show, baseline }) => {
  const piped = async (text) => (await show(`printf '${text}'`, { stdout: 'pipe' })).stdout;
  await expect(await piped(String.raw`a\n\n`)).toMatchTextSnapshot('two.txt');
  expect(await failure(expect(await piped(String.raw`a\n`)).toMatchTextSnapshot('two.txt'))).toMatch(/ {2}a\n-\n- ␄/);

  const odd = await piped(String.raw`\xef\xbb\xbfa \n\e[1m\r\n\xff␄`);
  await expect(odd).toMatchTextSnapshot('odd.txt');
  expect(String(baseline.read('odd.txt'))).toBe('‹U+FEFF›a␠\n␛[1m␍\n‹xFF›‹U+2404›␄\n');
  baseline.write('odd.txt', `\ufeff${String(baseline.read('odd.txt')).trimEnd().replaceAll('\n', '\r\n')}`);
  await expect(odd).toMatchTextSnapshot('odd.txt');
  await expect(await piped(String.raw`\xef\xbb\xbfa \n\e[1m\r\n\xfe␄`)).not.toMatchTextSnapshot('odd.txt');
});

test('one masked baseline serves values of different widths', async ({ show, baseline }) => {
  const mask = [masks.duration];
  for (const time of ['45ms', '1092ms', '1m 3.5s']) {
    const terminal = await show(`echo took ${time} in all`);
    await expect(terminal).toMatchTextSnapshot('s.txt', { mask });
    await expect(terminal).toHaveScreenshot('s.png', { mask });
    await expect(terminal).toMatchFramesSnapshot('film.txt', { mask });
    await expect((await show(`echo took ${time} in all`, { stdout: 'pipe' })).stdout).toMatchTextSnapshot('s.txt', {
      mask,
    });
  }
  expect(String(baseline.read('s.txt'))).toBe('took <duration> in all\n');
});

test('plain masks keep the columns, and masked text never reaches a file', async ({ show, baseline }) => {
  const terminal = await show(
    `printf 'key=private 日本 ⠹ ^C|\\n2026-01-02T03:04:05Z 123e4567-e89b-12d3-a456-426614174000\\nrow'`,
  );
  const mask = [
    'private',
    /日本/,
    terminal.row(2).getByText('row'),
    masks.spinner,
    masks.ctrlC,
    masks.timestamp,
    masks.uuid,
  ];
  await expect(terminal).toMatchTextSnapshot('s.txt', { mask });
  await expect(terminal).toHaveScreenshot('s.png', { mask });
  expect(String(baseline.read('s.txt'))).toBe('key=▒▒▒▒▒▒▒ ▒▒▒▒ ▒ |\n<timestamp> <uuid>\n▒▒▒\n');
  const cells = String(inflateSync(readChunks(baseline.read('s.png')).find(({ type }) => type === 'stGL').data));
  expect([cells.includes('key='), cells.includes('private')]).toEqual([true, false]);
});

test.describe('with masks in the config', () => {
  setOptions(test, { snapshotOptions: { mask: [/\d+/] } });
  test("they add to the assertion's", async ({ show, baseline }) => {
    await expect(await show('echo 12 ab cd')).toMatchTextSnapshot('s.txt', { mask: ['ab'] });
    expect(String(baseline.read('s.txt'))).toBe('▒▒ ▒▒ cd\n');
  });
});

test('each style is another screenshot, named in words', async ({ show }) => {
  const styled = (code) => show(String.raw`printf 'is \e[${code}mgreen\e[m'`);
  await expect(await styled('32')).toHaveScreenshot('s.png');
  for (const [code, words] of Object.entries({
    '32;1': 'bold off → on',
    '32;3': 'italic off → on',
    '32;7': 'inverse off → on',
    92: 'fg green → brightGreen',
  })) {
    expect(await failure(expect(await styled(code)).toHaveScreenshot('s.png'))).toContain(
      `row 0, columns 3-7: ${words}`,
    );
  }
  await expect(await show(String.raw`printf 'is\e[31m \e[32mgreen\e[m'`)).toHaveScreenshot('s.png');
  await expect(await styled(92)).toHaveScreenshot('s.png', { threshold: 0.5 });
  await expect(await styled(92)).toHaveScreenshot('s.png', { maxDiffPixels: 1000 });
  await expect(await styled(92)).not.toHaveScreenshot('s.png', { maxDiffPixels: 5 });
  expect(await failure(expect(await styled(32)).toHaveScreenshot('s.png', { theme: 'light' }))).toContain(
    'pixels differ',
  );
});

test('a baseline that another tool changed is judged by its pixels, and a broken one is named', async ({
  show,
  baseline,
}) => {
  const terminal = await show('echo O');
  await expect(terminal).toHaveScreenshot('s.png');
  const original = baseline.read('s.png');
  const chunks = readChunks(original);

  baseline.write('s.png', writeChunks(chunks.filter(({ type }) => type !== 'stGL')));
  await expect(terminal).toHaveScreenshot('s.png');
  expect(await failure(expect(await show('echo D')).toHaveScreenshot('s.png'))).toContain('pixels differ');

  const edited = decodePng(original);
  edited.data[0] ^= 1;
  baseline.write('s.png', writeChunks(readChunks(encodePng(edited)).toSpliced(-1, 0, chunks.at(-2))));
  expect(await failure(expect(terminal).toHaveScreenshot('s.png'))).toContain('1 pixels differ');

  baseline.write('s.png', original.subarray(0, 100));
  expect(await failure(expect(terminal).toHaveScreenshot('s.png'))).toMatch(/s.png cannot be read: it is cut short/);
  baseline.write('s.png', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n');
  expect(await failure(expect(terminal).not.toHaveScreenshot('s.png'))).toContain('git lfs pull');
});

test('a film with cycle: true ignores how often it turned, but not a missing or reordered frame', async ({
  show,
  baseline,
}) => {
  const spin = (glyphs) =>
    show(String.raw`for g in ${[...glyphs].join(' ')}; do printf '\e[2K\e[A\e[2K\rjob\n%s' $g; done; printf '\rok'`);
  await expect(await spin(`${'abcd'.repeat(3)}ab`)).toMatchFramesSnapshot('film.txt', { cycle: true });
  expect(String(baseline.read('film.txt'))).toBe(
    `┌─ frames v1\n├─ repeats\n${[...'abcd'].map((glyph) => `│ job\n│ ${glyph}\n`).join('├┄\n')}├─\n│ job\n│ ok\n└─\n`,
  );
  await expect(await spin('abcd'.repeat(40))).toMatchFramesSnapshot('film.txt', { cycle: true });
  for (const wrong of ['abd'.repeat(5), 'abdc'.repeat(5), 'abcdab', 'abcdabcdabdabcdabcd']) {
    expect(await failure(expect(await spin(wrong)).toMatchFramesSnapshot('film.txt', { cycle: true }))).toContain(
      'differs from the baseline',
    );
  }
  await expect(await spin('abcd'.repeat(3))).not.toMatchFramesSnapshot('film.txt');
});

test('a name cannot leave the folder', async ({ show }) => {
  const terminal = await show('echo hi');
  for (const name of ['../x.txt', '/tmp/x.txt', ['a', '..', '..', 'x.txt'], '..\\x.txt', 'C:\\x.txt', '']) {
    expect(await failure(expect(terminal).toMatchTextSnapshot(name))).toContain('would leave the snapshot folder');
  }
  expect(await failure(expect(terminal).toHaveScreenshot('x.txt'))).toContain('.png file');
});

test('masks that overlap give a stream what they give the screen', async ({ show, baseline }) => {
  const mask = [
    { match: 'abc', replace: '<id>' },
    'id',
    /c-d/,
    { match: /\d/, replace: '' },
    { match: 'x1y', replace: 'Z' },
  ];
  baseline.write('s.txt', '<id>▒▒ ▒▒ Z.\n');
  await expect(await show('echo abc-d id x1y.')).toMatchTextSnapshot('s.txt', { mask });
  await expect((await show('echo abc-d id x1y.', { stdout: 'pipe' })).stdout).toMatchTextSnapshot('s.txt', { mask });
});

test('a mask keeps a box whole, and the baselines in which 8e08992 broke it still match', async ({
  openTerminal,
  baseline,
}) => {
  const show = async (word) => {
    const terminal = await openTerminal({ cols: 20, rows: 4 });
    await terminal.spawn('printf', [`┌──────────────────┐\n│ ${word}      02:57:31 │\n└──────────────────┘`]);
    await terminal.waitForExit();
    return terminal;
  };
  const [same, changed] = [await show('up'), await show('on')];
  const options = { mask: [masks.timestamp] };
  for (const [matcher, name] of [
    ['toMatchTextSnapshot', 'masked-box.txt'],
    ['toMatchFramesSnapshot', 'masked-box-film.txt'],
    ['toHaveScreenshot', 'masked-box.png'],
  ]) {
    baseline.write(name, readFileSync(fixture(`released/${name}`)));
    await expect(same)[matcher](name, options);
    expect(await failure(expect(changed)[matcher](name, options))).toContain('differs from the baseline');
  }
  await expect(same).toMatchTextSnapshot('new.txt', options);
  expect(String(baseline.read('new.txt'))).toBe('┌──────────────────┐\n│ up   <timestamp> │\n└──────────────────┘\n');
});

test('a new baseline waits for a program that computes, and is refused if that does not end @linux', async ({
  terminal,
  sh,
  baseline,
}) => {
  await sh('trap "echo Ready; read" USR1; echo Loading; while :; do :; done');
  await expect(terminal).toContainText('Loading');
  const refusal = await failure(expect(terminal).toMatchTextSnapshot('s.txt', { settle: 100, timeout: 500 }));
  expect(refusal).toContain('the program stayed busy');
  expect(() => baseline.read('s.txt')).toThrow('ENOENT');
  await terminal.kill('SIGUSR1');
  await expect(terminal).toMatchTextSnapshot('s.txt');
  expect(String(baseline.read('s.txt'))).toContain('Ready');
});
