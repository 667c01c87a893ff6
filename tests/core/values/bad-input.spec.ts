import { checkScreenText } from '#screen';
import { checkKeys } from '#values';
import { expect, test } from '../../support/index.ts';

const regExps = (sources) => sources.split(' ').map((source) => new RegExp(source, 'u'));

test('a pattern that needs a control character is refused', () => {
  const sources = String.raw`a\r\nb a\tb \r+ (a\r|\tb)c x\x1b\[ \u0007 \u{d} \cM (?=\r) (?:a\r){2} \x7f \0`;
  for (const pattern of ['a\rb', 'a\tb', '\x07', 'a\x1b[m', ...regExps(sources)])
    expect(() => checkScreenText('It', pattern), String(pattern)).toThrow('which a screen never holds');
});

test('a pattern that can match without a control character is accepted', () => {
  const sources = String.raw`a\r?\nb \r*a a|\r (a\r)?b [\r\n] [^\r] a(?!\r) \\r \x0a \u{a} \u{1f600} \x41 \r{0,1}a \u0100`;
  for (const pattern of ['a\r\nb', 'a\nb', ...regExps(sources)]) expect(checkScreenText('It', pattern)).toBe(pattern);
});

test('a boolean option takes only true or false', () => {
  for (const soFar of ['false', 0, null, {}])
    expect(() => checkKeys('It', { soFar }, ['soFar'])).toThrow(/^soFar is .*; it must be true or false/);
  for (const soFar of [true, false, undefined]) expect(() => checkKeys('It', { soFar }, ['soFar'])).not.toThrow();
});

test("a terminal's scrollback option takes a number, unlike a matcher's", async ({ openTerminal }) => {
  await expect(openTerminal({ scrollback: 30 })).resolves.toBeDefined();
});

test("what is not text is refused by a runner's own matchers", async ({ terminal }) => {
  for (const value of [terminal, terminal.row(0), terminal.stdout, terminal.screen()]) {
    // Vitest's toContain reads its receiver with Array.from.
    expect(() => Array.from(value)).toThrow('is not a string or a list');
    expect(() => expect(value).not.toHaveLength(1)).toThrow('is not a string or a list');
  }
  expect(terminal.screen()).toEqual(terminal.screen());
});
