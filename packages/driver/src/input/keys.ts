import { closest } from 'fastest-levenshtein';
import type { Modes } from '#screen';
import { checkString, quote } from '#values';

const SHIFT = 1;
const ALT = 2;
const CONTROL = 4;
const META = 8;
const MODIFIERS = new Map(
  Object.entries({ Shift: SHIFT, Alt: ALT, Control: CONTROL, ControlOrMeta: CONTROL, Meta: META }),
);

const CURSOR_KEYS = new Map(
  Object.entries({ ArrowUp: 'A', ArrowDown: 'B', ArrowRight: 'C', ArrowLeft: 'D', Home: 'H', End: 'F' }),
);
const PF_KEYS = new Map(Object.entries({ F1: 'P', F2: 'Q', F3: 'R', F4: 'S' }));
const TILDE_KEYS = new Map(
  Object.entries({
    Insert: 2,
    Delete: 3,
    PageUp: 5,
    PageDown: 6,
    F5: 15,
    F6: 17,
    F7: 18,
    F8: 19,
    F9: 20,
    F10: 21,
    F11: 23,
    F12: 24,
  }),
);
/** The character of each key, and its final byte in application keypad mode. */
const KEYPAD = new Map([
  ...Array.from('pqrstuvwxy', (final, digit) => [`Numpad${digit}`, `${digit}${final}`] as const),
  ...Object.entries({
    NumpadEnter: '\rM',
    NumpadMultiply: '*j',
    NumpadAdd: '+k',
    NumpadSubtract: '-m',
    NumpadDecimal: '.n',
    NumpadDivide: '/o',
  }),
]);
const CHARACTERS = new Map([
  ...Object.entries({ Enter: '\r', Tab: '\t', Backspace: '\x7f', Escape: '\x1b', Space: ' ' }),
  ...Object.entries({ Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\' }),
  ...Object.entries({ Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/' }),
  ...Array.from('0123456789', (digit) => [`Digit${digit}`, digit] as const),
  ...Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => [`Key${letter.toUpperCase()}`, letter] as const),
]);
const KEY_NAMES = [CURSOR_KEYS, PF_KEYS, TILDE_KEYS, KEYPAD, CHARACTERS].flatMap((keys) => [...keys.keys()]);

/** A US keyboard, as in Playwright. */
const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';
const CONTROL_CODES: Readonly<Record<string, string>> = {
  ' ': '\0',
  '2': '\0',
  '3': '\x1b',
  '4': '\x1c',
  '5': '\x1d',
  '6': '\x1e',
  '7': '\x1f',
  '8': '\x7f',
  '/': '\x1f',
  '?': '\x7f',
  '\x7f': '\b',
};
/** Names from other tools, whose nearest spelling would be a wrong guess. */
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

/** What a terminal sends for a key such as `Enter`, `a` or `Control+Shift+ArrowUp`. */
export function encodeKey(combination: string, modes: Modes): string {
  const names = checkString('The key', combination).split(/(?<=[^+])\+/);
  const key = names.pop() ?? '';
  let modifiers = 0;
  for (const name of names) {
    const bit = MODIFIERS.get(name);
    if (!bit) throw unknown('modifier', name, [...MODIFIERS.keys()], 'Modifiers are Shift, Control, Alt and Meta.');
    modifiers |= bit;
  }
  const cursor = CURSOR_KEYS.get(key);
  const final = cursor ?? PF_KEYS.get(key);
  if (final && modifiers) return `\x1b[1;${modifiers + 1}${final}`;
  if (final) return `\x1b${cursor && !modes.applicationCursorKeys ? '[' : 'O'}${final}`;
  if (TILDE_KEYS.has(key)) return `\x1b[${TILDE_KEYS.get(key)}${modifiers ? `;${modifiers + 1}` : ''}~`;
  const keypad = KEYPAD.get(key);
  if (keypad && modes.applicationKeypad && !modifiers) return `\x1bO${keypad[1]}`;
  const character = keypad?.[0] ?? CHARACTERS.get(key) ?? ([...key].length === 1 ? key : undefined);
  if (character === undefined) {
    throw unknown('key', key, KEY_NAMES, "Join modifiers with +, as in 'Control+C', and use type() for text.");
  }
  // `Control+C` is how everyone writes Control and the C key, with no Shift.
  return encodeCharacter(modifiers & CONTROL ? character.toLowerCase() : character, modifiers, modes);
}

function encodeCharacter(base: string, modifiers: number, modes: Modes): string {
  const character = modifiers & SHIFT ? (SHIFTED[UNSHIFTED.indexOf(base)] ?? base.toUpperCase()) : base;
  const isText = !/\p{Cc}/u.test(base);
  const chorded = (modifiers & ~(isText ? SHIFT : 0)) !== 0;
  if (modes.kittyKeyboard & 8 || (modes.kittyKeyboard & 1 && (chorded || base === '\x1b'))) {
    const all = modifiers | (base === base.toLowerCase() ? 0 : SHIFT);
    return `\x1b[${base.toLowerCase().codePointAt(0)}${all ? `;${all + 1}` : ''}u`;
  }
  if (base === '\t' && modifiers === SHIFT) return '\x1b[Z';
  const control = /[@-_a-z]/.test(character)
    ? String.fromCharCode(character.charCodeAt(0) & 0x1f)
    : CONTROL_CODES[character];
  const ambiguous = modifiers & CONTROL ? control === undefined : !isText && (modifiers & SHIFT) !== 0;
  if (chorded && (modes.modifyOtherKeys >= 2 || (modes.modifyOtherKeys === 1 && ambiguous))) {
    return `\x1b[27;${modifiers + 1};${character.codePointAt(0)}~`;
  }
  return `${modifiers & (ALT | META) ? '\x1b' : ''}${modifiers & CONTROL ? (control ?? character) : character}`;
}
