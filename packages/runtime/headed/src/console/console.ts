import { WriteStream } from 'node:tty';
import { takeKeyboard } from './keys.js';

export interface Size {
  readonly cols: number;
  readonly rows: number;
}

export type ConsoleEvent = { readonly input: string } | { readonly size: Size } | { readonly closed: true };

/**
 * The user's own terminal, switched to its alternate screen. Closing it resets every mode that painting may have set.
 */
export interface Console {
  readonly size: Size;
  /** True if the last write is still buffered. */
  readonly isBehind: boolean;
  onEvent: (event: ConsoleEvent) => void;
  write(text: string): void;
  /** Sets whether Ctrl-C interrupts the process, as it does at first. If not, Ctrl-C is delivered as input. */
  setInterruptible(on: boolean): void;
  /** Closes the console, and interrupts the process that owns it as Ctrl-C would. */
  interrupt(): void;
  close(): Promise<void>;
}

const ENTER = '\x1b[?1049h\x1b[?7l\x1b[?2004h\x1b[2J';
const LEAVE = '\x1b[?2026l\x1b[m\x1b[?1002l\x1b[?1006l\x1b[?2004l\x1b[?7h\x1b[0 q\x1b[?25h\x1b[?1049l';

/** Returns the reason why there is no interactive terminal, or undefined if there is one. */
export function whyNotInteractive(): string | undefined {
  if (process.env.CI) return 'CI is set';
  if (!process.stdin.isTTY || !process.stdout.isTTY) return 'no terminal is attached';
  return process.env.TERM === 'dumb' ? 'TERM is dumb' : undefined;
}

let output: WriteStream | undefined;

/** The terminal of this process. Anything else that the process prints is held back until the console closes. */
export class OwnConsole implements Console {
  readonly isBehind = false;
  onEvent: Console['onEvent'] = () => {};
  #isOpen = true;
  #isInterruptible = true;
  readonly #releaseKeyboard: () => void;
  readonly #onResize = (): void => this.onEvent({ size: this.size });

  constructor() {
    process.stdout.on('resize', this.#onResize).cork();
    process.stderr.cork();
    this.#releaseKeyboard = takeKeyboard(
      (input) => (this.#isInterruptible && input.includes('\x03') ? this.interrupt() : this.onEvent({ input })),
      () => this.#restore(),
    );
    this.write(ENTER);
  }

  get size(): Size {
    return { cols: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  write(text: string): void {
    // Writes fail once the window has closed. The error is ignored, because there is nowhere to report it.
    output ??= new WriteStream(1).on('error', () => {});
    if (this.#isOpen) output.write(text);
  }

  setInterruptible(on: boolean): void {
    this.#isInterruptible = on;
  }

  interrupt(): void {
    this.#releaseKeyboard();
    // SIGINT listeners are called directly if there are any, because on Windows `process.kill` ends the process at
    // once.
    if (!process.emit('SIGINT', 'SIGINT')) process.kill(process.pid, 'SIGINT');
  }

  async close(): Promise<void> {
    this.#releaseKeyboard();
  }

  #restore(): void {
    this.write(LEAVE);
    this.#isOpen = false;
    process.stdout.off('resize', this.#onResize).uncork();
    process.stderr.uncork();
    this.onEvent({ closed: true });
  }
}
