import { type CellPacker, isText, isVisible, NO_GLYPH } from '#emulator';
import { CellRow, STRIDE } from './cell-row.js';
import { Direction } from './records.js';

/** Follows a grid. Rows are given by their place on the screen. */
export interface GridWatcher {
  /** A cell is about to get another character, or to go blank. */
  willDestroy?(y: number, col: number, blanks: boolean): void;
  willScroll?(top: number, bottom: number, count: number, direction: number): void;
  changed?(y: number, from: number, to: number): void;
  /** A row has gone to the scrollback or nowhere; see its `fate`. With `away`, by the top of the screen. */
  left?(row: CellRow, away: boolean): void;
  /** Every row is another one now. */
  replaced?(): void;
}

export interface SavedGrid {
  readonly rows: readonly CellRow[];
  readonly covered: readonly CellRow[] | undefined;
  readonly top: number;
  readonly stamp: number;
}

/** The screen at one point of a journal. */
export class CellGrid {
  rows: CellRow[] = [];
  /** The normal screen, while the alternate one is on. */
  covered: CellRow[] | undefined;
  /** How many rows have scrolled away. */
  top = 0;
  /** That of the latest cell printed. */
  stamp = 0;
  watchers: readonly GridWatcher[] = [];
  readonly #packer: CellPacker;

  constructor(packer: CellPacker) {
    this.#packer = packer;
  }

  get cols(): number {
    return this.rows[0]?.cols ?? 0;
  }

  row(y: number): CellRow {
    return this.rows[y] as CellRow;
  }

  save(): SavedGrid {
    const save = (row: CellRow): CellRow => row.save();
    return { rows: this.rows.map(save), covered: this.covered?.map(save), top: this.top, stamp: this.stamp };
  }

  restore({ rows, covered, top, stamp }: SavedGrid): void {
    const copy = (row: CellRow): CellRow => row.copy();
    Object.assign(this, { rows: rows.map(copy), covered: covered?.map(copy), top, stamp });
  }

  /** Prints `count` glyphs in one style. Each takes the next stamp. */
  print(y: number, start: number, glyphs: Uint32Array, count: number, fg: number, bg: number, extra: number): void {
    const row = this.row(y);
    if (this.#isWatchedForDestruction) {
      // A watcher sees each cell as it was, and those before it as they have become.
      for (let index = 0; index < count; index++) {
        this.#warn(y, start + index, glyphs[index] as number, fg, bg);
        row.print(start + index, glyphs.subarray(index), 1, fg, bg, extra, this.stamp++);
      }
    } else {
      row.print(start, glyphs, count, fg, bg, extra, this.stamp);
      this.stamp += count;
    }
    this.#finish(y, start, start + count);
  }

  /** Repeats one whole cell, with its stamps. */
  fill(y: number, start: number, count: number, cell: Uint32Array): void {
    const row = this.row(y);
    const step = this.#isWatchedForDestruction ? 1 : count;
    for (let col = start; col < start + count; col += step) {
      if (step === 1) this.#warn(y, col, cell[0] as number, cell[1] as number, cell[2] as number);
      row.fill(col, step, cell);
    }
    this.#finish(y, start, start + count);
  }

  get #isWatchedForDestruction(): boolean {
    for (const watcher of this.watchers) if (watcher.willDestroy) return true;
    return false;
  }

  #warn(y: number, col: number, glyph: number, fg: number, bg: number): void {
    const { cells } = this.row(y);
    const at = col * STRIDE;
    const old = cells[at] as number;
    const blanks = isText(old)
      ? !isText(glyph)
      : !isVisible(glyph, fg, bg) && isVisible(old, cells[at + 1] as number, cells[at + 2] as number);
    if (blanks || (isText(old) && old !== glyph))
      for (const watcher of this.watchers) watcher.willDestroy?.(y, col, blanks);
  }

  #finish(y: number, from: number, to: number): void {
    this.row(y).changed(from, to);
    for (const watcher of this.watchers) watcher.changed?.(y, from, to);
  }

  setWrapped(y: number, wrapped: boolean): void {
    this.row(y).wrapped = wrapped;
    this.#finish(y, 0, 0);
    if (y > 0) this.#finish(y - 1, 0, 0);
  }

  /** The cells that it frees are left blank. */
  shift(y: number, col: number, count: number, right: boolean): void {
    const row = this.row(y);
    const { cells, cols } = row;
    const moved = Math.min(count, cols - col);
    const lost = right ? cols - moved : col;
    for (let at = lost; at < lost + moved; at++) {
      if (row.isText(at)) for (const watcher of this.watchers) watcher.willDestroy?.(y, at, true);
    }
    if (right) cells.copyWithin((col + moved) * STRIDE, col * STRIDE);
    else cells.copyWithin(col * STRIDE, (col + moved) * STRIDE);
    const freed = right ? col : cols - moved;
    cells.fill(0, freed * STRIDE, (freed + moved) * STRIDE);
    for (let at = freed; at < freed + moved; at++) cells[at * STRIDE] = NO_GLYPH;
    this.#finish(y, col, cols);
  }

  scroll(top: number, bottom: number, count: number, direction: number): void {
    for (const watcher of this.watchers) watcher.willScroll?.(top, bottom, count, direction);
    const { rows, cols } = this;
    const away = direction === Direction.away;
    const [from, to] = direction === Direction.down ? [bottom, top] : [top, bottom];
    const step = from < to ? 1 : -1;
    for (let done = 0; done < count; done++) {
      const leaving = this.row(from);
      for (let y = from; y !== to; y += step) rows[y] = this.row(y + step);
      rows[to] = new CellRow(this.#packer, cols);
      leaving.fate = away && !this.covered ? 'scrolled' : 'gone';
      if (away) this.top++;
      for (const watcher of this.watchers) watcher.left?.(leaving, away);
    }
    // A row that scrolls away takes its neighbours along. Any other move gives rows new neighbours.
    const first = away ? bottom - count + 1 : Math.max(0, top - 1);
    const last = away ? rows.length - 1 : Math.min(rows.length - 1, bottom + 1);
    for (const watcher of this.watchers) for (let y = first; y <= last; y++) watcher.changed?.(y, 0, cols);
  }

  /** With a size, both screens start blank. */
  switchTo(alternate: boolean, cols: number, height: number): void {
    const blank = (width: number, length: number): CellRow[] =>
      Array.from({ length }, () => new CellRow(this.#packer, width));
    if (height > 0 || !alternate) for (const row of this.rows) row.fate = 'gone';
    if (height > 0) {
      for (const row of this.covered ?? []) row.fate = 'gone';
      this.rows = blank(cols, height);
      this.covered = undefined;
    }
    if (alternate) {
      this.covered = this.rows;
      this.rows = blank(this.cols, this.rows.length);
    } else if (this.covered) {
      this.rows = this.covered;
      this.covered = undefined;
    }
    for (const watcher of this.watchers) watcher.replaced?.();
  }
}
