import { type CellChange, type Cells, type CursorMove, SCROLLING } from '#emulator';
import type { CellGrid } from '../store/cell-grid.js';
import { Flag } from '../store/records.js';
import type { FrameDetector } from './frame-detector.js';
import { HiddenCursorSpan } from './hidden-cursor-span.js';
import { positionOf } from './position.js';

/**
 * Finds where one redraw ends and the next begins, from the bytes alone. After drawing something, a program has ended a
 * redraw if it says so with a cue (such as showing the cursor), moves back, or draws over what it drew. It has also
 * ended one if it parks the cursor, which means placing it somewhere and then moving it again without printing.
 */
export class RedrawDetector implements FrameDetector {
  readonly #cells: Cells;
  readonly #grid: CellGrid;
  readonly #hiddenCursor: HiddenCursorSpan;
  /** The furthest position drawn in this redraw, or -1 before its first print. */
  #drawnTo = -1;
  /** True if this redraw has erased something. */
  #erased = false;
  /** The position at which the latest print ended, or -1 if another kind of change has come since. */
  #printEnd = -1;
  /** The row on which only spaces have been printed, from its left edge. They are an erasure if they leave it empty. */
  #blanksOnRow: number | undefined;
  /** True if the cursor has gone up, or jumped to the left, since the latest change. */
  #wentBack = false;
  /** The latest move, if it put the cursor at a chosen column other than the first. */
  #placedBy: CursorMove | undefined;
  /** True if the cursor has been parked since the latest change. */
  #parked = false;
  /** True if the cursor was parked and moved on with two absolute jumps, as ncurses does between two refreshes. */
  #leftParked = false;
  /** True if the program has given a cue, since the latest change, that its redraw is over. */
  #declared = false;

  constructor(cells: Cells, grid: CellGrid) {
    this.#cells = cells;
    this.#grid = grid;
    this.#hiddenCursor = new HiddenCursorSpan(grid);
  }

  before(change: CellChange): number {
    const { kind, top, start } = change;
    this.#settleBlanks();
    this.#placedBy = undefined;
    if (kind === 'replace' || kind === 'fill') return this.end();
    if (kind !== 'print' && !change.destroys) return 0;
    const position = positionOf(this.#grid.top + top, start);
    // Appending text destroys nothing, and neither does the scroll that makes room for it.
    const appends = kind === 'print' ? position === this.#printEnd && !this.#parked : change.cause === SCROLLING;
    const overwrites = !appends && (kind !== 'print' || this.#cells.hasContent(top, start, this.#cells.cols));
    const ends =
      this.#endsHere(!appends && position < this.#drawnTo, overwrites) &&
      (this.#declared || !this.#hiddenCursor.includes(change));
    const partial = overwrites || (kind === 'scroll' && top > 0);
    const flags = ends ? this.end(this.#declared || this.#leftParked) : partial ? Flag.partial : 0;
    this.#forgetMoves();
    if ((kind === 'scroll' || kind === 'slide') && !change.away) {
      this.#drawnTo = Math.min(this.#drawnTo, positionOf(this.#grid.top + change.bottom, 0));
    }
    if (kind !== 'print' && !(appends && top === 0)) {
      this.#erased = true;
      this.#printEnd = -1;
    }
    if (kind === 'print' && start === 0) this.#blanksOnRow = top;
    return flags;
  }

  afterPrint(start: number): void {
    const { x, y } = this.#cells.position;
    this.#printEnd = positionOf(this.#grid.top + y, x);
    if (this.#blanksOnRow !== undefined) this.#blanksOnRow = this.#cells.hasContent(y, start, x) ? undefined : y;
    if (this.#blanksOnRow === undefined) this.#drawnTo = Math.max(this.#drawnTo, this.#printEnd);
  }

  beforeUpdate(): number {
    this.#settleBlanks();
    return this.#endsHere(true, true) ? this.end(true) : Flag.partial;
  }

  end(declared = true): number {
    this.#drawnTo = -1;
    this.#erased = false;
    this.#blanksOnRow = undefined;
    this.#forgetMoves();
    return Flag.complete | (declared ? Flag.declared : 0);
  }

  /** Renderers end a redraw by showing the cursor, or by hiding it when it is already hidden. */
  cursorCue(shows: boolean): void {
    const { cursorVisible } = this.#cells;
    if (shows || !cursorVisible) this.#declared = true;
    if (shows) this.#hiddenCursor.close();
    else if (cursorVisible) this.#hiddenCursor.open();
    else this.#hiddenCursor.abandon();
  }

  /** A full-screen program changes its input modes only between redraws, and above all as it quits. */
  inputCue(): void {
    this.#declared ||= this.#cells.alternate;
  }

  moved(move: CursorMove, fromRow: number, fromCol: number): void {
    const { x, y } = this.#cells.position;
    // A carriage return may be half of a line break, so only a jump to the left counts as going back.
    this.#wentBack ||= y < fromRow || (move === 'jump' && y === fromRow && x < fromCol);
    // One move may take several sequences, but then the last one sets the column and goes no further than needed. Any
    // other second move, or a jump to where the cursor already is, shows that the cursor was parked.
    const onwards = move === 'column' && y === fromRow && x >= fromCol;
    const needless = move === 'jump' && y === fromRow && x === fromCol;
    this.#parked ||= needless || (this.#placedBy !== undefined && !onwards);
    this.#leftParked ||= this.#placedBy === 'jump' && move === 'jump';
    this.#placedBy = (move === 'jump' || move === 'column') && x > 0 ? move : undefined;
  }

  newProgram(): void {
    this.#hiddenCursor.forget();
  }

  #endsHere(goesBack: boolean, overwrites: boolean): boolean {
    // On the normal screen a program may show or park the cursor between lines that it only appends. A cue alone
    // therefore ends a redraw only on the alternate screen.
    const fullScreen = this.#cells.alternate;
    if (this.#drawnTo < 0)
      return this.#erased && fullScreen && (this.#declared || this.#leftParked) && this.#showsAnything();
    return goesBack || this.#wentBack || (this.#parked && overwrites) || (this.#declared && (overwrites || fullScreen));
  }

  #showsAnything(): boolean {
    return this.#grid.rows.some((row) => row.stamps().length > 0);
  }

  /** Decides whether the spaces printed from the left edge were an erasure or a part of the drawing. */
  #settleBlanks(): void {
    if (this.#blanksOnRow === undefined) return;
    if (this.#cells.hasContent(this.#blanksOnRow, 0, this.#cells.cols))
      this.#drawnTo = Math.max(this.#drawnTo, this.#printEnd);
    else this.#erased = true;
    this.#blanksOnRow = undefined;
  }

  #forgetMoves(): void {
    this.#wentBack = false;
    this.#parked = false;
    this.#leftParked = false;
    this.#declared = false;
  }
}
