// The actions that exploration chooses from, whatever the screen says.
import type { ExploreAction } from '#harness';

/** An action with its weight. Equal actions are one object, so that statistics can be kept by it. */
export interface Move {
  readonly action: ExploreAction;
  /** How likely it is to matter, before anything is known of the program. */
  readonly weight: number;
}

const press = (weight: number, keys: string): Move[] =>
  keys.split(' ').map((key) => ({ action: { kind: 'press', key }, weight }));
const withText = (kind: 'type' | 'paste' | 'submit', weight: number, texts: readonly string[]): Move[] =>
  texts.map((text) => ({ action: { kind, text }, weight }));
const each = (characters: string, prefix = ''): string => [...characters].map((key) => prefix + key).join(' ');

export const isKey = (action: ExploreAction, key: string): boolean => action.kind === 'press' && action.key === key;

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** Numbers at their limits, text that is wide or combines, and text that is special to patterns, formats and objects. */
const TEXTS = [
  ...['abc', 'two words', '-1', '3.5', '99999999999999999999'],
  ...['é', '日本語', 'e\u0301', '👍', '👩‍💻'],
  ...['(', '[', '*', '\\', '%s%n', '{}', '$&', '"', '../x', '__proto__', 'constructor'],
];

const RESIZES: Move[] = [
  [40, 12],
  [20, 5],
  [120, 40],
  [80, 24],
].map(([cols = 0, rows = 0]) => ({ action: { kind: 'resize', cols, rows }, weight: 4 }));

/**
 * The moves for a program that reads single keys. Ctrl-Z and Ctrl-\ are left out, since stopping and dumping core are
 * what they are for.
 */
export const KEY_MOVES: readonly Move[] = [
  ...press(40, 'ArrowDown ArrowUp Enter'),
  ...press(24, 'ArrowLeft ArrowRight Space Tab Backspace'),
  ...press(12, 'Escape Delete Home End PageUp PageDown Shift+Tab'),
  ...press(10, each(`${LETTERS}0123456789/?`)),
  ...press(6, `F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Insert ${each('abcdefghjklnopqrstuvwxy', 'Control+')}`),
  ...press(4, each(`${LETTERS.toUpperCase()}!#$%&')+,-.:;<=>@]^_|~`)),
  ...press(3, 'Alt+b Alt+d Alt+f Alt+Backspace Control+ArrowLeft Control+ArrowRight Shift+ArrowDown Shift+ArrowUp'),
  ...TEXTS.flatMap((text) => (/^[ -~]$/.test(text) ? press(6, text) : withText('type', 5, [text]))),
  ...withText('type', 0.3, ['x'.repeat(100)]),
  ...withText('paste', 3, ['one\ntwo\n', 'a\tb 日本', '']),
  ...withText('paste', 0.3, ['x'.repeat(1000)]),
  ...RESIZES,
];

/** The moves for a program that reads whole lines. */
export const LINE_MOVES: readonly Move[] = [
  ...KEY_MOVES.filter(({ action }) => isKey(action, 'Enter')),
  ...withText('submit', 10, [...'0123459yn', 'help', '?', ' ', ...TEXTS]),
  ...withText('submit', 4, [...'abcdefghijklmopqrstuvwxz', 'x'.repeat(1000)]),
  ...KEY_MOVES.filter(({ action }) => isKey(action, 'Control+c') || isKey(action, 'Control+d')),
  ...RESIZES,
];

const idOf = (action: ExploreAction): string => JSON.stringify(action);
export const isSameAction = (a: ExploreAction | undefined, b: ExploreAction | undefined): boolean =>
  a !== undefined && b !== undefined && idOf(a) === idOf(b);

/** Hands out the one `Move` for each action. */
export class MoveTable {
  readonly #moves = new Map([...LINE_MOVES, ...KEY_MOVES].map((move) => [idOf(move.action), move]));

  get size(): number {
    return this.#moves.size;
  }

  moveFor(action: ExploreAction): Move {
    const id = idOf(action);
    if (!this.#moves.has(id)) this.#moves.set(id, { action, weight: 6 });
    return this.#moves.get(id) as Move;
  }
}
