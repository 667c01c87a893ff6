import { Code, type RecordedEvent, type Recording, type RecordingHeader } from '#emulator';

/** Roughly what an event costs beyond its text, so that a flood of tiny writes is bounded too. */
const EVENT_OVERHEAD = 32;
/** These still count after the cap, as the report needs them and only the test can cause them. */
const ALWAYS_KEPT: readonly string[] = [Code.spawn, Code.exit, Code.mark, Code.signal];

/** A recording as it is being made. */
export class Recorder implements Recording {
  header: RecordingHeader;
  readonly events: RecordedEvent[] = [];
  truncated = false;
  readonly limit: number;
  #size = 0;
  #zero: number | undefined;

  constructor(header: RecordingHeader, limit: number) {
    this.header = header;
    this.limit = limit;
  }

  /** Starts the clock, unless it runs already. */
  start(): void {
    if (this.#zero !== undefined) return;
    this.#zero = performance.now();
    this.header = { ...this.header, startedAt: performance.timeOrigin + this.#zero };
  }

  now(): number {
    return this.#zero === undefined ? 0 : performance.now() - this.#zero;
  }

  /** Gives the event's index. */
  add(code: RecordedEvent[1], data: string): number {
    this.#size += data.length + EVENT_OVERHEAD;
    if (this.#size > this.limit && !this.truncated) {
      this.truncated = true;
      this.events.push([this.now(), Code.truncated, '']);
    }
    if (!this.truncated || ALWAYS_KEPT.includes(code)) this.events.push([this.now(), code, data]);
    return this.events.length - 1;
  }
}
