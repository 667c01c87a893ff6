import { insertedWords } from '../../../dist/driver/shell/completion.js';
import { expect, test } from '../../support/index.ts';

for (const [line, completed, words] of [
  ['app x', 'app x', []],
  ['app ', 'app a b ', ['a', 'b']],
  ['cat a\\ ', 'cat a\\ b a\\ c ', ['a b', 'a c']],
  ['cat "a ', 'cat "a b" "a \\"c" ', ['a b', 'a "c']],
  ['app --color=a', 'app --color=always auto ', ['--color=always', '--color=auto']],
  ['npm run test:', 'npm run test:full unit ', ['test:full', 'test:unit']],
]) {
  test(`the candidates in ${completed}`, () =>
    expect(insertedWords(line, completed, ' \t\n"\'@><=;|&(:')).toEqual(words));
}
