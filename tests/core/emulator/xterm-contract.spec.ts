// Checks each part of xterm.js's private API that packages/core/emulator/src/xterm relies on.
import fc from 'fast-check';
import { Emulator } from '#emulator';
import { expect, test } from '../../support/index.ts';

function fed(text, size = {}) {
  const emulator = new Emulator({ cols: 10, rows: 3, scrollback: 5, ...size });
  emulator.write(text);
  return emulator;
}

test('a write takes effect before it returns', () => {
  expect(fed('abc').screen().text()).toBe('abc');
});

test('every attribute is read from the packed cell', () => {
  const cases = {
    1: { bold: true },
    2: { dim: true },
    3: { italic: true },
    4: { underline: 'single' },
    5: { blink: true },
    7: { inverse: true },
    8: { hidden: true },
    9: { strike: true },
    53: { overline: true },
    '4:2': { underline: 'double' },
    '4:3': { underline: 'curly' },
    '4:4': { underline: 'dotted' },
    '4:5': { underline: 'dashed' },
    31: { fg: 'red' },
    102: { bg: 'brightGreen' },
    '38;5;200': { fg: 200 },
    '38;5;1': { fg: 'red' },
    '48;2;1;2;3': { bg: '#010203' },
    '4;58;5;4': { underline: 'single', underlineColor: 'blue' },
    '4;58;5;4;59': { underline: 'single' },
  };
  const plain = fed('x').screen().cell(0, 0);
  for (const [code, style] of Object.entries(cases)) {
    expect(fed(`\x1b[${code}mx`).screen().cell(0, 0), code).toEqual({ ...plain, ...style });
  }
});

test('a link has its target, and is not reported as underlined', () => {
  const screen = fed('\x1b]8;;https://example.com/\x07a\x1b]8;;\x07b').screen();
  expect(screen.cell(0, 0)).toMatchObject({ link: 'https://example.com/', underline: false });
  expect(screen.cell(0, 1).link).toBeNull();
});

test('each change is reported before and after, with whether it destroys', () => {
  const cases = [
    ['ab\rc', 'print print!'],
    ['\x1b[K', 'erase'],
    ['a\r\x1b[K\x1b[X', 'print erase! erase'],
    ['a\r\x1b[@\x1b[P\x1b[ A', 'print shift! shift! shift!'],
    ['a\x1b[T\x1b[S\x1b[L\x1b[M\x1bM', 'print scroll! scroll! scroll! scroll! scroll!'],
    ['\x1b[3H0123456789x', 'print +print +scroll!'],
    ['0123456789x\x1b[H\n', 'print +print unwrap!'],
    ['a\x1b[2b', 'print print'],
    ['\x1b[?25;1049;2026h\x1b[?25;2026l', 'showCursor replace beginUpdate hideCursor endUpdate'],
    ['\x1b#8\x1b[3J\x1bc', 'fill wipe erase! wipe'],
  ];
  for (const [output, expected] of cases) {
    const emulator = fed('');
    const heard = [];
    let open = 0;
    emulator.observe({
      before: ({ kind, destroys, continues }) => {
        heard.push(`${continues ? '+' : ''}${kind}${destroys ? '!' : ''}`);
        open++;
      },
      after: () => open--,
      cue: (cue) => heard.push(cue),
    });
    emulator.write(output);
    expect([heard.join(' '), open], JSON.stringify(output)).toEqual([expected, 0]);
  }
});

test('moves of the cursor are reported', () => {
  const emulator = fed('');
  const moves = [];
  emulator.observe({ moved: (move) => moves.push(move) });
  emulator.write('\x1b[2;2H\x1b[C\x1b[5G\x1b[A\x1b[B\r');
  expect(moves).toEqual(['jump', 'column', 'column', 'up', 'step', 'step']);
});

test('state with no public getter is read', () => {
  const emulator = fed('\x1b[?25l\x1b[6 q\x1b[2;3r\x1b(0\x1b[1m\x1b[?2026h');
  const changed = 'cursorVisibility cursorShape scrollRegion characterSet synchronizedOutput style';
  expect(Object.keys(emulator.settings()).join(' ')).toBe(changed);
  expect(['a', 'a\x1b[', 'a\x1b[m'].map((output) => fed(output).cells.isInTextRun)).toEqual([true, true, false]);
});

