import { originOf, type Recording } from '#log';
import { type Frame, type Row, sameLines } from '#screen';
import { Emulator } from '../emulator.js';
import type { Flicker } from './flicker.js';
import { FrameRecorder } from './frame-recorder.js';
import { distinctFrames, type Moment, toFrame } from './moment.js';

/** Everything that a recording ever showed. It replays each event once, when first asked. */
export class History {
  readonly emulator: Emulator;
  readonly #recording: Recording;
  readonly #recorder: FrameRecorder;
  /** For each spawn and mark, by event index, the index of its still. */
  readonly #starts = new Map<number, number>();
  readonly #trackOffsets: boolean;
  #replayed = 0;

  /** `trackOffsets` is for showing the bytes behind each frame, and makes the replay slower. */
  constructor(recording: Recording, { trackOffsets = false } = {}) {
    this.#trackOffsets = trackOffsets;
    this.#recording = recording;
    this.emulator = new Emulator(recording.header);
    this.#recorder = new FrameRecorder(this.emulator);
    this.#recorder.still();
  }

  /** Replays up to an event, or all that has been recorded. */
  catchUp(end = Infinity): this {
    const recorder = this.#recorder;
    const { events } = this.#recording;
    const origin = originOf(this.#recording) ?? 0;
    for (let event = events[this.#replayed]; event && this.#replayed < end; event = events[++this.#replayed]) {
      const { type } = event;
      recorder.event = this.#replayed;
      recorder.offset = 0;
      recorder.now = Math.max(0, event.time - origin);
      if (type === 'resize') recorder.replaceScreen('a resize');
      if (type === 'output' && this.#trackOffsets) this.#writeInPieces(event.text);
      else this.emulator.apply(event);
      if (type === 'output' || type === 'resize' || type === 'termios') recorder.endRead();
      if (type === 'exit') recorder.finish();
      if (type === 'spawn' || type === 'mark') {
        this.#starts.set(this.#replayed, recorder.moments.length);
        recorder.still();
      }
    }
    return this;
  }

  #writeInPieces(output: string): void {
    for (const piece of output.split(/(?=[\x1b\r\n\b])/)) {
      this.emulator.write(piece);
      this.#recorder.offset += piece.length;
    }
  }

  get moments(): readonly Moment[] {
    return this.#recorder.moments;
  }

  get scrolled(): readonly Row[] {
    return this.#recorder.scrolled;
  }

  /** The screen now, which more output may yet add to. */
  present(): Moment | undefined {
    return this.#recorder.present();
  }

  /** The index in `moments` of the state at a spawn or mark. */
  startOf(event: number): number {
    return this.#starts.get(event) ?? 0;
  }

  /** All that a user could still scroll back to, with an endless scrollback. */
  remainingRows(): Row[] {
    const { xterm } = this.emulator;
    const alternate = xterm.alternate ? this.emulator.screen().lines : [];
    return [...this.#recorder.forgotten, ...xterm.normalRows(), ...alternate];
  }

  flickers(since: number, includeUnfinished = true): Flicker[] {
    return this.#recorder.flickers(includeUnfinished).filter((flicker) => flicker.event > since);
  }

  /** The distinct frames after a spawn or mark, and the present. */
  frameMoments(since: number): Moment[] {
    const [start, ...later] = this.moments.slice(this.startOf(since));
    const present = this.present();
    const frames = distinctFrames(present ? [...later, present] : later);
    // What was on the screen before is not this program's frame, unless nothing else is.
    const inherited =
      start && frames[0]?.top === start.top && sameLines(start, frames[0]) && frames[0].strokes.length === 0;
    const fromSpawn = this.#recording.events[since]?.type !== 'mark';
    return inherited && fromSpawn && frames.length > 1 ? frames.slice(1) : frames;
  }

  frames(since: number, { completeOnly = false } = {}): Frame[] {
    let top = this.moments[this.startOf(since)]?.top ?? 0;
    const moments = this.frameMoments(since).filter(({ kind }) => !completeOnly || kind === 'complete');
    return moments.map((moment) => {
      const frame = toFrame(moment, this.scrolled.slice(top, moment.top));
      top = moment.top;
      return frame;
    });
  }
}
