import type { Query } from '#screen';
import type { History, ShouldStop } from '../history.js';
import { Flag, type Step } from '../store/records.js';
import type { Replay } from '../store/replay.js';
import type { ResumePoint } from './line-finder.js';
import type { Scanner } from './scanner.js';
import type { Sighting } from './sighting.js';

/** How often `interrupt` is called. It reads the clock, which costs more than handling one marker. */
const MARKERS_PER_CHECK = 64;

/** Tells a search how much of the recorded output it can skip without missing a match. */
export interface Shortcuts {
  /**
   * `needles` has one list for each pattern, and the jump ends before all of any one list have been drawn. `to` is
   * undefined if there is nothing to skip. Asking again is useless before the journal position `askAgainAt`.
   */
  skip(position: number, needles: readonly RegExp[][]): { to: ResumePoint | undefined; askAgainAt: number };
}

/**
 * The base of the text searches. It replays the states of the screen after a spawn or mark, and shows each to its
 * scanners. A search keeps its place, so asking it again reads only the new output.
 */
export abstract class Search {
  protected readonly history: History;
  protected readonly replay: Replay;
  protected scanners: Scanner[] = [];
  protected readonly query: Query | undefined;
  protected shortcuts: Shortcuts | undefined;
  #askShortcutsAt = 0;
  #begun = false;
  /** The journal position of the latest thorough search, so that an unchanged screen is not searched twice. */
  #presentAt = -1;

  constructor(history: History, since: number, query: Query | undefined) {
    this.history = history;
    this.replay = history.replayFrom(since);
    this.query = query;
  }

  /** Called with the sightings that have just begun, once for each scanner that has any. */
  protected abstract found(scanner: Scanner, fresh: readonly Sighting[]): void;

  /** Called before each change to the cells is applied. */
  protected step(_: Step): void {}

  /**
   * Called between two events when no run of text, wrapped top line or synchronized update is unfinished. A search can
   * leave or resume only at such a point, so this is where it jumps over output that cannot match.
   */
  protected atRestingPoint(): void {
    const { replay, scanners, shortcuts } = this;
    if (!shortcuts || replay.position < this.#askShortcutsAt) return;
    if (scanners.some(({ needles }) => needles.length === 0)) this.shortcuts = undefined;
    if (!this.shortcuts || !scanners.every(({ hasLooked }) => hasLooked)) return;
    const absent = scanners.map((scanner) => scanner.absentNeedles());
    if (absent.some((needles) => needles.length === 0)) return;
    this.observePresent();
    const { to, askAgainAt } = shortcuts.skip(replay.position, absent);
    this.#askShortcutsAt = askAgainAt;
    if (!to || !this.maySkip() || !scanners.every((scanner) => scanner.canResumeAt(to))) return;
    replay.restore(to.checkpoint);
    for (const watcher of replay.grid.watchers) watcher.replaced?.();
    for (const scanner of scanners) scanner.resumeAt(to);
    this.observePresent();
  }

  /** Returns whether the search may jump now. A jump replaces every row, so a search that is following rows may not. */
  protected maySkip(): boolean {
    return true;
  }

  protected observePresent(): void {
    this.#observe(true, false);
  }

  /** True if the output so far ends within a run of text, which only `Scanner.peek` may search. */
  protected get isOpen(): boolean {
    return this.replay.has(Flag.open) && !this.replay.has(Flag.hidden) && this.#presentAt !== this.replay.position;
  }

  /** Searches the rest of the journal. Returns false if it was interrupted. */
  protected walk(interrupt?: ShouldStop): boolean {
    const { replay } = this;
    if (!this.#begun) {
      this.#begun = true;
      this.#observe(true);
      if (this.#isResting) this.atRestingPoint();
    }
    for (let count = 1; this.scanners.length > 0 && replay.next(); count++) {
      this.#atMarker();
      if (this.#isResting) this.atRestingPoint();
      if (count % MARKERS_PER_CHECK === 0 && interrupt?.()) return false;
    }
    if (this.scanners.length === 0) return true;
    if (!replay.has(Flag.open | Flag.hidden) && this.#presentAt !== replay.position) this.observePresent();
    return true;
  }

  /** Ends the search by treating the current state as a complete frame, even if its run of text is unfinished. */
  protected finishAsFrame(): void {
    if (this.replay.has(Flag.hidden)) return;
    this.observePresent();
    for (const scanner of this.scanners) scanner.frame(true);
  }

  /** Returns the screen row on which a sighting starts, or -1 if it has scrolled away. */
  rowOf({ parts: [{ row }] }: Sighting): number {
    return this.replay.grid.rows.indexOf(row);
  }

  #atMarker(): void {
    const { replay } = this;
    const { marker, at } = replay;
    if (marker === 'step') {
      if (at.step.hidden) this.#flushScrolledRows();
      else this.#observe();
      this.step(at.step);
    } else if (marker === 'frame') {
      this.#observe();
      for (const scanner of this.scanners) scanner.frame(replay.has(Flag.complete));
    } else if (marker === 'wrapDiscard' || (marker === 'wrapScroll' && this.query)) {
      // A long run of text can scroll through a scroll region or a locator before it ends, so it is searched on the
      // way.
      this.#observe();
    } else if (this.#endsLook()) {
      this.#observe(true);
      for (const scanner of this.scanners) scanner.nextRedraw();
    } else {
      this.#flushScrolledRows();
    }
  }

  get #isResting(): boolean {
    const { replay } = this;
    return replay.marker === 'eventEnd' && !replay.has(Flag.open | Flag.hidden) && !replay.grid.row(0).wrapped;
  }

  /** Returns whether the marker ends a `look` event, which records that a live assertion saw this very state. */
  #endsLook(): boolean {
    return this.replay.marker === 'eventEnd' && this.history.recording.events[this.replay.at.event]?.type === 'look';
  }

  #observe(thorough = false, looked = thorough): void {
    if (thorough) this.#presentAt = this.replay.position;
    for (const scanner of this.scanners) {
      const fresh = scanner.observe(thorough, looked);
      if (fresh.length > 0) this.found(scanner, fresh);
    }
  }

  #flushScrolledRows(): void {
    for (const scanner of this.scanners) {
      const fresh = scanner.flushScrolledRows();
      if (fresh.length > 0) this.found(scanner, fresh);
    }
  }
}
