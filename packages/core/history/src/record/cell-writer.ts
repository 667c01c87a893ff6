import {
  CELL_WORDS,
  type CellChange,
  type Cells,
  type CellTags,
  emptyFrom,
  isSimple,
  isText,
  NO_GLYPH,
  type Printed,
  RESIZE,
} from '#emulator';
import { LIMITS } from '#recording';
import { STRIDE } from '../store/cell-row.js';
import type { Journal } from '../store/journal.js';
import { Direction, RecordType } from '../store/records.js';
import type { Replay } from '../store/replay.js';

/**
 * Writes the effect of each change into the journal. It reads the resulting cells back from the emulator and does not
 * work them out itself, so the journal cannot disagree with the emulator.
 */
export class CellWriter {
  readonly #journal: Journal;
  readonly #cells: Cells;
  /** A replay that is kept at the end of the journal. Its grid is compared with the emulator's cells. */
  readonly #replay: Replay;
  readonly #packed = new Uint32Array(LIMITS.cols[1] * CELL_WORDS);
  /** For each row of the scrollback, from the top down, the stamp (print number) of its oldest character. */
  #scrollbackStamps: number[] = [];
  /** During a resize, the two stamps of each cell in its new place. The rows are keyed by `keyOf`. */
  #carried: Map<number, number[]> | undefined;

  constructor(journal: Journal, cells: Cells, replay: Replay) {
    this.#journal = journal;
    this.#cells = cells;
    this.#replay = replay;
  }

  /** Returns the callbacks to pass to the emulator with a resize, so that cells keep their stamps as lines rewrap. */
  resizeTags(): CellTags {
    const { grid } = this.#replay;
    const older = this.#scrollbackStamps;
    const stamps: number[] = [];
    const carried = new Map<number, number[]>();
    this.#carried = carried;
    this.#scrollbackStamps = [];
    return {
      before(alternate, y, col) {
        const row = (alternate ? grid.rows : (grid.covered ?? grid.rows))[y];
        const oldest = older.at(y) ?? 0;
        return stamps.push(row?.born(col) ?? oldest, row?.printed(col) ?? oldest) - 2;
      },
      after: (alternate, y, col, tag) => {
        const born = stamps[tag] ?? 0;
        const printed = stamps[tag + 1] ?? 0;
        const key = keyOf(alternate, y);
        const row = carried.get(key) ?? [];
        carried.set(key, row);
        if (y < 0) row[0] = Math.min(row[0] ?? Infinity, printed);
        else {
          row[2 * col] = born;
          row[2 * col + 1] = printed;
        }
      },
    };
  }

  /** Writes both screens into the journal from scratch, at the emulator's size. */
  restart(): void {
    const { cols, rows, alternate } = this.#cells;
    const carried = this.#carried ?? new Map<number, number[]>();
    this.#carried = undefined;
    this.#write(RecordType.screen, 0, cols, rows);
    for (let y = 0; y < rows; y++) this.#copyCells(y, 0, cols, true, carried.get(keyOf(false, y)));
    if (alternate) this.#write(RecordType.screen, 1, 0, 0);
    for (let y = 0; alternate && y < rows; y++) this.#copyCells(y, 0, cols, false, carried.get(keyOf(true, y)));
    const length = [...carried.keys()].reduce((most, key) => Math.max(most, -key), 0);
    this.#scrollbackStamps = Array.from({ length }, (_, index) => carried.get(index - length)?.[0] ?? 0);
  }

  record(change: CellChange, printed: Printed | undefined): void {
    if (change.kind === 'print') this.#recordPrint(change, printed);
    else if (change.kind === 'scroll') this.#recordScroll(change);
    else if (change.cause === RESIZE) this.restart();
    else this.#recordRows(change);
  }

  #recordRows({ kind, top, bottom, start, end, count }: CellChange): void {
    const { cols, alternate } = this.#cells;
    if (alternate !== (this.#replay.grid.covered !== undefined))
      this.#write(RecordType.screen, Number(alternate), 0, 0);
    if (kind === 'slide') this.#write(RecordType.slide, top, bottom, start, end, Math.abs(count), Number(count > 0));
    for (let y = top; y <= bottom; y++) {
      if (kind === 'shift') this.#write(RecordType.shift, y, start, end, Math.abs(count), Number(count > 0));
      if (kind === 'fill') this.#print(y, 0, cols);
      this.#copyCells(y, y === top && kind === 'erase' ? start - 1 : 0, cols);
    }
  }

  #recordPrint({ top, start, end }: CellChange, printed: Printed | undefined): void {
    const {
      cols,
      position: { x, y },
    } = this.#cells;
    if (!printed) {
      this.#print(top, start, end);
      // Printing over half of a wide character blanks the other half.
      const { cells } = this.#replay.grid.row(top);
      if (start > 0 && !isSimple(cells[(start - 1) * STRIDE] as number)) this.#copyCells(top, start - 1, start);
      if (end < cols && !isSimple(cells[end * STRIDE] as number)) this.#copyCells(top, end, end + 1);
      return;
    }
    if (printed.inserted > 0) this.#write(RecordType.shift, y, printed.start, cols, printed.inserted, 1);
    this.#print(y, printed.start, Math.min(x, cols));
    this.#copyCells(y, 0, cols);
    // When a wide character wraps, the emulator pads the end of the row above it.
    if (y > 0) this.#copyCells(y - 1, cols - 3, cols);
  }

