// Finds the actions that a screen suggests, as "q quit" suggests q. A wrong guess only wastes a little time.
import type { ExploreAction } from '#harness';
import type { Screen } from '#screen';

const MAX_KEYS = 24;
const MAX_WORDS = 16;

const KEY_NAMES: Readonly<Record<string, string>> = {
  ...{ enter: 'Enter', return: 'Enter', '↵': 'Enter', '⏎': 'Enter', esc: 'Escape', escape: 'Escape' },
  ...{ tab: 'Tab', space: 'Space', backspace: 'Backspace', del: 'Delete', ins: 'Insert' },
  ...{ pgup: 'PageUp', pgdn: 'PageDown', home: 'Home', end: 'End' },
  ...{ '↑': 'ArrowUp', '↓': 'ArrowDown', '←': 'ArrowLeft', '→': 'ArrowRight' },
  ...{ up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' },
};

/** Each pattern, with the key that a match names. */
const KEY_PATTERNS: readonly (readonly [RegExp, (found: string) => string | undefined])[] = [
  [/(?:\b(?:ctrl|control|c)[-+]|\^)([a-y])\b/gi, (letter) => `Control+${letter.toLowerCase()}`],
  [/\b(?:alt|meta|m)[-+]([a-z\d])\b/gi, (letter) => `Alt+${letter.toLowerCase()}`],
  [/\bF(1[0-2]|[1-9])(?!\d)/g, (number) => `F${number}`],
  [
    /(\b[a-z]{2,9}\b|[↵⏎↑↓←→])/gi,
    (name) => (Object.hasOwn(KEY_NAMES, name.toLowerCase()) ? KEY_NAMES[name.toLowerCase()] : undefined),
  ],
  // This is a character that stands alone, as in "d delete", "[d]elete", "d: delete" or "y/n".
  [/(?<=^|[\s[(<'"/|,·•])([a-zA-Z\d?/+!*#@])(?=$|[\s\])>'":=/|,.])/gm, (character) => character],
];

export function keysMentionedIn(text: string): string[] {
  const keys = KEY_PATTERNS.flatMap(([pattern, keyOf]) =>
    [...text.matchAll(pattern)].flatMap(([, found]) => keyOf(found as string) ?? []),
  );
  // "Q quit" often means the small letter.
  const smallLetters = keys.filter((key) => /^[A-Z]$/.test(key)).map((key) => key.toLowerCase());
  return [...new Set([...keys, ...smallLetters])].slice(0, MAX_KEYS);
}

/** Returns the keys that the screen mentions, or for a program that reads lines, its last words as answers. */
export function hintsOn(screen: Screen): ExploreAction[] {
  const text = screen.text();
  if (screen.modes.raw) return keysMentionedIn(text).map((key) => ({ kind: 'press', key }));
  const words = [...new Set(text.match(/(?<![\w-])[\w-]{1,20}(?![\w-])/g)?.reverse())];
  return words.slice(0, MAX_WORDS).map((word) => ({ kind: 'submit', text: word }));
}

/** Returns clicks on some of the screen's labels and on two corners, and turns of the wheel. */
export function mouseActionsOn(screen: Screen): ExploreAction[] {
  if (screen.modes.mouseTracking === 'none') return [];
  const labels = screen.lines.flatMap((line, row) =>
    [...line.text.matchAll(/(?<=^|[^\p{L} ] ?| {2})\p{L}/gu)].map(({ index }) => ({ row, col: line.columnOf(index) })),
  );
  const stride = Math.ceil(labels.length / (2 * MAX_WORDS));
  const middle = { row: screen.rows >> 1, col: screen.cols >> 1 };
  const corners = [
    { row: 0, col: 0 },
    { row: screen.rows - 1, col: screen.cols - 1 },
  ];
  return [
    ...[...labels.filter((_, index) => index % stride === 0), middle, ...corners].map(
      (at): ExploreAction => ({ kind: 'click', at, button: 'left' }),
    ),
    { kind: 'click', at: labels[0] ?? middle, button: 'right' },
    ...[1, -1].map((by): ExploreAction => ({ kind: 'wheel', at: middle, by })),
  ];
}
