import { foldCycles, formatFilm } from '#screen';
import { expect, test } from '../../support/index.ts';

for (const [states, folded] of [
  ['', ''],
  ['abc', 'abc'],
  ['aba', 'aba'],
  ['abab', '(ab)'],
  ['abcabcab', '(abc)'],
  ['cabcabc', '(abc)'],
  ['acbacb', '(acb)'],
  ['xababay', 'x(ab)y'],
  ['ababcdcd', '(ab)(cd)'],
  ['abacabac', '(abac)'],
  ['abcabcacabcabc', '(abc)(abc)'],
]) {
  test(`"${states}" folds to "${folded}"`, () => {
    const passages = foldCycles([...states]).map(({ states, repeats }) => (repeats ? `(${states.join('')})` : states));
    expect(passages.join('')).toBe(folded);
  });
}

test('a film drops a repeated frame, and marks a cycle only on request', () => {
  const frames = ['-', '-', '|', '-', '|', 'done\n\nbye'];
  expect(formatFilm(frames, true)).toBe('┌─ frames v1\n├─ repeats\n│ -\n├┄\n│ |\n├─\n│ done\n│\n│ bye\n└─\n');
  expect(formatFilm(frames, false).match(/├─\n/g)).toHaveLength(5);
});