  #recordScroll(change: CellChange): void {
    const { top, bottom } = change;
    const count = Math.abs(change.count);
    const direction = change.away ? Direction.away : change.count > 0 ? Direction.up : Direction.down;
    const { grid } = this.#replay;
    for (let y = 0; direction === Direction.away && !grid.covered && y < count; y++) {
      this.#scrollbackStamps.push(Math.min(grid.stamp, ...grid.row(top + y).stamps()));
    }
    this.#write(RecordType.scroll, top, bottom, count, direction);
    const first = direction === Direction.down ? top : bottom - count + 1;
    for (let y = first; y < first + count; y++) {
      // A row that scrolls in has one style throughout, so its first cell tells whether there is anything to copy.
      this.#copyCells(y, 0, this.#cells.hasContent(y, 0, 1) ? this.#cells.cols : 0);
    }
  }

  #write(code: number, ...numbers: number[]): void {
    this.#journal.begin(code, numbers.length);
    for (const number of numbers) this.#journal.put(number);
    this.#replay.next();
  }

  #print(y: number, start: number, end: number): void {
    const packed = this.#packed;
    this.#cells.pack(y, start, end, packed);
    for (let from = 0, to = 1; from < end - start; from = to++) {
      while (to < end - start && sameStyle(packed, from * CELL_WORDS, packed, to * CELL_WORDS)) to++;
      const at = from * CELL_WORDS;
      const bg = packed[at + 2] as number;
      const extra = packed[at + 3] as number;
      const hasAllStyle = bg !== 0 || extra !== 0;
      const journal = this.#journal.begin(hasAllStyle ? RecordType.print : RecordType.printForeground, 6 + to - from);
      journal
        .put(y)
        .put(start + from)
        .put(to - from)
        .put(packed[at + 1] as number);
      if (hasAllStyle) journal.put(bg).put(extra);
      journal.putMany(packed, at, to * CELL_WORDS, CELL_WORDS, NO_GLYPH);
    }
    this.#replay.next();
  }

  /**
   * Writes the records that make some columns of the journal's row equal to the emulator's. A cell that changes gets
   * its stamps from `stamps`, or else none. With `normalScreen`, it reads the normal screen even under the alternate
   * one.
   */
  #copyCells(y: number, from: number, to: number, normalScreen = false, stamps?: readonly number[]): void {
    const row = this.#replay.grid.row(y);
    const wrapped = this.#cells.isWrapped(y, normalScreen);
    if (wrapped !== row.wrapped) this.#write(RecordType.wrapped, y, Number(wrapped));
    const start = Math.max(0, from);
    const end = Math.max(this.#cells.emptyFrom(y, start, to, normalScreen), emptyFrom(row.cells, STRIDE, start, to));
    const packed = this.#packed;
    this.#cells.pack(y, start, end, packed, normalScreen);
    for (let col = start; col < end; col++) {
      const at = (col - start) * CELL_WORDS;
      if (sameCell(packed, at, row.cells, col * STRIDE)) continue;
      const blank = !isText(packed[at] as number);
      let count = 1;
      for (let next = at + CELL_WORDS; blank && col + count < end; count++, next += CELL_WORDS) {
        if (!sameCell(packed, at, packed, next) || sameCell(packed, next, row.cells, (col + count) * STRIDE)) break;
      }
      const journal = this.#journal
        .begin(RecordType.fill, 3 + STRIDE)
        .put(y)
        .put(col)
        .put(count);
      journal.putMany(packed, at, at + CELL_WORDS, 1, 0);
      journal.put(stamps?.[2 * col] ?? 0).put(stamps?.[2 * col + 1] ?? 0);
      this.#replay.next();
      col += count - 1;
    }
  }
}

/**
 * Returns one number for a row of either screen. Negative rows are the normal screen's scrollback, and the alternate
 * screen's rows come after the tallest possible normal screen.
 */
const keyOf = (alternate: boolean, y: number): number => (alternate ? LIMITS.rows[1] + y : y);

function sameStyle(a: Uint32Array, atA: number, b: Uint32Array, atB: number): boolean {
  return a[atA + 1] === b[atB + 1] && a[atA + 2] === b[atB + 2] && a[atA + 3] === b[atB + 3];
}

function sameCell(a: Uint32Array, atA: number, b: Uint32Array, atB: number): boolean {
  return a[atA] === b[atB] && sameStyle(a, atA, b, atB);
}
