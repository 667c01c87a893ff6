import type { SttyChange, Termios } from '#recording';
import type { TermiosLayout } from './termios-layout.js';

/**
 * The flags that are left out of the list of `stty` changes. `Termios` has its own fields for the first five.
 * Stagelight sets `noflsh` itself, so a program that clears it does a user no harm.
 */
const UNLISTED_FLAGS = ['echo', 'icanon', 'isig', 'opost', 'onlcr', 'noflsh'];

function flagWord(name: string, mask: number, word: number): string {
  if (name.endsWith('dly')) return `${name.slice(0, -3)}${(word & mask) / (mask & -mask)}`;
  return word & mask ? name : `-${name}`;
}

function characterWord({ disabled }: TermiosLayout, name: string, code: number): string {
  if (name === 'min' || name === 'time') return `${name} ${code}`;
  if (code === disabled) return `${name} undef`;
  if (code > 31 && code !== 127) return `${name} 0x${code.toString(16)}`;
  const caret = `^${String.fromCharCode(code ^ 64)}`;
  return `${name} ${/\w/.test(caret) ? caret : `'${caret}'`}`;
}

/** Maps the name of each setting to the `stty` arguments that would set its current value. */
function sttyWords(layout: TermiosLayout, words: Uint32Array): Map<string, string> {
  const all = new Map([['speed', String(layout.speed(words))]]);
  for (const [index, flags] of layout.flags.entries()) {
    const word = words[layout.words[index] ?? 0] ?? 0;
    for (const [name, mask] of Object.entries(flags)) all.set(name, flagWord(name, mask, word));
  }
  const characters = new Uint8Array(words.buffer, layout.charactersAt);
  for (const [index, name] of layout.characters.entries()) {
    if (name !== '-') all.set(name, characterWord(layout, name, characters[index] ?? 0));
  }
  return all;
}

/** Describes a `struct termios`, and how it differs from `original`, the settings of the pty when it was new. */
export function describeTermios(layout: TermiosLayout, words: Uint32Array, original: Uint32Array): Termios {
  const has = (index: 1 | 3, name: string): boolean =>
    ((words[layout.words[index]] ?? 0) & (layout.flags[index][name] ?? 0)) !== 0;
  const basics = {
    echo: has(3, 'echo'),
    canonical: has(3, 'icanon'),
    signals: has(3, 'isig'),
    outputProcessing: has(1, 'opost') && has(1, 'onlcr'),
  };
  if (words.every((word, index) => word === original[index])) return basics;
  const before = sttyWords(layout, original);
  const changes = [...sttyWords(layout, words)].flatMap(([name, now]): [string, SttyChange][] => {
    const was = before.get(name) ?? now;
    return now === was || UNLISTED_FLAGS.includes(name) ? [] : [[name, [now, was]]];
  });
  return changes.length > 0 ? { ...basics, stty: Object.fromEntries(changes) } : basics;
}
