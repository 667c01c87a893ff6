import { toColumns } from '#emulator';
import type { LoggedEvent } from '#log';
import { escapeRegExp } from '#screen';
import { quote, singleQuote } from '#values';

const BLANK = '•';
/** What may stand between two characters of a secret: a change of colour, or a line editor's wrap. */
const BETWEEN = String.raw`\x1b\[[\d;:]*[mK]| ?\r\n?`;
const STREAMS = ['output', 'input', 'stdout', 'stderr'] as const;

/** Values to keep out of everything that is written. Each is blanked at its own width, so layouts hold. */
export class Secrets {
  readonly #values = new Set<string>();
  #pattern: RegExp | undefined;

  /** Each line is a secret of its own, since terminals rewrite line ends. */
  add(value: string): void {
    for (const line of value.split(/[\r\n]+/)) {
      if (line.trim() === '') continue;
      this.#values.add(line);
      // Messages and recorded arguments quote it.
      for (const quoting of [JSON.stringify, quote, singleQuote]) this.#values.add(quoting(line).slice(1, -1));
    }
    this.#pattern = undefined;
  }

  /** The longest first, so that one which holds another is blanked whole. */
  get values(): string[] {
    return [...this.#values].sort((a, b) => b.length - a.length);
  }

  blank(text: string): string {
    return this.#values.size === 0 ? text : text.replace(this.#regExp(), blankMatch);
  }

  blankError(error: unknown): unknown {
    if (error instanceof Error && this.blank(error.message) !== error.message) {
      Object.assign(error, { message: this.blank(error.message), stack: this.blank(error.stack ?? '') });
    }
    return error;
  }

  /** Blanks every string in plain data. */
  blankData<T>(data: T): T {
    if (this.#values.size === 0) return data;
    return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === 'string' ? this.blank(value) : value)));
  }

  blankEvents(events: readonly LoggedEvent[]): readonly LoggedEvent[] {
    if (this.#values.size === 0) return events;
    const blanked = events.map((event) => {
      if (event.type === 'spawn') return { ...event, command: this.blank(event.command) };
      return event.type === 'mark' ? { ...event, label: this.blank(event.label) } : event;
    });
    for (const type of STREAMS) {
      const own = events.flatMap((event, index) => ('text' in event && event.type === type ? [{ event, index }] : []));
      const chunks = this.#blankAcross(own.map(({ event }) => event.text));
      for (const [position, { event, index }] of own.entries()) {
        blanked[index] = { type, time: event.time, text: chunks[position] ?? '' };
      }
    }
    return blanked;
  }

  /** A secret that is split between chunks moves whole into the chunk where it starts. */
  #blankAcross(chunks: readonly string[]): string[] {
    const whole = chunks.join('');
    const matches = whole.matchAll(this.#regExp());
    let match = matches.next().value;
    let done = 0;
    let end = 0;
    return chunks.map((chunk) => {
      end += chunk.length;
      let text = '';
      for (; match && match.index < end; match = matches.next().value) {
        text += whole.slice(done, match.index) + blankMatch(match[0]);
        done = match.index + match[0].length;
      }
      text += whole.slice(done, Math.max(done, end));
      done = Math.max(done, end);
      return text;
    });
  }

  #regExp(): RegExp {
    const loose = (value: string): string => [...value].map(escapeRegExp).join(`(?:${BETWEEN}){0,8}`);
    this.#pattern ??= new RegExp(this.values.map(loose).join('|'), 'g');
    return this.#pattern;
  }
}

export function blankText(text: string): string {
  return BLANK.repeat(toColumns(text).length);
}

function blankMatch(match: string): string {
  return match
    .split(new RegExp(`(${BETWEEN})`))
    .map((part, index) => (index % 2 ? part : blankText(part)))
    .join('');
}
