// Unpatched xterm.js gets each of these outputs wrong. The expected values are the real xterm's. `^` stands for `ESC[`.
import { Emulator } from '#emulator';
import { expect, test } from '../../support/index.ts';

function play(output) {
  const emulator = new Emulator({ cols: 6, rows: 4, scrollback: 10 });
  const replies = [];
  emulator.answerQueries((text) => replies.push(text.replace('\x1b[', '^')));
  emulator.write(output.replaceAll('^', '\x1b['));
  return { screen: emulator.screen(), replies };
}

for (const [name, output, text] of [
  ['the margins carry over to the alternate screen', '^2;3r^?1049h^Ha\r\nb\r\nc\r\nd', 'a\nc\nd'],
  ['and back', '^?1049h^2;3r^?1049l^Ha\r\nb\r\nc\r\nd', 'a\nc\nd'],
  ['so do the tab stops', '^3g^3G\x1bH^?1049h\r\ta', '  a'],
  ['mode 1049 clears an alternate screen that is on', '^?1049ha^?1049hb', ' b'],
  ['and ends a pending wrap', 'abcdef^?1049hg', '     g'],
  ['so does erasing the row', 'abcdef^2Kg', '     g'],
  ['a mark with no character takes no column', '\u0301|^4G\u0301|', '|  |'],
  ['a relative move in origin mode keeps its row', '^2;4r^?6h^Ca^Gb^Bc', '\nba\n c'],
  ['a saved cursor does not scroll', '^3Ha\x1b7\r\n\n\n\x1b8b', 'a\n\n b'],
  ['it keeps a pending wrap', 'abcdef\x1b7^H\x1b8g', 'abcdef\ng'],
  ['origin mode', '^2;4r^?6h\x1b7^?6l\x1b8^Ha', '\na'],
  ['and the character sets', '\x1b)0\x0e\x1b7\x0f\x1b)B\x1b8q\x0fq\x0eq', '─q─'],
])
  test(name, () => expect(play(output).screen.text()).toBe(text));

for (const [name, output, style] of [
  ['a true colour with no colour space', '^38:2:10:20:30;1mx', { fg: '#0a141e', bold: true }],
  ['the same for an underline', '^4;58:2:1:2:3mx', { underlineColor: '#010203' }],
  ['a saved kind of underline', '^4:3m\x1b7^m\x1b8x', { underline: 'curly' }],
  ['a row that scrolls in from the top', '^44m^T', { bg: 'blue' }],
])
  test(name, () => expect(play(output).screen.cell(0, 0)).toMatchObject(style));

test("the cursor's report stays on the screen, and follows origin mode", () => {
  expect(play('abcdef^6n^2;4r^?6h^6n').replies).toEqual(['^1;6R', '^1;1R']);
});
