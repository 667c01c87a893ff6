import type { CallSite } from '#harness';
import type { StepRecord } from './record.js';

/** The steps of one test. Vitest has no steps of its own, so we keep these for our report. */
export class Steps {
  readonly top: StepRecord[] = [];
  /** The step that began last. */
  latest: StepRecord | undefined;
  /** The running steps that contain other steps, such as one run of a sweep. The innermost is last. */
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
