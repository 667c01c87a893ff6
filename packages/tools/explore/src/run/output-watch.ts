import type { TerminalEngine } from '#driver';
import type { Row, Screen } from '#screen';

/** A stack trace is far shorter than this, in characters. */
const MAX_KEPT = 64 * 1024;
const GOES_BACK = /\x1b(?:\[[\d;]*[AFHfd]|\[[23]J|[8Mc]|\[u)/;

/** Keeps what a program has written lately, and knows which rows of its screen are only history. */
export class OutputWatch {
  /** What the program has written since the latest action began. */
  answer = '';
  /** The number of characters in that answer, and in the whole run. */
  answerLength = 0;
  totalLength = 0;
  #previousAnswer = '';
  /** For a program that prints line after line, the number of lines in its latest answer. */
  #latestLines: number | undefined;

  constructor({ log }: TerminalEngine) {
    const add = (text: string): void => {
      this.answer += text;
      this.answerLength += text.length;
      this.totalLength += text.length;
      if (this.answer.length > 2 * MAX_KEPT) this.answer = this.answer.slice(-MAX_KEPT);
    };
    log.subscribe((event) => {
      if (event.type === 'output' || event.type === 'stdout' || event.type === 'stderr') add(event.text);
    });
  }

  /** The latest two answers. A crash may have begun to print before the latest action. */
  get recent(): string {
    return this.#previousAnswer + this.answer;
  }

  beginAction(): void {
    if (this.answer !== '') this.#previousAnswer = this.answer;
    this.answer = '';
    this.answerLength = 0;
  }

  /** Returns the rows that show the program's present state. */
  presentRows({ lines, modes, cursor }: Screen): readonly Row[] {
    if (modes.alternateScreen || GOES_BACK.test(this.answer)) this.#latestLines = undefined;
    else if (this.answer.includes('\n'))
      this.#latestLines = this.answer.split('\n').length - Number(!modes.raw && modes.echo);
    if (this.#latestLines === undefined) return lines;
    return lines.slice(Math.max(0, cursor.row + 1 - this.#latestLines), cursor.row + 1);
  }
}
