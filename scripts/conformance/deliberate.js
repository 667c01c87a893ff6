// Recognises output on which our emulator differs from xterm on purpose. docs/reference.md lists these differences.
import { Emulator } from '#emulator';
import { SIZE } from './sequences.js';

const atEdge = ({ position }) => position.x >= SIZE.cols;
const hasTextAt = (cells, col) => cells.row(cells.position.y).glyph(col) !== ' ';

/**
 * Each function returns true if a piece of output triggers one known difference, given the cells just before that
 * piece.
 */
const DIFFERENCES = [
  // With a wrap pending, our emulator differs on erasing from the cursor, a back tab, and inserting or deleting rows.
  (piece, cells) => atEdge(cells) && /^\x1b\[(?:[JK]|\d*[ZLM])/.test(piece),
  // Our emulator differs on a wide character that does not fit at the end of a row.
  (piece, cells) => /[日本]/.test(piece) && cells.position.x >= SIZE.cols - 3 && hasTextAt(cells, SIZE.cols - 1),
  // A combining mark after a sequence is compared only if that sequence moved the cursor back onto a character.
  (piece, cells, earlier) =>
    piece === '\u0301' &&
    !cells.isInTextRun &&
    !(hasTextAt(cells, cells.position.x) && /^(?:[\b\r]|\x1b\[\d*D)$/.test(earlier.at(-1))),
  // xterm keeps a wrap pending at the right margin when the side margins end.
  (piece, cells) => /^\x1b\[(?:\?69l|!p)/.test(piece) && cells.position.x === cells.sideMargins?.right,
  // A soft reset leaves some styles on, and saves a pending wrap.
  (piece, cells) => piece === '\x1b[!p' && (atEdge(cells) || cells.pen.strike || cells.pen.dim || cells.pen.italic),
  // In origin mode, the cursor can be restored to a row above the top margin.
  (piece, _, earlier) =>
    /^\x1b(?:8|\[u|\[\?104[89]l)/.test(piece) &&
    earlier.includes('\x1b[?6h') &&
    earlier.some((each) => /;\dr$/.test(each)),
];

export function isDeliberate(pieces) {
  const emulator = new Emulator({ ...SIZE, scrollback: 0 });
  return pieces.some(
    (piece, index) =>
      DIFFERENCES.some((meets) => meets(piece, emulator.cells, pieces.slice(0, index))) || emulator.write(piece),
  );
}
