import type { Explorer } from '#explore';

const INTERVAL = 200;
const MAX_SCREEN_ROWS = 16;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function describeCounts({ result: { counts, findings } }: Explorer): string {
  const warnings = findings.filter(({ isWarning }) => isWarning).length;
  return [
    counted(counts.actions, 'action'),
    counted(counts.screens, 'screen'),
    counted(counts.starts, 'start'),
    counted(findings.length - warnings, 'finding'),
    ...(warnings > 0 ? [counted(warnings, 'warning')] : []),
  ].join(', ');
}

/** Shows the program's screen and the counts on stderr, if that is a terminal that can erase them again. */
export class ProgressDisplay {
  readonly #explorer: Explorer;
  readonly #startedAt = performance.now();
  #timer: NodeJS.Timeout | undefined;
  #height = 0;

  constructor(explorer: Explorer) {
    this.#explorer = explorer;
    if (process.stderr.isTTY && process.env.TERM !== 'dumb')
      this.#timer = setInterval(() => this.#draw(), INTERVAL).unref();
  }

  /** Prints a line that is to stay above the display. */
  print(line: string): void {
    this.#replace([]);
    console.error(line);
  }

  stop(): void {
    this.#replace([]);
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #draw(): void {
    const { screen, investigated } = this.#explorer;
    const { columns, rows } = process.stderr;
    const width = (columns || 80) - 1;
    const height = Math.max(0, Math.min(MAX_SCREEN_ROWS, (rows || 24) - 3));
    const lines = screen?.lines.slice(0, screen.lines.findLastIndex(({ end }) => end > 0) + 1) ?? [];
    const shown = screen?.modes.alternateScreen
      ? lines.slice(0, height)
      : lines.slice(Math.max(0, lines.length - height));
    const seconds = Math.round((performance.now() - this.#startedAt) / 1000);
    const status = `${seconds} s: ${describeCounts(this.#explorer)}${investigated ? `. Shrinking: ${investigated.kind}` : ''}`;
    this.#replace([
      ...shown.map((line) => `│ ${line.slice(0, Math.max(0, width - 2)).trimEnd()}`),
      status.slice(0, width),
    ]);
  }

  #replace(lines: readonly string[]): void {
    if (!this.#timer) return;
    const up = this.#height > 0 ? `\x1b[${this.#height}A` : '';
    // Wrapping is off meanwhile, because the user's terminal may give an emoji another width.
    process.stderr.write(`\r${up}\x1b[?7l${lines.map((line) => `${line}\x1b[K\n`).join('')}\x1b[?7h\x1b[J`);
    this.#height = lines.length;
  }
}
