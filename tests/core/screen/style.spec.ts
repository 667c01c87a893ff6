import { PLAIN, sameStyle } from '#screen';
import { expect, test } from '../../support/index.ts';

test('two styles with equal parts are the same', () => {
  expect(sameStyle(PLAIN, { ...PLAIN })).toBe(true);
});

for (const part of Object.keys(PLAIN)) {
  test(`two styles that differ only in ${part} are not the same`, () => {
    expect(sameStyle(PLAIN, { ...PLAIN, [part]: 'other' })).toBe(false);
  });
}
