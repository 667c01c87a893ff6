import {
  Frame,
  maskedGrid,
  type Query,
  resolveQuery,
  type ScreenContent,
  type ScreenOutline,
  sameLines,
} from '#screen';
import type { History, Moment } from './history.js';
import type { CellGrid, GridWatcher } from './store/cell-grid.js';
import { type CellRow, STRIDE } from './store/cell-row.js';
import { Flag } from './store/records.js';

/** The moment of a frame, with its size, cursor and modes but without its rows. */
export interface FrameMoment extends Moment {
  readonly outline: ScreenOutline;
}

export interface FrameOptions {
  /** Set this to leave out the partial frames, which are taken in the middle of a redraw. */
  readonly only?: 'complete';
}

/** Tells whether the screen has changed since it was last asked. It compares only the cells that were written. */
class ScreenDiffer implements GridWatcher {
  readonly #grid: CellGrid;
  #last: CellRow[] = [];
  #top: number;
  /** For each row, the range of columns that was written. The key -1 means that the whole screen was replaced. */
  readonly #dirty = new Map<number, [from: number, to: number]>();

  constructor(grid: CellGrid) {
    this.#grid = grid;
    this.#top = grid.top;
    this.#differsAnywhere();
  }

  changed(y: number, from: number, to: number): void {
    const [start, end] = this.#dirty.get(y) ?? [from, to];
    this.#dirty.set(y, [Math.min(start, from), Math.max(end, to)]);
  }

  replaced(): void {
    this.changed(-1, 0, 0);
  }

  differs(): boolean {
    const { top } = this.#grid;
    const scrolled = top !== this.#top;
    this.#top = top;
    if (scrolled || this.#dirty.has(-1)) return this.#differsAnywhere() || scrolled;
    let differs = false;
    for (const [y, [from, to]] of this.#dirty) differs = this.#update(y, from, to) || differs;
    this.#dirty.clear();
    return differs;
  }

  #differsAnywhere(): boolean {
    const { rows, cols } = this.#grid;
    this.#dirty.clear();
    if (rows.length === this.#last.length && cols === this.#last[0]?.cols) {
      return rows.reduce((differs, _, y) => this.#update(y, 0, cols) || differs, false);
    }
    this.#last = rows.map((row) => row.copy());
    return true;
  }

  /** Copies some columns of a row into the last known screen, and returns whether they looked different. */
  #update(y: number, from: number, to: number): boolean {
    const row = this.#grid.row(y);
    const last = this.#last[y] as CellRow;
    if (row.looksLike(last, from, to)) return false;
    for (let at = from * STRIDE; at < to * STRIDE; at++) last.cells[at] = row.cells[at] as number;
    return true;
  }
}

/**
 * Returns the frames after the spawn or mark `since`, followed by the present state. Consecutive frames that look alike
 * become one, which is complete if any of them was.
 */
export function frameMoments(history: History, since: number, { only }: FrameOptions = {}): FrameMoment[] {
  const replay = history.replayFrom(since);
  const { grid } = replay;
  const differ = new ScreenDiffer(grid);
  grid.watchers = [differ];
  const wanted = only ? Flag[only] : Flag.complete | Flag.partial;
  const { stamp } = grid;
  const frames: FrameMoment[] = [];
  let firstIsInherited = false;
  const add = (kind: 'complete' | 'partial'): void => {
    const differs = differ.differs();
    const last = frames.at(-1);
    if (!last) firstIsInherited = !differs && grid.stamp === stamp;
    if (differs || !last) frames.push(Object.assign(history.momentOf(replay, kind), { outline: replay.outline() }));
    else if (last.kind !== kind) frames[frames.length - 1] = { ...last, kind: 'complete' };
  };
  while (replay.next()) {
    if (replay.marker === 'frame' && replay.has(wanted))
      add(only || replay.has(Flag.complete) ? 'complete' : 'partial');
  }
  if (!replay.has(Flag.hidden)) add('complete');
  // A screen that an earlier program left is not a frame of this one, unless there is no other frame.
  const fromSpawn = history.recording.events[since]?.type !== 'mark';
  return firstIsInherited && fromSpawn && frames.length > 1 ? frames.slice(1) : frames;
}

/**
 * A frame that rebuilds its rows only when they are read, because a full-screen program can have millions of frames.
 */
class LazyFrame extends Frame {
  static readonly #rows: PropertyDescriptorMap & ThisType<LazyFrame> = {
    lines: {
      enumerable: true,
      get() {
        return this.#content().lines;
      },
    },
    scrollback: {
      enumerable: true,
      get() {
        return this.#content().scrollback;
      },
    },
  };

  readonly #history: History;
  readonly #moment: Moment;
  readonly #fromTop: number;

  constructor(history: History, moment: FrameMoment, fromTop: number) {
    super(moment.outline, moment.time, moment.kind === 'partial');
    this.#history = history;
    this.#moment = moment;
    this.#fromTop = fromTop;
    Object.defineProperties(this, LazyFrame.#rows);
  }

  #content(): ScreenContent {
    return this.#history.screenAt(this.#moment, this.#fromTop);
  }
}

/**
 * Returns the frames after a spawn or mark. Each one's scrollback has the rows that scrolled away since the frame
 * before.
 */
export function framesOf(history: History, since: number, options?: FrameOptions): Frame[] {
  const moments = frameMoments(history, since, options);
  const { top } = history.replayFrom(since).grid;
  return moments.map((moment, index) => new LazyFrame(history, moment, moments[index - 1]?.top ?? top));
}

/**
 * Returns the frames cropped to what a locator's query matches, without repeats and without those where it matches
 * nothing.
 */
export function croppedFrames(history: History, since: number, query: Query): Frame[] {
  const frames: Frame[] = [];
  for (const whole of framesOf(history, since)) {
    const grids = resolveQuery(query, whole).map((area) => maskedGrid(whole, area, []));
    if (grids.length === 0) continue;
    const cols = grids.reduce((most, grid) => Math.max(most, grid.cols), 1);
    const lines = grids.flatMap((grid) => grid.lines);
    const last = frames.at(-1);
    const repeated = last !== undefined && sameLines({ cols, lines }, { cols, lines: last.lines });
    if (repeated && (whole.partial || !last.partial)) continue;
    const time = repeated ? (frames.pop()?.time ?? 0) : whole.time;
    const cursor = grids[0]?.cursor ?? { ...whole.cursor, row: 0, col: 0, visible: false };
    frames.push(
      new Frame(
        { cols, lines, cursor, colors: whole.colors, title: whole.title, modes: whole.modes },
        time,
        whole.partial,
      ),
    );
  }
  return frames;
}
