import type { Clock } from './clock.js';
import type { LoggedEvent, TerminalEvent } from './events.js';
import type { Recording, RecordingHeader } from './recording.js';

/** Roughly what an event costs beyond its text, so that a flood of tiny writes is bounded too. */
const EVENT_OVERHEAD = 32;
/** These still count after the cap, as the report needs them and only the test can cause them. */
const ALWAYS_KEPT: readonly TerminalEvent['type'][] = ['spawn', 'exit', 'mark', 'signal'];

export type Subscriber = (event: LoggedEvent) => void;

/** A log as its readers see it. */
export interface ReadonlyLog extends Recording {
  readonly clock: Clock;
  /** The cap on what is kept, in characters. */
  readonly limit: number;
  /** Whether the cap was reached, so that `events` lacks what came later. */
  readonly truncated: boolean;
  /** Subscribers get every event in order, past the cap too. Gives the function that unsubscribes. */
  subscribe(subscriber: Subscriber): () => void;
}

/** All that happens on one terminal goes through here. */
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

  dispatch(happening: TerminalEvent): void {
    const event = { ...happening, time: this.clock.now() };
    this.#keep(event);
    // A reply is dispatched while its query is being delivered, and must not overtake it.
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
