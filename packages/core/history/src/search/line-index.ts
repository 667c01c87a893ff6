import { TextPattern, type TextRange } from '#screen';
import { lastIndexWhere } from '../bisect.js';
import type { History } from '../history.js';
import type { GridWatcher } from '../store/cell-grid.js';
import type { CellRow } from '../store/cell-row.js';
import type { Checkpoint } from '../store/replay.js';
import { RESUMED_ROWS } from './line-finder.js';
import { Scanner } from './scanner.js';
import { Search, type Shortcuts } from './search.js';

/** The least size of a segment, in bytes of the journal. A search replays about this much before it finds its text. */
const SEGMENT_SIZE = 1024;
/** A search that has fewer bytes of the journal than this to read is quick without the index. */
const SHORT_SEARCH = 4 * SEGMENT_SIZE;
/** Building the index costs about as much as one search, so it is built only after this many long searches. */
const FEW_SEARCHES = 2;
/**
 * How many of the latest segments keep a checkpoint, since most searches are for recent text. An older segment is
 * reached from the history's own checkpoints.
 */
const KEPT_CHECKPOINTS = 8;
/** Past this many characters the index stops growing, and searches replay the rest in full. */
const MAX_TEXT = 32_000_000;

/** A segment of the history. It ends at a point where a search can resume. */
interface Segment {
  /** Every line that was drawn during the segment. */
  readonly text: string;
  /** The index of the event that ends the segment. */
  readonly event: number;
  /** The journal's position at the end of the segment. */
  readonly position: number;
  /** The state at the end of the segment, as in a `ResumePoint`. Only the latest segments keep it. */
  checkpoint: Checkpoint | undefined;
  above: readonly CellRow[] | undefined;
}

/**
 * A pattern that matches nothing and collects each line that it is tried on, which is every line that a search sees.
 */
class LineCollector extends TextPattern {
  readonly lines = new Set<string>();
  size = 0;

  constructor() {
    super(/(?:)/);
  }

  override find(lines: readonly string[]): TextRange[] {
    for (const line of lines) if (this.lines.size < this.lines.add(line).size) this.size += line.length;
    return [];
  }
}

/** Keeps the text of each segment of a history, so that a search can skip the segments that lack its text. */
class LineIndex extends Search implements GridWatcher, Shortcuts {
  readonly #collector = new LineCollector();
  readonly #segments: Segment[] = [];
  /** The latest rows to have scrolled away since the screen was last switched or resized. */
  #above: CellRow[] = [];

  constructor(history: History) {
    super(history, -1, undefined);
    this.scanners = [new Scanner(history, this.replay, this.#collector)];
    const { grid } = this.replay;
    grid.watchers = [...grid.watchers, this];
  }

  left(row: CellRow, away: boolean): void {
    if (away && this.#above.push(row) > 2 * RESUMED_ROWS) this.#above.splice(0, RESUMED_ROWS);
  }

  replaced(): void {
    this.#above = [];
  }

  skip(position: number, needles: readonly RegExp[][]): ReturnType<Shortcuts['skip']> {
    const isFull = (): boolean => this.#collector.size > MAX_TEXT;
    if (!isFull()) this.walk(isFull);
    const segments = this.#segments;
    const first = lastIndexWhere(segments, (segment) => segment.position <= position) + 1;
    let next = first;
    for (let missing = needles; next < segments.length; next++) {
      const { text } = segments[next] as Segment;
      if (!missing.some((list) => list.some((needle) => needle.test(text)))) continue;
      missing = missing.map((list) => list.filter((needle) => !needle.test(text)));
      if (missing.some((list) => list.length === 0)) break;
    }
    const last = next > first ? segments[next - 1] : undefined;
    return {
      to: last && { checkpoint: last.checkpoint ?? this.history.replayFrom(last.event).save(), above: last.above },
      askAgainAt: segments[next]?.position ?? this.history.size + SHORT_SEARCH,
    };
  }

  protected found(): void {}

  protected override atRestingPoint(): void {
    const { replay } = this;
    const segments = this.#segments;
    if (replay.position - (segments.at(-1)?.position ?? 0) < SEGMENT_SIZE) return;
    this.observePresent();
    const { lines } = this.#collector;
    const { position, at } = replay;
    const text = [...lines].join('\n');
    const above = this.#above.slice(-RESUMED_ROWS);
    segments.push({ text, event: at.event, position, checkpoint: replay.save(), above });
    lines.clear();
    const old = segments.at(-1 - KEPT_CHECKPOINTS);
    if (old) old.checkpoint = undefined;
    if (old?.above?.length) old.above = undefined;
  }
}

const indexes = new WeakMap<History, { longSearches: number; index?: LineIndex }>();

/** Returns the index for a new search that starts at a journal position, or undefined if it would not pay off yet. */
export function shortcutsFrom(history: History, position: number): Shortcuts | undefined {
  if (history.size - position < SHORT_SEARCH) return undefined;
  const shared = indexes.get(history) ?? { longSearches: 0 };
  indexes.set(history, shared);
  if (++shared.longSearches > FEW_SEARCHES) shared.index ??= new LineIndex(history);
  return shared.index;
}
