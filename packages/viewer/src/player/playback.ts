import { useEffect, useState } from 'preact/hooks';
import { type Aside, type SettingSpan, settingSpans } from '#emulator';
import { frameMoments, History, lastIndexWhere, type Moment } from '#history';
import { parseRecording, type Recording } from '#log';
import { changedSpans, type ScreenContent, type Span, sameLines } from '#screen';

/** Replaying pauses this often, in milliseconds, so that the page stays alive. */
const SLICE = 30;
const END_UPDATE = '\x1b[?2026l';

/** A recording that has been replayed once, after which every position in it is a lookup. */
export class Playback {
  readonly recording: Recording;
  readonly history: History;
  /** The frames that the matchers see. */
  readonly frames: readonly Moment[];
  readonly settings: readonly SettingSpan[];
  readonly asides: (Aside & { readonly time: number })[] = [];
  readonly duration: number;
  #output: { text: string; starts: number[] } | undefined;

  constructor(recording: Recording, history: History) {
    this.recording = recording;
    this.history = history;
    this.frames = frameMoments(history, -1);
    this.settings = settingSpans(recording, (aside, time) => this.asides.push({ ...aside, time }));
    this.duration = recording.events.at(-1)?.time ?? 0;
  }

  screenOf(moment: Moment): ScreenContent {
    return this.history.screenAt(moment);
  }

  timeOfEvent(index: number): number {
    return this.recording.events[Math.min(index, this.recording.events.length - 1)]?.time ?? 0;
  }

  /** The screen once this many events had happened. */
  afterEvents(count: number): Moment {
    return this.history.momentAfter(count);
  }

  atTime(time: number): Moment {
    return this.afterEvents(lastIndexWhere(this.recording.events, (event) => event.time <= time) + 1);
  }

  /** The frame that a moment shows, or else the one that it is on its way to. */
  frameOf(moment: Moment): { number: number; reached: boolean } {
    const before = lastIndexWhere(this.frames, ({ position }) => position <= moment.position);
    const shows = (frame: Moment | undefined): boolean =>
      frame?.top === moment.top && sameLines(this.screenOf(frame), this.screenOf(moment));
    if (shows(this.frames[before]) || before + 1 === this.frames.length)
      return { number: Math.max(0, before), reached: true };
    return { number: before + 1, reached: shows(this.frames[before + 1]) };
  }

  /** The cells that differ from the frame before. Rows that only scrolled do not. */
  changedCells(moment: Moment): Span[] {
    const previous = this.frames[this.frameOf(moment).number - 1];
    const lines = previous ? this.screenOf(previous).lines.slice(Math.max(0, moment.top - previous.top)) : [];
    const screen = this.screenOf(moment);
    return changedSpans({ ...screen, lines }, screen);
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
      while (history.replayed < recording.events.length && wanted) {
        const pauseAt = performance.now() + SLICE;
        history.catchUp(() => performance.now() > pauseAt);
        if (history.replayed < recording.events.length) await new Promise((resolve) => setTimeout(resolve));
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
