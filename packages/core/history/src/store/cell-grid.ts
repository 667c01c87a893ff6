import { type CellPacker, isText, isVisible, NO_GLYPH } from '#emulator';
import { CellRow, STRIDE } from './cell-row.js';
import { Direction } from './records.js';

const EMPTY_CELL = Uint32Array.of(NO_GLYPH, 0, 0, 0, 0, 0);

/** Callbacks for the changes to a grid. `y` is a row's current place on the screen. */
export interface GridWatcher {
  /** Called before a cell gets another character, or goes blank. */
  willDestroy?(y: number, col: number, blanks: boolean): void;
  willScroll?(top: number, bottom: number, count: number, direction: number): void;
  /** Called after the columns from `from` up to `to` of a row have been written. */
  changed?(y: number, from: number, to: number): void;
  /** Called after a row has left the screen. `away` is true if it scrolled off the top. */
  left?(row: CellRow, away: boolean): void;
  /** Called after all rows have been replaced, by a switch of screens, a resize or a search's jump. */
  replaced?(): void;
}

export interface SavedGrid {
  readonly rows: readonly CellRow[];
  readonly covered: readonly CellRow[] | undefined;
  readonly top: number;
  readonly stamp: number;
}

/** The cells of the screen at one point of the journal. A `Replay` applies the journal's records to it. */
export class CellGrid {
  rows: CellRow[] = [];
  /** The normal screen's rows while the alternate screen covers them. Undefined at other times. */
  covered: CellRow[] | undefined;
  /** How many rows have scrolled away. */
  top = 0;
  /** The stamp of the latest cell printed, which is the number of cells printed so far. */
  stamp = 0;
  #watchers: readonly GridWatcher[] = [];
  #isWatchedForDestruction = false;
  readonly #packer: CellPacker;

  constructor(packer: CellPacker) {
    this.#packer = packer;
  }

  get watchers(): readonly GridWatcher[] {
    return this.#watchers;
  }

  set watchers(watchers: readonly GridWatcher[]) {
    this.#watchers = watchers;
    this.#isWatchedForDestruction = watchers.some((watcher) => watcher.willDestroy);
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
      // Cells are printed one by one, so that a watcher sees each old cell with the new ones to its left.
      for (let index = 0; index < count; index++) {
        this.#announceDestruction(y, start + index, glyphs[index] as number, fg, bg);
        row.print(start + index, glyphs.subarray(index), 1, fg, bg, extra, this.stamp++);
      }
    } else {
      row.print(start, glyphs, count, fg, bg, extra, this.stamp);
      this.stamp += count;
    }
    this.#announceChange(y, start, start + count);
  }

  /** Copies one cell, with its stamps, into `count` columns. */
  fill(y: number, start: number, count: number, cell: Uint32Array): void {
    const row = this.row(y);
    const step = this.#isWatchedForDestruction ? 1 : count;
    for (let col = start; col < start + count; col += step) {
      if (step === 1) this.#announceDestruction(y, col, cell[0] as number, cell[1] as number, cell[2] as number);
      row.fill(col, step, cell);
    }
    this.#announceChange(y, start, start + count);
  }

  /** Calls the watchers' `willDestroy` if writing this glyph would replace a character or blank a visible cell. */
  #announceDestruction(y: number, col: number, glyph: number, fg: number, bg: number): void {
    const { cells } = this.row(y);
    const at = col * STRIDE;
    const old = cells[at] as number;
    const blanks = isText(old)
      ? !isText(glyph)
      : !isVisible(glyph, fg, bg) && isVisible(old, cells[at + 1] as number, cells[at + 2] as number);
    if (blanks || (isText(old) && old !== glyph))
      for (const watcher of this.watchers) watcher.willDestroy?.(y, col, blanks);
  }

  #announceChange(y: number, from: number, to: number): void {
    this.row(y).changed(from, to);
    for (const watcher of this.watchers) watcher.changed?.(y, from, to);
  }

  setWrapped(y: number, wrapped: boolean): void {
    this.row(y).wrapped = wrapped;
    this.#announceChange(y, 0, 0);
    if (y > 0) this.#announceChange(y - 1, 0, 0);
  }

  /** Moves the cells from `start` up to `end` to the right or the left, as inserting or deleting does. */
  shift(y: number, start: number, end: number, count: number, right: boolean): void {
    const { cells } = this.row(y);
    const moved = Math.min(count, end - start);
    this.#announceLoss(y, right ? end - moved : start, moved);
    if (right) cells.copyWithin((start + moved) * STRIDE, start * STRIDE, (end - moved) * STRIDE);
    else cells.copyWithin(start * STRIDE, (start + moved) * STRIDE, end * STRIDE);
    this.row(y).fill(right ? start : end - moved, moved, EMPTY_CELL);
    this.#announceChange(y, start, end);
  }

  /** Moves the cells from `start` up to `end` of some rows up by `count`, or down if that is negative. */
  slide(top: number, bottom: number, start: number, end: number, count: number): void {
    const rows = Array.from({ length: bottom - top + 1 }, (_, index) => (count > 0 ? top + index : bottom - index));
    for (const y of rows.slice(0, Math.abs(count))) this.#announceLoss(y, start, end - start);
    for (const y of rows) {
      const source = y + count >= top && y + count <= bottom ? this.row(y + count) : undefined;
      if (source) this.row(y).cells.set(source.cells.subarray(start * STRIDE, end * STRIDE), start * STRIDE);
      else this.row(y).fill(start, end - start, EMPTY_CELL);
      this.#announceChange(y, start, end);
    }
  }

  #announceLoss(y: number, start: number, count: number): void {
    for (let col = start; col < start + count; col++) {
      if (this.row(y).isText(col)) for (const watcher of this.watchers) watcher.willDestroy?.(y, col, true);
    }
  }

  scroll(top: number, bottom: number, count: number, direction: number): void {
    for (const watcher of this.watchers) watcher.willScroll?.(top, bottom, count, direction);
    const { rows, cols } = this;
    const away = direction === Direction.away;
    const from = direction === Direction.down ? bottom : top;
    const to = direction === Direction.down ? top : bottom;
    const step = from < to ? 1 : -1;
    for (let done = 0; done < count; done++) {
      const leaving = this.row(from);
      for (let y = from; y !== to; y += step) rows[y] = this.row(y + step);
      rows[to] = new CellRow(this.#packer, cols);
      leaving.fate = away && !this.covered ? 'scrolled' : 'gone';
      if (away) this.top++;
      for (const watcher of this.watchers) watcher.left?.(leaving, away);
    }
    // Scrolling off the top keeps the rows in order, so only the new ones have changed. Any other scroll gives rows new
    // neighbours, which can make or break a match across rows.
    // The row above the new ones also loses its neighbour if the region ends above the screen's bottom.
    const firstNew = bottom - count + Number(bottom === rows.length - 1);
    const first = Math.max(0, away ? (top === 0 ? firstNew : 0) : top - 1);
    const last = away ? rows.length - 1 : Math.min(rows.length - 1, bottom + 1);
    for (const watcher of this.watchers) for (let y = first; y <= last; y++) watcher.changed?.(y, 0, cols);
  }

  /** Switches to the alternate or the normal screen. If `height` is not 0, both first become blank at the new size. */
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
