// Undoes the wrapping that a program did itself.
import { DRAWING } from '../geometry/borders.js';

/** Stands for a break that may have cut a word. */
export const CUT = '\ue000';
/** A line that is shorter, or leaves more room than a box's padding, did not end for want of room. */
const LEAST_FULL = 8;
const MOST_PADDING = 2;
const LINE = new RegExp(`^([ ${DRAWING}]*)(.*[^ ${DRAWING}])?( *)`, 's');

export interface UnwrappedText {
  readonly text: string;
  /** The line and the index in it, of an index of `text`. */
  placeOf(index: number): readonly [line: number, index: number];
}

/** Joins the lines of each paragraph, without their indents and borders. `cut` goes where a line was full. */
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
    joiner = words.length >= LEAST_FULL && padding.length <= MOST_PADDING ? cut : ' ';
  }
  return {
    text,
    placeOf(index) {
      const { at = 0, line = 0, indent = 0 } = pieces.findLast((piece) => piece.at <= index) ?? {};
      return [line, indent + index - at];
    },
  };
}
