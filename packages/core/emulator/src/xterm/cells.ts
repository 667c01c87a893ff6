import {
  type Color,
  NO_RUNS,
  PLAIN,
  paletteColor,
  Row,
  type Style,
  type StyleRun,
  sameStyle,
  toHex,
  UNDERLINE_STYLES,
} from '#screen';
import {
  CODE_POINT,
  COLOR,
  COMBINED,
  type Extended,
  HAS_CONTENT,
  HAS_EXTENDED,
  type LineCells,
  WIDTH_SHIFT,
} from './internals.js';
import type { LinkTable } from './link-table.js';

function colorOf(word: number): Color {
  const mode = (word >> 24) & 3;
  if (mode === 0) return 'default';
  return mode === 3 ? toHex(word & 0xffffff) : paletteColor(word & 0xff);
}

/** Converts the packed cells of xterm.js to our rows and styles. */
export class CellReader {
  readonly #links: LinkTable;
  readonly #styles = new Map<string, Style>();

  constructor(links: LinkTable) {
    this.#links = links;
  }

  row(line: LineCells | undefined, cols: number): Row {
    if (!line) return Row.BLANK;
    const data = line._data;
    const width = Math.min(line.length, cols);
    let written = 0;
    let styled = 0;
    let simple = true;
    for (let col = 0; col < width; col++) {
      const content = data[col * 3] as number;
      if (data[col * 3 + 1] || data[col * 3 + 2]) styled = col + 1;
      if ((content & HAS_CONTENT) === 0) continue;
      written = Math.min(width, col + (content >> WIDTH_SHIFT || 1));
      if ((content & ~0xffff) !== 1 << WIDTH_SHIFT) simple = false;
    }
    if (written === 0 && styled === 0 && !line.isWrapped) return Row.BLANK;
    const runs = styled > 0 ? this.#runs(line, styled) : NO_RUNS;
    if (simple) {
      const codes = new Array<number>(written);
      for (let col = 0; col < written; col++) codes[col] = (data[col * 3] as number) & 0xffff || 32;
      return new Row(String.fromCharCode(...codes), null, runs, line.isWrapped);
    }
    const offsets = [0];
    let text = '';
    for (let col = 0; col < written; col++) {
      const content = data[col * 3] as number;
      const spill = col > 0 && (data[col * 3 - 3] as number) >> WIDTH_SHIFT === 2 && !(content & HAS_CONTENT);
      if (content & COMBINED) text += line._combined[col];
      else if (!spill) text += String.fromCodePoint(content & CODE_POINT || 32);
      offsets.push(text.length);
    }
    return new Row(text, offsets, runs, line.isWrapped);
  }

  #runs({ _data: data, _extendedAttrs }: LineCells, width: number): StyleRun[] {
    const runs: { start: number; end: number; style: Style }[] = [];
    let style = PLAIN;
    for (let col = 0; col < width; col++) {
      const fg = data[col * 3 + 1] as number;
      const bg = data[col * 3 + 2] as number;
      if (bg & HAS_EXTENDED) style = this.style(fg, bg, _extendedAttrs[col]);
      else if (col === 0 || fg !== data[col * 3 - 2] || bg !== data[col * 3 - 1]) style = this.style(fg, bg, undefined);
      const last = runs[runs.length - 1];
      if (last?.end === col && sameStyle(last.style, style)) last.end++;
      else if (style !== PLAIN) runs.push({ start: col, end: col + 1, style });
    }
    return runs;
  }

  style(fg: number, bg: number, extended: Extended | undefined): Style {
    if (fg === 0 && bg === 0) return PLAIN;
    const key = extended ? `${fg} ${bg} ${extended._ext} ${extended.urlId}` : `${fg} ${bg}`;
    const known = this.#styles.get(key);
    if (known) return known;
    // The raw bits are read because xterm.js's getters report every link as underlined. SGR 59 (the default underline
    // colour) sets all the colour's bits.
    const extra = extended?._ext ?? 0;
    const style: Style = {
      fg: colorOf(fg),
      bg: colorOf(bg),
      bold: (fg & 0x8000000) !== 0,
      dim: (bg & 0x8000000) !== 0,
      italic: (bg & 0x4000000) !== 0,
      underline: (fg & 0x10000000) !== 0 && (UNDERLINE_STYLES[((extra >> 26) & 7) - 1] ?? 'single'),
      underlineColor: (extra & COLOR) === COLOR ? 'default' : colorOf(extra),
      blink: (fg & 0x20000000) !== 0,
      inverse: (fg & 0x4000000) !== 0,
      hidden: (fg & 0x40000000) !== 0,
      strike: (fg & 0x80000000) !== 0,
      overline: (bg & 0x40000000) !== 0,
      link: this.#links.get(extended?.urlId ?? 0),
    };
    if (this.#styles.size >= 4096) this.#styles.clear();
    const shared = sameStyle(style, PLAIN) ? PLAIN : Object.freeze(style);
    this.#styles.set(key, shared);
    return shared;
  }
}
