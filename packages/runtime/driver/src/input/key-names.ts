import { closest } from 'fastest-levenshtein';
import { checkString, quote } from '#values';

export const SHIFT = 1;
export const ALT = 2;
export const CONTROL = 4;
export const META = 8;

/** A key of the keyboard. */
export interface Key {
  /** The key's number in a control sequence. `final` is the last character of that sequence. */
  readonly code: number;
  readonly final: string;
  /** The character that the key types with no modifier. */
  readonly character?: string;
  /** The character that the key types with Shift. */
  readonly shifted?: string;
  /** The last character of the key's sequence in application keypad mode. */
  readonly keypad?: string;
  /** The key's bit in a modifier mask, if the key is a modifier. */
  readonly modifier?: number;
}

/** A press, repeat or release of a key, with the modifiers that are down after it. */
export interface KeyEvent {
  readonly key: Key;
  readonly modifiers: number;
  readonly type: 'press' | 'repeat' | 'release';
}

/** The digit and punctuation keys of a US keyboard, which Playwright also assumes, without and with Shift. */
const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

function characterKey(character: string): Key {
  const upper = character.toUpperCase();
  const shifted = SHIFTED[UNSHIFTED.indexOf(character)] ?? ([...upper].length === 1 ? upper : character);
  return { code: character.codePointAt(0) ?? 0, final: 'u', character, shifted };
}

const table = <Value>(values: Record<string, Value>, key: (value: Value) => Key): [string, Key][] =>
  Object.entries(values).map(([name, value]) => [name, key(value)]);

/** The first code of each group of keys that has a code only in the kitty keyboard protocol. */
const LOCKS = 57358;
/** The code of the menu key, which comes last in that group. */
export const MENU = LOCKS + 5;
const F13 = 57376;
const KEYPAD = 57399;
const LEFT_MODIFIERS = 57441;
const RIGHT_MODIFIERS = 57447;
const KEYPAD_KEYS =
  '0:0p 1:1q 2:2r 3:3s 4:4t 5:5u 6:6v 7:7w 8:8x 9:9y Decimal:.n Divide:/o Multiply:*j Subtract:-m Add:+k Enter:\rM';

const MODIFIERS = new Map(
  Object.entries({ Shift: SHIFT, Control: CONTROL, Alt: ALT, Meta: META }).flatMap(([name, modifier], index) => {
    const left = { code: LEFT_MODIFIERS + index, final: 'u', modifier };
    const names = [name, `${name}Left`, ...(modifier === CONTROL ? ['ControlOrMeta'] : [])];
    return [
      ...names.map((each): [string, Key] => [each, left]),
      [`${name}Right`, { ...left, code: RIGHT_MODIFIERS + index }],
    ];
  }),
);

