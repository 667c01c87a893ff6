import { type DesktopEffect, type SettingSpan, settingSpans } from '#emulator';
import { extentOf, frameMoments, History, lastIndexWhere, type Moment } from '#history';
import type { AttemptData, TerminalData } from '#recording';
import { originOf, parseRecording, type Recording } from '#recording';
import { changedSpans, type ScreenContent, type ScreenOutline, type Span, sameLines } from '#screen';

/** How long replaying may run before it yields, in milliseconds, so that the page stays responsive. */
const YIELD_INTERVAL = 30;
const END_UPDATE = '\x1b[?2026l';

/**
 * One terminal's recording, replayed once so that any position in it can be looked up. Times count from the start of
 * the test.
 */
export class Playback {
  readonly terminal: TerminalData;
  /** The terminal's index among the test's terminals. */
  readonly index: number;
  readonly recording: Recording;
  readonly history: History;
  /** The frames that the matchers see. */
  readonly frames: readonly Moment[];
  readonly settings: readonly SettingSpan[];
  readonly desktopEffects: (DesktopEffect & { readonly time: number })[] = [];
  /** The time at which the terminal's first program started. */
  readonly origin: number;
  /** The size of the part of the screen that was ever used. */
  readonly extent: { readonly cols: number; readonly rows: number };
  #output: { text: string; starts: number[] } | undefined;

  constructor(terminal: TerminalData, index: number, history: History) {
    const { recording } = history;
    const frames = frameMoments(history, -1);
    this.terminal = terminal;
    this.index = index;
    this.recording = recording;
    this.history = history;
    this.frames = frames;
    this.settings = settingSpans(recording, (effect, time) => this.desktopEffects.push({ ...effect, time }));
    this.origin = originOf(recording) ?? 0;
    const { cols, rows } = extentOf(history);
    const lowest = ({ cursor, pictures = [] }: ScreenOutline): number =>
      Math.max(cursor.visible ? cursor.row : 0, ...pictures.map(({ spans }) => spans.at(-1)?.row ?? 0));
    this.extent = { cols, rows: frames.reduce((most, { outline }) => Math.max(most, lowest(outline) + 1), rows) };
  }

  get isUsed(): boolean {
    return originOf(this.recording) !== undefined;
  }

  timeOf(moment: Moment): number {
    return this.origin + moment.time;
  }

  screenOf(moment: Moment): ScreenContent {
    return this.history.screenAt(moment);
  }

  /** Returns how many events had happened by a given time. */
  countAt(time: number): number {
    return lastIndexWhere(this.recording.events, (event) => event.time <= time) + 1;
  }

  /** Returns the moment after the first `count` events. */
  afterEvents(count: number): Moment {
    return this.history.momentAfter(count);
  }

  atTime(time: number): Moment {
    return this.afterEvents(this.countAt(time));
  }

  /**
   * Returns the index of the frame that a moment shows. For a moment between frames, returns the next frame, with
   * `reached` false.
   */
  frameOf(moment: Moment): { number: number; reached: boolean } {
    const before = lastIndexWhere(this.frames, ({ position }) => position <= moment.position);
    const shows = (frame: Moment | undefined): boolean =>
      frame?.top === moment.top && sameLines(this.screenOf(frame), this.screenOf(moment));
    if (shows(this.frames[before]) || before + 1 === this.frames.length)
      return { number: Math.max(0, before), reached: true };
    return { number: before + 1, reached: shows(this.frames[before + 1]) };
  }

  /** Returns the cells that differ from the previous frame. Rows that only scrolled do not count as changed. */
  changedCells(moment: Moment): Span[] {
    const previous = this.frames[this.frameOf(moment).number - 1];
    const lines = previous ? this.screenOf(previous).lines.slice(Math.max(0, moment.top - previous.top)) : [];
    const screen = this.screenOf(moment);
    return changedSpans({ ...screen, lines }, screen);
  }

  /** Returns the program's output between the previous frame and a moment. */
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
      // A read from the pty can end in the middle of the escape sequence that ended the frame.
      const unfinished = /\x1b(\[[ -?]*)?$/.exec(text.slice(Math.max(0, position - 64), position));
      const start = position - (unfinished?.[0].length ?? 0);
      // The end of a synchronized update belongs to the frame that it shows.
      return start + (text.startsWith(END_UPDATE, start) ? END_UPDATE.length : 0);
    };
    return text.slice(positionOf(this.frames[this.frameOf(moment).number - 1]), positionOf(moment));
  }
}

/**
 * Replays an attempt's recordings, with their times shifted to count from its start. Returns an empty list as soon as
 * `isWanted` returns false.
 */
export async function replayAttempt({ terminals, startedAt }: AttemptData, isWanted = () => true): Promise<Playback[]> {
  const playbacks: Playback[] = [];
  let pauseAt = performance.now() + YIELD_INTERVAL;
  for (const [index, terminal] of terminals.entries()) {
    if (terminal.cast === null) continue;
    const { header, events } = parseRecording(terminal.cast);
    const moved = events.map((event) => ({ ...event, time: Math.max(0, event.time + (header.startedAt - startedAt)) }));
    const history = new History({ header: { ...header, startedAt }, events: moved }, { trackOffsets: true });
    while (history.catchUp(() => performance.now() > pauseAt).replayed < events.length) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!isWanted()) return [];
      pauseAt = performance.now() + YIELD_INTERVAL;
    }
    playbacks.push(new Playback(terminal, index, history));
  }
  // The fixture opens a terminal that the test may never use.
  const used = playbacks.filter(({ isUsed }) => isUsed);
  return used.length > 0 ? used : playbacks;
}
