import fc from 'fast-check';
import { inlineContent, SpecSource } from '#assertions';
import { expect, test } from '../../support/index.ts';

const CALL = '  await expect(terminal).toMatchInlineTextSnapshot';
const parse = (source, file = 'a.spec.ts') => new SpecSource(source, file);

function written(source, content, index = 0) {
  const spec = parse(source);
  return spec.withContent(spec.calls[index], content);
}

for (const [args, content, expected] of [
  ['', 'one\n', '`one`'],
  ["'old'", '  deep\n', '`  deep`'],
  ['{ mask }', 'one\n', '`one`, { mask }'],
  ['(options)', 'one\n', '`one`, (options)'],
  ['undefined, { mask }', '\n', '``, { mask }'],
  ["/* why */ 'old' /* and */", 'one\n', '/* why */ `one` /* and */'],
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

test('an argument that is more than a literal is no text', () => {
  const source = ['name', '`$\x7bname}`', "'a' + b", '...args', 'tag`a`'].map((args) => `${CALL}(${args});`).join('\n');
  expect(parse(source).calls.map(({ firstArgument }) => firstArgument)).toEqual(Array(5).fill('expression'));
});

test('each kind of spec is read as its own language', () => {
  for (const [file, code] of [
    ['a.ts', 'const a = <string>b; enum C {} @d class E { accessor f = g satisfies H }'],
    ['a.tsx', "const a: B = <p>it's</p>;"],
    ['a.js', 'const a = <p>it\'s</p>; import b from "b" with { type: "json" };'],
    ['a.cjs', '#!/usr/bin/env node\nreturn;'],
  ])
    expect(parse(`${code}\n${CALL}();`, file).calls, file).toHaveLength(1);
  expect(() => parse(`${CALL}(;`)).toThrow('cannot be parsed');
  expect(() => SpecSource.fromBytes(Buffer.from('// \xe9', 'latin1'), 'a.ts')).toThrow('not UTF-8');
});

test('the outline leaves out snapshots, comments and layout, and nothing else', () => {
  const outline = (before, args = '') => parse(`${before}\n${CALL}(${args});`).outline;
  expect(outline('// note\r\na( 1 ).toMatchInlineSnapshot(`x`)', '`y`')).toBe(outline('a(1).toMatchInlineSnapshot()'));
  expect(outline("a('x y')")).not.toBe(outline("a('xy')"));
});

test('an edit of a generated spec changes one argument and nothing else, and reads back', () => {
  const NAME = '.toMatchInlineTextSnapshot(';
  const decoy = fc.constantFrom(
    `// a${NAME}'no')`,
    `/* a${NAME}) */`,
    `x("a${NAME})");`,
    `x(\`a${NAME}\${'\`'})\`);`,
    `x(/a${NAME}[\`'])/);`,
    'a.toMatchInlineSnapshot(`\n"`);',
    'let é: Map<string, 日本> = "😀";',
    '',
  );
  const call = fc.record({
    start: fc.constantFrom(`${CALL}(`, `\ta?${NAME} `, `a()\n    ${NAME}/* ) */`, `x(\`\${a${NAME}`),
    text: fc.constantFrom('', "'a'", '"\\")"', '`\n  b\n`', 'undefined'),
    options: fc.constantFrom('', '{ mask: [/\\)/] }'),
  });
  const character = fc.constantFrom('a', ' ', '`', '$', '{', '\\', "'", '\n', '日', ')', '*/', NAME);
  const contents = fc.array(character).map((parts) => `${parts.join('')}x\n`.replace(/ +\n/g, '\n'));
  const statements = fc.array(fc.tuple(decoy, call), { minLength: 1, maxLength: 5 });
  const saving = fc.tuple(fc.constantFrom('', '\ufeff'), fc.constantFrom('\n', '\r\n'));
  const property = fc.property(statements, fc.nat(), contents, saving, (all, number, content, [mark, end]) => {
    const index = number % all.length;
    const pieces = all.map(([other, { start, text, options }], at) => {
      const rest = `${text && options && ', '}${options})${start.includes('${') ? '}`)' : ''};\n`;
      return `${other}\n${start}${at === index ? `\0${text}\0` : text}${rest}`;
    });
    const [before, old, after] = (mark + pieces.join('')).replaceAll('\n', end).split('\0');
    const edited = written(before + old + after, content, index);
    expect([edited.slice(0, before.length), edited.slice(-after.length)]).toEqual([before, after]);
    expect(parse(edited).calls).toHaveLength(all.length);
    expect(inlineContent(parse(edited).calls[index].text)).toBe(content);
    expect(new Set(edited.match(/\r?\n/g))).toEqual(new Set([end]));
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});
