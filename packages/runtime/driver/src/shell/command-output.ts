import { Emulator } from '#emulator';
import { LIMITS, type ReadonlyLog } from '#recording';
import { textOf, wholeScreen } from '#screen';
import { DEFAULT_RECORDING_BYTES, type Size } from '../options.js';
import { SHELL_OSC } from './setups.js';

const STARTED = `\x1b]${SHELL_OSC};C\x07`;
const OUTPUT_ENDED = `\x1b]${SHELL_OSC};E\x07`;
const FINISHED = `\x1b]${SHELL_OSC};D;`;
const ADVICE = 'Send it to a file, or use run().';

/**
 * Collects what a shell prints for one command. It subscribes to the log's events, so the recording's size limit does
 * not affect it.
 */
export class CommandOutput {
  readonly stop: () => void;
  readonly #limit: number;
  readonly #reads: string[] = [];
  #size = 0;

  constructor(log: ReadonlyLog) {
    this.#limit = Math.max(log.limit, DEFAULT_RECORDING_BYTES);
    this.stop = log.subscribe((event) => {
      if (event.type !== 'output') return;
      this.#size += event.text.length;
      if (this.#size <= this.#limit) this.#reads.push(event.text);
    });
  }

  /**
   * Replays the output on an empty screen and returns the text there, so that a redrawn line appears only in its final
   * form. `skipped` is the number of earlier commands whose output came first.
   */
  text({ cols, rows }: Size, skipped: number): string {
    if (this.#size > this.#limit) throw new Error(`The output has more than ${this.#limit} bytes. ${ADVICE}`);
    const [own = ''] = (this.#reads.join('').split(FINISHED)[skipped] ?? '').split(OUTPUT_ENDED);
    const reportAt = own.indexOf(STARTED);
    // A line with a syntax error is never reported as started. Its error message begins after the echoed line.
    const start = reportAt >= 0 ? reportAt + STARTED.length : own.indexOf('\n') + 1;
    const [, mostRows] = LIMITS.scrollback;
    const scratch = new Emulator({ cols, rows, scrollback: Math.min(own.length, mostRows) });
    scratch.write(own.slice(start));
    const screen = scratch.screen(true);
    if (screen.scrollback.length === mostRows) throw new Error(`The output has more than ${mostRows} rows. ${ADVICE}`);
    return textOf(screen, wholeScreen(screen, true));
  }
}
