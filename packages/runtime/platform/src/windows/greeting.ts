/**
 * Matches what the console writes before a program starts. It may show its window and ask for the cursor, then asks what
 * the terminal is, and turns on its two input modes. See `VtIo::StartIfNeeded` in Microsoft's terminal.
 */
const GREETINGS = ['', '\x1b[1t'].flatMap((show) =>
  ['', '\x1b[6n'].map((askCursor) => `${show}${askCursor}\x1b[c\x1b[?1004h\x1b[?9001h`),
);
/** What the console writes as it closes. */
const FAREWELL = '\x1b[?1004l\x1b[?9001l';
/** The console keeps the program waiting for three seconds, unless the terminal claims at least this level. */
const DEVICE_ATTRIBUTES = '\x1b[?61c';

/**
 * Answers the Windows console's own questions, and removes what it writes for itself from the output. None of that comes
 * from the program, so it must neither count as the program's output nor depend on the terminal's profile.
 */
export class ConsoleGreeting {
  readonly #cursorReport: string;
  readonly #answer: (bytes: Buffer) => void;
  /** The start of the output, for as long as it may be the start of a greeting. */
  #held: string | undefined = '';

  constructor(answer: (bytes: Buffer) => void, { row, col } = { row: 0, col: 0 }) {
    this.#cursorReport = `\x1b[${row + 1};${col + 1}R`;
    this.#answer = answer;
  }

  /** Returns the part of a read that the program wrote. */
  strip(read: Buffer): Buffer {
    const bytes = this.#held === undefined ? read : this.#withoutGreeting(this.#held + read.toString('latin1'));
    const end = bytes.length - FAREWELL.length;
    return end >= 0 && bytes.toString('latin1', end) === FAREWELL ? bytes.subarray(0, end) : bytes;
  }

  #withoutGreeting(start: string): Buffer {
    const greeting = GREETINGS.find((known) => start.startsWith(known)) ?? '';
    this.#held = !greeting && GREETINGS.some((known) => known.startsWith(start)) ? start : undefined;
    if (greeting) this.#answer(Buffer.from((greeting.includes('[6n') ? this.#cursorReport : '') + DEVICE_ATTRIBUTES));
    return Buffer.from(this.#held === undefined ? start.slice(greeting.length) : '', 'latin1');
  }
}
