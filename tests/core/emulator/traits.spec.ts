// Each expected value of a named profile is that of its real terminal. `^` stands for `ESC[`, and `|` for a new row.
import { readFileSync } from 'node:fs';
import { Emulator } from '#emulator';
import { formatRecording, parseRecording } from '#recording';
import { ansi, lifeOf, MARK, resize } from '../../support/history.ts';
import { expect, fixture, test } from '../../support/index.ts';

const choiceOf = (terminal) => (typeof terminal === 'string' ? { profile: terminal } : terminal);

function play(terminal, ...parts) {
  const emulator = new Emulator({ cols: 10, rows: 4, scrollback: 100, ...choiceOf(terminal) });
  for (const part of parts) emulator.apply(typeof part === 'string' ? { type: 'output', text: ansi(part) } : part);
  const { scrollback, lines, cursor } = emulator.screen(true);
  const text = (rows) => rows.map((row) => row.text.trimEnd()).join('|');
  return `${text(scrollback)} ⌄ ${text(lines).replace(/\|+$/, '')} @${cursor.row},${cursor.col}`.trim();
}

const OLD_TMUX = { profile: 'tmux', traits: { widths: 'codepoints' } };

for (const [terminal, widths] of [
  ['xterm', [2, 2, 2]],
  ['tmux', [2, 2, 2]],
  [OLD_TMUX, [1, 2, 4]],
  ['screen', [1, 6, 4]],
  ['vscode', [1, 6, 4]],
  ['neovim', [1, 6, 4]],
  [{ traits: { widths: 'codepoints' } }, [1, 6, 4]],
]) {
  test(`emoji take ${widths} columns in ${JSON.stringify(terminal)}`, () => {
    expect(['⚠️', '👨‍👩‍👧', '👍🏽'].map((emoji) => Number(play(terminal, emoji).split(',').at(-1)))).toEqual(widths);
  });
}

const CASES = {
  narrowing: [
    ['abcdefgh\n12345678', resize(5, 4)],
    {
      xterm: '⌄ abcde|fgh|12345 @2,4',
      modern: '⌄ abcde|fgh|12345|678 @3,3',
      tmux: 'abcde|fgh ⌄ 12345|678 @1,3',
      screen: 'abcde|fgh ⌄ 12345|678 @1,3',
      vscode: '⌄ abcde|fgh|12345 @2,4',
      neovim: '⌄ abcde|fgh|12345|678 @3,3',
      '{"rewrap":false}': '⌄ abcde|12345 @1,4',
    },
  ],
  'narrowing and widening again': [
    ['abcdefgh\n12345678', resize(5, 4), resize(10, 4)],
    { modern: '⌄ abcdefgh|12345678 @1,8', tmux: '⌄ abcdefgh|12345678 @1,8', '{"rewrap":false}': '⌄ abcde|12345 @1,4' },
  ],
  'a taller window': [['a\nb', resize(10, 6)], { tmux: '⌄ a|b @1,1', screen: '⌄ ||a|b @3,1', neovim: '⌄ a|b @1,1' }],
  'a clear': [
    ['a\nb^H^2Jc'],
    { xterm: '⌄ c @0,1', tmux: 'a|b ⌄ c @0,1', screen: 'a|b|| ⌄ c @0,1', '{"clearSavesScreen":true}': 'a|b ⌄ c @0,1' },
  ],
  'a clear of the alternate screen': [['^?1049ha^H^J^?1049l'], { tmux: '⌄  @0,0', screen: '⌄  @0,0' }],
  'scrolling up': [
    ['a\nb^S'],
    { xterm: 'a ⌄ b @1,1', vscode: '⌄ b @1,1', tmux: 'a ⌄ b @1,1', '{"regionScrollSaves":false}': '⌄ b @1,1' },
  ],
  'a line feed in a region at the top': [
    ['a\nb\nc^1;2r^2H\n'],
    { xterm: 'a ⌄ b||c @1,0', vscode: 'a ⌄ b||c @1,0', '{"regionScrollSaves":false}': '⌄ b||c @1,0' },
  ],
  'a line feed in a region below a header': [
    ['a\nb\nc^2;3r^3H\n'],
    { xterm: '⌄ a|c @2,0', neovim: '⌄ a|c @2,0', tmux: 'b ⌄ a|c @2,0', screen: 'b ⌄ a|c @2,0' },
  ],
  'deleting a row between side margins': [
    ['L1 R1\nL2 R2^?69h^4;8s^1;4H^M'],
    { xterm: '⌄ L1 R2|L2 @0,3', neovim: '⌄ L1 R2|L2 @0,3', tmux: '⌄ L2 R2 @0,3' },
  ],
  'text between side margins': [['^?69h^3;5s^1;3Habcdefg^?69l'], { xterm: '⌄   abc|  def|  g @2,3' }],
  "a window's name": [['\x1bkvim\x1b\\a'], { tmux: '⌄ a @0,1', screen: '⌄ a @0,1' }],
  'coming back by mode 47': [['^?47ha^?47l^?47h'], { xterm: '⌄ a @0,1', vscode: '⌄  @0,1' }],
  'coming back after mode 1047': [['^?1047ha^?1047l^?47h'], { xterm: '⌄  @0,1' }],
  'a combining mark after a backspace': [['ab\b\u0301'], { xterm: '⌄ ab\u0301 @0,1', vscode: '⌄ a\u0301b @0,1' }],
};

for (const [name, [parts, expected]] of Object.entries(CASES)) {
  test(`each terminal has its own result of ${name}`, () => {
    const terminalOf = (key) => (key.startsWith('{') ? { traits: JSON.parse(key) } : key);
    const results = Object.keys(expected).map((key) => [key, play(terminalOf(key), ...parts)]);
    expect(Object.fromEntries(results)).toEqual(expected);
  });
}

test('text that a clear saved has not been erased', () => {
  const erasure = (profile) => lifeOf([ansi('Loading\n^H^2JDone')], { profile }).erasure('Loading');
  expect(erasure('xterm')).toMatchObject({ wasErased: true, remains: [] });
  expect(erasure('tmux').remains).toMatchObject([{ text: 'Loading' }]);
});

test('what is left of a text is followed as it scrolls between side margins', () => {
  const remains = (more) =>
    lifeOf([ansi(`^?69h^1;8s^2HLoading\rok${more}`)])
      .erasure('Loading')
      .remains.map(({ row }) => row);
  expect([remains(''), remains('^S'), remains('^2S')]).toEqual([[1], [0], []]);
});

test('text that scrolls between side margins is not new', () => {
  expect(lifeOf([ansi('^2Hold^?69h^1;5s'), MARK, ansi('^S')]).shows('old')).toBe(false);
});

const lastScreenOf = (recording) => {
  const emulator = Emulator.replaying(recording);
  for (const event of recording.events) emulator.apply(event);
  return emulator.screen().text();
};

test('a recording keeps its traits, and one that has none plays as it did', () => {
  const released = parseRecording(readFileSync(fixture('released/modern-resized.cast'), 'utf8'));
  const withTraits = (traits) =>
    parseRecording(formatRecording({ ...released, header: { ...released.header, traits } }));

  expect(lastScreenOf(released)).toBe('Continue with the up');
  expect(lastScreenOf(parseRecording(formatRecording(released)))).toBe('Continue with the up');
  expect(lastScreenOf(withTraits({ rewrap: true }))).toBe('Continue with the upgrade?');
  expect(() => withTraits({ rewrap: 'some' })).toThrow('profile.rewrap is "some"; it must be one of true, false');
});
