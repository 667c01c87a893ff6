import type { Row, Span, TextPattern } from '#screen';
import type { History } from './history.js';
import { lineAt, type Moment, positionOf, wasPrinted } from './moment.js';
import { type Sighting, SightingScanner } from './sightings.js';

/** Cuts the part of a moment that a locator matches. */
export type Crop = (moment: Moment) => { readonly lines: readonly Row[]; readonly spans: readonly Span[] };

/** The sightings of one pattern since a spawn or mark. Asking again looks only at what is new. */
export class HistorySearch {
  /** False while the crop has never matched anything. */
  hasLooked = false;
  readonly #history: History;
  readonly #scanner: SightingScanner;
  readonly #crop: Crop | undefined;
  #next: number;
  #previous: Moment | undefined;

  constructor(history: History, pattern: TextPattern, since: number, crop?: Crop) {
    this.#history = history;
    this.#scanner = new SightingScanner(pattern, crop ? [] : history.scrolled);
    this.#crop = crop;
    this.#next = history.startOf(since);
  }

  /** `settled` only grows from call to call; `pending` is what the present adds to it. */
  sightings(): { settled: readonly Sighting[]; pending: readonly Sighting[] } {
    const { moments } = this.#history;
    for (let moment = moments[this.#next]; moment; moment = moments[++this.#next]) {
      if (moment.kind === 'read') continue;
      this.#addScrolling(moment);
      this.#scanner.add(this.#view(moment));
      this.#previous = moment;
    }
    const present = this.#history.present();
    if (present) this.#addScrolling(present);
    return { settled: this.#scanner.sightings, pending: present ? this.#scanner.peek(this.#view(present)) : [] };
  }

  /** The last moment searched, short of the present. */
  get previous(): Moment | undefined {
    return this.#scanner.previous;
  }

  #view(moment: Moment): Moment {
    const part = this.#crop?.(moment);
    this.hasLooked ||= part?.lines.length !== 0;
    if (!part) return moment;
    const strokes = part.spans.flatMap(({ row, start, end }, index) => {
      const printed = wasPrinted(moment, positionOf(moment.top + row, start), positionOf(moment.top + row, end));
      return printed ? [positionOf(index, 0), positionOf(index, end - start)] : [];
    });
    return { ...moment, top: 0, lines: part.lines, strokes };
  }

  /** Scrolling makes no frames, yet carries lines through a fixed region. Rebuilds the screens in between. */
  #addScrolling(moment: Moment): void {
    if (!this.#crop || !this.#previous) return;
    const { scrolled } = this.#history;
    for (let top = this.#previous.top; top < moment.top; top++) {
      const lines = moment.lines.map((line, row) =>
        row > moment.scrollBottom ? line : lineAt(moment, scrolled, top + row),
      );
      this.#scanner.add(this.#view({ ...moment, kind: 'still', top, lines, cause: 'scrolling' }));
    }
    this.#previous = moment;
  }
}
