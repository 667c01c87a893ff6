import { useEffect, useState } from 'preact/hooks';
import { History, lineAt, type Moment, type SettingSpan, settingSpans } from '#emulator';
import { parseRecording, type Recording } from '#log';
import { changedSpans, type Span, sameLines } from '#screen';

/** Replaying pauses this often, in milliseconds, so that the page stays alive. */
const SLICE = 30;
const END_UPDATE = '\x1b[?2026l';

/** The index of the last item that satisfies a test which holds for a start of the list; -1 if none does. */
function lastIndexWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A recording that has been replayed once, after which every position in it is a lookup. */
export class Playback {
  readonly recording: Recording;
  readonly history: History;
  /** The frames that the matchers see. */
  readonly frames: readonly Moment[];
  readonly settings: readonly SettingSpan[];
  readonly duration: number;
  /** The states at the ends of events, which is what a watcher would have seen. */
  readonly #states: readonly Moment[];
  #output: { text: string; starts: number[] } | undefined;

  constructor(recording: Recording, history: History) {
    this.recording = recording;
    this.history = history;
    this.frames = history.frameMoments(-1);
    this.settings = settingSpans(recording);
    this.duration = recording.events.at(-1)?.time ?? 0;
    const { events } = recording;
    this.#states = history.moments.filter(
      ({ kind, event, index }) => index === 0 || kind === 'read' || events[event]?.type === 'exit',
    );
  }

  timeOfEvent(index: number): number {
    return this.recording.events[Math.min(index, this.recording.events.length - 1)]?.time ?? 0;
  }

  /** The screen once this many events had happened. */
  afterEvents(count: number): Moment {
    return this.#states[
      Math.max(
        0,
        lastIndexWhere(this.#states, ({ event }) => event < count),
      )
    ] as Moment;
  }

  atTime(time: number): Moment {
    return this.afterEvents(lastIndexWhere(this.recording.events, (event) => event.time <= time) + 1);
  }

  /** The frame that a moment shows, or else the one that it is on its way to. */
  frameOf(moment: Moment): { number: number; reached: boolean } {
    const before = lastIndexWhere(this.frames, ({ index }) => index <= moment.index);
    const shows = (frame: Moment | undefined): boolean => frame?.top === moment.top && sameLines(frame, moment);
    if (shows(this.frames[before]) || before + 1 === this.frames.length)
      return { number: Math.max(0, before), reached: true };
    return { number: before + 1, reached: shows(this.frames[before + 1]) };
  }

  /** The cells that differ from the frame before. Rows that only scrolled do not. */
  changedCells(moment: Moment): Span[] {
    const previous = this.frames[this.frameOf(moment).number - 1];
    const lines = previous
      ? moment.lines.map((_, row) => lineAt(previous, this.history.scrolled, moment.top + row))
      : [];
    return changedSpans({ ...moment, lines }, moment);
  }

  /** The output that led from the frame before to a moment. */
  outputOf(moment: Moment): string {
    if (!this.#output) {
      const chunks = this.recording.events.map((event) => (event.type === 'output' ? event.text : ''));
      const starts = [0];
      for (const chunk of chunks) starts.push((starts.at(-1) ?? 0) + chunk.length);
      this.#output = { text: chunks.join(''), starts };
    }
    const { text, starts } = this.#output;
    const positionOf = (at: Moment | undefined): number => {
      const position = at ? (starts[at.event] ?? 0) + at.offset : 0;
      // A read can end in the middle of the sequence that ended the frame.
      const unfinished = /\x1b(\[[ -?]*)?$/.exec(text.slice(Math.max(0, position - 64), position));
      const start = position - (unfinished?.[0].length ?? 0);
      // The end of a synchronized update belongs to the frame that it shows.
      return start + (text.startsWith(END_UPDATE, start) ? END_UPDATE.length : 0);
    };
    return text.slice(positionOf(this.frames[this.frameOf(moment).number - 1]), positionOf(moment));
  }
}

export function usePlayback(cast: string): Playback | Error | undefined {
  const [loaded, setLoaded] = useState<{ cast: string; playback: Playback | Error }>();
  useEffect(() => {
    let wanted = true;
    const replay = async (): Promise<Playback | undefined> => {
      const recording = parseRecording(cast);
      const history = new History(recording, { trackOffsets: true });
      for (let count = 1, pauseAt = performance.now() + SLICE; count <= recording.events.length && wanted; count++) {
        history.catchUp(count);
        if (performance.now() < pauseAt) continue;
        await new Promise((resolve) => setTimeout(resolve));
        pauseAt = performance.now() + SLICE;
      }
      return wanted ? new Playback(recording, history) : undefined;
    };
    void replay()
      .catch((error: Error) => error)
      .then((playback) => playback && setLoaded({ cast, playback }));
    return () => {
      wanted = false;
    };
  }, [cast]);
  return loaded?.cast === cast ? loaded.playback : undefined;
}
