// The differences that docs/reference.md lists.
import { Emulator } from '#emulator';
import { SIZE } from './sequences.js';

const atEdge = ({ position }) => position.x >= SIZE.cols;
const hasTextAt = (cells, col) => cells.row(cells.position.y).glyph(col) !== ' ';

/** Each says whether a piece of output meets one, with the cells as they are before it. */
const DIFFERENCES = [
  // After a full row: erasing from the cursor, a back tab, and inserting or deleting rows.
  (piece, cells) => atEdge(cells) && /^\x1b\[(?:[JK]|\d*[ZLM])/.test(piece),
  // A wide character that does not fit at the end of a row.
  (piece, cells) => /[日本]/.test(piece) && cells.position.x >= SIZE.cols - 3 && hasTextAt(cells, SIZE.cols - 1),
  // A combining mark after a move of the cursor.
  (piece, cells) => piece === '\u0301' && !cells.runIsOpen,
  // Mode 1047 can bring back what the alternate screen had.
  (piece, cells, earlier) => piece === '\x1b[?1047h' && !cells.alternate && earlier.includes('\x1b[?1049l'),
  // A soft reset leaves some styles on, and saves a pending wrap.
  (piece, cells) => piece === '\x1b[!p' && (atEdge(cells) || cells.pen.strike || cells.pen.dim || cells.pen.italic),
  // In origin mode, a cursor can be restored to above the margins.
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
