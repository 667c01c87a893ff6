import type { Modes } from '#screen';
import { type Chord, chordOfCharacter, isText, type Key, type KeyEvent, parseChord } from './key-names.js';
import { encodeForKitty } from './kitty-keys.js';
import { encodeForXterm } from './xterm-keys.js';

/**
 * Encodes one key event with the kitty keyboard protocol if the program has turned that on, and otherwise as xterm
 * does.
 */
export function encodeEvent(event: KeyEvent, modes: Modes): string {
  return encodeForKitty(event, modes.kittyKeyboard) ?? encodeForXterm(event, modes);
}

export const modifiersOf = (keys: Iterable<Key>): number =>
  [...keys].reduce((all, key) => all | (key.modifier ?? 0), 0);

/** Encodes the presses of a chord's keys in order, and then their releases in reverse order. */
function encodeChord({ key, named, implied }: Chord, modes: Modes, held: number): string {
  const keys = [...named.map(([, each]) => each), key];
  const event = (each: Key, type: KeyEvent['type'], down: number): string =>
    encodeEvent(
      { key: each, type, modifiers: held | modifiersOf(keys.slice(0, down)) | (each === key ? implied : 0) },
      modes,
    );
  const presses = keys.map((each, index) => event(each, 'press', index + 1));
  return [...presses, ...keys.map((each, index) => event(each, 'release', index)).reverse()].join('');
}

/**
 * Returns what a terminal sends for a key such as `Enter`, `a` or `Control+Shift+ArrowUp`. The release is included,
 * because if it were sent later it could reach a program that has stopped asking for releases.
 */
export function encodeKey(combination: string, modes: Modes, held = 0): string {
  return encodeChord(parseChord(combination, held), modes, held);
}

/** Encodes one character of typed text. A control character that has no key of its own is sent unchanged. */
export function encodeTyped(character: string, modes: Modes): string {
  const isKey = modes.kittyKeyboard !== 0 && (isText(character) || '\r\t\x7f'.includes(character));
  return isKey ? encodeChord(chordOfCharacter(character), modes, 0) : character;
}

/** Returns the names of the modifiers that the current encoding drops, as xterm drops Shift from `Shift+Enter`. */
export function lostModifiers(
  combination: string,
  modes: Modes,
  held: readonly (readonly [string, Key])[] = [],
): string[] {
  const { key, named, implied } = parseChord(combination, modifiersOf(held.map(([, each]) => each)));
  const down = [...held, ...named].filter(([, { modifier }]) => modifier && modifier !== implied);
  const modifiers = modifiersOf(down.map(([, each]) => each)) | implied;
  const send = (bits: number): string => encodeEvent({ key, modifiers: bits, type: 'press' }, modes);
  if (key.modifier) return [];
  return down.flatMap(([name, { modifier = 0 }]) => (send(modifiers & ~modifier) === send(modifiers) ? [name] : []));
}
