import { Frame, findText, isPositional, type Query, resolveQuery, type TextPattern, textOf } from '#screen';
import type { CellRow } from '../store/cell-row.js';
import type { Replay } from '../store/replay.js';
import { type Finder, type Findings, type Match, NOTHING, type RowPart } from './finder.js';
import { MAX_LINE_ROWS } from './line-finder.js';

const NO_MATCHES: readonly Findings[] = [{ rows: 'all', matches: NOTHING }];

/** Searches only inside a locator, which it resolves again in each state of the screen. */
export class QueryFinder implements Finder {
  /** False until the locator has matched something. */
  hasLooked = false;
  readonly #replay: Replay;
  readonly #pattern: TextPattern;
  readonly #query: Query;
  /** The rows that have scrolled away since the previous state. */
  #above: CellRow[] = [];
  /** The locator's rows, if it is defined by position alone. Any other locator can be affected by any row. */
  #fixedRows: Set<number> | undefined;
  #dirty = true;

  constructor(replay: Replay, pattern: TextPattern, query: Query) {
    this.#replay = replay;
    this.#pattern = pattern;
    this.#query = query;
  }

  changed(y: number): void {
    this.#dirty ||= this.#fixedRows?.has(y) ?? true;
  }

  left(row: CellRow, away: boolean): void {
    this.#dirty = true;
    if (away && this.#above.push(row) > 2 * MAX_LINE_ROWS) this.#above.splice(0, MAX_LINE_ROWS);
  }

  replaced(): void {
    this.#dirty = true;
    this.#fixedRows = undefined;
  }

  find(): readonly Findings[] {
    if (!this.#dirty) return NOTHING;
    const replay = this.#replay;
    const scrollback = this.#above.map((row) => row.toRow());
    const frame = new Frame({ ...replay.outline(), lines: replay.lines(), scrollback }, 0, false);
    const areas = resolveQuery(this.#query, frame);
    this.hasLooked ||= areas.length > 0;
    if (isPositional(this.#query))
      this.#fixedRows ??= new Set(areas.flatMap(({ spans }) => spans.map(({ row }) => row)));
    const matches = areas
      .flatMap((area) => findText(frame, area, this.#pattern))
      .map((found): Match => {
        const parts = found.spans.map(({ row: y, start, end }) => ({
          row: this.#above.at(y < 0 ? y : Infinity) ?? replay.grid.row(y),
          y,
          start,
          end,
        }));
        return { text: textOf(frame, found), parts: parts as [RowPart, ...RowPart[]] };
      });
    return [{ rows: 'all', matches }];
  }

  /**
   * Call this in place of `find` when the text is known to be nowhere on the screen. It does not resolve the locator.
   */
  findNothing(): readonly Findings[] {
    return this.#dirty ? NO_MATCHES : NOTHING;
  }

  commit(): readonly CellRow[] {
    // The scrolled-away rows are not a part of the next state, so that state differs even if no cell changes.
    this.#dirty = this.#above.length > 0;
    if (this.#dirty) this.#above = [];
    return NOTHING;
  }
}