test('ESC[S keeps the rows that leave by the top, and not those of a lower region', () => {
  expect(fed('a\r\nb\x1b7\x1b[2S\x1b8c').screen(true).text({ scrollback: true })).toBe('a\nb\n\n c');
  expect(fed('a\r\nb\x1b[2;3r\x1b[S').screen(true).text({ scrollback: true })).toBe('a');
  expect(fed('a\x1b[99S').screen(true).scrollback).toHaveLength(3);
});

test('tags follow cells through a resize, and leave their colours be', () => {
  const emulator = fed('\x1b[31mabcdef\r\n');
  const after = [];
  emulator.apply(
    { type: 'resize', cols: 4, rows: 3 },
    { before: (_, __, col) => col, after: (_, row, col, tag) => after.push([row, col, tag]) },
  );
  expect(after.slice(3)).toEqual([
    [0, 3, 3],
    [1, 0, 4],
    [1, 1, 5],
  ]);
  expect(emulator.screen().cell(1, 1)).toMatchObject({ text: 'f', fg: 'red' });
});

test('a full reset shows the cursor again', () => {
  expect(fed('\x1b[?25l\x1bc').cursor.visible).toBe(true);
});

test('erasing above from the last cell does not throw', () => {
  expect(fed('a\x1b[3;10Hz\x1b[1J').screen().text()).toBe('');
});

test('counts of a billion end', () => {
  for (const final of 'bLMSTIZ@PX') expect(fed(`x\x1b[1000000000${final}\r\x1b[2Kok`).screen().text()).toContain('ok');
});

test('a resize with a full scrollback leaves a whole screen', () => {
  const emulator = fed('abcdefghij\r\nk', { rows: 2, scrollback: 0 });
  for (const [cols, rows] of [
    [2, 2],
    [15, 3],
  ])
    emulator.apply({ type: 'resize', cols, rows });
  emulator.write('\x1b[2J\x1b[H1\r\n2\r\n3');
  expect(emulator.screen().text()).toBe('1\n2\n3');
});

test('a title is cut at a million characters, and the next is whole again', () => {
  const long = `\x1b]2;${'x'.repeat(2e6)}\x07`;
  expect(fed(long).title.length).toBe(1e6 - 2);
  expect(fed(`${long}\x1b]2;short\x07`).title).toBe('short');
});

test('printing in pieces, and the short cut for ASCII, leave the cells that xterm.js itself would', () => {
  const texts = [
    'a',
    'hello',
    '1\ufe0f\u20e3',
    'e\u0301',
    'e\x1b[m\u0301',
    '日本',
    '👍🏽',
    '\r',
    '\n',
    '\b',
    '\t',
    '\x0e',
    '\x0f',
  ];
  const sequences = ['[2G', '[9G', '[A', '[K', '[P', '[@', '[3b', '[4h', '[4l', '(0', ')0', '(B', '[?1049h', '[?1049l'];
  const styles = ['[m', '[1;31m', '[44m', '[4:3m', '[9m', ']8;;https://example.com\x07', ']8;;\x07'];
  const pieces = fc.constantFrom(...texts, ...texts, ...[...sequences, ...styles].map((tail) => `\x1b${tail}`));
  const property = fc.property(fc.array(pieces, { maxLength: 60, size: 'max' }), (output) => {
    const ours = fed('');
    const stock = fed('');
    delete stock.cells.terminal._core._inputHandler.print;
    for (const emulator of [ours, stock]) emulator.write(output.join(''));
    expect({ ...ours.screen(true) }).toEqual({ ...stock.screen(true) });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('the parser says when it is within a sequence', () => {
  const isUnfinished = (text) => 'unfinishedSequence' in fed(text).settings();
  expect(['\x1b', '\x1b[1;', '\x1b]0;ti', '\x1bP+q', '\x1b_G'].filter(isUnfinished)).toHaveLength(5);
  expect(['a', '\x1b[m', '\x1b]0;ti\x07', '\x1b_G\x1b\\'].filter(isUnfinished)).toEqual([]);
});

test('a saved private mode can be set again from within the parser', () => {
  expect(fed('\x1b[?25l\x1b[?25s\x1b[?25h\x1b[?25r').screen().cursor.visible).toBe(false);
});

test('narrowing leaves no work on a timer, where xterm.js would warn of a slow machine', () => {
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  const emulator = new Emulator({ cols: 400, rows: 10, scrollback: 1000 });
  emulator.write('line\r\n'.repeat(500));
  const before = timers();
  emulator.apply({ type: 'resize', cols: 20, rows: 10 });
  expect(timers()).toBe(before);
});
