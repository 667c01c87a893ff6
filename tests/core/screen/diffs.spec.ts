import { changedCells, changedSpans, describeChanges, maskedGrid, sameScreen, wholeScreen } from '#screen';
import { diffText } from '../../../dist/assertions/text-diff.js';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

function gridOf(output, size) {
  const screen = screenOf(`^?25l${output}`, size);
  return maskedGrid(screen, wholeScreen(screen), []);
}

for (const [before, after, sentences] of [
  ['same', 'same', []],
  ['a cat', 'a dog', ['row 0, columns 2-4: "cat" → "dog"']],
  ['a\nb', 'a\nc', ['row 1, column 0: "b" → "c"']],
  ['^32mok', '^31mok', ['row 0, columns 0-1: fg green → red']],
  ['a b', '^1ma^m ^1mb', ['row 0, columns 0-2: bold off → on']],
  ['日本', '日中', ['row 0, columns 2-3: "本" → "中"']],
  ['a        b', 'x        y', ['row 0, column 0: "a" → "x"', 'row 0, column 9: "b" → "y"']],
  [
    '^32ma\nb\nc^m\n^1mold^m  d',
    '^31ma\nb\nc^m\nnew  ^4md',
    [
      'row 3, columns 0-2: "old" → "new"',
      '3 places in rows 0-2: fg green → red',
      'row 3, column 5: underline off → single',
    ],
  ],
  ['a', 'a^?25h', ['cursor: hidden → block at row 0, column 1']],
]) {
  test(`the cells of ${JSON.stringify(before)} against ${JSON.stringify(after)}`, () => {
    expect(describeChanges(gridOf(before), gridOf(after))).toEqual(sentences);
  });
}

// A cell is written as "row,column", and a span as "row,start-end".
for (const [what, before, after, cells, spans, isSame] of [
  ['nothing', 'ab', 'ab', [], [], true],
  ['a letter', 'abc', 'axc', ['0,1'], ['0,1-2'], false],
  ['two rows', 'a\nb\nc', 'x\nb\ny', ['0,0', '2,0'], ['0,0-1', '2,0-1'], false],
  ['erased text', 'abc^H', 'a^H', ['0,1', '0,2'], ['0,1-3'], false],
  ['words one space apart', 'a b', 'x y', ['0,0', '0,2'], ['0,0-3'], false],
  ['words two spaces apart', 'a  b', 'x  y', ['0,0', '0,3'], ['0,0-1', '0,3-4'], false],
  ['text beside a style', 'ab', 'x^1mb', ['0,0', '0,1'], ['0,0-1', '0,1-2'], false],
  ['a wide character', '日本', '中本', ['0,0'], ['0,0-2'], false],
  ['the style of a wide character', '日', '^1m日', ['0,0', '0,1'], ['0,0-2'], false],
  ['a background after the text', 'a ', 'a^41m ', ['0,1'], ['0,1-2'], false],
  ['an invisible style after the text', 'a ', 'a^1m ', ['0,1'], [], false],
  ['a trailing space', 'a^H', 'a ^H', [], [], false],
  ['a soft wrap', `${'a'.repeat(20)}b`, `${'a'.repeat(20)}\nb`, [], [], false],
  ["the cursor's position", 'a', 'a^H', [], [], false],
  ["the cursor's visibility", 'a', 'a^?25l', [], [], true],
]) {
  test(`screens that differ in ${what}`, () => {
    const screens = [screenOf(before), screenOf(after)];
    expect(changedCells(...screens).map(({ row, col }) => `${row},${col}`)).toEqual(cells);
    expect(changedSpans(...screens).map(({ row, start, end }) => `${row},${start}-${end}`)).toEqual(spans);
    expect(sameScreen(...screens)).toBe(isSame);
  });
}

test('a changed cell has its text and style from both screens', () => {
  expect(changedCells(screenOf('a'), screenOf('^1mb'))).toMatchObject([
    { before: { text: 'a', style: { bold: false } }, after: { text: 'b', style: { bold: true } }, isRestyled: true },
  ]);
});

test('a row that only one screen has is compared with a blank one', () => {
  const short = screenOf('a', { rows: 2 });
  expect(changedCells(screenOf('a\n\nb'), short)).toMatchObject([{ row: 2, col: 0, after: { text: ' ' } }]);
  expect(changedCells(short, screenOf('a\n\nb'))).toMatchObject([{ row: 2, col: 0, before: { text: ' ' } }]);
  expect(sameScreen(short, screenOf('a'))).toBe(false);
});

test('another size is told first', () => {
  expect(describeChanges(gridOf('a'), gridOf('b', { rows: 2 }))[0]).toBe('size: 20×8 → 20×2');
});

for (const [expected, actual, lines] of [
  ['a\nb\n', 'a\nc\n', ['@@ line 1', '  a', '- b', '+ c']],
  ['a\n', 'a\n\n', ['@@ line 1', '  a', '+']],
  ['a\n', 'a \n', ['@@ line 1', '- a', '+ a·']],
  ['a\n', 'a\r\n', ['@@ line 1', '- a', '+ a␍']],
  ['1\n2\n3\n4\n5\n6\n', '1\n2\n3\n4\n5\n', ['@@ line 3', '  3', '  4', '  5', '- 6']],
]) {
  test(`the lines of ${JSON.stringify(expected)} against ${JSON.stringify(actual)}`, () => {
    expect(diffText(expected, actual).split('\n').slice(2)).toEqual(lines);
  });
}

test('a diff too large to read is not worked out', () => {
  expect(diffText('a\n'.repeat(3000), 'b\n'.repeat(3000))).toBe('More than 2000 lines differ.');
});
