import { changesBetween } from '#screen';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

for (const [what, before, after, changes] of [
  ['a digit is a tick', '19%', '18%', [{ cell: '0 1', isTick: true }]],
  ['a digit in place of a space is a tick', ' 9', '19', [{ cell: '0 0', isTick: true }]],
  ["a spinner's symbol is a tick", '| a', '/ a', [{ cell: '0 0', isTick: true }]],
  ['a pointer that appears is no tick', '  a', '> a', [{ cell: '0 0', isTick: false }]],
  ['a letter is no tick', 'a', 'b', [{ cell: '0 0', isTick: false }]],
  ['a digit in another style is no tick', '1', '^7m2', [{ cell: '0 0', isTick: false }]],
  ["a visible cursor's move is a change", 'a', 'a^H', [{ cell: 'cursor', isTick: false }]],
  ["a hidden cursor's move is no change", 'a', 'a^H^?25l', []],
]) {
  test(what, () => {
    expect(changesBetween(screenOf(before), screenOf(after))).toEqual(changes);
  });
}

test('cells that a resize has cut off are no change', () => {
  expect(changesBetween(screenOf('a      b\n\nc^H'), screenOf('a^H', { cols: 5, rows: 2 }))).toEqual([]);
});
