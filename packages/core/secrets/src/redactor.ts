import { profileOf } from '#emulator';
import { type History, sourcesOf } from '#history';
import type { LoggedEvent, Recording } from '#recording';
import {
  type Area,
  joinLines,
  type MaskedArea,
  maskedGrid,
  Screen,
  type Span,
  textOf,
  trimBlanks,
  wholeScreen,
} from '#screen';
import { blankRanges, type Range } from './blank.js';
import { isWhole, MIN_PIECE, matchRow, type SecretMatch } from './row-matches.js';
import { SecretCells } from './secret-cells.js';
import type { Secrets } from './secrets.js';

const STREAMS = ['output', 'input', 'reply', 'stdout', 'stderr'] as const;

/** Returns an event's text. For keys, that is the characters that they typed and not their escape sequences. */
const plainText = (event: { text: string; typed?: string }): string => event.typed ?? event.text;

/**
 * Removes secrets from a terminal's screens and recording before they are shown or stored. It does no work while there
 * are no secrets.
 */
export class Redactor {
  /** Lets go of the recording. Call it only once no message can quote its screens any more. */
  readonly release: () => void;
  readonly #secrets: Secrets;
  readonly #recording: Recording;
  readonly #history: () => History;
  #search: { readonly values: readonly string[]; readonly cells: SecretCells } | undefined;
  #input = '';
  #eventsRead = 0;

  /** `history` must return the recording's history, replayed up to its latest event. */
  constructor(secrets: Secrets, recording: Recording, history: () => History) {
    this.#secrets = secrets;
    this.#recording = recording;
    this.#history = history;
    this.release = secrets.learnPiecesFrom(() => this.#pieces());
  }

  /** Returns the areas in which a screen of this terminal, present or past, shows a secret or a part of one. */
  masks(screen: Screen): MaskedArea[] {
    const { values } = this.#secrets;
    if (values.length === 0) return [];
    const known = this.#cells().rows;
    const spanOf = (y: number, from: number, to: number): Span => {
      const line = screen.line(y);
      const last = line.columnOf(to - 1);
      return { row: y, start: line.glyphStart(line.columnOf(from)), end: last + Math.max(1, line.glyphWidth(last)) };
    };
    const spans: Span[] = [];
    let above: SecretMatch<Span>[] = [];
    for (let y = -screen.scrollback.length; y < screen.rows; y++) {
      const text = trimBlanks(screen.line(y).text);
      for (const [from, to] of known.get(text) ?? []) spans.push(spanOf(y, from, to));
      // The screen itself is searched too, because the history stops at the recording's size limit and does not follow
      // the scrollback through a resize.
      const isAtEdge = (index: number): boolean => screen.line(y).columnOf(index) >= screen.cols - 1;
      const matches = matchRow({ text, isAtEdge, placeOf: (from, to) => spanOf(y, from, to) }, values, above);
      for (const { pieces } of matches.filter(isWhole)) spans.push(...pieces.map(({ place }) => place));
      above = matches.filter(({ open }) => open);
    }
    return spans.map((span) => ({ area: { spans: [span], rectangle: false } }));
  }

  /**
   * Returns an area's text for a message. Secrets are masked first, since one that the area cuts could not be found
   * later.
   */
  textOf(screen: Screen, area: Area): string {
    const masks = this.masks(screen);
    return masks.length === 0
      ? textOf(screen, area)
      : joinLines(maskedGrid(screen, area, masks).lines.map((line) => line.text));
  }

  /** Returns the screen with its secrets masked. If there are any, the result has no scrollback. */
  screen(screen: Screen): Screen {
    const masks = this.masks(screen);
    if (masks.length === 0) return screen;
    const { cursor, ...grid } = maskedGrid(screen, wholeScreen(screen), masks);
    return new Screen({ ...grid, cursor: cursor ?? screen.cursor, title: screen.title, modes: screen.modes });
  }

  /** Returns the recording with every character blanked that was a part of a secret, on the screen or in any stream. */
  recording(): Recording {
    const secrets = this.#secrets;
    const { header, events } = this.#recording;
    if (secrets.values.length === 0) return { header, events };
    const blanked = events.map((event): LoggedEvent => {
      if (event.type === 'spawn') return { ...event, command: secrets.blank(event.command) };
      return event.type === 'mark' ? { ...event, label: secrets.blank(event.label) } : event;
    });
    for (const type of STREAMS) {
      const own = events.flatMap((event, index) => ('text' in event && event.type === type ? [{ event, index }] : []));
      const chunks = own.map(({ event }) => plainText(event));
      const texts = blankRanges(chunks, this.#rangesIn(type, chunks.join('')), profileOf(header));
      for (const [position, { event, index }] of own.entries())
        blanked[index] = {
          type,
          time: event.time,
          text: texts[position] === chunks[position] ? event.text : (texts[position] ?? ''),
        };
    }
    return { header, events: blanked };
  }

  #rangesIn(stream: (typeof STREAMS)[number], text: string): Range[] {
    const secrets = this.#secrets;
    const whole = [...secrets.find(text), ...secrets.findEncoded(text)];
    // Prefixes are blanked too, since the program may have ended while a secret was being typed.
    if (stream === 'input') return [...whole, ...secrets.findStarts(text, secrets.typed, () => true)];
    return stream === 'output' ? [...whole, ...sourcesOf(this.#recording, this.#cells().stamps)] : whole;
  }

  /** Yields the parts of secrets that have stood on a row, such as each half of a wrapped one. */
  *#pieces(): Iterable<string> {
    for (const [text, ranges] of this.#cells().rows)
      for (const [from, to] of ranges) if (to - from >= MIN_PIECE) yield text.slice(from, to);
  }

  #cells(): SecretCells {
    const { values, typed } = this.#secrets;
    const { events } = this.#recording;
    for (const event of events.slice(this.#eventsRead)) if (event.type === 'input') this.#input += plainText(event);
    this.#eventsRead = events.length;
    const history = this.#history();
    const wasTyped = (secret: string): boolean => typed.has(secret) || this.#input.includes(secret);
    if (this.#search?.values !== values) this.#search = { values, cells: new SecretCells(history, values, wasTyped) };
    this.#search.cells.catchUp();
    return this.#search.cells;
  }
}
