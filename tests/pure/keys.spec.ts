import { encodeKey } from '../../dist/driver/input/keys.js';
import { expect, test } from '../support/index.ts';
import { screenOf } from '../support/screens.ts';

/** By the output that sets the modes, what each key sends. `^` is `ESC`. */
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
  '\x1b[>4;1m': { 'Control+c': '\x03', 'Control+1': '^[27;5;49~', 'Shift+Enter': '^[27;2;13~' },
  '\x1b[>4;2m': { 'Control+c': '^[27;5;99~', 'Shift+a': 'A' },
  '\x1b[>1u': { Escape: '^[27u', 'Control+c': '^[99;5u', 'Shift+Enter': '^[13;2u', a: 'a', Enter: '\r' },
  '\x1b[>8u': { a: '^[97u', A: '^[97;2u', Enter: '^[13u' },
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
