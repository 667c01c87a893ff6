import type { CellRow, GridWatcher, History, Replay } from '#history';
import { trimBlanks } from '#screen';
import { EchoTracker } from './echo-tracker.js';
import { fragmentsOf, MIN_PIECE, matchRow, type Piece, type SecretMatch } from './row-matches.js';

/**
 * The part of a matched secret that is on one row, as it was when first found. `text` is the whole row's text, and
 * `stamps` identify the secret's cells wherever they move.
 */
interface MatchedCells {
  readonly row: CellRow;
  readonly line: number;
  readonly text: string;
  readonly stamps: readonly number[];
}

const NONE: readonly SecretMatch<MatchedCells>[] = [];

/** Follows a history, and finds the cells that have shown a secret in any state. */
export class SecretCells implements GridWatcher {
  /** The stamps (print numbers) of all prints that put a part of a secret on the screen. */
  readonly stamps = new Set<number>();
  /**
   * For each row text that held a part of a secret, the ranges of that part. Screens of any moment are masked by it.
   */
  readonly rows = new Map<string, [from: number, to: number][]>();
  readonly #secrets: readonly string[];
  readonly #replay: Replay;
  readonly #echoes: EchoTracker<MatchedCells>;
  readonly #changed = new Set<number>();
  /** For each row, the matches that may continue on the row below. */
  readonly #open = new WeakMap<CellRow, readonly SecretMatch<MatchedCells>[]>();
  /** The rows that hold a part of a secret. What is left of it stays masked when the rest is overwritten. */
  readonly #tainted = new WeakSet<CellRow>();
  /** The open matches of the last row that scrolled away. */
  #aboveTop = NONE;
  #replaced = false;

  constructor(history: History, secrets: readonly string[], wasTyped: (secret: string) => boolean) {
    this.#secrets = secrets;
    this.#echoes = new EchoTracker(wasTyped);
    this.#replay = history.replayFrom(-1);
    this.#replay.grid.watchers = [this];
  }

  catchUp(): void {
    while (this.#replay.next()) this.#scanChanged();
  }

  changed(y: number): void {
    this.#changed.add(y);
  }

  willScroll(): void {
    this.#scanChanged();
  }

  left(row: CellRow, away: boolean): void {
    if (!away) return;
    this.#aboveTop = this.#open.get(row) ?? NONE;
    this.#echoes.forget(this.#replay.grid.top - 1);
  }

  replaced(): void {
    this.#changed.clear();
    this.#replaced = true;
  }

  #scanChanged(): void {
    const { rows } = this.#replay.grid;
    const changed = this.#changed;
    // A resize moves cells to new rows with their stamps, so any of the new rows may hold a part of a secret.
    for (const [y, row] of this.#replaced ? rows.entries() : []) {
      this.#tainted.add(row);
      changed.add(y);
    }
    this.#replaced = false;
    if (changed.size === 0) return;
    for (let y = Math.min(...changed); changed.size > 0 && y < rows.length; y++)
      if (changed.delete(y) && this.#scan(y)) changed.add(y + 1);
    changed.clear();
  }

  /** Searches one row. Returns true if the row below must be searched again, since a match may continue there. */
  #scan(y: number): boolean {
    const { grid } = this.#replay;
    const row = grid.row(y);
    const line = grid.top + y;
    const text = trimBlanks(row.text);
    const placeOf = (from: number, to: number): MatchedCells => ({ row, line, text, stamps: stampsOf(row, from, to) });
    const hide = (from: number, to: number): void => this.#hide({ place: placeOf(from, to), from, to });
    const isAtEdge = (index: number): boolean => row.columnOf(index) >= row.cols - 1;
    const above = y === 0 ? this.#aboveTop : (this.#open.get(grid.row(y - 1)) ?? NONE);
    const matches = matchRow({ text, isAtEdge, placeOf }, this.#secrets, above);
    for (const match of matches)
      for (const { pieces } of this.#echoes.add(match.pieces[0]?.place.line ?? line, match))
        for (const piece of pieces) this.#hide(piece);
    // A narrow field scrolls sideways and hides the start of what was typed, so any fragment in it is masked.
    for (const { secret, index } of this.#echoes.review(line, text))
      for (const [from, to] of fragmentsOf(secret, text, index)) hide(from, to);
    // A pager may draw the second row of a wrapped secret again after the first row has gone.
    for (const [from, to] of this.rows.get(text) ?? []) if (to - from >= MIN_PIECE) hide(from, to);
    if (this.#tainted.has(row)) this.#noteRemains(row, text);
    const open = matches.filter((match) => match.open);
    if (open.length === 0) return this.#open.delete(row);
    this.#open.set(row, open);
    return true;
  }

  #hide({ place, from, to }: Piece<MatchedCells>): void {
    for (const stamp of place.stamps) this.stamps.add(stamp);
    this.#tainted.add(place.row);
    this.#note(place.text, from, to);
  }

  /** Records which parts of a changed row still consist of a secret's cells. */
  #noteRemains(row: CellRow, text: string): void {
    const isSecret = (index: number): boolean =>
      index < text.length && this.stamps.has(row.printed(row.columnOf(index)));
    this.#tainted.delete(row);
    for (let from = 0, to = 0; from < text.length; from = ++to) {
      while (isSecret(to)) to++;
      if (to === from) continue;
      this.#tainted.add(row);
      this.#note(text, from, to);
    }
  }

  #note(text: string, from: number, to: number): void {
    const ranges = this.rows.get(text) ?? [];
    if (!ranges.some(([start, end]) => start <= from && to <= end)) this.rows.set(text, [...ranges, [from, to]]);
  }
}

function stampsOf(row: CellRow, from: number, to: number): number[] {
  const stamps: number[] = [];
  for (let col = row.columnOf(from), last = row.columnOf(to - 1); col <= last; col++)
    stamps.push(row.born(col), row.printed(col));
  // A cell that nothing has printed in has no stamp.
  return stamps.filter(Boolean);
}
