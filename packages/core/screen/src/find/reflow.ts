// Undoes the line wrapping that a program did itself, as opposed to the terminal's soft wraps.
import { DRAWING } from '../geometry/borders.js';

/** A private-use character that marks a line break which may have split a word. */
export const CUT = '\ue000';
/**
 * A line counts as full, and so as possibly broken in mid-word, only if it has at least this many characters and ends
 * in no more spaces than a box's padding.
 */
const MIN_FULL_LINE = 8;
const MAX_PADDING = 2;
const LINE = new RegExp(`^([ ${DRAWING}]*)(.*[^ ${DRAWING}])?( *)`, 's');

export interface UnwrappedText {
  readonly text: string;
  /** Maps an index in `text` back to the original line and the index within that line. */
  placeOf(index: number): readonly [line: number, index: number];
}

/**
 * Joins the lines of each paragraph, without their indents and borders. A full line is followed by `cut`, and any other
 * by a space.
 */
export function reflow(lines: readonly string[], cut: string): UnwrappedText {
  const pieces: { at: number; line: number; indent: number }[] = [];
  let text = '';
  let joiner = '';
  for (const [line, whole] of lines.entries()) {
    const [, indent = '', words = '', padding = ''] = LINE.exec(whole) ?? [];
    if (words === '') {
      joiner = text && '\n';
      continue;
    }
    text += joiner;
    pieces.push({ at: text.length, line, indent: indent.length });
    text += words;
    joiner = words.length >= MIN_FULL_LINE && padding.length <= MAX_PADDING ? cut : ' ';
  }
  return {
    text,
    placeOf(index) {
      const { at = 0, line = 0, indent = 0 } = pieces.findLast((piece) => piece.at <= index) ?? {};
      return [line, indent + index - at];
    },
  };
}
