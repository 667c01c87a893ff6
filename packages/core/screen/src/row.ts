import { PLAIN, type Style, sameStyle, showsOnBlank } from './style.js';

/** One position on the screen, with its character and style. */
export interface Cell extends Style {
  /**
   * The whole character, with any combining marks. It is a space in a blank cell, and empty in the second column of a
   * wide character.
   */
  readonly text: string;
  /** The character's width in columns: 1, or 2 for a wide character, whose second column has 0. */
  readonly width: 0 | 1 | 2;
}

export interface StyleRun {
  readonly start: number;
  readonly end: number;
  readonly style: Style;
}

/** The content of one column. */
export interface Column {
  readonly text: string;
  readonly style: Style;
}

export const NO_RUNS: readonly StyleRun[] = Object.freeze([]);

/**
 * An immutable row of the screen. It is stored as a string and style runs, because the history keeps many rows and an
 * object for each cell would be 400 times larger.
 */
export class Row {
  static readonly BLANK = new Row('', null, NO_RUNS, false);

  /** The column after the last one that shows a character, a background or a line. */
  readonly end: number;

  constructor(
    /** The row's characters, up to the last one that was written, which may be a space. */
    readonly text: string,
    /**
     * The index in `text` at which each column starts, followed by the length of `text`. Null if each column is one
     * UTF-16 unit.
     */
    readonly offsets: readonly number[] | null,
    /** The runs of columns that have a style other than the default, from left to right. */
    readonly runs: readonly StyleRun[],
    /** True if this row continues the one above after a soft wrap. */
    readonly wrapped: boolean,
  ) {
    const textEnd = this.width - (text.length - trimBlanks(text).length);
    this.end = Math.max(textEnd, runs.findLast((run) => showsOnBlank(run.style))?.end ?? 0);
  }

  static from(columns: readonly Column[], wrapped = false): Row {
    const offsets = [0];
    const runs: { start: number; end: number; style: Style }[] = [];
    let text = '';
    for (const [col, { text: glyph, style }] of columns.entries()) {
      text += glyph;
      offsets.push(text.length);
      const last = runs.at(-1);
      if (last?.end === col && sameStyle(last.style, style)) last.end++;
      else if (!sameStyle(style, PLAIN)) runs.push({ start: col, end: col + 1, style });
    }
    return new Row(text, offsets.every((offset, col) => offset === col) ? null : offsets, runs, wrapped);
  }

  /** The number of columns that `text` covers. */
  get width(): number {
    return this.offsets ? this.offsets.length - 1 : this.text.length;
  }

  /**
   * Returns the index in `text` at which a column starts. Each blank column past the end of the text counts as one
   * index.
   */
  indexOf(col: number): number {
    return this.offsets ? (this.offsets[col] ?? this.text.length + col - this.width) : col;
  }

  /** Returns the column of the character at an index of `text`. */
  columnOf(index: number): number {
    if (!this.offsets) return index;
    if (index >= this.text.length) return this.width + index - this.text.length;
    let low = 0;
    let high = this.offsets.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.offsets[middle] as number) <= index) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  glyph(col: number): string {
    if (!this.offsets) return this.text[col] ?? ' ';
    return col >= this.width ? ' ' : this.slice(col, col + 1);
  }

  /** Returns the columns, from `start` up to `end`, at which a match of a global RegExp begins. */
  columnsMatching(regExp: RegExp, start: number, end: number): number[] {
    const columns: number[] = [];
    const last = this.indexOf(end);
    regExp.lastIndex = this.indexOf(start);
    for (let match = regExp.exec(this.text); match && match.index < last; match = regExp.exec(this.text))
      columns.push(this.columnOf(match.index));
    return columns;
  }

  glyphWidth(col: number): 0 | 1 | 2 {
    if (this.glyph(col) === '') return 0;
    return this.glyph(col + 1) === '' ? 2 : 1;
  }

  /**
   * Returns the first column of the character at `col`, which differs from `col` in the second half of a wide
   * character.
   */
  glyphStart(col: number): number {
    return col > 0 && this.glyph(col) === '' ? col - 1 : col;
  }

  slice(start: number, end: number): string {
    return this.text.slice(this.indexOf(start), this.indexOf(end));
  }

  styleAt(col: number): Style {
    return this.runs.find((run) => run.start <= col && col < run.end)?.style ?? PLAIN;
  }

  cell(col: number): Cell {
    return { text: this.glyph(col), width: this.glyphWidth(col), ...this.styleAt(col) };
  }

  columns(start: number, end: number): Column[] {
    const columns: Column[] = [];
    let next = 0;
    for (let col = start; col < end; col++) {
      while ((this.runs[next]?.end ?? Infinity) <= col) next++;
      const run = this.runs[next];
      columns.push({ text: this.glyph(col), style: run && run.start <= col ? run.style : PLAIN });
    }
    return columns;
  }

  equals(other: Row): boolean {
    return this === other || (this.text === other.text && this.wrapped === other.wrapped && this.looksLike(other));
  }

  /** True if two rows are equal apart from soft wraps and trailing spaces. */
  looksLike(other: Row): boolean {
    if (this === other) return true;
    if (this.end !== other.end || this.runs.length !== other.runs.length) return false;
    return (
      trimBlanks(this.text) === trimBlanks(other.text) &&
      this.runs.every((run, index) => {
        const twin = other.runs[index];
        return twin?.start === run.start && twin.end === run.end && sameStyle(twin.style, run.style);
      })
    );
  }
}

/**
 * Removes trailing spaces. Unlike `trimEnd`, it keeps no-break and ideographic spaces, which cannot be mere empty
 * cells.
 */
export function trimBlanks(text: string): string {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === 32) end--;
  return text.slice(0, end);
}

/** Joins lines, without trailing spaces or trailing empty lines. */
export function joinLines(lines: readonly string[]): string {
  const trimmed = lines.map(trimBlanks);
  while (trimmed.at(-1) === '') trimmed.pop();
  return trimmed.join('\n');
}
