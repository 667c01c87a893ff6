import type { CellRow, GridWatcher, History, Replay } from '#history';
import { trimBlanks } from '#screen';
import { Echoes } from './echoes.js';
import { fragmentsOf, MIN_PIECE, matchRow, type Piece, type SecretMatch } from './row-matches.js';

/** Some cells as they were when they were matched. */
interface Place {
  readonly row: CellRow;
  readonly line: number;
  readonly text: string;
  readonly stamps: readonly number[];
}

const NONE: readonly SecretMatch<Place>[] = [];

/** Follows a history, and finds the cells that have shown a secret in any state. */
export class SecretCells implements GridWatcher {
  /** Those of every print that went into these cells. */
  readonly stamps = new Set<number>();
  /** By the text of a row, where it holds a part of a secret. This serves any screen, of any moment. */
  readonly rows = new Map<string, [from: number, to: number][]>();
  readonly #secrets: readonly string[];
  readonly #replay: Replay;
  readonly #echoes: Echoes<Place>;
  readonly #changed = new Set<number>();
  readonly #open = new WeakMap<CellRow, readonly SecretMatch<Place>[]>();
  /** What is left of a secret in these rows stays secret as they change. */
  readonly #tainted = new WeakSet<CellRow>();
  #aboveTop = NONE;
  #replaced = false;

  constructor(history: History, secrets: readonly string[], wasTyped: (secret: string) => boolean) {
    this.#secrets = secrets;
    this.#echoes = new Echoes(wasTyped);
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
    // Cells keep their stamps through a resize, in new rows.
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

  /** Gives whether the row below has to be looked at again. */
  #scan(y: number): boolean {
    const { grid } = this.#replay;
    const row = grid.row(y);
    const line = grid.top + y;
    const text = trimBlanks(row.text);
    const placeOf = (from: number, to: number): Place => ({ row, line, text, stamps: stampsOf(row, from, to) });
    const hide = (from: number, to: number): void => this.#hide({ place: placeOf(from, to), from, to });
    const isAtEdge = (index: number): boolean => row.columnOf(index) >= row.cols - 1;
    const above = y === 0 ? this.#aboveTop : (this.#open.get(grid.row(y - 1)) ?? NONE);
    const matches = matchRow({ text, isAtEdge, placeOf }, this.#secrets, above);
    for (const match of matches)
      for (const { pieces } of this.#echoes.add(match.pieces[0]?.place.line ?? line, match))
        for (const piece of pieces) this.#hide(piece);
    // A narrow field scrolls sideways, so that the start of what was typed is out of sight.
    for (const { secret, index } of this.#echoes.review(line, text))
      for (const [from, to] of fragmentsOf(secret, text, index)) hide(from, to);
    // A pager draws the second row of a secret again after the first has gone.
    for (const [from, to] of this.rows.get(text) ?? []) if (to - from >= MIN_PIECE) hide(from, to);
    if (this.#tainted.has(row)) this.#noteRemains(row, text);
    const open = matches.filter((match) => match.open);
    if (open.length === 0) return this.#open.delete(row);
    this.#open.set(row, open);
    return true;
  }

  #hide({ place, from, to }: Piece<Place>): void {
    for (const stamp of place.stamps) this.stamps.add(stamp);
    this.#tainted.add(place.row);
    this.#note(place.text, from, to);
  }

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
