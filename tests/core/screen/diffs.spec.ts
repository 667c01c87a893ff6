import { describeChanges, maskedGrid, wholeScreen } from '#screen';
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
  ['a', 'a^?25h', ['cursor: hidden → block at row 0, column 1']],
]) {
  test(`the cells of ${JSON.stringify(before)} against ${JSON.stringify(after)}`, () => {
    expect(describeChanges(gridOf(before), gridOf(after))).toEqual(sentences);
  });
}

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
