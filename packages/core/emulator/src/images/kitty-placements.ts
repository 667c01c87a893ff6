import type { Picture } from '#screen';
import { type CellChange, RESIZE } from '../change.js';
import type { Xterm } from '../xterm/terminal.js';
import { type ImagePlacement, pictureAt } from './placement.js';

export interface KittyPlacement {
  readonly placement: ImagePlacement;
  /** The id of the image. `id` is that of this placement, since an image can be placed several times. */
  readonly imageId: number;
  readonly id: number;
  readonly col: number;
  row: number;
  /** The image's rows from `from` up to `to` are visible. The rest have scrolled past a margin. */
  from: number;
  to: number;
}

const MAX_PLACEMENTS = 10_000;

/**
 * Tracks where kitty images are placed. They lie over or under the text and scroll with it, and only clearing the whole
 * screen erases them.
 */
export class KittyPlacements {
  readonly #xterm: Xterm;
  #normal: KittyPlacement[] = [];
  #alternate: KittyPlacement[] = [];
  #scrollbackBeforeResize = 0;

  constructor(xterm: Xterm) {
    this.#xterm = xterm;
  }

  /** The placements on the active screen, normal or alternate. */
  get all(): readonly KittyPlacement[] {
    return this.#xterm.alternate ? this.#alternate : this.#normal;
  }

  /** Places an image at the cursor, replacing any placement with the same image id and non-zero placement id. */
  add(placement: ImagePlacement, imageId: number, id: number): void {
    const { x, y } = this.#xterm.position;
    const layer = {
      placement,
      imageId,
      id,
      col: Math.min(x, this.#xterm.cols - 1),
      row: y,
      from: 0,
      to: placement.rows,
    };
    const others = this.all.filter((other) => !id || other.imageId !== imageId || other.id !== id);
    this.#keep([...others.slice(1 - MAX_PLACEMENTS), layer]);
  }

  remove(matches: (layer: KittyPlacement) => boolean): void {
    this.#keep(this.all.filter((layer) => !matches(layer)));
  }

  /** Removes every placement of an image, from both the normal and the alternate screen. */
  removeImage(imageId: number): void {
    const isOther = (layer: KittyPlacement): boolean => layer.imageId !== imageId;
    this.#normal = this.#normal.filter(isOther);
    this.#alternate = this.#alternate.filter(isOther);
  }

  before({ cause }: CellChange): void {
    if (cause === RESIZE) this.#scrollbackBeforeResize = this.#xterm.scrollbackLength;
  }

  after({ kind, cause, top, bottom, count }: CellChange): void {
    if (cause === 'ESC c') {
      this.#normal = [];
      this.#alternate = [];
    } else if (cause === RESIZE)
      for (const layer of this.all) layer.row -= this.#xterm.scrollbackLength - this.#scrollbackBeforeResize;
    else if (kind === 'replace') this.#alternate = [];
    else if (cause === 'ESC[2J') this.#keep([]);
    // Inserting or deleting rows (`ESC[L`, `ESC[M`) does not move kitty images.
    else if (kind === 'scroll' && this.all.length > 0 && !/\[\d*[LM]$/.test(cause)) this.#scroll(top, bottom, count);
  }

  pictures(): Picture[] {
    const { cols, rows } = this.#xterm;
    return this.all
      .toSorted((a, b) => a.imageId - b.imageId)
      .flatMap(({ placement, row, col, from, to }) => {
        const first = Math.max(0, row + from);
        const last = Math.min(rows, row + to);
        const end = Math.min(cols, col + placement.cols);
        const spans = Array.from({ length: col < end ? last - first : 0 }, (_, index) => ({
          row: first + index,
          start: col,
          end,
        }));
        return spans.length > 0 ? [pictureAt(placement, row, col, spans)] : [];
      });
  }

  #scroll(top: number, bottom: number, count: number): void {
    const hasMargins = top > 0 || bottom < this.#xterm.rows - 1;
    for (const layer of this.all) {
      if (hasMargins && (layer.row + layer.from < top || layer.row + layer.to > bottom + 1)) continue;
      layer.row -= count;
      layer.from = Math.max(layer.from, top - layer.row);
      if (hasMargins) layer.to = Math.min(layer.to, bottom + 1 - layer.row);
    }
    this.remove(({ from, to }) => from >= to);
  }

  #keep(placements: KittyPlacement[]): void {
    if (this.#xterm.alternate) this.#alternate = placements;
    else this.#normal = placements;
  }
}
