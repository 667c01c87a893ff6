import type { CheckOutcome } from '#checks';
import { styleIfColored } from '../style-if-colored.js';

const STATUS_MARKS = {
  passed: ['✓', 'green'],
  failed: ['✗', 'red'],
  warned: ['!', 'yellow'],
  skipped: ['-', 'dim'],
} as const;

export function resultLine({ name, status, summary }: CheckOutcome): string {
  const [mark, style] = STATUS_MARKS[status];
  return `${styleIfColored(style, `${mark} ${status.padEnd(7)}`)} ${name.padEnd(11)}  ${summary}`;
}

/** A line on stderr that says which checks are running. It is drawn only on a terminal that can erase it again. */
export class ProgressLine {
  readonly #total: number;
  readonly #running = new Set<string>();
  readonly #startedAt = performance.now();
  readonly #timer: NodeJS.Timeout | undefined;
  #done = 0;

  constructor(total: number) {
    this.#total = total;
    if (process.stderr.isTTY && process.env.TERM !== 'dumb')
      this.#timer = setInterval(() => this.#draw(), 1000).unref();
  }

  begin(name: string): void {
    this.#running.add(name);
    this.#draw();
  }

  /** Takes a name off the line. `print` is called while the line is erased, to write output that is to stay. */
  end(name: string, isCheck: boolean, print: () => void): void {
    this.#running.delete(name);
    this.#done += Number(isCheck);
    this.#write('');
    print();
    this.#draw();
  }

  stop(): void {
    this.#running.clear();
    this.#write('');
    clearInterval(this.#timer);
  }

  #draw(): void {
    const seconds = Math.round((performance.now() - this.#startedAt) / 1000);
    if (this.#running.size > 0)
      this.#write(`${this.#done} of ${this.#total} done, ${seconds} s. Running: ${[...this.#running].join(', ')}`);
  }

  #write(text: string): void {
    if (this.#timer) process.stderr.write(`\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  }
}
