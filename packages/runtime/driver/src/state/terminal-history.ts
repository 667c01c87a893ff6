import type { Display, Settings } from '#emulator';
import { ColorSearch, ErasureSearch, FlickerSearch, History, OrderedSearch, type ShouldStop } from '#history';
import { originOf, type ReadonlyLog } from '#recording';
import type { Query, TextPattern } from '#screen';
import { show } from '#values';

/** How many searches are cached. The number is limited because each holds a copy of the screen. */
const KEPT_SEARCHES = 32;

/** A point in a terminal's history. `terminal.mark()` returns one, and the `since` option takes it. */
export interface Mark {
  /** When the mark was made, in milliseconds since the terminal's first `spawn`. */
  readonly time: number;
}

/** The option that sets how far back an assertion on the history looks. */
export interface SinceOptions {
  /** A mark from `terminal.mark()`. Only what happened after it counts. The default is the latest `spawn`. */
  readonly since?: Mark;
}

/** The spawn or mark at which an assertion on the history starts, with the terminal's state at that time. */
export interface HistoryStart {
  /** The index of the spawn or mark in the log. */
  readonly event: number;
  readonly settings: Settings;
  /** How many times the bell had rung by then. */
  readonly bells: number;
  /** How many desktop notifications had been sent by then. */
  readonly notifications: number;
}

/**
 * A terminal's history and the searches in it. The log is replayed only when first needed, and from then on
 * incrementally.
 */
export class TerminalHistory {
  readonly #log: ReadonlyLog;
  readonly #whyRepainted: () => string | undefined;
  readonly #marks = new WeakMap<Mark, HistoryStart>();
  readonly #searches = new Map<string, unknown>();
  #spawn: HistoryStart | undefined;
  #firstSpawn: HistoryStart | undefined;
  #wasResized = false;
  #latestMark: Mark = { time: 0 };
  #history: History | undefined;

  constructor(log: ReadonlyLog, display: Display, whyRepainted: () => string | undefined) {
    this.#log = log;
    this.#whyRepainted = whyRepainted;
    log.subscribe(({ type, time }) => {
      this.#wasResized ||= type === 'resize' && this.#firstSpawn !== undefined;
      if (type !== 'spawn' && type !== 'mark') return;
      const { bells, notificationCount: notifications } = display.desktopEffects;
      const start = { event: log.events.length - 1, settings: display.settings(), bells, notifications };
      if (type === 'spawn') {
        this.#spawn = start;
        this.#firstSpawn ??= start;
      } else {
        this.#latestMark = Object.freeze({ time: time - (originOf(log) ?? time) });
        this.#marks.set(this.#latestMark, start);
      }
    });
  }

  get latestMark(): Mark {
    return this.#latestMark;
  }

  startOf(since: Mark | undefined): HistoryStart {
    const start = since === undefined ? this.#spawn : this.#marks.get(since);
    if (start) return start;
    if (since === undefined) throw new Error('There is no history yet: no program has been spawned.');
    throw new TypeError(`since is ${show(since)}, and not a mark of this terminal. Get one from terminal.mark().`);
  }

  /** Returns the history up to now. Throws if it would be incomplete, since a verdict on it could then be wrong. */
  replay(interrupt?: ShouldStop): History {
    const log = this.#log;
    const whyRepainted = this.#whyRepainted();
    if (whyRepainted) {
      throw new Error(
        `There is no history here: ${whyRepainted}, so Windows' own console is in use. That repaints the screen, and ` +
          'can skip or redraw what the program wrote. Assert on the live screen, or on a redirected stream.',
      );
    }
    if (log.truncated) {
      throw new Error(
        `The history is truncated: the recording passed its cap of ${log.limit} bytes. ` +
          'Raise maxRecordingBytes in the terminal options, or have the program print less.',
      );
    }
    return this.recorded(interrupt);
  }

  /** Returns the history of the events that the log has kept, even if the log is truncated. */
  recorded(interrupt?: ShouldStop): History {
    this.#history ??= new History(this.#log);
    return this.#history.catchUp(interrupt);
  }

  search(patterns: readonly TextPattern[], start: HistoryStart, query?: Query): OrderedSearch {
    const key = ['shown', start.event, query?.description, ...patterns.map((pattern) => pattern.key)];
    return this.#cachedSearch(key, (replay) => new OrderedSearch(replay, patterns, start.event, query));
  }

  erasures(pattern: TextPattern, start: HistoryStart, query?: Query): ErasureSearch {
    const key = ['erased', start.event, query?.description, pattern.key];
    return this.#cachedSearch(key, (replay) => new ErasureSearch(replay, pattern, start.event, query));
  }

  /**
   * Returns false if the history proves that no copy of a text is left, which is quicker than reading the scrollback.
   */
  mayHaveLeft(pattern: TextPattern): boolean {
    // The history does not follow the scrollback through a resize.
    const [needle] = pattern.needles;
    if (this.#wasResized || !this.#firstSpawn || pattern.multiline || !needle) return true;
    return this.erasures(pattern, this.#firstSpawn).result().remains.length > 0;
  }

  colors(start: HistoryStart, query?: Query): ColorSearch {
    const key = ['colors', start.event, query?.description];
    return this.#cachedSearch(key, (replay) => new ColorSearch(replay, start.event, query));
  }

  flickers(start: HistoryStart): FlickerSearch {
    return this.#cachedSearch(['flickers', start.event], (replay) => new FlickerSearch(replay, start.event));
  }

  /**
   * Returns the cached search for a question, or begins one. A search continues from where it last stopped, so asking
   * after each step costs no more than asking once.
   */
  #cachedSearch<Search>(question: readonly unknown[], begin: (replay: History) => Search): Search {
    const replay = this.replay();
    const key = JSON.stringify(question);
    const search = (this.#searches.get(key) as Search | undefined) ?? begin(replay);
    this.#searches.delete(key);
    this.#searches.set(key, search);
    if (this.#searches.size > KEPT_SEARCHES) this.#searches.delete(this.#searches.keys().next().value as string);
    return search;
  }
}
