import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Variables } from '#codegen';
import { escapeRegExp } from '#screen';
import { formatValue } from '#values';
import { expect, test } from '../../support/index.ts';

function codeFor(secret, text, shownBefore = '') {
  const variables = new Variables();
  variables.add(secret, ['secret'], () => shownBefore);
  return formatValue(variables.argument(text));
}

const evaluate = (code, secret) => new Function('secret', `return ${code}`)(secret);
const ESCAPE = String.raw`.replace(/[^\w\s]/g, '\\$&')`;
const word = (index) => String.raw`secret.split(/\s+/)[${index}]`;

for (const [title, secret, text, code, shownBefore] of [
  ['a whole secret', 'hunter2', 'Got hunter2!', "'Got ' + secret + '!'"],
  ['a line', 'first\n  second', 'second', "secret.split('\\n')[1].trim()"],
  ['a field after a tab', 'left_BBB\tright_CCC', 'right_CCC', word(1)],
  ['fields with other gaps', 'left_BBB\tright_CCC', 'left_BBB  right_CCC', `${word(0)} + '  ' + ${word(1)}`],
  ['a field after a colon', 'alice:wonder', 'User alice', "'User ' + secret.slice(0, 5)"],
  ['the last digits', '4000123412349876', 'ending in 9876', "'ending in ' + secret.slice(12, 16)"],
  ['a long part inside a word', 'Zq81xkPm40', 'idq81xkPm4', "'id' + secret.slice(1, 9)"],
  ['short fields together', '12 34', '12-34', `${word(0)} + '-' + ${word(1)}`],
  ['a short field alone', '12 34', '34', word(1)],
  ['a field in a pattern', 'aaaa\tb.bb', /^\bb\.bb\s/, `new RegExp('^\\\\b' + ${word(1)}${ESCAPE} + '\\\\s')`],
  ['an unescaped field in a pattern', 'aaaa\tb.bb', /b.bb/, `new RegExp(${word(1)})`],
  ['a part of a secret that was itself shown', 'abcd-efgh', 'efgh', 'secret.slice(5, 9)', 'Type abcd-efgh'],
  ['not letters that a word shares by chance', 'hunter2', 'The counter', "'The counter'"],
  ['not a short word among others', 'up to me', 'Saved to disk', "'Saved to disk'"],
  ['not the prompt', 'password123', 'Wrong password', "'Wrong password'", 'Password:'],
  ['not the name that came before it', 'admin123', 'Hello, admin', "'Hello, admin'", 'User: admin'],
]) {
  test(`a spec takes from its variable: ${title}`, () => {
    expect(codeFor(secret, text, shownBefore)).toBe(code);
    expect(evaluate(code, secret)).toEqual(text);
  });
}

test('no field of a secret is written out, and the code gives the text back', () => {
  const field = fc.stringMatching(/^[A-Z][A-Z\d_.+/$(\\'-]{2,8}[A-Z]$/);
  const fields = fc.array(fc.tuple(field, fc.constantFrom('\t', ' ', '\n', '\r\n', '\r', ':', ',')), { minLength: 2 });
  fc.assert(
    fc.property(fields, fc.nat(), fc.nat(), (pairs, first, second) => {
      const secret = pairs.flat().slice(0, -1).join('');
      const [a, b] = [first, second].map((index) => pairs[index % pairs.length][0]);
      const text = `got ${a} and ${b}`;
      const pattern = new RegExp(`^got\\s${escapeRegExp(a)}\\b.*${escapeRegExp(b)}$`);
      assert.equal(evaluate(codeFor(secret, text), secret), text);
      assert.match(text, evaluate(codeFor(secret, pattern), secret));
      assert.doesNotMatch(codeFor(secret, text) + codeFor(secret, pattern).replace('RegExp', ''), /[A-Z]/);
    }),
    { seed: 1, numRuns: 300 * Number(process.env.STAGELIGHT_RUNS ?? 1) },
  );
});