const KEYS = new Map<string, Key>([
  ...table(
    {
      ArrowUp: 'A',
      ArrowDown: 'B',
      ArrowRight: 'C',
      ArrowLeft: 'D',
      Home: 'H',
      End: 'F',
      F1: 'P',
      F2: 'Q',
      F3: 'R',
      F4: 'S',
    },
    (final) => ({ code: 1, final }),
  ),
  ...table(
    { Insert: 2, Delete: 3, PageUp: 5, PageDown: 6, F5: 15, F6: 17, F7: 18, F8: 19, F9: 20, F10: 21, F11: 23, F12: 24 },
    (code) => ({ code, final: '~' }),
  ),
  ...KEYPAD_KEYS.split(' ').map((entry, index): [string, Key] => {
    const [name, [character = '', keypad = ''] = ''] = entry.split(':');
    return [`Numpad${name}`, { ...characterKey(character), code: KEYPAD + index, keypad }];
  }),
  ...table({ Enter: '\r', Tab: '\t', Backspace: '\x7f', Escape: '\x1b', Space: ' ' }, characterKey),
  ...table(
    { Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\' },
    characterKey,
  ),
  ...table({ Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/' }, characterKey),
  ...Array.from('0123456789', (digit): [string, Key] => [`Digit${digit}`, characterKey(digit)]),
  ...Array.from('abcdefghijklmnopqrstuvwxyz', (letter): [string, Key] => [
    `Key${letter.toUpperCase()}`,
    characterKey(letter),
  ]),
  ...['CapsLock', 'ScrollLock', 'NumLock', 'PrintScreen', 'Pause', 'ContextMenu'].map((name, index): [string, Key] => [
    name,
    { code: LOCKS + index, final: 'u' },
  ]),
  ...Array.from({ length: 12 }, (_, index): [string, Key] => [`F${13 + index}`, { code: F13 + index, final: 'u' }]),
  ...MODIFIERS,
]);

/** Key names from other tools, and our name for each. The closest spelling would be the wrong suggestion for these. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  return: 'Enter',
  esc: 'Escape',
  del: 'Delete',
  ctrl: 'Control',
  cmd: 'Meta',
  option: 'Alt',
};

function unknown(kind: string, name: string, valid: readonly string[], hint: string): Error {
  const lower = valid.map((candidate) => candidate.toLowerCase());
  const alias = Object.entries(OTHER_NAMES).find(([other]) => other === name.toLowerCase())?.[1];
  const nearest = alias ?? valid[lower.indexOf(closest(name.toLowerCase(), lower))];
  return new TypeError(`There is no ${kind} ${quote(name)}. Did you mean "${nearest}"? ${hint}`);
}

/**
 * A key and the modifiers that are pressed before it. `named` has the modifiers that were written out, and `implied` is
 * the Shift that a character such as `?` needs.
 */
export interface Chord {
  readonly key: Key;
  readonly named: readonly (readonly [name: string, key: Key])[];
  readonly implied: number;
}

export function chordOfCharacter(character: string): Chord {
  const lower = character.toLowerCase();
  const key = characterKey(UNSHIFTED[SHIFTED.indexOf(character)] ?? lower);
  if (key.character === character) return { key, named: [], implied: 0 };
  return key.shifted === character
    ? { key, named: [], implied: SHIFT }
    : { key: characterKey(character), named: [], implied: 0 };
}

/**
 * Parses a name such as `Enter`, `a` or `Control+Shift+ArrowUp`. `held` is the mask of the modifiers that are already
 * down.
 */
export function parseChord(combination: string, held = 0): Chord {
  const names = checkString('The key', combination).split(/(?<=[^+])\+/);
  const name = names.pop() ?? '';
  const named = names.map((each): [string, Key] => {
    const key = MODIFIERS.get(each);
    if (key) return [each, key];
    throw unknown('modifier', each, [...MODIFIERS.keys()], 'Modifiers are Shift, Control, Alt and Meta.');
  });
  const key = KEYS.get(name);
  if (key) return { key, named, implied: 0 };
  if ([...name].length !== 1)
    throw unknown('key', name, [...KEYS.keys()], "Join modifiers with +, as in 'Control+C', and use type() for text.");
  // By convention `Control+C` means Control and the C key with no Shift, so the capital letter does not imply Shift.
  const withControl = held & CONTROL || named.some(([, { modifier }]) => modifier === CONTROL);
  return { ...chordOfCharacter(withControl ? name.toLowerCase() : name), named };
}

/** Returns the character that a key event types, taking Shift into account. */
export const characterOf = ({ key, modifiers }: KeyEvent): string | undefined =>
  modifiers & SHIFT ? key.shifted : key.character;

export const isText = (character: string | undefined): character is string =>
  character !== undefined && !/\p{Cc}/u.test(character);

/** Returns the name that `press` accepts for the key with this sequence. A letter, digit or symbol is its own name. */
export function nameOfKey(code: number, final: string): string | undefined {
  const name = [...KEYS].find(([, key]) => key.code === code && key.final === final && !key.modifier)?.[0];
  const isCharacter =
    final === 'u' && code > 32 && code !== 127 && code <= 0x10ffff && (code < 0xe000 || code > 0xf8ff);
  return isCharacter ? String.fromCodePoint(code) : name;
}

/** Returns the name of the key that sends `ESC O` and this character in application keypad mode. */
export const nameOfKeypadKey = (final: string): string | undefined =>
  [...KEYS].find(([, key]) => key.keypad === final)?.[0];
