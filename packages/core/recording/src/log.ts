import type { Clock } from './clock.js';
import type { LoggedEvent, TerminalEvent } from './events.js';
import type { Recording, RecordingHeader } from './recording.js';

/**
 * The approximate size of an event apart from its text. It is counted so that a flood of tiny writes also hits the
 * limit.
 */
const EVENT_OVERHEAD = 32;
/**
 * The events that are stored even after the size limit. The report needs them, and a program cannot flood the log with
 * them.
 */
const ALWAYS_KEPT: readonly TerminalEvent['type'][] = ['spawn', 'exit', 'mark', 'signal'];

export type Subscriber = (event: LoggedEvent) => void;

/** The read-only view of a log. */
export interface ReadonlyLog extends Recording {
  readonly clock: Clock;
  /** The limit on the size of the stored events, in characters. */
  readonly limit: number;
  /** True once the limit has been reached, after which `events` is incomplete. */
  readonly truncated: boolean;
  /** Delivers every later event in order, even after the size limit. Returns a function that unsubscribes. */
  subscribe(subscriber: Subscriber): () => void;
}

/** The event log of one terminal. It timestamps and stores everything that happens, and delivers it to subscribers. */
export class Log implements ReadonlyLog {
  header: RecordingHeader;
  readonly events: LoggedEvent[] = [];
  readonly clock: Clock;
  readonly limit: number;
  truncated = false;
  #size = 0;
  #subscribers: readonly Subscriber[] = [];
  readonly #undelivered: LoggedEvent[] = [];

  constructor(terminal: Omit<RecordingHeader, 'startedAt'>, clock: Clock, limit: number) {
    this.header = { ...terminal, startedAt: clock.startedAt };
    this.clock = clock;
    this.limit = limit;
  }

  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers = [...this.#subscribers, subscriber];
    return () => {
      this.#subscribers = this.#subscribers.filter((other) => other !== subscriber);
    };
  }

  dispatch(untimed: TerminalEvent): void {
    const event = { time: this.clock.now(), ...untimed };
    if (event.type === 'spawn') this.clock.firstSpawnAt ??= event.time;
    this.#keep(event);
    // An event dispatched during a delivery, such as the reply to a query, is queued so that it cannot overtake that
    // query.
    if (this.#undelivered.push(event) > 1) return;
    try {
      for (const next of this.#undelivered) for (const subscriber of this.#subscribers) subscriber(next);
    } finally {
      this.#undelivered.length = 0;
    }
  }

  #keep(event: LoggedEvent): void {
    if (event.type === 'resize' && this.events.length === 0) {
      this.header = { ...this.header, cols: event.cols, rows: event.rows };
      return;
    }
    this.#size += EVENT_OVERHEAD + ('text' in event ? event.text.length : 0);
    if (this.#size > this.limit && !this.truncated) {
      this.truncated = true;
      this.events.push({ type: 'truncated', time: event.time });
    }
    if (!this.truncated || ALWAYS_KEPT.includes(event.type)) this.events.push(event);
  }
}
