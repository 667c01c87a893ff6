import { toColumns } from '#emulator';
import { findText, maskedGrid, rectangle, TextPattern, wholeScreen } from '#screen';
import { maskText } from '../../../dist/driver/masks/mask-text.js';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

function mask(output, rules, region) {
  const screen = screenOf(output, { cols: 10, rows: 3 });
  const masks = rules.flatMap(([pattern, replace]) =>
    findText(screen, wholeScreen(screen), new TextPattern(pattern)).map((area) => ({
      area,
      replacement: replace === undefined ? undefined : toColumns(replace),
    })),
  );
  return maskedGrid(screen, region ? rectangle(region) : wholeScreen(screen), masks);
}

for (const [name, output, rules, expected] of [
  ['a plain mask keeps the columns', 'id 123 ok', [[/\d+/]], 'id ▒▒▒ ok'],
  ['a wide character is two columns', 'a日b', [['日']], 'a▒▒b'],
  ['a replacement moves the rest', 'id 123 ok', [[/\d+/, 'N']], 'id N ok'],
  ['an empty replacement removes', 'a-b', [['-', '']], 'ab'],
  ['each match is replaced', '1 22 333', [[/\d+/, 'N']], 'N N N'],
  ['the earlier mask wins', 'abcd', [['bc'], ['abcd', 'X']], 'X▒▒'],
  [
    'a later mask looks at the original',
    'a b',
    [
      ['a', 'b'],
      ['b', 'c'],
    ],
    'b c',
  ],
]) {
  test(`on a screen and in a stream, ${name}`, () => {
    expect(mask(output, rules).lines[0].text.trimEnd()).toBe(expected);
    const streamRules = rules.map(([pattern, replace]) => ({ regExp: new RegExp(pattern, 'g'), replace }));
    expect(maskText(output, streamRules)).toBe(expected);
  });
}

const rowsOf = (grid) => grid.lines.map((line) => line.text.trimEnd());

test('a replacement wraps and unwraps its line', () => {
  expect(rowsOf(mask('took 1234567890 ms', [[/\d+/, 'N']]))).toEqual(['took N ms', '', '']);
  expect(rowsOf(mask('took 1 ms', [[/\d+/, '<number>']]))).toEqual(['took <numb', 'er> ms', '']);
});

test('the cursor moves with its line', () => {
  expect(mask('12345 > ', [[/\d+/, 'N']]).cursor).toMatchObject({ row: 0, col: 4 });
});

test('a region that cuts a match in two still hides its part', () => {
  expect(rowsOf(mask('id 12345', [[/id \d+/]], { row: 0, col: 5, rows: 1, cols: 5 }))).toEqual(['▒▒▒']);
});

test("a stream's line breaks stay under a plain mask", () => {
  expect(maskText('a\r\nb', [{ regExp: /a\s+b/g }])).toBe('▒\r\n▒');
});
