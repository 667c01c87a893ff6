import { type Core, HAS_CONTENT } from './internals.js';

/**
 * Tracks cells through a resize: `before` returns a tag for each written cell, and `after` receives the tag with the
 * cell's new position. Negative rows are in the scrollback.
 */
export interface CellTags {
  before(alternate: boolean, row: number, col: number): number;
  after(alternate: boolean, row: number, col: number, tag: number): void;
}

/**
 * Runs a resize and tells `tags` where each cell went. Rewrapping copies a cell's foreground word without reading it,
 * so that word is borrowed to identify the cell, and restored afterwards.
 */
export function carryTags(core: Core, tags: CellTags, resize: () => void): void {
  const saved: number[] = [];
  const eachWrittenCell = (visit: (fg: number, alternate: boolean, row: number, col: number) => number): void => {
    const { normal, alt } = core._bufferService.buffers;
    for (const buffer of [normal, alt]) {
      for (let index = 0; index < buffer.lines.length; index++) {
        const data = buffer.lines.get(index)?._data ?? [];
        for (let at = 0; at < data.length; at += 3) {
          if ((data[at] as number) & HAS_CONTENT)
            data[at + 1] = visit(data[at + 1] as number, buffer === alt, index - buffer.ybase, at / 3);
        }
      }
    }
  };
  eachWrittenCell((fg, alternate, row, col) => saved.push(fg, tags.before(alternate, row, col)) - 2);
  resize();
  eachWrittenCell((index, alternate, row, col) => {
    tags.after(alternate, row, col, saved[index + 1] as number);
    return saved[index] as number;
  });
}
