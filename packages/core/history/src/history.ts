import type { Recording, TerminalEvent } from '#recording';
import type { Row, ScreenContent } from '#screen';
import { lastIndexWhere } from './bisect.js';
import type { FrameDetectorClass } from './record/frame-detector.js';
import { JournalRecorder } from './record/recorder.js';
import { RedrawDetector } from './record/redraw-detector.js';
import { Flag } from './store/records.js';
import { type Checkpoint, Replay } from './store/replay.js';

/** A reference to one past state of the screen, from which `History.screenAt` can rebuild it. */
export interface Moment {
  /**
   * A `complete` frame ends a redraw, and a `partial` one lies within a redraw. A `read` is the state after an event.
   * It depends on how the output was split, so it serves timing and playback but never a verdict.
   */
  readonly kind: 'complete' | 'partial' | 'read';
  /** The byte position in the journal. A later moment has a higher one. */
  readonly position: number;
  /** The index of the event during which the screen was in this state. */
  readonly event: number;
  /** How far into that event's text the state was reached. It is 0 unless the history has `trackOffsets`. */
  readonly offset: number;
  /** How many rows had scrolled away. `top + row` is a line's number, which scrolling does not change. */
  readonly top: number;
  /** When the screen last changed before this moment, in milliseconds since the first spawn. */
  readonly time: number;
}

export interface HistoryOptions {
  /** Set this to learn which bytes led to each frame. It makes the replay slower. */
  readonly trackOffsets?: boolean;
  /** The rules that decide where frames are taken. */
  readonly Detector?: FrameDetectorClass;
}

/** A callback that long computations call now and then. They stop early if it returns true. */
export type ShouldStop = () => boolean;

/** The types of event that can change what a person sees. */
const SHOWN_AFTER: readonly TerminalEvent['type'][] = ['output', 'resize', 'termios', 'theme'];
/** Rebuilt screens are cached, because the report's users step back and forth between neighbouring frames. */
const CACHED_SCREENS = 64;

/**
 * Everything that a recording ever showed. Each event goes through an emulator once, in `catchUp`. What it did to the
 * screen is kept in a journal (a compact list of cell changes), from which any past state can be rebuilt.
 */
export class History {
  readonly recording: Recording;
  readonly #recorder: JournalRecorder;
  /** For each event, the journal's position at its end. */
  readonly #ends: number[] = [];
  /** For each event, the stamp (print number) of the last cell that had been printed by its end. */
  readonly #stamps: number[] = [];
  /** The indexes of the events after which a person would have seen the screen: those outside synchronized updates. */
  readonly #shown: number[] = [];
  readonly #screens = new Map<number, ScreenContent>();
  /** The replay that answers questions about single moments. It is reused, so that stepping forward is cheap. */
  #sharedReplay: Replay | undefined;
  /** The time of the first spawn. */
  #origin: number | undefined;
  #failure: unknown;

  constructor(recording: Recording, { trackOffsets = false, Detector = RedrawDetector }: HistoryOptions = {}) {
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

  /** Replays the events that have been added to the recording since the last call. */
  catchUp(interrupt?: ShouldStop): this {
    // After a failure the emulator is in the middle of an event, so no later state could be trusted.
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

  /** Returns the time of an event, in milliseconds since the first spawn. */
  timeOf(event: number): number {
    return Math.max(0, (this.recording.events[event]?.time ?? 0) - (this.#origin ?? 0));
  }

  /** Returns the index of the event in which the cells last changed before a moment. */
  drawnIn({ position }: Moment): number {
    return this.#sharedReplayAt(position).at.changedIn;
  }

  /** Returns the index of the event that printed the cell with this stamp. */
  eventOf(stamp: number): number {
    return lastIndexWhere(this.#stamps, (latest) => latest < stamp) + 1;
  }

  /** Returns a new replay that stands at the end of an event. The index -1 stands for the blank screen at the start. */
  replayFrom(event: number): Replay {
    return this.#seek(new Replay(this.#recorder.store), this.#endOf(event));
  }

  momentOf(replay: Replay, kind: Moment['kind']): Moment {
    const { position, at, grid } = replay;
    return { kind, position, event: at.event, offset: at.offset, top: grid.top, time: this.timeOf(at.changedIn) };
  }

  momentAt(position: number): Moment {
    return this.momentOf(this.#sharedReplayAt(position), 'read');
  }

  /** Returns the moment that a person was seeing once `count` events had happened. */
  momentAfter(count: number): Moment {
    const event = this.#shown[lastIndexWhere(this.#shown, (shown) => shown < count)] ?? -1;
    return this.momentAt(this.#endOf(event));
  }

  /**
   * Rebuilds the screen of a moment. Its scrollback holds the lines from number `fromTop` on, and is empty by default.
   */
  screenAt({ position, top }: Moment, fromTop = top): ScreenContent {
    const known = this.#screens.get(position);
    if (known?.scrollback?.length === top - fromTop) return known;
    const scrollback = this.scrolledRows(fromTop, top);
    const replay = this.#sharedReplayAt(position);
    const screen = { ...replay.outline(), lines: replay.lines(), scrollback };
    if (this.#screens.size >= CACHED_SCREENS) this.#screens.delete(this.#screens.keys().next().value as number);
    this.#screens.set(position, screen);
    return screen;
  }

  /** Returns some of the rows that have scrolled away. The first row that ever did so is number 0. */
  scrolledRows(from: number, to: number): Row[] {
    if (from >= to) return [];
    const { checkpoints } = this.#recorder;
    const checkpoint = checkpoints[lastIndexWhere(checkpoints, ({ grid }) => grid.top <= from)] as Checkpoint;
    const onTheWay =
      this.#sharedReplay && this.#sharedReplay.position >= checkpoint.position && this.#sharedReplay.grid.top <= from;
    const replay = this.#sharedReplayAt(onTheWay ? (this.#sharedReplay as Replay).position : checkpoint.position);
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

  #sharedReplayAt(position: number): Replay {
    this.#sharedReplay ??= new Replay(this.#recorder.store);
    return this.#seek(this.#sharedReplay, position);
  }

  /** Moves a replay to a position. It starts from the nearest checkpoint, unless the replay is already closer. */
  #seek(replay: Replay, position: number): Replay {
    const { checkpoints } = this.#recorder;
    const checkpoint = checkpoints[lastIndexWhere(checkpoints, (saved) => saved.position <= position)] as Checkpoint;
    if (replay.position > position || replay.position < checkpoint.position) replay.restore(checkpoint);
    while (replay.position < position && replay.next());
    return replay;
  }
}
