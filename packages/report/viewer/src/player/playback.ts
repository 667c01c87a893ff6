import { type DesktopEffect, type SettingSpan, settingSpans } from '#emulator';
import { extentOf, frameMoments, History, lastIndexWhere, type Moment } from '#history';
import type { AttemptData, TerminalData } from '#recording';
import { originOf, parseRecording, type Recording } from '#recording';
import { changedSpans, type ScreenContent, type Span, sameLines } from '#screen';
import { asItStood, finalFrame, type TimedMoment } from './standing-frame.js';

/** How long replaying may run before it yields, in milliseconds, so that the page stays responsive. */
const YIELD_INTERVAL = 30;
const END_UPDATE = '\x1b[?2026l';

/**
 * One terminal's recording, replayed once so that any position in it can be looked up. Times count from the start of
 * the attempt.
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
  /** The time that is shown as 0 ms. */
  readonly zero: number;
  /** The time of the last event. */
  readonly end: number;
  /** The screen's greatest width, and the columns and rows that text, a colour, an image or the cursor ever reached. */
  readonly extent: { readonly cols: number; readonly usedCols: number; readonly rows: number };
  #final: TimedMoment | undefined;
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
    // The errors of earlier releases count from their own terminal's first spawn, and their traces have no zero.
    this.zero = terminal.zero === undefined ? this.origin : terminal.zero - recording.header.startedAt;
    this.end = recording.events.at(-1)?.time ?? 0;
    let { cols, usedCols, rows } = extentOf(history);
    for (const { cursor, pictures = [] } of frames.map(({ outline }) => outline)) {
      const underCursor = cursor.visible ? [{ row: cursor.row, end: cursor.col + 1 }] : [];
      for (const { row, end } of [...underCursor, ...pictures.flatMap(({ spans }) => spans)]) {
        rows = Math.max(rows, row + 1);
        usedCols = Math.max(usedCols, end);
      }
    }
    this.extent = { cols, usedCols, rows: Math.max(1, rows) };
  }

  get isUsed(): boolean {
    return originOf(this.recording) !== undefined;
  }

  /** Returns a frame as a person saw it. A number beyond either end stands for the frame at that end. */
  frameAt(number: number): TimedMoment {
    const frame = this.frames[Math.max(0, Math.min(number, this.frames.length - 1))];
    if (!frame) return { moment: this.afterEvents(Infinity), time: this.end };
    if (frame !== this.frames.at(-1)) return asItStood(this.history, frame);
    this.#final ??= finalFrame(this.history, frame);
    return this.#final;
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
    const { number } = this.frameOf(moment);
    return text.slice(positionOf(number > 0 ? this.frameAt(number - 1).moment : undefined), positionOf(moment));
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
