// Tells from the screens before and after some typing whether the text was echoed, masked or hidden.
import type { Screen } from '#screen';
import { occurrences } from '#values';
import { hasWords, textOn } from './text-fragments.js';

const MASK_GLYPHS = ['*', '•', '▪', '●', '·', '■', '∗'];
const SECRET_WORD =
  /(?:\b(api|access|auth|new|old|current|secret|private|admin) )?(pass(?:word|phrase|code)|token|secret|\bpin\b|(?<=(?:api|access|secret|private) )key)/i;

/** True if the typed text appeared on some row. For spaces alone, it is true if the cursor moved right. */
export function isEchoed(text: string, before: Screen, after: Screen): boolean {
  const visible = text.trim().split('\n').at(-1) ?? '';
  if (visible === '') return after.cursor.col > before.cursor.col;
  const gained = (row: number): boolean =>
    occurrences(after.line(row).text, visible) > occurrences(before.line(row).text, visible);
  return after.lines.some((_, row) => gained(row));
}

/** True if the screen gained characters such as `*` in place of the text. Six are enough, as a field may be narrow. */
export function isMasked(text: string, before: Screen, after: Screen): boolean {
  const gain = (glyph: string): number => occurrences(textOn(after), glyph) - occurrences(textOn(before), glyph);
  return MASK_GLYPHS.some((glyph) => gain(glyph) >= Math.min([...text].length, 6));
}

export const isUnchanged = (before: Screen, after: Screen): boolean =>
  textOn(before) === textOn(after) && before.cursor.row === after.cursor.row && before.cursor.col === after.cursor.col;

/**
 * Returns the prompt: the last row with words at or above the cursor. A hidden cursor may be below the prompt, so then
 * it is whichever of the last two such rows names a secret.
 */
function promptOn(screen: Screen): string {
  const rows = screen.lines
    .slice(0, screen.cursor.row + 1)
    .map(({ text }) => text)
    .filter(hasWords);
  return (screen.cursor.visible ? rows.at(-1) : rows.slice(-2).findLast((text) => SECRET_WORD.test(text))) ?? '';
}

/**
 * True if the text was typed as a secret. In line mode, that is so if the echo is off. In raw mode the kernel's echo is
 * always off, so the screen has to show that the program masked the text or hid it.
 */
export function isHidden(text: string, before: Screen, after: Screen, isSubmitted: boolean): boolean {
  const { echo, raw, alternateScreen } = before.modes;
  if (echo === false && raw === false) return true;
  if (echo || [...text].length < 2 || isEchoed(text, before, after)) return false;
  if (isMasked(text, before, after)) return true;
  // Keys that change nothing may also be commands, but not if they are many, answer a secret's prompt, or fill a line.
  return (
    isUnchanged(before, after) &&
    (new Set(text).size > 3 || SECRET_WORD.test(promptOn(before)) || (isSubmitted && !alternateScreen))
  );
}

/** Returns the words of the prompt that a secret's variable is named after, such as `api` and `key`. */
export function secretWords(before: Screen): string[] {
  const [, kind, noun = 'secret'] = SECRET_WORD.exec(promptOn(before)) ?? [];
  return [...(kind ? [kind] : []), noun].map((word) => word.toLowerCase());
}
