import {
  type Crop,
  type Display,
  History,
  HistorySearch,
  lineAt,
  type Moment,
  type Settings,
  type Sighting,
  toFrame,
} from '#emulator';
import { originOf, type ReadonlyLog } from '#log';
import {
  type Area,
  Frame,
  maskedGrid,
  type Query,
  resolveQuery,
  type Screen,
  sameLines,
  type TextPattern,
} from '#screen';
import { show } from '#values';

/** A point in a terminal's history, for the `since` option. */
export interface Mark {
  /** In milliseconds since the terminal's first `spawn`. */
  readonly time: number;
}

/** Where history starts. */
export interface SinceOptions {
  /** From `terminal.mark()`. By default history starts at the latest `spawn`. */
  readonly since?: Mark;
}

/** A point from which history is judged. */
export interface Start {
  /** Its index in the log. */
  readonly event: number;
  readonly settings: Settings;
}

/** A terminal's history, replayed only when asked for and then kept up to date. */
export class Past {
  readonly #log: ReadonlyLog;
  readonly #marks = new WeakMap<Mark, Start>();
  readonly #searches = new Map<string, HistorySearch>();
  #spawn: Start | undefined;
  #latestMark: Mark = { time: 0 };
  #history: History | undefined;

  constructor(log: ReadonlyLog, display: Display) {
    this.#log = log;
    log.subscribe(({ type, time }) => {
      if (type !== 'spawn' && type !== 'mark') return;
      const start = { event: log.events.length - 1, settings: display.settings() };
      if (type === 'spawn') {
        this.#spawn = start;
      } else {
        this.#latestMark = Object.freeze({ time: time - (originOf(log) ?? time) });
        this.#marks.set(this.#latestMark, start);
      }
    });
  }

  get latestMark(): Mark {
    return this.#latestMark;
  }

  startOf(since: Mark | undefined): Start {
    const start = since === undefined ? this.#spawn : this.#marks.get(since);
    if (start) return start;
    if (since === undefined) throw new Error('There is no history yet: no program has been spawned.');
    throw new TypeError(`since is ${show(since)}, and not a mark of this terminal. Get one from terminal.mark().`);
  }

  history(): History {
    const log = this.#log;
    if (log.truncated) {
      throw new Error(
        `The history is truncated: the recording passed its cap of ${log.limit} bytes. ` +
          'Raise maxRecordingBytes in the terminal options, or have the program print less.',
      );
    }
    this.#history ??= new History(log);
    return this.#history.catchUp();
  }

  search(pattern: TextPattern, start: Start, query?: Query): HistorySearch {
    const history = this.history();
    const key = `${start.event} ${query?.description ?? ''} ${pattern.key}`;
    const crop: Crop | undefined = query && ((moment) => cropOf(toFrame(moment), query));
    const search = this.#searches.get(key) ?? new HistorySearch(history, pattern, start.event, crop);
    this.#searches.set(key, search);
    return search;
  }

  sightings(pattern: TextPattern, start: Start, query?: Query): Sighting[] {
    const { settled, pending } = this.search(pattern, start, query).sightings();
    return [...settled, ...pending];
  }

  /** The distinct states of what a query matches, skipping the frames in which it matches nothing. */
  framesOf(query: Query, start: Start): Frame[] {
    const frames: Frame[] = [];
    for (const whole of this.history().frames(start.event)) {
      const areas = resolveQuery(query, whole);
      if (areas.length === 0) continue;
      const { cols, lines, cursor } = cropGrid(whole, areas);
      const last = frames.at(-1);
      const repeated = last !== undefined && sameLines({ cols, lines }, { cols, lines: last.lines });
      if (repeated && (whole.partial || !last.partial)) continue;
      const time = repeated ? (frames.pop()?.time ?? 0) : whole.time;
      const hidden = { ...whole.cursor, row: 0, col: 0, visible: false };
      frames.push(
        new Frame(
          { cols, lines, cursor: cursor ?? hidden, title: whole.title, modes: whole.modes },
          time,
          whole.partial,
        ),
      );
    }
    return frames;
  }

  /** When a sighting's text arrived: a frame is only taken later, when something is destroyed. */
  arrivalOf({ first, line, text }: Sighting): number {
    const { moments, scrolled } = this.history();
    const has = (moment: Moment): boolean => lineAt(moment, scrolled, line).text.includes(text);
    let time = first.time;
    for (let at = first.index - 1; at >= 0; at--) {
      const moment = moments[at] as Moment;
      if (moment.kind !== 'read' || !has(moment)) break;
      time = moment.time;
    }
    return time;
  }
}

function cropGrid(screen: Screen, areas: readonly Area[]): ReturnType<typeof maskedGrid> {
  const grids = areas.map((area) => maskedGrid(screen, area, []));
  const cols = grids.reduce((most, grid) => Math.max(most, grid.cols), 1);
  return { cols, lines: grids.flatMap((grid) => grid.lines), cursor: grids[0]?.cursor ?? null };
}

function cropOf(screen: Screen, query: Query): ReturnType<Crop> {
  const areas = resolveQuery(query, screen);
  return { lines: cropGrid(screen, areas).lines, spans: areas.flatMap((area) => area.spans) };
}
