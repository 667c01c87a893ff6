import { type Screen, sameStyle } from '#screen';

/** A cell that differs between two screens. */
export interface ChangedCell {
  /** Its row and column. */
  readonly cell: string;
  /** A clock or a spinner could have made it. */
  readonly isTick: boolean;
}

const NUMBER = /^[\d .,:%]$/;
const SYMBOL = /^[^\p{L}\p{N}]/u;

export function changesBetween(a: Screen, b: Screen): ChangedCell[] {
  const changes: ChangedCell[] = [];
  for (let row = 0; row < b.rows; row++) {
    const before = a.line(row);
    const after = b.line(row);
    if (before.equals(after)) continue;
    for (let col = 0; col < b.cols; col++) {
      const glyphs = [before.glyph(col), after.glyph(col)];
      const isRestyled = !sameStyle(before.styleAt(col), after.styleAt(col));
      if (glyphs[0] === glyphs[1] && !isRestyled) continue;
      const isTick =
        !isRestyled &&
        (glyphs.every((glyph) => NUMBER.test(glyph)) || glyphs.every((glyph) => glyph !== ' ' && SYMBOL.test(glyph)));
      changes.push({ cell: `${row} ${col}`, isTick });
    }
  }
  if (a.cursor.visible && b.cursor.visible && (a.cursor.row !== b.cursor.row || a.cursor.col !== b.cursor.col))
    changes.push({ cell: 'cursor', isTick: false });
  return changes;
}
