import { printAction } from '#codegen';
import { fileAssertions } from '../../../dist/codegen/file-assertions.js';
import { stateOfText } from '../../../dist/codegen/file-states.js';
import { expect, test } from '../../support/index.ts';

const LONG = 'filler\n'.repeat(30);
const statesOf = (files) => new Map(Object.entries(files).map(([path, text]) => [path, stateOfText(text)]));
const rules = { inputs: ['shop'], isPrivate: (text) => text.includes('/home/ada') };

for (const [name, before, after, code] of [
  ['a file that stayed the same', { a: 'x' }, { a: 'x' }, undefined],
  ['a short new file', {}, { a: 'x\n' }, "toHaveFile('a', 'x')"],
  ['a file that ends in a blank line', {}, { a: 'x\n\n' }, "toHaveFile('a', 'x\\n\\n')"],
  ['a long new file', {}, { a: LONG }, "toHaveFile('a')"],
  ['a long new file that has an answer', {}, { a: `${LONG}workshop\n  name: shop` }, "toHaveFile('a', /name: shop/)"],
  [
    'a long file with a new line',
    { a: LONG },
    { a: `${LONG}at 2030-01-31\nnew (1)` },
    "toHaveFile('a', /new \\(1\\)/)",
  ],
  ['a long file that lost a line', { a: `${LONG}old` }, { a: LONG }, "not.toHaveFile('a', /old/)"],
  ['a file with a time', {}, { a: 'built at 09:00:01' }, "toHaveFile('a')"],
  ["a file with the machine's path", {}, { a: 'in /home/ada/shop' }, "toHaveFile('a')"],
  ['a removed file', { a: 'x' }, {}, "not.toHaveFile('a')"],
  ['a file with a hash in its name', {}, { 'app-3fa85f64.js': 'x' }, undefined],
]) {
  test(`the assertion on ${name}`, () => {
    const printed = fileAssertions(statesOf(before), statesOf(after), rules).map((action) => printAction(action));
    expect(printed).toEqual(code ? [`await expect(workspace).${code};`] : []);
  });
}
