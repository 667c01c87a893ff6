import type { Region } from '../area.js';
import type { Screen } from '../screen.js';

/**
 * The styles of border that Textual draws with block characters. Each has the top (corner, edge, corner), the left and
 * right sides, and the bottom. A side written as `_` can be any character.
 */
const BORDER_STYLES = [
  '▊▔▎ ▊▎ ▊▁▎',
  '▊█▎ ▊▎ ▊▁▎',
  '▁▁▁ ▎▊ ▔▔▔',
  '█▀█ ██ █▄█',
  '▗▄▖ ▐▌ ▝▀▘',
  '▛▀▜ ▌▐ ▙▄▟',
  '▄▄▄ ██ ▀▀▀',
  '▔▔▔ __ ▁▁▁',
].map((picture) => {
  const [top = '', sides = '', bottom = ''] = picture.split(' ');
  // A space may follow the corner, because a title can start there.
  const corner = new RegExp(`(?<!${top[1]})${top[0]}(?=[${top[1]} ])`, 'g');
  return { top, sides, bottom, corner };
});

export interface BlockBorder {
  readonly inside: Region;
  /** False if a side stops before it reaches a bottom edge. The row below `inside` is then the row of the gap. */
  readonly isWhole: boolean;
}

export function findBlockBorders(screen: Screen, within: Region): BlockBorder[] {
  const bottomLimit = within.row + within.rows;
  const end = within.col + within.cols;
  const glyph = (row: number, col: number): string => screen.line(row).glyph(col);
  const borders: BlockBorder[] = [];
  for (let row = within.row; row + 2 < bottomLimit; row++) {
    if (!/[▔▁▀▄█]/.test(screen.line(row).text)) continue;
    for (const { top, sides, bottom, corner } of BORDER_STYLES) {
      const hasSide = (y: number, col: number, side: 0 | 1): boolean =>
        sides[side] === '_' || glyph(y, col) === sides[side];
      for (const left of screen
        .line(row)
        .columnsMatching(corner, within.col, end)
        .filter((col) => hasSide(row + 1, col, 0))) {
        const isEnd = (col: number): boolean =>
          glyph(row, col) === top[2] &&
          (top[2] !== top[1] ||
            (sides === '__'
              ? glyph(row, col + 1) !== top[1] && !/\S/.test(glyph(row, col + 2))
              : hasSide(row + 1, col, 1)));
        let right = left + 2;
        while (right < end && !isEnd(right)) right++;
        if (
          right === end ||
          !screen
            .line(row)
            .slice(left + 1, right)
            .includes(top[1] ?? '')
        )
          continue;
        // A style with no sides must not match part of the top and bottom edges of a border in another style.
        const startsAt = (y: number): boolean => sides !== '__' || left === 0 || !/[▁▊]/.test(glyph(y, left - 1));
        const closes = (y: number): boolean =>
          startsAt(y) &&
          glyph(y, left) === bottom[0] &&
          glyph(y, right) === bottom[2] &&
          [left + 1, right - 1].some((col) => glyph(y, col) === bottom[1]);
        let y = row + 1;
        while (y < bottomLimit && !closes(y) && hasSide(y, left, 0) && hasSide(y, right, 1)) y++;
        const isWhole = y < bottomLimit && closes(y);
        if (isWhole ? y > row + 1 : top[0] !== top[2])
          borders.push({ inside: { row: row + 1, col: left + 1, rows: y - row - 1, cols: right - left - 1 }, isWhole });
      }
    }
  }
  return borders;
}
