import { type CitedMoment, originOf, type ReadonlyLog, type RecordedMoment } from '#recording';
import { milliseconds } from '#values';

/** A retried assertion writes its message many times, so only the latest moments are kept. */
const KEPT_MOMENTS = 200;

/** Writes the times in messages about one terminal, and remembers their moments so that the report can link to them. */
export class CitedTimes {
  /** Set for a run of a sweep or a check, whose times count from its own spawn and not from the test's first. */
  isSeparateRun = false;
  /** The moment that made the latest assertion fail, if that lies before the assertion's end. */
  evidence: RecordedMoment | undefined;
  readonly moments: CitedMoment[] = [];
  readonly #log: ReadonlyLog;

  constructor(log: ReadonlyLog) {
    this.#log = log;
  }

  /** The time on the log's clock that messages call 0 ms. It is undefined until a program has been spawned. */
  get zero(): number | undefined {
    return this.isSeparateRun ? originOf(this.#log) : this.#log.clock.firstSpawnAt;
  }

  /** Returns words such as `since 78 ms`. */
  cite(preposition: 'at' | 'from' | 'since' | 'to', moment: RecordedMoment): string {
    const time = this.#log.events[moment.event]?.time ?? 0;
    const words = `${preposition} ${milliseconds(Math.max(0, time - (this.zero ?? 0)))}`;
    if (this.moments.push({ ...moment, words }) > KEPT_MOMENTS) this.moments.shift();
    return words;
  }
}
