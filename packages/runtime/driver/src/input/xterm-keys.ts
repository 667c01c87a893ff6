import type { Modes } from '#screen';
import { ALT, CONTROL, characterOf, isText, type KeyEvent, MENU, META, SHIFT } from './key-names.js';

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

const MENU_IN_XTERM = { code: 29, final: '~' };

/** Turns xterm's Home and End into those of a VT220, which the terminfo entries of tmux and screen name. */
export const asVt220 = (sent: string): string =>
  sent.replace(/^\x1b[[O]([HF])$/, (_, final) => (final === 'H' ? '\x1b[1~' : '\x1b[4~'));

/** Returns what xterm sends for a key event. It sends nothing for a release, or for a modifier alone. */
export function encodeForXterm(event: KeyEvent, modes: Modes): string {
  const { key, modifiers, type } = event;
  const { code, final } = key.code === MENU ? MENU_IN_XTERM : key;
  if (type === 'release') return '';
  if (final === '~') return `\x1b[${code}${modifiers ? `;${modifiers + 1}` : ''}~`;
  if (final !== 'u' && modifiers) return `\x1b[1;${modifiers + 1}${final}`;
  if (final !== 'u') return `\x1b${final < 'P' && !modes.applicationCursorKeys ? '[' : 'O'}${final}`;
  if (key.keypad && modes.applicationKeypad && !modifiers) return `\x1bO${key.keypad}`;
  const character = characterOf(event);
  return character === undefined ? '' : encodeCharacter(character, modifiers, modes.modifyOtherKeys);
}

function encodeCharacter(character: string, modifiers: number, modifyOtherKeys: number): string {
  const chorded = (modifiers & ~(isText(character) ? SHIFT : 0)) !== 0;
  if (character === '\t' && modifiers === SHIFT && modifyOtherKeys < 2) return '\x1b[Z';
  const control = /[@-_a-z]/.test(character)
    ? String.fromCharCode(character.charCodeAt(0) & 0x1f)
    : CONTROL_CODES[character];
  // At level 1 of modifyOtherKeys, only the traditional combinations with Shift and Control keep their usual bytes.
  const isUsual = !(modifiers & (ALT | META)) && modifiers & CONTROL && control !== undefined;
  if (chorded && (modifyOtherKeys >= 2 || (modifyOtherKeys === 1 && !isUsual)))
    return `\x1b[27;${modifiers + 1};${character.codePointAt(0)}~`;
  return `${modifiers & (ALT | META) ? '\x1b' : ''}${modifiers & CONTROL ? (control ?? character) : character}`;
}
