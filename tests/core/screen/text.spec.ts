import { ok } from 'node:assert';
import fc from 'fast-check';
import { findText, TextPattern, wholeScreen } from '#screen';
import { requiredText } from '../../../dist/screen/find/required-text.js';
import { check } from '../../support/history.ts';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

for (const [output, pattern, options, spans] of [
  ['ab ab', 'ab', {}, ['0:0-2', '0:3-5']],
  ['AB', 'ab', { ignoreCase: true }, ['0:0-2']],
  ['  ab  \nab c', 'ab', { exact: true }, ['0:2-4']],
  ['日本語', '本', {}, ['0:2-4']],
  ['12345678abcd', 'abcd', {}, ['0:8-10 1:0-2']],
  ['a\nb', 'a\nb', {}, ['0:0-1 1:0-1']],
  ['a\nb', /a.b/, {}, []],
  ['name:', 'name: ', {}, ['0:0-6']],
  ['abc.'.repeat(8), 'c.a', {}, ['0:2-5', '0:6-9', '1:0-3', '1:4-7', '1:8-10 2:0-1', '2:2-5', '2:6-9']],
]) {
  test(`${JSON.stringify(output)} has ${spans.length} of ${JSON.stringify(String(pattern))}`, () => {
    const screen = screenOf(output, { cols: 10 });
    const found = findText(screen, wholeScreen(screen), new TextPattern(pattern, options));
    const places = found.map((area) => area.spans.map(({ row, start, end }) => `${row}:${start}-${end}`).join(' '));
    expect(places).toEqual(spans);
  });
}

for (const [regExp, text] of [
  [/\d+ files done/, ' files done'],
  [/colou?r of/, 'colo'],
  [/one|two/, ''],
  [/(one|two) left/, ' left'],
  [/a\.b[cd]e/, 'a.b'],
  [/(?!nothing)x/, 'x'],
  [/\x41\u0042\p{L}{2}/u, ''],
  [/[)]ab/, 'ab'],
]) {
  test(`each match of ${regExp} holds ${JSON.stringify(text)}`, () => expect(requiredText(regExp)).toBe(text));
}

test('no match of any RegExp lacks its required text', () => {
  const parts = String.raw`a b ab 1 . \. \d \b \1 \x61 [ab] [^a] [|(] ( (?: (?! (?<= ) ) | ? * + {0} {1,2} { } ^ $ 😀`;
  const some = (choices, most) => fc.array(fc.constantFrom(...choices), { maxLength: most, size: 'max' });
  const texts = fc.array(some(['a', 'b', '1', '.', '{', '}', '😀'], 6), { minLength: 20, maxLength: 20 });
  const property = fc.property(some(parts.split(' '), 6), fc.constantFrom('', 'u'), texts, (source, flags, lines) => {
    let regExp;
    try {
      regExp = new RegExp(source.join(''), flags);
    } catch {
      return;
    }
    for (const line of lines.map((characters) => characters.join('')))
      ok(!regExp.test(line) || line.includes(requiredText(regExp)), `${regExp} on ${line}`);
  });
  check(property, 1, 3000);
});
