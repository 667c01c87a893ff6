import type { TerminalEngine } from '#driver';
import type { Screen } from '#screen';

/** A moment at which a program waited. */
export interface Pause {
  readonly screen: Screen;
  /** The number of events in the log before this moment. */
  readonly eventCount: number;
}

export const pauseOf = (engine: TerminalEngine): Pause => ({
  screen: engine.current().screen(),
  eventCount: engine.log.events.length,
});

/** Counts the inputs that the user's `start` gives, and can hold one back so that a check can act at that prompt. */
export class InputGate {
  /** The moment before each input that `start` has tried to give, including one that is being held back. */
  readonly pauses: Pause[] = [];
  readonly #engine: TerminalEngine;
  #allowed = Infinity;
  #isClosed = false;
  #wake: (() => void) | undefined;

  constructor(engine: TerminalEngine) {
    this.#engine = engine;
  }

  get count(): number {
    return this.pauses.length;
  }

  /** Lets this many inputs through, counted from the start of the run, and holds back the next. */
  allow(count: number): void {
    this.#allowed = count;
    if (count >= this.count) this.#wake?.();
  }

  /** Makes the input that is being held back throw, and every later one too, so that `start` ends with its run. */
  close(): void {
    this.#isClosed = true;
    this.#wake?.();
  }

  /** Resolves when the next input may be sent. */
  async pass(): Promise<void> {
    if (!this.#isClosed) this.pauses.push(pauseOf(this.#engine));
    if (this.count > this.#allowed && !this.#isClosed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    if (this.#isClosed) throw new Error('The run ended before this input.');
  }
}
