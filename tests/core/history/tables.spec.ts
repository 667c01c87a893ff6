// In these tables `^` is `ESC[`.
import { Journal, JournalReader } from '../../../dist/history/store/journal.js';
import { ansi, INPUT, lifeOf, MARK, region, resize } from '../../support/history.ts';
import { expect, test } from '../../support/index.ts';

const life = (parts, size) =>
  lifeOf(
    [parts].flat().map((part) => (typeof part === 'string' ? ansi(part) : part)),
    size,
  );

for (const [name, output, film] of [
  ['appending', 'one\ntwo\nthree', ['one\ntwo\nthree']],
  ['erasing and overwriting', 'one\r^Ktwo\rTW', ['one', 'two', 'TWo']],
  ['backspaces', 'ab\b\bc', ['ab', 'cb']],
  ['blanking with spaces', '\rone\r   \rtwo', ['one', 'two']],
  ['lines erased upwards, as by Ink', 'a1\nb1^2K^A^2K^Ga2\nb2', ['a1\nb1', 'a2\nb2']],
  ['a bar that grows by position', '[..]^1;2H#^1;5H^1;3H#^1;5H', ['[..]', '[#.]', '[##]']],
  ['redraws that start at the top', 'a -\nb -^Ha +^H\nb +', ['a -\nb -', 'a +\nb -', 'a +\nb +']],
  ['a synchronized update', 'one^?2026h\r^Ktwo\r^Ksix^?2026l', ['one', 'six']],
  ['the alternate screen', 'shell^?1049h^Heditor^?1049l', ['shell', 'editor', 'shell']],
  ['rows that scroll away', '1\n2\n3\n4\n5\n6\rx', ['1\n2\n3\n4\n5\n6', '3\n4\n5\nx']],
]) {
  test(`the film of ${name}`, () => expect(life(output).film()).toEqual(film));
}

test('the middle of a redraw is a partial frame', () => {
  const frames = life('a\nb^H^Kc\n^Kd').frames();
  expect(frames.map((frame) => [frame.text(), frame.partial])).toEqual([
    ['a\nb', false],
    ['c\nb', true],
    ['c\nd', false],
  ]);
});

test('lines past the scrollback are all in the film', () => {
  const lines = Array.from({ length: 600 }, (_, n) => String(n)).join('\n');
  expect(life(lines, { scrollback: 5 }).film()).toEqual([lines]);
});

for (const [output, texts, shown] of [
  ['A\rB\rA', ['A', 'B', 'A'], true],
  ['A\rB', ['B', 'A'], false],
  ['Deployed', ['Deploy', 'Deployed'], false],
  ['Deploy\r^KDeployed', ['Deploy', 'Deployed'], true],
  ['Wait... ok', ['Wait...', 'Wait... ok'], true],
  ['Wait...', ['Wait...', 'Wait...'], false],
  ['ok ok', ['ok', 'ok'], true],
  ['ok', ['ok', 'ok'], false],
  ['^2Hlow^Hhigh', ['low', 'high'], true],
  ['12345678abcd', ['78abc'], true],
  ['^?2026hgone\r^K^?2026l', ['gone'], false],
  [['old', MARK, '^Lnew'], ['old'], false],
  [['old^?1049h', MARK, '^?1049l'], ['old'], false],
  [['old', MARK, '\rold'], ['old'], true],
  [['n=1', MARK, '\b2'], ['n=2'], true],
]) {
  test(`${JSON.stringify(output)} ${shown ? 'shows' : 'does not show'} ${texts}`, () => {
    expect(life(output).shows(texts)).toBe(shown);
  });
}

const ROW_1 = region({ row: 1, col: 0, rows: 1, cols: 10 });

for (const [name, output, erasure, query] of [
  ['erased', 'busy\r^K', { wasErased: true, remains: [] }],
  ['overwritten', 'busy\rdone', { wasErased: true, remains: [] }],
  ['overwritten by less', 'busy\rok', { remains: [{ text: 'sy' }] }],
  ['overwritten by less, twice', 'busy\ra\rok', { remains: [{ text: 'sy' }] }],
  ['overwritten by less, and erased', 'busy\rok^K', { wasErased: true, remains: [] }],
  ['changed at its end', 'busy\bh', { wasErased: true, remains: [] }],
  ['changed cell by cell on a full screen', '^?1049hbusy\rea', { wasErased: true, remains: [] }],
  ['never there', 'idle', { wasShown: false }],
  ['wrapped, and half erased', '12345678busy\r^K', { remains: [{ text: 'bu' }] }],
  ['moved off the top by ESC[S', 'busy\n^S', { remains: [{ text: 'busy', row: -1 }] }],
  ['cut off by a resize', ['123456busy', resize(5, 4)], { cutOff: 'busy' }],
  ['erased where a locator looks', 'busy\nbusy\r^K', { wasErased: true, remains: [] }, ROW_1],
  ['erased only elsewhere', 'busy\r^K\nidle', { wasShown: false }, ROW_1],
]) {
  test(`the erasure of text that is ${name}`, () => expect(life(output).erasure('busy', query)).toMatchObject(erasure));
}

test('each of several lines has to go', () => {
  expect(life('one\ntwo\r^K').erasure('one\ntwo').remains).toMatchObject([{ text: 'one' }]);
  expect(life('one\ntwo^H^J').erasure('one\ntwo')).toMatchObject({ wasErased: true, remains: [] });
});

for (const [name, output, count] of [
  ['a line that is overwritten alike', 'same\rsame', 0],
  ['a line that is erased and drawn alike', 'same\r^Ksame', 1],
  ['a line that is erased and changed', 'one\r^Ktwo', 0],
  ['a line that is blanked with spaces', 'same\r    \rsame', 1],
  ['a redraw from the bottom up', 'a\nb^2J^2Hb^Ha', 2],
  ['a redraw that scrolls', '^H^2Ja\nb\nc\nd\n'.repeat(2), 3],
  ['a synchronized redraw', 'same^?2026h\r^Ksame^?2026l', 0],
  ['an erasure that is a synchronized update of its own', 'same^?2026h\r^K^?2026l^?2026hsame^?2026l', 1],
  ['a full screen that is left and entered again', '^?1049hsame^?1049l^?1049h^H^2Jsame', 1],
  ['one that comes back after other output', '^?1049hsame^?1049l$ ^?1049h^Hsame', 0],
  ['one that comes back at a key', ['^?1049hsame^?1049l', INPUT, '^?1049h^Hsame'], 0],
  ['a character that the test deletes and types again', ['ab', INPUT, '\b^K', INPUT, 'b'], 0],
  ['a wipe of the scrollback', '^3J', 1],
]) {
  test(`${name} flickers ${count} times`, () => expect(life(output).flickers()).toBe(count));
}

test('the journal gives back its numbers, across pages', () => {
  const numbers = Array.from({ length: 60_000 }, (_, n) => [0, 127, 128, 70_000, 2 ** 32 - 1][n % 5]);
  const journal = new Journal();
  for (const number of numbers) journal.begin(1, 1).put(number);
  const reader = new JournalReader(journal);
  expect(numbers.every((number) => reader.code() === 1 && reader.get() === number)).toBe(true);
});
