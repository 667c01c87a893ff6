// Encodes keys with the kitty keyboard protocol: https://sw.kovidgoyal.net/kitty/keyboard-protocol/
import { characterOf, isText, type Key, type KeyEvent, SHIFT } from './key-names.js';

const Flag = { disambiguate: 1, eventTypes: 2, alternates: 4, allKeys: 8, text: 16 } as const;
const EVENT_TYPES = { press: '', repeat: ':2', release: ':3' };
/** Enter, Tab and Backspace keep their legacy bytes, so that a user can still type `reset` after a program crashes. */
const KEPT_FOR_SHELLS = [13, 9, 127];
/** The protocol gives F3 another code, because `ESC[R` would be mistaken for a cursor position report. */
const F3: Key = { code: 13, final: '~' };

/** Returns the event's sequence, or undefined if with these flags the event keeps xterm's encoding. */
export function encodeForKitty(event: KeyEvent, flags: number): string | undefined {
  const has = (flag: number): boolean => (flags & flag) !== 0;
  if (!has(Flag.disambiguate | Flag.eventTypes | Flag.allKeys)) return undefined;
  const { modifiers, type } = event;
  if (type === 'release' && !has(Flag.eventTypes)) return '';
  const isKeypadApart = has(Flag.disambiguate | Flag.allKeys);
  const key =
    event.key.keypad && !isKeypadApart ? { ...event.key, code: event.key.character?.charCodeAt(0) ?? 0 } : event.key;
  const character = characterOf(event);
  const text = isText(character) && !(modifiers & ~SHIFT) && type !== 'release' ? character : '';
  const eventType = has(Flag.eventTypes) ? EVENT_TYPES[type] : '';
  if (!has(Flag.allKeys)) {
    if (key.modifier) return '';
    if (text) return text;
    if (key.final === 'u' && KEPT_FOR_SHELLS.includes(key.code) && !modifiers)
      return type === 'release' ? '' : key.character;
    const hasOldForm = isText(key.character) || (key.character === '\x1b' && !modifiers);
    if (hasOldForm && !has(Flag.disambiguate) && !eventType) return undefined;
  }
  const { code, final } = key.final === 'R' ? F3 : key;
  const showsShifted = has(Flag.alternates) && modifiers & SHIFT && !key.keypad && key.shifted !== key.character;
  const fields = [
    showsShifted ? `${code}:${key.shifted?.codePointAt(0)}` : String(code),
    modifiers || eventType ? `${modifiers + 1}${eventType}` : '',
    has(Flag.text) && text ? String(text.codePointAt(0)) : '',
  ];
  const parameters = fields.join(';').replace(/;+$/, '');
  return `\x1b[${parameters === '1' ? '' : parameters}${final}`;
}
