import { hasColor } from '#emulator';
import type { RecordedMoment } from '#recording';
import { Frame, type Query, type Row, resolveQuery, type Style } from '#screen';
import type { History } from '../history.js';
import type { GridWatcher } from '../store/cell-grid.js';
import { STRIDE } from '../store/cell-row.js';
import { Flag } from '../store/records.js';
import type { Replay } from '../store/replay.js';

export interface ColorSighting {
  readonly moment: RecordedMoment;
  readonly row: number;
  readonly col: number;
  /** The text of the whole row. */
  readonly text: string;
  readonly style: Style;
}

/** Finds the first cell that was drawn in colour after a spawn or mark. */
export class ColorSearch implements GridWatcher {
  readonly #replay: Replay;
  readonly #query: Query | undefined;
  /** The latest stamp (print number) at the start of the search. Cells with a higher one were printed since. */
  readonly #startStamp: number;
  /** The rows with coloured cells, which may yet turn out to be inside the locator. */
  readonly #colored = new Set<number>();
  #first: ColorSighting | undefined;
  /** False until the locator has matched something. It is always true without a locator. */
  hasLooked: boolean;

  constructor(history: History, since: number, query: Query | undefined) {
    this.#replay = history.replayFrom(since);
    this.#query = query;
    this.#startStamp = this.#replay.grid.stamp;
    this.hasLooked = !query;
    this.#replay.grid.watchers = [this];
  }

  result(): ColorSighting | undefined {
    const replay = this.#replay;
    while (!this.#first && replay.next()) {
      const isState = replay.marker === 'frame' || (replay.marker === 'eventEnd' && !replay.has(Flag.hidden));
      if (this.#query && isState && (this.#colored.size > 0 || !this.hasLooked)) this.#lookWithin(this.#query);
    }
    return this.#first;
  }

  changed(y: number, from: number, to: number): void {
    const col = this.#coloredIn(y, from, to);
    if (col === undefined) return;
    if (this.#query) this.#colored.add(y);
    else this.#found(y, col);
  }

  /**
   * Returns the first coloured column in a range. Text from before the search's start is ignored, wherever it moves.
   */
  #coloredIn(y: number, from: number, to: number): number | undefined {
    const row = this.#replay.grid.row(y);
    let line: Row | undefined;
    const hasColoredUnderline = (col: number): boolean => {
      line ??= row.toRow();
      const { underline, underlineColor } = line.styleAt(col);
      return underline !== false && underlineColor !== 'default';
    };
    for (let col = from; col < to; col++) {
      const at = col * STRIDE;
      const isColored = hasColor(row.cells, at) || (row.cells[at + 3] !== 0 && hasColoredUnderline(col));
      const stamp = row.printed(col);
      if (isColored && (stamp === 0 || stamp > this.#startStamp)) return col;
    }
    return undefined;
  }

  /**
   * Looks for colour inside the locator. A box's border may be drawn after its contents, so a row is checked again for
   * as long as it has colour.
   */
  #lookWithin(query: Query): void {
    const replay = this.#replay;
    const areas = resolveQuery(query, new Frame({ ...replay.outline(), lines: replay.lines() }, 0, false));
    this.hasLooked ||= areas.length > 0;
    for (const { row, start, end } of areas.flatMap(({ spans }) => spans)) {
      const col = this.#coloredIn(row, start, end);
      if (col !== undefined) this.#found(row, col);
    }
    for (const y of this.#colored)
      if (y >= replay.grid.rows.length || this.#coloredIn(y, 0, replay.grid.cols) === undefined)
        this.#colored.delete(y);
  }

  #found(y: number, col: number): void {
    const { grid, at } = this.#replay;
    const line = grid.row(y).toRow();
    const moment = { event: at.event, printed: { stamp: grid.stamp, line: grid.top + y } };
    this.#first ??= { moment, row: y, col, text: line.text, style: line.styleAt(col) };
  }
}
