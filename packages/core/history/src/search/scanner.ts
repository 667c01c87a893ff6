import type { Query, TextPattern } from '#screen';
import type { History } from '../history.js';
import { positionOf } from '../record/position.js';
import type { GridWatcher } from '../store/cell-grid.js';
import type { CellRow } from '../store/cell-row.js';
import { Flag } from '../store/records.js';
import type { Replay } from '../store/replay.js';
import { type Findings, type Match, NOTHING, type RowPart } from './finder.js';
import { LineFinder, MAX_LINE_ROWS, type ResumePoint } from './line-finder.js';
import { QueryFinder } from './query-finder.js';
import { type Sighting, stampsOf } from './sighting.js';

export interface ScannerOptions {
  /** A locator's query. Only what it matches is searched. */
  readonly query?: Query | undefined;
  /**
   * Called for each sighting that has gone from its place or scrolled out of reach. Setting this also makes the scanner
   * fill in `Sighting.stamps`.
   */
  readonly onLost?: (sighting: Sighting) => void;
}

/**
 * Follows one pattern through the states of a replay, and turns its matches into sightings: one for each stay of the
 * text in one place. It keeps only the sightings that are still on the screen.
 */
export class Scanner implements GridWatcher {
  readonly pattern: TextPattern;
  /** Short texts that every match contains. */
  readonly needles: readonly RegExp[];
  readonly #history: History;
  readonly #replay: Replay;
  readonly #finder: LineFinder | QueryFinder;
  /** A second scanner without the locator. Resolving a locator is slow, and is skipped while this one finds nothing. */
  readonly #wholeScreen: Scanner | undefined;
  readonly #onLost: ScannerOptions['onLost'];
  /** The sightings, by the row on which they start. Those that ended in this redraw stay, since they may come back. */
  readonly #byRow = new Map<CellRow, Sighting[]>();
  /** The sightings that have ended in this redraw. */
  #missing: Sighting[] = [];
  /** The sightings that have not been in any frame yet. */
  #unframed: Sighting[] = [];
  /** The sightings that have not been in a complete frame yet. */
  #unconfirmed: Sighting[] = [];
  #goneRows: CellRow[] = [];
  #wasReplaced = false;
  /** The latest stamp (print number) at the start of the search. */
  readonly #startStamp: number;
  /** The latest stamp in the previous state. */
  #lastStamp: number;
  /** How many states have been observed. */
  #state = 0;
  /** How many redraws have ended. */
  #redraw = 0;
  /** How many sightings have not ended. */
  #currentCount = 0;

