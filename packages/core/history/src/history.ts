import type { Recording, TerminalEvent } from '#recording';
import type { Row, ScreenContent } from '#screen';
import { lastIndexWhere } from './bisect.js';
import type { FrameDetectorClass } from './record/frame-detector.js';
import { JournalRecorder } from './record/recorder.js';
import { Redraws } from './record/redraws.js';
import { Flag } from './store/records.js';
import { type Checkpoint, Replay } from './store/replay.js';

/** A state of the screen, which `History.screenAt` can rebuild. */
export interface Moment {
  /** `read` is the state after an event: it serves timing and playback, never a verdict. */
  readonly kind: 'complete' | 'partial' | 'read';
  /** In the journal, which orders moments. */
  readonly position: number;
  /** The index of the event in which it was taken, and, if the history tracks offsets, how far into its text. */
  readonly event: number;
  readonly offset: number;
  /** How many rows had scrolled away, so that `top + row` names a line for good. */
  readonly top: number;
  /** When the screen last changed before it. */
  readonly time: number;
}

export interface HistoryOptions {
  /** Set this to learn which bytes led to each frame. It makes the replay slower. */
  readonly trackOffsets?: boolean;
  /** The rules that decide where frames are taken. */
  readonly Detector?: FrameDetectorClass;
}

/** Long work asks this now and then whether to stop where it is. */
export type Interrupt = () => boolean;

const SHOWN_AFTER: readonly TerminalEvent['type'][] = ['output', 'resize', 'termios', 'theme'];
/** Users step back and forth, and compare a frame with its neighbours. */
const CACHED_SCREENS = 64;

/** Everything that a recording ever showed. It replays each event once, when first asked. */
export class History {
  readonly recording: Recording;
  readonly #recorder: JournalRecorder;
  /** For each event, the position and the latest stamp at its end. */
  readonly #ends: number[] = [];
  readonly #stamps: number[] = [];
  /** The events after which a watcher would have seen the screen. */
  readonly #shown: number[] = [];
  readonly #screens = new Map<number, ScreenContent>();
  #viewer: Replay | undefined;
  #origin: number | undefined;
  #failure: unknown;

  constructor(recording: Recording, { trackOffsets = false, Detector = Redraws }: HistoryOptions = {}) {
    this.recording = recording;
    this.#recorder = new JournalRecorder(recording, trackOffsets, Detector);
  }

  /** How many events have been replayed. */
  get replayed(): number {
    return this.#ends.length;
  }

  /** The size of the journal, in bytes. */
  get size(): number {
    return this.#recorder.store.journal.end;
  }

  catchUp(interrupt?: Interrupt): this {
    // The emulator stopped in the middle of an event, so nothing after that could be trusted.
    if (this.#failure) throw this.#failure;
    const { events } = this.recording;
    const { replay } = this.#recorder;
    for (let event = events[this.replayed]; event && !interrupt?.(); event = events[this.replayed]) {
      try {
        this.#recorder.add(event);
      } catch (error) {
        this.#failure = error;
        throw error;
      }
      if (event.type === 'spawn') this.#origin ??= event.time;
      const shows = event.type === 'exit' || (SHOWN_AFTER.includes(event.type) && !replay.has(Flag.hidden));
      if (shows) this.#shown.push(this.replayed);
      this.#ends.push(replay.position);
      this.#stamps.push(replay.grid.stamp);
    }
    return this;
  }

  /** In milliseconds since the first spawn. */
  timeOf(event: number): number {
    return Math.max(0, (this.recording.events[event]?.time ?? 0) - (this.#origin ?? 0));
  }

  /** The event that printed the cell with this stamp. */
  eventOf(stamp: number): number {
    return lastIndexWhere(this.#stamps, (latest) => latest < stamp) + 1;
  }

  /** A replay of its own, at the end of an event; -1 is before the first. */
  replayFrom(event: number): Replay {
    return this.#seek(new Replay(this.#recorder.store), this.#endOf(event));
  }

  momentOf(replay: Replay, kind: Moment['kind']): Moment {
    const { position, at, grid } = replay;
    return { kind, position, event: at.event, offset: at.offset, top: grid.top, time: this.timeOf(at.changedIn) };
  }

  momentAt(position: number): Moment {
    return this.momentOf(this.#view(position), 'read');
  }

  /** The screen that a watcher saw once this many events had happened. */
  momentAfter(count: number): Moment {
    const event = this.#shown[lastIndexWhere(this.#shown, (shown) => shown < count)] ?? -1;
    return this.momentAt(this.#endOf(event));
  }

  /** Its scrollback has the rows from `fromTop` on. */
  screenAt({ position, top }: Moment, fromTop = top): ScreenContent {
    const known = this.#screens.get(position);
    if (known?.scrollback?.length === top - fromTop) return known;
    const scrollback = this.scrolledRows(fromTop, top);
    const replay = this.#view(position);
    const screen = { ...replay.outline(), lines: replay.lines(), scrollback };
    if (this.#screens.size >= CACHED_SCREENS) this.#screens.delete(this.#screens.keys().next().value as number);
    this.#screens.set(position, screen);
    return screen;
  }

  /** Counted from the first row that ever scrolled away. */
  scrolledRows(from: number, to: number): Row[] {
    if (from >= to) return [];
    const { checkpoints } = this.#recorder;
    const checkpoint = checkpoints[lastIndexWhere(checkpoints, ({ grid }) => grid.top <= from)] as Checkpoint;
    const onTheWay = this.#viewer && this.#viewer.position >= checkpoint.position && this.#viewer.grid.top <= from;
    const replay = this.#view(onTheWay ? (this.#viewer as Replay).position : checkpoint.position);
    const { grid } = replay;
    const rows: Row[] = [];
    grid.watchers = [{ left: (row, away) => away && grid.top > from && grid.top <= to && rows.push(row.toRow()) }];
    while (grid.top < to && replay.next());
    grid.watchers = [];
    return rows;
  }

  #endOf(event: number): number {
    return this.#ends[event] ?? (this.#recorder.checkpoints[0] as Checkpoint).position;
  }

  #view(position: number): Replay {
    this.#viewer ??= new Replay(this.#recorder.store);
    return this.#seek(this.#viewer, position);
  }

  #seek(replay: Replay, position: number): Replay {
    const { checkpoints } = this.#recorder;
    const checkpoint = checkpoints[lastIndexWhere(checkpoints, (saved) => saved.position <= position)] as Checkpoint;
    if (replay.position > position || replay.position < checkpoint.position) replay.restore(checkpoint);
    while (replay.position < position && replay.next());
    return replay;
  }
}
