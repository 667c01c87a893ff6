import type { Row, TextPattern } from '#screen';
import { lineAt, lineOf, type Moment, positionOf, wasPrinted } from './moment.js';

/** How far a search reaches back into rows already searched, for the start of a wrapped or multi-line match. */
const MAX_REACH = 64;

/** One stay of a text in one place. Being erased and put back within a redraw does not end it. */
export interface Sighting {
  readonly text: string;
  /** The line on which it starts, counted as `Moment.top` is. */
  readonly line: number;
  readonly first: Moment;
  /** Orders sightings as they were drawn: the frame's number, then the position of the text's end. */
  readonly order: readonly [frame: number, end: number];
  /** Already there at the start, and not drawn since. */
  readonly inherited: boolean;
  /** The last moment that had it, once it is gone. */
  last: Moment | undefined;
}

interface Match {
  readonly text: string;
  readonly line: number;
  /** Positions. */
  readonly start: number;
  readonly end: number;
}

/** Follows one pattern through moments, looking only at the rows that changed. */
export class SightingScanner {
  readonly sightings: Sighting[] = [];
  readonly #pattern: TextPattern;
  readonly #scrolled: readonly Row[];
  readonly #byLine = new Map<number, Sighting[]>();
  readonly #latestByText = new Map<string, Sighting>();
  readonly #missing = new Set<Sighting>();
  #previous: Moment | undefined;
  #count = 0;
  #firstLine = 0;

  constructor(pattern: TextPattern, scrolled: readonly Row[]) {
    this.#pattern = pattern;
    this.#scrolled = scrolled;
  }

  /** The first moment added is the start: what it shows is inherited. */
  add(moment: Moment): void {
    if (!this.#previous) this.#firstLine = moment.top;
    const [from, to] = this.#changedLines(moment);
    const matches = this.#find(moment, from, to);
    if (matches.length > 0 || this.#byLine.size > 0) {
      const { fresh, kept } = this.#compare(moment, matches);
      for (let line = from; line <= to; line++) {
        for (const sighting of this.#byLine.get(line) ?? []) {
          sighting.last = kept.has(sighting) ? undefined : (sighting.last ?? this.#previous);
          if (sighting.last) this.#missing.add(sighting);
          else this.#missing.delete(sighting);
        }
      }
      for (const sighting of fresh) {
        this.sightings.push(sighting);
        this.#latestByText.set(sighting.text, sighting);
        this.#byLine.set(sighting.line, [...(this.#byLine.get(sighting.line) ?? []), sighting]);
      }
      if (moment.kind === 'complete') this.#retireMissing();
    }
    this.#previous = moment;
    this.#count++;
  }

  /** The sightings that a moment would add, for the present, which may still change. */
  peek(moment: Moment): Sighting[] {
    return this.#compare(moment, this.#find(moment, ...this.#changedLines(moment))).fresh;
  }

  get previous(): Moment | undefined {
    return this.#previous;
  }

  #retireMissing(): void {
    for (const sighting of this.#missing) {
      const rest = this.#byLine.get(sighting.line)?.filter((other) => other !== sighting) ?? [];
      if (rest.length > 0) this.#byLine.set(sighting.line, rest);
      else this.#byLine.delete(sighting.line);
    }
    this.#missing.clear();
  }

  #compare(moment: Moment, matches: readonly Match[]): { fresh: Sighting[]; kept: Set<Sighting> } {
    const fresh: Sighting[] = [];
    const kept = new Set<Sighting>();
    for (const { text, line, start, end } of matches) {
      const printed = wasPrinted(moment, start, end);
      const known = this.#byLine
        .get(line)
        ?.find((old) => old.text === text && !kept.has(old) && !(old.inherited && printed));
      if (known) {
        kept.add(known);
        continue;
      }
      // Text that only moved, or was uncovered, was drawn when it was drawn.
      const original = printed ? undefined : this.#latestByText.get(text);
      const inherited = original?.inherited ?? !this.#previous;
      fresh.push({
        text,
        line,
        first: moment,
        order: original?.order ?? [this.#count, end],
        inherited,
        last: undefined,
      });
    }
    return { fresh, kept };
  }

  #changedLines(moment: Moment): [from: number, to: number] {
    const previous = this.#previous;
    const scrolled = this.#scrolled;
    if (!previous) return [moment.top, moment.top + moment.lines.length - 1];
    const bottom = Math.max(moment.top + moment.lines.length, previous.top + previous.lines.length) - 1;
    const same = (line: number): boolean => lineAt(moment, scrolled, line) === previous.lines[line - previous.top];
    let from = previous.top;
    let to = bottom;
    while (from <= to && same(from)) from++;
    while (from <= to && same(to)) to--;
    if (from > to) to = -1;
    for (const position of moment.strokes) {
      from = Math.min(from, lineOf(position));
      to = Math.max(to, lineOf(position));
    }
    if (from > to) return [from, to];
    const earliest = Math.max(this.#firstLine, previous.top - MAX_REACH);
    if (this.#pattern.multiline) return [earliest, bottom];
    const wraps = (line: number): boolean =>
      lineAt(moment, scrolled, line).wrapped || lineAt(previous, scrolled, line).wrapped;
    while (from > earliest && wraps(from)) from--;
    while (to < bottom && wraps(to + 1)) to++;
    return [from, to];
  }

  #find(moment: Moment, from: number, to: number): Match[] {
    const texts: string[] = [];
    const starts: number[] = [];
    for (let line = from; line <= to; line++) {
      const row = lineAt(moment, this.#scrolled, line);
      if (row.wrapped && line > from) {
        texts[texts.length - 1] += row.text;
      } else {
        texts.push(row.text);
        starts.push(line);
      }
    }
    // Matches come in order, so one walk down a long wrapped line serves them all.
    let walk = { text: -1, line: 0, offset: 0 };
    const locate = (text: number, index: number): number => {
      if (walk.text !== text) walk = { text, line: starts[text] ?? from, offset: 0 };
      for (; ; walk.line++) {
        const row = lineAt(moment, this.#scrolled, walk.line);
        const isLast = walk.line + 1 >= (starts[text + 1] ?? to + 1);
        if (isLast || index < walk.offset + row.text.length)
          return positionOf(walk.line, row.columnOf(Math.max(0, index - walk.offset)));
        walk.offset += row.text.length;
      }
    };
    return this.#pattern.find(texts).map((range) => {
      const text =
        texts[range.first]?.slice(range.start, range.first === range.last ? range.end : undefined).trimEnd() ?? '';
      const start = locate(range.first, range.start);
      return { text, line: lineOf(start), start, end: locate(range.last, range.end - 1) + 1 };
    });
  }
}

export function drawnAfter({ order: a }: Sighting, { order: b }: Sighting): boolean {
  return (a[0] - b[0] || a[1] - b[1]) > 0;
}
