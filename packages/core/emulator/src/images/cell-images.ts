import type { Picture } from '#screen';
import type { Xterm } from '../xterm/terminal.js';
import { type ImagePlacement, MAX_STORED_BYTES, pictureAt } from './placement.js';

interface MarkedImage {
  readonly placement: ImagePlacement;
  /** The mark of the image's first cell. The other cells have the following numbers, in reading order. */
  readonly first: number;
}

const MAX_KEPT = 10_000;

/**
 * Tracks sixel and iTerm2 images, which are stored in cells: each cell's piece of an image scrolls, moves and is erased
 * as a character would be.
 */
export class CellImages {
  readonly #xterm: Xterm;
  readonly #marked: MarkedImage[] = [];
  #next = 1;
  #bytes = 0;

  constructor(xterm: Xterm) {
    this.#xterm = xterm;
  }

  /** Draws an image at the cursor, scrolling if needed, and leaves the cursor at the start of the image's last row. */
  add(placement: ImagePlacement, rows = placement.rows): void {
    const xterm = this.#xterm;
    const { x } = xterm.position;
    const first = this.#next;
    this.#next += placement.cols * placement.rows;
    this.#marked.push({ placement, first });
    this.#bytes += placement.image.bytes.length;
    while (this.#bytes > MAX_STORED_BYTES || this.#marked.length > MAX_KEPT)
      this.#bytes -= this.#marked.shift()?.placement.image.bytes.length ?? 0;
    for (let row = 0; row < rows; row++) {
      xterm.moveCursor(x, Math.min(row, 1));
      xterm.markCells(placement.cols, first + row * placement.cols);
    }
  }

  pictures(): Picture[] {
    const xterm = this.#xterm;
    const pieces = new Map<string, Omit<Picture, 'spans'> & { spans: { row: number; start: number; end: number }[] }>();
    let owner: MarkedImage | undefined;
    for (let row = 0; row < xterm.rows && this.#marked.length > 0; row++) {
      for (let col = 0; col < xterm.cols; col++) {
        const mark = xterm.markAt(row, col);
        if (mark === 0) continue;
        if (!owner || !owns(owner, mark)) owner = this.#marked.findLast((marked) => owns(marked, mark));
        if (!owner) continue;
        const { first, placement } = owner;
        // Cells that have been moved apart imply different origins for the image, and become separate pictures.
        const top = row - Math.floor((mark - first) / placement.cols);
        const left = col - ((mark - first) % placement.cols);
        const key = `${first} ${top} ${left}`;
        const piece = pieces.get(key) ?? { ...pictureAt(placement, top, left, []), spans: [] };
        pieces.set(key, piece);
        const last = piece.spans.at(-1);
        if (last?.row === row && last.end === col) last.end++;
        else piece.spans.push({ row, start: col, end: col + 1 });
      }
    }
    return [...pieces.values()];
  }
}

const owns = ({ first, placement }: MarkedImage, mark: number): boolean =>
  mark >= first && mark < first + placement.cols * placement.rows;
