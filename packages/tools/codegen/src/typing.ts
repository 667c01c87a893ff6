// What can be told of typed text from the screens before and after it.
import type { Screen } from '#screen';
import { occurrences } from '#values';
import { hasWords, textOn } from './text-fragments.js';

const MASK_GLYPHS = ['*', '•', '▪', '●', '·', '■', '∗'];
const SECRET_WORD =
  /(?:\b(api|access|auth|new|old|current|secret|private|admin) )?(pass(?:word|phrase|code)|token|secret|\bpin\b|(?<=(?:api|access|secret|private) )key)/i;

/** Whether some row has gained the text. */
export function isEchoed(text: string, before: Screen, after: Screen): boolean {
  const visible = text.trim().split('\n').at(-1) ?? '';
  if (visible === '') return after.cursor.col > before.cursor.col;
  const gained = (row: number): boolean =>
    occurrences(after.line(row).text, visible) > occurrences(before.line(row).text, visible);
  return after.lines.some((_, row) => gained(row));
}

export function isMasked(text: string, before: Screen, after: Screen): boolean {
  const gain = (glyph: string): number => occurrences(textOn(after), glyph) - occurrences(textOn(before), glyph);
  return MASK_GLYPHS.some((glyph) => gain(glyph) >= Math.min([...text].length, 6));
}

export const isUnchanged = (before: Screen, after: Screen): boolean =>
  textOn(before) === textOn(after) && before.cursor.row === after.cursor.row && before.cursor.col === after.cursor.col;

/** The last row with words at or above the cursor, or the one that names a secret. */
function promptOn(screen: Screen): string {
  const rows = screen.lines
    .slice(0, screen.cursor.row + 1)
    .map(({ text }) => text)
    .filter(hasWords);
  return (screen.cursor.visible ? rows.at(-1) : rows.slice(-2).findLast((text) => SECRET_WORD.test(text))) ?? '';
}

/** In raw mode the kernel never echoes, so there it takes a program that hides what is typed. */
export function isHidden(text: string, before: Screen, after: Screen, isSubmitted: boolean): boolean {
  const { echo, raw, alternateScreen } = before.modes;
  if (echo === false && raw === false) return true;
  if (echo || [...text].length < 2 || isEchoed(text, before, after)) return false;
  if (isMasked(text, before, after)) return true;
  // So many different keys are no commands, if none of them shows.
  return (
    isUnchanged(before, after) &&
    (new Set(text).size > 3 || SECRET_WORD.test(promptOn(before)) || (isSubmitted && !alternateScreen))
  );
}

/** The words to name a secret by. */
export function secretWords(before: Screen): string[] {
  const [, kind, noun = 'secret'] = SECRET_WORD.exec(promptOn(before)) ?? [];
  return [...(kind ? [kind] : []), noun].map((word) => word.toLowerCase());
}