  constructor(history: History, replay: Replay, pattern: TextPattern, { query, onLost }: ScannerOptions = {}) {
    const { grid } = replay;
    this.pattern = pattern;
    this.needles = pattern.needles;
    this.#history = history;
    this.#replay = replay;
    this.#finder = query ? new QueryFinder(replay, pattern, query) : new LineFinder(grid, pattern);
    if (query && pattern.contextFree && !pattern.multiline) this.#wholeScreen = new Scanner(history, replay, pattern);
    this.#onLost = onLost;
    this.#startStamp = grid.stamp;
    this.#lastStamp = grid.stamp;
    grid.watchers = [...grid.watchers, this.#finder, this];
  }

  /** False until the locator has matched something. It is always true without a locator. */
  get hasLooked(): boolean {
    return !(this.#finder instanceof QueryFinder) || this.#finder.hasLooked;
  }

  get current(): Sighting[] {
    return [...this.#byRow.values()].flat().filter(({ end }) => !end);
  }

  /** Returns the needles that are neither on the screen nor in a scrolled-away row where a match may still start. */
  absentNeedles(): RegExp[] {
    const above = this.#finder instanceof LineFinder ? this.#finder.above : NOTHING;
    const text = [...above, ...this.#replay.grid.rows].map((row) => row.text).join('');
    return this.needles.filter((needle) => !needle.test(text));
  }

  canResumeAt(point: ResumePoint): boolean {
    return !(this.#finder instanceof LineFinder) || this.#finder.canResumeAt(point);
  }

  /** Call this after the replay has jumped to the point. */
  resumeAt(point: ResumePoint): void {
    if (this.#finder instanceof LineFinder) this.#finder.resumeAt(point);
  }

  stop(): void {
    const { grid } = this.#replay;
    this.#wholeScreen?.stop();
    grid.watchers = grid.watchers.filter((watcher) => watcher !== this && watcher !== this.#finder);
  }

  left(row: CellRow, away: boolean): void {
    if (!away && this.#byRow.has(row)) this.#goneRows.push(row);
  }

  replaced(): void {
    this.#wasReplaced = true;
    this.#goneRows = [...this.#byRow.keys()];
  }

  /** Searches the current state, and returns the sightings that begin in it. See `Finder.find` for the arguments. */
  observe(thorough = false, looked = false): readonly Sighting[] {
    const finder = this.#finder;
    if (finder instanceof LineFinder && finder.isUnchanged && this.#goneRows.length === 0) {
      this.#state++;
      this.#lastStamp = this.#replay.grid.stamp;
      return NOTHING;
    }
    const wholeScreen = this.#wholeScreen;
    const nowhere = wholeScreen !== undefined && wholeScreen.observe().length === 0 && wholeScreen.#currentCount === 0;
    // To learn whether the locator ever matches, it is enough to resolve it in complete frames.
    const mustLook =
      !this.hasLooked && (thorough || (this.#replay.marker === 'frame' && this.#replay.has(Flag.complete)));
    if (mustLook) finder.replaced();
    const findings = nowhere && !mustLook ? (finder as QueryFinder).findNothing() : finder.find(thorough, looked);
    this.#state++;
    for (const row of this.#goneRows) for (const sighting of this.#byRow.get(row) ?? NOTHING) this.#lose(sighting);
    const fresh =
      findings.length === 1
        ? this.#reconcile(findings[0] as Findings, true)
        : findings.flatMap((found) => this.#reconcile(found, true));
    this.#release(finder.commit());
    if (this.#goneRows.length > 0) this.#goneRows = [];
    this.#wasReplaced = false;
    this.#lastStamp = this.#replay.grid.stamp;
    return fresh;
  }

  /** Returns the sightings that would begin now, without recording them. It is for the middle of a run of text. */
  peek(): readonly Sighting[] {
    return this.#finder.find(true, false).flatMap((findings) => this.#reconcile(findings, false));
  }

  /** Searches and frees the scrolled-away rows if very many have piled up, as in a huge run of text or update. */
  flushScrolledRows(): readonly Sighting[] {
    const finder = this.#finder;
    this.#wholeScreen?.flushScrolledRows();
    if (!(finder instanceof LineFinder && finder.isFull)) return NOTHING;
    const fresh = this.#reconcile(finder.findAbove(), true);
    this.#release(finder.dropOldest());
    return fresh;
  }

  /** Notes that the current state is a frame. Call this after `observe`. */
  frame(complete: boolean): void {
    this.#wholeScreen?.frame(complete);
    if (this.#unframed.length > 0) {
      for (const sighting of this.#unframed) if (!sighting.end) sighting.position = this.#replay.position;
      this.#unframed = [];
    }
    if (!complete) return;
    this.nextRedraw();
    if (this.#unconfirmed.length + this.#missing.length === 0) return;
    for (const sighting of this.#unconfirmed) sighting.inCompleteFrame ||= !sighting.end;
    for (const {
      parts: [{ row }],
    } of this.#missing)
      this.#keep(row, this.#byRow.get(row)?.filter(({ end }) => !end) ?? []);
    this.#unconfirmed = [];
    this.#missing = [];
  }

  nextRedraw(): void {
    this.#redraw++;
  }

  #keep(row: CellRow, sightings: Sighting[]): void {
    if (sightings.length > 0) this.#byRow.set(row, sightings);
    else this.#byRow.delete(row);
  }

  /**
   * Pairs matches with the known sightings, and returns new sightings for the rest. With `commit`, it also records the
   * new ones, and ends those that were not found again.
   */
  #reconcile({ rows, matches }: Findings, commit: boolean): readonly Sighting[] {
    if (matches.length === 0 && (this.#currentCount === 0 || !commit)) return NOTHING;
    const kept = new Set<Sighting>();
    const claim = (match: Match, inPlace: boolean): boolean => {
      const [{ row, start }] = match.parts;
      const fits = (old: Sighting): boolean =>
        (!inPlace || old.parts[0].start === start) &&
        old.text === match.text &&
        !kept.has(old) &&
        old.inherited === stampsOf(match).drawn <= this.#startStamp;
      const known = this.#byRow.get(row)?.find(fits);
      if (known) kept.add(known);
      if (known && commit) this.#renew(known, match);
      return known !== undefined;
    };
    // A match is paired with a sighting in the same column first, and then with one that has moved along its row.
    const unknown = matches.filter((match) => !claim(match, true)).filter((match) => !claim(match, false));
    const fresh = unknown.map((match) => this.#begin(match));
    if (!commit) return fresh;
    for (const row of rows === 'all' ? this.#byRow.keys() : rows) {
      for (const sighting of this.#byRow.get(row) ?? NOTHING) if (!kept.has(sighting)) this.#lose(sighting);
    }
    for (const sighting of fresh) {
      const [{ row }] = sighting.parts;
      this.#keep(row, [...(this.#byRow.get(row) ?? NOTHING), sighting]);
      this.#unframed.push(sighting);
      this.#unconfirmed.push(sighting);
      this.#currentCount++;
    }
    return fresh;
  }

  #begin(match: Match): Sighting {
    const { text, parts } = match;
    const { grid, at, position } = this.#replay;
    const { characters, lastPrinted, drawn } = stampsOf(match);
    const justPrinted = lastPrinted > this.#lastStamp;
    const { y, end } = parts.at(-1) as RowPart;
    return {
      text,
      parts,
      stamps: this.#stampsToKeep(match),
      characters,
      line: parts[0].row.text,
      firstLine: grid.top + parts[0].y,
      event: justPrinted ? this.#history.eventOf(lastPrinted) : at.changedIn,
      position,
      // A match that an erasure or a move brought about is ordered after everything printed so far.
      order: [justPrinted ? lastPrinted : grid.stamp, this.#state, positionOf(y, end)],
      redraw: this.#redraw,
      inherited: drawn <= this.#startStamp,
      uncovered: this.#wasReplaced && !justPrinted,
      inCompleteFrame: false,
      end: undefined,
    };
  }

  #stampsToKeep({ parts }: Match): Sighting['stamps'] {
    return this.#onLost ? parts.map(({ row, start, end }) => row.stamps(start, end)) : NOTHING;
  }

  #renew(sighting: Sighting, match: Match): void {
    if (sighting.end) this.#currentCount++;
    sighting.end = undefined;
    sighting.parts = match.parts;
    sighting.stamps = this.#stampsToKeep(match);
  }

  #lose(sighting: Sighting): void {
    if (sighting.end) return;
    const { at, grid } = this.#replay;
    const [{ row, y }] = sighting.parts;
    const cause = at.applied.hidden ? 'a synchronized update' : at.applied.cause;
    sighting.end = {
      event: at.changedIn,
      cause,
      row: grid.rows.includes(row) ? grid.rows.indexOf(row) : Math.max(0, y),
    };
    this.#currentCount--;
    this.#missing.push(sighting);
    this.#onLost?.(sighting);
  }

  /**
   * Stops following rows that have scrolled out of reach. They cannot change any more, so their sightings are final.
   */
  #release(rows: readonly CellRow[]): void {
    for (const row of this.#byRow.size > 0 ? rows : NOTHING) {
      for (const sighting of this.#byRow.get(row)?.filter(({ end }) => !end) ?? NOTHING) {
        sighting.inCompleteFrame = true;
        this.#currentCount--;
        this.#onLost?.(sighting);
      }
      this.#byRow.delete(row);
    }
    // Frames empty these lists, but a program that only appends lines has none, so they are pruned here too.
    if (this.#unconfirmed.length > 2 * (this.#currentCount + MAX_LINE_ROWS)) {
      const waiting = ({ inCompleteFrame: whole, end }: Sighting): boolean => !whole && !end;
      this.#unconfirmed = this.#unconfirmed.filter(waiting);
      this.#unframed = this.#unframed.filter(waiting);
    }
  }
}
