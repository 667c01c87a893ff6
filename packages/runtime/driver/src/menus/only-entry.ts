// Recognises a menu of one entry, whose highlight cannot be seen to move.
import type { Region, Screen } from '#screen';
import { NOT_AN_ENTRY } from './entries.js';
import { backgroundAt, HOLLOW, hasLetterOrDigit, isBorder } from './features.js';
import { fitOf, Tier } from './labels.js';

export const POINTER = /^ *(?:[❯>›»▶▸►→➜●◉▌]|->|>>|\([x*•]\)) +/u;

/** Returns the stretches of a row between its borders. */
function segmentsOf(screen: Screen, row: number, { col, cols }: Region): { start: number; text: string }[] {
  const line = screen.line(row);
  const borders = Array.from({ length: cols }, (_, index) => col + index).filter((at) => isBorder(line.glyph(at)));
  return [col, ...borders.map((at) => at + 1)].map((start, index) => ({
    start,
    text: line.slice(start, borders[index] ?? col + cols).trimEnd(),
  }));
}

/**
 * True if exactly one row has the label behind a pointer or on a background of its own, and the rows beside it cannot
 * be entries.
 */
export function isOnlyEntry(screen: Screen, within: Region, label: string | RegExp): boolean {
  const rows = Array.from({ length: within.rows }, (_, index) => within.row + index);
  const candidates = rows.flatMap((row) =>
    segmentsOf(screen, row, within).filter(({ start, text }) => {
      const pointer = POINTER.exec(text)?.[0];
      const indent = pointer?.length ?? text.search(/\S|$/);
      const col = start + indent;
      if (fitOf({ text: text.slice(indent) }, label).tier < Tier.beforeHint) return false;
      const beside = [row - 1, row + 1].filter((other) => rows.includes(other));
      const background = backgroundAt(screen, row, col);
      const hasBar =
        background !== 'default' && beside.every((other) => backgroundAt(screen, other, col) !== background);
      // A prompt looks like a pointer, and has the cursor behind what was typed.
      const isTypedIn = screen.cursor.visible && screen.cursor.row === row && screen.cursor.col >= start + text.length;
      const mayBeEntry = (other: number): boolean => {
        const line = screen.line(other);
        const mark = line.slice(start, col).trim();
        const rest = line.slice(col, start + Math.max(text.length, indent + 2));
        const isUnselected = mark === '' || HOLLOW.test(mark) || /^[[(] [\])]$/.test(mark);
        return isUnselected && hasLetterOrDigit(rest) && !NOT_AN_ENTRY.test(line.slice(col, screen.cols).trim());
      };
      return (pointer !== undefined || hasBar) && !isTypedIn && !beside.some(mayBeEntry);
    }),
  );
  return candidates.length === 1;
}
