import {
  type Cursor,
  changedTheme,
  cursorRect,
  type Grid,
  lineRects,
  type Picture,
  PLAIN,
  paintOf,
  type Row,
  type Style,
  type Theme,
  toRgb,
  underlineRects,
  visibleGrid,
} from '#screen';
import { Bitmap, type Image } from './bitmap.js';
import { GlyphAtlas } from './glyph-atlas.js';
import type { RenderSettings } from './options.js';
import { drawPicture } from './pictures.js';

const DIM_EMOJI = 0.55;

/**
 * Draws a grid as pixels. `asFirstRelease` ignores the palette that the program set and draws emoji without colour, for
 * comparison with a baseline that the first release wrote.
 */
export function drawGrid(content: Grid, settings: RenderSettings, asFirstRelease = false): Image {
  // Only what `visibleGrid` keeps is drawn, so that comparing cells and comparing pixels give the same verdict.
  const { cols, lines, cursor, colors, pictures = [] } = visibleGrid(content);
  const theme = changedTheme(settings.theme, asFirstRelease ? undefined : colors);
  const painter = new Painter(cols, lines.length, { ...settings, theme }, !asFirstRelease);
  // All backgrounds are drawn before any text, because an italic glyph leans into the next cell.
  for (const [row, line] of lines.entries()) painter.drawBackgrounds(row, line);
  for (const picture of pictures) if (picture.layer < 0) painter.drawPicture(picture);
  for (const [row, line] of lines.entries()) painter.drawText(row, line);
  for (const picture of pictures) if (picture.layer >= 0) painter.drawPicture(picture);
  const line = cursor && lines[cursor.row];
  if (cursor && line) painter.drawCursor(cursor, line);
  return painter.bitmap;
}

class Painter {
  readonly bitmap: Bitmap;
  readonly #atlas: GlyphAtlas;
  readonly #theme: Theme;
  readonly #margin: number;
  readonly #colorEmoji: boolean;

  constructor(
    cols: number,
    rows: number,
    { theme, fontSize, scale, padding, fonts }: RenderSettings,
    colorEmoji: boolean,
  ) {
    this.#atlas = GlyphAtlas.for(fontSize * scale, fonts);
    this.#theme = theme;
    this.#margin = Math.round(padding * scale);
    this.#colorEmoji = colorEmoji;
    this.bitmap = new Bitmap(this.#left(cols) + this.#margin, this.#top(rows) + this.#margin, toRgb(theme.background));
  }

  drawBackgrounds(row: number, line: Row): void {
    const { cell } = this.#atlas;
    for (const { start, end, style } of line.runs) {
      if (style.bg === 'default' && !style.inverse) continue;
      const rect = { x: 0, y: 0, width: (end - start) * cell.width, height: cell.height };
      this.bitmap.fill(rect, this.#left(start), this.#top(row), paintOf(style, this.#theme).paper);
    }
  }

  drawPicture(picture: Picture): void {
    drawPicture(this.bitmap, picture, this.#atlas.cell, this.#margin);
  }

  drawText(row: number, line: Row): void {
    const { bitmap } = this;
    const { cell } = this.#atlas;
    const top = this.#top(row);
    let painted = PLAIN;
    let paint = paintOf(PLAIN, this.#theme);
    for (const [col, { text, style }] of line.columns(0, line.end).entries()) {
      if (style !== painted) paint = paintOf(style, this.#theme);
      painted = style;
      const x = this.#left(col);
      if (style.underline)
        for (const rect of underlineRects(style.underline, cell)) bitmap.fill(rect, x, top, paint.underline);
      if (style.strike || style.overline)
        for (const rect of lineRects(style, cell)) bitmap.fill(rect, x, top, paint.ink);
      if (text === ' ' || text === '') continue;
      const columns = line.glyphWidth(col);
      if (columns === 1 || !this.#drawEmoji(text, style, x, top))
        bitmap.blend(this.#atlas.mask(text, columns, style.bold, style.italic), x, top, paint.ink);
    }
  }

  drawCursor(cursor: Cursor, line: Row): void {
    const { cell } = this.#atlas;
    const col = line.glyphStart(cursor.col);
    const columns = line.glyphWidth(col);
    const glyph = line.glyph(col);
    const style = line.styleAt(col);
    const left = this.#left(col);
    const top = this.#top(cursor.row);
    this.bitmap.fill(cursorRect(cursor.style, columns, cell), left, top, toRgb(this.#theme.cursor));
    if (cursor.style !== 'block' || glyph === ' ' || (columns === 2 && this.#drawEmoji(glyph, style, left, top)))
      return;
    const mask = this.#atlas.mask(glyph, columns, style.bold, style.italic);
    this.bitmap.blend(mask, left, top, toRgb(this.#theme.background), left, left + columns * cell.width);
  }

  /** Draws the glyph in colour if it is an emoji, and returns whether it did. */
  #drawEmoji(glyph: string, { dim }: Style, left: number, top: number): boolean {
    const data = this.#colorEmoji ? this.#atlas.emoji(glyph) : undefined;
    const width = 2 * this.#atlas.cell.width;
    for (let at = 0; data && at < data.length; at += 4) {
      const alpha = Math.round((data[at + 3] as number) * (dim ? DIM_EMOJI : 1));
      const rgb = ((data[at] as number) << 16) | ((data[at + 1] as number) << 8) | (data[at + 2] as number);
      if (alpha > 0) this.bitmap.blendPixel(left + ((at / 4) % width), top + Math.floor(at / 4 / width), rgb, alpha);
    }
    return data !== undefined;
  }

  #left(col: number): number {
    return this.#margin + col * this.#atlas.cell.width;
  }

  #top(row: number): number {
    return this.#margin + row * this.#atlas.cell.height;
  }
}
