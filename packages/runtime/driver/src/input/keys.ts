import type { Modes } from '#screen';
import { type Chord, chordOfCharacter, isText, type Key, type KeyEvent, parseChord } from './key-names.js';
import { encodeForKitty } from './kitty-keys.js';
import { encodeForXterm } from './xterm-keys.js';

/** Every key that a test presses or types comes through here. */
export function encodeEvent(event: KeyEvent, modes: Modes): string {
  return encodeForKitty(event, modes.kittyKeyboard) ?? encodeForXterm(event, modes);
}

export const modifiersOf = (keys: Iterable<Key>): number =>
  [...keys].reduce((all, key) => all | (key.modifier ?? 0), 0);

/** A chord's keys go down in order, and come up in the other. */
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
 * What a terminal sends for a key such as `Enter`, `a` or `Control+Shift+ArrowUp`. The release is part of it: sent
 * later, it could reach a program that has stopped asking for releases.
 */
export function encodeKey(combination: string, modes: Modes, held = 0): string {
  return encodeChord(parseChord(combination, held), modes, held);
}

/** A control character that is no key of its own is sent as it is. */
export function encodeTyped(character: string, modes: Modes): string {
  const isKey = modes.kittyKeyboard !== 0 && (isText(character) || '\r\t\x7f'.includes(character));
  return isKey ? encodeChord(chordOfCharacter(character), modes, 0) : character;
}

/** The modifiers of a key that make no difference to what is sent. */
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
