import fc from 'fast-check';
import { findInlineCalls, inlineContent, outlineOf, withInlineContent } from '#assertions';
import { expect, test } from '../support/index.ts';

const CALL = '  await expect(terminal).toMatchInlineTextSnapshot';
const written = (source, content, index = 0) => withInlineContent(source, findInlineCalls(source)[index], content);

for (const [args, content, expected] of [
  ['', 'one\n', '`one`'],
  ["'old'", '  deep\n', '`  deep`'],
  ['{ mask }', 'one\n', '`one`, { mask }'],
  ['undefined, { mask }', '\n', '``, { mask }'],
  ['"a \\" )"', '\n a\n\nb\n', '`\n\n     a\n\n    b\n  `'],
  ['`\n  old\n`', '`$\x7ba}\\\n', '`\\`\\$\x7ba}\\\\`'],
]) {
  test(`${JSON.stringify(content)} takes the place of (${JSON.stringify(args)})`, () => {
    expect(written(`${CALL}(${args});`, content)).toBe(`${CALL}(${expected});`);
  });
}

for (const [text, content] of [
  ['\n    a\n     b\n  ', 'a\n b\n'],
  ['\n      a\n      b\n  ', '  a\n  b\n'],
  ['\n  a\n   b\n  ', 'a\n b\n'],
  ['\n\t\t a\n\t', ' a\n'],
  ['\n    a\n    b', 'a\nb\n'],
  ['a\n b\n', 'a\n b\n'],
]) {
  test(`${JSON.stringify(text)} stands for ${JSON.stringify(content)}`, () => {
    expect(inlineContent(text)).toBe(content);
  });
}

test('a text that is more than a literal is none', () => {
  const source = ['name', '`$\x7bname}`', "'a' + b"].map((args) => `${CALL}(${args});`).join('\n');
  expect(findInlineCalls(source).map(({ line, text }) => [line, text])).toEqual(
    [1, 2, 3].map((line) => [line, undefined]),
  );
});

test('what is written reads back, and leaves the rest of the spec as it was', () => {
  const part = fc.constantFrom('a', ' ', '`', '$', '{', '\\', "'", '\n', '日', ')', '.toMatchInlineTextSnapshot(');
  const contents = fc.array(part).map((parts) => `${parts.join('')}x\n`.replace(/ +\n/g, '\n'));
  const property = fc.property(contents, fc.constantFrom('\n', '\r\n'), fc.nat(1), (content, end, index) => {
    const source = `\ufeff${CALL}({ mask });${end}\t${CALL.trim()}();${end}`;
    const after = written(source, content, index);
    expect(findInlineCalls(after)).toHaveLength(2);
    expect(inlineContent(findInlineCalls(after)[index].text)).toBe(content);
    expect(outlineOf(after)).toBe(outlineOf(source));
    expect(new Set(after.match(/\r?\n/g))).toEqual(new Set([end]));
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
