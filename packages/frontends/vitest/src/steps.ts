import type { CallSite } from '#harness';
import type { StepRecord } from './record.js';

/** Vitest has no steps, so these are kept for the report alone. */
export class Steps {
  readonly top: StepRecord[] = [];
  /** The one that began last. */
  latest: StepRecord | undefined;
  /** The groups, such as a run of a sweep, that are under way. */
  readonly #open: StepRecord[] = [];

  async run<T>(title: string, site: CallSite, body: () => Promise<T>, isGroup = false): Promise<T> {
    const location = site.locate();
    const start = performance.now();
    const step: StepRecord = { title, location, startedAt: performance.timeOrigin + start, duration: -1, steps: [] };
    (this.#open.at(-1)?.steps ?? this.top).push(step);
    this.latest = step;
    if (isGroup) this.#open.push(step);
    try {
      return await body();
    } catch (error) {
      step.error = { message: error instanceof Error ? error.message : String(error) };
      throw error;
    } finally {
      step.duration = performance.now() - start;
      if (isGroup) this.#open.splice(this.#open.indexOf(step), 1);
    }
  }
}
