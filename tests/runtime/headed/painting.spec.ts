import fc from 'fast-check';
import { Emulator } from '#emulator';
import { compose, HeadedView, headingRow, InputReader, paint } from '#headed';
import { CONTROLS, check, streams, WORDS } from '../../support/history.ts';
import { expect, internalsOf, test } from '../../support/index.ts';

const emulator = (cols, rows) => new Emulator({ cols, rows, scrollback: 0 });
const scene = (screen, bar = []) => ({ screen, bar, marks: [], typingAt: undefined });
const cells = (screen, rows) =>
  screen.lines.slice(0, rows).map((line) => [line.text.trimEnd(), line.columns(0, line.end)]);

test('painting each change in turn reproduces the screen of the program', () => {
  const styles = ['\x1b[1;38;5;200m', '\x1b[7;48;2;1;2;3m', '\x1b[93;104m'];
  const property = fc.property(streams(WORDS, [...CONTROLS, ...styles]), (parts) => {
    const program = emulator(10, 4);
    const window = emulator(10, 5);
    window.write('\x1b[?7l');
    let picture;
    for (const part of parts) {
      program.write(part);
      const next = compose(scene(program.screen()), window);
      window.write(paint(picture, next));
      picture = next;
    }
    expect(cells(window.screen(), 4)).toEqual(cells(program.screen(), 4));
  });
  check(property, 3, 150);
});

for (const [output, shown] of [
  ['a\r\nb', 'a|b| bar'],
  ['a\r\nb\r\nc\r\nd', 'c|d| bar'],
  ['a\r\nb\r\nc\r\nd\x1b[2H', 'b|c| bar'],
]) {
  test(`a small window shows ${shown}`, () => {
    const program = emulator(10, 4);
    program.write(output);
    const { rows, isCut } = compose(scene(program.screen(), [headingRow('bar', '', 10)]), { cols: 10, rows: 3 });
    expect([rows.map(({ text }) => text.trimEnd()).join('|'), isCut]).toEqual([shown, output.includes('d')]);
  });
}

test('a heading has no control characters, and is cut to fit', () => {
  expect(headingRow('a\x1b[2J日本語日本語', 'x:1', 16).text).toBe(' a [2J日…   x:1 ');
});

test('a paste may come in pieces, and a click is a press and a release', () => {
  const reader = new InputReader();
  expect(['\x1b[200~a\r', 'b\x1b[201~\x1b[<0;2;3M', '\x1b[<0;2;3mé'].map((text) => reader.read(text, 10))).toEqual([
    [],
    [{ kind: 'paste', text: 'a\nb' }],
    [
      { kind: 'click', at: { row: 12, col: 1 }, button: 'left' },
      { kind: 'type', text: 'é' },
    ],
  ]);
});

test('an exit just before the wait for a key is not lost', async ({ terminal, sh }) => {
  await sh('read');
  const view = new HeadedView({ size: { cols: 80, rows: 24 }, write() {}, close: async () => {} });
  view.show(internalsOf(terminal).state, () => ({ heading: '', rows: [] }));
  await terminal.submit();
  await terminal.waitForExit();
  expect(await view.next()).toBeUndefined();
  await view.close();
});
