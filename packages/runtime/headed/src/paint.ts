import { COLOR_NAMES, type Color, type ColorName, type Cursor, PLAIN, type Row, type Style } from '#screen';

/** Everything that is displayed on the user's terminal. */
export interface PaintedScreen {
  readonly cols: number;
  readonly rows: readonly Row[];
  readonly cursor: Cursor;
  readonly wantsMouse: boolean;
}

const ATTRIBUTES = { bold: 1, dim: 2, italic: 3, underline: 4, blink: 5, inverse: 7, hidden: 8, strike: 9 } as const;
const CURSOR_STYLES = { block: 0, underline: 4, bar: 6 };

function colorCodes(color: Color, base: 30 | 40): number[] {
  if (color === 'default') return [];
  if (typeof color === 'number') return [base + 8, 5, color];
  const index = COLOR_NAMES.indexOf(color as ColorName);
  if (index >= 0) return [index < 8 ? base + index : base + 52 + index];
  return [base + 8, 2, ...Buffer.from(color.slice(1), 'hex')];
}

function sgr(style: Style): string {
  const attributes = Object.entries(ATTRIBUTES).flatMap(([name, code]) => (style[name as keyof Style] ? [code] : []));
  return `\x1b[${[0, ...attributes, ...colorCodes(style.fg, 30), ...colorCodes(style.bg, 40)].join(';')}m`;
}

function paintRow(row: Row, y: number, cols: number): string {
  const end = row.end > cols ? row.glyphStart(cols) : row.end;
  let text = `\x1b[${y + 1}H`;
  let pen = PLAIN;
  for (const [col, { text: glyph, style }] of row.columns(0, end).entries()) {
    if (style !== pen) text += sgr(style);
    pen = style;
    // Terminals disagree on the width of some characters, so the cursor is repositioned after each such character to
    // keep the rest of the row in place.
    text += glyph === '' || glyph.length > 1 ? `${glyph}\x1b[${col + 2}G` : glyph;
  }
  return `${text}\x1b[m${end < cols ? '\x1b[K' : ''}`;
}

/**
 * Returns the output that changes the user's terminal from `before` to `after`. Only cells are drawn, so a program's
 * own escape sequences never reach that terminal.
 */
export function paint(before: PaintedScreen | undefined, after: PaintedScreen): string {
  const { cols, rows, cursor, wantsMouse } = after;
  const known = before?.cols === cols && before.rows.length === rows.length ? before.rows : [];
  const changes = rows.map((row, y) => (known[y]?.equals(row) ? '' : paintRow(row, y, cols))).join('');
  const mouse = wantsMouse === (before?.wantsMouse ?? false) ? '' : `\x1b[?1002;1006${wantsMouse ? 'h' : 'l'}`;
  if (!changes && !mouse && JSON.stringify(cursor) === JSON.stringify(before?.cursor)) return '';
  const place = `\x1b[${cursor.row + 1};${cursor.col + 1}H\x1b[${CURSOR_STYLES[cursor.style]} q\x1b[?25h`;
  return `\x1b[?2026h\x1b[?25l${changes}${mouse}${cursor.visible ? place : ''}\x1b[?2026l`;
}
