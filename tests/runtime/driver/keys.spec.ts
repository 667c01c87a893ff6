import { encodeKey, encodeTyped, lostModifiers } from '../../../dist/driver/input/encode.js';
import { expect, test } from '../../support/index.ts';
import { screenOf } from '../../support/screens.ts';

/** What each key sends, grouped by the output that sets the terminal's modes. `^` stands for ESC. */
const KEYS = {
  '': {
    a: 'a',
    'Shift+a': 'A',
    'Shift+Digit1': '!',
    '+': '+',
    'Alt++': '^+',
    日: '日',
    Enter: '\r',
    'Shift+Enter': '\r',
    Backspace: '\x7f',
    'Control+Backspace': '\b',
    'Shift+Tab': '^[Z',
    'Control+C': '\x03',
    'Control+Space': '\0',
    'Control+Backslash': '\x1c',
    'Alt+Control+x': '^\x18',
    ArrowUp: '^[A',
    'Control+Shift+ArrowLeft': '^[1;6D',
    End: '^[F',
    F1: '^OP',
    'Shift+F4': '^[1;2S',
    F12: '^[24~',
    'Alt+Delete': '^[3;3~',
    Numpad5: '5',
  },
  '\x1b[?1h': { ArrowUp: '^OA', Home: '^OH', 'Shift+ArrowUp': '^[1;2A' },
  '\x1b=': { Numpad5: '^Ou', NumpadEnter: '^OM', Enter: '\r' },
  '\x1b[>4;1m': {
    'Control+c': '\x03',
    'Control+1': '^[27;5;49~',
    'Shift+Enter': '^[27;2;13~',
    'Shift+Tab': '^[Z',
    'Alt+Tab': '^[27;3;9~',
  },
  '\x1b[>4;2m': { 'Control+c': '^[27;5;99~', 'Shift+a': 'A', 'Shift+Tab': '^[27;2;9~', 'Control+?': '^[27;6;63~' },
  '\x1b[>4;2m\x1b[>4n': { 'Control+c': '\x03' },
  '\x1b[>4;2m\x1b[>m': { 'Control+c': '\x03' },
  '\x1b[>0;2m': { 'Control+c': '\x03' },
  '\x1b[?1h\x1b=\x1b[>1u': {
    Escape: '^[27u',
    'Control+c': '^[99;5u',
    'Control+?': '^[47;6u',
    'Alt+A': '^[97;4u',
    'Shift+Enter': '^[13;2u',
    'Shift+Tab': '^[9;2u',
    a: 'a',
    '?': '?',
    Enter: '\r',
    Backspace: '\x7f',
    F1: '^[P',
    F3: '^[13~',
    'Shift+F3': '^[13;2~',
    F13: '^[57376u',
    ArrowUp: '^[A',
    'Control+End': '^[1;5F',
    Numpad5: '5',
    NumpadEnter: '^[57414u',
    Shift: '',
  },
  '\x1b[>2u': { a: 'a^[97;1:3u', 'Control+c': '\x03^[99;5:3u', Escape: '^^[27;1:3u', NumpadEnter: '\r' },
  '\x1b[>3u': { ArrowDown: '^[B^[1;1:3B', Enter: '\r', 'Shift+Enter': '^[13;2u^[13;2:3u', Delete: '^[3~^[3;1:3~' },
  '\x1b[>5u': { 'Control+?': '^[47:63;6u', 'Control+Shift+a': '^[97:65;6u', A: 'A', 'Shift+Enter': '^[13;2u' },
  '\x1b[>8u': { a: '^[97u', A: '^[97;2u', Enter: '^[13u', Numpad5: '^[57404u', ShiftRight: '^[57447;2u' },
  '\x1b[>10u': { 'Control+c': '^[57442;5u^[99;5u^[99;5:3u^[57442;1:3u', Enter: '^[13u^[13;1:3u' },
  '\x1b[>28u': {
    a: '^[97;;97u',
    A: '^[97:65;2;65u',
    日: '^[26085;;26085u',
    Enter: '^[13u',
    'Alt+a': '^[57443;3u^[97;3u',
  },
};

for (const [output, keys] of Object.entries(KEYS)) {
  test(`keys after ${JSON.stringify(output)}`, () => {
    const { modes } = screenOf(output);
    const sent = Object.keys(keys).map((key) => [key, encodeKey(key, modes).replaceAll('\x1b', '^')]);
    expect(Object.fromEntries(sent)).toEqual(keys);
  });
}

for (const [key, advice] of [
  ['Down', 'Did you mean "ArrowDown"?'],
  ['Ctrl+C', 'Did you mean "Control"?'],
  ['enter', 'Did you mean "Enter"?'],
  ['hello', 'use type() for text'],
]) {
  test(`${key} is no key`, () => expect(() => encodeKey(key, screenOf('').modes)).toThrow(advice));
}

test('typed text goes through the same encoder, and other control characters go as they are', () => {
  const typed = (output) => [...'a+\r\x03'].map((character) => encodeTyped(character, screenOf(output).modes));
  expect(typed('')).toEqual([...'a+\r\x03']);
  expect(typed('\x1b[>8u')).toEqual(['\x1b[97u', '\x1b[61;2u', '\x1b[13u', '\x03']);
});

test('a modifier is lost if it changes nothing that is sent', () => {
  const LOST = { 'Shift+Enter': 'Shift', 'Control+Shift+c': 'Shift', 'Control+1': 'Control', 'Shift+Space': 'Shift' };
  const keys = [...Object.keys(LOST), 'Shift+a', 'Shift+A', 'Control+C', 'Alt+Enter', 'Shift+Tab', 'Control+ArrowUp'];
  const lost = (output) => keys.flatMap((key) => lostModifiers(key, screenOf(output).modes).map((name) => [key, name]));
  expect(Object.fromEntries(lost(''))).toEqual(LOST);
  expect(lost('\x1b[>8u')).toEqual([]);
});
