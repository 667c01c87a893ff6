import type { Terminal } from '#driver';

/** Counts the inputs that the user's `start` gives, and can hold one back so that a check can act at that prompt. */
export class InputGate {
  /** The number of inputs that `start` has tried to give, including one that is being held back. */
  count = 0;
  /** True if the terminal was in raw mode at any of those inputs, which means that the program reads single keys. */
  sawRawMode = false;
  readonly #terminal: Terminal;
  #allowed = Infinity;
  #isClosed = false;
  #wake: (() => void) | undefined;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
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
    this.sawRawMode ||= Boolean(this.#terminal.screen().modes.raw);
    this.count += 1;
    if (this.count > this.#allowed && !this.#isClosed) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    if (this.#isClosed) throw new Error('The run ended before this input.');
  }
}
